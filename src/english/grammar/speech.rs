//! Who says what: the frame round a testimony, in its usual wordings.

use super::parted;
use crate::english::items::Vocabulary;
use crate::english::words::classes::{LOGIC, SPEECH};
use crate::english::words::pattern::{Run, after, before, contains, skip, splits, trim};
use crate::english::words::token::Token;

/// One speaker's words.
pub(crate) struct Speech<'t> {
    /// `None` for "he" or "she", who is the speaker before.
    pub(crate) speaker: Option<&'t Token>,
    /// The one spoken to, if the frame says.
    pub(crate) listener: Option<&'t Token>,
    /// The sentences said.
    pub(crate) said: Vec<Vec<&'t Token>>,
    /// Whether the words are the speaker's own, and not reported.
    pub(crate) is_direct: bool,
}

fn is_speech_verb(word: &Token) -> bool {
    word.has(SPEECH) || !word.is_item() && word.is("states stated notes noted adds added comments commented expresses expressed announces announced answers answered maintains maintained reports reported observes observed explains explained continues continued offers offered volunteers volunteered contends contended argues argued")
}

/// The speeches in a sentence; none if it reports no speech.
pub(crate) fn speeches<'t>(run: Run<'_, 't>, vocabulary: &Vocabulary) -> Option<Vec<Speech<'t>>> {
    let mut quotes = 0;
    let unquoted: Vec<bool> = run
        .iter()
        .map(|token| {
            quotes += usize::from(token.text == "\"");
            quotes % 2 == 0
        })
        .collect();
    // "A says …, and B says …".
    let second = splits(run, ",/;? and/but/while/whereas then?|;").find(|(front, back)| {
        unquoted[front.len()]
            && back.len() > 2
            && back[0].is_item()
            && is_speech_verb(back[1])
            && front.iter().any(|word| is_speech_verb(word))
    });
    let (first, rest) = second.unwrap_or((run, &[]));
    let mut found = vec![quoted(first, vocabulary).or_else(|| reported(trim(first), vocabulary))?];
    if !rest.is_empty() && run.len() <= super::LONGEST {
        found.extend(speeches(rest, vocabulary)?);
    }
    Some(found)
}

/// The one speaker of a frame that holds nothing else of weight.
fn speaker_in<'t>(frame: Run<'_, 't>, vocabulary: &Vocabulary) -> Option<Option<&'t Token>> {
    let is_hearer =
        contains(frame, "is/was/gets/got told/asked/informed|hears/overhears/reads/learns")
            || contains(frame, "heard/overheard")
                && !contains(frame, "is/was heard/overheard|you/we heard");
    (!is_hearer).then_some(())?;
    let is_idle = |word: &&Token| {
        word.is_filler()
            || word.has(SPEECH)
            || word.is(", : . - ; ( ) ! you me us then and but next finally he she it following")
    };
    let mut weighty = frame.iter().filter(|word| !is_idle(word) || word.is_item());
    let names_row = |word: &Token| {
        word.mention.as_ref().is_some_and(|found| vocabulary.puzzle[found.item].rows().max == 1)
    };
    match (weighty.next(), weighty.next()) {
        (Some(name), None) if names_row(name) => Some(Some(name)),
        (None, _) if frame.iter().any(|word| word.is("he she")) => Some(None),
        _ => None,
    }
}

fn sentences<'t>(run: Run<'_, 't>) -> Vec<Vec<&'t Token>> {
    parted(run, |token| token.is(". !"))
        .into_iter()
        .map(trim)
        .filter(|part| !part.is_empty())
        .map(<[_]>::to_vec)
        .collect()
}

fn quoted<'t>(run: Run<'_, 't>, vocabulary: &Vocabulary) -> Option<Speech<'t>> {
    let parts: Vec<_> = run.split(|token| token.text == "\"").collect();
    (parts.len() == 3 || parts.len() == 5).then_some(())?;
    let mut frame: Vec<_> = parts.iter().step_by(2).flat_map(|part| part.iter().copied()).collect();
    let addresses = |at: &usize| {
        let word = frame[at - 1];
        frame[*at].is_item()
            && (word.is("tells told asks asked") || word.is("to") && !contains(&frame, "according"))
    };
    let listener = (1..frame.len()).find(addresses).map(|at| frame.remove(at));
    let said = match parts.as_slice() {
        [_, first, _, second, _] => [before(first, ",").unwrap_or(first), second].concat(),
        _ => parts[1].to_vec(),
    };
    Some(Speech {
        speaker: speaker_in(&frame, vocabulary)?,
        listener,
        said: sentences(&said),
        is_direct: true,
    })
}

fn reported<'t>(run: Run<'_, 't>, vocabulary: &Vocabulary) -> Option<Speech<'t>> {
    let (end, is_direct) = match after(run, "according to") {
        Some(_) => (run.iter().position(|token| token.is(", :"))?, false),
        None => {
            let end = run.iter().position(|word| word.text == ":" || is_speech_verb(word))?;
            // "Would say" is a claim about the speaker, and "tells the truth" is no speech.
            let is_idle = !run[..end]
                .iter()
                .any(|word| word.has(LOGIC) && !word.is("he she then and but") && !word.is_item());
            let is_told = run[end].is("tell tells told")
                && (before(&run[..end], "is/was").is_some()
                    || after(&run[end + 1..], "the truth|a? lie/lies|no/exactly/at").is_some());
            (is_idle && !is_told).then_some(())?;
            (end, run[end].text == ":" || run.get(end + 1).is_some_and(|mark| mark.is(": ,")))
        }
    };
    let frame = &run[..end];
    let said = skip(skip(trim(&run[end + 1..]), "to? you/me/us"), ",/:? that?");
    Some(Speech {
        speaker: speaker_in(frame, vocabulary)?,
        listener: None,
        said: sentences(said),
        is_direct,
    })
}
