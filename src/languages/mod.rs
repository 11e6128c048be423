//! Languages other than English, as Fluent files. German and Spanish come with the library.

mod check;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use logigrid_core::{Catalog, Error, Fault, FaultKind, Language, Selector, Span};

use crate::input::{ReadError, check_size};

/// A code, the text of its file, and the language once that is read.
type Shipped = (&'static str, &'static str, OnceLock<Result<Language, Error>>);

static SHIPPED: [Shipped; 2] = [
    ("de", include_str!("de.ftl"), OnceLock::new()),
    ("es", include_str!("es.ftl"), OnceLock::new()),
];

struct Messages {
    bundle: FluentBundle<FluentResource>,
    /// The variables that each message has.
    variables: HashMap<String, Vec<String>>,
    source: Option<String>,
}

impl Catalog for Messages {
    fn template<'a>(
        &self,
        message: &str,
        selector: &dyn Fn(&str) -> Option<Selector<'a>>,
    ) -> String {
        let mut arguments = FluentArgs::new();
        for variable in self.variables.get(message).into_iter().flatten() {
            match selector(variable) {
                Some(Selector::Count(count)) => arguments.set(variable, count),
                Some(Selector::Word(word)) => arguments.set(variable, word.to_owned()),
                None => arguments.set(variable, format!("{{{variable}}}")),
            }
        }
        let pattern = self.bundle.get_message(message).and_then(|message| message.value());
        let format = |it| self.bundle.format_pattern(it, Some(&arguments), &mut Vec::new()).into();
        pattern.map(format).unwrap_or_default()
    }

    fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }
}

/// The language of this code: `en`, `de` or `es`.
pub fn language(code: &str) -> Result<Language, Error> {
    match SHIPPED.iter().find(|(own, ..)| *own == code) {
        Some((_, text, read)) => read.get_or_init(|| language_in(text, None)).clone(),
        None if code == Language::ENGLISH.code() => Ok(Language::ENGLISH),
        None => {
            let codes = SHIPPED.iter().map(|(code, ..)| *code).collect::<Vec<_>>().join(", ");
            let message = format!(
                "there is no language `{}`; use one of en, {codes}, or load a language file",
                logigrid_core::printable(code)
            );
            Err(Error::invalid(FaultKind::UnknownName, message))
        }
    }
}

/// Reads a language from the text of its file, and reports each message that is missing or wrong.
pub fn parse_language(text: &str) -> Result<Language, ReadError> {
    // Quotation marks are part of a language, so the text is not made plain as a puzzle's is.
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let read = check_size(text.as_bytes()).and_then(|()| language_in(&text, Some(text.clone())));
    read.map_err(|error| ReadError::in_exact_text(error, &text))
}

/// Reads a language from its file.
#[cfg(feature = "files")]
pub fn load_language(path: impl AsRef<std::path::Path>) -> Result<Language, ReadError> {
    parse_language(&crate::read_file(&path)?).map_err(|error| error.in_file(path))
}

fn language_in(text: &str, source: Option<String>) -> Result<Language, Error> {
    let resource = FluentResource::try_new(text.into()).map_err(|(_, errors)| {
        let faults = errors.into_iter().map(|error| {
            let message = format!(
                "this is not Fluent: {}. A message is `Name = words`, its further lines are indented, and a choice has one `*[default]`",
                error.kind
            );
            let start = error.pos.start.min(text.len().saturating_sub(1));
            Fault::new(FaultKind::Syntax, message).at(Span::new(start, start + 1))
        });
        Error::Invalid(faults.collect())
    })?;
    let check::Contents { code, variables } = check::contents(&resource)?;
    // The code picks the rules for plurals.
    let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(code.parse()));
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    Ok(Language::new(&code, Arc::new(Messages { bundle, variables, source })))
}
