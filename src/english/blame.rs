//! Finds the words to show for a sentence that no rule of the grammar takes whole.

use super::grammar::Parser;
use super::items::Vocabulary;
use super::meaning::Refusal;
use super::words::classes::{FUNCTION, LOGIC, REFUSED};
use super::words::pattern::{Run, trim};
use super::words::token::Token;

pub(super) fn blame(run: Run, vocabulary: &Vocabulary) -> Refusal {
    let run = Some(trim(run)).filter(|run| !run.is_empty()).unwrap_or(run);
    let refusal = |words: Run, reason: &str| {
        let span = words.first().map_or(0, |word| word.span.start)
            ..words.last().map_or(0, |word| word.span.end);
        Refusal { span, reason: reason.into(), is_ambiguous: false }
    };
    let mut parser = Parser::new(vocabulary);
    if parser.statement(run).is_none() && parser.gave_up() {
        return refusal(run, "it is too long or too involved");
    }
    if parser.mixes_joins {
        return Refusal {
            is_ambiguous: true,
            ..refusal(run, "it mixes \"and\" and \"or\" with no comma or bracket to group them")
        };
    }
    let mut parser = Parser::new(vocabulary);
    let understood = (3..run.len()).rev().find(|&end| {
        let opens_part = run[end].has(LOGIC) || !run[end].is_word() && !run[end].is_item();
        opens_part && trim(&run[..end]).len() == end && parser.statement(&run[..end]).is_some()
    });
    if let Some(end) = understood {
        return refusal(trim(&run[end..]), "only what comes before it was");
    }
    if let Some(at) = run.iter().position(|word| word.has(REFUSED) && !word.is_item()) {
        return refusal(&run[at..=at], "it hedges, denies or relates in a way that is not known");
    }
    let is_stray = |at: usize| {
        !run[at].is_item()
            && (run[at].is_digits()
                || run[at].capital && run[at].class == 0 && !vocabulary.is_attested(run[at]))
    };
    let items = run.iter().filter(|word| word.is_item()).count();
    if let Some(at) = (0..run.len()).find(|&at| is_stray(at) && (items < 2 || !run[at].is_digits()))
    {
        return refusal(&run[at..=at], "it is no item of any category");
    }
    let is_weighty = |word: &&Token| !word.is_item() && !word.has(FUNCTION);
    let (first, last) = (run.iter().position(is_weighty), run.iter().rposition(is_weighty));
    let words = first.zip(last).map_or(run, |(first, last)| &run[first..=last]);
    refusal(
        words,
        if items < 2 {
            "the sentence does not relate two items"
        } else {
            "no known form of clue fits"
        },
    )
}
