//! Text for a terminal.

use unicode_width::UnicodeWidthStr;

/// The text on one line, with nothing in it that would steer a terminal, reorder its neighbours or
/// break XML.
pub fn printable(text: &str) -> String {
    let shown = text.chars().map(|letter| match letter {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if letter.is_control() => '\u{fffd}',
        _ => letter,
    });
    shown.collect()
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
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
