//! The classes, topics and synonyms of `data/lexicon.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::entries;
use super::senses::{Dimension, Sense};
use super::token::{Token, stem};
use super::units::Unit;

/// A set of classes of words.
pub(crate) type Class = u64;

macro_rules! classes {
    ($($name:ident = $word:literal,)*) => {
        #[allow(clippy::upper_case_acronyms, non_camel_case_types, reason = "it only counts them")]
        enum Place { $($name,)* }
        $(pub(crate) const $name: Class = 1 << Place::$name as u32;)*

        pub(crate) fn class_named(word: &str) -> Option<Class> {
            match word {
                $($word => Some($name),)*
                _ => None,
            }
        }
    };
}

classes! {
    FUNCTION = "function",
    AUXILIARY = "auxiliary",
    PREPOSITION = "preposition",
    LIMITING = "limiting",
    BARRED = "barred",
    ALTERING = "altering",
    COMPARATIVE = "comparative",
    SUPERLATIVE = "superlative",
    ADJECTIVE = "adjective",
    FEMALE = "female",
    MALE = "male",
    TITLE = "title",
    PERSON = "person",
    HOLDER = "holder",
    HOLDING = "holding",
    LIKING = "liking",
    NAMING = "naming",
    PLAIN = "plain",
    DOING = "doing",
    CONTRARY = "contrary",
    INTENDING = "intending",
    KIN = "kin",
    LOCALE = "locale",
    CULPRIT = "culprit",
    SERVED = "served",
    PASSING = "passing",
    POSTURE = "posture",
    SPEECH = "speech",
    SPEAKER = "speaker",
    RELATING = "relating",
    STEP = "step",
    SCORE = "score",
    PENALTY = "penalty",
    REMAINDER = "remainder",
    SELECTING = "selecting",
    INSTRUCTING = "instructing",
    ANSWERING = "answering",
    FEMALE_NAME = "female-name",
    MALE_NAME = "male-name",
    PEOPLE = "people",
    OCCASION = "occasion",
    QUARTERS = "quarters",
}

/// The words that only the grammar may use.
pub(crate) const RESERVED: Class =
    FUNCTION | AUXILIARY | PREPOSITION | LIMITING | BARRED | COMPARATIVE | SUPERLATIVE;
pub(crate) const FIRST_NAME: Class = FEMALE_NAME | MALE_NAME;

/// A kind of category, with the words that go with it.
#[derive(Debug)]
pub(crate) struct Topic {
    pub(crate) name: &'static str,
    names: Vec<String>,
    words: Vec<String>,
    /// The dictionary's mark for its items.
    pub(crate) mark: &'static str,
    pub(crate) is_strict: bool,
}

impl Topic {
    pub(crate) fn is_named_by(&self, word: &Token) -> bool {
        self.names.contains(&word.stem)
    }

    pub(crate) fn has(&self, word: &Token) -> bool {
        word.roots().any(|root| self.words.iter().chain(&self.names).any(|known| known == root))
    }

    /// Whether the word is its own verb, or that verb's doer.
    pub(crate) fn is_done_by(&self, word: &Token) -> bool {
        word.roots().any(|root| self.words.first().is_some_and(|verb| verb == root))
    }
}

/// What a verb makes of a row and an item, as sets of the lexicon's groups of verbs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Relation {
    own: u64,
    /// Those that stand in a line with its own.
    near: u64,
}

impl Relation {
    pub(crate) fn agrees_with(self, other: Self) -> bool {
        self.own & other.own != 0
    }

    pub(crate) fn rivals(self, other: Self) -> bool {
        !self.agrees_with(other) && self.near & other.own != 0
    }
}

#[derive(Default)]
pub(crate) struct Lexicon {
    relations: HashMap<String, Relation>,
    verb_groups: u32,
    written: HashMap<&'static str, Class>,
    stems: HashMap<String, Class>,
    /// The words that a typo may be mended to.
    pub(crate) spellings: Vec<&'static str>,
    pub(crate) topics: Vec<Topic>,
    pub(crate) senses: Vec<Sense>,
    pub(crate) series: Vec<(Dimension, &'static str)>,
    pub(crate) units: HashMap<&'static str, Unit>,
    synonyms: HashMap<&'static str, &'static str>,
}

pub(crate) static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let mut lexicon = Lexicon::default();
    for entry in entries(include_str!("../data/lexicon.txt")) {
        assert!(lexicon.add(entry).is_some(), "the lexicon cannot take: {entry}");
    }
    lexicon
});

impl Lexicon {
    fn add(&mut self, entry: &'static str) -> Option<()> {
        let (head, body) = entry.split_once(':')?;
        let head: Vec<_> = head.split(' ').collect();
        let words = || body.split_whitespace();
        let mut fields = body.split('|');
        match head[..] {
            ["word", class] => {
                let class = class_named(class)?;
                words().for_each(|word| *self.written.entry(word).or_default() |= class);
                self.spellings.extend(words().filter(|_| class & RESERVED != 0));
            }
            ["stem", class] => {
                let class = class_named(class)?;
                words().for_each(|word| *self.stems.entry(stem(word)).or_default() |= class);
            }
            [.., "topic", name] => {
                let mut stems =
                    || fields.next().map(|it| it.split_whitespace().map(stem).collect());
                let (names, words) = (stems()?, stems()?);
                let mark = fields.next().unwrap_or_default().trim();
                self.spellings.extend(body.split_whitespace());
                self.topics.push(Topic { name, names, words, mark, is_strict: head.len() > 2 });
            }
            ["rivals"] => {
                let first = self.verb_groups;
                self.verb_groups += fields.clone().count() as u32;
                let near = 1_u64.checked_shl(self.verb_groups)? - (1 << first);
                for (group, verbs) in (first..).zip(fields) {
                    for verb in verbs.split_whitespace() {
                        let relation = self.relations.entry(stem(verb)).or_default();
                        relation.own |= 1 << group;
                        relation.near |= near;
                    }
                }
            }
            ["sense"] => {
                let sense = Sense::new(body)?;
                for (class, word) in sense.words() {
                    *self.written.entry(word).or_default() |= class;
                    self.spellings.push(word);
                }
                self.senses.push(sense);
            }
            ["series", dimension] => self.series.push((Dimension::named(dimension)?, body.trim())),
            ["unit", measure, size] => {
                let unit = Unit::new(measure, size.parse().ok()?)?;
                self.units.extend(words().map(|word| (word, unit)));
            }
            [kind @ ("peoples" | "same")] => {
                for group in body.split(',') {
                    for word in group.split_whitespace() {
                        self.synonyms.insert(word, group);
                        *self.written.entry(word).or_default() |=
                            PEOPLE * Class::from(kind != "same");
                    }
                }
            }
            _ => return None,
        }
        Some(())
    }

    pub(crate) fn class_of(&self, text: &str, stem: &str, verb: Option<&str>) -> Class {
        let by_stem = |stem| self.stems.get(stem).copied().unwrap_or(0);
        self.written.get(text).copied().unwrap_or(0) | by_stem(stem) | verb.map_or(0, by_stem)
    }

    /// The words that may stand for this one, with itself if it has any.
    pub(crate) fn synonyms(&self, word: &str) -> std::str::SplitWhitespace<'static> {
        self.synonyms.get(word).copied().unwrap_or_default().split_whitespace()
    }

    pub(crate) fn relation(&self, word: &Token) -> Option<Relation> {
        word.roots().find_map(|root| self.relations.get(root)).copied()
    }

    pub(crate) fn topic(&self, name: &str) -> Option<&Topic> {
        self.topics.iter().find(|topic| topic.name == name)
    }
}
