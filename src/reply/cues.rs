//! The words by which a reply doubts, denies, corrects, checks or offers an answer.

use super::words::{Word, after, any, find, has, opening};
use crate::english::phrasebook::is_unknown;

pub(super) const DOUBT: &str = "or either / ? ~ maybe perhaps probably possibly possible likely
    presumably might may could unsure uncertain guess vice versa
    apparently supposedly allegedly arguably seemingly tentative tentatively";
pub(super) const DENIAL: &str = "not no never neither nor none nobody without except unlike ≠ !
    unlikely impossible instead rather excluded eliminated ruled hardly myth";
/// Each takes back or weakens the answer that it follows.
pub(super) const WAVERING: &str = "not really/quite/entirely? sure/certain/confident | i doubt
    | though/although/but it/that might/may/could also? be
    | is/be also right/correct/possible/valid/fine/acceptable | also works/fits
    | equally good/likely/right/correct | just kidding | close second | second choice/guess";
/// What follows one of these is left out.
pub(super) const ALL_BUT: &str =
    "all/any/anyone/anybody/anything/everyone/everybody/everything but";
/// What follows one of these is a reason, and no part of an answer.
pub(super) const REASON: &str = "because | since | given that | due to | based on | according to
    | as per | by elimination/process | by/from/per/see/using clue/clues/step
    | which means/leaves/satisfies/matches/fits/follows/implies | which is why/consistent/the
    | as he/she/it/they/shown/stated/required/clue";
/// A clause with one of these does more than put its items together.
pub(super) const RELATIONS: &str =
    "than next near beside adjacent neighbor neighbour neighbors neighbours left right
    before after between behind ahead above below opposite apart away different same distinct
    earlier later more less fewer < > ≤ ≥ + among order";
/// A sentence with one of these reports or supposes its items, or marks them wrong.
pub(super) const REPORTS: &str =
    "if unless whether would says said say claims claimed false untrue wrong incorrect
    ❌ ✗ ✘ ¬ remaining options candidates possibilities";
pub(super) const JOINTS: &str = ", and & while whereas but ( ) | .";
/// What may open a sentence and adds nothing to it.
pub(super) const OPENER: &str = "so/thus/therefore/hence/then/now/also/and/but/however/finally
    | first/second/next , | consequently/clearly/well/okay/ok/hmm/wait/actually/again/indeed/still
    | similarly/likewise/moreover/furthermore/additionally | in fact/conclusion/summary | as a result";

const MISTAKE: &str = "mistake/mistakes/error/errors/typo/correction/corrections";
const AMENDS: &str = "corrected/revised/oops/sorry/apologies/erratum | i meant | i was wrong
    | scratch/ignore/disregard that/this | second thought/thoughts | or/no ,? rather
    | fixed/updated answer/solution/table | on reflection | change/changed/changing my mind
    | correcting/fixing my/the";
const SECOND_THOUGHT: &str = "actually/wait/instead/edit | no , | update :";
const OR: &str = "or/alternatively/alternative/otherwise/maybe/perhaps/possibly";
const ANOTHER: &str = "another/alternative/alternate/second/other valid/possible? solution/answer/possibility/option/one
    | another/alternative valid/possible? arrangement | the second : | backup
    | also a possibility | also/equally valid/possible/works/fits/be | could/might/may also";
const CHECK: &str = "check/checks/checking/recheck/verify/verifying/verification/confirm
    | validate/validation/sanity/explanation/justification";
const FINAL: &str =
    "final answer/answers/solution/result/table/assignment/assignments/arrangement/grid/:
    | answer/answers/solution/conclusion/summary/result :/is/are | in conclusion/summary
    | to summarize/summarise/conclude";
const REFUTATION: &str =
    "contradiction/contradictions/contradicts/contradicting/contradict/contradictory
    | violates/violating/violate/violation/conflict/conflicts/impossible/invalid/inconsistent
    | fails/fail/breaks/break/paradox/❌ | not be? work/possible/valid/allowed/hold | dead end";
const THIS: &str =
    "all? of? this/that/it answer/solution/table/grid/arrangement/assignment/one? still/also/clearly?
    | the above/following answer/solution/table?";
const IS_WRONG: &str = "violates/breaks/contradicts/fails/conflicts | does not work/satisfy/fit
    | is/s/was wrong/incorrect/invalid/impossible | can not be right/correct
    | is/s not the/my/a? final? right/correct/valid/answer/solution";
/// Each takes back the answer before it, if no other follows.
const RETRACTION: &str =
    "scratch/ignore/disregard/forget/strike/scrap/cancel/belay all? of? that/this/it
    | i take/withdraw/retract that/this/it/my answer? back? | that can not be it
    | that is/s/was a/an mistake/error/blunder/slip";
/// Each is a sign of second thoughts, though it need not bring a correction.
const REVISING: &str = "hmm/hm/oops/nah/nope/wait/actually/update | oh dear/no | no , | hold/hang on
    | rereading/reconsidering/rechecking | re - read/reading | on closer/further/second/reflection
    | after all | make/strike/scrap that | never mind | my bad | had it wrong | come to think | looking at? it? again";
