//! The exact share of the solutions in which two items are together, or a statement holds.

use super::counts::count_where;
use super::marginals::{Asked, Pairs};
use super::problem::Problem;
use super::unconstrained::Purpose;
use super::{Natural, Share, no_solution};
use crate::base::hash::FastMap;
use crate::base::{Error, FaultKind, Halt, Meter};
use crate::lower::{GridEncoding, Lowering, View};
use crate::model::{Expr, ItemId, Mark, Options, Puzzle, Scope};
use crate::network::Var;
use crate::search::Enumerator;

/// The most lines that a table may have. It then holds about 200 MB.
const LINES: usize = 4_000;
/// About how many solutions can be listed for the price of one count.
const LISTED_PER_COUNT: u64 = 16;

/// For every two items, the share of the solutions in which some row has both.
#[derive(Debug, Clone)]
pub struct Odds {
    puzzle: Puzzle,
    total: Natural,
    table: PairCounts,
    /// The solutions that each one in the table stands for.
    factor: Natural,
}

/// A triangle of counts. Items that no clue tells apart share a line.
#[derive(Debug, Clone)]
struct PairCounts {
    line_of: Vec<usize>,
    /// The first item of each line.
    items: Vec<ItemId>,
    cells: Vec<Natural>,
}

impl PairCounts {
    fn new(
        puzzle: &Puzzle,
        encoding: &GridEncoding,
        problem: &Problem,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let (mut line_of, mut items, mut lines) = (Vec::new(), Vec::new(), FastMap::default());
        for category in puzzle.categories() {
            let is_shareable =
                matches!(encoding.view(category.id()), View::ByItem(_)) && !category.is_several();
            for item in category.items() {
                let line = match is_shareable {
                    true => *lines
                        .entry(problem.stand_in(encoding.tick(0, item)))
                        .or_insert(items.len()),
                    false => items.len(),
                };
                items.extend((line == items.len()).then_some(item));
                line_of.push(line);
            }
        }
        if items.len() > LINES {
            let message = format!(
                "a table of odds can tell {LINES} items apart, and this puzzle has {}; \
                 ask for the odds of single statements",
                items.len()
            );
            return Err(Error::invalid(FaultKind::TooLarge, message));
        }
        Ok(Self { line_of, cells: meter.filled(Natural::ZERO, place(items.len(), 0))?, items })
    }
}

fn place(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}

/// False where the categories alone keep two items apart.
fn may_meet(puzzle: &Puzzle, a: ItemId, b: ItemId) -> bool {
    let category = puzzle[a].category();
    a == b || category != puzzle[b].category() || puzzle[category].is_several()
}

/// Whether at most one row has both items, so that their counts row by row add up.
fn meet_once(puzzle: &Puzzle, a: ItemId, b: ItemId) -> bool {
    puzzle[a].names_row() || puzzle[b].names_row()
}

struct PairFiller<'a>(&'a Puzzle, &'a mut PairCounts);

impl Pairs for PairFiller<'_> {
    #[inline]
    fn wants(&self, a: usize, b: usize) -> bool {
        may_meet(self.0, self.1.items[a], self.1.items[b])
    }

    #[inline]
    fn add(&mut self, a: usize, b: usize, solutions: &Natural) {
        self.1.cells[place(a, b)] += solutions;
    }
}

