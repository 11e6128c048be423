//! Which choice to suppose next: the one that was most in recent contradictions.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::{Halt, Meter};

const GROWTH: f64 = 1.05;

pub(super) struct Order {
    activity: Vec<f64>,
    increment: f64,
    /// Activities by their bits, which sort as they do. A choice's older entries are skipped.
    heap: BinaryHeap<(u64, Reverse<u32>)>,
    queued: Vec<bool>,
}

impl Order {
    pub(super) fn new(choices: usize, meter: &mut Meter) -> Result<Self, Halt> {
        let mut heap = BinaryHeap::with_capacity(choices);
        for choice in 0..choices as u32 {
            meter.charge(usize::from(choice % 4 == 0))?;
            heap.push((0, Reverse(choice)));
        }
        Ok(Self { activity: vec![0.0; choices], increment: 1.0, heap, queued: vec![true; choices] })
    }

    /// Raises a choice that is marked now.
    #[inline]
    pub(super) fn bump(&mut self, choice: usize) {
        self.activity[choice] += self.increment;
        self.queued[choice] = false;
    }

    /// Ends a contradiction, so that later ones weigh more.
    pub(super) fn age(&mut self) {
        self.increment *= GROWTH;
        if self.increment > 1e100 || self.heap.len() > 4 * self.activity.len() {
            let scale = std::mem::replace(&mut self.increment, 1.0);
            self.activity.iter_mut().for_each(|activity| *activity /= scale);
            let queued = (0..self.activity.len()).filter(|&choice| self.queued[choice]);
            self.heap = queued.map(|choice| self.entry(choice)).collect();
        }
    }

    #[inline]
    pub(super) fn reopen(&mut self, choice: usize) {
        if !std::mem::replace(&mut self.queued[choice], true) {
            self.heap.push(self.entry(choice));
        }
    }

    pub(super) fn next_open(&mut self, values: &[Option<bool>]) -> Option<usize> {
        loop {
            let choice = self.heap.pop()?.1.0 as usize;
            if std::mem::take(&mut self.queued[choice]) && values[choice].is_none() {
                return Some(choice);
            }
        }
    }

    #[inline]
    fn entry(&self, choice: usize) -> (u64, Reverse<u32>) {
        (self.activity[choice].to_bits(), Reverse(choice as u32))
    }
}
