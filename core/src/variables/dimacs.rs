//! The rules of a model as clauses.

use super::evaluate::{Choices, Condition};
use super::model::{Group, Literal, RuleBody};
use super::shapes::{Graph, Runs};
use super::{Model, Options};
use crate::base::{Error, FaultKind};
use crate::model::formula::Fold;
use crate::proof::{Amount, Bit, Circuit, Cnf};

impl Model {
    /// The model as clauses, under the given marks and kept rules, so that a SAT solver or a model
    /// counter can confirm an answer. The objective is no part of it. A callback or a symmetry has
    /// no clauses, and must be left out.
    pub fn to_dimacs(&self, options: &Options) -> Result<Cnf, Error> {
        let (scope, mut meter) = options.start(self)?;
        let is_opaque = |kind: &RuleBody| {
            matches!(
                kind,
                RuleBody::Callback(_) | RuleBody::Interchangeable(_) | RuleBody::CycleTypes(_)
            )
        };
        if let Some(rule) = scope.rules(&self.0).find(|rule| is_opaque(&rule.kind)) {
            let message = format!(
                "rule `{}` is a callback or a symmetry, which has no clauses; leave it out",
                rule.label
            );
            return Err(Error::invalid(FaultKind::Unsupported, message));
        }
        let choices = Choices::new(self, &scope, &mut meter)?;
        let mut circuit = Circuit::new(&choices, &mut meter)?;
        let bits: Vec<_> = (0..self.0.owners.len()).map(|choice| circuit.choice(choice)).collect();
        let bit = |own: Literal| if own.holds { bits[own.choice] } else { !bits[own.choice] };
        let has = |at: usize, value: usize| bit(self.0.variables[at].literal(value));
        for condition in &choices.conditions {
            circuit.check()?;
            for group in condition.groups() {
                let members: Vec<_> = group.literals.iter().copied().map(bit).collect();
                circuit.require_count(&members, group.min, group.max);
            }
            let Condition::Rule(rule) = condition else { continue };
            let bits_of = |marks: &[Literal]| marks.iter().copied().map(bit).collect::<Vec<_>>();
            let holds = match &rule.kind {
                RuleBody::Table(rows) => {
                    let cells = |row: &Vec<usize>| {
                        rule.reads
                            .iter()
                            .zip(row)
                            .map(|(&at, &value)| has(at, value))
                            .collect::<Vec<_>>()
                    };
                    rows.iter().map(|row| circuit.and(cells(row))).collect()
                }
                RuleBody::Sum(sum, comparator) => {
                    let term = |(at, weights): &(usize, Vec<i64>)| {
                        circuit.pick(
                            weights
                                .iter()
                                .enumerate()
                                .map(|(value, &weight)| (weight, has(*at, value))),
                        )
                    };
                    let terms: Vec<_> =
                        sum.terms.iter().map(term).chain([Amount::constant(0)]).collect();
                    let total = circuit.fold(Fold::Sum, &terms, false);
                    vec![circuit.compare(&total, *comparator, &Amount::constant(-sum.constant))]
                }
                RuleBody::Loop(graph) => {
                    vec![one_loop(&mut circuit, graph, &bits_of(&graph.marks))]
                }
                RuleBody::Connected(graph) => {
                    vec![one_piece(&mut circuit, graph, &bits_of(&graph.marks))]
                }
                RuleBody::Runs(runs) => last_states(&mut circuit, runs, &bits_of(&runs.marks)),
                _ if rule.when.is_none() => continue,
                _ => {
                    let within =
                        |it: &Group| circuit.count_within(&bits_of(&it.literals), it.min, it.max);
                    let groups: Vec<_> = rule.own_groups().iter().map(within).collect();
                    vec![circuit.and(groups)]
                }
            };
            circuit.clause(&[holds, Vec::from_iter(rule.when.map(|when| !bit(when)))].concat());
        }
        circuit.finish()
    }
}

/// A flood spreads from the first mark that holds, by at least one mark in each sweep. Every gate
/// is a function of the marks, so the clauses have as many solutions as the rule.
fn one_piece(circuit: &mut Circuit<'_>, graph: &Graph, marks: &[Bit]) -> Bit {
    let (mut reached, mut some) = (vec![Bit::FALSE; graph.neighbours.len()], Bit::FALSE);
    for (own, &mark) in reached.iter_mut().zip(marks) {
        (*own, some) = (circuit.and([mark, !some]), circuit.or([mark, some]));
    }
    for _ in marks {
        if !circuit.proceed(reached.len()) {
            break;
        }
        for vertex in (0..reached.len()).rev() {
            let near = graph.neighbours[vertex].iter().chain([&vertex]).map(|&it| reached[it]);
            let near = circuit.or(near);
            reached[vertex] = circuit.and([near, marks.get(vertex).copied().unwrap_or(Bit::TRUE)]);
        }
    }
    !circuit.any_pair(marks.iter().zip(reached).map(|(&mark, reached)| (mark, !reached)))
}

fn one_loop(circuit: &mut Circuit<'_>, graph: &Graph, edges: &[Bit]) -> Bit {
    let mut all = vec![one_piece(circuit, graph, edges), circuit.or(edges.iter().copied())];
    for node in graph.node_range() {
        let own: Vec<_> = graph.neighbours[node].iter().map(|&edge| edges[edge]).collect();
        let degrees = [0, 2].map(|degree| circuit.count_within(&own, degree, degree));
        all.push(circuit.or(degrees));
    }
    circuit.and(all)
}

/// That the automaton ends in each of the states that accept.
fn last_states(circuit: &mut Circuit<'_>, runs: &Runs, marks: &[Bit]) -> Vec<Bit> {
    let pattern = runs.pattern();
    let mut reached: Vec<_> = (0..pattern.len()).map(|state| Bit::constant(state == 0)).collect();
    for &mark in marks {
        for (state, &holds) in pattern.iter().enumerate().rev() {
            let stays = (!holds).then_some(reached[state]);
            let arrives = circuit.or(stays.into_iter().chain(reached[..state].last().copied()));
            reached[state] = circuit.and([arrives, if holds { mark } else { !mark }]);
        }
    }
    reached.into_iter().rev().take(2).collect()
}
