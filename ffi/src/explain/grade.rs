//! Methods and grades, for any kind of puzzle.
//!
//! A level is "easy", "medium", "hard", "expert" or "extreme". A technique goes by its name too, as
//! in "cross_out". A null method has every technique.

use logigrid::{Grade, Method};

use crate::prelude::*;

/// The techniques that a solver may use.
pub struct logigrid_method {
    pub(crate) inner: Method,
}

pub(crate) fn method_of(method: Option<&logigrid_method>) -> Method {
    method.map(|method| method.inner).unwrap_or_default()
}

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

/// Makes a method with every technique.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_method_new(method: Out<*mut logigrid_method>) -> logigrid_code {
    answer(method, || Ok(give(logigrid_method { inner: Method::new() })))
}

/// Frees a method.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_method_free(method: Option<Box<logigrid_method>>) {
    release(method);
}

/// Turns off every technique above this level.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_method_up_to(
    method: Option<&mut logigrid_method>,
    level: Text,
) -> logigrid_code {
    guard(|| {
        let method = &mut need(method)?.inner;
        *method = method.up_to(level.get()?.parse()?);
        Ok(())
    })
}

/// Turns one technique on or off.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_method_set_technique(
    method: Option<&mut logigrid_method>,
    technique: Text,
    on: bool,
) -> logigrid_code {
    guard(|| {
        let (method, technique) = (&mut need(method)?.inner, technique.get()?.parse()?);
        *method = if on { method.with(technique) } else { method.without(technique) };
        Ok(())
    })
}

/// Frees a grade that a call gave, as opposed to one that an explanation shows.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_grade_free(grade: Option<Box<logigrid_grade>>) {
    release(grade);
}

/// The level of the hardest technique that was needed.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_grade_level(
    grade: Option<&logigrid_grade>,
    level: Out<*const c_char>,
) -> logigrid_code {
    answer(level, || need(grade).map(|grade| grade.texts.lend(grade.inner.level.as_str())))
}

/// How many steps of the full log use this technique.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_grade_technique_count(
    grade: Option<&logigrid_grade>,
    technique: Text,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(grade)?.inner.count(technique.get()?.parse()?)))
}

/// How many suppositions there are, nested ones included.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_grade_suppositions(
    grade: Option<&logigrid_grade>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(grade)?.inner.suppositions))
}

/// How deep the suppositions nest: 0 if there are none.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_grade_depth(
    grade: Option<&logigrid_grade>,
    depth: Out<usize>,
) -> logigrid_code {
    answer(depth, || Ok(need(grade)?.inner.depth))
}

/// The effort of all steps. It ranks puzzles within a level.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_grade_score(
    grade: Option<&logigrid_grade>,
    score: Out<u64>,
) -> logigrid_code {
    answer(score, || Ok(need(grade)?.inner.score))
}
