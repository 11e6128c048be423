//! Games.

use std::sync::{Mutex, MutexGuard};

use logigrid::{CategoryId, Error, Fact, FaultKind, GameRecord, Grounds, Kind, Limits, Move};

use crate::convert::{named, truth};
use crate::errors::invalid;
use crate::explain::{PartFields, Step, part_fields};
use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Game>()
}

type AnyGame = logigrid::Game<logigrid::AnyPuzzle>;

/// The technique, the clues, the premises and the text.
type GroundsFields<'py> = (&'static str, Vec<String>, Vec<Object<'py>>, String);

/// The mark, its author, its depth and its grounds.
type EntryFields<'py> = (Object<'py>, &'static str, usize, Option<GroundsFields<'py>>);

#[pyclass(frozen, module = "logigrid._native.game")]
pub(crate) struct Game {
    inner: Mutex<AnyGame>,
    puzzle: AnyPuzzle,
}

impl From<AnyGame> for Game {
    fn from(game: AnyGame) -> Self {
        Self { puzzle: AnyPuzzle(game.puzzle().clone()), inner: Mutex::new(game) }
    }
}

impl Game {
    pub(crate) fn held(&self) -> PyResult<MutexGuard<'_, AnyGame>> {
        let message = "this game is busy with another call; use it from one thread at a time";
        self.inner.try_lock().map_err(|_| invalid(FaultKind::Argument, message))
    }

    /// Every use of the limits comes through here, so none meets those of an earlier call.
    fn run<T: Send>(
        &self,
        call: &Bound<'_, Call>,
        work: impl FnOnce(&mut AnyGame) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let game = &mut *self.held()?;
        call.get().run_limited(call.py(), |limits| {
            game.set_limits(limits.clone());
            work(game)
        })
    }

    /// The mark, or its opposite.
    fn signed(&self, mark: &Object<'_>, holds: &Object<'_>) -> PyResult<Fact> {
        let mark = self.puzzle.read_mark(mark)?;
        Ok(if truth(holds)? { mark } else { mark.negated().unwrap_or(mark) })
    }

    fn labels(&self, clues: &[logigrid::ClueId]) -> Vec<String> {
        convert::from_clues(&self.puzzle.0, clues).into_iter().map(String::from).collect()
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(
        puzzle: AnyPuzzle,
        board: &Object<'_>,
        assistance: &Object<'_>,
        locked: &Object<'_>,
        call: &Bound<'_, Call>,
    ) -> PyResult<Self> {
        let mut record = GameRecord::new(&puzzle.0, named(board)?);
        record.assistance = named(assistance)?;
        record.locked = puzzle.read_marks(locked)?;
        let start = |limits: &Limits| AnyGame::from_record(record, limits.clone());
        call.get().run_limited(call.py(), start).map(Self::from)
    }

    #[staticmethod]
    fn from_json(json: &Object<'_>, call: &Bound<'_, Call>) -> PyResult<Self> {
        let json = convert::text(json)?;
        let resume = |limits: &Limits| logigrid::game_from_json(&json, limits.clone());
        call.get().run_limited(call.py(), resume).map(Self::from)
    }

    fn to_json(&self) -> PyResult<String> {
        logigrid::game_to_json(self.held()?.record()).or_raise()
    }

    fn copy(&self) -> PyResult<Self> {
        Ok(self.held()?.clone().into())
    }

    fn equals(&self, other: &Self) -> PyResult<bool> {
        Ok(std::ptr::eq(self, other) || *self.held()? == *other.held()?)
    }

    fn puzzle(&self) -> AnyPuzzle {
        self.puzzle.clone()
    }

    fn board(&self) -> PyResult<&'static str> {
        Ok(self.held()?.board().as_str())
    }

    fn assistance(&self) -> PyResult<&'static str> {
        Ok(self.held()?.assistance().as_str())
    }

    fn set_assistance(&self, assistance: &Object<'_>, call: &Bound<'_, Call>) -> PyResult<()> {
        let assistance = named(assistance)?;
        self.run(call, |game| game.set_assistance(assistance))
    }

    fn data(&self) -> PyResult<String> {
        Ok(self.held()?.data().into())
    }

    fn set_data(&self, data: &Object<'_>) -> PyResult<()> {
        let data = convert::text(data)?;
        self.held()?.set_data(data);
        Ok(())
    }

    fn cell(&self, cell: &Object<'_>) -> PyResult<Option<bool>> {
        let cell = self.puzzle.read_mark(cell)?;
        self.held()?.shown(cell).or_raise()
    }

    fn set(&self, mark: &Object<'_>, holds: &Object<'_>, call: &Bound<'_, Call>) -> PyResult<bool> {
        let mark = self.signed(mark, holds)?;
        self.run(call, |game| game.set(mark))
    }

    fn clear(&self, cell: &Object<'_>, call: &Bound<'_, Call>) -> PyResult<bool> {
        let cell = self.puzzle.read_mark(cell)?;
        self.run(call, |game| game.play(Move::Clear(cell)))
    }

    fn cycle(&self, cell: &Object<'_>, call: &Bound<'_, Call>) -> PyResult<Option<bool>> {
        let cell = self.puzzle.read_mark(cell)?;
        self.run(call, |game| game.cycle_mark(cell))
    }

    fn suppose(
        &self,
        mark: &Object<'_>,
        holds: &Object<'_>,
        call: &Bound<'_, Call>,
    ) -> PyResult<bool> {
        let mark = self.signed(mark, holds)?;
        self.run(call, |game| game.suppose(mark))
    }

    fn pencil(
        &self,
        mark: &Object<'_>,
        holds: &Object<'_>,
        call: &Bound<'_, Call>,
    ) -> PyResult<bool> {
        let mark = self.signed(mark, holds)?;
        self.run(call, |game| game.pencil(mark))
    }

    fn erase(&self, cell: &Object<'_>, call: &Bound<'_, Call>) -> PyResult<bool> {
        let cell = self.puzzle.read_mark(cell)?;
        self.run(call, |game| game.erase(cell))
    }

    fn pencil_marks<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let marks = self.held()?.pencil_marks();
        self.puzzle.write_facts(py, &marks)
    }

    fn reveal(&self, cell: &Object<'_>, call: &Bound<'_, Call>) -> PyResult<bool> {
        let cell = self.puzzle.read_mark(cell)?;
        self.run(call, |game| game.reveal(cell))
    }

    fn restart(&self, call: &Bound<'_, Call>) -> PyResult<bool> {
        self.run(call, AnyGame::restart)
    }

    fn take_back(&self, call: &Bound<'_, Call>) -> PyResult<bool> {
        self.run(call, AnyGame::take_back)
    }

    fn accept(&self, call: &Bound<'_, Call>) -> PyResult<bool> {
        self.run(call, AnyGame::accept)
    }

    fn undo(&self, call: &Bound<'_, Call>) -> PyResult<bool> {
        self.run(call, AnyGame::undo)
    }

    fn redo(&self, call: &Bound<'_, Call>) -> PyResult<bool> {
        self.run(call, AnyGame::redo)
    }

    /// From the public parts of a `Step`, which a pickled one has too.
    fn apply(&self, step: &Object<'_>, call: &Bound<'_, Call>) -> PyResult<bool> {
        let grounds = Grounds::new(
            named(&step.getattr("technique")?)?,
            convert::clues(&self.puzzle.0, &step.getattr("clues")?)?,
            self.puzzle.read_marks(&step.getattr("premises")?)?,
            invoke(&step.getattr("hint")?, ())?.extract()?,
        );
        let marks = self.puzzle.read_marks(&step.getattr("marks")?)?;
        self.run(call, |game| game.play(Move::Apply(marks, grounds)))
    }

    fn strike(&self, clue: &Object<'_>, struck: bool, call: &Bound<'_, Call>) -> PyResult<bool> {
        let clue = convert::clue(&self.puzzle.0, clue)?;
        self.run(call, |game| game.strike(clue, struck))
    }

    fn struck(&self) -> PyResult<Vec<String>> {
        Ok(self.labels(&self.held()?.struck()))
    }

    fn can_undo(&self) -> PyResult<bool> {
        Ok(self.held()?.can_undo())
    }

    fn can_redo(&self) -> PyResult<bool> {
        Ok(self.held()?.can_redo())
    }

    fn depth(&self) -> PyResult<usize> {
        Ok(self.held()?.depth())
    }

    fn marks<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        let marks: Vec<_> = self.held()?.marks().collect();
        self.puzzle.write_facts(py, &marks)
    }

    fn log<'py>(&self, py: Python<'py>) -> PyResult<Vec<EntryFields<'py>>> {
        let game = self.held()?;
        let fields = |entry: &logigrid::Entry<Fact>| {
            let grounds = match game.grounds(entry).or_raise()? {
                Some(it) => Some((
                    it.technique.as_str(),
                    self.labels(&it.clues),
                    self.puzzle.write_facts(py, &it.premises)?,
                    it.text,
                )),
                None => None,
            };
            let mark = self.puzzle.write_fact(py, entry.mark)?;
            Ok((mark, entry.author.as_str(), entry.depth, grounds))
        };
        game.log().iter().map(fields).collect()
    }

    fn grid(&self, down: &Object<'_>, across: &Object<'_>) -> PyResult<Vec<Vec<Option<bool>>>> {
        let puzzle = self.puzzle.0.grid("`grid`").or_raise()?;
        let (down, across) = (category(puzzle, down)?, category(puzzle, across)?);
        self.held()?.grid(down, across).or_raise()
    }

    /// Each line's items as `(category, item)`, its lead first.
    fn chart(
        &self,
        by: Option<&Object<'_>>,
        call: &Bound<'_, Call>,
    ) -> PyResult<Vec<Vec<(&str, &str)>>> {
        let puzzle = self.puzzle.0.grid("`chart`").or_raise()?;
        let by = by.map_or(Ok(CategoryId::ROWS), |by| category(puzzle, by))?;
        let line = |row: logigrid::ChartRow| {
            let items = std::iter::once(row.lead).chain(row.items);
            items.map(|item| convert::from_item(puzzle, item)).collect()
        };
        Ok(self.run(call, |game| game.chart(by))?.into_iter().map(line).collect())
    }

    fn progress(&self) -> PyResult<[usize; 6]> {
        let it = self.held()?.progress();
        Ok([it.cells, it.ticks, it.crosses, it.blanks, it.answers, it.answered])
    }

    fn is_full(&self) -> PyResult<bool> {
        Ok(self.held()?.is_full())
    }

    fn is_solved(&self, call: &Bound<'_, Call>) -> PyResult<bool> {
        self.run(call, |game| game.is_solved())
    }

    fn check(&self, call: &Bound<'_, Call>) -> PyResult<usize> {
        self.run(call, |game| game.check())
    }

    fn mistakes<'py>(&self, call: &Bound<'py, Call>) -> PyResult<Vec<Object<'py>>> {
        self.puzzle.write_facts(call.py(), &self.run(call, |game| game.mistakes())?)
    }

    fn broken_clues(&self, call: &Bound<'_, Call>) -> PyResult<Vec<String>> {
        Ok(self.labels(&self.run(call, |game| game.broken_clues())?))
    }

    fn clue_parts(&self, call: &Bound<'_, Call>) -> PyResult<Vec<PartFields>> {
        part_fields(&self.puzzle.0, &self.run(call, |game| game.clue_parts())?)
    }

    fn hint(&self, call: &Bound<'_, Call>) -> PyResult<Option<Step>> {
        Ok(self.run(call, AnyGame::hint)?.map(|step| Step::new(&self.puzzle, step)))
    }

    fn hints(&self) -> PyResult<u64> {
        Ok(self.held()?.hints())
    }
}

fn category(puzzle: &logigrid::Puzzle, name: &Object<'_>) -> PyResult<CategoryId> {
    let named = name.getattr_opt("name")?;
    puzzle.find_category(&convert::name(named.as_ref().unwrap_or(name))?).or_raise()
}
