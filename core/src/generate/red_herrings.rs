//! Irrelevant clues: red herrings, which name someone in the puzzle and say nothing of the grid.

use super::plan::{Plan, refuse};
use super::proposals::{ClueForm, Proposal};
use crate::base::random::Random;
use crate::base::{Error, FaultKind};
use crate::model::{ClueType, ItemId, Puzzle};
use crate::wording::{English, Remark};

/// The plan's irrelevant clues. Each states that a row is itself, in words about something else.
pub(super) fn draw(
    plan: &Plan<'_>,
    frame: &Puzzle,
    random: &mut Random,
) -> Result<Vec<Proposal>, Error> {
    let count = plan.request.irrelevant_clues;
    if count == 0 {
        return Ok(Vec::new());
    }
    let mut remarks = Remark::all(plan.request.base.is_none());
    // To name an item that may go unused would tell that it is used.
    let is_sure = |&item: &ItemId| frame[item].names_row() && frame[item].rows().min > 0;
    let mut subjects: Vec<_> = (0..frame.items().len()).map(ItemId::new).filter(is_sure).collect();
    let most = remarks.len() * subjects.len();
    if count > most {
        let message =
            format!("a puzzle of this size has only {most} irrelevant clues; ask for fewer");
        return refuse(FaultKind::Impossible, message);
    }
    random.shuffle(&mut remarks);
    random.shuffle(&mut subjects);
    let english = English::new(frame);
    // Each remark is made once before any is made again, and then of another subject.
    let aside = |place: usize| {
        let (round, remark) = (place / remarks.len(), place % remarks.len());
        let subject = subjects[(round + remark) % subjects.len()];
        let statement = frame.item_expr(subject).is(frame.item_expr(subject));
        let clue = Proposal::narrated(ClueForm::Named(ClueType::General), statement, vec![subject]);
        Proposal { wording: Some(english.remark(subject, remarks[remark])), ..clue }
    };
    Ok((0..count).map(aside).collect())
}
