//! A kind's [`Diagram`](crate::Diagram) as SVG: cells, and the tiles that are laid on them or ruled out.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::board::Board;
use super::figure::{Figure, Setting, check_size};
use crate::{AnyPuzzle, AnySolution, Basis, Error, Fact, FaultKind, Kind, ModelKind, Tile};

const SIDE: f64 = 38.0;

/// The cells of a puzzle that has a diagram, with the tiles that lie on them; or the board of
/// one whose model has a layout.
#[derive(Debug, Clone)]
pub struct Tiles {
    puzzle: AnyPuzzle,
    /// The choices that a solution makes.
    chosen: Vec<usize>,
    placed: Vec<Tile>,
    marks: Vec<Fact>,
    /// Whether it has the numbers that steps call cells by.
    is_numbered: bool,
}

impl Tiles {
    /// The cells alone.
    pub fn new(puzzle: &impl Kind) -> Self {
        let (chosen, placed, marks) = Default::default();
        Self { puzzle: puzzle.to_any(), chosen, placed, marks, is_numbered: false }
    }

    /// With every tile of a solution.
    pub fn solved(solution: impl Into<AnySolution>) -> Self {
        let solution = solution.into();
        let mut tiles = Self::new(&solution.puzzle());
        if let AnySolution::Model(assignment) = solution {
            tiles.chosen = assignment.choices().to_vec();
        }
        tiles
    }

    /// With these tiles laid too.
    #[must_use]
    pub fn placed(mut self, tiles: impl IntoIterator<Item = Tile>) -> Self {
        self.placed.extend(tiles);
        self
    }

    /// With these marks, such as a game's: a tick lays its tile, and a cross puts a bar through it.
    /// Of two on one tile, the later stands.
    #[must_use]
    pub fn marks(mut self, marks: impl IntoIterator<Item: Into<Fact>>) -> Self {
        self.marks.extend(marks.into_iter().map(Into::into));
        self
    }

    pub(super) fn numbered(puzzle: &impl Kind) -> Self {
        Self { is_numbered: true, ..Self::new(puzzle) }
    }

    /// The picture. It fails if the puzzle has no diagram or layout, if a tile or a mark is not one of its
    /// own, or past [`super::MAX_CELLS`].
    pub fn to_svg(&self) -> Result<String, Error> {
        Ok(self.draw()?.to_svg(self.kind().map_or("", ModelKind::kind_name)))
    }

    /// Whether a kind can be drawn.
    pub(super) fn suit(kind: &dyn ModelKind) -> bool {
        kind.model().layout().is_some() || kind.diagram().is_some()
    }

    pub(super) fn draw(&self) -> Result<Figure, Error> {
        let message = "this puzzle has no picture of tiles and no layout; use its text";
        let lacking = || Error::invalid(FaultKind::Unsupported, message);
        let kind = self.kind().ok_or_else(lacking)?;
        let Some(diagram) = kind.diagram() else {
            let model = kind.model();
            let layout = model.layout().ok_or_else(lacking)?;
            return Board { model, layout, settled: self.settled(kind, &[])? }.draw();
        };
        let (rows, columns) = (diagram.rows.len(), diagram.rows.first().map_or(0, Vec::len));
        check_size(rows * columns, "print it as text")?;
        let margin = if self.is_numbered { SIDE } else { 0.0 };
        let at = |index: usize| margin + index as f64 * SIDE;
        let corners = |(first, last): Tile| [first.1, first.0, last.1 + 1, last.0 + 1].map(at);
        let (width, height) = (columns as f64 * SIDE, rows as f64 * SIDE);
        let mut figure = Figure::new(at(columns), at(rows));
        let settled = self.settled(kind, &diagram.tiles)?.into_iter();
        let drawn: Vec<_> = settled
            .filter_map(|(choice, is_laid)| Some((*diagram.tiles.get(choice)?, is_laid)))
            .collect();
        let area = |&((first, last), is_laid): &(Tile, bool)| {
            usize::from(is_laid) * (last.0 + 1 - first.0) * (last.1 + 1 - first.1)
        };
        if drawn.iter().map(area).sum::<usize>() < rows * columns {
            let flat = (1..rows).map(|row| format!("M{margin} {}h{width}", at(row)));
            let upright = (1..columns).map(|column| format!("M{} {margin}v{height}", at(column)));
            figure.rules(&flat.chain(upright).collect::<String>());
        }
        for (tile, is_laid) in drawn {
            figure.add(if is_laid { laid(corners(tile)) } else { barred(corners(tile)) });
        }
        let centred = Setting { centred: true, ..Setting::default() };
        let middle = |index| at(index) + SIDE / 2.0;
        if self.is_numbered {
            for row in 0..rows {
                figure.label(&format!("r{}", row + 1), (SIDE / 2.0, middle(row)), SIDE, centred);
            }
            for column in 0..columns {
                let point = (middle(column), SIDE / 2.0);
                figure.label(&format!("c{}", column + 1), point, SIDE, centred);
            }
        }
        for (row, cells) in diagram.rows.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let bold = Setting { bold: true, ..centred };
                figure.label(cell, (middle(column), middle(row)), SIDE - 10.0, bold);
            }
        }
        figure.outline(margin, margin, width, height);
        Ok(figure)
    }

    fn kind(&self) -> Option<&dyn ModelKind> {
        if let Basis::Model(kind) = self.puzzle.basis() { Some(kind) } else { None }
    }

    /// Whether each choice that is drawn is laid or ruled out.
    fn settled(
        &self,
        kind: &dyn ModelKind,
        tiles: &[Tile],
    ) -> Result<BTreeMap<usize, bool>, Error> {
        let mut settled: BTreeMap<_, _> = self.chosen.iter().map(|&it| (it, true)).collect();
        let choices: BTreeMap<_, _> = tiles.iter().zip(0..).collect();
        for &(a, b) in &self.placed {
            let choice = choices.get(&(a.min(b), a.max(b))).ok_or_else(|| {
                let message = format!(
                    "no tile can lie on {a:?} and {b:?}; give its first and last cells, as (row, column) from 0"
                );
                Error::invalid(FaultKind::Argument, message)
            })?;
            settled.insert(*choice, true);
        }
        for &mark in &self.marks {
            // Naming it refuses the mark of another puzzle.
            self.puzzle.name_mark(mark)?;
            settled.extend(kind.model().literal(mark).map(|it| (it.choice, it.holds)));
        }
        Ok(settled)
    }
}

fn laid([left, top, right, bottom]: [f64; 4]) -> Markup {
    html! {
        rect class="lg-yes" x=(left + 3.0) y=(top + 3.0)
            width=(right - left - 6.0) height=(bottom - top - 6.0) rx="7"
            fill="#2b7fdb" fill-opacity=".16" stroke="#1f72d1" stroke-width="2" {}
    }
}

/// A bar across the tile's middle.
fn barred([left, top, right, bottom]: [f64; 4]) -> Markup {
    let (x, y) = ((left + right) / 2.0, (top + bottom) / 2.0);
    let (wide, high) = if right - left > bottom - top { (0.0, 11.0) } else { (11.0, 0.0) };
    html! {
        path class="lg-no" d=(format!("M{} {}L{} {}", x - wide, y - high, x + wide, y + high))
            stroke="currentColor" stroke-width="3" {}
    }
}
