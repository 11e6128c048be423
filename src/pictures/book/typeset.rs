//! Paragraphs and pictures as blocks whose height is known.
//!
//! A browser cannot tell the contents on which page a heading fell, so pages are made up here. It
//! still breaks the lines: the style scales any font to the width of Helvetica, and heights come
//! from widths that are a little greater.

use maud::{Markup, PreEscaped, html};
use unicode_width::UnicodeWidthChar;

use crate::pictures::figure::Figure;
use crate::printable;

const LEADING: f64 = 1.3;
/// The space above a picture.
pub(super) const GAP: f64 = 8.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// The title of the book.
    Cover,
    /// That of a chapter, or of a part at the front or the back.
    Part,
    /// That of a puzzle on its page.
    Title,
    Subheading,
    Byline,
    Text,
    /// An entry of a list, whose later lines are indented.
    Item,
    /// A line whose letters stand in columns.
    Fixed,
}

impl Style {
    const ALL: [Self; 8] = {
        use Style::*;
        [Cover, Part, Title, Subheading, Byline, Text, Item, Fixed]
    };

    /// Its class and its size, and in its own ems the space above, that below, and the indent.
    fn metrics(self) -> (&'static str, [f64; 4]) {
        match self {
            Self::Cover => ("lg-cover", [2.8, 0.0, 0.4, 0.0]),
            Self::Part => ("lg-part", [1.9, 0.0, 0.3, 0.0]),
            Self::Title => ("lg-title", [1.4, 0.0, 0.0, 0.0]),
            Self::Subheading => ("lg-subheading", [1.0, 0.6, 0.0, 0.0]),
            Self::Byline => ("lg-byline", [0.85, 0.0, 0.3, 0.0]),
            Self::Text => ("lg-text", [1.0, 0.4, 0.0, 0.0]),
            Self::Item => ("lg-item", [1.0, 0.15, 0.0, 1.2]),
            Self::Fixed => ("lg-fixed", [1.0, 0.0, 0.0, 0.0]),
        }
    }

    fn is_heading(self) -> bool {
        matches!(self, Self::Cover | Self::Part | Self::Title | Self::Subheading)
    }

    /// The rules that give each style the room that it is measured with.
    pub(super) fn css() -> String {
        let rule = |style: Self| {
            let (class, [size, above, below, indent]) = style.metrics();
            format!(
                ".{class} {{ font-size: {size}em; line-height: {LEADING}; \
                 padding: {above}em 0 {below}em {indent}em; text-indent: -{indent}em; }}\n"
            )
        };
        Self::ALL.map(rule).concat()
    }
}

/// What stays together on a page.
#[derive(Clone)]
pub(super) struct Block {
    pub(super) html: Markup,
    pub(super) height: f64,
    /// Whether it stays with the next block too.
    pub(super) keeps_next: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Paragraph<'a> {
    /// It stands first, in bold.
    pub(super) label: &'a str,
    pub(super) text: &'a str,
    /// An author's text may run from the right, but our own never does.
    pub(super) is_authored: bool,
    /// How far it is set in, in ems.
    pub(super) inset: f64,
    /// The page that it points to, as a line of the contents.
    pub(super) page: Option<usize>,
}

impl<'a> Paragraph<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, ..Self::default() }
    }

    pub(super) fn authored(text: &'a str) -> Self {
        Self { is_authored: true, ..Self::new(text) }
    }
}

/// One long column of blocks, before it is cut into pages.
#[derive(Clone)]
pub(super) struct Galley {
    pub(super) width: f64,
    pub(super) font_size: f64,
    /// No block is taller, so that each fits on a page under a heading.
    pub(super) tallest: f64,
    pub(super) blocks: Vec<Block>,
}

impl Galley {
    pub(super) fn height(&self) -> f64 {
        self.blocks.iter().map(|block| block.height).sum()
    }

    pub(super) fn add(&mut self, style: Style, text: &str) {
        self.set(style, Paragraph::new(text));
    }

