//! Attempts at a grid puzzle, until one is all that was asked for.

use super::extras::{self, Extra};
use super::measure::{self, Miss};
use super::plan::{Plan, refuse};
use super::proposals::{Form, Menu, Proposal, Proposer, assemble};
use super::select::{Selector, irreducible, is_unique_without};
use super::verify::Budget;
use super::{PuzzleKind, Record, Solved, target, themes};
use crate::base::random::Random;
use crate::base::{Error, FaultKind, Meter};
use crate::model::{ClueType, Puzzle, Shape, Solution};
use crate::steps::{Level, Method};

/// How often the pool doubles when it does not suffice, and how often it may then still fail.
const DOUBLINGS: usize = 3;
const FAILED_POOLS: usize = 12;
/// How often clues are exchanged in the hope of meeting a cap on their number.
const EXCHANGES: usize = 30;
/// Up to this many items, an expert puzzle has no clue whose loss only adds suppositions. Larger
/// puzzles nearly always have one.
const STRICT_ITEMS: usize = 30;
/// For how many attempts a puzzle that is right but dull is passed over.
const CHOOSY_ATTEMPTS: usize = 60;

struct Search<'a> {
    plan: &'a Plan<'a>,
    frame: &'a Puzzle,
    menu: &'a Menu,
    random: Random,
    /// How many pools did not suffice, since one last did at the greatest size.
    failed_pools: usize,
    is_strict: bool,
    /// Whether a dull puzzle is still passed over.
    is_choosy: bool,
}

/// One of the plan's candidates.
pub(super) fn find(
    plan: &Plan<'_>,
    candidate: usize,
    budget: &mut Budget,
) -> Result<Record, Error> {
    let frame = &themes::frame(plan)?;
    let menu = &Menu::new(plan, frame)?;
    let random = plan.random("clues", candidate);
    let mut search =
        Search { plan, frame, menu, random, failed_pools: 0, is_strict: false, is_choosy: false };
    let (most, cap) = (search.most_attempts(), search.cap()?);
    let (mut attempts, mut furthest) = (0, Miss::Unsolved);
    while attempts < most && search.failed_pools < DOUBLINGS + FAILED_POOLS {
        attempts += 1;
        search.is_strict = frame.items().len() <= STRICT_ITEMS && attempts < most / 2;
        search.is_choosy = attempts <= CHOOSY_ATTEMPTS && plan.level < Some(Level::Expert);
        let meter = &mut budget.meter;
        let target = target::draw(plan, frame, &mut search.random, meter)?;
        let mut proposer = Proposer::new(menu, &target, plan.request.kind.has_testimony());
        let dressed = match search.attempt(&mut proposer, cap, meter)? {
            Ok(clues) => extras::add(plan, candidate, &target, clues, &mut proposer, meter)?,
            Err(miss) => Err(miss),
        };
        match dressed {
            Ok((puzzle, extras)) => return finish(plan, &puzzle, &extras, budget),
            Err(miss) => furthest = furthest.max(miss),
        }
    }
    Err(furthest.error(plan, attempts))
}

fn finish(
    plan: &Plan<'_>,
    puzzle: &Puzzle,
    extras: &[Extra],
    budget: &mut Budget,
) -> Result<Record, Error> {
    let solution: Option<Solution> =
        crate::solve::find(puzzle, &Default::default(), &[], 1, &mut budget.meter)?.pop();
    let solution = solution.expect("the clues are true of the target");
    let first = puzzle.clues().len() - extras.len();
    let labels = |wanted: Extra| {
        let clues = puzzle.clues().skip(first).zip(extras).filter(|(_, extra)| **extra == wanted);
        clues.map(|(clue, _)| clue.label().to_owned()).collect()
    };
    let extras = [labels(Extra::Spare), labels(Extra::Irrelevant)];
    Record::checked(plan, Solved::Grid(solution), extras, budget)
}

