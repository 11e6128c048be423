//! The words by which a reply doubts, denies, corrects, checks or offers an answer.

use super::words::{Word, after, any, find, has, opening};

pub(super) const DOUBT: &str = "or either / ? ~ maybe perhaps probably possibly possible likely
    presumably might may could unsure uncertain guess vice versa";
pub(super) const DENIAL: &str = "not no never neither nor none nobody without except unlike ≠ !
    unlikely impossible instead rather excluded eliminated ruled";
/// What follows one of these is a reason, and no part of an answer.
pub(super) const REASON: &str = "because|since|given that|due to|based on|according to|as per|by elimination|by process|by/from/per/see/using clue/clues/step|which|as he/she/it/they/shown/stated/required/clue";
/// What may open a sentence and adds nothing to it.
pub(super) const OPENER: &str = "so|thus|therefore|hence|then|now|next|also|and|but|however|finally|first ,|second ,|consequently|clearly|well|okay|ok|hmm|wait|actually|again|indeed|still|similarly|likewise|moreover|furthermore|additionally|in fact/conclusion/summary|as a result";

/// What the words before an answer say of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    /// It is offered beside the one before.
    Rival,
    /// It mends the one before.
    Correction,
    /// It only tests the one before.
    Check,
    /// It is only tried.
    Trial,
    /// It is the answer.
    Final,
}

const NUMBERED: &str =
    "option possibility solution answer case scenario candidate alternative arrangement";

/// The `B` of "Option B".
pub(super) fn label(words: &[Word]) -> Option<&str> {
    let pair = words.windows(2).find(|pair| {
        pair[0].is(NUMBERED) && pair[1].text.len() == 1 && !pair[1].is_mark() && !pair[1].is("s i")
    });
    pair.map(|pair| pair[1].text.as_str())
}

pub(super) fn cue(words: &[Word]) -> Option<Cue> {
    let start = after(words, "and|but|hmm|well|okay|ok|so|now");
    let is_mistake = has(words, "mistake/mistakes/error/errors/typo/correction/corrections")
        && !any(words, "no not any without");
    let is_rival = opening(start, "or|alternatively|alternative|otherwise|maybe|perhaps|possibly")
        .is_some_and(|length| {
            opening(&start[length..], "rather|equivalently|in|as|more").is_none()
        })
        || !any(words, "no not")
            && has(
                words,
                "another/alternative/alternate/second/other valid/possible? solution/answer/possibility/arrangement/option|also/equally valid/possible/works/fits|could/might/may also|also be",
            );
    let numbered = label(start.get(..2).unwrap_or_default());
    Some(
        if is_mistake
            || has(
                words,
                "corrected/revised/oops/sorry/apologies/erratum|scratch/ignore/disregard that/this|i meant|i was wrong|second thought/thoughts|or/no ,? rather|fixed/updated answer/solution/table",
            )
        {
            Cue::Correction
        } else if is_rival || numbered.is_some_and(|label| !["1", "a"].contains(&label)) {
            Cue::Rival
        } else if has(
            words,
            "check/checks/checking/verify/verifying/verification/recheck/confirm/validate/validation/sanity/explanation/justification",
        ) && !has(words, "final answer/solution")
        {
            Cue::Check
        } else if opening(start, "actually|wait|no ,|instead|edit|update :").is_some() {
            Cue::Correction
        } else if is_final(words) {
            Cue::Final
        } else if numbered.is_some()
            || any(words, "suppose assume if try example format draft attempt")
        {
            Cue::Trial
        } else {
            return None;
        },
    )
}

/// Whether the words announce the answer.
pub(super) fn is_final(words: &[Word]) -> bool {
    let nouns = "answer answers solution conclusion summary result";
    has(
        words,
        "final answer/answers/solution/result/table/assignment/assignments/arrangement/grid|answer/answers/solution/conclusion/summary/result :/is/are|in conclusion/summary|to summarize/summarise/conclude",
    ) || words.len() <= 2 && any(words, nouns)
}

/// Whether the words find that something cannot be so.
pub(super) fn refutes(words: &[Word]) -> bool {
    let faults = "contradiction/contradictions/contradicts/contradicting/contradict/contradictory/violates/violating/violate/violation/conflict/conflicts/impossible/invalid/fails/fail/breaks/break/inconsistent/paradox/❌|not be? work/possible/valid/allowed/hold|dead end";
    find(words, faults).is_some_and(|found| {
        !any(&words[found.start.saturating_sub(3)..found.start], "no not none nothing without")
    })
}

/// Whether the words find that all is well.
pub(super) fn accepts(words: &[Word]) -> bool {
    has(words, "no contradiction/contradictions/conflict/conflicts")
        || !any(words, "not if whether") && any(words, "consistent works satisfied satisfies fits")
}

/// Whether the words take back the answer that they stand by, or give up.
pub(super) fn withdraws(words: &[Word]) -> bool {
    let start = after(after(words, OPENER), "no|oops|unfortunately|sorry|wait|but|actually");
    let subject = opening(
        start,
        "this/that/it answer/solution/table/grid/arrangement/assignment/one? still/also/clearly?|the above/following answer/solution/table?",
    );
    let faults = "violates/breaks/contradicts/fails/conflicts|is/s/was wrong/incorrect/invalid/impossible|is/s not the/my/a? final? right/correct/valid/answer/solution|does not work/satisfy/fit|can not be right/correct";
    subject.is_some_and(|length| opening(&start[length..], faults).is_some())
        || opening(start, "i can/could not solve|i am unable to solve|i give up|the/this puzzle has no solution|there is no valid? solution .").is_some()
}
