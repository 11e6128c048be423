//! The one way in from C.

/// Makes each function an `extern "C"` one that returns a `logigrid_code`.
///
/// | Parameter | In C | In the body |
/// |---|---|---|
/// | `&T`, `&mut T` | A handle, and null is an error. | As written. |
/// | `&str`, `Option<&str>` | `const char *`, which must be UTF-8. | As written. |
/// | `Out<T>` | `T *`, checked before any work. | The body's value; a tuple if there are several. |
/// | Any other | As written. | As written. |
///
/// A body fails by `?`, and then nothing is written. No panic gets past it. A function with a
/// `Box<T>` and no body frees that handle. `tests/header.rs` spells the same rules for the header.
macro_rules! exports {
    ($($(#[$doc:meta])* fn $name:ident $parameters:tt $body:tt)*) => {
        $(export!($(#[$doc])* $name $parameters $body);)*
    };
}

/// One function. It takes a parameter at a time, and gathers its head: the C parameters, the
/// statements that check them, and the outputs.
macro_rules! export {
    ($(#[$doc:meta])* $name:ident ($handle:ident: Box<$type:ty>);) => {
        $(#[$doc])*
        #[unsafe(no_mangle)]
        pub extern "C" fn $name($handle: Option<Box<$type>>) {
            $crate::pointers::release($handle);
        }
    };
    ($(#[$doc:meta])* $name:ident ($($parameters:tt)*) $body:block) => {
        export!(@next [[$(#[$doc])* $name $body] [] [] []] $($parameters)*);
    };

    (@next $head:tt $it:ident: &str $(, $($rest:tt)*)?) => {
        export!(@add $head [$it: Text,] [let $it = $it.get()?;] [] $($($rest)*)?);
    };
    (@next $head:tt $it:ident: Option<&str> $(, $($rest:tt)*)?) => {
        export!(@add $head [$it: Text,] [let $it = $it.optional()?;] [] $($($rest)*)?);
    };
    (@next $head:tt $it:ident: &mut $type:ty $(, $($rest:tt)*)?) => {
        export!(@add $head [$it: Option<&mut $type>,] [let $it = need($it)?;] [] $($($rest)*)?);
    };
    (@next $head:tt $it:ident: &$type:ty $(, $($rest:tt)*)?) => {
        export!(@add $head [$it: Option<&$type>,] [let $it = need($it)?;] [] $($($rest)*)?);
    };
    (@next $head:tt $it:ident: Out<$type:ty> $(, $($rest:tt)*)?) => {
        // Hygiene makes each `slot` a variable of its own.
        export!(@add $head [$it: Out<$type>,] [] [slot $it: $type,] $($($rest)*)?);
    };
    (@next $head:tt $it:ident: $type:ty $(, $($rest:tt)*)?) => {
        export!(@add $head [$it: $type,] [] [] $($($rest)*)?);
    };
    (@add [$function:tt [$($raws:tt)*] [$($checks:tt)*] [$($outs:tt)*]]
        [$($raw:tt)*] [$($check:tt)*] [$($out:tt)*] $($rest:tt)*) => {
        export!(
            @next [$function [$($raws)* $($raw)*] [$($checks)* $($check)*] [$($outs)* $($out)*]]
            $($rest)*
        );
    };

    (@next [[$(#[$doc:meta])* $name:ident $body:block]
        [$($raws:tt)*] [$($checks:tt)*] [$($slot:ident $out:ident: $type:ty,)*]]) => {
        $(#[$doc])*
        #[unsafe(no_mangle)]
        #[allow(unused_parens, clippy::double_parens, reason = "one output is no tuple")]
        #[allow(clippy::unit_arg, clippy::let_unit_value, reason = "there may be no output")]
        pub extern "C" fn $name($($raws)*) -> logigrid_code {
            $crate::error::guard(|| {
                $(let $slot = $out.slot()?;)*
                $($checks)*
                let ($($out),*): ($($type),*) = $crate::error::attempt(|| Ok($body))?;
                $($slot.set($out);)*
                Ok(())
            })
        }
    };
}
