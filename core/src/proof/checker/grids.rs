//! A grid puzzle as choices and rules. Certificates rely on the order of both.

use super::{Model, Objective, check};
use crate::base::{Decimal, Error, Halt, Meter, Name, Value};
use crate::evaluate::{Evaluator, Grid};
use crate::model::formula::{Measure, Statement, Term};
use crate::model::{
    CategoryId, ClueId, Direction, Expr, ItemId, Mark, Options, Puzzle, Role, Scope,
};
use crate::proof::certificate::{Certificate, Verdict};

impl Puzzle {
    /// Replays a certificate against this puzzle, under the given marks and kept clues of
    /// `options`. A wrong certificate is a verdict; a stop or a failed callback is an error.
    pub fn check(&self, certificate: &Certificate, options: &Options) -> Result<Verdict, Error> {
        let (scope, mut meter) = options.start(self)?;
        check(&GridModel::new(self, &scope), certificate, &mut meter)
    }
}

/// The choices are each row of each item after the first category, then the `unsure` clues.
pub(crate) struct GridModel<'p> {
    pub(crate) puzzle: &'p Puzzle,
    pub(crate) scope: &'p Scope,
    pub(crate) cell_count: usize,
    /// The testimony and doubtful clues.
    pub(crate) unsure: Vec<ClueId>,
    pub(crate) rules: Vec<GridRule>,
}

pub(crate) enum GridRule {
    Item(ItemId),
    Row(usize, CategoryId),
    Clue(ClueId),
    Honesty(ClueId),
    FalseClues,
    Given(Mark, Box<Statement>),
}

impl<'p> GridModel<'p> {
    pub(crate) fn new(puzzle: &'p Puzzle, scope: &'p Scope) -> Self {
        let (rows, mut rules) = (puzzle.row_count(), Vec::new());
        for category in &puzzle.categories()[1..] {
            rules.extend(category.items().map(GridRule::Item));
            rules.extend((0..rows).map(|row| GridRule::Row(row, category.id())));
        }
        let clues = puzzle.clues().map(|clue| clue.id());
        let role = |&clue: &ClueId| puzzle.clue(clue).role();
        rules.extend(clues.clone().filter(|&clue| scope.keeps(clue)).map(GridRule::Clue));
        let testimony = clues.clone().filter(|clue| matches!(role(clue), Role::Testimony(_)));
        rules.extend(testimony.map(GridRule::Honesty));
        rules.extend(puzzle.false_clues().map(|_| GridRule::FalseClues));
        let ordered = |mark: &Mark| Mark::new(mark.a, mark.b, mark.together);
        let given: std::collections::BTreeSet<_> = scope.given.iter().map(ordered).collect();
        let rule = |mark| GridRule::Given(mark, Box::new(puzzle.mark_statement(mark)));
        rules.extend(given.into_iter().map(rule));
        let unsure = clues.filter(|clue| role(clue) != Role::Plain).collect();
        Self { puzzle, scope, cell_count: (puzzle.items().len() - rows) * rows, unsure, rules }
    }

    /// The row and item of a choice below `cell_count`.
    #[inline]
    pub(crate) fn cell(&self, choice: usize) -> (usize, ItemId) {
        let (choice, rows) = (choice as u32, self.puzzle.row_count() as u32);
        ((choice % rows) as usize, ItemId::new((rows + choice / rows) as usize))
    }

    /// The choices of an item's rows; none for a row's own item.
    pub(crate) fn column(&self, item: ItemId) -> std::ops::Range<usize> {
        let rows = self.puzzle.row_count();
        item.index().checked_sub(rows).map_or(0..0, |place| place * rows..(place + 1) * rows)
    }

    pub(crate) fn truth_choice(&self, clue: ClueId) -> Option<usize> {
        self.unsure.binary_search(&clue).ok().map(|index| self.cell_count + index)
    }

    fn full_name(&self, item: ItemId) -> String {
        let item = &self.puzzle[item];
        format!("{}[{}]", self.puzzle[item.category()].name(), item.name())
    }
}

