//! The solution that the clues are to lead to.

use super::PuzzleKind;
use super::plan::{Plan, refuse};
use crate::base::random::Random;
use crate::base::{Error, FaultKind, Meter};
use crate::model::{Category, CategoryId, ItemId, Mark, Puzzle, Scope, Solution};
use crate::solve::find;

/// A random solution of the frame. It never depends on which one the engine finds first.
pub(super) fn draw(
    plan: &Plan<'_>,
    frame: &Puzzle,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Solution, Error> {
    let request = plan.request;
    let is_free = frame.clues().len() == 0 && request.solution.is_empty();
    if is_free && frame.categories().iter().all(Category::is_one_to_one) {
        let mut target = Solution::blank(frame);
        for category in &frame.categories()[1..] {
            let mut items: Vec<_> = category.items().collect();
            random.shuffle(&mut items);
            items.into_iter().enumerate().for_each(|(row, item)| target.tick(row, item));
        }
        return Ok(target);
    }
    let Some(base) = &request.base else { return Ok(cast(plan, frame, random)) };
    complete(frame, aimed_at(base, &request.solution)?, random, meter)
}

/// Gives each speaker of a theme a kind. All knights is as likely as any other cast.
fn cast(plan: &Plan<'_>, frame: &Puzzle, random: &mut Random) -> Solution {
    let rows = frame.row_count();
    let liars = if plan.request.kind == PuzzleKind::Whodunit {
        let bounds = plan.liars();
        bounds.min + random.below(bounds.max - bounds.min + 1)
    } else {
        (0..rows).map(|_| random.below(2)).sum::<usize>()
    };
    let mut kinds: Vec<_> = (0..rows).map(|row| usize::from(row < liars)).collect();
    random.shuffle(&mut kinds);
    let (mut target, category) = (Solution::blank(frame), &frame[CategoryId::new(1)]);
    kinds.into_iter().enumerate().for_each(|(row, kind)| target.tick(row, category.item_at(kind)));
    target
}

/// The ticks of the caller's solution. A whole row may list its items in the categories' order.
fn aimed_at(frame: &Puzzle, groups: &[Vec<String>]) -> Result<Vec<Mark>, Error> {
    let mut marks = Vec::new();
    for group in groups {
        let mut items = Vec::new();
        for (place, name) in group.iter().enumerate() {
            let category = frame.categories().get(place);
            let category = category.filter(|_| group.len() == frame.categories().len());
            let listed = category.and_then(|it| frame.find_item_in(it.name(), name).ok());
            items.push(listed.map_or_else(|| frame.find_item(name), Ok)?);
        }
        let subject = items.iter().find(|&&item| frame[item].names_row()).or(items.first());
        for (&subject, &item) in subject.into_iter().cycle().zip(&items) {
            if item != subject {
                marks.push(Mark::new(subject, item, true));
            }
        }
    }
    Ok(marks)
}

/// Settles the cells in random order, each by a coin wherever both marks have a solution.
fn complete(
    frame: &Puzzle,
    given: Vec<Mark>,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Solution, Error> {
    let mut scope = Scope { given, kept: None };
    let Some(mut witness) = find(frame, &scope, &[], 1, meter)?.pop() else {
        let message = if scope.given.is_empty() {
            "the clues to keep contradict each other; diagnose the base to see which"
        } else {
            "the solution to aim at breaks the base's categories or clues; mend one or the other"
        };
        return refuse(FaultKind::Impossible, message);
    };
    let rows = frame.row_count();
    let cells = (rows..frame.items().len()).flat_map(|item| (0..rows).map(move |row| (row, item)));
    let mut cells: Vec<_> = cells.collect();
    random.shuffle(&mut cells);
    for (row, item) in cells {
        let (row, item) = (ItemId::new(row), ItemId::new(item));
        let together = frame[frame[item].category()].is_one_to_one() || random.below(2) == 0;
        let mark = Mark::new(row, item, together);
        scope.given.push(mark);
        if !witness.agrees_with(mark) {
            match find(frame, &scope, &[], 1, meter)?.pop() {
                Some(other) => witness = other,
                None => _ = scope.given.pop(),
            }
        }
    }
    Ok(witness)
}
