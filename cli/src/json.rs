//! The parts of results that several commands write as JSON.

use std::collections::BTreeMap;

use logigrid::variables::Mark;
use logigrid::{AnyPuzzle, AnySolution, Basis, ClueId, Fact, Kind, Solution, Tile, printable};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value, json};

pub(crate) const RESULT_FORMAT: &str = "logigrid-result";
pub(crate) const RESULT_VERSION: u64 = 1;

/// One line of results. The `id` is put in as it was written, so that no number is rounded.
pub(crate) fn result(mut fields: Value, id: Option<&RawValue>) -> String {
    fields["format"] = json!(RESULT_FORMAT);
    fields["version"] = json!(RESULT_VERSION);
    let fields = fields.as_object().into_iter().flatten();
    let raw = fields.filter_map(|(name, value)| Some((name.as_str(), to_raw_value(value).ok()?)));
    let all: BTreeMap<_, _> = raw.chain(id.map(|id| ("id", id.to_owned()))).collect();
    serde_json::to_string(&all).unwrap_or_default()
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

/// The value of a variable. A number that a double would round is given as its digits.
fn plain(value: &logigrid::Value) -> Value {
    match value {
        logigrid::Value::Item(name) => name.as_str().into(),
        logigrid::Value::Number(number) => {
            let short = Some(number.to_string()).filter(|_| number.units().abs() < 10_i64.pow(15));
            short.and_then(|it| it.parse().ok()).unwrap_or_else(|| number.to_string().into())
        }
        truth => (*truth == true.into()).into(),
    }
}

/// How JSON names the clues, marks and solutions of one puzzle.
pub(crate) struct Names<'p> {
    puzzle: &'p AnyPuzzle,
    /// The tile of each choice, in a kind that has a diagram.
    tiles: Vec<Tile>,
}

impl<'p> Names<'p> {
    pub(crate) fn of(puzzle: &'p AnyPuzzle) -> Self {
        let diagram = if let Basis::Model(kind) = puzzle.basis() { kind.diagram() } else { None };
        Self { puzzle, tiles: diagram.map(|it| it.tiles).unwrap_or_default() }
    }

    pub(crate) fn clues(&self, clues: &[ClueId]) -> Value {
        clues.iter().filter_map(|&clue| self.puzzle.clue_label(clue).ok()).collect()
    }

    /// Facts that are no marks are left out.
    pub(crate) fn marks(&self, facts: &[impl Copy + Into<Fact>]) -> Value {
        facts.iter().filter_map(|&fact| self.mark(fact.into())).collect()
    }

    fn mark(&self, fact: Fact) -> Option<Value> {
        if let Basis::Model(kind) = self.puzzle.basis() {
            if self.tiles.is_empty() {
                let Mark { variable, value, holds } = kind.model().mark(fact)?;
                let variable = kind.model().name(variable);
                return Some(json!({"variable": variable, "value": plain(&value), "holds": holds}));
            }
            let laid = kind.model().literal(fact)?;
            return Some(json!({"tile": self.tiles.get(laid.choice)?, "placed": laid.holds}));
        }
        let mark = self.puzzle.name_mark(fact).ok()?;
        let [a, b] = [mark.a, mark.b].map(|it| json!([it.category.as_deref(), it.to_string()]));
        Some(json!({"a": a, "b": b, "together": mark.holds}))
    }

    pub(crate) fn solution(&self, solution: &AnySolution) -> Value {
        match solution {
            AnySolution::Grid(solution) => self.rows(solution),
            AnySolution::Model(values) if self.tiles.is_empty() => {
                let solution = values.values();
                let model = solution.model();
                let entry = |id| Some((model.name(id)?.to_owned(), plain(&solution[id])));
                json!({"values": model.variables().filter_map(entry).collect::<Map<_, _>>()})
            }
            AnySolution::Model(values) => {
                let tiles = values.choices().iter().filter_map(|&choice| self.tiles.get(choice));
                json!({"tiles": tiles.collect::<Vec<_>>()})
            }
        }
    }

    pub(crate) fn rows(&self, solution: &Solution) -> Value {
        let puzzle = solution.puzzle();
        let rows = (0..puzzle.row_count()).map(|row| {
            let cells = puzzle.categories().iter().map(|category| {
                let mut names = solution.items(row, category.id()).map(|item| puzzle[item].name());
                let cell =
                    if category.is_several() { names.collect() } else { json!(names.next()) };
                (category.name().to_owned(), cell)
            });
            cells.collect::<Map<_, _>>()
        });
        json!({"rows": rows.collect::<Value>(), "false_clues": self.clues(solution.false_clues())})
    }
}
