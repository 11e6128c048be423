//! Certifying a grid puzzle, and solving it by the second search.

use super::pieces::{Piece, Searchable};
use super::reads::MOST_READS;
use super::{certify, certify_solution, enumerate};
use crate::base::{Error, FaultKind, Halt, Meter};
use crate::evaluate::{Evaluator, Grid};
use crate::model::formula::{Measure, Statement, Term};
use crate::model::{Expr, Options, Puzzle, Role, Scope, Solution};
use crate::proof::certificate::{Certificate, Goal};
use crate::proof::checker::{GridModel, GridRule, Model};

impl Puzzle {
    /// Proves the strongest claim that there is to make: see [`Goal::Strongest`].
    pub fn certify(&self, options: &Options) -> Result<Certificate, Error> {
        self.certify_goal(&Goal::Strongest, options)
    }

    /// Proves one claim. If it is not true, the error says so.
    pub fn certify_goal(&self, goal: &Goal, options: &Options) -> Result<Certificate, Error> {
        let (scope, mut meter) = options.start(self)?;
        certify(&GridModel::new(self, &scope), goal, &mut meter)
    }

    /// Certifies that this is a solution.
    pub fn certify_solution(
        &self,
        solution: &Solution,
        options: &Options,
    ) -> Result<Certificate, Error> {
        if solution.puzzle() != self {
            let message = "the solution is of another puzzle; give one that this puzzle returned";
            return Err(Error::invalid(FaultKind::Argument, message));
        }
        let (scope, mut meter) = options.start(self)?;
        let (model, grid) = (GridModel::new(self, &scope), Grid::of(solution, &scope));
        let cells = (0..model.cell_count).map(|choice| model.cell(choice));
        let values = cells.map(|(row, item)| grid.cell(row, item));
        let values = values.chain(model.unsure.iter().map(|&clue| grid.truth(clue)));
        let marks = values.enumerate().filter_map(|(choice, value)| Some((choice, value?)));
        certify_solution(&model, marks, &mut meter)
    }

    /// Finds up to `at_most` solutions by a second search, which stands on the checker's evaluator
    /// and shares nothing with the engine. With fewer, there are no more: ask for 2 to confirm
    /// that a solution is unique.
    pub fn solve_independently(
        &self,
        at_most: usize,
        options: &Options,
    ) -> Result<Vec<Solution>, Error> {
        let (scope, mut meter) = options.start(self)?;
        Ok(find_independently(self, &scope, at_most, &mut meter)?)
    }
}

/// Up to `at_most` solutions by the second search. With fewer, there are no more.
pub(crate) fn find_independently(
    puzzle: &Puzzle,
    scope: &Scope,
    at_most: usize,
    meter: &mut Meter,
) -> Result<Vec<Solution>, Halt> {
    let model = GridModel::new(puzzle, scope);
    Ok(enumerate(&model, at_most, meter)?.iter().map(|ticks| model.solution(ticks)).collect())
}

impl GridModel<'_> {
    fn solution(&self, ticks: &[u32]) -> Solution {
        let mut solution = Solution::blank(self.puzzle);
        let cells = ticks.iter().map(|&tick| tick as usize - 1).filter(|&at| at < self.cell_count);
        cells.map(|choice| self.cell(choice)).for_each(|(row, item)| solution.tick(row, item));
        for (&clue, number) in self.unsure.iter().zip(self.cell_count as u32 + 1..) {
            if self.scope.keeps(clue) && ticks.binary_search(&number).is_err() {
                solution.falsify(clue);
            }
        }
        solution
    }

    /// The statements that a plain clue joins by `and`, each of which is a piece of its own.
    fn parts(&self, rule: usize) -> Option<&[Statement]> {
        let GridRule::Clue(clue) = self.rules[rule] else { return None };
        let clue = self.puzzle.clue(clue);
        match (clue.role(), clue.statement()?) {
            (Role::Plain, Statement::All(parts)) => Some(parts),
            (Role::Plain, whole) => Some(std::slice::from_ref(whole)),
            _ => None,
        }
    }
}

impl Searchable for GridModel<'_> {
    fn pieces(&self, meter: &mut Meter) -> Result<Vec<Piece>, Halt> {
        let (mut pieces, mut read) = (Vec::new(), 0);
        for (rule, kind) in self.rules.iter().enumerate() {
            let (choices, bounds): (Vec<_>, _) = match *kind {
                GridRule::Item(item) => (self.column(item).collect(), self.puzzle[item].rows()),
                GridRule::Row(row, category) => {
                    (self.line(row, category).collect(), self.puzzle[category].items_per_row(row))
                }
                _ => {
                    let parts = self.parts(rule);
                    for part in 0..parts.map_or(1, <[_]>::len) {
                        if read > MOST_READS {
                            break;
                        }
                        let reads = self.reads(|reads| match parts {
                            Some(parts) => reads.statement(&parts[part]),
                            None => reads.rule(kind),
                        });
                        meter.charge(1 + reads.len() / 8)?;
                        read += reads.len();
                        pieces.push(Piece::Judged { rule, part, reads });
                    }
                    continue;
                }
            };
            meter.charge(1 + choices.len() / 8)?;
            pieces.push(Piece::Counted { rule, choices, min: bounds.min, max: bounds.max });
        }
        Ok(pieces)
    }

    #[inline]
    fn judge_part(
        &self,
        grid: &Grid,
        rule: usize,
        part: usize,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Halt> {
        let Some(parts) = self.parts(rule) else { return self.judge(grid, rule, meter) };
        Evaluator::metered(self.puzzle, grid, meter, |evaluator| evaluator.statement(&parts[part]))
    }

    fn question_reads(&self, question: &Term) -> Vec<usize> {
        self.reads(|reads| reads.terms(std::slice::from_ref(question)))
    }

    fn objective_reads(&self) -> Vec<usize> {
        self.reads(|reads| match self.puzzle.objective() {
            Some((_, Measure::Number(number, _))) => reads.number(number),
            Some((_, Measure::Callback(_, terms))) => reads.terms(terms),
            None => {}
        })
    }

    fn first_question(&self) -> Option<Expr> {
        // A certificate speaks of one solution at a time.
        let mut terms = self.puzzle.draft().questions.iter().filter_map(|it| it.lone_term());
        terms.find(|term| self.puzzle.term(term).is_ok()).cloned()
    }
}
