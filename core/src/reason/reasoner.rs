//! A puzzle with its clues prepared, and a sheet to work on.

use super::agenda::{Agenda, Extent};
use super::node::{Claim, Goal, Program};
use super::prepare::Preparer;
use super::sheet::{Length, MarkSheet, ROWS, mark};
use super::techniques::LADDER;
use super::tighten::{tighten, trim};
use super::turn::{End, Flow, Turn, line};
use super::witnesses::Witnesses;
use crate::base::{Error, FaultKind, Halt, Meter, Sort};
use crate::model::{ClueId, Mark, Puzzle, Role, Scope};
use crate::steps::reasoner::{Choice, Progress, Reasoner};
use crate::steps::{Board, Explanation, Fact, Level, Method, Rest, Run, Step, Technique, settle};

/// The most items in a puzzle that is explained. The sheet grows with their square.
const MOST_ITEMS: usize = 12_000;

/// A state of a [`GridReasoner`] to return to.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Checkpoint(Length, Extent);

/// The grid reasoner. Prepared once, it answers many questions about sets of the puzzle's clues:
/// take a checkpoint, [`Self::keep`] clues, [`Self::settle`], and restore. Since more clues only
/// add to what follows, it can also settle, keep more, and settle again.
#[derive(Debug, Clone)]
pub(crate) struct GridReasoner {
    pub(super) program: Program,
    pub(super) sheet: MarkSheet,
    pub(super) agenda: Agenda,
    board: Board,
    given: Vec<Mark>,
    /// Solutions, with the scope that they are of.
    witnesses: Option<(Scope, Witnesses)>,
    /// Whether to pass over marks that clash.
    pub(super) lenient: bool,
}

impl GridReasoner {
    /// Prepares all the clues, and keeps none yet.
    pub(crate) fn new(puzzle: &Puzzle, board: Board, meter: &mut Meter) -> Result<Self, Error> {
        let items = puzzle.items().len();
        if items > MOST_ITEMS {
            let message = format!(
                "steps are found for puzzles of up to {MOST_ITEMS} items, and this has {items}; solve it without steps"
            );
            return Err(Error::invalid(FaultKind::TooLarge, message));
        }
        let mut sheet = MarkSheet::blank(puzzle, board, meter)?;
        let program = Program::new(puzzle, &mut sheet, meter)?;
        let agenda = Agenda::new(&program);
        Ok(Self {
            program,
            sheet,
            agenda,
            board,
            given: Vec::new(),
            witnesses: None,
            lenient: false,
        })
    }

    /// A solver with the scope's marks and clues.
    pub(crate) fn start(
        puzzle: &Puzzle,
        scope: &Scope,
        board: Board,
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let mut solver = Self::new(puzzle, board, meter)?;
        scope.given.iter().try_for_each(|&mark| solver.give(mark, meter))?;
        puzzle
            .clues()
            .map(|clue| clue.id())
            .filter(|&clue| scope.keeps(clue))
            .for_each(|clue| solver.keep(clue));
        Ok(solver)
    }

    /// Starts from a mark. One that has no open cell is worked from as a clue would be.
    pub(super) fn give(&mut self, mark: Mark, meter: &mut Meter) -> Result<(), Halt> {
        let (fact, a, b) = (Fact::from(mark), mark.a.index(), mark.b.index());
        self.given.push(mark);
        match self.sheet.truth(fact) {
            Some(true) => {}
            None if self.sheet.has_cell(a, b) => self.sheet.write(fact),
            _ => {
                let puzzle = self.program.puzzle.clone();
                let mut preparer =
                    Preparer::new(&puzzle, &mut self.program, &mut self.sheet, meter);
                let claim = preparer.claim(&puzzle.mark_statement(mark))?;
                self.program.conjuncts(claim, &mut |claim| {
                    self.agenda
                        .goals
                        .push(Goal { because: vec![fact], ..Goal::new(claim, None, 0..0) });
                });
            }
        }
        Ok(())
    }

    /// Puts in force a clue that is not yet.
    pub(crate) fn keep(&mut self, clue: ClueId) {
        self.agenda.keep(&self.program, clue);
        self.witnesses = None;
    }

    /// Applies the method's techniques below supposition until nothing changes, recording nothing.
    pub(crate) fn settle(&mut self, method: Method, meter: &mut Meter) -> Result<Rest, Halt> {
        settle(self, method, None, meter)
    }

