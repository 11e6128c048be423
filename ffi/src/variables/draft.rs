//! Building a model.
//!
//! A call fails at once if an index is out of range. `logigrid_model_draft_build` lists every other
//! fault. An array is read only to one past its cap, which is enough for the draft to refuse it.

use logigrid::variables::{Draft, Mark, Measure, Term, VariableId};
use logigrid::{Comparator, Decimal, Value, caps};

use super::model::logigrid_model;
use crate::callbacks::{self, logigrid_objective_callback, logigrid_rule_callback};
use crate::prelude::*;
use crate::puzzle::NONE;

/// The variables and rules of a model that is being built.
pub struct logigrid_model_draft(pub(crate) Draft);

impl logigrid_model_draft {
    pub(super) fn values(&self, variable: usize) -> Result<&[Value], Failure> {
        let message = || Failure::range(format!("there is no variable {variable}; add it first"));
        self.0.values(VariableId::new(variable)).ok_or_else(message)
    }

    pub(super) fn value(&self, variable: usize, value: usize) -> Result<Value, Failure> {
        at(self.values(variable)?, value, "value").cloned()
    }

    fn variables(
        &self,
        variables: &Array<usize>,
        count: usize,
    ) -> Result<Vec<VariableId>, Failure> {
        variables
            .get(count)?
            .iter()
            .take(caps::TERMS + 1)
            .map(|&at| self.values(at).map(|_| VariableId::new(at)))
            .collect()
    }

    fn terms(
        &self,
        variables: &Array<usize>,
        values: &Array<usize>,
        weights: &Array<Text>,
        count: usize,
    ) -> Result<Vec<Term>, Failure> {
        let term = |(index, id): (usize, VariableId)| {
            let weight = entry(weights, count, index)?.map(Text::get).transpose()?;
            let weight: Decimal = weight.unwrap_or("1").parse()?;
            Ok(match entry(values, count, index)? {
                None | Some(&NONE) => (weight, id).into(),
                Some(&value) => (weight, id.is(self.value(id.index(), value)?)).into(),
            })
        };
        self.variables(variables, count)?.into_iter().enumerate().map(term).collect()
    }

    fn aim(&mut self, maximize: bool, measure: Measure) {
        if maximize { self.0.maximize(measure) } else { self.0.minimize(measure) }
    }
}

/// An element of an array that may be null.
fn entry<T>(array: &Array<T>, count: usize, index: usize) -> Result<Option<&T>, Failure> {
    if array.is_null() { Ok(None) } else { Ok(array.get(count)?.get(index)) }
}

pub(super) fn marks(
    draft: &logigrid_model_draft,
    variables: &Array<usize>,
    values: &Array<usize>,
    holds: &Array<bool>,
    count: usize,
) -> Result<Vec<Mark>, Failure> {
    let mark = |(index, variable): (usize, VariableId)| {
        let value = entry(values, count, index)?.map(|&value| draft.value(variable.index(), value));
        let holds = entry(holds, count, index)?.is_none_or(|&holds| holds);
        Ok(Mark { variable, value: value.transpose()?.unwrap_or(Value::Truth(true)), holds })
    };
    draft.variables(variables, count)?.into_iter().enumerate().map(mark).collect()
}

