//! What a solver has to work from: the clues in force, and the marks not yet followed up.

use super::node::{Goal, Program};
use crate::model::ClueId;

/// For each routine pass, how many of the sheet's marks it has followed up.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Cursors {
    pub(super) cross_out: usize,
    pub(super) last_one: usize,
    pub(super) carry_ticks: usize,
    pub(super) carry_crosses: usize,
}

/// How much was on the agenda at some time.
#[derive(Debug, Clone, Copy)]
pub(super) struct Extent {
    goals: usize,
    spent: usize,
    kept: usize,
    cursors: Cursors,
}

#[derive(Debug, Clone)]
pub(super) struct Agenda {
    pub(super) goals: Vec<Goal>,
    /// The goals that are spent, in the order in which they were.
    spent: Vec<usize>,
    /// The clues in force.
    pub(super) kept: Vec<ClueId>,
    /// For each count, how often those clues speak of it: outright, and under a condition.
    mentions: Vec<[usize; 2]>,
    pub(super) cursors: Cursors,
}

impl Agenda {
    pub(super) fn new(program: &Program) -> Self {
        Self {
            goals: program.frame.clone(),
            spent: Vec::new(),
            kept: Vec::new(),
            mentions: vec![[0; 2]; program.counted.len()],
            cursors: Cursors::default(),
        }
    }

    /// An agenda with other goals, which has followed up the same marks.
    pub(super) fn with_goals(&self, goals: Vec<Goal>) -> Self {
        let mentions = vec![[0; 2]; self.mentions.len()];
        Self { goals, spent: Vec::new(), kept: Vec::new(), mentions, cursors: self.cursors }
    }

    pub(super) fn keep(&mut self, program: &Program, clue: ClueId) {
        let prepared = &program.clues[clue.index()];
        self.kept.push(clue);
        self.goals.extend_from_slice(&prepared.goals);
        for &(count, conditional) in &prepared.counts {
            self.mentions[count][usize::from(conditional)] += 1;
        }
    }

    /// Whether bounds on a count are worth writing down: one statement can then decide another.
    pub(super) fn tracks(&self, count: usize) -> bool {
        let [outright, conditional] = self.mentions[count];
        conditional > 0 && outright + conditional > 1
    }

    pub(super) fn spend(&mut self, goal: usize) {
        if !std::mem::replace(&mut self.goals[goal].spent, true) {
            self.spent.push(goal);
        }
    }

    pub(super) fn extent(&self) -> Extent {
        let (goals, spent, kept) = (self.goals.len(), self.spent.len(), self.kept.len());
        Extent { goals, spent, kept, cursors: self.cursors }
    }

    pub(super) fn truncate(&mut self, program: &Program, extent: Extent) {
        self.spent.drain(extent.spent..).for_each(|goal| self.goals[goal].spent = false);
        self.goals.truncate(extent.goals);
        for clue in self.kept.drain(extent.kept..) {
            for &(count, conditional) in &program.clues[clue.index()].counts {
                self.mentions[count][usize::from(conditional)] -= 1;
            }
        }
        self.cursors = extent.cursors;
    }
}
