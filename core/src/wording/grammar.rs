//! The general English that sentences need: inflection, lists, numbers and capitals.

use super::tenses::past_stem;
use super::{Sentence, SentencePiece, say};

const PREPOSITIONS: [&str; 10] =
    ["with", "in", "to", "at", "on", "for", "from", "of", "by", "than"];
const AUXILIARIES: [&str; 10] =
    ["is", "was", "will", "can", "must", "may", "would", "should", "could", "might"];

pub(super) fn is_preposition(word: &str) -> bool {
    PREPOSITIONS.contains(&word)
}

pub(super) fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or(text)
}

pub(super) fn last_word(text: &str) -> &str {
    text.rsplit(' ').next().unwrap_or(text)
}

/// A name as running words: `BookGenre` and `book_genre` give "book genre". Initials stay.
pub(super) fn as_words(name: &str) -> String {
    let mut spaced = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if letter == '_' { ' ' } else { letter });
    }
    let lowered = spaced.split(' ').map(|word| match word.contains(char::is_lowercase) {
        true => word.to_lowercase(),
        false => word.to_owned(),
    });
    lowered.collect::<Vec<_>>().join(" ")
}

const IRREGULAR: [(&str, &str); 12] = [
    ("person", "people"),
    ("man", "men"),
    ("woman", "women"),
    ("child", "children"),
    ("foot", "feet"),
    ("thief", "thieves"),
    ("wolf", "wolves"),
    ("shelf", "shelves"),
    ("elf", "elves"),
    ("wife", "wives"),
    ("hero", "heroes"),
    ("species", "species"),
];

fn with_last_word(text: &str, word: &str) -> String {
    format!("{}{word}", &text[..text.len() - last_word(text).len()])
}

pub(super) fn plural(noun: &str) -> String {
    if let Some((_, many)) = IRREGULAR.iter().find(|(one, _)| *one == last_word(noun)) {
        return with_last_word(noun, many);
    }
    match noun.strip_suffix('y') {
        // An English ending suits only the Latin script.
        _ if noun.ends_with(|last: char| last.is_alphabetic() && last > 'ɏ') => noun.into(),
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{stem}ies"),
        _ if noun.ends_with(['s', 'x', 'z']) || noun.ends_with("ch") || noun.ends_with("sh") => {
            format!("{noun}es")
        }
        _ => format!("{noun}s"),
    }
}

/// A plural noun or a third-person verb without its ending; `None` if it has none.
pub(super) fn stem(text: &str) -> Option<String> {
    let word = last_word(text);
    if let Some((one, _)) = IRREGULAR.iter().find(|(_, many)| *many == word) {
        return Some(with_last_word(text, one));
    }
    let ends = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    if word.len() < 4 || ends(&["ss", "us", "is", "always", "sometimes", "perhaps"]) {
        None
    } else if ends(&["sses", "xes", "zzes", "ches", "shes", "goes", "does"]) {
        text.strip_suffix("es").map(str::to_owned)
    } else if word.len() > 4 && ends(&["ies"]) && !ends(&["movies", "cookies"]) {
        text.strip_suffix("ies").map(|stem| format!("{stem}y"))
    } else {
        text.strip_suffix('s').map(str::to_owned)
    }
}

/// "drinks {}" gives "does not drink {}". `None` where the verb's stem is not known.
pub(super) fn denial(predicate: &str) -> Option<String> {
    let verb = first_word(predicate);
    let rest = &predicate[verb.len()..];
    let next = first_word(rest.trim_start());
    let is_perfect = ["been", "got", "won"].contains(&next) || next.ends_with("ed");
    Some(match verb {
        "has" | "had" if is_perfect => format!("{verb} not{rest}"),
        "has" => format!("does not have{rest}"),
        "had" => format!("did not have{rest}"),
        "can" => format!("cannot{rest}"),
        _ if AUXILIARIES.contains(&verb) => format!("{verb} not{rest}"),
        _ => match stem(verb) {
            Some(stem) => format!("does not {stem}{rest}"),
            None => format!("did not {}{rest}", past_stem(verb)?),
        },
    })
}

/// Makes a predicate agree with a plural subject: "is a thief" gives "are thieves".
pub(super) fn for_many(mut predicate: Sentence) -> Sentence {
    if let [SentencePiece::Text(before), SentencePiece::Item(_, item)] =
        predicate.pieces.as_mut_slice()
        && let Some(bare) = before.strip_suffix(" a ").or_else(|| before.strip_suffix(" an "))
        && ["is", "is not", "was", "was not"].contains(&bare)
    {
        (*before, *item) = (format!("{bare} "), plural(item));
    }
    if let Some(SentencePiece::Text(text)) = predicate.pieces.first_mut() {
        let verb = first_word(text);
        let many = match verb {
            "is" => Some("are".into()),
            "was" => Some("were".into()),
            "has" => Some("have".into()),
            _ => stem(verb),
        };
        if let Some(many) = many {
            text.replace_range(..verb.len(), &many);
        }
    }
    predicate
}

/// "a score of 9" from "has a score of 9". A perfect tense has nothing that is had.
pub(super) fn had(predicate: &Sentence) -> Option<Sentence> {
    let mut rest = predicate.clone();
    let SentencePiece::Text(text) = rest.pieces.first_mut()? else { return None };
    denial(text).filter(|denial| text.starts_with("has ") && denial.starts_with("does "))?;
    text.drain(.."has ".len());
    rest.pieces.retain(|piece| !piece.text().is_empty());
    Some(rest)
}

