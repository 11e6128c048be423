//! The lists that only the clues give, as in Einstein's riddle. Each name or noun is put with the
//! others that its verb or its meaning shows to be of one kind.

use super::facts::{Told, bounds, count_in};
use super::headings::capitalized;
use crate::english::items::{Listed, is_person_noun};
use crate::english::layout::{Role, tidy};
use crate::english::reading::Note;
use crate::english::words::lexicon::*;
use crate::english::words::quantity;
use crate::english::words::senses::Dimension;
use crate::english::words::token::{Token, tokens_of};
use crate::{CategoryDraft, caps};

/// A name or a noun, and the kind of thing that it seems to be.
struct Find {
    kind: String,
    name: String,
    key: String,
    is_asked: bool,
}

fn is_verb(tokens: &[Token], at: usize) -> bool {
    let (word, last) = (&tokens[at], at.checked_sub(1).map(|it| &tokens[it]));
    let Some(last) = last.filter(|_| word.may_be_verb() && !word.capital) else { return false };
    let is_inflected = word.text.ends_with('s') || word.is_past() || word.is("has");
    let is_known = word.has(HOLDING | DOING | SPEECH | POSTURE | CONTRARY)
        || LEXICON.topics.iter().any(|it| it.is_done_by(word));
    let follows_verb = last.has(PREPOSITION)
        || last.is("the a an") && !last.capital
        || last.is("his her")
        || at > 1 && !last.has(AUXILIARY) && is_verb(tokens, at - 1);
    !follows_verb
        && (last.is("not who to") && !word.is_gerund()
            || is_known && (is_inflected || last.capital || last.has(AUXILIARY))
            || last.capital && is_inflected && !is_person_noun(word))
}

/// Whether the word only says that a row is meant: "man", "smoker", "house".
fn is_frame(word: &Token) -> bool {
    let is_doer = word.marks.any("p") && LEXICON.topics.iter().any(|it| it.is_done_by(word));
    !word.capital
        && (word.has(PERSON | HOLDER | PLAIN) || is_doer || word.is("house houses home truth"))
}

fn kind_of(tokens: &[Token], run: std::ops::Range<usize>) -> Option<String> {
    let (words, last) = (&tokens[run.clone()], &tokens[run.end - 1]);
    let before = tokens[..run.start].iter().enumerate().rfind(|(_, it)| {
        !it.is("a an the only his her") || it.capital && it.is("a") && run.start > 1
    });
    let verb = before.filter(|(at, _)| is_verb(tokens, *at)).map(|it| it.1);
    let next = tokens[run.end..].iter().take(3).find(|it| !it.has(AUXILIARY) && it.text != "not");
    let is_passive = tokens.get(run.end).is_some_and(|it| it.has(AUXILIARY));
    let doer = next.filter(|it| if is_passive { it.is_past() } else { is_frame(it) });
    let topics = || LEXICON.topics.iter().filter(|it| Dimension::named(it.name).is_none());
    let by_verb: Vec<_> = topics()
        .filter(|it| verb.into_iter().chain(doer).any(|word| it.is_done_by(word)))
        .collect();
    let is_marked = |topic: &&Topic| {
        last.marks.any(topic.mark)
            || topic.name == "color" && words.len() == 1 && is_colour(last, tokens.get(run.end))
    };
    let is_subject = verb.is_none()
        && doer.is_none()
        && before.is_none_or(|it| !it.1.is("the a an in at from of"));
    let has_article = run.start > 0 && tokens[run.start - 1].is("the a an");
    let topic = by_verb.iter().copied().find(is_marked).or(by_verb.first().copied());
    Some(match (topic, before.map(|it| it.1)) {
        _ if words.len() == 1 && last.has(PEOPLE) && topic.is_none() => "nationality".into(),
        (Some(topic), _) => topic.name.into(),
        _ if words.iter().all(|it| it.capital)
            && !has_article
            && !(run.start == 0
                && last.is_plural()
                && last.marks.any("ADF")
                && tokens.iter().any(|it| it.is("than")))
            && (is_subject
                || last.has(FIRST_NAME)
                || verb.is_some_and(|it| !it.has(HOLDING))
                || before.is_some_and(|it| it.1.is("of"))) =>
        {
            "name".into()
        }
        (_, Some(word)) if word.is("at from") => {
            if word.is("at") { "place" } else { "origin" }.into()
        }
        _ => match topics().filter(is_marked).max_by_key(|it| {
            (it.name == "color" && is_colour(last, tokens.get(run.end)), it.is_strict)
        }) {
            Some(topic) => topic.name.into(),
            None if last.marks.any("p") && verb.is_none() => "job".into(),
            // "The red box" is one of the boxes.
            None if verb.is_none() && words.len() == 2 && words[0].marks.any("C") => {
                last.text.clone()
            }
            None => verb?.roots().last()?.to_string(),
        },
    })
}

