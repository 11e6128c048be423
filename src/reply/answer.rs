//! The right answer to a prompt, for a data set.

use serde_json::Value as Json;

use crate::{CategoryId, Error, Limits, Reply, Solution, Standing, Value};

/// What belongs between the tags of [`super::to_prompt`]: the answers to the puzzle's questions, or
/// else this solution.
pub fn to_answer(solution: &Solution, limits: &Limits) -> Result<String, Error> {
    let puzzle = solution.puzzle();
    if puzzle.draft().questions.is_empty() {
        return Ok(grid(solution));
    }
    Ok(match &puzzle.answers(&limits.clone().into())?[..] {
        [only] => answer(only),
        all => {
            let lines = (1..).zip(all).map(|(number, it)| format!("{number}. {}", answer(it)));
            lines.collect::<Vec<_>>().join("\n")
        }
    })
}

fn grid(solution: &Solution) -> String {
    let puzzle = solution.puzzle();
    let rows = puzzle[CategoryId::ROWS].items().map(|row| {
        let taken = puzzle.categories()[1..].iter();
        let cells = taken.filter(|it| it.items_per_row(row.index()).max > 0).map(|category| {
            let mut names = solution.items(row.index(), category.id()).map(|it| puzzle[it].name());
            let cell: Json =
                if category.is_several() { names.collect() } else { names.next().into() };
            format!("{}: {cell}", Json::from(category.name()))
        });
        format!("{}: {{{}}}", Json::from(puzzle[row].name()), cells.collect::<Vec<_>>().join(", "))
    });
    format!("{{{}}}", rows.collect::<Vec<_>>().join(", "))
}

fn answer(reply: &Reply) -> String {
    match (reply.standing, reply.possibilities.first().map(|it| &it.value)) {
        (Standing::Open, _) => "unknown".into(),
        (Standing::Impossible, _) => "impossible".into(),
        (_, Some(Value::Truth(holds))) => if *holds { "yes" } else { "no" }.into(),
        (_, Some(Value::Number(number))) => number.to_string(),
        (_, Some(Value::Item(name))) => name.as_str().into(),
        (_, Some(Value::Items(names))) => {
            Json::from_iter(names.iter().map(|name| name.as_str())).to_string()
        }
        _ => "none".into(),
    }
}