    /// Settles at each level below supposition in turn. Returns the first at which it is not stuck.
    pub(crate) fn level(
        &mut self,
        method: Method,
        meter: &mut Meter,
    ) -> Result<Option<(Level, Rest)>, Halt> {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            match self.settle(method.up_to(level), meter)? {
                Rest::Stuck => {}
                rest => return Ok(Some((level, rest))),
            }
        }
        Ok(None)
    }

    fn turn(
        &mut self,
        (technique, method): (Technique, Method),
        log: Option<&mut Vec<Step>>,
        meter: &mut Meter,
        play: impl FnOnce(&mut Turn<'_>) -> Flow<bool>,
    ) -> Result<Progress, Halt> {
        let Self { program, sheet, agenda, lenient, board, .. } = self;
        let method = method.board(*board);
        match play(&mut Turn {
            program,
            sheet,
            agenda,
            log,
            meter,
            technique,
            method,
            lenient: *lenient,
            pending: Vec::new(),
        }) {
            Ok(false) => Ok(Progress::Stuck),
            Ok(true) | Err(End::Stepped) => Ok(Progress::Advanced),
            Err(End::Contradiction) => Ok(Progress::Contradiction),
            Err(End::Halted(halt)) => Err(halt),
        }
    }

    fn open_ticks(&self, item: usize, category: usize) -> impl Iterator<Item = Fact> {
        let open =
            self.sheet.items(category).filter(move |&other| self.sheet.cell(item, other).is_none());
        open.map(move |other| mark(item, other, true))
    }

    /// The testimony and doubtful clues, of these, whose truth is open.
    fn open_truths(&self, clues: impl Iterator<Item = ClueId>) -> impl Iterator<Item = Fact> {
        let is_open = |&clue: &ClueId| {
            self.program.clues[clue.index()].statement.is_some()
                && self.sheet.clue_truth(clue).is_none()
        };
        clues.filter(is_open).map(|clue| Fact::Truth { clue, holds: true })
    }
}

/// The full log of [`Puzzle::explain`], as part of a longer call.
pub(crate) fn explain(
    puzzle: &Puzzle,
    scope: &Scope,
    method: Method,
    meter: &mut Meter,
) -> Result<Explanation, Error> {
    let mut run =
        Run::new(GridReasoner::start(puzzle, scope, method.board, meter)?, method.log_only());
    Ok(run.explain(meter)?.of(puzzle.clone()))
}

impl Reasoner for GridReasoner {
    type Checkpoint = Checkpoint;

