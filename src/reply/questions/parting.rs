//! Holds the answer to a question against what the reply says after it.

use super::values::{Asked, Given};
use crate::reply::Reader;
use crate::reply::afterword::Afterword;
use crate::reply::blocks::Sentence;
use crate::reply::cues::{self, DENIAL, REPORTS};
use crate::reply::suppositions::Mood;
use crate::reply::words::{Word, after, any, opening};
use crate::{Error, Options, Value};

/// What stands just before an answer of which nothing is said: "Nah, Kai", "make that Kai".
const LEADS: &str = ",/;/- | it/that s/is/to? | it must be | go/going/down with/for";
/// What may stand round the answer itself.
const FRAME: &str = "the a an option choice ( ) . ! instead then";

impl Reader<'_> {
    /// The answer with which a short sentence ends, if it names nothing else.
    pub(super) fn parting_answer(&self, asked: &Asked<'_>, sentence: &Sentence) -> Option<Value> {
        let words = &sentence.words;
        let last =
            words.iter().rposition(|it| !it.is(FRAME) || it.span.len() == 1 && it.is("a"))?;
        let lead = &words[..=words[..last].iter().rposition(|it| !it.is(FRAME))?];
        let leads = |at: usize| opening(&lead[at..], LEADS) == Some(lead.len() - at);
        let said = after(lead, "no");
        let is_bare = sentence.mood == Mood::Stated
            && !sentence.is_listed
            && lead.len() < 10
            && (0..lead.len()).any(leads)
            && !lead.iter().any(|it: &Word| it.is_item() || it.number().is_some())
            && !any(said, DENIAL)
            && !any(said, REPORTS)
            && !cues::refutes(said);
        self.exactly(asked, &sentence.text[words[last].span.clone()]).filter(|_| is_bare)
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
        let is_belied = drawn.is_some_and(|it| it.witness(value).is_none() && !it.has_more)
            || afterword.parting.as_ref().is_some_and(|it| it != value);
        Ok((!afterword.retracts).then_some(if is_belied { Given::Hedged } else { given }))
    }
}
