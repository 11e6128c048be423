//! Grades, for any kind of puzzle.

use logigrid::{Grade, Kind};

use super::{logigrid_method, method_of};
use crate::prelude::*;
use crate::variables::model::logigrid_model;

/// How hard a puzzle is.
pub struct logigrid_grade {
    inner: Grade,
    texts: Texts,
}

impl From<Grade> for logigrid_grade {
    fn from(inner: Grade) -> Self {
        Self { inner, texts: Texts::default() }
    }
}

impl logigrid_grade {
    fn of(
        puzzle: &impl Kind,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
    ) -> Result<Self, Failure> {
        Ok(puzzle.grade(&any_options(options, puzzle)?, &method_of(method))?.into())
    }
}

exports!(
    /// The grade of `logigrid_puzzle_explain`, with less work, for the caller to free.
    fn logigrid_puzzle_grade(
        puzzle: &logigrid_puzzle,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
        grade: Out<*mut logigrid_grade>,
    ) {
        give(logigrid_grade::of(&puzzle.inner, options, method)?)
    }

    /// The same for a model.
    fn logigrid_model_grade(
        model: &logigrid_model,
        options: Option<&logigrid_options>,
        method: Option<&logigrid_method>,
        grade: Out<*mut logigrid_grade>,
    ) {
        give(logigrid_grade::of(&model.kind, options, method)?)
    }

    /// Frees a grade that a call gave, as opposed to one that an explanation shows.
    fn logigrid_grade_free(grade: Box<logigrid_grade>);

    /// The level of the hardest technique that was needed.
    fn logigrid_grade_level(grade: &logigrid_grade, level: Out<*const c_char>) {
        grade.texts.lend(grade.inner.level.as_str())
    }

    /// How many steps of the full log use this technique.
    fn logigrid_grade_technique_count(grade: &logigrid_grade, technique: &str, count: Out<usize>) {
        grade.inner.count(technique.parse()?)
    }

    /// How many suppositions there are, nested ones included.
    fn logigrid_grade_suppositions(grade: &logigrid_grade, count: Out<usize>) {
        grade.inner.suppositions
    }

    /// How deep the suppositions nest: 0 if there are none.
    fn logigrid_grade_depth(grade: &logigrid_grade, depth: Out<usize>) {
        grade.inner.depth
    }

    /// The effort of all steps. It ranks puzzles within a level.
    fn logigrid_grade_score(grade: &logigrid_grade, score: Out<u64>) {
        grade.inner.score
    }
);
