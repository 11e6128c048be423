//! Clues, marks and solutions by name.

use serde_json::{Map, Value, json};

use crate::variables::Mark;
use crate::{AnyPuzzle, AnySolution, Basis, ClueId, Fact, Kind, Solution, Tile};

/// The value of a variable or a question. A number that a double would round is given as its digits.
pub fn plain(value: &crate::Value) -> Value {
    match value {
        crate::Value::Item(name) => name.as_str().into(),
        crate::Value::Number(number) => {
            let short = Some(number.to_string()).filter(|_| number.units().abs() < 10_i64.pow(15));
            short.and_then(|it| it.parse().ok()).unwrap_or_else(|| number.to_string().into())
        }
        crate::Value::Truth(truth) => (*truth).into(),
        crate::Value::Items(names) => names.iter().map(|name| name.as_str()).collect(),
        _ => Value::Null,
    }
}

/// How JSON names the clues, marks and solutions of one puzzle.
pub struct Names<'p> {
    puzzle: &'p AnyPuzzle,
    /// The tile of each choice, in a kind that has a diagram.
    tiles: Vec<Tile>,
}

impl<'p> Names<'p> {
    /// The names of this puzzle.
    pub fn of(puzzle: &'p AnyPuzzle) -> Self {
        let diagram = if let Basis::Model(kind) = puzzle.basis() { kind.diagram() } else { None };
        Self { puzzle, tiles: diagram.map(|it| it.tiles).unwrap_or_default() }
    }

    /// Their labels.
    pub fn clues(&self, clues: &[ClueId]) -> Value {
        clues.iter().filter_map(|&clue| self.puzzle.clue_label(clue).ok()).collect()
    }

    /// Facts that are no marks are left out.
    pub fn marks(&self, facts: &[impl Copy + Into<Fact>]) -> Value {
        facts.iter().filter_map(|&fact| self.mark(fact.into())).collect()
    }

    /// Nothing, if the fact is no mark.
    pub fn mark(&self, fact: Fact) -> Option<Value> {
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

    /// Its rows, its values or its tiles.
    pub fn solution(&self, solution: &AnySolution) -> Value {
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

    pub(super) fn rows(&self, solution: &Solution) -> Value {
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
