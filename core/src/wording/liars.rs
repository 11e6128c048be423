//! The arguments about who could say what.

use super::claim::Row;
use super::facts::Crosses;
use super::grammar::gathered;
use super::messages::{Message, tell};
use super::voice::ItemSort;
use super::{Prose, Sentence, SentencePiece, Speaker};
use crate::model::{ClueId, ItemId, Mark, Role};
use crate::steps::{Fact, LiarCase, Step, tick_for};

impl Prose<'_> {
    fn speaker(&self, step: &Step) -> Option<ItemId> {
        step.clues.iter().find_map(|&clue| match self.puzzle.clue(clue).role() {
            Role::Testimony(speaker) => Some(speaker),
            _ => None,
        })
    }

    pub(super) fn unsayable(&self, step: &Step) -> Option<Sentence> {
        let otherwise = step.conclusions.first()?.negated()?;
        let is_trait = |mark: &Mark| self.kind_of(mark.b) == ItemSort::Traits;
        let tick = otherwise.as_mark().filter(is_trait).and_then(|it| tick_for(self.puzzle, it));
        let otherwise = tick.map_or(otherwise, Fact::from);
        let speaker = self.item_noun(self.speaker(step)?);
        Some(tell!(self, CannotSay, fact = self.fact_clause(otherwise), speaker = speaker))
    }

    /// How the truth of the step's one testimony hangs on who says it.
    pub(super) fn dependence(&self, step: &Step) -> Option<Sentence> {
        let mut facts = step.premises.iter().chain(&step.conclusions).chain(&step.clash);
        let is_unsettled = !facts.any(|fact| matches!(fact, Fact::Truth { .. }));
        let speaker = self.speaker(step).filter(|_| step.clues.len() == 1 && is_unsettled)?;
        let kinds = self.puzzle.honesty().map(|(kind, truth)| {
            let case = self.mark_clause(Mark::new(speaker, kind, true));
            tell!(self, (if truth { Message::TrueIf } else { Message::FalseIf }), fact = case)
        });
        let kinds = Some(self.and(kinds.collect())).filter(|kinds| !kinds.is_empty())?;
        Some(tell!(self, MustBe, verdicts = kinds))
    }

    /// What all the cases suppose is said once, and cases that fail alike are told together.
    pub(super) fn corroborated(&self, cases: &[LiarCase]) -> Vec<Sentence> {
        let is_shared = |fact: &Fact| {
            cases.len() > 1
                && cases.iter().all(|case| case.supposed.len() > 1 && case.supposed.contains(fact))
        };
        let groups = gathered(cases.iter().map(|case| {
            let own: Vec<_> = case.supposed.iter().copied().filter(|it| !is_shared(it)).collect();
            (&case.false_clues[..], own)
        }));
        let first = cases.first().into_iter().flat_map(|case| &case.supposed);
        let shared: Vec<_> = first.copied().filter(is_shared).collect();
        let opening =
            (!shared.is_empty()).then(|| tell!(self, SayThat, fact = self.supposed(&shared)));
        let each = groups.iter().map(|(lies, alike)| {
            tell!(self, IfThen, fact = self.any_case(alike), conclusion = self.lies(lies))
        });
        let closing = if groups.len() > 1 { Message::EachTime } else { Message::Then };
        opening
            .into_iter()
            .chain(each)
            .chain([tell!(self, (closing), excess = self.excess(cases))])
            .collect()
    }

    /// "Ann and Bo are lying", where each has just one statement.
    fn lies(&self, clues: &[ClueId]) -> Sentence {
        let speaker = |&id: &ClueId| match self.puzzle.clue(id).role() {
            Role::Testimony(speaker) if self.turn(id).is_none() => {
                Some(SentencePiece::Clue(id, self.item_noun(speaker).to_string()).into())
            }
            _ => None,
        };
        match clues.iter().map(speaker).collect::<Option<Vec<_>>>() {
            Some(speakers) if speakers.len() > 1 => {
                tell!(self, Lying, speakers = self.and(speakers))
            }
            _ => self.truths(clues, false).unwrap_or_else(|| tell!(self, OneTooMany)),
        }
    }

    fn supposed(&self, facts: &[Fact]) -> Sentence {
        self.and(self.fact_clauses(facts, Crosses::Listed))
    }

    /// "Beth, Charles or Karen is guilty".
    fn any_case(&self, cases: &[Vec<Fact>]) -> Sentence {
        let tick = |facts: &Vec<Fact>| match facts[..] {
            [Fact::Mark(mark)] if mark.together && self.puzzle[mark.a].names_row() => Some(mark),
            _ => None,
        };
        match cases.iter().map(tick).collect::<Option<Vec<_>>>().as_deref() {
            Some(marks @ [first, _, ..]) if marks.iter().all(|mark| mark.b == first.b) => {
                let rows = self.or(marks.iter().map(|mark| self.item_noun(mark.a)).collect());
                let predicate = self.being(&Row::Item(first.a), &Row::Item(first.b), true);
                tell!(self, Clause, subject = rows, predicate = predicate)
            }
            _ => self
                .joining(Message::OrIf, cases.iter().map(|facts| self.supposed(facts)).collect()),
        }
    }

    fn excess(&self, cases: &[LiarCase]) -> Sentence {
        let mut lies = cases.iter().flat_map(|case| &case.false_clues);
        let is_doubt = lies.all(|&clue| self.puzzle.clue(clue).role() == Role::Doubtful);
        let most = cases.first().map_or(0, |case| case.most);
        let most = Some(most).filter(|_| cases.iter().all(|case| case.most == most));
        let is_crowd = cases.iter().any(|case| case.false_clues.len() > 1 || case.most > 1);
        match (is_doubt, most) {
            (true, Some(0)) => tell!(self, TrueClueFalse),
            (true, Some(most)) => tell!(self, OverFalseLimit, most = self.count(most)),
            (true, None) => tell!(self, TooManyFalse),
            (false, _) if is_crowd => tell!(self, OverLiarLimit),
            (false, _) => tell!(self, TruthfulLies),
        }
    }
}
