//! From a model to a network.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::model::{Group, Literal, Objective, Rule, RuleBody, Sum, Variable};
use super::options::Scope;
use super::{Model, Solution};
use crate::base::{Halt, Meter, Value, bits};
use crate::network::{
    Cardinality, Choice, Constraint, Lit, Lookup, Network, Node, Oracle, Relation, Var,
};
use crate::search::optimize::Goal;

/// Where each variable lies in the network.
///
/// If the model's different values fit one word, each has the same bit in every variable, so that
/// all-different is bit-parallel even where the variables list different values.
#[derive(Clone)]
pub(crate) struct ModelEncoding {
    model: Model,
    /// The variables that are there, in rising order; `None` is all.
    present: Option<Vec<usize>>,
    choices: Vec<Choice>,
}

impl ModelEncoding {
    fn shares_bits(&self, variable: &Variable) -> bool {
        !variable.is_flag && self.model.0.value_ids.len() < 64
    }

    fn choice(&self, at: usize) -> Choice {
        let present = self.present.as_ref();
        self.choices[present.map_or(at, |present| present.partition_point(|&other| other < at))]
    }

    /// Where a value of a variable lies in its choice.
    fn slot(&self, at: usize, value: usize) -> usize {
        let variable = &self.model.0.variables[at];
        if self.shares_bits(variable) { variable.ids[value] } else { value }
    }

    /// The index of the value in a slot, unless the variable has none there.
    fn value_in(&self, at: usize, slot: usize) -> Option<usize> {
        let variable = &self.model.0.variables[at];
        match self.shares_bits(variable) {
            true => variable.ids.iter().position(|&id| id == slot),
            false => Some(slot),
        }
    }

    pub(crate) fn is(&self, at: usize, value: usize) -> Lit {
        self.choice(at).is(self.slot(at, value))
    }

    pub(crate) fn lit(&self, literal: Literal) -> Lit {
        let (at, value) = self.model.0.meaning(literal.choice);
        self.is(at, value).signed(literal.holds)
    }

    fn settled(&self, at: usize, domains: &[u64]) -> Option<usize> {
        self.value_in(at, self.choice(at).value(domains)?)
    }

    pub(crate) fn solution(&self, domains: &[u64]) -> Solution {
        let indexes = (0..self.choices.len()).map(|at| self.settled(at, domains).unwrap_or(0));
        Solution { model: self.model.clone(), indexes: indexes.collect() }
    }

    /// The words of some variables, and the function from domains to their values.
    fn reading(
        self: &Arc<Self>,
        reads: &[usize],
    ) -> (Vec<Var>, impl Fn(&[u64]) -> Vec<Value> + Send + Sync + use<>) {
        let scope = reads.iter().flat_map(|&at| self.choice(at).words()).collect();
        let (encoding, reads) = (self.clone(), reads.to_vec());
        (scope, move |domains: &[u64]| {
            let value = |&at: &usize| match encoding.settled(at, domains) {
                Some(index) => encoding.model.0.variables[at].values[index].clone(),
                None => Value::Open,
            };
            reads.iter().map(value).collect()
        })
    }

    fn node(&self, sum: &Sum) -> Node {
        let lookup = |(at, weights): &(usize, Vec<i64>)| {
            let weight = |slot| weights[self.value_in(*at, slot).unwrap_or(0)];
            Node::Lookup(Lookup::new(self.choice(*at), weight))
        };
        Node::Sum(sum.terms.iter().map(lookup).chain([Node::Constant(sum.constant)]).collect())
    }

    pub(super) fn goal(self: &Arc<Self>, objective: &Objective) -> Goal {
        match objective {
            Objective::Sum(sum) => Goal::Number(self.node(sum), sum.scale),
            Objective::Callback(reads, callback) => {
                let (callback, (scope, values)) = (callback.clone(), self.reading(reads));
                Goal::Callback(Arc::new(move |domains| callback.ask(&values(domains))), scope)
            }
        }
    }
}

pub(crate) struct Lowered {
    pub(crate) network: Network,
    pub(crate) encoding: Arc<ModelEncoding>,
}

impl Lowered {
    pub(crate) fn new(model: &Model, scope: &Scope, meter: &mut Meter) -> Result<Self, Halt> {
        Self::of_part(model, None, scope, meter)
    }

