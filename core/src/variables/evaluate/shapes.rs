//! Whether marks can still form one piece, one loop, or their runs.

use super::rules::Marks;
use crate::variables::model::Literal;
use crate::variables::shapes::{Graph, Runs};

/// The verdict on a rule that is only known to hold once all its marks are made.
fn verdict(is_possible: bool, own: &[Literal], marks: &Marks) -> Option<bool> {
    Some(is_possible).filter(|&it| !it || own.iter().all(|mark| mark.truth(marks).is_some()))
}

impl Graph {
    /// Whether the marks that hold can all reach each other past those that fail.
    fn can_join(&self, marks: &Marks) -> bool {
        let truth = |vertex: usize| self.marks.get(vertex).and_then(|own| own.truth(marks));
        let mut held = (0..self.marks.len()).filter(|&mark| truth(mark) == Some(true));
        let mut waiting = Vec::from_iter(held.next());
        let mut reached = vec![false; self.neighbours.len()];
        while let Some(vertex) = waiting.pop() {
            for &other in &self.neighbours[vertex] {
                if !reached[other] && truth(other) != Some(false) {
                    reached[other] = true;
                    waiting.push(other);
                }
            }
        }
        held.all(|mark| reached[mark])
    }

    /// Whether a node can have two of its edges, or none.
    pub(crate) fn judge_node(&self, marks: &Marks, node: usize) -> Option<bool> {
        let count = |truth| self.marks_at(node).filter(|own| own.truth(marks) == truth).count();
        match (count(Some(true)), count(None)) {
            (3.., _) | (1, 0) => Some(false),
            (_, open) => (open == 0).then_some(true),
        }
    }

    pub(super) fn judge_piece(&self, marks: &Marks) -> Option<bool> {
        verdict(self.can_join(marks), &self.marks, marks)
    }

    pub(super) fn judge_loop(&self, marks: &Marks) -> Option<bool> {
        let is_possible = self.marks.iter().any(|edge| edge.truth(marks) != Some(false))
            && self.node_range().all(|node| self.judge_node(marks, node) != Some(false))
            && self.can_join(marks);
        verdict(is_possible, &self.marks, marks)
    }
}

impl Runs {
    pub(super) fn judge(&self, marks: &Marks) -> Option<bool> {
        let pattern = self.pattern();
        let mut reached: Vec<_> = (0..pattern.len()).map(|state| state == 0).collect();
        for truth in self.marks.iter().map(|own| own.truth(marks)) {
            for state in (0..pattern.len()).rev() {
                let stays = reached[state] && !pattern[state];
                let enters = state > 0 && reached[state - 1];
                reached[state] = (stays || enters) && truth != Some(!pattern[state]);
            }
        }
        verdict(reached.iter().rev().take(2).any(|&it| it), &self.marks, marks)
    }
}
