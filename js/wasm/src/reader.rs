//! Reading English: puzzles, replies, and the wordings of what is printed.

use logigrid::english::{self, ClueReading, Note, ReadOptions};
use logigrid::pictures::{self, Book, Sheet};
use logigrid::{Error, Kind, reply, results};
use serde_json::{Value, json};

use crate::arguments::{Argument, Arguments};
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
        "judge" => {
            let (puzzle, text) =
                (arguments.get("puzzle").puzzle()?, arguments.get("reply").text()?);
            let found = reply::judge(puzzle.grid("a reply")?, text, &arguments.limits()?)?;
            Ok(results::judgement(&found, text))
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

fn read(arguments: &Arguments) -> Result {
    let text = arguments.get("text").text()?;
    let mut options = ReadOptions::new()
        .partial(arguments.read("partial", Argument::truth)?.unwrap_or(false))
        .guess(arguments.read("guess", Argument::truth)?.unwrap_or(false));
    for (option, name) in CONVENTIONS {
        if let Some(value) = arguments.option(option) {
            options = value.blame(options.convention(name, value.text()?))?;
        }
    }
    let categories = arguments.read("categories", Argument::categories)?;
    let options = &options.limits(arguments.limits()?);
    let reading = match categories {
        Some(categories) => english::read_with_categories(text, &categories, options)?,
        None => english::read(text, options)?,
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
    let unread = logigrid::ReadError::in_text(Error::Invalid(reading.unread.clone()), text);
    Ok(json!({
        "puzzle": source::of(&reading.puzzle.to_any())?,
        "text": reading.to_string(),
        "clues": reading.clues.iter().map(clue).collect::<Value>(),
        "notes": notes(&reading.notes),
        "unread": failure::faults(&unread),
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
