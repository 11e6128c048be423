//! The options that many calls share: limits, marks, clues and the method of explaining.

use std::time::Duration;

use logigrid::results::plain;
use logigrid::tiling::Dominosa;
use logigrid::{AnyOptions, AnyPuzzle, CategoryDraft, ClueId, Decimal, Fact, Kind, Limits};
use logigrid::{CategoryId, Expr, ItemId, MarkSide, Method, NamedMark, Puzzle, Seed};
use serde_json::Value;

use crate::Result;
use crate::arguments::{Argument, Arguments};

impl Arguments {
    /// It is the last thing that a call reads, so a wrong option is refused before any work.
    pub(crate) fn limits(&self) -> Result<Limits> {
        let mut limits = Limits::new().clock(crate::clock);
        if let Some(timeout) = self.option("timeout") {
            let seconds = timeout.value.as_f64().filter(|seconds| *seconds >= 0.0);
            let seconds = seconds.ok_or_else(|| timeout.wrong("seconds, 0 or more"))?;
            limits = limits.timeout(Duration::from_nanos((seconds * 1e9) as u64));
        }
        if let Some(work) = self.read("work", Argument::whole)? {
            limits = limits.work(work);
        }
        self.finish().map(|()| limits.started())
    }

    /// The marks to start from, the clues to keep, and the limits.
    pub(crate) fn scope(&self, puzzle: &AnyPuzzle) -> Result<AnyOptions> {
        Ok(self.scope_and_limits(puzzle)?.0)
    }

    pub(crate) fn grid_scope(&self, puzzle: &AnyPuzzle) -> Result<logigrid::Options> {
        Ok(self.scope(puzzle)?.for_grid()?)
    }

    pub(crate) fn scope_and_limits(&self, puzzle: &AnyPuzzle) -> Result<(AnyOptions, Limits)> {
        let given = self.option("given").map(|it| it.marks(puzzle)).transpose()?;
        let (options, limits) = self.clues_and_limits(puzzle)?;
        Ok((options.given(given.unwrap_or_default()), limits))
    }

    pub(crate) fn clues_and_limits(&self, puzzle: &AnyPuzzle) -> Result<(AnyOptions, Limits)> {
        let clues = self.option("clues").map(|it| it.clues(puzzle)).transpose()?;
        let limits = self.limits()?;
        Ok((clues.into_iter().fold(limits.clone().into(), AnyOptions::clues), limits))
    }

    pub(crate) fn method(&self) -> Result<Method> {
        let mut method = Method::new();
        if let Some(techniques) = self.option("techniques") {
            method = method.only(techniques.each(&Argument::word)?);
        }
        if let Some(level) = self.read("level", Argument::word)? {
            method = method.up_to(level);
        }
        if let Some(without) = self.option("without") {
            method = without.each(&Argument::word)?.into_iter().fold(method, Method::without);
        }
        let board = self.read("board", Argument::word)?.unwrap_or_default();
        Ok(method.board(board).style(self.read("style", Argument::word)?.unwrap_or_default()))
    }

    /// The puzzle in the language that is asked for.
    pub(crate) fn worded(&self, puzzle: &AnyPuzzle) -> Result<AnyPuzzle> {
        match self.option("language") {
            Some(language) => language.blame(puzzle.in_language(&language.language()?)),
            None => Ok(puzzle.clone()),
        }
    }
}

/// The fields of a mark of each kind. The last says whether it holds.
const MARK_FIELDS: [&[&str]; 3] =
    [&["a", "b", "together"], &["variable", "value", "holds"], &["tile", "placed"]];

