//! The argument of each general technique, in words.
//!
//! The working is done afresh from just what a step cites, so that a reader can check it. Where that
//! no longer shows the technique's pattern, there are no words here, and the step is told plainly.

use super::messages::Message::{self, *};
use super::model::{Group, Literal, Rule, RuleBody};
use super::options::Scope;
use super::reason::surplus;
use super::terms::spelled;
use super::voice::{apart, named, numbers};
use super::{Model, Voice};
use crate::model::ClueId;
use crate::steps::{Argument, Step, Technique};
use crate::wording::Sentence;
use crate::wording::grammar::list;
use crate::wording::messages::tell;

/// More ways, sets or rules than this are counted, not listed.
const LISTED: usize = 4;

pub(super) struct Working<'a> {
    pub(super) model: &'a Model,
    pub(super) step: &'a Step,
    pub(super) premises: &'a [Literal],
    pub(super) found: &'a [Literal],
}

impl Working<'_> {
    pub(super) fn words(&self) -> Option<Sentence> {
        let (subjects, others) = match &self.step.argument {
            Argument::Variables { variables, values } => return self.on_values(variables, values),
            Argument::Rules { subjects, others } => (&subjects[..], &others[..]),
            _ => return None,
        };
        let first = *subjects.first().or(others.first())?;
        subjects.iter().chain([&first]).all(|it| self.step.clues.contains(it)).then_some(())?;
        let rule = self.model.rule_name(first);
        match self.step.technique {
            Technique::Quota | Technique::OverlappingCounts | Technique::CountSet => {
                self.balance(subjects, others)
            }
            Technique::Arrangements => self.arrangements(subjects),
            Technique::Combinations if self.step.clues.len() > 1 => self.combinations(first),
            Technique::Continuation => self.continuation(first),
            Technique::Loop => Some(self.hence(tell!((ClosesEarly)))),
            Technique::CutOff => {
                let (RuleBody::Loop(graph) | RuleBody::Connected(graph)) = &self.rule(first).kind
                else {
                    return None;
                };
                let is_link = |mark| graph.marks.contains(mark);
                let message =
                    self.found.first().map(|it| if is_link(it) { OneLink } else { WalledOff });
                Some(self.hence(tell!((message.unwrap_or(Apart)), rule = rule)))
            }
            _ => None,
        }
    }

    fn rule(&self, clue: ClueId) -> &Rule {
        &self.model.0.rules[clue.index()]
    }

    fn names(&self, clues: &[ClueId]) -> Sentence {
        list(clues.iter().map(|&clue| self.model.rule_name(clue)))
    }

    fn conclusion(&self) -> Sentence {
        self.model.literals(self.found)
    }

    fn either(&self, follows: Message, fails: Message) -> Message {
        if self.found.is_empty() { fails } else { follows }
    }

    fn hence(&self, working: Sentence) -> Sentence {
        tell!((self.either(Hence, Absurd)), working = working, conclusion = self.conclusion())
    }

    /// The marks that a reader has: those cited, and the variables of one value.
    fn marks(&self) -> Vec<Option<bool>> {
        let parts = &self.model.0;
        let fixed = |&at: &usize| (parts.variables[at].values.len() == 1).then_some(true);
        let mut marks: Vec<_> = parts.owners.iter().map(fixed).collect();
        self.premises.iter().for_each(|own| marks[own.choice] = Some(own.holds));
        marks
    }

    fn on_values(&self, variables: &[usize], values: &[usize]) -> Option<Sentence> {
        let (technique, clue) = (self.step.technique, self.step.clues.first().copied());
        let rule = clue.map(|clue| self.model.rule_name(clue)).unwrap_or_default();
        let is_on_values = match clue.map(|clue| self.rule(clue)) {
            Some(Rule { when: Some(_), .. }) => return None,
            Some(Rule { kind: RuleBody::Runs(runs), .. }) if !runs.lengths.is_empty() => {
                let message = match runs.lengths.len() {
                    1 => self.either(RunFits, RunDoesNotFit),
                    _ => self.either(RunsFit, RunsDoNotFit),
                };
                let (lengths, conclusion) = (numbers(&runs.lengths), self.conclusion());
                return Some(tell!(
                    (message),
                    lengths = lengths,
                    rule = rule,
                    conclusion = conclusion
                ));
            }
            Some(Rule { kind: RuleBody::AllDifferent(_) | RuleBody::CycleTypes(_), .. }) => true,
            Some(_) => return None,
            None => false,
        };
        let message = match (technique, is_on_values) {
            (Technique::LastOneStanding, false) => self.either(OneValue, NoValue),
            (Technique::CrossOut, true) => self.either(Taken, TakenTwice),
            (Technique::LastOneStanding, true) => self.either(OnePlace, NoPlace),
            (Technique::NakedSet, true) => self.either(UseUp, TooFewValues),
            (Technique::HiddenSet, true) => self.either(OnlyTakers, TooFewTakers),
            _ => return None,
        };
        let mut names = [Vec::new(), Vec::new()];
        for (&at, &value) in variables.iter().zip(values) {
            let variable = &self.model.0.variables[at];
            let own = [variable.in_prose(), named(&variable.value_in_prose(value))];
            for (known, name) in names.iter_mut().zip(own) {
                known.extend((!known.contains(&name)).then_some(name));
            }
        }
        let [variables, values] = names;
        Some(tell!(
            (message),
            rule = rule,
            variable = variables.first()?,
            value = values.first()?,
            variables = list(variables),
            values = list(values),
            conclusion = self.conclusion(),
        ))
    }

    fn balance(&self, subjects: &[ClueId], others: &[ClueId]) -> Option<Sentence> {
        let groups = |clues: &[ClueId]| -> Option<Vec<Group>> {
            clues.iter().all(|clue| self.step.clues.contains(clue)).then_some(())?;
            clues.iter().map(|&clue| self.rule(clue).as_count(&self.model.0)).collect()
        };
        let (needs, rooms, marks) = (groups(subjects)?, groups(others)?, self.marks());
        let needed: usize = needs.iter().map(|group| group.min).sum();
        let most: usize = rooms.iter().map(|group| group.max).sum();
        let (mut outside, mut spent) = (0, 0);
        for (literal, weight) in surplus(needs.iter(), rooms.iter()) {
            outside += usize::from(weight > 0 && literal.truth(&marks) != Some(false));
            spent += usize::from(weight < 0 && literal.truth(&marks) == Some(true));
        }
        (needed + spent >= outside + most + usize::from(self.found.is_empty())).then_some(())?;
        let (own, other, number) = (self.names(subjects), self.names(others), Sentence::number);
        let need = match subjects {
            [_] => tell!((Need), rule = &own, count = number(needed)),
            _ => tell!((NeedInAll), rules = &own, count = number(needed)),
        };
        Some(self.hence(match (subjects, others) {
            ([], [_]) if most + spent == 0 => tell!((AllowsNone), rule = other),
            ([], [_]) => tell!((Full), rule = other, most = number(most), count = number(spent)),
            ([_], []) => {
                tell!((JustEnough), rule = own, least = number(needed), count = number(outside))
            }
            ([], _) | (_, []) => return None,
            _ => tell!(
                (if outside == 0 { AllInside } else { SomeOutside }),
                need = need,
                outside = number(outside),
                others = other,
                room = number(most.checked_sub(spent)?),
            ),
        }))
    }

    fn arrangements(&self, subjects: &[ClueId]) -> Option<Sentence> {
        let cited = Scope::new(self.premises.to_vec(), self.step.clues.clone());
        let mut others = cited.kept.clone();
        others.retain(|clue| !subjects.contains(clue));
        let (ways, own) = (self.model.ways(subjects, cited)?, self.names(subjects));
        let rules = match others.len() {
            0 => own,
            1..=LISTED => tell!((Within), rules = own, others = self.names(&others)),
            count => {
                let others = tell!((ManyRules), count = Sentence::number(count));
                tell!((Within), rules = own, others = others)
            }
        };
        let (count, way) = (Sentence::number(ways.len()), |it: &Vec<_>| self.model.literals(it));
        let working = match &ways[..] {
            [] => return Some(self.hence(tell!((NoWay), rules = rules))),
            _ if self.found.is_empty() => return None,
            [only] => return Some(self.hence(tell!((OneWay), rules = rules, way = way(only)))),
            _ if ways.len() > LISTED => tell!((ManyWays), count = count, rules = rules),
            _ => {
                let ways = apart(ways.iter().map(way), "; or ");
                tell!((FewWays), count = count, rules = rules, ways = ways)
            }
        };
        Some(tell!((EveryWay), working = working, conclusion = self.conclusion()))
    }

    fn combinations(&self, sum: ClueId) -> Option<Sentence> {
        let sets = self.model.0.combinations(&self.marks(), self.rule(sum))?.sets;
        (sets.is_empty() == self.found.is_empty()).then_some(())?;
        let message = self.either(if sets.len() > LISTED { ManySets } else { FewSets }, NoSet);
        let shown =
            sets.iter().take(LISTED).map(|set| list(set.iter().map(|it| named(&spelled(it)))));
        Some(tell!(
            (message),
            rule = self.model.rule_name(sum),
            count = Sentence::number(sets.len()),
            sets = apart(shown, "; or "),
            conclusion = self.conclusion(),
        ))
    }

    fn continuation(&self, clue: ClueId) -> Option<Sentence> {
        let RuleBody::Loop(graph) = &self.rule(clue).kind else { return None };
        let marks = self.marks();
        graph.node_range().find_map(|node| {
            let edges = graph.marks_at(node);
            let is_here = |own: &Literal| edges.clone().any(|edge| edge.choice == own.choice);
            self.found.iter().all(is_here).then_some(())?;
            let count = |truth| edges.clone().filter(|edge| edge.truth(&marks) == truth).count();
            let message = match (count(Some(true)), count(None), self.found.is_empty()) {
                (3.., _, true) => Forks,
                (1, 0, true) => Stops,
                (2, _, false) => Passes,
                (1, 1, false) => GoesOn,
                (0, 1, false) => DeadEnd,
                _ => return None,
            };
            Some(self.hence(tell!((message), node = named(graph.node_name(node)))))
        })
    }
}
