//! Answers in tables, with a row or a column for each row of the puzzle.

use std::ops::Range;

use super::cells::{self, bare};
use super::sheet::Record;
use super::{AnswerForm, AnswerRows, Candidate};
use crate::english::items::Vocabulary;
use crate::english::layout::cells_of;

/// The cells of a line whose columns are parted by tabs or by wide gaps.
fn spaced_cells(line: &str) -> Vec<&str> {
    let cells = line.split('\t').flat_map(|part| part.split("  ")).map(str::trim);
    cells.filter(|cell| !cell.is_empty()).collect()
}

fn names_category(vocabulary: &Vocabulary, text: &str) -> bool {
    vocabulary.categories().any(|category| cells::names(vocabulary, text, category))
}

pub(super) fn last(reply: &str, vocabulary: &Vocabulary) -> Option<Candidate> {
    let mut tables: Vec<(Range<usize>, Vec<Vec<String>>)> = Vec::new();
    let (mut end, mut is_open, mut spaced_width) = (0, false, None);
    for line in reply.split_inclusive('\n') {
        let start = end;
        end += line.len();
        let is_ruling = |mark| matches!(mark, '-' | '|' | ':' | '+' | ' ' | '=');
        if line.contains('-') && line.trim().chars().all(is_ruling) {
            continue;
        }
        let is_ruled = line.contains('|');
        let cells = if is_ruled { cells_of(line) } else { spaced_cells(line) };
        let is_header =
            || cells.len() > 1 && cells.iter().all(|cell| names_category(vocabulary, cell));
        spaced_width = Some(cells.len())
            .filter(|&width| !is_ruled && (spaced_width == Some(width) || is_header()));
        let was_open = std::mem::replace(&mut is_open, is_ruled || spaced_width.is_some());
        if is_open && !was_open {
            tables.push((start..end, Vec::new()));
        }
        if let Some((span, rows)) = tables.last_mut().filter(|_| is_open) {
            span.end = end;
            rows.push(cells.into_iter().map(|cell| bare(cell).to_string()).collect());
        }
    }
    tables.into_iter().rev().filter(|(_, rows)| rows.len() > 1).take(20).find_map(|(span, rows)| {
        let records = ticked(&rows).unwrap_or_else(|| records(vocabulary, rows));
        let reading = AnswerRows::of_records(vocabulary, &records).finish(AnswerForm::Table)?;
        Some(Candidate { span, reading })
    })
}

/// The pairs of a grid that holds only ticks and crosses.
fn ticked(rows: &[Vec<String>]) -> Option<Vec<Record>> {
    let (header, body) = rows.split_first()?;
    let mut pairs = Vec::new();
    for row in body.iter().take(crate::caps::ROWS) {
        for (heading, mark) in header.iter().zip(row).skip(1) {
            match mark.trim_end_matches('\u{fe0f}').to_lowercase().as_str() {
                "✓" | "✔" | "✅" | "●" | "yes" => {
                    pairs.push(vec![(None, row[0].clone()), (None, heading.clone())])
                }
                "" | "✗" | "✘" | "❌" | "×" | "x" | "no" | "-" => {}
                _ => return None,
            }
        }
    }
    Some(pairs)
}

/// The rows of a table, whose first row may be headings, and which may lie on its side.
pub(super) fn records(vocabulary: &Vocabulary, mut rows: Vec<Vec<String>>) -> Vec<Record> {
    rows.truncate(2 * crate::caps::ROWS);
    let names_category = |text: &String| names_category(vocabulary, text);
    let across =
        rows.first().map_or(0, |row| row.iter().filter(|cell| names_category(cell)).count());
    let down = rows.iter().filter(|row| row.first().is_some_and(names_category)).count();
    if down > across && across < 2 {
        let width = rows.iter().map(Vec::len).max().unwrap_or(0).min(crate::caps::ROWS);
        rows = (0..width)
            .map(|at| rows.iter().map(|row| row.get(at).cloned().unwrap_or_default()).collect())
            .collect();
    }
    let Some(first) = rows.first() else { return Vec::new() };
    let items = first
        .iter()
        .filter(|cell| {
            !names_category(cell) && cells::category_of(vocabulary, None, &[cell]).is_some()
        })
        .count();
    let headings = if items * 2 < first.len() { rows.remove(0) } else { Vec::new() };
    let heading = |at: usize| {
        headings
            .get(at)
            .filter(|text| !text.is_empty())
            .cloned()
            .unwrap_or_else(|| format!("column {at}"))
    };
    rows.into_iter()
        .map(|row| {
            row.into_iter().enumerate().map(|(at, cell)| (Some(heading(at)), cell)).collect()
        })
        .collect()
}
