//! Same or opposite: testimony ties speakers together, and the ties go into other statements.

use super::trials::TERMS;
use crate::model::{ClueId, Mark, Role};
use crate::reason::node::{Claim, Node};
use crate::reason::prepare::pairs;
use crate::reason::turn::{Flow, Turn, id};
use crate::reason::view::Slot;
use crate::steps::{Fact, Step};

/// Two-way choices that ties make into one.
struct Class {
    /// Each as the mark that goes with the first, which is a tick.
    marks: Vec<Mark>,
    ties: Vec<Fact>,
}

/// A statement in force: a goal, or that a testimony suits its speaker.
#[derive(Clone, Copy)]
enum TieSource<'a> {
    Goal(usize),
    /// With each open truth value that some goal speaks of, and that goal. Such a goal, as in "a
    /// guilty guest never tells the truth", binds a speaker as a `lying` line would.
    Voice(ClueId, &'a [(ClueId, usize)]),
}

fn signed(mark: Mark, holds: bool) -> Mark {
    Mark { together: mark.together == holds, ..mark }
}

impl Turn<'_> {
    pub(super) fn same_or_opposite(&mut self) -> Flow {
        let voice = |&clue: &ClueId| Some((clue, self.program.clues[clue.index()].voice?));
        let voices: Vec<_> = self.agenda.kept.iter().filter_map(voice).collect();
        if voices.is_empty() {
            return Ok(());
        }
        let goals = self.agenda.goals.iter().map(|goal| goal.claim).enumerate();
        let goals: Vec<_> = goals
            .filter(|&(_, claim)| {
                !matches!(self.program.node(claim), Node::Honest(_) | Node::Said(..))
            })
            .collect();
        let mut binding = Vec::new();
        for &(goal, claim) in &goals {
            for slot in self.open_terms(claim, None, usize::MAX)?.1 {
                if let Slot::Truth(clue) = slot {
                    binding.push((clue, goal));
                }
            }
        }
        let voices =
            voices.into_iter().map(|(clue, claim)| (TieSource::Voice(clue, &binding), claim));
        let sources: Vec<_> = voices
            .chain(goals.into_iter().map(|(goal, claim)| (TieSource::Goal(goal), claim)))
            .collect();
        self.follow_ties()?;
        // Marks come before further ties.
        for may_tie in [false, true] {
            sources
                .iter()
                .try_for_each(|&(source, claim)| self.substitute(source, claim, may_tie))?;
        }
        Ok(())
    }

    /// One side of a tie settles the other.
    fn follow_ties(&mut self) -> Flow {
        for at in 0..self.sheet.ties.len() {
            let (a, b, alike) = self.sheet.ties[at];
            for (known, other) in [(a, b), (b, a)] {
                let Some(holds) = self.sheet.truth(known.into()) else { continue };
                self.propose_fact(signed(other, holds == alike).into());
                self.conclude(|_, step| {
                    step.premises.extend([signed(known, holds).into(), Fact::Tie { a, b, alike }])
                })?;
            }
        }
        Ok(())
    }

    /// The tick that stands for a term with just two values, such as knight and knave.
    fn two_way(&self, slot: Slot) -> Option<Mark> {
        let Slot::Line(item, category) = slot else { return None };
        let values = self.sheet.items(category);
        let is_two_way = values.len() == 2 && self.sheet.line(item, category).min == 1;
        is_two_way.then(|| Mark::new(id(item), id(values.start), true))
    }

    fn class(&mut self, first: Mark) -> Flow<Class> {
        let (mut class, mut at) = (Class { marks: vec![first], ties: Vec::new() }, 0);
        while let Some(&member) = class.marks.get(at) {
            self.meter.charge(1 + self.sheet.ties.len() / 16)?;
            let tick = Mark { together: true, ..member };
            for &(a, b, alike) in
                self.sheet.ties.iter().filter(|tie| tie.0 == tick || tie.1 == tick)
            {
                let other = signed(if a == tick { b } else { a }, member.together == alike);
                if !class.marks.contains(&other) {
                    class.marks.push(other);
                    class.ties.push(Fact::Tie { a, b, alike });
                }
            }
            at += 1;
        }
        Ok(class)
    }

    /// Tries a statement with each class either way: all together if they are few, else one by one.
    fn substitute(&mut self, source: TieSource, claim: Claim, may_tie: bool) -> Flow {
        let mut classes: Vec<Class> = Vec::new();
        for slot in self.open_terms(claim, None, usize::MAX)?.1 {
            let is_new = |&tick: &Mark| {
                classes
                    .iter()
                    .flat_map(|class| &class.marks)
                    .all(|&it| it != tick && it != tick.negated())
            };
            if let Some(tick) = self.two_way(slot).filter(is_new) {
                classes.push(self.class(tick)?);
            }
        }
        let size = if classes.len() <= TERMS { TERMS } else { 1 };
        classes
            .chunks(size)
            .try_for_each(|classes| self.try_classes(source, claim, classes, may_tie))
    }

    /// Whether the marks break the claim, or give a testimony a truth value that breaks a goal.
    fn is_broken(
        &mut self,
        source: TieSource,
        claim: Claim,
        facts: &mut Vec<Fact>,
        goals: &mut Vec<usize>,
    ) -> Flow<bool> {
        if self.read(Some(facts), None, |view| view.truth(claim))? == Some(false) {
            return Ok(true);
        }
        let TieSource::Voice(clue, binding) = source else { return Ok(false) };
        let statement = self.program.clues[clue.index()].statement.unwrap_or(Claim::TRUE);
        facts.clear();
        for &(_, goal) in binding.iter().filter(|it| it.0 == clue) {
            let Some(holds) = self.read(Some(facts), None, |view| view.truth(statement))? else {
                break;
            };
            let bound = self.agenda.goals[goal].claim;
            let look = |turn: &mut Self| turn.read(Some(facts), None, |view| view.truth(bound));
            if self.pencil([Fact::Truth { clue, holds }], look)? == Some(false) {
                goals.push(goal);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn try_classes(
        &mut self,
        source: TieSource,
        claim: Claim,
        classes: &[Class],
        may_tie: bool,
    ) -> Flow {
        let (mut facts, mut goals, mut ways) = (Vec::new(), Vec::new(), Vec::new());
        let side = |way: usize, class: usize| way >> class & 1 == 1;
        for way in 0..1 << classes.len() {
            let marks = classes.iter().enumerate().flat_map(|(at, class)| {
                class.marks.iter().map(move |&mark| signed(mark, side(way, at)).into())
            });
            let mut read = Vec::new();
            if self.pencil(marks, |turn| turn.is_broken(source, claim, &mut read, &mut goals))? {
                facts.append(&mut read);
            } else {
                ways.push(way);
            }
        }
        let why = |turn: &Self, step: &mut Step| {
            match source {
                TieSource::Goal(goal) => turn.cite_goal(goal, step),
                TieSource::Voice(clue, _) => step.clues.push(clue),
            }
            goals.iter().for_each(|&goal| turn.cite_goal(goal, step));
            turn.cite_known(&facts, step);
            step.premises.extend(classes.iter().flat_map(|class| &class.ties));
        };
        let Some(&first) = ways.first() else { return self.fail(why) };
        for (at, class) in classes.iter().enumerate() {
            if ways.iter().all(|&way| side(way, at) == side(first, at)) {
                self.propose_fact(signed(class.marks[0], side(first, at)).into());
            }
        }
        self.conclude(why)?;
        let is_testimony = match source {
            TieSource::Voice(..) => true,
            TieSource::Goal(goal) => self.agenda.goals[goal].clue.is_some_and(|clue| {
                matches!(self.program.puzzle.clue(clue).role(), Role::Testimony(_))
            }),
        };
        let indexes: Vec<_> = (0..classes.len()).filter(|_| may_tie && is_testimony).collect();
        for (&one, &other) in pairs(&indexes) {
            let is_alike = |way: usize| side(way, one) == side(way, other);
            if ways.iter().all(|&way| is_alike(way) == is_alike(first)) {
                let [a, b] = [one, other].map(|at| classes[at].marks[0]);
                self.propose_fact(Fact::Tie { a: a.min(b), b: a.max(b), alike: is_alike(first) });
                return self.conclude(why);
            }
        }
        Ok(())
    }
}
