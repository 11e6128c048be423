//! A line of marks that spells a pattern, by an automaton whose states are the bits of one number.
//!
//! A pass each way leaves the states that lie on a whole path (Pesant), which is all that a line can
//! tell.

use super::{Cause, Conflict, Lit, Store, Var};

type States = u128;

/// If `when` holds, the marks spell the pattern, in which a gap may be of any length. The first and
/// last gaps may be empty.
#[derive(Debug, Clone)]
pub(crate) struct Line {
    pub(super) marks: Vec<Lit>,
    pub(super) when: Lit,
    /// The states that a false mark leads to, and those that a true one does.
    entered: [States; 2],
    ends: States,
}

/// The note on any other removal is twice the mark's place, plus the truth that it cannot have.
const RULED_OUT: u64 = u64::MAX;

impl Line {
    /// `None` if the pattern, which starts and ends with a gap, is too long.
    pub(crate) fn new(marks: Vec<Lit>, pattern: &[bool], when: Lit) -> Option<Self> {
        let last = States::checked_shl(1, u32::try_from(pattern.len() - 1).ok()?)?;
        let states =
            |truth| pattern.iter().rfold(0, |all, &it| all << 1 | States::from(it == truth));
        Some(Self { marks, when, entered: [false, true].map(states), ends: last | last >> 1 })
    }

    /// The states that a mark can lead to, with these values left.
    fn admitted(&self, mark: Lit, domain: u64) -> States {
        let states = |truth| match domain & mark.signed(truth).mask {
            0 => 0,
            _ => self.entered[usize::from(truth)],
        };
        states(false) | states(true)
    }

    fn after(&self, states: States) -> States {
        states << 1 | states & self.entered[0]
    }

    fn before(&self, states: States) -> States {
        states >> 1 | states & self.entered[0]
    }

    /// For each mark, the states that it can lead to and from which an end can be reached.
    fn onwards(&self, admitted: impl Fn(usize) -> States) -> Vec<States> {
        let (mut onwards, mut states) = (vec![self.ends; self.marks.len()], self.ends);
        for (at, own) in onwards.iter_mut().enumerate().rev() {
            *own = states & admitted(at);
            states = self.before(*own);
        }
        onwards
    }

    pub(super) fn propagate(&self, store: &mut impl Store) -> Result<(), Conflict> {
        if self.when.is_false(store.domains()) {
            return Ok(());
        }
        let onwards =
            self.onwards(|at| self.admitted(self.marks[at], store.domain(self.marks[at].var)));
        let mut states = 1;
        if onwards.first().map_or(states & self.ends, |first| self.after(states) & first) == 0 {
            return store.assert(!self.when, RULED_OUT);
        } else if !self.when.is_true(store.domains()) {
            return Ok(());
        }
        for ((&mark, onwards), at) in self.marks.iter().zip(onwards).zip(0..) {
            states = self.after(states) & onwards;
            if let Some(truth) = self.entered.iter().position(|entered| states & entered == 0) {
                store.assert(mark.signed(truth == 0), 2 * at + truth as u64)?;
            }
        }
        Ok(())
    }

    /// Cites each settled mark without which, and those spared before it, a path would be open.
    pub(super) fn explain(&self, cause: &mut impl Cause) {
        let why = cause.why();
        let is_supposed = |at: usize| why != RULED_OUT && at as u64 == why / 2;
        let admitted = self.marks.iter().enumerate().map(|(at, &mark)| match is_supposed(at) {
            true => self.entered[why as usize % 2],
            false => self.admitted(mark, cause.domain(mark.var)),
        });
        let admitted: Vec<_> = admitted.collect();
        let (onwards, mut states) = (self.onwards(|at| admitted[at]), 1);
        for (at, &mark) in self.marks.iter().enumerate() {
            states = self.after(states) & (self.entered[0] | self.entered[1]);
            let open = onwards.get(at + 1).map_or(self.ends, |&next| self.before(next));
            if is_supposed(at) {
                states &= admitted[at];
            } else if states & open != 0 {
                states &= admitted[at];
                cause.holds(mark.signed(admitted[at] & self.entered[0] == 0));
            }
        }
        if why != RULED_OUT {
            cause.holds(self.when);
        }
    }

    /// What it still demands at a fixed point: the stretch from the first open mark to the last,
    /// and the states on either side of it.
    pub(crate) fn residual(&self, domains: &[u64]) -> (Vec<Var>, Vec<u64>) {
        let is_open = |lit: &Lit| !lit.is_true(domains) && !lit.is_false(domains);
        let (first, last) =
            (self.marks.iter().position(is_open), self.marks.iter().rposition(is_open));
        let Some((first, last)) = first.zip(last).filter(|_| !self.when.is_false(domains)) else {
            return Default::default();
        };
        let admitted =
            |at: usize| self.admitted(self.marks[at], domains[self.marks[at].var.index()]);
        let start = (0..first).fold(1, |states, at| self.after(states) & admitted(at));
        let sides = [start, self.onwards(admitted)[last]].into_iter();
        let mut notes: Vec<_> = sides.flat_map(|it| [it as u64, (it >> 64) as u64]).collect();
        let stretch = &self.marks[first..=last];
        notes.extend([first as u64, last as u64, u64::from(is_open(&self.when))]);
        notes.extend(
            stretch.iter().map(|it| u64::from(it.is_true(domains)) + 2 * u64::from(is_open(it))),
        );
        (
            stretch.iter().chain([&self.when]).filter(|it| is_open(it)).map(|it| it.var).collect(),
            notes,
        )
    }
}
