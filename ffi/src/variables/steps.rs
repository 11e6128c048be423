//! Explanations and hints for a model.
//!
//! They are read as those of a puzzle are. Each fact is a value, for `logigrid_fact_value`, and
//! `logigrid_explanation_why` takes a variable and one of its values.

use logigrid::tiling::Dominosa;
use logigrid::variables::Model;
use logigrid::{Error, Explanation, Fact, FaultKind, Step, Wording};

use super::model::{call, logigrid_model};
use crate::explain::{
    Subject, logigrid_explanation, logigrid_grade, logigrid_method, logigrid_step, logigrid_steps,
    method_of,
};
use crate::prelude::*;

/// What `find` makes of the fact that a variable has a value.
fn found<T>(variable: usize, value: usize, find: impl Fn(Fact) -> Option<T>) -> Result<T, Error> {
    find(Fact::Value { variable, value, holds: true }).ok_or_else(|| {
        let message = format!("variable {variable} has no value {value}; use indexes of the model");
        Error::invalid(FaultKind::Argument, message)
    })
}

impl Subject for Model {
    fn wording(&self) -> Box<dyn Wording<Self> + '_> {
        Box::new(logigrid::Kind::wording(self))
    }

    fn why(explanation: &Explanation<Self>, a: usize, b: usize) -> Result<Vec<Step>, Error> {
        explanation.why(found(a, b, |fact| explanation.puzzle().mark(fact))?)
    }
}

impl Subject for Dominosa {
    fn wording(&self) -> Box<dyn Wording<Self> + '_> {
        Box::new(logigrid::Kind::wording(self))
    }

    fn why(explanation: &Explanation<Self>, a: usize, b: usize) -> Result<Vec<Step>, Error> {
        explanation.why(found(a, b, |fact| explanation.puzzle().placement(fact))?.0)
    }
}

/// The same expression for a plain model, or for the Dominosa that it is the model of.
macro_rules! either {
    ($model:expr, $own:ident => $body:expr) => {
        match (&$model.dominosa, &$model.inner) {
            (Some($own), _) => $body,
            (None, $own) => $body,
        }
    };
}

/// Solves it as a person would, always by the easiest technique that makes progress.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_explain(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    explanation: Out<*mut logigrid_explanation>,
) -> logigrid_code {
    call(model, options, explanation, |model, options| {
        let method = method_of(method);
        Ok(give(either!(model, own => logigrid_explanation::new(own.explain(options, &method)?))))
    })
}

/// The grade of the explanation, with less work.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_grade(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    grade: Out<*mut logigrid_grade>,
) -> logigrid_code {
    call(model, options, grade, |model, options| {
        Ok(give(either!(model, own => own.grade(options, &method_of(method))?).into()))
    })
}

/// The next step from the given marks, for the caller to free; null if there is none. If no
/// solution agrees with the marks, it fails with a fault of the kind "wrong_marks".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_hint(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    step: Out<*mut logigrid_step>,
) -> logigrid_code {
    call(model, options, step, |model, options| {
        let method = method_of(method);
        Ok(either!(model, own => logigrid_step::given(own, own.hint(options, &method)?)))
    })
}

/// Starts on the steps of the full log. None is made until it is asked for.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_steps(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    method: Option<&logigrid_method>,
    steps: Out<*mut logigrid_steps>,
) -> logigrid_code {
    call(model, options, steps, |model, options| {
        let mut steps = either!(model, own => own.steps(options, &method_of(method))?);
        let next =
            move |limits: &logigrid::Limits| Ok((steps.next_within(limits)?, steps.ending()));
        Ok(give(either!(model, own => logigrid_steps::new(own, next))))
    })
}