impl Model for GridModel<'_> {
    type Marks = Grid;
    type Question = Term;

    fn choice_count(&self) -> usize {
        self.cell_count + self.unsure.len()
    }

    fn choice_name(&self, choice: usize) -> Vec<Name> {
        let puzzle = self.puzzle;
        if let Some(index) = choice.checked_sub(self.cell_count) {
            return vec![puzzle.clue(self.unsure[index]).label().into()];
        }
        let (row, item) = self.cell(choice);
        let (row, item) = (&puzzle[ItemId::new(row)], &puzzle[item]);
        vec![row.name().into(), puzzle[item.category()].name().into(), item.name().into()]
    }

    fn is_hidden(&self, choice: usize) -> bool {
        choice
            .checked_sub(self.cell_count)
            .is_some_and(|index| !self.scope.keeps(self.unsure[index]))
    }

    fn rule_count(&self) -> usize {
        self.rules.len()
    }

    fn rule_name(&self, rule: usize) -> String {
        let puzzle = self.puzzle;
        match self.rules[rule] {
            GridRule::Item(item) => format!("the rows of {}", self.full_name(item)),
            GridRule::Row(row, category) => {
                format!("the {} of {}", puzzle[category].name(), puzzle[ItemId::new(row)].name())
            }
            GridRule::Clue(clue) => format!("clue {}", puzzle.clue(clue).label()),
            GridRule::Honesty(clue) => format!("the honesty of {}", puzzle.clue(clue).label()),
            GridRule::FalseClues => "the number of false clues".into(),
            GridRule::Given(Mark { a, b, together }, _) => {
                let (a, b) = (self.full_name(a), self.full_name(b));
                format!("the given mark {a} {} {b}", if together { "is" } else { "is not" })
            }
        }
    }

    fn is_callback(&self, rule: usize) -> bool {
        matches!(self.rules[rule], GridRule::Clue(clue) if self.puzzle.clue(clue).statement().is_none())
    }

    fn blank(&self) -> Grid {
        Grid::open(self.puzzle)
    }

    #[inline]
    fn set(&self, grid: &mut Grid, choice: usize, mark: Option<bool>) {
        match choice.checked_sub(self.cell_count) {
            Some(index) => grid.set_truth(self.unsure[index], mark),
            None => grid.set_nth_cell(choice, mark),
        }
    }

    fn judge(&self, grid: &Grid, rule: usize, meter: &mut Meter) -> Result<Option<bool>, Halt> {
        meter.charge(1)?;
        Evaluator::metered(self.puzzle, grid, meter, |evaluator| match &self.rules[rule] {
            GridRule::Item(item) => Ok(evaluator.item_bounds(*item)),
            GridRule::Row(row, category) => Ok(evaluator.row_bounds(*row, *category)),
            GridRule::Clue(clue) => evaluator.clue(*clue),
            GridRule::Honesty(clue) => Ok(evaluator.honesty(*clue)),
            GridRule::FalseClues => Ok(evaluator.false_clues()),
            GridRule::Given(_, statement) => Ok(evaluator.statement(statement)),
        })?
    }

    fn question(&self, question: &Expr) -> Result<Term, Error> {
        self.puzzle.term(question)
    }

    fn answer(&self, grid: &Grid, question: &Term, meter: &mut Meter) -> Result<Value, Halt> {
        Evaluator::metered(self.puzzle, grid, meter, |evaluator| evaluator.term(question))
    }

    fn objective(&self) -> Option<Objective> {
        let (direction, measure) = self.puzzle.objective()?;
        Some(Objective {
            direction: *direction,
            is_callback: matches!(measure, Measure::Callback(..)),
        })
    }

    fn reach(&self, grid: &Grid, meter: &mut Meter) -> Result<Value, Halt> {
        let Some((direction, measure)) = self.puzzle.objective() else { return Ok(Value::Nothing) };
        Evaluator::metered(self.puzzle, grid, meter, |evaluator| match measure {
            Measure::Number(number, scale) => Ok(match (evaluator.number(number), direction) {
                (bounds, _) if bounds.is_empty() => Value::Nothing,
                (bounds, Direction::Maximize) => {
                    Value::Number(Decimal::scaled(bounds.high, *scale))
                }
                (bounds, Direction::Minimize) => Value::Number(Decimal::scaled(bounds.low, *scale)),
            }),
            Measure::Callback(callback, reads) => {
                let reach =
                    evaluator.arguments(reads).map_or(Ok(None), |values| callback.ask(&values));
                Ok(reach?.map_or(Value::Open, Value::Number))
            }
        })?
    }
}
