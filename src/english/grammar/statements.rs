//! Whole statements, and the words that join them.

use super::tree::{Head, Join, Members, Property, Statement};
use super::{Parser, Rule, has_any, parted};
use crate::english::words::classes::LOGIC;
use crate::english::words::pattern::{Run, after, before, skip, split, splits, trim};
use crate::english::words::token::Token;

const OPENERS: &str = "also|however|moreover|furthermore|finally|lastly|meanwhile|likewise|yet|but|and|so|\
    well ,|oh ,|yes ,|in fact|in addition|of course|by the way|i/we/you also? know that?|\
    it is true/known/certain that|it is the case that|note/remember that";
const DENIALS: &str = "it is false/untrue that|it is not true that|it is not the case that";
const EXCLUSIVE: &str = "but/and not both|but/and only one of? these/them/those?";
const INCLUSIVE: &str =
    "or possibly/perhaps/maybe? both|possibly/perhaps/maybe both|or more than one of these/them";

impl Parser<'_> {
    pub(crate) fn statement<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let mut run = trim(run);
        while let Some(rest) = after(run, OPENERS).filter(|_| !run[0].is_item()) {
            run = trim(rest);
        }
        self.attempt(Rule::Statement, run, |parser| {
            if !run.iter().any(|token| token.has(LOGIC) || !token.is_word() && !token.is_item()) {
                return parser.clause(run);
            }
            parser
                .counted_statements(run)
                .or_else(|| parser.bracketed(run))
                .or_else(|| parser.one_and_the_other(run))
                .or_else(|| parser.series(run))
                .or_else(|| parser.conditional(run))
                .or_else(|| parser.with_kind_of_or(run))
                .or_else(|| parser.joined_statements(run))
                .or_else(|| Some(Statement::Not(Box::new(parser.statement(after(run, DENIALS)?)?))))
                .or_else(|| parser.clause(run))
        })
    }

    fn all_statements<'t>(&mut self, parts: &[Run<'_, 't>]) -> Option<Vec<Statement<'t>>> {
        let mut all = Vec::new();
        for part in parts {
            all.push(self.statement(part).or_else(|| self.echo(all.last()?, part))?);
        }
        Some(all)
    }

    fn bracketed<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let [open, inner @ .., close] = run else { return None };
        (open.text == "(" && close.text == ")").then_some(())?;
        Some(Statement::Closed(Box::new(self.statement(inner)?)))
    }

    /// Statements parted by semicolons.
    fn series<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let parts = parted(run, |token| token.text == ";");
        (parts.len() > 1).then_some(())?;
        Some(Statement::Joined(Join::And, self.all_statements(&parts)?))
    }

    /// "Exactly one of these is true: …; …".
    fn counted_statements<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let (head, body) = split(run, ":")?;
        let (join, rest) = self.count(head)?;
        let rest = after(rest, "of these/the following? two/three? statements? is/are")?;
        let [truth] = rest else { return None };
        truth.is("true false").then_some(())?;
        let parts = match parted(body, |token| token.text == ";") {
            parts if parts.len() > 1 => parts,
            _ => parted(body, |token| token.is(", or and")),
        };
        let parts: Vec<_> =
            parts.into_iter().map(|part| skip(skip(part, "or|and"), "that")).collect();
        let wanted =
            |part| if truth.text == "true" { part } else { Statement::Not(Box::new(part)) };
        let parts = self.all_statements(&parts)?.into_iter().map(wanted).collect();
        Some(Statement::Closed(Box::new(Statement::Joined(join, parts))))
    }

    fn conditional<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        has_any(run, "if unless when iff").then_some(())?;
        let not = |statement| Statement::Not(Box::new(statement));
        let implies = |a, b| Statement::If(Box::new([a, b]));
        if let Some(rest) = after(run, "if|unless") {
            let sides = splits(rest, "then").chain(splits(rest, ","));
            return sides.into_iter().find_map(|(condition, outcome)| {
                let condition = self.statement(condition)?;
                let condition = if run[0].text == "if" { condition } else { not(condition) };
                let Some((outcome, otherwise)) = split(outcome, "otherwise|or? else") else {
                    let outcome =
                        self.statement(outcome).or_else(|| self.echo(&condition, outcome))?;
                    return Some(implies(condition, outcome));
                };
                let first = implies(
                    condition.clone(),
                    self.statement(before(trim(outcome), "and/but").unwrap_or(outcome))?,
                );
                Some(Statement::Joined(
                    Join::And,
                    vec![first, implies(not(condition), self.statement(otherwise)?)],
                ))
            });
        }
        const BOTH_WAYS: &str =
            "if ,? and only if|iff|exactly/precisely/just when/if|when and only when";
        let (marker, (left, right)) = [BOTH_WAYS, "only if", "unless", "if"]
            .into_iter()
            .enumerate()
            .find_map(|(marker, pattern)| Some((marker, split(run, pattern)?)))?;
        // "A, and if B then C" is a conjunction.
        let left = Some(trim(left)).filter(|left| before(left, "and/but/or").is_none())?;
        let [a, b] = self.all_statements(&[left, right])?.try_into().ok()?;
        Some(match marker {
            0 => Statement::Iff(Box::new([a, b])),
            1 => implies(a, b),
            2 => implies(not(b), a),
            _ => implies(b, a),
        })
    }

    /// A statement that ends in "but not both" or "or both".
    fn with_kind_of_or<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        let (rest, join) = kind_of_or(run)?;
        let mut statement = self.statement(rest)?;
        *last_or(&mut statement)? = join;
        Some(statement)
    }

    fn joined_statements<'t>(&mut self, run: Run<'_, 't>) -> Option<Statement<'t>> {
        for (opener, parting, join) in
            [("either", "or else?", Join::Either), ("neither", "nor", Join::Neither)]
        {
            let found = after(run, opener)
                .and_then(|rest| self.statements_parted_by(rest, parting, join, true));
            if let Some(found) = found {
                return Some(Statement::Closed(Box::new(found)));
            }
        }
        const AND: &str = "and/but/while/whereas/although/though/yet that?";
        if let Some((left, right)) =
            split(run, ",? and? nor/neither is/are/was/were/does/do/did/has/will")
            && let Some(first) = self.statement(left)
        {
            let verb = run[run.len() - right.len() - 1];
            let second = self.denied_too(&first, verb, right)?;
            return Some(Statement::Joined(Join::And, vec![first, second]));
        }
        let run = after(run, "although/though/while").unwrap_or(run);
        [
            (true, AND, Join::And),
            (true, "or else?", Join::Or),
            (false, AND, Join::And),
            (false, "or", Join::Or),
        ]
        .into_iter()
        .find_map(|(marked, parting, join)| {
            let parting = if marked { format!(", {parting}") } else { parting.into() };
            self.statements_parted_by(run, &parting, join, marked)
        })
        .or_else(|| {
            // Clauses with only commas between them all hold.
            let parts = parted(run, |token| token.text == ",");
            let is_plain = parts.len() > 1 && !has_any(run, "or if unless");
            Some(Statement::Joined(
                Join::And,
                self.all_statements(Some(&parts).filter(|_| is_plain)?)?,
            ))
        })
    }

    /// `is_marked` says that a comma or an "either" shows this join to be the outer one.
    fn statements_parted_by<'t>(
        &mut self,
        run: Run<'_, 't>,
        parting: &str,
        join: Join,
        is_marked: bool,
    ) -> Option<Statement<'t>> {
        splits(run, parting).find_map(|(left, right)| {
            let listed = parted(left, |token| token.text == ",");
            let mut parts = match self.all_statements(&listed) {
                Some(parts) if !parts.is_empty() => parts,
                _ => vec![self.statement(left)?],
            };
            let last = self.statement(right).or_else(|| self.echo(parts.last()?, right))?;
            parts.push(last);
            let mut flat = Vec::new();
            for part in parts {
                match part {
                    Statement::Joined(inner, more)
                        if inner == join || inner == Join::Or && join == Join::Either =>
                    {
                        flat.extend(more)
                    }
                    Statement::Joined(Join::And | Join::Or, _) if !is_marked => {
                        self.mixes_joins = true;
                        return None;
                    }
                    other => flat.push(other),
                }
            }
            Some(Statement::Joined(join, flat))
        })
    }

    /// "Bo is not", "so is Bo" or "Bo is too", with the predicate of `first`.
    fn echo<'t>(&mut self, first: &Statement<'t>, run: Run<'_, 't>) -> Option<Statement<'t>> {
        const VERB: &str = "is/are/am/was/were/does/do/did";
        let Statement::About(group, said) = first else { return None };
        // "Amy drives the Audi, and Bo the Fiat".
        if let (Property::Is(link, _), [subject], [name, next, ..]) = (said, group.nouns(), run)
            && let Head::Item(first) = subject.head
            && self.vocabulary.category_of(first) == self.vocabulary.category_of(name)
            && next.is("the a an")
        {
            let object = Property::Is(link.clone(), Box::new(self.description(&run[1..])?));
            return Some(Statement::About(self.noun(&run[..1])?.into(), object));
        }
        let said = if let Property::Not(affirmed) = said { affirmed } else { said };
        let run = trim(run);
        let denied = before(run, "not");
        let subject = after(run, "so").and_then(|rest| after(rest, VERB));
        let subject = subject
            .or_else(|| before(denied.or(before(run, "too|also|as well")).unwrap_or(run), VERB))?;
        let said = if denied.is_some() { said.clone().negated() } else { said.clone() };
        Some(Statement::About(self.noun(subject)?.into(), said))
    }

    /// What follows "nor does": a subject, with a predicate of its own or that of `first`.
    fn denied_too<'t>(
        &mut self,
        first: &Statement<'t>,
        verb: &'t Token,
        rest: Run<'_, 't>,
    ) -> Option<Statement<'t>> {
        let own = (1..rest.len()).find_map(|at| {
            let subject = self.noun(&rest[..at])?;
            Some(Statement::About(
                subject.into(),
                self.property(&[&[verb], &rest[at..]].concat())?.negated(),
            ))
        });
        own.or_else(|| match first {
            Statement::About(_, denied @ Property::Not(_)) => {
                Some(Statement::About(self.noun(rest)?.into(), denied.clone()))
            }
            _ => None,
        })
    }
}

