//! Reading a clue: what it states, and what is left of it once some of its members are known.

use crate::model::ClueId;
use crate::reason::node::{Among, Claim, Honest, Match, Node};
use crate::reason::turn::{Flow, Turn, id};
use crate::steps::{Argument, Fact, Step, Technique};

/// What bounds on a number of true members come to.
enum Verdict {
    Open,
    Met,
    /// The open members all have this truth value, since `count` members have the other.
    Forced {
        truth: bool,
        count: usize,
    },
    /// There are `count` members with this truth value, which is too many.
    Broken {
        truth: bool,
        count: usize,
    },
}

impl Verdict {
    fn of(size: usize, (low, high): (usize, usize), (min, max): (usize, usize)) -> Self {
        if low > max {
            Self::Broken { truth: true, count: max + 1 }
        } else if high < min {
            Self::Broken { truth: false, count: (size + 1).saturating_sub(min) }
        } else if low >= min && high <= max {
            Self::Met
        } else if low == max {
            Self::Forced { truth: false, count: max }
        } else if high == min {
            Self::Forced { truth: true, count: size - min }
        } else {
            Self::Open
        }
    }
}

impl Turn<'_> {
    /// The clue states the fact. One step takes all that one clue states.
    pub(super) fn direct_entry(&mut self) -> Flow {
        let (mut stated, goals) = (Vec::new(), self.agenda.goals.len());
        for goal in 0..goals {
            if let Some((claim, node)) = self.active(goal) {
                if let Some(fact) = self.program.as_fact(claim) {
                    let proposed = self.pending.len();
                    self.agenda.spend(goal);
                    self.propose_fact(fact);
                    stated.extend((self.pending.len() > proposed).then_some(goal));
                } else if let Node::True = node {
                    self.check(goal)?;
                }
            }
            let clue = |goal: usize| self.agenda.goals[goal].clue;
            if goal + 1 == goals || clue(goal + 1) != clue(goal) {
                self.conclude(|turn, step| {
                    stated.iter().for_each(|&goal| turn.cite_goal(goal, step))
                })?;
            }
        }
        if self.sheet.counts.is_empty() {
            Ok(())
        } else {
            (0..goals).try_for_each(|goal| self.enter_count(goal))
        }
    }

    /// Writes down what a goal says of a count that other statements speak of.
    fn enter_count(&mut self, goal: usize) -> Flow {
        let claim = self.agenda.goals[goal].claim;
        let Node::Among(among) = self.program.node(claim) else { return Ok(()) };
        let Some(index) = among.count.filter(|&count| self.agenda.tracks(count)) else {
            return Ok(());
        };
        let count = self.sheet.counts[index];
        let known = (count.min as usize, count.max as usize);
        let (min, max) = among.demands(claim.holds, known.0, known.1);
        let narrowed = (min.max(known.0), max.min(known.1));
        let why = |turn: &Self, step: &mut Step| {
            turn.cite_goal(goal, step);
            step.premises.extend(count.fact());
        };
        if narrowed.0 > narrowed.1 {
            return self.fail(why);
        }
        if narrowed != known {
            self.propose_fact(count.within(narrowed.0, narrowed.1));
        }
        self.conclude(why)
    }

    /// Testimony, pairs, either/or, if/then or quota: whichever has the turn.
    pub(super) fn connectives(&mut self) -> Flow {
        let technique = self.technique;
        if technique == Technique::Testimony {
            // A speaker's kind and word come first, so that they fold into the step behind them.
            for goal in 0..self.program.frame.len() {
                if let Some((_, Node::Honest(honest))) = self.active(goal) {
                    self.honesty(goal, honest)?;
                }
            }
        }
        for goal in 0..self.agenda.goals.len() {
            match (self.active(goal), technique) {
                (Some((claim, Node::Among(it))), _) if it.technique == technique => {
                    self.among(goal, it, claim.holds)?
                }
                (Some((claim, Node::Iff(sides))), Technique::IfThen) => {
                    self.iff(goal, *sides, claim.holds)?
                }
                (Some((claim, Node::Match(it))), Technique::Pairs) if claim.holds => {
                    self.pairs(goal, it)?
                }
                (Some((_, &Node::Said(clue, statement))), Technique::Testimony) => {
                    self.said(goal, clue, statement)?
                }
                _ => {}
            }
        }
        for goal in 0..self.agenda.goals.len() {
            // Had this member failed first, the technique would have seen it, whatever its shape.
            if self.agenda.goals[goal].via == Some(technique) {
                self.check(goal)?;
            }
        }
        if technique == Technique::Quota {
            (0..self.sheet.counts.len()).try_for_each(|count| self.spent_count(count))?;
        }
        Ok(())
    }

    /// A truthful speaker's word holds, and a speaker whose word fails is not truthful.
    fn honesty(&mut self, goal: usize, it: &Honest) -> Flow {
        let Honest { clue, is_kind, truthful, .. } = *it;
        let argument =
            || Argument::Speaker { speaker: id(it.speaker), kind: id(it.kind), truthful };
        match (self.truth(is_kind)?, self.sheet.clue_truth(clue)) {
            (Some(false), _) => self.agenda.spend(goal),
            (_, Some(holds)) if holds == truthful => self.agenda.spend(goal),
            (_, Some(holds)) => self.enforce(goal, &[is_kind.is(false)], |_, step| {
                step.argument = argument();
                step.premises.push(Fact::Truth { clue, holds });
            })?,
            (Some(true), None) => self.propose_fact(Fact::Truth { clue, holds: truthful }),
            (None, None) => {}
        }
        self.conclude(|turn, step| {
            step.argument = argument();
            turn.citing(step).truth(is_kind);
        })
    }

    /// A statement that the marks decide has that truth value, and one that has it says so.
    fn said(&mut self, goal: usize, clue: ClueId, statement: Claim) -> Flow {
        if let Some(holds) = self.sheet.clue_truth(clue) {
            let why = |_: &Self, step: &mut Step| step.premises.push(Fact::Truth { clue, holds });
            return self.enforce(goal, &[statement.is(holds)], why);
        }
        let Some(holds) = self.truth(statement)? else { return Ok(()) };
        self.agenda.spend(goal);
        self.propose_fact(Fact::Truth { clue, holds });
        self.conclude(|turn, step| {
            turn.cite_goal(goal, step);
            turn.citing(step).truth(statement);
        })
    }

    fn iff(&mut self, goal: usize, [a, b]: [Claim; 2], alike: bool) -> Flow {
        for (known, other) in [(a, b), (b, a)] {
            if let Some(truth) = self.truth(known)? {
                return self.enforce(goal, &[other.is(truth == alike)], |turn, step| {
                    turn.citing(step).truth(known);
                });
            }
        }
        Ok(())
    }

    /// With as many members true as may be, the rest are false; and the other way round.
    fn among(&mut self, goal: usize, among: &Among, holds: bool) -> Flow {
        let (members, size) = (&among.members, among.members.len());
        let known = self.read(None, None, |view| view.tally(members))?;
        let bounds = among.demands(holds, known.0, known.1);
        // "Not exactly two" bounds the count from one side only once the other is ruled out.
        let is_two_sided = !holds && among.min > 0 && among.max < size;
        let why = |turn: &Self, step: &mut Step, truth: bool, count: usize| {
            turn.citing(step).cite_members(members, truth, count);
            if is_two_sided {
                [true, false]
                    .into_iter()
                    .for_each(|truth| turn.citing(step).cite_members(members, truth, size));
            }
            if among.technique == Technique::Quota {
                step.argument =
                    Argument::Limit { count: if truth { bounds.1 } else { bounds.0 }, most: truth };
            }
        };
        match Verdict::of(size, known, bounds) {
            Verdict::Met if !is_two_sided => self.agenda.spend(goal),
            Verdict::Met | Verdict::Open => {}
            Verdict::Broken { truth, count } => self.fail(|turn, step| {
                turn.cite_goal(goal, step);
                why(turn, step, truth, count);
            })?,
            Verdict::Forced { truth, count } => {
                let forced = self.open_members(members, truth)?;
                self.enforce(goal, &forced, |turn, step| why(turn, step, !truth, count))?;
            }
        }
        Ok(())
    }

    /// That each open member has this truth value.
    fn open_members(&mut self, members: &[Claim], truth: bool) -> Flow<Vec<Claim>> {
        self.read(None, None, |view| {
            members
                .iter()
                .filter(|&&member| view.truth(member).is_none())
                .map(|member| member.is(truth))
                .collect()
        })
    }

    /// The quota of a count whose bounds are written down.
    fn spent_count(&mut self, index: usize) -> Flow {
        let (count, members) = (self.sheet.counts[index], &self.program.counted[index]);
        let Some(fact) = count.fact() else { return Ok(()) };
        let bounds = (count.min as usize, count.max as usize);
        let why = |turn: &Self, step: &mut Step, truth: bool, cited: usize| {
            step.argument =
                Argument::Limit { count: if truth { bounds.1 } else { bounds.0 }, most: truth };
            step.premises.push(fact);
            turn.citing(step).cite_members(members, truth, cited);
        };
        match Verdict::of(members.len(), self.read(None, None, |view| view.tally(members))?, bounds)
        {
            Verdict::Met | Verdict::Open => Ok(()),
            Verdict::Broken { truth, count } => {
                self.fail(|turn, step| why(turn, step, truth, count))
            }
            Verdict::Forced { truth, count } => {
                for claim in self.open_members(members, truth)? {
                    self.program
                        .as_fact(claim)
                        .into_iter()
                        .for_each(|fact| self.propose_fact(fact));
                }
                self.conclude(|turn, step| why(turn, step, !truth, count))
            }
        }
    }

    /// Each row is one of the options, and each option one of the rows. Of two pairs, one link
    /// settles the other three.
    fn pairs(&mut self, goal: usize, it: &Match) -> Flow {
        if it.size == 2 && it.exclusive {
            for (known, &link) in it.links.iter().enumerate() {
                let Some(truth) = self.truth(link)? else { continue };
                let settled = |other: usize| it.links[other].is(truth == (other == 3 - known));
                let mut claims: Vec<_> =
                    (0..4).filter(|&other| other != known).map(settled).collect();
                claims.push(it.distinct);
                return self.enforce(goal, &claims, |turn, step| _ = turn.citing(step).truth(link));
            }
            return Ok(());
        }
        self.enforce(goal, &[&it.lines[..], &[it.distinct]].concat(), |_, _| ())
    }
}
