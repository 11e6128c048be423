//! The rules on how marks lie: in one piece, in one loop, or in runs along a line.

use std::ops::Range;
use std::sync::Arc;

use super::Mark;
use super::model::{Literal, Parts, RuleBody};
use super::resolve::Resolved;
use crate::base::hash::FastMap;
use crate::base::{Fault, FaultKind, Name};

/// Marks, and what touches what.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Graph {
    /// The first vertices. They are of different choices.
    pub(crate) marks: Vec<Literal>,
    /// The other vertices: the nodes of a loop. Its marks are edges, and each touches its two ends.
    pub(crate) nodes: Vec<Name>,
    /// For each vertex, those that it touches, both ways round.
    pub(crate) neighbours: Arc<Vec<Vec<usize>>>,
}

/// Marks along a line, and the lengths of the runs that hold.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Runs {
    pub(crate) marks: Vec<Literal>,
    pub(crate) lengths: Vec<usize>,
}

impl Graph {
    /// The vertices that are nodes.
    pub(crate) fn node_range(&self) -> Range<usize> {
        self.marks.len()..self.neighbours.len()
    }

    pub(crate) fn node_name(&self, node: usize) -> &str {
        &self.nodes[node - self.marks.len()]
    }

    pub(crate) fn marks_at(&self, vertex: usize) -> impl Iterator<Item = Literal> + Clone {
        self.neighbours[vertex].iter().map(|&mark| self.marks[mark])
    }
}

impl Runs {
    /// The line with each gap as one false mark, and a gap at both ends. These are the states of an
    /// automaton that starts in the first, may stay in a gap, and ends in one of the last two.
    pub(crate) fn pattern(&self) -> Vec<bool> {
        let run = |&length: &usize| std::iter::repeat_n(true, length).chain([false]);
        [false].into_iter().chain(self.lengths.iter().flat_map(run)).collect()
    }
}

impl Parts {
    pub(super) fn one_loop(&self, edges: Vec<(Mark, [Name; 2])>) -> Resolved {
        let (reads, marks) = self.different_marks(edges.iter().map(|edge| &edge.0))?;
        let (mut neighbours, mut nodes) = (vec![Vec::new(); marks.len()], Vec::new());
        let mut vertices = FastMap::default();
        for (edge, (_, ends)) in edges.into_iter().enumerate() {
            if ends[0] == ends[1] || ends.iter().any(|end| end.is_empty()) {
                let edge = self.describe(marks[edge]);
                let message =
                    format!("the edge `{edge}` lacks an end; give it two different nodes");
                return Err(Fault::new(FaultKind::Shape, message));
            }
            for end in ends {
                let node = *vertices.entry(end).or_insert_with_key(|end: &Name| {
                    nodes.push(end.clone());
                    neighbours.push(Vec::new());
                    neighbours.len() - 1
                });
                neighbours[node].push(edge);
                neighbours[edge].push(node);
            }
        }
        Ok((reads, RuleBody::Loop(Graph { marks, nodes, neighbours: Arc::new(neighbours) })))
    }

    pub(super) fn connected(&self, lists: &[(Mark, Vec<Mark>)]) -> Resolved {
        let (reads, marks) = self.different_marks(lists.iter().map(|list| &list.0))?;
        let vertices: FastMap<_, _> = marks.iter().copied().zip(0_usize..).collect();
        let mut neighbours = vec![Vec::new(); marks.len()];
        for (vertex, (_, others)) in lists.iter().enumerate() {
            for other in others {
                let other = self.literal(other)?;
                let Some(&other) = vertices.get(&other) else {
                    let [own, other] = [marks[vertex], other].map(|mark| self.describe(mark));
                    let message = format!(
                        "`{own}` has the neighbour `{other}`, which is not one of the rule's \
                         marks; list it as a mark too, or leave it out"
                    );
                    return Err(Fault::new(FaultKind::Shape, message));
                };
                if other != vertex {
                    neighbours[vertex].push(other);
                    neighbours[other].push(vertex);
                }
            }
        }
        for own in &mut neighbours {
            own.sort_unstable();
            own.dedup();
        }
        let graph = Graph { marks, nodes: Vec::new(), neighbours: Arc::new(neighbours) };
        Ok((reads, RuleBody::Connected(graph)))
    }

    pub(super) fn runs(&self, marks: &[Mark], mut lengths: Vec<usize>) -> Resolved {
        let (reads, marks) = self.different_marks(marks)?;
        if lengths == [0] {
            lengths.clear();
        }
        let gaps = lengths.len().saturating_sub(1);
        let (needs, has) =
            (lengths.iter().fold(gaps, |sum, &it| sum.saturating_add(it)), marks.len());
        let message = match lengths.iter().position(|&length| length == 0) {
            Some(run) => format!("run {} has the length 0; leave it out", run + 1),
            None if needs > has => {
                format!("the runs and their gaps need {needs} marks of {has}; shorten the runs")
            }
            None => return Ok((reads, RuleBody::Runs(Runs { marks, lengths }))),
        };
        Err(Fault::new(FaultKind::Shape, message))
    }
}
