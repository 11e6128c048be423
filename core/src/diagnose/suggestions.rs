//! Further clues: to make one solution the only one, or to get a solver going again.

use super::Case;
use super::settled::{differences, rows};
use crate::base::{Error, Halt, Sort};
use crate::model::formula::Statement;
use crate::model::{Expr, Mark, Puzzle, Role, Scope, Solution};
use crate::reason::explain;
use crate::steps::{Ending, Explanation, Fact, Level, Method};
use crate::wording::{English, Wording};

/// How many solutions are weighed at a time in choosing a clue.
pub(super) const RIVALS: usize = 32;
/// How many marks are tried at each place where a solver sticks.
const TRIALS: usize = 8;

/// A clue that could be added.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// What it says: a mark, or the truth of a clue where solutions differ in nothing else.
    pub fact: Fact,
    /// Its statement, which prints as `.lg` text.
    pub expr: Expr,
    /// The same in English.
    pub english: String,
}

/// Where a solver of some level comes to a stand, although more follows from the clues.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sticking {
    /// The solver's level.
    pub level: Level,
    /// The marks that it has made by then, in order.
    pub marks: Vec<Mark>,
    /// The ticks against the rows, and the truths, that it has neither made nor ruled out.
    pub open: Vec<Fact>,
    /// Each of these gets it going again, in turn, and with all of them it sticks no more.
    /// There are none if the puzzle, or the answer intended, has no solution.
    pub suggestions: Vec<Suggestion>,
}

fn worded(puzzle: &Puzzle, facts: Vec<Fact>) -> Result<Vec<Suggestion>, Error> {
    let english = English::new(puzzle);
    let word = |fact| {
        Ok(Suggestion {
            fact,
            expr: puzzle.fact_expr(fact)?,
            english: english.fact(fact)?.to_string(),
        })
    };
    facts.into_iter().map(word).collect()
}

fn holds(fact: Fact, solution: &Solution) -> bool {
    match fact {
        Fact::Mark(mark) => solution.agrees_with(mark),
        Fact::Truth { clue, holds } => solution.false_clues().contains(&clue) != holds,
        _ => false,
    }
}

/// Facts of the target that the rival lacks, those that make the best clues first.
fn telling_apart(target: &Solution, rival: &Solution) -> Vec<Fact> {
    let (puzzle, mut marks) = (target.puzzle(), Vec::new());
    for (row, items) in rows(target).enumerate() {
        let moved = items.iter().filter(|&&item| !rival.has(row, item));
        for (&a, &b) in moved.flat_map(|a| items.iter().take(64).map(move |b| (a, b))) {
            let is_plain = puzzle[a].category() != puzzle[b].category()
                && (puzzle[a].names_row() || puzzle[b].names_row());
            marks.extend((is_plain && !rival.together(a, b)).then(|| Mark::new(a, b, true)));
        }
    }
    marks.order_by_key(|&mark| (puzzle.as_row(mark.a).is_some(), mark));
    marks.dedup();
    marks.extend(differences(target, rival).into_iter().filter(|mark| !mark.together));
    if !marks.is_empty() {
        return marks.into_iter().map(Fact::from).collect();
    }
    let unsure = puzzle.clues().filter(|clue| clue.role() != Role::Plain).map(|clue| clue.id());
    let truths =
        unsure.map(|clue| Fact::Truth { clue, holds: !target.false_clues().contains(&clue) });
    truths.filter(|&fact| !holds(fact, rival)).collect()
}

impl Case<'_> {
    fn statements(&self, facts: &[Fact]) -> Vec<Statement> {
        facts.iter().map(|&fact| self.puzzle.fact_statement(fact)).collect()
    }

    /// Clues that together leave only the target, none of which can be spared.
    /// `rivals` holds some of the solutions.
    pub(super) fn pin_down(
        &mut self,
        target: &Solution,
        mut rivals: Vec<Solution>,
    ) -> Result<Vec<Suggestion>, Error> {
        let mut facts = Vec::new();
        loop {
            rivals.retain(|rival| rival != target);
            if rivals.is_empty() {
                break;
            }
            while let Some(fact) = self.most_telling(target, &rivals)? {
                rivals.retain(|rival| holds(fact, rival));
                facts.push(fact);
            }
            rivals = self.find(&self.statements(&facts), RIVALS)?;
        }
        for index in (0..facts.len()).rev() {
            let mut statements = self.statements(&facts);
            statements[index] = statements[index].clone().negated();
            if self.find(&statements, 1)?.is_empty() {
                facts.remove(index);
            }
        }
        worded(self.puzzle, facts)
    }

    /// The fact that rules out the most rivals, among those that rule out the last.
    fn most_telling(
        &mut self,
        target: &Solution,
        rivals: &[Solution],
    ) -> Result<Option<Fact>, Halt> {
        let Some(last) = rivals.last() else { return Ok(None) };
        let (rows, mut best) = (self.puzzle.row_count(), None);
        self.meter.charge(rows * self.puzzle.items().len() / 8)?;
        for fact in telling_apart(target, last) {
            self.meter.charge(1 + rivals.len() * rows / 16)?;
            let left = rivals.iter().filter(|rival| holds(fact, rival)).count();
            if best.is_none_or(|(fewest, _)| left < fewest) {
                best = Some((left, fact));
            }
        }
        Ok(best.map(|(_, fact)| fact))
    }

    /// Where a solver of this level sticks, if it does. Suggestions are true of the target.
    pub(super) fn sticking(
        &mut self,
        level: Level,
        target: Option<&Solution>,
    ) -> Result<Option<Sticking>, Error> {
        let first = self.attempt(level, &[])?;
        if first.ending() != Ending::Stuck {
            return Ok(None);
        }
        let marks = first.steps().iter().flat_map(|step| step.marks()).collect();
        let (open, mut added, mut now) = (first.open().to_vec(), Vec::new(), first);
        while let Some(target) = target.filter(|_| now.ending() == Ending::Stuck) {
            let Some((mark, next)) = self.best_push(level, &added, &now, target)? else { break };
            added.push(mark);
            now = next;
        }
        let suggestions = worded(self.puzzle, added.into_iter().map(Fact::from).collect())?;
        Ok(Some(Sticking { level, marks, open, suggestions }))
    }

    /// Of a spread of the target's marks that are still open, the one that takes the solver furthest.
    fn best_push(
        &mut self,
        level: Level,
        added: &[Mark],
        stuck: &Explanation,
        target: &Solution,
    ) -> Result<Option<(Mark, Explanation)>, Error> {
        let open = stuck.open().iter().filter_map(|fact| fact.as_mark());
        let (ticks, crosses): (Vec<_>, Vec<_>) = open.partition(|&mark| target.agrees_with(mark));
        let marks =
            if ticks.is_empty() { crosses.into_iter().map(Mark::negated).collect() } else { ticks };
        let mut best: Option<(Mark, Explanation)> = None;
        for &mark in marks.iter().step_by(marks.len().div_ceil(TRIALS).max(1)) {
            let next = self.attempt(level, &[added, &[mark]].concat())?;
            if next.ending() != Ending::Stuck {
                return Ok(Some((mark, next)));
            } else if best.as_ref().is_none_or(|(_, best)| next.open().len() < best.open().len()) {
                best = Some((mark, next));
            }
        }
        Ok(best)
    }

    fn attempt(&mut self, level: Level, added: &[Mark]) -> Result<Explanation, Error> {
        let scope = Scope { given: [&self.scope.given, added].concat(), ..self.scope.clone() };
        explain(self.puzzle, &scope, Method::new().up_to(level), self.meter)
    }
}