/// "Ivory" is a colour where it stands before "house".
fn is_colour(word: &Token, next: Option<&Token>) -> bool {
    !word.capital
        && next.is_some_and(|it| it.is("house home one"))
        && (word.marks.any("Ca") || word.marks.any("n"))
}

fn finds(source: &str, told: &Told, is_known: &dyn Fn(&Token) -> bool) -> Vec<Find> {
    let tokens = &told.tokens;
    let is_letter = |at: usize| {
        tokens[at].is("a")
            && tokens[at].capital
            && tokens.get(at + 1).is_none_or(|it| {
                !it.is_plain()
                    || it.has(SPEECH | POSTURE)
                    || it.has(DOING)
                        && it.text != it.stem
                        && tokens.get(at + 2).is_some_and(|it| !it.is_plain())
            })
    };
    let is_part = |at: usize| {
        let word = &tokens[at];
        let is_name = word.capital
            && at > 0
            && !word.has(FUNCTION | LIMITING | PREPOSITION | AUXILIARY)
            && !tokens[at - 1].is("\" :");
        let is_number = quantity::read(&tokens[at..=at]).is_some();
        let opens = word.capital && !is_name && !word.marks.is_empty() && !word.has(FIRST_NAME);
        let is_frame_here = is_frame(word)
            && !(at > 0
                && tokens[at - 1].is("a the")
                && word.marks.any("J")
                && !word.has(PERSON | HOLDER));
        let is_subject = || {
            tokens.get(at + 1).is_some_and(|it| {
                it.has(AUXILIARY)
                    || it.is(": and , 's")
                    || it.capital
                    || is_verb(tokens, at + 1)
                    || is_frame(it)
            })
        };
        let is_will = word.is("will")
            && word.capital
            && tokens.get(at + 1).is_some_and(|it| it.is("is was has"));
        (word.is_plain() || is_name || is_letter(at) || is_will)
            && !is_number
            && !is_verb(tokens, at)
            && !is_frame_here
            && !is_known(word)
            && (!opens || is_subject())
    };
    let places: Vec<_> = (0..tokens.len()).filter(|&at| is_part(at)).collect();
    let runs = places.chunk_by(|&a, &b| {
        a + 1 == b && (tokens[a].capital == tokens[b].capital || a == 0) && tokens[a].text.len() > 1
    });
    let finds = runs.filter_map(|run| {
        // Of "the house with red walls", the item is the colour.
        let is_painted = run[0] > 1
            && tokens[run[0] - 2].is("house")
            && tokens[run[0] - 1].is("with")
            && tokens[run[0]].marks.any("C");
        let run = run[0]..run[if is_painted { 0 } else { run.len() - 1 }] + 1;
        let (words, last) = (&tokens[run.clone()], &tokens[run.end - 1]);
        let is_place = words
            .iter()
            .all(|it| !it.capital && Dimension::called(it).is_some_and(Dimension::is_stepped));
        let kind = kind_of(tokens, run.clone()).filter(|_| !is_place)?;
        let name = tidy(&source[words[0].span.start..last.span.end]);
        let name = if run.start == 0 && words.len() == 1 && last.marks.any("ACDF") && kind != "name"
        {
            name.to_lowercase()
        } else {
            name
        };
        let key = match LEXICON.synonyms(&last.text).next() {
            Some(first) => first.into(),
            None => words
                .iter()
                .map(|word| if kind == "name" { &word.text } else { &word.stem }.as_str())
                .collect(),
        };
        Some(Find { kind, name, key, is_asked: told.is_question() })
    });
    finds.collect()
}