impl Puzzle {
    /// The odds of every two items, for the price of a few counts.
    ///
    /// It fails with [`FaultKind::NoSolution`] if there is no solution.
    pub fn odds(&self, options: &Options) -> Result<Odds, Error> {
        let (scope, mut meter) = options.start(self)?;
        let Lowering { network, encoding, meter, .. } = Lowering::new(self, &scope, &mut meter)?;
        let starts: Vec<_> = self
            .categories()
            .iter()
            .map(|category| encoding.tick(0, category.item_at(0)).var)
            .collect();
        // Alike variables stand in for each other only within one category's table, and only where
        // its items are never asked about together.
        let family = |var: Var| match starts.partition_point(|&start| start <= var) {
            after @ 1.. if !self.categories()[after - 1].is_several() => after,
            _ => starts.len() + var.index(),
        };
        let (problem, network) = Problem::new(network, None, Purpose::Odds(&family), meter)?;
        let mut table = PairCounts::new(self, &encoding, &problem, meter)?;
        let count = problem.with_marginals(network, meter, |marginals, meter| {
            for slot in 0..self.row_count() {
                meter.charge(table.items.len())?;
                let lits =
                    table.items.iter().map(|&item| problem.stand_in(encoding.tick(slot, item)));
                let asked = (&Asked::new(lits.zip(0..)), table.items.len());
                let alone = marginals.pairs(asked, &mut PairFiller(self, &mut table), meter)?;
                alone.iter().for_each(|(line, count)| table.cells[place(*line, *line)] += count);
            }
            Ok(())
        })?;
        if count.is_zero() {
            return Err(no_solution());
        }
        let (total, factor) = (&count * &problem.factor, problem.factor);
        let mut odds = Odds { puzzle: self.clone(), total, table, factor };
        odds.count_repeating_pairs(&scope, meter)?;
        Ok(odds)
    }

    /// The share of the solutions in which a statement is true.
    ///
    /// It fails with [`FaultKind::NoSolution`] if there is no solution.
    pub fn odds_of(&self, statement: &Expr, options: &Options) -> Result<Share, Error> {
        let statement = self.statement_asked(statement)?;
        let (scope, mut meter) = options.start(self)?;
        let total = count_where(self, &scope, None, &mut meter)?;
        if total.is_zero() {
            return Err(no_solution());
        }
        Ok(Share::new(count_where(self, &scope, Some(&statement), &mut meter)?, total))
    }
}

impl Odds {
    /// Two items that both repeat can meet in several rows at once, so the table's sum over the
    /// rows shows only whether they ever do. Each such cell is then worked out by itself.
    fn count_repeating_pairs(&mut self, scope: &Scope, meter: &mut Meter) -> Result<(), Halt> {
        let (puzzle, PairCounts { items, cells, .. }) = (&self.puzzle, &mut self.table);
        let mut pending = Vec::new();
        for (line, &a) in items.iter().enumerate().filter(|&(_, &a)| !puzzle[a].names_row()) {
            meter.charge(1 + line / 8)?;
            for (other, &b) in items[..=line].iter().enumerate() {
                let cell = place(line, other);
                if !meet_once(puzzle, a, b) && !std::mem::take(&mut cells[cell]).is_zero() {
                    pending.push((cell, Mark::new(a, b, true)));
                }
            }
        }
        if self.total <= (pending.len() as u64 * LISTED_PER_COUNT).into() {
            let Lowering { network, encoding, .. } = Lowering::new(puzzle, scope, meter)?;
            let mut enumerator = Enumerator::new(network);
            while let Some(domains) = enumerator.next(meter)? {
                meter.charge(pending.len() * puzzle.row_count() / 16)?;
                let solution = encoding.solution(domains);
                let met = pending.iter().filter(|&&(_, tick)| solution.agrees_with(tick));
                met.for_each(|&(cell, _)| cells[cell] += &Natural::ONE);
            }
            return Ok(());
        }
        for (cell, tick) in pending {
            // That they never meet is said row by row, so it splits into parts.
            let apart = puzzle.mark_statement(tick.negated());
            cells[cell] = self.total.less(&count_where(puzzle, scope, Some(&apart), meter)?);
        }
        Ok(())
    }

    /// The puzzle that they are for.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The number of solutions.
    pub fn total(&self) -> &Natural {
        &self.total
    }

    /// The share of the solutions in which some row has both items.
    pub fn together(&self, a: ItemId, b: ItemId) -> Result<Share, Error> {
        self.puzzle.check_mark(Mark::new(a, b, true))?;
        let PairCounts { line_of, cells, .. } = &self.table;
        let cell = &cells[place(line_of[a.index()], line_of[b.index()])];
        let favourable = match (may_meet(&self.puzzle, a, b), meet_once(&self.puzzle, a, b)) {
            (false, _) => Natural::ZERO,
            (true, true) => cell * &self.factor,
            (true, false) => cell.clone(),
        };
        Ok(Share::new(favourable, self.total.clone()))
    }
}
