//! Grades, and the choice of techniques: the same for every kind of puzzle.

use logigrid::{Level, Method, Technique};

use crate::convert::listed;
use crate::prelude::*;

/// The level, the steps of each technique, the suppositions, their depth, and the score.
pub(crate) type Grade = (&'static str, Vec<(&'static str, usize)>, usize, usize, u64);

pub(crate) fn from_grade(grade: &logigrid::Grade) -> Grade {
    let techniques = grade.techniques.iter().map(|&(technique, count)| (technique.as_str(), count));
    (grade.level.as_str(), techniques.collect(), grade.suppositions, grade.depth, grade.score)
}

fn named(names: &Bound<'_, PyAny>) -> PyResult<Vec<Technique>> {
    let names = listed(names, "a list of techniques")?;
    names.iter().map(|name| convert::name(name)?.parse::<Technique>().or_raise()).collect()
}

/// Only `techniques`, less those above `level` and those in `without`. `None` restricts nothing.
pub(crate) fn method(
    level: Option<&Bound<'_, PyAny>>,
    techniques: Option<&Bound<'_, PyAny>>,
    without: Option<&Bound<'_, PyAny>>,
) -> PyResult<Method> {
    let mut method = Method::new();
    if let Some(techniques) = techniques {
        method = method.only(named(techniques)?);
    }
    if let Some(level) = level {
        method = method.up_to(convert::name(level)?.parse::<Level>().or_raise()?);
    }
    let without = without.map(named).transpose()?.unwrap_or_default();
    Ok(without.into_iter().fold(method, Method::without))
}
