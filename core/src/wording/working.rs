//! The working of an argument about numbers or spacing.

use super::facts::LONG_RUN;
use super::messages::{Message, tell};
use super::{Prose, Sentence, Speaker};
use crate::base::Decimal;
use crate::model::{ItemId, Mark};
use crate::steps::{Argument, Equation, Fact, Step, Ways};

fn common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// The terms that are added, and those that are taken away.
fn sides(equation: &Equation) -> [Vec<(ItemId, i64)>; 2] {
    let side = |sign| equation.terms.iter().copied().filter(|it| it.1.signum() == sign).collect();
    [1, -1].map(side)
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

    /// The ways that the facts which the step tells leave the equations, until there are over `most`.
    fn ways_left(&self, step: &Step, equations: &[Equation], most: usize) -> (Ways, Vec<Mark>) {
        let marks: Vec<_> = step.grounds().iter().filter_map(|(fact, _)| fact.as_mark()).collect();
        let cell = |a, b| self.puzzle.cell_among(&marks, a, b);
        (Ways::find(&Vec::from_iter(equations), self.puzzle, cell, most), marks)
    }

    /// The step's conclusions, with any long run of crosses made up to all that its equation rules
    /// out, so that what they leave is just what fits.
    pub(super) fn with_misfits(&self, step: &Step, facts: &[Fact]) -> Option<Vec<Fact>> {
        let Argument::Equations(equations) = &step.argument else { return None };
        (facts.len() > LONG_RUN && equations.len() == 1 && self.is_account).then_some(())?;
        let ((ways, _), mut all) = (self.ways_left(step, equations, usize::MAX), facts.to_vec());
        for &(item, _) in &equations[0].terms {
            let crosses =
                self.puzzle[equations[0].category].items().map(|it| Mark::new(item, it, false));
            let (told, rest): (Vec<_>, Vec<_>) =
                crosses.partition(|&it| facts.contains(&it.into()));
            let is_misfit = |&cross: &Mark| {
                told.len() > LONG_RUN && ways.each().all(|way| ways.has(way, cross))
            };
            all.extend(rest.into_iter().filter(is_misfit).map(Fact::from));
        }
        Some(all)
    }

    /// "24 = 15 + 9", where the step's equations come out in one way, which gives a tick.
    pub(super) fn only_sums(&self, step: &Step) -> Option<Sentence> {
        let Argument::Equations(equations) = &step.argument else { return None };
        let (ways, _) = self.ways_left(step, equations, 1);
        let is_settled = ways.each().len() == 1 && step.marks().any(|mark| mark.together);
        let way = ways.each().next().filter(|_| is_settled)?;
        Some(self.and(equations.iter().map(|it| self.worked_sum(it, &ways, way)).collect()))
    }

    /// The equation with the numbers of one way.
    fn worked_sum(&self, equation: &Equation, ways: &Ways, way: &[ItemId]) -> Sentence {
        let scale = if equation.by_place { 0 } else { self.puzzle[equation.category].scale() };
        let factors = equation.terms.iter().map(|term| term.1).chain([equation.total]);
        let shared = factors.map(i64::unsigned_abs).fold(0, common_divisor).max(1);
        let reduced = |number: i64| number.unsigned_abs() / shared;
        let mut sides = sides(equation).map(|terms| {
            let term = |&(item, factor): &(ItemId, i64)| {
                let value = ways.value(way, item).unwrap_or(item);
                let number = Decimal::scaled(equation.number(self.puzzle, value), scale);
                match reduced(factor) {
                    1 => number.to_string(),
                    times => format!("{times} × {number}"),
                }
            };
            terms.iter().map(term).collect::<Vec<_>>()
        });
        let total = Decimal::scaled(reduced(equation.total) as i64, scale).to_string();
        sides[usize::from(equation.total > 0)].extend((equation.total != 0).then_some(total));
        sides
            .map(|side| if side.is_empty() { "0".into() } else { side.join(" + ") })
            .join(" = ")
            .into()
    }

    /// The numbers that fit the facts which the step tells, or else what they have in common.
    fn worked_out(&self, step: &Step, equations: &[Equation]) -> Option<Sentence> {
        let (ways, marks) = self.ways_left(step, equations, Ways::LISTED);
        let cell = |a, b| self.puzzle.cell_among(&marks, a, b);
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
        match (each.len(), equations) {
            (0, _) => Some(tell!(self, NoNumbers, items = items)),
            // The conclusion gives the numbers itself.
            (1, _) if step.marks().any(|mark| mark.together) => None,
            (1..=Ways::LISTED, [equation]) => {
                let terms = sides(equation).concat().into_iter();
                let items = self.and(terms.map(|(item, _)| self.item_noun(item)).collect());
                let sums = ways.each().map(|way| self.worked_sum(equation, &ways, way));
                Some(tell!(self, SumsFit, items = items, sums = self.or(sums.collect())))
            }
            (1..=Ways::LISTED, _) => {
                Some(tell!(self, NumbersFit, items = items, ways = self.ways(&each)))
            }
            _ if !step.is_contradiction() && !step.marks().any(is_valued) => {
                Some(tell!(self, NoneAlike))
            }
            (_, [equation]) => {
                self.multiple(step, equation).or_else(|| self.extent(step, equation))
            }
            _ => None,
        }
    }

    /// How far the numbers of a term reach, if all that it loses lie beyond.
    fn extent(&self, step: &Step, equation: &Equation) -> Option<Sentence> {
        let (ways, _) = self.ways_left(step, std::slice::from_ref(equation), usize::MAX);
        let number = |value: &ItemId| equation.number(self.puzzle, *value);
        equation.terms.iter().find_map(|&(item, _)| {
            let values = || ways.each().filter_map(|way| ways.value(way, item));
            let (first, last) = (values().min_by_key(number)?, values().max_by_key(number)?);
            let is_lost =
                |&value: &ItemId| step.marks().any(|it| it == Mark::new(item, value, false));
            let mut lost = self.puzzle[equation.category].items().filter(is_lost).peekable();
            lost.peek()?;
            lost.all(|value| !(number(&first)..=number(&last)).contains(&number(&value))).then(
                || {
                    let [first, last] = [first, last].map(|value| self.bare(value));
                    tell!(self, NumbersRun, item = self.item_noun(item), first = first, last = last)
                },
            )
        })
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
