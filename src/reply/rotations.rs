//! A round table whose seats are only counted from someone, so that a reply may start elsewhere.

use super::AnswerReading;
use crate::english::circles::{START, turns_freely};
use crate::{Answer, ItemId, Puzzle};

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

/// Moves everyone on by as many seats as bring the first to the start.
pub(super) fn turn(puzzle: &Puzzle, reading: &mut AnswerReading) -> Option<()> {
    let (first, start) = start_of(puzzle)?;
    let (circle, rows) = (puzzle[start].category(), reading.answer.rows());
    let row = rows.iter().find(|row| row.iter().any(|(_, items)| items.contains(&first)))?;
    let seat = row.iter().find(|cell| cell.0 == circle)?.1.first().filter(|it| **it != start)?;
    let mut seats: Vec<_> = puzzle[circle].items().collect();
    seats.rotate_right(puzzle[*seat].index());
    let moved = |&item: &ItemId| match puzzle[item].category() == circle {
        true => seats[puzzle[item].index()],
        false => item,
    };
    let mut turned = Answer::new();
    for row in rows {
        turned.add_row(row.iter().map(|(it, items)| (*it, items.iter().map(moved).collect())));
    }
    reading.answer = turned;
    reading.mended.push(format!("the circle was turned to start at {}", puzzle[first].name()));
    Some(())
}
