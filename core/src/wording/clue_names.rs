//! What clues and testimony are called in a sentence.

use super::answers::SUPPOSITION;
use super::claim::Row;
use super::messages::{Message, tell};
use super::{Prose, Sentence, SentencePiece, Speaker, grammar};
use crate::model::{ClueId, Role};

/// Whether the label is `story`, `story2` or the like.
pub(crate) fn is_of_story(label: &str) -> bool {
    label.trim_end_matches(|it: char| it.is_ascii_digit()) == "story"
}

/// The name of a clue that a reader knows by no label: the story or the supposition.
pub(super) fn unlabelled(label: &str) -> Option<Message> {
    match is_of_story(label) {
        true => Some(Message::TheStory),
        false => (label == SUPPOSITION).then_some(Message::TheSupposition),
    }
}

impl Prose<'_> {
    /// Which of its speaker's statements a testimony is, from 1, if there are several.
    pub(super) fn turn(&self, id: ClueId) -> Option<usize> {
        let own = self.puzzle.clues().filter(|other| other.role() == self.puzzle.clue(id).role());
        own.clone().nth(1).map(|_| own.take_while(|other| other.id() != id).count() + 1)
    }

    /// "clues 3 and 9". Testimony and clues with names are each named in full.
    pub(super) fn clue_names(&self, clues: &[ClueId]) -> Sentence {
        let label = |&id: &ClueId| {
            let clue = self.puzzle.clue(id);
            (!matches!(clue.role(), Role::Testimony(_))
                && clue.label().starts_with(char::is_numeric))
            .then(|| SentencePiece::Clue(id, clue.label().into()).into())
        };
        let labels: Vec<_> = clues.iter().filter_map(label).collect();
        let numbered = (labels.len() > 1)
            .then(|| self.noun_phrase(Message::Clues.entry(), &[("labels", self.and(labels))]));
        let named = clues.iter().filter(|clue| numbered.is_none() || label(clue).is_none());
        let mut named: Vec<_> = named.map(|&clue| self.clue_name(clue)).collect();
        let before = named.len();
        named.dedup_by_key(|name| name.to_string());
        let count = clues.len() - (before - named.len());
        let mut words = self.and(named.into_iter().chain(numbered).collect()).aside();
        words.syntax.count = Some(count);
        words
    }

    /// "clue 7", or for testimony "Aria's second statement".
    pub(crate) fn clue_name(&self, id: ClueId) -> Sentence {
        if let Some(translator) = self.translator() {
            return translator.clue_name(id);
        }
        let clue = self.puzzle.clue(id);
        let name = match (clue.role(), unlabelled(clue.label())) {
            (Role::Testimony(speaker), _) => {
                let what = match self.turn(id) {
                    Some(turn) => format!("{} statement", grammar::ordinal(turn)),
                    None => "statement".into(),
                };
                self.owned(&Row::Item(speaker), &what).to_string()
            }
            (_, Some(name)) => tell!(self, (name)).to_string(),
            _ if clue.label().starts_with(char::is_numeric) => format!("clue {}", clue.label()),
            _ => format!("clue \"{}\"", clue.label()),
        };
        SentencePiece::Clue(id, name).into()
    }
}
