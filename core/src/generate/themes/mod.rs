//! The words of generated puzzles, which are data.
//!
//! A theme's text is cut into `lines`, which are `read` into a `section` for each language, and
//! then pass a `check`. The `frame` of a puzzle is drawn from one section, and `groups` may draw
//! its names again.
//!
//! All built-in themes of a kind give categories of the same sorts in the same places, with evenly
//! spaced numbers. So a change of theme changes nothing but words.

mod built_in;
mod check;
mod frame;
pub(super) mod groups;
mod lines;
mod read;
mod section;

use std::fmt;
use std::sync::Arc;

use super::PuzzleKind;
use crate::base::{Error, Fault, Language};
pub use built_in::idle_remarks;
pub(super) use built_in::{common, largest};
pub(super) use frame::{WordSource, check_request, frame};
pub(super) use section::ENGLISH;
use section::Section;

/// More faults than this would help nobody.
const MOST_FAULTS: usize = 100;

/// Titles, stories, categories and phrases, from which each puzzle draws its own. It never
/// changes, and is cheap to clone.
#[derive(Clone)]
pub struct Theme(Arc<Parts>);

struct Parts {
    text: String,
    kind: PuzzleKind,
    sections: Vec<Section>,
}

impl Theme {
    /// Reads and checks text whose line ends and spaces are already plain, for `parse_theme`.
    /// `language` finds the messages that a section's phrases are checked against.
    #[doc(hidden)]
    pub fn from_clean_text(text: &str, language: fn(&str) -> Language) -> Result<Self, Error> {
        let mut faults = Vec::new();
        let theme = Self::unchecked(text, &mut faults);
        for section in &theme.0.sections {
            if faults.len() < MOST_FAULTS {
                check::section(section, theme.kind(), language(&section.language), &mut faults);
            }
        }
        Fault::sort(&mut faults);
        faults.truncate(MOST_FAULTS);
        if faults.is_empty() { Ok(theme) } else { Err(Error::Invalid(faults)) }
    }

    fn unchecked(text: &str, faults: &mut Vec<Fault>) -> Self {
        let (kind, sections) = read::theme(text, faults);
        Self(Arc::new(Parts { text: text.into(), kind, sections }))
    }

    /// The text that it was read from.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The kind of puzzle that it has words for.
    pub fn kind(&self) -> PuzzleKind {
        self.0.kind
    }

    /// The codes of its languages.
    pub fn languages(&self) -> Vec<&str> {
        self.0.sections.iter().map(|section| section.language.as_str()).collect()
    }

    fn section(&self, language: &str) -> Option<&Section> {
        self.0.sections.iter().find(|section| section.language == language)
    }
}

impl PartialEq for Theme {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Theme {}

impl fmt::Debug for Theme {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Theme").field(&self.kind()).field(&self.languages()).finish()
    }
}
