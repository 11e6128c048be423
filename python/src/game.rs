//! Games.

use std::sync::{Mutex, MutexGuard};

use logigrid::{CategoryId, Error, FaultKind, GameRecord, Grounds, Json, Move};

use crate::errors::invalid;
use crate::explain::{PartFields, Step, named, part_fields};
use crate::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Game>()
}

type Any<'py> = Bound<'py, PyAny>;

/// The technique, the clues, the premises and the text.
type GroundsFields<'py> = (&'static str, Vec<String>, Vec<Any<'py>>, String);

/// The mark, its author, its depth and its grounds.
type EntryFields<'py> = (Any<'py>, &'static str, usize, Option<GroundsFields<'py>>);

#[pyclass(frozen, module = "logigrid._native.game")]
struct Game {
    inner: Mutex<logigrid::Game>,
    puzzle: logigrid::Puzzle,
}

impl From<logigrid::Game> for Game {
    fn from(game: logigrid::Game) -> Self {
        Self { puzzle: game.puzzle().clone(), inner: Mutex::new(game) }
    }
}

impl Game {
    fn held(&self) -> PyResult<MutexGuard<'_, logigrid::Game>> {
        let message = "this game is busy with another call; use it from one thread at a time";
        self.inner.try_lock().map_err(|_| invalid(FaultKind::Argument, message))
    }

    /// Every use of the limits comes through here, so none meets those of an earlier call.
    fn run<T: Send>(
        &self,
        call: &Bound<'_, Call>,
        work: impl FnOnce(&mut logigrid::Game) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let game = &mut *self.held()?;
        call.get().run_limited(call.py(), |limits| {
            game.set_limits(limits.clone());
            work(game)
        })
    }

    fn category(&self, name: &Any<'_>) -> PyResult<CategoryId> {
        let named = name.getattr_opt("name")?;
        self.puzzle.find_category(&convert::name(named.as_ref().unwrap_or(name))?).or_raise()
    }

    fn objects<'py>(&self, py: Python<'py>, marks: &[logigrid::Mark]) -> PyResult<Vec<Any<'py>>> {
        marks.iter().map(|&mark| convert::from_mark(py, &self.puzzle, mark)).collect()
    }

    fn labels(&self, clues: &[logigrid::ClueId]) -> Vec<String> {
        convert::from_clues(&self.puzzle, clues).into_iter().map(String::from).collect()
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(
        puzzle: &Puzzle,
        board: &Any<'_>,
        assistance: &Any<'_>,
        locked: &Any<'_>,
        call: &Bound<'_, Call>,
    ) -> PyResult<Self> {
        let mut record = GameRecord::new(&puzzle.0, named(board)?);
        record.assistance = named(assistance)?;
        record.locked = convert::marks(&puzzle.0, locked)?;
        resumed(record, call)
    }

    #[staticmethod]
    fn from_json(json: &Any<'_>, call: &Bound<'_, Call>) -> PyResult<Self> {
        resumed(GameRecord::from_json(&convert::text(json)?).or_raise()?, call)
    }

    fn to_json(&self) -> PyResult<String> {
        self.held()?.to_json().or_raise()
    }

    fn copy(&self) -> PyResult<Self> {
        Ok(self.held()?.clone().into())
    }

    fn equals(&self, other: &Self) -> PyResult<bool> {
        Ok(std::ptr::eq(self, other) || *self.held()? == *other.held()?)
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle(self.puzzle.clone())
    }

    fn board(&self) -> PyResult<&'static str> {
        Ok(self.held()?.board().as_str())
    }

    fn assistance(&self) -> PyResult<&'static str> {
        Ok(self.held()?.assistance().as_str())
    }

    fn set_assistance(&self, assistance: &Any<'_>, call: &Bound<'_, Call>) -> PyResult<()> {
        let assistance = named(assistance)?;
        self.run(call, |game| game.set_assistance(assistance))
    }

    fn data(&self) -> PyResult<String> {
        Ok(self.held()?.data().into())
    }

    fn set_data(&self, data: &Any<'_>) -> PyResult<()> {
        let data = convert::text(data)?;
        self.held()?.set_data(data);
        Ok(())
    }

    fn cell(&self, cell: &Any<'_>) -> PyResult<Option<bool>> {
        let cell = convert::mark(&self.puzzle, cell)?;
        self.held()?.cell(cell.a, cell.b).or_raise()
    }

    fn set(&self, mark: &Any<'_>, call: &Bound<'_, Call>) -> PyResult<bool> {
        let mark = convert::mark(&self.puzzle, mark)?;
        self.run(call, |game| game.set(mark))
    }

    fn clear(&self, cell: &Any<'_>, call: &Bound<'_, Call>) -> PyResult<bool> {
        let cell = convert::mark(&self.puzzle, cell)?;
        self.run(call, |game| game.clear(cell.a, cell.b))
    }

    fn cycle(&self, cell: &Any<'_>, call: &Bound<'_, Call>) -> PyResult<Option<bool>> {
        let cell = convert::mark(&self.puzzle, cell)?;
        self.run(call, |game| game.cycle(cell.a, cell.b))
    }

    fn suppose(&self, mark: &Any<'_>, call: &Bound<'_, Call>) -> PyResult<bool> {
        let mark = convert::mark(&self.puzzle, mark)?;
        self.run(call, |game| game.suppose(mark))
    }

    fn take_back(&self, call: &Bound<'_, Call>) -> PyResult<bool> {
        self.run(call, logigrid::Game::take_back)
    }

    fn accept(&self, call: &Bound<'_, Call>) -> PyResult<bool> {
        self.run(call, logigrid::Game::accept)
    }

    fn undo(&self, call: &Bound<'_, Call>) -> PyResult<bool> {
        self.run(call, logigrid::Game::undo)
    }

    fn redo(&self, call: &Bound<'_, Call>) -> PyResult<bool> {
        self.run(call, logigrid::Game::redo)
    }

    /// From the public parts of a `Step`, which a pickled one has too.
    fn apply(&self, step: &Any<'_>, call: &Bound<'_, Call>) -> PyResult<bool> {
        let grounds = Grounds::new(
            named(&step.getattr("technique")?)?,
            convert::clues(&self.puzzle, &step.getattr("clues")?)?,
            convert::marks(&self.puzzle, &step.getattr("premises")?)?,
            invoke(&step.getattr("hint")?, ())?.extract()?,
        );
        let marks = convert::marks(&self.puzzle, &step.getattr("marks")?)?;
        self.run(call, |game| game.play(Move::Apply(marks, grounds)))
    }

    fn strike(&self, clue: &Any<'_>, struck: bool, call: &Bound<'_, Call>) -> PyResult<bool> {
        let clue = convert::clue(&self.puzzle, clue)?;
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

    fn marks<'py>(&self, py: Python<'py>) -> PyResult<Vec<Any<'py>>> {
        let marks: Vec<_> = self.held()?.marks().collect();
        self.objects(py, &marks)
    }

    fn log<'py>(&self, py: Python<'py>) -> PyResult<Vec<EntryFields<'py>>> {
        let game = self.held()?;
        let fields = |entry: &logigrid::Entry| {
            let grounds = match game.grounds(entry).or_raise()? {
                Some(it) => Some((
                    it.technique.as_str(),
                    self.labels(&it.clues),
                    self.objects(py, &it.premises)?,
                    it.text,
                )),
                None => None,
            };
            let mark = convert::from_mark(py, &self.puzzle, entry.mark)?;
            Ok((mark, entry.author.as_str(), entry.depth, grounds))
        };
        game.log().iter().map(fields).collect()
    }

    fn grid(&self, down: &Any<'_>, across: &Any<'_>) -> PyResult<Vec<Vec<Option<bool>>>> {
        let (down, across) = (self.category(down)?, self.category(across)?);
        self.held()?.grid(down, across).or_raise()
    }

    /// Each line's items as `(category, item)`, its lead first.
    fn chart(&self, by: &Any<'_>, call: &Bound<'_, Call>) -> PyResult<Vec<Vec<(&str, &str)>>> {
        let by = self.category(by)?;
        let line = |row: logigrid::ChartRow| {
            let items = std::iter::once(row.lead).chain(row.items);
            items.map(|item| convert::from_item(&self.puzzle, item)).collect()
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

    fn mistakes<'py>(&self, call: &Bound<'py, Call>) -> PyResult<Vec<Any<'py>>> {
        self.objects(call.py(), &self.run(call, |game| game.mistakes())?)
    }

    fn broken_clues(&self, call: &Bound<'_, Call>) -> PyResult<Vec<String>> {
        Ok(self.labels(&self.run(call, |game| game.broken_clues())?))
    }

    fn clue_parts(&self, call: &Bound<'_, Call>) -> PyResult<Vec<PartFields>> {
        part_fields(&self.puzzle, &self.run(call, |game| game.clue_parts())?)
    }

    fn hint(&self, call: &Bound<'_, Call>) -> PyResult<Option<Step>> {
        Ok(self.run(call, logigrid::Game::hint)?.map(|step| Step::new(&self.puzzle, step)))
    }

    fn hints(&self) -> PyResult<u64> {
        Ok(self.held()?.hints())
    }
}

fn resumed(record: GameRecord, call: &Bound<'_, Call>) -> PyResult<Game> {
    let resume = |limits: &logigrid::Limits| logigrid::Game::from_record(record, limits.clone());
    call.get().run_limited(call.py(), resume).map(Game::from)
}
