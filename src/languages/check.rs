//! Checks that a language file has each message, and that each has just its own variables.

use std::collections::HashMap;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use logigrid_core::{Error, Fault, FaultKind, Language, Span};

/// The version of the format.
const VERSION: &str = "1";
const HEADER: [(&str, &str); 2] = [("FormatVersion", VERSION), ("Code", "fr")];

/// What any message may choose by.
const SELECTORS: [&str; 6] = ["article", "case", "gender", "sign", "sort", "wording"];
/// The values of those that every language has alike, and of two forms.
const KEYS: [(&str, &str); 5] = [
    ("sign", "equal unequal less most greater least"),
    ("sort", "people things"),
    ("wording", "first second third"),
    ("number", "zero one two few many other"),
    ("shape", "simple other"),
];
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
    let list = |name| plain(name).unwrap_or_default().split(',').map(str::trim);
    let cases = list("Cases");
    let keys = |selector: &str| -> Vec<&str> {
        match selector.rsplit('-').next().unwrap_or(selector) {
            "gender" => list("Genders").collect(),
            "case" => list("Cases").chain(["plural"]).collect(),
            "article" => list("Articles").collect(),
            other => {
                KEYS.iter().filter(|it| it.0 == other).flat_map(|it| it.1.split(' ')).collect()
            }
        }
    };
    let is_rule = |rule: &str| matches!(rule.split(' ').collect::<Vec<_>>()[..], [_, _, ">", _]);
    let genders = patterns.get("RowGender").and_then(|it| it.1).map(texts).unwrap_or_default();
    let lists = [
        ("NumberWords", list("NumberWords").count() == 13, "list the 13 words from zero to twelve"),
        (
            "Contractions",
            list("Contractions").all(|rule| rule == "-" || is_rule(rule)),
            "write each as `de el > del`, or `-` for none",
        ),
        (
            "RowGender",
            genders.iter().all(|it| keys("gender").contains(it)),
            "give one of the `Genders`",
        ),
    ];
    for (name, _, cure) in lists.into_iter().filter(|(_, is_right, _)| !is_right) {
        let own = patterns.get(name).map(|&(own, _)| own);
        faults.extend(
            own.map(|own| at(own, FaultKind::Syntax, format!("`{name}` is wrong; {cure}"))),
        );
    }
    let mut variables = HashMap::new();
    for (name, english) in wanted {
        let Some(&(own, Some(pattern))) = patterns.get(name) else {
            let message =
                format!("the message `{name}` is missing; add it. In English it is: {english}");
            faults.push(Fault::new(FaultKind::UnknownName, message));
            continue;
        };
        let places: Vec<_> = english.split(['{', '}']).skip(1).step_by(2).collect();
        let (mut found, mut choices) = (Vec::new(), Vec::new());
        if collect(pattern, &mut found, &mut choices).is_none() {
            let message =
                format!("`{name}` may have only variables and choices; write the rest out");
            faults.push(at(own, FaultKind::Syntax, message));
        }
        for (selector, key) in choices.into_iter().filter(|(it, key)| !keys(it).contains(key)) {
            let message = match keys(selector).join(", ") {
                known if known.is_empty() => {
                    format!("`${selector}` is words; choose by `${selector}-number`")
                }
                known => format!("`${selector}` is never `{key}`; use one of: {known}"),
            };
            faults.push(at(key, FaultKind::UnknownName, message));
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

/// The words of a pattern, through all its choices.
fn texts<'a>(pattern: &Pattern<&'a str>) -> Vec<&'a str> {
    let each = pattern.elements.iter().flat_map(|element| match element {
        PatternElement::TextElement { value } => vec![*value],
        PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
            variants.iter().flat_map(|variant| texts(&variant.value)).collect()
        }
        PatternElement::Placeable { .. } => Vec::new(),
    });
    each.collect()
}

/// Adds the pattern's variables, and each that it chooses by with a named key. It fails at a reference or a call.
fn collect<'a>(
    pattern: &Pattern<&'a str>,
    found: &mut Vec<&'a str>,
    choices: &mut Vec<(&'a str, &'a str)>,
) -> Option<()> {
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
        for variant in variants {
            if let (InlineExpression::VariableReference { id }, VariantKey::Identifier { name }) =
                (inline, &variant.key)
            {
                choices.push((id.name, name));
            }
            collect(&variant.value, found, choices)?;
        }
    }
    Some(())
}
