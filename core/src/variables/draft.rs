//! Declaring variables and rules.

use std::sync::Arc;

use super::model::{Model, Objective, Parts, Rule, RuleBody, Variable};
use super::resolve::{Resolved, too_many_terms};
use super::terms::spelled;
use super::{Layout, Mark, Measure, Term, VariableId};
use crate::base::{Callback, Decimal, Error, Fault, FaultKind, Name, Sort, Value};
use crate::model::{ClueId, Comparator, Direction, caps};

/// No more faults than this are kept: a slip in a loop would repeat without end.
const MOST_FAULTS: usize = 50;

/// A model in the making. Nothing fails until [`Self::build`], which lists every fault.
///
/// Each rule has a label of its own, which steps and certificates cite. An empty label stands for
/// the rule's number, from 1.
#[derive(Debug, Clone, Default)]
pub struct Draft {
    parts: Parts,
    faults: Vec<Fault>,
    /// How many marks, table cells and weights the rules hold.
    size: usize,
}

fn too_large(cap: usize, what: &str) -> Fault {
    Fault::new(FaultKind::TooLarge, format!("there are more than {cap} {what}; use fewer"))
}

/// Refuses unread what says that it is too long, and stops one past the cap in what is endless.
fn at_most<T>(cap: usize, entries: impl IntoIterator<Item: Into<T>>) -> Option<Vec<T>> {
    let entries = Some(entries.into_iter()).filter(|entries| entries.size_hint().0 <= cap)?;
    Some(entries.take(cap + 1).map(Into::into).collect::<Vec<_>>()).filter(|all| all.len() <= cap)
}

fn bounded<T>(entries: impl IntoIterator<Item: Into<T>>) -> Result<Vec<T>, Fault> {
    at_most(caps::TERMS, entries).ok_or_else(too_many_terms)
}

impl Draft {
    /// No variables and no rules yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Declares a variable that takes one of these numbers or names.
    pub fn variable(
        &mut self,
        name: impl Into<Name>,
        values: impl IntoIterator<Item: Into<Value>>,
    ) -> VariableId {
        self.declare(name.into(), values, false)
    }

    /// Declares a variable that is true or false. It can stand for the mark that it is true.
    pub fn flag(&mut self, name: impl Into<Name>) -> VariableId {
        self.declare(name.into(), [false, true], true)
    }

    /// The variable with this name, among those declared so far.
    pub fn find_variable(&self, name: &str) -> Result<VariableId, Error> {
        self.parts.find_variable(name)
    }

    /// A variable's values, if it has been declared.
    pub fn values(&self, variable: VariableId) -> Option<&[Value]> {
        Some(&self.parts.variable(variable).ok()?.values)
    }

    /// Exactly one of these marks holds. With a single mark, this states a fact.
    pub fn exactly_one(
        &mut self,
        label: impl Into<Name>,
        marks: impl IntoIterator<Item: Into<Mark>>,
    ) -> ClueId {
        self.add(label.into(), |parts| parts.one_of(&bounded(marks)?, 1))
    }

    /// At most one of these marks holds.
    pub fn at_most_one(
        &mut self,
        label: impl Into<Name>,
        marks: impl IntoIterator<Item: Into<Mark>>,
    ) -> ClueId {
        self.add(label.into(), |parts| parts.one_of(&bounded(marks)?, 0))
    }

    /// No two of these variables have the same value.
    pub fn all_different(
        &mut self,
        label: impl Into<Name>,
        variables: impl IntoIterator<Item = VariableId>,
    ) -> ClueId {
        self.add(label.into(), |parts| parts.all_different(&bounded(variables)?))
    }

    /// The variables have the values of one of these rows. A row with a number that its variable
    /// cannot take is passed over; a name that no variable has is a fault.
    pub fn table(
        &mut self,
        label: impl Into<Name>,
        variables: impl IntoIterator<Item = VariableId>,
        rows: impl IntoIterator<Item: IntoIterator<Item: Into<Value>>>,
    ) -> ClueId {
        let rows = rows.into_iter().map(bounded);
        self.add(label.into(), |parts| parts.table(&bounded(variables)?, rows))
    }

