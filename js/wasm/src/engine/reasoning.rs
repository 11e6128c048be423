//! Explanations, hints and certificates.

use logigrid::certificate::Goal;
use logigrid::results::{self, Names, plain};
use logigrid::{AnyPuzzle, Certificate, HintStrength, Json, Kind, Narration, Step, Wording};
use serde_json::{Value, json};

use crate::Result;
use crate::arguments::{Argument, Arguments};

/// The command's form of a step, with the steps that are folded into it.
fn step(step: &Step, words: &Narration<'_, AnyPuzzle>, names: &Names<'_>) -> Result {
    let mut fields = names.step(step, words)?;
    fields["level"] = step.technique.level().as_str().into();
    fields["folded"] = names.steps(&step.folded, words)?;
    Ok(fields)
}

pub(super) fn explain(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (puzzle, method) = (&arguments.worded(puzzle)?, arguments.method()?);
    let (options, limits) = arguments.scope_and_limits(puzzle)?;
    let it = &puzzle.explain(&options, &method)?;
    let (words, names) = (puzzle.wording(), Names::of(puzzle));
    let mut fields = json!({
        "ending": it.ending().as_str(),
        "text": words.walkthrough(it)?.to_string(),
        "conclusion": words.ending(it)?.to_string(),
        "conflict": names.clues(&it.conflict()),
        "open": names.marks(it.open()),
        "grade": results::grade(it.grade()),
    });
    for (name, steps) in [("walkthrough", it.walkthrough()), ("steps", it.steps())] {
        let in_time = |it| limits.check().map(|()| step(it, &words, &names))?;
        fields[name] = steps.iter().map(in_time).collect::<Result>()?;
    }
    Ok(fields)
}

pub(super) fn grade(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let method = arguments.method()?;
    Ok(results::grade(&puzzle.grade(&arguments.scope(puzzle)?, &method)?))
}

pub(super) fn hint(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (puzzle, method) = (&arguments.worded(puzzle)?, arguments.method()?);
    let options =
        arguments.clues_and_limits(puzzle)?.0.given(arguments.get("marks").marks(puzzle)?);
    hinted(puzzle, puzzle.hint(&options, &method)?)
}

/// A step, with its words at each strength.
pub(super) fn hinted(puzzle: &AnyPuzzle, found: Option<Step>) -> Result {
    let Some(found) = &found else { return Ok(Value::Null) };
    let words = puzzle.wording();
    let mut fields = step(found, &words, &Names::of(puzzle))?;
    for strength in [HintStrength::Look, HintStrength::Clue, HintStrength::Step] {
        fields["hints"][strength.as_str()] = words.hint(found, strength)?.to_string().into();
    }
    Ok(fields)
}

pub(super) fn certify(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let claim = arguments.get("claim").given().map(|it| it.text()).transpose()?;
    let question = match (arguments.read("question", Argument::text)?, puzzle) {
        (Some(text), AnyPuzzle::Grid(_)) => Some(logigrid::parse_expr(text)?),
        (name, _) => name.map(logigrid::Expr::name),
    };
    let goal = Goal::named(claim, question, arguments.read("atMost", Argument::whole)?)?;
    certificate(&puzzle.certify_goal(&goal, &arguments.scope(puzzle)?)?)
}

pub(super) fn certificate(it: &Certificate) -> Result {
    Ok(json!({
        "text": it.to_json()?,
        "claim": it.claim.as_str(),
        "value": plain(&it.claim.value()),
        "step_count": it.steps.len(),
    }))
}

pub(super) fn check(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let certificate = &Certificate::from_json(arguments.get("certificate").stored("Certificate")?)?;
    Ok(results::verdict(certificate, &puzzle.check(certificate, &arguments.scope(puzzle)?)?))
}
