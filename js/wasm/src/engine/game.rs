//! Games. After each move JavaScript is given the saved game, which is then its source.

use logigrid::player::Player;
use logigrid::results::Names;
use logigrid::{AnyPuzzle, CategoryId, Entry, Fact, GameRecord, Grounds, Kind, Limits, Move};
use serde_json::{Value, json};

use super::steps::Teller;
use super::wording;
use crate::arguments::{Argument, Arguments};
use crate::source::{self, Cache, Subject};
use crate::{Failure, Result};

type Game = logigrid::Game<AnyPuzzle>;

thread_local!(static GAMES: Cache<(Game, Option<Player>)> = const { Cache::new() });

pub(super) fn start(puzzle: &AnyPuzzle, arguments: &Arguments) -> Result {
    let board = arguments.read("board", Argument::word)?.unwrap_or_default();
    let mut record = GameRecord::new(puzzle, board);
    record.assistance = arguments.read("assistance", Argument::word)?.unwrap_or(record.assistance);
    if let Some(locked) = arguments.option("locked") {
        record.locked = locked.marks(puzzle)?;
    }
    keep(Game::from_record(record, arguments.limits()?)?, arguments)
}

pub(super) fn resume(arguments: &Arguments) -> Result {
    keep(logigrid::game_from_json(arguments.get("json").text()?, arguments.limits()?)?, arguments)
}

fn keep(game: Game, arguments: &Arguments) -> Result {
    let saved = logigrid::game_to_json(game.record())?;
    let fields = json!({"saved": saved, "puzzle": source::of(game.puzzle())?});
    let id = arguments.id()?;
    GAMES.with(|cache| cache.put(id, (game, None)));
    Ok(fields)
}

/// Every move was once made within its limits, so none bounds this.
fn restore(source: &Argument) -> Result<(Game, Option<Player>)> {
    let game = logigrid::game_from_json(source.stored("Game")?, Limits::new())?;
    if source.value["language"].is_null() {
        return Ok((game, None));
    }
    let mut record = game.record().clone();
    record.puzzle = source.in_own_language(record.puzzle)?;
    Ok((Game::from_record(record, Limits::new())?, None))
}

pub(super) fn call(subject: &Subject, arguments: &Arguments) -> Result {
    let (id, name) = (subject.id(), arguments.get("name").text()?);
    let cached = GAMES.with(|cache| cache.take(id));
    let (mut game, mut player) = cached.map_or_else(|| subject.read(restore), Ok)?;
    game.set_limits(arguments.limits()?);
    let (value, saved) = match view(name, &game, arguments) {
        Ok(None) => {
            let value = play(name, &mut game, &mut player, arguments);
            (value, Some(logigrid::game_to_json(game.record())?))
        }
        seen => (seen.map(Option::unwrap_or_default), None),
    };
    GAMES.with(|cache| cache.put(id, (game, player)));
    Ok(json!({"value": value?, "saved": saved}))
}

