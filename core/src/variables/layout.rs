//! Where a model's variables lie on a board, and that board as text.

use std::collections::{BTreeMap, BTreeSet};

use super::model::Parts;
use super::terms::spelled;
use super::{Model, Solution, VariableId};
use crate::base::{Fault, FaultKind, Value, printable};

/// A row and a column, from 0. A corner goes by the cell below it and to its right.
type Point = (usize, usize);

/// No row or column is further out than this.
const FURTHEST: usize = 300;

/// Where a model's variables lie on a board of square cells, and what else is printed there.
///
/// Cells go by row and column, from 0. The corner (0, 0) is at the top left of the cell (0, 0).
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// What the puzzle is called.
    pub title: Option<String>,
    /// How it is played. A sheet prints this in the place of the list of rules.
    pub instructions: Option<String>,
    /// Variables in cells. A cell shows its variable's value, and is shaded if its flag is true.
    pub cells: Vec<(VariableId, Point)>,
    /// What a cell whose flag is true shows, in the place of shading.
    pub symbol: Option<String>,
    /// Flags that draw a line between two corners.
    pub edges: Vec<(VariableId, [Point; 2])>,
    /// Groups of cells with a bold outline.
    pub regions: Vec<Vec<Point>>,
    /// Groups of cells with a dashed outline, and a small text in the first.
    pub cages: Vec<(Vec<Point>, String)>,
    /// Cells that are blocked out.
    pub blocks: Vec<Point>,
    /// What is printed in cells, such as clues.
    pub texts: Vec<(Point, String)>,
}

impl Layout {
    fn all_cells(&self) -> impl Iterator<Item = Point> {
        let groups = self.regions.iter().chain(self.cages.iter().map(|cage| &cage.0));
        let single = self.cells.iter().map(|it| it.1).chain(self.texts.iter().map(|it| it.0));
        groups.flatten().chain(&self.blocks).copied().chain(single)
    }

    /// How many rows and columns of cells it takes.
    pub fn size(&self) -> (usize, usize) {
        let ends = self.all_cells().map(|it| (it.0.saturating_add(1), it.1.saturating_add(1)));
        let ends = ends.chain(self.edges.iter().flat_map(|edge| edge.1));
        ends.fold((0, 0), |size, end| (size.0.max(end.0), size.1.max(end.1)))
    }

    /// Each side that a group of cells shares with no other of them: its cell, and its two corners.
    pub fn outline(cells: &[Point]) -> Vec<(Point, [Point; 2])> {
        let mut sides = BTreeMap::new();
        for &cell @ (top, left) in BTreeSet::from_iter(cells) {
            let (bottom, right) = (top.saturating_add(1), left.saturating_add(1));
            let middles = [(top, right), (bottom, left)];
            for side in middles.into_iter().flat_map(|it| [[cell, it], [it, (bottom, right)]]) {
                if sides.remove(&side).is_none() {
                    sides.insert(side, cell);
                }
            }
        }
        sides.into_iter().map(|(side, cell)| (cell, side)).collect()
    }

    pub(super) fn check(&self, parts: &Parts) -> Result<(), Fault> {
        let wrong = |message: String| Err(Fault::new(FaultKind::Shape, message));
        let corners = self.edges.iter().flat_map(|edge| edge.1);
        if let Some(far) = self.all_cells().chain(corners).find(|it| it.0.max(it.1) > FURTHEST) {
            let message = format!("{far:?} is too far out; keep rows and columns to {FURTHEST}");
            return Err(Fault::new(FaultKind::TooLarge, message));
        } else if self.cells.is_empty() && self.edges.is_empty() {
            return wrong("it places no variable; give it cells or edges".into());
        }
        let (mut placed, mut taken) = (BTreeSet::new(), BTreeSet::new());
        let cells = self.cells.iter().map(|&(id, cell)| (id, [cell; 2], false));
        for (id, [a, b], is_edge) in cells.chain(self.edges.iter().map(|it| (it.0, it.1, true))) {
            let variable = parts.variable(id)?;
            let name = &variable.name;
            if !placed.insert(id) {
                return wrong(format!("`{name}` is placed twice; give it one place"));
            } else if is_edge && a == b {
                return wrong(format!("the edge `{name}` lacks an end; give it two corners"));
            } else if is_edge && !variable.is_flag {
                return wrong(format!("`{name}` is no flag, so it cannot be an edge; use a cell"));
            } else if !taken.insert([a.min(b), a.max(b)]) {
                return wrong(format!("`{name}` lies on another variable, at {a:?}; move one"));
            }
        }
        Ok(())
    }

    /// The board in lines of text, empty or solved. Only lines along the sides of cells show.
    pub(crate) fn text(&self, model: &Model, solution: Option<&Solution>) -> String {
        let value = |id: VariableId| match model.values(id)? {
            [only] => Some(only),
            _ => solution?.value(id),
        };
        let mut shown: BTreeMap<_, _> = self.blocks.iter().map(|&it| (it, "#".into())).collect();
        shown.extend(self.cells.iter().map(|it| (it.1, ".".into())));
        let totals = self.cages.iter().filter_map(|it| Some((*it.0.iter().min()?, &it.1)));
        let texts = totals.chain(self.texts.iter().map(|it| (it.0, &it.1)));
        shown.extend(texts.map(|(cell, text)| (cell, printable(text))));
        shown.extend(self.cells.iter().filter_map(|&(id, cell)| match value(id)? {
            Value::Truth(false) => None,
            Value::Truth(true) => Some((cell, printable(self.symbol.as_deref().unwrap_or("#")))),
            other => Some((cell, printable(&spelled(other)))),
        }));
        let width = shown.values().map(|text: &String| text.chars().count()).max().unwrap_or(1);
        let mut walls = BTreeMap::new();
        let cages = self.cages.iter().map(|cage| (&cage.0, [".", ":"]));
        for (cells, strokes) in cages.chain(self.regions.iter().map(|it| (it, ["-", "|"]))) {
            walls.extend(Self::outline(cells).into_iter().map(|(_, side)| (side, strokes)));
        }
        let drawn = self.edges.iter().filter(|edge| value(edge.0) == Some(&true.into()));
        walls.extend(drawn.map(|&(_, [a, b])| ([a.min(b), a.max(b)], ["-", "|"])));
        let has_walls = !walls.is_empty() || !self.edges.is_empty();
        let wall = |side: [Point; 2], way: usize| walls.get(&side).map_or(" ", |it| it[way]);
        let ((rows, columns), mut lines) = (self.size(), Vec::new());
        for row in 0..=rows {
            let (mut above, mut within) = (String::new(), String::new());
            for column in 0..=columns {
                let (here, text) = ((row, column), shown.get(&(row, column)).map_or("", |it| it));
                above += &format!("+{}", wall([here, (row, column + 1)], 0).repeat(width + 2));
                within += &match has_walls {
                    true => format!("{} {text:>width$} ", wall([here, (row + 1, column)], 1)),
                    false => format!("{text:>width$} "),
                };
            }
            lines.extend(has_walls.then_some(above));
            lines.extend((row < rows).then_some(within));
        }
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }
}

impl Model {
    /// Where its variables lie, if it says.
    pub fn layout(&self) -> Option<&Layout> {
        self.0.layout.as_ref()
    }
}
