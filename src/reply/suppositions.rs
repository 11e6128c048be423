//! Tells the sentences that a reply stands by from those that it only supposes.

use super::Reader;
use super::blocks::{Block, Sentence};
use super::cues::{OPENER, accepts, is_final, refutes};
use super::words::{after, any, has, opening};

/// No supposition is followed for more sentences than this.
const LONGEST: usize = 80;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Stated,
    /// Under "Option B", which may be a trial or one of two answers.
    Offered,
    Supposed,
}

#[derive(Clone, Copy, PartialEq)]
enum Opening {
    If,
    Suppose,
    /// One of several cases, which ends where the next begins.
    Case(Mood),
}

fn opens(sentence: &Sentence) -> Option<Opening> {
    let (words, start) = (&sentence.words, after(&sentence.words, OPENER));
    let is_lettered =
        matches!(sentence.text.as_bytes(), [b'(', b'A'..=b'H', b')', ..] | [b'A'..=b'H', b')', ..]);
    if opening(start, "case/subcase/scenario/assumption/hypothesis/attempt|sub - case").is_some() {
        Some(Opening::Case(Mood::Supposed))
    } else if is_lettered
        || opening(
            start,
            "option/possibility/choice/candidate|check/checking/for/consider/test option/choice",
        )
        .is_some()
    {
        Some(Opening::Case(Mood::Offered))
    } else if has(
        words,
        "suppose/supposing/assume/assuming/imagine/hypothetically|let s/us/me say/try/pretend|what if|consider the alternative",
    ) || opening(start, "try/trying/say").is_some()
        || matches!(start, [verb, whom, ..] if verb.is("giving making") && (whom.is_item() || whom.is("him her")))
            && any(words, "means leads forces would")
        || words.iter().any(|word| word.is_item())
            && opening(start, "let s/us/me? test/consider|test/consider").is_some()
    {
        Some(Opening::Suppose)
    } else {
        // A common mistake is no more the reply's own than an "if" is.
        has(words, "if/unless/otherwise/whether/naive | tempting/tempted to give/say/put/pick/choose/think | common mistake/error/pitfall | mistake/response , where")
            .then_some(Opening::If)
    }
}

impl Reader<'_> {
    /// Sets the mood of each sentence.
    pub(super) fn mark_moods(&self, blocks: &mut [Block]) {
        let mut sentences: Vec<_> = blocks
            .iter_mut()
            .filter_map(|block| if let Block::Sentence(it) = block { Some(it) } else { None })
            .collect();
        let mut signs: Vec<_> = sentences
            .iter()
            .take_while(|_| self.may_go_on())
            .map(|sentence| Signs::of(sentence))
            .collect();
        if let Some((signs, last)) = signs.last_mut().zip(sentences.last()) {
            signs.concludes |= opening(&last.words, "so/thus/therefore/hence").is_some();
        }
        for (start, first) in signs.iter().enumerate().take_while(|_| self.may_go_on()) {
            let Some(opening) = first.opens else { continue };
            let mood = if let Opening::Case(mood) = opening { mood } else { Mood::Supposed };
            let length = reach(opening, &signs[start..signs.len().min(start + LONGEST)]);
            let scope = sentences[start..start + length].iter_mut();
            scope.filter(|it| it.mood != Mood::Supposed).for_each(|it| it.mood = mood);
        }
    }
}

/// What one sentence does to the suppositions in force.
struct Signs {
    opens: Option<Opening>,
    closes: bool,
    /// It stands outside every supposition.
    concludes: bool,
    /// It draws on the sentence before.
    follows: bool,
    starts_paragraph: bool,
    is_heading: bool,
}

impl Signs {
    fn of(sentence: &Sentence) -> Self {
        let words = &sentence.words;
        let sequels = "then/so/thus/hence/therefore/and|but then|this/that means/leaves/forces/gives/implies|in this/that case";
        Self {
            opens: opens(sentence),
            closes: refutes(words) || accepts(words),
            concludes: is_final(words),
            follows: opening(words, sequels).is_some() || any(words, "would"),
            starts_paragraph: sentence.starts_paragraph,
            is_heading: sentence.is_heading,
        }
    }
}

/// How many sentences the first one's supposition covers: up to the verdict on it, or else to the
/// end of its case, its paragraph, or the consequences of its "if".
fn reach(opening: Opening, signs: &[Signs]) -> usize {
    let (mut depth, mut end) = (0, signs.len());
    for (at, next) in signs.iter().enumerate() {
        let is_case = matches!(next.opens, Some(Opening::Case(_)));
        let is_past = match opening {
            Opening::If => next.starts_paragraph || next.opens.is_some(),
            Opening::Suppose => is_case || next.is_heading,
            Opening::Case(_) if at > 0 && (is_case || next.is_heading) => return at,
            Opening::Case(_) => false,
        };
        if at > 0 && (is_past || next.concludes) {
            end = at;
            break;
        }
        // "Case 1: Suppose…" is one supposition, on one line or on two.
        let restates = at == 1 && matches!(opening, Opening::Case(_));
        depth += usize::from(at == 0 || next.opens == Some(Opening::Suppose) && !restates);
        // The verdict in "If not, clue 2 fails" is on its own "if".
        depth -= usize::from(next.closes && (at == 0 || next.opens != Some(Opening::If)));
        if depth == 0 {
            return at + 1;
        }
    }
    let goes_on = |(at, next): &(usize, &Signs)| match opening {
        Opening::If => next.follows,
        Opening::Suppose => next.follows || !next.starts_paragraph,
        Opening::Case(_) => next.follows || !next.starts_paragraph || *at == 1,
    };
    1 + signs[..end].iter().enumerate().skip(1).take_while(goes_on).count()
}
