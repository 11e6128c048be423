//! The state of the search, and its main loop.

use std::collections::VecDeque;
use std::rc::Rc;

use super::lists::{Memberships, SparseLists};
use super::nogoods::{Nogood, Nogoods};
use super::order::Order;
use super::pieces::{Literal, Piece, Searchable};
use crate::base::{Halt, Meter};
use crate::proof::certificate::{Reason, Step};
use crate::proof::checker::{Board, SymmetryKind, Target};

/// Contradictions between two restarts, times a term of the Luby sequence.
const RESTART_UNIT: u64 = 100;

/// The most steps that one proof may take, before trimming. It bounds the memory used.
pub(super) const MOST_STEPS: usize = 20_000_000;

/// Why a mark was made, or what is broken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Supposed,
    Counted(u32),
    Judged(u32),
    Nogood(u32),
}

pub(super) struct Counted {
    pub(super) rule: u32,
    pub(super) choices: Vec<usize>,
    /// How many may be false, and true.
    pub(super) most: [isize; 2],
    /// How many are.
    pub(super) marked: [isize; 2],
}

pub(super) struct Judged {
    pub(super) reason: Reason,
    /// `None` is the whole rule.
    pub(super) part: Option<usize>,
    pub(super) reads: Vec<usize>,
    /// The marks worth trying, to see whether they would break it.
    pub(super) trials: Vec<Literal>,
    /// In the queue, or sure to be met.
    pub(super) is_asleep: bool,
}

pub(super) struct TrailEntry {
    pub(super) mark: Literal,
    pub(super) cause: Cause,
    pub(super) level: usize,
    /// The earlier marks, above level 0, that force it, once they have been worked out.
    pub(super) grounds: Option<Rc<[Literal]>>,
}

pub(super) struct Search<'m, M: Searchable> {
    pub(super) board: Board<'m, M>,
    /// Holds the marks of level 0, and for a moment those on trial as the grounds of a mark.
    pub(super) scratch: Board<'m, M>,
    pub(super) target: Option<Target<M::Question>>,
    pub(super) counted: Vec<Counted>,
    pub(super) judged: Vec<Judged>,
    /// For each choice, the pieces that count it, and those that read it.
    pub(super) counted_in: Memberships,
    pub(super) read_by: SparseLists<u32>,
    pub(super) nogoods: Nogoods,
    pub(super) order: Order,
    pub(super) trail: Vec<TrailEntry>,
    /// Each marked choice's place on the trail.
    pub(super) places: Vec<u32>,
    /// Each choice's latest value, which is supposed first.
    latest: Vec<bool>,
    /// For each level above 0, the lengths of `trail` and `met` when it began.
    pub(super) levels: Vec<(usize, usize)>,
    /// The judged pieces that are sure to be met.
    pub(super) met: Vec<u32>,
    pub(super) queue: VecDeque<u32>,
    /// How many counted pieces have had their first look, and how many marks have been followed up.
    pub(super) counts_seen: usize,
    pub(super) marks_seen: usize,
    /// A contradiction that was found outside propagation.
    pending: Option<Cause>,
    pub(super) cases: u32,
    pub(super) log: Option<Vec<Step>>,
    /// Working space for learning, all `None` between uses.
    pub(super) implied: Vec<Option<bool>>,
}

