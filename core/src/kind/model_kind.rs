//! What a kind of puzzle brings, beside its model.

use std::any::Any;
use std::fmt::Debug;

use super::{MarkSide, NamedMark};
use crate::base::{Error, FaultKind};
use crate::steps::Fact;
use crate::variables::reason::General;
use crate::variables::{Cover, Mark, Model, Techniques, Voice};
use crate::wording::PrintedPuzzle;

/// A kind of puzzle that is stated as a [`Model`]. With `Clone` and `PartialEq` it is a
/// [`Kind`](super::Kind), and so is solved, counted, explained, proved and played.
///
/// Only [`Self::model`] is needed. The rest make it reason, speak and look like itself.
pub trait ModelKind: Any + Debug + Send + Sync {
    /// Its variables and rules.
    fn model(&self) -> &Model;

    /// What such a puzzle is called in a heading or a message.
    fn kind_name(&self) -> &str {
        "Model"
    }

    /// The techniques that it is explained, graded and hinted by.
    fn techniques(&self) -> Box<dyn Techniques> {
        Box::new(General)
    }

    /// The words for its rules, marks and arguments.
    fn voice(&self) -> &dyn Voice {
        self.model()
    }

    /// The puzzle as it is printed. By default that is its layout, and its rules under the names
    /// that steps cite, unless the layout has instructions.
    fn print(&self) -> PrintedPuzzle {
        let (model, voice, layout) = (self.model(), self.voice(), self.model().layout());
        let rule = |clue| voice.rule_name(clue).then(": ").then(voice.rule(clue)).closed();
        let story = Vec::from_iter(layout.and_then(|it| it.instructions.clone()));
        PrintedPuzzle {
            title: layout.and_then(|it| it.title.clone()).or(Some(self.kind_name().into())),
            rules: model.clues().filter(|_| story.is_empty()).map(rule).collect(),
            figure: layout.map(|layout| layout.text(model, None)),
            story,
            questions: Vec::from_iter(model.goal()),
            ..PrintedPuzzle::default()
        }
    }

    /// Its picture, if it lays tiles. Otherwise its model's layout is drawn, if there is one.
    fn diagram(&self) -> Option<Diagram> {
        None
    }

    /// The mark with these names. By default they are a variable's, and one of its values.
    fn mark_named(&self, named: &NamedMark) -> Result<Mark, Error> {
        if let Some(category) = named.a.category.as_ref().or(named.b.category.as_ref()) {
            let message =
                format!("a model has no category `{category}`; give a variable and a value");
            return Err(Error::invalid(FaultKind::Argument, message));
        }
        let variable = self.model().find_variable(&named.a.spelled())?;
        Ok(Mark { variable, value: named.b.value.clone(), holds: named.holds })
    }

    /// The names of one of its marks, which [`Self::mark_named`] reads back.
    fn mark_names(&self, mark: Fact) -> Option<NamedMark> {
        let Mark { variable, value, holds } = self.model().mark(mark)?;
        Some(NamedMark::new(
            self.model().name(variable)?,
            MarkSide { category: None, value },
            holds,
        ))
    }

    /// Numbers that are the same for just the puzzles that it counts as one. Their digest, with its
    /// [name](Self::kind_name), is its fingerprint.
    fn canonical_form(&self) -> Option<Vec<u64>> {
        None
    }

    /// If its model is an exact cover: that cover, with an option for each flag. It is then solved
    /// without its model, whose names can cost more than a whole search.
    fn exact_cover(&self) -> Option<Cover> {
        None
    }
}

impl ModelKind for Model {
    fn model(&self) -> &Model {
        self
    }
}

/// A row and a column, from 0.
pub type Cell = (usize, usize);

/// A block of cells, by its first cell and its last. For a domino they are its two halves.
pub type Tile = (Cell, Cell);

/// The picture of a kind that lays tiles on a grid of cells.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagram {
    /// What is written in each cell, row by row.
    pub rows: Vec<Vec<String>>,
    /// For each choice of the model, the tile that is laid where it is true.
    pub tiles: Vec<Tile>,
    /// The pieces to be laid, which a sheet lists for its solver to tick off.
    pub pieces: Vec<String>,
}

impl Diagram {
    /// A diagram of these cells and tiles.
    pub fn new(rows: Vec<Vec<String>>, tiles: Vec<Tile>) -> Self {
        Self { rows, tiles, pieces: Vec::new() }
    }
}
