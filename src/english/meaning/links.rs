//! Whether the words between two nouns say that they are one row.
//!
//! "Amy owns the dog" does. "Amy admires the dog's owner" does not, and "Amy eschews tea" may not.

use super::{Interpreter, Meant, Row, refuse};
use crate::english::grammar::tree::{Head, Noun};
use crate::english::words::among;
use crate::english::words::classes::{
    AUXILIARY, COPULA, FUNCTION, NOUN, PERSON, PLACE, PREPOSITION, TITLE, VERB,
};
use crate::english::words::comparatives::Dimension;
use crate::english::words::pattern::{before, contains};
use crate::english::words::token::Token;

/// The stems of what one person does with another.
const SOCIAL: &str = "visit meet met know marri date call help chase join accompani admir with";
/// The stems of verbs by which a thing has a person.
const HOLDING: &str = "featur includ star carri employ hire hous seat hold held depict portray honor honour suit fit get got take took use choos chose pick";
/// The stems of verbs by which a house is someone's.
const DWELLING: &str = "own occupi inhabit rent leas buy bought paint build built take took get got choos chose pick like love prefer hold held";
/// The stems of verbs that leave it open whether what follows "to" is so.
const UNSURE: &str = "tri attempt appear tend intend meant promis threaten";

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
        let is_held = subject
            .item
            .is_some_and(|item| vocabulary.puzzle[item].name().starts_with(char::is_uppercase))
            && words.iter().all(|word| among(&word.stem, HOLDING));
        let relates_people = match subject.is_person {
            true if is_identity => {
                (is_name || object.is_of_person && contains(&object.words, "of/to/with"))
                    && !is_at_home
                    && !is_only_name()
            }
            true => {
                let is_theirs = object.is_of_person && is_governed && contains(&object.words, "of");
                let is_by_age = before(&object.words, "old").is_some()
                    && link.iter().any(|word| among(&word.stem, SOCIAL));
                (object.is_person || is_name || is_theirs || is_by_age)
                    && !(is_at_home && is_governed)
            }
            false => {
                object.is_person
                    && !is_identity
                    && !is_governed
                    && (is_name && !is_held
                        || !words
                            .iter()
                            .all(|word| among(&word.stem, HOLDING) || vocabulary.is_attested(word)))
            }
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
        let is_lined_up = vocabulary.is_lined_up();
        let is_located = words
            .iter()
            .all(|word| word.is("live lives lived sit sits sat stand stands stood located"));
        let is_beside = is_lined_up
            && is_located
            && link.iter().any(|word| word.is("by up down off out along around"));
        let is_elsewhere = is_lined_up && !is_identity && !self.is_indoors(link, object);
        if is_beside
            || is_elsewhere
            || kind.is_some_and(Dimension::is_time) && before(link, "by").is_some()
        {
            return refuse(link, "it may mean near the item, and not at it");
        }

        let is_measure = item.is_some_and(|item| item.quantity.is_some());
        let is_known = |(at, word): &(usize, &&Token)| {
            let next = link.get(at + 1);
            let is_unsure = (among(&word.stem, UNSURE) || word.is("wanted"))
                && next.is_some_and(|next| next.is("to"));
            // In "… and Eve owns the cat", Eve is someone else.
            let is_governed =
                link[..*at].last().is_some_and(|word| word.has(PREPOSITION) || word.capital);
            let is_stranger = !is_governed
                && word.capital
                && word.is_content()
                && next.is_some_and(|next| next.has(AUXILIARY) || next.is_finite_verb());
            if is_unsure || is_stranger {
                return vocabulary.is_attested(word);
            }
            let ties = |next: &&Token| {
                next.is("with as in at on") || !subject.is_person && next.has(PREPOSITION)
            };
            let is_passive = word.is_past() && at > &0 && link[*at..].iter().any(ties);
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

    /// Where the object is a house, whether the words lead into it: "in", but not "in sight of".
    fn is_indoors(&self, link: &[&Token], object: &Noun) -> bool {
        let Some(at) = object.words.iter().position(|word| word.is_item()) else { return true };
        if !object.words.get(at + 1).is_some_and(|noun| noun.is("house home cottage cabin")) {
            return true;
        }
        let path = [link, &object.words[..at]].concat();
        let Some(last) = path.iter().rposition(|word| word.has(PREPOSITION)) else {
            let is_own = |word: &&Token| {
                !word.is_content()
                    || among(&word.stem, DWELLING)
                    || self.vocabulary.is_attested(word)
            };
            return link.iter().all(is_own);
        };
        let previous = last.checked_sub(1).map(|at| path[at]);
        path[last].is("in at inside into with")
            || previous.is_some_and(|word| word.has(PERSON) || among(&word.stem, "belong move"))
    }
}
