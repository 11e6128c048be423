//! The staircase grid as SVG.

use std::convert::Infallible;

use maud::{PreEscaped, html};

use super::Grid;
use super::caption::Caption;
use super::figure::{Figure, PADDING, Setting, room_for, translate};
use super::grid::{CellFilling, Emphasis, GridCell, cell_name, percent};
use crate::{Category, Error, ItemId, Puzzle, printable};

/// The side of a cell, and the least thickness of a category's heading.
const SIDE: f64 = 26.0;
const TICK: &str = r##"<path class="lg-yes" d="M6.5 13.5l4.5 5 8.5-11" fill="none" stroke="#1f72d1" stroke-width="3"/>"##;
const CROSS: &str = r#"<path class="lg-no" d="M9 9l8 8m0-8l-8 8" stroke="currentColor" stroke-opacity=".7" stroke-width="1.5"/>"#;

/// A category down the side, with those that it meets along the top.
type Tier<'a> = (&'a Category, Vec<&'a Category>);

/// Where names stand: along the top, or down the side.
#[derive(Clone, Copy)]
struct Margin {
    on_top: bool,
    /// The side of a cell.
    side: f64,
    /// The thickness of the band that names the categories.
    band: f64,
    /// That of the band and the items together.
    depth: f64,
}

impl Margin {
    fn new(puzzle: &Puzzle, categories: &[&Category], side: f64, on_top: bool) -> Self {
        let captions = categories.iter().map(|it| Caption::new(it.name(), span(it, side)));
        let band = captions.map(|it| it.thickness()).fold(side.min(SIDE), f64::max);
        let items = categories.iter().flat_map(|it| it.items());
        let room = room_for(items.map(|item| puzzle[item].name()), false);
        Self { on_top, side, band, depth: band + room + 2.0 * Self::padding(side) }
    }

    fn padding(side: f64) -> f64 {
        if side < SIDE { PADDING / 2.0 } else { PADDING }
    }
}

pub(super) fn draw(grid: &Grid) -> Result<Figure, Error> {
    draw_tiers(&grid.puzzle, &grid.tiers(), SIDE, |figure, items, at| cell(figure, grid, items, at))
}

/// The empty grid with cells of this side. The blocks beyond so many columns stand apart, with
/// names of their own, where the whole fits the room best.
pub(super) fn blank(puzzle: &Puzzle, side: f64, columns: usize, room: [f64; 2]) -> Figure {
    let grid = Grid::new(puzzle);
    let (mut near, mut far) = (grid.tiers(), Vec::new());
    for (down, across) in near.iter_mut().filter(|tier| tier.1.len() > columns) {
        far.push((*down, across.split_off(columns)));
    }
    let drawn = |tiers: &[Tier<'_>]| {
        let Ok(figure) = draw_tiers(puzzle, tiers, side, |_, _, _| Ok::<_, Infallible>(()));
        figure
    };
    let mut figure = drawn(&near);
    if !far.is_empty() {
        figure.corners.remove(0);
        figure.corners.push((0.0, figure.height + side / 2.0));
        figure.attach_by(&drawn(&far), |width, height| (width / room[0]).max(height / room[1]));
    }
    figure
}

