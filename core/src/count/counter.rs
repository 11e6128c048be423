//! The counting search: branch, split what remains into parts, and count each part once.
//!
//! It keeps its own stack, so it can be paused, and no depth overflows the thread's.

use std::sync::Arc;

use super::Natural;
use super::cache::{self, Cache, Known};
use super::circuit::{Builder, Circuit, Factor};
use super::components::{Height, Part, Parts};
use super::order::Orderer;
use super::pool::Pool;
use crate::base::{Halt, Meter};
use crate::network::{Network, Var};
use crate::search::Engine;

/// What is wanted of a network.
#[derive(Clone)]
pub(super) struct Task {
    /// For each variable, whether its value tells solutions apart. Empty if every one's does.
    pub(super) shown: Arc<[bool]>,
    /// Any count from this one on is as good as the true one.
    pub(super) ceiling: Option<Natural>,
    pub(super) builds_circuit: bool,
}

impl Task {
    #[inline]
    pub(super) fn shows(&self, var: Var) -> bool {
        self.shown.get(var.index()) != Some(&false)
    }

    /// What a circuit or a list of solutions may take. Marginals a circuit needs room too. Below
    /// a floor, the many small circuits would each cost more to set up than they save.
    pub(super) fn side_bytes(meter: &Meter) -> usize {
        (meter.memory() / 4).max(16 << 10)
    }
}

pub(super) enum Counted {
    /// The circuit is empty unless it was asked for.
    Done(Natural, Circuit),
    /// The circuit outgrew its memory. Those for the values of this open variable are smaller.
    TooLarge(Var),
}

/// A part that is being counted.
struct Frame {
    part: Part,
    hash: u32,
    var: Var,
    untried: u64,
    /// Whether nothing in it is shown, so that one solution is as good as all.
    is_hidden: bool,
    /// The solutions in its finished branches.
    total: Natural,
    /// The product so far in its open branch, whose parts are pending from `next_part` on.
    product: Natural,
    next_part: usize,
    height: Height,
}

pub(super) struct Counter {
    engine: Engine,
    task: Task,
    parts: Parts,
    cache: Cache,
    /// The frame of the whole network, which has one branch, and those below it.
    frames: Vec<Frame>,
    builder: Option<Builder>,
}

impl Counter {
    /// `effort` is the work that may go into finding a better order than the first.
    pub(super) fn new(
        network: Network,
        task: Task,
        effort: usize,
        meter: &mut Meter,
    ) -> Result<Self, Halt> {
        meter.charge(1 + (network.domains.len() + network.constraints.len()) / 8)?;
        let (parts, whole) = Parts::new(&network);
        meter.charge(network.domains.len() / 8)?;
        let builder = task.builds_circuit.then(|| Builder::new(&network));
        meter.charge(network.domains.len() / 8)?;
        let cache = Cache::new(meter.memory() / if task.builds_circuit { 2 } else { 1 });
        let (engine, frames) = (Engine::new(network), Vec::with_capacity(16));
        meter.charge(engine.domains().len() / 8)?;
        let mut counter = Self { engine, task, parts, cache, frames, builder };
        counter.push_frame(whole, 0, Var::CONSTANT);
        counter.frames[0].untried = 0;
        counter.open_branch(meter)?;
        counter.order_parts(effort, meter)?;
        Ok(counter)
    }

    pub(super) fn network(&self) -> &Network {
        self.engine.network()
    }

    fn order_parts(&mut self, effort: usize, meter: &mut Meter) -> Result<(), Halt> {
        let (network, domains) = (self.engine.network(), self.engine.domains());
        let is_shown = &|var| self.task.shows(var);
        let effort = effort / self.parts.list.len().max(1);
        let place = vec![0; domains.len()];
        let mut orderer = Orderer { network, domains, is_shown, effort, place };
        for index in 0..self.parts.list.len() {
            let part = self.parts.list[index].clone();
            let (vars, constraints) = (self.parts.vars(&part), self.parts.constraints(&part));
            if constraints.len() > 1 && vars.len() > 3 || !self.task.shown.is_empty() {
                let order = orderer.order(vars, constraints, meter)?;
                self.parts.reorder(&part, &order);
            }
        }
        Ok(())
    }

