//! How hard a puzzle is.

use super::{Level, Step, Technique};
use crate::base::Sort;

/// The measure of one explanation.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grade {
    /// The level of the hardest technique that was needed.
    pub level: Level,
    /// How many steps of the full log use each technique, easiest first. Substeps are not counted.
    pub techniques: Vec<(Technique, usize)>,
    /// How many suppositions there are, nested ones included.
    pub suppositions: usize,
    /// How deep they nest: 0 if there are none.
    pub depth: usize,
    /// The effort of all steps, substeps included. It ranks puzzles within a level.
    pub score: u64,
}

impl Grade {
    pub(crate) fn of(steps: &[Step]) -> Self {
        let mut techniques: Vec<(Technique, usize)> = Vec::new();
        for step in steps {
            match techniques.iter_mut().find(|(used, _)| *used == step.technique) {
                Some((_, count)) => *count += 1,
                None => techniques.push((step.technique, 1)),
            }
        }
        techniques.order();
        Self {
            level: techniques.last().map_or(Level::Easy, |(hardest, _)| hardest.level()),
            techniques,
            suppositions: suppositions(steps),
            depth: steps.iter().map(Step::depth).max().unwrap_or(0),
            score: effort(steps),
        }
    }

    /// How many steps of the full log use this technique.
    pub fn count(&self, technique: Technique) -> usize {
        self.techniques.iter().find(|(used, _)| *used == technique).map_or(0, |&(_, count)| count)
    }
}

fn suppositions(steps: &[Step]) -> usize {
    let each = |step: &Step| usize::from(step.is_supposition()) + suppositions(&step.substeps);
    steps.iter().map(each).sum()
}

fn effort(steps: &[Step]) -> u64 {
    let weight = |step: &Step| match step.technique.level() {
        _ if step.is_routine() => 0,
        Level::Easy => 1,
        Level::Medium => 4,
        Level::Hard => 12,
        Level::Expert => 30,
        Level::Extreme => 80,
    };
    steps.iter().map(|step| weight(step) + effort(&step.substeps)).sum()
}
