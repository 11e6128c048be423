//! From a contradiction to a case that rules out its cause.

use std::cmp::Reverse;
use std::rc::Rc;

use super::nogoods::Nogood;
use super::pieces::{Literal, Searchable};
use super::search::{Cause, Search, TrailEntry};
use crate::base::{Halt, Meter};
use crate::proof::certificate::{Reason, Step};
use crate::proof::checker::Target;

/// How far back a mark is traced to see whether the others of a case imply it.
const DEEPEST: usize = 24;

/// Up to this many marks are tried for removal one by one, and more by halves.
const FEW_MARKS: usize = 16;

impl<M: Searchable> Search<'_, M> {
    /// Learns a case, goes back to where it first has an effect, and applies it.
    /// Returns false if the contradiction rests on no supposition.
    pub(super) fn learn(&mut self, broken: Cause, meter: &mut Meter) -> Result<bool, Halt> {
        let culprits = self.explain(broken, None, meter)?;
        let Some(level) = culprits.iter().map(|&mark| self.entry(mark).level).max() else {
            self.record(broken, Step::Refute);
            return Ok(false);
        };
        self.back_to(level);
        let mut case = self.cut(&culprits, meter)?;
        self.shorten(&mut case, meter)?;
        if self.log.is_some()
            && let Some(fact) = self.write_case(&case, culprits, broken, meter)?
        {
            let cause = self.entry(fact).cause;
            self.back_to(0);
            self.mark(fact, cause);
            return Ok(true);
        }
        let mut levels: Vec<_> = case.iter().map(|&mark| self.entry(mark).level).collect();
        levels.dedup();
        self.back_to(levels.get(1).copied().unwrap_or(0));
        let (last, reason) = (case[0], Reason::Case(self.cases));
        self.cases += 1;
        let nogood = self.nogoods.add(Nogood { marks: case, reason, levels: levels.len() });
        self.mark(last.opposite(), Cause::Nogood(nogood));
        self.order.age();
        Ok(true)
    }

    #[inline]
    fn entry(&self, mark: Literal) -> &TrailEntry {
        &self.trail[self.places[mark.choice()] as usize]
    }

    /// Replaces marks of the last level by their grounds until one is left. Latest first.
    fn cut(&mut self, culprits: &[Literal], meter: &mut Meter) -> Result<Vec<Literal>, Halt> {
        let (mut case, mut waiting, mut place) = (Vec::new(), 0, self.trail.len());
        let mut found: Rc<[Literal]> = culprits.into();
        loop {
            for &mark in found.iter() {
                if self.implied[mark.choice()].replace(true).is_none() {
                    self.order.bump(mark.choice());
                    if self.entry(mark).level == self.levels.len() {
                        waiting += 1;
                    } else {
                        case.push(mark);
                    }
                }
            }
            place -= 1;
            while self.implied[self.trail[place].mark.choice()].take().is_none() {
                place -= 1;
            }
            let mark = self.trail[place].mark;
            waiting -= 1;
            if waiting == 0 {
                case.push(mark);
                case.sort_unstable_by_key(|mark| Reverse(self.places[mark.choice()]));
                return Ok(case);
            }
            found = self.grounds(mark, meter)?;
        }
    }

    /// Drops the marks that the case's other marks imply.
    fn shorten(&mut self, case: &mut Vec<Literal>, meter: &mut Meter) -> Result<(), Halt> {
        let levels =
            case.iter().fold(0, |levels, &mark| levels | 1 << (self.entry(mark).level % 64));
        let mut visited = case.split_off(1);
        for at in 0..visited.len() {
            let mark = visited[at];
            if !self.is_implied(mark, levels, DEEPEST, &mut visited, meter)? {
                case.push(mark);
            }
        }
        visited.iter().for_each(|mark| self.implied[mark.choice()] = None);
        Ok(())
    }

    fn is_implied(
        &mut self,
        mark: Literal,
        levels: u64,
        depth: usize,
        visited: &mut Vec<Literal>,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let entry = self.entry(mark);
        if depth == 0 || entry.cause == Cause::Supposed || levels >> (entry.level % 64) & 1 == 0 {
            return Ok(false);
        }
        for &ground in self.grounds(mark, meter)?.iter() {
            if self.implied[ground.choice()].is_none() {
                let implied = self.is_implied(ground, levels, depth - 1, visited, meter)?;
                self.implied[ground.choice()] = Some(implied);
                visited.push(ground);
            }
            if self.implied[ground.choice()] == Some(false) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Logs the case's marks as supposed, and those that lead from them to the contradiction.
    /// They keep their order, so the checker never holds a mark that the search did not.
    ///
    /// If the first of them rests on nothing supposed, it would stand outside the case, and the
    /// checker would keep it. Then nothing is logged, and that mark is returned to be made for good.
    fn write_case(
        &mut self,
        case: &[Literal],
        mut waiting: Vec<Literal>,
        broken: Cause,
        meter: &mut Meter,
    ) -> Result<Option<Literal>, Halt> {
        let mut marks = case.to_vec();
        case.iter().for_each(|mark| self.implied[mark.choice()] = Some(false));
        while let Some(mark) = waiting.pop() {
            if self.implied[mark.choice()].is_none() {
                self.implied[mark.choice()] = Some(true);
                marks.push(mark);
                waiting.extend_from_slice(&self.grounds(mark, meter)?);
            }
        }
        marks.sort_unstable_by_key(|mark| self.places[mark.choice()]);
        if self.implied[marks[0].choice()] == Some(true) {
            marks.iter().for_each(|mark| self.implied[mark.choice()] = None);
            return Ok(Some(marks[0]));
        }
        for mark in marks {
            if self.implied[mark.choice()].take() == Some(true) {
                self.record(self.entry(mark).cause, |reason| Step::Mark(mark.signed(), reason));
            } else if let Some(log) = &mut self.log {
                log.push(Step::Suppose(mark.signed()));
            }
        }
        self.record(broken, Step::Refute);
        Ok(None)
    }

    fn grounds(&mut self, mark: Literal, meter: &mut Meter) -> Result<Rc<[Literal]>, Halt> {
        let place = self.places[mark.choice()] as usize;
        let grounds = match self.trail[place].grounds.take() {
            Some(known) => known,
            None => self.explain(self.trail[place].cause, Some(mark), meter)?.into(),
        };
        meter.charge(1 + grounds.len() / 8)?;
        Ok(self.trail[place].grounds.insert(grounds).clone())
    }

    /// The marks above level 0 by which the cause forced a mark, or else is broken.
    fn explain(
        &mut self,
        cause: Cause,
        forced: Option<Literal>,
        meter: &mut Meter,
    ) -> Result<Vec<Literal>, Halt> {
        let start = self.levels.first().map_or(self.trail.len(), |level| level.0);
        let end = forced.map_or(self.trail.len(), |mark| self.places[mark.choice()] as usize);
        let earlier = |choice: usize| {
            let value = self.board.values[choice]?;
            (start..end)
                .contains(&(self.places[choice] as usize))
                .then(|| Literal::new(choice, value))
        };
        match cause {
            _ if start == end => Ok(Vec::new()),
            Cause::Supposed => Ok(Vec::new()),
            Cause::Nogood(nogood) => {
                let marks = &self.nogoods.all[nogood as usize].marks;
                Ok(marks.iter().filter_map(|mark| earlier(mark.choice())).collect())
            }
            Cause::Counted(piece) => {
                let counted = &self.counted[piece as usize];
                meter.charge(counted.choices.len() / 16)?;
                let value =
                    forced.map_or(counted.marked[1] > counted.most[1], |mark| !mark.value());
                let marks = counted.choices.iter().filter_map(|&choice| earlier(choice));
                Ok(marks.filter(|mark| mark.value() == value).collect())
            }
            Cause::Judged(piece) => {
                let reads = &self.judged[piece as usize].reads;
                meter.charge(reads.len() / 8)?;
                let mut marks: Vec<_> =
                    reads.iter().filter_map(|&choice| earlier(choice)).collect();
                let denied = forced.map(Literal::opposite);
                self.lay(denied.as_slice(), true);
                self.lay(&marks, true);
                if !self.is_callback(piece) {
                    if !self.is_broken_on_scratch(piece, meter)? {
                        marks = self.trail[start..end].iter().map(|entry| entry.mark).collect();
                        self.lay(&marks, true);
                    }
                    // Ticks go first: a cross says less, so a case that rests on it applies more often.
                    marks.sort_unstable_by_key(|mark| {
                        Reverse((mark.value(), self.places[mark.choice()]))
                    });
                    self.drop_needless(piece, &marks, meter)?;
                    marks.retain(|mark| self.scratch.values[mark.choice()].is_some());
                }
                self.lay(&marks, false);
                self.lay(denied.as_slice(), false);
                Ok(marks)
            }
        }
    }

    /// A callback's early answers need not last, so it is only asked again about the same marks.
    fn is_callback(&self, piece: u32) -> bool {
        let model = self.board.model;
        match (self.judged[piece as usize].reason, &self.target) {
            (Reason::Rule(rule), _) => model.is_callback(rule as usize),
            (Reason::Claim, Some(Target::Beat(..))) => {
                model.objective().is_some_and(|objective| objective.is_callback)
            }
            _ => false,
        }
    }

    /// Takes off the scratch board each of these marks without which the piece stays broken.
    fn drop_needless(
        &mut self,
        piece: u32,
        marks: &[Literal],
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let size = if marks.len() > FEW_MARKS { marks.len().div_ceil(2) } else { 1 };
        for chunk in marks.chunks(size) {
            self.lay(chunk, false);
            if !self.is_broken_on_scratch(piece, meter)? {
                self.lay(chunk, true);
                if chunk.len() > 1 {
                    self.drop_needless(piece, chunk, meter)?;
                }
            }
        }
        Ok(())
    }

    fn is_broken_on_scratch(&self, piece: u32, meter: &mut Meter) -> Result<bool, Halt> {
        let verdict =
            self.judged[piece as usize].judge(&self.scratch, self.target.as_ref(), meter)?;
        Ok(verdict == Some(false))
    }

    #[inline]
    fn lay(&mut self, marks: &[Literal], on: bool) {
        marks.iter().for_each(|mark| self.scratch.set(mark.choice(), on.then_some(mark.value())));
    }
}
