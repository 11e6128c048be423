//! Answers that only put one list in order: "From last to first: Cy, Bo, Al".

use crate::reply::Reader;
use crate::reply::blocks::Sentence;
use crate::reply::rotations::ANTICLOCKWISE;
use crate::reply::words::{self, Word, any};
use crate::{Category, CategoryId, ItemId};

/// All that the heading of an order has. With any other word, it may tell how the order was found.
const HEADING: &str = "so thus therefore hence here the my final answer order ranking finishing
    seating is in from to place reverse reversed first last left right going round around table
    clockwise counterclockwise anticlockwise counter anti";

/// If the words only head an order, and give it as the answer or say how it runs, whether that is
/// from the last place to the first.
pub(super) fn runs_backwards(words: &[Word]) -> Option<bool> {
    // "First" may be an item too, which `Word::is` would pass over.
    let is = |word: &Word, all: &str| all.split_ascii_whitespace().any(|it| it == word.text);
    let told: Vec<_> = words.iter().filter(|it| !it.is_mark() && !it.is("place the")).collect();
    let runs =
        |from, to| told.windows(3).any(|it| is(it[0], from) && it[1].is("to") && is(it[2], to));
    match () {
        () if !told.iter().all(|it| is(it, HEADING)) => None,
        () if runs("last right", "first left") || any(words, "reverse reversed") => Some(true),
        () if words::has(words, ANTICLOCKWISE) => Some(true),
        () if runs("first left", "last right") || any(words, "clockwise") => Some(false),
        () => (any(words, "answer") && !told.iter().any(|it| is(it, "from first last left right")))
            .then_some(false),
    }
}

impl Reader<'_> {
    /// The places, and the items of such a line by place. `above` is the way that the line before
    /// it gives.
    pub(super) fn order(
        &self,
        sentence: &Sentence,
        above: Option<bool>,
    ) -> Option<[Vec<ItemId>; 2]> {
        let (puzzle, [rows, listed]) = (self.puzzle, self.puzzle.categories()) else { return None };
        let (rows, listed) =
            if self.numbered_seats().is_some() { (listed, rows) } else { (rows, listed) };
        let (is_backwards, list) = match sentence.text.split_once(':') {
            Some((heading, list)) => {
                // A circle may be told "from Ann".
                let mut heading = self.words(heading);
                heading
                    .retain(|it| !rows.is_circular() || !it.is_item() && !it.is("starting with"));
                (runs_backwards(&heading)?, list)
            }
            None => (above?, &sentence.text[..]),
        };
        let list = list.replace('→', ",").replace("->", ",");
        // A circle may end where it began.
        let is_closed = |it: &(&str, &str)| {
            words::key(it.1) == words::key(list.split(',').next().unwrap_or(""))
        };
        let list = list
            .rsplit_once(',')
            .filter(|it| rows.is_circular() && is_closed(it))
            .map_or(&list[..], |it| it.0);
        let mut items = self.one_for_each_row(list, listed.id())?;
        if is_backwards {
            // Either way round a table, the first stays where it is.
            items[usize::from(rows.is_circular())..].reverse();
        }
        let are_places =
            rows.items().zip(1..).all(|(row, at)| puzzle[row].number() == Some(at.into()));
        are_places.then(|| [rows.items().collect(), items])
    }

    /// The seats of a round table, if they have numbers and the rows have none.
    pub(super) fn numbered_seats(&self) -> Option<&Category> {
        let [rows, others @ ..] = self.puzzle.categories() else { return None };
        let is_first = |item: ItemId| self.puzzle[item].name() == "1";
        others.iter().find(|it| it.is_circular() && it.items().any(is_first) && !rows.has_numbers())
    }

    /// The row or the seat that the number of a line in a list stands for.
    pub(super) fn numbered_row(&self, sentence: &Sentence, is_backwards: bool) -> Option<ItemId> {
        let rows = self.numbered_seats().unwrap_or(&self.puzzle[CategoryId::ROWS]);
        let number = sentence.number.as_ref()?;
        let at = rows.items().position(|row| self.puzzle[row].name() == number)?;
        rows.items().nth(if is_backwards { rows.item_count() - 1 - at } else { at })
    }
}
