//! The techniques that a kind of puzzle brings.

use super::Worksheet;
use crate::base::{Halt, Meter};
use crate::steps::{Method, Step, Technique};

/// How a kind that stands on a model is reasoned about, short of suppositions. The defaults are
/// those of a plain model.
pub trait Techniques: Send + Sync {
    /// The techniques in the order in which to try them, which is by level.
    fn ladder(&self) -> &'static [Technique] {
        use Technique::*;
        &[
            CrossOut,
            DirectEntry,
            LastOneStanding,
            Continuation,
            Quota,
            Combinations,
            ClueCheck,
            Overlap,
            CutOff,
            Loop,
            NakedSet,
            HiddenSet,
            OverlappingCounts,
            CountSet,
            Arrangements,
        ]
    }

    /// A step by one technique of the ladder, if there is one. It concludes only open literals.
    /// Whatever it concludes must still follow when more is known, so that a puzzle's level does
    /// not depend on the order of its rules. Hand the general techniques to [`Worksheet::find`].
    fn find(
        &self,
        technique: Technique,
        method: Method,
        sheet: &mut Worksheet,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Halt> {
        sheet.find(technique, method, meter)
    }
}

/// The techniques of a plain model.
pub(crate) struct General;

impl Techniques for General {}
