//! Finds the places where a reply gives the answers to its questions.

use std::ops::Range;

use super::asides::asks_another;
use super::headings::Heading;
use super::values::Asked;
use crate::AnswerSort;
use crate::reply::Reader;
use crate::reply::afterword::Afterword;
use crate::reply::blocks::{Block, Sentence};
use crate::reply::cues::{self, Cue, OPENER};
use crate::reply::json::{Value, is_answer_key};
use crate::reply::regions::{Region, Role};
use crate::reply::rejection::{RULED_OUT, Rejection};
use crate::reply::suppositions::Mood;
use crate::reply::words::{self, Word, after, any, find, opening};

/// What says that an answer is not the reply's own.
const DISOWNING: &str = "i/we really? doubt/deny | is/s doubtful/false/unlikely/untrue that
    | many/some/others/people/one might/would/may/could/will? say/think/believe/claim/guess
    | you might/may/would think";

const SECOND_THOUGHT: &str = "wait/actually/oops/sorry/correction ,/:";

/// No more sentences than this are read as one answer.
const LONGEST: usize = 400;

/// How firmly an answer was given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// A name under a heading that seems to ask for another.
    Aside,
    /// A sentence that is little more than an answer, at the start or the end, or as a second thought.
    Bare,
    /// After "the answer is".
    Told,
    /// After "Answer:", in a box, or in JSON.
    Declared,
    Tagged,
}

pub(super) struct Offer {
    pub(super) text: String,
    pub(super) rank: Rank,
    /// The question that it says it answers, from 1.
    pub(super) number: Option<usize>,
    /// What the words since the last offer say of it.
    pub(super) cue: Option<Cue>,
    /// Whether no sentence stands between it and the last.
    pub(super) is_beside: bool,
}

#[derive(Default)]
pub(super) struct Offers {
    pub(super) all: Vec<Offer>,
    /// What is said after the last.
    pub(super) afterword: Afterword,
    cue: Option<Cue>,
    sentences_since: usize,
    /// Whether any was given as the answer in so many words.
    has_told: bool,
}

impl Offers {
    fn add(&mut self, text: String, rank: Rank, number: Option<usize>) {
        let is_beside = std::mem::take(&mut self.sentences_since) == 0;
        // A bare answer may be too light to replace the one that it speaks against.
        let parting = std::mem::take(&mut self.afterword).parting.filter(|_| rank == Rank::Bare);
        self.afterword.parting = parting;
        self.has_told |= rank >= Rank::Told;
        self.all.push(Offer { text, rank, number, cue: self.cue.take(), is_beside });
    }

    fn hear(&mut self, words: &[Word]) {
        let cue = if cues::withdraws(words) || cues::retracts(words) || cues::refutes(words) {
            Some(Cue::Correction)
        } else {
            cues::cue(words)
        };
        // A correction bears on the next answer however far off, and an "or" only on one at hand.
        let kept = self.cue.filter(|&it| it == Cue::Correction);
        self.cue = cue.filter(|it| matches!(it, Cue::Correction | Cue::Rival)).or(kept);
    }
}

/// An answer in JSON as text. A list has a line for each member.
fn written(value: &Value, is_one: bool) -> String {
    let lines = |all: Vec<String>| all.join("\n");
    match value {
        Value::Text(text) => text.clone(),
        Value::List(_) if is_one && value.texts().is_some() => {
            serde_json::json!(value.texts()).to_string()
        }
        Value::List(values) if is_one => lines(values.iter().map(|it| written(it, true)).collect()),
        Value::List(values) => lines(
            (1..).zip(values).map(|(at, it)| format!("{at}. {}", written(it, true))).collect(),
        ),
        Value::Object(members) => lines(
            members.iter().map(|(name, it)| format!("{name}: {}", written(it, true))).collect(),
        ),
    }
}

fn answers_in(value: &Value) -> Vec<&Value> {
    let Value::Object(members) = value else { return Vec::new() };
    let mut answers: Vec<_> = members.iter().filter(|(name, _)| is_answer_key(name)).collect();
    if answers.iter().any(|(name, _)| name.to_lowercase().contains("answer")) {
        answers.retain(|(name, _)| name.to_lowercase().contains("answer"));
    }
    let last = answers.last().map(|(name, _)| name);
    answers.iter().filter(|(name, _)| Some(name) == last).map(|(_, value)| value).collect()
}

