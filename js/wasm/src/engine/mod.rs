//! Puzzles, and all that is worked out about them.

mod authoring;
mod counting;
mod filling;
mod game;
pub(crate) mod packed;
mod pictures;
mod proving;
mod puzzles;
mod questions;
mod reasoning;
mod runs;
mod solving;
mod steps;
pub(crate) mod wording;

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
            proving::certificate(&Certificate::from_json(text)?)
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
        "optimize" => solving::optimize,
        "solutions" => runs::solutions,
        "samples" => runs::samples,
        "steps" => runs::steps,
        "ask" => questions::ask,
        "answers" => questions::answers,
        "answer" => questions::answer,
        "explainAnswer" => questions::explain_answer,
        "diagnose" => authoring::diagnose,
        "select" => authoring::select,
        "count" => counting::count,
        "hasAtLeast" => counting::has_at_least,
        "countsWithout" => counting::counts_without,
        "countsInOrder" => counting::counts_in_order,
        "odds" => counting::odds,
        "oddsOf" => counting::odds_of,
        "sample" => counting::sample,
        "explain" => reasoning::explain,
        "why" => reasoning::why,
        "grade" => reasoning::grade,
        "hint" => reasoning::hint,
        "english" => wording::english,
        "clueParts" => wording::clue_parts,
        "score" => filling::score,
        "tryEdit" => filling::try_edit,
        "evaluate" => filling::evaluate,
        "certify" => proving::certify,
        "certifySolution" => proving::certify_solution,
        "check" => proving::check,
        "solveIndependently" => proving::solve_independently,
        "toDimacs" => proving::to_dimacs,
        "newGame" => game::start,
        "picture" => pictures::picture,
        "solutionSvg" => pictures::solution_svg,
        "solutionText" => pictures::solution_text,
        _ => return Err(Failure::no_call(name)),
    };
    call(puzzle, arguments)
}
