//! A grid's part in a walk-through: its words for facts and arguments, and for the ending.

use std::collections::BTreeMap;

use super::facts::Crosses;
use super::grammar::join;
use super::messages::{Message, tell};
use super::options::marked_with;
use super::{Narrator, Prose, Sentence, Speaker, say};
use crate::base::{Error, Sort};
use crate::model::{CategoryId, ClueId, ItemId, Mark};
use crate::steps::{Fact, Step};

impl Narrator for Prose<'_> {
    fn check_clue(&self, clue: ClueId) -> Result<(), Error> {
        self.check_clue(clue)
    }

    fn check_fact(&self, fact: Fact) -> Result<(), Error> {
        self.check_fact(fact)
    }

    fn check_step(&self, step: &Step) -> Result<(), Error> {
        self.check_step(step)
    }

    fn for_account(&self) -> Option<Box<dyn Narrator + '_>> {
        (!self.is_account && self.translator().is_none()).then(|| Box::new(self.of_account()) as _)
    }

    fn closed(&self, words: Sentence) -> Sentence {
        self.closed(words)
    }

    fn clue_names(&self, clues: &[ClueId]) -> Sentence {
        self.clue_names(clues)
    }

    fn clue_clause(&self, clue: ClueId) -> Sentence {
        self.clue_clause(clue, true)
    }

    fn findings(&self, facts: &[Fact]) -> Sentence {
        self.all_of(self.fact_clauses(facts, Crosses::Shortest))
    }

    fn found_by(&self, step: &Step) -> Sentence {
        self.findings(step, &step.conclusions)
    }

    fn choice(&self, facts: &[Fact]) -> Option<Sentence> {
        let first = facts.first()?.as_mark().filter(|_| self.is_account)?;
        [first.a, first.b].into_iter().find_map(|item| {
            let options = facts.iter().map(|&fact| marked_with(fact, item, true));
            let options = options.collect::<Option<Vec<_>>>()?;
            let category = self.puzzle[options[0]].category();
            let is_line = options.iter().all(|&it| self.puzzle[it].category() == category);
            (is_line && self.puzzle[item].names_row()).then(|| self.one_of(item, &options))
        })
    }

    fn argued(&self, step: &Step, earlier: &[&Step]) -> Sentence {
        self.argued(step, earlier)
    }

    fn where_to_look(&self, step: &Step) -> Sentence {
        self.where_to_look(step)
    }

    fn what_to_use(&self, step: &Step) -> Sentence {
        self.what_to_use(step)
    }

    /// One line for each row, with its items.
    fn answer(&self, facts: &[Fact]) -> Sentence {
        let mut ticks: Vec<_> = facts.iter().filter_map(|fact| fact.as_mark()).collect();
        ticks.retain(|mark| mark.together && self.puzzle.as_row(mark.b).is_none());
        ticks.order();
        ticks.dedup();
        let (mut lines, english) = (Sentence::new(), self.of_account());
        for row in self.puzzle[CategoryId::ROWS].items() {
            let from = ticks.partition_point(|mark| mark.a < row);
            let own = ticks[from..].iter().take_while(|mark| mark.a == row);
            let items = join(own.map(|mark| english.label(mark.b)), ", ", ", ");
            let line = if items.is_empty() { Message::EmptyRow } else { Message::AnswerRow };
            let name = english.opened(english.label(row));
            lines.push(say!["\n- ", tell!(self, (line), row = name, items = items)]);
        }
        lines
    }

    fn still_open(&self, open: &[Fact]) -> Sentence {
        let mut cells: BTreeMap<(ItemId, CategoryId), Vec<ItemId>> = BTreeMap::new();
        let (mut others, english) = (Vec::new(), self.of_account());
        for &fact in open {
            match fact {
                Fact::Mark(Mark { a, b, .. })
                    if self.puzzle[self.puzzle[b].category()].is_total() =>
                {
                    cells.entry((a, self.puzzle[b].category())).or_default().push(b);
                }
                _ => others.push(english.fact_clause(fact)),
            }
        }
        let cells = cells.into_iter().map(|((row, _), items)| english.one_of(row, &items));
        let lines = cells.chain(others).map(|line| say!["\n- ", tell!(self, Whether, fact = line)]);
        join(lines, "", "")
    }
}
