//! A game on a grid: its cells, and the calls that speak of items and categories.

use std::collections::{BTreeMap, BTreeSet};

use super::board::{Cells, Shown, refused};
use super::{Game, Move, Progress};
use crate::base::{Error, Limits, Meter};
use crate::evaluate::Filling;
use crate::kind::Kind;
use crate::model::{Category, CategoryId, ClueId, ItemId, Mark, Options, Puzzle, Role};
use crate::reason::{CluePart, routine};
use crate::steps::{Board, Fact, Method, Step, Technique};

/// One line of the chart.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ChartRow {
    /// The item that leads it.
    pub lead: ItemId,
    /// The items of other categories that are known to go with it, in listed order.
    pub items: Vec<ItemId>,
}

/// The grids of two categories that a board has.
#[derive(Debug)]
pub(super) struct Grids<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(super) board: Board,
}

fn grid_marks(marks: &[Fact]) -> Vec<Mark> {
    marks.iter().filter_map(|mark| mark.as_mark()).collect()
}

fn between(shown: &Shown, a: ItemId, b: ItemId) -> Option<bool> {
    shown.get(&Mark::new(a, b, true).into()).copied()
}

impl Grids<'_> {
    fn has_grid(&self, a: CategoryId, b: CategoryId) -> bool {
        a != b && (self.board == Board::Pairs || a.min(b) == CategoryId::ROWS)
    }

    fn check_grid(&self, a: CategoryId, b: CategoryId) -> Result<(), Error> {
        self.check_category(a.max(b))?;
        if self.has_grid(a, b) {
            return Ok(());
        }
        let [first, second, rows] = [a, b, CategoryId::ROWS].map(|id| self.puzzle[id].name());
        Err(refused(match a == b {
            true => format!("`{first}` has no cells with itself; take two different categories"),
            false => format!(
                "this board has no cells between `{first}` and `{second}`; take one of them against `{rows}`, or play on the board `pairs`"
            ),
        }))
    }

    fn check_category(&self, category: CategoryId) -> Result<(), Error> {
        let (index, count) = (category.index(), self.puzzle.categories().len());
        if index < count {
            return Ok(());
        }
        Err(refused(format!("there is no category {index}; give an index below {count}")))
    }

    /// A blank beside all the ticks that its row or item may have counts as a cross, so that a
    /// player who makes only ticks can finish.
    fn answered_in(&self, shown: &Shown, category: &Category) -> usize {
        let rows = self.puzzle[CategoryId::ROWS].items();
        let is_tick = |row, item| between(shown, row, item) == Some(true);
        let has_room = |&item: &ItemId| {
            rows.clone().filter(|&row| is_tick(row, item)).count() < self.puzzle[item].rows().max
        };
        let free: Vec<_> = category.items().filter(has_room).collect();
        let is_answered = |&row: &ItemId| {
            let bounds = category.items_per_row(row.index());
            let ticks = category.items().filter(|&item| is_tick(row, item)).count();
            let is_marked = |item| between(shown, row, item).is_some();
            ticks >= bounds.max
                || ticks >= bounds.min && free.iter().copied().all(is_marked)
                || category.items().all(is_marked)
        };
        rows.clone().filter(is_answered).count()
    }
}

