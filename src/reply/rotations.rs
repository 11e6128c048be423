//! A round table whose seats are only counted from someone, so that a reply may start elsewhere.

use super::AnswerReading;
use super::lengths::LONGEST_SENTENCE;
use super::words::{Word, any, find, has, opening, plain};
use crate::english::circles::{START, turns_freely};
use crate::{Answer, ItemId, Puzzle};

pub(super) const ANTICLOCKWISE: &str = "counterclockwise/anticlockwise | counter/anti -? clockwise";
const NUMBERING: &str = "number/numbered/numbering the? seats?";

/// Who has which seat by the clue `start`, if nothing else tells the seats apart.
pub(super) fn start_of(puzzle: &Puzzle) -> Option<(ItemId, ItemId)> {
    let clue = puzzle.clues().find(|clue| clue.label() == START)?;
    let circle = puzzle.categories().iter().find(|it| it.is_circular())?;
    let seat = circle.items().next()?;
    let is_stated =
        |item: &ItemId| *clue.expr() == puzzle.item_expr(*item).is(puzzle.item_expr(seat));
    let first = puzzle.categories().iter().flat_map(|it| it.items()).find(is_stated)?;
    turns_freely(puzzle.draft(), circle.name()).then_some((first, seat))
}

/// Whether the seats are said to be numbered anticlockwise, and no list then gives its own way.
fn is_mirrored<'r>(shown: impl DoubleEndedIterator<Item = &'r str>) -> bool {
    let sentences = shown.rev().flat_map(|it| it.rsplit(['.', '\n']));
    let of_ways = sentences.filter(|it| it.len() <= LONGEST_SENTENCE && it.contains("lockwise"));
    let words = of_ways
        .map(plain)
        .find(|it| has(it, NUMBERING) || has(it, "clockwise/anticlockwise/counterclockwise :"));
    words.is_some_and(|words| {
        let is_range = |it: &Word| it.number().is_some() || it.is("from to through - going");
        let rest = find(&words, NUMBERING).map(|it| &words[it.end..]);
        let way = rest.and_then(|it| Some(&it[it.iter().position(|word| !is_range(word))?..]));
        way.is_some_and(|it| opening(it, ANTICLOCKWISE).is_some()) && !any(&words, "if not")
    })
}

/// Numbers the seats of the answer as the puzzle does: clockwise, and from the start.
pub(super) fn turn<'r>(
    puzzle: &Puzzle,
    shown: impl DoubleEndedIterator<Item = &'r str>,
    reading: &mut AnswerReading,
) {
    let Some((first, start)) = start_of(puzzle) else { return };
    let (circle, rows) = (puzzle[start].category(), reading.answer.rows());
    let row = rows.iter().find(|row| row.iter().any(|(_, items)| items.contains(&first)));
    let seat = row.and_then(|row| row.iter().find(|cell| cell.0 == circle)?.1.first());
    let mut seats: Vec<_> = puzzle[circle].items().collect();
    if is_mirrored(shown) {
        seats[1..].reverse();
    }
    seats.rotate_right(seat.map_or(0, |&seat| puzzle[seat].index()));
    if rows.is_empty() || seats.is_sorted() {
        return;
    }
    let moved = |&item: &ItemId| match puzzle[item].category() == circle {
        true => seats[puzzle[item].index()],
        false => item,
    };
    let mut turned = Answer::new();
    for row in rows {
        turned.add_row(row.iter().map(|(it, items)| (*it, items.iter().map(moved).collect())));
    }
    reading.answer = turned;
    reading.mended.push(format!("the seats were counted clockwise from {}", puzzle[first].name()));
}