    #[inline]
    fn ladder(&self) -> &'static [Technique] {
        LADDER
    }

    fn given(&self) -> Vec<Fact> {
        self.given.iter().map(|&mark| mark.into()).collect()
    }

    fn clues(&self) -> Vec<ClueId> {
        self.agenda.kept.clone()
    }

    #[inline]
    fn apply(
        &mut self,
        technique: Technique,
        method: Method,
        log: Option<&mut Vec<Step>>,
        meter: &mut Meter,
    ) -> Result<Progress, Halt> {
        self.turn((technique, method), log, meter, |turn| {
            let before = (turn.sheet.length(), turn.agenda.goals.len());
            turn.take()?;
            Ok(before != (turn.sheet.length(), turn.agenda.goals.len()))
        })
    }

    fn finish(&mut self, log: Option<&mut Vec<Step>>, meter: &mut Meter) -> Result<Progress, Halt> {
        let sheet = &self.sheet;
        if (0..sheet.item_count()).any(|item| sheet.line(item, ROWS).open > 0)
            || self.open_truths(self.agenda.kept.iter().copied()).next().is_some()
        {
            return Ok(Progress::Stuck);
        }
        self.turn((Technique::ClueCheck, Method::new()), log, meter, |turn| {
            turn.check_lines()?;
            (0..turn.agenda.goals.len()).try_fold(true, |all, goal| Ok(turn.check(goal)? && all))
        })
    }

    fn assume(&mut self, fact: Fact) {
        self.sheet.write(fact);
    }

    fn truth(&self, fact: Fact) -> Option<bool> {
        self.sheet.truth(fact)
    }

    fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.sheet.length(), self.agenda.extent())
    }

    fn restore(&mut self, checkpoint: &Checkpoint) {
        self.sheet.truncate(checkpoint.0);
        let kept = self.agenda.kept.len();
        self.agenda.truncate(&self.program, checkpoint.1);
        if self.agenda.kept.len() < kept {
            self.witnesses = None;
        }
    }

    fn keeping<T>(&mut self, clues: &[ClueId], look: impl FnOnce(&mut Self) -> T) -> T {
        let all = self.agenda.goals.clone();
        for goal in &mut self.agenda.goals {
            if goal.clue.is_some_and(|clue| !clues.contains(&clue)) {
                goal.claim = Claim::TRUE;
            }
        }
        let seen = look(self);
        self.agenda.goals = all;
        seen
    }

    fn known(&self) -> usize {
        self.sheet.trail.len()
    }

    fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        for item in 0..self.sheet.item_count() {
            for category in 0..self.sheet.category_count() {
                let line = self.sheet.line(item, category);
                let exhaustive = (line.min, line.max, line.ticks) == (1, 1, 0) && line.open > 1;
                if exhaustive || line.open > 0 && category > self.sheet.category(item) {
                    let is_aside = category != ROWS && self.sheet.category(item) != ROWS;
                    let choice =
                        Choice { options: self.open_ticks(item, category).collect(), exhaustive };
                    choices.push(((!exhaustive, line.open, is_aside), choice));
                }
            }
        }
        choices.order_by_key(|&(rank, _)| rank);
        let truths = self.open_truths((0..self.program.clues.len()).map(ClueId::new));
        let truths = truths.map(|truth| Choice { options: vec![truth], exhaustive: false });
        choices.into_iter().map(|(_, choice)| choice).chain(truths).collect()
    }

    fn cite_choice(&self, choice: &Choice, step: &mut Step) {
        if let [Fact::Mark(first), Fact::Mark(second), ..] = choice.options[..] {
            let (item, other) =
                if first.a == second.a { (first.a, first.b) } else { (first.b, first.a) };
            self.sheet.cite_line(
                item.index(),
                self.sheet.category(other.index()),
                false,
                &mut step.premises,
            );
        }
    }

    fn follows(&mut self, fact: Fact, meter: &mut Meter) -> Result<bool, Halt> {
        let puzzle = &self.program.puzzle;
        let (scope, witnesses) = match &mut self.witnesses {
            Some(known) => known,
            unknown => {
                let mut kept = vec![false; self.program.clues.len()];
                self.agenda.kept.iter().for_each(|clue| kept[clue.index()] = true);
                let scope = Scope { given: self.given.clone(), kept: Some(kept) };
                let witnesses = Witnesses::new(puzzle, &scope, meter)?;
                unknown.insert((scope, witnesses))
            }
        };
        witnesses.follows(puzzle, scope, fact, meter)
    }

    fn tighten(&self, step: &mut Step, meter: &mut Meter) -> Result<(), Halt> {
        tighten(&self.program.puzzle, step, meter)
    }

    fn trim(&self, step: &mut Step, meter: &mut Meter) -> Result<(), Halt> {
        trim(&self.program.puzzle, step, meter)
    }

    fn is_answer(&self, fact: Fact) -> bool {
        match fact {
            Fact::Mark(mark) => {
                let (a, b, sheet) = (mark.a.index(), mark.b.index(), &self.sheet);
                let is_full = |item, other| {
                    let line = sheet.line(item, sheet.category(other));
                    line.ticks >= line.max
                };
                // Between two items that are still adrift, a mark is all that can be said.
                let is_adrift = |item| sheet.line(item, ROWS).open > 0;
                (sheet.category(a) == ROWS || is_adrift(a) && is_adrift(b))
                    && (mark.together || !is_full(a, b) && !is_full(b, a))
            }
            // A speaker's kind says enough, but a false clue is part of the answer.
            Fact::Truth { clue, holds } => {
                !holds && self.program.puzzle.clue(clue).role() == Role::Doubtful
            }
            _ => false,
        }
    }

    fn grid(&self) -> Option<&Puzzle> {
        Some(&self.program.puzzle)
    }

    fn readings(&mut self, method: Method, meter: &mut Meter) -> Result<Vec<Step>, Halt> {
        use Technique::*;
        let techniques =
            [DirectEntry, ImpliedDifference, Offsets, Bounds, TransitiveEitherOr, TransitivePair];
        let all = std::mem::replace(&mut self.agenda, Agenda::new(&self.program));
        let (blank, mut steps) = (self.checkpoint(), Vec::new());
        let done = all.kept.iter().try_for_each(|&clue| {
            self.keep(clue);
            for technique in techniques.into_iter().filter(|&it| method.allows(it)) {
                while self.apply(technique, method, Some(&mut steps), meter)? == Progress::Advanced
                {
                }
            }
            self.restore(&blank);
            Ok(())
        });
        self.agenda = all;
        // Where two clues give one mark, the one that states it is cited.
        steps.order_by_key(|step| step.technique);
        done.map(|()| steps)
    }

    fn eliminations(&self, meter: &mut Meter) -> Result<Vec<Step>, Halt> {
        let (sheet, mut steps) = (&self.sheet, Vec::new());
        meter.charge(sheet.item_count() * sheet.category_count() / 8)?;
        for item in 0..sheet.item_count() {
            for category in 0..sheet.category_count() {
                let state = sheet.line(item, category);
                if state.open > 0 && state.ticks + state.open == state.min {
                    let mut step = Step::new(Technique::LastOneStanding, line(item, category));
                    sheet.cite_line(item, category, false, &mut step.premises);
                    step.conclusions.extend(self.open_ticks(item, category));
                    steps.push(step);
                }
            }
        }
        Ok(steps)
    }

    fn open(&self) -> Vec<Fact> {
        let rows = self.sheet.items(ROWS);
        let lines = rows
            .flat_map(|row| (1..self.sheet.category_count()).map(move |category| (row, category)));
        let ticks = lines.flat_map(|(row, category)| self.open_ticks(row, category));
        ticks.chain(self.open_truths(self.agenda.kept.iter().copied())).collect()
    }
}
