//! What a caller asks for.

use super::Theme;
use crate::base::Language;
use crate::model::{Bounds, Puzzle, lookup};
use crate::steps::{Board, Level, Technique};

/// The kinds of puzzle that can be generated.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PuzzleKind {
    /// A magazine grid: names, something to compare such as prices or dates, and more.
    #[default]
    Grid,
    /// A row of houses.
    Houses,
    /// Speakers who always tell the truth or always lie.
    Knights,
    /// Suspects, of whom the innocent tell the truth and the guilty may lie.
    Whodunit,
    /// A grid of numbers to be cut into dominoes.
    Dominosa,
}

impl PuzzleKind {
    /// All kinds.
    pub const ALL: &'static [Self] =
        &[Self::Grid, Self::Houses, Self::Knights, Self::Whodunit, Self::Dominosa];

    /// Its stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Grid => "grid",
            Self::Houses => "houses",
            Self::Knights => "knights",
            Self::Whodunit => "whodunit",
            Self::Dominosa => "dominosa",
        }
    }

    pub(super) fn has_testimony(self) -> bool {
        matches!(self, Self::Knights | Self::Whodunit)
    }
}

lookup::named!(PuzzleKind, "kind of puzzle");

/// A series of puzzles. With an index, it stands for one puzzle, the same on every machine.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The kind of puzzle.
    pub kind: PuzzleKind,
    /// How many categories a grid or a row of houses has, the rows included; 4 by default.
    /// The default size of an extreme puzzle is larger.
    pub categories: Option<usize>,
    /// How many rows or speakers there are, 5 by default; or how many different numbers a
    /// Dominosa has, 7 by default.
    pub items: Option<usize>,
    /// The level that the puzzle needs. Left open, it is any that needs no supposition.
    pub level: Option<Level>,
    /// The board on which the level is measured: that of the game that the puzzle is for.
    pub board: Board,
    /// The least and the most that the grade's score may be.
    pub score: Option<(u64, u64)>,
    /// Any text. Each gives another series.
    pub seed: String,
    /// One of [`PuzzleKind::themes`]; by default the seed picks. It changes only the words.
    pub theme: Option<String>,
    /// The caller's own theme, in place of one of those.
    pub own_theme: Option<Theme>,
    /// The language to generate in, which picks a theme's section.
    pub language: Language,
    /// The caller's own puzzle to build on, in place of a theme. Its categories, phrases and clues
    /// are kept, and each of its definitions that has a wording is a clue type.
    pub base: Option<Puzzle>,
    /// A solution of the base to aim at, whole or in part: groups of items that share a row.
    pub solution: Vec<Vec<String>>,
    /// The clue types to use, with their weights: names of [`crate::ClueType`]s, or of the base's
    /// definitions. If empty, a mix that suits the kind and level.
    pub clue_types: Vec<(String, u32)>,
    /// The most clues that the puzzle may have, all counted.
    pub max_clues: Option<usize>,
    /// How many true clues to add that are not needed. The level stays as it is.
    pub spare_clues: usize,
    /// How many red herrings to add: remarks on someone in the puzzle that say nothing of the grid.
    pub irrelevant_clues: usize,
    /// Whether to add an `ask:` question.
    pub question: bool,
    /// How many candidates to make, of which the one with the highest score is returned.
    pub best_of: usize,
    /// A technique without which the puzzle cannot be finished at its level.
    pub technique: Option<Technique>,
    /// How many suspects of a whodunit are guilty, and so may lie.
    pub liars: Option<Bounds>,
    /// Whether the record holds a certificate that the solution is unique.
    pub certificate: bool,
    /// The version of the generator. A release that does not have it refuses the request.
    pub version: Option<u32>,
}

impl Request {
    /// A puzzle of this kind, of its usual size and at any level.
    pub fn new(kind: PuzzleKind) -> Self {
        Self {
            kind,
            categories: None,
            items: None,
            level: None,
            board: Board::Pairs,
            score: None,
            seed: String::new(),
            theme: None,
            own_theme: None,
            language: Language::ENGLISH,
            base: None,
            solution: Vec::new(),
            clue_types: Vec::new(),
            max_clues: None,
            spare_clues: 0,
            irrelevant_clues: 0,
            question: false,
            best_of: 1,
            technique: None,
            liars: None,
            certificate: false,
            version: None,
        }
    }

    /// Sets the number of categories, the rows included, and of items in each.
    #[must_use]
    pub fn size(self, categories: usize, items: usize) -> Self {
        Self { categories: Some(categories), items: Some(items), ..self }
    }

    /// Sets the number of rows, speakers or different numbers.
    #[must_use]
    pub fn items(self, items: usize) -> Self {
        Self { items: Some(items), ..self }
    }

    /// Sets the level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Sets the board.
    #[must_use]
    pub fn board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// Sets the band of scores, with both its ends.
    #[must_use]
    pub fn score(self, low: u64, high: u64) -> Self {
        Self { score: Some((low, high)), ..self }
    }

    pub(super) fn allows_score(&self, score: u64) -> bool {
        self.score.is_none_or(|(low, high)| (low..=high).contains(&score))
    }

    /// Sets the seed. A number is the same seed as its digits.
    #[must_use]
    pub fn seed(self, seed: impl ToString) -> Self {
        Self { seed: seed.to_string(), ..self }
    }

    /// Sets the theme.
    #[must_use]
    pub fn theme(self, theme: impl Into<String>) -> Self {
        Self { theme: Some(theme.into()), ..self }
    }

    /// Sets a theme of your own, and takes its kind.
    #[must_use]
    pub fn own_theme(self, theme: Theme) -> Self {
        Self { kind: theme.kind(), own_theme: Some(theme), ..self }
    }

    /// Sets the language.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Sets the puzzle to build on.
    #[must_use]
    pub fn base(self, base: Puzzle) -> Self {
        Self { base: Some(base), ..self }
    }
}

impl Default for Request {
    fn default() -> Self {
        Self::new(PuzzleKind::default())
    }
}
