//! Along which category a comparison runs, and which way.

use super::{Interpreter, Meant, refuse};
use crate::english::grammar::tree::{Amount, Relation};
use crate::english::items::Scale;
use crate::english::words::classes::PLACE;
use crate::english::words::comparatives::Dimension;
use crate::english::words::quantity::Quantity;
use crate::english::words::token::Token;
use crate::{CategoryId, Comparator};

#[derive(Clone, Copy)]
pub(super) struct Axis<'a> {
    pub(super) category: CategoryId,
    pub(super) scale: &'a Scale,
    /// Whether the subject's value is the greater.
    pub(super) up: bool,
}

/// A comparison, with all the words that may show its category.
pub(super) struct Evidence<'e> {
    pub(super) relation: &'e Relation<'e>,
    /// The words for what the rows have: "Amy's *age*".
    pub(super) owned: Vec<&'e Token>,
    /// Whether any order will do, as for "between" and "last".
    pub(super) is_loose: bool,
}

impl Evidence<'_> {
    pub(super) fn words(&self) -> impl Iterator<Item = &Token> {
        self.relation.cues.iter().chain(&self.owned).copied().filter(|word| word.is_content())
    }

    pub(super) fn says(&self, words: &str) -> bool {
        self.words().any(|word| word.is(words))
    }

    /// "Later in the day" is by the clock, and "later in the week" by the day.
    pub(super) fn period_excludes(&self, kind: Dimension) -> bool {
        let is_within = |periods| {
            let mut phrases = self.relation.cues.windows(3);
            phrases.any(|it| it[0].is("in of") && it[1].is("the") && it[2].is(periods))
        };
        is_within("day morning afternoon evening night") && kind != Dimension::Clock
            || is_within("week month") && kind != Dimension::Day
            || is_within("year") && !matches!(kind, Dimension::Month | Dimension::Day)
    }

    pub(super) fn quantity(&self) -> Option<(Comparator, Quantity)> {
        match self.relation.amount {
            Some(Amount::By(comparator, quantity)) => Some((comparator, quantity)),
            _ => None,
        }
    }
}

impl<'a> Interpreter<'a> {
    pub(super) fn axis(&mut self, evidence: &Evidence) -> Meant<Axis<'a>> {
        self.axis_among(evidence, &|_| true)
    }

    pub(super) fn axis_among(
        &mut self,
        evidence: &Evidence,
        may_be: &dyn Fn(CategoryId) -> bool,
    ) -> Meant<Axis<'a>> {
        let relation = evidence.relation;
        let weigh = |(category, scale)| {
            Some((
                self.weigh(evidence, category, scale).filter(|_| may_be(category))?,
                category,
                scale,
            ))
        };
        let mut fitting: Vec<_> = self.vocabulary.scales().filter_map(weigh).collect();
        // An amount in a category's own unit is not of one that has none.
        let measure = evidence.quantity().and_then(|(_, quantity)| Some(quantity.unit?.measure));
        let has_unit = |scale: &Scale| scale.unit.is_some_and(|own| Some(own.measure) == measure);
        if self.vocabulary.scales().any(|(_, scale)| has_unit(scale)) {
            fitting.retain(|(.., scale)| {
                scale.kind != Dimension::Count || scale.unit.is_some() || scale.may_be_years()
            });
        }
        let best = fitting.iter().map(|((weight, _), ..)| *weight).max();
        fitting.retain(|((weight, _), ..)| Some(*weight) == best);
        if fitting.iter().any(|(_, category, _)| !self.vocabulary.is_label(*category)) {
            fitting.retain(|(_, category, _)| !self.vocabulary.is_label(*category));
        }
        // Of two rows on different days, the earlier is the one on the earlier day.
        if let Some(coarsest) = fitting.iter().map(|(.., scale)| scale.kind).min()
            && fitting.len() > 1
            && fitting.iter().all(|(_, category, scale)| {
                scale.kind.is_time() && self.vocabulary.puzzle[*category].is_one_to_one()
            })
        {
            fitting.retain(|(.., scale)| scale.kind == coarsest);
            self.assume(format!(
                "\"{}\" goes by {}, the larger unit of time",
                self.written(relation.word),
                self.name(fitting[0].1)
            ));
        }
        let choice = match fitting.len() {
            0 => {
                let words = [relation.word].into_iter().chain(relation.counted).collect::<Vec<_>>();
                return refuse(&words, self.why_unmeasured());
            }
            1 => 0,
            _ => self.choose_here(
                &[relation.word],
                fitting
                    .iter()
                    .map(|(_, category, _)| format!("a comparison of {}", self.name(*category)))
                    .collect(),
            ),
        };
        let ((_, rises), category, scale) = fitting[choice];
        if scale.is_unclear {
            let name = self.name(category);
            let why = format!(
                "{name} may run on past noon, midnight or the end of a week, month or year, so which item is the earliest is not clear until they are listed from the earliest, times with am or pm and dates with their months"
            );
            return refuse(&[relation.word], why);
        } else if scale.wraps {
            self.assume(format!("{} runs in the order of its list", self.name(category)));
        }
        if let Some(noun) = relation.counted.filter(|noun| {
            !noun.has(PLACE)
                && !self.vocabulary.names(noun, category)
                && scale.kind == Dimension::Count
        }) {
            self.assume(format!("\"{}\" counts {}", self.written(noun), self.name(category)));
        }
        let rises = rises != self.is_reversed(evidence, category, scale);
        Ok(Axis { category, scale, up: rises == relation.way.up })
    }

    fn why_unmeasured(&self) -> String {
        let has_comma = |name: &str| {
            let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
            let ends_number = |front: &str| front.ends_with(|last: char| last.is_ascii_digit());
            name.split_once(',')
                .is_some_and(|(front, back)| ends_number(front) && (1..3).contains(&digits(back)))
        };
        match self.vocabulary.puzzle.items().iter().find(|item| has_comma(item.name())) {
            Some(item) => format!("`{}` has a decimal comma, where a point is needed", item.name()),
            None => "no category is known to be measured by it".into(),
        }
    }
}
