//! Word classes.
//!
//! A description may hold any words, known or not, but those of class [`LOGIC`]: each of these
//! must be taken up by a rule of the grammar, or the clue is reported.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::token::stem;
use super::{comparatives, open_classes};

/// A set of the classes below.
pub(crate) type Class = u32;

pub(crate) const DETERMINER: Class = 1;
pub(crate) const PREPOSITION: Class = 1 << 1;
pub(crate) const AUXILIARY: Class = 1 << 2;
/// A form of "be", or a verb that only names.
pub(crate) const COPULA: Class = 1 << 3;
pub(crate) const RELATIVE: Class = 1 << 4;
/// An adverb that changes no fact.
pub(crate) const ADVERB: Class = 1 << 5;
/// A word that bears on the logic.
pub(crate) const LOGIC: Class = 1 << 6;
/// A word that bears on the logic in a way that no rule covers.
pub(crate) const REFUSED: Class = 1 << 7;
/// A verb that ties its subject to an item.
pub(crate) const VERB: Class = 1 << 8;
pub(crate) const IRREGULAR_PAST: Class = 1 << 9;
pub(crate) const NOUN: Class = 1 << 10;
/// A noun for a person.
pub(crate) const PERSON: Class = 1 << 11;
/// A verb or noun of speaking.
pub(crate) const SPEECH: Class = 1 << 12;
/// An abbreviation, whose full stop ends no sentence.
pub(crate) const TITLE: Class = 1 << 13;
/// A word that compares two rows.
pub(crate) const COMPARATIVE: Class = 1 << 14;
pub(crate) const SUPERLATIVE: Class = 1 << 15;
pub(crate) const PRONOUN: Class = 1 << 16;
/// A noun for one step along a row or an order.
pub(crate) const PLACE: Class = 1 << 17;

/// The words that say nothing of a puzzle's theme.
pub(crate) const FUNCTION: Class = DETERMINER | PREPOSITION | AUXILIARY | RELATIVE | ADVERB;

const CLOSED: [(Class, &str); 11] = [
    (DETERMINER, "the a an this that these those his her its their some any 's"),
    (
        PREPOSITION,
        "of in on at to for from with by as into onto upon via per about around during through
         inside aboard along up down out off like",
    ),
    (AUXILIARY | COPULA, "is are was were am be been being"),
    (AUXILIARY, "has have had having do does did will shall must"),
    (COPULA, "named called nicknamed titled entitled surnamed became becomes"),
    (RELATIVE, "who whom whose which that where"),
    (
        ADVERB,
        "also too just exactly precisely directly immediately somewhere sometime somewhat always
         really actually definitely certainly surely indeed currently now today tonight yesterday
         already still simply happily proudly gladly recently newly originally finally eventually
         regularly daily very quite much many slightly considerably significantly even ever
         himself herself itself themselves myself there here well exclusively obviously clearly
         annually yearly monthly weekly nightly hourly successfully accidentally officially
         initially ultimately primarily",
    ),
    (LOGIC | PRONOUN, "i me we us he him she it they them you my our your"),
    (
        LOGIC,
        "not no never neither nor either or and but yet if then else otherwise unless only both
         all each every none nobody nothing everyone everybody anyone anybody than same different
         distinct separate separated separates alike other others another between among amongst
         next beside adjacent adjoins adjoining alongside neighbor neighbors neighbour neighbours
         neighboring neighbouring opposite apart away middle center centre central end ends last
         penultimate odd twice double triple thrice half respectively while whereas although though
         xor iff true false would could can lie lies lied lying truth truthful over under within
         consecutive difference differ differs combined together total sum far extreme edge edges
         former latter senior junior",
    ),
    (
        LOGIC | REFUSED,
        "necessarily may might maybe perhaps possibly probably presumably likely unlikely should ought allegedly
         supposedly apparently reportedly seemingly sometimes often usually mostly rarely seldom
         occasionally hardly barely scarcely almost nearly approximately roughly formerly previously
         ex except excepting excluding besides without instead rather despite unlike
         because since until till when whenever whether why how what provided providing assuming
         suppose supposing near nearby close across beyond past
         outside toward towards against versus vs north south east west uphill downhill upstream
         downstream diagonally facing allergic afraid scared unable unwilling impossible untrue
         wrong wrongly incorrect incorrectly falsely mistakenly non anti opposed absent unrelated
         elsewhere anywhere nowhere anything whoever whichever vice versa plus minus equal equals
         equally similar identical several few majority previous subsequent forgot forgotten
         thought hated tied alphabetically alphabetical remaining rest again alone free
         enough onward onwards possible probable doubtful alleged supposed purported averse
         aversion phobia allergy hatred hater avoider distaste intolerant indifferent reluctant
         loath immune devoid nay nope",
    ),
    (TITLE, "mr mrs ms mx dr prof st mt ft jr sr rev capt sgt lt col gen no approx vs"),
];

static BY_TEXT: LazyLock<HashMap<&'static str, Class>> = LazyLock::new(|| {
    let mut classes = HashMap::new();
    let past = (VERB | IRREGULAR_PAST, open_classes::IRREGULAR_PASTS);
    for (class, words) in CLOSED
        .into_iter()
        .chain([past, (NOUN | PERSON, open_classes::PEOPLE)])
        .chain(comparatives::classes())
    {
        for word in words.split_whitespace() {
            *classes.entry(word).or_default() |= class;
        }
    }
    classes
});

static BY_STEM: LazyLock<HashMap<String, Class>> = LazyLock::new(|| {
    let mut classes = HashMap::new();
    for (class, words) in open_classes::LISTS {
        for word in words.split_whitespace() {
            *classes.entry(stem(word)).or_default() |= class;
        }
    }
    classes
});

/// The classes of a lower-case word; none if it is not known.
pub(crate) fn of(word: &str, stem: &str) -> Class {
    let open = || BY_STEM.get(stem).copied().unwrap_or(0);
    let plural = || BY_TEXT.get(word.strip_suffix('s')?).filter(|&class| class & PERSON != 0);
    match BY_TEXT.get(word).or_else(plural) {
        Some(&class) if class & (IRREGULAR_PAST | PERSON) != 0 => class | open(),
        Some(&class) => class,
        None => open(),
    }
}

/// The words that bear on the logic, against which misspellings are checked.
pub(crate) fn logic_words() -> &'static [&'static str] {
    static WORDS: LazyLock<Vec<&'static str>> = LazyLock::new(|| {
        let logic = BY_TEXT.iter().filter(|(_, class)| *class & LOGIC != 0);
        let mut words: Vec<_> = logic.map(|(word, _)| *word).collect();
        words.extend(["directly", "immediately", "exactly"]);
        words.sort_unstable();
        words
    });
    &WORDS
}
