//! Holds the answer to a question against what the reply says after it.

use super::rules_out;
use super::values::{Asked, Given};
use crate::reply::Reader;
use crate::reply::afterword::Afterword;
use crate::reply::blocks::Sentence;
use crate::reply::cues::{DENIAL, REPORTS};
use crate::reply::words::{Word, after, any, find, opening};
use crate::{Error, Options, Value};

/// What stands just before an answer of which nothing is said: "Nah, Kai", "make that Kai".
const LEADS: &str = ",/;/-/actually/meant | correction/edit/oops/typo/mistake : | it/that s/is/to? | it must be | go/going with";
/// What may stand round the answer itself.
const FRAME: &str = "the option choice ( ) . ! instead then";
const PRAISE: &str = "fits/works/is/seems better/best/right/correct";

impl Reader<'_> {
    /// The answer with which a second thought ends, if it names nothing else.
    pub(super) fn parting_answer(&self, asked: &Asked<'_>, sentence: &Sentence) -> Option<Value> {
        let value = |word: &Word| self.exactly(asked, &sentence.text[word.span.clone()]);
        let words: Vec<_> = sentence.words.iter().filter(|it| !it.is(FRAME)).cloned().collect();
        // In "not Ivo, it's Kai" and "Kai, not Ivo", only Kai is offered.
        let turn = words.windows(3).position(|it| it[0].is("not") && it[2].is(", ;"));
        let words = &words[turn.map_or(0, |at| at + 2)..];
        let words = &words[..find(words, ", not/no/my").map_or(words.len(), |it| it.start)];
        let at = words.iter().position(|it| it.is_item() || value(it).is_some())?;
        let (lead, rest) = (&words[..at], &words[at + 1..]);
        let leads = |at: usize| opening(&lead[at..], LEADS) == Some(lead.len() - at);
        let is_bare = (lead.len().saturating_sub(3)..lead.len()).any(leads)
            && after(rest, PRAISE).is_empty()
            && !any(after(lead, "no"), DENIAL)
            && !any(lead, REPORTS);
        value(&words[at]).filter(|_| is_bare)
    }

    /// What is left of the answer.
    pub(super) fn after_all(
        &self,
        asked: &Asked<'_>,
        given: Given,
        afterword: &Afterword,
        options: &Options,
    ) -> Result<Option<Given>, Error> {
        let Given::Value(value) = &given else { return Ok(Some(given)) };
        let drawn = match &afterword.marks[..] {
            [] => None,
            marks => self.by_marks(asked, marks.into(), options)?,
        };
        let is_belied = drawn.is_some_and(|it| rules_out(&it, value))
            || afterword.parting.as_ref().is_some_and(|it| it != value);
        Ok((!afterword.retracts).then_some(if is_belied { Given::Hedged } else { given }))
    }
}
