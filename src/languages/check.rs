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

/// A language file, and the faults found in it so far.
struct LanguageFile<'a> {
    source: &'a str,
    /// Each message, with its name as a slice of the source.
    patterns: HashMap<&'a str, (&'a str, Option<&'a Pattern<&'a str>>)>,
    faults: Vec<Fault>,
}

pub(super) fn contents(resource: &FluentResource) -> Result<Contents, Error> {
    let wanted = HEADER.into_iter().chain(Language::messages());
    #[cfg(feature = "pictures")]
    let wanted = wanted.chain(crate::pictures::MESSAGES.iter().copied());
    let wanted: Vec<_> = wanted.collect();
    let mut file =
        LanguageFile { source: resource.source(), patterns: HashMap::new(), faults: Vec::new() };
    file.read(resource, &wanted);
    if file.plain("FormatVersion") != Some(VERSION) {
        let message = format!(
            "this is no language file that this release reads; one has the line `FormatVersion = {VERSION}`"
        );
        return Err(Error::invalid(FaultKind::Version, message));
    }
    let code = file.plain("Code").unwrap_or_default();
    if !Language::is_code(code) || code == Language::ENGLISH.code() {
        let message = "give the code of a language other than English, as in `Code = fr`";
        file.faults.push(Fault::new(FaultKind::Syntax, message));
    }
    file.check_lists();
    let each =
        wanted.into_iter().map(|(name, english)| (name.into(), file.variables(name, english)));
    let contents = Contents { code: code.into(), variables: each.collect() };
    Fault::sort(&mut file.faults);
    if file.faults.is_empty() { Ok(contents) } else { Err(Error::Invalid(file.faults)) }
}

impl<'a> LanguageFile<'a> {
    /// `place` is a slice of the source.
    fn report(&mut self, place: &str, kind: FaultKind, message: String) {
        let start = place.as_ptr().addr() - self.source.as_ptr().addr();
        self.faults.push(Fault::new(kind, message).at(Span::new(start, start + place.len())));
    }

    fn read(&mut self, resource: &'a FluentResource, wanted: &[(&str, &str)]) {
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
                self.report(name, FaultKind::UnknownName, message);
            } else if self.patterns.insert(name, (name, pattern)).is_some() {
                self.report(
                    name,
                    FaultKind::Duplicate,
                    format!("`{name}` is given twice; keep one"),
                );
            }
        }
    }

    /// The message, if it has no variable and no choice.
    fn plain(&self, name: &str) -> Option<&'a str> {
        match self.patterns.get(name)?.1?.elements[..] {
            [PatternElement::TextElement { value }] => Some(value),
            _ => None,
        }
    }

    fn list(&self, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.plain(name).unwrap_or_default().split(',').map(str::trim)
    }

    /// The values that a selector can have.
    fn keys(&self, selector: &str) -> Vec<&'a str> {
        match selector.rsplit('-').next().unwrap_or(selector) {
            "gender" => self.list("Genders").collect(),
            "case" => self.list("Cases").chain(["plural"]).collect(),
            "article" => self.list("Articles").collect(),
            other => {
                KEYS.iter().filter(|it| it.0 == other).flat_map(|it| it.1.split(' ')).collect()
            }
        }
    }

    fn check_lists(&mut self) {
        let is_rule =
            |rule: &str| matches!(rule.split(' ').collect::<Vec<_>>()[..], [_, _, ">", _]);
        let genders =
            self.patterns.get("RowGender").and_then(|it| it.1).map(texts).unwrap_or_default();
        let lists = [
            (
                "NumberWords",
                self.list("NumberWords").count() == 13,
                "list the 13 words from zero to twelve",
            ),
            (
                "Contractions",
                self.list("Contractions").all(|rule| rule == "-" || is_rule(rule)),
                "write each as `de el > del`, or `-` for none",
            ),
            (
                "RowGender",
                genders.iter().all(|it| self.keys("gender").contains(it)),
                "give one of the `Genders`",
            ),
        ];
        for (name, _, cure) in lists.into_iter().filter(|(_, is_right, _)| !is_right) {
            if let Some(&(own, _)) = self.patterns.get(name) {
                self.report(own, FaultKind::Syntax, format!("`{name}` is wrong; {cure}"));
            }
        }
    }

    /// Checks one message against its English, and gives its variables.
    fn variables(&mut self, name: &str, english: &str) -> Vec<String> {
        let Some(&(own, Some(pattern))) = self.patterns.get(name) else {
            let message =
                format!("the message `{name}` is missing; add it. In English it is: {english}");
            self.faults.push(Fault::new(FaultKind::UnknownName, message));
            return Vec::new();
        };
        let places: Vec<_> = english.split(['{', '}']).skip(1).step_by(2).collect();
        let (mut found, mut choices) = (Vec::new(), Vec::new());
        if collect(pattern, &mut found, &mut choices).is_none() {
            let message =
                format!("`{name}` may have only variables and choices; write the rest out");
            self.report(own, FaultKind::Syntax, message);
        }
        for (selector, key) in choices {
            let keys = self.keys(selector);
            if keys.contains(&key) {
                continue;
            }
            let message = match keys.join(", ") {
                known if known.is_empty() => {
                    format!("`${selector}` is words; choose by `${selector}-number`")
                }
                known => format!("`${selector}` is never `{key}`; use one of: {known}"),
            };
            self.report(key, FaultKind::UnknownName, message);
        }
        for &variable in &found {
            let is_known = match variable.split_once('-') {
                None => places.contains(&variable) || SELECTORS.contains(&variable),
                Some((place, form)) => {
                    places.contains(&place) && self.list("Cases").chain(FORMS).any(|it| it == form)
                }
            };
            if !is_known {
                let message = format!("`{name}` has no `${variable}`; in English it is: {english}");
                self.report(variable, FaultKind::UnknownName, message);
            }
        }
        let is_said = |place: &&str| found.iter().any(|it| it.split('-').next() == Some(place));
        if let Some(place) = places.iter().find(|place| !is_said(place)) {
            let message = format!("`{name}` leaves out `${place}`; in English it is: {english}");
            self.report(own, FaultKind::Syntax, message);
        }
        found.into_iter().map(str::to_owned).collect()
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