/// The run without its closing "but not both" or "or both", and which it was.
pub(super) fn kind_of_or<'r, 't>(run: Run<'r, 't>) -> Option<(Run<'r, 't>, Join)> {
    let run = trim(run);
    let inner = before(run, ")").unwrap_or(run);
    inner.last().filter(|last| last.is("both one these them those"))?;
    let (rest, join) = [(EXCLUSIVE, Join::Exclusive), (INCLUSIVE, Join::Inclusive)]
        .into_iter()
        .find_map(|(pattern, join)| Some((before(inner, pattern)?, join)))?;
    Some((trim(if inner.len() < run.len() { before(rest, "(")? } else { rest }), join))
}

/// The last undecided "or" of a statement.
fn last_or<'s>(statement: &'s mut Statement) -> Option<&'s mut Join> {
    match statement {
        Statement::Joined(join, parts) => {
            if join.is_or() {
                Some(join)
            } else {
                last_or(parts.last_mut()?)
            }
        }
        Statement::Closed(inner) | Statement::Not(inner) => last_or(inner),
        Statement::About(group, property) => {
            let own = matches!(group.members, Members::Listed(_)) && group.join.is_or();
            last_or_of(property).or(own.then_some(&mut group.join))
        }
        _ => None,
    }
}

pub(super) fn last_or_of<'p>(property: &'p mut Property) -> Option<&'p mut Join> {
    match property {
        Property::Joined(join, parts) => {
            if join.is_or() {
                Some(join)
            } else {
                last_or_of(parts.last_mut()?)
            }
        }
        Property::Compare(_, group) => group.join.is_or().then_some(&mut group.join),
        _ => None,
    }
}
