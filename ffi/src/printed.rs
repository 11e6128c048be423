//! The printed puzzle in its parts, for an app that lays out its own page.
//!
//! The parts are "title", "story", "figure", "categories", "rules", "clues" and "questions". Each is
//! a list of entries, which may be empty. A figure is the text that stands for a picture.

use logigrid::{Error, FaultKind, Kind, PrintedClue, Sentence};

use crate::prelude::*;
use crate::variables::model::logigrid_model;
use crate::wording::logigrid_sentence;

/// A puzzle as it is printed.
pub struct logigrid_printed_puzzle {
    parts: [(&'static str, Vec<Sentence>); 7],
    clues: Vec<PrintedClue>,
    texts: Texts,
}

impl logigrid_printed_puzzle {
    fn of(puzzle: &impl Kind) -> Self {
        let printed = logigrid::english::printed(puzzle);
        let parts = [
            ("title", printed.title.iter().map(Into::into).collect()),
            ("story", printed.story.iter().map(Into::into).collect()),
            ("figure", printed.figure.iter().map(Into::into).collect()),
            ("categories", printed.categories),
            ("rules", printed.rules),
            ("clues", printed.clues.iter().map(PrintedClue::line).collect()),
            ("questions", printed.questions),
        ];
        Self { parts, clues: printed.clues, texts: Texts::default() }
    }

    fn part(&self, name: &str) -> Result<&[Sentence], Error> {
        self.parts.iter().find(|part| part.0 == name).map(|part| &part.1[..]).ok_or_else(|| {
            let names = self.parts.each_ref().map(|part| part.0).join(", ");
            let message = format!("a printed puzzle has no part `{name}`; give one of {names}");
            Error::invalid(FaultKind::UnknownName, message)
        })
    }
}

exports!(
    /// The parts of the text that `logigrid_puzzle_to_prose` writes, for the caller to free.
    fn logigrid_puzzle_printed(
        puzzle: &logigrid_puzzle,
        printed: Out<*mut logigrid_printed_puzzle>,
    ) {
        give(logigrid_printed_puzzle::of(&puzzle.inner))
    }

    /// The parts of a model as it is printed, for the caller to free.
    fn logigrid_model_printed(model: &logigrid_model, printed: Out<*mut logigrid_printed_puzzle>) {
        give(logigrid_printed_puzzle::of(&model.kind))
    }

    /// Writes a whole model as it is printed, for the caller to free.
    fn logigrid_model_to_prose(model: &logigrid_model, text: Out<*mut c_char>) {
        give_text(&logigrid::english::printed(&model.kind).to_string())
    }

    /// Frees a printed puzzle.
    fn logigrid_printed_puzzle_free(printed: Box<logigrid_printed_puzzle>);

    /// How many entries a part has.
    fn logigrid_printed_puzzle_entry_count(
        printed: &logigrid_printed_puzzle,
        part: &str,
        count: Out<usize>,
    ) {
        printed.part(part)?.len()
    }

    /// One of them, for the caller to free.
    fn logigrid_printed_puzzle_entry(
        printed: &logigrid_printed_puzzle,
        part: &str,
        index: usize,
        sentence: Out<*mut logigrid_sentence>,
    ) {
        give(at(printed.part(part)?, index, "entry")?.clone().into())
    }

    /// One entry of "clues", taken apart: its label, which is null for testimony; what it says; and
    /// its plain meaning, which is null unless its wording leaves a doubt. Free both sentences.
    fn logigrid_printed_puzzle_clue(
        printed: &logigrid_printed_puzzle,
        index: usize,
        label: Out<*const c_char>,
        text: Out<*mut logigrid_sentence>,
        gloss: Out<*mut logigrid_sentence>,
    ) {
        let clue = at(&printed.clues, index, "clue")?;
        let label = printed.texts.lend_optional(clue.label.as_deref());
        (label, give(clue.text.clone().into()), give_optional(clue.gloss.clone()))
    }
);
