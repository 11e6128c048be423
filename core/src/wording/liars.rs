//! The arguments about who could say what.

use super::claim::Row;
use super::facts::Crosses;
use super::grammar::{join, list, number_word};
use super::{English, Sentence, say};
use crate::model::{ClueId, ItemId, Mark, Role};
use crate::steps::{Fact, LiarCase, Step};

impl English<'_> {
    fn speaker(&self, step: &Step) -> Option<ItemId> {
        step.clues.iter().find_map(|&clue| match self.puzzle.clue(clue).role() {
            Role::Testimony(speaker) => Some(speaker),
            _ => None,
        })
    }

    pub(super) fn unsayable(&self, step: &Step) -> Option<Sentence> {
        let otherwise = step.conclusions.first()?.negated()?;
        let otherwise =
            otherwise.as_mark().and_then(|mark| self.other_kind(mark)).unwrap_or(otherwise);
        let speaker = self.item_noun(self.speaker(step)?);
        Some(say!["if ", self.fact_clause(otherwise), ", ", speaker, " cannot say that"])
    }

    /// How the truth of the step's one testimony hangs on who says it.
    pub(super) fn dependence(&self, step: &Step) -> Option<Sentence> {
        let mut facts = step.premises.iter().chain(&step.conclusions).chain(&step.clash);
        let is_unsettled = !facts.any(|fact| matches!(fact, Fact::Truth { .. }));
        let speaker = self.speaker(step).filter(|_| step.clues.len() == 1 && is_unsettled)?;
        let kinds = self.puzzle.honesty().map(|(kind, truth)| {
            say![truth.to_string(), " if ", self.mark_clause(Mark::new(speaker, kind, true))]
        });
        let kinds = Some(list(kinds)).filter(|kinds| !kinds.is_empty())?;
        Some(say!["the statement must be ", kinds])
    }

    /// What all the cases suppose is said once, and cases that fail alike are told together.
    pub(super) fn corroborated(&self, cases: &[LiarCase]) -> Sentence {
        let is_shared = |fact: &Fact| {
            cases.len() > 1
                && cases.iter().all(|case| case.supposed.len() > 1 && case.supposed.contains(fact))
        };
        let mut groups: Vec<(&[ClueId], Vec<Vec<Fact>>)> = Vec::new();
        for case in cases {
            let own = case.supposed.iter().copied().filter(|fact| !is_shared(fact)).collect();
            match groups.iter_mut().find(|(lies, _)| *lies == case.false_clues) {
                Some((_, alike)) => alike.push(own),
                None => groups.push((&case.false_clues, vec![own])),
            }
        }
        let first = cases.first().into_iter().flat_map(|case| &case.supposed);
        let shared: Vec<_> = first.copied().filter(is_shared).collect();
        let opening = (!shared.is_empty()).then(|| say!["say that ", self.supposed(&shared)]);
        let each = groups.iter().map(|(lies, alike)| {
            let lies = self.truths(lies, false).unwrap_or_else(|| "there is one too many".into());
            say!["if ", self.any_case(alike), ", then ", lies]
        });
        let each_time = if groups.len() > 1 { " Each time, " } else { " Then " };
        say![self.paragraph(opening.into_iter().chain(each)), each_time, self.excess(cases)]
    }

    fn supposed(&self, facts: &[Fact]) -> Sentence {
        list(self.fact_clauses(facts, Crosses::Listed))
    }

    /// "Beth, Charles or Karen is guilty".
    fn any_case(&self, cases: &[Vec<Fact>]) -> Sentence {
        let tick = |facts: &Vec<Fact>| match facts[..] {
            [Fact::Mark(mark)] if mark.together && self.puzzle[mark.a].names_row() => Some(mark),
            _ => None,
        };
        match cases.iter().map(tick).collect::<Option<Vec<_>>>().as_deref() {
            Some(marks @ [first, _, ..]) if marks.iter().all(|mark| mark.b == first.b) => {
                let rows = join(marks.iter().map(|mark| self.item_noun(mark.a)), ", ", " or ");
                say![rows, " ", self.being(&Row::Item(first.a), &Row::Item(first.b), true)]
            }
            _ => join(cases.iter().map(|facts| self.supposed(facts)), ", or if ", ", or if "),
        }
    }

    fn excess(&self, cases: &[LiarCase]) -> Sentence {
        let mut lies = cases.iter().flat_map(|case| &case.false_clues);
        let is_doubt = lies.all(|&clue| self.puzzle.clue(clue).role() == Role::Doubtful);
        let most = cases.first().map_or(0, |case| case.most);
        let most = Some(most).filter(|_| cases.iter().all(|case| case.most == most));
        match (is_doubt, most) {
            (true, Some(0)) => "a clue that must be true would be false".into(),
            (true, Some(most)) => {
                say!["too many clues would be false, since the limit is ", number_word(most)]
            }
            (true, None) => "too many clues would be false".into(),
            (false, Some(most @ 2..)) => {
                say!["there would be too many who can lie, since the limit is ", number_word(most)]
            }
            (false, _) => "someone who must tell the truth would be lying".into(),
        }
    }
}
