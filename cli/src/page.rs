//! Text for people. Whatever is put on a page stays text: only its styles reach the terminal.

use std::fmt::Display;
use std::iter;

use anstyle::{AnsiColor, Style};
use logigrid::pictures::{Chart, printable_lines};
use logigrid::{AnySolution, Sentence, SentencePiece};

pub(crate) const PLAIN: Style = Style::new();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = STRONG.underline();
const CLUE: Style = AnsiColor::Cyan.on_default();

#[derive(Debug, Default)]
pub(crate) struct Page(Vec<(Style, String)>);

impl Page {
    pub(crate) fn of(text: impl Display) -> Self {
        let mut page = Self::default();
        page.line(PLAIN, text);
        page
    }

    pub(crate) fn add(&mut self, style: Style, text: impl Display) -> &mut Self {
        self.0.push((style, printable_lines(&text.to_string())));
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

    /// Adds a grid's chart of rows, or any other solution as it prints itself.
    pub(crate) fn solution(&mut self, solution: &AnySolution) -> &mut Self {
        match solution {
            AnySolution::Grid(rows) => {
                let styles = iter::once(HEADING).chain(iter::repeat(PLAIN));
                let lines = styles.zip(Chart::solved(rows).to_lines());
                lines.fold(self, |page, (style, line)| page.line(style, line))
            }
            AnySolution::Model(values) => self.line(PLAIN, values),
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
