//! The sentences of a story that may be clues, though nothing shows it for certain.
//!
//! One more clue can only take solutions away. So such a sentence does no harm where the clues
//! settle the puzzle without it, and is reported where they do not.

use std::ops::Range;

use super::assemble::{Entry, Gathered};
use crate::english::items::{Scene, Sentence};
use crate::english::layout::tidy;
use crate::english::meaning::Refusal;
use crate::english::reading::Note;
use crate::english::setting::Told;
use crate::english::words::lexicon::*;
use crate::english::words::quantity::NumberForm;
use crate::english::words::senses::Way;
use crate::english::words::token::{Token, ends_phrase};
use crate::{Error, Fault, FaultKind, Limits, Options, Puzzle, Span, Status, StopReason};

/// A puzzle that takes more work than this to solve is not known to be settled.
const MOST_WORK: u64 = 20_000_000;

fn brief_options(limits: &Limits) -> Options {
    Options::from(limits.clone().work_at_most(MOST_WORK))
}

/// How many solutions the puzzle has, if that is soon found.
pub(super) fn brief_status(puzzle: &Puzzle, limits: &Limits) -> Result<Option<Status>, Error> {
    let found = puzzle.solve(&brief_options(limits));
    limits.check()?;
    Ok(found.ok().filter(|it| it.stopped.is_none()).map(|it| it.status))
}

/// Whether a sentence that names no item may still tell some rows or items from the others.
pub(super) fn may_be_clue(told: &Told, sentence: &Sentence, scene: &Scene) -> bool {
    let (tokens, usage) = (&told.tokens[..], &scene.usage);
    // It only leads to what follows, or speaks of the puzzle as a whole.
    if tokens.last().is_some_and(|it| it.is(":")) || tokens.iter().any(|it| it.is("puzzle riddle"))
    {
        return false;
    }
    let free: Vec<_> = told.uncovered().collect();
    let any = |test: &dyn Fn(usize) -> bool| free.iter().any(|&at| test(at));
    let is = |at: usize, words| tokens.get(at).is_some_and(|it| it.is(words));
    let says = |words| any(&|at| is(at, words));
    let is_noun = |at: usize| tokens[at].is_plain() && ends_phrase(tokens, at);
    let is_topic =
        |at: usize| is_noun(at) && usage.is_topic(&tokens[at]) && !tokens[at].has(PERSON);
    // "A fish", where the list has pets.
    let is_sort = |at: usize| is_noun(at) && usage.is_like_items(&tokens[at]) && !is_topic(at);
    // One item is picked out by a description: "the pet that barks", "the first pet".
    let is_singled_out = |at: usize| {
        let back = |steps: usize| at.wrapping_sub(steps);
        is(back(1), "the") && is(at + 1, "that with") && is_topic(at) && !tokens[at].is_plural()
            || is(back(2), "the")
                && is(back(1), "first second last")
                && scene.usage.names_list(tokens, at)
    };
    let is_denied = says("no not nobody never none may can only without")
        && !says("who which whose what where");
    // What brings in a list has counts and kinds of its own: "a soup of six foods".
    told.lists.is_empty() && any(&|at| is_sort(at) || counts_few(sentence, at, scene))
        || any(&|at| is_singled_out(at) || scene.usage.is_lack(&tokens[at]))
        || any(&|at| compares_rows(tokens, at, scene))
        || any(&|at| picks_one_sex(tokens, at, scene) && (at < 2 || any(&is_topic)))
        || is_denied && any(&|at| scene.usage.names_list(tokens, at))
        || says("list lists listed given")
            && says("order by from up down")
            && !says("no not random any")
}

/// "The boys" or "her pet", where not all are so.
fn picks_one_sex(tokens: &[Token], at: usize, scene: &Scene) -> bool {
    let (word, sex) = (&tokens[at], tokens[at].class & (MALE | FEMALE));
    let is_paired = tokens[at.saturating_sub(1)..].iter().take(3).any(|it| it.is("and or /"));
    let is_of_row = !word.has(FUNCTION) || scene.usage.names_list(tokens, at + 1);
    sex != 0 && is_of_row && !is_paired && !word.has(TITLE) && scene.has_other_sex(sex)
}

