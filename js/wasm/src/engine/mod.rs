//! Puzzles, and all that is worked out about them.

mod counting;
mod game;
pub(crate) mod packed;
mod pictures;
mod puzzles;
mod reasoning;
mod solving;

use logigrid::{Certificate, Json};
use serde_json::json;

use crate::arguments::Arguments;
use crate::source::{self, Subject};
use crate::{Failure, Result};

pub(crate) fn call(name: &str, subject: &Subject, arguments: &Arguments) -> Result {
    match name {
        "language" => Ok(subject.read(|it| it.language())?.code().into()),
        "certificate" => {
            let text = arguments.get("json").text()?;
            reasoning::certificate(&Certificate::from_json(text)?)
        }
        "dominosa" => {
            let dominoes = arguments.option("dominoes");
            source::of(&source::dominosa(&arguments.get("grid"), dominoes)?)
        }
        "exactCover" => puzzles::exact_cover(arguments),
        "resume" => game::resume(arguments),
        "game" => game::call(subject, arguments),
        _ => call_on_puzzle(name, subject, arguments),
    }
}

fn call_on_puzzle(name: &str, subject: &Subject, arguments: &Arguments) -> Result {
    let puzzle = &subject.puzzle()?;
    let call = match name {
        "open" => return Ok(json!(null)),
        "source" => return source::of(&arguments.worded(puzzle)?),
        "describe" => puzzles::describe,
        "toText" => puzzles::to_text,
        "withClue" => puzzles::with_clue,
        "without" => puzzles::without,
        "equals" => puzzles::equals,
        "legend" => packed::legend,
        "solve" => solving::solve,
        "solutions" => solving::solutions,
        "optimize" => solving::optimize,
        "answers" => solving::answers,
        "diagnose" => solving::diagnose,
        "count" => counting::count,
        "odds" => counting::odds,
        "sample" => counting::sample,
        "explain" => reasoning::explain,
        "grade" => reasoning::grade,
        "hint" => reasoning::hint,
        "certify" => reasoning::certify,
        "check" => reasoning::check,
        "newGame" => game::start,
        "picture" => pictures::picture,
        "solutionSvg" => pictures::solution_svg,
        "solutionText" => pictures::solution_text,
        _ => return Err(Failure::no_call(name)),
    };
    call(puzzle, arguments)
}
