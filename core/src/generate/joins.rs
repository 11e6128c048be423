//! Clues that give two facts about one row, as magazines' do: "Amy, who has no cat, is older than Bo."

use super::plan::Plan;
use super::proposals::{ClueForm, Proposal};
use crate::model::ClueType::{Before, Different, General, NextTo, Offset, Same};
use crate::model::{Category, Puzzle};

/// There is at most one joined clue for so many others.
const CLUES_FOR_A_JOIN: usize = 5;

/// Joins a direct statement to a comparison of the same row. Words have no bearing on which.
pub(super) fn join(plan: &Plan<'_>, frame: &Puzzle, mut clues: Vec<Proposal>) -> Vec<Proposal> {
    let request = plan.request;
    if request.base.is_some() || !request.clue_types.is_empty() {
        return clues;
    }
    let names = frame.categories().iter().find(|it| !it.has_numbers()).map(Category::id);
    let go_together = |fact: &Proposal, comparison: &Proposal| {
        let mut own = fact.items.iter().filter(|item| !comparison.items.contains(item));
        // What the fact adds must make a predicate, and one with a verb of its own.
        let is_predicate = |category| ![names, comparison.category].contains(&Some(category));
        matches!(fact.form, ClueForm::Named(Same | Different))
            && matches!(comparison.form, ClueForm::Named(Before | Offset | NextTo))
            && own.next().is_some_and(|&item| is_predicate(frame[item].category()))
            && own.next().is_none()
    };
    for _ in 0..clues.len() / CLUES_FOR_A_JOIN {
        let mut pairs = (0..clues.len()).flat_map(|a| (0..clues.len()).map(move |b| [a, b]));
        let Some([a, b]) = pairs.find(|&[a, b]| go_together(&clues[a], &clues[b])) else { break };
        let parts = vec![clues[a].clone(), clues[b].clone()];
        let statement = parts[0].statement.clone() & parts[1].statement.clone();
        clues[b] = Proposal {
            parts,
            ..Proposal::narrated(ClueForm::Named(General), statement, Vec::new())
        };
        clues.remove(a);
    }
    clues
}
