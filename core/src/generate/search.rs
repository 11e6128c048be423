//! Attempts at a grid puzzle, until one is all that was asked for.
//!
//! Each attempt has a target and a pool of clues, from which it tries several sets. Below expert,
//! these are sets that the level's techniques just finish. From expert up, they are sets that just
//! have one solution, and the search walks from one to the next towards the right effort.

use std::collections::BTreeSet;

use super::effort::{Effort, effort};
use super::extras::{self, Extra};
use super::measure::{self, Miss};
use super::plan::{Plan, refuse};
use super::proposals::{self, Menu, Proposal, Proposer, assemble};
use super::rivals::Rivals;
use super::select::ClueSelector;
use super::tells::Lots;
use super::verify::Budget;
use super::{PuzzleKind, Record, joins, target, themes, variety, wordings};
use crate::base::random::Random;
use crate::base::{Error, FaultKind, Meter, Sort};
use crate::kind::AnySolution;
use crate::model::{Category, ClueType, Puzzle, Solution};
use crate::steps::Level;

/// How often the pool doubles when it does not suffice, and how often it may then still fail.
const DOUBLINGS: usize = 3;
const FAILED_POOLS: usize = 12;
/// How many puzzles may turn out to have no room for the spare clues.
const FAILED_SPARES: usize = 12;
/// How many sets are chosen from one pool, below expert.
const CHOICES: usize = 5;
/// How often clues are exchanged in the hope of meeting a cap on their number.
const EXCHANGES: usize = 30;
/// How many sets are passed over for being dull.
const CHOOSINESS: usize = 100;
/// For how many tries, and how many failed pools, a target is kept that may be a hard one to meet.
const LOYALTY: usize = 500;
const FAILED_POOLS_OF_A_TARGET: usize = 4;
/// How long one walk is, for each item: up to extreme, and down to expert.
const CLIMB: usize = 200;
const DESCENT: usize = 4;
/// On the way up, each try lowers the effort to beat by one part in so many.
const SINKING: usize = 20;
/// The effort to beat after a set that seemed extreme, and was turned down.
const AFTER_STUCK: usize = 2_000;
/// For each item, the effort beyond which a set is far from expert.
const EXPERT_EFFORT: usize = 8;
/// Measuring this much effort takes about as long as trying another set.
const EFFORT_OF_A_TRY: usize = 400;

struct Search<'a> {
    plan: &'a Plan<'a>,
    frame: &'a Puzzle,
    menu: &'a Menu,
    random: Random,
    /// How many clues may be chosen, besides the kept and extra ones.
    cap: usize,
    /// How many sets have been tried, and how many of them were dull.
    tries: usize,
    dull: usize,
    /// How many pools did not suffice, since one last did at the greatest size.
    failed_pools: usize,
    /// In testimony, what the clues are to look like.
    lots: Option<Lots>,
    furthest: Miss,
}

/// Clues to choose from, all true of one target.
struct Pool {
    clues: Vec<Proposal>,
    /// How many at the start are always offered first.
    openers: usize,
    selector: ClueSelector,
}

/// One of the plan's candidates.
pub(super) fn find(
    plan: &Plan<'_>,
    candidate: usize,
    budget: &mut Budget,
) -> Result<Record, Error> {
    let frame = &themes::frame(plan)?;
    let menu = &Menu::new(plan, frame)?;
    let mut search = Search {
        plan,
        frame,
        menu,
        random: plan.random("clues", candidate),
        cap: cap(plan, frame)?,
        tries: 0,
        dull: 0,
        failed_pools: 0,
        lots: None,
        furthest: Miss::Unsolved,
    };
    proposals::check_clue_types(plan, frame, menu, &mut budget.meter)?;
    let (mut failed_spares, mut kept) = (0, None);
    while search.tries < search.most_tries()
        && search.failed_pools < DOUBLINGS + FAILED_POOLS
        && failed_spares < FAILED_SPARES
    {
        let meter = &mut budget.meter;
        let target = match kept.take().filter(|_| search.keeps_target()) {
            Some(target) => target,
            None => search.new_target(meter)?,
        };
        let target = &*kept.insert(target);
        let mut proposer = Proposer::new(menu, target, plan);
        let Some(clues) = search.attempt(target, &mut proposer, meter)? else { continue };
        match extras::add(plan, candidate, target, clues, &mut proposer, meter)? {
            Some((puzzle, extras)) => {
                return finish(plan, &wordings::vary(plan, puzzle)?, &extras, budget);
            }
            None => (search.furthest, failed_spares) = (Miss::Spare, failed_spares + 1),
        }
    }
    Err(search.furthest.error(plan, search.tries))
}