impl Argument<'_> {
    pub(crate) fn clue(&self, puzzle: &AnyPuzzle) -> Result<ClueId> {
        self.blame(puzzle.find_clue(&self.name()?))
    }

    pub(crate) fn clues(&self, puzzle: &AnyPuzzle) -> Result<Vec<ClueId>> {
        self.each(&|label| label.clue(puzzle))
    }

    /// Its bare name, or `[category, item]`.
    pub(crate) fn item(&self, puzzle: &Puzzle) -> Result<ItemId> {
        self.blame(match self.list().as_deref() {
            Ok([category, item]) => puzzle.find_item_in(category.text()?, &item.name()?),
            _ => puzzle.find_item(&self.name()?),
        })
    }

    pub(crate) fn category(&self, puzzle: &Puzzle) -> Result<CategoryId> {
        self.blame(puzzle.find_category(self.text()?))
    }

    pub(crate) fn expr(&self) -> Result<Expr> {
        Ok(logigrid::parse_expr(self.text()?)?)
    }

    pub(crate) fn seed(&self) -> Result<Seed> {
        self.text().map(Seed::from).or_else(|_| self.whole::<u64>().map(Seed::from))
    }

    /// Those of a puzzle, or the items under each one's name.
    pub(crate) fn categories(&self) -> Result<Vec<CategoryDraft>> {
        if self.value["text"].is_string() {
            return Ok(self.puzzle()?.grid("`categories`")?.draft().categories.clone());
        }
        let draft =
            |(name, items): (_, Self)| Ok(CategoryDraft::new(name, items.each(&Self::name)?));
        self.fields()?.into_iter().map(draft).collect()
    }

    pub(crate) fn marks(&self, puzzle: &AnyPuzzle) -> Result<Vec<Fact>> {
        self.each(&|mark| mark.mark(puzzle))
    }

    /// A mark as results give it, an array of its two sides and perhaps a truth, or a flag's name.
    pub(crate) fn mark(&self, puzzle: &AnyPuzzle) -> Result<Fact> {
        let wrong = || self.wrong("a mark: [a, b], [a, b, false], or one that a result gave");
        let (sides, holds) = match self.value {
            Value::String(flag) if puzzle.grid("").is_err() => {
                return self.blame(puzzle.find_mark(&NamedMark::new(flag.as_str(), true, true)));
            }
            Value::Object(fields) => {
                let fits = |names: &&[&str]| fields.keys().all(|it| names.contains(&it.as_str()));
                let names = MARK_FIELDS.into_iter().find(fits).ok_or_else(wrong)?;
                let mut sides: Vec<_> = names.iter().map(|name| self.field(name)).collect();
                let holds = sides.pop();
                (if let [tile] = &sides[..] { tile.list()? } else { sides }, holds)
            }
            _ => {
                let mut sides = self.list().map_err(|_| wrong())?;
                let holds = (sides.len() == 3).then(|| sides.remove(2));
                (sides, holds)
            }
        };
        let [a, b] = &sides[..] else { return Err(wrong()) };
        let holds = holds.and_then(Argument::given).map_or(Ok(true), |it| it.truth())?;
        match puzzle.downcast::<Dominosa>() {
            Some(tiles) if a.value.is_array() => {
                let mark = self.blame(tiles.mark((a.pair()?, b.pair()?), holds))?;
                self.blame(tiles.model().fact(&mark))
            }
            _ => {
                let first = a.side()?;
                let find = |b: MarkSide| puzzle.find_mark(&NamedMark::new(first.clone(), b, holds));
                let as_number =
                    |error| b.long_number().and_then(|it| find(it.into()).ok()).ok_or(error);
                self.blame(find(b.side()?).or_else(as_number))
            }
        }
    }

    fn side(&self) -> Result<MarkSide> {
        match self.list().as_deref() {
            Ok([category, item]) => Ok((category.text()?, item.name()?.as_str()).into()),
            _ => self.term().map(MarkSide::from),
        }
    }

    pub(crate) fn term(&self) -> Result<logigrid::Value> {
        match self.value {
            Value::String(name) => Ok(name.as_str().into()),
            Value::Bool(truth) => Ok((*truth).into()),
            _ => {
                let digits = self.digits();
                let digits = digits.ok_or_else(|| self.wrong("a name, a number, true or false"))?;
                Ok(self.blame(digits.parse::<Decimal>())?.into())
            }
        }
    }

    /// The number, if this is one so long that results give it as a string.
    fn long_number(&self) -> Option<logigrid::Value> {
        let number = self.value.as_str()?.parse::<Decimal>().ok()?.into();
        (plain(&number) == *self.value).then_some(number)
    }
}