exports!(
    /// Makes a draft with no variables and no rules.
    fn logigrid_model_draft_new(draft: Out<*mut logigrid_model_draft>) {
        give(logigrid_model_draft(Draft::new()))
    }

    /// Frees a draft.
    fn logigrid_model_draft_free(draft: Box<logigrid_model_draft>);

    /// Declares a variable that is true or false.
    fn logigrid_model_draft_add_flag(
        draft: &mut logigrid_model_draft,
        name: &str,
        variable: Out<usize>,
    ) {
        draft.0.flag(name).index()
    }

    /// Declares a variable over the whole numbers from `low` to `high`.
    fn logigrid_model_draft_add_range(
        draft: &mut logigrid_model_draft,
        name: &str,
        low: i64,
        high: i64,
        variable: Out<usize>,
    ) {
        draft.0.variable(name, low..=high).index()
    }

    /// Declares a variable over these numbers, each as exact decimal text.
    fn logigrid_model_draft_add_numbers(
        draft: &mut logigrid_model_draft,
        name: &str,
        numbers: Array<Text>,
        count: usize,
        variable: Out<usize>,
    ) {
        let number = |text: &Text| Ok(Value::Number(text.get()?.parse()?));
        let values = numbers.get(count)?.iter().take(caps::ITEMS + 1).map(number);
        draft.0.variable(name, values.collect::<Result<Vec<_>, Failure>>()?).index()
    }

    /// Declares a variable over these names.
    fn logigrid_model_draft_add_names(
        draft: &mut logigrid_model_draft,
        name: &str,
        names: Array<Text>,
        count: usize,
        variable: Out<usize>,
    ) {
        let values = names.get(count)?.iter().take(caps::ITEMS + 1).map(Text::get);
        draft.0.variable(name, values.collect::<Result<Vec<_>, _>>()?).index()
    }

    /// Exactly one of these marks holds. Null `values` means that the variables are flags, and true.
    /// Null `holds` means that each variable has its value.
    fn logigrid_model_draft_exactly_one(
        draft: &mut logigrid_model_draft,
        label: Option<&str>,
        variables: Array<usize>,
        values: Array<usize>,
        holds: Array<bool>,
        count: usize,
    ) {
        let marks = marks(draft, &variables, &values, &holds, count)?;
        draft.0.exactly_one(label.unwrap_or_default(), marks);
    }

    /// At most one of these marks holds. They are given as for `logigrid_model_draft_exactly_one`.
    fn logigrid_model_draft_at_most_one(
        draft: &mut logigrid_model_draft,
        label: Option<&str>,
        variables: Array<usize>,
        values: Array<usize>,
        holds: Array<bool>,
        count: usize,
    ) {
        let marks = marks(draft, &variables, &values, &holds, count)?;
        draft.0.at_most_one(label.unwrap_or_default(), marks);
    }

    /// No two of these variables have the same value.
    fn logigrid_model_draft_all_different(
        draft: &mut logigrid_model_draft,
        label: Option<&str>,
        variables: Array<usize>,
        count: usize,
    ) {
        draft.0.all_different(label.unwrap_or_default(), draft.variables(&variables, count)?);
    }

    /// The variables have the values of one of the rows, which stand end to end, `count` to a row.
    fn logigrid_model_draft_table(
        draft: &mut logigrid_model_draft,
        label: Option<&str>,
        variables: Array<usize>,
        count: usize,
        rows: Array<usize>,
        row_count: usize,
    ) {
        if count == 0 {
            return Err(Failure::range("the table has no variables; give at least one"));
        }
        let variables = draft.variables(&variables, count)?;
        let row = |row: &[usize]| {
            variables.iter().zip(row).map(|(id, &value)| draft.value(id.index(), value)).collect()
        };
        let rows = rows.get(count.saturating_mul(row_count))?.chunks(count);
        let rows = rows.take(caps::TERMS / count + 1).map(row);
        let rows = rows.collect::<Result<Vec<Vec<_>>, Failure>>()?;
        draft.0.table(label.unwrap_or_default(), variables, rows);
    }

    /// A sum is "=", "!=", "<", "<=", ">" or ">=" the total. Each term is its weight times 1 if the
    /// variable has the value; or, where `values` is null or the value is `LOGIGRID_NONE`, times the
    /// variable's own number. The total and the weights are exact decimal text; null `weights` are 1.
    fn logigrid_model_draft_sum(
        draft: &mut logigrid_model_draft,
        label: Option<&str>,
        variables: Array<usize>,
        values: Array<usize>,
        weights: Array<Text>,
        count: usize,
        comparator: &str,
        total: &str,
    ) {
        let (comparator, total): (Comparator, Decimal) = (comparator.parse()?, total.parse()?);
        draft.0.sum(
            label.unwrap_or_default(),
            draft.terms(&variables, &values, &weights, count)?,
            comparator,
            total,
        );
    }

    /// A rule of your own, which gets the values of these variables. With `early`, it is also asked
    /// while some are open.
    fn logigrid_model_draft_callback(
        draft: &mut logigrid_model_draft,
        label: Option<&str>,
        variables: Array<usize>,
        count: usize,
        rule: logigrid_rule_callback,
        data: UserData,
        early: bool,
    ) {
        draft.0.callback(
            label.unwrap_or_default(),
            draft.variables(&variables, count)?,
            callbacks::rule(rule, data, early)?,
        );
    }

    /// Declares that swapping some values in all of these variables changes nothing. They are numbered
    /// as in the first variable. Of each class, only the solution that first uses them in their listed
    /// order is kept.
    fn logigrid_model_draft_interchangeable(
        draft: &mut logigrid_model_draft,
        label: Option<&str>,
        variables: Array<usize>,
        count: usize,
        values: Array<usize>,
        value_count: usize,
    ) {
        let variables = draft.variables(&variables, count)?;
        let first = at(&variables, 0, "variable")?.index();
        let values = values.get(value_count)?.iter().take(caps::ITEMS + 1);
        let values = values.map(|&value| draft.value(first, value));
        draft.0.interchangeable(
            label.unwrap_or_default(),
            variables,
            values.collect::<Result<Vec<_>, _>>()?,
        );
    }

    /// Declares that these variables are a permutation, in which value `k` stands for the variable at
    /// place `k`, and that only the lengths of its cycles matter. One of each cycle type is kept.
    fn logigrid_model_draft_cycle_types(
        draft: &mut logigrid_model_draft,
        label: Option<&str>,
        variables: Array<usize>,
        count: usize,
    ) {
        draft.0.cycle_types(label.unwrap_or_default(), draft.variables(&variables, count)?);
    }

    /// Seeks the most, or the least, of a sum whose terms are as for `logigrid_model_draft_sum`.
    fn logigrid_model_draft_sum_objective(
        draft: &mut logigrid_model_draft,
        maximize: bool,
        variables: Array<usize>,
        values: Array<usize>,
        weights: Array<Text>,
        count: usize,
    ) {
        draft.aim(maximize, Measure::Sum(draft.terms(&variables, &values, &weights, count)?));
    }

    /// Seeks the most, or the least, of a function of these variables' values.
    fn logigrid_model_draft_callback_objective(
        draft: &mut logigrid_model_draft,
        maximize: bool,
        variables: Array<usize>,
        count: usize,
        objective: logigrid_objective_callback,
        data: UserData,
        early: bool,
    ) {
        let function = callbacks::objective(objective, data, early)?;
        draft.aim(maximize, Measure::Callback(draft.variables(&variables, count)?, function));
    }

    /// Checks the draft and makes its model. The draft can go on.
    fn logigrid_model_draft_build(draft: &logigrid_model_draft, model: Out<*mut logigrid_model>) {
        give(logigrid_model::of(&draft.0.clone().build()?)?)
    }
);
