//! Answers that only put one list in order: "From last to first: Cy, Bo, Al".

use super::cells::Cell;
use crate::reply::Reader;
use crate::reply::blocks::Sentence;
use crate::reply::words::{self, Word};
use crate::{CategoryId, ItemId};

/// All that the heading of an order has. With any other word, it may tell how the order was found.
const HEADING: &str = "so the my final answer order ranking finishing is in from to place reverse
    reversed first last left right";

/// If the words only head an order, whether that runs from the last place to the first.
pub(super) fn runs_backwards(words: &[Word]) -> Option<bool> {
    // "First" may be an item too, which `Word::is` would pass over.
    let is = |word: &Word, all: &str| all.split_ascii_whitespace().any(|it| it == word.text);
    let at = |all| words.iter().position(|it| is(it, all));
    let is_backwards = at("last right").zip(at("first left")).is_some_and(|(from, to)| from < to);
    (words.iter().all(|it| it.is_mark() || is(it, HEADING)))
        .then(|| is_backwards || at("reverse reversed").is_some())
}

impl Reader<'_> {
    /// The items of such a line, by place. `above` is the way that the line before it gives.
    pub(super) fn order(&self, sentence: &Sentence, above: Option<bool>) -> Option<Vec<ItemId>> {
        let (puzzle, [rows, listed]) = (self.puzzle, self.puzzle.categories()) else { return None };
        let (is_backwards, list) = match sentence.text.split_once(':') {
            Some((heading, list)) => (runs_backwards(&words::plain(heading))?, list),
            None => (above?, &sentence.text[..]),
        };
        let item = |text: &str| match self.cell(text.trim().trim_end_matches('.'), listed.id()).0 {
            Cell::Items(items) if items.len() == 1 => items.first().copied(),
            _ => None,
        };
        let mut items: Vec<_> = list.split(',').map(item).collect::<Option<_>>()?;
        if is_backwards {
            items.reverse();
        }
        let are_places =
            rows.items().zip(1..).all(|(row, at)| puzzle[row].number() == Some(at.into()));
        (are_places && items.len() == rows.item_count()).then_some(items)
    }

    /// The row that the number of a line in a list stands for.
    pub(super) fn numbered_row(&self, sentence: &Sentence, is_backwards: bool) -> Option<ItemId> {
        let (rows, number) = (&self.puzzle[CategoryId::ROWS], sentence.number.as_ref()?);
        let at = rows.items().position(|row| self.puzzle[row].name() == number)?;
        rows.items().nth(if is_backwards { rows.item_count() - 1 - at } else { at })
    }
}
