//! Reading a model and its solutions.

use logigrid::variables::{Model, Options, Solution, VariableId};
use logigrid::{AnyPuzzle, Basis, ClueId, Error, FaultKind, Json, Kind, Value};

use crate::callbacks::logigrid_values;
use crate::prelude::*;

/// Variables and rules, checked and immutable. Threads can share it.
pub struct logigrid_model {
    pub(crate) inner: Model,
    /// The puzzle that it is the model of, whose techniques and words its steps use.
    pub(crate) kind: AnyPuzzle,
    texts: Texts,
}

impl logigrid_model {
    pub(crate) fn of(puzzle: &impl Kind) -> Result<Self, Error> {
        let Basis::Model(kind) = puzzle.basis() else {
            let message = "this puzzle is a grid and no model; ask for it as a `logigrid_puzzle`";
            return Err(Error::invalid(FaultKind::Unsupported, message));
        };
        Ok(Self { inner: kind.model().clone(), kind: puzzle.to_any(), texts: Texts::default() })
    }

    /// The options for a call that takes or gives a model's own types.
    pub(super) fn options(&self, options: Option<&logigrid_options>) -> Result<Options, Failure> {
        Ok(any_options(options, &self.kind)?.for_model(&self.inner)?)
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

pub(crate) fn values(model: &Model, variable: usize) -> Result<&[Value], Failure> {
    in_range(variable, model.variables().len(), "variable")?;
    Ok(model.values(VariableId::new(variable)).unwrap_or_default())
}

exports!(
    /// Reads a model from JSON.
    fn logigrid_model_from_json(json: &str, model: Out<*mut logigrid_model>) {
        give(logigrid_model::of(&Model::from_json(json)?)?)
    }

    /// Writes a model as JSON. A model that holds a callback is refused.
    fn logigrid_model_to_json(model: &logigrid_model, json: Out<*mut c_char>) {
        give_text(&model.inner.to_json()?)
    }

    /// Frees a model.
    fn logigrid_model_free(model: Box<logigrid_model>);

    /// How many variables it has.
    fn logigrid_model_variable_count(model: &logigrid_model, count: Out<usize>) {
        model.inner.variables().len()
    }

    /// A variable's name.
    fn logigrid_model_variable_name(
        model: &logigrid_model,
        variable: usize,
        name: Out<*const c_char>,
    ) {
        values(&model.inner, variable)?;
        model.texts.lend_optional(model.inner.name(VariableId::new(variable)))
    }

    /// The variable with this name.
    fn logigrid_model_find_variable(model: &logigrid_model, name: &str, variable: Out<usize>) {
        model.inner.find_variable(name)?.index()
    }

    /// How many values a variable has.
    fn logigrid_model_value_count(model: &logigrid_model, variable: usize, count: Out<usize>) {
        values(&model.inner, variable)?.len()
    }

    /// One of a variable's values as text: a name, an exact decimal, "false" or "true".
    fn logigrid_model_value_text(
        model: &logigrid_model,
        variable: usize,
        value: usize,
        text: Out<*const c_char>,
    ) {
        match at(values(&model.inner, variable)?, value, "value")? {
            Value::Item(name) => model.texts.lend(name),
            Value::Number(number) => model.texts.lend_number(Some(*number)),
            other => model.texts.lend(&(*other == Value::Truth(true)).to_string()),
        }
    }

    /// How many rules it has.
    fn logigrid_model_clue_count(model: &logigrid_model, count: Out<usize>) {
        model.inner.clues().len()
    }

    /// A rule's label.
    fn logigrid_model_clue_label(model: &logigrid_model, clue: usize, label: Out<*const c_char>) {
        let clue = ClueId::new(in_range(clue, model.inner.clues().len(), "clue")?);
        model.texts.lend_optional(model.inner.label(clue))
    }

    /// The rule with this label.
    fn logigrid_model_find_clue(model: &logigrid_model, label: &str, clue: Out<usize>) {
        model.inner.find_clue(label)?.index()
    }

    /// Frees a solution that a call gave, as opposed to one that a result shows.
    fn logigrid_model_solution_free(solution: Box<logigrid_model_solution>);

    /// Which of its values a variable has. For a flag, 1 is true.
    fn logigrid_model_solution_value(
        solution: &logigrid_model_solution,
        variable: usize,
        value: Out<usize>,
    ) {
        let solution = &solution.inner;
        let mut all = values(solution.model(), variable)?.iter();
        all.position(|value| *value == solution[VariableId::new(variable)]).unwrap_or_default()
    }

    /// The values themselves, one for each variable. They last as long as the solution.
    fn logigrid_model_solution_values(
        solution: &logigrid_model_solution,
        values: Out<*const logigrid_values>,
    ) {
        lend(&solution.values)
    }
);
