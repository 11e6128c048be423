//! The parts of results that several commands write as JSON.

use logigrid::pictures::printable;
use logigrid::{ClueId, ItemId, Mark, Puzzle, Solution};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

pub(crate) const RESULT_FORMAT: &str = "logigrid-result";
pub(crate) const RESULT_VERSION: u64 = 1;

/// One line of results. The `id` is put in as it was written, so that no number is rounded.
pub(crate) fn result(mut fields: Value, id: Option<&RawValue>) -> String {
    fields["format"] = json!(RESULT_FORMAT);
    fields["version"] = json!(RESULT_VERSION);
    match id {
        Some(id) => format!("{{\"id\":{id},{}", &fields.to_string()[1..]),
        None => fields.to_string(),
    }
}

/// The same JSON, with the characters escaped that a terminal would act on and JSON allows raw.
pub(crate) fn harmless(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for letter in json.chars() {
        let mut bytes = [0; 4];
        let text = &*letter.encode_utf8(&mut bytes);
        match letter > '~' && printable(text) != text {
            true => escaped += &format!("\\u{:04x}", u32::from(letter)),
            false => escaped.push(letter),
        }
    }
    escaped
}

pub(crate) fn on_one_line(json: &str) -> String {
    json.split(['\n', '\r']).map(str::trim).collect()
}

pub(crate) fn labels<'p>(puzzle: &'p Puzzle, clues: &[ClueId]) -> Vec<&'p str> {
    clues.iter().map(|&clue| puzzle.clue(clue).label()).collect()
}

pub(crate) fn mark(puzzle: &Puzzle, mark: Mark) -> Value {
    let named = |item: ItemId| [puzzle[puzzle[item].category()].name(), puzzle[item].name()];
    json!({"a": named(mark.a), "b": named(mark.b), "together": mark.together})
}

pub(crate) fn solution(solution: &Solution) -> Value {
    let puzzle = solution.puzzle();
    let rows = (0..puzzle.row_count()).map(|row| {
        let cells = puzzle.categories().iter().map(|category| {
            let mut names = solution.items(row, category.id()).map(|item| puzzle[item].name());
            let cell = if category.is_several() { names.collect() } else { json!(names.next()) };
            (category.name().to_owned(), cell)
        });
        cells.collect::<Map<_, _>>()
    });
    json!({"rows": rows.collect::<Value>(), "false_clues": labels(puzzle, solution.false_clues())})
}
