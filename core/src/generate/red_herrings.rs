//! Irrelevant clues: red herrings, which name someone in the puzzle and say nothing of the grid.

use super::plan::{Plan, refuse};
use super::proposals::{ClueForm, Proposal};
use super::themes::{self, ENGLISH, WordSource};
use crate::base::random::Random;
use crate::base::{Error, FaultKind};
use crate::model::{Category, ClueType, Item, ItemId, Puzzle};
use crate::wording::{English, Sentence, say};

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
    let language = frame.draft().language.code();
    let mut remarks = match plan.request.base {
        Some(_) => themes::common(language).iter().flat_map(|it| &it.asides).collect(),
        None => WordSource::of(plan)?.section.red_herrings(),
    };
    if remarks.is_empty() {
        let message = format!(
            "there are no red herrings in the language `{language}`; give a theme with `remark:` lines, or ask for no irrelevant clues"
        );
        return refuse(FaultKind::Impossible, message);
    }
    random.shuffle(&mut remarks);
    remarks.retain(|remark| !echoes_a_name(frame, remark));
    // Only a name can stand in any language's sentence as it is.
    let names = frame.categories().iter().find(|it| !it.has_numbers()).map(Category::id);
    // To name an item that may go unused would tell that it is used.
    let is_sure = |&item: &ItemId| {
        frame[item].names_row()
            && frame[item].rows().min > 0
            && (language == ENGLISH || Some(frame[item].category()) == names)
    };
    let mut subjects: Vec<_> = (0..frame.items().len()).map(ItemId::new).filter(is_sure).collect();
    let most = remarks.len() * subjects.len();
    if count > most {
        let message =
            format!("a puzzle of this size has only {most} irrelevant clues; ask for fewer");
        return refuse(FaultKind::Impossible, message);
    }
    random.shuffle(&mut subjects);
    let english = English::new(frame);
    let words = |subject: ItemId, remark: &str| {
        let (before, after) = remark.split_once("{}").unwrap_or(("", remark));
        let noun = match language {
            ENGLISH => english.item_noun(subject),
            _ => Sentence::from(frame[subject].name()),
        };
        english.closed(say![before, noun, after]).to_string()
    };
    // Each remark is made once before any is made again, and then of another subject.
    let aside = |place: usize| {
        let (round, remark) = (place / remarks.len(), place % remarks.len());
        let subject = subjects[(round + remark) % subjects.len()];
        let statement = frame.item_expr(subject).is(frame.item_expr(subject));
        let clue = Proposal::narrated(ClueForm::Named(ClueType::General), statement, vec![subject]);
        Proposal { wording: Some(words(subject, remarks[remark])), ..clue }
    };
    Ok((0..count).map(aside).collect())
}

/// Whether the remark would seem to be about one of the puzzle's own items or categories.
fn echoes_a_name(frame: &Puzzle, remark: &str) -> bool {
    let root = |word: &str| word.to_lowercase().trim_end_matches('s').to_owned();
    let roots: Vec<_> = remark.split(|it: char| !it.is_alphanumeric()).map(root).collect();
    let names = frame.items().iter().map(Item::name);
    let names = names.chain(frame.categories().iter().map(Category::name));
    names.flat_map(str::split_whitespace).map(root).any(|it| it.len() > 2 && roots.contains(&it))
}
