//! Quantifiers without letters, as an account tells them: "some girl who has a cat is older than
//! some boy", "for any two guests, one is not next to the other".

use std::rc::Rc;

use super::claim::{Claim, Row, Variable};
use super::clauses::{Clause, Joint, Looseness, Part, compound};
use super::grammar::{list, stem};
use super::messages::{Message, tell};
use super::predicates::{Quota, Subject};
use super::span::Span;
use super::{Prose, Sentence};
use crate::model::Comparator;

fn conjuncts(claim: &Claim, truth: bool) -> Vec<Part<'_>> {
    match compound(claim, truth) {
        Some((Joint::And, parts)) => parts,
        _ => vec![claim.signed(truth)],
    }
}

/// What `say` gives while the variables go by these words, each with whether it can take "'s".
fn calling<T>(
    variables: &[Rc<Variable>],
    descriptions: Vec<(Sentence, bool)>,
    say: impl FnOnce() -> T,
) -> T {
    for (variable, description) in variables.iter().zip(descriptions) {
        variable.description.replace(Some(description));
    }
    let said = say();
    variables.iter().for_each(|variable| drop(variable.description.take()));
    said
}

/// Whether the part says only that the two variables are different rows.
fn is_difference((claim, truth): Part<'_>, pair: &[Rc<Variable>]) -> bool {
    matches!(claim, Claim::Is(Row::Variable(a), Row::Variable(b))
        if !truth && a != b && pair.contains(a) && pair.contains(b))
}