impl<'m, M: Searchable> Search<'m, M> {
    pub(super) fn new(model: &'m M, logs: bool, meter: &mut Meter) -> Result<Self, Halt> {
        let choices = model.choice_count();
        let mut search = Self {
            board: Board::blank(model),
            scratch: Board::blank(model),
            target: None,
            counted: Vec::new(),
            judged: Vec::new(),
            counted_in: Memberships::default(),
            read_by: SparseLists::new(choices),
            nogoods: Nogoods::new(choices),
            order: Order::new(choices, meter)?,
            trail: Vec::with_capacity(choices),
            places: vec![0; choices],
            latest: vec![true; choices],
            levels: Vec::new(),
            met: Vec::new(),
            queue: VecDeque::new(),
            counts_seen: 0,
            marks_seen: 0,
            pending: None,
            cases: 0,
            log: logs.then(Vec::new),
            implied: vec![None; choices],
        };
        let mut judged = Vec::new();
        for piece in model.pieces(meter)? {
            match piece {
                Piece::Judged { rule, part, reads } => {
                    judged.push((Reason::Rule(rule as u32), Some(part), reads));
                }
                Piece::Counted { rule, choices, min, max } => {
                    let size = choices.len();
                    let most = [size as isize - min.min(size + 1) as isize, max.min(size) as isize];
                    search.counted.push(Counted {
                        rule: rule as u32,
                        choices,
                        most,
                        marked: [0; 2],
                    });
                }
            }
        }
        let groups: Vec<_> = search.counted.iter().map(|piece| &piece.choices[..]).collect();
        search.counted_in = Memberships::new(choices, &groups, meter)?;
        for (index, symmetry) in model.symmetries().iter().enumerate() {
            if symmetry.kind == SymmetryKind::Values {
                judged.push((Reason::Symmetry(index as u32), None, symmetry.table.concat()));
            }
        }
        for (reason, part, reads) in judged {
            meter.charge(1 + reads.len())?;
            search.add_judged(reason, part, reads);
        }
        Ok(search)
    }

    fn add_judged(&mut self, reason: Reason, part: Option<usize>, mut reads: Vec<usize>) -> u32 {
        reads.sort_unstable();
        reads.dedup();
        let index = self.judged.len() as u32;
        let mut groups: Vec<_> = reads.iter().flat_map(|&read| &self.counted_in[read]).collect();
        groups.sort_unstable();
        // Where all of a group of exactly one is read, its ticks say all that its crosses could.
        let is_whole = |run: &&[&u32]| {
            let group = &self.counted[*run[0] as usize];
            run.len() == group.choices.len() && group.most == [run.len() as isize - 1, 1]
        };
        let whole: Vec<_> =
            groups.chunk_by(|a, b| a == b).filter(is_whole).map(|run| *run[0]).collect();
        let mut trials = Vec::with_capacity(reads.len());
        for &choice in &reads {
            self.read_by[choice].push(index);
            trials.push(Literal::new(choice, true));
            if self.counted_in[choice].iter().all(|group| whole.binary_search(group).is_err()) {
                trials.push(Literal::new(choice, false));
            }
        }
        self.judged.push(Judged { reason, part, reads, trials, is_asleep: false });
        self.wake(index);
        index
    }

    #[inline]
    pub(super) fn wake(&mut self, piece: u32) {
        if !std::mem::replace(&mut self.judged[piece as usize].is_asleep, true) {
            self.queue.push_back(piece);
        }
    }

    #[inline]
    pub(super) fn mark(&mut self, mark: Literal, cause: Cause) {
        let choice = mark.choice();
        self.board.set(choice, Some(mark.value()));
        self.places[choice] = self.trail.len() as u32;
        self.trail.push(TrailEntry { mark, cause, level: self.levels.len(), grounds: None });
        for &piece in &self.counted_in[choice] {
            self.counted[piece as usize].marked[usize::from(mark.value())] += 1;
        }
        if self.levels.is_empty() {
            self.scratch.set(choice, Some(mark.value()));
            self.record(cause, |reason| Step::Mark(mark.signed(), reason));
        }
    }

    #[inline]
    pub(super) fn record(&mut self, cause: Cause, step: impl FnOnce(Reason) -> Step) {
        let Some(log) = &mut self.log else { return };
        log.push(step(match cause {
            Cause::Supposed => return,
            Cause::Counted(piece) => Reason::Rule(self.counted[piece as usize].rule),
            Cause::Judged(piece) => self.judged[piece as usize].reason,
            Cause::Nogood(nogood) => self.nogoods.all[nogood as usize].reason,
        }));
    }

    pub(super) fn back_to(&mut self, level: usize) {
        if let Some(&(marks, met)) = self.levels.get(level) {
            self.levels.truncate(level);
            self.take_back(marks, met);
        }
    }

    fn take_back(&mut self, marks: usize, met: usize) {
        for TrailEntry { mark, .. } in self.trail.drain(marks..) {
            let choice = mark.choice();
            self.board.set(choice, None);
            self.latest[choice] = mark.value();
            self.order.reopen(choice);
            for &piece in &self.counted_in[choice] {
                self.counted[piece as usize].marked[usize::from(mark.value())] -= 1;
            }
        }
        for piece in self.met.drain(met..).chain(self.queue.drain(..)) {
            self.judged[piece as usize].is_asleep = false;
        }
        self.marks_seen = marks;
    }

