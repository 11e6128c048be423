//! Answers the web component from a game.

use super::cells::Cells;
use super::hints::{Hint, HintMaker};
use super::objective::Best;
use super::protocol::{MoveData, News, Progress, Remark, Request, View};
use super::scene;
use crate::{AnyOptions, AnyPuzzle, Assistance, Author, Entry, Error, Fact, FaultKind, Game};
use crate::{Kind, Limits, Method, Move};

/// The host of one `<logigrid-player>`. The game stays its owner's, to move, save or inspect.
#[derive(Debug, Clone)]
pub struct Player {
    cells: Cells,
    scene: String,
    /// What the last request asked for, and the marks that it was about.
    asked: Option<(Asked, Vec<Fact>)>,
}

/// A check and a hint give away more each time that they are asked for in a row.
#[derive(Debug, Clone)]
enum Asked {
    Check,
    /// With the strength at which it was told, from 0.
    Hint(Box<Hint>, usize),
}

impl Player {
    /// It fails for a model with no layout, and past [`crate::pictures::MAX_CELLS`].
    pub fn new(game: &Game<AnyPuzzle>) -> Result<Self, Error> {
        let cells = Cells::playable(game.puzzle().clone(), game.board())?;
        let mut scene = scene::scene(&cells, &crate::pictures::printed(game.puzzle()))?;
        scene["key"] = scene::key(&cells, &scene, &game.record().locked).into();
        Ok(Self { cells, scene: scene.to_string(), asked: None })
    }

    /// The board, the clues and the player's own words, as JSON.
    pub fn scene(&self) -> &str {
        &self.scene
    }

    /// Does what a JSON request asks, and gives the view as JSON. The limits become the game's.
    ///
    /// # Errors
    /// If the JSON is no request, the game is of another puzzle or board, or a callback fails.
    /// A move that the game refuses and a limit that is reached are told in the view.
    pub fn answer(
        &mut self,
        game: &mut Game<AnyPuzzle>,
        request: &str,
        limits: &Limits,
    ) -> Result<String, Error> {
        if (game.puzzle(), game.board()) != (&self.cells.puzzle, self.cells.board) {
            let message =
                "this player was made for another puzzle or board; make one for this game";
            return Err(Error::invalid(FaultKind::Argument, message));
        }
        let request = serde_json::from_str(request).map_err(|error| {
            let message = format!("this is no request ({error}); pass on what the player sends");
            Error::invalid(FaultKind::Syntax, message)
        })?;
        let started = limits.started();
        game.set_limits(started.clone());
        let remark = self.act(game, request, &started);
        game.set_limits(limits.clone());
        let view = self.view(game, remark.or_else(told)?);
        serde_json::to_string(&view).map_err(|it| Error::invalid(FaultKind::Syntax, it.to_string()))
    }

    fn act(
        &mut self,
        game: &mut Game<AnyPuzzle>,
        request: Request,
        limits: &Limits,
    ) -> Result<Remark, Error> {
        // The game's owner may have moved it since.
        let asked = self.asked.take().filter(|it| game.marks().eq(it.1.iter().copied()));
        match (request, asked.map(|it| it.0)) {
            (Request::Check, asked) => {
                return self.check(game, matches!(asked, Some(Asked::Check)), limits);
            }
            (Request::Hint, Some(Asked::Hint(hint, told))) => {
                return self.tell(game, hint, told + 1, limits);
            }
            (Request::Hint, _) if game.is_solved()? => {
                return Ok(self.verdict(game, limits)?.into());
            }
            (Request::Hint, _) => {
                let Some(hint) = self.hint(game, limits)? else { return Ok(News::Nothing.into()) };
                return self.tell(game, Box::new(hint), 0, limits);
            }
            (Request::View, _) => {}
            (Request::Undo, _) => _ = game.undo()?,
            (Request::Redo, _) => _ = game.redo()?,
            (Request::Assist { assistance }, _) => game.set_assistance(assistance.parse()?)?,
            (Request::Move(played), _) => _ = game.play(played.to_move(&self.cells)?)?,
            (Request::Resume { .. }, _) if game.can_undo() || game.can_redo() => {}
            (Request::Resume { progress } | Request::Follow { progress }, _) => {
                match self.resumed(game, progress, limits) {
                    Ok(resumed) => *game = resumed,
                    Err(Error::Invalid(_)) => {}
                    Err(error) => return Err(error),
                }
            }
        }
        Ok(Remark::default())
    }

    fn resumed(
        &self,
        game: &Game<AnyPuzzle>,
        stored: serde_json::Value,
        limits: &Limits,
    ) -> Result<Game<AnyPuzzle>, Error> {
        let progress: Progress = serde_json::from_value(stored)
            .map_err(|error| Error::invalid(FaultKind::Syntax, error.to_string()))?;
        let moves = |all: &[MoveData]| -> Result<_, Error> {
            all.iter().map(|it| it.to_move(&self.cells)).collect()
        };
        let mut record = game.record().clone();
        record.assistance = progress.assistance.parse()?;
        (record.moves, record.undone) = (moves(&progress.moves)?, moves(&progress.undone)?);
        Game::from_record(record, limits.clone())
    }

