//! A grid of numbers, its placements, and the exact cover that they make.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::set::Set;
use crate::tiling::ExactCover;
use crate::variables::{Mark, Model, VariableId};
use crate::{Cell, Error, Fact, FaultKind, Tile};

/// A grid of numbers to be cut into dominoes, each unordered pair once. It is immutable and cheap
/// to clone, and prints as its grid.
///
/// Calls take the [`Options`](crate::variables::Options) of its [model](Self::model).
#[derive(Clone)]
pub struct Dominosa(pub(super) Arc<Parts>);

pub(super) struct Parts {
    pub(super) width: usize,
    pub(super) numbers: Vec<u32>,
    pub(super) set: Set,
    placements: Vec<Tile>,
    /// What each placement covers: two cells, and then its domino, numbered after the cells.
    pub(super) covers: Vec<[u32; 3]>,
    /// It is made on demand, since its names cost more than a whole search.
    model: OnceLock<Model>,
}

impl Dominosa {
    /// The most cells that a grid may have.
    pub const MAX_CELLS: usize = 40_000;

    /// The puzzle with the full set of dominoes, whose numbers start at 0 or at 1.
    /// If the grid cannot hold that set, the error says why.
    pub fn new(rows: &[impl AsRef<[u32]>]) -> Result<Self, Error> {
        let (numbers, width) = flattened(rows)?;
        Self::of(Set::full(&numbers)?, numbers, width)
    }

    /// The puzzle with these dominoes, each of which is used once.
    pub fn with_dominoes(
        rows: &[impl AsRef<[u32]>],
        dominoes: &[(u32, u32)],
    ) -> Result<Self, Error> {
        let (numbers, width) = flattened(rows)?;
        Self::of(Set::listed(dominoes, numbers.len())?, numbers, width)
    }

    fn of(set: Set, numbers: Vec<u32>, width: usize) -> Result<Self, Error> {
        set.check(&numbers, width)?;
        let (cells, height) = (numbers.len(), numbers.len() / width);
        let (mut placements, mut covers) =
            (Vec::with_capacity(2 * cells), Vec::with_capacity(2 * cells));
        let mut place = |tile: Tile| {
            let [a, b] = [tile.0, tile.1].map(|(row, column)| row * width + column);
            if let Some(domino) = set.find(numbers[a], numbers[b]) {
                placements.push(tile);
                covers.push([a as u32, b as u32, cells as u32 + domino]);
            }
        };
        for row in 0..height {
            for column in 0..width {
                if column + 1 < width {
                    place(((row, column), (row, column + 1)));
                }
                if row + 1 < height {
                    place(((row, column), (row + 1, column)));
                }
            }
        }
        Ok(Self(Arc::new(Parts {
            width,
            numbers,
            set,
            placements,
            covers,
            model: OnceLock::new(),
        })))
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.0.numbers.len() / self.0.width
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.0.width
    }