/// Where the words that announce an answer end, its rank, and the number of its question.
fn announcement(sentence: &Sentence) -> Option<(usize, Rank, Option<usize>)> {
    let words = &sentence.words;
    // "The answer is not Amy, it is Bo."
    if let Some(turn) =
        find(words, ",/; but? it is/s").filter(|it| any(&words[..it.start], "answer"))
    {
        return Some((turn.end, Rank::Told, None));
    }
    let found = find(
        words,
        "answer/answers|correct/right/best/final option/choice|solution/conclusion/result :",
    )?;
    let clause = words[..found.start].rsplit(Word::is_mark).next()?;
    let lead = after(
        after(clause, OPENER),
        "the|my|our|i think/believe that?|here is/are|final|correct|right|best|only|short|this/that/which means|this gives",
    );
    let is_borne_out =
        words::has(words, "confirms it/this/that | is confirmed") && !any(words, "but");
    let is_disowned = words::has(clause, DISOWNING)
        || words::has(clause, "at first | first glance/sight | initially") && !is_borne_out;
    let is_concluding =
        opening(&words[found.start.saturating_sub(2)..], "the/my final/correct answer").is_some()
            && !any(clause, "check verify confirm whether");
    let is_told = opening(&words[found.start.saturating_sub(1)..], "the answer is").is_some()
        && !any(clause, "check verify confirm whether if thought suppose assume not");
    (lead.is_empty() || is_concluding || is_told || any(clause, "so therefore thus hence"))
        .then_some(())
        .filter(|()| !is_disowned)?;
    let rest = &words[found.end..];
    let verb = rest.iter().take(20).position(|word| word.is(": = is are be - →"));
    let between = &rest[..verb.unwrap_or(rest.len())];
    let number = between
        .iter()
        .find_map(|it| it.text.trim_start_matches('q').parse().ok())
        .filter(|_| between.len() <= 3);
    let is_near = between.len() <= 1
        && (number.is_some() || between.iter().all(|it| it.is("must should choice option here")))
        || opening(between, "to/for").is_some();
    match verb {
        _ if words[found.end - 1].is(":") => Some((found.end, Rank::Declared, None)),
        Some(at) if is_near => {
            let length = at + 1 + opening(&rest[at + 1..], ":").unwrap_or(0);
            let is_denied = opening(&rest[length..], "not").is_some()
                && opening(&rest[length..], "not true/determined/enough").is_none();
            (!is_denied || rest[length - 1].is(":")).then_some(())?;
            let is_declared = rest[length - 1].is(":") || any(clause, "final");
            Some((
                found.end + length,
                if is_declared { Rank::Declared } else { Rank::Told },
                number,
            ))
        }
        None if rest.is_empty() => Some((found.end, Rank::Declared, None)),
        _ => None,
    }
}