    /// Lowers only these variables, which are in rising order and include all that the scope reads.
    pub(crate) fn of_part(
        model: &Model,
        present: Option<Vec<usize>>,
        scope: &Scope,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        let parts = &*model.0;
        let count = present.as_ref().map_or(parts.variables.len(), Vec::len);
        let mut network = Network::with_capacity(count, scope.kept.len());
        let mut encoding =
            ModelEncoding { model: model.clone(), present, choices: Vec::with_capacity(count) };
        for place in 0..count {
            let variable =
                &parts.variables[encoding.present.as_ref().map_or(place, |at| at[place])];
            meter.charge(1 + variable.values.len() / 16)?;
            let shares_bits = encoding.shares_bits(variable);
            let size = if shares_bits { parts.value_ids.len() } else { variable.values.len() };
            let choice = network.choice(size, 0..size);
            if let Some(word) = choice.narrow().filter(|_| shares_bits) {
                network
                    .require(word.within(variable.ids.iter().fold(0, |mask, id| mask | 1 << id)));
            }
            encoding.choices.push(choice);
        }
        network.end_decisions();
        scope.given.iter().for_each(|&literal| network.require(encoding.lit(literal)));
        let mut lowered = Self { network, encoding: Arc::new(encoding) };
        scope.rules(parts).try_for_each(|rule| lowered.rule(rule, meter))?;
        Ok(lowered)
    }

    fn rule(&mut self, rule: &Rule, meter: &mut Meter) -> Result<(), Halt> {
        meter.charge(1 + rule.reads.len())?;
        // A flag of its own, since the body may read the condition's variable too.
        let when = rule.when.map_or(Lit::TRUE, |mark| {
            let flag = self.network.flag();
            self.network.equate(flag, self.encoding.lit(mark), Lit::TRUE);
            flag
        });
        match &rule.kind {
            RuleBody::AllDifferent(groups) if rule.when.is_none() => {
                self.all_different(&rule.reads, groups, meter)?;
            }
            RuleBody::Count(_) | RuleBody::AllDifferent(_) => {
                rule.own_groups().iter().for_each(|group| self.count(group, when));
            }
            RuleBody::Table(rows) => self.table(&rule.reads, rows, when, meter)?,
            RuleBody::Sum(sum, comparator) => {
                meter.charge(sum.terms.iter().map(|term| term.1.len()).sum())?;
                self.network.require_compare(self.encoding.node(sum), *comparator, when);
            }
            RuleBody::Loop(graph) => self.one_loop(graph, when),
            RuleBody::Connected(graph) => self.one_piece(graph, when),
            RuleBody::Runs(runs) => self.runs(runs, when, meter)?,
            RuleBody::Callback(callback) => {
                let (callback, (mut scope, values)) =
                    (callback.clone(), self.encoding.reading(&rule.reads));
                scope.extend(rule.when.map(|_| when.var));
                let may_hold = Arc::new(move |domains: &[u64]| {
                    Ok(!when.is_true(domains) || callback.holds(&values(domains))? != Some(false))
                });
                self.network.post(Constraint::Oracle(Box::new(Oracle { scope, may_hold })));
            }
            RuleBody::Interchangeable(table) => self.values_in_order(table, meter)?,
            RuleBody::CycleTypes(groups) => {
                self.all_different(&rule.reads, groups, meter)?;
                self.longest_cycles_first(&rule.reads, meter)?;
            }
        }
        Ok(())
    }

    fn count(&mut self, group: &Group, when: Lit) {
        let lits = group.literals.iter().map(|&literal| self.encoding.lit(literal)).collect();
        self.network.count_within(Cardinality { lits, min: group.min, max: group.max, when });
    }

    fn all_different(
        &mut self,
        reads: &[usize],
        groups: &[Group],
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let (encoding, parts) = (self.encoding.clone(), self.encoding.model.0.clone());
        let Some(first) = reads.first().map(|&at| &parts.variables[at]) else { return Ok(()) };
        let is_aligned = encoding.shares_bits(first)
            || reads.iter().all(|&at| parts.variables[at].ids == first.ids);
        let mut bounds = vec![(0, reads.len()); encoding.choice(reads[0]).size()];
        for group in groups {
            meter.charge(1 + group.literals.len() / 8)?;
            match group.literals.first().filter(|_| is_aligned) {
                Some(literal) => {
                    let (at, value) = parts.meaning(literal.choice);
                    bounds[encoding.slot(at, value)] = (group.min, group.max);
                }
                None => self.count(group, Lit::TRUE),
            }
        }
        if is_aligned {
            self.network.tally(reads.iter().map(|&at| encoding.choice(at)), |slot| bounds[slot]);
        }
        Ok(())
    }

