//! Questions, their answers, and the reasons for those.

use logigrid::results::{Names, plain};
use logigrid::{AnyPuzzle, AnySolution, Frequency, Kind, Reply, parse_question};
use serde_json::{Value, json};

use super::steps::Teller;
use crate::arguments::Arguments;
use crate::{Result, source};

pub(super) fn ask(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (grid, statement) = (puzzle.grid("a question")?, arguments.get("statement").expr()?);
    Ok(grid.ask(&statement, &arguments.grid_scope(puzzle)?)?.as_str().into())
}

pub(super) fn answers(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let replies = puzzle.grid("a question")?.answers(&arguments.grid_scope(puzzle)?)?;
    Ok(replies.iter().map(|it| reply(puzzle, it)).collect())
}

pub(super) fn answer(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let question = parse_question(arguments.get("question").text()?)?;
    Ok(reply(
        puzzle,
        &puzzle.grid("a question")?.answer(&question, &arguments.grid_scope(puzzle)?)?,
    ))
}

fn reply(puzzle: &AnyPuzzle, reply: &Reply) -> Value {
    let (names, each) = (Names::of(puzzle), reply.possibilities.iter());
    let witnesses = each.clone().map(|it| names.solution(&AnySolution::Grid(it.witness.clone())));
    json!({
        "question": logigrid::question_text(&reply.question),
        "wording": reply.question.wording,
        "text": reply.to_string(),
        "settled": reply.settled().is_some(),
        "value": reply.settled().map(plain),
        "values": each.map(|it| plain(&it.value)).collect::<Value>(),
        "witnesses": witnesses.collect::<Value>(),
        "has_more": reply.has_more,
        "standing": reply.standing.as_str(),
        "frequency": reply.frequency().map(Frequency::as_str),
    })
}

pub(super) fn explain_answer(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let question = parse_question(arguments.get("question").text()?)?;
    let (method, (options, limits)) = (arguments.method()?, &arguments.scope_and_limits(puzzle)?);
    let it = puzzle.grid("a question")?.explain_answer(&question, &options.for_grid()?, &method)?;
    let asked = &it.puzzle.to_any();
    Ok(json!({
        "value": plain(&it.value),
        "steps": Teller::of(asked).main_steps(&it.steps, limits)?,
        "text": it.to_string(),
        "puzzle": source::of(asked)?,
        "supposition": it.supposition.map(|clue| it.puzzle.clue(clue).label()),
    }))
}
