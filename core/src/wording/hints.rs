//! The hints that stop short of the step.

use super::claim::Row;
use super::messages::{Message, tell};
use super::{Prose, Sentence, Speaker};
use crate::steps::{Argument, Fact, Step, Technique};

/// For each technique, a hint that names it and its idea, and gives no mark away.
macro_rules! advice {
    ($($technique:ident = $template:literal;)*) => {
        pub(super) const ADVICE: &[(Technique, &str, &str)] =
            &[$((Technique::$technique, concat!("Try", stringify!($technique)), $template)),*];
    };
}

advice! {
    DirectEntry = "try direct entry: enter what is stated outright";
    CrossOut = "try a cross-out: a line that has its tick needs no other";
    LastOneStanding = "try last one standing: a line has only just enough open cells";
    Transposition = "try transposition: two items that go together share all their marks";
    ImpliedDifference = "try implied difference: items that are set against each other differ";
    Bounds = "try bounds: each side must leave room for the other";
    Offsets = "try offsets: each value needs a partner at the right distance";
    EitherOr = "try either/or: when one option fails, another must hold";
    Pairs = "try pairs: settling one link settles the others";
    IfThen = "try if/then: a condition works forwards and backwards";
    Testimony = "try testimony: match what is said with who says it";
    CrossElimination = "try cross elimination: two items with no candidate in common differ";
    TransitiveEitherOr = "try transitive either/or: see what all the options rule out";
    TransitivePair = "try transitive pair: see what both ways of pairing rule out";
    ComparativeChain = "try a comparative chain: join two comparisons at the item that they share";
    Quota = "try a quota: a count at its limit settles the rest";
    SelfReference = "try self-reference: ask who could say such a thing";
    ClueCheck = "try a clue check: try each open cell against the clue";
    Arithmetic = "try arithmetic: work out which numbers make the clue come out";
    Spacing = "try spacing: items that all keep their distance fit in few places";
    SimultaneousEquations = "try simultaneous equations: find the numbers that fit both at once";
    NakedSet = "try a naked set: a few items use up as many values";
    HiddenSet = "try a hidden set: a few values are open to only as many items";
    StaggeredPair = "try a staggered pair: one of two items takes the same value either way";
    CountingPredecessors = "try counting predecessors: several items need room on one side";
    BlockFitting = "try block fitting: exact gaps join into a block that fits in few places";
    Counting = "try counting: see how many values there are to go round";
    Pigeonhole = "try a pigeonhole: count the rows, and the room that there is for them";
    RollCall = "try a roll call: a clue lists everyone, so each other item is on the list";
    SideBySide = "try cases side by side: see what all the ways of meeting the clue share";
    Patterns = "try patterns: list the ways in which one group can be placed";
    SameOrOpposite = "try same or opposite: work out which speakers are alike";
    Corroboration = "try corroboration: count who would have to be lying";
    Loop = "try a loop: no chain may close on itself";
    Supposition = "try a supposition: try a mark and see where it leads";
    NestedSupposition = "try a nested supposition: try a mark, and then another inside it";
}

impl Prose<'_> {
    pub(super) fn where_to_look(&self, step: &Step) -> Sentence {
        let line = match (&step.argument, step.marks().next()) {
            (&Argument::Line { item, category }, _) => Some((item, category)),
            (_, Some(mark)) => {
                let (a, b) = (Row::Item(mark.a), Row::Item(mark.b));
                let is_swapped = self.clumsiness(&b, &a) < self.clumsiness(&a, &b);
                let (item, other) = if is_swapped { (mark.b, mark.a) } else { (mark.a, mark.b) };
                Some((item, self.puzzle[other].category()))
            }
            _ => None,
        };
        let truth = step.conclusions.iter().find_map(|fact| match fact {
            Fact::Truth { clue, .. } => Some(clue),
            _ => None,
        });
        self.closed(match (line, truth.or(step.clues.first())) {
            (Some((item, category)), _) => {
                tell!(
                    self,
                    LookAtLine,
                    item = self.label(item),
                    category = self.puzzle[category].name()
                )
            }
            (None, Some(&clue)) => tell!(self, LookAt, subject = self.clue_name(clue)),
            (None, None) => tell!(self, LookAtMarks),
        })
    }

    pub(super) fn what_to_use(&self, step: &Step) -> Sentence {
        let source = if step.clues.is_empty() { Message::UseNoClue } else { Message::UseClues };
        let source = tell!(self, (source), clues = self.clue_names(&step.clues));
        let advice = match ADVICE.iter().find(|(technique, ..)| *technique == step.technique) {
            Some(&(_, name, english)) => self.tell((name, english), &[]),
            None => tell!(self, TryNext),
        };
        self.paragraph([self.where_to_look(step), source, advice])
    }
}
