//! Which techniques a solver may use, and on which cells.

use super::technique::own_places;
use super::{Level, Style, Technique};
use crate::model::lookup::named;

/// The cells that a player has to mark.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// Every pair of categories, as in a magazine.
    #[default]
    Pairs,
    /// Each category against the rows only.
    Rows,
}

impl Board {
    /// All boards.
    pub const ALL: &'static [Self] = &[Self::Pairs, Self::Rows];

    /// Its stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::Rows => "rows",
        }
    }
}

named!(Board, "board");

/// How a solver works. The default has every technique, on the board of all pairs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Method {
    /// One bit for each technique that is turned off, by its place.
    off: [u64; 2],
    pub(crate) board: Board,
    pub(super) style: Style,
    pub(super) is_log_only: bool,
}

impl Method {
    /// Every technique, on the board of all pairs.
    pub fn new() -> Self {
        Self::default()
    }

    /// Turns off every technique above this level.
    #[must_use]
    pub fn up_to(self, level: Level) -> Self {
        let general = Technique::GENERAL.iter().filter(|technique| technique.level() > level);
        let own = [Level::Medium, Level::Hard].into_iter().filter(|&above| above > level);
        let places = general.map(|technique| technique.place()).chain(own.flat_map(own_places));
        places.fold(self, |method, place| method.turned(place, false))
    }

    /// Turns one technique off.
    #[must_use]
    pub fn without(self, technique: Technique) -> Self {
        self.turned(technique.place(), false)
    }

    /// Turns one technique on.
    #[must_use]
    pub fn with(self, technique: Technique) -> Self {
        self.turned(technique.place(), true)
    }

    /// Turns these techniques on, and all others off.
    #[must_use]
    pub fn only(self, techniques: impl IntoIterator<Item = Technique>) -> Self {
        techniques.into_iter().fold(Self { off: [u64::MAX; 2], ..self }, Self::with)
    }

    /// Makes and cites only marks on this board. Only grids have a choice of boards.
    #[must_use]
    pub fn board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// Tells walk-throughs and hints in this style.
    #[must_use]
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Spares the work of a walk-through, which stays empty unless it ends in a contradiction.
    #[must_use]
    pub fn log_only(self) -> Self {
        Self { is_log_only: true, ..self }
    }

    /// Whether the technique is on.
    #[inline]
    pub fn allows(self, technique: Technique) -> bool {
        let place = technique.place();
        self.off[place as usize / 64 % 2] >> (place % 64) & 1 == 0
    }

    fn turned(mut self, place: u32, is_on: bool) -> Self {
        let (word, bit) = (&mut self.off[place as usize / 64], 1 << (place % 64));
        *word = if is_on { *word & !bit } else { *word | bit };
        self
    }
}
