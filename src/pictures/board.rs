//! A model's [`Layout`] as SVG: values in cells, lines between corners, and what is printed there.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::figure::{Figure, Setting, check_size, label};
use crate::variables::{Layout, Model, VariableId};
use crate::{Cell, Error, MarkSide, Value};

const SIDE: f64 = 38.0;
/// A cell has room for the crosses of a variable with up to so many values, three to a row.
const MOST_CROSSES: usize = 9;

/// A model on its board.
pub(super) struct Board<'a> {
    pub(super) model: &'a Model,
    pub(super) layout: &'a Layout,
    /// The choices that are known to hold, or known to fail.
    pub(super) settled: BTreeMap<usize, bool>,
}

fn corner((row, column): Cell) -> (f64, f64) {
    (column as f64 * SIDE, row as f64 * SIDE)
}

fn line([(x, y), (to_x, to_y)]: [(f64, f64); 2]) -> String {
    format!("M{x} {y}L{to_x} {to_y}")
}

/// A square around a point.
fn square((x, y): (f64, f64), side: f64, class: &str, fill: &str) -> Markup {
    html! {
        rect class=(class) x=(x - side / 2.0) y=(y - side / 2.0) width=(side) height=(side) fill=(fill) {}
    }
}

fn middle(cell: Cell) -> (f64, f64) {
    (corner(cell).0 + SIDE / 2.0, corner(cell).1 + SIDE / 2.0)
}

fn text(words: &str, point: (f64, f64), bold: bool) -> Markup {
    label(words, point, SIDE - 4.0, Setting { centred: true, bold, upright: false })
}

fn small(words: &str, point: (f64, f64), centred: bool) -> Markup {
    let setting = Setting { centred, ..Setting::default() };
    html! { g font-size="9" { (label(words, (point.0, point.1 - 1.0), SIDE, setting)) } }
}

fn cross((x, y): (f64, f64)) -> Markup {
    let strokes = format!("M{} {}l6 6m0 -6l-6 6", x - 3.0, y - 3.0);
    html! { path d=(strokes) stroke="currentColor" stroke-opacity=".6" {} }
}

