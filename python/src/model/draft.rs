//! Building a model, with variables by name.

use logigrid::Kind;
use logigrid::tiling::ExactCover;
use logigrid::variables::{self, Measure, Term, VariableId};
use pyo3::types::PyString;

use super::{mark, values};
use crate::callbacks;
use crate::convert::listed;
use crate::prelude::*;

#[pyclass(module = "logigrid._native.model")]
pub(super) struct ModelDraft(variables::Draft);

fn each<T>(
    all: &Object<'_>,
    wanted: &str,
    read: impl Fn(&Object<'_>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    listed(all, wanted)?.iter().map(read).collect()
}

/// An empty label stands for the rule's number.
fn label(label: Option<&Object<'_>>) -> PyResult<String> {
    label.map(convert::name).transpose().map(Option::unwrap_or_default)
}

impl ModelDraft {
    fn find(&self, name: &Object<'_>) -> PyResult<VariableId> {
        self.0.find_variable(&convert::name(name)?).or_raise()
    }

    fn variables(&self, names: &Object<'_>) -> PyResult<Vec<VariableId>> {
        each(names, "a list of variables", |name| self.find(name))
    }

    fn terms(&self, terms: Vec<(Object<'_>, Object<'_>)>) -> PyResult<Vec<Term>> {
        let term = |(subject, weight): &(Object<'_>, Object<'_>)| {
            let weight = convert::decimal(weight)?;
            Ok(match subject.is_instance_of::<PyString>() {
                true => (weight, self.find(subject)?).into(),
                false => (weight, mark(subject, |name| self.find(name))?).into(),
            })
        };
        terms.iter().map(term).collect()
    }

    fn aim(&mut self, maximize: bool, measure: Measure) {
        if maximize { self.0.maximize(measure) } else { self.0.minimize(measure) }
    }
}

#[pymethods]
impl ModelDraft {
    #[new]
    fn new() -> Self {
        Self(variables::Draft::new())
    }

    fn exact_cover(
        &mut self,
        items: &Object<'_>,
        optional: &Object<'_>,
        options: Vec<(Object<'_>, Object<'_>)>,
    ) -> PyResult<()> {
        let (mut cover, names) =
            (ExactCover::new(), |all| each(all, "a list of items", convert::name));
        names(items)?.into_iter().for_each(|item| cover.item(item));
        names(optional)?.into_iter().for_each(|item| cover.optional_item(item));
        for (name, items) in &options {
            cover.option(convert::name(name)?, names(items)?);
        }
        self.0 = cover.draft().or_raise()?;
        Ok(())
    }

    fn variable(&mut self, name: &Object<'_>, own: &Object<'_>) -> PyResult<String> {
        let name = convert::name(name)?;
        self.0.variable(&name, values(own)?);
        Ok(name)
    }

    fn flag(&mut self, name: &Object<'_>) -> PyResult<String> {
        convert::name(name).inspect(|name| _ = self.0.flag(name))
    }

    fn one_of(
        &mut self,
        name: Option<&Object<'_>>,
        marks: &Object<'_>,
        exactly: bool,
    ) -> PyResult<()> {
        let marks = each(marks, "a list of marks", |it| mark(it, |name| self.find(name)))?;
        match exactly {
            true => self.0.exactly_one(label(name)?, marks),
            false => self.0.at_most_one(label(name)?, marks),
        };
        Ok(())
    }

    fn all_different(&mut self, name: Option<&Object<'_>>, variables: &Object<'_>) -> PyResult<()> {
        self.0.all_different(label(name)?, self.variables(variables)?);
        Ok(())
    }

    fn table(
        &mut self,
        name: Option<&Object<'_>>,
        variables: &Object<'_>,
        rows: &Object<'_>,
    ) -> PyResult<()> {
        self.0.table(
            label(name)?,
            self.variables(variables)?,
            each(rows, "a list of rows", values)?,
        );
        Ok(())
    }

    fn sum(
        &mut self,
        name: Option<&Object<'_>>,
        terms: Vec<(Object<'_>, Object<'_>)>,
        comparator: &Object<'_>,
        total: &Object<'_>,
    ) -> PyResult<()> {
        let comparator = convert::named::<logigrid::Comparator>(comparator)?;
        self.0.sum(label(name)?, self.terms(terms)?, comparator, convert::decimal(total)?);
        Ok(())
    }

    fn callback(
        &mut self,
        name: Option<&Object<'_>>,
        function: &Object<'_>,
        reads: &Object<'_>,
        early: bool,
    ) -> PyResult<()> {
        self.0.callback(label(name)?, self.variables(reads)?, callbacks::rule(function, early)?);
        Ok(())
    }

    fn interchangeable(
        &mut self,
        name: Option<&Object<'_>>,
        variables: &Object<'_>,
        own: &Object<'_>,
    ) -> PyResult<()> {
        self.0.interchangeable(label(name)?, self.variables(variables)?, values(own)?);
        Ok(())
    }

    fn cycle_types(&mut self, name: Option<&Object<'_>>, variables: &Object<'_>) -> PyResult<()> {
        self.0.cycle_types(label(name)?, self.variables(variables)?);
        Ok(())
    }

    fn sum_objective(
        &mut self,
        maximize: bool,
        terms: Vec<(Object<'_>, Object<'_>)>,
    ) -> PyResult<()> {
        self.terms(terms).map(|terms| self.aim(maximize, Measure::Sum(terms)))
    }

    fn callback_objective(
        &mut self,
        maximize: bool,
        function: &Object<'_>,
        reads: &Object<'_>,
        early: bool,
    ) -> PyResult<()> {
        let measure =
            Measure::Callback(self.variables(reads)?, callbacks::objective(function, early)?);
        self.aim(maximize, measure);
        Ok(())
    }

    fn build(&self) -> PyResult<AnyPuzzle> {
        self.0.clone().build().map(|model| AnyPuzzle(model.to_any())).or_raise()
    }
}
