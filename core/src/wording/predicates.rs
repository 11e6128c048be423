//! Simple claims as a subject and a predicate, so that several can share either.

use super::claim::{Amount, Claim, Row, Sense, Worded};
use super::clauses::{Clause, Looseness};
use super::comparisons::bound;
use super::grammar::{self, number_word};
use super::span::Span;
use super::voice::{ItemSort, quantity_like};
use super::{Prose, Sentence, say};
use crate::base::Decimal;
use crate::model::comparison::Ruler;
use crate::model::phrase::Job;
use crate::model::{CategoryId, Comparator, ItemId, Numbering};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Subject {
    Row(Row),
    /// "Amy's age".
    Value(CategoryId, Ruler, Row),
}

pub(super) struct Predicate {
    pub(super) words: Sentence,
    /// Whether its verb carries a "not", which must not come under "every" or "either".
    pub(super) is_denial: bool,
}

impl From<Sentence> for Predicate {
    fn from(words: Sentence) -> Self {
        Self { words, is_denial: false }
    }
}

/// A comparison of one term with a constant, with the term first.
pub(super) fn against_constant(
    sign: Comparator,
    sides: &[Amount; 2],
) -> Option<(&Amount, Comparator, Decimal)> {
    match sides {
        [term, Amount::Constant(number)] => Some((term, sign, *number)),
        [Amount::Constant(number), term] => Some((term, sign.mirrored(), *number)),
        _ => None,
    }
}

/// The row that a definition's wording opens with, as in "{a} outranks {b}".
fn opening_row(runs: &[Worded]) -> Option<&Row> {
    let [Worded::Text(before), Worded::Argument(members), Worded::Text(verb), ..] = runs else {
        return None;
    };
    let [Sense::Item(row)] = members.as_slice() else { return None };
    let is_flat = |sense: &Sense| {
        matches!(sense, Sense::Item(_) | Sense::ItemOf(..) | Sense::Amount(Amount::Constant(_)))
    };
    // A predicate is tried several ways, so it must hold no clause that would be tried in turn.
    let holds_no_clause = runs.iter().all(|run| match run {
        Worded::Argument(members) => members.iter().all(is_flat),
        Worded::Text(_) => true,
    });
    let opens = before.is_empty() && verb.len() > 1 && verb.starts_with(' ');
    (opens && holds_no_clause).then_some(row)
}

/// Whether the author's own words in a definition's wording deny something.
fn denies(runs: &[Worded]) -> bool {
    let is_denial =
        |word: &str| ["not", "cannot", "never", "no"].contains(&word) || word.ends_with("n't");
    runs.iter().any(|run| matches!(run, Worded::Text(text) if text.split(' ').any(is_denial)))
}

/// A bound on a count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Quota(pub(crate) Comparator, pub(crate) usize);

impl Quota {
    pub(super) const NONE: Self = Self(Comparator::Equal, 0);
    pub(super) const SOME: Self = Self(Comparator::AtLeast, 1);
    pub(super) const ONE: Self = Self(Comparator::Equal, 1);

    /// `None` for a bound that no plain phrase states, such as "other than 2" or "at least 0".
    pub(super) fn new(comparator: Comparator, count: Decimal) -> Option<Self> {
        Some(match (comparator, u32::try_from(count.to_integer()?).ok()? as usize) {
            (Comparator::AtMost, 0) | (Comparator::Less, 1) => Self::NONE,
            (Comparator::Greater | Comparator::NotEqual, 0) => Self::SOME,
            (Comparator::NotEqual, _) | (Comparator::AtLeast | Comparator::Less, 0) => return None,
            (comparator, count) => Self(comparator, count),
        })
    }

    pub(super) fn is_plural(self) -> bool {
        self.1 > 1
    }