    /// A further variable picks the row. The rows differ, so it adds no solutions.
    fn table(
        &mut self,
        reads: &[usize],
        rows: &[Vec<usize>],
        when: Lit,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let Self { network, encoding } = self;
        if rows.is_empty() {
            network.require(!when);
            return Ok(());
        }
        if let [a, b] = *reads
            && let (Some(first), Some(second)) =
                (encoding.choice(a).narrow(), encoding.choice(b).narrow())
        {
            meter.charge(rows.len())?;
            let mut partners = [0_u64; 64];
            rows.iter().for_each(|row| {
                partners[encoding.slot(a, row[0])] |= 1 << encoding.slot(b, row[1])
            });
            let [left, right] = [first, second].map(|word| network.domains[word.index()]);
            let relation = Relation::tabulate(left, right, |x, y| partners[x] >> y & 1 == 1);
            network.relate(first, second, relation, when);
            return Ok(());
        }
        // One more value stands for no row, where the condition fails.
        let size = rows.len() + usize::from(when != Lit::TRUE);
        let picked = network.choice(size, 0..size);
        if when != Lit::TRUE {
            network.equate(picked.is(rows.len()), !when, Lit::TRUE);
        }
        for (column, &at) in reads.iter().enumerate() {
            meter.charge(rows.len())?;
            let mut supports = vec![BTreeMap::new(); encoding.model.0.variables[at].values.len()];
            for (index, row) in rows.iter().enumerate() {
                let lit = picked.is(index);
                *supports[row[column]].entry(lit.var).or_insert(0) |= lit.mask;
            }
            for (value, support) in supports.iter().enumerate() {
                meter.charge(1 + 2 * support.len())?;
                let (has, rows) =
                    (encoding.is(at, value), support.iter().map(|(word, &mask)| word.within(mask)));
                rows.clone().for_each(|row| network.clause([!row, has]));
                network.clause(rows.chain([!has, !when]));
            }
        }
        Ok(())
    }

    /// No value is used until an earlier variable has the one listed before it.
    fn values_in_order(&mut self, table: &[Vec<usize>], meter: &mut Meter) -> Result<(), Halt> {
        let Self { network, encoding } = self;
        let lit = |choice| encoding.lit(Literal { choice, holds: true });
        for value in 1..table.first().map_or(0, Vec::len) {
            let mut is_due = Lit::FALSE;
            for choices in table {
                meter.charge(4)?;
                network.clause([!lit(choices[value]), is_due]);
                is_due = network.any([is_due, lit(choices[value - 1])]);
            }
        }
        Ok(())
    }

    /// A permutation that sends nothing past the next place is made of cycles over consecutive
    /// places. A further variable for each place holds the length of its cycle, less one.
    fn longest_cycles_first(&mut self, reads: &[usize], meter: &mut Meter) -> Result<(), Halt> {
        let Self { network, encoding } = self;
        let lengths: Vec<_> = reads.iter().map(|_| network.var(bits::below(reads.len()))).collect();
        for (place, &at) in reads.iter().enumerate() {
            meter.charge(reads.len() * reads.len() / 8)?;
            let (length, goes_on) = (lengths[place], place + 1);
            (goes_on + 1..reads.len()).for_each(|image| network.require(!encoding.is(at, image)));
            let Some(word) = encoding.choice(at).narrow() else { continue };
            let images: Vec<_> = (0..64).map(|slot| encoding.value_in(at, slot)).collect();
            let [left, right] = [word, length].map(|word| network.domains[word.index()]);
            let closes = Relation::tabulate(left, right, |slot, length| {
                images[slot].is_some_and(|image| image == goes_on || image + length == place)
            });
            network.relate(word, length, closes, Lit::TRUE);
            if let Some(&next) = lengths.get(goes_on) {
                network.relate(next, length, Relation::AtLeast(0), Lit::TRUE);
                network.relate(next, length, Relation::Shift(0), encoding.is(at, goes_on));
            }
        }
        Ok(())
    }
}
