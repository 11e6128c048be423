//! Settles the categories of a text and its rules, before any clue is read.

mod amounts;
mod culprit;
mod declared;
mod elements;
mod facts;
mod headings;
mod islanders;
mod mined;
mod needs;
mod openers;
mod options;
mod places;
mod series;
mod shape;

use super::grammar::Term;
use super::items::{Listed, Scene, Taught, has_golf};
use super::layout::{Layout, Role, tidy};
use super::options::{Conventions, ReadOptions};
use super::reading::Note;
use super::words::lexicon::{RESERVED, SCORE};
use super::words::senses::Dimension;
use super::words::token::Token;
use crate::{Bounds, Error, FaultKind};
pub(super) use facts::{Phrases, Told};
pub(super) use headings::name_for;

/// The reader compares words with all the items.
const MOST_ITEMS: usize = 5_000;

/// How many of the clues, or of the testimonies, have this truth.
#[derive(Clone)]
pub(super) struct Verdicts {
    pub(super) truth: bool,
    pub(super) count: Bounds,
    /// The rule as it is printed.
    pub(super) wording: String,
}

pub(super) struct Setting {
    pub(super) scene: Scene,
    pub(super) notes: Vec<Note>,
    pub(super) verdicts: Option<Verdicts>,
    /// Whether the shape of the puzzle was worked out from its prose, so that any limit in the
    /// story may bear on it.
    pub(super) is_inferred: bool,
    /// Whether some list is one to one only by convention.
    pub(super) presumes_distinct: bool,
}

fn not_understood(message: impl Into<String>) -> Error {
    Error::invalid(FaultKind::NotUnderstood, message)
}

/// Whether too few of the words are the small words of English.
fn is_foreign(text: &[Told], source: &str) -> bool {
    let words: Vec<_> =
        text.iter().flat_map(|told| &told.tokens).filter(|word| word.is_word()).collect();
    // "A", "in" and a few more are words of other languages too.
    let small = words.iter().filter(|it| {
        it.has(RESERVED)
            && !it.is("a an in on no me i as do am so was will also per via ex non un s")
    });
    let is_known = |word: &&&Token| !word.is_unknown();
    !source.contains(['[', '=', '<', '>'])
        && (words.len() >= 12 && small.count() * 14 < words.len()
            || words.iter().all(|word| !word.text.is_ascii()))
        && words.iter().filter(is_known).count() * 2 < words.len()
}

impl Setting {
    pub(super) fn of(
        source: &str,
        layout: &Layout,
        text: &mut [Told],
        options: &ReadOptions,
        may_imply: bool,
        may_repeat: bool,
    ) -> Result<Self, Error> {
        if layout.lists.iter().map(|listed| listed.category.items.len()).sum::<usize>() > MOST_ITEMS
        {
            let message =
                format!("English is read up to {MOST_ITEMS} items; write the puzzle in .lg");
            return Err(Error::invalid(FaultKind::TooLarge, message));
        }
        if is_foreign(text, source) {
            return Err(not_understood(
                "the text does not seem to be in English; translate it, or write the puzzle in .lg",
            ));
        }
        let (mut conventions, limits) = (options.conventions.clone(), &options.limits);
        let (mut lists, mut notes) = (layout.lists.clone(), Vec::new());
        let is_listed = lists.len() > 1 || layout.is_given;
        let (declared, groups) =
            declared::declared(source, text, if is_listed { &lists } else { &[] }, limits)?;
        if !is_listed {
            headings::add(&mut lists, declared);
        }
        let kinds = islanders::kinds(text, &lists);
        // A list of the kinds says nothing of how many people there are.
        let listed_kinds: Vec<_> =
            lists.extract_if(.., |it| !is_listed && islanders::has_kinds(it, &kinds)).collect();
        notes.extend(mined::add(source, text, &mut lists, !kinds.is_empty(), is_listed));
        limits.check()?;
        lists.extend(listed_kinds);
        let has_choices = layout.passages.iter().any(|it| matches!(it.role, Role::Choice(_)));
        let is_inferred =
            !is_listed && kinds.is_empty() && (lists.len() < 3 || !notes.is_empty() || has_choices);
        notes.extend(islanders::add(&mut lists, &kinds, text));
        let (deed, guilt) = culprit::add(text, &mut lists).map_err(not_understood)?.unzip();
        notes.extend(guilt);
        shape::apply_rules(source, text, &mut lists);
        let choosing = shape::relate(text, &mut lists, &groups, has_choices && !is_listed)
            .map_err(not_understood)?;
        limits.check()?;
        let is_whodunit = deed.is_some();
        let choosing = choosing.or(deed);
        notes.extend(places::add(text, &mut lists, may_imply).map_err(not_understood)?);
        if lists.len() < 2 {
            let cause = match lists.first() {
                Some(only) => format!("only one category, {}, is listed", only.category.name),
                None if text.iter().any(|told| told.role.is_clue()) => {
                    "the categories are not listed".into()
                }
                None => "no puzzle was found: the text lists no categories and no clues".into(),
            };
            let cure = "list the categories, one to a line as in `Pets: cat, dog, fish`, or pass them with the text";
            return Err(not_understood(format!("{cause}; {cure}")));
        }
        super::layout::name_apart(&mut lists);
        // In a test's puzzle, nothing is one to one unless it is stated.
        let repeats = may_repeat || has_choices && !is_listed;
        let open = options::open(text, &lists);
        for &at in &open {
            let category = &mut lists[at].category;
            category.repeats = repeats;
            let how = if repeats { "may repeat" } else { "are used once each" };
            let name = &category.name;
            notes.push(Note::assumed(format!(
                "the items of {name} {how}, which the text leaves open"
            )));
        }
        let presumes_distinct = !repeats && !open.is_empty();
        apply_conventions(text, &mut conventions);
        conventions.has_golf = has_golf(source, &lists);
        if has_choices {
            conventions.is_exclusive.get_or_insert(false);
            conventions.sets_apart.get_or_insert(false);
        }
        limits.check()?;
        let mut scene = Scene::of_lists(&lists, conventions)?;
        scene.honesty = islanders::honesty(&scene, &kinds);
        scene.groups =
            groups.into_iter().filter_map(|group| group.in_puzzle(&scene.puzzle)).collect();
        scene.selected = scene
            .puzzle
            .categories()
            .last()
            .filter(|_| choosing.is_some())
            .and_then(|it| it.items().next());
        scene.is_whodunit = is_whodunit;
        scene.counts_speakers = text.iter().any(|told| told.has("speakers") && !told.has_speech());
        culprit::bind(text, &mut scene);
        scene.choosing = choosing.unwrap_or_default();
        scene.ranking = text.iter().find_map(|told| {
            let fact = told.facts.iter().find(|fact| fact.term.parts().0 == "ranked")?;
            Some(told.tokens[fact.term.words().pop()?].text.clone())
        });
        shape::count_rows(text, &mut scene);
        learn_phrases(source, text, &mut scene, &lists);
        Ok(Self { verdicts: verdicts(source, text), scene, notes, is_inferred, presumes_distinct })
    }
}