pub(super) const SWAP: &str = "swap/swapped/switch/switched/exchange/exchanged/interchangeable
    | reversed/flip/flipped/trade/transposed | vice versa | other way";
const GIVES_UP: &str = "i can/could not solve | i am unable to solve | i give up
    | the/this puzzle has no solution | there is no valid? solution .
    | let me/s/us start over/again | just kidding ./!";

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
    let start = after(words, "and/but/hmm/well/okay/ok/so/now");
    let is_denied = any(words, "no not any without");
    let restates = |length: usize| opening(&start[length..], "rather/equivalently/in/as/more");
    let is_or = opening(start, OR).is_some_and(|length| restates(length).is_none());
    let numbered = label(start.get(..2).unwrap_or_default());
    let is_later = numbered.is_some_and(|label| !["1", "a"].contains(&label));
    let is_another = find(words, ANOTHER).is_some_and(|found| {
        !any(&words[found.start.saturating_sub(3)..found.start], "no not any")
    });
    let is_tried = any(words, "suppose assume if try example format draft attempt");
    Some(match () {
        () if has(words, AMENDS) || has(words, MISTAKE) && !is_denied => Cue::Correction,
        () if is_or || is_later || is_another => Cue::Rival,
        () if has(words, CHECK) && !has(words, "final answer/solution") => Cue::Check,
        () if opening(start, SECOND_THOUGHT).is_some() => Cue::Correction,
        () if opening(words, "hmm ,? no | correction :").is_some() => Cue::Correction,
        () if is_final(words) => Cue::Final,
        () if numbered.is_some() || is_tried => Cue::Trial,
        () => return None,
    })
}

/// Whether the words announce the answer.
pub(super) fn is_final(words: &[Word]) -> bool {
    let nouns = "answer answers solution conclusion summary result";
    has(words, FINAL) || words.len() <= 2 && any(words, nouns)
}

/// Whether the words find that something cannot be so.
pub(super) fn refutes(words: &[Word]) -> bool {
    find(words, REFUTATION).is_some_and(|found| {
        let near = found.start.saturating_sub(3)..words.len().min(found.end + 1);
        !any(&words[near.start..found.start], "not")
            && !any(&words[near], "no none nothing without")
    })
}

/// Whether the words find that all is well.
pub(super) fn accepts(words: &[Word]) -> bool {
    has(words, "no contradiction/contradictions/conflict/conflicts | checks out")
        || !any(words, "not if whether") && any(words, "consistent works satisfied satisfies fits")
}

/// Whether the words take back the answer that they stand by.
pub(super) fn withdraws(words: &[Word]) -> bool {
    let start = unopened(words);
    let verdict = opening(start, THIS).and_then(|at| Some(at + opening(&start[at..], IS_WRONG)?));
    verdict.is_some_and(|end| opening(&start[end..], "with? no/none/nothing").is_none())
        || gives_up(words)
}

/// Whether the words show second thoughts: by a sign of them, or by opening with an outcry.
pub(super) fn revises(words: &[Word]) -> bool {
    let cries = matches!(words, [cry, comma, ..] if comma.is(",") && !cry.is_item() && !cry.is("oh ah") && is_unknown(&cry.text));
    cries
        || has(words, REVISING)
        || has(words, AMENDS)
        || opening(words, "move/change | my mistake | correction/edit :").is_some()
}

/// Whether the words do no more than take back the answer before them, or turn it round.
pub(super) fn retracts(words: &[Word]) -> bool {
    let start = after(unopened(words), "hold/hang on | please");
    opening(start, RETRACTION).is_some_and(|end| start[end..].iter().all(Word::is_mark))
        || revises(words) && !reaffirms(words) && {
            let mut clauses = words.split(|word| word.is(", ; :"));
            clauses.any(|it| {
                withdraws(it)
                    || has(it, SWAP)
                        && any(it, "is s are")
                        && !any(it, DENIAL)
                        && !any(it, "columns rows draft")
            })
        }
}

/// Whether the words stand by the answer that was given.
pub(super) fn reaffirms(words: &[Word]) -> bool {
    has(words, "answer/solution/table above? still? stands/holds | above is right/correct")
}

/// Whether the words take back every answer so far.
pub(super) fn gives_up(words: &[Word]) -> bool {
    opening(unopened(words), GIVES_UP).is_some()
}

/// Whether the words say only that the answer before them is in doubt.
pub(super) fn is_unsure(words: &[Word]) -> bool {
    let start = unopened(words);
    let doubt = "i/i'm am? not really/quite/entirely? sure/certain/confident though?";
    opening(start, doubt).is_some_and(|end| start[end..].iter().all(Word::is_mark))
}

/// Whether the words give a chance that is less than certain, as "50%" does.
pub(super) fn gives_odds(words: &[Word]) -> bool {
    words.windows(2).any(|it| it[1].is("%") && !it[0].is_item() && it[0].text != "100")
}

fn unopened(words: &[Word]) -> &[Word] {
    after(after(words, OPENER), "no/oops/unfortunately/sorry/wait/but/actually")
}
