//! Finds the items that a number stands for, however it is written.

use super::mentions::{Candidates, Fit};
use super::{Scale, Vocabulary};
use crate::english::words::classes::{COPULA, IRREGULAR_PAST, LOGIC, NOUN, PERSON, PLACE, VERB};
use crate::english::words::comparatives::Dimension;
use crate::english::words::quantity::{NumberForm, ONE, Quantity};
use crate::english::words::token::Token;
use crate::{CategoryId, ItemId};

impl Vocabulary {
    /// The items that have this value.
    pub(super) fn by_value(
        &self,
        value: Quantity,
        previous: Option<&Token>,
        next: Option<&Token>,
    ) -> Candidates {
        let mut candidates = Vec::new();
        for (category, scale) in self.scales() {
            let is_labelled = [previous, next]
                .into_iter()
                .flatten()
                .any(|word| self.labels(word, category, scale));
            let is_same = |at: usize, written: &Quantity| match (value.form, written.form) {
                (NumberForm::Clock(true), NumberForm::Clock(true)) => {
                    value.number == written.number
                }
                (NumberForm::Clock(_), NumberForm::Clock(_)) => {
                    (value.number - written.number) % (720 * ONE) == 0
                }
                (NumberForm::Cardinal, NumberForm::Clock(_)) => {
                    value.unit.is_none()
                        && previous.is_some_and(|word| word.is("at by"))
                        && (value.number * 60 - written.number) % (720 * ONE) == 0
                }
                (NumberForm::Ordinal, NumberForm::Date(day)) => {
                    value.number == i128::from(day) * ONE
                        && previous.is_some_and(|word| word.is("the"))
                        && !next.is_some_and(|word| word.has(NOUN | LOGIC))
                }
                (NumberForm::Date(_), NumberForm::Date(_))
                | (NumberForm::Ordinal, NumberForm::Ordinal) => value.number == written.number,
                (NumberForm::Cardinal, NumberForm::Cardinal) if value.unit.is_some() => {
                    scale.kind != Dimension::Year
                        && !scale.kind.is_stepped()
                        && scale.convert(value.number, value.unit) == Some(scale.values[at])
                }
                (NumberForm::Cardinal, NumberForm::Cardinal) => {
                    let stands_alone = value.number != ONE
                        && next
                            .is_none_or(|word| !word.is_word() || word.is("or and nor but times"))
                        && previous.is_some_and(|word| {
                            word.has(VERB | COPULA) || word.is("not or nor either neither")
                        });
                    let is_had = value.number != ONE
                        && scale.kind == Dimension::Count
                        && previous.is_some_and(|word| word.is("with of has had"));
                    value.number == written.number
                        && (!value.spelled || is_labelled || stands_alone || is_had)
                }
                (NumberForm::Ordinal, NumberForm::Cardinal)
                | (NumberForm::Cardinal, NumberForm::Ordinal) => {
                    value.unit.is_none() && value.number == written.number && is_labelled
                }
                _ => false,
            };
            let items = self.puzzle[category].items().zip(scale.written.iter().enumerate());
            candidates.extend(
                items
                    .filter(|(_, (at, written))| is_same(*at, written))
                    .map(|(item, _)| (item, Fit::NumberForm)),
            );
        }
        candidates
    }

    fn labels(&self, word: &Token, category: CategoryId, scale: &Scale) -> bool {
        let is_generic = match scale.kind {
            Dimension::Position => word.is("house home position place spot seat number"),
            Dimension::Rank => word.is("place position spot number"),
            _ => false,
        };
        is_generic || self.names(word, category)
    }

    /// Whether the word after a number shows that it is not this item: "2 houses", "3 more".
    pub(super) fn is_belied(
        &self,
        item: ItemId,
        value: Quantity,
        previous: Option<&Token>,
        next: Option<&Token>,
    ) -> bool {
        let own = self.puzzle[item].category();
        let is_labelled = previous.is_some_and(|label| self.names(label, own) && !label.has(VERB));
        if next.is_some_and(|next| next.is("more fewer less"))
            && value.form == NumberForm::Cardinal
            && !is_labelled
        {
            return true;
        }
        let Some(next) =
            next.filter(|_| value.form == NumberForm::Cardinal && value.unit.is_none())
        else {
            return false;
        };
        let kind = self.scale(own).map(|scale| scale.kind);
        let (is_stepped, is_year) =
            (kind.is_some_and(Dimension::is_stepped), kind == Some(Dimension::Year));
        let counts_places = next.has(PLACE | PERSON)
            && (next.text.ends_with('s')
                || next.text == next.stem
                || next.is("house place people"));
        // In "lane 3 scores", the word is a verb.
        let is_subject = next.has(VERB)
            && (next.has(IRREGULAR_PAST)
                || previous
                    .is_some_and(|label| self.names(label, own) || is_year && label.is("in from")));
        let names_other = self.scales().any(|(other, scale)| {
            other != own && !scale.written.is_empty() && self.names(next, other)
        });
        let is_height =
            kind == Some(Dimension::Floor) && previous.is_some_and(|word| word.is("with has have"));
        (is_stepped && counts_places && !next.is("ranks") && !is_height)
            || (names_other && !self.names(next, own) && !is_subject)
    }

    /// The "no" of "no children", where 0 is an item of that category.
    pub(super) fn as_zero(&self, rest: &[Token]) -> Option<(Quantity, usize)> {
        let [no, noun, ..] = rest else { return None };
        let has_zero = |(category, scale): (CategoryId, &Scale)| {
            scale.kind == Dimension::Count
                && scale.values.contains(&0)
                && self.names(noun, category)
        };
        (no.is("no") && self.scales().any(has_zero)).then_some((Quantity::count(0), 1))
    }
}