    /// The sum of the terms compares so with the total.
    pub fn sum(
        &mut self,
        label: impl Into<Name>,
        terms: impl IntoIterator<Item: Into<Term>>,
        comparator: Comparator,
        total: impl Into<Decimal>,
    ) -> ClueId {
        self.add(label.into(), |parts| {
            let sum = parts.sum(&bounded(terms)?, -total.into())?;
            Ok((sum.terms.iter().map(|term| term.0).collect(), RuleBody::Sum(sum, comparator)))
        })
    }

    /// The edges whose marks hold form one closed loop, which meets no node twice. An edge is a
    /// mark and the names of its two ends. There must be a loop.
    pub fn one_loop<M: Into<Mark>, N: Into<Name>>(
        &mut self,
        label: impl Into<Name>,
        edges: impl IntoIterator<Item = (M, (N, N))>,
    ) -> ClueId {
        let edges = edges.into_iter().map(|(mark, (a, b))| (mark.into(), [a.into(), b.into()]));
        self.add(label.into(), |parts| parts.one_loop(bounded(edges)?))
    }

    /// The marks that hold, if any do, form one piece. Each mark comes with its neighbours, which
    /// are among the marks. It is enough that one of two lists the other.
    pub fn connected(
        &mut self,
        label: impl Into<Name>,
        marks: impl IntoIterator<Item = (impl Into<Mark>, impl IntoIterator<Item: Into<Mark>>)>,
    ) -> ClueId {
        self.add(label.into(), |parts| {
            let (mut lists, mut size) = (Vec::new(), 0);
            for (mark, others) in marks {
                let others = bounded(others)?;
                size += 1 + others.len();
                if size > caps::TERMS {
                    return Err(too_many_terms());
                }
                lists.push((mark.into(), others));
            }
            parts.connected(&lists)
        })
    }

    /// Along these marks, those that hold form runs of just these lengths, in this order, with a
    /// gap between each two. With no lengths, or the one length 0, none holds.
    pub fn runs(
        &mut self,
        label: impl Into<Name>,
        marks: impl IntoIterator<Item: Into<Mark>>,
        lengths: impl IntoIterator<Item = usize>,
    ) -> ClueId {
        self.add(label.into(), |parts| parts.runs(&bounded(marks)?, bounded(lengths)?))
    }

    /// Makes a rule hold only if this mark does. A symmetry can have no condition.
    pub fn only_if(&mut self, rule: ClueId, mark: impl Into<Mark>) {
        let when = self.parts.literal(&mark.into());
        self.amend(rule, |rule| match rule.kind {
            RuleBody::Interchangeable(_) | RuleBody::CycleTypes(_) => Err(Fault::new(
                FaultKind::Unsupported,
                "a symmetry always holds; drop its condition",
            )),
            _ if rule.when.is_some() => {
                let message = "it has a condition already; let one flag stand for both";
                Err(Fault::new(FaultKind::Duplicate, message))
            }
            _ => when.map(|when| rule.when = Some(when)),
        });
    }

    /// Gives a rule the sentence that sheets print for it, and that steps open with.
    pub fn word_rule(&mut self, rule: ClueId, wording: impl Into<Name>) {
        self.amend(rule, |rule| {
            rule.wording = Some(wording.into()).filter(|wording| !wording.trim().is_empty());
            Ok(())
        });
    }

    /// Gives a variable the name that sentences call it by, such as "the top left cell".
    pub fn word_variable(&mut self, variable: VariableId, prose: impl Into<Name>) {
        let prose = Some(prose.into()).filter(|prose| !prose.trim().is_empty());
        match self.parts.variable(variable) {
            Ok(_) => self.parts.variables[variable.index()].prose = prose,
            Err(fault) => self.report(fault, "a name in prose".into()),
        }
    }

    /// Gives each value of a variable the word that follows "is" or "are" in a sentence. Those of a
    /// flag are for false and then true, such as "safe" and "mined".
    pub fn word_values(
        &mut self,
        variable: VariableId,
        words: impl IntoIterator<Item: Into<Name>>,
    ) {
        let (name, count) = match self.parts.variable(variable) {
            Ok(own) => (own.name.clone(), own.values.len()),
            Err(fault) => return self.report(fault, "the words for values".into()),
        };
        let is_whole = |all: &Vec<Name>| all.len() == count && all.iter().all(|it| !it.is_empty());
        match at_most(count, words).filter(is_whole) {
            Some(words) => self.parts.variables[variable.index()].value_prose = words,
            None => {
                let message = format!("it has {count} values; give one word for each");
                self.report(Fault::new(FaultKind::Shape, message), format!("variable `{name}`"));
            }
        }
    }

