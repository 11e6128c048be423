//! Building a model, with variables by name.

use logigrid::tiling::ExactCover;
use logigrid::variables::{self, Layout, Mark, Measure, Term, VariableId};
use logigrid::{Cell, ClueId, Kind};
use pyo3::types::PyString;

use super::{mark, values};
use crate::callbacks;
use crate::convert::listed;
use crate::errors::wrong_type;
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

/// A rule's label, its condition and its wording.
type Head<'py> = (Option<Object<'py>>, Option<Object<'py>>, Option<Object<'py>>);

type Pairs<'py> = Vec<(Object<'py>, Object<'py>)>;

fn optional_text(text: Option<&Object<'_>>) -> PyResult<Option<String>> {
    text.map(|text| convert::text(text).map(Into::into)).transpose()
}

/// Two of something, such as the ends of an edge.
fn two<T>(
    both: &Object<'_>,
    wanted: &str,
    read: fn(&Object<'_>) -> PyResult<T>,
) -> PyResult<[T; 2]> {
    each(both, wanted, read)?.try_into().map_err(|_| wrong_type(both, wanted))
}

fn cell(cell: &Object<'_>) -> PyResult<Cell> {
    two(cell, "a (row, column)", |it| convert::whole(it, "a row or column")).map(Into::into)
}

fn cells(all: &Object<'_>) -> PyResult<Vec<Cell>> {
    each(all, "a list of cells", cell)
}

impl ModelDraft {
    fn find(&self, name: &Object<'_>) -> PyResult<VariableId> {
        self.0.find_variable(&convert::name(name)?).or_raise()
    }

    fn variables(&self, names: &Object<'_>) -> PyResult<Vec<VariableId>> {
        each(names, "a list of variables", |name| self.find(name))
    }

    fn mark(&self, own: &Object<'_>) -> PyResult<Mark> {
        mark(own, |name| self.find(name))
    }

    fn marks(&self, all: &Object<'_>) -> PyResult<Vec<Mark>> {
        each(all, "a list of marks", |own| self.mark(own))
    }

    /// Adds a rule, once its head is known to be right. An empty label stands for its number.
    fn rule(
        &mut self,
        (label, when, wording): Head<'_>,
        add: impl FnOnce(&mut variables::Draft, String) -> ClueId,
    ) -> PyResult<()> {
        let label = label.as_ref().map(convert::name).transpose()?.unwrap_or_default();
        let when = when.map(|when| self.mark(&when)).transpose()?;
        let (wording, clue) = (optional_text(wording.as_ref())?, add(&mut self.0, label));
        when.into_iter().for_each(|when| self.0.only_if(clue, when));
        wording.into_iter().for_each(|wording| self.0.word_rule(clue, wording));
        Ok(())
    }

    fn terms(&self, terms: Pairs<'_>) -> PyResult<Vec<Term>> {
        let term = |(subject, weight): &(Object<'_>, Object<'_>)| {
            let weight = convert::decimal(weight)?;
            Ok(match subject.is_instance_of::<PyString>() {
                true => (weight, self.find(subject)?).into(),
                false => (weight, self.mark(subject)?).into(),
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
        options: Pairs<'_>,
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

    /// With no values it is a flag.
    fn variable(
        &mut self,
        name: &Object<'_>,
        own: Option<&Object<'_>>,
        prose: Option<&Object<'_>>,
        words: Option<&Object<'_>>,
    ) -> PyResult<String> {
        let (name, prose) = (convert::name(name)?, optional_text(prose)?);
        let words = words.map(|all| each(all, "a list of words", convert::name)).transpose()?;
        let id = match own {
            Some(own) => self.0.variable(&name, values(own)?),
            None => self.0.flag(&name),
        };
        prose.into_iter().for_each(|prose| self.0.word_variable(id, prose));
        words.into_iter().for_each(|words| self.0.word_values(id, words));
        Ok(name)
    }

    fn one_of(&mut self, head: Head<'_>, marks: &Object<'_>, exactly: bool) -> PyResult<()> {
        let marks = self.marks(marks)?;
        self.rule(head, |draft, label| match exactly {
            true => draft.exactly_one(label, marks),
            false => draft.at_most_one(label, marks),
        })
    }

    fn all_different(&mut self, head: Head<'_>, variables: &Object<'_>) -> PyResult<()> {
        let variables = self.variables(variables)?;
        self.rule(head, |draft, label| draft.all_different(label, variables))
    }

    fn table(&mut self, head: Head<'_>, variables: &Object<'_>, rows: &Object<'_>) -> PyResult<()> {
        let (variables, rows) = (self.variables(variables)?, each(rows, "a list of rows", values)?);
        self.rule(head, |draft, label| draft.table(label, variables, rows))
    }

    fn sum(
        &mut self,
        head: Head<'_>,
        terms: Pairs<'_>,
        comparator: &Object<'_>,
        total: &Object<'_>,
    ) -> PyResult<()> {
        let comparator = convert::named::<logigrid::Comparator>(comparator)?;
        let (terms, total) = (self.terms(terms)?, convert::decimal(total)?);
        self.rule(head, |draft, label| draft.sum(label, terms, comparator, total))
    }

    fn one_loop(&mut self, head: Head<'_>, edges: Pairs<'_>) -> PyResult<()> {
        let node = |node: &Object<'_>| match node.is_none() {
            true => Ok(String::new()),
            false => node.str()?.extract(),
        };
        // The draft refuses an edge that lacks a name at either end, and says which it is.
        let edge = |(own, ends): &(Object<'_>, Object<'_>)| {
            let ends = each(ends, "a pair of nodes", node)?;
            Ok((self.mark(own)?, <[String; 2]>::try_from(ends).unwrap_or_default().into()))
        };
        let edges: Vec<(_, (String, String))> = edges.iter().map(edge).collect::<PyResult<_>>()?;
        self.rule(head, |draft, label| draft.one_loop(label, edges))
    }

    fn connected(&mut self, head: Head<'_>, marks: Pairs<'_>) -> PyResult<()> {
        let lists = marks.iter().map(|(own, others)| Ok((self.mark(own)?, self.marks(others)?)));
        let lists = lists.collect::<PyResult<Vec<_>>>()?;
        self.rule(head, |draft, label| draft.connected(label, lists))
    }

    fn runs(&mut self, head: Head<'_>, marks: &Object<'_>, lengths: &Object<'_>) -> PyResult<()> {
        let lengths = each(lengths, "a list of lengths", |it| convert::whole(it, "a length"))?;
        let marks = self.marks(marks)?;
        self.rule(head, |draft, label| draft.runs(label, marks, lengths))
    }

    fn callback(
        &mut self,
        head: Head<'_>,
        function: &Object<'_>,
        reads: &Object<'_>,
        early: bool,
    ) -> PyResult<()> {
        let (reads, rule) = (self.variables(reads)?, callbacks::rule(function, early)?);
        self.rule(head, |draft, label| draft.callback(label, reads, rule))
    }

    fn interchangeable(
        &mut self,
        head: Head<'_>,
        variables: &Object<'_>,
        own: &Object<'_>,
    ) -> PyResult<()> {
        let (variables, own) = (self.variables(variables)?, values(own)?);
        self.rule(head, |draft, label| draft.interchangeable(label, variables, own))
    }

    fn cycle_types(&mut self, head: Head<'_>, variables: &Object<'_>) -> PyResult<()> {
        let variables = self.variables(variables)?;
        self.rule(head, |draft, label| draft.cycle_types(label, variables))
    }

    /// `words` are the title, the instructions and the symbol; `keyed` are the cells, the edges, the
    /// cages and the texts.
    fn layout(
        &mut self,
        words: Head<'_>,
        keyed: [Pairs<'_>; 4],
        regions: &Object<'_>,
        blocks: &Object<'_>,
    ) -> PyResult<()> {
        let ([placed, edges, cages, texts], mut layout) = (keyed, Layout::default());
        layout.title = optional_text(words.0.as_ref())?;
        layout.instructions = optional_text(words.1.as_ref())?;
        layout.symbol = optional_text(words.2.as_ref())?;
        for (name, own) in &placed {
            layout.cells.push((self.find(name)?, cell(own)?));
        }
        for (name, ends) in &edges {
            let wanted = format!("the two corners of `{name}`");
            layout.edges.push((self.find(name)?, two(ends, &wanted, cell)?));
        }
        for (own, text) in &cages {
            layout.cages.push((cells(own)?, convert::name(text)?));
        }
        for (own, text) in &texts {
            layout.texts.push((cell(own)?, convert::name(text)?));
        }
        (layout.regions, layout.blocks) =
            (each(regions, "a list of regions", cells)?, cells(blocks)?);
        self.0.layout(layout);
        Ok(())
    }

    fn sum_objective(&mut self, maximize: bool, terms: Pairs<'_>) -> PyResult<()> {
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
