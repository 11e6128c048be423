//! Certificates, the second search, and DIMACS.

use logigrid::certificate::{Claim, Goal};
use logigrid::results::{self, Names, plain};
use logigrid::{AnyPuzzle, Certificate, Json, Kind, ToText};
use serde_json::{Map, json};

use crate::Result;
use crate::arguments::{Argument, Arguments};

pub(super) fn certify(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let claim = arguments.get("claim").given().map(|it| it.text()).transpose()?;
    let question = match (arguments.read("question", Argument::text)?, puzzle) {
        (Some(text), AnyPuzzle::Grid(_)) => Some(logigrid::parse_expr(text)?),
        (name, _) => name.map(logigrid::Expr::name),
    };
    let goal = Goal::named(claim, question, arguments.read("atMost", Argument::whole)?)?;
    certificate(&puzzle.certify_goal(&goal, &arguments.scope(puzzle)?)?)
}

pub(super) fn certify_solution(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let solution = super::filling::solution(puzzle, &arguments.get("solution"))?;
    certificate(&puzzle.certify_solution(&solution, &arguments.scope(puzzle)?)?)
}

pub(super) fn certificate(it: &Certificate) -> Result {
    let question = match &it.claim {
        Claim::Forced { question, .. } => Some(question.to_text_lossy()),
        _ => None,
    };
    Ok(json!({
        "text": it.to_json()?,
        "claim": it.claim.as_str(),
        "question": question,
        "value": plain(&it.claim.value()),
        "step_count": it.steps.len(),
    }))
}

pub(super) fn check(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let certificate = &Certificate::from_json(arguments.get("certificate").stored("Certificate")?)?;
    let verdict = &puzzle.check(certificate, &arguments.scope(puzzle)?)?;
    let mut fields = results::verdict(certificate, verdict);
    fields["flaw"] = verdict.rejection().map(|it| it.flaw.as_str()).into();
    fields["step"] = verdict.rejection().and_then(|it| it.step).into();
    Ok(fields)
}

pub(super) fn solve_independently(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (at_most, names) = (arguments.get("atMost").whole()?, Names::of(puzzle));
    let found = puzzle.solve_independently(at_most, &arguments.scope(puzzle)?)?;
    Ok(found.iter().map(|it| names.solution(it)).collect())
}

pub(super) fn to_dimacs(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let cnf = puzzle.to_dimacs(&arguments.scope(puzzle)?)?;
    let choices = (1..).map_while(|it| Some((it.to_string(), json!(cnf.choice(it)?))));
    Ok(json!({
        "text": cnf.to_string(),
        "choices": choices.collect::<Map<_, _>>(),
        "shown": cnf.shown(),
        "variable_count": cnf.variable_count(),
    }))
}
