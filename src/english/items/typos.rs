//! Mends small slips, in items and in the words that bear on the logic.

use super::Vocabulary;
use super::vocabulary::extend_key;
use crate::ItemId;
use crate::english::words::classes::{self, FUNCTION, LOGIC};
use crate::english::words::token::Token;

/// How readily an unknown word is taken for a misspelling.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mending {
    Never,
    /// Only where the word is unlikely to be a real one.
    Careful,
    /// For a clue that makes no sense otherwise.
    Bold,
}

/// The edits from one to the other, where they are few enough to be a slip.
fn slip(written: &str, known: &str) -> Option<usize> {
    let allowed = if known.len() >= 9 { 2 } else { 1 };
    let is_near = written.len().abs_diff(known.len()) <= allowed && known.len() < 64;
    let edits = is_near.then(|| strsim::osa_distance(written, known))?;
    (1..=allowed).contains(&edits).then_some(edits)
}

fn is_shuffle(written: &str, known: &str) -> bool {
    let sum = |word: &str| word.bytes().map(u32::from).sum::<u32>();
    written.len() == known.len() && sum(written) == sum(known)
}

impl Vocabulary {
    fn may_be_slip(&self, word: &Token, mending: Mending) -> bool {
        let is_unknown =
            word.is_word() && word.class == 0 && !word.is_item() && word.quantity.is_none();
        match mending {
            Mending::Never => false,
            Mending::Careful => {
                is_unknown
                    && (word.capital && !self.names_any(word) || !self.is_attested(word))
                    && !self.repeated.contains(&word.text)
            }
            Mending::Bold => is_unknown && !self.names_any(word),
        }
    }

    /// The one item that the start of `rest` misspells, in more than `taken` tokens.
    pub(super) fn by_typo(
        &self,
        rest: &[Token],
        taken: usize,
        mending: Mending,
    ) -> Option<(usize, ItemId)> {
        let first = &rest[0];
        if first.has(FUNCTION | LOGIC) || !first.is_word() {
            return None;
        }
        let (mut key, mut has_slip, mut best) =
            (String::new(), false, None::<(usize, usize, ItemId)>);
        for (length, word) in (1..).zip(rest.iter().take(self.longest - 1)) {
            extend_key(&mut key, &word.text);
            has_slip |= self.may_be_slip(word, mending) && !self.forms.contains_key(&word.text);
            if !has_slip
                || length <= taken
                || key.len() < 3
                || word.has(FUNCTION)
                || word.text == "."
            {
                continue;
            }
            let is_likely = |known: &str| {
                let digits =
                    |text: &str| text.bytes().filter(u8::is_ascii_digit).collect::<Vec<_>>();
                let is_bold = mending == Mending::Bold || first.capital;
                let differs_clearly = is_shuffle(&key, known)
                    || (known.len() != key.len() && key.len() >= 4)
                    || key.len() >= 7;
                // "Toffee" is no slip for "coffee".
                let rhymes = known.len() == key.len() && known.get(1..) == key.get(1..);
                (is_bold && known.len() > 3 || differs_clearly)
                    && !rhymes
                    && digits(&key) == digits(known)
            };
            let near = self
                .spellings
                .iter()
                .filter(|(known, _)| mending == Mending::Bold || known.get(..1) == key.get(..1));
            let near: Vec<_> = near
                .filter_map(|(known, item)| {
                    Some((slip(&key, known).filter(|_| is_likely(known))?, *item))
                })
                .collect();
            if let Some(&(edits, item)) = near.iter().min()
                && near.iter().all(|&(other_edits, other)| other == item || other_edits > edits)
                && best.is_none_or(|(fewest, ..)| edits < fewest)
            {
                best = Some((edits, length, item));
            }
        }
        best.map(|(_, length, item)| (length, item))
    }

    /// A misspelt "not" or "before" would otherwise pass as part of a description.
    pub(super) fn mend_logic_words(&self, tokens: &mut [Token], mending: Mending) {
        for at in 0..tokens.len() {
            let word = &tokens[at];
            if word.text.len() < 3 || (word.capital && at > 0) || !self.may_be_slip(word, mending) {
                continue;
            }
            let is_governing = tokens.get(at + 1).is_some_and(|next| next.is("of than to"));
            let is_meant = |known: &&&str| {
                let is_clear = is_shuffle(&word.text, known)
                    || word.text.len() >= 8
                    || (known.len() != word.text.len()
                        && (is_governing
                            || **known == "never"
                            || word.text.len() >= 5 && known.len() >= 6
                            || mending == Mending::Bold));
                known.get(..1) == word.text.get(..1)
                    && is_clear
                    && slip(&word.text, known) == Some(1)
            };
            let mut meant = classes::logic_words().iter().filter(is_meant);
            let Some(known) = meant.next() else { continue };
            let is_sure = meant.all(|other| other.starts_with(&known[..known.len().min(6)]));
            tokens[at].respell((*known).into());
            tokens[at].mended = true;
            if !is_sure {
                (tokens[at].text, tokens[at].class) = ("?".into(), LOGIC | classes::REFUSED);
            }
        }
    }
}
