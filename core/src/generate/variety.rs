//! Whether a puzzle's clues vary enough to be worth solving.

use super::plan::Plan;
use super::proposals::{ClueForm, Proposal};
use crate::model::ClueType;
use crate::steps::Level;

/// Whether few of the speakers speak, one form of clue crowds out the rest, or two clues nearly
/// repeat each other. Requires that the clues are sorted by speaker.
pub(super) fn is_dull(plan: &Plan<'_>, clues: &[Proposal]) -> bool {
    let (request, rows) = (plan.request, plan.items);
    // The caller's own choices come before variety.
    let is_steered =
        request.base.is_some() || request.max_clues.is_some() || !request.clue_types.is_empty();
    if rows < 4 || is_steered {
        return false;
    } else if request.kind.has_testimony() {
        let speakers = clues.chunk_by(|a, b| a.speaker == b.speaker);
        let speakers = speakers.filter(|said| said[0].speaker.is_some());
        return speakers.count() < rows.div_ceil(2).min(4);
    }
    clues.iter().any(|clue| {
        let telling = if clue.form == ClueForm::Named(ClueType::Same) { 2 } else { 3 };
        let repeats = |other: &&Proposal| {
            clue.items.iter().filter(|item| other.items.contains(item)).count() >= telling
        };
        let alike = clues.iter().filter(|other| other.form == clue.form).count();
        clues.iter().filter(repeats).count() > 1 || 2 * alike > clues.len().max(8)
    })
}

/// Whether the default types came out varied, and at most half are direct statements.
pub(super) fn is_mixed(plan: &Plan<'_>, clues: &[Proposal]) -> bool {
    let is_direct = |clue: &&Proposal| {
        matches!(clue.form, ClueForm::Named(ClueType::Same | ClueType::Different))
    };
    let is_new = |&place: &usize| clues[..place].iter().all(|it| it.form != clues[place].form);
    let forms = (0..clues.len()).filter(is_new).count();
    // The mixes for extreme puzzles have only three forms, and the hardest sets often lack one.
    let enough = if plan.level == Some(Level::Extreme) { 2 } else { 3 };
    !plan.request.clue_types.is_empty()
        || clues.len() < 3 && plan.items < 4
        || 2 * clues.iter().filter(is_direct).count() <= clues.len().max(2)
            && forms >= (clues.len() / 3 + 1).min(enough).min(clues.len())
}
