//! Puzzles as data and as text, and edited copies.

use logigrid::results::plain;
use logigrid::tiling::{Dominosa, ExactCover};
use logigrid::{AnyPuzzle, Category, Clue, Kind, Puzzle, Role, ToText};
use serde_json::{Value, json};

use super::wording::item;
use crate::arguments::{Argument, Arguments};
use crate::{Result, source};

pub(super) fn describe(puzzle: &AnyPuzzle, _: &Arguments) -> Result {
    let model = match puzzle {
        AnyPuzzle::Grid(grid) => return Ok(describe_grid(grid)),
        AnyPuzzle::Model(kind) => kind.model(),
    };
    let clues: Value = model.clues().map(|clue| model.label(clue)).collect();
    if let Some(own) = puzzle.downcast::<Dominosa>() {
        let grid = Vec::from_iter(own.rows());
        return Ok(json!({
            "clues": clues,
            "grid": grid,
            "dominoes": own.dominoes(),
            "placements": own.placements(),
        }));
    }
    let variables = model.variables().map(|id| {
        let values: Value = model.values(id).into_iter().flatten().map(plain).collect();
        json!({"name": model.name(id), "values": values})
    });
    Ok(json!({"clues": clues, "variables": variables.collect::<Value>()}))
}

fn describe_grid(puzzle: &Puzzle) -> Value {
    let category = |it: &Category| {
        let items = || it.items().map(|item| &puzzle[item]);
        let numbers = items().map(|item| Some(plain(&item.number()?.into())));
        let counts = items().map(|item| json!([item.rows().min, item.rows().max]));
        let rows = (0..puzzle.row_count()).filter(|&row| it.items_per_row(row).max > 0);
        let declared = &puzzle.draft().categories[it.id().index()];
        json!({
            "name": it.name(),
            "items": items().map(|item| item.name()).collect::<Value>(),
            "numbers": numbers.collect::<Option<Value>>(),
            "counts": counts.collect::<Value>(),
            "rows": rows.map(|row| puzzle.items()[row].name()).collect::<Value>(),
            "of": it.source().map(|source| puzzle[source].name()),
            "spare": declared.spare,
            "repeats": declared.repeats,
            "optional": declared.optional,
            "several": it.is_several(),
            "ordered": it.is_ordered(),
            "circular": it.is_circular(),
        })
    };
    let clue = |it: Clue<'_>| {
        let (shape, statement) = (it.shape(), it.expr().to_text_lossy());
        let (role, speaker) = match it.role() {
            Role::Plain => ("plain", None),
            Role::Testimony(speaker) => ("testimony", Some(item(puzzle, speaker))),
            _ => ("doubtful", None),
        };
        json!({
            "label": it.label(),
            "statement": statement,
            "text": it.wording().unwrap_or(&statement),
            "wording": it.wording(),
            "type": shape.clue_type.as_str(),
            "items": shape.items.iter().map(|&id| item(puzzle, id)).collect::<Value>(),
            "category": shape.category.map(|id| puzzle[id].name()),
            "amount": shape.amount.map(|amount| plain(&amount.into())),
            "role": role,
            "speaker": speaker,
        })
    };
    let phrases = puzzle.draft().phrases.iter().map(|it| {
        json!({"category": it.category.as_str(), "role": it.role.as_str(), "text": it.text.as_str()})
    });
    json!({
        "title": puzzle.title(),
        "story": puzzle.draft().story,
        "language": puzzle.draft().language.code(),
        "phrases": phrases.collect::<Value>(),
        "categories": puzzle.categories().iter().map(category).collect::<Value>(),
        "clues": puzzle.clues().map(clue).collect::<Value>(),
    })
}

pub(super) fn to_text(puzzle: &AnyPuzzle, _: &Arguments) -> Result {
    Ok(match puzzle.downcast::<Dominosa>() {
        Some(own) => own.to_string().into(),
        None => puzzle.grid("`toText`")?.to_text()?.into(),
    })
}

pub(super) fn with_clue(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let clue = arguments.get("clue").text()?;
    source::of(&logigrid::with_clue(puzzle.grid("`withClue`")?, clue)?.to_any())
}

pub(super) fn without(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let clues = arguments.get("labels").clues(puzzle)?;
    source::of(&puzzle.grid("`without`")?.without(&clues)?.to_any())
}

pub(super) fn equals(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    Ok((*puzzle == arguments.get("other").puzzle()?).into())
}

pub(super) fn exact_cover(arguments: &Arguments) -> Result {
    let (mut cover, names) = (ExactCover::new(), |all: Argument| all.each(&Argument::name));
    names(arguments.get("items"))?.into_iter().for_each(|item| cover.item(item));
    names(arguments.get("optional"))?.into_iter().for_each(|item| cover.optional_item(item));
    for option in arguments.get("options").list()? {
        cover.option(option.field("name").name()?, names(option.field("items"))?);
    }
    source::of(&cover.build()?.to_any())
}
