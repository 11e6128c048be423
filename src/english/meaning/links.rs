//! Whether the words between two nouns say that they are one row.
//!
//! "Amy owns the dog" does. "Amy admires the dog's owner" does not, and "Amy eschews tea" may not.

use super::{Interpreter, Meant, Row, refuse};
use crate::english::grammar::tree::{Head, Noun};
use crate::english::words::classes::{
    COPULA, FUNCTION, NOUN, PERSON, PLACE, PREPOSITION, TITLE, VERB,
};
use crate::english::words::comparatives::Kind;
use crate::english::words::pattern::{before, contains};
use crate::english::words::token::Token;

impl Interpreter<'_> {
    pub(super) fn check_link(&self, subject: &Row, link: &[&Token], object: &Noun) -> Meant<()> {
        let vocabulary = self.vocabulary;
        let item = match object.head {
            Head::Item(token) => Some(token),
            _ => None,
        };
        let category = item.and_then(|item| vocabulary.category_of(item));
        let words: Vec<_> = link
            .iter()
            .copied()
            .filter(|word| !word.has(FUNCTION | COPULA | TITLE) && !word.capital)
            .collect();
        let last = link.iter().rfind(|word| !word.has(TITLE) && !word.capital);
        let is_governed = last.is_some_and(|word| word.has(PREPOSITION));
        let is_naming = |word: &&Token| {
            word.is("name") || category.is_some_and(|category| vocabulary.names(word, category))
        };
        let is_identity = words.iter().all(is_naming)
            && !link.iter().any(|word| word.has(PREPOSITION))
            && (link.is_empty() || !words.is_empty() || link.iter().any(|word| word.has(COPULA)))
            || last.is_some_and(|word| word.is("as"))
            || contains(link, "goes/go/paired/matched with");
        let all = [link, &object.words].concat();
        let is_at_home = all.iter().any(|word| word.has(PLACE))
            && link.iter().all(|word| !word.has(PREPOSITION) || word.is("in at on of"));

        let is_name = item.is_some_and(|item| vocabulary.is_person(item));
        let is_only_name = || {
            object.words.iter().all(|word| {
                !word.is_content()
                    || word.capital
                    || word.has(PERSON | COPULA)
                    || word.is("one")
                    || is_naming(word)
            })
        };
        let relates_people = match subject.is_person {
            true if is_identity => {
                (is_name || object.is_of_person && contains(&object.words, "of/to/with"))
                    && !is_at_home
                    && !is_only_name()
            }
            true => (object.is_person || is_name) && !(is_at_home && is_governed),
            false => object.is_person && is_name && !is_identity && !is_governed,
        };
        let own = subject.item.map(|item| vocabulary.puzzle[item].category());
        let is_same_sort = own.is_some()
            && own == category
            && !link.is_empty()
            && category.is_some_and(|category| !vocabulary.puzzle[category].is_several())
            && !is_identity;
        if relates_people || is_same_sort {
            return refuse(
                if link.is_empty() || is_identity { &object.words } else { link },
                "it relates two rows in a way that is not known",
            );
        }

        let kind = category.and_then(|category| vocabulary.scale(category)).map(|scale| scale.kind);
        let is_lined_up = vocabulary.scales().any(|(_, scale)| scale.kind == Kind::Position);
        let is_located = words
            .iter()
            .all(|word| word.is("live lives lived sit sits sat stand stands stood located"));
        let is_beside = is_lined_up
            && is_located
            && link.iter().any(|word| word.is("by up down off out along around"));
        if is_beside || kind.is_some_and(Kind::is_time) && before(link, "by").is_some() {
            return refuse(link, "it may mean near the item, and not at it");
        }

        let is_measure = item.is_some_and(|item| item.quantity.is_some());
        let is_known = |(at, word): &(usize, &&Token)| {
            let is_passive = word.is_past()
                && at > &0
                && !subject.is_person
                && link[*at..].iter().any(|next| next.has(PREPOSITION));
            let is_label = *at > 0
                && link[at - 1].has(VERB | PREPOSITION)
                && (at + 1 == link.len()
                    && item.is_some_and(|item| item.span == object.words[0].span)
                    || link[at - 1].has(PREPOSITION));
            !word.is_content()
                || word.capital
                || word.has(VERB | NOUN | COPULA | TITLE)
                || vocabulary.is_attested(word)
                || is_passive
                || is_label
                || is_measure && word.is_past()
        };
        match link.iter().enumerate().find(|word| !is_known(word)) {
            Some((_, word)) => refuse(&[word], "it is not known to tie a row to its item"),
            None => Ok(()),
        }
    }
}
