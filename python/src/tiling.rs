//! Dominosa. Its long calls are those of a model.

use logigrid::tiling::{self, Cell, Tile, Tiling};
use logigrid::variables::Mark;
use logigrid::{FaultKind, caps};
use pyo3::types::{PyBytes, PyString};

use crate::convert::listed;
use crate::errors::{invalid, wrong_type};
use crate::prelude::*;
use crate::variables::kind::{Kind, Model, truth};

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Dominosa>()
}

#[pyclass(frozen, eq, module = "logigrid._native.tiling")]
#[derive(PartialEq)]
pub(crate) struct Dominosa(pub(crate) tiling::Dominosa);

fn pair<T: TryFrom<u64>>(pair: &Bound<'_, PyAny>, what: &str) -> PyResult<(T, T)> {
    let wanted = format!("a {what}, as two whole numbers");
    match &listed(pair, &wanted)?[..] {
        [a, b] => Ok((convert::whole(a, what)?, convert::whole(b, what)?)),
        _ => Err(wrong_type(pair, &wanted)),
    }
}

fn cell(cell: &Bound<'_, PyAny>) -> PyResult<Cell> {
    pair(cell, "cell")
}

/// A tile, `(tile, placed)` or `(cell, cell, placed)`.
pub(crate) fn mark(puzzle: &tiling::Dominosa, own: &Bound<'_, PyAny>) -> PyResult<Mark> {
    const WANTED: &str = "a tile ((row, column), (row, column)), or (tile, placed)";
    let mut parts = listed(own, WANTED)?;
    let placed = parts.pop_if(|last| truth(last).is_ok()).map_or(Ok(true), |last| truth(&last))?;
    if let [tile] = &parts[..] {
        parts = listed(tile, WANTED)?;
    }
    let [a, b] = &parts[..] else { return Err(wrong_type(own, WANTED)) };
    puzzle.mark((cell(a)?, cell(b)?), placed).or_raise()
}

/// Text, rows of text, or rows of numbers.
fn rows(grid: &Bound<'_, PyAny>) -> PyResult<Vec<Vec<u32>>> {
    if grid.is_instance_of::<PyString>() || grid.is_instance_of::<PyBytes>() {
        return logigrid::parse_number_grid(&convert::text(grid)?).or_raise();
    }
    let rows = listed(grid, "a grid, as rows of numbers or as text")?;
    if rows.iter().all(|row| row.is_instance_of::<PyString>()) {
        let lines = rows.iter().map(convert::name).collect::<PyResult<Vec<_>>>()?;
        return logigrid::parse_number_grid(&lines.join("\n")).or_raise();
    }
    let number = |own: &Bound<'_, PyAny>| convert::whole(own, "a number of the grid");
    let mut cells = 0;
    let numbers = |row| {
        let row = listed(row, "a row of numbers")?;
        cells += row.len();
        if cells > caps::TERMS {
            let message = format!("the grid has more than {} cells; use fewer", caps::TERMS);
            return Err(invalid(FaultKind::TooLarge, message));
        }
        row.iter().map(number).collect()
    };
    rows.iter().map(numbers).collect()
}

#[pymethods]
impl Dominosa {
    #[new]
    fn new(grid: &Bound<'_, PyAny>, dominoes: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let rows = rows(grid)?;
        let Some(dominoes) = dominoes else {
            return tiling::Dominosa::new(&rows).map(Self).or_raise();
        };
        let dominoes =
            listed(dominoes, "a list of dominoes")?.into_iter().map(|own| pair(&own, "domino"));
        tiling::Dominosa::with_dominoes(&rows, &dominoes.collect::<PyResult<Vec<_>>>()?)
            .map(Self)
            .or_raise()
    }

    fn model(&self) -> Model {
        Model(Kind::Dominosa(self.0.clone()))
    }

    fn grid(&self) -> Vec<&[u32]> {
        self.0.rows().collect()
    }

    fn dominoes(&self) -> &[(u32, u32)] {
        self.0.dominoes()
    }

    fn placements(&self) -> &[Tile] {
        self.0.placements()
    }

    fn text(&self) -> String {
        self.0.to_string()
    }

    fn tiling_text(&self, tiles: Vec<Tile>) -> PyResult<String> {
        Ok(Tiling::from_tiles(&self.0, &tiles).or_raise()?.to_string())
    }
}
