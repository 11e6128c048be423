//! From a goal to a certificate.

use super::log::trim;
use super::pieces::Searchable;
use super::search::{MOST_STEPS, Search};
use crate::base::{Error, FaultKind, Halt, Meter, Value};
use crate::model::Expr;
use crate::proof::certificate::{Certificate, Claim, Goal, Reason, Step};
use crate::proof::checker::{SymmetryKind, Target};

/// A solution's true choices, from 1.
type Ticks = Vec<u32>;

/// Proves the goal, or says why it is not true.
pub(crate) fn certify(
    model: &impl Searchable,
    goal: &Goal,
    meter: &mut Meter,
) -> Result<Certificate, Error> {
    let untrue = |message: &str| Error::invalid(FaultKind::Impossible, message);
    let proof = match goal {
        Goal::Strongest => strongest(model, meter)?,
        Goal::Solution => {
            let solutions = enumerate(model, 1, meter)?;
            Proof { claim: Claim::Solution, solutions, steps: Vec::new() }
        }
        Goal::Unique => list(model, 1, meter)?.unless_cut_short().ok_or_else(|| {
            untrue("the puzzle has more than one solution; add a clue, or certify them all")
        })?,
        Goal::None => list(model, 0, meter)?
            .unless_cut_short()
            .ok_or_else(|| untrue("the puzzle has a solution; certify that instead"))?,
        Goal::All(at_most) => {
            let all = list(model, *at_most, meter)?.unless_cut_short().ok_or_else(|| {
                untrue(&format!(
                    "the puzzle has more than {at_most} solutions; allow more to be listed"
                ))
            })?;
            Proof { claim: Claim::All, ..all }
        }
        Goal::Forced(question) => {
            let question =
                question.clone().or_else(|| model.first_question()).ok_or_else(|| {
                    Error::invalid(
                        FaultKind::Argument,
                        "the puzzle has no `ask:` line of a plain term or statement; give a question",
                    )
                })?;
            forced(model, question, meter)?.ok_or_else(|| {
                untrue("the solutions give that question different answers; add a clue, or ask another")
            })?
        }
        Goal::Best => best(model, meter)?.ok_or_else(|| {
            untrue("the objective has no value in any solution; use terms that have one")
        })?,
    };
    if proof.solutions.is_empty() && !matches!(goal, Goal::Strongest | Goal::None | Goal::All(_)) {
        let message = "the puzzle has no solution; certify that instead, or diagnose its clues";
        return Err(Error::invalid(FaultKind::NoSolution, message));
    }
    Ok(proof.about(model, meter)?)
}

/// Certifies that these marks, with some value for each choice that they leave open, are a solution.
pub(crate) fn certify_solution(
    model: &impl Searchable,
    marks: impl Iterator<Item = (usize, bool)>,
    meter: &mut Meter,
) -> Result<Certificate, Error> {
    let mut search = Search::new(model, false, meter)?;
    search.start_from(marks);
    if !search.next_solution(meter)? {
        let message =
            "that is not a solution of this puzzle; score it to see which clues it breaks";
        return Err(Error::invalid(FaultKind::WrongMarks, message));
    }
    let proof =
        Proof { claim: Claim::Solution, solutions: vec![ticks(&search)], steps: Vec::new() };
    Ok(proof.about(model, meter)?)
}

/// Up to `at_most` solutions, each as its true choices from 1. With fewer, there are no more.
pub(crate) fn enumerate(
    model: &impl Searchable,
    at_most: usize,
    meter: &mut Meter,
) -> Result<Vec<Ticks>, Halt> {
    let mut solutions = Vec::new();
    if at_most > 0 {
        refute(model, false, meter, |search, _| Ok(note(search, &mut solutions) < at_most))?;
    }
    Ok(solutions)
}

/// How a search for a refutation ended.
enum Ending {
    Refuted(Vec<Step>),
    GivenUp,
    TooLong,
}

impl Ending {
    fn steps(self) -> Result<Option<Vec<Step>>, Error> {
        match self {
            Self::Refuted(steps) => Ok(Some(steps)),
            Self::GivenUp => Ok(None),
            Self::TooLong => {
                let message = format!(
                    "the proof takes more than {MOST_STEPS} steps; confirm the answer by the second search or a SAT solver"
                );
                Err(Error::invalid(FaultKind::TooLarge, message))
            }
        }
    }
}

struct Proof {
    claim: Claim,
    solutions: Vec<Ticks>,
    steps: Vec<Step>,
}

impl Proof {
    fn unless_cut_short(self) -> Option<Self> {
        (self.claim != Claim::Solution).then_some(self)
    }

    fn about(self, model: &impl Searchable, meter: &mut Meter) -> Result<Certificate, Halt> {
        let Self { claim, solutions, steps } = self;
        let choices =
            (0..model.choice_count()).map(|at| meter.charge(2).map(|()| model.choice_name(at)));
        let choices = choices.collect::<Result<_, _>>()?;
        let rules = (0..model.rule_count()).map(|at| meter.charge(2).map(|()| model.rule_name(at)));
        Ok(Certificate {
            claim,
            choices,
            rules: rules.collect::<Result<_, _>>()?,
            solutions,
            steps,
        })
    }
}