impl Prose<'_> {
    /// The body, said of so many of the variables' values, if that can be done without letters.
    pub(super) fn unlettered(
        &self,
        quota: Option<Quota>,
        variables: &[Rc<Variable>],
        (body, truth): Part<'_>,
    ) -> Option<Clause> {
        (self.is_account && variables.first()?.depth == 0 && variables.len() <= 2).then_some(())?;
        let described = (quota == Some(Quota::SOME)).then(|| self.of_some(variables, body, truth));
        let clause =
            described.flatten().or_else(|| self.of_pairs(quota, variables, body, truth))?;
        (!clause.words.syntax.is_formal).then_some(clause)
    }

    /// What its values are called, if they are a whole category or a list of the author's.
    pub(super) fn range_name(&self, variable: &Variable) -> Option<String> {
        match variable.is_whole {
            true => Some(self.range_plural(variable)),
            false => self.list_name(&variable.items),
        }
    }

    /// What is said of one variable alone goes into its description. One part is left as the verb.
    fn of_some(&self, variables: &[Rc<Variable>], body: &Claim, truth: bool) -> Option<Clause> {
        let mut parts = conjuncts(body, truth);
        let restriction = |&part: &Part<'_>| {
            let (at, (words, is_whose)) = variables
                .iter()
                .enumerate()
                .find_map(|(at, it)| Some((at, self.restriction(it, part)?)))?;
            variables.iter().all(|it| it.mentions_in(&words) == 0).then_some((at, is_whose, words))
        };
        let mut restrictions: Vec<_> = parts.iter().map(restriction).collect();
        let is_alone = variables.len() == 1;
        let main = restrictions.iter().position(Option::is_none);
        let main = main.or(parts.iter().rposition(|&(_, truth)| truth && is_alone))?;
        restrictions.remove(main);
        let restrictions = restrictions.into_iter().collect::<Option<Vec<_>>>()?;
        let description = |(at, variable): (usize, &Rc<Variable>)| {
            let row = match variable.is_whole {
                true => self.range_word(variable).into(),
                false => stem(&self.range_name(variable)?)?,
            };
            let own = |whose| restrictions.iter().filter(move |it| (it.0, it.1) == (at, whose));
            let predicate = list(own(false).map(|it| it.2.clone()));
            let who =
                (!predicate.is_empty()).then(|| tell!(Who, who = &self.who, predicate = predicate));
            let relatives = list(who.into_iter().chain(own(true).map(|it| it.2.clone())));
            let is_bare = relatives.is_empty();
            let some = if row == "person" { tell!(Someone) } else { tell!(Some, row = row) };
            Some(match is_bare {
                true => (some, true),
                false => (tell!(SomeWho, some = some, relatives = relatives), false),
            })
        };
        let descriptions = variables.iter().enumerate().map(description).collect::<Option<_>>()?;
        // "Is not next to some girl" has two readings.
        let (claim, true) = parts.swap_remove(main) else { return None };
        let clause = calling(variables, descriptions, || self.clause(claim, true));
        let is_once = variables.iter().all(|it| it.mentions_in(&clause.words) == 1);
        (is_once && clause.form <= Looseness::Joined).then(|| Looseness::Joined.of(clause.words))
    }

    /// "has a cat", or "whose age is 9" and true.
    fn restriction(&self, variable: &Rc<Variable>, part: Part<'_>) -> Option<(Sentence, bool)> {
        if let Some((predicate, _)) = self.said_of(variable, part.0, part.1, false) {
            return Some((predicate.words, false));
        }
        self.subjects(part.0).iter().find_map(|subject| {
            let Subject::Value(category, ruler, Row::Variable(own)) = subject else { return None };
            let name = self.value_name(*category, *ruler).filter(|_| own == variable)?;
            let predicate = self.predicate(part.0, part.1, subject)?.words;
            Some((tell!(WhoseValue, category = name, predicate = predicate), true))
        })
    }

    /// Two variables over one range are "one" and "the other".
    fn of_pairs(
        &self,
        quota: Option<Quota>,
        variables: &[Rc<Variable>],
        body: &Claim,
        truth: bool,
    ) -> Option<Clause> {
        let [first, second] = variables else { return None };
        let rows = self.range_name(first).filter(|_| first.items == second.items)?;
        let apart = |claim, truth| {
            let mut parts = conjuncts(claim, truth);
            let count = parts.len();
            parts.retain(|&part| !is_difference(part, variables));
            let is_apart = parts.len() < count;
            (parts, is_apart)
        };
        let whole = |parts: &[Part<'_>]| {
            Claim::All(parts.iter().map(|&(part, truth)| part.clone().with_truth(truth)).collect())
        };
        let (message, how_many, body) = match (quota, body.signed(truth)) {
            (None, (Claim::If(pair), true)) => {
                let body = match &apart(&pair[0], true).0[..] {
                    [] => pair[1].clone(),
                    condition => Claim::If(Box::new([whole(condition), pair[1].clone()])),
                };
                (Message::AnyTwo, String::new(), body)
            }
            (None, _) => (Message::AnyTwo, String::new(), body.clone().with_truth(truth)),
            (Some(quota), _) => {
                let (parts, is_apart) = apart(body, truth);
                // The variables count a pair twice where it holds both ways round.
                let quota = match quota {
                    _ if parts.is_empty() => return None,
                    _ if self.is_one_way(&parts, [first, second]) => quota,
                    Quota::NONE | Quota::SOME if is_apart => quota,
                    Quota(sign, count)
                        if is_apart
                            && count % 2 == 0
                            && parts.iter().all(|part| self.is_mutual(part.0, variables)) =>
                    {
                        Quota(sign, count / 2)
                    }
                    _ => return None,
                };
                let message = if quota.is_plural() { Message::Pairs } else { Message::Pair };
                (message, quota.words("no"), whole(&parts))
            }
        };
        let names = [tell!(One), tell!(TheOther)].map(|name| (name, true));
        let body = calling(variables, names.into(), || self.clause(&body, true));
        let body = body.within(Looseness::Listed);
        Some(Looseness::Governed.of(tell!((message), count = how_many, rows = rows, claim = body)))
    }

    /// Whether the parts give the two different items of a category that allows a row one.
    fn is_one_way(&self, parts: &[Part<'_>], pair: [&Rc<Variable>; 2]) -> bool {
        let [firsts, seconds] = pair.map(|variable| {
            parts.iter().filter_map(move |&part| match part {
                (Claim::Is(Row::Variable(own), Row::Item(item)), true) if own == variable => {
                    Some(*item)
                }
                _ => None,
            })
        });
        firsts
            .flat_map(|a| seconds.clone().map(move |b| (a, b)))
            .any(|(a, b)| self.puzzle.cell_among(&[], a, b) == Some(false))
    }

    /// Whether a claim about the two variables stays the same when they change places.
    fn is_mutual(&self, claim: &Claim, pair: &[Rc<Variable>]) -> bool {
        let are_pair = |a: &Row, b: &Row| {
            a != b && [a, b].iter().all(|row| matches!(row, Row::Variable(it) if pair.contains(it)))
        };
        match claim {
            Claim::SameItem(first, a, second, b) => first == second && are_pair(a, b),
            Claim::Compare(sign, sides) => {
                Span::of(self.puzzle, *sign, sides).is_some_and(|span| {
                    let is_likeness =
                        (span.comparator, span.amount) == (Comparator::Equal, 0.into());
                    (span.is_distance || is_likeness) && are_pair(span.subject, span.other)
                })
            }
            _ => false,
        }
    }
}
