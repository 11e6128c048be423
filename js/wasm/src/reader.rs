//! Reading English: puzzles, replies, and the wordings of what is printed.

use logigrid::english::{self, ClueReading, Note, ReadOptions};
use logigrid::pictures::{self, Book, Sheet};
use logigrid::results::{self, Names};
use logigrid::{AnyPuzzle, AnySolution, Error, Kind, Sentence, player, reply};
use serde_json::{Map, Value, json};

use crate::arguments::{Argument, Arguments};
use crate::engine::wording::sentence;
use crate::source::{self, Subject};
use crate::{Failure, Result, failure};

/// Each convention's option, and its name in the library.
const CONVENTIONS: [(&str, &str); 4] = [
    ("eitherOr", "either_or"),
    ("sideBySide", "side_by_side"),
    ("leftOf", "left_of"),
    ("highest", "highest"),
];

/// Inlined, it would bring the reader into the main file.
#[inline(never)]
pub(crate) fn call(name: &str, subject: &Subject, arguments: &Arguments) -> Result {
    let worded = || arguments.worded(&subject.puzzle()?);
    match name {
        "read" => read(arguments),
        "isEnglish" => Ok(english::is_english(arguments.get("text").text()?).into()),
        "toProse" => Ok(english::printed(&worded()?).to_string().into()),
        "toEnglish" => Ok(english::to_english(subject.puzzle()?.grid("`toEnglish`")?).into()),
        "toPrompt" => Ok(reply::to_prompt(subject.puzzle()?.grid("a prompt")?).into()),
        "printed" => Ok(printed(&worded()?)),
        "judge" => judge(arguments),
        "readAnswer" => read_answer(arguments),
        "proofread" => proofread(arguments),
        "playablePage" => {
            let puzzle = &arguments.worded(&arguments.get("puzzle").puzzle()?)?;
            let board = arguments.read("board", Argument::word)?.unwrap_or_default();
            let level = arguments.read("level", Argument::word)?;
            Ok(player::playable_page(puzzle, board, level, &arguments.limits()?)?.into())
        }
        "explanationPage" => {
            let (puzzle, method) = (&worded()?, arguments.method()?);
            Ok(pictures::explanation_page(&puzzle.explain(&arguments.scope(puzzle)?, &method)?)?
                .into())
        }
        "book" => book(arguments),
        _ => Err(Failure::no_call(name)),
    }
}

fn conventions(arguments: &Arguments) -> Result<ReadOptions> {
    let mut options = ReadOptions::new();
    for (option, name) in CONVENTIONS {
        if let Some(value) = arguments.option(option) {
            options = value.blame(options.convention(name, value.text()?))?;
        }
    }
    Ok(options)
}

fn read(arguments: &Arguments) -> Result {
    let options = conventions(arguments)?
        .partial(arguments.read("partial", Argument::truth)?.unwrap_or(false))
        .guess(arguments.read("guess", Argument::truth)?.unwrap_or(false));
    let categories = arguments.read("categories", Argument::categories)?;
    let (given, options) = (arguments.get("text"), &options.limits(arguments.limits()?));
    let reading = match (given.value.is_array(), categories) {
        (true, categories) => {
            let clues = given.each(&Argument::text)?;
            english::read_parts(&clues, &categories.unwrap_or_default(), options)?
        }
        (_, Some(categories)) => {
            english::read_with_categories(given.text()?, &categories, options)?
        }
        (_, None) => english::read(given.text()?, options)?,
    };
    let clue = |it: &ClueReading| {
        json!({
            "label": it.label,
            "text": it.text,
            "statement": it.statement,
            "meaning": it.meaning,
            "notes": notes(&it.notes),
        })
    };
    let unread = Error::Invalid(reading.unread.clone());
    let unread = match given.value.as_str() {
        Some(text) => logigrid::ReadError::in_text(unread, text),
        None => unread.into(),
    };
    Ok(json!({
        "puzzle": source::of(&reading.puzzle.to_any())?,
        "text": reading.to_string(),
        "clues": reading.clues.iter().map(clue).collect::<Value>(),
        "notes": notes(&reading.notes),
        "unread": failure::faults(&unread),
    }))
}

