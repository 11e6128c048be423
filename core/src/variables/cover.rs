//! A lean search for exact covers, where setting up the general engine would be most of the cost.
//!
//! It keeps only a count of the options left for each item. It does not learn, so it branches
//! where it has failed before, and leaves a problem that proves hard to the engine.

use super::model::Literal;
use crate::base::{Halt, Meter};

/// Dead ends after which the general engine takes over.
const MOST_FAILURES: u32 = 2_000;

/// From this many items, wrong turns cost more than a look for overlaps before the first.
const MANY_ITEMS: usize = 256;
/// The passes that look for overlaps. Later ones find little.
const OVERLAP_PASSES: usize = 12;

/// Lists of numbers, end to end.
#[derive(Debug, Clone)]
struct Lists {
    starts: Vec<u32>,
    entries: Vec<u32>,
}

impl Lists {
    #[inline]
    fn get(&self, index: u32) -> &[u32] {
        &self.entries
            [self.starts[index as usize] as usize..self.starts[index as usize + 1] as usize]
    }

    fn len(&self) -> usize {
        self.starts.len() - 1
    }
}

/// Options that each cover some items. The first `needed` items are covered exactly once, and the
/// rest at most once. Every option covers a needed item.
#[derive(Debug, Clone)]
pub struct Cover {
    needed: usize,
    items_of: Lists,
    options_of: Lists,
}

impl Cover {
    /// Each option lists its items, by their numbers below `items`.
    ///
    /// # Panics
    /// If an item's number is out of range.
    pub fn new(needed: usize, items: usize, options: &[impl AsRef<[u32]>]) -> Self {
        let size = options.iter().map(|own| own.as_ref().len()).sum();
        let mut items_of = Lists {
            starts: Vec::with_capacity(options.len() + 1),
            entries: Vec::with_capacity(size),
        };
        items_of.starts.push(0);
        for own in options {
            items_of.entries.extend_from_slice(own.as_ref());
            items_of.starts.push(items_of.entries.len() as u32);
        }
        let (mut starts, mut entries) = (vec![0; items + 2], vec![0; size]);
        items_of.entries.iter().for_each(|&item| starts[item as usize + 2] += 1);
        (1..starts.len()).for_each(|item| starts[item] += starts[item - 1]);
        for (own, option) in options.iter().zip(0..) {
            for &item in own.as_ref() {
                entries[starts[item as usize + 1] as usize] = option;
                starts[item as usize + 1] += 1;
            }
        }
        starts.pop();
        Self { needed, items_of, options_of: Lists { starts, entries } }
    }

    pub(crate) fn option_count(&self) -> usize {
        self.items_of.len()
    }

    /// Reports up to two covers, each as its options in rising order. Returns false, having
    /// reported nothing, if the problem is better left to the engine.
    pub(crate) fn find_two(
        &self,
        given: &[Literal],
        meter: &mut Meter,
        report: &mut dyn FnMut(Vec<usize>),
    ) -> Result<bool, Halt> {
        meter.charge(1 + self.items_of.len() / 8)?;
        let mut found = Vec::new();
        let is_done = Search::new(self).run(given, &mut found, meter);
        if !matches!(is_done, Ok(false)) {
            found.into_iter().for_each(report);
        }
        is_done
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    Chosen,
    Out,
}

#[derive(Clone, Copy)]
struct Item {
    /// How many of its options are not out.
    left: u32,
    /// The exclusive or of those options, which names the last one.
    mixed: u32,
    /// One more than the dead ends that it had a part in.
    weight: u32,
}

struct Search<'c> {
    cover: &'c Cover,
    states: Vec<State>,
    items: Vec<Item>,
    /// The options that are not open, in order.
    trail: Vec<u32>,
    /// Needed items with at most one option left, which are still to be looked at.
    pressing: Vec<u32>,
}

impl<'c> Search<'c> {
    fn new(cover: &'c Cover) -> Self {
        let item = |index| {
            let options = cover.options_of.get(index as u32);
            let mixed = options.iter().fold(0, |mixed, option| mixed ^ option);
            Item { left: options.len() as u32, mixed, weight: 1 }
        };
        let items: Vec<_> = (0..cover.options_of.len()).map(item).collect();
        let mut pressing = Vec::with_capacity(2 * cover.needed);
        pressing.extend((0..cover.needed as u32).filter(|&item| items[item as usize].left <= 1));
        let options = cover.items_of.len();
        let (states, trail) = (vec![State::Open; options], Vec::with_capacity(options));
        Self { cover, states, items, trail, pressing }
    }

    #[inline]
    fn remove(&mut self, option: u32) {
        self.states[option as usize] = State::Out;
        self.trail.push(option);
        for &index in self.cover.items_of.get(option) {
            let item = &mut self.items[index as usize];
            item.left -= 1;
            item.mixed ^= option;
            if item.left <= 1 && (index as usize) < self.cover.needed {
                self.pressing.push(index);
            }
        }
    }

