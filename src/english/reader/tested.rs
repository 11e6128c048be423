//! A statement that is put to the test, and so is no clue: "Is the following true? Al is first."

use super::choices::words;
use super::passages::Reader;
use crate::english::grammar::{Chart, Term};
use crate::english::layout::Role;
use crate::english::meaning::Refusal;
use crate::english::setting::{Phrases, Told};
use crate::english::words::lexicon::AUXILIARY;
use crate::english::words::token::Token;

/// Makes one question of each such statement and the sentence that asks about it.
pub(super) fn join(text: &mut Vec<Told>) {
    let mut at = 0;
    while at < text.len() {
        if let Some(tested) = tested_by(text, at) {
            let (first, last) = (at.min(tested), at.max(tested));
            let statement = &text[tested].tokens[lead(&text[tested].tokens)..];
            let statement = &statement
                [..statement.len() - usize::from(statement[statement.len() - 1].is(". ?"))];
            let (start, end) =
                (&text[first].tokens[0], &text[last].tokens[text[last].tokens.len() - 1]);
            let tokens =
                [&words("is it true that", start)[..], statement, &words("?", end)].concat();
            let question = Told::new(&tokens, Role::Story, text[at].passage);
            text.splice(first..=last, [question]);
            at = first;
        }
        at += 1;
    }
}

/// How many words announce a statement that is to be tested.
fn lead(tokens: &[Token]) -> usize {
    match tokens {
        [label, mark, _, ..] if label.is("statement conclusion claim") && mark.is(":") => 2,
        [label, mark, _, ..] if label.is("therefore") => 1 + usize::from(mark.is(",")),
        [yes, or, no, mark, _, ..]
            if yes.is("true") && or.is("or") && no.is("false") && mark.is(": ,") =>
        {
            4
        }
        _ => 0,
    }
}

/// The sentence that this one asks about, which may be itself.
fn tested_by(text: &[Told], at: usize) -> Option<usize> {
    let tokens = &text[at].tokens;
    let is_statement = |at: &usize| {
        text.get(*at).is_some_and(|it| !it.is_question() && !matches!(it.role, Role::Choice(_)))
    };
    if lead(tokens) == 4 {
        return Some(at);
    }
    tokens[0].is("is if does true").then_some(())?;
    let next = Some(at + 1).filter(is_statement).filter(|it| !is_statement(&(it + 1)));
    let last = at.checked_sub(1).filter(is_statement);
    match Chart::new(&Phrases(tokens)).whole("Test").first()?.parts() {
        ("next", _) => next,
        ("beside", _) if !is_statement(&(at + 1)) => {
            last.filter(|&it| !text[it].role.is_labelled())
        }
        ("beside", _) => next.filter(|_| tokens[0].is("true")),
        ("after", [count]) => last.filter(|&it| *count == Term::count(it as i64)),
        _ => last.into_iter().chain(next).find(|&it| lead(&text[it].tokens) > 0),
    }
}

/// Whether the words after "which" ask for a true or false statement, and not for "the correct order".
fn asks_of_statements(words: &[Token]) -> bool {
    let says = |list| words.iter().any(|it| it.is(list));
    says("true false correct follows follow")
        && (says("above these statement statements conclusion conclusions")
            || words[0].has(AUXILIARY) && !says("the"))
        && !says("order arrangement solution")
}

impl Reader<'_> {
    /// Reports a sentence that asks which of the marked lines beside it are true, if this is one.
    pub(super) fn refuse_trial_of_clues(&mut self, at: usize) -> bool {
        let (told, sentence) = &self.text[at];
        let says = |words| told.tokens.iter().any(|it| it.is(words));
        // Whether a speaker or a clue is right may be just what the puzzle asks.
        let is_claim = |at: usize| {
            self.text.get(at).is_some_and(|(told, _)| {
                matches!(told.role, Role::Clue { is_doubtful: false, .. })
                    && !told.tokens.iter().any(|it| it.is(": \" says said"))
            })
        };
        let which = told.tokens.iter().position(|it| it.is("which"));
        let looks_back = told.is_question()
            && which.is_some_and(|at| asks_of_statements(&told.tokens[at + 1..]))
            && at.checked_sub(1).is_some_and(is_claim);
        let looks_on = is_claim(at + 1)
            && (told.tokens.len() <= 2 && says("conclusion conclusions")
                || told.tokens[0].is("decide determine say state mark tell")
                    && says("whether which or")
                    && says("each these following")
                    && says("true false"));
        let is_trial = (looks_back || looks_on)
            && self.found.verdicts.is_none()
            && !says("who")
            && !sentence.mentions.iter().any(|it| it.is_firm);
        if is_trial {
            let why = "it puts the lines beside it to the test, so they may be no clues, \
                and choices go below \"Which of the following must be true?\"";
            let refusal = Refusal::new(told.span(), why);
            self.found.faults.push(refusal.fault(self.source, "the question"));
        }
        is_trial
    }
}
