//! Refuses steps and facts that name what this puzzle does not have.

use super::Prose;
use crate::base::{Error, FaultKind};
use crate::model::{CategoryId, ClueId, ItemId};
use crate::steps::{Argument, Fact, Step};

pub(crate) fn require(is_own: bool, what: &str) -> Result<(), Error> {
    if is_own {
        return Ok(());
    }
    let message =
        format!("this {what} is from another puzzle; word it with the puzzle it came from");
    Err(Error::invalid(FaultKind::Argument, message))
}

impl Prose<'_> {
    pub(super) fn check_clue(&self, clue: ClueId) -> Result<(), Error> {
        require(self.has_clues(&[clue]), "clue")
    }

    pub(super) fn check_fact(&self, fact: Fact) -> Result<(), Error> {
        require(self.has_facts(&[fact]), "fact")
    }

    pub(super) fn check_step(&self, step: &Step) -> Result<(), Error> {
        require(self.has_step(step), "step")
    }

    fn has_items(&self, items: &[ItemId]) -> bool {
        items.iter().all(|item| item.index() < self.puzzle.items().len())
    }

    fn has_category(&self, category: &CategoryId) -> bool {
        category.index() < self.puzzle.categories().len()
    }

    fn has_clues(&self, clues: &[ClueId]) -> bool {
        clues.iter().all(|clue| clue.index() < self.puzzle.clues().len())
    }

    fn has_facts(&self, facts: &[Fact]) -> bool {
        facts.iter().all(|&fact| match fact {
            Fact::Mark(mark) => self.has_items(&[mark.a, mark.b]),
            Fact::Tie { a, b, .. } => self.has_items(&[a.a, a.b, b.a, b.b]),
            Fact::Truth { clue, .. } => self.has_clues(&[clue]),
            Fact::Count { tally, .. } => !self.puzzle.tally_members(tally).is_empty(),
            Fact::Value { .. } => false,
        })
    }

    fn has_step(&self, step: &Step) -> bool {
        self.has_clues(&step.clues)
            && step.parts.iter().all(|part| self.has_clues(&[part.clue]))
            && self.has_facts(&step.premises)
            && self.has_facts(&step.conclusions)
            && self.has_facts(step.clash.as_slice())
            && self.has_argument(&step.argument)
            && step.substeps.iter().chain(&step.folded).all(|inner| self.has_step(inner))
    }

    fn has_argument(&self, argument: &Argument) -> bool {
        let has = |items: &[&[ItemId]]| items.iter().all(|items| self.has_items(items));
        match argument {
            Argument::Line { item, category } => has(&[&[*item]]) && self.has_category(category),
            Argument::Carry { from: a, to: b } | Argument::Speaker { speaker: a, kind: b, .. } => {
                has(&[&[*a, *b]])
            }
            Argument::Comparison { items, category } | Argument::Disjoint { items, category } => {
                has(&[items]) && self.has_category(category)
            }
            Argument::Options { subject, options } => has(&[&[*subject], options]),
            Argument::Anchor { anchor, items, category } => {
                has(&[&[*anchor], items]) && self.has_category(category)
            }
            Argument::Set { items, values } => has(&[items, values]),
            Argument::Predecessors { item, others, category, .. } => {
                has(&[&[*item], others]) && self.has_category(category)
            }
            Argument::Block { block, beside, category } => {
                let lists = [block].into_iter().chain(beside);
                let mut lists = lists.flat_map(|it| it.placements.iter().chain([&it.items]));
                lists.all(|items| self.has_items(items)) && self.has_category(category)
            }
            Argument::Equations(equations) => equations.iter().all(|it| {
                it.terms.iter().all(|&(item, _)| has(&[&[item]])) && self.has_category(&it.category)
            }),
            Argument::Spacing { items, patterns } => {
                patterns.iter().chain([items]).all(|items| self.has_items(items))
            }
            Argument::Total(it) => {
                let tried: Vec<_> = it.misses.iter().filter_map(|it| Some(it.tried?.0)).collect();
                has(&[&it.rows, &tried, it.counted.as_deref().unwrap_or_default()])
                    && self.has_category(&it.category)
            }
            Argument::Roll(items) => has(&[items]),
            Argument::Ways(ways) => ways.iter().all(|way| self.has_facts(way)),
            Argument::Patterns { rows, group, ways } => {
                ways.iter().chain([rows, group]).all(|items| self.has_items(items))
            }
            Argument::Endless { category } => self.has_category(category),
            Argument::Loop { rows, category } | Argument::Variety { rows, category, .. } => {
                has(&[rows]) && self.has_category(category)
            }
            Argument::Liars(cases) => cases
                .iter()
                .all(|case| self.has_facts(&case.supposed) && self.has_clues(&case.false_clues)),
            Argument::Refutation(fact) | Argument::Case(fact) => self.has_facts(&[*fact]),
            Argument::Variables { .. } | Argument::Rules { .. } => false,
            _ => true,
        }
    }
}
