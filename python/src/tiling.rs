//! Dominosa: reading a grid of numbers, and tiles as marks and solutions.

use logigrid::tiling::{Dominosa, Tile, Tiling};
use logigrid::{AnyModel, AnySolution, Fact, FaultKind, Kind, caps};
use pyo3::IntoPyObjectExt;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyString, PyType};

use crate::convert::{listed, truth};
use crate::errors::{foreign, invalid, wrong_type};
use crate::model::Model;
use crate::notation::Notation;
use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(puzzle, module)?)?;
    module.add_function(wrap_pyfunction!(grid, module)?)?;
    module.add_function(wrap_pyfunction!(dominoes, module)?)?;
    module.add_function(wrap_pyfunction!(placements, module)?)?;
    module.add_function(wrap_pyfunction!(text, module)?)
}

pub(crate) fn notation(kind: &AnyModel) -> Option<&(dyn Notation + 'static)> {
    Some(kind.downcast::<Dominosa>()?)
}

impl Notation for Dominosa {
    fn mark_type<'py>(&self, py: Python<'py>) -> PyResult<&'py Bound<'py, PyType>> {
        static MARK: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        MARK.import(py, "logigrid._models.tiling", "TileMark")
    }

    /// A tile, `(tile, placed)` or `(cell, cell, placed)`.
    fn read_mark(&self, mark: &Object<'_>) -> PyResult<Fact> {
        const WANTED: &str = "a tile ((row, column), (row, column)), or (tile, placed)";
        let mut parts = listed(mark, WANTED)?;
        let holds = parts.pop_if(|last| truth(last).is_ok()).map_or(Ok(true), |it| truth(&it))?;
        if let [tile] = &parts[..] {
            parts = listed(tile, WANTED)?;
        }
        let [a, b] = &parts[..] else { return Err(wrong_type(mark, WANTED)) };
        let variable = self.find_placement((pair(a, "cell")?, pair(b, "cell")?)).or_raise()?;
        // Each placement is a flag. Asking the model would build it, which `solve` has no need of.
        Ok(Fact::Value { variable, value: 1, holds })
    }

    fn write_fact<'py>(&self, py: Python<'py>, fact: Fact) -> PyResult<Object<'py>> {
        invoke(self.mark_type(py)?, self.placement(fact).ok_or_else(|| foreign("mark"))?)
    }

    fn read_solution(&self, tiles: &Object<'_>) -> PyResult<AnySolution> {
        Ok((&Tiling::from_tiles(self, &tiles.extract::<Vec<Tile>>()?).or_raise()?).into())
    }

    fn write_solution<'py>(&self, py: Python<'py>, solution: AnySolution) -> PyResult<Object<'py>> {
        Tiling::of(&solution).ok_or_else(|| foreign("solution"))?.tiles().into_bound_py_any(py)
    }
}

fn pair<T: TryFrom<u64>>(pair: &Object<'_>, what: &str) -> PyResult<(T, T)> {
    let wanted = format!("a {what}, as two whole numbers");
    match &listed(pair, &wanted)?[..] {
        [a, b] => Ok((convert::whole(a, what)?, convert::whole(b, what)?)),
        _ => Err(wrong_type(pair, &wanted)),
    }
}

/// Text, rows of text, or rows of numbers.
fn rows(grid: &Object<'_>) -> PyResult<Vec<Vec<u32>>> {
    if grid.is_instance_of::<PyString>() || grid.is_instance_of::<PyBytes>() {
        return logigrid::parse_number_grid(&convert::text(grid)?).or_raise();
    }
    let rows = listed(grid, "a grid, as rows of numbers or as text")?;
    if rows.iter().all(|row| row.is_instance_of::<PyString>()) {
        let lines = rows.iter().map(convert::name).collect::<PyResult<Vec<_>>>()?;
        return logigrid::parse_number_grid(&lines.join("\n")).or_raise();
    }
    let number = |own: &Object<'_>| convert::whole(own, "a number of the grid");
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

#[pyfunction]
fn puzzle(grid: &Object<'_>, dominoes: Option<&Object<'_>>) -> PyResult<AnyPuzzle> {
    let rows = rows(grid)?;
    let made = match dominoes {
        None => Dominosa::new(&rows),
        Some(dominoes) => {
            let each = listed(dominoes, "a list of dominoes")?.into_iter();
            let dominoes = each.map(|it| pair(&it, "domino")).collect::<PyResult<Vec<_>>>()?;
            Dominosa::with_dominoes(&rows, &dominoes)
        }
    };
    Ok(AnyPuzzle(made.or_raise()?.to_any()))
}

fn dominosa(puzzle: &Model) -> PyResult<&Dominosa> {
    puzzle.0.downcast().ok_or_else(|| foreign("model"))
}

#[pyfunction]
fn grid(puzzle: &Model) -> PyResult<Vec<&[u32]>> {
    Ok(dominosa(puzzle)?.rows().collect())
}

#[pyfunction]
fn dominoes(puzzle: &Model) -> PyResult<&[(u32, u32)]> {
    dominosa(puzzle).map(Dominosa::dominoes)
}

#[pyfunction]
fn placements(puzzle: &Model) -> PyResult<&[Tile]> {
    dominosa(puzzle).map(Dominosa::placements)
}

/// The grid, with the links of a tiling if one is given.
#[pyfunction]
fn text(puzzle: &Model, tiles: Option<Vec<Tile>>) -> PyResult<String> {
    let puzzle = dominosa(puzzle)?;
    let Some(tiles) = tiles else { return Ok(puzzle.to_string()) };
    Ok(Tiling::from_tiles(puzzle, &tiles).or_raise()?.to_string())
}
