//! Whole steps, with their suppositions and the routine that follows them, and the ending.

use std::collections::BTreeMap;

use super::facts::{Crosses, all_of};
use super::grammar::{join, list};
use super::{English, Sentence, say};
use crate::model::{CategoryId, ItemId, Mark};
use crate::steps::{Argument, Ending, Explanation, Fact, Step};

impl English<'_> {
    /// The step, without the detail of a supposition.
    pub(super) fn told(&self, step: &Step) -> Sentence {
        let (main, aftermath) = self.unfolded(step);
        let main = main.as_ref();
        let found = || self.conclusions(main);
        let told = match &main.argument {
            Argument::Refutation(supposed) => {
                let supposing = say!["supposing that ", self.fact_clause(*supposed), " leads"];
                let clues = main.clues.iter().map(|&clue| self.clue_name(clue));
                let through = match main.clues.is_empty() {
                    true => Sentence::new(),
                    false => say![", by ", list(clues), ","],
                };
                say![supposing, through, " to a contradiction, so ", found()]
            }
            Argument::Cases => self.paragraph([self.alternatives(main), self.in_any_case(main)]),
            Argument::Case(supposed) => {
                say!["if ", self.fact_clause(*supposed), ", then ", found()]
            }
            Argument::Chain => self.paragraph(main.substeps.iter().map(|inner| self.told(inner))),
            _ => self.argued(main),
        };
        self.paragraph([told, aftermath])
    }

    /// The step with all its substeps, in one paragraph.
    pub(super) fn told_in_full(&self, step: &Step) -> Sentence {
        let (main, aftermath) = self.unfolded(step);
        let main = main.as_ref();
        let inner = main.substeps.iter().map(|inner| self.told_in_full(inner));
        let [opening, closing] = match main.argument {
            _ if main.substeps.is_empty() => return self.told(step),
            Argument::Chain => [Sentence::new(), aftermath],
            _ => self.framed(step),
        };
        self.paragraph(std::iter::once(opening).chain(inner).chain([closing]))
    }

    /// What stands before and after the substeps.
    pub(super) fn framed(&self, step: &Step) -> [Sentence; 2] {
        let (main, aftermath) = self.unfolded(step);
        let main = main.as_ref();
        let (opening, closing) = match &main.argument {
            Argument::Refutation(supposed) => (
                say!["suppose that ", self.fact_clause(*supposed)],
                say!["so the supposition is wrong: ", self.conclusions(main)],
            ),
            Argument::Cases => (self.alternatives(main), self.in_any_case(main)),
            Argument::Case(supposed) => {
                (say!["suppose that ", self.fact_clause(*supposed)], Sentence::new())
            }
            _ => (say!["these steps show that ", self.conclusions(main)], Sentence::new()),
        };
        [self.closed(opening), self.paragraph([closing, aftermath])]
    }

    fn conclusions(&self, step: &Step) -> Sentence {
        match step.is_contradiction() {
            true => "there is a contradiction".into(),
            false => all_of(self.fact_clauses(&step.conclusions, Crosses::Shortest)),
        }
    }

    fn alternatives(&self, step: &Step) -> Sentence {
        let cases = step.substeps.iter().filter_map(|case| match case.argument {
            Argument::Case(supposed) => Some(self.fact_clause(supposed)),
            _ => None,
        });
        say!["as things stand, either ", join(cases, ", or ", ", or ")]
    }

    fn in_any_case(&self, step: &Step) -> Sentence {
        let way = if step.substeps.len() == 2 { "either way, " } else { "in every case, " };
        say![way, self.conclusions(step)]
    }

    pub(super) fn concluded(&self, explanation: &Explanation) -> Sentence {
        let open = || self.still_open(explanation.open());
        match explanation.ending() {
            Ending::Solved => say!["That solves the puzzle:", self.answer(explanation)],
            Ending::Open => {
                say![
                    "Nothing more follows, and there are several solutions. This stays open:",
                    open()
                ]
            }
            Ending::Stuck => say!["The techniques allowed go no further. This stays open:", open()],
            Ending::Contradiction => {
                let conflict = explanation.conflict();
                let mut names: Vec<_> = conflict.iter().map(|&clue| self.clue_name(clue)).collect();
                if !explanation.given().is_empty() {
                    names.push("the given marks".into());
                }
                let verdict = match names.len() {
                    0 => return "So there is no solution.".into(),
                    1 => " cannot be satisfied.",
                    2 => " cannot both be satisfied.",
                    _ => " cannot all be satisfied.",
                };
                say!["So there is no solution: ", list(names), verdict]
            }
        }
    }

    /// One line for each row, with its items.
    fn answer(&self, explanation: &Explanation) -> Sentence {
        let made = explanation.steps().iter().flat_map(|step| &step.conclusions);
        let facts: Vec<_> = explanation.given().iter().chain(made).copied().collect();
        let mut ticks: Vec<_> = facts.iter().filter_map(|fact| fact.as_mark()).collect();
        ticks.retain(|mark| mark.together && self.puzzle.as_row(mark.b).is_none());
        ticks.sort_unstable();
        ticks.dedup();
        let mut lines = Sentence::new();
        for row in self.puzzle[CategoryId::ROWS].items() {
            let from = ticks.partition_point(|mark| mark.a < row);
            let own = ticks[from..].iter().take_while(|mark| mark.a == row);
            let own = own.map(|mark| self.label(mark.b));
            let items = Some(join(own, ", ", ", ")).filter(|items| !items.is_empty());
            let name = self.opened(self.label(row));
            lines.push(say!["\n- ", name, ": ", items.unwrap_or_else(|| "nothing".into())]);
        }
        lines
    }

    fn still_open(&self, open: &[Fact]) -> Sentence {
        let mut cells: BTreeMap<(ItemId, CategoryId), Vec<ItemId>> = BTreeMap::new();
        let mut others = Vec::new();
        for &fact in open {
            match fact {
                Fact::Mark(Mark { a, b, .. })
                    if self.puzzle[self.puzzle[b].category()].is_total() =>
                {
                    cells.entry((a, self.puzzle[b].category())).or_default().push(b);
                }
                _ => others.push(self.fact_clause(fact)),
            }
        }
        let cells = cells.into_iter().map(|((row, _), items)| self.one_of(row, &items));
        let lines = cells.chain(others).map(|line| say!["\n- whether ", line]);
        join(lines, "", "")
    }
}
