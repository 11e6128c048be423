//! Settles, from their neighbours, the words that bear on the logic in one use and not in another.

use super::among;
use super::classes::{
    ADVERB, AUXILIARY, COMPARATIVE, COPULA, DETERMINER, IRREGULAR_PAST, LOGIC, NOUN, PERSON, PLACE,
    PREPOSITION, REFUSED, RELATIVE, SUPERLATIVE, TITLE, VERB,
};
use super::token::Token;

pub(crate) fn settle(tokens: &mut [Token]) {
    let edge = Token::default();
    for at in 0..tokens.len() {
        if tokens[at].is_item() {
            continue;
        }
        let previous = at.checked_sub(1).map_or(&edge, |at| &tokens[at]);
        let next = tokens.get(at + 1).unwrap_or(&edge);
        let determined = previous.has(DETERMINER) && previous.text != "that";
        let class = match tokens[at].text.as_str() {
            "left" if is_departure(previous, next, tokens.get(at + 2)) => VERB | IRREGULAR_PAST,
            "right"
                if next.is("before after next beside behind above below in at between")
                    && !determined =>
            {
                ADVERB
            }
            "one" if is_pronoun_one(previous, next) => {
                tokens[at].quantity = None;
                NOUN
            }
            "first" if next.is_past() && previous.text != "the" || next.is("name names") => {
                tokens[at].quantity = None;
                ADVERB
            }
            "last" if next.is_past() && previous.is_item() => ADVERB,
            "last" | "middle"
                if next.is("name names night year week weekend month summer")
                    && !previous.is("the")
                    || next.is("name names") =>
            {
                NOUN
            }
            "end" | "ends"
                if next.is("at in on with up") && !determined && !previous.has(LOGIC) =>
            {
                VERB
            }
            "last" if previous.is("will not to") && next.quantity.is_some() => VERB,
            "top" | "center" | "centre" if previous.is_item() && !next.has(PLACE) => NOUN,
            "miss" if tokens[at].capital && next.is_item() => TITLE,
            "it" if previous.is("in on inside made make") => NOUN,
            "short" if next.is("of") => LOGIC | COMPARATIVE,
            "end" | "ends" if next.is("up") => VERB,
            "said" | "believed" if previous.has(COPULA) && next.is("to") => VERB | IRREGULAR_PAST,
            _ if tokens[at].has(SUPERLATIVE)
                && previous.is("a an")
                && !tokens[at].is("most least") =>
            {
                NOUN
            }
            "always" | "definitely" | "certainly" | "surely" | "just" | "simply"
                if previous.is("not") && !next.has(COMPARATIVE) && !next.is("to") =>
            {
                LOGIC | REFUSED
            }
            "swear" | "swears" | "swore" if next.is("by") => VERB | IRREGULAR_PAST,
            "follows" | "followed" if is_thing(&tokens[at + 1..]) => VERB,
            // "The neighbour who" is just someone in the street.
            word if word.starts_with("neighbo")
                && !word.ends_with("ing")
                && !next.is("of to on")
                && (previous.is("the every no different") || previous.quantity.is_some()) =>
            {
                NOUN | PERSON
            }
            "lies" | "lie"
                if next.quantity.is_some_and(|it| it.unit.is_some())
                    || next.is("above below beneath between next deeper closer farther") =>
            {
                VERB
            }
            "free" if previous.is_item() => NOUN,
            "only" if tokens[at..].iter().take(30).any(|word| word.is("if when")) => continue,
            "only" if next.has(VERB) && !determined || next.is_item() && previous.has(VERB) => {
                ADVERB
            }
            "only" if next.is_item() && next.quantity.is_some() && previous.is("with for") => {
                ADVERB
            }
            "too" if next.is_content() || next.is("many much") => LOGIC | REFUSED,
            "pre" | "post" if next.is_item() && next.glued => LOGIC | REFUSED,
            "stopped" | "stops" | "stop" if next.has(VERB) && next.text.ends_with("ing") => {
                LOGIC | REFUSED
            }
            "away"
                if !next.is("from")
                    && (previous.is("go goes going went came walked drove flew sailed")
                        || previous.has(COPULA) && next.is("for")
                        || previous.is_item() && previous.quantity.is_some()) =>
            {
                ADVERB
            }
            "over" | "under"
                if next.quantity.is_none()
                    && among(
                        &previous.stem,
                        "presid reign rule insur cover list file regist train studi serv sail publish",
                    ) =>
            {
                PREPOSITION
            }
            "sum"
                if (determined
                    || previous.is("which what")
                    || previous.has(SUPERLATIVE | COMPARATIVE))
                    && !next.is("of") =>
            {
                NOUN
            }
            "following"
                if previous.is("the")
                    && next.is(
                        "statement statements clues facts remarks claims information : is are",
                    ) =>
            {
                NOUN
            }
            "senior" | "junior" if previous.text != "'s" || next.is_content() => NOUN,
            "former" | "latter" if previous.text != "the" || next.is_item() => LOGIC | REFUSED,
            "once" => {
                if next.is("every a per") {
                    ADVERB
                } else {
                    LOGIC | REFUSED
                }
            }
            "every"
                if next.quantity.is_some() && next.is_item()
                    || next.is("day morning evening night") =>
            {
                ADVERB
            }
            "total" if determined || previous.is("in") => NOUN,
            "can" | "could" | "would" if next.is("not never") => AUXILIARY,
            "can" if determined || previous.is_item() && next.is("of") => NOUN,
            "even" if determined || next.is("numbered number") || previous.has(COPULA) => LOGIC,
            "about" | "around" if next.quantity.is_some() => LOGIC | REFUSED,
            "used" if next.is("to") && !previous.has(COPULA) && !previous.is("not") => {
                LOGIC | REFUSED
            }
            "up" | "down" | "out"
                if previous.is("went")
                    && !next.is("of with")
                    && (!next.is_item() || next.quantity.is_some()) =>
            {
                continue;
            }
            "up" | "down" | "off" | "out"
                if previous.is("gave gives give given turned turns passed ruled went") =>
            {
                LOGIC | REFUSED
            }
            "lost" | "loses" if next.is("to") => LOGIC | COMPARATIVE,
            "front" if previous.is("in") && next.is("of") => LOGIC | COMPARATIVE,
            "front" | "back" | "rear" if previous.is("the") => LOGIC | SUPERLATIVE,
            "they" | "he" | "she" | "it" | "we"
                if previous.has(RELATIVE) && previous.text != "that" =>
            {
                NOUN
            }
            "like" if !previous.is_past() && !previous.has(COPULA) => VERB,
            "much" | "many" if previous.is("as") => LOGIC,
            "as" if tokens.get(at + 2).is_some_and(|token| token.is("as"))
                || next.is("many much") =>
            {
                LOGIC
            }
            // A comparison that is not known must not pass as a description.
            word if tokens[at].class == 0
                && word.ends_with("est")
                && word.len() > 6
                && previous.is("the")
                && !is_noun_in_est(word) =>
            {
                LOGIC | REFUSED
            }
            word if tokens[at].class == 0
                && !tokens[at].capital
                && (is_adverb(word) || is_contrary(word, next)) =>
            {
                LOGIC | REFUSED
            }
            _ => continue,
        };
        tokens[at].class = class;
    }
}

