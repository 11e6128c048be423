//! The statements in a reply's reasoning, and whether each follows from the clues.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Reader;
use super::blocks::{Block, Sentence};
use super::cues::{OPENER, refutes};
use super::regions::{Region, Role};
use super::rotations::start_of;
use super::suppositions::Mood;
use super::words::{Word, any, find, has, opening};
use crate::english::circles::tells_seats_apart;
use crate::{Error, Expr, Frequency, Options, QuestionDraft};

/// What may stand before a claim, beside the openers of any sentence.
const LEADS: &str = "this/that/which/it means/implies/gives/shows/leaves/tells/follows us? that?|we/i also/now/can/already? know/conclude/deduce/get/have/see/infer/find that?|note/recall that|by process? of? elimination|it must be that|since|because|given that?";
const CITATION: &str = "from/by/per/using/with/applying/combining/given/according/based? to/on? clue/clues/step/steps/rule/hint";
/// The forms in which a deduction is told, and the plain ones.
const MODALS: [(&str, &str); 7] = [
    ("must be|has to be|can only be", "is"),
    ("must have|has to have|can only have", "has"),
    ("can not be|must not be", "is not"),
    ("can not have|must not have", "does not have"),
    ("can not|must not", "does not"),
    ("must", "does"),
    ("therefore|thus|also|indeed|definitely", ""),
];

/// One statement of a reply's reasoning.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Claim {
    /// The sentence that makes it, without markup.
    pub text: String,
    /// The bytes of that sentence in the reply.
    pub span: Range<usize>,
    /// What it was read as.
    pub statement: Expr,
    /// Whether it holds in every solution.
    pub follows: bool,
    /// In how many it holds, which tells a false step from a leap.
    pub frequency: Frequency,
    /// Whether it stands in the reply's thinking.
    pub thinking: bool,
}

impl Claim {
    /// Its line, from 1, in the reply that was judged.
    pub fn line_in(&self, reply: &str) -> usize {
        1 + reply.bytes().take(self.span.start).filter(|&byte| byte == b'\n').count()
    }
}

