//! Claims as clauses.

use super::Translator;
use super::messages::{Message, put};
use super::predicates::{Person, sign};
use crate::model::{CategoryId, Comparator, ItemId};
use crate::wording::claim::{Amount, Claim, Row};
use crate::wording::clauses::{Clause, Joint, Looseness, Part, compound};
use crate::wording::grammar::join;
use crate::wording::messages::tell;
use crate::wording::predicates::{Quota, against_constant};
use crate::wording::span::Span;
use crate::wording::{Sentence, Speaker};

/// How many wordings a message may choose among.
const WORDINGS: [&str; 3] = ["first", "second", "third"];

impl Translator<'_> {
    /// The claim, or its denial.
    pub(in crate::wording) fn clause(self, claim: &Claim, truth: bool) -> Clause {
        if let Some((joint, parts)) = compound(claim, truth) {
            return self.joined(joint, &parts);
        }
        let (claim, truth) = claim.signed(truth);
        if let Some(words) = self.simple(claim, truth) {
            return Looseness::Simple.of(words);
        } else if !truth {
            let clause = self.clause(claim, true).within(Looseness::Joined);
            return Looseness::Governed.of(put!(self, NotTrue, clause = clause));
        }
        let inner = |claim| self.clause(claim, true).within(Looseness::Joined);
        match claim {
            Claim::If(pair) => Looseness::Governed.of(self.varied(
                Message::Conditional,
                &[("condition", inner(&pair[0])), ("consequence", inner(&pair[1]))],
            )),
            Claim::Iff(pair) => match self.of_two_kinds(&pair.each_ref().map(|it| it.signed(true)))
            {
                Some((rows, kinds)) => {
                    let [first, second] = kinds.map(|kind| self.of_many(kind));
                    let rows = self.nouns(&rows);
                    Looseness::Joined.of(with_comma(put!(
                        self,
                        SameKind,
                        rows = rows,
                        first = first,
                        second = second
                    )))
                }
                None => Looseness::Listed.of(put!(
                    self,
                    Equivalent,
                    first = inner(&pair[0]),
                    second = inner(&pair[1])
                )),
            },
            Claim::Distinct(rows) => Looseness::Joined.of(self.different(rows)),
            Claim::Match(rows, options) => Looseness::Governed.of(self.matched(rows, options)),
            Claim::Compare(comparator, sides) => self.equation(*comparator, sides),
            Claim::SameItem(first, a, second, b) => {
                let (first, second) = (self.item_of(*first, a), self.item_of(*second, b));
                Looseness::Simple.of(put!(self, SameItem, first = first, second = second))
            }
            Claim::Acyclic(category) => {
                Looseness::Simple.of(put!(self, Acyclic, category = self.heading(*category)))
            }
            _ => Looseness::Simple.of(self.shared(claim).unwrap_or_else(|| self.own_rule())),
        }
    }

    pub(in crate::wording) fn own_rule(self) -> Sentence {
        put!(self, OwnRule)
    }

    /// A message in one of its wordings, which is the same whenever it says the same.
    fn varied(self, message: Message, arguments: &[(&str, Sentence)]) -> Sentence {
        let length: usize = arguments.iter().map(|(_, words)| words.length()).sum();
        let wording = WORDINGS[length % WORDINGS.len()];
        self.select(message.entry().0, arguments, &[("wording", wording)])
    }

    fn simple(self, claim: &Claim, truth: bool) -> Option<Sentence> {
        if let Some((a, b, truth)) = self.prose.link(claim, truth) {
            let (subject, object) = self.subject_first(a, b);
            let in_person = match object {
                Row::Item(item) if self.prose.is_quoted(&subject) => {
                    self.attribute(item, truth, Person::First)
                }
                _ => None,
            };
            return Some(match in_person {
                Some(predicate) => self.said(self.me(), predicate),
                None => self.said(self.noun(&subject), self.being(&subject, &object, truth)),
            });
        }
        match claim {
            Claim::Constant(own) if *own == truth => Some(put!(self, Always)),
            Claim::Constant(_) => Some(put!(self, Never)),
            Claim::Holds(clue) => Some(self.prose.verdict(self.clue_name(*clue), truth)),
            Claim::Compare(comparator, sides) => {
                let span = Span::of(self.puzzle, *comparator, sides)?;
                let (subject, predicate) = self.compared(span, truth)?;
                Some(self.said(self.noun(&subject), predicate))
            }
            _ => None,
        }
    }

    pub(in crate::wording) fn said(self, subject: Sentence, predicate: Sentence) -> Sentence {
        tell!(self, Clause, subject = subject, predicate = predicate)
    }

    /// A name makes the best subject, and a number the worst.
    pub(super) fn subject_first(self, a: Row, b: Row) -> (Row, Row) {
        let rank = |row: &Row| match *row {
            _ if !row.names_row(self.puzzle) => 4,
            Row::Item(item) if self.is_names(self.puzzle[item].category()) => 1,
            Row::Item(item) if self.puzzle[item].number().is_some() => 3,
            Row::Item(_) => 2,
            _ => 0,
        };
        if rank(&b) < rank(&a) { (b, a) } else { (a, b) }
    }

    /// The mark between two items of which neither names a row.
    fn shared(self, claim: &Claim) -> Option<Sentence> {
        let Claim::Exists(_, both) = claim else { return None };
        let Claim::All(both) = &**both else { return None };
        let [Claim::Is(_, Row::Item(a)), Claim::Is(_, Row::Item(b))] = both[..] else {
            return None;
        };
        Some(put!(self, Shared, first = self.label(a), second = self.label(b)))
    }

    fn different(self, rows: &[Row]) -> Sentence {
        let (count, many) = (self.count(rows.len()), self.prose.rows.as_str().into());
        self.varied(
            Message::Different,
            &[("rows", self.nouns(rows)), ("count", count), ("many", many)],
        )
    }

    fn matched(self, rows: &[Row], options: &[Row]) -> Sentence {
        let is_name = |row: &Row| row.category(self.puzzle).is_some_and(|it| self.is_names(it));
        let names = |rows: &[Row]| rows.iter().filter(|row| is_name(row)).count();
        let is_swapped =
            names(options) > names(rows) && options.iter().all(|it| it.names_row(self.puzzle));
        let (rows, options) = if is_swapped { (options, rows) } else { (rows, options) };
        match options {
            [first, second] => {
                let [first, second] = [first, second].map(|it| self.being(&rows[0], it, true));
                let rows = self.nouns(rows);
                with_comma(put!(self, Paired, rows = rows, first = first, second = second))
            }
            _ => put!(self, Matched, rows = self.nouns(rows), options = self.nouns(options)),
        }
    }

    /// The item that all the parts tick or all cross, the others that they name, and which it is.
    fn line(self, parts: &[Part<'_>]) -> Option<(ItemId, Vec<ItemId>, bool)> {
        let mark = |&(part, truth): &Part<'_>| match self.prose.link(part, truth)? {
            (Row::Item(a), Row::Item(b), truth) => Some((a, b, truth)),
            _ => None,
        };
        let marks = parts.iter().map(mark).collect::<Option<Vec<_>>>()?;
        let &[(a, b, truth), _, ..] = &marks[..] else { return None };
        [a, b].into_iter().find_map(|item| {
            let other = |&(a, b, own): &(ItemId, ItemId, bool)| {
                (a == item).then_some(b).or((b == item).then_some(a)).filter(|_| own == truth)
            };
            Some((item, marks.iter().map(other).collect::<Option<_>>()?, truth))
        })
    }

    fn name_rows(self, items: &[ItemId]) -> bool {
        items.iter().all(|&item| self.puzzle[item].names_row())
    }

    /// The two rows and the two kinds, if both parts give a row the same one of those.
    fn of_two_kinds(self, parts: &[Part<'_>]) -> Option<(Vec<Row>, [ItemId; 2])> {
        let (kind, rows, _) = self.line(parts)?;
        let category = self.puzzle[kind].category();
        let is_of_two = self.puzzle.honesty().any(|(it, _)| self.puzzle[it].category() == category)
            && self.puzzle[category].item_count() == 2
            && self.puzzle[category].is_total()
            && !self.puzzle[category].is_several();
        let rows: Vec<_> = rows.into_iter().map(Row::Item).collect();
        let are_named = rows.iter().all(|row| {
            row.names_row(self.puzzle) && row.is_certain(self.puzzle) && !self.prose.is_quoted(row)
        });
        (is_of_two && are_named && rows.len() == 2)
            .then(|| (rows, [0, 1].map(|at| self.puzzle[category].item_at(at))))
    }

    fn joined(self, joint: Joint, parts: &[Part<'_>]) -> Clause {
        if let [(claim, truth)] = parts {
            return self.clause(claim, *truth);
        } else if let Some(words) = self.sharing(joint, parts) {
            return Looseness::Joined.of(words);
        }
        let clauses: Vec<_> = parts.iter().map(|&(part, truth)| self.clause(part, truth)).collect();
        let is_flat = clauses.iter().all(|clause| clause.form == Looseness::Simple);
        match joint {
            Joint::And => {
                let each = clauses.into_iter().map(|clause| clause.within(Looseness::Simple));
                Looseness::Joined.of(self.all_of(each.collect()))
            }
            _ if is_flat && parts.len() == 2 => {
                let (first, second) = (&clauses[0].words, &clauses[1].words);
                let either = put!(self, EitherClause, first = first, second = second);
                Looseness::Joined.of(self.with_closer(either, joint))
            }
            Joint::Or => self.listed(Quota::SOME, clauses),
            Joint::OnlyOne => self.listed(Quota::ONE, clauses),
        }
    }

    fn with_closer(self, either: Sentence, joint: Joint) -> Sentence {
        with_comma(match joint {
            Joint::Or => put!(self, OrBoth, clause = either),
            _ => put!(self, NotBothOf, clause = either),
        })
    }

    /// Parts that share a subject or a predicate, with that said once.
    fn sharing(self, joint: Joint, parts: &[Part<'_>]) -> Option<Sentence> {
        if let (Joint::And, Some(words)) = (joint, self.between(parts)) {
            return Some(words);
        }
        if let (Joint::OnlyOne, Some((rows, kinds))) = (joint, self.of_two_kinds(parts)) {
            return Some(self.matched(&rows, &kinds.map(Row::Item)));
        }
        let (item, others, truth) = self.line(parts)?;
        let category = self.puzzle[others[0]].category();
        let is_one_line = others.iter().all(|&it| self.puzzle[it].category() == category);
        let is_subject = self.puzzle[item].names_row() && !self.prose.is_quoted(&Row::Item(item));
        let rows: Vec<_> = others.iter().copied().map(Row::Item).collect();
        let are_subjects =
            self.name_rows(&others) && !rows.iter().any(|it| self.prose.is_quoted(it));
        let about = |predicate| self.said(self.item_noun(item), predicate);
        match (joint, truth) {
            (Joint::And, false) if are_subjects || is_subject && is_one_line => {
                Some(self.crosses(item, &others))
            }
            (Joint::And, true) if is_subject => {
                let each = rows.iter().map(|other| self.being(&Row::Item(item), other, true));
                Some(about(self.in_turn(each.collect())))
            }
            (Joint::And, true) if are_subjects => {
                let predicate = self.attribute(item, true, Person::Plural)?;
                if others.len() > 2 {
                    return Some(self.said(self.nouns(&rows), predicate));
                }
                let (first, second) = (self.noun(&rows[0]), self.noun(&rows[1]));
                Some(put!(self, BothRows, first = first, second = second, predicate = predicate))
            }
            (Joint::And, _) | (_, false) => None,
            _ if is_subject
                && is_one_line
                && !self.puzzle[category].is_several()
                && others.is_sorted_by(|a, b| a < b) =>
            {
                Some(about(self.choosing(&others, true)))
            }
            _ if is_subject && others.len() == 2 => {
                let is_named = others.iter().any(|&it| self.is_names(self.puzzle[it].category()));
                let [first, second] =
                    [0, 1].map(|at| self.being(&Row::Item(item), &rows[at], true));
                let either = match is_named && are_subjects {
                    true => self.choosing(&others, true),
                    false => put!(self, EitherPredicate, first = first, second = second),
                };
                Some(self.with_closer(about(either), joint))
            }
            _ => self.some_of(if joint == Joint::Or { Quota::SOME } else { Quota::ONE }, parts),
        }
    }

    /// Two comparisons of one row, each told of that row.
    fn between(self, parts: &[Part<'_>]) -> Option<Sentence> {
        let [(Claim::Compare(a, first), true), (Claim::Compare(b, second), true)] = parts else {
            return None;
        };
        let spans = [Span::of(self.puzzle, *a, first)?, Span::of(self.puzzle, *b, second)?];
        [spans[0].subject, spans[0].other].into_iter().find_map(|row| {
            let told = |span: &Span<'_>| {
                let (subject, predicate) = self.compared(span.told_of(row)?, true)?;
                (subject == *row).then_some(predicate)
            };
            let predicates = spans.iter().map(told).collect::<Option<_>>()?;
            Some(self.said(self.noun(row), self.in_turn(predicates)))
        })
    }

    /// Predicates of one subject.
    pub(super) fn in_turn(self, predicates: Vec<Sentence>) -> Sentence {
        let verb = predicates.first().and_then(|first| first.syntax.verb);
        let mut words = self.and(predicates);
        words.syntax.verb = verb;
        words
    }

    /// The crosses of one item with several others, which are rows or of one category.
    pub(super) fn crosses(self, item: ItemId, others: &[ItemId]) -> Sentence {
        let (own, first) = (Row::Item(item), Row::Item(others[0]));
        let category = first.category(self.puzzle);
        let is_one_line = others.iter().all(|&it| Some(self.puzzle[it].category()) == category);
        let is_subject = !self.name_rows(others)
            || self.is_names(self.puzzle[item].category())
            || is_one_line && self.subject_first(own.clone(), first.clone()).0 == own;
        if is_subject {
            return self.said(self.item_noun(item), self.choosing(others, false));
        }
        let rest = self.nor(others[1..].iter().map(|&other| self.item_noun(other)).collect());
        let predicate = self.being(&first, &own, true);
        let arguments = [("first", self.noun(&first)), ("others", rest), ("predicate", predicate)];
        with_comma(self.varied(Message::NoneOfRows, &arguments))
    }

    /// "exactly two of Ann, Bo and Cy are knights".
    fn some_of(self, quota: Quota, parts: &[Part<'_>]) -> Option<Sentence> {
        let (item, others, true) = self.line(parts)? else { return None };
        self.name_rows(&others).then_some(())?;
        let person = if quota.is_plural() { Person::Plural } else { Person::Third };
        let (quota, predicate) = (self.quota(quota), self.attribute(item, true, person)?);
        if others.len() > 2 && self.puzzle[CategoryId::ROWS].items().eq(others.iter().copied()) {
            return Some(self.said(quota, predicate));
        }
        let rows = self.nouns(&others.into_iter().map(Row::Item).collect::<Vec<_>>());
        Some(put!(self, SomeRows, quota = quota, rows = rows, predicate = predicate))
    }

    /// "at least two guests".
    pub(super) fn quota(self, Quota(comparator, count): Quota) -> Sentence {
        let words = |text: &String| Sentence::from(text);
        let arguments = [
            ("count", self.count(count)),
            ("row", words(&self.prose.row)),
            ("rows", words(&self.prose.rows)),
        ];
        self.select(Message::RowQuota.entry().0, &arguments, &[sign(comparator)])
    }

    fn listed(self, Quota(comparator, count): Quota, clauses: Vec<Clause>) -> Clause {
        let arguments = [("count", self.count(count)), ("clauses", in_series(clauses))];
        let words = self.select(Message::SomeClauses.entry().0, &arguments, &[sign(comparator)]);
        Looseness::Listed.of(words)
    }

    /// A bound on how many of the claims are true.
    pub(super) fn tallied(self, quota: Quota, claims: &[Claim]) -> Clause {
        let parts: Vec<_> = claims.iter().map(|claim| claim.signed(true)).collect();
        match self.some_of(quota, &parts) {
            Some(words) => Looseness::Joined.of(words),
            None => self.listed(quota, claims.iter().map(|it| self.clause(it, true)).collect()),
        }
    }

    fn equation(self, comparator: Comparator, sides: &[Amount; 2]) -> Clause {
        if let Some((Amount::Count(claims), comparator, count)) =
            against_constant(comparator, sides)
            && let Some(quota) = Quota::new(comparator, count)
        {
            return self.tallied(quota, claims);
        }
        let arguments = [("left", self.amount(&sides[0])), ("right", self.amount(&sides[1]))];
        Looseness::Simple.of(self.select(
            Message::Compares.entry().0,
            &arguments,
            &[sign(comparator)],
        ))
    }
}

pub(super) fn in_series(clauses: Vec<Clause>) -> Sentence {
    join(clauses.into_iter().map(|clause| clause.within(Looseness::Governed)), "; ", "; ")
}

/// A clause that no further predicate may be joined to.
fn with_comma(mut clause: Sentence) -> Sentence {
    clause.syntax.has_commas = true;
    clause
}
