//! The tree that is put into words. Unlike a formula, it keeps quantifiers and definitions whole.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::Sentence;
use crate::base::Decimal;
use crate::model::formula::{Fold, Number, Statement, Term, Who};
use crate::model::{CategoryId, ClueId, Comparator, ItemId};

/// A quantifier's variable.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Variable {
    /// How many variables stand outside it.
    pub(super) depth: usize,
    pub(super) items: Vec<ItemId>,
    /// The category of all its items, if they share one.
    pub(super) category: Option<CategoryId>,
    /// Whether its items are the whole of that category.
    pub(super) is_whole: bool,
    /// Whether it goes by a letter, because "that person" would not say which is meant.
    pub(super) is_lettered: Cell<bool>,
    /// The words that stand for it instead, and whether they can take "'s".
    pub(super) description: RefCell<Option<(Sentence, bool)>>,
}

impl Variable {
    /// Its place among the mentions that a sentence counts.
    pub(super) fn slot(&self) -> usize {
        self.depth.min(3)
    }

    pub(super) fn mentions_in(&self, words: &Sentence) -> u8 {
        words.syntax.mentions[self.slot()]
    }
}

pub(super) type Variables = Vec<Rc<Variable>>;

/// A row, or on the right of [`Claim::Is`] any item.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Row {
    Item(ItemId),
    Variable(Rc<Variable>),
    Link(CategoryId, Box<Row>),
}

#[derive(Debug, Clone)]
pub(super) enum Claim {
    Constant(bool),
    Is(Row, Row),
    SameItem(CategoryId, Row, CategoryId, Row),
    Compare(Comparator, Box<[Amount; 2]>),
    Distinct(Vec<Row>),
    Match(Vec<Row>, Vec<Row>),
    Holds(ClueId),
    Acyclic(CategoryId),
    Not(Box<Claim>),
    All(Vec<Claim>),
    Any(Vec<Claim>),
    ExactlyOne(Vec<Claim>),
    Iff(Box<[Claim; 2]>),
    If(Box<[Claim; 2]>),
    Every(Variables, Box<Claim>),
    Exists(Variables, Box<Claim>),
    Worded(Vec<Worded>),
}

#[derive(Debug, Clone)]
pub(super) enum Amount {
    Constant(Decimal),
    /// The number of the item that a variable stands for.
    Of(Rc<Variable>),
    Value(CategoryId, Row),
    Place(CategoryId, Row),
    Gap(CategoryId, Row, Row),
    Offset(CategoryId, Row, Row),
    Size(CategoryId, Row),
    Depth(CategoryId, Row),
    Told(Row, bool),
    Count(Vec<Claim>),
    CountOver(Variables, Box<Claim>),
    Negate(Box<Amount>),
    Abs(Box<Amount>),
    Product(Vec<Amount>),
    Remainder(Box<[Amount; 2]>),
    Strict(Fold, Vec<Amount>),
    Skipping(Fold, Vec<Amount>),
    FoldOver(Fold, Variables, Box<Amount>),
    Worded(Vec<Worded>),
}

/// Anything that an expression can stand for.
#[derive(Debug, Clone)]
pub(super) enum Sense {
    /// An item or a variable.
    Item(Row),
    ItemOf(CategoryId, Row),
    Amount(Amount),
    Claim(Claim),
}

/// A run of a definition's own wording.
#[derive(Debug, Clone)]
pub(super) enum Worded {
    Text(String),
    /// An argument, or the members of one that is a list.
    Argument(Vec<Sense>),
}

impl Claim {
    pub(super) fn negated(self) -> Self {
        match self {
            Self::Not(inner) => *inner,
            other => Self::Not(Box::new(other)),
        }
    }

    pub(super) fn with_truth(self, truth: bool) -> Self {
        if truth { self } else { self.negated() }
    }

