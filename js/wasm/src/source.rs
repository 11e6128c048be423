//! Values as JavaScript holds them, `{form, text, language}`, and a cache of those last used.

use std::cell::RefCell;

use logigrid::tiling::Dominosa;
use logigrid::variables::Model;
use logigrid::{AnyPuzzle, Json, Kind, Language, Puzzle};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::arguments::{self, Argument};

/// How many values of one type stay alive.
const CAPACITY: usize = 16;

#[wasm_bindgen]
extern "C" {
    /// What a call is made on.
    pub type Subject;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn id(this: &Subject) -> f64;

    #[wasm_bindgen(method)]
    fn json(this: &Subject) -> String;
}

/// Values by their ids, the latest last. A call takes one out, and puts it back when it is done.
pub(crate) struct Cache<T>(RefCell<Vec<(f64, T)>>);

impl<T> Cache<T> {
    pub(crate) const fn new() -> Self {
        Self(RefCell::new(Vec::new()))
    }

    pub(crate) fn take(&self, id: f64) -> Option<T> {
        let mut entries = self.0.borrow_mut();
        let at = entries.iter().rposition(|(own, _)| *own == id)?;
        Some(entries.remove(at).1)
    }

    pub(crate) fn put(&self, id: f64, value: T) {
        let mut entries = self.0.borrow_mut();
        if entries.len() == CAPACITY {
            entries.remove(0);
        }
        entries.push((id, value));
    }
}

thread_local!(static PUZZLES: Cache<AnyPuzzle> = const { Cache::new() });

impl Subject {
    pub(crate) fn read<T>(&self, read: impl FnOnce(&Argument) -> Result<T>) -> Result<T> {
        read(&Argument::new(&arguments::parse(&self.json())?, "this"))
    }

    pub(crate) fn puzzle(&self) -> Result<AnyPuzzle> {
        let id = self.id();
        let cached = PUZZLES.with(|cache| cache.take(id));
        let puzzle = cached.map_or_else(|| self.read(|source| source.puzzle()), Ok)?;
        PUZZLES.with(|cache| cache.put(id, puzzle.clone()));
        Ok(puzzle)
    }
}

impl<'a> Argument<'a> {
    /// The text of a value of this class.
    pub(crate) fn stored(&self, class: &str) -> Result<&'a str> {
        let text = self.value["text"].as_str().filter(|_| self.value["form"] == class);
        text.ok_or_else(|| self.wrong(&format!("a {class}")))
    }

    pub(crate) fn language(&self) -> Result<Language> {
        match self.value.as_str() {
            Some(code) => self.blame(logigrid::language(code)),
            None => Ok(logigrid::parse_language(self.stored("Language")?)?),
        }
    }

    pub(crate) fn puzzle(&self) -> Result<AnyPuzzle> {
        let text = self.value["text"].as_str().unwrap_or_default();
        let puzzle = match self.value["form"].as_str() {
            Some("lg") => logigrid::parse(text)?.to_any(),
            Some("Puzzle") => Puzzle::from_json(text)?.to_any(),
            Some("Model") => Model::from_json(text)?.to_any(),
            Some("Dominosa") => {
                let fields = arguments::parse(text)?;
                let field = |name| Argument::new(&fields[name], name);
                dominosa(&field("grid"), field("dominoes").given())?
            }
            _ => return Err(self.wrong("a puzzle")),
        };
        self.in_own_language(puzzle)
    }

    /// JSON has only the code of a language, so a source keeps the user's own beside it.
    pub(crate) fn in_own_language(&self, puzzle: AnyPuzzle) -> Result<AnyPuzzle> {
        match self.value["language"].as_str() {
            Some(text) => Ok(puzzle.in_language(&logigrid::parse_language(text)?)?),
            None => Ok(puzzle),
        }
    }
}

/// The grid is text, rows of text, or rows of numbers.
pub(crate) fn dominosa(grid: &Argument, dominoes: Option<Argument>) -> Result<AnyPuzzle> {
    let lines = grid.text().map(|text| vec![text]).or_else(|_| grid.each(&Argument::text));
    let rows = match lines {
        Ok(lines) => logigrid::parse_number_grid(&lines.join("\n"))?,
        Err(_) => grid.each(&|row| row.each(&Argument::whole))?,
    };
    let puzzle = match dominoes {
        Some(dominoes) => Dominosa::with_dominoes(&rows, &dominoes.each(&Argument::pair)?),
        None => Dominosa::new(&rows),
    };
    Ok(puzzle?.to_any())
}

/// The source of a puzzle that was made here.
pub(crate) fn of(puzzle: &AnyPuzzle) -> Result {
    let (form, text, language) = match (puzzle, puzzle.downcast::<Dominosa>()) {
        (AnyPuzzle::Grid(grid), _) => {
            ("Puzzle", grid.to_json()?, grid.draft().language.catalog().and_then(|it| it.source()))
        }
        (_, Some(own)) => {
            let dominoes = (!own.has_full_set()).then(|| own.dominoes());
            let fields = json!({"grid": Vec::from_iter(own.rows()), "dominoes": dominoes});
            ("Dominosa", fields.to_string(), None)
        }
        (AnyPuzzle::Model(kind), None) => ("Model", kind.model().to_json()?, None),
    };
    Ok(json!({"form": form, "text": text, "language": language}))
}
