//! What a piece of text gives as the answer to one question.

use std::collections::HashSet;

use super::choices::labels;
use crate::english::phrasebook::is_doer_of;
use crate::reply::Reader;
use crate::reply::blocks::Block;
use crate::reply::cues::{ALL_BUT, Cue, DENIAL, DOUBT, OPENER, REASON, WAVERING, cue, gives_odds};
use crate::reply::lengths::LONGEST_SENTENCE;
use crate::reply::words::{self, Word, after, any, find, has, key, opening};
use crate::{AnswerSort, Decimal, English, ItemId, QuestionDraft, Value};

const UNKNOWN: &str = "unknown/undetermined/indeterminate/undecidable/underdetermined/ambiguous/uncertain|can not be? uniquely? determined/determine/tell/say/known/decided|not enough/sufficient/determined/determinable/settled|insufficient|impossible to tell/say/determine/know";
/// Words that may stand round an answer that is given with no heading.
const IDLE: &str =
    "so thus therefore hence then it is s the a an that this must be i choose pick select go with
    think believe my option choice correct right best answer final one who there are has have in
    actually wait no sorry correction or alternatively maybe perhaps also could should of and
    leaves on reflection i'll will however was did hmm meant changing to belongs
    by elimination";

/// An item just after one of these is only a landmark for the answer.
const LANDMARK: &str = "than/beside/behind/before/after/above/below/opposite/near/between
    | next/adjacent to | apart/aside/different from | left/right/ahead/front/neighbor/neighbour of";

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Given {
    Value(Value),
    /// "It cannot be determined."
    Unknown,
    /// "What is supposed cannot be."
    Impossible,
    /// More than one answer, or one with a doubt.
    Hedged,
}

/// A question, with what is needed to read an answer to it.
pub(super) struct Asked<'q> {
    pub(super) question: &'q QuestionDraft,
    pub(super) sort: AnswerSort,
    /// Its words, as it is printed.
    pub(super) stem: Vec<Word>,
    /// The letters and digits of each choice, as it is printed.
    pub(super) choices: Vec<String>,
    /// The words of each.
    pub(super) wordings: Vec<Vec<Word>>,
}

impl Asked<'_> {
    /// Whether it asks for the odd one out, so that to rule a choice out is to pick it.
    pub(super) fn seeks_false(&self) -> bool {
        any(&self.stem, "false except not impossible untrue")
    }

    /// Whether the word is one of its own, and no small word.
    pub(super) fn has_own(&self, word: &Word) -> bool {
        self.stem.iter().any(|it| match word.is_item() {
            true => it.items == word.items,
            false => it.text == word.text && word.text.len() > 3,
        })
    }
}

/// The one thing that all these are.
pub(super) fn only(mut found: impl Iterator<Item = Value>) -> Option<Given> {
    let first = found.next()?;
    Some(if found.all(|other| other == first) { Given::Value(first) } else { Given::Hedged })
}