/// Adds the lists that the clues imply, or the one item that a list lacks.
pub(super) fn add(
    source: &str,
    text: &[Told],
    lists: &mut Vec<Listed>,
    has_kinds: bool,
    is_listed: bool,
) -> Vec<Note> {
    let longest = lists.iter().map(|it| it.category.items.len()).max().unwrap_or(0);
    let short: Vec<_> =
        (0..lists.len()).filter(|&at| lists[at].category.items.len() + 1 == longest).collect();
    if (is_listed || lists.len() > 1) && (short.is_empty() || has_kinds) {
        return Vec::new();
    }
    let is_setup = |told: &Told| {
        let sets = !told.lists.is_empty()
            || told.is_rule
            || told.is_instruction()
            || told.has("habit") && told.facts.iter().any(|it| it.is_used);
        let names = told.tokens.iter().skip(1).any(|it| it.capital && it.is_plain())
            || told.tokens[0].is("the")
            || told.tokens[0].is_plural() && told.tokens.iter().any(|it| it.is("than"))
            || told.tokens[0].has(FIRST_NAME)
            || told.tokens[0].is_unknown()
            || told.has_speech();
        sets || matches!(told.role, Role::Choice(_))
            || !told.role.is_clue()
                && !told.is_question()
                && (!names
                    || has_kinds
                        && !told.has_speech()
                        && !told.tokens.iter().any(|it| it.is("truth lies at liar knight knave")))
            || told.tokens[0].is("there") && !told.tokens.iter().any(|it| it.is("between"))
    };
    let names = lists.iter().flat_map(|it| {
        it.category.items.iter().map(|it| it.name.as_str()).chain([it.category.name.as_str()])
    });
    let mut known: Vec<_> = names.flat_map(tokens_of).map(|word| word.stem).collect();
    let setup = text.iter().filter(|told| is_setup(told) && !matches!(told.role, Role::Choice(_)));
    let is_example = |told: &Told| told.is_instruction() || told.is_question();
    known.extend(
        setup
            .flat_map(|told| {
                told.tokens.iter().filter(|it| !it.capital && it.is_plain() && !is_example(told))
            })
            .map(|it| it.stem.clone()),
    );
    let of_testimony = tokens_of("knight knave liar teller question statement guilty innocent");
    known.extend(of_testimony.into_iter().map(|it| it.stem));
    let is_known = |word: &Token| {
        known.contains(&word.stem)
            || LEXICON.synonyms(&word.text).any(|it| known.iter().any(|own| own == it))
    };
    let mut kinds = Vec::<Vec<Find>>::new();
    for find in
        text.iter().filter(|told| !is_setup(told)).flat_map(|told| finds(source, told, &is_known))
    {
        let is_new = !kinds.iter().flatten().any(|it| it.key == find.key)
            && kinds.iter().flatten().count() < caps::ROWS;
        match kinds.iter_mut().find(|kind| kind[0].kind == find.kind) {
            _ if !is_new => {}
            Some(kind) => kind.push(find),
            None => kinds.push(vec![find]),
        }
    }
    if is_listed || lists.len() > 1 {
        return short
            .into_iter()
            .filter_map(|at| add_missing(&mut lists[at].category, &kinds))
            .collect();
    }
    let counts = text
        .iter()
        .filter(|told| is_setup(told))
        .flat_map(|told| told.facts.iter().map(move |it| (told, it)));
    let mut counts = counts.filter_map(|(told, fact)| match fact.term.parts() {
        ("count", [bound, words, _])
            if words.words().iter().any(|&at| told.tokens[at].has(STEP | PERSON)) =>
        {
            bounds(bound).filter(|it| it.min == it.max && it.max > 1)
        }
        _ => None,
    });
    let stated = counts.next().map(|it| it.max).filter(|_| {
        !has_kinds || text.iter().flat_map(|it| &it.tokens).any(|it| count_in(it).is_some())
    });
    let most = kinds.iter().map(Vec::len).max().unwrap_or(0);
    let size = if longest > 0 { longest } else { stated.filter(|&it| it >= most).unwrap_or(most) };
    let has_names = !lists.is_empty();
    // A puzzle names all but one of each kind, so what is left over may be one kind together.
    let is_scrap =
        |kind: &mut Vec<Find>| kind.len() + 1 < size && kind[0].kind != "name" && !has_kinds;
    let mut scraps: Vec<_> = kinds.extract_if(.., is_scrap).flatten().collect();
    if scraps.len() == size && kinds.len() > 1 {
        scraps[0].kind = "other".into();
        kinds.push(scraps);
    }
    kinds.retain(|kind| {
        let is_whole = kind.len() <= size
            && kind.len() + 1 >= size
            && (kind.len() > 1 || has_kinds && kind[0].kind == "name");
        (is_whole || has_kinds && kind[0].kind == "place" && kind.len() <= size)
            && !(has_names && kind[0].kind == "name")
    });
    kinds.sort_by_key(|kind| (kind.len() < size, kind[0].kind != "name"));
    let notes = kinds.iter().map(|kind| {
        let mut category =
            CategoryDraft::new(capitalized(&kind[0].kind), kind.iter().map(|it| it.name.as_str()));
        category.optional = kind.len() < size;
        let note =
            Note::assumed(format!("the items of {} are those that the clues name", category.name));
        lists.push(category.into());
        note
    });
    notes.collect()
}

/// Adds the one item of a short list's kind that only a clue or the question names.
fn add_missing(category: &mut CategoryDraft, kinds: &[Vec<Find>]) -> Option<Note> {
    let words: Vec<_> = category.items.iter().flat_map(|it| tokens_of(&it.name)).collect();
    let name = tokens_of(&category.name);
    let suits = |find: &&Find| match LEXICON.topic(&find.kind) {
        Some(topic) => {
            name.iter().any(|it| topic.is_named_by(it))
                || 2 * words.iter().filter(|it| it.marks.any(topic.mark)).count() > words.len()
        }
        None => find.is_asked,
    };
    let [only] = kinds.iter().flatten().filter(suits).collect::<Vec<_>>()[..] else { return None };
    category.items.push(only.name.as_str().into());
    Some(Note::assumed(format!("`{}` is the item that {} lacks", only.name, category.name)))
}