impl Search<'_> {
    /// Small puzzles are cheap to try, and their harder levels are rare. The smallest are so few
    /// that they are soon all seen.
    fn most_attempts(&self) -> usize {
        let usual = (16_000 / self.frame.items().len()).clamp(100, 800);
        let is_testimony = self.plan.request.kind.has_testimony();
        match self.plan.level {
            _ if self.frame.items().len() <= 4 => 100,
            Some(Level::Extreme) => usual / 2,
            Some(Level::Expert) if is_testimony && self.frame.row_count() > 3 => usual * 3,
            _ if self.plan.request.technique.is_some() => usual * 4,
            _ => usual,
        }
    }

    /// How many clues may be chosen, besides the kept and extra ones.
    fn cap(&self) -> Result<usize, Error> {
        let request = self.plan.request;
        let extra = request.spare_clues.saturating_add(request.irrelevant_clues);
        let others = extra.saturating_add(self.frame.clues().len());
        match request.max_clues.map(|most| most.checked_sub(others)) {
            None => Ok(usize::MAX),
            Some(Some(cap)) => Ok(cap),
            Some(None) => refuse(
                FaultKind::Impossible,
                "the kept, spare and irrelevant clues alone are more than `max_clues`; raise it",
            ),
        }
    }

    /// The clues of a puzzle, in their final order.
    fn attempt(
        &mut self,
        proposer: &mut Proposer<'_>,
        cap: usize,
        meter: &mut Meter,
    ) -> Result<Result<Vec<Proposal>, Miss>, Error> {
        let level = self.plan.level.unwrap_or_else(|| Level::ALL[self.random.below(3)]);
        let pool = self.pool(proposer, level, meter)?;
        let Some(chosen) = self.choose(&pool, level, cap, meter)? else {
            self.failed_pools += 1;
            return Ok(Err(Miss::Unsolved));
        };
        self.failed_pools = self.failed_pools.min(DOUBLINGS);
        let mut clues: Vec<_> = chosen.into_iter().map(|place| pool[place].clone()).collect();
        self.random.shuffle(&mut clues);
        clues.sort_by_key(|clue| clue.speaker);
        if self.is_choosy && self.is_dull(&clues)? {
            return Ok(Err(Miss::Unsolved));
        }
        let fits = match self.plan.level {
            None => true,
            Some(Level::Expert) => self.thin_to_expert(&mut clues, meter)?,
            Some(level) => measure::is_of_level(&assemble(self.frame, &clues)?, level, meter)?,
        };
        Ok(Err(if !fits {
            Miss::Level
        } else if !self.is_mixed(&clues) {
            Miss::Unmixed
        } else if self.plan.request.technique.is_some()
            && !measure::needs_technique(&assemble(self.frame, &clues)?, self.plan, meter)?
        {
            Miss::Technique
        } else if clues.len() > cap {
            Miss::TooManyClues
        } else {
            return Ok(Ok(clues));
        }))
    }

    fn pool(
        &mut self,
        proposer: &mut Proposer<'_>,
        level: Level,
        meter: &mut Meter,
    ) -> Result<Vec<Proposal>, Error> {
        let mut pool = Vec::new();
        // Below these levels no technique can start from testimony alone, so one fact is given.
        let needs_fact = match self.plan.request.kind {
            PuzzleKind::Knights => level == Level::Easy,
            PuzzleKind::Whodunit => level <= Level::Medium,
            _ => false,
        };
        if needs_fact && self.menu.allows(ClueType::Same) {
            pool.extend(proposer.opening_fact(&mut self.random));
        }
        let size = (3 * self.frame.items().len()) << self.failed_pools.min(DOUBLINGS);
        pool.extend(proposer.several(size, &mut self.random, meter)?);
        Ok(pool)
    }

    fn choose(
        &mut self,
        pool: &[Proposal],
        level: Level,
        cap: usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, Error> {
        let (puzzle, kept) = (assemble(self.frame, pool)?, self.frame.clues().len());
        if level == Level::Extreme {
            return Ok(irreducible(&puzzle, kept, meter)?);
        }
        let method = Method::new().up_to(level.min(Level::Hard));
        let mut selector = Selector::new(&puzzle, kept, method, meter)?;
        let all: Vec<_> = (0..pool.len()).collect();
        let Some(mut chosen) = selector.choose(&all, meter)? else { return Ok(None) };
        for _ in 0..EXCHANGES {
            if chosen.len() <= cap {
                break;
            }
            // A new clue goes first, and so displaces the old ones that it can.
            let newcomer = self.random.below(pool.len());
            let mut trial = chosen.clone();
            trial.retain(|&place| place != newcomer);
            self.random.shuffle(&mut trial);
            trial.insert(0, newcomer);
            let fewer = selector.choose(&trial, meter)?.filter(|it| it.len() <= chosen.len());
            chosen = fewer.unwrap_or(chosen);
        }
        Ok(Some(chosen))
    }

    /// From clues of which hard techniques need every one, drops those that leave a puzzle with
    /// one short supposition. Returns whether what is left is such a puzzle.
    fn thin_to_expert(&self, clues: &mut Vec<Proposal>, meter: &mut Meter) -> Result<bool, Error> {
        let kept = self.frame.clues().len();
        let (mut puzzle, mut is_expert) = (assemble(self.frame, &*clues)?, false);
        // The clues whose loss, since the last one went, left one solution but too hard a puzzle.
        let (mut harder, mut place, mut untried) = (Vec::new(), 0, clues.len());
        while untried > 0 {
            (place, untried) = (place % clues.len(), untried - 1);
            if is_unique_without(&puzzle, [kept + place], meter)? {
                let rest = clues[..place].iter().chain(&clues[place + 1..]);
                let thinner = assemble(self.frame, rest)?;
                if measure::is_of_level(&thinner, Level::Expert, meter)? {
                    clues.remove(place);
                    harder.clear();
                    (puzzle, is_expert, untried) = (thinner, true, clues.len());
                    continue;
                }
                harder.push(thinner);
            }
            place += 1;
        }
        for thinner in harder.iter().filter(|_| is_expert && self.is_strict) {
            if measure::is_within_expert(thinner, meter)? {
                return Ok(false);
            }
        }
        Ok(is_expert)
    }

    /// Whether few of the speakers speak, or a direct statement gives away half of another clue.
    fn is_dull(&self, clues: &[Proposal]) -> Result<bool, Error> {
        let (request, rows) = (self.plan.request, self.frame.row_count());
        // The caller's own choices come before taste.
        let is_steered =
            request.base.is_some() || request.max_clues.is_some() || !request.clue_types.is_empty();
        if rows < 4 || is_steered {
            return Ok(false);
        } else if request.kind.has_testimony() {
            let speakers = clues.chunk_by(|a, b| a.speaker == b.speaker);
            let speakers = speakers.filter(|said| said[0].speaker.is_some());
            return Ok(speakers.count() < rows.div_ceil(2).min(4));
        }
        let puzzle = assemble(self.frame, clues)?;
        let shapes: Vec<_> = puzzle.clues().map(|clue| clue.shape()).collect();
        let mut direct = shapes.iter().filter(|shape| shape.clue_type == ClueType::Same);
        Ok(direct.any(|direct| {
            let repeats = |other: &&Shape| direct.items.iter().all(|it| other.items.contains(it));
            shapes.iter().filter(repeats).count() > 1
        }))
    }

    /// Whether the default types came out varied, and at most half are direct statements.
    fn is_mixed(&self, clues: &[Proposal]) -> bool {
        let is_direct = |clue: &&Proposal| {
            matches!(clue.form, Form::Named(ClueType::Same | ClueType::Different))
        };
        let is_new = |&place: &usize| clues[..place].iter().all(|it| it.form != clues[place].form);
        let forms = (0..clues.len()).filter(is_new).count();
        !self.plan.request.clue_types.is_empty()
            || clues.len() < 3 && self.frame.row_count() < 4
            || 2 * clues.iter().filter(is_direct).count() <= clues.len().max(2)
                && forms >= (clues.len() / 3 + 1).min(3).min(clues.len())
    }
}