impl Reader<'_> {
    pub(super) fn asked<'q>(&self, question: &'q QuestionDraft, sort: AnswerSort) -> Asked<'q> {
        let english = English::new(self.puzzle);
        let stem = english.stem(question).map(|it| self.words(&it.to_string())).unwrap_or_default();
        let printed = question
            .choices
            .iter()
            .map(|it| english.choice(it).map(|it| it.to_string()).unwrap_or_default());
        let (choices, wordings) = printed.map(|it| (key(&it), self.words(&it))).unzip();
        Asked { question, sort, stem, choices, wordings }
    }

    /// If the words only repeat what was printed, or deny it, whether they agree with it.
    pub(super) fn echo(&self, words: &[Word], printed: &[Word]) -> Option<bool> {
        let items = |words: &[Word]| {
            words.iter().filter(|it| it.is_item()).map(|it| it.items.clone()).collect::<Vec<_>>()
        };
        let is_repeated = |word: &Word| {
            word.is_item()
                || word.is_mark()
                || word.is("not never does do did has have had owns own is was s the a an")
                || self.names_any(&word.text)
                || printed
                    .iter()
                    .any(|it| it.text.trim_end_matches('s') == word.text.trim_end_matches('s'))
        };
        let is_echo = items(words).len() > 1
            && items(words) == items(printed)
            && words.iter().all(is_repeated);
        is_echo.then(|| any(words, "not never") == any(printed, "not never no"))
    }

    /// What a text that is meant as the answer gives: its first sentence, unless the next ones add
    /// other answers.
    pub(super) fn given(&self, asked: &Asked<'_>, text: &str) -> Option<Given> {
        if let Some(value) = self.exactly(asked, text.trim()) {
            return Some(Given::Value(value));
        }
        let mut blocks = Vec::new();
        self.add_prose(text, 0, &mut blocks);
        let texts = blocks.iter().filter_map(|block| match block {
            Block::Sentence(it) => Some(it.text.clone()),
            Block::Row(cells) => Some(cells.join(" / ")),
            _ => None,
        });
        let mut seen = HashSet::new();
        let texts = texts.take_while(|_| self.may_go_on()).filter(|it| seen.insert(it.clone()));
        let texts: Vec<_> = texts.collect();
        if matches!(asked.sort, AnswerSort::Items(_))
            && texts.iter().map(String::len).sum::<usize>() <= LONGEST_SENTENCE
            && texts.iter().all(|it| self.is_bare(asked, it))
        {
            return self.in_sentence(asked, &texts.join(", "));
        }
        let start = texts
            .iter()
            .take_while(|_| self.may_go_on())
            .position(|it| self.in_sentence(asked, it).is_some())?;
        let first = self.in_sentence(asked, &texts[start])?;
        for next in texts[start + 1..].iter().take_while(|_| self.may_go_on()) {
            let (cue, given) = (cue(&words::plain(next)), self.in_sentence(asked, next));
            if first != Given::Unknown && self.wavers(asked, next) {
                return Some(Given::Hedged);
            } else if cue != Some(Cue::Rival) && !self.is_bare(asked, next) {
                break;
            } else if given.is_some_and(|it| it != first) {
                return Some(Given::Hedged);
            }
        }
        Some(first)
    }

    /// The answer in just the form that the prompt asks for, whatever the names are.
    pub(super) fn exactly(&self, asked: &Asked<'_>, text: &str) -> Option<Value> {
        let puzzle = self.puzzle;
        match &asked.sort {
            AnswerSort::Choice => {
                let mut labels = asked.question.choices.iter().map(|choice| &choice.label);
                labels
                    .find(|label| label.to_lowercase() == text.to_lowercase())
                    .cloned()
                    .map(Value::Item)
            }
            AnswerSort::Item(category) => {
                self.spelled(text, *category).map(|item| Value::Item(puzzle[item].name().into()))
            }
            AnswerSort::Items(members) => {
                let whole = self.json_in(text).pop().filter(|found| found.span.len() == text.len());
                let names = if text == "[]" { Vec::new() } else { whole?.value?.texts()? };
                let item =
                    |name: &String| members.iter().copied().find(|&it| puzzle[it].name() == name);
                Some(self.set(members, &names.iter().map(item).collect::<Option<Vec<_>>>()?))
            }
            _ => text.parse().ok().filter(|_| asked.sort == AnswerSort::Number).map(Value::Number),
        }
    }

    fn set(&self, members: &[ItemId], chosen: &[ItemId]) -> Value {
        let mut items: Vec<_> = members.iter().filter(|item| chosen.contains(item)).collect();
        items.sort_unstable();
        Value::Items(items.into_iter().map(|&item| self.puzzle[item].name().into()).collect())
    }

    /// Whether the sentence holds an answer and little else: at most the question's own words.
    pub(super) fn is_bare(&self, asked: &Asked<'_>, text: &str) -> bool {
        if asked.sort == AnswerSort::Choice {
            let labels = labels(asked, text);
            let rest = labels.first().map_or(text, |(_, word)| &text[word.span.end..]);
            let is_idle = |word: &Word| {
                word.is_mark()
                    || word.is(IDLE)
                    || labels.iter().any(|it| it.1.span == word.span)
                    || word.is("only")
                    || word.is("true can") && !asked.seeks_false()
            };
            return asked.choices.contains(&key(rest)) && !key(rest).is_empty()
                || words::plain(text).iter().all(is_idle);
        }
        let words = self.words(text);
        let words = &words
            [..find(&words, REASON).filter(|it| it.start > 0).map_or(words.len(), |it| it.start)];
        let is_own = |word: &Word| match &asked.sort {
            AnswerSort::Item(category) => {
                self.item_in(word, *category).is_some()
                    || word.number().is_some() && !word.is_item()
            }
            AnswerSort::Items(members) => {
                word.items.iter().any(|item| members.contains(item)) || word.is("only none nobody")
            }
            AnswerSort::Number => word.number().is_some() || word.is("exactly"),
            _ => word.is("yes no true false"),
        };
        let is_asked = |word: &Word| {
            asked.stem.iter().any(|it| match word.is_item() {
                true => it.items == word.items,
                false => {
                    it.text == word.text
                        || word.text.ends_with("er") && is_doer_of(&word.text, &it.text)
                }
            })
        };
        let is_verdict = asked.sort == AnswerSort::Truth
            && opening(words, "yes/no ,/-").is_some()
            && words.iter().any(Word::is_item);
        let keeps_subject = !words.iter().any(|it| it.is("has have is"))
            || !words.iter().any(|it| it.is_item() && !is_own(it) && !is_asked(it));
        is_verdict
            || has(words, UNKNOWN) && !words.iter().any(|it| it.is_item() && !is_asked(it))
            || keeps_subject
                && words.iter().all(|it| {
                    it.is_mark()
                        || it.is(IDLE)
                        || is_own(it)
                        || is_asked(it)
                        || self.names_any(&it.text)
                })
    }

    /// What one sentence gives, short of its reasons.
    pub(super) fn in_sentence(&self, asked: &Asked<'_>, text: &str) -> Option<Given> {
        let given = self.named(asked, text)?;
        Some(if self.wavers(asked, text) { Given::Hedged } else { given })
    }

    /// Whether the text doubts its own answer, or gives it under a condition.
    fn wavers(&self, asked: &Asked<'_>, text: &str) -> bool {
        let words = self.words(text);
        let told = &words[..find(&words, REASON).map_or(words.len(), |it| it.start)];
        // "Unknown: it could also be Bo" says why.
        !has(told, UNKNOWN)
            && (has(told, WAVERING)
                || asked.sort != AnswerSort::Number && gives_odds(told)
                || any(told, "if") && any(told, "otherwise else"))
            && !asked.choices.iter().any(|it| it.len() > 12 && key(text).ends_with(it))
    }

    /// Whether the words name an item only to point past it: "next to Amy", "Amy's friend".
    fn points_past(&self, words: &[Word], is_own: impl Fn(&Word) -> bool) -> bool {
        let Some(at) = words.iter().position(is_own) else { return false };
        let before =
            &words[..words[..at].iter().rposition(|it| !it.is("the a an")).map_or(0, |it| it + 1)];
        let ends_with = |phrases| {
            let mut ends = (before.len().saturating_sub(2)..before.len()).map(|at| &before[at..]);
            ends.any(|end| opening(end, phrases) == Some(end.len()))
        };
        ends_with(LANDMARK)
            || ends_with(ALL_BUT)
            || opening(&words[at + 1..], "is wrong/incorrect/out").is_some()
            || self.is_indirect(words)
    }

    fn named(&self, asked: &Asked<'_>, text: &str) -> Option<Given> {
        if asked.sort == AnswerSort::Choice {
            return self.choice(asked, text);
        } else if let Some(value) = self.exactly(asked, text.trim().trim_end_matches('.')) {
            return Some(Given::Value(value));
        }
        let is_of_items = matches!(asked.sort, AnswerSort::Item(_) | AnswerSort::Items(_));
        let words = if is_of_items { self.words(text) } else { words::plain(text) };
        let words = without_alibi(head(after(&words, OPENER)), asked);
        let is_doubted = any(words, DOUBT) || any(words, "anyone anybody anything besides");
        if let Some(found) = find(words, UNKNOWN) {
            // "Unknown: Amy or Bo" says why, and "Amy or unknown" hedges.
            let is_first = !words[..found.start].iter().any(|it| {
                it.is_item() && !asked.stem.iter().any(|own| own.items == it.items)
                    || it.is("yes no true false or /")
                    || it.number().is_some()
            });
            let is_alone =
                !words[found.end..].iter().take(2).any(|it| it.is("or / yes no true false"));
            return Some(if is_first && is_alone { Given::Unknown } else { Given::Hedged });
        } else if words.first().is_some_and(|word| word.is("impossible")) && !is_doubted {
            return Some(if asked.question.supposing.is_some() {
                Given::Impossible
            } else {
                Given::Hedged
            });
        }
        // "Bo beat Cy" is "Who beat Cy?" with the answer put in.
        let rest = |words: &[Word]| -> Vec<_> {
            words.iter().skip(1).filter(|it| !it.is_mark()).map(|it| it.text.clone()).collect()
        };
        let is_echo = words.first().is_some_and(Word::is_item) && rest(words) == rest(&asked.stem);
        let words = if is_echo { &words[..1] } else { words };
        let is_none = opening(words, "none/nobody/nothing/null|no one").is_some();
        let given = match &asked.sort {
            AnswerSort::Truth => {
                let named = self.words(text);
                let echo = self.echo(after(head(&named), "yes/no/true/false"), &asked.stem);
                let is_belied =
                    |given: &Given| echo.is_some_and(|it| *given != Given::Value(Value::Truth(it)));
                return truth(words).map(|it| if is_belied(&it) { Given::Hedged } else { it });
            }
            AnswerSort::Items(_) if is_none => Given::Value(Value::Items(Vec::new())),
            _ if is_none && !words.iter().any(|word| word.is_item() || word.is(", or")) => {
                Given::Value(Value::Nothing)
            }
            AnswerSort::Number => number(words)?,
            AnswerSort::Item(category) => {
                let mut items: Vec<_> =
                    words.iter().filter_map(|it| self.item_in(it, *category)).collect();
                // "Amy's hero is Bo" names Amy only as the question does.
                let is_subject =
                    |item| asked.stem.iter().any(|it| self.item_in(it, *category) == Some(item));
                if items.len() == 2
                    && any(words, "is")
                    && is_subject(items[0]) != is_subject(items[1])
                {
                    items.retain(|&item| !is_subject(item));
                }
                let spelled =
                    words.iter().filter(|it| !it.is_item() && !it.is("one")).filter_map(|it| {
                        self.spelled(&it.text, *category).filter(|_| it.number().is_some())
                    });
                items.extend(spelled.collect::<Vec<_>>());
                only(items.into_iter().map(|item| Value::Item(self.puzzle[item].name().into())))?
            }
            AnswerSort::Items(members) => {
                let named =
                    words.iter().flat_map(|word| &word.items).filter(|it| members.contains(it));
                let named: Vec<_> = named.copied().collect();
                let is_all =
                    named.is_empty() && opening(words, "all/everyone/everybody/both").is_some();
                (is_all || !named.is_empty()).then_some(())?;
                Given::Value(self.set(members, if is_all { members } else { &named }))
            }
            _ => return None,
        };
        let denies = words.iter().any(|word| {
            word.is(DENIAL) && !word.is("!") && !asked.stem.iter().any(|it| it.text == word.text)
        });
        let points_past = self.points_past(words, |word| match &asked.sort {
            _ if asked.stem.iter().any(|it| it.is_item() && it.items == word.items) => false,
            AnswerSort::Item(category) => self.item_in(word, *category).is_some(),
            AnswerSort::Items(members) => word.items.iter().any(|it| members.contains(it)),
            _ => false,
        });
        Some(if is_doubted || points_past || denies && !is_none { Given::Hedged } else { given })
    }
}

