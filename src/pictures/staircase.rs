//! The staircase grid as SVG.

use super::Grid;
use super::caption::Caption;
use super::figure::{Figure, PADDING, Setting, room_for};
use super::grid::{Cell, Emphasis, Entry, cell_name, percent};
use super::markup::escape;
use crate::{Category, Error, ItemId};

/// The side of a cell, and the least thickness of a category's heading.
const SIDE: f64 = 26.0;
const TICK: &str = r##"<path class="lg-yes" d="M6.5 13.5l4.5 5 8.5-11" fill="none" stroke="#1f72d1" stroke-width="3"/>"##;
const CROSS: &str = r#"<path class="lg-no" d="M9 9l8 8m0-8l-8 8" stroke="currentColor" stroke-opacity=".7" stroke-width="1.5"/>"#;

/// Where names stand: along the top, or down the side.
#[derive(Clone, Copy)]
struct Margin {
    on_top: bool,
    /// The thickness of the band that names the categories.
    band: f64,
    /// That of the band and the items together.
    depth: f64,
}

impl Margin {
    fn new(grid: &Grid, categories: &[&Category], on_top: bool) -> Self {
        let captions = categories.iter().map(|it| Caption::new(it.name(), span(it)));
        let band = captions.map(|it| it.thickness()).fold(SIDE, f64::max);
        let items = categories.iter().flat_map(|it| it.items());
        let room = room_for(items.map(|item| grid.puzzle[item].name()), false);
        Self { on_top, band, depth: band + room + 2.0 * PADDING }
    }
}

pub(super) fn draw(grid: &Grid) -> Result<Figure, Error> {
    let tiers = grid.tiers();
    let side = Margin::new(grid, &tiers.iter().map(|tier| tier.0).collect::<Vec<_>>(), false);
    let top = Margin::new(grid, &tiers[0].1, true);
    let left = side.depth;
    let mut figure = Figure::new(left, if tiers[0].1.is_empty() { 0.0 } else { top.depth });
    for category in &tiers[0].1 {
        let x = figure.width;
        heading(&mut figure, grid, category, x, top);
        figure.width += span(category);
    }
    let mut row = 0;
    for (down, across) in &tiers {
        let y = figure.height;
        heading(&mut figure, grid, down, y, side);
        let mut column = 0;
        for category in across {
            let x = left + column as f64 * SIDE;
            for (i, a) in down.items().enumerate() {
                for (j, b) in category.items().enumerate() {
                    let at = (x + j as f64 * SIDE, y + i as f64 * SIDE);
                    cell(&mut figure, grid, (a, b), (row + i, column + j), at)?;
                }
            }
            let (width, height) = (span(category), span(down));
            let flat = inner(down).map(|at| format!("M{x} {}h{width}", y + at));
            let upright = inner(category).map(|at| format!("M{} {y}v{height}", x + at));
            figure.rules(&flat.chain(upright).collect::<String>());
            figure.outline(x, y, width, height);
            column += category.item_count();
        }
        // Beside the top tier, the chart's rows are in line with the grid's.
        let drop = if row == 0 { -SIDE } else { SIDE / 2.0 };
        figure.corners.push((left + (column as f64 + 0.5) * SIDE, (y + drop).max(0.0)));
        row += down.item_count();
        figure.height += span(down);
    }
    Ok(figure)
}

fn span(category: &Category) -> f64 {
    category.item_count() as f64 * SIDE
}

/// Where the lines between its items stand.
fn inner(category: &Category) -> impl Iterator<Item = f64> + use<> {
    (1..category.item_count()).map(|place| place as f64 * SIDE)
}

/// A category's name and items, from `start` along a margin.
fn heading(figure: &mut Figure, grid: &Grid, of: &Category, start: f64, margin: Margin) {
    let Margin { on_top, band, depth } = margin;
    let point = |along, inwards| if on_top { (along, inwards) } else { (inwards, along) };
    let ((x, y), (width, height)) = (point(start, 0.0), point(span(of), band));
    figure.band(x, y, width, height);
    let middle = point(start + span(of) / 2.0, band / 2.0);
    Caption::new(of.name(), span(of)).draw(figure, middle, on_top);
    let inwards = if on_top { depth - PADDING } else { band + PADDING };
    for (place, item) in of.items().enumerate() {
        let at = point(start + (place as f64 + 0.5) * SIDE, inwards);
        let setting = Setting { upright: on_top, ..Setting::default() };
        figure.label(grid.puzzle[item].name(), at, depth - band - 2.0 * PADDING, setting);
    }
    let rule = |at| {
        let ((x, y), (end_x, end_y)) = (point(start + at, band), point(start + at, depth));
        format!("M{x} {y}L{end_x} {end_y}")
    };
    figure.rules(&inner(of).map(rule).collect::<String>());
    let (width, height) = point(span(of), depth);
    figure.outline(x, y, width, height);
}

fn cell(
    figure: &mut Figure,
    grid: &Grid,
    (a, b): (ItemId, ItemId),
    (row, column): (usize, usize),
    (x, y): (f64, f64),
) -> Result<(), Error> {
    let Cell { entry, emphasis } = grid.cell(a, b)?;
    let names = || format!("{} / {}", escape(grid.puzzle[a].name()), escape(grid.puzzle[b].name()));
    let back = |paint: &str| {
        format!(r#"<rect class="lg-back" x="1.5" y="1.5" width="23" height="23" rx="2" {paint}/>"#)
    };
    let class = match entry {
        Entry::Mark(true) => "lg-tick",
        Entry::Mark(false) => "lg-cross",
        Entry::Share(_) => "lg-share",
        Entry::Blank => "",
    };
    let place = format!(r#"data-cell="{}" transform="translate({x} {y})""#, cell_name(a, b));
    if grid.is_live {
        figure.add(&format!(
            r#"<g class="lg-live {class}" {place} data-row="{row}" data-column="{column}"><title>{}</title><rect width="{SIDE}" height="{SIDE}" fill-opacity="0"/>{}{TICK}{CROSS}</g>"#,
            names(),
            back(r#"fill="none""#)
        ));
        return Ok(());
    }
    let (picked, behind) = match emphasis {
        None => ("", String::new()),
        Some(Emphasis::Used) => (
            " lg-used",
            back(
                r##"fill="#56b4e9" fill-opacity=".3" stroke="currentColor" stroke-dasharray="3 2""##,
            ),
        ),
        Some(Emphasis::Made) => {
            (" lg-made", back(r##"fill="#f0a800" fill-opacity=".45" stroke="currentColor""##))
        }
    };
    let content = match entry {
        Entry::Blank => return Ok(()),
        Entry::Mark(together) => if together { TICK } else { CROSS }.into(),
        // One hue, darker for likelier, reads the same to every eye and in grey.
        Entry::Share(share) => format!(
            r##"<title>{}: {2}%</title><rect width="{SIDE}" height="{SIDE}" fill="#2b7fdb" fill-opacity="{:.2}"/><text x="13" y="17" text-anchor="middle" font-size="11">{2}</text>"##,
            names(),
            0.04 + share * 0.7,
            escape(&percent(share))
        ),
    };
    figure.add(&format!(r#"<g class="{class}{picked}" {place}>{behind}{content}</g>"#));
    Ok(())
}
