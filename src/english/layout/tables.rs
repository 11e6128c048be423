//! Lists of categories in a Markdown table.

use super::lines::cells_of;
use super::lists::{cleaned, items, listed};
use crate::caps;
use crate::english::items::Listed;
use crate::english::words::among;

/// The lists, and how many lines they take.
pub(super) fn read<'t>(lines: impl Iterator<Item = &'t str>) -> Option<(Vec<Listed>, usize)> {
    let rows = lines.take_while(|row| row.starts_with('|')).take(caps::ROWS + 2);
    let rows: Vec<_> = rows.map(cells_of).collect();
    Some((table(&rows)?, rows.len()))
}

fn table(rows: &[Vec<&str>]) -> Option<Vec<Listed>> {
    let is_rule = |row: &&Vec<&str>| {
        row.iter().all(|cell| cell.chars().all(|mark| matches!(mark, '-' | ':' | ' ')))
    };
    let has_header = rows.get(1).is_some_and(|row| is_rule(&row));
    let rows: Vec<_> = rows.iter().filter(|row| !is_rule(row)).collect();
    let (header, body) = rows.split_first()?;
    let is_by_row = !has_header
        || header[0].is_empty()
        || among(&cleaned(header[0]).to_lowercase(), "category categories attribute");
    if is_by_row {
        let row = |row: &&Vec<&str>| match row.as_slice() {
            [label, list] => listed(label, items(list)?),
            _ => listed(row[0], filled(row[1..].iter())),
        };
        return rows[usize::from(has_header)..].iter().map(row).collect();
    }
    let column = |at: usize| filled(body.iter().filter_map(move |row| row.get(at)));
    header.iter().enumerate().map(|(at, label)| listed(label, column(at))).collect()
}

fn filled<'t>(cells: impl Iterator<Item = &'t &'t str>) -> Vec<String> {
    cells.filter(|cell| !cell.is_empty()).map(|cell| cleaned(cell)).collect()
}