/// Takes up what the text says of left and right, and of which rank is the highest.
pub(super) fn apply_conventions(text: &[Told], conventions: &mut Conventions) {
    let downwards = text.iter().filter(|told| told.numbers_downwards());
    conventions.downwards = downwards.flat_map(|told| told.tokens.clone()).collect();
    for (told, fact) in text.iter().flat_map(|told| told.facts.iter().map(move |it| (told, it))) {
        match fact.term.parts() {
            ("wins", [which, ..]) => {
                let noun = fact.term.words().pop().map(|at| told.tokens[at].clone());
                conventions.least_wins =
                    Some((which.parts().0 == "least", noun.filter(|it| !it.has(SCORE))));
            }
            ("leftwards", _) => conventions.runs_leftwards = true,
            ("ends", [Term::Number(left, _), Term::Number(right, _)]) => {
                conventions.runs_leftwards = left.number > right.number
            }
            ("highest", [end]) => {
                _ = conventions.first_is_highest.get_or_insert(end.parts().0 == "first")
            }
            ("left-is", [how]) => {
                _ = conventions.left_is_direct.get_or_insert(how.parts().0 == "next")
            }
            ("free", _) => _ = conventions.sets_apart.get_or_insert(false),
            _ => {}
        }
    }
}

fn verdicts(source: &str, text: &mut [Told]) -> Option<Verdicts> {
    text.iter_mut().filter(|told| !told.has_speech()).find_map(|Told { tokens, facts, .. }| {
        facts.iter_mut().find_map(|fact| {
            let ("verdicts", [bound, truth]) = fact.term.parts() else { return None };
            let (truth, count) = (truth.parts().0 == "true", facts::bounds(bound)?);
            let words = tokens[fact.tokens.start].span.start..tokens[fact.tokens.end - 1].span.end;
            let wording = headings::capitalized(&tidy(&source[words])) + ".";
            fact.is_used = true;
            Some(Verdicts { truth, count, wording })
        })
    })
}

/// Takes up the rules of a printed puzzle that say what its comparisons mean.
fn learn_phrases(source: &str, text: &mut [Told], scene: &mut Scene, lists: &[Listed]) {
    for told in text {
        told.is_rule |=
            told.has("rule") && scene.puzzle.categories().iter().any(|it| it.is_circular());
        let Some(category) =
            told.category_named(source, lists).map(|at| scene.puzzle.categories()[at].id())
        else {
            continue;
        };
        let sentence = tidy(&source[told.span()]);
        let phrase = sentence.split_once('"').and_then(|(_, rest)| rest.rsplit_once("\" means "));
        for fact in &mut told.facts {
            match (fact.term.parts(), phrase, &mut scene.scales[category.index()]) {
                (("means", [meaning]), Some((phrase, _)), Some(_)) => {
                    let (way, reach) = meaning.parts();
                    scene.phrases.push(Taught::new(
                        category,
                        phrase,
                        "...",
                        way,
                        reach[0].parts().0 == "next",
                    ));
                }
                (("lined", _), _, Some(scale)) => scale.kind = Dimension::Position,
                _ => continue,
            }
            (fact.is_used, told.is_rule) = (true, true);
        }
    }
}
