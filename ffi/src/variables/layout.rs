//! Where a model's variables lie, and its picture.
//!
//! Cells go by row and column, from 0. The corner (0, 0) is at the top left of the cell (0, 0).
//! `logigrid_model_draft_build` lists what is wrong with a layout.

use logigrid::pictures::Tiles;
use logigrid::variables::{Layout, VariableId};
use logigrid::{AnyPuzzle, Cell, Error, FaultKind, Kind, caps};

use super::draft::logigrid_model_draft;
use super::model::{logigrid_model, logigrid_model_solution};
use crate::pictures::in_format;
use crate::prelude::*;

/// A board of square cells: where variables lie on it, and what else is printed there.
pub struct logigrid_layout(Layout);

fn cells(places: &Array<usize>, count: usize) -> Result<Vec<Cell>, Failure> {
    let pairs = places.get(count.saturating_mul(2))?.chunks(2).take(caps::TERMS);
    Ok(pairs.map(|pair| (pair[0], pair[1])).collect())
}

exports!(
    /// Makes an empty layout. Each text may be null. A sheet prints `instructions` in the place of the
    /// rules. A cell whose flag is true shows `symbol`, or else is shaded.
    fn logigrid_layout_new(
        title: Option<&str>,
        instructions: Option<&str>,
        symbol: Option<&str>,
        layout: Out<*mut logigrid_layout>,
    ) {
        let mut own = Layout::default();
        [own.title, own.instructions, own.symbol] =
            [title, instructions, symbol].map(|text| text.map(str::to_owned));
        give(logigrid_layout(own))
    }

    /// Frees a layout.
    fn logigrid_layout_free(layout: Box<logigrid_layout>);

    /// Puts a variable in a cell.
    fn logigrid_layout_add_cell(
        layout: &mut logigrid_layout,
        variable: usize,
        row: usize,
        column: usize,
    ) {
        layout.0.cells.push((VariableId::new(variable), (row, column)));
    }

    /// Lets a flag draw a line between two corners.
    fn logigrid_layout_add_edge(
        layout: &mut logigrid_layout,
        variable: usize,
        row: usize,
        column: usize,
        to_row: usize,
        to_column: usize,
    ) {
        layout.0.edges.push((VariableId::new(variable), [(row, column), (to_row, to_column)]));
    }

    /// Outlines `count` cells, each a row and then a column, in bold.
    fn logigrid_layout_add_region(
        layout: &mut logigrid_layout,
        places: Array<usize>,
        count: usize,
    ) {
        layout.0.regions.push(cells(&places, count)?);
    }

    /// Outlines such cells with dashes, and writes a small text in the first.
    fn logigrid_layout_add_cage(
        layout: &mut logigrid_layout,
        places: Array<usize>,
        count: usize,
        text: &str,
    ) {
        layout.0.cages.push((cells(&places, count)?, text.into()));
    }

    /// Blocks out a cell.
    fn logigrid_layout_add_block(layout: &mut logigrid_layout, row: usize, column: usize) {
        layout.0.blocks.push((row, column));
    }

    /// Prints a text, such as a clue, in a cell.
    fn logigrid_layout_add_text(
        layout: &mut logigrid_layout,
        row: usize,
        column: usize,
        text: &str,
    ) {
        layout.0.texts.push(((row, column), text.into()));
    }

    /// Gives a draft a copy of a layout of the variables declared so far.
    fn logigrid_model_draft_layout(draft: &mut logigrid_model_draft, layout: &logigrid_layout) {
        draft.0.layout(layout.0.clone());
    }

    /// The picture of a model that has one, as `svg` or `text`: empty, or with a solution of its own
    /// if that is not null.
    fn logigrid_model_draw(
        model: &logigrid_model,
        solution: Option<&logigrid_model_solution>,
        format: &str,
        picture: Out<*mut c_char>,
    ) {
        let solution = match (solution.map(|it| &it.inner), &model.kind) {
            (Some(own), AnyPuzzle::Model(kind)) if own.model() == kind.model() => {
                Some(kind.solution(own))
            }
            (None, _) => None,
            _ => {
                let message = "the solution is of another model; give one that this model returned";
                Err(Error::invalid(FaultKind::Argument, message))?
            }
        };
        let tiles = solution.clone().map_or_else(|| Tiles::new(&model.kind), Tiles::solved);
        let text = || solution.map(|it| it.to_string()).or_else(|| model.kind.printed().figure);
        let message = "this model has no picture; give it a layout";
        let refuse = || Error::invalid(FaultKind::Unsupported, message);
        in_format(format, || tiles.to_svg(), || text().ok_or_else(refuse))?
    }
);
