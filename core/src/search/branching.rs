//! What to try next: the variable that was most in recent conflicts for the size of its domain.
//! This is Chaff's VSIDS activity, divided by the domain as in dom/wdeg (Boussemart and others).
//! That favours flags, which suits some puzzles and not others, so every second run leaves it out.

use super::engine::Engine;
use crate::base::{Sort, bits};
use crate::network::{Lit, Var};

/// Only so many open variables are compared, so that a decision stays cheap in a large network.
const WINDOW: usize = 400;
/// Past so many variables most are free, and the window is a tenth as wide.
const HUGE: usize = 50_000;

pub(super) struct Branching {
    activity: Vec<f32>,
    increment: f32,
    divides: bool,
    /// The variables that were open at the last restart, most active first.
    order: Vec<Var>,
    /// For each level, how many at the front of `order` were fixed before it.
    fixed_before: Vec<usize>,
    /// For each variable, the values to try first.
    pub(super) preferred: Vec<u64>,
}

impl Branching {
    pub(super) fn new(engine: &Engine) -> Self {
        let vars = (0..engine.domains().len() as u32).map(Var);
        let activity = vars.clone().map(|var| engine.degree(var) as f32 / 16.0).collect();
        Self {
            activity,
            increment: 1.0,
            divides: true,
            order: vars.collect(),
            fixed_before: Vec::new(),
            preferred: vec![0; engine.domains().len()],
        }
    }

    pub(super) fn reward(&mut self, vars: &[Var]) {
        vars.iter().for_each(|var| self.activity[var.index()] += self.increment);
        self.increment *= 1.05;
        if self.increment > 1e20 {
            self.activity
                .iter_mut()
                .for_each(|activity| *activity = (*activity * 1e-20).max(1e-20));
            self.increment *= 1e-20;
        }
    }

    /// To be called at level 0.
    pub(super) fn restart(&mut self, domains: &[u64]) {
        self.order.retain(|var| !bits::is_single(domains[var.index()]));
        if self.order.len() > WINDOW {
            self.order
                .order_by(|a, b| self.activity[b.index()].total_cmp(&self.activity[a.index()]));
        }
        self.fixed_before.clear();
        self.divides = !self.divides;
    }

    /// Forgets what it knew of the levels above `level`.
    #[inline]
    pub(super) fn backtrack(&mut self, level: usize) {
        self.fixed_before.truncate(level + 1);
    }

    /// The next decision and how many variables it looked at, or `None` if every one is fixed.
    pub(super) fn choose(&mut self, engine: &Engine) -> Option<(Lit, usize)> {
        let domains = engine.domains();
        let is_open = |var: &Var| !bits::is_single(domains[var.index()]);
        let known = self.fixed_before.last().copied().unwrap_or(0);
        let start = known + self.order[known..].iter().position(is_open)?;
        self.fixed_before.resize(engine.level(), known);
        self.fixed_before.push(start);
        let (mut best, mut best_activity, mut best_size) = (Var::CONSTANT, -1.0, 1.0);
        let window = if self.order.len() > HUGE { WINDOW / 10 } else { WINDOW };
        let mut rest = self.order[start..].iter();
        for &var in rest.by_ref().filter(|var| is_open(var)).take(window) {
            let activity = self.activity[var.index()];
            let size = if self.divides { domains[var.index()].count_ones() as f32 } else { 1.0 };
            if activity * best_size > best_activity * size {
                (best, best_activity, best_size) = (var, activity, size);
            }
        }
        let domain = domains[best.index()];
        let values = Some(domain & self.preferred[best.index()])
            .filter(|&values| values != 0)
            .unwrap_or(domain);
        Some((best.within(values & values.wrapping_neg()), self.order.len() - known - rest.len()))
    }
}