    fn check(
        &mut self,
        game: &Game<AnyPuzzle>,
        is_again: bool,
        limits: &Limits,
    ) -> Result<Remark, Error> {
        let mistakes = game.mistakes()?;
        self.asked = Some((Asked::Check, game.marks().collect()));
        let count = mistakes.len();
        Ok(match count {
            0 if game.is_full() => self.verdict(game, limits)?.into(),
            0 => News::Right.into(),
            _ if is_again => {
                Remark { count, wrong: self.cells.codes(mistakes), ..News::WrongShown.into() }
            }
            _ => Remark { count, ..News::WrongCount.into() },
        })
    }

    /// What is said of a full board that has no wrong mark.
    fn verdict(&self, game: &Game<AnyPuzzle>, limits: &Limits) -> Result<News, Error> {
        let Some(best) = Best::of(game.puzzle(), limits)? else { return Ok(News::Solved) };
        let is_beaten = best.beats(self.cells.with_blank_flags_crossed(game.marks().collect()))?;
        Ok(if is_beaten { News::NotBest } else { News::Solved })
    }

    fn hint(&self, game: &mut Game<AnyPuzzle>, limits: &Limits) -> Result<Option<Hint>, Error> {
        let Some(step) = game.hint()? else { return Ok(None) };
        if let Some(hint) = HintMaker::new(&self.cells).take(step)? {
            return Ok(Some(hint));
        }
        // That step is about variables which the layout leaves out, so look further.
        let options = options(game.puzzle(), limits).given(game.marks());
        let mut maker = HintMaker::new(&self.cells);
        let steps = game.puzzle().steps(&options, &Method::new().board(game.board()))?;
        steps.map(|step| maker.take(step?)).find_map(Result::transpose).transpose()
    }

    fn tell(
        &mut self,
        game: &mut Game<AnyPuzzle>,
        hint: Box<Hint>,
        strength: usize,
        limits: &Limits,
    ) -> Result<Remark, Error> {
        let made = self.cells.codes(hint.marks.iter().copied());
        let clues = hint.grounds.clues.iter().map(|it| it.index()).collect();
        let remark = match strength {
            0 => Remark { text: hint.nudges[0].clone(), ..News::Nudge.into() },
            1 => Remark { text: hint.nudges[1].clone(), clues, ..News::Nudge.into() },
            2 => {
                let used = self.cells.codes(hint.grounds.premises.iter().copied());
                Remark { text: hint.grounds.text.clone(), clues, used, made, ..News::Step.into() }
            }
            _ => {
                game.play(Move::Apply(hint.marks, hint.grounds))?;
                let news = game.is_solved()?.then(|| self.verdict(game, limits)).transpose()?;
                return Ok(Remark { news, made, ..Remark::default() });
            }
        };
        self.asked = Some((Asked::Hint(hint, strength), game.marks().collect()));
        Ok(remark)
    }

    fn view(&self, game: &Game<AnyPuzzle>, remark: Remark) -> View {
        let marks = |is_wanted: fn(&&Entry<Fact>) -> bool| {
            self.cells.codes(game.log().iter().filter(is_wanted).map(|entry| entry.mark))
        };
        let moves = |all: &[_]| all.iter().filter_map(|it| MoveData::of(it, &self.cells)).collect();
        View {
            marks: marks(|_| true),
            locked: marks(|it| it.author == Author::Locked),
            automatic: marks(|it| it.author == Author::Automatic),
            supposed: marks(|it| it.depth > 0),
            struck: game.struck().iter().map(|it| it.index()).collect(),
            depth: game.depth(),
            undo: game.can_undo(),
            redo: game.can_redo(),
            assistances: Assistance::ALL.iter().map(|it| it.as_str()).collect(),
            progress: Progress {
                assistance: game.assistance().as_str().into(),
                moves: moves(&game.record().moves),
                undone: moves(&game.record().undone),
            },
            remark,
        }
    }
}

/// The options that a game judges by: a model's symmetries stay among its rules.
pub(super) fn options(puzzle: &AnyPuzzle, limits: &Limits) -> AnyOptions {
    let options = AnyOptions::from(limits.clone());
    match puzzle {
        AnyPuzzle::Grid(_) => options,
        AnyPuzzle::Model(kind) => options.clues(kind.model().clues()),
    }
}

/// What the player is told of an error. A callback's failure is for whoever wrote it.
fn told(error: Error) -> Result<Remark, Error> {
    Ok(match (&error, error.faults().first().map(|fault| fault.kind)) {
        (Error::Stopped(_), _) => News::Stopped.into(),
        (_, Some(FaultKind::WrongMarks)) => News::Mistaken.into(),
        (_, Some(FaultKind::NoSolution)) => News::Unsolvable.into(),
        (_, Some(_)) => News::Refused.into(),
        (_, None) => return Err(error),
    })
}