/// An adverb that is not known may hedge or deny.
fn is_adverb(word: &str) -> bool {
    let endings =
        ["ally", "edly", "ngly", "ably", "ibly", "usly", "ely", "tly", "ully", "ssly", "arily"];
    word.len() > 5 && endings.iter().any(|ending| word.ends_with(ending))
}

/// "Unfamiliar with", "disinclined to": a word that is not known, and looks as if it denies.
fn is_contrary(word: &str, next: &Token) -> bool {
    let is_prefixed = ["un", "dis", "non"].iter().any(|prefix| word.starts_with(prefix));
    is_prefixed && word.len() > 6 && next.is("with to by") && !word.starts_with("uni")
}

/// "Follows cricket", as against "follows Bo" or "follows the cricket fan".
fn is_thing(rest: &[Token]) -> bool {
    let object = rest.iter().find(|token| !token.is("either neither both"));
    object.is_some_and(|object| object.is_item() && !object.capital && object.quantity.is_none())
}

fn is_noun_in_est(word: &str) -> bool {
    ["quest", "contest", "protest", "forest", "interest", "fest"]
        .iter()
        .any(|end| word.ends_with(end))
}

/// "Amy left at noon", as against "Amy is left of Bo".
fn is_departure(previous: &Token, next: &Token, then: Option<&Token>) -> bool {
    let may_be_subject = previous.is_item()
        || previous.has(RELATIVE | NOUN | PERSON) && !previous.has(PLACE | VERB)
        || previous.is("has had have one other not never neither either and but or ,")
        || previous.class == 0 && previous.is_word();
    let is_side = next.is("of hand most end side neighbor neighbour or and")
        || next.is("to") && then.is_some_and(|token| token.is("right"))
        || !(next.is_word() || next.quantity.is_some());
    may_be_subject && !is_side
}

/// "The red one", as against "one house".
fn is_pronoun_one(previous: &Token, next: &Token) -> bool {
    let counts = next.has(PLACE | COMPARATIVE) && !next.has(VERB | PREPOSITION)
        || next.has(PLACE) && next.stem == next.text;
    previous.is("the that 's")
        || !counts
            && (previous.is_item()
                || previous
                    .is("wide long tall high deep old shaped colored coloured flavored sized")
                || previous.has(SUPERLATIVE) && !previous.is("least most")
                || previous.is("middle last only") && !next.is("of") && previous.text != "only")
}
