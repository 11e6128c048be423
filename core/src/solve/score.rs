//! Marking someone's answer, whole or partial.

use crate::base::{Error, FaultKind, Halt, Meter};
use crate::evaluate::{Evaluator, Grid, settle_truths};
use crate::lower::Lowering;
use crate::model::formula::{Measure, Number, Statement, Who};
use crate::model::{CategoryId, ClueId, Direction, ItemId, Options, Puzzle, Role, Scope, Solution};
use crate::search::optimize::optimize;

/// Someone's rows, in any order. A cell that is not given is blank.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Answer {
    rows: Vec<Vec<(CategoryId, Vec<ItemId>)>>,
}

impl Answer {
    /// An answer with no rows.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a row: for each category given, the items that it has there, which may be none.
    /// The row is known by its item in the first category.
    pub fn add_row(&mut self, cells: impl IntoIterator<Item = (CategoryId, Vec<ItemId>)>) {
        self.rows.push(cells.into_iter().collect());
    }

    /// The rows, as they were added.
    pub fn rows(&self) -> &[Vec<(CategoryId, Vec<ItemId>)>] {
        &self.rows
    }
}

/// How an answer fares. A cell is one row in one category other than the first.
///
/// Where the puzzle has several solutions, cells are marked against the one nearest the answer.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Whether the answer is whole, and is a solution.
    pub solved: bool,
    /// The cells that are right.
    pub right: usize,
    /// The cells that are wrong.
    pub wrong: usize,
    /// The cells that were not filled in.
    pub blank: usize,
    /// The clues that the filled cells break, whatever the blank ones hold.
    pub broken: Vec<ClueId>,
}

/// What an answer says of one cell.
#[derive(Clone, PartialEq)]
enum Answered {
    Blank,
    Items(Vec<ItemId>),
    /// It has more items than a row can, or two rows of one name disagree. It earns nothing.
    Hedged,
}

struct AnswerSheet<'p> {
    puzzle: &'p Puzzle,
    /// A row's cells together.
    cells: Vec<Answered>,
}

impl Puzzle {
    /// Marks an answer. Any solution of the puzzle counts as solving it.
    pub fn score(&self, answer: &Answer, options: &Options) -> Result<Score, Error> {
        let (scope, mut meter) = options.start(self)?;
        let sheet = AnswerSheet::read(self, answer)?;
        let blank = sheet.cells().filter(|(.., cell)| **cell == Answered::Blank).count();
        let total = sheet.cells().count();
        let is_right = |solution: &Solution, row, category, cell: &Answered| {
            *cell == Answered::Items(solution.items(row, category).collect())
        };
        let right = match sheet.nearest(&scope, &mut meter)? {
            Some(solution) => sheet
                .cells()
                .filter(|&(row, category, cell)| is_right(&solution, row, category, cell))
                .count(),
            None => {
                return Ok(Score {
                    solved: false,
                    right: 0,
                    wrong: total - blank,
                    blank,
                    broken: sheet.broken(&scope, &mut meter)?,
                });
            }
        };
        let broken =
            if right + blank == total { Vec::new() } else { sheet.broken(&scope, &mut meter)? };
        Ok(Score { solved: right == total, right, wrong: total - blank - right, blank, broken })
    }
}

impl<'p> AnswerSheet<'p> {
    fn read(puzzle: &'p Puzzle, answer: &Answer) -> Result<Self, Error> {
        let width = puzzle.categories().len();
        let mut cells = vec![Answered::Blank; puzzle.row_count() * width];
        for (number, given) in (1..).zip(&answer.rows) {
            let refuse = |problem: String| {
                Err(Error::invalid(
                    FaultKind::Argument,
                    format!("row {number} of the answer {problem}"),
                ))
            };
            let belongs = |category, item: &ItemId| {
                puzzle.items().get(item.index()).is_some_and(|item| item.category() == category)
            };
            if given.iter().any(|(category, items)| {
                category.index() >= width || !items.iter().all(|item| belongs(*category, item))
            }) {
                return refuse(
                    "has an item that is not in the category given; take both from this puzzle"
                        .into(),
                );
            }
            let row = match given
                .iter()
                .find(|(category, _)| *category == CategoryId::ROWS)
                .map(|(_, items)| items.as_slice())
            {
                Some([row]) => row.index(),
                _ if given.iter().all(|(_, items)| items.is_empty()) => continue,
                _ => {
                    return refuse(format!(
                        "does not say which row it is; give it one `{}`",
                        puzzle[CategoryId::ROWS].name()
                    ));
                }
            };
            for (category, items) in given {
                let mut items = items.clone();
                items.sort_unstable();
                items.dedup();
                let said = match (items.len(), &puzzle[*category]) {
                    (0, category) if category.items_per_row(row).min > 0 => continue,
                    (2.., category) if !category.is_several() => Answered::Hedged,
                    _ => Answered::Items(items),
                };
                let cell = &mut cells[row * width + category.index()];
                *cell =
                    if *cell == Answered::Blank || *cell == said { said } else { Answered::Hedged };
            }
        }
        // A row that takes no part in a category has nothing to fill in there.
        for (index, cell) in cells.iter_mut().enumerate() {
            if *cell == Answered::Blank
                && puzzle.categories()[index % width].items_per_row(index / width).max == 0
            {
                *cell = Answered::Items(Vec::new());
            }
        }
        Ok(Self { puzzle, cells })
    }