fn strongest(model: &impl Searchable, meter: &mut Meter) -> Result<Proof, Error> {
    if model.objective().is_some()
        && let Some(proof) = best(model, meter)?
    {
        return Ok(proof);
    }
    let mut proof = list(model, Goal::FEW, meter)?;
    if proof.claim != Claim::Solution {
        return Ok(proof);
    }
    proof.solutions.truncate(1);
    let answered = model.first_question().map(|question| forced(model, question, meter));
    Ok(answered.transpose()?.flatten().unwrap_or(proof))
}

/// Lists every solution. If one more than `at_most` turns up, it only claims that they are some.
fn list(model: &impl Searchable, at_most: usize, meter: &mut Meter) -> Result<Proof, Error> {
    let mut solutions = Vec::new();
    let ending =
        refute(model, true, meter, |search, _| Ok(note(search, &mut solutions) <= at_most))?;
    let steps = ending.steps()?;
    let claim = match solutions.len() {
        _ if steps.is_none() => Claim::Solution,
        0 => Claim::None,
        1 => Claim::Unique,
        _ => Claim::All,
    };
    Ok(Proof { claim, solutions, steps: steps.unwrap_or_default() })
}

/// `None` if two solutions differ on the question.
fn forced(
    model: &impl Searchable,
    question: Expr,
    meter: &mut Meter,
) -> Result<Option<Proof>, Error> {
    let mut unanswered = Some((model.question(&question)?, question));
    let (mut claim, mut solutions) = (Claim::None, Vec::new());
    let ending = refute(model, true, meter, |search, meter| {
        let Some((meaning, question)) = unanswered.take() else { return Ok(false) };
        let answer = model.answer(&search.board.marks, &meaning, meter)?;
        solutions.push(ticks(search));
        search.aim(Target::AnswerOtherwise(meaning, answer.clone()));
        claim = Claim::Forced { question, answer };
        Ok(true)
    })?;
    let steps = ending.steps()?;
    Ok(steps.map(|steps| Proof { claim, solutions, steps }))
}

/// `None` if there are solutions, but the objective has a value in none.
fn best(model: &impl Searchable, meter: &mut Meter) -> Result<Option<Proof>, Error> {
    let Some(objective) = model.objective() else {
        let message = "the puzzle has no objective; add a `maximize:` or `minimize:` line";
        return Err(Error::invalid(FaultKind::Argument, message));
    };
    let (mut claim, mut solutions, mut is_solvable) = (Claim::None, Vec::new(), false);
    let ending = refute(model, true, meter, |search, meter| {
        is_solvable = true;
        let Value::Number(value) = model.reach(&search.board.marks, meter)? else {
            search.aim(Target::Beat(objective.direction, None));
            return Ok(true);
        };
        (claim, solutions) = (Claim::Best { value }, vec![ticks(search)]);
        search.aim(Target::Beat(objective.direction, Some(value)));
        Ok(true)
    })?;
    let steps = ending.steps()?;
    let is_proved = !is_solvable || claim != Claim::None;
    Ok(steps.filter(|_| is_proved).map(|steps| Proof { claim, solutions, steps }))
}

/// Lists the solution on the board and rules it out. Returns how many are listed.
fn note<M: Searchable>(search: &mut Search<'_, M>, solutions: &mut Vec<Ticks>) -> usize {
    solutions.push(ticks(search));
    search.exclude(Reason::Listed(solutions.len() as u32 - 1));
    solutions.len()
}

/// Searches to the end. `rule_out` must keep each solution from being found
/// again, or else return false to give up.
fn refute<'m, M: Searchable>(
    model: &'m M,
    logs: bool,
    meter: &mut Meter,
    mut rule_out: impl FnMut(&mut Search<'m, M>, &mut Meter) -> Result<bool, Halt>,
) -> Result<Ending, Halt> {
    let (mut search, mut steps) = (Search::new(model, logs, meter)?, Vec::new());
    let cycles =
        model.symmetries().iter().find(|symmetry| symmetry.kind == SymmetryKind::CycleTypes);
    let cycles = cycles.filter(|symmetry| !symmetry.table.is_empty());
    let mut lengths = Vec::from_iter(cycles.map(|symmetry| symmetry.table.len() as u32));
    loop {
        if let Some(symmetry) = cycles {
            meter.charge(model.choice_count() / 4)?;
            search.start_from(symmetry.marks(&lengths));
            steps.extend(logs.then(|| Step::CycleType(lengths.clone())));
        }
        while search.next_solution(meter)? {
            if !rule_out(&mut search, meter)? {
                return Ok(Ending::GivenUp);
            }
        }
        let log = search.log.as_mut().map(std::mem::take).unwrap_or_default();
        if steps.len() + log.len() > MOST_STEPS {
            return Ok(Ending::TooLong);
        }
        trim(log, &mut steps, meter)?;
        if !next_cycle_type(&mut lengths) {
            return Ok(Ending::Refuted(steps));
        }
    }
}

/// Steps to the next partition in falling order, unless this is the last.
fn next_cycle_type(lengths: &mut Vec<u32>) -> bool {
    let Some(last) = lengths.iter().rposition(|&length| length > 1) else { return false };
    let longest = lengths[last] - 1;
    let mut rest: u32 = lengths.drain(last..).sum();
    while rest > 0 {
        lengths.push(rest.min(longest));
        rest -= rest.min(longest);
    }
    true
}

fn ticks<M: Searchable>(search: &Search<'_, M>) -> Ticks {
    let values = search.board.values.iter().zip(1..);
    values.filter_map(|(&value, number)| (value == Some(true)).then_some(number)).collect()
}
