//! Pieces, loops and runs in a network.

use std::sync::Arc;

use super::lower::Lowered;
use super::shapes::{Graph, Runs};
use crate::base::{Halt, Meter};
use crate::network::{Cardinality, Connected, Constraint, Line, Lit};

impl Lowered {
    pub(super) fn one_piece(&mut self, graph: &Graph, when: Lit) {
        let marks = graph.marks.iter().map(|&mark| self.encoding.lit(mark)).collect();
        let piece = Connected { marks, neighbours: graph.neighbours.clone(), when };
        self.network.post(Constraint::Connected(Arc::new(piece)));
    }

    /// Some edges in one piece are a loop if each node has two of them, or none.
    pub(super) fn one_loop(&mut self, graph: &Graph, when: Lit) {
        let Self { network, encoding } = self;
        for node in graph.node_range() {
            let lits: Vec<_> = graph.marks_at(node).map(|edge| encoding.lit(edge)).collect();
            let (is_visited, is_due) = (network.any(lits.iter().copied()), network.flag());
            let both = network.all([when, is_visited]);
            network.equate(is_due, both, Lit::TRUE);
            network.count_within(Cardinality { lits, min: 2, max: 2, when: is_due });
        }
        network.clause(graph.marks.iter().map(|&edge| encoding.lit(edge)).chain([!when]));
        self.one_piece(graph, when);
    }

    /// A pattern too long for a [`Line`] gets a flag for each state that the automaton can be in
    /// after each mark. Unit propagation then narrows as much (Quimper and Walsh).
    pub(super) fn runs(&mut self, runs: &Runs, when: Lit, meter: &mut Meter) -> Result<(), Halt> {
        let (Self { network, encoding }, pattern) = (self, runs.pattern());
        let marks = runs.marks.iter().map(|&mark| encoding.lit(mark)).collect();
        if let Some(line) = Line::new(marks, &pattern, when) {
            network.post(Constraint::Line(Box::new(line)));
            return Ok(());
        }
        let mut before: Vec<_> = (0..pattern.len()).map(|at| Lit::constant(at == 0)).collect();
        for (at, &mark) in runs.marks.iter().enumerate() {
            meter.charge(4 * pattern.len())?;
            let (mark, left) = (encoding.lit(mark), runs.marks.len() - at);
            let fits = |state| state <= at + 1 && state + left + 1 >= pattern.len();
            let flag = |state| if fits(state) { network.flag() } else { Lit::FALSE };
            let now: Vec<_> = (0..pattern.len()).map(flag).collect();
            for (state, &holds) in pattern.iter().enumerate() {
                let stay = |layer: &[Lit]| if holds { Lit::FALSE } else { layer[state] };
                let (previous, next) = (before[..state].last(), now.get(state + 1));
                network.clause([!now[state], when]);
                network.clause([!now[state], mark.signed(holds)]);
                network.clause([!now[state], stay(&before)].into_iter().chain(previous.copied()));
                if at > 0 {
                    network.clause([!before[state], stay(&now)].into_iter().chain(next.copied()));
                }
            }
            for holds in [false, true] {
                let states = now.iter().zip(&pattern).filter(|(_, own)| **own == holds);
                network.clause(states.map(|(&lit, _)| lit).chain([!when, mark.signed(!holds)]));
            }
            before = now;
        }
        Ok(())
    }
}
