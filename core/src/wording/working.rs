//! The working of an argument about numbers or spacing.

use super::messages::{Message, tell};
use super::{Prose, Sentence, Speaker};
use crate::model::{ItemId, Mark};
use crate::steps::{Argument, Equation, Step, Ways};

/// The most ways of meeting some equations that are listed.
const LISTED: usize = 8;

fn common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

impl Prose<'_> {
    pub(super) fn working(&self, step: &Step) -> Option<Sentence> {
        match &step.argument {
            Argument::Equations(equations) => self.worked_out(step, equations),
            Argument::Spacing { items, patterns } => {
                let items = self.and(items.iter().map(|&item| self.item_noun(item)).collect());
                Some(match patterns.is_empty() {
                    true => tell!(self, NoSpacing, items = items),
                    false => tell!(self, Spaced, items = items, patterns = self.ways(patterns)),
                })
            }
            _ => None,
        }
    }

    fn ways(&self, ways: &[Vec<ItemId>]) -> Sentence {
        let each =
            ways.iter().map(|way| self.and(way.iter().map(|&value| self.bare(value)).collect()));
        self.joining(Message::OrElse, each.collect())
    }

    /// The numbers that fit the facts which the step tells, or else what they have in common.
    fn worked_out(&self, step: &Step, equations: &[Equation]) -> Option<Sentence> {
        let marks: Vec<_> = step.grounds().iter().filter_map(|(fact, _)| fact.as_mark()).collect();
        let cell = |a, b| self.puzzle.cell_among(&marks, a, b);
        let ways = Ways::find(&Vec::from_iter(equations), self.puzzle, cell, LISTED);
        let is_first = |&at: &usize| {
            let item = ways.items[at];
            ways.items[..at].iter().all(|&it| it != item && cell(it, item) != Some(true))
        };
        let shown: Vec<_> = (0..ways.items.len()).filter(is_first).collect();
        let items = self.and(shown.iter().map(|&at| self.item_noun(ways.items[at])).collect());
        let each: Vec<_> =
            ways.each().map(|way| shown.iter().map(|&at| way[at]).collect()).collect();
        let is_valued = |mark: Mark| {
            [mark.a, mark.b].iter().any(|&it| self.puzzle[it].category() == equations[0].category)
        };
        match each.len() {
            0 => Some(tell!(self, NoNumbers, items = items)),
            // The conclusion gives the numbers itself.
            1 if step.marks().any(|mark| mark.together) => None,
            1..=LISTED => Some(tell!(self, NumbersFit, items = items, ways = self.ways(&each))),
            _ if !step.is_contradiction() && !step.marks().any(is_valued) => {
                Some(tell!(self, NoneAlike))
            }
            _ => equations.iter().find_map(|equation| self.multiple(step, equation)),
        }
    }

    /// A term is a multiple of whatever divides the rest of its equation.
    fn multiple(&self, step: &Step, equation: &Equation) -> Option<Sentence> {
        let is_whole = equation.by_place || self.puzzle[equation.category].scale() == 0;
        equation.terms.iter().filter(|_| is_whole).find_map(|&(item, factor)| {
            let others = equation.terms.iter().filter(|it| it.0 != item).map(|it| it.1);
            let shared = others.chain([equation.total]).map(i64::unsigned_abs);
            let shared = shared.reduce(common_divisor).filter(|&it| it > 1)?;
            let divisor = shared / common_divisor(shared, factor.unsigned_abs());
            let is_lost = |value| {
                !equation.number(self.puzzle, value).unsigned_abs().is_multiple_of(divisor)
                    && step.marks().any(|mark| mark == Mark::new(item, value, false))
            };
            let item = self.item_noun(item);
            self.puzzle[equation.category].items().any(is_lost).then(|| match divisor {
                2 => tell!(self, EvenNumber, item = item),
                _ => tell!(self, MultipleOf, item = item, divisor = divisor.to_string()),
            })
        })
    }
}
