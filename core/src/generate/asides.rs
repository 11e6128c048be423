//! Irrelevant clues: red herrings, which name someone in the puzzle and say nothing of the grid.

use super::plan::{Plan, refuse};
use super::proposals::{Form, Proposal};
use crate::base::random::Random;
use crate::base::{Error, FaultKind};
use crate::model::{Category, ClueType, Item, ItemId, Puzzle};
use crate::wording::{English, say};

/// What can be said of anything, and so of the rows of a caller's own puzzle.
const OF_ANYTHING: [&str; 6] = [
    "was once mentioned on the radio",
    "appears in a faded photograph",
    "has been the subject of much gossip",
    "is described in an old diary",
    "once inspired a limerick",
    "is fondly remembered by many",
];

/// None touches on a category of any theme, on age, or on honesty.
const OF_PEOPLE: [&str; 24] = [
    "is left-handed",
    "is afraid of moths",
    "collects stamps",
    "can whistle through two fingers",
    "has never seen snow",
    "hums while thinking",
    "is learning to juggle",
    "does the crossword in ink",
    "keeps losing umbrellas",
    "can wiggle both ears",
    "once met an astronaut",
    "sleeps with the window open",
    "has a tattoo of a swallow",
    "cannot stand jigsaws",
    "knows the constellations by heart",
    "gets seasick easily",
    "has a cousin in the circus",
    "knits on long journeys",
    "is hopeless at remembering birthdays",
    "writes in tiny capitals",
    "once broke a toe on a doorstep",
    "folds paper cranes",
    "sneezes in bright sunlight",
    "cries at weddings",
];

/// All that a red herring can say, for the reader of English.
#[doc(hidden)]
pub fn idle_remarks() -> impl Iterator<Item = &'static str> {
    OF_PEOPLE.into_iter().chain(OF_ANYTHING)
}

/// Whether the remark has a word from one of the frame's names, and so would seem to be a clue.
fn echoes_a_name(remark: &str, frame: &Puzzle) -> bool {
    let names = frame.items().iter().map(Item::name);
    let mut words =
        names.chain(frame.categories().iter().map(Category::name)).flat_map(str::split_whitespace);
    words.any(|word| {
        let word = word.to_lowercase();
        let root = word.trim_end_matches('s');
        root.len() > 2 && remark.split(' ').any(|it| it.trim_end_matches('s') == root)
    })
}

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
    let mut remarks = match plan.request.base {
        Some(_) => OF_ANYTHING.into_iter().filter(|it| !echoes_a_name(it, frame)).collect(),
        None => OF_PEOPLE.to_vec(),
    };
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
        let words = english.closed(say![english.item_noun(subject), " ", remarks[remark]]);
        let statement = frame.item_expr(subject).is(frame.item_expr(subject));
        let clue = Proposal::narrated(Form::Named(ClueType::General), statement, vec![subject]);
        Proposal { wording: Some(words.to_string()), ..clue }
    };
    Ok((0..count).map(aside).collect())
}
