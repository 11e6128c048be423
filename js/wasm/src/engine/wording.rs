//! Sentences in pieces, and the parts of clues.

use logigrid::{AnyPuzzle, CluePart, English, ItemId, Kind, PartId, Puzzle, Sentence};
use logigrid::{SentencePiece, Wording};
use serde_json::{Value, json};

use crate::arguments::Arguments;
use crate::{Failure, Result};

/// Its category and its name.
pub(super) fn item(puzzle: &Puzzle, item: ItemId) -> Value {
    json!([puzzle[puzzle[item].category()].name(), puzzle[item].name()])
}

pub(super) fn pieces(puzzle: &AnyPuzzle, sentence: &Sentence) -> Value {
    let piece = |it: &SentencePiece| {
        let (kind, item, clue) = match (it, puzzle) {
            (&SentencePiece::Item(id, _), AnyPuzzle::Grid(grid)) => {
                ("item", Some(item(grid, id)), None)
            }
            (&SentencePiece::Clue(id, _), _) => ("clue", None, puzzle.clue_label(id).ok()),
            _ => ("text", None, None),
        };
        json!({"kind": kind, "text": it.text(), "item": item, "clue": clue})
    };
    sentence.pieces().iter().map(piece).collect()
}

pub(crate) fn sentence(puzzle: &AnyPuzzle, sentence: &Sentence) -> Value {
    json!({"text": sentence.to_string(), "pieces": pieces(puzzle, sentence)})
}

/// One method of `English`.
pub(super) fn english(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let (grid, name) = (puzzle.grid("`English`")?, arguments.get("name").text()?);
    let (english, clue) = (English::new(grid), || arguments.get("clue").clue(puzzle));
    let words = match name {
        "puzzle" => english.puzzle(),
        "clue" => english.clue(clue()?)?,
        "part" => english.part(PartId { clue: clue()?, index: arguments.get("index").whole()? })?,
        "item" => english.item(arguments.get("item").item(grid)?)?,
        "mark" => english.fact(arguments.get("mark").mark(puzzle)?)?,
        "expr" => english.expr(&arguments.get("expr").expr()?)?,
        "question" => english.question(&arguments.get("expr").expr()?)?,
        _ => return Err(Failure::no_call(name)),
    };
    Ok(sentence(puzzle, &words))
}

pub(super) fn clue_parts(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    parts(puzzle, &puzzle.grid("`clueParts`")?.clue_parts(&arguments.grid_scope(puzzle)?)?)
}

pub(super) fn parts(puzzle: &AnyPuzzle, parts: &[CluePart]) -> Result {
    // Only a grid's clues have several parts.
    let (english, whole) = (puzzle.downcast().map(English::new), puzzle.wording());
    let part = |&CluePart { id, used_up, broken, .. }: &CluePart| {
        let words = english.as_ref().map_or_else(|| whole.clue(id.clue), |it| it.part(id))?;
        Ok(json!({
            "clue": puzzle.clue_label(id.clue)?,
            "index": id.index,
            "text": words.to_string(),
            "pieces": pieces(puzzle, &words),
            "used_up": used_up,
            "broken": broken,
        }))
    };
    parts.iter().map(part).collect()
}
