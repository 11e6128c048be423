//! The board of a model's layout, or of a kind's diagram, in a scene.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value as Data, json};

use super::cells::{cells_of, is_flag};
use crate::pictures::check_size;
use crate::pictures::words::{Message, Words};
use crate::variables::{Layout, Model, Says, VariableId};
use crate::{Cell, ClueId, Diagram, Error, MarkSide, ModelKind, Value, printable};

const CURE: &str = "play it by the calls of a game";

/// The `Layout` of `web/protocol.js`.
pub(super) fn board(kind: &dyn ModelKind, words: &Words) -> Result<Data, Error> {
    let model = kind.model();
    let mut board = match (kind.diagram(), model.layout()) {
        (Some(diagram), _) => of_diagram(&diagram, words)?,
        (None, layout) => of_layout(model, layout.unwrap_or(&Layout::default()), words)?,
    };
    board["kind"] = "layout".into();
    board["scopes"] = model.clues().map(|clue| json!(scope(model, clue))).collect();
    Ok(board)
}

fn name((row, column): Cell, words: &Words) -> String {
    words.fill(Message::Place, &[("row", &(row + 1)), ("column", &(column + 1))])
}

fn of_diagram(diagram: &Diagram, words: &Words) -> Result<Data, Error> {
    let (rows, columns) = (diagram.rows.len(), diagram.rows.first().map_or(0, Vec::len));
    check_size(rows * columns, CURE)?;
    let all: Vec<_> = (0..rows).flat_map(|row| (0..columns).map(move |it| (row, it))).collect();
    let text = |(row, column): Cell| {
        diagram
            .rows
            .get(row)
            .and_then(|it| it.get(column))
            .map_or(String::new(), |it| printable(it))
    };
    let square = |&at: &Cell| json!({ "at": at, "name": name(at, words), "text": text(at) });
    let tile = |(cell, &(first, last)): (usize, &(Cell, Cell))| {
        let [a, b] = [first, last].map(|at| format!("{} ({})", text(at), name(at, words)));
        let name = words.fill(Message::Pair, &[("first", &a), ("second", &b)]);
        json!({ "ends": [first, last], "name": name, "cell": cell })
    };
    Ok(json!({
        "size": [rows, columns],
        "squares": all.iter().map(square).collect::<Data>(),
        "tiles": diagram.tiles.iter().enumerate().map(tile).collect::<Data>(),
        "edges": [],
        "numbered": true,
        "lines": { "thin": sides(all.iter().copied()), "bold": outline(&all, 0.0), "dashed": "" },
    }))
}

fn of_layout(model: &Model, layout: &Layout, words: &Words) -> Result<Data, Error> {
    let (rows, columns) = layout.size();
    let choices = layout.cells.iter().map(|it| model.values(it.0).map_or(0, <[_]>::len));
    check_size((rows * columns).max(choices.sum()), CURE)?;
    let own_name = |id| {
        let declared = model.declared_variable(id);
        declared.map(|it| printable(&it.prose.unwrap_or(it.name)))
    };
    let mut squares = BTreeMap::new();
    let mut put = |at: Cell, field: &str, value: Data| {
        let blank = || json!({ "at": at, "name": name(at, words) });
        squares.entry(at).or_insert_with(blank)[field] = value;
    };
    layout.blocks.iter().for_each(|&at| put(at, "block", true.into()));
    layout.texts.iter().for_each(|(at, text)| put(*at, "text", printable(text).into()));
    for (cells, total) in &layout.cages {
        cells.iter().min().into_iter().for_each(|&at| put(at, "total", printable(total).into()));
    }
    let spelled = |value: &Value| match (value, &layout.symbol) {
        (Value::Truth(holds), symbol) => match holds {
            true => printable(symbol.as_deref().unwrap_or("■")),
            false => "×".into(),
        },
        _ => printable(&MarkSide::from(value.clone()).to_string()),
    };
    for &(id, at) in &layout.cells {
        put(at, "name", own_name(id).into());
        put(at, "cell", cells_of(model, id).first().copied().into());
        if !is_flag(model, id) {
            put(at, "values", model.values(id).unwrap_or_default().iter().map(spelled).collect());
        }
    }
    let edge = |&(id, ends): &(VariableId, [Cell; 2])| json!({ "ends": ends, "name": own_name(id), "cell": cells_of(model, id).first() });
    // Hints then speak of cells as "r7c1", which a player has to find.
    let is_place = |&(id, at): &(VariableId, Cell)| {
        own_name(id) == Some(format!("r{}c{}", at.0 + 1, at.1 + 1))
    };
    let is_numbered = !layout.cells.is_empty() && layout.cells.iter().all(is_place);
    let ruled = layout.regions.iter().flatten().chain(&layout.blocks).copied();
    Ok(json!({
        "size": [rows, columns],
        "squares": squares.into_values().collect::<Data>(),
        "tiles": [],
        "edges": layout.edges.iter().map(edge).collect::<Data>(),
        "numbered": is_numbered,
        "symbol": layout.symbol.as_deref().map(printable),
        "lines": {
            "thin": sides(ruled.chain(layout.cells.iter().map(|it| it.1))),
            "bold": layout.regions.iter().map(|it| outline(it, 0.0)).collect::<String>(),
            "dashed": layout.cages.iter().map(|it| outline(&it.0, 0.08)).collect::<String>(),
        },
    }))
}

/// An SVG path, in cells, along every side of these cells.
fn sides(cells: impl Iterator<Item = Cell>) -> String {
    let sides: BTreeSet<_> = cells.flat_map(|it| Layout::outline(&[it])).map(|it| it.1).collect();
    sides.into_iter().map(|[a, b]| format!("M{} {}L{} {}", a.1, a.0, b.1, b.0)).collect()
}

/// The same round a group of cells, so far inside them.
fn outline(cells: &[Cell], inset: f64) -> String {
    let side = |((row, column), ends): (Cell, [Cell; 2])| {
        let inside = |end: usize, own: usize| end as f64 + if end == own { inset } else { -inset };
        let [a, b] = ends.map(|end| format!("{} {}", inside(end.1, column), inside(end.0, row)));
        format!("M{a}L{b}")
    };
    Layout::outline(cells).into_iter().map(side).collect()
}

/// A cell of each variable that a rule reads, to pick out where a hint cites the rule.
fn scope(model: &Model, clue: ClueId) -> Vec<usize> {
    let variables: BTreeSet<_> = match model.declared_rule(clue).map(|it| it.says) {
        Some(Says::ExactlyOne(marks) | Says::AtMostOne(marks) | Says::Runs(marks, _)) => {
            marks.iter().map(|it| it.variable).collect()
        }
        Some(Says::AllDifferent(all) | Says::Table(all, _) | Says::Callback(all)) => {
            all.into_iter().collect()
        }
        Some(Says::Sum(terms, ..)) => terms.iter().map(|it| it.parts().1).collect(),
        // The others are about the whole board.
        _ => BTreeSet::new(),
    };
    variables.into_iter().filter_map(|id| cells_of(model, id).first().copied()).collect()
}
