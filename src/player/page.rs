//! The saved page. It has no engine, so all that its host needs is worked out here.

use std::collections::BTreeSet;

use maud::{PreEscaped, html};
use serde_json::{Value as Data, json};

use super::cells::{Cells, MarkCode, cells_of, is_flag};
use super::hints::{Hint, HintMaker};
use super::host::options;
use super::objective::Best;
use super::{scene, script};
use crate::pictures::Grid;
use crate::pictures::words::{Message, Words};
use crate::variables::{Model, Says};
use crate::{AnyPuzzle, Board, Category, Error, FaultKind, ItemId, Kind, Limits, Mark, Method};
use crate::{Level, Puzzle, Value};

/// A page lists every solution, so that it judges marks exactly as a game does.
const MOST_SOLUTIONS: usize = 1000;

/// One HTML file that plays a puzzle, with checks and hints, and needs no server.
///
/// With a `level`, hints argue by techniques up to it. Where those end, a hint only shows a mark.
///
/// # Errors
/// [`FaultKind::NoSolution`], [`FaultKind::Ambiguous`] past 1,000 solutions, and those of
/// [`super::Player::new`].
pub fn playable_page(
    puzzle: &impl Kind,
    board: Board,
    level: Option<Level>,
    limits: &Limits,
) -> Result<String, Error> {
    let (cells, limits) = (&Cells::playable(puzzle.to_any(), board)?, &limits.started());
    let mut scene = scene::scene(cells, &crate::pictures::printed(puzzle))?;
    let solutions = solutions(cells, limits)?;
    // Its solutions tell a puzzle from another, even if it has a callback.
    scene["key"] = scene::key(cells, &scene, &[])
        .unwrap_or_else(|| scene::digest(json!([scene, solutions])))
        .into();
    let mut answers = match &cells.puzzle {
        AnyPuzzle::Grid(grid) => grid_rules(grid, cells),
        AnyPuzzle::Model(kind) => model_rules(kind.model(), cells),
    };
    answers["drawn"] = cells.is_drawn.iter().map(|&it| u8::from(it)).collect();
    answers["clues"] = puzzle.clue_count().into();
    answers["beaten"] = beaten(cells, &solutions, limits)?.into();
    (answers["solutions"], answers["hints"]) = (json!(solutions), hints(cells, level, limits)?);
    let words = &Words::of(puzzle);
    let title = scene["title"].as_str().map_or_else(|| words.say(Message::Untitled), Into::into);
    // `json!` would copy them.
    let data = Data::from_iter([("scene", scene), ("answers", answers)]);
    limits.check()?;
    let data = script::data(data);
    limits.check()?;
    let body = html! {
        main { logigrid-player fill {} }
        noscript { (words.say(Message::NeedsScript)) }
        (data)
        script type="module" { (PreEscaped(script::of_page())) }
    };
    Ok(script::filled_page(words, &title, &body.0))
}

/// The ticked cells of each.
fn solutions(cells: &Cells, limits: &Limits) -> Result<BTreeSet<Vec<usize>>, Error> {
    let mut found = BTreeSet::new();
    for (before, solution) in cells.puzzle.solutions(&options(&cells.puzzle, limits))?.enumerate() {
        let solution = solution?;
        if before == MOST_SOLUTIONS {
            let message = format!(
                "the puzzle has more than {MOST_SOLUTIONS} solutions, which are too many for a page to check marks against; add clues, which a diagnosis can suggest"
            );
            return Err(Error::invalid(FaultKind::Ambiguous, message));
        }
        let ticks = cells.ticks().iter().copied().filter(|&tick| solution.agrees_with(tick));
        found.insert(cells.codes(ticks).iter().map(|code| code / 2).collect());
    }
    if found.is_empty() {
        let message = "the clues contradict each other, so there is nothing to play for; diagnose the puzzle to see which to mend";
        return Err(Error::invalid(FaultKind::NoSolution, message));
    }
    Ok(found)
}