/// "Amy's" and "James's", but "the Wolves'".
pub(super) fn possessive(noun: Sentence) -> Sentence {
    let text = noun.to_string();
    let is_plural = text.starts_with("the ") && text.ends_with('s') && stem(&text).is_some();
    noun.then(match () {
        () if text.ends_with("'s") => "",
        () if is_plural => "'",
        () => "'s",
    })
}

/// Whether the word follows "an" and not "a".
pub(super) fn takes_an(word: &str) -> bool {
    let word = word.to_lowercase();
    let starts = |starts: &[&str]| starts.iter().any(|start| word.starts_with(start));
    let digits = &word[..word.bytes().take_while(u8::is_ascii_digit).count()];
    starts(&["a", "e", "i", "o", "u", "8", "hour", "honest", "heir"])
        && !starts(&["uni", "eu", "use", "uk", "one"])
        || ["11", "18"].contains(&digits)
}

/// Whether a word for a kind of person goes without "a", as "guilty" does and "thief" does not.
pub(super) fn is_adjective(word: &str) -> bool {
    const ENDINGS: [&str; 10] =
        ["lty", "ful", "ous", "less", "ish", "ing", "ed", "honest", "sane", "loyal"];
    const WORDS: [&str; 14] = [
        "innocent",
        "good",
        "bad",
        "evil",
        "true",
        "false",
        "reliable",
        "unreliable",
        "normal",
        "random",
        "present",
        "absent",
        "alive",
        "dead",
    ];
    WORDS.contains(&word)
        || word.len() > 3 && ENDINGS.iter().any(|end| word.ends_with(end)) && word != "king"
}

/// Whether a heading is a verb's participle, as "founded" is, and so takes no article or plural.
pub(super) fn is_participle(word: &str) -> bool {
    word.len() > 4 && word.ends_with("ed") && !word.ends_with("eed")
}

/// The template with `words` in place of `{}`, and "a" or "an" before them as they need.
pub(super) fn fill(template: &str, words: &Sentence) -> Sentence {
    let Some((before, after)) = template.split_once("{}") else { return template.into() };
    let bare = ["a ", "an "].iter().find_map(|article| {
        before.strip_suffix(article).filter(|bare| bare.is_empty() || bare.ends_with(' '))
    });
    match (bare, words.pieces.first()) {
        (Some(bare), Some(first)) => {
            say![bare, if takes_an(first.text()) { "an " } else { "a " }, words, after]
        }
        _ => say![before, words, after],
    }
}

/// The parts with `between` them, and `last` before the last.
pub(crate) fn join(
    parts: impl IntoIterator<Item = Sentence>,
    between: &str,
    last: &str,
) -> Sentence {
    let mut parts = parts.into_iter().peekable();
    let mut joined = parts.next().unwrap_or_default();
    while let Some(part) = parts.next() {
        let joint = if parts.peek().is_some() { between } else { last };
        joined.push(joint);
        joined.push(part);
        (joined.syntax.subject, joined.syntax.object) = (None, None);
        joined.syntax.has_commas |= joint.starts_with(',');
    }
    joined
}

/// "a, b and c".
pub(crate) fn list(parts: impl IntoIterator<Item = Sentence>) -> Sentence {
    join(parts, ", ", " and ")
}

/// Takes the verb that all these predicates open with off them, with its preposition.
pub(super) fn shared_verb(predicates: &mut [Sentence]) -> String {
    fn opening(predicate: &Sentence) -> &str {
        if let Some(SentencePiece::Text(text)) = predicate.pieces.first() { text } else { "" }
    }
    let first = predicates.first().map_or("", opening);
    let words = first.split_inclusive(' ').enumerate();
    // In "is 2 years older than Al and taller than Bo", the amount would seem shared too.
    let has_amount =
        |predicate| opening(predicate).contains(|letter: char| letter.is_ascii_digit());
    let words = words.filter(|_| !predicates.iter().any(has_amount));
    let mut shared = String::new();
    for (index, word) in words.take_while(|(_, word)| word.ends_with(' ')) {
        let longer = format!("{shared}{word}");
        let is_shared = predicates.iter().all(|other| opening(other).starts_with(&longer));
        let goes_with_verb = is_preposition(word.trim_end()) || ["up ", "out "].contains(&word);
        if !is_shared || index > 0 && !goes_with_verb {
            break;
        }
        shared = longer;
    }
    for predicate in predicates {
        if let Some(SentencePiece::Text(text)) = predicate.pieces.first_mut() {
            text.drain(..shared.len());
        }
        predicate.pieces.retain(|piece| !piece.text().is_empty());
    }
    shared
}

/// A small count in words, and any other in digits.
pub(crate) fn number_word(count: impl TryInto<usize> + ToString + Copy) -> String {
    let words = "zero one two three four five six seven eight nine ten eleven twelve";
    let word = count.try_into().ok().and_then(|count| words.split(' ').nth(count));
    word.map_or_else(|| count.to_string(), str::to_owned)
}

/// "first" for 1.
pub(super) fn ordinal(place: usize) -> String {
    let words = "first second third fourth fifth sixth seventh eighth ninth tenth";
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    let word = place.checked_sub(1).and_then(|index| words.split(' ').nth(index));
    word.map_or_else(|| format!("{place}{ending}"), str::to_owned)
}

/// The entries under each key, in the order in which the keys first appear.
pub(crate) fn gathered<K: PartialEq, T>(entries: impl Iterator<Item = (K, T)>) -> Vec<(K, Vec<T>)> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for (key, entry) in entries {
        match groups.iter_mut().rev().find(|group| group.0 == key) {
            Some(group) => group.1.push(entry),
            None => groups.push((key, vec![entry])),
        }
    }
    groups
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Whether the words need no full stop after them.
pub(super) fn is_closed(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '“', '»', '\'', '’']).ends_with(['.', '?', '!'])
}
