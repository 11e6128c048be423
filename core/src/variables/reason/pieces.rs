//! Marks that must stay in one piece, and a loop that must not close early.

use super::worksheet::Worksheet;
use crate::base::{Halt, Meter};
use crate::network::{Separation, Survey};
use crate::steps::{Argument, Step, Technique};
use crate::variables::model::{Literal, RuleBody};
use crate::variables::shapes::Graph;

/// The premises and the conclusions of an argument.
type Finding = (Vec<Literal>, Vec<Literal>);

impl Worksheet {
    /// The first step by `cut_off` or `loop`, from a rule that always holds.
    pub(super) fn on_graphs(
        &self,
        technique: Technique,
        meter: &mut Meter,
    ) -> Result<Option<Step>, Halt> {
        meter.charge(self.scope.kept.len() / 16)?;
        for (&clue, rule) in self.scope.kept.iter().zip(self.scope.rules(self.parts())) {
            let (graph, found) = match (&rule.kind, technique) {
                _ if rule.when.is_some() => continue,
                (RuleBody::Loop(graph), Technique::Loop) => (graph, self.early_closing(graph)),
                (RuleBody::Loop(graph) | RuleBody::Connected(graph), Technique::CutOff) => {
                    (graph, self.cut_off(graph))
                }
                _ => continue,
            };
            meter.charge(graph.neighbours.len() / 2)?;
            if let Some((premises, conclusions)) = found {
                let argument = Argument::Rules { subjects: vec![clue], others: Vec::new() };
                let step = self.step((technique, argument), [], premises, conclusions);
                return Ok(Some(Step { clues: vec![clue], ..step }));
            }
        }
        Ok(None)
    }

    /// Marks that are walled off from one that holds fail, and the only way between two holds.
    fn cut_off(&self, graph: &Graph) -> Option<Finding> {
        let truths = graph.marks.iter().map(|&mark| self.truth(mark)).collect();
        let survey = Survey { neighbours: &graph.neighbours, truths };
        let first @ Separation { from, to, through } = *survey.separations().first()?;
        let (cut, mark) = (survey.cut(first), |vertex: usize| graph.marks[vertex]);
        let mut premises: Vec<_> = cut.iter().map(|&wall| mark(wall).negated()).collect();
        premises.push(mark(from));
        if survey.truths[to] == Some(true) {
            premises.push(mark(to));
            return Some((premises, Vec::from_iter(through.map(mark))));
        }
        let mut cited = Survey { truths: vec![None; graph.marks.len()], ..survey };
        cut.into_iter().for_each(|wall| cited.truths[wall] = Some(false));
        cited.truths[from] = Some(true);
        let beyond = cited.separations().into_iter().map(|it| mark(it.to).negated());
        Some((premises, beyond.filter(|&own| self.truth(own).is_none()).collect()))
    }

    /// An edge between the two ends of a path would close it, and leave out any other edge.
    fn early_closing(&self, graph: &Graph) -> Option<Finding> {
        let edges = |node: usize, truth| {
            let all = graph.neighbours[node].iter().copied();
            all.filter(move |&edge| self.truth(graph.marks[edge]) == truth)
        };
        let across = |edge: usize, node: usize| graph.neighbours[edge].iter().sum::<usize>() - node;
        let degree = |node| edges(node, Some(true)).count();
        graph.node_range().filter(|&node| degree(node) == 1).find_map(|start| {
            let (mut path, mut end) = (Vec::new(), start);
            while path.is_empty() || degree(end) == 2 {
                let edge = edges(end, Some(true)).find(|edge| path.last() != Some(edge))?;
                path.push(edge);
                end = across(edge, end);
            }
            let closing = edges(start, None).find(|&edge| across(edge, start) == end)?;
            path.sort_unstable();
            let other = (0..graph.marks.len()).find(|edge| {
                self.truth(graph.marks[*edge]) == Some(true) && path.binary_search(edge).is_err()
            })?;
            let premises = path.into_iter().chain([other]).map(|edge| graph.marks[edge]);
            Some((premises.collect(), vec![graph.marks[closing].negated()]))
        })
    }
}
