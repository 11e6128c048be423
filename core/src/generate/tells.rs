//! Keeping the look of testimony from telling who lies.
//!
//! The fewest clues that will do tend to leave the guilty silent, or unnamed. So lots are drawn
//! beforehand, and a puzzle should have as many honest speakers among its silent ones as the lots
//! have among as many; and so too among those whom no clue names.

use super::proposals::Proposal;
use crate::base::random::Random;
use crate::model::{ItemId, Solution};

/// Whether each row is bound to the truth, in order and in two orders by lot.
pub(super) struct Lots {
    is_honest: Vec<bool>,
    drawn: [Vec<bool>; 2],
}

impl Lots {
    pub(super) fn draw(target: &Solution, random: &mut Random) -> Self {
        let frame = target.puzzle();
        let is_honest = |row| frame.honesty().any(|(kind, truth)| truth && target.has(row, kind));
        let is_honest: Vec<_> = (0..frame.row_count()).map(is_honest).collect();
        let mut drawn = [is_honest.clone(), is_honest.clone()];
        drawn.iter_mut().for_each(|lots| random.shuffle(lots));
        Self { is_honest, drawn }
    }

    pub(super) fn fit_the_silent(&self, clues: &[Proposal]) -> bool {
        self.fit(&self.drawn[0], |row| clues.iter().all(|clue| clue.speaker != Some(row)))
    }

    pub(super) fn fit_the_unnamed(&self, clues: &[Proposal]) -> bool {
        self.fit(&self.drawn[1], |row| clues.iter().all(|clue| !clue.items.contains(&row)))
    }

    /// Whether the rows of a group are as honest as the same number of lots.
    fn fit(&self, lots: &[bool], is_in_group: impl Fn(ItemId) -> bool) -> bool {
        let group = (0..lots.len()).filter(|&row| is_in_group(ItemId::new(row)));
        let honest = group.clone().filter(|&row| self.is_honest[row]).count();
        honest == lots[..group.count()].iter().filter(|&&lot| lot).count()
    }
}