/// Nothing, if the call may change the game.
fn view(name: &str, game: &Game, arguments: &Arguments) -> Result<Option<Value>> {
    let (puzzle, names) = (game.puzzle(), || Names::of(game.puzzle()));
    Ok(Some(match name {
        "board" => game.board().as_str().into(),
        "assistance" => game.assistance().as_str().into(),
        "data" => game.data().into(),
        "depth" => game.depth().into(),
        "hints" => game.hints().into(),
        "canUndo" => game.can_undo().into(),
        "canRedo" => game.can_redo().into(),
        "isFull" => game.is_full().into(),
        "isSolved" => game.is_solved()?.into(),
        "check" => game.check()?.into(),
        "get" => game.shown(arguments.get("mark").mark(puzzle)?)?.into(),
        "marks" => names().marks(&Vec::from_iter(game.marks())),
        "pencilMarks" => names().marks(&game.pencil_marks()),
        "mistakes" => names().marks(&game.mistakes()?),
        "struck" => names().clues(&game.struck()),
        "brokenClues" => names().clues(&game.broken_clues()?),
        "clueParts" => wording::parts(puzzle, &game.clue_parts()?)?,
        "grid" => {
            let category = |name| arguments.get(name).category(puzzle.grid("`grid`")?);
            game.grid(category("down")?, category("across")?)?.into()
        }
        "chart" => {
            let (grid, by) = (puzzle.grid("`chart`")?, arguments.get("by").given());
            let chart = game.chart(by.map_or(Ok(CategoryId::ROWS), |it| it.category(grid))?)?;
            let lines = chart.into_iter().map(|it| std::iter::once(it.lead).chain(it.items));
            lines.map(|line| Value::from_iter(line.map(|it| wording::item(grid, it)))).collect()
        }
        "log" => {
            let names = names();
            game.log().iter().map(|it| entry(it, game, &names)).collect::<Result>()?
        }
        "progress" => {
            let it = game.progress();
            json!({
                "cells": it.cells,
                "ticks": it.ticks,
                "crosses": it.crosses,
                "blanks": it.blanks,
                "answers": it.answers,
                "answered": it.answered,
            })
        }
        _ => return Ok(None),
    }))
}

fn entry(entry: &Entry<Fact>, game: &Game, names: &Names<'_>) -> Result {
    let grounds = game.grounds(entry)?;
    let grounds = grounds.as_ref();
    Ok(json!({
        "mark": names.mark(entry.mark),
        "author": entry.author.as_str(),
        "depth": entry.depth,
        "technique": grounds.map(|it| it.technique.as_str()),
        "clues": names.clues(grounds.map_or(&[], |it| &it.clues)),
        "premises": names.marks(grounds.map_or(&[], |it| &it.premises)),
        "text": grounds.map(|it| it.text.as_str()),
    }))
}

fn play(name: &str, game: &mut Game, player: &mut Option<Player>, arguments: &Arguments) -> Result {
    let puzzle = &game.puzzle().clone();
    let (mark, value) = (|| arguments.get("mark").mark(puzzle), arguments.get("value"));
    Ok(match name {
        "set" => game.set(mark()?)?.into(),
        "clear" => game.play(Move::Clear(mark()?))?.into(),
        "cycle" => game.cycle_mark(mark()?)?.into(),
        "suppose" => game.suppose(mark()?)?.into(),
        "pencil" => game.pencil(mark()?)?.into(),
        "erase" => game.erase(mark()?)?.into(),
        "reveal" => game.reveal(mark()?)?.into(),
        "takeBack" => game.take_back()?.into(),
        "accept" => game.accept()?.into(),
        "restart" => game.restart()?.into(),
        "undo" => game.undo()?.into(),
        "redo" => game.redo()?.into(),
        "strike" => {
            let (clue, struck) = (arguments.get("clue"), arguments.get("struck"));
            game.strike(clue.clue(puzzle)?, struck.truth()?)?.into()
        }
        "setAssistance" => game.set_assistance(value.word()?)?.into(),
        "setData" => value.text().map(|data| game.set_data(data))?.into(),
        "hint" => Teller::of(puzzle).hint(game.hint()?)?,
        "apply" => {
            let hint = arguments.get("hint");
            let grounds = Grounds::new(
                hint.field("technique").word()?,
                hint.field("clues").clues(puzzle)?,
                hint.field("premises").marks(puzzle)?,
                hint.field("hints").field("step").text()?.into(),
            );
            game.play(Move::Apply(hint.field("marks").marks(puzzle)?, grounds))?.into()
        }
        "scene" | "send" => {
            let player = match player {
                Some(player) => player,
                None => player.insert(Player::new(game)?),
            };
            match name {
                "scene" => player.scene().into(),
                _ => player.answer(game, value.text()?, &arguments.limits()?)?.into(),
            }
        }
        _ => return Err(Failure::no_call(name)),
    })
}
