//! Lists of categories in a table. Each function also says how many lines it takes.

use super::lines::cells_of;
use super::lists::{cleaned, items, listed};
use crate::caps;
use crate::english::items::Listed;
use crate::english::words::among;
use crate::english::words::lexicon::FIRST_NAME;
use crate::english::words::token::tokens_of;

pub(super) fn markdown<'t>(lines: impl Iterator<Item = &'t str>) -> Option<(Vec<Listed>, usize)> {
    let rows = lines.take_while(|row| row.starts_with('|')).take(caps::ROWS + 2);
    let rows: Vec<_> = rows.map(cells_of).collect();
    Some((table(&rows)?, rows.len()))
}

/// One that was pasted from a spreadsheet, which has its headings on top if names stand below.
pub(super) fn tabbed<'t>(lines: impl Iterator<Item = &'t str>) -> Option<(Vec<Listed>, usize)> {
    let rows = lines.take_while(|row| row.contains('\t')).take(caps::ROWS + 1);
    let rows: Vec<Vec<_>> = rows.map(|row| row.split('\t').map(str::trim).collect()).collect();
    let is_named = |row: &Vec<&str>| tokens_of(row[0]).first().is_some_and(|it| it.has(FIRST_NAME));
    let (header, body) = rows.split_first().filter(|it| !is_named(it.0))?;
    (2 * body.iter().filter(|it| is_named(it)).count() >= rows.len().max(3)).then_some(())?;
    Some((by_column(header, &body.iter().collect::<Vec<_>>())?, rows.len()))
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
    by_column(header, body)
}

fn by_column(header: &[&str], body: &[&Vec<&str>]) -> Option<Vec<Listed>> {
    let column = |at: usize| filled(body.iter().filter_map(move |row| row.get(at)));
    header.iter().enumerate().map(|(at, label)| listed(label, column(at))).collect()
}

fn filled<'t>(cells: impl Iterator<Item = &'t &'t str>) -> Vec<String> {
    cells.filter(|cell| !cell.is_empty()).map(|cell| cleaned(cell)).collect()
}