    /// "at least two", or `none` for none.
    pub(super) fn words(self, none: &str) -> String {
        match self {
            Self::NONE => none.into(),
            Self(Comparator::Less, count) => format!("fewer than {}", number_word(count)),
            Self(comparator, count) => format!("{} {}", bound(comparator), number_word(count)),
        }
    }
}

impl Prose<'_> {
    pub(super) fn subject(&self, subject: &Subject) -> Sentence {
        match subject {
            Subject::Row(row) => self.noun(row),
            Subject::Value(category, ruler, row) => self.value_of(*category, *ruler, row),
        }
    }

    /// The two sides of a claim that is a tick or a cross, however written, and which it is.
    pub(super) fn link(&self, claim: &Claim, truth: bool) -> Option<(Row, Row, bool)> {
        let puzzle = self.puzzle;
        let (a, b, truth) = match claim.signed(truth) {
            (Claim::Is(a, b), truth) => (a.clone(), b.clone(), truth),
            (Claim::Compare(sign, sides), truth) => {
                let (Amount::Value(category, row), sign, number) = against_constant(*sign, sides)?
                else {
                    return None;
                };
                let is_denial = sign == Comparator::NotEqual && row.has_item(puzzle, *category);
                (sign == Comparator::Equal || is_denial).then_some(())?;
                (row.clone(), Row::Item(self.item_numbered(*category, number)?), truth != is_denial)
            }
            _ => return None,
        };
        // "Amy gives to Cy" where the category has a verb, and else "Amy's hero is Cy".
        let has_verb = |category| self.voice(category).phrase(Job::Is).is_some();
        Some(match (a, b) {
            (Row::Link(category, row), Row::Item(item))
            | (Row::Item(item), Row::Link(category, row))
                if has_verb(category)
                    && puzzle[category].source() == Some(puzzle[item].category()) =>
            {
                (*row, Row::Item(puzzle[category].item_at(puzzle[item].index())), truth)
            }
            (row, Row::Item(item)) | (Row::Item(item), row)
                if self.is_plain_link(item) && row.names_row(puzzle) =>
            {
                let link = Row::Link(puzzle[item].category(), Box::new(row));
                (link, Row::Item(puzzle.stands_for(item)), truth)
            }
            (a, b) => (a, b, truth),
        })
    }

    pub(super) fn is_plain_link(&self, item: ItemId) -> bool {
        let category = self.puzzle[item].category();
        let voice = self.voice(category);
        voice.kind == ItemSort::Links
            && !self.puzzle[category].is_several()
            && voice.phrase(Job::Is).or(voice.phrase(Job::Noun)).is_none()
    }

    /// The one item that has this number.
    pub(super) fn item_numbered(&self, category: CategoryId, number: Decimal) -> Option<ItemId> {
        let items = self.puzzle[category].items();
        let mut found = items.filter(|&item| self.puzzle[item].number() == Some(number));
        found.next().filter(|_| found.next().is_none())
    }

    /// What a simple claim could be said of, the best first.
    pub(super) fn subjects(&self, claim: &Claim) -> Vec<Subject> {
        if let Some((a, b, _)) = self.link(claim, true) {
            let is_swapped = self.clumsiness(&b, &a) < self.clumsiness(&a, &b);
            let rows = if is_swapped { [b, a] } else { [a, b] };
            let owned = match rows[1] {
                Row::Item(item) if self.is_told_as_owned(&rows[0], item) => Some(Subject::Value(
                    self.puzzle[item].category(),
                    Ruler::Places,
                    rows[0].clone(),
                )),
                _ => None,
            };
            return owned.into_iter().chain(rows.into_iter().map(Subject::Row)).collect();
        }
        let value = |category, ruler, row: &Row| Subject::Value(category, ruler, row.clone());
        match claim.signed(true).0 {
            Claim::Worded(runs) => {
                Vec::from_iter(opening_row(runs).map(|row| Subject::Row(row.clone())))
            }
            Claim::SameItem(first, a, second, b) => {
                vec![value(*first, Ruler::Places, a), value(*second, Ruler::Places, b)]
            }
            Claim::Compare(sign, sides) => {
                if let Some(span) = Span::of(self.puzzle, *sign, sides) {
                    let mut rows = [span.subject, span.other];
                    if matches!(sides[0], Amount::Offset(..)) && span.ruler != Ruler::Circle {
                        rows.reverse();
                    }
                    let values = rows.map(|row| value(span.category, span.ruler, row));
                    return rows
                        .map(|row| Subject::Row(row.clone()))
                        .into_iter()
                        .chain(values)
                        .collect();
                }
                match against_constant(*sign, sides) {
                    Some((Amount::Size(_, row) | Amount::Told(row, _), ..)) => {
                        vec![Subject::Row(row.clone())]
                    }
                    Some((Amount::Value(category, row), ..)) => {
                        vec![value(*category, Ruler::Numbers, row)]
                    }
                    _ => Vec::new(),
                }
            }
            _ => Vec::new(),
        }
    }

    /// What a simple claim says of this subject, if it can be told that way.
    pub(super) fn predicate(&self, claim: &Claim, truth: bool, of: &Subject) -> Option<Predicate> {
        if let Some((a, b, truth)) = self.link(claim, truth) {
            return self.link_predicate([&a, &b], truth, of);
        }
        match claim.signed(truth) {
            (Claim::SameItem(first, a, second, b), truth) => {
                let Subject::Value(category, Ruler::Places, row) = of else { return None };
                let (other_category, other) = match (category, row) {
                    own if own == (first, a) => (second, b),
                    own if own == (second, b) => (first, a),
                    _ => return None,
                };
                let other = match first == second {
                    true => self.that_of(*category, Ruler::Places, other),
                    false => self.item_of(*other_category, other),
                };
                let verb = if truth { "is the same as " } else { "is not the same as " };
                Some(Predicate { words: say![verb, other], is_denial: !truth })
            }
            (Claim::Worded(runs), truth) => {
                let is_subject =
                    |row: &&Row| row.names_row(self.puzzle) && *of == Subject::Row((*row).clone());
                opening_row(runs).filter(is_subject)?;
                let Clause { mut words, form: Looseness::Simple } = self.worded(&runs[2..]) else {
                    return None;
                };
                let (verb, is_denial) = (words.pieces.first_mut()?.text_mut(), denies(runs));
                verb.remove(0);
                if !truth {
                    *verb = grammar::denial(verb).filter(|_| self.is_account && !is_denial)?;
                }
                Some(Predicate { words, is_denial: is_denial || !truth })
            }
            (Claim::Compare(sign, sides), truth) => match Span::of(self.puzzle, *sign, sides) {
                Some(span) => self.span_predicate(span, truth, of),
                None => {
                    let (term, sign, number) = against_constant(*sign, sides)?;
                    (truth || self.always_has_value(term)).then_some(())?;
                    let sign = if truth { sign } else { sign.negated() };
                    self.bounded(term, sign, number, of).map(Predicate::from)
                }
            },
            _ => None,
        }
    }

    fn link_predicate(&self, sides: [&Row; 2], truth: bool, of: &Subject) -> Option<Predicate> {
        let (Subject::Row(row) | Subject::Value(_, _, row)) = of;
        let object = sides[1 - sides.iter().position(|side| *side == row)?];
        let words = match (of, object) {
            (Subject::Row(_), _) if row.names_row(self.puzzle) => self.being(row, object, truth),
            (&Subject::Value(category, ruler, _), &Row::Item(item))
                if self.puzzle[item].category() == category
                    && (ruler != Ruler::Numbers
                        || self.puzzle[category].numbering() != Numbering::Given)
                    && self.voice(category).kind != ItemSort::Links =>
            {
                let article = self.voice(category).article;
                say![if truth { "is " } else { "is not " }, article, self.bare(item)]
            }
            _ => return None,
        };
        Some(Predicate { words, is_denial: !truth })
    }

    fn span_predicate(&self, span: Span<'_>, truth: bool, of: &Subject) -> Option<Predicate> {
        let words = |span: Span<'_>| match of {
            Subject::Row(row) => self.phrased(span.told_of(row)?),
            Subject::Value(category, ruler, row) => {
                let span = span.told_of(row)?;
                self.valued(span).filter(|_| (*category, *ruler) == (span.category, span.ruler))
            }
        };
        let is_loose = span.amount == 0.into()
            && matches!(span.comparator, Comparator::AtLeast | Comparator::AtMost);
        let (span, is_denial) = match span.negated(self.puzzle) {
            // "Is not younger than", for want of a phrase for "is at least as old as".
            Some(negated) if truth && is_loose && matches!(of, Subject::Row(_)) => (negated, true),
            _ if truth && span.comparator != Comparator::NotEqual => (span, false),
            Some(negated) if truth => (negated, true),
            Some(negated) if span.comparator == Comparator::NotEqual => (negated, false),
            Some(negated) if matches!(of, Subject::Value(..)) && words(negated).is_some() => {
                (negated, false)
            }
            Some(_) => (span, true),
            None => (truth.then_some(span)?, false),
        };
        let mut words = words(span)?;
        if is_denial && let Some(verb) = words.pieces.first_mut() {
            *verb.text_mut() = self.denied(verb.text());
        }
        Some(Predicate { words, is_denial })
    }

    /// "is at least $3", "makes no true statement", "has no key".
    fn bounded(
        &self,
        term: &Amount,
        sign: Comparator,
        number: Decimal,
        of: &Subject,
    ) -> Option<Sentence> {
        let counted = |thing: &str| {
            let quota = Quota::new(sign, number)?;
            let things = if quota.is_plural() { grammar::plural(thing) } else { thing.into() };
            Some(format!("{} {things}", quota.words("no")))
        };
        match (term, of) {
            (Amount::Told(row, truth), Subject::Row(subject)) if row == subject => {
                Some(say!["makes ", counted(&format!("{truth} statement"))?])
            }
            (Amount::Size(category, row), Subject::Row(subject)) if row == subject => {
                Some(match self.puzzle[*category].is_several() {
                    true => say!["has ", counted("item")?, " in ", self.puzzle[*category].name()],
                    false => say!["has ", counted(&self.voice(*category).name)?],
                })
            }
            (Amount::Value(category, row), Subject::Value(own, Ruler::Numbers, subject))
                if (category, row) == (own, subject) =>
            {
                let [down, up] = self.directions(*category, Ruler::Numbers);
                let verb = match sign {
                    Comparator::Equal => "is ".into(),
                    Comparator::Less => format!("is {down} than "),
                    Comparator::Greater => format!("is {up} than "),
                    Comparator::AtMost if up != "higher" => format!("is no {up} than "),
                    Comparator::AtLeast if up != "higher" => format!("is no {down} than "),
                    _ => format!("is {} ", bound(sign)),
                };
                Some(say![verb, self.mark_on_scale(*category, number)?])
            }
            _ => None,
        }
    }

    /// A number as the category writes it: by its item where it has one.
    fn mark_on_scale(&self, category: CategoryId, number: Decimal) -> Option<Sentence> {
        let listing = &self.puzzle[category];
        let is_plain =
            self.voice(category).is_ordinal || self.voice(category).kind == ItemSort::Links;
        match (listing.numbering(), self.item_numbered(category, number)) {
            (Numbering::Given, _) => Some(number.to_string().into()),
            (Numbering::Quantities, _) if is_plain => Some(number.to_string().into()),
            (_, Some(item)) => Some(self.bare(item)),
            (Numbering::Quantities, None) => {
                Some(quantity_like(self.puzzle, listing, number).into())
            }
            _ => None,
        }
    }
}
