//! How a step cites a clue: in its author's words, or by the parts that the step uses.

use super::claim::Claim;
use super::grammar;
use super::{English, Sentence, SentencePiece, say};
use crate::base::printable;
use crate::base::{Error, FaultKind};
use crate::model::{ClueId, Role};
use crate::reason::parts::split;
use crate::steps::{Fact, PartId, Step, Technique};

/// The most parts that a clue can have and still be quoted whole.
const SHORT_CLUE: usize = 3;

impl English<'_> {
    /// One of the separate facts that a clue holds. A callback has one, which is all of it.
    pub fn part(&self, part: PartId) -> Result<Sentence, Error> {
        self.check_clue(part.clue)?;
        let count = self.puzzle.clue(part.clue).statement().map_or(1, |whole| split(whole).len());
        match self.puzzle.part_statement(part) {
            _ if count == 1 && part.index == 0 => self.clue(part.clue),
            Some(statement) => Ok(self.closed(self.statement_clause(&statement))),
            None => {
                let message = format!("there is no part {}; the clue has {count}", part.index);
                Err(Error::invalid(FaultKind::Argument, message))
            }
        }
    }

    /// What the step takes from the clue, and whether that is all of it.
    pub(super) fn cited_claim(&self, id: ClueId, step: &Step) -> (Option<Claim>, bool) {
        let clue = self.puzzle.clue(id);
        let parts = clue.statement().map(split).unwrap_or_default();
        let used = step.parts.iter().filter(|part| part.clue == id);
        let used: Vec<_> = used.filter_map(|part| parts.get(part.index)).collect();
        let whole = self.clue_claim(id, true);
        // A speaker is quoted whole, since it is the whole that is true or false. So is a short
        // clue, whose other parts may stand in for premises.
        let is_short = parts.len() <= SHORT_CLUE
            && (step.technique != Technique::DirectEntry || step.marks().next().is_none());
        if used.is_empty() || used.len() >= parts.len() || is_short || clue.role() != Role::Plain {
            return (whole, true);
        }
        let claims = used.into_iter().map(|&(part, truth)| Claim::from(part).with_truth(truth));
        let some = Claim::All(claims.collect());
        // One case of a quantified clue can take longer to say than the clue.
        let length = |claim| self.clause(claim, true).words.to_string().len();
        match whole.as_ref().is_some_and(|whole| 3 * length(whole) < 2 * length(&some)) {
            true => (whole, true),
            false => (Some(some), false),
        }
    }

    /// Says what the clue says. Its truth, if that is among `premises`, is told here and taken out.
    pub(super) fn citation(&self, id: ClueId, step: &Step, premises: &mut Vec<Fact>) -> Sentence {
        let (clue, name) = (self.puzzle.clue(id), self.clue_name(id));
        let is_known = |holds: &bool| premises.contains(&Fact::Truth { clue: id, holds: *holds });
        let truth = [true, false].into_iter().find(is_known);
        premises.retain(|&fact| Some(fact) != truth.map(|holds| Fact::Truth { clue: id, holds }));
        let (claim, is_whole) = self.cited_claim(id, step);
        let quoted = clue.wording().map(|wording| {
            let wording = printable(wording.trim());
            let wording = wording.trim_matches(['"', '“', '”']);
            say!["\"", wording, if grammar::is_closed(wording) { "" } else { "." }, "\""]
        });
        let said = match (&quoted, claim) {
            (Some(quoted), _) => say![", ", quoted],
            (None, Some(claim)) if !is_whole => {
                return say!["by ", name, ", ", self.clause(&claim, true).words];
            }
            (None, Some(claim)) => say![" that ", self.clause(&claim, true).words],
            (None, None) => return self.clue_clause(id, true),
        };
        match (truth, clue.role()) {
            (Some(truth), _) => say![name, format!(", which is {truth}, says"), said],
            (None, Role::Plain) => say![name, " says", said],
            (None, Role::Doubtful) => say![name, " claims", said],
            (None, Role::Testimony(speaker)) if self.turn(id).is_none() => {
                say![SentencePiece::Clue(id, self.item_noun(speaker).to_string()), " says", said]
            }
            (None, _) => say![name, " is", said],
        }
    }
}
