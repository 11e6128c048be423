//! The named techniques, their levels, and which of them a solver may use.

use std::fmt;
use std::str::FromStr;

use crate::base::Error;
use crate::model::lookup;

/// How hard a technique or a puzzle is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// One clue or one line at a time.
    Easy,
    /// Two clues, or a third category.
    Medium,
    /// Arguments about sets.
    Hard,
    /// Suppositions, none inside another.
    Expert,
    /// Suppositions inside suppositions.
    Extreme,
}

impl Level {
    /// All levels, easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// Its stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $level:ident;)*) => {
        /// A kind of argument that a person would make.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// All techniques, easiest first.
            pub const ALL: &'static [Self] = &[$(Self::$variant,)*];

            /// Its stable name, as Python and JSON spell it.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The lowest level that may use it.
            pub fn level(self) -> Level {
                match self {
                    $(Self::$variant => Level::$level,)*
                }
            }
        }
    };
}

techniques! {
    /// The clue states the mark.
    DirectEntry = "direct_entry", Easy;
    /// A line that has all its ticks has crosses elsewhere.
    CrossOut = "cross_out", Easy;
    /// A line needs all the cells that it has left.
    LastOneStanding = "last_one_standing", Easy;
    /// Two items of one row share their marks.
    Transposition = "transposition", Easy;
    /// Items in strict order, or offered as exclusive options, are different rows.
    ImpliedDifference = "implied_difference", Easy;
    /// A value has no partner in the required order.
    Bounds = "bounds", Easy;
    /// A value has no partner at the required gap.
    Offsets = "offsets", Easy;
    /// One option fails and forces the other, or holds and excludes it.
    EitherOr = "either_or", Easy;
    /// One link between two pairs settles the other three.
    Pairs = "pairs", Easy;
    /// A conditional runs forwards or backwards.
    IfThen = "if_then", Easy;
    /// A speaker's kind settles a statement's truth, or the other way round.
    Testimony = "testimony", Easy;
    /// Dominosa: a cell or a domino has one placement left.
    OnlyPlacement = "only_placement", Easy;
    /// Two items have no candidate in common in a third category.
    CrossElimination = "cross_elimination", Medium;
    /// The subject excludes what all its options exclude.
    TransitiveEitherOr = "transitive_either_or", Medium;
    /// Each of one pair excludes what both of the other exclude.
    TransitivePair = "transitive_pair", Medium;
    /// Two comparisons with one anchor make their other ends different rows, or the same.
    ComparativeChain = "comparative_chain", Medium;
    /// A count at its limit settles the rest.
    Quota = "quota", Medium;
    /// A speaker of one kind could not have said this.
    SelfReference = "self_reference", Medium;
    /// One part of a clue, tried against up to three terms, leaves a mark no support.
    ClueCheck = "clue_check", Medium;
    /// Dominosa: a placement overlaps every placement of another domino.
    Overlap = "overlap", Medium;
    /// Dominosa: a placement forces a domino to be used twice.
    ForcedDuplicate = "forced_duplicate", Medium;
    /// Some different items are confined to as many values, and use them up.
    NakedSet = "naked_set", Hard;
    /// Some values can go to only as many items, which can then take no other.
    HiddenSet = "hidden_set", Hard;
    /// However two compared items fall, one of them takes a certain value.
    StaggeredPair = "staggered_pair", Hard;
    /// The different items before or after one item need room.
    CountingPredecessors = "counting_predecessors", Hard;
    /// Exact gaps join items into a block that fits in few places.
    BlockFitting = "block_fitting", Hard;
    /// Testimony ties speakers as alike or unlike, and the ties are put into other statements.
    SameOrOpposite = "same_or_opposite", Hard;
    /// A case would make more speakers liars than there can be.
    Corroboration = "corroboration", Hard;
    /// A link would close a chain on itself.
    Loop = "loop", Hard;
    /// Dominosa: a placement would enclose a region that dominoes cannot fill.
    Parity = "parity", Hard;
    /// Dominosa: some cells use up as many dominoes.
    DominoSet = "domino_set", Hard;
    /// A supposed fact leads to a contradiction, or every case leads to one conclusion.
    Supposition = "supposition", Expert;
    /// A supposition whose refutation needs another.
    NestedSupposition = "nested_supposition", Extreme;
}

macro_rules! named {
    ($type:ident, $what:literal) => {
        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(self.as_str())
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(name: &str) -> Result<Self, Error> {
                let all = Self::ALL.iter().copied();
                let found = all.clone().find(|known| known.as_str() == name);
                Ok(found.ok_or_else(|| lookup::unknown($what, name, all.map(Self::as_str)))?)
            }
        }
    };
}

named!(Level, "level");
named!(Technique, "technique");
named!(Board, "board");

/// The cells that a player has to mark.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// Every pair of categories, as in a magazine.
    #[default]
    Pairs,
    /// Each category against the rows only.
    Rows,
}

impl Board {
    /// All boards.
    pub const ALL: &'static [Self] = &[Self::Pairs, Self::Rows];

    /// Its stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::Rows => "rows",
        }
    }
}

/// How a solver works. The default has every technique, on the board of all pairs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Method {
    /// One bit for each technique that is turned off.
    off: u64,
    pub(crate) board: Board,
}

impl Method {
    /// Every technique, on the board of all pairs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Turns off every technique above this level.
    #[must_use]
    pub fn up_to(self, level: Level) -> Self {
        let above = Technique::ALL.iter().filter(|technique| technique.level() > level);
        above.fold(self, |method, &technique| method.without(technique))
    }

    /// Turns one technique off.
    #[must_use]
    pub fn without(self, technique: Technique) -> Self {
        Self { off: self.off | 1 << technique as u64, ..self }
    }

    /// Turns one technique on.
    #[must_use]
    pub fn with(self, technique: Technique) -> Self {
        Self { off: self.off & !(1 << technique as u64), ..self }
    }

    /// Turns these techniques on, and all others off.
    #[must_use]
    pub fn only(self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        let none = Technique::ALL.iter().copied().fold(self, Self::without);
        techniques.into_iter().fold(none, Self::with)
    }

    /// Makes and cites only marks on this board. Only grids have a choice of boards.
    #[must_use]
    pub fn board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// Whether the technique is on.
    #[inline]
    pub fn allows(self, technique: Technique) -> bool {
        self.off >> technique as u64 & 1 == 0
    }
}
