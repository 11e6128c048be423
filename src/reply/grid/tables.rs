//! Answers in tables, with a row or a column for each row of the puzzle.

use std::collections::HashSet;

use super::cells::bare;
use super::sheet::Record;
use crate::reply::Reader;
use crate::reply::cues::DENIAL;
use crate::reply::words;

/// The headings of columns that tell of the reasoning.
const REMARKS: &str =
    "clue clues step check constraint condition statement rule verification reason
    reasoning justification explanation note notes status evidence why case";

pub(super) const REJECTED: &str =
    "wrong false incorrect rejected crossed discarded exclude excludes exclusions forbidden";

impl Reader<'_> {
    /// The tables in a run of rows. A second line of headings starts another.
    pub(super) fn tables<'r>(
        &self,
        rows: &'r [&'r [String]],
    ) -> impl Iterator<Item = &'r [&'r [String]]> {
        let tables = rows.chunk_by(move |_, next| {
            if !self.may_go_on() {
                return false;
            }
            let named = next.iter().filter(|cell| self.names_any(cell)).count();
            *next != rows[0] && named < 2 && !next.first().is_some_and(|it| self.is_remark(it))
        });
        tables.take_while(|_| self.may_go_on())
    }

    fn is_remark(&self, heading: &str) -> bool {
        let words = words::plain(heading);
        words.len() <= 2
            && words::any(&words, REMARKS)
            && !words.iter().any(|it| it.number().is_some())
            && !self.names_any(heading)
    }

    /// Whether what stands under this heading or key is what a row does not have.
    pub(super) fn denies(&self, heading: &str) -> bool {
        let key = words::key(heading);
        let is_own = self
            .puzzle
            .categories()
            .iter()
            .any(|it| words::key(it.name()).trim_end_matches('s') == key.trim_end_matches('s'));
        let unglossed = heading.split('(').next().unwrap_or_default();
        let words = words::plain(&unglossed.replace('_', " "));
        // "No." is a number.
        let says_no = words.iter().any(|it| it.is(DENIAL) && !it.is("no !") || it.is(REJECTED))
            && !words::has(&words, "not ruled/excluded/eliminated");
        let is_prefixed =
            key.strip_prefix("not").is_some_and(|rest| !rest.is_empty() && self.names_any(rest))
                || key == "ruledout";
        heading.contains(['✗', '✘', '❌']) || !is_own && (says_no || is_prefixed)
    }

    /// The rows of a table, whose first row may be headings, and which may lie on its side.
    pub(super) fn records(&self, written: &[impl AsRef<[String]>]) -> Vec<Record> {
        // Even a line for each cell of the grid would be fewer than this.
        let most = 16 + self.puzzle.items().len() * 2;
        // A row that a loop repeats says nothing more.
        let mut seen = HashSet::new();
        let rows = written.iter().map(AsRef::as_ref).take_while(|_| self.may_go_on());
        let rows = rows.filter(|row| written.len() <= most || seen.insert(*row));
        let mut rows: Vec<_> = rows.take(most + 1).map(<[String]>::to_vec).collect();
        let is_huge = rows.len() > most || rows.iter().any(|row| row.len() > most);
        let corner = rows.first().and_then(|row| row.first());
        if is_huge || corner.is_none_or(|corner| self.is_remark(corner)) {
            return Vec::new();
        } else if let Some(pairs) = ticked(&rows) {
            return pairs;
        }
        let names_category = |text: &String| self.names_any(text);
        let is_item =
            |text: &String| !names_category(text) && self.category_of(None, &[text]).is_some();
        let across = rows[0].iter().filter(|cell| names_category(cell)).count();
        let down = rows.iter().filter(|row| row.first().is_some_and(names_category)).count();
        let of_first = |text: &String| self.category_of(None, &[text]);
        let is_one_kind =
            matches!(&rows[0][..], [_, a, b, ..] if is_item(a) && of_first(a) == of_first(b));
        if across < 2 && (down > across || is_one_kind) {
            let width = rows.iter().map(Vec::len).max().unwrap_or(0);
            let column = |at| {
                rows.iter()
                    .map(|row: &Vec<String>| row.get(at).cloned().unwrap_or_default())
                    .collect()
            };
            rows = (0..width).map(column).collect();
        }
        let items = rows[0].iter().filter(|cell| is_item(cell)).count();
        let headings = if items * 2 < rows[0].len() { rows.remove(0) } else { Vec::new() };
        let is_kept: Vec<_> = headings.iter().map(|heading| !self.is_remark(heading)).collect();
        let cell = |(at, text): (usize, String)| {
            let heading = headings.get(at).filter(|text| !text.is_empty()).cloned();
            let heading = heading.unwrap_or_else(|| format!("column {at}"));
            is_kept.get(at).is_none_or(|kept| *kept).then(|| (Some(bare(&heading).into()), text))
        };
        rows.into_iter().map(|row| row.into_iter().enumerate().filter_map(cell).collect()).collect()
    }
}

/// The pairs of a grid that holds only ticks and crosses.
fn ticked(rows: &[Vec<String>]) -> Option<Vec<Record>> {
    let (header, body) = rows.split_first().filter(|(header, _)| header.len() > 2)?;
    let mut pairs = Vec::new();
    for row in body {
        for (heading, mark) in header.iter().zip(row).skip(1) {
            if is_tick(mark) {
                pairs.push(vec![(None, row[0].clone()), (None, heading.clone())]);
            } else if !is_cross(mark) {
                return None;
            }
        }
    }
    (!pairs.is_empty()).then_some(pairs)
}

fn sign(text: &str) -> String {
    bare(text).trim_end_matches('\u{fe0f}').to_lowercase()
}

pub(super) fn is_cross(text: &str) -> bool {
    ["", "✗", "✘", "❌", "×", "x", "no", "false", "-", "."].contains(&&*sign(text))
}

fn is_tick(text: &str) -> bool {
    ["✓", "✔", "✅", "●", "o", "yes", "true"].contains(&&*sign(text))
}