impl Cells for Grids<'_> {
    fn check_cell(&self, mark: Fact) -> Result<(), Error> {
        let Mark { a, b, .. } = mark.try_into()?;
        self.check_grid(self.puzzle[a].category(), self.puzzle[b].category())
    }

    fn routine(
        &self,
        marks: &[Fact],
        method: Method,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Error> {
        routine(self.puzzle, &grid_marks(marks), method, meter)
    }

    fn clue_parts(&self, marks: &[Fact], limits: &Limits) -> Result<Vec<CluePart>, Error> {
        self.puzzle.clue_parts(&Options::from(limits.clone()).given(grid_marks(marks)))
    }

    fn broken_clues(&self, marks: &[Fact], limits: &Limits) -> Result<Vec<ClueId>, Error> {
        let (puzzle, limits) = (self.puzzle, limits.started());
        let steps = self.routine(marks, Method::new(), &mut Meter::start(&limits))?;
        // The evaluator knows of speakers and callbacks, but sees only the cells of the rows.
        let mut filling = Filling::new(puzzle);
        for mark in steps.iter().flat_map(Step::marks).chain(grid_marks(marks)) {
            if let Some(row) = puzzle.as_row(mark.a) {
                filling.set(row, mark.b, Some(mark.together))?;
            }
        }
        let evaluation = filling.evaluate(&limits.clone().into())?;
        let mut broken: BTreeSet<_> = evaluation.broken.into_iter().collect();
        let denied = self.clue_parts(marks, &limits)?.into_iter().filter(|part| part.broken);
        let denied = denied.map(|part| part.id.clue);
        broken.extend(denied.filter(|&clue| puzzle.clue(clue).role() == Role::Plain));
        Ok(broken.into_iter().collect())
    }

    /// The answer has a place for each row in each other category.
    fn progress(&self, shown: &Shown) -> Progress {
        let categories = self.puzzle.categories();
        let pairs = categories
            .iter()
            .flat_map(|a| categories[..a.id().index()].iter().map(move |b| (a, b)));
        let grids = pairs.filter(|(a, b)| self.has_grid(a.id(), b.id()));
        let cells = grids
            .map(|(a, b)| a.item_count().saturating_mul(b.item_count()))
            .fold(0, usize::saturating_add);
        let answered = categories[1..].iter().map(|it| self.answered_in(shown, it)).sum();
        Progress::new(shown, cells, [answered, self.puzzle.row_count() * (categories.len() - 1)])
    }
}

impl Game {
    /// What the cell of two items shows: see [`Self::shown`].
    pub fn cell(&self, a: ItemId, b: ItemId) -> Result<Option<bool>, Error> {
        self.shown(Mark::new(a, b, true))
    }

    /// Deletes the mark between two items: see [`Move::Clear`].
    pub fn clear(&mut self, a: ItemId, b: ItemId) -> Result<bool, Error> {
        self.play(Move::Clear(Mark::new(a, b, true)))
    }

    /// Cycles the cell of two items: see [`Self::cycle_mark`].
    pub fn cycle(&mut self, a: ItemId, b: ItemId) -> Result<Option<bool>, Error> {
        self.cycle_mark(Mark::new(a, b, true))
    }
}

impl<K: Kind> Game<K> {
    fn grids(&self, work: &str) -> Result<Grids<'_>, Error> {
        Ok(Grids { puzzle: self.puzzle().grid(work)?, board: self.board() })
    }

    /// The cells of two categories of a grid: a line for each item of the first.
    pub fn grid(
        &self,
        down: CategoryId,
        across: CategoryId,
    ) -> Result<Vec<Vec<Option<bool>>>, Error> {
        let grids = self.grids("`grid`")?;
        grids.check_grid(down, across)?;
        let line =
            |a| grids.puzzle[across].items().map(|b| between(&self.log.shown, a, b)).collect();
        Ok(grids.puzzle[down].items().map(line).collect())
    }

    /// The rows of a grid that are known so far, led by the items of any category. Ticks that share
    /// an item are joined.
    pub fn chart(&self, by: CategoryId) -> Result<Vec<ChartRow>, Error> {
        let grids = self.grids("`chart`")?;
        grids.check_category(by)?;
        let mut ticks = grid_marks(&self.facts());
        ticks.retain(|mark| mark.together);
        let method = Method::new().only([Technique::Transposition]);
        let steps = routine(grids.puzzle, &ticks, method, &mut Meter::start(&self.limits))?;
        ticks.extend(steps.iter().flat_map(|step| step.marks()).filter(|mark| mark.together));
        let mut partners: BTreeMap<ItemId, BTreeSet<ItemId>> = BTreeMap::new();
        for Mark { a, b, .. } in ticks {
            partners.entry(a).or_default().insert(b);
            partners.entry(b).or_default().insert(a);
        }
        let row =
            |lead| ChartRow { lead, items: partners.remove(&lead).into_iter().flatten().collect() };
        Ok(grids.puzzle[by].items().map(row).collect())
    }
}