    /// Forgets all but the target, and starts again from these marks, which are not logged.
    pub(super) fn start_from(&mut self, marks: impl Iterator<Item = (usize, bool)>) {
        self.back_to(0);
        self.trail.iter().for_each(|entry| self.scratch.set(entry.mark.choice(), None));
        self.take_back(0, 0);
        self.nogoods.clear();
        (self.counts_seen, self.cases, self.pending) = (0, 0, None);
        (0..self.judged.len() as u32).for_each(|piece| self.wake(piece));
        marks.for_each(|(choice, value)| self.mark(Literal::new(choice, value), Cause::Supposed));
    }

    /// From now on, seeks only solutions that reach the target. A later one must be harder to reach.
    pub(super) fn aim(&mut self, target: Target<M::Question>) {
        self.back_to(0);
        let model = self.board.model;
        match self.judged.iter().position(|piece| piece.reason == Reason::Claim) {
            Some(piece) => self.wake(piece as u32),
            None => {
                let reads = match &target {
                    Target::AnswerOtherwise(question, _) => model.question_reads(question),
                    Target::Beat(..) => model.objective_reads(),
                };
                self.add_judged(Reason::Claim, None, reads);
            }
        }
        self.target = Some(target);
    }

    /// Rules out the solution that is on the board.
    pub(super) fn exclude(&mut self, reason: Reason) {
        let model = self.board.model;
        let is_shown =
            |entry: &&TrailEntry| entry.level > 0 && !model.is_hidden(entry.mark.choice());
        let marks: Vec<_> =
            self.trail.iter().rev().filter(is_shown).map(|entry| entry.mark).collect();
        let last_two = (marks.first().copied(), marks.get(1).copied());
        self.back_to(0);
        let cause = Cause::Nogood(self.nogoods.add(Nogood { marks, reason, levels: 0 }));
        match last_two {
            (None, _) => self.pending = Some(cause),
            (Some(only), None) => self.mark(only.opposite(), cause),
            _ => {}
        }
    }

    /// Puts the next solution on the board. Otherwise it returns false, having ended the refutation
    /// or logged more than [`MOST_STEPS`].
    pub(super) fn next_solution(&mut self, meter: &mut Meter) -> Result<bool, Halt> {
        // Knuth's "reluctant doubling" gives the Luby sequence in `stride`.
        let (mut round, mut stride, mut contradictions) = (1_u64, 1, 0);
        loop {
            let broken = match self.pending.take() {
                None => self.propagate(meter)?,
                pending => pending,
            };
            if let Some(broken) = broken {
                if !self.learn(broken, meter)?
                    || self.log.as_ref().is_some_and(|log| log.len() > MOST_STEPS)
                {
                    return Ok(false);
                }
                contradictions += 1;
            } else if contradictions >= stride * RESTART_UNIT {
                let doubles = round & round.wrapping_neg() != stride;
                (round, stride) = if doubles { (round, 2 * stride) } else { (round + 1, 1) };
                contradictions = 0;
                self.back_to(0);
                self.nogoods.thin_out();
            } else if let Some(choice) = self.order.next_open(&self.board.values) {
                self.levels.push((self.trail.len(), self.met.len()));
                self.mark(Literal::new(choice, self.latest[choice]), Cause::Supposed);
            } else if let Some(rule) = self.broken_rule(meter)? {
                let reads = (0..self.places.len()).collect();
                self.pending = Some(Cause::Judged(self.add_judged(rule, None, reads)));
            } else {
                return Ok(true);
            }
        }
    }

    /// Judges full marks by the whole rules, so that a solution never rests on the pieces alone.
    fn broken_rule(&self, meter: &mut Meter) -> Result<Option<Reason>, Halt> {
        let model = self.board.model;
        for rule in 0..model.rule_count() {
            if model.judge(&self.board.marks, rule, meter)? == Some(false) {
                return Ok(Some(Reason::Rule(rule as u32)));
            }
        }
        let Some(target) = &self.target else { return Ok(None) };
        Ok(self.board.misses(target, meter)?.then_some(Reason::Claim))
    }
}