/// The places of those solutions that are not the best by the puzzle's objective.
fn beaten(
    cells: &Cells,
    solutions: &BTreeSet<Vec<usize>>,
    limits: &Limits,
) -> Result<Vec<usize>, Error> {
    let mut beaten = Vec::new();
    let Some(best) = Best::of(&cells.puzzle, limits)? else { return Ok(beaten) };
    for (place, ticked) in solutions.iter().enumerate() {
        let mark = |cell| cells.fact(2 * cell + usize::from(ticked.contains(&cell))).ok();
        if best.beats((0..cells.ticks().len()).filter_map(mark).collect())? {
            beaten.push(place);
        }
    }
    Ok(beaten)
}

/// The full log. Whatever right marks a player has, the first step that adds to them rests on them.
fn hints(cells: &Cells, level: Option<Level>, limits: &Limits) -> Result<Data, Error> {
    let method = level.into_iter().fold(Method::new().board(cells.board).log_only(), Method::up_to);
    let explanation = cells.puzzle.explain(&options(&cells.puzzle, limits), &method)?;
    let (mut maker, mut hints) = (HintMaker::new(cells), Vec::new());
    for step in explanation.steps() {
        limits.check()?;
        hints.extend(maker.take(step.clone())?.map(|Hint { nudges, grounds, marks }| {
            json!({
                "level": grounds.technique.level() as u8,
                "texts": [nudges[0], nudges[1], grounds.text],
                "clues": grounds.clues.iter().map(|it| it.index()).collect::<Data>(),
                "used": cells.codes(grounds.premises),
                "made": cells.codes(marks),
            })
        }));
    }
    Ok(hints.into())
}

/// The lines that cross-outs go by, and the cells that hold the answer.
fn grid_rules(grid: &Puzzle, cells: &Cells) -> Data {
    let ticks = |item: ItemId, category: &Category| {
        cells.codes(category.items().map(|other| Mark::new(item, other, true).into()))
    };
    let line = |item: ItemId, category: &Category| {
        let per_row = if category.is_several() { category.item_count() } else { 1 };
        let most = match item.index() < grid.row_count() {
            true => category.items_per_row(item.index()).max,
            false => grid[item].rows().max.saturating_mul(per_row),
        };
        json!({ "marks": ticks(item, category), "most": most.min(category.item_count()) })
    };
    let mut lines = Vec::new();
    for (down, across) in Grid::new(grid).board(cells.board).tiers() {
        for other in across {
            lines.extend(down.items().map(|item| line(item, other)));
            lines.extend(other.items().map(|item| line(item, down)));
        }
    }
    let answer = grid.row_count() * (grid.items().len() - grid.row_count());
    json!({ "lines": lines, "fixed": [], "answer": answer, "isGrid": true })
}

/// The same, with the ticks of the variables that have only one value.
fn model_rules(model: &Model, cells: &Cells) -> Data {
    let code = |mark: &crate::variables::Mark| cells.code(model.fact(mark).ok()?);
    let own = model.variables().filter(|&id| !is_flag(model, id));
    let mut lines: Vec<Vec<MarkCode>> =
        own.map(|id| cells_of(model, id).iter().map(|cell| 2 * cell + 1).collect()).collect();
    let fixed: Vec<_> = lines.iter().filter(|it| it.len() == 1).map(|it| it[0]).collect();
    let rules = model.clues().filter_map(|clue| model.declared_rule(clue));
    for rule in rules.filter(|rule| rule.when.is_none()) {
        match rule.says {
            Says::ExactlyOne(marks) | Says::AtMostOne(marks) => {
                lines.push(marks.iter().filter_map(code).collect());
            }
            Says::AllDifferent(all) | Says::CycleTypes(all) => {
                let mut values: Vec<&Value> = Vec::new();
                for value in all.iter().flat_map(|&id| model.values(id).unwrap_or_default()) {
                    values.extend((!values.contains(&value)).then_some(value));
                }
                let line = |value: &Value| {
                    all.iter().filter_map(|id| code(&id.is(value.clone()))).collect()
                };
                lines.extend(values.into_iter().map(line));
            }
            _ => {}
        }
    }
    let lines: Data = lines.iter().map(|marks| json!({ "marks": marks, "most": 1 })).collect();
    let answer = cells.ticks().len();
    json!({ "lines": lines, "fixed": fixed, "answer": answer, "isGrid": false })
}
