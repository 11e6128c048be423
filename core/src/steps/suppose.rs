//! Suppositions: the last resort, chosen for a short refutation and for the progress that they bring.

use super::ladder::{Rest, settle};
use super::prune::{Facts, cite_outside, needed};
use super::reasoner::{Choice, Reasoner};
use super::tighten::Allowance;
use super::{Argument, Fact, Level, Method, Step, Technique};
use crate::base::hash::FastMap;
use crate::base::{Halt, Meter, Sort};

/// A fact that follows in every case of a choice, that choice, and the cases.
type Split<'c> = (Fact, &'c Choice, Vec<Fact>);

/// How many refutable facts are compared, of those that easy techniques refute or else of others.
const COMPARED: [usize; 2] = [6, 3];
/// How many of the most promising have their refutations written out.
const WRITTEN: usize = 2;
/// About how many marks come of one step with its routine. It sizes a refutation not yet written.
const MARKS_PER_STEP: usize = 16;
/// The most steps, routine aside, that a reader follows with ease.
const SHORT: usize = 8;
/// How many facts are tried before one is supposed that needs further suppositions.
const LOOKAHEAD: usize = 32;
/// It bounds the stack. Time runs out long before, on any puzzle that is not built for it.
pub(super) const DEEPEST: usize = 100;

/// How many suppositions are made before it pays to look further for a good one.
const FEW: usize = 2;
/// The most work of looking further. Each supposition gets a smaller part than the one before.
const SURVEY: u64 = 1_000_000;
/// How many of the refutations that a survey finds are written out.
const SURVEYED: usize = 4;
/// The same in a rehearsal.
const REHEARSED: usize = 16;
/// How many times its share of work a survey may take to find one, once suppositions have nested.
const PATIENCE: u64 = 4;
/// The most suppositions for which a fact that held out is put back.
const LONGEST_WAIT: usize = 16;

/// What the search for one supposition leaves for the next. It bears only on which is chosen,
/// and on how far it is trimmed.
#[derive(Debug, Clone, Default)]
pub(super) struct Experience {
    /// How many suppositions have been made.
    made: usize,
    /// Whether one had to nest. No later one can then raise the level.
    has_nested: bool,
    /// Whether one was given up, since it would nest past [`DEEPEST`].
    pub(super) was_too_deep: bool,
    polishing: Allowance,
    /// For each fact that led to no contradiction, when to try it again and how long the wait is.
    waiting: FastMap<Fact, (usize, usize)>,
}

/// A fact that leads to a contradiction, with the marks made on the way and those that it gains.
struct Failure {
    fact: Fact,
    spent: usize,
    gain: usize,
}

/// How the length of a refutation is weighed against the marks that it gains.
#[derive(Debug, Clone, Copy)]
pub(super) enum Taste {
    /// By the steps for each mark. One that gains a single cross is dear however short it is.
    Ratio,
    /// By the steps that it takes, less those that its marks are worth at so many 2^-20ths each.
    Worth(u64),
}

impl Taste {
    fn cost(self, steps: usize, gain: usize) -> i64 {
        let (steps, gain) = (steps as i64, gain as i64);
        match self {
            Self::Ratio => ((steps + 6) << 20) / (gain + 2),
            Self::Worth(rate) => (steps << 20) - gain * rate as i64,
        }
    }
}

pub(super) struct Supposer<'a, R> {
    pub(super) experience: &'a mut Experience,
    pub(super) reasoner: &'a mut R,
    pub(super) method: Method,
    pub(super) meter: &'a mut Meter,
}

