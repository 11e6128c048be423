//! The hints that stop short of the step.

use super::claim::Row;
use super::messages::{Message, tell};
use super::{Prose, Sentence, Speaker};
use crate::steps::{Argument, Fact, Step, Technique};

/// A technique's name and its idea, which gives no mark away.
fn advice(technique: Technique) -> Option<(&'static str, &'static str)> {
    use Technique::*;
    Some(match technique {
        DirectEntry => ("direct entry", "enter what is stated outright"),
        CrossOut => ("a cross-out", "a line that has its tick needs no other"),
        LastOneStanding => ("last one standing", "a line has only just enough open cells"),
        Transposition => ("transposition", "two items that go together share all their marks"),
        ImpliedDifference => ("implied difference", "items that are set against each other differ"),
        Bounds => ("bounds", "each side must leave room for the other"),
        Offsets => ("offsets", "each value needs a partner at the right distance"),
        EitherOr => ("either/or", "when one option fails, another must hold"),
        Pairs => ("pairs", "settling one link settles the others"),
        IfThen => ("if/then", "a condition works forwards and backwards"),
        Testimony => ("testimony", "match what is said with who says it"),
        CrossElimination => ("cross elimination", "two items with no candidate in common differ"),
        TransitiveEitherOr => ("transitive either/or", "see what all the options rule out"),
        TransitivePair => ("transitive pair", "see what both ways of pairing rule out"),
        ComparativeChain => {
            ("a comparative chain", "join two comparisons at the item that they share")
        }
        Quota => ("a quota", "a count at its limit settles the rest"),
        SelfReference => ("self-reference", "ask who could say such a thing"),
        ClueCheck => ("a clue check", "try each open cell against the clue"),
        Arithmetic => ("arithmetic", "work out which numbers make the clue come out"),
        Spacing => ("spacing", "items that all keep their distance fit in few places"),
        SimultaneousEquations => {
            ("simultaneous equations", "find the numbers that fit both at once")
        }
        NakedSet => ("a naked set", "a few items use up as many values"),
        HiddenSet => ("a hidden set", "a few values are open to only as many items"),
        StaggeredPair => ("a staggered pair", "one of two items takes the same value either way"),
        CountingPredecessors => ("counting predecessors", "several items need room on one side"),
        BlockFitting => ("block fitting", "exact gaps join into a block that fits in few places"),
        Counting => ("counting", "see how many values there are to go round"),
        Pigeonhole => ("a pigeonhole", "count the rows, and the room that there is for them"),
        RollCall => ("a roll call", "a clue lists everyone, so each other item is on the list"),
        SideBySide => ("cases side by side", "see what all the ways of meeting the clue share"),
        Patterns => ("patterns", "list the ways in which one group can be placed"),
        SameOrOpposite => ("same or opposite", "work out which speakers are alike"),
        Corroboration => ("corroboration", "count who would have to be lying"),
        Loop => ("a loop", "no chain may close on itself"),
        Supposition => ("a supposition", "try a mark and see where it leads"),
        NestedSupposition => ("a nested supposition", "try a mark, and then another inside it"),
        _ => return None,
    })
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
        let advice = match advice(step.technique) {
            Some((technique, idea)) => tell!(self, Try, technique = technique, idea = idea),
            None => tell!(self, TryNext),
        };
        self.paragraph([self.where_to_look(step), source, advice])
    }
}
