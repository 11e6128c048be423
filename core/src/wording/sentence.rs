//! Sentences in pieces, so that an app can draw items and clues its own way.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use crate::base::Name;
use crate::model::{ClueId, ItemId};

/// A run of a [`Sentence`]. Every piece carries the text that stands for it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SentencePiece {
    /// Plain words.
    Text(String),
    /// The mention of an item.
    Item(ItemId, String),
    /// The mention of a clue.
    Clue(ClueId, String),
    /// A name of the author's, which keeps its letter case at the start of a sentence.
    Name(String),
}

impl SentencePiece {
    /// Its words.
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) | Self::Item(_, text) | Self::Clue(_, text) | Self::Name(text) => text,
        }
    }

    pub(super) fn text_mut(&mut self) -> &mut String {
        match self {
            Self::Text(text) | Self::Item(_, text) | Self::Clue(_, text) | Self::Name(text) => text,
        }
    }
}

/// Words in pieces. `to_string()` joins them. No two pieces of plain text are neighbours.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Sentence {
    pub(super) pieces: Vec<SentencePiece>,
    pub(super) syntax: Syntax,
    /// The same words in each further case of their language, if they hold a noun.
    pub(super) cases: Vec<(Name, Sentence)>,
}

/// How some words were put together, so that they need never be read to find out. It is no part
/// of what they say.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Syntax {
    /// If they are one clause about an item: the item, and the bytes before the predicate.
    pub(super) subject: Option<(ItemId, usize)>,
    /// The row that a comparison ends on, but for its source.
    pub(super) object: Option<ItemId>,
    /// Whether they hold a list with commas, outside brackets.
    pub(super) has_commas: bool,
    /// Whether they open with the "both" of "both a and b".
    pub(super) opens_with_both: bool,
    /// Whether they need letters or nested brackets, and so read as logic.
    pub(super) is_formal: bool,
    /// How often they name the variable of each depth. The last is for all that are deeper too.
    pub(super) mentions: [u8; 4],
    /// Outside English, the bytes of the verb, if they are one clause or one predicate.
    pub(super) verb: Option<(usize, usize)>,
    /// The number that they spell, or how many they list.
    pub(super) count: Option<usize>,
}

impl PartialEq for Syntax {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Syntax {}

impl Hash for Syntax {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Sentence {
    /// No words yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The template, with each `{name}` in it replaced by the argument of that name. A name that
    /// has no argument stays as it is.
    pub fn from_template(template: &str, arguments: &[(&str, Sentence)]) -> Self {
        let (mut words, mut rest) = (Self::new(), template);
        while let Some((text, tail)) = rest.split_once('{')
            && let Some((place, tail)) = tail.split_once('}')
        {
            words.push(text);
            match arguments.iter().find(|(name, _)| *name == place) {
                Some((_, argument)) => words.push(argument),
                None => words.push(format!("{{{place}}}")),
            }
            rest = tail;
        }
        words.then(rest)
    }

    /// "a, b and c", with `last` for "and".
    pub fn list(parts: impl IntoIterator<Item: Into<Sentence>>, last: &str) -> Self {
        super::grammar::join(parts.into_iter().map(Into::into), ", ", &format!(" {last} "))
    }

    /// A small number in words, and a larger one in digits.
    pub fn number(count: usize) -> Self {
        super::grammar::number_word(count).into()
    }

    /// Its pieces, in order.
    pub fn pieces(&self) -> &[SentencePiece] {
        &self.pieces
    }

    /// Whether it has no words.
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// The words with a capital, unless they open with a name, and a full stop.
    pub(crate) fn closed(self) -> Self {
        let is_closed =
            self.pieces.last().is_none_or(|last| super::grammar::is_closed(last.text()));
        if is_closed { self.opened() } else { self.opened().then(".") }
    }

    pub(super) fn opened(mut self) -> Self {
        if let Some(SentencePiece::Text(text) | SentencePiece::Clue(_, text)) =
            self.pieces.first_mut()
        {
            *text = super::grammar::capitalized(text);
        }
        self
    }

