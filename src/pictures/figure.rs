//! What every SVG picture is drawn with.
//!
//! Colours stand in attributes, which any renderer reads. The style sheet adds the dark theme.

use maud::{Markup, PreEscaped, html};
use unicode_width::UnicodeWidthChar;

use super::MAX_CELLS;
use super::plain::is_right_to_left;
use crate::{Error, FaultKind, printable};

const FONT: f64 = 13.0;
pub(super) const PADDING: f64 = 8.0;
/// A label that would be wider loses its middle.
const LONGEST_LABEL: f64 = 300.0;
const MARGIN: f64 = 6.0;
/// How far letters are squeezed before any are dropped.
pub(super) const SQUEEZE: f64 = 0.75;

/// A drawing whose top left corner is at the origin.
#[derive(Debug, Clone)]
pub(super) struct Figure {
    pub(super) width: f64,
    pub(super) height: f64,
    /// Points with nothing below them and to their right.
    pub(super) corners: Vec<(f64, f64)>,
    body: String,
}

/// How a label stands at its point.
#[derive(Clone, Copy, Default)]
pub(super) struct Setting {
    pub(super) centred: bool,
    pub(super) upright: bool,
    pub(super) bold: bool,
}

impl Figure {
    pub(super) fn new(width: f64, height: f64) -> Self {
        Self { width, height, corners: Vec::new(), body: String::new() }
    }

    pub(super) fn add(&mut self, markup: Markup) {
        self.body.push_str(&markup.0);
        self.body.push('\n');
    }

    /// A filled box behind a heading.
    pub(super) fn band(&mut self, x: f64, y: f64, width: f64, height: f64) {
        self.add(html! {
            rect class="lg-band" x=(x) y=(y) width=(width) height=(height) fill="#e9edf2" {}
        });
    }

    /// Thin lines between cells.
    pub(super) fn rules(&mut self, path: &str) {
        self.add(html! {
            path class="lg-line" d=(path) fill="none" stroke="currentColor" stroke-opacity=".3" {}
        });
    }

    pub(super) fn outline(&mut self, x: f64, y: f64, width: f64, height: f64) {
        self.add(html! {
            rect class="lg-line" x=(x) y=(y) width=(width) height=(height)
                fill="none" stroke="currentColor" stroke-width="1.5" {}
        });
    }

    pub(super) fn label(&mut self, name: &str, at: (f64, f64), room: f64, setting: Setting) {
        self.add(label(name, at, room, setting));
    }

    /// Puts another figure in the corner where the two take least room.
    pub(super) fn attach(&mut self, other: &Self) {
        self.attach_by(other, |width, height| width * height);
    }

    /// The same, where `cost` is least for the width and height of the two.
    pub(super) fn attach_by(&mut self, other: &Self, cost: impl Fn(f64, f64) -> f64) {
        let cost = |&(x, y): &(f64, f64)| {
            cost(self.width.max(x + other.width), self.height.max(y + other.height))
        };
        let best = self.corners.iter().copied().min_by(|a, b| cost(a).total_cmp(&cost(b)));
        let (x, y) = best.unwrap_or((self.width, 0.0));
        self.add(html! { g transform=(translate(x, y)) { (PreEscaped(&other.body)) } });
        self.width = self.width.max(x + other.width);
        self.height = self.height.max(y + other.height);
    }

    /// Its width and height, with its margins.
    pub(super) fn size(&self) -> [f64; 2] {
        [self.width, self.height].map(|side| side + 2.0 * MARGIN)
    }

    /// The scale at which it just fits this width and height.
    pub(super) fn scale_to(&self, room: [f64; 2]) -> f64 {
        (room[0] / self.size()[0]).min(room[1] / self.size()[1])
    }

