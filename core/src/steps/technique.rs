//! The named techniques and their levels.

use std::cmp::Ordering;
use std::fmt;

use crate::model::lookup::named;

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

named!(Level, "level");

macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $level:ident;)*) => {
        /// A kind of argument that a person would make. They sort by level.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
            /// One that a kind of puzzle brings with it.
            Own(&'static OwnTechnique),
        }

        enum Place {
            $($variant,)*
        }

        impl Technique {
            /// The techniques that belong to no one kind, easiest first.
            pub(crate) const GENERAL: &'static [Self] = &[$(Self::$variant,)*];

            /// Its stable name, as Python and JSON spell it.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                    Self::Own(own) => own.name,
                }
            }

            /// The lowest level that may use it.
            #[inline]
            pub fn level(self) -> Level {
                match self {
                    $(Self::$variant => Level::$level,)*
                    Self::Own(own) => own.level,
                }
            }

            /// A number below 128 that no other technique of its kind has.
            #[inline]
            pub(super) fn place(self) -> u32 {
                match self {
                    $(Self::$variant => Place::$variant as u32,)*
                    Self::Own(own) => own_places(own.level).start + own.number,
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
    /// A loop has two edges at a node, or none.
    Continuation = "continuation", Easy;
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
    /// A value is in none of the ways to make a sum, a difference or a multiple come out.
    Arithmetic = "arithmetic", Medium;
    /// A count or a sum over different rows is bounded by the values that there are to go round.
    Counting = "counting", Medium;
    /// One part of a clue, tried against up to three terms, leaves a mark no support.
    ClueCheck = "clue_check", Medium;
    /// A mark would rule out every option that a rule or a variable has left.
    Overlap = "overlap", Medium;
    /// A value is in none of the ways to meet a sum with different values.
    Combinations = "combinations", Medium;
    /// A part of what must be one piece would be cut off.
    CutOff = "cut_off", Medium;
    /// Some different items are confined to as many values, and use them up.
    NakedSet = "naked_set", Hard;
    /// Some values can go to only as many items, which can then take no other.
    HiddenSet = "hidden_set", Hard;
    /// Some different rows fill all the room that some repeating items have.
    Pigeonhole = "pigeonhole", Hard;
    /// A clue lists all the rows, or all but one, so any other item is among them or is that one.
    RollCall = "roll_call", Hard;
    /// However two compared items fall, one of them takes a certain value.
    StaggeredPair = "staggered_pair", Hard;
    /// The different items before or after one item need room.
    CountingPredecessors = "counting_predecessors", Hard;
    /// Exact gaps join items into a block that fits in few places.
    BlockFitting = "block_fitting", Hard;
    /// Items that all keep their distance from one another fit in few sets of places.
    Spacing = "spacing", Hard;
    /// Equations that speak of one row hold together in few ways.
    SimultaneousEquations = "simultaneous_equations", Hard;
    /// Every way of meeting a clue leads to one mark.
    SideBySide = "side_by_side", Hard;
    /// The clues about a group, such as the women, leave it few ways to be spread over the rows.
    Patterns = "patterns", Hard;
    /// Testimony ties speakers as alike or unlike, and the ties are put into other statements.
    SameOrOpposite = "same_or_opposite", Hard;
    /// A case would make more speakers liars than there can be.
    Corroboration = "corroboration", Hard;
    /// A link would close a chain on itself.
    Loop = "loop", Hard;
    /// What one count needs takes all the room of another that shares its marks.
    OverlappingCounts = "overlapping_counts", Hard;
    /// What several counts need takes all the room of several others.
    CountSet = "count_set", Hard;
    /// A mark holds in every way to fill one count, or two that lie side by side.
    Arrangements = "arrangements", Hard;
    /// A supposed fact leads to a contradiction, or every case leads to one conclusion.
    Supposition = "supposition", Expert;
    /// A supposition whose refutation needs another.
    NestedSupposition = "nested_supposition", Extreme;
}

impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |it: &Self| (it.level(), it.place(), it.as_str());
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

const OWN_PER_LEVEL: u32 = 16;

/// The places that a level keeps for a kind's own techniques.
#[inline]
pub(super) fn own_places(level: Level) -> std::ops::Range<u32> {
    let first = 80 + OWN_PER_LEVEL * level as u32;
    first..first + OWN_PER_LEVEL
}

/// The name and level of a technique that a kind of puzzle brings.
///
/// ```
/// use logigrid_core::{Level, Method, OwnTechnique, Technique};
///
/// const X_WING: Technique = Technique::Own(&OwnTechnique::new("x_wing", Level::Hard, 0));
/// assert!(!Method::new().up_to(Level::Medium).allows(X_WING));
/// ```
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct OwnTechnique {
    name: &'static str,
    level: Level,
    number: u32,
}

impl OwnTechnique {
    /// `number`, below 16, tells it from the kind's other techniques of its level, which is at
    /// most hard. In a constant, anything else is an error at compile time.
    pub const fn new(name: &'static str, level: Level, number: u32) -> Self {
        assert!(number < OWN_PER_LEVEL, "number a level's techniques from 0 to 15");
        assert!(level as u32 <= Level::Hard as u32, "the levels above hard are for suppositions");
        Self { name, level, number }
    }
}
