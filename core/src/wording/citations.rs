//! How a step cites a clue: in its author's words, or by the parts that the step uses.

use super::answers::SUPPOSITION;
use super::claim::Claim;
use super::clauses::{Joint, Looseness, compound};
use super::grammar;
use super::messages::{Message, tell};
use super::{Prose, Sentence, SentencePiece, Speaker, say};
use crate::base::printable;
use crate::base::{Error, FaultKind};
use crate::model::{ClueId, Role};
use crate::steps::{Argument, Fact, Ground, PartId, Step, Technique};

/// The most parts that a clue can have and still be quoted whole.
const SHORT_CLUE: usize = 3;

impl Prose<'_> {
    /// One of the separate facts that a clue holds. A callback has one, which is all of it.
    pub fn part(&self, part: PartId) -> Result<Sentence, Error> {
        self.check_clue(part.clue)?;
        let count =
            self.puzzle.clue(part.clue).statement().map_or(1, |whole| whole.conjuncts().len());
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
    fn cited_claim(&self, id: ClueId, step: &Step) -> (Option<Claim>, bool) {
        let clue = self.puzzle.clue(id);
        let (parts, used) =
            (clue.statement().map_or(0, |it| it.conjuncts().len()), step.instances_of(id));
        // A speaker is quoted whole, since it is the whole that is true or false.
        let is_quoted = self.authors_wording(clue).is_some() && parts <= SHORT_CLUE;
        let is_whole = used.len() >= parts || is_quoted || clue.role() != Role::Plain;
        let whole = || self.clue_claim(id, true).map(|claim| self.plainly(claim));
        let some = || self.instances(id, &used).map(|claim| self.plainly(claim));
        match is_whole {
            false => some().map_or_else(|| (whole(), true), |some| (Some(some), false)),
            // A quantifier over a few may be plainer case by case.
            true => match whole() {
                Some(claim) if self.is_formal(id, &claim) => (some().or(Some(claim)), true),
                claim => (claim, true),
            },
        }
    }

    /// Whether an account does better to name a clue than to say this of it.
    fn is_formal(&self, id: ClueId, claim: &Claim) -> bool {
        self.is_account
            && self.puzzle.clue(id).role() == Role::Plain
            && self.clause(claim, true).words.syntax.is_formal
    }

    fn quotation(&self, id: ClueId) -> Option<Sentence> {
        let wording = printable(self.authors_wording(self.puzzle.clue(id))?.trim());
        let marks = ['"', '“', '”'];
        let bare = wording.trim_matches(marks);
        let wording = match bare.contains(marks) {
            true => wording.replace('"', "'").replace('“', "‘").replace('”', "’"),
            false => bare.into(),
        };
        let words = say![&wording, if grammar::is_closed(&wording) { "" } else { "." }];
        Some(tell!(self, Quotation, words = words))
    }

    /// The whole step, if citing its clue says all that it concludes.
    pub(super) fn mere_entry(
        &self,
        step: &Step,
        grounds: &[Ground],
        just_said: &[Fact],
    ) -> Option<Sentence> {
        let &[id] = step.clues.as_slice() else { return None };
        let is_entry = matches!(step.technique, Technique::DirectEntry | Technique::Testimony)
            && (step.clash.is_some() || !step.is_contradiction())
            && self.authors_wording(self.puzzle.clue(id)).is_none();
        let (claim, is_whole) = is_entry.then(|| self.cited_claim(id, step))?;
        let claim = claim?;
        let is_mark = |&(part, truth): &(&Claim, bool)| self.link(part, truth).is_some();
        let is_marks = match compound(&claim, true) {
            Some((Joint::And, parts)) => parts.iter().all(is_mark),
            _ => is_mark(&(&claim, true)),
        };
        match (self.puzzle.clue(id).role(), grounds) {
            _ if !is_marks => None,
            (Role::Plain, []) => Some(tell!(
                self,
                (if is_whole { Message::Says } else { Message::SaysInPart }),
                clue = self.clue_name(id),
                claim = self.clause(&claim, true).words,
            )),
            (_, [ground]) if ground.0 == (Fact::Truth { clue: id, holds: true }) => {
                Some(self.settled(id, step, ground.clone(), just_said))
            }
            _ => None,
        }
    }

    /// What the step's clues say, each with whether it may share a sentence, and the clues that
    /// need only be named. The truth of a clue is told with it, and leaves `grounds`.
    pub(super) fn citations(
        &self,
        step: &Step,
        grounds: &mut Vec<Ground>,
        just_said: &[Fact],
        earlier: &[&Step],
    ) -> (Vec<(Sentence, bool)>, Vec<ClueId>) {
        let (mut told, mut repeated) = (Vec::new(), Vec::new());
        for &id in &step.clues {
            let is_its_truth =
                |(fact, _): &Ground| matches!(*fact, Fact::Truth { clue, .. } if clue == id);
            if let Argument::Liars(cases) = &step.argument
                && cases.iter().any(|case| case.false_clues.contains(&id))
            {
                continue;
            } else if let Some(at) = grounds.iter().position(is_its_truth) {
                told.push((self.settled(id, step, grounds.remove(at), just_said), false));
                continue;
            }
            let is_told = !self.needs_no_telling(id, step)
                && !earlier.iter().any(|it| it.clues.contains(&id) && self.quotes(id, it));
            match is_told.then(|| self.citation(id, step)).flatten() {
                Some(citation) => told.push(citation),
                None => repeated.push(id),
            }
        }
        (told, repeated)
    }

    /// Whether the step gives the clue in its author's words.
    fn quotes(&self, id: ClueId, step: &Step) -> bool {
        self.authors_wording(self.puzzle.clue(id)).is_some()
            && !step.is_elimination()
            && !matches!(step.argument, Argument::Liars(_))
            && !self.needs_no_telling(id, step)
            && self.cited_claim(id, step).1
    }

    fn needs_no_telling(&self, id: ClueId, step: &Step) -> bool {
        let clue = self.puzzle.clue(id);
        let is_short = || clue.statement().is_some_and(|whole| whole.conjuncts().len() == 1);
        clue.role() == Role::Plain
            && step.telling.as_ref().is_some_and(|it| {
                it.familiar.contains(&id)
                    || clue.label() == SUPPOSITION
                    || it.is_evident && is_short()
            })
    }

    /// A statement whose truth is known: why it is, and what that comes to.
    fn settled(
        &self,
        id: ClueId,
        step: &Step,
        (truth, mut shown): Ground,
        just_said: &[Fact],
    ) -> Sentence {
        let holds = truth.holds() == Some(true);
        if shown == [truth]
            && just_said.contains(&truth)
            && let Some((words, _)) = self.citation(id, step)
        {
            return words;
        }
        let mut verdict = self.verdict(self.clue_name(id), holds);
        verdict = match shown == [truth] {
            true => self.narrator().cited(verdict, Sentence::new(), step, &shown),
            false => {
                shown.retain(|fact| !just_said.contains(fact));
                let reasons = self.all_of(self.known(step, vec![(truth, shown)], &[]));
                let follows = if reasons.is_empty() { Message::Hence } else { Message::Follows };
                tell!(self, (follows), reasons = reasons, conclusion = verdict)
            }
        };
        match (self.quotation(id), self.clue_claim(id, true).map(|it| self.plainly(it))) {
            (Some(quotation), _) => {
                tell!(self, AmountsQuoted, verdict = verdict, quotation = quotation)
            }
            (None, Some(claim)) => {
                let message = if holds { Message::Amounts } else { Message::Denied };
                tell!(self, (message), verdict = verdict, claim = self.clause(&claim, true).words)
            }
            (None, None) => verdict,
        }
    }

    /// What a clue says, with its source, if it is one comparison.
    pub(super) fn comparison(&self, id: ClueId) -> Option<Sentence> {
        let claim = self.clue_claim(id, true).filter(|it| matches!(it, Claim::Compare(..)))?;
        let claim = Some(self.plainly(claim)).filter(|claim| !self.is_formal(id, claim))?;
        Some(tell!(
            self,
            Cited,
            words = self.clause(&claim, true).words,
            sources = self.clue_name(id)
        ))
    }

    /// `None` where it could be said only as logic.
    fn citation(&self, id: ClueId, step: &Step) -> Option<(Sentence, bool)> {
        let (role, mut name) = (self.puzzle.clue(id).role(), self.clue_name(id));
        let (claim, is_whole) = self.cited_claim(id, step);
        let [stating, quoting] = match role {
            Role::Plain => [Message::Says, Message::SaysQuoted],
            Role::Doubtful => [Message::Claims, Message::ClaimsQuoted],
            Role::Testimony(speaker) if self.turn(id).is_none() => {
                name = SentencePiece::Clue(id, self.item_noun(speaker).to_string()).into();
                [Message::Says, Message::SaysQuoted]
            }
            Role::Testimony(_) => [Message::States, Message::StatesQuoted],
        };
        let is_formal = claim.as_ref().is_some_and(|claim| self.is_formal(id, claim));
        let quotation = self.quotation(id).filter(|_| is_whole || is_formal);
        Some(match (quotation, claim.map(|it| self.clause(&it, true))) {
            (None, _) if is_formal => return None,
            (Some(quotation), _) => {
                (tell!(self, (quoting), clue = name, quotation = quotation), false)
            }
            (None, Some(claim)) if role == Role::Plain => {
                let is_simple = claim.form <= Looseness::Joined;
                let syntax = claim.words.syntax;
                (
                    Sentence { syntax, ..tell!(self, Cited, words = claim.words, sources = name) },
                    is_simple,
                )
            }
            (None, Some(claim)) => {
                (tell!(self, (stating), clue = name, claim = claim.words), false)
            }
            (None, None) => (self.clue_clause(id, true), false),
        })
    }
}