    /// Counts until it is done or has done about so much work. After a halt it is of no more use.
    pub(super) fn run(&mut self, work: u64, meter: &mut Meter) -> Result<Option<Counted>, Halt> {
        let until = meter.spent().saturating_add(work);
        while meter.spent() < until {
            let depth = self.frames.len() - 1;
            let frame = &mut self.frames[depth];
            if let Some(part) = self.parts.list.get(frame.next_part)
                && !frame.product.is_zero()
            {
                frame.next_part += 1;
                self.enter(part.clone(), meter)?;
                continue;
            }
            frame.total += &frame.product;
            self.parts.truncate(frame.height);
            if let Some(builder) = &mut self.builder {
                builder.close_edge(&frame.product);
            }
            let enough =
                if frame.is_hidden { Some(&Natural::ONE) } else { self.task.ceiling.as_ref() };
            if let Some(enough) = enough.filter(|&enough| frame.total >= *enough) {
                (frame.total, frame.untried) = (enough.clone(), 0);
            }
            self.engine.backtrack(depth.saturating_sub(1));
            if frame.untried != 0 {
                self.next_branch(meter)?;
            } else if let Some(counted) = self.leave(meter)? {
                return Ok(Some(counted));
            }
        }
        Ok(None)
    }

    #[inline]
    fn enter(&mut self, part: Part, meter: &mut Meter) -> Result<(), Halt> {
        let (key, vars) = (self.parts.key(&part), self.parts.vars(&part));
        let (hash, first) = (cache::hash(key), vars[0]);
        if let Some(known) = self.cache.get(key, hash) {
            return self.multiply(known.clone(), meter);
        }
        let state = (self.engine.network(), self.engine.domains());
        if self.task.shows(vars[vars.len() - 1])
            && let Some(pool) = Pool::of(vars, self.parts.constraints(&part), state, meter)?
        {
            let count = pool.count().clone();
            let node = self.builder.as_mut().map_or(0, |builder| builder.add_pool(pool));
            self.cache.insert(key, hash, Known { count: count.clone(), node });
            return self.multiply(Known { count, node }, meter);
        }
        self.push_frame(part, hash, first);
        self.next_branch(meter)
    }

    #[inline]
    fn push_frame(&mut self, part: Part, hash: u32, var: Var) {
        if let Some(builder) = &mut self.builder {
            builder.open_node();
        }
        let height = self.parts.height();
        self.frames.push(Frame {
            part,
            hash,
            var,
            untried: self.engine.domains()[var.index()],
            is_hidden: !self.task.shows(var),
            total: Natural::ZERO,
            product: Natural::ZERO,
            next_part: height.parts,
            height,
        });
    }

    #[inline]
    fn next_branch(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        let depth = self.frames.len() - 1;
        let frame = &mut self.frames[depth];
        let value = frame.untried & frame.untried.wrapping_neg();
        frame.untried ^= value;
        self.engine.decide(frame.var.within(value));
        self.open_branch(meter)
    }

    /// Propagates, and splits what is left of the last frame's part.
    fn open_branch(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        let Self { engine, task, parts, frames, builder, .. } = self;
        let depth = frames.len() - 1;
        let frame = &mut frames[depth];
        (frame.product, frame.next_part) = (Natural::ZERO, frame.height.parts);
        if !engine.propagate(meter)? {
            return Ok(());
        }
        // Sizes are gathered a word at a time, since there can be millions of them.
        let (domains, mut word, mut words) = (engine.domains(), 1_u64, Vec::new());
        let work = parts.split(&frame.part, engine.network(), domains, |var| {
            if task.shows(var) {
                if word >> 57 != 0 {
                    words.push(std::mem::replace(&mut word, 1));
                }
                word *= u64::from(domains[var.index()].count_ones());
                if let Some(builder) = builder {
                    builder.push(Factor::Free(var, domains[var.index()]));
                }
            }
        });
        frame.product = word.into();
        for word in words {
            meter.charge(frame.product.cost())?;
            frame.product *= &word.into();
        }
        meter.charge(work)
    }

    /// Takes a finished part into the open branch.
    #[inline]
    fn multiply(&mut self, known: Known, meter: &mut Meter) -> Result<(), Halt> {
        let depth = self.frames.len() - 1;
        let product = &mut self.frames[depth].product;
        *product *= &known.count;
        if let Some(builder) = &mut self.builder {
            builder.push(Factor::Node(known.node));
        }
        meter.charge(product.cost() * known.count.cost())
    }

    /// Ends the last frame, and perhaps the whole count.
    fn leave(&mut self, meter: &mut Meter) -> Result<Option<Counted>, Halt> {
        let Some(Frame { part, hash, total, .. }) = self.frames.pop() else { return Ok(None) };
        let node = self.builder.as_mut().map_or(0, |builder| builder.close_node(&total));
        if self.frames.is_empty() {
            let circuit = self.builder.take().map(Builder::finish).unwrap_or_default();
            return Ok(Some(Counted::Done(total, circuit)));
        }
        if self.builder.as_ref().is_some_and(|builder| builder.bytes() > Task::side_bytes(meter))
            && let Some(outer) = self.frames.get(1).filter(|outer| !outer.is_hidden)
        {
            return Ok(Some(Counted::TooLarge(outer.var)));
        }
        let known = Known { count: total, node };
        self.cache.insert(self.parts.key(&part), hash, known.clone());
        self.multiply(known, meter).map(|()| None)
    }
}
