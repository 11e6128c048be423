//! Answers in tables, with a row or a column for each row of the puzzle.

use super::cells::{self, bare};
use super::sheet::Record;
use super::{AnswerForm, Candidate, Sheet};
use crate::english::items::Vocabulary;
use crate::english::layout::cells_of;

pub(super) fn last(reply: &str, vocabulary: &Vocabulary) -> Option<Candidate> {
    let (mut tables, mut end) = (vec![(0, Vec::new())], 0);
    for line in reply.split_inclusive('\n') {
        end += line.len();
        let is_rule = line.contains('-')
            && line.trim().chars().all(|mark| matches!(mark, '-' | '|' | ':' | '+' | ' ' | '='));
        match tables.last_mut() {
            Some(_) if is_rule => {}
            Some(table) if line.contains('|') => {
                table.0 = end;
                table
                    .1
                    .push(cells_of(line).into_iter().map(|cell| bare(cell).to_string()).collect());
            }
            Some(table) if table.1.is_empty() => {}
            _ => tables.push((0, Vec::new())),
        }
    }
    tables.into_iter().rev().filter(|(_, rows)| rows.len() > 1).take(20).find_map(|(end, rows)| {
        let reading =
            Sheet::of_records(vocabulary, &records(vocabulary, rows)).finish(AnswerForm::Table)?;
        Some(Candidate { end, reading })
    })
}

/// The rows of a table, whose first row may be headings, and which may lie on its side.
pub(super) fn records(vocabulary: &Vocabulary, mut rows: Vec<Vec<String>>) -> Vec<Record> {
    rows.truncate(2 * crate::caps::ROWS);
    let names_category = |text: &String| {
        vocabulary.categories().any(|category| cells::names(vocabulary, text, category))
    };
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