impl<R: Reasoner> Supposer<'_, R> {
    /// The open facts that hold in no solution, those most worth supposing first.
    pub(super) fn wrong_facts(&mut self, choices: &[Choice]) -> Result<Vec<Fact>, Halt> {
        let (mut seen, mut wrong, mut opposites) = (Facts::default(), Vec::new(), Vec::new());
        for &option in choices.iter().flat_map(|choice| &choice.options) {
            self.meter.charge(1)?;
            let Some(opposite) = option.negated().filter(|_| seen.insert(option)) else { continue };
            if self.reasoner.follows(opposite, self.meter)? {
                wrong.push(option);
            }
            if self.reasoner.follows(option, self.meter)? {
                opposites.push(opposite);
            }
        }
        wrong.append(&mut opposites);
        Ok(wrong)
    }

    /// The easiest supposition that rules out one of the wrong facts. It is not yet applied.
    pub(super) fn best(
        &mut self,
        wrong: &[Fact],
        choices: &[Choice],
    ) -> Result<Option<Step>, Halt> {
        let mut step = None;
        if self.method.allows(Technique::Supposition) {
            // Little is at stake where few facts are open, and such a puzzle is soon graded.
            let work =
                SURVEY.min(2 * (wrong.len() as u64).pow(2)) / (self.experience.made as u64 + 4);
            step = match self.experience.made < FEW && !self.experience.has_nested {
                true => self.single(wrong)?,
                false => self.surveyed(wrong, choices, (Taste::Ratio, work), SURVEYED)?,
            };
            if step.is_none() && !self.experience.has_nested {
                step = self.cases(wrong, choices)?;
            }
        }
        if step.is_none() && self.method.allows(Technique::NestedSupposition) {
            let Some(supposed) = self.most_telling(wrong)? else { return Ok(None) };
            self.experience.has_nested = true;
            step = self.refute(supposed, self.method, Some(DEEPEST))?;
            step.iter_mut().for_each(|step| step.technique = Technique::NestedSupposition);
        }
        step.iter_mut().try_for_each(|step| self.polish(step))?;
        self.experience.made += 1;
        Ok(step)
    }

    /// The best supposition that does not nest, by this taste and as much work, made short.
    pub(super) fn finest(&mut self, search: (Taste, u64)) -> Result<Option<Step>, Halt> {
        let choices = self.reasoner.choices();
        let wrong = self.wrong_facts(&choices)?;
        let mut step = match self.surveyed(&wrong, &choices, search, REHEARSED)? {
            Some(step) => Some(self.shortened(step)?),
            None => self.cases(&wrong, &choices)?,
        };
        step.iter_mut().try_for_each(|step| self.polish(step))?;
        self.experience.made += 1;
        Ok(step)
    }

    /// The refutation of a fact that fails without nesting, made short.
    pub(super) fn shortest(&mut self, fact: Fact) -> Result<Option<Step>, Halt> {
        let Some(step) = self.refute(fact, self.method, None)? else { return Ok(None) };
        let mut step = self.shortened(step)?;
        self.polish(&mut step)?;
        Ok(Some(step))
    }

    /// Runs `look` on what follows from a fact, and takes it all back.
    fn trying<T>(
        &mut self,
        fact: Fact,
        method: Method,
        log: Option<&mut Vec<Step>>,
        look: impl FnOnce(&R, Rest) -> T,
    ) -> Result<T, Halt> {
        let before = self.reasoner.checkpoint();
        self.reasoner.assume(fact);
        let seen =
            settle(self.reasoner, method, log, self.meter).map(|rest| look(self.reasoner, rest));
        self.reasoner.restore(&before);
        seen
    }

    /// How much follows from a fact; `None` if a contradiction does.
    pub(super) fn gain(&mut self, fact: Fact, method: Method) -> Result<Option<usize>, Halt> {
        let known = self.reasoner.known();
        self.trying(fact, method, None, |reasoner, rest| {
            (rest != Rest::Contradiction).then(|| reasoner.known() - known)
        })
    }

    /// Up to `most` of the facts that lead to a contradiction, the most promising first, each with
    /// how much follows from its opposite.
    fn failing(
        &mut self,
        facts: &[Fact],
        method: Method,
        most: usize,
    ) -> Result<Vec<(Fact, usize)>, Halt> {
        let (mut untried, mut found) =
            (facts.iter().rev().copied().collect::<Vec<_>>(), Vec::new());
        let known = self.reasoner.known();
        while let Some(fact) = untried.pop().filter(|_| found.len() < most) {
            self.meter.charge(untried.len() / 8)?;
            let spent = self.trying(fact, method, None, |reasoner, rest| {
                // What follows from a fact that does not fail cannot fail either.
                if rest != Rest::Contradiction {
                    untried.retain(|&other| reasoner.truth(other) != Some(true));
                }
                (rest == Rest::Contradiction).then(|| reasoner.known() - known)
            })?;
            let Some((spent, opposite)) = spent.zip(fact.negated()) else { continue };
            let gain = self.trying(opposite, self.method, None, |reasoner, _| {
                untried.retain(|&other| reasoner.truth(other).is_none());
                reasoner.known() - known
            })?;
            found.push((cost(spent / MARKS_PER_STEP, gain), fact, gain));
        }
        found.order_by_key(|&(cost, ..)| cost);
        Ok(found.into_iter().map(|(_, fact, gain)| (fact, gain)).collect())
    }

    fn single(&mut self, wrong: &[Fact]) -> Result<Option<Step>, Halt> {
        for (method, most) in
            [self.method.up_to(Level::Easy), self.method].into_iter().zip(COMPARED)
        {
            let mut written = Vec::new();
            for (fact, gain) in self.failing(wrong, method, most)? {
                let Some(step) = self.refute(fact, method, None)? else { continue };
                let length = length(&step);
                written.push(((length > SHORT, cost(length, gain)), step));
                if written.len() >= WRITTEN && written.iter().any(|&((is_long, _), _)| !is_long) {
                    break;
                }
            }
            if let Some((_, step)) = written.into_iter().min_by_key(|&(rank, _)| rank) {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// The facts that fail, as many as a share of work finds. Those that have held out come last.
    fn survey(&mut self, wrong: &[Fact], work: u64) -> Result<Vec<Failure>, Halt> {
        let (now, known) = (self.experience.made, self.reasoner.known());
        let mut untried = wrong.to_vec();
        let waiting = &self.experience.waiting;
        untried.order_by_key(|fact| waiting.get(fact).map_or(now, |it| it.0.max(now)));
        untried.reverse();
        let until = self.meter.spent() + work;
        // Until one has had to nest, the level rests on there being none that does not.
        let last = if self.experience.has_nested { until + PATIENCE * work } else { u64::MAX };
        let (mut found, mut survivors) = (Vec::new(), Vec::new());
        while self.meter.spent() < if found.is_empty() { last } else { until }
            && let Some(fact) = untried.pop()
        {
            self.meter.charge(untried.len() / 8)?;
            let spent = self.trying(fact, self.method, None, |reasoner, rest| {
                if rest != Rest::Contradiction {
                    survivors.push(fact);
                    survivors
                        .extend(untried.extract_if(.., |it| reasoner.truth(*it) == Some(true)));
                }
                (rest == Rest::Contradiction).then(|| reasoner.known() - known)
            })?;
            let Some((spent, opposite)) = spent.zip(fact.negated()) else { continue };
            let gain = self.gain(opposite, self.method)?.unwrap_or(known);
            found.push(Failure { fact, spent, gain });
        }
        for fact in survivors {
            let (due, wait) = self.experience.waiting.entry(fact).or_insert((now, 1));
            *wait = (*wait * 2).min(LONGEST_WAIT);
            *due = now + *wait;
        }
        Ok(found)
    }

    /// The best of many refutations. Where all the options of a line fail but one, each gets its
    /// share of what that one gains, so that suppositions in a row make for one tick.
    fn surveyed(
        &mut self,
        wrong: &[Fact],
        choices: &[Choice],
        (taste, work): (Taste, u64),
        most: usize,
    ) -> Result<Option<Step>, Halt> {
        let mut found = self.survey(wrong, work)?;
        let places: FastMap<_, _> = found.iter().map(|it| it.fact).zip(0_usize..).collect();
        for Choice { options, .. } in choices.iter().filter(|it| it.exhaustive) {
            let mut left = options.iter().filter(|it| !places.contains_key(it));
            if let (Some(&last), None, 3..) = (left.next(), left.next(), options.len()) {
                let share = self.gain(last, self.method)?.unwrap_or(0) / (options.len() - 1);
                for &at in options.iter().filter_map(|it| places.get(it)) {
                    found[at].gain = found[at].gain.max(share);
                }
            }
        }
        found.order_by_key(|it| taste.cost(it.spent / MARKS_PER_STEP, it.gain));
        let mut written = Vec::new();
        for Failure { fact, gain, .. } in found.into_iter().take(most) {
            let Some(step) = self.refute(fact, self.method, None)? else { continue };
            written.push((taste.cost(length(&step), gain), step));
        }
        Ok(written.into_iter().min_by_key(|&(cost, _)| cost).map(|(_, step)| step))
    }

    /// The ladder takes whichever clue comes first, so a long refutation is tried again without
    /// each of its clues in turn.
    fn shortened(&mut self, mut step: Step) -> Result<Step, Halt> {
        let Argument::Refutation(supposed) = step.argument else { return Ok(step) };
        for left_out in step.clues.clone() {
            if length(&step) <= SHORT / 2 || !step.clues.contains(&left_out) {
                continue;
            }
            let clues: Vec<_> = step.clues.iter().copied().filter(|&it| it != left_out).collect();
            let Self { experience, reasoner, method, meter } = self;
            let other = reasoner.keeping(&clues, |reasoner| {
                Supposer { experience, reasoner, method: *method, meter }
                    .refute(supposed, *method, None)
            })?;
            step = other.filter(|it| length(it) < length(&step)).unwrap_or(step);
        }
        Ok(step)
    }

    /// Refutes a fact, with up to `nesting` further levels of supposition.
    fn refute(
        &mut self,
        supposed: Fact,
        method: Method,
        nesting: Option<usize>,
    ) -> Result<Option<Step>, Halt> {
        let before = self.reasoner.checkpoint();
        self.reasoner.assume(supposed);
        let log = self.reach_contradiction(method, nesting);
        self.reasoner.restore(&before);
        let Some(log) = log? else { return Ok(None) };
        let substeps = needed(&log, Facts::default(), &mut |_, _| Ok(()))?;
        let nests = substeps.iter().any(Step::is_supposition);
        let technique = if nests { Technique::NestedSupposition } else { Technique::Supposition };
        let mut step = Step::new(technique, Argument::Refutation(supposed));
        cite_outside(&mut step, &substeps, Some(supposed));
        step.conclusions.extend(supposed.negated());
        step.substeps = substeps;
        Ok(Some(step))
    }

    fn reach_contradiction(
        &mut self,
        method: Method,
        nesting: Option<usize>,
    ) -> Result<Option<Vec<Step>>, Halt> {
        let mut log = Vec::new();
        loop {
            let deeper = match (settle(self.reasoner, method, Some(&mut log), self.meter)?, nesting)
            {
                (Rest::Contradiction, _) => return Ok(Some(log)),
                (Rest::Finished, _) | (Rest::Stuck, None) => return Ok(None),
                (Rest::Stuck, Some(0)) => {
                    self.experience.was_too_deep = true;
                    return Ok(None);
                }
                (Rest::Stuck, Some(left)) => left - 1,
            };
            let choices = self.reasoner.choices().into_iter().flat_map(|choice| choice.options);
            let options: Vec<_> = choices.take(LOOKAHEAD).collect();
            let Some(next) = self.most_telling(&options)? else { return Ok(None) };
            let Some(step) = self.refute(next, method, Some(deeper))? else { return Ok(None) };
            self.reasoner.assume(step.conclusions[0]);
            log.push(step);
        }
    }

    /// One of the first facts that fails at once, or else that tells most whichever way it falls.
    fn most_telling(&mut self, facts: &[Fact]) -> Result<Option<Fact>, Halt> {
        let mut best = None;
        for &fact in facts.iter().take(LOOKAHEAD) {
            let Some(opposite) = fact.negated() else { continue };
            let Some(gain) = self.gain(fact, self.method)? else { return Ok(Some(fact)) };
            let Some(other) = self.gain(opposite, self.method)? else { return Ok(Some(opposite)) };
            let worth = gain as u64 * other as u64;
            if best.is_none_or(|(most, _)| worth > most) {
                best = Some((worth, fact));
            }
        }
        Ok(best.map(|(_, fact)| fact))
    }

    /// The opposite of a wrong fact that follows in every case of one choice, and those cases.
    fn split<'c>(
        &mut self,
        wrong: &[Fact],
        choices: &'c [Choice],
    ) -> Result<Option<Split<'c>>, Halt> {
        let right: Vec<_> = wrong.iter().filter_map(|fact| fact.negated()).collect();
        for choice in choices {
            let splits: Vec<Vec<Fact>> = if choice.exhaustive {
                vec![choice.options.clone()]
            } else {
                let both = |&fact: &Fact| [fact].into_iter().chain(fact.negated()).collect();
                choice.options.iter().map(both).collect()
            };
            for cases in splits {
                if let Some(conclusion) = self.common(&cases, &right)? {
                    return Ok(Some((conclusion, choice, cases)));
                }
            }
        }
        Ok(None)
    }

    /// The step that goes through the cases of a [`Self::split`].
    fn cases(&mut self, wrong: &[Fact], choices: &[Choice]) -> Result<Option<Step>, Halt> {
        let Some((conclusion, choice, cases)) = self.split(wrong, choices)? else {
            return Ok(None);
        };
        let mut step = Step::new(Technique::Supposition, Argument::Cases);
        step.conclusions.push(conclusion);
        if choice.exhaustive {
            self.reasoner.cite_choice(choice, &mut step);
        }
        for supposed in cases {
            let mut case = Step::new(Technique::Supposition, Argument::Case(supposed));
            self.trying(supposed, self.method, Some(&mut case.substeps), |_, _| ())?;
            case.conclusions.push(conclusion);
            step.substeps.push(case);
        }
        Ok(Some(step))
    }

    /// One of the right facts that follows in all these cases; a tick if there is one.
    fn common(&mut self, cases: &[Fact], right: &[Fact]) -> Result<Option<Fact>, Halt> {
        let mut common = right.to_vec();
        for &case in cases {
            self.meter.charge(common.len())?;
            self.trying(case, self.method, None, |reasoner, _| {
                common.retain(|&fact| reasoner.truth(fact) == Some(true));
            })?;
            if common.is_empty() {
                break;
            }
        }
        Ok(common.last().copied())
    }

    /// Tightens the steps inside a supposition, and drops those that it then does not need.
    fn polish(&mut self, step: &mut Step) -> Result<(), Halt> {
        let (supposed, wanted) = match step.argument {
            Argument::Refutation(supposed) => (supposed, Facts::default()),
            Argument::Case(supposed) => (supposed, step.conclusions.iter().copied().collect()),
            Argument::Cases => {
                for mut case in std::mem::take(&mut step.substeps) {
                    self.polish(&mut case)?;
                    let supposed = case.premises.first().copied();
                    cite_outside(step, std::slice::from_ref(&case), supposed);
                    step.substeps.push(case);
                }
                return Ok(());
            }
            _ => {
                let trim = |step: &mut _, meter: &mut _| self.reasoner.trim(step, meter);
                return self.experience.polishing.spend(step, self.meter, trim);
            }
        };
        let substeps = needed(&step.substeps, wanted, &mut |inner, _| self.polish(inner))?;
        (step.clues, step.parts, step.premises) = Default::default();
        // A case stands on its own only if it cites what it supposes.
        if matches!(step.argument, Argument::Case(_)) {
            step.premises.push(supposed);
        }
        cite_outside(step, &substeps, Some(supposed));
        step.substeps = substeps;
        Ok(())
    }
}

/// The opposite of a wrong fact that follows in every case of some choice, with no step written.
pub(crate) fn by_cases<R: Reasoner>(
    reasoner: &mut R,
    wrong: &[Fact],
    meter: &mut Meter,
) -> Result<Option<Fact>, Halt> {
    let choices = reasoner.choices();
    let (experience, method) = (&mut Experience::default(), Method::new());
    let found = Supposer { experience, reasoner, method, meter }.split(wrong, &choices)?;
    Ok(found.map(|(conclusion, ..)| conclusion))
}

/// The steps inside a supposition, routine aside.
pub(super) fn length(step: &Step) -> usize {
    step.substeps.iter().filter(|step| !step.is_routine()).count()
}

/// A reader's effort for each mark gained.
fn cost(steps: usize, gain: usize) -> u64 {
    ((steps as u64 + 3) << 20) / (gain as u64 + 8)
}