    /// A paragraph that is too tall for one block is cut between two lines.
    pub(super) fn set(&mut self, style: Style, paragraph: Paragraph<'_>) {
        const PAGE_NUMBER: f64 = 3.5;
        let Paragraph { label, text, is_authored, inset, page } = paragraph;
        let (class, [size, above, below, indent]) = style.metrics();
        let em = size * self.font_size;
        let room = self.width / em - inset - if page.is_some() { PAGE_NUMBER } else { 0.0 };
        let label = if label.is_empty() { String::new() } else { printable(label) + " " };
        let whole = label.clone() + &printable(text);
        let width = |at: usize, letter: char| match style {
            Style::Fixed if letter.is_ascii() => 0.57,
            _ if style.is_heading() || at < label.len() => 1.1 * letter_width(letter),
            _ => letter_width(letter),
        };
        let starts = line_starts(&whole, room, indent, width);
        let most = ((self.tallest / em - above - below) / LEADING).max(1.0) as usize;
        for (index, lines) in starts.chunks(most).enumerate() {
            let (start, end) = (lines[0], *starts.get((index + 1) * most).unwrap_or(&whole.len()));
            let (bold, text) = whole[start..end].split_at(label.len().clamp(start, end) - start);
            let words = html! {
                @if !bold.is_empty() { b { (bold) } }
                @if is_authored && !bold.is_empty() { bdi { (text) } } @else { (text) }
            };
            let dir = (is_authored && bold.is_empty()).then_some("auto");
            let inset = (inset > 0.0).then(|| format!("margin-left: {inset}em"));
            let html = html! {
                @match (style, page) {
                    (_, Some(page)) => a class={ "lg-pointer " (class) } href={ "#page-" (page) } style=[inset] {
                        span dir=[dir] { (words) } i {} span { (page) }
                    },
                    (Style::Cover, _) => h1 class=(class) dir=[dir] { (words) },
                    (Style::Part | Style::Title, _) => h2 class=(class) dir=[dir] { (words) },
                    (Style::Subheading, _) => h3 class=(class) dir=[dir] { (words) },
                    _ => p class=(class) dir=[dir] style=[inset] { (words) },
                }
            };
            let height = em * (above + lines.len() as f64 * LEADING + below);
            self.blocks.push(Block { html, height, keeps_next: style.is_heading() });
        }
    }

    /// Its blocks in two columns of about one height, as one block.
    pub(super) fn halved(&self) -> Block {
        let (total, mut above) = (self.height(), 0.0);
        let (left, right): (Vec<_>, Vec<_>) = self.blocks.iter().partition(|block| {
            above += block.height;
            above - block.height < total / 2.0
        });
        let html = html! {
            div class="lg-columns" {
                @for column in [&left, &right] { div { @for block in column { (block.html) } } }
            }
        };
        Block { html, height: left.iter().map(|block| block.height).sum(), keeps_next: false }
    }

    /// A picture at this scale.
    pub(super) fn picture(&mut self, figure: &Figure, description: &str, scale: f64) {
        let [width, height] = figure.size().map(|side| (side * scale).floor());
        let style = format!("width: {width}px; height: {height}px; margin-top: {GAP}px");
        let html = html! { figure style=(style) { (PreEscaped(figure.to_svg(description))) } };
        self.blocks.push(Block { html, height: height + GAP, keeps_next: false });
    }
}

/// Where each line starts, if lines end only at spaces, or inside a word that fills one.
fn line_starts(
    text: &str,
    room: f64,
    indent: f64,
    width: impl Fn(usize, char) -> f64,
) -> Vec<usize> {
    // Where the last word starts, and how much of the line lies before it.
    let (mut starts, mut used, mut word) = (vec![0], 0.0, None);
    for (at, letter) in text.char_indices() {
        let wide = width(at, letter);
        if letter == ' ' {
            word = Some((at + 1, used + wide));
        } else if used + wide > room {
            let (start, before) = word.take().unwrap_or((at, used));
            starts.push(start);
            used += indent - before;
        }
        used += wide;
    }
    starts
}

/// In ems: the wider of Helvetica and of DejaVu Sans, which stands in for it on Linux.
fn letter_width(letter: char) -> f64 {
    match letter {
        'i' | 'j' | 'l' | '\'' => 0.25,
        ' ' | '.' | ',' | 'I' => 0.28,
        ':' | ';' | '/' | 'f' => 0.31,
        'r' | 't' | '-' | '(' | ')' | '!' | '[' | ']' => 0.36,
        'c' | 'k' | 's' | 'v' | 'x' | 'y' | 'z' | '"' => 0.52,
        'w' => 0.73,
        'm' | 'M' => 0.86,
        'a'..='z' | '0'..='9' | '$' | '£' | '€' | '?' | '–' | 'ß'..='å' | 'ç'..='ÿ' => {
            0.56
        }
        'A'..='V' | 'X'..='Z' => 0.78,
        _ => match letter.width() {
            Some(0) => 0.0,
            Some(1) if letter.is_lowercase() => 0.82,
            Some(1) => 1.02,
            _ => 1.3,
        },
    }
}
