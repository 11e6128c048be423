//! The techniques, each a method of [`Turn`] that is headed by the argument for it.
//!
//! Whatever one concludes must still follow, at its level, when more is known. That is why a
//! puzzle's level does not depend on the order of its clues.

mod arithmetic;
mod blocks;
mod comparisons;
mod connectives;
mod corroboration;
mod counting;
mod exclusions;
mod lines;
mod loops;
mod patterns;
mod pigeonhole;
mod predecessors;
mod roll_call;
mod sets;
mod side_by_side;
mod spacing;
mod ties;
mod transposition;
mod trials;
mod variety;

use super::turn::{Flow, Turn};
use crate::steps::Technique::{self, *};

/// Routine comes first, so that it directly follows the step that causes it.
pub(super) const LADDER: &[Technique] = &[
    CrossOut,
    Transposition,
    LastOneStanding,
    Testimony,
    DirectEntry,
    Pairs,
    EitherOr,
    IfThen,
    Offsets,
    Bounds,
    ImpliedDifference,
    Quota,
    SelfReference,
    TransitiveEitherOr,
    TransitivePair,
    ComparativeChain,
    Counting,
    Arithmetic,
    CrossElimination,
    ClueCheck,
    Loop,
    SameOrOpposite,
    Corroboration,
    RollCall,
    NakedSet,
    HiddenSet,
    Pigeonhole,
    StaggeredPair,
    CountingPredecessors,
    BlockFitting,
    Spacing,
    SimultaneousEquations,
    SideBySide,
    Patterns,
];

impl Turn<'_> {
    pub(super) fn take(&mut self) -> Flow {
        self.meter.charge(1 + self.agenda.goals.len() / 16)?;
        match self.technique {
            CrossOut => self.cross_out(),
            LastOneStanding => self.last_one_standing(),
            Transposition => self.transposition(),
            DirectEntry => self.direct_entry(),
            Testimony | Pairs | EitherOr | IfThen | Quota => self.connectives(),
            Offsets | Bounds => self.bounds(),
            ImpliedDifference => self.implied_difference(),
            TransitiveEitherOr | TransitivePair => self.transitive_options(),
            ComparativeChain => self.comparative_chain(),
            CrossElimination => self.cross_elimination(),
            SelfReference => self.try_voices(true),
            ClueCheck => self.clue_check(),
            Loop => self.loops(),
            SameOrOpposite => self.same_or_opposite(),
            Corroboration => self.corroboration(),
            // One search finds both kinds of set.
            HiddenSet if self.method.allows(NakedSet) => Ok(()),
            NakedSet | HiddenSet => self.sets(),
            StaggeredPair => self.staggered_pair(),
            CountingPredecessors => self.counting_predecessors(),
            BlockFitting => self.block_fitting(),
            Arithmetic => self.arithmetic(),
            Spacing => self.spacing(),
            SimultaneousEquations => self.simultaneous_equations(),
            Counting => self.counting(),
            Pigeonhole => self.pigeonhole().and_then(|()| self.variety()),
            RollCall => self.roll_call(),
            SideBySide => self.side_by_side(),
            Patterns => self.patterns(),
            _ => Ok(()),
        }
    }
}
