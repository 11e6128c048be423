//! What a property says of one row.

use super::statements::{all, any, not};
use super::{Antecedents, Interpreter, Meant, Row, refuse};
use crate::english::grammar::tree::{Head, Join, Noun, Property};
use crate::english::words::classes::{COPULA, VERB};
use crate::english::words::comparatives::APART;
use crate::english::words::token::Token;
use crate::{Comparator, Expr, Op, build};

impl Interpreter<'_> {
    pub(super) fn apply(&mut self, property: &Property, row: &Row) -> Meant<Expr> {
        match property {
            Property::Is(link, noun) => self.identity(row, link, noun),
            Property::Not(inner) => self.unasserted(|this| this.apply(inner, row)).map(not),
            Property::Joined(join, parts) => {
                if *join == Join::Neither {
                    self.set_side_by_side(&parts.iter().filter_map(named_row).collect::<Vec<_>>());
                }
                self.join(*join, parts, &[], |this, part| this.apply(part, row))
            }
            Property::Compare(relation, others) => {
                let is_unclear =
                    others.nouns().len() > 1 && others.join.is_or() && !relation.way.is(&APART);
                if is_unclear
                    && self.choose_here(
                        &[relation.word],
                        vec!["true of one of them".into(), "true of each of them".into()],
                    ) == 1
                {
                    return self.join(Join::And, others.nouns(), &[], |this, noun| {
                        this.with_row(noun, &mut |this, other| this.compare(relation, row, other))
                    });
                }
                self.over(others, &mut |this, other| this.compare(relation, row, other))
            }
            Property::Bounded(relation, value) => self.bounded(relation, row, value),
            Property::Between(between) => {
                self.with_rows(&between.ends, Vec::new(), &mut |this, ends| {
                    this.between(between, row, ends)
                })
            }
            Property::Place(place, words) => {
                let items = self.place(*place, words, &row.owned)?;
                Ok(any(items
                    .into_iter()
                    .map(|item| row.expr.clone().is(self.row_of(item).expr))
                    .collect()))
            }
            Property::Alike(words, other) => {
                self.with_row(other, &mut |this, other| this.alike(words, row, other))
            }
            Property::WouldSay(said) => {
                let outer = std::mem::replace(&mut self.antecedents, Antecedents::of(row.item));
                let said = self.unasserted(|this| this.statement(said))?;
                self.antecedents = outer;
                // One who may do either could say anything.
                let ways = [
                    self.honest(row, true)?.implies(&said),
                    self.honest(row, false)?.implies(not(said.clone())),
                ];
                Ok(if self.is_always_bound() {
                    self.honest(row, true)?.iff(said)
                } else {
                    all(ways.into())
                })
            }
            Property::Honest(truth) if self.is_always_bound() => self.honest(row, *truth),
            Property::Honest(truth) => {
                self.assume(if *truth {
                    "one who tells the truth makes no false statement"
                } else {
                    "one who lies makes a false statement"
                });
                let lies = build::call("lies", [&row.expr]);
                Ok(if *truth { lies.equals(0) } else { lies.greater_than(0) })
            }
            Property::Testifies(truth, join) => {
                let count = |truth| build::call(if truth { "truths" } else { "lies" }, [&row.expr]);
                let (count, comparator, number) = match self.settled(*join, &[], &[]) {
                    Join::Count(comparator, number) => (count(*truth), comparator, number),
                    Join::Neither => (count(*truth), Comparator::Equal, 0),
                    Join::And => (count(!*truth), Comparator::Equal, 0),
                    Join::Most | Join::Even(_) => {
                        return refuse(&[], "statements are not counted in this way");
                    }
                    _ => (count(*truth), Comparator::AtLeast, 1),
                };
                Ok(Expr::op(Op::Compare(comparator), vec![count, number.into()]))
            }
        }
    }

    fn identity(&mut self, row: &Row, link: &[&Token], noun: &Noun) -> Meant<Expr> {
        self.check_link(row, link, noun)?;
        match self.head_item(noun)? {
            Some(item) if self.vocabulary.puzzle[item].rows().max <= 1 => {
                let object = Row { is_person: noun.is_person, ..self.row_of(item) };

                let details = self.details(noun, &object)?;
                Ok(all([row.expr.clone().is(object.expr)].into_iter().chain(details).collect()))
            }
            item => self.describes(noun, item, row),
        }
    }

    fn alike(&mut self, words: &[&Token], row: &Row, other: &Row) -> Meant<Expr> {
        let owned: Vec<_> =
            row.owned.iter().chain(&other.owned).chain(words.iter().copied()).collect();
        if let Some(category) = self.vocabulary.repeating_category(&owned) {
            let [a, b] = [row, other].map(|row| build::call(self.name(category), [&row.expr]));
            return Ok(a.is(b));
        }
        let is_row = |word: &&Token| {
            !word.is_content()
                || word.is("person people one individual man woman")
                || self.vocabulary.names_any(word)
                || word.is("live lives lived house")
                || word.has(VERB) && owned.iter().any(|noun| self.vocabulary.names_any(noun))
        };
        match owned.iter().find(|word| !is_row(word)) {
            Some(word) => refuse(&[word], "no category is known by it"),
            None => Ok(row.expr.clone().is(&other.expr)),
        }
    }

    /// That the row is of a kind that always tells the truth, or always lies.
    fn honest(&self, row: &Row, truth: bool) -> Meant<Expr> {
        let kinds = self.vocabulary.bound_to(truth);
        if kinds.is_empty() && self.vocabulary.bound_to(!truth).is_empty() {
            return refuse(&[], "the puzzle does not say who tells the truth");
        }
        Ok(any(kinds.iter().map(|&kind| row.expr.clone().is(self.row_of(kind).expr)).collect()))
    }

    /// Whether every row either always tells the truth or always lies.
    fn is_always_bound(&self) -> bool {
        let puzzle = &self.vocabulary.puzzle;
        let bound = [self.vocabulary.bound_to(true), self.vocabulary.bound_to(false)].concat();
        bound.first().is_some_and(|&first| {
            puzzle[puzzle[first].category()].items().all(|item| bound.contains(&item))
        })
    }
}

/// The row in "is the Dane" or "is Amy", as against the quality in "is Danish".
fn named_row<'p, 't>(property: &'p Property<'t>) -> Option<&'p Noun<'t>> {
    let Property::Is(link, noun) = property else { return None };
    let is_definite = noun.is_person || noun.words.iter().any(|word| word.is("the 's"));
    (is_definite && matches!(noun.head, Head::Item(_)) && link.iter().all(|word| word.has(COPULA)))
        .then_some(noun)
}
