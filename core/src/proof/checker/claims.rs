//! That a certificate is about this puzzle, and that its solutions are what it says.

use std::collections::BTreeSet;

use super::replay::Replay;
use super::{Board, Model, Target};
use crate::base::{Error, Halt, Meter, Quoted, Value};
use crate::proof::certificate::{Certificate, Claim, Flaw, Obligation, Rejection, Verdict};

/// Why checking ended before the claim was shown.
pub(super) enum Failure {
    Rejected(Rejection),
    Halted(Halt),
}

impl From<Halt> for Failure {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

pub(super) fn reject<T>(flaw: Flaw, message: impl Into<String>) -> Result<T, Failure> {
    Err(Failure::Rejected(Rejection { flaw, step: None, message: message.into() }))
}

/// Replays a certificate against a model. The only errors are a stop and a failed callback.
pub(crate) fn check(
    model: &impl Model,
    certificate: &Certificate,
    meter: &mut Meter,
) -> Result<Verdict, Error> {
    match obligations(model, certificate, meter) {
        Ok(trusted) if trusted.is_empty() => Ok(Verdict::Checked),
        Ok(trusted) => Ok(Verdict::CheckedWithObligations(trusted.into_iter().collect())),
        Err(Failure::Rejected(rejection)) => Ok(Verdict::Rejected(rejection)),
        Err(Failure::Halted(halt)) => Err(halt.into()),
    }
}

fn obligations<M: Model>(
    model: &M,
    certificate: &Certificate,
    meter: &mut Meter,
) -> Result<BTreeSet<Obligation>, Failure> {
    same_names("choice", 1, &certificate.choices, model.choice_count(), meter, |choice| {
        model.choice_name(choice)
    })?;
    same_names("rule", 0, &certificate.rules, model.rule_count(), meter, |rule| {
        model.rule_name(rule)
    })?;
    let (claim, listed) = (certificate.claim.as_str(), certificate.solutions.len());
    let needed = usize::from(certificate.claim != Claim::None);
    if certificate.claim != Claim::All && listed != needed {
        let message =
            format!("a claim of `{claim}` lists {needed} solution, and this lists {listed}");
        return reject(Flaw::WrongCount, message);
    }
    let (mut board, mut trusted) = (Board::blank(model), BTreeSet::new());
    let mut seen = BTreeSet::new();
    for (index, solution) in certificate.solutions.iter().enumerate() {
        lay_out(&mut board, index, solution, &mut trusted, meter)?;
        if matches!(certificate.claim, Claim::Unique | Claim::All)
            && let Some(symmetry) = model.symmetries().iter().find(|it| !it.visits(&board.values))
        {
            let message = format!(
                "solution {index} is not the one of its class that {} visits",
                symmetry.name
            );
            return reject(Flaw::NotASolution, message);
        }
        let shown = solution.iter().filter(|&&choice| !model.is_hidden(choice as usize - 1));
        if !seen.insert(shown.collect::<Vec<_>>()) {
            return reject(Flaw::WrongCount, format!("solution {index} repeats an earlier one"));
        }
    }
    let target = target(&board, &certificate.claim, &mut trusted, meter)?;
    Replay::new(model, certificate, target, trusted).run(meter)
}

fn same_names<T: PartialEq + std::fmt::Debug>(
    what: &str,
    first: usize,
    stated: &[T],
    count: usize,
    meter: &mut Meter,
    name: impl Fn(usize) -> T,
) -> Result<(), Failure> {
    for (index, stated) in stated.iter().enumerate().take(count) {
        meter.charge(2)?;
        let (number, own) = (first + index, name(index));
        if *stated != own {
            let message = format!(
                "it is about another puzzle: its {what} {number} is {stated:?}, and this puzzle's is {own:?}"
            );
            return reject(Flaw::OtherPuzzle, message);
        }
    }
    if stated.len() != count {
        let stated = stated.len();
        let message = format!(
            "it is about another puzzle: it has {stated} {what}s, and this puzzle has {count}"
        );
        return reject(Flaw::OtherPuzzle, message);
    }
    Ok(())
}

/// Puts a listed solution on the board, and judges it by every rule.
fn lay_out<M: Model>(
    board: &mut Board<'_, M>,
    index: usize,
    solution: &[u32],
    trusted: &mut BTreeSet<Obligation>,
    meter: &mut Meter,
) -> Result<(), Failure> {
    let model = board.model;
    let mut ticks = solution.iter().peekable();
    for choice in 0..model.choice_count() {
        meter.charge(1)?;
        board.set(choice, Some(ticks.next_if(|&&tick| tick as usize == choice + 1).is_some()));
    }
    if let Some(stray) = ticks.next() {
        let message =
            format!("in solution {index}, choice {stray} is out of range or out of order");
        return reject(Flaw::BadReference, message);
    }
    for rule in 0..model.rule_count() {
        if model.judge(&board.marks, rule, meter)? != Some(true) {
            let message = format!("solution {index} breaks {}", model.rule_name(rule));
            return reject(Flaw::NotASolution, message);
        }
        if model.is_callback(rule) {
            trusted.insert(Obligation::Callback(model.rule_name(rule)));
        }
    }
    Ok(())
}

/// Confirms the claimed answer or value on the board, which holds the listed solution.
fn target<M: Model>(
    board: &Board<'_, M>,
    claim: &Claim,
    trusted: &mut BTreeSet<Obligation>,
    meter: &mut Meter,
) -> Result<Option<Target<M::Question>>, Failure> {
    let model = board.model;
    let (found, claimed, target) = match claim {
        Claim::Forced { question, answer } => {
            let question = model.question(question).or_else(|error| {
                reject(Flaw::OtherPuzzle, format!("its question is not about this puzzle: {error}"))
            })?;
            let found = model.answer(&board.marks, &question, meter)?;
            (found, answer.clone(), Target::AnswerOtherwise(question, answer.clone()))
        }
        Claim::Best { value } => {
            let Some(objective) = model.objective() else {
                return reject(
                    Flaw::OtherPuzzle,
                    "it claims a best value, and this puzzle has no objective",
                );
            };
            trusted.extend(
                objective.is_callback.then(|| Obligation::Callback("the objective".into())),
            );
            let found = model.reach(&board.marks, meter)?;
            (found, Value::Number(*value), Target::Beat(objective.direction, Some(*value)))
        }
        Claim::Solution | Claim::Unique | Claim::None | Claim::All => return Ok(None),
    };
    if found != claimed || found == Value::Open {
        let [found, claimed] = [found, claimed].map(|value| match value {
            Value::Truth(truth) => truth.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Item(name) => Quoted(&name).to_string(),
            Value::Items(_) => "several items".into(),
            Value::Open | Value::Nothing => "no value".into(),
        });
        return reject(
            Flaw::WrongValue,
            format!("it claims {claimed}, and its solution gives {found}"),
        );
    }
    Ok(Some(target))
}