impl Board<'_> {
    pub(super) fn draw(&self) -> Result<Figure, Error> {
        let (layout, (rows, columns)) = (self.layout, self.layout.size());
        check_size(rows * columns, "print it as text")?;
        let mut figure = Figure::new(columns as f64 * SIDE, rows as f64 * SIDE);
        for (x, y) in layout.blocks.iter().copied().map(corner) {
            figure.band(x, y, SIDE, SIDE);
        }
        layout.cells.iter().for_each(|&(id, cell)| figure.add(self.cell(id, cell)));
        let ruled = layout.regions.iter().flatten().chain(&layout.blocks).copied();
        let ruled = ruled.chain(layout.cells.iter().map(|it| it.1));
        let sides: BTreeSet<_> =
            ruled.flat_map(|it| Layout::outline(&[it])).map(|it| it.1).collect();
        figure.rules(&sides.into_iter().map(|side| line(side.map(corner))).collect::<String>());
        for region in &layout.regions {
            let sides = Layout::outline(region).into_iter().map(|it| line(it.1.map(corner)));
            figure.add(html! {
                path class="lg-line" d=(sides.collect::<String>()) fill="none"
                    stroke="currentColor" stroke-width="2.5" stroke-linecap="square" {}
            });
        }
        layout.cages.iter().for_each(|(cells, total)| figure.add(cage(cells, total)));
        let ends: BTreeSet<_> = layout.edges.iter().flat_map(|edge| edge.1).collect();
        for (x, y) in ends.into_iter().map(corner) {
            figure.add(html! { circle cx=(x) cy=(y) r="2" {} });
        }
        layout.edges.iter().for_each(|&(id, ends)| figure.add(self.edge(id, ends)));
        let written = layout.cells.iter().filter(|it| self.is_written(it.0)).map(|it| it.1);
        let written: BTreeSet<_> = written.collect();
        for (cell, words) in &layout.texts {
            let (x, y) = middle(*cell);
            figure.add(match written.contains(cell) {
                true => small(words, (x, y - 12.0), true),
                false => text(words, (x, y), true),
            });
        }
        Ok(figure)
    }

    /// Whether a variable shows as writing, which takes the middle of its cell, and not as shade.
    fn is_written(&self, id: VariableId) -> bool {
        let is_truth = |value: &Value| matches!(value, Value::Truth(_));
        self.layout.symbol.is_some()
            || !self.model.values(id).unwrap_or_default().iter().all(is_truth)
    }

    /// The look of a variable's having a value, or not having it, if that is to be shown.
    fn mark(&self, id: VariableId, value: &Value, holds: bool, look: Markup) -> Markup {
        let fact = self.model.fact(&id.is(value.clone())).ok();
        let choice = fact.and_then(|fact| self.model.literal(fact)).map(|it| it.choice);
        let class = if holds { "lg-yes" } else { "lg-no" };
        html! {
            @if choice.and_then(|choice| self.settled.get(&choice)) == Some(&holds) {
                g class=(class) { (look) }
            }
        }
    }

    fn cell(&self, id: VariableId, cell: Cell) -> Markup {
        let (values, point) = (self.model.values(id).unwrap_or_default(), middle(cell));
        let name = |value: &Value| MarkSide::from(value.clone()).to_string();
        // A cell's own text must show through, and marks keep clear of it.
        let has_text = self.layout.texts.iter().any(|it| it.0 == cell);
        let is_caged = self.layout.cages.iter().any(|it| it.0.contains(&cell));
        let lower = |by| (point.0, point.1 + if has_text { by } else { 0.0 });
        let shade = square(point, SIDE - 8.0, "lg-shade", "currentColor");
        let shade = if has_text || is_caged {
            html! { g opacity=".3" { (shade) } }
        } else {
            shade
        };
        let look = |value: &Value, is_given| match (value, &self.layout.symbol) {
            (Value::Truth(false), _) => cross(lower(11.0)),
            (Value::Truth(true), Some(symbol)) => text(symbol, lower(4.0), true),
            (Value::Truth(true), None) => shade.clone(),
            _ => text(&name(value), lower(4.0), is_given),
        };
        if let [only] = values {
            return look(only, true);
        } else if self.model.declared_variable(id).is_some_and(|it| it.values.is_none()) {
            let side = |holds| look(&Value::Truth(holds), false);
            return html! {
                @for holds in [false, true] { (self.mark(id, &true.into(), holds, side(holds))) }
            };
        }
        // A tick's paper covers the crosses of its cell.
        html! {
            @for (at, value) in values.iter().enumerate().filter(|_| values.len() <= MOST_CROSSES) {
                @let [x, y] = [at % 3, at / 3].map(|place| 11.0 * place as f64 - 11.0);
                @let spot = (point.0 + x, lower(5.0).1 + if has_text { y * 0.75 } else { y });
                (self.mark(id, value, false, html! {
                    g opacity=".6" text-decoration="line-through" { (small(&name(value), spot, true)) }
                }))
            }
            @for value in values {
                (self.mark(id, value, true, html! {
                    (square(point, SIDE, "lg-paper", "#fff")) (look(value, false))
                }))
            }
        }
    }

    fn edge(&self, id: VariableId, ends: [Cell; 2]) -> Markup {
        let ends @ [a, b] = ends.map(corner);
        let point = ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0);
        html! {
            (self.mark(id, &true.into(), false, cross(point)))
            (self.mark(id, &true.into(), true, html! {
                path d=(line(ends)) stroke="#1f72d1" stroke-width="4" stroke-linecap="round" {}
            }))
        }
    }
}

/// A dashed line just inside the cells, so that a bold one on their sides does not hide it.
fn cage(cells: &[Cell], total: &str) -> Markup {
    let inside =
        |(cell, side): (Cell, [Cell; 2])| {
            let (x, y) = middle(cell);
            line(side.map(corner).map(|end| {
                (end.0 + (x - end.0).signum() * 3.0, end.1 + (y - end.1).signum() * 3.0)
            }))
        };
    html! {
        path class="lg-line" d=(Layout::outline(cells).into_iter().map(inside).collect::<String>())
            fill="none" stroke="currentColor" stroke-dasharray="3 3" {}
        @if let Some((x, y)) = cells.iter().min().copied().map(corner) {
            (small(total, (x + 5.0, y + 9.0), false))
        }
    }
}
