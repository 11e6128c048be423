//! Text for people. Whatever is put on a page stays text: only its styles reach the terminal.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use logigrid::{Sentence, SentencePiece, Solution};
use unicode_width::UnicodeWidthStr;

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
const CLUE: Style = AnsiColor::Cyan.on_default();

#[derive(Debug, Default)]
pub(crate) struct Page(Vec<(Style, String)>);

/// Whether a character could move the cursor, start an escape sequence or reorder a line.
pub(crate) fn steers_a_terminal(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || (letter.is_control() && letter != '\n')
}

fn harmless(text: &str) -> String {
    text.replace('\t', " ").replace(steers_a_terminal, "\u{fffd}")
}

impl Page {
    pub(crate) fn of(text: impl Display) -> Self {
        let mut page = Self::default();
        page.line(PLAIN, text);
        page
    }

    pub(crate) fn add(&mut self, style: Style, text: impl Display) -> &mut Self {
        self.0.push((style, harmless(&text.to_string())));
        self
    }

    /// Adds text, and ends its line.
    pub(crate) fn line(&mut self, style: Style, text: impl Display) -> &mut Self {
        self.add(style, text.to_string().trim_end_matches('\n')).add(PLAIN, '\n')
    }

    pub(crate) fn blank_line(&mut self) -> &mut Self {
        self.add(PLAIN, '\n')
    }

    /// Adds words with their items and clues picked out, and ends their line.
    pub(crate) fn sentence(&mut self, sentence: &Sentence) -> &mut Self {
        for piece in sentence.pieces() {
            let style = match piece {
                SentencePiece::Item(..) => STRONG,
                SentencePiece::Clue(..) => CLUE,
                _ => PLAIN,
            };
            self.add(style, piece.text());
        }
        match sentence.pieces().last() {
            Some(last) if !last.text().ends_with('\n') => self.blank_line(),
            _ => self,
        }
    }

    /// Adds the chart of rows, and the clues that are false in it.
    pub(crate) fn solution(&mut self, solution: &Solution) -> &mut Self {
        let puzzle = solution.puzzle();
        let columns = puzzle.categories().iter().map(|category| {
            let cells = (0..puzzle.row_count()).map(|row| {
                let items = solution.items(row, category.id());
                let names: Vec<_> = items.map(|item| puzzle[item].name()).collect();
                if names.is_empty() { "-".into() } else { names.join(", ") }
            });
            let column = std::iter::once(category.name().into()).chain(cells);
            column.map(|cell: String| harmless(&cell).replace('\n', " ")).collect()
        });
        self.table(&columns.collect::<Vec<_>>());
        let labels = crate::json::labels(puzzle, solution.false_clues());
        if !labels.is_empty() {
            self.line(PLAIN, format_args!("False: {}", labels.join(", ")));
        }
        self
    }

    /// Each column starts with its heading.
    fn table(&mut self, columns: &[Vec<String>]) {
        let widest = |column: &Vec<String>| column.iter().map(|cell| cell.width()).max();
        let widths: Vec<_> = columns.iter().filter_map(widest).collect();
        for row in 0..columns[0].len() {
            let padded = columns.iter().zip(&widths).map(|(column, width)| {
                column[row].clone() + &" ".repeat(width - column[row].width())
            });
            let line = padded.collect::<Vec<_>>().join("  ");
            self.line(if row == 0 { STRONG } else { PLAIN }, line.trim_end());
            if row == 0 {
                let rules: Vec<_> = widths.iter().map(|&width| "-".repeat(width)).collect();
                self.line(FAINT, rules.join("  "));
            }
        }
    }

    pub(crate) fn render(&self, has_color: bool) -> String {
        let styled = |(style, text): &(Style, String)| match has_color {
            true => format!("{style}{text}{style:#}"),
            false => text.clone(),
        };
        self.0.iter().map(styled).collect()
    }
}
