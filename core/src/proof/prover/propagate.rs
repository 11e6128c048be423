//! Making the marks that follow, until nothing more does or something is broken.

use super::nogoods::Watch;
use super::pieces::{Literal, Searchable};
use super::search::{Cause, Judged, Search};
use crate::base::{Halt, Meter};
use crate::proof::certificate::Reason;
use crate::proof::checker::{Board, Target};

/// A piece with more open marks to try than this is only judged, until some are made.
const MOST_TRIALS: usize = 2048;

impl Judged {
    #[inline]
    pub(super) fn judge<M: Searchable>(
        &self,
        board: &Board<'_, M>,
        target: Option<&Target<M::Question>>,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Halt> {
        let (model, marks) = (board.model, &board.marks);
        let broken = match (self.reason, self.part, target) {
            (Reason::Rule(rule), Some(part), _) => {
                return model.judge_part(marks, rule as usize, part, meter);
            }
            (Reason::Rule(rule), None, _) => return model.judge(marks, rule as usize, meter),
            (Reason::Symmetry(index), ..) => {
                meter.charge(1 + self.reads.len() / 16)?;
                model.symmetries()[index as usize].is_out_of_order(&board.values)
            }
            (_, _, Some(target)) => board.misses(target, meter)?,
            (_, _, None) => false,
        };
        Ok(broken.then_some(false))
    }
}

impl<M: Searchable> Search<'_, M> {
    /// Returns what is broken, if anything. The evaluator is only asked about marks that break no
    /// count, which is where its answers are known to last.
    pub(super) fn propagate(&mut self, meter: &mut Meter) -> Result<Option<Cause>, Halt> {
        while self.counts_seen < self.counted.len() {
            meter.charge(1)?;
            self.counts_seen += 1;
            let piece = self.counts_seen as u32 - 1;
            if !(self.count(piece, true) && self.count(piece, false)) {
                return Ok(Some(Cause::Counted(piece)));
            }
        }
        let mut broken = self.follow_up(meter)?;
        while broken.is_none()
            && let Some(piece) = self.queue.pop_front()
        {
            broken = self.try_marks(piece, meter)?;
        }
        Ok(broken)
    }

    fn judge(&self, piece: u32, meter: &mut Meter) -> Result<Option<bool>, Halt> {
        self.judged[piece as usize].judge(&self.board, self.target.as_ref(), meter)
    }

    /// Tries each open mark that the piece reads, and makes the opposite of any that breaks it.
    fn try_marks(&mut self, piece: u32, meter: &mut Meter) -> Result<Option<Cause>, Halt> {
        let (cause, index) = (Cause::Judged(piece), piece as usize);
        let verdict = self.judge(piece, meter)?;
        if verdict == Some(true) {
            self.met.push(piece);
            return Ok(None);
        }
        self.judged[index].is_asleep = false;
        if verdict == Some(false) {
            return Ok(Some(cause));
        }
        let trials = &self.judged[index].trials;
        meter.charge(trials.len() / 32)?;
        let open = trials.iter().filter(|trial| self.board.values[trial.choice()].is_none());
        if trials.len() > MOST_TRIALS && open.count() > MOST_TRIALS {
            return Ok(None);
        }
        let before = self.trail.len();
        for at in 0..trials.len() {
            let trial = self.judged[index].trials[at];
            if self.board.values[trial.choice()].is_some() {
                continue;
            }
            self.board.set(trial.choice(), Some(trial.value()));
            let verdict = self.judge(piece, meter);
            self.board.set(trial.choice(), None);
            if verdict? == Some(false) {
                self.mark(trial.opposite(), cause);
                if let Some(broken) = self.follow_up(meter)? {
                    return Ok(Some(broken));
                }
            }
        }
        let is_unjudged = self.trail.len() > before && !self.judged[index].is_asleep;
        Ok((is_unjudged && self.judge(piece, meter)? == Some(false)).then_some(cause))
    }

    /// Applies the counts and nogoods to each new mark, and wakes the pieces that read it.
    fn follow_up(&mut self, meter: &mut Meter) -> Result<Option<Cause>, Halt> {
        while let Some(entry) = self.trail.get(self.marks_seen) {
            let (mark, cause, choice) = (entry.mark, entry.cause, entry.mark.choice());
            self.marks_seen += 1;
            let looks = self.read_by[choice].len() + self.nogoods.watches[mark.index()].len();
            meter.charge(1 + looks / 8)?;
            for at in 0..self.counted_in[choice].len() {
                let piece = self.counted_in[choice][at];
                if cause != Cause::Counted(piece) && !self.count(piece, mark.value()) {
                    return Ok(Some(Cause::Counted(piece)));
                }
            }
            if let Some(nogood) = self.visit_nogoods(mark) {
                return Ok(Some(Cause::Nogood(nogood)));
            }
            for at in 0..self.read_by[choice].len() {
                let piece = self.read_by[choice][at];
                if cause != Cause::Judged(piece) {
                    self.wake(piece);
                }
            }
        }
        Ok(None)
    }

    /// False if too many have this value. Once just enough have, the others get the opposite.
    #[inline]
    fn count(&mut self, piece: u32, value: bool) -> bool {
        let counted = &self.counted[piece as usize];
        let spare = counted.most[usize::from(value)] - counted.marked[usize::from(value)];
        let size = counted.choices.len();
        if spare == 0 && counted.marked[0] + counted.marked[1] < size as isize {
            for at in 0..size {
                let choice = self.counted[piece as usize].choices[at];
                if self.board.values[choice].is_none() {
                    self.mark(Literal::new(choice, !value), Cause::Counted(piece));
                }
            }
        }
        spare >= 0
    }

    /// Moves the watches off a mark that was made. Returns a nogood whose marks all hold.
    fn visit_nogoods(&mut self, made: Literal) -> Option<u32> {
        if self.nogoods.watches[made.index()].is_empty() {
            return None;
        }
        let mut watches = std::mem::take(&mut self.nogoods.watches[made.index()]);
        let mut broken = None;
        watches.retain_mut(|watch| {
            let values = &self.board.values;
            let holds = |mark: Literal| values[mark.choice()].map(|value| value == mark.value());
            if broken.is_some() || holds(watch.blocker) == Some(false) {
                return true;
            }
            let marks = &mut self.nogoods.all[watch.nogood as usize].marks;
            if marks[0] == made {
                marks.swap(0, 1);
            }
            let other = marks[0];
            watch.blocker = other;
            if holds(other) == Some(false) {
                return true;
            }
            if let Some(free) = (2..marks.len()).find(|&at| holds(marks[at]) != Some(true)) {
                marks.swap(1, free);
                self.nogoods.watches[marks[1].index()].push(Watch { blocker: other, ..*watch });
                return false;
            }
            match holds(other) {
                None => self.mark(other.opposite(), Cause::Nogood(watch.nogood)),
                Some(_) => broken = Some(watch.nogood),
            }
            true
        });
        self.nogoods.watches[made.index()] = watches;
        broken
    }
}