    /// A rule of the caller's own, which gets the values of the variables that it reads.
    pub fn callback(
        &mut self,
        label: impl Into<Name>,
        reads: impl IntoIterator<Item = VariableId>,
        rule: Callback<bool>,
    ) -> ClueId {
        self.add(label.into(), |parts| {
            Ok((parts.indexes(&bounded(reads)?)?, RuleBody::Callback(rule)))
        })
    }

    /// Declares that swapping any of these values in all of these variables turns a solution into
    /// one just as good. Of each such class, only the solution that first uses the values in their
    /// listed order is kept.
    pub fn interchangeable(
        &mut self,
        label: impl Into<Name>,
        variables: impl IntoIterator<Item = VariableId>,
        values: impl IntoIterator<Item: Into<Value>>,
    ) -> ClueId {
        self.add(label.into(), |parts| {
            parts.interchangeable(&bounded(variables)?, &bounded(values)?)
        })
    }

    /// Declares that these variables are a permutation, in which the `k`th value stands for the
    /// `k`th variable, and that only the lengths of its cycles matter. Of each cycle type, only one
    /// permutation is kept: its cycles run over consecutive variables, longest first.
    pub fn cycle_types(
        &mut self,
        label: impl Into<Name>,
        variables: impl IntoIterator<Item = VariableId>,
    ) -> ClueId {
        self.add(label.into(), |parts| parts.cycle_types(&bounded(variables)?))
    }

    /// Makes the best solution the one that measures most.
    pub fn maximize(&mut self, measure: Measure) {
        self.aim(Direction::Maximize, measure);
    }

    /// Makes the best solution the one that measures least.
    pub fn minimize(&mut self, measure: Measure) {
        self.aim(Direction::Minimize, measure);
    }

    /// Says where the variables declared so far lie, so that the model is drawn and printed. It
    /// replaces any earlier layout.
    pub fn layout(&mut self, layout: Layout) {
        match layout.check(&self.parts) {
            Ok(()) => self.parts.layout = Some(layout),
            Err(fault) => self.report(fault, "the layout".into()),
        }
    }

    /// The model, or all that is wrong with it.
    pub fn build(self) -> Result<Model, Error> {
        match self.faults.is_empty() {
            true => Ok(Model(Arc::new(self.parts))),
            false => Err(Error::Invalid(self.faults)),
        }
    }

    fn report(&mut self, fault: Fault, part: String) {
        if self.faults.len() < MOST_FAULTS {
            self.faults.push(fault.within(part));
        }
    }

    fn amend(&mut self, clue: ClueId, change: impl FnOnce(&mut Rule) -> Result<(), Fault>) {
        let Some(rule) = self.parts.rules.get_mut(clue.index()) else {
            let fault = Fault::new(FaultKind::Argument, "there is no such rule; add it first");
            return self.report(fault, format!("the rule with index {}", clue.index()));
        };
        if let Err(fault) = change(rule) {
            let part = format!("rule `{}`", rule.label);
            self.report(fault, part);
        }
    }