    /// The claim under any `not`s, and whether it is asserted.
    pub(super) fn signed(&self, truth: bool) -> (&Self, bool) {
        match self {
            Self::Not(inner) => inner.signed(!truth),
            Self::All(parts) | Self::Any(parts) | Self::ExactlyOne(parts) if parts.len() == 1 => {
                parts[0].signed(truth)
            }
            _ => (self, truth),
        }
    }
}

fn each<'a, A: 'a, B: From<&'a A>>(parts: &'a [A]) -> Vec<B> {
    parts.iter().map(B::from).collect()
}

fn both<'a, A: 'a, B: From<&'a A>>(pair: &'a [A; 2]) -> Box<[B; 2]> {
    Box::new([(&pair[0]).into(), (&pair[1]).into()])
}

impl From<&Who> for Row {
    fn from(who: &Who) -> Self {
        match who {
            Who::Item(item) => Self::Item(*item),
            Who::Link(category, inner) => Self::Link(*category, Box::new((&**inner).into())),
        }
    }
}

impl From<&Statement> for Claim {
    fn from(statement: &Statement) -> Self {
        match statement {
            Statement::Constant(truth) => Self::Constant(*truth),
            Statement::Has(who, item) => Self::Is(who.into(), Row::Item(*item)),
            Statement::SameRow(a, b) => Self::Is(a.into(), b.into()),
            Statement::SameItem(first, a, second, b) => {
                Self::SameItem(*first, a.into(), *second, b.into())
            }
            Statement::Compare(comparator, sides) => Self::Compare(*comparator, both(sides)),
            Statement::Distinct(rows) => Self::Distinct(each(rows)),
            Statement::Match(rows, options) => Self::Match(each(rows), each(options)),
            Statement::Holds(clue) => Self::Holds(*clue),
            Statement::Acyclic(category) => Self::Acyclic(*category),
            Statement::Not(inner) => Self::from(&**inner).negated(),
            Statement::All(parts) => Self::All(each(parts)),
            Statement::Any(parts) => Self::Any(each(parts)),
            Statement::ExactlyOne(parts) => Self::ExactlyOne(each(parts)),
            Statement::Iff(pair) => Self::Iff(both(pair)),
            Statement::If(pair) => Self::If(both(pair)),
        }
    }
}

impl From<&Number> for Amount {
    fn from(number: &Number) -> Self {
        match number {
            Number::Constant { units, scale } => Self::Constant(Decimal::scaled(*units, *scale)),
            Number::Value(category, who) => Self::Value(*category, who.into()),
            Number::Place(category, who) => Self::Place(*category, who.into()),
            Number::Gap(category, a, b) => Self::Gap(*category, a.into(), b.into()),
            Number::Offset(category, a, b) => Self::Offset(*category, a.into(), b.into()),
            Number::Size(category, who) => Self::Size(*category, who.into()),
            Number::Depth(category, who) => Self::Depth(*category, who.into()),
            Number::Told(who, truth) => Self::Told(who.into(), *truth),
            Number::Count(parts) => Self::Count(each(parts)),
            Number::Rescale(_, inner) => (&**inner).into(),
            Number::Negate(inner) => Self::Negate(Box::new((&**inner).into())),
            Number::Abs(inner) => Self::Abs(Box::new((&**inner).into())),
            Number::Multiply(pair) => Self::Product(each(&pair[..])),
            Number::Remainder(pair) => Self::Remainder(both(pair)),
            Number::Strict(fold, parts) => Self::Strict(*fold, each(parts)),
            Number::Skipping(fold, parts) => Self::Skipping(*fold, each(parts)),
        }
    }
}

impl From<&Term> for Sense {
    fn from(term: &Term) -> Self {
        match term {
            Term::Statement(statement) => Self::Claim(statement.into()),
            Term::Item(category, who) => Self::ItemOf(*category, who.into()),
            Term::Number(number, _) => Self::Amount(number.into()),
        }
    }
}
