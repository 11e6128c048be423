//! A whodunit: one of the people did a deed, and no list says so.

use super::facts::{Told, count_in};
use super::shape::names_item;
use crate::english::grammar::Term;
use crate::english::items::{Listed, Scene};
use crate::english::reading::Note;
use crate::english::words::lexicon::{AUXILIARY, CULPRIT, SPEECH};
use crate::english::words::token::{Token, tokens_of};
use crate::{Bounds, CategoryDraft};

/// Adds the verdicts if the text speaks of one culprit, and gives the words of the deed.
pub(super) fn add(
    text: &mut [Told],
    lists: &mut Vec<Listed>,
) -> Result<Option<(Vec<Token>, Note)>, String> {
    let deed = match &lists[..] {
        [suspects] if text.iter().any(Told::has_speech) => {
            let Some(deed) = deed(text) else { return Ok(None) };
            check_count(text, suspects.category.items.len())?;
            count_lies(text, suspects.category.items.len());
            deed
        }
        [_, _, ..] if is_spoken_of(text, lists) => Vec::new(),
        _ => return Ok(None),
    };
    let mut verdicts = CategoryDraft::new("Verdict", ["guilty", "innocent"]).repeats();
    verdicts.items[0].rows = Some(Bounds::new(1, 1));
    lists.push(verdicts.into());
    Ok(Some((deed, Note::assumed("just one of them is guilty"))))
}

/// Refuses "one of four children did it" where three are named.
fn check_count(text: &[Told], named: usize) -> Result<(), String> {
    let deeds = text.iter().flat_map(|told| {
        let own = told.facts.iter().filter(|fact| fact.is_used && fact.term.parts().0 == "deed");
        own.flat_map(|fact| told.tokens[fact.tokens.clone()].iter().take_while(|it| !it.is_past()))
    });
    let mut counts = deeds.filter_map(count_in).filter(|&count| count > 1);
    counts.next().filter(|&count| count != named).map_or(Ok(()), |count| {
        Err(format!("the story has {count} suspects, and {named} are named; list them all, as in `Suspects: Al, Bo, Cy`"))
    })
}

/// Whether a clue says something of "the murderer", who is no item and one of no several.
fn is_spoken_of(text: &[Told], lists: &[Listed]) -> bool {
    let is_subject = |it: &[Token]| {
        it[0].is("the")
            && it[1].has(CULPRIT)
            && (it[2].has(AUXILIARY)
                || it[2].is("has had .")
                || it[2].is_past() && it[2].text != "named")
    };
    let is_clue = |told: &Told| names_item(told, lists) && told.tokens.windows(3).any(is_subject);
    let is_one_of_many = |it: &[Token]| {
        it[1].has(CULPRIT) && it[0].is("each every")
            || it[0].has(CULPRIT) && it[1].is("who that with from")
            || it[1].is("thieves")
            || it[1]
                .text
                .strip_suffix('s')
                .is_some_and(|it| Token::new(it.into(), 0..0).has(CULPRIT))
    };
    let mut names = lists
        .iter()
        .flat_map(|it| it.category.items.iter().map(|it| &it.name).chain([&it.category.name]));
    text.iter().any(is_clue)
        && !text.iter().any(|told| told.tokens.windows(2).any(is_one_of_many))
        && !names
            .any(|name| tokens_of(name).iter().any(|it| it.has(CULPRIT) || it.is("guilty thieves")))
}

/// The words that tell what was done. "One of them did it" leaves that to the story before it.
fn deed(text: &mut [Told]) -> Option<Vec<Token>> {
    let mut story = Vec::new();
    for told in text.iter_mut().filter(|told| !told.has_speech()) {
        if let Some(at) = told.facts.iter().position(|fact| fact.term.parts().0 == "deed") {
            let rule = told.facts[at..]
                .iter()
                .find(|it| matches!(it.term.parts().0, "speakers" | "verdicts" | "guilty"));
            let end = rule.map_or(told.tokens.len(), |it| it.tokens.start - 1);
            let deed = told.tokens.get(told.facts[at].tokens.end - 1..end).unwrap_or_default();
            let deed = deed.split(|it| it.is(":")).next().unwrap_or_default();
            if deed.first().is_some_and(|it| !it.has(SPEECH))
                && !deed.iter().any(|it| it.is("lied and or but while ;"))
            {
                let (fact, is_bare) = (
                    &mut told.facts[at],
                    deed[0].is("guilty") || deed.get(1).is_some_and(|it| it.is("it")),
                );
                // In "ate the last cake", nothing is put in order.
                fact.tokens.end +=
                    deed[1..].iter().take_while(|it| it.is_plain() || it.is("the last")).count();
                fact.is_used = true;
                return Some([if is_bare { &story[..] } else { &[] }, deed].concat());
            }
        }
        story.extend(told.tokens.iter().cloned());
    }
    None
}

/// Where each speaks once, to count the liars is to count the lies.
fn count_lies(text: &mut [Told], suspects: usize) {
    let said: Vec<_> = text.iter().filter(|told| told.has_speech()).collect();
    let is_single = |(at, told): (usize, &&Told)| {
        told.tokens.iter().filter(|it| it.is(". ! ;")).count() < 2
            && said[..at].iter().all(|other| other.tokens[0].text != told.tokens[0].text)
    };
    let speak_once = said.len() == suspects && said.iter().enumerate().all(is_single);
    for fact in text.iter_mut().flat_map(|told| &mut told.facts).filter(|_| speak_once) {
        if let ("speakers", parts) = fact.term.parts() {
            fact.term = Term::call("verdicts", parts.to_vec());
        }
    }
}

/// Takes up the rule that the culprit lies, and with it the one that the others do not.
pub(super) fn bind(text: &mut [Told], scene: &mut Scene) {
    let verdicts =
        scene.selected.filter(|_| scene.is_whodunit).map(|it| scene.puzzle[it].category());
    let has_rule = text.iter().any(|told| told.has("guilty") && !told.has_speech());
    let Some(verdicts) = verdicts.filter(|_| has_rule) else { return };
    for fact in text.iter_mut().filter(|told| !told.has_speech()).flat_map(|told| &mut told.facts) {
        if let Some(at) = ["guilty", "innocent"].iter().position(|it| *it == fact.term.parts().0) {
            scene.honesty.extend(scene.item_at(verdicts, at).map(|item| (item, at == 1)));
            fact.is_used = true;
        }
    }
}
