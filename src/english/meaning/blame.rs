//! Finds the words to show for a sentence that is not understood.

use std::ops::Range;

use super::readings::Meaning;
use super::terminals::Clause;
use crate::english::grammar::{Chart, GRAMMAR};
use crate::english::items::Sentence;
use crate::english::layout::tidy;
use crate::english::words::lexicon::{BARRED, CONTRARY, KIN, LIMITING, TITLE};
use crate::{Fault, FaultKind, Span};

/// Why a sentence was not taken.
#[derive(Debug, Clone)]
pub(crate) struct Refusal {
    pub(crate) span: Range<usize>,
    pub(crate) reason: String,
    pub(crate) is_ambiguous: bool,
    /// Whether the reason is only that nothing fits.
    is_vague: bool,
    /// Whether the words may well be no clue at all.
    is_optional: bool,
}

impl Refusal {
    pub(crate) fn new(span: Range<usize>, reason: impl Into<String>) -> Self {
        Self {
            span,
            reason: reason.into(),
            is_ambiguous: false,
            is_vague: false,
            is_optional: false,
        }
    }

    pub(crate) fn optional(span: Range<usize>, reason: &str) -> Self {
        Self { is_optional: true, ..Self::new(span, reason) }
    }

    pub(crate) fn ambiguous(span: Range<usize>, readings: &[Meaning]) -> Self {
        let texts: Vec<_> =
            readings.iter().take(3).map(|it| format!("`{}`", it.to_text())).collect();
        Self { is_ambiguous: true, ..Self::new(span, texts.join(" or ")) }
    }

    /// Blames the end of the sentence, where what comes before it is a clue.
    pub(super) fn or_prefix(self, chart: &mut Chart<Clause>, sentence: &Sentence) -> Self {
        let tokens = &sentence.tokens;
        let ends = chart.parses(GRAMMAR.symbol("Clue"), 0);
        let end = ends.iter().map(|parse| parse.0).max().filter(|_| self.is_vague);
        let start = end.and_then(|end| (end..tokens.len()).find(|&at| tokens[at].is_word()));
        let last = tokens.iter().rposition(|word| !word.is(". !"));
        match start.zip(last) {
            Some((start, last)) => {
                Self::new(sentence.span(start..last + 1), "only what comes before it was")
            }
            None => self,
        }
    }

    pub(crate) fn describe(&self, source: &str) -> String {
        let words = tidy(&source[self.span.clone()]);
        match self.is_ambiguous {
            true => format!("\"{words}\" has more than one reading: {}", self.reason),
            false => format!("\"{words}\" was not understood: {}", self.reason),
        }
    }

    pub(crate) fn fault(&self, source: &str, part: &str) -> Fault {
        let (kind, cure) = match self.is_ambiguous {
            true => (
                FaultKind::Ambiguous,
                "reword it, write the one that is meant, or set a convention",
            ),
            false if self.is_optional => (
                FaultKind::NotUnderstood,
                "number it among the other clues if it is one, or else leave it out",
            ),
            false => (FaultKind::NotUnderstood, "reword it, or write it in .lg"),
        };
        let message = format!("in {part}, {}; {cure}", self.describe(source));
        Fault::new(kind, message).at(Span::new(self.span.start, self.span.end)).within(part)
    }
}

pub(super) fn blame(
    clause: &Clause,
    symbol: &str,
    reason: Option<String>,
    is_cut_short: bool,
) -> Refusal {
    let (scene, sentence) = (clause.scene, clause.sentence);
    let tokens = &sentence.tokens;
    let whole =
        sentence.span(0..tokens.iter().rposition(|word| word.text != ".").map_or(0, |at| at + 1));
    if let Some(reason) = is_cut_short.then(|| "it is too long or too involved".into()).or(reason) {
        return Refusal::new(whole, reason);
    }
    let word = |at: usize, reason: &str| Refusal::new(tokens[at].span.clone(), reason);
    let free = || {
        (0..tokens.len()).filter(|&at| !sentence.mentions.iter().any(|it| it.tokens.contains(&at)))
    };
    let is_hedge = |&at: &usize| {
        let is_modal = tokens[at].is("may might could should")
            && tokens.get(at + 1).is_some_and(|it| it.text != "not");
        is_modal || tokens[at].has(BARRED) && tokens[at].text.ends_with("ly")
    };
    let is_stray = |&at: &usize| {
        let is_name = tokens[at].capital
            && tokens[at].is_plain()
            && !tokens[at].has(TITLE)
            && (at > 0 || tokens[at].marks.is_empty());
        let is_number = sentence.quantities[at]
            .is_some_and(|it| tokens[at].is_digits() && scene.valued(it.0).is_empty());
        is_name && !scene.usage.is_told(&tokens[at])
            || is_number && !tokens.iter().any(|it| it.has(LIMITING) || it.is("before after"))
    };
    let mut strays = clause.strays.take();
    strays.sort_unstable_by_key(|&(at, category)| {
        (!tokens[at].has(CONTRARY | KIN), at, std::cmp::Reverse(category))
    });
    strays.dedup_by_key(|stray| stray.0);
    let is_alone_at_fault = |stray: &&(usize, _)| {
        let excused = Clause::excusing(clause, stray.0);
        !Chart::new(&excused).whole(symbol).is_empty()
    };
    let untied = strays.iter().take(6).find(is_alone_at_fault);
    let untied = untied.or(strays.first().filter(|it| {
        tokens[it.0].has(CONTRARY | KIN) && !scene.usage.is_familiar(&tokens[it.0], sentence.clue)
    }));
    if let Some(at) = free().find(is_hedge) {
        word(at, "it hedges what is said")
    } else if let Some(at) = free().find(is_stray) {
        word(at, "it is no item of any category")
    } else if let Some(&(at, category)) = untied {
        let what = category.map_or("the lists", |category| scene.puzzle[category].name());
        let reason = format!("neither the story nor another clue ties it to {what}");
        word(at, &reason)
    } else {
        let reason = if sentence.mentions.is_empty() {
            "it names no item"
        } else {
            "no known form of clue fits"
        };
        Refusal { is_vague: true, ..Refusal::new(whole, reason) }
    }
}