/// The words before a reason, or before ", not…".
pub(super) fn head(words: &[Word]) -> &[Word] {
    let ends = [
        REASON,
        ",/(/and/but/;/- not/who/as|rather than|instead of|no doubt|without a/any? doubt|( clue/clues",
    ];
    let end = ends.iter().filter_map(|it| Some(find(words.get(1..)?, it)?.start + 1)).min();
    let end = end.filter(|&end| !has(&words[end..], ",/(/; or/maybe/possibly/perhaps|as well as"));
    &words[..end.unwrap_or(words.len())]
}

/// The words before "(Dora is telling the truth)", which clears someone else.
fn without_alibi<'w>(words: &'w [Word], asked: &Asked<'_>) -> &'w [Word] {
    const CLEARING: &str = "truth truthful innocent";
    let start = words.iter().rposition(|word| word.is("( , ;")).filter(|&at| at > 0);
    let is_alibi = |&at: &usize| {
        any(&words[at..], CLEARING)
            && !any(&words[at..], DOUBT)
            && !any(&words[at..], DENIAL)
            && !any(&words[at..], "if unless assuming provided")
            && words[..at].iter().any(Word::is_item)
            && !words[at..]
                .iter()
                .any(|it| it.is_item() && words[..at].iter().any(|own| own.items == it.items))
            && matches!(asked.sort, AnswerSort::Item(_))
            && !any(&asked.stem, CLEARING)
    };
    &words[..start.filter(is_alibi).unwrap_or(words.len())]
}

