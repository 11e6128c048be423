//! Knights and knaves, and their kin: a few rows that are each one of two things. Every filling is
//! one bit of a word, so a statement is evaluated on 128 of them at once.

use crate::model::formula::{Statement, Who};
use crate::model::{Bounds, ItemId, Puzzle, Role, Scope, Solution};

/// The rows whose choice varies within one word, and the most rows in all.
const ROWS_IN_WORD: usize = 7;
const MOST_ROWS: usize = 10;
/// Keeps the whole search too short to need a look at the limits.
const MOST_STEPS: usize = 20_000;
const MOST_CLUES: usize = 32;

/// The fillings in which each of the first rows has the second item.
const PATTERNS: [u128; ROWS_IN_WORD] = {
    let (mut patterns, mut row) = ([0; ROWS_IN_WORD], 0);
    while row < ROWS_IN_WORD {
        patterns[row] = !(u128::MAX / ((1 << (1 << row)) + 1));
        row += 1;
    }
    patterns
};

struct TruthTable {
    rows: usize,
    /// The choices of the rows beyond the word.
    page: usize,
    steps: usize,
}

/// Gives `None`, having reported nothing, if the puzzle is not of this kind.
#[inline]
pub(super) fn find(
    puzzle: &Puzzle,
    scope: &Scope,
    at_most: usize,
    report: &mut dyn FnMut(Solution),
) -> Option<()> {
    let (rows, [_, kinds]) = (puzzle.row_count(), puzzle.categories()) else { return None };
    let is_free = kinds.item_count() == 2
        && kinds.is_total()
        && kinds.items().all(|item| puzzle[item].rows() == Bounds::new(0, rows));
    if !is_free
        || rows > MOST_ROWS
        || puzzle.clues().len() > MOST_CLUES
        || scope.kept.is_some()
        || !scope.given.is_empty()
    {
        return None;
    }
    let (mut first, mut second) = (None, None);
    let mut table = TruthTable { rows, page: 0, steps: 0 };
    let mut truths = [0; MOST_CLUES];
    while table.page < 1 << rows.saturating_sub(ROWS_IN_WORD) && second.is_none() {
        let mut solutions = u128::MAX >> (128 - (1 << rows.min(ROWS_IN_WORD)));
        for (clue, truth) in puzzle.clues().zip(&mut truths) {
            *truth = table.statement(clue.statement()?)?;
            match clue.role() {
                Role::Plain => solutions &= *truth,
                Role::Doubtful => return None,
                Role::Testimony(speaker) => {
                    for (item, demanded) in puzzle.honesty() {
                        solutions &=
                            !table.has(speaker, item)? | if demanded { *truth } else { !*truth };
                    }
                }
            }
        }
        while solutions != 0 && second.is_none() {
            let bit = solutions.trailing_zeros();
            solutions &= solutions - 1;
            let (mut solution, choices) =
                (Solution::blank(puzzle), table.page << ROWS_IN_WORD | bit as usize);
            (0..rows).for_each(|row| solution.tick(row, kinds.item_at(choices >> row & 1)));
            puzzle
                .clues()
                .zip(&truths)
                .filter(|(_, truth)| *truth >> bit & 1 == 0)
                .for_each(|(clue, _)| solution.falsify(clue.id()));
            *(if first.is_none() { &mut first } else { &mut second }) = Some(solution);
        }
        table.page += 1;
    }
    first.into_iter().chain(second).take(at_most).for_each(report);
    Some(())
}

impl TruthTable {
    #[inline]
    fn has(&self, row: ItemId, item: ItemId) -> Option<u128> {
        let (row, kind) = (
            Some(row.index()).filter(|&row| row < self.rows)?,
            item.index().checked_sub(self.rows)?,
        );
        let has_second = PATTERNS
            .get(row)
            .copied()
            .unwrap_or_else(|| ((self.page >> (row - ROWS_IN_WORD) & 1) as u128).wrapping_neg());
        Some(has_second ^ (kind as u128).wrapping_sub(1))
    }

    #[inline]
    fn statement(&mut self, statement: &Statement) -> Option<u128> {
        match statement {
            Statement::Has(Who::Item(row), item) => self.has(*row, *item),
            _ => self.compound(statement),
        }
    }

    fn compound(&mut self, statement: &Statement) -> Option<u128> {
        self.steps = Some(self.steps + 1).filter(|&steps| steps < MOST_STEPS)?;
        Some(match statement {
            Statement::Constant(truth) => u128::from(*truth).wrapping_neg(),
            Statement::Not(inner) => !self.statement(inner)?,
            Statement::All(parts) => {
                parts.iter().try_fold(u128::MAX, |all, part| Some(all & self.statement(part)?))?
            }
            Statement::Any(parts) => {
                parts.iter().try_fold(0, |any, part| Some(any | self.statement(part)?))?
            }
            Statement::ExactlyOne(parts) => {
                let tally = |(once, twice): (u128, u128), part| {
                    self.statement(part).map(|truth| (once | truth, twice | once & truth))
                };
                parts.iter().try_fold((0, 0), tally).map(|(once, twice)| once & !twice)?
            }
            Statement::Iff(pair) => !(self.statement(&pair[0])? ^ self.statement(&pair[1])?),
            Statement::If(pair) => !self.statement(&pair[0])? | self.statement(&pair[1])?,
            _ => return None,
        })
    }
}
