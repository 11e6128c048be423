//! A Dominosa as SVG.

use super::figure::{Figure, Setting, check_size};
use crate::Error;
use crate::tiling::{Dominosa, Tile, Tiling};

const SIDE: f64 = 38.0;

/// The numbers of a Dominosa, with the dominoes that lie on them.
#[derive(Debug, Clone)]
pub struct Tiles {
    puzzle: Dominosa,
    placed: Vec<Tile>,
    is_live: bool,
}

impl Tiles {
    /// The numbers alone.
    pub fn new(puzzle: &Dominosa) -> Self {
        Self { puzzle: puzzle.clone(), placed: Vec::new(), is_live: false }
    }

    /// With every domino of a solution.
    pub fn solved(tiling: &Tiling) -> Self {
        Self::new(tiling.puzzle()).placed(tiling.tiles().iter().copied())
    }

    /// With dominoes on these tiles too.
    #[must_use]
    pub fn placed(mut self, tiles: impl IntoIterator<Item = Tile>) -> Self {
        self.placed.extend(tiles);
        self
    }

    /// Every placement, hidden until a script marks it, and the numbers that steps call cells by.
    pub(super) fn live(puzzle: &Dominosa) -> Self {
        Self { is_live: true, ..Self::new(puzzle) }
    }

    /// The picture. It fails if no domino could lie on a tile, or past [`super::MAX_CELLS`].
    pub fn to_svg(&self) -> Result<String, Error> {
        Ok(self.draw()?.to_svg("Dominosa"))
    }

    pub(super) fn draw(&self) -> Result<Figure, Error> {
        let (rows, columns) = (self.puzzle.height(), self.puzzle.width());
        check_size(rows * columns, "print it as text")?;
        let margin = if self.is_live { SIDE } else { 0.0 };
        let at = |index: usize| margin + index as f64 * SIDE;
        let (width, height) = (columns as f64 * SIDE, rows as f64 * SIDE);
        let mut figure = Figure::new(at(columns), at(rows));
        let flat = (1..rows).map(|row| format!("M{margin} {}h{width}", at(row)));
        let upright = (1..columns).map(|column| format!("M{} {margin}v{height}", at(column)));
        if self.placed.len() * 2 < rows * columns {
            figure.rules(&flat.chain(upright).collect::<String>());
        }
        let shape = |(first, last): Tile| {
            let (x, y) = (at(first.1) + 3.0, at(first.0) + 3.0);
            let (width, height) = (at(last.1 + 1) - 3.0 - x, at(last.0 + 1) - 3.0 - y);
            format!(r#"x="{x}" y="{y}" width="{width}" height="{height}" rx="7""#)
        };
        let domino = |tile| {
            format!(
                r##"<rect class="lg-yes" {} fill="#2b7fdb" fill-opacity=".16" stroke="#1f72d1" stroke-width="2"/>"##,
                shape(tile)
            )
        };
        for &tile in &self.placed {
            figure.add(&domino(self.puzzle.placements()[self.puzzle.find_placement(tile)?]));
        }
        let centred = Setting { centred: true, ..Setting::default() };
        if self.is_live {
            for (index, &tile @ (first, last)) in self.puzzle.placements().iter().enumerate() {
                let x = (at(first.1) + at(last.1 + 1)) / 2.0;
                let y = (at(first.0) + at(last.0 + 1)) / 2.0;
                let (wide, high) = if first.0 == last.0 { (0.0, 11.0) } else { (11.0, 0.0) };
                figure.add(&format!(
                    r#"<g class="lg-live" data-cell="{index}">{}<rect class="lg-back" x="{}" y="{}" width="{}" height="{}" rx="3" fill="none"/><path class="lg-no" d="M{} {}L{} {}" stroke="currentColor" stroke-width="3"/></g>"#,
                    domino(tile),
                    x - wide - 5.0,
                    y - high - 5.0,
                    2.0 * wide + 10.0,
                    2.0 * high + 10.0,
                    x - wide,
                    y - high,
                    x + wide,
                    y + high
                ));
            }
            for row in 0..rows {
                let point = (SIDE / 2.0, at(row) + SIDE / 2.0);
                figure.label(&format!("r{}", row + 1), point, SIDE, centred);
            }
            for column in 0..columns {
                let point = (at(column) + SIDE / 2.0, SIDE / 2.0);
                figure.label(&format!("c{}", column + 1), point, SIDE, centred);
            }
        }
        for (row, numbers) in self.puzzle.rows().enumerate() {
            for (column, number) in numbers.iter().enumerate() {
                let point = (at(column) + SIDE / 2.0, at(row) + SIDE / 2.0);
                let bold = Setting { bold: true, ..centred };
                figure.label(&number.to_string(), point, SIDE - 10.0, bold);
            }
        }
        figure.outline(margin, margin, width, height);
        Ok(figure)
    }
}
