//! All that stays the same during a game, as data for the web component to draw.

use serde_json::{Value as Data, json};

use super::cells::Cells;
use super::layout;
use crate::pictures::words::{Message, Words};
use crate::pictures::{Grid, is_authored, printable_lines, untold_categories};
use crate::tiling::Dominosa;
use crate::{AnyPuzzle, Category, Error, Fact, Json, Kind, PrintedPuzzle, Puzzle, Sentence};
use crate::{Wording, printable};

/// The `Scene` of `web/protocol.js`, but for its key.
pub(crate) fn scene(cells: &Cells, printed: &PrintedPuzzle) -> Result<Data, Error> {
    let (puzzle, words) = (&cells.puzzle, Words::of(&cells.puzzle));
    let board = match puzzle {
        _ if !cells.has_board() => Data::Null,
        AnyPuzzle::Grid(grid) => staircase(grid, cells),
        AnyPuzzle::Model(kind) => layout::board(&**kind, &words)?,
    };
    let notes = |heading, lines: &[Sentence]| {
        let lines: Vec<_> = lines.iter().map(|it| printable_lines(&it.to_string())).collect();
        json!({ "heading": words.say(heading), "lines": lines })
    };
    let (clues, rules) = clues(puzzle, printed, &words)?;
    let categories = untold_categories(puzzle.basis(), printed);
    Ok(json!({
        "language": words.tag(),
        "words": words.of_scripts(),
        "title": printed.title.as_deref().map(printable),
        "story": printed.story.iter().map(|it| printable(it)).collect::<Data>(),
        "figure": printed.figure.as_deref().filter(|_| board.is_null()).map(printable_lines),
        "notes": [notes(Message::Categories, &categories), notes(Message::Rules, rules)],
        "clues": clues,
        "questions": notes(Message::Questions, &printed.questions),
        "board": board,
    }))
}

fn staircase(grid: &Puzzle, cells: &Cells) -> Data {
    let category = |of: &Category| {
        let items: Data = of.items().map(|item| printable(grid[item].name())).collect();
        json!({ "name": printable(of.name()), "items": items })
    };
    let staircase = Grid::new(grid).board(cells.board);
    let tiers = staircase
        .tiers()
        .into_iter()
        .map(|(down, across)| json!({ "down": down.id().index(), "across": across.len() }));
    json!({
        "kind": "staircase",
        "categories": grid.categories().iter().map(category).collect::<Data>(),
        "tiers": tiers.collect::<Data>(),
    })
}

/// What a player can strike out, and the rules that are left to be listed.
fn clues<'p>(
    puzzle: &AnyPuzzle,
    printed: &'p PrintedPuzzle,
    words: &Words,
) -> Result<(Data, &'p [Sentence]), Error> {
    let shown = |sentence: &Sentence| printable(&sentence.to_string());
    let pieces = puzzle.downcast::<Dominosa>().and_then(crate::ModelKind::diagram);
    Ok(match (puzzle, pieces) {
        // The rule of each domino follows those of the cells.
        (_, Some(diagram)) => {
            let ids = puzzle.clue_count() - diagram.pieces.len()..;
            let piece = |(id, text)| json!({ "id": id, "text": text, "piece": true });
            (ids.zip(&diagram.pieces).map(piece).collect(), &printed.rules)
        }
        (AnyPuzzle::Model(kind), _) if printed.rules.len() == puzzle.clue_count() => {
            let wording = puzzle.wording();
            let rule = |id: crate::ClueId| {
                let (label, text) = (printable(puzzle.clue_label(id)?), shown(&wording.clue(id)?));
                Ok(json!({ "id": id.index(), "label": label, "text": text }))
            };
            (kind.model().clues().map(rule).collect::<Result<_, Error>>()?, &[])
        }
        _ => {
            let gloss = |it: &Sentence| words.fill(Message::Gloss, &[("meaning", it)]);
            let clues = printed.clues.iter().map(|clue| {
                json!({
                    "id": clue.id.index(),
                    "label": clue.label.as_deref().map(printable),
                    "text": shown(&clue.text),
                    "authored": is_authored(puzzle.basis(), clue),
                    "gloss": clue.gloss.as_ref().map(gloss),
                })
            });
            (clues.collect(), &printed.rules)
        }
    })
}

/// What progress is stored under. A puzzle with a callback has no form that tells it from another.
pub(super) fn key(cells: &Cells, scene: &Data, locked: &[Fact]) -> Option<String> {
    let logic = match &cells.puzzle {
        AnyPuzzle::Grid(grid) => grid.to_json(),
        AnyPuzzle::Model(kind) => kind.model().to_json(),
    };
    let locked = cells.codes(locked.iter().copied());
    Some(digest(json!([logic.ok()?, scene["board"], locked])))
}

/// FNV-1a of 128 bits, which is the same on every platform and in every release.
pub(super) fn digest(data: Data) -> String {
    const BASIS: u128 = 0x6c62272e07bb014262b821756295c58d;
    const PRIME: u128 = 0x0000000001000000000000000000013b;
    let mix = |hash: u128, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME);
    format!("{:032x}", super::script::sorted(data).bytes().fold(BASIS, mix))
}
