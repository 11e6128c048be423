//! Short text that is cheap to make and to copy.

use std::fmt::{self, Write};
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

const INLINE: usize = 22;

/// The name of a category, item, list, definition or clue. It derefs to `str`.
#[derive(Clone, PartialEq, Eq)]
pub struct Name(Storage);

/// Most names are short, and allocating each would be most of the cost of reading a puzzle.
#[derive(Clone, PartialEq, Eq)]
enum Storage {
    Inline { length: u8, bytes: [u8; INLINE] },
    Shared(Arc<str>),
}

impl Name {
    /// The name as text.
    #[inline]
    pub fn as_str(&self) -> &str {
        match &self.0 {
            Storage::Inline { .. } => std::str::from_utf8(self.utf8()).unwrap_or_default(),
            Storage::Shared(text) => text,
        }
    }

    #[inline]
    pub(crate) fn utf8(&self) -> &[u8] {
        match &self.0 {
            Storage::Inline { length, bytes } => &bytes[..usize::from(*length)],
            Storage::Shared(text) => text.as_bytes(),
        }
    }
}

impl From<&str> for Name {
    #[inline]
    fn from(text: &str) -> Self {
        if text.len() > INLINE {
            return Self(Storage::Shared(text.into()));
        }
        let mut bytes = [0; INLINE];
        if text.len() <= 8 {
            // One store of a word, which later reads can take without waiting for a copy by bytes.
            let word = text.bytes().rev().fold(0, |word, byte| word << 8 | u64::from(byte));
            bytes[..8].copy_from_slice(&word.to_le_bytes());
        } else {
            bytes[..text.len()].copy_from_slice(text.as_bytes());
        }
        Self(Storage::Inline { length: text.len() as u8, bytes })
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<&String> for Name {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<&Name> for Name {
    fn from(name: &Name) -> Self {
        name.clone()
    }
}

impl Deref for Name {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl Hash for Name {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.0 {
            Storage::Inline { length: ..=8, bytes: [a, b, c, d, e, f, g, h, ..] } => {
                state.write_u64(u64::from_le_bytes([*a, *b, *c, *d, *e, *f, *g, *h]))
            }
            _ => state.write(self.utf8()),
        }
    }
}

impl PartialEq<str> for Name {
    fn eq(&self, other: &str) -> bool {
        self.utf8() == other.as_bytes()
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        self.utf8() == other.as_bytes()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(formatter)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", Quoted(self))
    }
}

/// A name in double quotes, on one line. Unlike `{:?}`, it leaves the marks of every script alone.
pub(crate) struct Quoted<'a>(pub(crate) &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_char('"')?;
        for letter in self.0.chars() {
            // Separators of lines, and what turns the direction of text.
            let steers = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            if steers || letter.is_control() || matches!(letter, '"' | '\\') {
                write!(formatter, "{}", letter.escape_default())?;
            } else {
                formatter.write_char(letter)?;
            }
        }
        formatter.write_char('"')
    }
}
