//! Reading a model and its solutions.

use logigrid::tiling::Dominosa;
use logigrid::variables::{Mark, Model, Options, Solution, VariableId};
use logigrid::{ClueId, Value};

use crate::callbacks::logigrid_values;
use crate::prelude::*;

/// Variables and rules, checked and immutable. Threads can share it.
pub struct logigrid_model {
    pub(crate) inner: Model,
    /// The Dominosa that it is the model of, whose ladder and words its steps then use.
    pub(crate) dominosa: Option<Dominosa>,
    texts: Texts,
}

impl From<Model> for logigrid_model {
    fn from(inner: Model) -> Self {
        Self { inner, dominosa: None, texts: Texts::default() }
    }
}

/// A value for each variable of a model.
pub struct logigrid_model_solution {
    pub(crate) inner: Solution,
    values: logigrid_values,
}

impl From<Solution> for logigrid_model_solution {
    fn from(inner: Solution) -> Self {
        Self { values: inner.values().cloned().collect::<Vec<_>>()[..].into(), inner }
    }
}

fn values(model: &Model, variable: usize) -> Result<&[Value], Failure> {
    in_range(variable, model.variables().len(), "variable")?;
    Ok(model.values(VariableId::new(variable)).unwrap_or_default())
}

pub(crate) fn mark(
    model: &Model,
    variable: usize,
    value: usize,
    holds: bool,
) -> Result<Mark, Failure> {
    let value = at(values(model, variable)?, value, "value")?.clone();
    Ok(Mark { variable: VariableId::new(variable), value, holds })
}

/// The options for a call on a model, whose marks `mark` checks and converts.
pub(crate) fn model_options(
    options: Option<&logigrid_options>,
    mark: impl Fn(usize, usize, bool) -> Result<Mark, Failure>,
) -> Result<Options, Failure> {
    let Some(own) = options else { return Ok(Options::new()) };
    if !own.given.is_empty() {
        return Err(Failure::range(
            "the options hold marks on items; use `logigrid_options_add_given_value`",
        ));
    }
    let given = own.values.iter().map(|&(variable, value, holds)| mark(variable, value, holds));
    let all = Options::from(limits_of(options)).given(given.collect::<Result<Vec<_>, _>>()?);
    Ok(own.clues.iter().fold(all, |all, clues| all.clues(clues.iter().copied())))
}

impl logigrid_model {
    pub(super) fn options(&self, options: Option<&logigrid_options>) -> Result<Options, Failure> {
        model_options(options, |variable, value, holds| mark(&self.inner, variable, value, holds))
    }
}

/// The body of a long call on a model.
pub(super) fn call<T>(
    model: Option<&logigrid_model>,
    options: Option<&logigrid_options>,
    out: Out<T>,
    body: impl FnOnce(&logigrid_model, &Options) -> Result<T, Failure>,
) -> logigrid_code {
    answer(out, || need(model).and_then(|model| body(model, &model.options(options)?)))
}

/// Starts calls on a model from one more mark. The indexes are checked by the call that uses them.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_options_add_given_value(
    options: Option<&mut logigrid_options>,
    variable: usize,
    value: usize,
    holds: bool,
) -> logigrid_code {
    guard(|| need(options).map(|options| options.values.push((variable, value, holds))))
}

/// Frees a model.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_free(model: Option<Box<logigrid_model>>) {
    release(model);
}

/// How many variables it has.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_variable_count(
    model: Option<&logigrid_model>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(model)?.inner.variables().len()))
}

/// A variable's name.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_variable_name(
    model: Option<&logigrid_model>,
    variable: usize,
    name: Out<*const c_char>,
) -> logigrid_code {
    answer(name, || {
        let model = need(model)?;
        values(&model.inner, variable)?;
        Ok(model.texts.lend_optional(model.inner.name(VariableId::new(variable))))
    })
}

/// The variable with this name.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_find_variable(
    model: Option<&logigrid_model>,
    name: Text,
    variable: Out<usize>,
) -> logigrid_code {
    answer(variable, || Ok(need(model)?.inner.find_variable(name.get()?)?.index()))
}

/// How many values a variable has.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_value_count(
    model: Option<&logigrid_model>,
    variable: usize,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(values(&need(model)?.inner, variable)?.len()))
}

/// One of a variable's values as text: a name, an exact decimal, "false" or "true".
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_value_text(
    model: Option<&logigrid_model>,
    variable: usize,
    value: usize,
    text: Out<*const c_char>,
) -> logigrid_code {
    answer(text, || {
        let model = need(model)?;
        Ok(match at(values(&model.inner, variable)?, value, "value")? {
            Value::Item(name) => model.texts.lend(name),
            Value::Number(number) => model.texts.lend_number(Some(*number)),
            other => model.texts.lend(&(*other == Value::Truth(true)).to_string()),
        })
    })
}

/// How many rules it has.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_clue_count(
    model: Option<&logigrid_model>,
    count: Out<usize>,
) -> logigrid_code {
    answer(count, || Ok(need(model)?.inner.clues().len()))
}

/// A rule's label.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_clue_label(
    model: Option<&logigrid_model>,
    clue: usize,
    label: Out<*const c_char>,
) -> logigrid_code {
    answer(label, || {
        let model = need(model)?;
        let clue = ClueId::new(in_range(clue, model.inner.clues().len(), "clue")?);
        Ok(model.texts.lend_optional(model.inner.label(clue)))
    })
}

/// The rule with this label.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_find_clue(
    model: Option<&logigrid_model>,
    label: Text,
    clue: Out<usize>,
) -> logigrid_code {
    answer(clue, || Ok(need(model)?.inner.find_clue(label.get()?)?.index()))
}

/// Frees a solution that a call gave, as opposed to one that a result shows.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_solution_free(solution: Option<Box<logigrid_model_solution>>) {
    release(solution);
}

/// Which of its values a variable has. For a flag, 1 is true.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_solution_value(
    solution: Option<&logigrid_model_solution>,
    variable: usize,
    value: Out<usize>,
) -> logigrid_code {
    answer(value, || {
        let solution = &need(solution)?.inner;
        let mut all = values(solution.model(), variable)?.iter();
        Ok(all.position(|value| *value == solution[VariableId::new(variable)]).unwrap_or_default())
    })
}

/// The values themselves, one for each variable. They last as long as the solution.
#[unsafe(no_mangle)]
pub extern "C" fn logigrid_model_solution_values(
    solution: Option<&logigrid_model_solution>,
    values: Out<*const logigrid_values>,
) -> logigrid_code {
    answer(values, || Ok(lend(Some(&need(solution)?.values))))
}