impl Reader<'_> {
    pub(super) fn offers(&self, reply: &str, regions: &[Region], asked: &[Asked<'_>]) -> Offers {
        let mut offers = Offers::default();
        let shown = regions.iter().filter(|it| it.role != Role::Thinking);
        for Region { span, role } in shown.take_while(|_| self.may_go_on()) {
            let before = offers.all.len();
            self.add_offers(reply, span.clone(), asked, &mut offers);
            if *role == Role::Tagged {
                // Tags may hold a heading or a box of their own, or reasoning that ends in one.
                let inner = &mut offers.all[before..];
                if inner.iter().any(|offer| offer.rank > Rank::Bare) {
                    inner
                        .iter_mut()
                        .filter(|it| it.rank > Rank::Bare)
                        .for_each(|it| it.rank = Rank::Tagged);
                } else {
                    let first = offers.all.drain(before..).next();
                    let (cue, is_beside) =
                        first.map_or((offers.cue.take(), false), |it| (it.cue, it.is_beside));
                    let text = reply[span.clone()].into();
                    (offers.afterword, offers.has_told) = (Afterword::default(), true);
                    offers.all.push(Offer {
                        text,
                        rank: Rank::Tagged,
                        number: None,
                        cue,
                        is_beside,
                    });
                }
            }
        }
        offers
    }

    fn add_offers(
        &self,
        reply: &str,
        span: Range<usize>,
        asked: &[Asked<'_>],
        offers: &mut Offers,
    ) {
        let mut blocks = self.blocks(reply, span.clone(), &|value| !answers_in(value).is_empty());
        // To rule something out may be just what is asked.
        if asked.iter().all(|it| {
            !it.seeks_false() && !words::has(&it.stem, RULED_OUT) && it.sort != AnswerSort::Truth
        }) {
            drop_rejected(&mut blocks);
        }
        let (mut boxes, mut taken) = (self.boxes(reply, span).into_iter().peekable(), 0);
        let is_bare = |text: &str| match asked {
            [one] => {
                self.may_go_on() && self.is_bare(one, text) && self.in_sentence(one, text).is_some()
            }
            _ => false,
        };
        let last_run =
            blocks.iter().rposition(|it| it.sentence().is_none_or(|it| !is_bare(&it.text)));
        let is_heading = |block: &Block| block.sentence().is_some_and(Sentence::heads);
        let mut heading = Heading::Answer;
        for (at, block) in blocks.iter().enumerate().take_while(|_| self.may_go_on()) {
            let sentence = match block {
                Block::Sentence(sentence) => sentence,
                Block::Json(value) => {
                    answers_in(value).into_iter().for_each(|it| {
                        offers.add(written(it, asked.len() == 1), Rank::Declared, None)
                    });
                    continue;
                }
                Block::Truncated => {
                    offers.add(String::new(), Rank::Declared, None);
                    continue;
                }
                Block::Row(_) | Block::TableStart => continue,
            };
            let words = &sentence.words;
            let own: Vec<_> =
                std::iter::from_fn(|| boxes.next_if(|it| it.start < sentence.place.end)).collect();
            offers.afterword.hear(self, sentence);
            if let [one] = asked
                && offers.afterword.is_revising
                && !blocks[..at]
                    .last()
                    .and_then(Block::sentence)
                    .is_some_and(|it| it.text.ends_with('?'))
                && let Some(other) = self.parting_answer(one, sentence)
            {
                offers.afterword.parting = Some(other);
            }
            if at < taken {
                continue;
            }
            offers.hear(words);
            if sentence.heads() {
                heading = Heading::of(words, asked, self.puzzle);
            } else if !is_bare(&sentence.text)
                || sentence.starts_paragraph && !blocks[..at].last().is_some_and(is_heading)
                || !sentence.is_listed && any(words, "is has")
            {
                heading = Heading::Answer;
            } else if heading == Heading::Unclear
                && offers.all.last().is_some_and(|it| it.rank == Rank::Bare)
            {
                offers.cue.get_or_insert(Cue::Rival);
            }
            if !own.is_empty() {
                own.iter()
                    .for_each(|it| offers.add(reply[it.clone()].into(), Rank::Declared, None));
                if is_doubted(reply, sentence, own[0].start..own[own.len() - 1].end) {
                    offers.add(sentence.text.clone(), Rank::Declared, None);
                }
            } else if let Some((end, rank, number)) =
                announcement(sentence).filter(|_| !any(words, "?") || any(words, ":"))
            {
                let next_box = boxes.peek().map_or(usize::MAX, |found| found.start);
                let rank = match sentence.mood {
                    _ if offers.cue.is_none()
                        && !any(words, "final")
                        && asks_another(blocks[..at].last(), asked) =>
                    {
                        Rank::Aside
                    }
                    Mood::Supposed => Rank::Bare,
                    _ => rank,
                };
                let following = if rank == Rank::Aside { &[] } else { &blocks[at + 1..] };
                let (text, lines) = announced(sentence, end, following, next_box);
                taken = at + 1 + lines;
                // The "1." before the one answer is no number of an item.
                let is_lone = asked.len() == 1 && lines == 1;
                let text = text.map(|it| if is_lone { it.replacen("\n1. ", "\n", 1) } else { it });
                text.into_iter().for_each(|text| offers.add(text, rank, number));
            } else if let Some((reasons, conclusion)) = sentence.text.rsplit_once(", so ")
                && sentence.mood == Mood::Stated
                && is_bare(conclusion)
                && (blocks.len() == 1
                    && self.words(reasons).iter().all(|it| it.is_item() || it.is("< >"))
                    || opening(after(words, "but/and/hmm/oh"), SECOND_THOUGHT).is_some()
                        && at + 1 == blocks.len()
                        && !any(&self.words(conclusion), "or no not")
                        && self.words(conclusion).iter().any(|it| asked[0].has_own(it)))
            {
                offers.sentences_since += 1;
                offers.add(conclusion.into(), Rank::Bare, None);
            } else if self.gives_place(&blocks, at, asked) {
                // A corrected ranking leaves the answer to the grid.
                if offers.cue.take() == Some(Cue::Correction) {
                    offers.all.clear();
                }
                offers.sentences_since += 1;
            } else if is_bare(&sentence.text)
                && sentence.mood != Mood::Supposed
                && heading != Heading::Denying
                && !sentence.only_wonders(blocks.get(at + 1).and_then(Block::sentence))
                && !(offers.has_told
                    && offers
                        .all
                        .last()
                        .is_some_and(|it| self.offers_nothing(&blocks, at, asked, &it.text)))
            {
                let is_named = any(words, "correct right answer choose pick select");
                let is_edge = at == 0 || last_run.is_none_or(|last| at > last);
                if is_named || is_edge || offers.cue.is_some() || offers.sentences_since == 0 {
                    let text = after(words, "or|alternatively|no ,|wait|actually|sorry|correction")
                        .first();
                    let text = text
                        .filter(|_| offers.cue.is_some())
                        .map_or(&sentence.text[..], |it| &sentence.text[it.span.start..]);
                    let rank = match heading {
                        _ if is_named => Rank::Told,
                        Heading::Other => Rank::Aside,
                        _ => Rank::Bare,
                    };
                    offers.add(text.into(), rank, None);
                }
            } else if offers.sentences_since == 0
                && sentence.mood == Mood::Stated
                && cues::withdraws(words)
                && !offers.all.is_empty()
            {
                offers.add(String::new(), Rank::Declared, None);
            } else if offers.sentences_since == 0 && offers_another(words) {
                offers.add(sentence.text.clone(), Rank::Bare, None);
            } else {
                offers.sentences_since += 1;
            }
        }
        boxes.for_each(|it| offers.add(reply[it].into(), Rank::Declared, None));
        self.free(blocks);
    }
}

/// Takes out the lists of what is ruled out, and the lines that are crossed.
fn drop_rejected(blocks: &mut Vec<Block>) {
    let mut rejection = Rejection::None;
    blocks.retain(|block| {
        rejection = block.sentence().map_or(Rejection::None, |it| rejection.at(it));
        block.sentence().is_none_or(|it| {
            let is_crossed =
                it.text.starts_with(['❌', '✗', '✘']) || it.text.ends_with(['❌', '✗', '✘']);
            !matches!(rejection, Rejection::Heading | Rejection::Below { .. }) && !is_crossed
                || announcement(it).is_some()
        })
    });
}

/// Whether the words are "Amy is equally possible", and no more.
fn offers_another(words: &[Word]) -> bool {
    let [item, rest @ ..] = after(words, OPENER) else { return false };
    item.is_item()
        && opening(rest, "is/seems equally/also a? possible/possibility/likely/valid | can not be ruled out | is not impossible").is_some()
}

/// Whether an "or" or a "not" stands next to the boxes of a sentence.
fn is_doubted(reply: &str, sentence: &Sentence, boxed: Range<usize>) -> bool {
    let beyond = words::plain(reply.get(boxed.end..sentence.place.end).unwrap_or(""));
    let before = reply.get(sentence.place.start..boxed.start).unwrap_or("");
    let before = words::plain(before.rsplit_once('\\').map_or(before, |(front, _)| front));
    opening(after(&beyond, "text"), "or").is_some()
        || before.len() > 1
            && before.iter().rfind(|it| !it.is_mark()).is_some_and(|it| it.is("or not"))
}

/// The answer after the sentence's first `lead` words, and how many more sentences it takes up.
/// It runs to the end of its paragraph, or is the next one.
fn announced(
    sentence: &Sentence,
    lead: usize,
    following: &[Block],
    next_box: usize,
) -> (Option<String>, usize) {
    let rest = &sentence.text[sentence.words[lead - 1].span.end..];
    let has_rest = sentence.words[lead..].iter().any(|word| !word.is_mark()) || rest.contains("[]");
    // A numbered list under a whole answer explains it.
    let is_whole = matches!(after(&sentence.words[lead..], "the"), [only, rest @ ..] if only.is_item() && rest.iter().all(|it| it.is(". !")));
    let following = following.iter().take(LONGEST).map_while(Block::sentence).enumerate();
    let following = following.take_while(|(index, it)| {
        let is_new = announcement(it).is_some()
            || next_box < it.place.end
            || is_whole && it.number.as_ref().is_some_and(|it| it == "1");
        let turns = cues::cue(&it.words).is_some_and(|cue| cue != Cue::Trial);
        !is_new && (*index == 0 && !has_rest || !it.starts_paragraph && !turns)
    });
    let lines: Vec<_> = following.map(|(_, it)| line_of(it)).collect();
    ((has_rest || !lines.is_empty()).then(|| format!("{rest}{}", lines.concat())), lines.len())
}

/// A sentence as text that goes on from the one before.
pub(super) fn line_of(sentence: &Sentence) -> String {
    let number = sentence.number.as_ref().map(|it| format!("{it}. ")).unwrap_or_default();
    format!("{}{number}{}", if sentence.starts_line { "\n" } else { " " }, sentence.text)
}