fn cap(plan: &Plan<'_>, frame: &Puzzle) -> Result<usize, Error> {
    let extra = plan.request.spare_clues.saturating_add(plan.request.irrelevant_clues);
    let others = extra.saturating_add(frame.clues().len());
    match plan.request.max_clues.map(|most| most.checked_sub(others)) {
        None => Ok(usize::MAX),
        Some(Some(cap)) => Ok(cap),
        Some(None) => refuse(
            FaultKind::Impossible,
            "the kept, spare and irrelevant clues alone are more than `max_clues`; raise it",
        ),
    }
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
    Record::checked(plan, AnySolution::Grid(solution), extras, budget)
}

/// The clues of a puzzle in their final order, if they were found.
type Found = Result<Option<Vec<Proposal>>, Error>;

impl Search<'_> {
    /// Small puzzles are cheap to try, and their harder levels are rare. The smallest are so few
    /// that they are soon all seen.
    fn most_tries(&self) -> usize {
        let items = self.frame.items().len();
        let usual = (20_000 / items).clamp(100, 1_000);
        match self.plan.level {
            _ if items <= 4 => 100,
            _ if items <= 6 => usual,
            Some(Level::Extreme) if self.plan.has_room_for_extreme() => 20_000,
            Some(Level::Extreme) => 300,
            Some(Level::Expert) => 2_000,
            _ if self.plan.request.technique.is_some() => usual * 4,
            _ if self.cap < usize::MAX => usual / 4,
            _ => usual,
        }
    }

    /// Some solutions of a loose frame are harder to lead to than others. To give one up at once
    /// would make it rare, and a player could rule it out unread.
    fn keeps_target(&self) -> bool {
        !self.frame.categories().iter().all(Category::is_one_to_one)
            && self.tries < LOYALTY.min(self.most_tries() / 2)
            && self.failed_pools < DOUBLINGS + FAILED_POOLS_OF_A_TARGET
    }

    fn new_target(&mut self, meter: &mut Meter) -> Result<Solution, Error> {
        let target = target::draw(self.plan, self.frame, &mut self.random, meter)?;
        let has_testimony = self.plan.request.kind.has_testimony();
        self.lots = has_testimony.then(|| Lots::draw(&target, &mut self.random));
        Ok(target)
    }

    fn attempt(
        &mut self,
        target: &Solution,
        proposer: &mut Proposer<'_>,
        meter: &mut Meter,
    ) -> Found {
        let level = self.plan.level.unwrap_or_else(|| Level::ALL[self.random.below(3)]);
        let mut pool = self.pool(proposer, level, meter)?;
        for choice in 0..CHOICES {
            self.tries += 1;
            let Some(chosen) = self.choose(&mut pool, choice, level.min(Level::Hard), meter)?
            else {
                self.failed_pools += 1;
                break;
            };
            self.failed_pools = self.failed_pools.min(DOUBLINGS);
            if level >= Level::Expert {
                return self.walk(&mut pool, chosen, target, meter);
            }
            let below = Level::ALL.into_iter().rfind(|&below| Some(below) < self.plan.level);
            if below.map_or(Ok(false), |below| pool.selector.finishes(&chosen, below, meter))? {
                self.miss(Miss::Level);
            } else if let Some(clues) = self.judge(&pool, &chosen, meter)? {
                return Ok(Some(clues));
            }
        }
        Ok(None)
    }

    fn pool(
        &mut self,
        proposer: &mut Proposer<'_>,
        level: Level,
        meter: &mut Meter,
    ) -> Result<Pool, Error> {
        let mut clues = Vec::new();
        // Below these levels no technique can start from testimony alone, so one fact is given.
        let needs_fact = match self.plan.request.kind {
            PuzzleKind::Knights => level == Level::Easy,
            PuzzleKind::Whodunit => level <= Level::Medium,
            _ => false,
        };
        if needs_fact && self.menu.allows(ClueType::Same) {
            clues.extend(proposer.opening_fact(&mut self.random));
        }
        let per_item = if level == Level::Extreme { 8 } else { 3 };
        let size = (per_item * self.frame.items().len()) << self.failed_pools.min(DOUBLINGS);
        let openers = clues.len();
        clues.extend(proposer.several(size, &mut self.random, meter)?);
        let (kept, board) = (self.frame.clues().len(), self.plan.request.board);
        let selector = ClueSelector::new(assemble(self.frame, &clues)?, kept, board, meter)?;
        Ok(Pool { clues, openers, selector })
    }

    /// A set that the level's techniques just finish. Each choice starts elsewhere in the pool.
    fn choose(
        &mut self,
        pool: &mut Pool,
        choice: usize,
        level: Level,
        meter: &mut Meter,
    ) -> Result<Option<Vec<usize>>, Error> {
        let mut order: Vec<_> = (0..pool.clues.len()).collect();
        let rest = &mut order[pool.openers..];
        rest.rotate_left(rest.len() * choice / CHOICES);
        let Some(mut chosen) = pool.selector.choose(&order, level, meter)? else { return Ok(None) };
        for _ in 0..EXCHANGES {
            if chosen.len() <= self.cap {
                break;
            }
            let fewer = pool.selector.choose(&self.with_newcomer(pool, &chosen), level, meter)?;
            chosen = fewer.filter(|it| it.len() <= chosen.len()).unwrap_or(chosen);
        }
        Ok(Some(chosen))
    }

    /// A clue of the pool goes first, and so displaces the old ones that it can.
    fn with_newcomer(&mut self, pool: &Pool, chosen: &[usize]) -> Vec<usize> {
        let newcomer = self.random.below(pool.clues.len());
        let mut trial: Vec<_> = chosen.iter().copied().filter(|&it| it != newcomer).collect();
        self.random.shuffle(&mut trial);
        trial.insert(0, newcomer);
        trial
    }

    /// Exchanges clues, and keeps each exchange that leads towards the level: for extreme always
    /// to more effort, and for expert to less, unless none is needed at all.
    fn walk(
        &mut self,
        pool: &mut Pool,
        start: Vec<usize>,
        target: &Solution,
        meter: &mut Meter,
    ) -> Found {
        let (is_extreme, items) =
            (self.plan.level == Some(Level::Extreme), self.frame.items().len());
        let steps = items * if is_extreme { CLIMB } else { DESCENT };
        let (mut chosen, mut reached) = (Vec::new(), Effort::None);
        let (mut trial, mut rivals, mut seen) =
            (start, is_extreme.then(Rivals::default), BTreeSet::new());
        let end = self.most_tries().min(self.tries + steps).max(self.tries + 1);
        while self.tries < end {
            trial = pool.selector.thin(trial, rivals.as_mut(), meter)?;
            trial.sort_unstable();
            let is_longer = !chosen.is_empty() && trial.len() > chosen.len().max(self.cap);
            // On the way up a measure is costly, and the hardest sets are often all of one form.
            let mut is_promising = || {
                let clues: Vec<_> = trial.iter().map(|&place| pool.clues[place].clone()).collect();
                seen.insert(trial.clone())
                    && (chosen.is_empty() || variety::is_mixed(self.plan, &clues))
            };
            if trial != chosen && !is_longer && (!is_extreme || is_promising()) {
                let allowed = match reached {
                    _ if is_extreme => usize::MAX,
                    Effort::Tries(spent) => spent,
                    _ => EXPERT_EFFORT * items,
                };
                let found = pool.selector.with(&trial, |it| effort(it, target, allowed, meter))?;
                if let (true, Effort::Tries(spent)) = (is_extreme, found) {
                    self.tries += spent / EFFORT_OF_A_TRY;
                }
                let is_nearer = match (is_extreme, found, reached) {
                    // The measure is rough, so a small step back is allowed.
                    (true, Effort::Tries(new), Effort::Tries(old)) => 10 * new >= 9 * old,
                    (true, ..) => found >= reached,
                    (false, ..) => reached == Effort::None || found <= reached,
                };
                if is_nearer || trial.len() < chosen.len() && chosen.len() > self.cap {
                    (chosen, reached) = (trial, found);
                    let is_likely = match reached {
                        Effort::Tries(_) => !is_extreme,
                        Effort::Stuck => is_extreme,
                        _ => false,
                    };
                    if is_likely && let Some(clues) = self.judge(pool, &chosen, meter)? {
                        return Ok(Some(clues));
                    }
                }
            }
            // The bar sinks, or the walk would stay for good on a peak that is not high enough.
            reached = match reached {
                Effort::Tries(spent) if is_extreme => {
                    Effort::Tries(spent - spent.div_ceil(SINKING))
                }
                Effort::Stuck if is_extreme => Effort::Tries(AFTER_STUCK),
                other => other,
            };
            self.miss(Miss::Level);
            // The kept clues alone have one solution, so there is nothing to exchange.
            if chosen.is_empty() {
                return self.judge(pool, &chosen, meter);
            }
            self.tries += 1;
            trial = self.with_newcomer(pool, &chosen);
        }
        Ok(None)
    }

    fn miss(&mut self, miss: Miss) {
        self.furthest = self.furthest.max(miss);
    }

    /// The chosen clues, if they make all that was asked for.
    fn judge(&mut self, pool: &Pool, chosen: &[usize], meter: &mut Meter) -> Found {
        let mut clues: Vec<_> = chosen.iter().map(|&place| pool.clues[place].clone()).collect();
        self.random.shuffle(&mut clues);
        clues.order_by_key(|clue| clue.speaker);
        let gives_away = |lots: &Lots| {
            !lots.fit_the_silent(&clues)
                || self.dull < CHOOSINESS / 3 && !lots.fit_the_unnamed(&clues)
        };
        // Late in the search, a poor puzzle is better than none. Silence tells most, and goes last.
        if self.plan.level != Some(Level::Extreme)
            && self.tries < self.most_tries() / 4
            && (self.dull < CHOOSINESS && variety::is_dull(self.plan, &clues)
                || self.lots.as_ref().is_some_and(gives_away))
        {
            self.dull += 1;
            return Ok(None);
        }
        let is_mixed = variety::is_mixed(self.plan, &clues);
        let clues = joins::join(self.plan, self.frame, clues);
        let puzzle = assemble(self.frame, &clues)?;
        let is_of_level =
            |level| measure::is_of_level(&puzzle, level, self.plan.request.board, meter);
        let miss = if !self.plan.level.map_or(Ok(true), is_of_level)? {
            Miss::Level
        } else if !is_mixed {
            Miss::Unmixed
        } else if !measure::needs_technique(&puzzle, self.plan, meter)? {
            Miss::Technique
        } else if clues.len() > self.cap {
            Miss::TooManyClues
        } else {
            return Ok(Some(clues));
        };
        self.miss(miss);
        Ok(None)
    }
}