    fn cells(&self) -> impl Iterator<Item = (usize, CategoryId, &Answered)> {
        let width = self.puzzle.categories().len();
        let all = self
            .cells
            .iter()
            .enumerate()
            .map(move |(index, cell)| (index / width, CategoryId::new(index % width), cell));
        all.filter(|&(_, category, _)| category != CategoryId::ROWS)
    }

    /// A solution that agrees with as many cells as any does.
    fn nearest(&self, scope: &Scope, meter: &mut Meter) -> Result<Option<Solution>, Halt> {
        let mut solutions = super::find(self.puzzle, scope, &[], 2, meter)?;
        if solutions.len() < 2 {
            return Ok(solutions.pop());
        }
        let claims: Vec<_> = self
            .cells()
            .filter_map(|(row, category, cell)| self.claim(row, category, cell))
            .collect();
        if let Some(agreeing) = super::find(self.puzzle, scope, &claims, 1, meter)?.pop() {
            return Ok(Some(agreeing));
        }
        let mut lowering = Lowering::new(self.puzzle, scope, meter)?;
        let goal = lowering.goal(&Measure::Number(Number::Count(claims), 0))?;
        let Lowering { network, encoding, meter, .. } = lowering;
        let best = optimize(network, Direction::Maximize, goal, meter, &mut |_, _| Ok(()));
        best.halt
            .map_or_else(|| Ok(best.found.map(|(_, domains)| encoding.solution(&domains))), Err)
    }

    fn claim(&self, row: usize, category: CategoryId, cell: &Answered) -> Option<Statement> {
        let Answered::Items(items) = cell else { return None };
        let has = |item| Statement::Has(Who::Item(ItemId::new(row)), item);
        Some(match (items.as_slice(), &self.puzzle[category]) {
            (&[item], category) if !category.is_several() => has(item),
            (_, category) => Statement::all(
                category
                    .items()
                    .map(|item| if items.contains(&item) { has(item) } else { has(item).negated() })
                    .collect(),
            ),
        })
    }

    fn broken(&self, scope: &Scope, meter: &mut Meter) -> Result<Vec<ClueId>, Halt> {
        let puzzle = self.puzzle;
        let mut grid = Grid::blank(puzzle);
        for (row, category, cell) in self.cells() {
            if let Answered::Items(items) = cell {
                puzzle[category]
                    .items()
                    .for_each(|item| grid.set_cell(row, item, Some(items.contains(&item))));
            }
        }
        settle_truths(puzzle, scope, &mut grid, meter)?;
        let evaluator = Evaluator::new(puzzle, &grid);
        let falsehoods = puzzle
            .clues()
            .filter(|clue| clue.role() == Role::Doubtful && grid.truth(clue.id()) == Some(false));
        let too_many_false =
            puzzle.false_clues().is_some_and(|bounds| falsehoods.count() > bounds.max);
        let mut broken = Vec::new();
        for clue in puzzle.clues().filter(|clue| scope.keeps(clue.id())) {
            meter.charge(8)?;
            let is_excess = too_many_false
                && clue.role() == Role::Doubtful
                && grid.truth(clue.id()) == Some(false);
            if is_excess
                || evaluator.honesty(clue.id()) == Some(false)
                || evaluator.clue(clue.id())? == Some(false)
            {
                broken.push(clue.id());
            }
        }
        Ok(broken)
    }
}
