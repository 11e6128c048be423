//! Checks that a language file has each message, and that each has just its own variables.

use std::collections::HashMap;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use logigrid_core::{Error, Fault, FaultKind, Language, Span};

/// The version of the format.
const VERSION: &str = "1";
const HEADER: [(&str, &str); 2] = [("FormatVersion", VERSION), ("Code", "fr")];

/// What any message may choose by.
const SELECTORS: [&str; 6] = ["article", "case", "gender", "sign", "sort", "wording"];
/// What may follow a variable's name, beside a case.
const FORMS: [&str; 6] = ["capital", "verb", "rest", "inverted", "number", "shape"];

pub(super) struct Contents {
    pub(super) code: String,
    pub(super) variables: HashMap<String, Vec<String>>,
}

pub(super) fn contents(resource: &FluentResource) -> Result<Contents, Error> {
    let source = resource.source();
    // Every name is a slice of the source.
    let at = |name: &str, kind, message: String| {
        let start = name.as_ptr().addr() - source.as_ptr().addr();
        Fault::new(kind, message).at(Span::new(start, start + name.len()))
    };
    let (mut faults, mut patterns) = (Vec::new(), HashMap::new());
    let wanted = HEADER.into_iter().chain(Language::messages());
    #[cfg(feature = "pictures")]
    let wanted = wanted.chain(crate::pictures::MESSAGES.iter().copied());
    let wanted: Vec<_> = wanted.collect();
    for entry in resource.entries() {
        let (name, pattern) = match entry {
            Entry::Message(message) => (message.id.name, message.value.as_ref()),
            Entry::Term(term) => (term.id.name, None),
            _ => continue,
        };
        // The messages of books and pictures are those with small letters.
        if !cfg!(feature = "pictures") && name.starts_with(char::is_lowercase) {
            continue;
        } else if pattern.is_none() || wanted.iter().all(|(known, _)| *known != name) {
            let message = format!("`{name}` is no message; mend its name, or remove it");
            faults.push(at(name, FaultKind::UnknownName, message));
        } else if patterns.insert(name, (name, pattern)).is_some() {
            faults.push(at(
                name,
                FaultKind::Duplicate,
                format!("`{name}` is given twice; keep one"),
            ));
        }
    }
    let plain = |name| match patterns.get(name)?.1?.elements[..] {
        [PatternElement::TextElement { value }] => Some(value),
        _ => None,
    };
    if plain("FormatVersion") != Some(VERSION) {
        let message = format!(
            "this is no language file that this release reads; one has the line `FormatVersion = {VERSION}`"
        );
        return Err(Error::invalid(FaultKind::Version, message));
    }
    let code = plain("Code").unwrap_or_default();
    if !Language::is_code(code) || code == Language::ENGLISH.code() {
        let message = "give the code of a language other than English, as in `Code = fr`";
        faults.push(Fault::new(FaultKind::Syntax, message));
    }
    let cases = plain("Cases").unwrap_or_default().split(',').map(str::trim);
    let mut variables = HashMap::new();
    for (name, english) in wanted {
        let Some(&(own, Some(pattern))) = patterns.get(name) else {
            let message =
                format!("the message `{name}` is missing; add it. In English it is: {english}");
            faults.push(Fault::new(FaultKind::UnknownName, message));
            continue;
        };
        let places: Vec<_> = english.split(['{', '}']).skip(1).step_by(2).collect();
        let mut found = Vec::new();
        if collect(pattern, &mut found).is_none() {
            let message =
                format!("`{name}` may have only variables and choices; write the rest out");
            faults.push(at(own, FaultKind::Syntax, message));
        }
        for &variable in &found {
            let is_known = match variable.split_once('-') {
                None => places.contains(&variable) || SELECTORS.contains(&variable),
                Some((place, form)) => {
                    places.contains(&place) && cases.clone().chain(FORMS).any(|it| it == form)
                }
            };
            let message = || format!("`{name}` has no `${variable}`; in English it is: {english}");
            faults.extend((!is_known).then(|| at(variable, FaultKind::UnknownName, message())));
        }
        let is_said = |place: &&str| found.iter().any(|it| it.split('-').next() == Some(place));
        if let Some(place) = places.iter().find(|place| !is_said(place)) {
            let message = format!("`{name}` leaves out `${place}`; in English it is: {english}");
            faults.push(at(own, FaultKind::Syntax, message));
        }
        variables.insert(name.to_owned(), found.into_iter().map(str::to_owned).collect());
    }
    Fault::sort(&mut faults);
    if faults.is_empty() {
        Ok(Contents { code: code.into(), variables })
    } else {
        Err(Error::Invalid(faults))
    }
}

/// Adds the pattern's variables. It fails at a reference or a call.
fn collect<'a>(pattern: &Pattern<&'a str>, found: &mut Vec<&'a str>) -> Option<()> {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        match inline {
            InlineExpression::VariableReference { id } if !found.contains(&id.name) => {
                found.push(id.name)
            }
            InlineExpression::VariableReference { .. } | InlineExpression::StringLiteral { .. } => {
            }
            _ => return None,
        }
        variants.iter().try_for_each(|variant| collect(&variant.value, found))?;
    }
    Some(())
}
