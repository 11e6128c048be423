//! Whether the words round some items join them, as "owns" does and "is afraid of" does not.

use std::collections::HashSet;

use super::Reader;
use super::cues::{DENIAL, DOUBT};
use super::words::{Word, opening, plain};
use crate::english::phrasebook::{is_contrary, is_person, is_unknown};

/// The words of reasoning and of matching, which suit any puzzle.
const JOINING: &str = "therefore thus hence definitely certainly clearly obviously surely indeed
    actually finally now already still again always necessarily uniquely correctly ultimately
    naturally consequently logically currently really simply evidently proudly happily
    end ends ended up turns turned out happens remains maps mapped equals linked connected
    identified determined confirmed found deduced
    fond passionate keen interested spends time aged years old
    think believe give gives giving given leaves leaving rest true correct right answer";

const RULING_OUT: &str =
    "rule/rules/ruling out | eliminate/eliminates/eliminating/precludes/disqualifies/prevents";

/// Whether the words start with "looks after", which is no order.
pub(super) fn is_caring(words: &[Word]) -> bool {
    opening(words, "look/looks/looked/looking after").is_some()
}

fn root(word: &str) -> &str {
    let endings = ["ing", "ies", "ied", "es", "ed", "s", "e", "y"];
    endings.iter().find_map(|ending| word.strip_suffix(ending)).unwrap_or(word)
}

impl Reader<'_> {
    fn is_own(&self, word: &Word) -> bool {
        let roots = self.own_roots.get_or_init(|| {
            let draft = self.puzzle.draft();
            let clues = draft.clues.iter().filter_map(|it| it.wording.as_deref());
            let questions = draft.questions.iter().filter_map(|it| it.wording.as_deref());
            let names = self.puzzle.categories().iter().map(|it| it.name());
            let prose = draft.story.iter().chain(draft.phrases.iter().map(|it| &it.text));
            let texts = clues.chain(questions).chain(names).chain(prose.map(String::as_str));
            texts.flat_map(plain).map(|it| root(&it.text).into()).collect::<HashSet<_>>()
        });
        roots.contains(root(&word.text))
    }

    /// Whether some word parts the items. Between them, each must be one that the reader would take
    /// in a clue, or that the puzzle itself uses. Round them, it is enough that none is contrary.
    pub(super) fn is_indirect(&self, words: &[Word]) -> bool {
        let first = words.iter().position(Word::is_item).unwrap_or(0);
        let last = words.iter().rposition(Word::is_item).unwrap_or(0);
        let items = words.iter().flat_map(|word| word.items.iter().copied());
        let things = self.phrasebook.categories_joined(items);
        words.iter().enumerate().any(|(at, word)| {
            let next = words.get(at + 1).filter(|it| !it.is_item()).map_or("", |it| &it.text);
            // "Has 0 dogs".
            if at > first && !word.is_item() && word.number() == Some(0.into()) {
                return at < last || at + 1 == words.len();
            }
            let is_spared = is_caring(&words[at..])
                || word.is_item()
                || word.is_mark()
                || word.number().is_some()
                || [JOINING, DOUBT, DENIAL].iter().any(|list| word.is(list));
            if is_spared {
                return false;
            }
            let is_kin = at == first + 2 && words[at - 1].is("s") && is_person(&word.text);
            let parts = match (first..last).contains(&at) {
                true if word.is("can") => return next != "only",
                true => !self.phrasebook.joins(&word.text, next, &things),
                // "Amy and Zed" names someone more.
                false if at == last + 2 && words[at - 1].is("and") && is_unknown(&word.text) => {
                    true
                }
                false => is_contrary(&word.text) || opening(&words[at..], RULING_OUT).is_some(),
            };
            (parts || is_kin) && !self.is_own(word)
        })
    }
}