fn proofread(arguments: &Arguments) -> Result {
    let (puzzle, options) = (&arguments.get("puzzle").puzzle()?, conventions(arguments)?);
    let found =
        english::proofread(puzzle.grid("`proofread`")?, &options.limits(arguments.limits()?))?;
    let names = Names::of(puzzle);
    let fields = |it: english::Proofreading| {
        json!({
            "text": it.to_string(),
            "label": it.label,
            "wording": it.wording,
            "verdict": it.verdict.as_str(),
            "read_as": it.read_as,
            "reason": it.reason,
            "notes": notes(&it.notes),
            "filling": it.filling.map(|it| names.solution(&AnySolution::Grid(it))),
        })
    };
    Ok(found.into_iter().map(fields).collect())
}

fn printed(puzzle: &AnyPuzzle) -> Value {
    let it = english::printed(puzzle);
    let each = |all: &[Sentence]| Value::from_iter(all.iter().map(|it| sentence(puzzle, it)));
    let clues = it.clues.iter().map(|clue| {
        let gloss = clue.gloss.as_ref().map(|it| sentence(puzzle, it));
        json!({"label": clue.label, "text": sentence(puzzle, &clue.text), "gloss": gloss})
    });
    json!({
        "title": it.title,
        "story": it.story,
        "figure": it.figure,
        "categories": each(&it.categories),
        "rules": each(&it.rules),
        "clues": clues.collect::<Value>(),
        "questions": each(&it.questions),
    })
}

fn judge(arguments: &Arguments) -> Result {
    let (puzzle, text) = (arguments.get("puzzle").puzzle()?, arguments.get("reply").text()?);
    let found = reply::judge(puzzle.grid("a reply")?, text, &arguments.limits()?)?;
    let mut fields = results::judgement(&found, text);
    // JavaScript counts in units of UTF-16.
    let units = text.char_indices().flat_map(|(at, it)| std::iter::repeat_n(at, it.len_utf16()));
    let starts = Vec::from_iter(units);
    for (at, claim) in found.claims.iter().enumerate() {
        for (name, byte) in [("start", claim.span.start), ("end", claim.span.end)] {
            fields["claims"][at][name] = starts.partition_point(|&it| it < byte).into();
        }
    }
    Ok(fields)
}

fn read_answer(arguments: &Arguments) -> Result {
    let puzzle = arguments.get("puzzle").puzzle()?;
    let grid = puzzle.grid("a reply")?;
    let found =
        reply::read_answer_within(grid, arguments.get("reply").text()?, &arguments.limits()?)?;
    let rows = found.answer.rows().iter().map(|row| {
        let cells = row.iter().map(|(id, items)| {
            let (category, mut names) = (&grid[*id], items.iter().map(|&it| grid[it].name()));
            let cell = if category.is_several() { names.collect() } else { json!(names.next()) };
            (category.name().to_owned(), cell)
        });
        Map::from_iter(cells)
    });
    Ok(json!({
        "form": found.form.map(reply::AnswerForm::as_str),
        "readable": found.form.is_some(),
        "rows": rows.collect::<Value>(),
        "mended": found.mended,
        "hedged": found.hedged,
        "unknown": found.unknown,
    }))
}

fn notes(notes: &[Note]) -> Value {
    notes.iter().map(|note| json!({"kind": note.kind.as_str(), "text": note.text})).collect()
}

fn book(arguments: &Arguments) -> Result {
    let mut book = Book::new([]);
    book = arguments.read("title", Argument::text)?.into_iter().fold(book, Book::title);
    book = arguments.read("page", Argument::word)?.into_iter().fold(book, Book::page);
    for (name, set) in [
        ("hints", Book::hints as fn(Book, bool) -> Book),
        ("solutions", Book::solutions),
        ("walkthroughs", Book::walkthroughs),
        ("frontMatter", Book::front_matter),
        ("chapters", Book::chapters),
    ] {
        book = arguments.read(name, Argument::truth)?.into_iter().fold(book, set);
    }
    let (puzzles, mut warnings) = (arguments.get("puzzles"), Vec::new());
    if puzzles.list()?.is_empty() {
        return Err(puzzles.wrong("at least one puzzle"));
    }
    for (number, puzzle) in (1..).zip(puzzles.list()?) {
        let (puzzle, limits) = (arguments.worded(&puzzle.puzzle()?)?, &arguments.limits()?);
        let sheet = Sheet::new(&puzzle, limits)?;
        warnings.extend(sheet.warnings().iter().map(|text| format!("puzzle {number}: {text}")));
        book.add(sheet, limits)?;
    }
    Ok(json!({"html": book.to_html(), "warnings": warnings}))
}
