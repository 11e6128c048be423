//! Loads the rules of `data/grammar.txt` and `data/setting.txt`.

use std::collections::HashMap;
use std::iter::Peekable;
use std::sync::LazyLock;

use crate::english::words::entries;
use crate::english::words::lexicon::{Class, class_named};
use crate::english::words::token::{Token, stem};

/// What the sentence or its puzzle supplies, by the name that follows `#`.
pub(crate) type Terminal = &'static str;

pub(super) enum Element {
    /// Any of these words as written, or any form of these stems.
    Words(Vec<&'static str>, Vec<String>),
    Class(Class),
    Terminal(Terminal),
    Symbol(usize),
    /// The next elements may be absent: how many they are, and how many of them have a meaning.
    Optional(usize, usize),
}

/// A meaning with places for those of the pattern's parts.
pub(super) enum Template {
    Part(usize),
    Symbol(&'static str),
    Count(i64),
    Bound(usize),
    Function(Box<Template>),
    Call(&'static str, Vec<Template>),
    Apply(Vec<Template>),
}

pub(super) struct Rule {
    pub(super) pattern: Vec<Element>,
    pub(super) meaning: Template,
}

#[derive(Default)]
pub(crate) struct Grammar {
    symbols: HashMap<String, usize>,
    pub(super) rules: Vec<Vec<Rule>>,
}

pub(crate) static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| {
    let files = [include_str!("../data/grammar.txt"), include_str!("../data/setting.txt")];
    let mut written = HashMap::<_, Vec<_>>::new();
    for entry in files.into_iter().flat_map(entries) {
        let (name, rule) = entry.split_once(':').unwrap_or_default();
        written.entry(name).or_default().push(rule);
    }
    let mut grammar = Grammar::default();
    for start in ["Clue", "Question", "Setup", "Choice", "Test"] {
        grammar.load(start, &written);
    }
    grammar
});

type Written = HashMap<&'static str, Vec<&'static str>>;

impl Element {
    pub(super) fn takes(&self, token: &Token) -> bool {
        match self {
            Self::Words(words, stems) => {
                words.contains(&token.text.as_str())
                    || stems.iter().any(|stem| token.roots().any(|root| root == stem))
            }
            Self::Class(class) => token.has(*class),
            _ => false,
        }
    }

    fn has_meaning(&self) -> bool {
        matches!(self, Self::Class(_) | Self::Terminal(_) | Self::Symbol(_))
    }
}

impl Grammar {
    pub(crate) fn symbol(&self, name: &str) -> usize {
        self.symbols[name]
    }

    /// The number of a symbol, whose rules are loaded when it is first met.
    fn load(&mut self, name: &str, written: &Written) -> usize {
        if let Some(&symbol) = self.symbols.get(name) {
            return symbol;
        }
        let symbol = self.rules.len();
        self.symbols.insert(name.into(), symbol);
        self.rules.push(Vec::new());
        let (key, argument) = match name.strip_suffix('>').and_then(|it| it.split_once('<')) {
            Some((general, argument)) => (format!("{general}<X>"), argument),
            None => (name.into(), ""),
        };
        let rules = written.get(key.as_str());
        for rule in rules.unwrap_or_else(|| panic!("the grammar has no rule for {name}")) {
            let loaded = self.rule(rule, argument, written);
            self.rules[symbol].push(loaded.unwrap_or_else(|| panic!("bad rule for {name}:{rule}")));
        }
        symbol
    }

    fn rule(&mut self, rule: &'static str, argument: &str, written: &Written) -> Option<Rule> {
        let (text, meaning) = rule.split_once("=>").unwrap_or((rule, ""));
        let (mut pattern, mut open) = (Vec::new(), None);
        for word in text.split_whitespace() {
            if word.starts_with('[') {
                open = Some(pattern.len());
                pattern.push(Element::Optional(0, 0));
            }
            pattern.push(self.element(word.trim_matches(['[', ']']), argument, written)?);
            if word.ends_with(']') {
                let start = open.take()?;
                let parts = pattern[start + 1..].iter().filter(|it| it.has_meaning()).count();
                pattern[start] = Element::Optional(pattern.len() - start - 1, parts);
            }
        }
        let parts = pattern.iter().filter(|it| it.has_meaning()).count();
        let meaning = match meaning.trim() {
            "" if parts == 0 => Template::Symbol("nil"),
            "" => Template::Part(1),
            text => template(&mut pieces(text).peekable(), &mut Vec::new(), parts)?,
        };
        Some(Rule { pattern, meaning })
    }

    fn element(
        &mut self,
        word: &'static str,
        argument: &str,
        written: &Written,
    ) -> Option<Element> {
        Some(match word.split_at_checked(1)? {
            ("X", "") => Element::Symbol(self.load(argument, written)),
            ("@", class) => Element::Class(class_named(class)?),
            ("#", name) if !name.is_empty() => Element::Terminal(name),
            _ if word.starts_with(char::is_uppercase) => {
                Element::Symbol(self.load(&word.replace("<X>", &format!("<{argument}>")), written))
            }
            _ => {
                let stems = word.split('/').filter_map(|it| it.strip_prefix('~')).map(stem);
                Element::Words(word.split('/').collect(), stems.collect())
            }
        })
    }
}

/// The brackets and names of a meaning.
fn pieces(text: &'static str) -> impl Iterator<Item = &'static str> {
    const BRACKETS: [char; 4] = ['(', ')', '{', '}'];
    let runs = text.split_whitespace().flat_map(|word| word.split_inclusive(BRACKETS));
    let apart = runs.flat_map(|run| {
        let (name, bracket) = run.split_at(run.trim_end_matches(BRACKETS).len());
        [name, bracket]
    });
    apart.filter(|piece| !piece.is_empty())
}

fn template(
    pieces: &mut Peekable<impl Iterator<Item = &'static str>>,
    bound: &mut Vec<&'static str>,
    parts: usize,
) -> Option<Template> {
    Some(match pieces.next()? {
        "{" => {
            bound.push(pieces.next()?.strip_suffix(':')?);
            let body = template(pieces, bound, parts)?;
            bound.pop();
            pieces.next_if_eq(&"}").map(|_| Template::Function(Box::new(body)))?
        }
        "(" => {
            let mut all = Vec::new();
            while pieces.next_if_eq(&")").is_none() {
                all.push(template(pieces, bound, parts)?);
            }
            match all.first()? {
                &Template::Symbol(name) => Template::Call(name, all.split_off(1)),
                _ => Template::Apply(all),
            }
        }
        name => match (name.strip_prefix('$'), bound.iter().rev().position(|it| *it == name)) {
            (Some(part), _) => Template::Part(part.parse().ok().filter(|&part| part <= parts)?),
            (_, Some(index)) => Template::Bound(index),
            _ => name.parse().map_or(Template::Symbol(name), Template::Count),
        },
    })
}
