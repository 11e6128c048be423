//! What the grammar makes of a sentence, before conventions and scales are applied.

use crate::Comparator;
use crate::english::items::Reach;
use crate::english::words::comparatives::Way;
use crate::english::words::quantity::Quantity;
use crate::english::words::token::Token;

pub(crate) type Words<'t> = Vec<&'t Token>;

#[derive(Debug, Clone)]
pub(crate) enum Statement<'t> {
    About(Group<'t>, Property<'t>),
    Not(Box<Self>),
    Joined(Join, Vec<Self>),
    If(Box<[Self; 2]>),
    Iff(Box<[Self; 2]>),
    Distinct(Vec<Noun<'t>>),
    /// The rows are different, and have the properties in some order.
    Match(Vec<Noun<'t>>, Vec<Property<'t>>),
    /// The doubtful clue of this label is true.
    Holds(&'t Token),
    /// It stood in brackets or was marked off, so it may be joined in another way.
    Closed(Box<Self>),
}

/// How many of several things hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Join {
    And,
    /// A plain "or".
    Or,
    /// "Either… or", which conventions decide.
    Either,
    /// "Or both".
    Inclusive,
    /// "But not both".
    Exclusive,
    Neither,
    Count(Comparator, i64),
    /// A number with no "exactly" or "at least".
    Bare(i64),
    /// More than half.
    Most,
    /// An even number, or an odd one.
    Even(bool),
}

impl Join {
    pub(crate) fn is_or(self) -> bool {
        matches!(self, Self::Or | Self::Either)
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Group<'t> {
    pub(crate) join: Join,
    pub(crate) members: Members<'t>,
    /// The words that count its members, if any do.
    pub(crate) words: Words<'t>,
}

#[derive(Debug, Clone)]
pub(crate) enum Members<'t> {
    Listed(Vec<Noun<'t>>),
    /// All the rows, or those with a property.
    Rows(Option<Box<Property<'t>>>),
    /// All the rows but the speaker's.
    Others,
    /// Those just spoken of; or else all the rows but any speaker's.
    They,
}

impl<'t> Group<'t> {
    pub(crate) fn listed(join: Join, nouns: Vec<Noun<'t>>) -> Self {
        Self::new(join, Members::Listed(nouns), &[])
    }

    pub(crate) fn new(join: Join, members: Members<'t>, words: &[&'t Token]) -> Self {
        Self { join, members, words: words.to_vec() }
    }

    pub(crate) fn nouns(&self) -> &[Noun<'t>] {
        match &self.members {
            Members::Listed(nouns) => nouns,
            Members::Rows(_) | Members::Others | Members::They => &[],
        }
    }
}

impl<'t> From<Noun<'t>> for Group<'t> {
    fn from(noun: Noun<'t>) -> Self {
        Self::listed(Join::And, vec![noun])
    }
}

/// Words that pick out one row.
#[derive(Debug, Clone)]
pub(crate) struct Noun<'t> {
    pub(crate) head: Head<'t>,
    /// What more it says of the row: "the Dane *in the red house*".
    pub(crate) details: Vec<Property<'t>>,
    /// What it takes for granted, even under a "not": "Amy, *who drinks tea*,".
    pub(crate) asides: Vec<Property<'t>>,
    pub(crate) is_person: bool,
    /// Whether it is something of a person's, as in "the rival of the Dane".
    pub(crate) is_of_person: bool,
    /// The words for what is had, as in "Amy's *age*" and "the *price* of the figs".
    pub(crate) owned: Words<'t>,
    pub(crate) words: Words<'t>,
}

#[derive(Debug, Clone)]
pub(crate) enum Head<'t> {
    Item(&'t Token),
    Speaker,
    /// The one spoken to; of two, the one who is not the speaker.
    Listener,
    /// "He", "she" or "it".
    Previous,
    /// "The former" (0) or "the latter" (1).
    OfTwo(usize),
    Described(Box<Property<'t>>),
}

impl<'t> Noun<'t> {
    pub(crate) fn new(head: Head<'t>, words: &[&'t Token]) -> Self {
        let is_person = matches!(head, Head::Speaker | Head::Listener);
        Self {
            head,
            details: Vec::new(),
            asides: Vec::new(),
            is_person,
            is_of_person: false,
            owned: Vec::new(),
            words: words.to_vec(),
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Property<'t> {
    /// The row is this one or has its item, by the words that link them.
    Is(Words<'t>, Box<Noun<'t>>),
    Not(Box<Self>),
    Joined(Join, Vec<Self>),
    Compare(Box<Relation<'t>>, Box<Group<'t>>),
    /// Its value compares so with a quantity that is no item.
    Bounded(Box<Relation<'t>>, &'t Token),
    Between(Box<Between<'t>>),
    Place(Place, Words<'t>),
    /// It has the same item as the other, in the category that the words name.
    Alike(Words<'t>, Box<Noun<'t>>),
    WouldSay(Box<Statement<'t>>),
    /// It tells the truth, or lies.
    Honest(bool),
    /// So many of its testimonies are true, or false.
    Testifies(bool, Join),
}

impl<'t> Property<'t> {
    pub(crate) fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    pub(crate) fn compare(relation: Relation<'t>, other: impl Into<Group<'t>>) -> Self {
        Self::Compare(Box::new(relation), Box::new(other.into()))
    }
}

/// How one row stands to another along some category.
#[derive(Debug, Clone)]
pub(crate) struct Relation<'t> {
    pub(crate) way: Way,
    pub(crate) reach: Reach,
    pub(crate) amount: Option<Amount>,
    /// The word that compares.
    pub(crate) word: &'t Token,
    /// The noun for what is counted: "3 *points* more", "fewer *wins*".
    pub(crate) counted: Option<&'t Token>,
    /// The other words, which may show the category.
    pub(crate) cues: Words<'t>,
    /// Which of the puzzle's own phrases it is.
    pub(crate) defined: Option<usize>,
    /// Whether it is a bare "at least" or "over", which suits any number.
    pub(crate) is_bound: bool,
}

impl<'t> Relation<'t> {
    pub(crate) fn new(way: Way, word: &'t Token) -> Self {
        Self {
            way,
            reach: Reach::Unstated,
            amount: None,
            word,
            counted: None,
            cues: Vec::new(),
            defined: None,
            is_bound: false,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Amount {
    By(Comparator, Quantity),
    /// So many others stand between the two.
    Gap(Comparator, Quantity),
    /// The subject's value is this fraction of the other's.
    Times(i64, i64),
    /// They face each other across a circle.
    Opposite,
}

#[derive(Debug, Clone)]
pub(crate) struct Between<'t> {
    /// Nearness, with the words that may show its category.
    pub(crate) relation: Relation<'t>,
    pub(crate) ends: [Noun<'t>; 2],
    pub(crate) in_order: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Place {
    /// The first or the last.
    AnEnd,
    /// The last, or perhaps either end.
    TheEnd,
    Middle,
    Even(bool),
    /// So many from the start of the order, from 1.
    Ordinal(i64),
    /// The winner or the runner-up, which only a rank has.
    Placing(i64),
    /// So many from the far end that lies this way, from 1.
    FromExtreme(Way, i64),
}