fn truth(words: &[Word]) -> Option<Given> {
    let verdicts = words.split(|word| word.is_mark() || word.is("or and but")).filter_map(|part| {
        let part = after(part, "it|that|this|the|statement|claim|is|s|definitely|maybe|probably|possibly|perhaps|likely|either|both|i think/believe");
        let is_denied = part.len() == 2 && part[0].is("not");
        let verdict = part.last().filter(|it| (part.len() == 1 || is_denied) && it.is("yes no true false"))?;
        Some(Value::Truth(verdict.is("yes true") != is_denied))
    });
    let is_doubted = any(&words[..words.len().min(3)], DOUBT);
    only(verdicts).map(|given| if is_doubted { Given::Hedged } else { given })
}

fn number(words: &[Word]) -> Option<Given> {
    let words = words.rsplit(|word| word.is("=")).next()?;
    let first = words.iter().position(|word| word.number().is_some())?;
    let is_joint = |word: &&Word| word.number().is_some() || word.is(", - / ; to and or through");
    let listed = words[first..].iter().take_while(is_joint).filter_map(Word::number);
    let is_vague =
        has(
            words,
            "at least/most|more/less/fewer than|about/around/between/approximately/</>/≥/≤/+",
        ) || has(&words[first.saturating_sub(2)..first], "up to|over/under/roughly/nearly/almost")
            || has(words, "^/√/frac/dfrac/tfrac/sqrt/hundred/thousand/million/dozen");
    only(listed.map(|it: Decimal| Value::Number(it)))
        .map(|given| if is_vague { Given::Hedged } else { given })
}
