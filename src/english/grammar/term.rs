//! The meanings of phrases, as terms of the lambda calculus. They are kept in normal form, so
//! that parses which mean the same are equal.

use std::rc::Rc;

use crate::english::words::quantity::Quantity;
use crate::{CategoryId, ItemId};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Term {
    /// An optional part that is absent.
    Nil,
    Symbol(&'static str),
    /// The token at this place.
    Word(usize),
    /// A quantity, and the place of its last token, which may be its unit.
    Number(Rc<Quantity>, Option<usize>),
    Item(ItemId),
    Category(CategoryId),
    /// A function's argument, by how many functions lie between.
    Bound(usize),
    /// The row that a quantifier of the statement ranges over.
    Variable(usize),
    Function(Rc<Term>),
    Call(&'static str, Rc<[Term]>),
    Choice(Rc<Choice>),
}

/// What a phrase may mean, in each category that it may speak of.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Choice {
    pub(crate) alternatives: Vec<Alternative>,
    /// Whether the words around it are still to be held against it.
    pub(crate) is_open: bool,
    /// Whether it compares rows or gives a bare number, where any category's noun may be meant.
    pub(crate) is_measure: bool,
    /// Whether it names a doer, as after "by", and so may be a person.
    pub(crate) is_agent: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Alternative {
    pub(crate) category: CategoryId,
    pub(crate) term: Term,
    /// Lower tiers are meant first.
    pub(crate) tier: u8,
    /// Whether it counts only if some word points to its category.
    pub(crate) needs_cue: bool,
    /// Whether it is a person, and no word yet says how a row may have one.
    pub(crate) needs_host: bool,
    /// The words that point to its category, as sets of places: those in its name, those of its
    /// topic, and those that other clues use for it.
    pub(crate) cues: [u64; 3],
}

impl Alternative {
    pub(crate) fn new(category: CategoryId, term: Term) -> Self {
        Self { category, term, tier: 1, needs_cue: false, needs_host: false, cues: [0; 3] }
    }
}

/// A function that cannot be applied until its variable is known.
const APPLY: &str = "apply";

impl Term {
    pub(crate) fn call(name: &'static str, arguments: impl IntoIterator<Item = Self>) -> Self {
        Self::Call(name, arguments.into_iter().collect())
    }

    pub(crate) fn count(count: i64) -> Self {
        Self::Number(Rc::new(Quantity::count(count)), None)
    }

    pub(crate) fn choice(alternatives: Vec<Alternative>, is_measure: bool) -> Option<Self> {
        let choice = Choice { alternatives, is_open: true, is_measure, is_agent: false };
        (!choice.alternatives.is_empty()).then(|| Self::Choice(Rc::new(choice)))
    }

    /// The name and arguments of a call; a symbol is one with no arguments.
    pub(crate) fn parts(&self) -> (&'static str, &[Self]) {
        match self {
            Self::Call(name, arguments) => (name, arguments),
            Self::Symbol(name) => (name, &[]),
            _ => ("", &[]),
        }
    }

    /// The term with each of its direct parts changed, unless one of them cannot be.
    pub(crate) fn try_map(&self, mut change: impl FnMut(&Self) -> Option<Self>) -> Option<Self> {
        Some(match self {
            Self::Function(body) => Self::Function(Rc::new(change(body)?)),
            Self::Call(name, parts) => {
                Self::Call(name, parts.iter().map(change).collect::<Option<_>>()?)
            }
            Self::Choice(choice) => {
                let mut choice = Choice::clone(choice);
                for alternative in &mut choice.alternatives {
                    alternative.term = change(&alternative.term)?;
                }
                Self::Choice(Rc::new(choice))
            }
            other => other.clone(),
        })
    }

    pub(crate) fn map(&self, mut change: impl FnMut(&Self) -> Self) -> Self {
        self.try_map(|part| Some(change(part))).unwrap_or(Self::Nil)
    }

    /// Whether it or any term within it passes the test.
    pub(crate) fn any(&self, test: &mut impl FnMut(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Function(body) => body.any(test),
                Self::Call(_, parts) => parts.iter().any(|part| part.any(test)),
                Self::Choice(choice) => choice.alternatives.iter().any(|it| it.term.any(test)),
                _ => false,
            }
    }

    /// Whether it uses an argument of a function that lies more than `depth` functions out.
    pub(crate) fn is_open_past(&self, depth: usize) -> bool {
        match self {
            Self::Bound(index) => *index >= depth,
            Self::Function(body) => body.is_open_past(depth + 1),
            Self::Call(_, parts) => parts.iter().any(|part| part.is_open_past(depth)),
            Self::Choice(it) => it.alternatives.iter().any(|it| it.term.is_open_past(depth)),
            _ => false,
        }
    }

    pub(crate) fn depth(&self) -> usize {
        1 + match self {
            Self::Function(body) => body.depth(),
            Self::Call(_, parts) => parts.iter().map(Self::depth).max().unwrap_or(0),
            Self::Choice(choice) => choice.alternatives.first().map_or(0, |it| it.term.depth()),
            _ => 0,
        }
    }

    pub(crate) fn replace(&self, old: &Self, new: &Self) -> Self {
        if self == old { new.clone() } else { self.map(|part| part.replace(old, new)) }
    }

    pub(crate) fn apply(&self, argument: &Self) -> Self {
        match self {
            Self::Function(body) => body.substitute(0, argument),
            _ => Self::call(APPLY, [self.clone(), argument.clone()]),
        }
    }

    fn substitute(&self, depth: usize, argument: &Self) -> Self {
        match self {
            _ if !self.is_open_past(depth) => self.clone(),
            Self::Bound(index) if *index == depth => argument.shift(0, depth),
            Self::Bound(index) => Self::Bound(index - 1),
            Self::Function(body) => Self::Function(Rc::new(body.substitute(depth + 1, argument))),
            Self::Call(APPLY, parts) => {
                parts[0].substitute(depth, argument).apply(&parts[1].substitute(depth, argument))
            }
            _ => self.map(|part| part.substitute(depth, argument)),
        }
    }

    fn shift(&self, depth: usize, by: usize) -> Self {
        match self {
            _ if by == 0 || !self.is_open_past(depth) => self.clone(),
            Self::Bound(index) => Self::Bound(index + by),
            Self::Function(body) => Self::Function(Rc::new(body.shift(depth + 1, by))),
            _ => self.map(|part| part.shift(depth, by)),
        }
    }

    /// The places of the words in a list, however it is nested.
    pub(crate) fn words(&self) -> Vec<usize> {
        let mut words = Vec::new();
        self.any(&mut |term| {
            words.extend(if let Self::Word(at) = term { Some(*at) } else { None });
            false
        });
        words
    }
}
