//! Text for a terminal.

use unicode_width::UnicodeWidthStr;

use crate::printable;

/// As [`printable`], but the lines stay apart.
pub fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// Whether it is in the blocks of Hebrew, Arabic and the other scripts that run from the right.
pub(super) fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(letter, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

/// Without a left-to-right mark after it, such a cell would swap places with the next.
fn in_place(cell: &str) -> String {
    let mark = if cell.chars().any(is_right_to_left) { "\u{200e}" } else { "" };
    printable(cell) + mark
}

/// The rows as lines, in columns that align whatever the script.
pub fn table(rows: &[Vec<impl AsRef<str>>]) -> String {
    table_lines(rows).into_iter().map(|line| line + "\n").collect()
}

pub(super) fn table_lines(rows: &[Vec<impl AsRef<str>>]) -> Vec<String> {
    let shown = |row: &Vec<_>| row.iter().map(|cell| in_place(AsRef::as_ref(cell))).collect();
    let rows: Vec<Vec<String>> = rows.iter().map(shown).collect();
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in &rows {
        widths.iter_mut().zip(row).for_each(|(width, cell)| *width = cell.width().max(*width));
    }
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths);
        let padded =
            cells.map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.width()));
        padded.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
