//! A puzzle with one solution: the clues that it can do without.

use super::Case;
use crate::base::Halt;
use crate::model::{ClueId, Role};

impl Case<'_> {
    /// The clues that are each not needed, and a set that suffices and has none to spare.
    pub(super) fn spare(&mut self) -> Result<(Vec<ClueId>, Vec<ClueId>), Halt> {
        let (mut sufficient, mut redundant) = (self.clues(), Vec::new());
        let are_plain = self.puzzle.clues().all(|clue| clue.role() == Role::Plain);
        for &clue in &sufficient {
            if self.is_spare(&sufficient, clue, are_plain)? {
                redundant.push(clue);
            }
        }
        let mut untried = redundant.clone();
        while let Some(clue) = untried.pop() {
            if self.is_spare(&sufficient, clue, are_plain)? {
                sufficient.retain(|&other| other != clue);
                // Solutions that differ only in this clue's truth are now one, so a clue that was
                // needed to part them may be needed no longer.
                if self.puzzle.clue(clue).role() != Role::Plain {
                    untried.clone_from(&sufficient);
                }
            }
        }
        Ok((redundant, sufficient))
    }

    /// Whether clues that have one solution still have just one without this clue.
    fn is_spare(&mut self, clues: &[ClueId], clue: ClueId, are_plain: bool) -> Result<bool, Halt> {
        let others = clues.iter().copied().filter(|&other| other != clue);
        Ok(match self.puzzle.clue(clue).statement().filter(|_| are_plain) {
            // Any other solution would have to break it, which is far quicker to look for.
            Some(statement) => {
                self.find_under(others, &[statement.clone().negated()], 1)?.is_empty()
            }
            None => self.find_under(others, &[], 2)?.len() == 1,
        })
    }
}