/// `fill` draws the cell of two items, given its corner.
fn draw_tiers<E>(
    puzzle: &Puzzle,
    tiers: &[Tier<'_>],
    side: f64,
    fill: impl Fn(&mut Figure, (ItemId, ItemId), (f64, f64)) -> Result<(), E>,
) -> Result<Figure, E> {
    let downs: Vec<_> = tiers.iter().map(|tier| tier.0).collect();
    let beside = Margin::new(puzzle, &downs, side, false);
    let top = Margin::new(puzzle, &tiers[0].1, side, true);
    let left = beside.depth;
    let mut figure = Figure::new(left, if tiers[0].1.is_empty() { 0.0 } else { top.depth });
    for category in &tiers[0].1 {
        let x = figure.width;
        heading(&mut figure, puzzle, category, x, top);
        figure.width += span(category, side);
    }
    let mut row = 0;
    for (down, across) in tiers {
        let y = figure.height;
        heading(&mut figure, puzzle, down, y, beside);
        let mut column = 0;
        for category in across {
            let x = left + column as f64 * side;
            for (i, a) in down.items().enumerate() {
                for (j, b) in category.items().enumerate() {
                    let at = (x + j as f64 * side, y + i as f64 * side);
                    fill(&mut figure, (a, b), at)?;
                }
            }
            let (width, height) = (span(category, side), span(down, side));
            let flat = inner(down, side).map(|at| format!("M{x} {}h{width}", y + at));
            let upright = inner(category, side).map(|at| format!("M{} {y}v{height}", x + at));
            figure.rules(&flat.chain(upright).collect::<String>());
            figure.outline(x, y, width, height);
            column += category.item_count();
        }
        // Beside the top tier, the chart's rows are in line with the grid's.
        let drop = if row == 0 { -side } else { side / 2.0 };
        figure.corners.push((left + (column as f64 + 0.5) * side, (y + drop).max(0.0)));
        row += down.item_count();
        figure.height += span(down, side);
    }
    Ok(figure)
}

fn span(category: &Category, side: f64) -> f64 {
    category.item_count() as f64 * side
}

/// Where the lines between its items stand.
fn inner(category: &Category, side: f64) -> impl Iterator<Item = f64> + use<> {
    (1..category.item_count()).map(move |place| place as f64 * side)
}

/// A category's name and items, from `start` along a margin.
fn heading(figure: &mut Figure, puzzle: &Puzzle, of: &Category, start: f64, margin: Margin) {
    let Margin { on_top, side, band, depth } = margin;
    let (span, padding) = (span(of, side), Margin::padding(side));
    let point = |along, inwards| if on_top { (along, inwards) } else { (inwards, along) };
    let ((x, y), (width, height)) = (point(start, 0.0), point(span, band));
    figure.band(x, y, width, height);
    Caption::new(of.name(), span).draw(figure, point(start + span / 2.0, band / 2.0), on_top);
    let inwards = if on_top { depth - padding } else { band + padding };
    for (place, item) in of.items().enumerate() {
        let at = point(start + (place as f64 + 0.5) * side, inwards);
        let setting = Setting { upright: on_top, ..Setting::default() };
        figure.label(puzzle[item].name(), at, depth - band - 2.0 * padding, setting);
    }
    let rule = |at| {
        let ((x, y), (end_x, end_y)) = (point(start + at, band), point(start + at, depth));
        format!("M{x} {y}L{end_x} {end_y}")
    };
    figure.rules(&inner(of, side).map(rule).collect::<String>());
    let (width, height) = point(span, depth);
    figure.outline(x, y, width, height);
}

fn cell(
    figure: &mut Figure,
    grid: &Grid,
    (a, b): (ItemId, ItemId),
    (x, y): (f64, f64),
) -> Result<(), Error> {
    let GridCell { filling, emphasis } = grid.cell(a, b)?;
    if filling == CellFilling::Blank {
        return Ok(());
    }
    let names = || printable(&format!("{} / {}", grid.puzzle[a].name(), grid.puzzle[b].name()));
    let class = match filling {
        CellFilling::Mark(true) => "lg-tick",
        CellFilling::Mark(false) => "lg-cross",
        CellFilling::Share(_) => "lg-share",
        CellFilling::Blank => "",
    };
    let (picked, fill, opacity, dashes) = match emphasis {
        None => ("", "none", None, None),
        Some(Emphasis::Used) => (" lg-used", "#56b4e9", Some(".3"), Some("3 2")),
        Some(Emphasis::Made) => (" lg-made", "#f0a800", Some(".45"), None),
    };
    let back = html! {
        rect class="lg-back" x="1.5" y="1.5" width="23" height="23" rx="2" fill=(fill)
            fill-opacity=[opacity] stroke=[opacity.and(Some("currentColor"))]
            stroke-dasharray=[dashes] {}
    };
    let (name, place) = (cell_name(a, b), translate(x, y));
    figure.add(html! {
        g class={ (class) (picked) } data-cell=(name) transform=(place) {
            @if emphasis.is_some() { (back) }
            @if let CellFilling::Share(share) = filling {
                title { (names()) ": " (percent(share)) "%" }
                // One hue, darker for likelier, reads the same to every eye and in grey.
                rect width=(SIDE) height=(SIDE) fill="#2b7fdb"
                    fill-opacity=(format!("{:.2}", 0.04 + share * 0.7)) {}
                text x="13" y="17" text-anchor="middle" font-size="11" { (percent(share)) }
            } @else {
                (PreEscaped(if filling == CellFilling::Mark(true) { TICK } else { CROSS }))
            }
        }
    });
    Ok(())
}
