//! Certifying a model, and solving it by the second search.

use super::evaluate::{Choices, Condition};
use super::model::{Rule, RuleBody};
use super::{Model, Options, Solution};
use crate::base::{Error, FaultKind, Halt, Meter};
use crate::proof::certificate::Goal;
use crate::proof::{self, Certificate, Piece, Searchable};

impl Model {
    /// Proves the strongest claim that there is to make: see [`Goal::Strongest`].
    pub fn certify(&self, options: &Options) -> Result<Certificate, Error> {
        self.certify_goal(&Goal::Strongest, options)
    }

    /// Proves one claim. If it is not true, the error says so. The question of [`Goal::Forced`] is
    /// a variable's name.
    pub fn certify_goal(&self, goal: &Goal, options: &Options) -> Result<Certificate, Error> {
        let (scope, mut meter) = options.start(self)?;
        proof::certify(&Choices::new(self, &scope, &mut meter)?, goal, &mut meter)
    }

    /// Certifies that this is a solution.
    pub fn certify_solution(
        &self,
        solution: &Solution,
        options: &Options,
    ) -> Result<Certificate, Error> {
        if solution.model() != self {
            let message = "the solution is of another model; give one that this model returned";
            return Err(Error::invalid(FaultKind::Argument, message));
        }
        let (scope, mut meter) = options.start(self)?;
        let meanings = (0..self.0.owners.len()).map(|choice| self.0.meaning(choice));
        let marks = meanings.map(|(at, value)| solution.indexes[at] == value).enumerate();
        proof::certify_solution(&Choices::new(self, &scope, &mut meter)?, marks, &mut meter)
    }

    /// Finds up to `at_most` solutions by a second search, which stands on the checker's evaluator
    /// and shares nothing with the engine. With fewer, there are no more.
    pub fn solve_independently(
        &self,
        at_most: usize,
        options: &Options,
    ) -> Result<Vec<Solution>, Error> {
        let (scope, mut meter) = options.start(self)?;
        let found =
            proof::enumerate(&Choices::new(self, &scope, &mut meter)?, at_most, &mut meter)?;
        let solution = |ticks: &Vec<u32>| {
            Solution::of_choices(self, ticks.iter().map(|&tick| tick as usize - 1))
        };
        Ok(found.iter().map(solution).collect())
    }
}

impl Choices<'_> {
    fn of_variables(&self, reads: &[usize]) -> Vec<usize> {
        reads.iter().flat_map(|&at| self.parts.variables[at].choices()).collect()
    }
}

impl Searchable for Choices<'_> {
    fn pieces(&self, meter: &mut Meter) -> Result<Vec<Piece>, Halt> {
        let mut pieces = Vec::new();
        for (rule, condition) in self.conditions.iter().enumerate() {
            for group in condition.groups() {
                meter.charge(1 + group.literals.len() / 8)?;
                let choices = group.literals.iter().map(|literal| literal.choice).collect();
                pieces.push(match group.literals.iter().all(|literal| literal.holds) {
                    true => Piece::Counted { rule, choices, min: group.min, max: group.max },
                    false => Piece::Judged { rule, part: 0, reads: choices },
                });
            }
            if let (Condition::Rule(own), []) = (condition, condition.groups()) {
                meter.charge(own.reads.len())?;
                if let (RuleBody::Loop(graph), None) = (&own.kind, own.when) {
                    for node in graph.node_range() {
                        let reads = graph.marks_at(node).map(|edge| edge.choice).collect();
                        pieces.push(Piece::Judged { rule, part: 1 + node, reads });
                    }
                }
                let reads = self.of_variables(&own.scope(self.parts));
                pieces.push(Piece::Judged { rule, part: 0, reads });
            }
        }
        Ok(pieces)
    }

    /// The parts after the first are the nodes of a loop.
    fn judge_part(
        &self,
        marks: &Self::Marks,
        rule: usize,
        part: usize,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Halt> {
        match (&self.conditions[rule], part.checked_sub(1)) {
            (Condition::Rule(Rule { kind: RuleBody::Loop(graph), .. }), Some(node)) => {
                meter.charge(1 + graph.neighbours[node].len() / 16)?;
                Ok(graph.judge_node(marks, node))
            }
            _ => proof::Model::judge(self, marks, rule, meter),
        }
    }

    fn question_reads(&self, &variable: &usize) -> Vec<usize> {
        self.of_variables(&[variable])
    }

    fn objective_reads(&self) -> Vec<usize> {
        let reads = self.parts.objective.as_ref().map(|(_, objective)| objective.reads());
        self.of_variables(&reads.unwrap_or_default())
    }
}
