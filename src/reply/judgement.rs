//! The mark for a reply.

use super::Reader;
use super::claims::Claim;
use crate::{Answer, CategoryId, Error, ItemId, Limits, Mark, Options, Puzzle};

/// How a reply fares.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// Whether it holds an answer at all, right, wrong or hedged.
    pub readable: bool,
    /// Whether it answers every question rightly or, where there are none, gives a solution.
    pub right: bool,
    /// The share of the questions, or of the cells, that it has right. It is 1 only if `right`.
    pub credit: f64,
    /// The statements of its reasoning that could be read, in order.
    pub claims: Vec<Claim>,
}

/// Marks a reply: on the puzzle's questions if it has any, and else on its grid.
///
/// A puzzle that has questions and no solution fails with [`crate::FaultKind::NoSolution`].
pub fn judge(puzzle: &Puzzle, reply: &str, limits: &Limits) -> Result<Judgement, Error> {
    let reader = Reader::new(puzzle, limits);
    let (regions, options) = (reader.regions(reply), &Options::from(reader.limits.clone()));
    let (readable, right, credit) = if puzzle.draft().questions.is_empty() {
        let reading = reader.grid(reply, &regions);
        let (right, credit) = mark_grid(puzzle, &reading.answer, options)?;
        let readable = reading.form.is_some();
        (readable, readable && right, if readable { credit } else { 0.0 })
    } else {
        let marks = reader.mark_questions(reply, &regions, options)?;
        let right = marks.iter().filter(|mark| **mark == Some(true)).count();
        (marks.iter().any(Option::is_some), right == marks.len(), right as f64 / marks.len() as f64)
    };
    let claims = reader.claims(reply, &regions, options)?;
    reader.stop.into_inner().map_or(Ok(Judgement { readable, right, credit, claims }), Err)
}

fn mark_grid(puzzle: &Puzzle, answer: &Answer, options: &Options) -> Result<(bool, f64), Error> {
    let score = puzzle.score(&without_overused(puzzle, answer), options)?;
    if score.solved {
        // Where the best solution is asked for, another is half an answer.
        let best = |options: &Options| puzzle.optimize(options).map(|optimum| optimum.value);
        let is_best = puzzle.draft().objective.is_none()
            || best(options)? == best(&options.clone().given(marks(puzzle, answer)))?;
        return Ok((is_best, if is_best { 1.0 } else { 0.5 }));
    }
    // A row that takes no part in a category is right there with no answer at all.
    let cells = puzzle
        .categories()
        .iter()
        .flat_map(|category| (0..puzzle.row_count()).map(|row| category.items_per_row(row)));
    let free = cells.filter(|bounds| bounds.max == 0).count();
    let open = score.right + score.wrong + score.blank - free;
    Ok((false, score.right.saturating_sub(free) as f64 / open.max(1) as f64))
}

/// An item that is given to more rows than it can have is a hedge between them.
fn without_overused(puzzle: &Puzzle, answer: &Answer) -> Answer {
    let mut uses = vec![0; puzzle.items().len()];
    let items = answer.rows().iter().flatten().flat_map(|(_, items)| items);
    items.for_each(|item| uses[item.index()] += 1);
    let fits = |item: &ItemId| uses[item.index()] <= puzzle[*item].rows().max;
    let mut kept = Answer::new();
    for row in answer.rows() {
        kept.add_row(row.iter().filter(|(_, items)| items.iter().all(fits)).cloned());
    }
    kept
}

/// The ticks and crosses of an answer's filled cells.
pub(super) fn marks(puzzle: &Puzzle, answer: &Answer) -> Vec<Mark> {
    let mut marks = Vec::new();
    for row in answer.rows() {
        let [(CategoryId::ROWS, name), cells @ ..] = &row[..] else { continue };
        for (category, items) in cells {
            let all = puzzle[*category].items();
            marks.extend(all.map(|item| Mark::new(name[0], item, items.contains(&item))));
        }
    }
    marks
}
