//! Corroboration: with at most k liars in a group, what k + 1 of them assert is true.

use crate::model::{ClueId, Role};
use crate::reason::node::{Claim, Node};
use crate::reason::prepare::pairs;
use crate::reason::sheet::ROWS;
use crate::reason::turn::{Flow, Turn, id};
use crate::reason::view::Slot;
use crate::steps::{Argument, Fact, LiarCase, Step, Technique};

/// What limits the liars of a group.
#[derive(Clone, Copy)]
enum Limit {
    /// At most so many, by a goal or else by the categories' shape.
    Stated(usize, Option<usize>),
    /// The sheet's count of them, or of the others.
    Counted { index: usize, of_liars: bool },
}

struct Group {
    /// For each member: that it is a liar, whether that is known, and the clues that would make it so.
    members: Vec<(Claim, bool, Vec<ClueId>)>,
    limit: Limit,
}

/// All that the cases are tried against.
struct Court {
    statements: Vec<(ClueId, Claim)>,
    groups: Vec<Group>,
}

/// Cases that are out, with what shows it.
struct Findings {
    cases: Vec<LiarCase>,
    cited: Step,
}

impl Turn<'_> {
    pub(super) fn corroboration(&mut self) -> Flow {
        let statement = |&clue: &ClueId| Some((clue, self.program.clues[clue.index()].statement?));
        let statements: Vec<_> = self.agenda.kept.iter().filter_map(statement).collect();
        if statements.is_empty() {
            return Ok(());
        }
        let groups = self.groups(&statements)?;
        let court = Court { statements, groups };
        (0..self.sheet.counts.len()).try_for_each(|count| self.try_count(&court, count))?;
        let mut slots = Vec::new();
        for &(_, claim) in court.statements.iter().filter(|_| !court.groups.is_empty()) {
            let open = self.open_terms(claim, None, usize::MAX)?.1;
            slots.extend(open.into_iter().filter(|slot| !slots.contains(slot)).collect::<Vec<_>>());
        }
        // A mark that no open statement names can still settle one, through its cross-outs. Trying
        // only the named ones would lose such a case as statements close, and so depend on order.
        for row in self.sheet.items(ROWS).filter(|_| !court.groups.is_empty()) {
            let lines = (1..self.sheet.category_count()).map(|category| Slot::Line(row, category));
            self.meter.charge(slots.len() / 8)?;
            slots.extend(lines.filter(|slot| !slots.contains(slot)).collect::<Vec<_>>());
        }
        for slot in slots {
            let ticks = self.values(slot).into_iter().flatten().filter(|fact| fact.is_entry());
            for case in ticks.flat_map(|tick| [Some(tick), tick.negated()]).flatten() {
                self.rule_out(&court, case, [vec![case]], &[])?;
            }
        }
        self.try_pairs(&court)
    }

    fn groups(&mut self, statements: &[(ClueId, Claim)]) -> Flow<Vec<Group>> {
        let program = self.program;
        let goals =
            self.agenda.goals.iter().enumerate().map(|(index, goal)| (goal.claim, Some(index)));
        let mut lists = Vec::new();
        for (claim, goal) in goals.chain(program.kinds.iter().map(|&claim| (claim, None))) {
            if let Node::Among(it) = program.node(claim) {
                let size = it.members.len();
                let (min, max) = it.demands(claim.holds, 0, size);
                lists.extend((max < size).then_some((&it.members, true, Limit::Stated(max, goal))));
                lists.extend((min > 0).then_some((
                    &it.members,
                    false,
                    Limit::Stated(size.saturating_sub(min), goal),
                )));
            }
        }
        let tracked =
            program.counted.iter().enumerate().filter(|&(index, _)| self.agenda.tracks(index));
        let counted = tracked.flat_map(|(index, members)| {
            [true, false].map(|of_liars| (members, of_liars, Limit::Counted { index, of_liars }))
        });
        let mut groups = Vec::new();
        for (claims, of_liars, limit) in counted.chain(lists).collect::<Vec<_>>() {
            let mut members = Vec::new();
            for lies in claims.iter().map(|claim| claim.is(of_liars)) {
                self.meter.charge(1 + statements.len() / 4)?;
                let clues = statements
                    .iter()
                    .map(|&(clue, _)| clue)
                    .filter(|&clue| self.unmasks(clue, lies))
                    .collect();
                members.push((lies, self.truth(lies)? == Some(true), clues));
            }
            if members.iter().any(|(.., clues): &(_, _, Vec<_>)| !clues.is_empty()) {
                groups.push(Group { members, limit });
            }
        }
        Ok(groups)
    }

    /// Whether the claim must hold if the clue is false.
    fn unmasks(&self, clue: ClueId, claim: Claim) -> bool {
        let puzzle = &self.program.puzzle;
        let is_truthful = |item| puzzle.honesty().any(|line| line == (id(item), true));
        match self.program.node(claim) {
            Node::Truth(other) => *other == clue && !claim.holds,
            Node::Cell(a, b) => [(*a, *b), (*b, *a)].into_iter().any(|(speaker, kind)| {
                let category = self.sheet.category(kind);
                let is_last = || {
                    self.sheet.line(speaker, category).min > 0
                        && self
                            .sheet
                            .items(category)
                            .all(|other| other == kind || is_truthful(other))
                };
                puzzle.clue(clue).role() == Role::Testimony(id(speaker))
                    && if claim.holds { is_last() } else { is_truthful(kind) }
            }),
            Node::Among(it) => {
                let (size, bounds) =
                    (it.members.len(), it.demands(claim.holds, 0, it.members.len()));
                let some =
                    |truth| it.members.iter().any(|member| self.unmasks(clue, member.is(truth)));
                let is_one_sided = claim.holds || it.min == 0 || it.max == size;
                is_one_sided
                    && (bounds == (1, size) && some(true)
                        || bounds == (0, size.saturating_sub(1)) && some(false))
            }
            _ => false,
        }
    }

    /// The most liars that a group can have on the sheet as it is.
    fn most(&self, limit: Limit) -> usize {
        match limit {
            Limit::Stated(most, _) => most,
            Limit::Counted { index, of_liars } => {
                let count = self.sheet.counts[index];
                (if of_liars { count.max } else { count.size - count.min }) as usize
            }
        }
    }

    /// Whether a case is out. If so, it is added to the findings.
    fn is_out(
        &mut self,
        court: &Court,
        supposed: Vec<Fact>,
        findings: &mut Findings,
    ) -> Flow<bool> {
        let found = self.pencil(supposed.clone(), |turn| {
            let mut failing = Vec::new();
            for &(clue, claim) in &court.statements {
                if turn.truth(claim)? == Some(false) {
                    failing.push((clue, claim));
                }
            }
            let Some((liars, most)) = turn.too_many(court, &failing, &mut findings.cited) else {
                return Ok(None);
            };
            for &(clue, claim) in failing.iter().filter(|(clue, _)| liars.contains(clue)) {
                findings.cited.clues.push(clue);
                turn.citing(&mut findings.cited).truth(claim);
            }
            Ok(Some((liars, most)))
        })?;
        let Some((false_clues, most)) = found else { return Ok(false) };
        findings.cases.push(LiarCase { supposed, false_clues, most });
        Ok(true)
    }

    /// Failing statements that cannot all be false, and their group's limit.
    fn too_many(
        &self,
        court: &Court,
        failing: &[(ClueId, Claim)],
        cited: &mut Step,
    ) -> Option<(Vec<ClueId>, usize)> {
        if let Some(&(clue, _)) =
            failing.iter().find(|(clue, _)| self.sheet.clue_truth(*clue) == Some(true))
        {
            cited.premises.push(Fact::Truth { clue, holds: true });
            return Some((vec![clue], 0));
        }
        let lie = |clues: &[ClueId]| {
            clues.iter().copied().find(|clue| failing.iter().any(|it| it.0 == *clue))
        };
        court.groups.iter().find_map(|group| {
            let known = group.members.iter().filter(|member| member.1);
            let others =
                group.members.iter().filter(|member| !member.1).filter_map(|member| lie(&member.2));
            let most = self.most(group.limit);
            let wanted = (most + 1).saturating_sub(known.clone().count());
            let liars: Vec<_> = others.take(wanted).collect();
            if liars.len() < wanted {
                return None;
            }
            known.for_each(|member| _ = self.citing(cited).truth(member.0));
            if let Limit::Stated(_, Some(goal)) = group.limit {
                self.cite_goal(goal, cited);
            } else if let Limit::Counted { index, .. } = group.limit {
                cited.premises.extend(self.sheet.counts[index].fact());
            }
            Some((liars, most))
        })
    }

    fn findings() -> Findings {
        Findings { cases: Vec::new(), cited: Step::new(Technique::Corroboration, Argument::Plain) }
    }

    fn cite_findings(&self, findings: Findings, step: &mut Step) {
        self.cite_known(&findings.cited.premises, step);
        step.clues.extend(findings.cited.clues);
        step.parts.extend(findings.cited.parts);
        step.argument = Argument::Liars(findings.cases);
    }

    /// Narrows a count from both ends, by each value that is out.
    fn try_count(&mut self, court: &Court, index: usize) -> Flow {
        let (count, mut findings) = (self.sheet.counts[index], Self::findings());
        let (mut min, mut end) = (count.min as usize, count.max as usize + 1);
        while min < end
            && self.agenda.tracks(index)
            && self.is_out(court, vec![count.within(min, min)], &mut findings)?
        {
            min += 1;
        }
        while min + 1 < end
            && self.agenda.tracks(index)
            && self.is_out(court, vec![count.within(end - 1, end - 1)], &mut findings)?
        {
            end -= 1;
        }
        if findings.cases.is_empty() {
            return Ok(());
        }
        let why = |turn: &Self, step: &mut Step| {
            step.premises.extend(count.fact());
            turn.cite_findings(findings, step);
        };
        if min == end {
            return self.fail(why);
        }
        self.propose_fact(count.within(min, end - 1));
        self.conclude(why)
    }

    /// Concludes the opposite of a fact if all these cases, which cover it by the goals, are out.
    fn rule_out(
        &mut self,
        court: &Court,
        fact: Fact,
        cases: impl IntoIterator<Item = Vec<Fact>>,
        goals: &[usize],
    ) -> Flow {
        let mut findings = Self::findings();
        for case in cases {
            if !self.is_out(court, case, &mut findings)? {
                return Ok(());
            }
        }
        fact.negated().into_iter().for_each(|opposite| self.propose_fact(opposite));
        self.conclude(|turn, step| {
            for &goal in goals {
                turn.cite_goal(goal, step);
                for &candidate in &turn.candidates(goal) {
                    turn.cite_known(candidate.negated().as_slice(), step);
                }
            }
            turn.cite_findings(findings, step);
            // The case's other candidates were pencilled out only to read the statements.
            if let Argument::Liars(cases) = &mut step.argument {
                cases.iter_mut().for_each(|case| case.supposed.truncate(goals.len().max(1)));
            }
        })
    }

    /// The marks of which the goal says that exactly one is right; none if it says something else.
    fn candidates(&self, goal: usize) -> Vec<Fact> {
        let claim = self.agenda.goals[goal].claim;
        match self.program.node(claim) {
            Node::Among(it) if claim.holds && (it.min, it.max) == (1, 1) => {
                let marks = it
                    .members
                    .iter()
                    .map(|&member| self.program.as_fact(member).filter(|fact| fact.is_entry()));
                marks.collect::<Option<_>>().unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    /// A candidate of one exactly-one count goes if it is out with each candidate of another.
    fn try_pairs(&mut self, court: &Court) -> Flow {
        let lists = (0..self.agenda.goals.len()).map(|goal| (goal, self.candidates(goal)));
        let lists: Vec<_> = lists.filter(|(_, candidates)| !candidates.is_empty()).collect();
        for (first, second) in pairs(&lists).flat_map(|(a, b)| [(a, b), (b, a)]) {
            let open = |turn: &Self, list: &[Fact]| -> Vec<_> {
                list.iter().copied().filter(|&fact| turn.sheet.truth(fact) != Some(false)).collect()
            };
            for one in open(self, &first.1) {
                let case = |other: Fact| {
                    let rest = first
                        .1
                        .iter()
                        .filter(|&&it| it != one)
                        .chain(second.1.iter().filter(|&&it| it != other));
                    [one, other].into_iter().chain(rest.filter_map(|it| it.negated())).collect()
                };
                let others = open(self, &second.1);
                self.rule_out(court, one, others.into_iter().map(case), &[first.0, second.0])?;
            }
        }
        Ok(())
    }
}
