//! A category's name, fitted to the band beside its items.

use super::figure::{Figure, PADDING, SQUEEZE, Setting, text_width};

const LEADING: f64 = 14.0;
const MOST_LINES: usize = 3;
/// The longest line of a name that is turned.
const MOST_TURNED: usize = 130;

/// A name in lines. They run along the band if its words fit there, and otherwise across it.
pub(super) struct Caption {
    lines: Vec<String>,
    room: f64,
    is_turned: bool,
}

impl Caption {
    /// `span` is the length of the band.
    pub(super) fn new(name: &str, span: f64) -> Self {
        let most_turned = (span / LEADING) as usize;
        let along = Self::wrapped(name, span - 6.0, MOST_LINES, false);
        let turned = |room| Self::wrapped(name, room as f64, most_turned, true);
        let mut choices = [along].into_iter().chain((20..MOST_TURNED).step_by(10).map(turned));
        choices.find(Self::fits).unwrap_or_else(|| match span > MOST_TURNED as f64 {
            true => Self::wrapped(name, span - 6.0, MOST_LINES, false),
            false => turned(MOST_TURNED),
        })
    }

    /// How thick the band has to be.
    pub(super) fn thickness(&self) -> f64 {
        PADDING + if self.is_turned { self.room } else { self.lines.len() as f64 * LEADING }
    }

    /// Draws it around a point, in a band that lies along the top or down the side.
    pub(super) fn draw(&self, figure: &mut Figure, (x, y): (f64, f64), on_top: bool) {
        let setting = Setting { centred: true, upright: on_top == self.is_turned, bold: true };
        for (index, line) in self.lines.iter().enumerate() {
            let shift = (index as f64 - (self.lines.len() - 1) as f64 / 2.0) * LEADING;
            let at = if setting.upright { (x + shift, y) } else { (x, y + shift) };
            figure.label(line, at, self.room, setting);
        }
    }

    /// The last line takes whatever is left.
    fn wrapped(name: &str, room: f64, most: usize, is_turned: bool) -> Self {
        let mut lines: Vec<String> = Vec::new();
        for word in name.split(' ') {
            let is_last = lines.len() == most;
            match lines.last_mut() {
                Some(line) if is_last || text_width(&format!("{line} {word}"), true) <= room => {
                    *line += &format!(" {word}");
                }
                _ => lines.push(word.into()),
            }
        }
        Self { lines, room, is_turned }
    }

    fn fits(&self) -> bool {
        let squeeze = if self.is_turned { 1.0 } else { SQUEEZE };
        self.lines.iter().all(|line| text_width(line, true) * squeeze <= self.room)
    }
}
