//! Generating puzzles, and checking their records.

use logigrid::results::{self, Names};
use logigrid::{Bounds, Draft, Json, Kind, Puzzle, PuzzleKind, Record, Request};
use serde_json::json;

use crate::arguments::{Argument, Arguments};
use crate::source::{self, Subject};
use crate::{Failure, Result};

pub(crate) fn call(name: &str, subject: &Subject, arguments: &Arguments) -> Result {
    let stored = || subject.read(|it| Ok(Record::from_json(it.stored("Record")?)?));
    match name {
        "generate" => {
            let (request, index) = (request(arguments)?, arguments.read("index", Argument::whole)?);
            record(&logigrid::generate(&request, index.unwrap_or(0), &arguments.limits()?)?)
        }
        "record" => record(&stored()?),
        "toEnglish" => Ok(stored()?.to_english().into()),
        "verify" => Ok(stored()?.verify(&arguments.limits()?).map(|()| true)?.into()),
        "themes" => Ok(arguments.get("kind").word::<PuzzleKind>()?.themes().into()),
        "theme" => {
            let theme = logigrid::parse_theme(arguments.get("text").text()?)?;
            Ok(json!({"kind": theme.kind().as_str(), "languages": theme.languages()}))
        }
        "fingerprint" => Ok(arguments
            .get("puzzle")
            .puzzle()?
            .fingerprint(&arguments.limits()?)?
            .to_string()
            .into()),
        _ => Err(Failure::no_call(name)),
    }
}

fn record(it: &Record) -> Result {
    let (puzzle, index) = (&it.solved().puzzle(), it.index());
    Ok(json!({
        "json": it.to_json()?,
        "prose": it.to_prose(),
        "puzzle": source::of(puzzle)?,
        "solution": Names::of(puzzle).solution(it.solved()),
        "fingerprint": it.fingerprint().to_string(),
        "grade": results::grade(it.grade()),
        "kind": it.request().kind.as_str(),
        "index": if index < 10_u64.pow(15) { json!(index) } else { json!(index.to_string()) },
        "board": it.request().board.as_str(),
        "version": it.version(),
        "spare_clues": it.spare_clues(),
        "irrelevant_clues": it.irrelevant_clues(),
    }))
}

fn request(arguments: &Arguments) -> Result<Request> {
    let mut it = Request::default();
    match arguments.option("theme") {
        Some(theme) if theme.value.is_object() => {
            let theme = logigrid::parse_theme(theme.stored("Theme")?)?;
            (it.kind, it.own_theme) = (theme.kind(), Some(theme));
        }
        theme => it.theme = theme.map(|name| name.name()).transpose()?,
    }
    it.kind = arguments.read("kind", Argument::word)?.unwrap_or(it.kind);
    match arguments.option("categories") {
        Some(own) if own.value.is_object() => {
            let mut draft = Draft::default();
            draft.categories = own.categories()?;
            it.base = Some(own.blame(draft.build())?);
        }
        count => it.categories = count.map(|count| count.whole()).transpose()?,
    }
    it.items = arguments.read("items", Argument::whole)?;
    it.level = arguments.read("level", Argument::word)?;
    it.board = arguments.read("board", Argument::word)?.unwrap_or(it.board);
    it.score = arguments.read("score", Argument::pair)?;
    it.seed = arguments.read("seed", Argument::name)?.unwrap_or(it.seed);
    it.language = arguments.read("language", Argument::language)?.unwrap_or(it.language);
    if let Some(base) = arguments.option("base") {
        if it.base.is_some() {
            let message = "a base has its own categories; give one or the other";
            return Err(Failure::new("argument", message.into()).at("base"));
        }
        it.base = Some(base.blame(base.puzzle()?.grid("a base").cloned())?);
    }
    if let Some(rows) = arguments.option("solution") {
        it.solution = rows.each(&|row| items(row, it.base.as_ref()))?;
    }
    if let Some(types) = arguments.option("clueTypes") {
        it.clue_types = match types.fields() {
            Ok(weights) => {
                let weighted =
                    |(name, weight): (&str, Argument)| Ok((name.into(), weight.whole()?));
                weights.into_iter().map(weighted).collect::<Result<_>>()?
            }
            Err(_) => types.each(&|name| Ok((name.name()?, 1)))?,
        };
    }
    it.max_clues = arguments.read("maxClues", Argument::whole)?;
    it.spare_clues = arguments.read("spareClues", Argument::whole)?.unwrap_or(0);
    it.irrelevant_clues = arguments.read("irrelevantClues", Argument::whole)?.unwrap_or(0);
    it.question = arguments.read("question", Argument::truth)?.unwrap_or(false);
    it.best_of = arguments.read("bestOf", Argument::whole)?.unwrap_or(it.best_of);
    it.technique = arguments.read("technique", Argument::word)?;
    if let Some(liars) = arguments.option("liars") {
        let (least, most) = liars.whole().map(|count| (count, count)).or_else(|_| liars.pair())?;
        it.liars = Some(Bounds::new(least, most));
    }
    it.certificate = arguments.read("certificate", Argument::truth)?.unwrap_or(false);
    it.version = arguments.read("version", Argument::whole)?;
    Ok(it)
}

/// A row's items; those of an object in the order of the categories.
fn items(row: &Argument, base: Option<&Puzzle>) -> Result<Vec<String>> {
    let (Ok(fields), Some(base)) = (row.fields(), base) else { return row.each(&Argument::name) };
    for (name, cell) in fields {
        cell.blame(base.find_category(name))?;
    }
    let cells = base.categories().iter().flat_map(|it| row.field(it.name()).one_or_more());
    cells.map(|item| item.name()).collect()
}