    fn choose(&mut self, option: u32) {
        self.states[option as usize] = State::Chosen;
        self.trail.push(option);
        for &item in self.cover.items_of.get(option) {
            if self.items[item as usize].left > 1 {
                for &rival in self.cover.options_of.get(item) {
                    if self.states[rival as usize] == State::Open {
                        self.remove(rival);
                    }
                }
            }
        }
    }

    fn take_back(&mut self, length: usize) {
        self.pressing.clear();
        for option in self.trail.drain(length..) {
            if std::mem::replace(&mut self.states[option as usize], State::Open) == State::Out {
                for &index in self.cover.items_of.get(option) {
                    let item = &mut self.items[index as usize];
                    item.left += 1;
                    item.mixed ^= option;
                }
            }
        }
    }

    /// Chooses every option that is an item's last. False if an item has none.
    fn propagate(&mut self) -> bool {
        while let Some(index) = self.pressing.pop() {
            let item = &mut self.items[index as usize];
            if item.left == 0 {
                item.weight += 1;
                return false;
            }
            let last = item.mixed;
            if self.states[last as usize] == State::Open {
                self.choose(last);
            }
        }
        true
    }

    /// Removes the options that overlap all the options of an item. False if an item has none.
    fn remove_overlaps(&mut self, meter: &mut Meter) -> Result<bool, Halt> {
        let Cover { needed, items_of, options_of } = self.cover;
        let mut options = Vec::new();
        for item in 0..*needed as u32 {
            if !(2..=3).contains(&self.items[item as usize].left) {
                continue;
            }
            let is_open = |option: &&u32| self.states[**option as usize] == State::Open;
            options.clear();
            options
                .extend(options_of.get(item).iter().filter(is_open).map(|&own| items_of.get(own)));
            for &crossing in options[0].iter().filter(|&&crossing| crossing != item) {
                meter.charge(1 + options_of.get(crossing).len() * options[0].len() / 16)?;
                for &rival in options_of.get(crossing) {
                    let covered = items_of.get(rival);
                    if self.states[rival as usize] == State::Open
                        && !covered.contains(&item)
                        && options[1..].iter().all(|own| own.iter().any(|at| covered.contains(at)))
                    {
                        self.remove(rival);
                    }
                }
            }
            if !self.propagate() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The open item with the most weight for each of its options.
    fn branching_item(&self) -> Option<usize> {
        let (mut best, mut weight, mut left) = (None, 0, 1);
        for (index, item) in self.items[..self.cover.needed].iter().enumerate() {
            let (own_weight, own_left) = (u64::from(item.weight), u64::from(item.left));
            if own_left > 1 && own_weight * left > weight * own_left {
                (best, weight, left) = (Some(index), own_weight, own_left);
            }
        }
        best
    }

    /// Whether it came to an end: of the search, or at the second cover.
    fn run(
        mut self,
        given: &[Literal],
        found: &mut Vec<Vec<usize>>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        for literal in given {
            match (self.states[literal.choice], literal.holds) {
                (State::Open, true) => self.choose(literal.choice as u32),
                (State::Open, false) => self.remove(literal.choice as u32),
                (State::Chosen, true) | (State::Out, false) => {}
                (State::Chosen, false) | (State::Out, true) => return Ok(true),
            }
        }
        for _ in (0..OVERLAP_PASSES).filter(|_| self.cover.needed >= MANY_ITEMS) {
            let before = self.trail.len();
            if !(self.propagate() && self.remove_overlaps(meter)?) {
                return Ok(true);
            } else if self.trail.len() == before {
                break;
            }
        }
        // Each branch: the trail's length before it, its item, and the option being tried.
        let (mut branches, mut failures) = (Vec::new(), 0);
        while failures < MOST_FAILURES {
            let before = self.trail.len();
            let is_alive = self.propagate();
            meter.charge(1 + (self.trail.len() - before) / 4 + self.cover.needed / 64)?;
            if let Some(item) = is_alive.then(|| self.branching_item()).flatten() {
                let mut options = self.cover.options_of.get(item as u32).iter().copied();
                let open = options.find(|&option| self.states[option as usize] == State::Open);
                branches.extend(open.map(|option| (self.trail.len(), item, option)));
                open.into_iter().for_each(|option| self.choose(option));
                continue;
            } else if is_alive {
                let options = 0..self.states.len();
                found.push(options.filter(|&at| self.states[at] == State::Chosen).collect());
            }
            let Some((length, item, option)) = branches.pop().filter(|_| found.len() < 2) else {
                return Ok(true);
            };
            failures += 1;
            self.items[item].weight += 1;
            self.take_back(length);
            self.remove(option);
        }
        Ok(false)
    }
}
