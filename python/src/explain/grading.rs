//! Grades, and the choice of techniques: the same for every kind of puzzle.

use logigrid::{Method, Technique};

use crate::convert::{listed, named};
use crate::prelude::*;

/// The level, the steps of each technique, the suppositions, their depth, and the score.
pub(crate) type GradeFields = (&'static str, Vec<(&'static str, usize)>, usize, usize, u64);

pub(crate) fn grade_fields(grade: &logigrid::Grade) -> GradeFields {
    let techniques = grade.techniques.iter().map(|&(technique, count)| (technique.as_str(), count));
    (grade.level.as_str(), techniques.collect(), grade.suppositions, grade.depth, grade.score)
}

fn each_named(names: &Object<'_>) -> PyResult<Vec<Technique>> {
    listed(names, "a list of techniques")?.iter().map(named).collect()
}

/// Only `techniques`, less those above `level` and those in `without`. `None` restricts nothing.
pub(crate) fn method(
    level: Option<&Object<'_>>,
    techniques: Option<&Object<'_>>,
    without: Option<&Object<'_>>,
) -> PyResult<Method> {
    let mut method = Method::new();
    if let Some(techniques) = techniques {
        method = method.only(each_named(techniques)?);
    }
    if let Some(level) = level {
        method = method.up_to(named(level)?);
    }
    let without = without.map(each_named).transpose()?.unwrap_or_default();
    Ok(without.into_iter().fold(method, Method::without))
}