    fn declare(
        &mut self,
        name: Name,
        values: impl IntoIterator<Item: Into<Value>>,
        is_flag: bool,
    ) -> VariableId {
        let Parts { variables, owners, value_ids, variable_names, .. } = &mut self.parts;
        let (index, room) = (variables.len(), caps::CELLS - owners.len());
        let (values, mut fault) = match at_most::<Value>(room.min(caps::ITEMS), values) {
            Some(values) => (values, None),
            None if room >= caps::ITEMS => (Vec::new(), Some(too_large(caps::ITEMS, "values"))),
            None => (Vec::new(), Some(too_large(caps::CELLS, "values in all"))),
        };
        let mut id_of = |value: &Value| {
            let next = value_ids.len();
            *value_ids.entry(value.clone()).or_insert(next)
        };
        let ids: Vec<_> = values.iter().filter(|_| !is_flag).map(&mut id_of).collect();
        let mut by_id: Vec<_> = (0..ids.len()).collect();
        by_id.order_by_key(|&at| ids[at]);
        let wrong = |kind, message: &str| Some(Fault::new(kind, message));
        if let Some(pair) = by_id.windows(2).find(|pair| ids[pair[0]] == ids[pair[1]]) {
            let message = format!("`{}` is listed twice; list it once", spelled(&values[pair[0]]));
            fault = wrong(FaultKind::Duplicate, &message);
        } else if values
            .iter()
            .any(|value| matches!(value, Value::Open | Value::Nothing | Value::Items(_)))
        {
            fault = wrong(FaultKind::Type, "a value is missing; use numbers, names or truths");
        } else if values.is_empty() {
            fault = fault.or(wrong(FaultKind::Shape, "it has no values; give it at least one"));
        } else if name.is_empty() {
            fault = wrong(FaultKind::Argument, "its name is empty; give it one");
        }
        if variable_names.insert(name.clone(), index).is_some() {
            fault = wrong(FaultKind::Duplicate, "it is declared twice; rename one");
        }
        let part = fault.is_some().then(|| format!("variable `{name}`"));
        let (first_choice, prose, value_prose) = (owners.len(), None, Vec::new());
        let variable =
            Variable { name, values, is_flag, prose, value_prose, first_choice, ids, by_id };
        owners.extend(variable.choices().map(|_| index));
        variables.push(variable);
        fault.zip(part).into_iter().for_each(|(fault, part)| self.report(fault, part));
        VariableId::new(index)
    }

    fn add(&mut self, mut label: Name, resolve: impl FnOnce(&Parts) -> Resolved) -> ClueId {
        let index = self.parts.rules.len();
        if label.is_empty() {
            label = (index + 1).to_string().into();
        }
        let resolved = if self.parts.labels.insert(label.clone(), index).is_some() {
            Err(Fault::new(FaultKind::Duplicate, "two rules have this label; rename one"))
        } else if index >= caps::CLUES {
            Err(too_large(caps::CLUES, "rules"))
        } else if self.size > caps::TERMS {
            Err(too_many_terms())
        } else {
            resolve(&self.parts).and_then(|(reads, kind)| {
                self.grow(reads.len() + size(&kind))?;
                Ok((reads, kind))
            })
        };
        let (reads, kind) = resolved.unwrap_or_else(|fault| {
            self.report(fault, format!("rule `{label}`"));
            (Vec::new(), RuleBody::AllDifferent(Vec::new()))
        });
        self.parts.rules.push(Rule { label, reads, kind, when: None, wording: None });
        ClueId::new(index)
    }

    fn grow(&mut self, size: usize) -> Result<(), Fault> {
        self.size = self.size.saturating_add(size);
        if self.size > caps::TERMS { Err(too_many_terms()) } else { Ok(()) }
    }

    fn aim(&mut self, direction: Direction, measure: Measure) {
        let objective = match measure {
            _ if self.parts.objective.is_some() => {
                Err(Fault::new(FaultKind::Duplicate, "there is one already; keep only one"))
            }
            Measure::Sum(terms) => self.parts.sum(&terms, 0.into()).map(Objective::Sum),
            Measure::Callback(reads, function) => {
                self.parts.indexes(&reads).map(|reads| Objective::Callback(reads, function))
            }
        };
        match objective {
            Ok(objective) => self.parts.objective = Some((direction, objective)),
            Err(fault) => self.report(fault, "the objective".into()),
        }
    }
}

fn size(kind: &RuleBody) -> usize {
    match kind {
        RuleBody::Count(group) => group.literals.len(),
        RuleBody::AllDifferent(groups) | RuleBody::CycleTypes(groups) => {
            groups.iter().map(|group| group.literals.len()).sum()
        }
        RuleBody::Table(rows) | RuleBody::Interchangeable(rows) => rows.iter().map(Vec::len).sum(),
        RuleBody::Sum(sum, _) => sum.terms.iter().map(|term| term.1.len()).sum(),
        RuleBody::Loop(graph) | RuleBody::Connected(graph) => {
            graph.neighbours.iter().map(|own| 2 + own.len()).sum()
        }
        RuleBody::Runs(runs) => runs.marks.len().saturating_mul(runs.pattern().len()),
        RuleBody::Callback(_) => 0,
    }
}
