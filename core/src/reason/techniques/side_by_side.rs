//! The ways of meeting one clue, laid side by side.

use crate::reason::node::{Among, Claim, Goal, Match, Node};
use crate::reason::sheet::mark;
use crate::reason::turn::{End, Flow, Turn};
use crate::steps::Technique::{self, *};
use crate::steps::prune::{Facts, cite_outside, needed};
use crate::steps::{Argument, Fact, Step};

/// The most ways that a step lists.
const LISTED: usize = 6;
/// The most rows of a `match` whose orders are gone through.
const MATCHED: usize = 4;
/// The most marks by which a way is told, if it states no tick.
const TELLING: usize = 3;

/// What a person does without thinking, once a way is pencilled in.
const FOLLOWED: [Technique; 12] = [
    DirectEntry,
    CrossOut,
    Transposition,
    LastOneStanding,
    Pairs,
    EitherOr,
    IfThen,
    Offsets,
    Bounds,
    ImpliedDifference,
    Quota,
    TransitiveEitherOr,
];

/// The claims that hold in one way.
type Way = Vec<Claim>;

impl Turn<'_> {
    /// A clue about "someone who…" is met by one of the rows, and a `match` in one of its orders.
    /// Each way is followed through the grid, and through the other matches, but no further clue.
    /// A mark that comes of every way that does not fail holds whichever is right.
    pub(super) fn side_by_side(&mut self) -> Flow {
        let is_match = |goal: &&Goal| {
            goal.claim.holds && matches!(self.program.node(goal.claim), Node::Match(_))
        };
        let afresh = |goal: &Goal| Goal { spent: false, ..goal.clone() };
        let matches: Vec<_> = self.agenda.goals.iter().filter(is_match).map(afresh).collect();
        for goal in 0..self.agenda.goals.len() {
            let claim = self.agenda.goals[goal].claim;
            match self.program.node(claim) {
                Node::Among(among) if claim.holds && self.has_ways(among) => {
                    let ways = self.ways_to_meet(among)?;
                    // A count also denies the members that there is no room for.
                    let own = (!among.is_any()).then(|| afresh(&self.agenda.goals[goal]));
                    self.lay_out(goal, &ways, own.as_slice())?;
                }
                Node::Match(it)
                    if claim.holds
                        && it.exclusive
                        && it.size <= MATCHED
                        && (it.size > 2
                            || matches.iter().any(|other| self.interlock(claim, other.claim))) =>
                {
                    let mut ways = Vec::new();
                    self.orders(it, &mut Vec::new(), &mut ways)?;
                    self.lay_out(goal, &ways, &matches)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Whether some member must hold, and one of them says more than a mark does.
    fn has_ways(&self, among: &Among) -> bool {
        let is_compound = |&member: &Claim| match self.program.node(member) {
            Node::Among(inner) => !member.holds && inner.is_any(),
            Node::Span(_) | Node::Within(..) => member.holds,
            _ => false,
        };
        among.min > 0 && among.technique != IfThen && among.members.iter().any(is_compound)
    }

    /// Whether two different matches name an item in common.
    fn interlock(&self, first: Claim, second: Claim) -> bool {
        let items = |claim| {
            let links = match self.program.node(claim) {
                Node::Match(it) => &it.links[..],
                _ => &[],
            };
            let marks = links.iter().filter_map(|&link| self.program.as_fact(link)?.as_mark());
            marks.flat_map(|mark| [mark.a, mark.b])
        };
        first != second && items(first).any(|item| items(second).any(|other| other == item))
    }

    /// Each member that may hold; none if one is known to.
    fn ways_to_meet(&mut self, among: &Among) -> Flow<Vec<Way>> {
        let mut ways = Vec::new();
        for &member in &among.members {
            match self.truth(member)? {
                Some(true) => return Ok(Vec::new()),
                Some(false) => {}
                None => ways.push(vec![member]),
            }
        }
        Ok(ways)
    }

    /// Lists the ways to give the rest of the rows an option each.
    fn orders(&mut self, it: &Match, taken: &mut Vec<usize>, ways: &mut Vec<Way>) -> Flow {
        let link = |(row, option): (usize, &usize)| it.links[row * it.size + option];
        if taken.len() == it.size {
            ways.push(taken.iter().enumerate().map(link).collect());
        }
        for option in 0..it.size {
            if !taken.contains(&option) && self.truth(link((taken.len(), &option)))? != Some(false)
            {
                taken.push(option);
                self.orders(it, taken, ways)?;
                taken.pop();
            }
        }
        Ok(())
    }

    /// Writes down what comes of one way. Returns whether it stands.
    fn follow(
        &mut self,
        (goal, way): (usize, &Way),
        also: &[Goal],
        log: Option<&mut Vec<Step>>,
    ) -> Flow<bool> {
        let (own, mut goals) = (&self.agenda.goals[goal], Vec::new());
        for &claim in way {
            let keep = &mut |claim| goals.push(Goal::new(claim, own.clue, own.parts.clone()));
            self.program.conjuncts(claim, keep);
        }
        goals.extend_from_slice(also);
        let mut turn = Turn {
            agenda: &mut self.agenda.with_goals(goals),
            sheet: self.sheet,
            meter: self.meter,
            pending: Vec::new(),
            log,
            ..*self
        };
        let mut rung = 0;
        while rung <= FOLLOWED.len() {
            let before = (turn.sheet.length(), turn.agenda.goals.len());
            let taken = match FOLLOWED.get(rung) {
                Some(&technique) if !turn.method.allows(technique) => Ok(()),
                Some(&technique) => {
                    turn.technique = technique;
                    turn.take()
                }
                None => (0..before.1).try_for_each(|goal| turn.check(goal).map(drop)),
            };
            match taken {
                Ok(()) if before == (turn.sheet.length(), turn.agenda.goals.len()) => rung += 1,
                Ok(()) | Err(End::Stepped) => rung = 0,
                Err(End::Contradiction) => return Ok(false),
                Err(halted) => return Err(halted),
            }
        }
        Ok(true)
    }

    fn lay_out(&mut self, goal: usize, ways: &[Way], also: &[Goal]) -> Flow {
        let (start, mut common) = (self.sheet.trail.len(), None::<Vec<(u16, u16, bool)>>);
        for way in ways {
            self.pencil([], |turn| {
                let sheet =
                    if turn.follow((goal, way), also, None)? { &turn.sheet } else { return Ok(()) };
                let marks = common.get_or_insert_with(|| sheet.trail[start..].to_vec());
                marks.retain(|&(a, b, is)| sheet.cell(a.into(), b.into()) == Some(is));
                Ok(())
            })?;
            if common.as_ref().is_some_and(Vec::is_empty) {
                return Ok(());
            }
        }
        if ways.is_empty() {
            return Ok(());
        }
        let marks = common.iter().flatten().map(|&(a, b, is)| mark(a.into(), b.into(), is));
        let mut marks: Vec<_> = marks.collect();
        let mut told = Step::new(SideBySide, Argument::Plain);
        if self.log.is_some() {
            // The crosses that ticks bring are routine.
            if marks.iter().any(|it| it.holds() == Some(true)) {
                marks.retain(|it| it.holds() == Some(true));
            }
            self.tell_ways((goal, ways), also, &marks, &mut told)?;
        }
        let why = |_: &Self, step: &mut Step| *step = told;
        if common.is_none() {
            return self.fail(why);
        }
        marks.into_iter().for_each(|fact| self.propose_fact(fact));
        self.conclude(why)
    }

    /// Lists the ways that stand, and cites what leads to the marks in them or fails the others.
    fn tell_ways(
        &mut self,
        (goal, ways): (usize, &[Way]),
        also: &[Goal],
        marks: &[Fact],
        step: &mut Step,
    ) -> Flow {
        let mut listed = Vec::new();
        for way in ways {
            let mut log = Vec::new();
            let stands = self.pencil([], |turn| turn.follow((goal, way), also, Some(&mut log)))?;
            let mut wanted = Facts::default();
            if stands {
                let mut told = self.telling(way, &log);
                wanted.extend(marks.iter().chain(&told));
                told.sort_unstable();
                listed.extend((!listed.contains(&told)).then_some(told));
            }
            cite_outside(step, &needed(&log, wanted, &mut |_, _| Ok(()))?, None);
        }
        self.cite_goal(goal, step);
        match self.program.node(self.agenda.goals[goal].claim) {
            Node::Among(Among { members, .. }) | Node::Match(Match { links: members, .. }) => {
                self.citing(step).cite_members(members, false, members.len());
            }
            _ => {}
        }
        let is_long = listed.len() > LISTED;
        step.argument = Argument::Ways(if is_long { Vec::new() } else { listed });
        Ok(())
    }

    /// The open ticks that a way states, or else the first marks that it makes.
    fn telling(&self, way: &Way, log: &[Step]) -> Vec<Fact> {
        let mut stated = Vec::new();
        for &claim in way {
            self.program.conjuncts(claim, &mut |claim| stated.extend(self.program.as_fact(claim)));
        }
        let is_tick = |fact: &Fact| fact.is_entry() && fact.holds() == Some(true);
        stated.retain(|fact| is_tick(fact) && self.sheet.truth(*fact).is_none());
        let made = log.iter().filter(|step| !step.is_routine()).flat_map(|it| &it.conclusions);
        let further = made.clone().copied().filter(|it| is_tick(it) && !stated.contains(it));
        let further: Vec<_> = further.take(TELLING.saturating_sub(stated.len()).min(1)).collect();
        stated.extend(further);
        if stated.is_empty() { made.copied().take(TELLING).collect() } else { stated }
    }
}
