//! "Every guest…", "exactly one of the three…": claims about a range, not about each member.

use std::rc::Rc;

use super::claim::{Claim, Row, Variable};
use super::clauses::{Clause, Joint, Looseness, compound};
use super::grammar::{self, join, list};
use super::messages::tell;
use super::predicates::{Predicate, Quota, Subject};
use super::{Prose, Sentence, say};

impl Prose<'_> {
    pub(super) fn quantified(&self, claim: &Claim, truth: bool) -> Option<Clause> {
        let (quota, variables, body, body_truth) = match (claim, truth) {
            (Claim::Every(variables, body), true) => (None, variables, body, true),
            (Claim::Every(variables, body), false) => (Some(Quota::SOME), variables, body, false),
            (Claim::Exists(variables, body), true) => (Some(Quota::SOME), variables, body, true),
            (Claim::Exists(variables, body), false) => (Some(Quota::NONE), variables, body, true),
            _ => return None,
        };
        self.portion(quota, variables, body, body_truth)
    }

    /// The body, said of so many of the variables' values; of all, where there is no quota.
    pub(super) fn portion(
        &self,
        quota: Option<Quota>,
        variables: &[Rc<Variable>],
        body: &Claim,
        truth: bool,
    ) -> Option<Clause> {
        if let [variable] = variables
            && let Some(clause) = self.said_directly(quota, variable, body, truth)
        {
            return Some(clause);
        } else if let Some(clause) = self.unlettered(quota, variables, (body, truth)) {
            return Some(clause);
        }
        if let [variable] = variables
            && !variable.is_lettered.get()
        {
            // "That person" wears thin when it is said twice.
            let mentions = variable.mentions_in(&self.clause(body, truth).words);
            variable.is_lettered.set(mentions != 1 || !variable.is_whole);
        }
        let opening = match (quota, variables) {
            (None, _) => say!["for ", self.ranges(variables, "every")],
            (Some(Quota::SOME), _) => say!["for ", self.ranges(variables, "at least one")],
            (Some(Quota::NONE), _) => {
                let some = self.portion(Some(Quota::SOME), variables, body, truth)?;
                return Some(self.denying(some));
            }
            (Some(quota), _) => {
                variables.iter().for_each(|variable| variable.is_lettered.set(true));
                let choices = if quota.is_plural() { " choices of " } else { " choice of " };
                say!["for ", quota.words("no"), choices, self.ranges(variables, "a")]
            }
        };
        let body = self.clause(body, truth).within(Looseness::Governed);
        Some(Looseness::Governed.of(say![opening, ", ", body]))
    }

    /// "every person X and every day Y". `how_many` is "every", "at least one" or "a".
    pub(super) fn ranges(&self, variables: &[Rc<Variable>], how_many: &str) -> Sentence {
        if let Some(words) = self.short_ranges(variables, how_many) {
            return words;
        }
        let ranges = variables.iter().map(|variable| {
            let letter = match variable.is_lettered.get() {
                true => format!(" {}", self.letter(variable)),
                false => String::new(),
            };
            let word = say![self.range_word(variable), letter];
            let range = grammar::fill(&format!("{how_many} {{}}"), &word);
            match variable.is_whole {
                true => range,
                false => match self.list_name(&variable.items) {
                    Some(name) => say![range, " among the ", name],
                    None => say![range, " among ", list(self.members(variable))],
                },
            }
        });
        let overlap = |(index, variable): (usize, &Rc<Variable>)| {
            let mut earlier = variables[..index].iter().flat_map(|earlier| &earlier.items);
            earlier.any(|item| variable.items.contains(item))
        };
        let may_coincide = variables.iter().enumerate().any(overlap);
        say![join(ranges, ", ", " and "), if may_coincide { " (the same or not)" } else { "" }]
    }

    /// In an account: "all women X and Y", "at least one girl X and at least one boy Y".
    fn short_ranges(&self, variables: &[Rc<Variable>], how_many: &str) -> Option<Sentence> {
        let many = |variable: &Variable| self.range_name(variable);
        (self.is_account && variables.iter().all(|it| it.is_lettered.get())).then_some(())?;
        if let [first, second] = variables
            && first.items == second.items
        {
            let letters = list([first, second].map(|it| self.letter(it).into()));
            return (how_many == "every").then_some(tell!(
                AllOf,
                rows = many(first)?,
                letters = letters
            ));
        }
        let range = |variable: &Rc<Variable>| {
            let one = grammar::stem(&many(variable).filter(|_| !variable.is_whole)?)?;
            Some(grammar::fill(&format!("{how_many} {{}}"), &say![one, " ", self.letter(variable)]))
        };
        variables.iter().map(range).collect::<Option<Vec<_>>>().map(list)
    }

    fn members(&self, variable: &Rc<Variable>) -> Vec<Sentence> {
        let are_rows = Row::Variable(Rc::clone(variable)).names_row(self.puzzle);
        let member = |&item| if are_rows { self.item_noun(item) } else { self.label(item) };
        variable.items.iter().map(member).collect()
    }

    /// The short form, where the body is a predicate of the variable: "no guest drinks tea".
    fn said_directly(
        &self,
        mut quota: Option<Quota>,
        variable: &Rc<Variable>,
        body: &Claim,
        truth: bool,
    ) -> Option<Clause> {
        let (mut body, mut truth) = body.signed(truth);
        let mut condition = None;
        if let (Claim::If(pair), true, None) = (body, truth, quota) {
            let (given, form) = self.said_of(variable, &pair[0], true, false)?;
            condition = Some(given.words).filter(|_| form == Looseness::Simple);
            condition.as_ref()?;
            body = &pair[1];
        }
        if quota.is_none() && self.said_of(variable, body, truth, false)?.0.is_denial {
            (quota, truth) = (Some(Quota::NONE), !truth);
        }
        let listed = self.list_name(&variable.items).filter(|_| !variable.is_whole);
        let is_named = variable.is_whole || listed.is_some();
        let (subject, is_plural) = match (condition, is_named) {
            (None, false) => self.portion_of(quota, self.members(variable)),
            (condition, _) => {
                let is_plural = quota.is_some_and(Quota::is_plural);
                let word = match (listed, is_plural) {
                    (Some(many), true) => many,
                    (Some(many), false) => grammar::stem(&many)?,
                    (None, true) => self.range_plural(variable),
                    (None, false) => self.range_word(variable).into(),
                };
                let mut subject = say![quota.map_or("every".into(), |t| t.words("no")), " ", word];
                if !is_named {
                    subject.push(say![" among ", list(self.members(variable))]);
                }
                if let Some(condition) = condition {
                    subject.push(say![" ", &self.who, " ", condition]);
                }
                (subject, is_plural)
            }
        };
        let (predicate, form) = self.said_of(variable, body, truth, is_plural)?;
        (!predicate.is_denial || quota.is_some_and(|quota| quota != Quota::NONE)).then_some(())?;
        Some(form.of(say![subject, " ", predicate.words]))
    }

    /// The claim as a predicate of the variable, where the variable stands nowhere else in it.
    pub(super) fn said_of(
        &self,
        variable: &Rc<Variable>,
        claim: &Claim,
        truth: bool,
        is_plural: bool,
    ) -> Option<(Predicate, Looseness)> {
        let subject = Subject::Row(Row::Variable(Rc::clone(variable)));
        let (predicate, form) = match compound(claim, truth) {
            // Without "both", "no guest drinks tea and owns a dog" could deny each.
            Some((Joint::And, parts)) if parts.iter().all(|&(_, truth)| truth) => {
                let [(a, _), (b, _)] = parts[..] else { return None };
                let simple = |part| match self.said_of(variable, part, true, is_plural)? {
                    (Predicate { words, is_denial: false }, Looseness::Simple) => Some(words),
                    _ => None,
                };
                let mut words = [simple(a)?, simple(b)?];
                let verb = grammar::shared_verb(&mut words);
                (say![verb, "both ", list(words)].into(), Looseness::Joined)
            }
            Some((joint, parts)) => {
                (self.joined_predicate(joint, &parts, &subject, is_plural)?, Looseness::Joined)
            }
            None => {
                let mut predicate = self.predicate(claim, truth, &subject)?;
                if is_plural {
                    predicate.words = grammar::for_many(predicate.words);
                }
                (predicate, Looseness::Simple)
            }
        };
        (variable.mentions_in(&predicate.words) == 0).then_some((predicate, form))
    }
}