/// "The eldest" or "before the boys", where a list has such an order.
fn compares_rows(tokens: &[Token], at: usize, scene: &Scene) -> bool {
    let word = &tokens[at];
    let is_about = |way: Way| {
        let mut bearings = way.sense.bearings.iter().filter(|it| !it.needs_cue);
        bearings.any(|it| scene.scales().any(|scale| scale.1.kind == it.dimension))
    };
    let is_row = |at: usize| {
        tokens.get(at).is_some_and(|it| {
            it.has(PERSON) || it.is("him her them others") || scene.usage.names_list(tokens, at)
        })
    };
    let is_of_rows = || match word.is("before after above below") {
        true => is_row(at + 1) || is_row(at + 2),
        false => ends_phrase(tokens, at) || is_row(at + 1),
    };
    at > 0
        && word.has(COMPARATIVE | SUPERLATIVE)
        && Way::of(&word.text).is_some_and(is_about)
        && is_of_rows()
}

/// Whether it counts only some of the rows: "two of them", "one child".
fn counts_few(sentence: &Sentence, at: usize, scene: &Scene) -> bool {
    let count = sentence.quantities[at].and_then(|it| it.0.whole(NumberForm::Cardinal));
    let is_of_rows = match &sentence.tokens[at + 1..] {
        [of, them, ..] if of.is("of") && them.is("them") => true,
        [next, ..] => next.has(PERSON) || at == 0 && next.is("are is"),
        [] => false,
    };
    count.is_some_and(|it| it < scene.puzzle.row_count() as i64)
        && is_of_rows
        && !sentence.tokens.iter().any(|it| it.is("each every per"))
}

impl Gathered<'_> {
    /// Keeps words that were passed over, to report them if the clues settle nothing without them.
    pub(super) fn suspect(&mut self, span: Range<usize>, part: &str) {
        let why = "it may be a clue, since the puzzle has several solutions without it";
        let text = tidy(&self.source[span.clone()]);
        self.notes.push(Note::assumed(format!("\"{text}\" is story, and no clue")));
        self.suspects.push(Refusal::optional(span, why).fault(self.source, part));
    }

    /// Reports a line that looks like a list, and may only tell of the page.
    pub(super) fn refuse_aside(&mut self, span: Range<usize>) {
        let message = format!(
            "\"{}\" may be a category or a remark, since nothing else speaks of it; give it a clue or another heading if it is a category, or else leave it out",
            tidy(&self.source[span.clone()])
        );
        let fault = Fault::new(FaultKind::NotUnderstood, message);
        self.faults.push(fault.at(Span::new(span.start, span.end)).within("the lists"));
    }

    /// Reports a statement that comes when the clues have ended.
    pub(super) fn refuse_late(&mut self, span: Range<usize>, part: &str) {
        let why = "it follows the end of the clues, and so may be an answer and no clue";
        self.faults.push(Refusal::optional(span, why).fault(self.source, part));
    }

    /// Reports what was taken from the story, where it denies the one solution of the other clues.
    pub(super) fn refuse_overruled(&mut self) -> Result<(), Error> {
        let (told, marked): (Vec<_>, Vec<_>) =
            self.entries.iter().cloned().partition(|it| it.label == "story");
        let has = |entries: &[Entry], status| -> Result<bool, Error> {
            let Ok(puzzle) = self.draft(entries).0.build() else { return Ok(false) };
            Ok(brief_status(&puzzle, &self.limits)? == Some(status))
        };
        if !told.is_empty()
            && !marked.is_empty()
            && has(&marked, Status::Unique)?
            && has(&self.entries, Status::None)?
        {
            let why = "the clues have one solution without the story, and none with it";
            let refuse = |it: Entry| Refusal::optional(it.span, why).fault(self.source, &it.part);
            self.faults.extend(told.into_iter().map(refuse));
            self.entries = marked;
        }
        Ok(())
    }

    /// Whether the puzzle has at most one solution, or else one answer to each of its questions.
    pub(super) fn is_settled(&self, puzzle: &Puzzle) -> Result<bool, Error> {
        let options = brief_options(&self.limits);
        let found = puzzle.solve(&options).and_then(|outcome| {
            Ok(matches!(outcome.status, Status::Unique | Status::None)
                || self.are_answers_settled(puzzle, &options)?)
        });
        self.limits.check()?;
        match found {
            Err(Error::Stopped(StopReason::Work)) => Ok(false),
            found => found,
        }
    }

    pub(super) fn are_answers_settled(
        &self,
        puzzle: &Puzzle,
        options: &Options,
    ) -> Result<bool, Error> {
        let is_plain =
            self.questions.iter().all(|it| it.lone_term().is_some_and(|it| !it.speaks_of_all()));
        Ok(!self.questions.is_empty()
            && is_plain
            && puzzle.answers(options)?.iter().all(|it| it.settled().is_some()))
    }
}
