//! The staircase grid: what it shows, and its form in plain text.

use std::collections::BTreeMap;

use super::figure::check_size;
use super::words::{Message, Words};
use super::{Chart, staircase, table};
use crate::{Board, Category, Error, FaultKind, ItemId, Mark, Odds, Puzzle, Solution, Step};

/// Past so many items, the cells of a staircase on a page are too small to write in.
const MOST_LEGIBLE_ITEMS: usize = 72;

/// The staircase grid that magazines print, with ticks, crosses or odds in its cells.
#[derive(Debug, Clone)]
pub struct Grid {
    pub(super) puzzle: Puzzle,
    source: CellSource,
    cells: BTreeMap<(ItemId, ItemId), GridCell>,
    board: Board,
    has_chart: bool,
}

/// What fills the cells that have no filling of their own.
#[derive(Debug, Clone)]
enum CellSource {
    Nothing,
    Solution(Solution),
    Odds(Odds),
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct GridCell {
    pub(super) filling: CellFilling,
    pub(super) emphasis: Option<Emphasis>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) enum CellFilling {
    #[default]
    Blank,
    Mark(bool),
    /// Neither certain nor impossible, however it was rounded.
    Share(f64),
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Emphasis {
    Used,
    Made,
}

impl Grid {
    /// Whether the puzzle's staircase can be read at the size of a page or a screen.
    pub fn is_legible(puzzle: &Puzzle) -> bool {
        puzzle.items().len() <= MOST_LEGIBLE_ITEMS
    }

    /// The empty grid.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (puzzle, source, cells) = (puzzle.clone(), CellSource::Nothing, BTreeMap::new());
        Self { puzzle, source, cells, board: Board::Pairs, has_chart: false }
    }

    /// The grid with every tick and cross of a solution.
    pub fn solved(solution: &Solution) -> Self {
        Self { source: CellSource::Solution(solution.clone()), ..Self::new(solution.puzzle()) }
    }

    /// A heat map, with a percentage in each cell that is not settled.
    pub fn odds(odds: &Odds) -> Self {
        Self { source: CellSource::Odds(odds.clone()), ..Self::new(odds.puzzle()) }
    }

    /// With these ticks and crosses. Of two in one cell, the later stands.
    #[must_use]
    pub fn marks(self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marked(marks, None)
    }

    /// With these marks picked out as the ones that an argument uses.
    #[must_use]
    pub fn used(self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marked(marks, Some(Emphasis::Used))
    }

    /// With these marks picked out as new.
    #[must_use]
    pub fn made(self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marked(marks, Some(Emphasis::Made))
    }

    /// With the marks that a step uses and makes picked out.
    #[must_use]
    pub fn step(self, step: &Step) -> Self {
        self.used(step.premise_marks()).made(step.marks())
    }

    /// With a heat map of your own: for two items, a share between 0 and 1.
    #[must_use]
    pub fn shares(mut self, shares: impl IntoIterator<Item = (ItemId, ItemId, f64)>) -> Self {
        for (a, b, share) in shares {
            self.cells
                .insert(key(a, b), GridCell { filling: CellFilling::Share(share), emphasis: None });
        }
        self
    }

    /// With only the cells of this board.
    #[must_use]
    pub fn board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// With the chart of rows beside it.
    #[must_use]
    pub fn with_chart(self) -> Self {
        Self { has_chart: true, ..self }
    }

    /// The picture. It fails if a mark is from another puzzle, or past [`super::MAX_CELLS`].
    pub fn to_svg(&self) -> Result<String, Error> {
        let words = &Words::of(&self.puzzle);
        self.check()?;
        let mut figure = staircase::draw(self)?;
        if let Some(chart) = self.chart()? {
            figure.attach(&chart.draw(words));
        }
        Ok(figure.to_svg(self.puzzle.title().unwrap_or(&words.say(Message::GridPicture))))
    }

    /// The grid for a terminal: `O` is a tick, `x` a cross and `.` a blank. Marks that a step uses
    /// stand in round brackets, and those that it makes in square ones.
    pub fn to_text(&self) -> Result<String, Error> {
        self.check()?;
        let name = |item: ItemId| self.puzzle[item].name().to_owned();
        let line = |first: String, across: &[&Category], cells: &dyn Fn(ItemId) -> Result<_, _>| {
            let mut line = vec![first];
            for category in across {
                line.push("|".into());
                line.extend(category.items().map(cells).collect::<Result<Vec<String>, Error>>()?);
            }
            Ok::<_, Error>(line)
        };
        let mut lines = Vec::new();
        for (index, (down, across)) in self.tiers().into_iter().enumerate() {
            if index == 0 {
                let heading = |item: ItemId| {
                    let item = &self.puzzle[item];
                    Ok(if item.index() == 0 { self.puzzle[item.category()].name() } else { "" }
                        .into())
                };
                lines.push(line(String::new(), &across, &heading)?);
            } else {
                lines.push(Vec::new());
            }
            lines.push(line(format!("{}:", down.name()), &across, &|item| Ok(name(item)))?);
            for row in down.items() {
                lines.push(line(name(row), &across, &|item| Ok(self.cell(row, item)?.text()))?);
            }
        }
        let chart = self.chart()?.map(|chart| format!("\n{}", chart.to_text()));
        Ok(table(&lines) + &chart.unwrap_or_default())
    }

    /// Each category down the side, with those that it meets along the top.
    pub(crate) fn tiers(&self) -> Vec<(&Category, Vec<&Category>)> {
        let all = self.puzzle.categories();
        let lower = (2..all.len()).rev().filter(|_| self.board == Board::Pairs);
        let lower = lower.map(|index| (&all[index], all[1..index].iter().collect()));
        [(&all[0], all[1..].iter().collect())].into_iter().chain(lower).collect()
    }

    pub(super) fn cell(&self, a: ItemId, b: ItemId) -> Result<GridCell, Error> {
        if let Some(&cell) = self.cells.get(&key(a, b)) {
            return Ok(cell);
        }
        let filling = match &self.source {
            CellSource::Nothing => CellFilling::Blank,
            CellSource::Solution(solution) => CellFilling::Mark(solution.together(a, b)),
            CellSource::Odds(odds) => match odds.together(a, b)? {
                share if share.favourable().is_zero() => CellFilling::Mark(false),
                share if share.favourable() == share.total() => CellFilling::Mark(true),
                share => CellFilling::Share(share.to_f64()),
            },
        };
        Ok(GridCell { filling, emphasis: None })
    }

    fn marked(mut self, marks: impl IntoIterator<Item = Mark>, emphasis: Option<Emphasis>) -> Self {
        for mark in marks {
            let cell = GridCell { filling: CellFilling::Mark(mark.together), emphasis };
            self.cells.insert(key(mark.a, mark.b), cell);
        }
        self
    }

    fn check(&self) -> Result<(), Error> {
        for (&(_, last), cell) in &self.cells {
            check_item(&self.puzzle, last)?;
            if matches!(cell.filling, CellFilling::Share(share) if !(0.0..=1.0).contains(&share)) {
                let message = "a share is not between 0 and 1; divide it by the total";
                return Err(Error::invalid(FaultKind::Argument, message));
            }
        }
        self.check_size("draw only the board of rows, or the chart")
    }

    pub(crate) fn check_size(&self, cure: &str) -> Result<(), Error> {
        let size = |(down, across): (&Category, Vec<&Category>)| {
            down.item_count().saturating_mul(across.iter().map(|it| it.item_count()).sum())
        };
        let cells = self.tiers().into_iter().map(size).fold(0, usize::saturating_add);
        check_size(cells, cure)
    }

    fn chart(&self) -> Result<Option<Chart>, Error> {
        if !self.has_chart {
            return Ok(None);
        }
        if let (CellSource::Solution(solution), true) = (&self.source, self.cells.is_empty()) {
            return Ok(Some(Chart::solved(solution)));
        }
        let mut marks = Vec::new();
        for row in self.puzzle.categories()[0].items() {
            for item in (self.puzzle.row_count()..self.puzzle.items().len()).map(ItemId::new) {
                if let CellFilling::Mark(together) = self.cell(row, item)?.filling {
                    marks.push(Mark::new(row, item, together));
                }
            }
        }
        Chart::new(&self.puzzle, marks).map(Some)
    }
}

impl GridCell {
    fn text(self) -> String {
        let filling = match self.filling {
            CellFilling::Blank => ".".into(),
            CellFilling::Mark(together) => if together { "O" } else { "x" }.into(),
            CellFilling::Share(share) => percent(share) + "%",
        };
        match self.emphasis {
            None => filling,
            Some(Emphasis::Used) => format!("({filling})"),
            Some(Emphasis::Made) => format!("[{filling}]"),
        }
    }
}

/// Never 0 or 100, which would pass for a cross or a tick.
pub(super) fn percent(share: f64) -> String {
    match (share * 100.0).round() as u32 {
        0 => "<1".into(),
        100.. => ">99".into(),
        whole => whole.to_string(),
    }
}

fn key(a: ItemId, b: ItemId) -> (ItemId, ItemId) {
    (a.min(b), a.max(b))
}

/// What a picture calls the cell of two items.
pub(super) fn cell_name(a: ItemId, b: ItemId) -> String {
    format!("{}-{}", a.min(b).index(), a.max(b).index())
}

pub(super) fn check_item(puzzle: &Puzzle, item: ItemId) -> Result<(), Error> {
    if item.index() < puzzle.items().len() {
        return Ok(());
    }
    let message = format!("the puzzle has no item {}; take ids from this puzzle", item.index());
    Err(Error::invalid(FaultKind::Argument, message))
}
