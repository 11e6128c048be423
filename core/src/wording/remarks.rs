//! The words of a red herring: a remark on someone in the puzzle that says nothing of the grid.

use super::{Prose, say};
use crate::model::{Category, Item, ItemId};

/// What can be said of anything, and so of the rows of a caller's own puzzle. The second of each
/// pair stands in where the first would seem to be about one of the puzzle's own names.
const OF_ANYTHING: [[&str; 2]; 6] = [
    ["was once mentioned on the radio", "came up in a quiz"],
    ["appears in a faded photograph", "turns up in an anecdote"],
    ["has been the subject of much gossip", "is often talked about"],
    ["is described in an old diary", "features in a memoir"],
    ["once inspired a limerick", "gave rise to a riddle"],
    ["is fondly remembered by many", "is not easily forgotten"],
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
    OF_PEOPLE.into_iter().chain(OF_ANYTHING.into_iter().flatten())
}

/// One of the things that a red herring can say.
#[derive(Clone, Copy)]
pub(crate) enum Remark {
    OfPeople(usize),
    OfAnything(usize),
}

impl Remark {
    pub(crate) fn all(of_people: bool) -> Vec<Self> {
        match of_people {
            true => (0..OF_PEOPLE.len()).map(Self::OfPeople).collect(),
            false => (0..OF_ANYTHING.len()).map(Self::OfAnything).collect(),
        }
    }
}

impl Prose<'_> {
    pub(crate) fn remark(&self, subject: ItemId, remark: Remark) -> String {
        let words = match remark {
            Remark::OfPeople(index) => OF_PEOPLE[index],
            Remark::OfAnything(index) => {
                let [usual, other] = OF_ANYTHING[index];
                if self.echoes_a_name(usual) { other } else { usual }
            }
        };
        self.closed(say![self.item_noun(subject), " ", words]).to_string()
    }

    fn echoes_a_name(&self, remark: &str) -> bool {
        let names = self.puzzle.items().iter().map(Item::name);
        let names = names.chain(self.puzzle.categories().iter().map(Category::name));
        names.flat_map(str::split_whitespace).any(|word| {
            let word = word.to_lowercase();
            let root = word.trim_end_matches('s');
            root.len() > 2 && remark.split(' ').any(|it| it.trim_end_matches('s') == root)
        })
    }
}
