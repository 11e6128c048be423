//! Steps as hints. A hint makes a mark that the player can see, and rests on such marks alone.

use std::collections::{BTreeMap, BTreeSet};

use super::cells::Cells;
use crate::pictures::printable_lines;
use crate::{ClueId, Error, Fact, Grounds, HintStrength, Kind, Step, Wording};

#[derive(Debug, Clone)]
pub(super) struct Hint {
    /// Where to look, and what to use.
    pub(super) nudges: [String; 2],
    pub(super) grounds: Grounds<Fact>,
    pub(super) marks: Vec<Fact>,
}

/// Goes through the steps of a log in their order.
pub(super) struct HintMaker<'c> {
    cells: &'c Cells,
    /// The steps that found something which has no place on the board.
    unseen: Vec<Step>,
    /// Which of those found each such fact.
    sources: BTreeMap<Fact, usize>,
}

impl<'c> HintMaker<'c> {
    pub(super) fn new(cells: &'c Cells) -> Self {
        Self { cells, unseen: Vec::new(), sources: BTreeMap::new() }
    }

    /// The hint of the next step, unless that marks nothing on the board.
    pub(super) fn take(&mut self, step: Step) -> Result<Option<Hint>, Error> {
        let (marks, unseen): (Vec<_>, Vec<_>) =
            step.conclusions.iter().partition(|&&fact| self.cells.shows(fact));
        let hint = (!marks.is_empty()).then(|| self.hint(&step, marks)).transpose()?;
        if !unseen.is_empty() {
            self.sources.extend(unseen.into_iter().map(|fact| (fact, self.unseen.len())));
            self.unseen.push(step);
        }
        Ok(hint)
    }

    /// The step, after those that found the facts which it uses and the board cannot show.
    fn chain<'s>(&'s self, last: &'s Step) -> Vec<&'s Step> {
        let (mut needed, mut open) = (BTreeSet::new(), vec![last]);
        while let Some(step) = open.pop() {
            let sources = step.premises.iter().filter_map(|fact| self.sources.get(fact));
            open.extend(sources.filter(|&&at| needed.insert(at)).map(|&at| &self.unseen[at]));
        }
        needed.into_iter().map(|at| &self.unseen[at]).chain([last]).collect()
    }

    fn hint(&self, step: &Step, marks: Vec<Fact>) -> Result<Hint, Error> {
        let (chain, wording) = (self.chain(step), self.cells.puzzle.wording());
        let say = |step: &Step, strength| {
            Ok::<_, Error>(printable_lines(wording.hint(step, strength)?.to_string().trim_end()))
        };
        let told: Result<Vec<_>, _> = chain.iter().map(|it| say(it, HintStrength::Step)).collect();
        let clues: BTreeSet<ClueId> = chain.iter().flat_map(|it| &it.clues).copied().collect();
        let premises = chain.iter().flat_map(|it| &it.premises).copied();
        let premises: BTreeSet<_> = premises.filter(|&fact| self.cells.shows(fact)).collect();
        let hardest = chain.iter().map(|it| it.technique).max_by_key(|it| it.level());
        let grounds = Grounds::new(
            hardest.unwrap_or(step.technique),
            clues.into_iter().collect(),
            premises.into_iter().collect(),
            told?.join("\n"),
        );
        let nudges = [say(step, HintStrength::Look)?, say(step, HintStrength::Clue)?];
        Ok(Hint { nudges, grounds, marks })
    }
}