    /// `description` is what a screen reader says.
    pub(super) fn to_svg(&self, description: &str) -> String {
        let [width, height] = self.size();
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" class="lg-picture" role="img"
                aria-label=(printable(description))
                width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) }
                color="#1b1f24" fill="currentColor"
                font-family="Helvetica, Arial, sans-serif" font-size=(FONT)
            {
                style { (PreEscaped(include_str!("picture.css"))) }
                rect class="lg-paper" width=(width) height=(height) fill="#fff" {}
                g transform=(translate(MARGIN, MARGIN)) { "\n" (PreEscaped(&self.body)) }
            }
        };
        svg.0 + "\n"
    }
}

pub(super) fn translate(x: f64, y: f64) -> String {
    format!("translate({x} {y})")
}

/// A name in no more than this much room. One that is cut is whole in its tooltip.
pub(super) fn label(name: &str, (x, y): (f64, f64), room: f64, setting: Setting) -> Markup {
    let Setting { centred, upright, bold } = setting;
    let name = printable(name);
    let shown = shortened(&name, room / SQUEEZE, bold);
    // Chinese, Japanese and Korean are written downwards, and not laid on their side.
    let is_stacked = upright && name.chars().all(|it| it.width() == Some(2));
    let anchor = centred.then_some("middle").or(is_stacked.then_some("end"));
    let squeezed = (text_width(&shown, bold) > room).then_some(room);
    let runs_left = name.chars().find(|it| it.is_alphabetic()).is_some_and(is_right_to_left);
    html! {
        text transform={ (translate(x, y)) @if upright && !is_stacked { " rotate(-90)" } }
            writing-mode=[is_stacked.then_some("tb")] y=[(!is_stacked).then_some(4.5)]
            text-anchor=[anchor] font-weight=[bold.then_some("bold")]
            textLength=[squeezed] lengthAdjust=[squeezed.and(Some("spacingAndGlyphs"))]
        {
            // The `direction` attribute would also swap the ends of the label.
            @if runs_left { (PreEscaped("&#x202b;")) (shown) (PreEscaped("&#x202c;")) }
            @else { (shown) }
            @if shown != name { title { (name) } }
        }
    }
}

/// An estimate on the wide side, since the font is the viewer's.
pub(super) fn text_width(text: &str, bold: bool) -> f64 {
    let tenths = |letter: char| match letter {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | '\'' => 3,
        'f' | 'r' | 't' | '-' | '(' | ')' => 4,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' => 10,
        _ if letter.is_ascii_uppercase() => 8,
        _ if letter.is_ascii() => 6,
        _ => [0, 8, 12][letter.width().unwrap_or(1).min(2)],
    };
    let tenths: usize = text.chars().map(tenths).sum();
    (tenths as f64 * FONT * if bold { 0.108 } else { 0.1 }).ceil()
}

/// The room that the widest of these labels takes.
pub(super) fn room_for<'a>(names: impl IntoIterator<Item = &'a str>, bold: bool) -> f64 {
    let widths = names.into_iter().map(|name| text_width(name, bold));
    widths.fold(FONT, f64::max).min(LONGEST_LABEL)
}

/// Both ends stay, since long names often differ only at one.
pub(super) fn shortened(text: &str, room: f64, bold: bool) -> String {
    if text_width(text, bold) <= room {
        return text.into();
    }
    let letters: Vec<char> = text.chars().collect();
    let cut = |kept: usize| -> String {
        let (head, tail) = (&letters[..kept.div_ceil(2)], &letters[letters.len() - kept / 2..]);
        head.iter().chain(&['…']).chain(tail).collect()
    };
    let sizes: Vec<usize> = (0..letters.len().min(200)).collect();
    cut(sizes.partition_point(|&kept| text_width(&cut(kept), bold) <= room).saturating_sub(1))
}

pub(crate) fn check_size(cells: usize, cure: &str) -> Result<(), Error> {
    if cells <= MAX_CELLS {
        return Ok(());
    }
    let message = format!("a picture holds {MAX_CELLS} cells, and this needs {cells}; {cure}");
    Err(Error::invalid(FaultKind::TooLarge, message))
}