    /// A clause about an item, which goes by this noun.
    pub(super) fn about(item: ItemId, noun: Self, predicate: Self) -> Self {
        let mut words = noun.then(" ");
        words.syntax.subject = Some((item, words.length()));
        words.then(predicate)
    }

    /// The item that the clause is about, and what is said of it.
    pub(super) fn split_subject(&self) -> Option<(ItemId, Self)> {
        let (item, skipped) = self.syntax.subject?;
        let syntax = Syntax { subject: None, ..self.syntax };
        Some((item, Self { syntax, ..self.slice(skipped..self.length()) }))
    }

    /// Its length in bytes.
    pub(super) fn length(&self) -> usize {
        self.pieces.iter().map(|piece| piece.text().len()).sum()
    }

    /// The words in these bytes.
    pub(super) fn slice(&self, Range { mut start, mut end }: Range<usize>) -> Self {
        let mut pieces = self.pieces.clone();
        pieces.retain_mut(|piece| {
            let length = piece.text().len();
            piece.text_mut().truncate(end);
            piece.text_mut().drain(..start.min(end).min(length));
            (start, end) = (start.saturating_sub(length), end.saturating_sub(length));
            !piece.text().is_empty()
        });
        Self { pieces, ..Self::default() }
    }

    /// The same words, which open with a verb of so many bytes.
    pub(super) fn with_verb(mut self, length: usize) -> Self {
        self.syntax.verb = Some((0, length));
        self
    }

    /// The same words, known to read as logic.
    pub(super) fn formal(mut self) -> Self {
        self.syntax.is_formal = true;
        self
    }

    /// The same words, as an aside that has no bearing on the syntax around it.
    pub(crate) fn aside(self) -> Self {
        Self { syntax: Syntax::default(), ..self }
    }

    /// Adds text, a piece or another sentence at the end.
    pub fn push(&mut self, words: impl Into<Sentence>) {
        let words = words.into();
        if self.cases.is_empty() {
            self.cases = words.cases.iter().map(|(case, _)| (case.clone(), self.clone())).collect();
        }
        for (index, (_, own)) in self.cases.iter_mut().enumerate() {
            own.push(words.cases.get(index).map_or(&words, |(_, declined)| declined));
        }
        let Self { pieces, syntax, .. } = words;
        self.syntax.has_commas |= syntax.has_commas;
        self.syntax.is_formal |= syntax.is_formal;
        for (own, more) in self.syntax.mentions.iter_mut().zip(syntax.mentions) {
            *own = own.saturating_add(more);
        }
        if !pieces.is_empty() {
            self.syntax.object = syntax.object;
        }
        if self.is_empty() {
            self.syntax.subject = syntax.subject;
            self.syntax.opens_with_both = syntax.opens_with_both;
        }
        for piece in pieces {
            match (self.pieces.last_mut(), piece) {
                (Some(SentencePiece::Text(text)), SentencePiece::Text(more)) => {
                    text.push_str(&more)
                }
                (_, piece) => self.pieces.push(piece),
            }
        }
    }

    /// This sentence with more words at its end.
    #[must_use]
    pub fn then(mut self, words: impl Into<Sentence>) -> Self {
        self.push(words);
        self
    }
}

impl From<SentencePiece> for Sentence {
    fn from(piece: SentencePiece) -> Self {
        let is_nothing = matches!(&piece, SentencePiece::Text(text) if text.is_empty());
        Self { pieces: if is_nothing { Vec::new() } else { vec![piece] }, ..Self::default() }
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        SentencePiece::Text(text).into()
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Sentence {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<&Sentence> for Sentence {
    fn from(sentence: &Sentence) -> Self {
        sentence.clone()
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces.iter().try_for_each(|piece| formatter.write_str(piece.text()))
    }
}

/// A sentence of these texts, pieces and sentences, in order.
#[macro_export]
macro_rules! say {
    ($($words:expr),+ $(,)?) => {{
        let mut sentence = $crate::Sentence::new();
        $(sentence.push($words);)+
        sentence
    }};
}