    /// The numbers, row by row.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u32]> + Clone {
        self.0.numbers.chunks(self.0.width)
    }

    /// The set, in rising order, each domino with its lower number first.
    pub fn dominoes(&self) -> &[(u32, u32)] {
        &self.0.set.dominoes
    }

    /// Every two neighbouring cells that show a domino of the set, in reading order.
    pub fn placements(&self) -> &[Tile] {
        &self.0.placements
    }

    /// The mark that a domino lies on these two cells, or that none does.
    pub fn mark(&self, tile: Tile, placed: bool) -> Result<Mark, Error> {
        Ok(Mark { holds: placed, ..VariableId::new(self.find_placement(tile)?).into() })
    }

    /// The index of a tile among the placements. Its cells may come in either order.
    pub fn find_placement(&self, (a, b): Tile) -> Result<usize, Error> {
        self.placements().binary_search(&(a.min(b), a.max(b))).map_err(|_| {
            let message = format!(
                "no domino can lie on {a:?} and {b:?}; give two neighbouring cells of the grid, as \
                 (row, column) from 0, whose numbers are a domino of the set"
            );
            Error::invalid(FaultKind::Argument, message)
        })
    }

    /// The puzzle as an exact cover. It has a flag for each placement, in their order, named as in
    /// `r1c1-r1c2`; then a rule for each cell (`r1c1`), and one for each domino (`0-3`).
    /// These names count rows and columns from 1.
    pub fn model(&self) -> &Model {
        self.0.model.get_or_init(|| {
            let mut cover = ExactCover::new();
            let names: Vec<_> = (0..self.item_count()).map(|item| self.item_name(item)).collect();
            names.iter().for_each(|name| cover.item(name));
            for items in &self.0.covers {
                let items = items.map(|item| &names[item as usize]);
                cover.option(format!("{}-{}", items[0], items[1]), items);
            }
            cover
                .build()
                .expect("the names differ, and the grid's cap keeps the model within its own")
        })
    }

    /// The tile that a step's fact is about, and whether a domino lies there.
    pub fn placement(&self, fact: Fact) -> Option<(Tile, bool)> {
        let literal = self.model().literal(fact)?;
        Some((self.placements()[literal.choice], literal.holds))
    }

    /// Whether its dominoes are the ones that [`Self::new`] takes for its grid.
    pub fn has_full_set(&self) -> bool {
        Set::full(&self.0.numbers).is_ok_and(|full| full.dominoes == self.dominoes())
    }

    pub(super) fn item_count(&self) -> usize {
        self.0.numbers.len() + self.dominoes().len()
    }

    pub(super) fn cell(&self, index: usize) -> Cell {
        (index / self.0.width, index % self.0.width)
    }

    pub(super) fn item_name(&self, item: usize) -> String {
        let (row, column) = self.cell(item);
        match item.checked_sub(self.0.numbers.len()).map(|index| self.dominoes()[index]) {
            Some((low, high)) => format!("{low}-{high}"),
            None => format!("r{}c{}", row + 1, column + 1),
        }
    }

    /// The length of the longest number.
    pub(super) fn digits(&self) -> usize {
        self.0.numbers.iter().max().map_or(1, |highest| highest.to_string().len())
    }
}

/// The numbers in reading order, and the width.
fn flattened(rows: &[impl AsRef<[u32]>]) -> Result<(Vec<u32>, usize), Error> {
    let width = rows.first().map_or(0, |row| row.as_ref().len());
    if let Some(odd) = rows.iter().position(|row| row.as_ref().len() != width) {
        let (row, length) = (odd + 1, rows[odd].as_ref().len());
        let message = format!(
            "row {row} has {length} numbers, but row 1 has {width}; make all rows the same length"
        );
        return Err(Error::invalid(FaultKind::Shape, message));
    } else if width == 0 {
        return Err(Error::invalid(
            FaultKind::Shape,
            "the grid is empty; give its rows of numbers",
        ));
    } else if width.saturating_mul(rows.len()) > Dominosa::MAX_CELLS {
        let message =
            format!("the grid has more than {} cells; use a smaller one", Dominosa::MAX_CELLS);
        return Err(Error::invalid(FaultKind::TooLarge, message));
    }
    let mut numbers = Vec::with_capacity(width * rows.len());
    rows.iter().for_each(|row| numbers.extend_from_slice(row.as_ref()));
    Ok((numbers, width))
}

/// Puzzles are equal if they have the same grid and the same dominoes.
impl PartialEq for Dominosa {
    fn eq(&self, other: &Self) -> bool {
        self.rows().eq(other.rows()) && self.dominoes() == other.dominoes()
    }
}

impl Eq for Dominosa {}

impl fmt::Debug for Dominosa {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Dominosa").field(&self.rows().collect::<Vec<_>>()).finish()
    }
}

impl fmt::Display for Dominosa {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.digits();
        let line = |row: &[u32]| {
            row.iter().map(|number| format!("{number:>digits$}")).collect::<Vec<_>>().join(" ")
        };
        formatter.write_str(&self.rows().map(line).collect::<Vec<_>>().join("\n"))
    }
}