impl Reader<'_> {
    pub(super) fn claims(
        &self,
        reply: &str,
        regions: &[Region],
        options: &Options,
    ) -> Result<Vec<Claim>, Error> {
        // Reasoning about a puzzle's one question takes that question's "if" for granted.
        let supposing = match &self.puzzle.draft().questions[..] {
            [only] => only.supposing.clone(),
            _ => None,
        };
        // A reply may count the seats of a round table from anyone.
        let circle = start_of(self.puzzle).map(|(_, seat)| self.puzzle[seat].category());
        let is_judged = |it: &Expr| {
            circle.is_none_or(|circle| !tells_seats_apart(it, self.puzzle[circle].name()))
        };
        let (mut claims, mut known) = (Vec::new(), BTreeMap::new());
        let untagged = regions.iter().filter(|region| region.role != Role::Tagged);
        for region in untagged.take_while(|_| self.may_go_on()) {
            let blocks = self.reasoning(reply, region.span.clone());
            for block in blocks.into_iter().take_while(|_| self.may_go_on()) {
                let Some(sentence) = block.sentence() else { continue };
                if sentence.mood != Mood::Stated || any(&sentence.words, "?") {
                    continue;
                }
                if !known.contains_key(&sentence.text) {
                    let mut judged = Vec::new();
                    for statement in self.statements(sentence).into_iter().filter(is_judged) {
                        let mut question = QuestionDraft::new(statement.clone());
                        question.supposing.clone_from(&supposing);
                        let frequency = match self.puzzle.answer(question, options) {
                            Err(Error::Invalid(_)) => None,
                            other => other?.frequency(),
                        };
                        judged.extend(frequency.map(|frequency| (statement, frequency)));
                    }
                    known.insert(sentence.text.clone(), judged);
                }
                let is_edge = |at: &usize| reply.is_char_boundary(*at);
                let start = (0..=sentence.place.start).rfind(is_edge).unwrap_or(0);
                let end = (sentence.place.end..reply.len()).find(is_edge).unwrap_or(reply.len());
                claims.extend(known[&sentence.text].iter().map(|(statement, frequency)| Claim {
                    text: sentence.text.clone(),
                    span: start..end,
                    statement: statement.clone(),
                    follows: *frequency == Frequency::Always,
                    frequency: *frequency,
                    thinking: region.role == Role::Thinking,
                }));
            }
        }
        Ok(claims)
    }

    /// The prose of a stretch, with that in the strings of its JSON.
    fn reasoning(&self, reply: &str, span: Range<usize>) -> Vec<Block> {
        let (text, mut blocks, mut at) = (&reply[span.clone()], Vec::new(), 0);
        for found in self.json_in(text).into_iter().take_while(|_| self.may_go_on()) {
            self.add_prose(&text[at..found.span.start], span.start + at, &mut blocks);
            for remark in found.remarks.into_iter().filter(|it| text[it.clone()].contains(' ')) {
                let lines = text[remark.clone()].replace("\\n", " \n");
                self.add_prose(&lines, span.start + remark.start, &mut blocks);
            }
            at = found.span.end;
        }
        self.add_prose(&text[at..], span.start + at, &mut blocks);
        self.mark_moods(&mut blocks);
        blocks
    }

    /// What a sentence says: as a whole, or else on each side of a "so" or a "because".
    fn statements(&self, sentence: &Sentence) -> Vec<Expr> {
        let (text, words) = (&sentence.text, &sentence.words[..]);
        let reason = opening(self.unopened(words, "so|and|but|now"), "since|because");
        let joints = ", so|, therefore/thus/hence|because|since|;|, meaning|, which means";
        let (mut sides, mut rest) = (Vec::new(), words);
        while let Some(joint) = find(rest, if reason.is_some() { "," } else { joints }) {
            sides.push(&rest[..joint.start]);
            rest = &rest[joint.end..];
        }
        sides.push(rest);
        // With more commas it is not clear where a reason ends, nor how far a report reaches.
        if reason.is_some() && sides.len() != 2 || any(words, "false untrue wrong said claims") {
            sides = vec![words];
        }
        sides.into_iter().filter_map(|side| self.claimed(text, side)).collect()
    }

    /// The words after any openers, labels and citations.
    fn unopened<'w>(&self, mut words: &'w [Word], leads: &str) -> &'w [Word] {
        let may_be_false = self.puzzle.clues().any(|clue| clue.role() != crate::Role::Plain);
        loop {
            // A clue that may be false is quoted, and not claimed.
            let cited = opening(words, CITATION).filter(|_| !may_be_false || !words[0].is("clue"));
            let cited = cited.map(|length| {
                let is_label = |word: &&Word| {
                    word.is("# , and & clue step") || !word.is_item() && word.number().is_some()
                };
                let length = length + words[length..].iter().take_while(is_label).count();
                length
                    + opening(&words[length..], "says/states/tells/gives/means/implies us? that?")
                        .unwrap_or(0)
            });
            let mark =
                words.first().filter(|word| word.is_mark() && !word.is("❌ ✗ ¬ ~ !")).map(|_| 1);
            let label = opening(words, "conclusion/deduction/result/fact/note/answer/reasoning :");
            match cited.or(mark).or(label).or(opening(words, OPENER)).or(opening(words, leads)) {
                Some(length) => words = &words[length..],
                None => return words,
            }
        }
    }

    /// "Amy and Bo have the cat and the dog" does not say who has which.
    fn pairs_loosely(&self, words: &[Word]) -> bool {
        let words: Vec<_> = words.iter().filter(|word| !word.is("the a an")).collect();
        let kind = |word: &Word| word.items.first().map(|&item| self.puzzle[item].category());
        let pairs = words.windows(3).filter(|it| it[1].is("and") && kind(it[0]) == kind(it[2]));
        let single = pairs.filter_map(|it| kind(it[0])).filter(|&it| !self.puzzle[it].is_several());
        single.count() > 1 && !words.iter().any(|word| word.is("respectively"))
    }

    fn claimed(&self, text: &str, words: &[Word]) -> Option<Expr> {
        let mut words = self.unopened(words, LEADS);
        let tails = "( by/from/per/see? clue/clues/step/elimination/given|by process? of? elimination|by/from/per clue/clues/step|according to";
        let tail;
        (words, tail) = words.split_at(find(words, tails).map_or(words.len(), |it| it.start));
        let is_struck = refutes(tail) || has(tail, "forbids/excludes/rules out? this/that/it");
        if is_struck && !any(words, "not") || self.pairs_loosely(words) {
            return None;
        }
        while let [front @ .., last] = words
            && last.is(". , ! ✓ ✔ ✅ -")
        {
            words = front;
        }
        words.iter().find(|word| word.is_item())?;
        let (start, end) = (words.first()?.span.start, words.last()?.span.end);
        let read = |text: &str| self.phrasebook.statement(&format!("{text}."), &self.limits);
        let reworded = MODALS.iter().filter_map(|(modal, plain)| {
            let found = &words[find(words, modal)?];
            let (before, after) = (found.first()?.span.start, found.last()?.span.end);
            Some(format!("{}{plain}{}", &text[start..before], &text[after..end]))
        });
        read(&text[start..end]).or_else(|| reworded.take(1).find_map(|text| read(&text)))
    }
}
