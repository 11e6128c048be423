//! The `phrase` lines that make a puzzle's explanations speak as its clues do.
//!
//! Only what a clue shows whole is taken, and it must be said of the same sort of subject
//! throughout: a dog may weigh 9 kg, but its owner does not.

mod comparisons;
mod predicates;
mod wording;

use std::collections::HashSet;

use super::items::{Scene, Sentence, is_person_noun};
use super::meaning::Meaning;
use super::words::token::Token;
use crate::{Category, CategoryId, Phrase};
use wording::{OWNED, ROW, Subject, Wording};

/// A role and its text.
type Line = (&'static str, String);

/// One phrase that a clue shows.
#[derive(PartialEq)]
struct Sample {
    category: CategoryId,
    subject: Subject,
    /// They stand or fall together, and go by the first.
    lines: Vec<Line>,
}

/// The one that comes most often, and of those the first.
fn commonest<T: PartialEq>(mut all: Vec<T>) -> Option<T> {
    let times = |at: &usize| all.iter().filter(|it| **it == all[*at]).count();
    let best = (0..all.len()).rev().max_by_key(times)?;
    Some(all.swap_remove(best))
}

/// The phrases that these sentences show, each of which was read in one way.
pub(super) fn of(source: &str, scene: &Scene, read: &[(&Sentence, &Meaning)]) -> Vec<Phrase> {
    let verdicts =
        scene.selected.filter(|_| scene.is_whodunit).map(|it| scene.puzzle[it].category());
    let mut phrases = shown(source, scene, read, verdicts);
    phrases.extend(verdicts.map(|it| Phrase::new(scene.puzzle[it].name(), "is", "is {}")));
    phrases
}

/// Those of all categories but the `verdicts` of a whodunit.
fn shown(
    source: &str,
    scene: &Scene,
    read: &[(&Sentence, &Meaning)],
    verdicts: Option<CategoryId>,
) -> Vec<Phrase> {
    const MOST_SENTENCES: usize = 40;
    let (puzzle, usage) = (&scene.puzzle, &scene.usage);
    // Where a name stands in two lists, like words would leave it open which is meant.
    let names: HashSet<_> = puzzle.items().iter().map(|it| it.name().to_lowercase()).collect();
    if names.len() < puzzle.items().len()
        || !puzzle.categories().iter().all(|it| it.is_one_to_one() || Some(it.id()) == verdicts)
    {
        return Vec::new();
    }
    let wordings: Vec<_> =
        read.iter().take(MOST_SENTENCES).map(|it| Wording::new(source, scene, it.0)).collect();
    let mut samples: Vec<_> =
        wordings.iter().flat_map(|it| predicates::of(it, &wordings)).collect();
    samples.extend(wordings.iter().zip(read).filter_map(|(it, read)| comparisons::of(it, read.1)));
    let times = |subject| samples.iter().filter(|it| it.subject == subject).count();
    let thing = commonest(wordings.iter().flat_map(Wording::row_nouns).collect())
        .filter(|_| times(Subject::Thing) > times(Subject::Person));
    // Islands may have people's names. Where a row has two people, a verb may suit just one.
    let is_of_people = |it: &Category| {
        let is_personal = |word: &Token| word.is("who name names") || is_person_noun(word);
        usage.is_people(it.id())
            && usage
                .name(it.id())
                .iter()
                .chain(wordings.iter().flat_map(Wording::tokens))
                .any(is_personal)
    };
    if thing.is_none() && (usage.has_two_people() || !puzzle.categories().iter().any(is_of_people))
    {
        return Vec::new();
    }
    let subject = if thing.is_some() { Subject::Thing } else { Subject::Person };
    // "A lesson has a lesson on Tuesday".
    let repeats_row = |it: &Sample| {
        let (role, text) = &it.lines[0];
        *role == "is" && text.split(' ').any(|word| Some(word) == thing.as_deref())
    };
    samples.retain(|it| it.subject == subject && !repeats_row(it));
    let mut all = Vec::<(CategoryId, Line)>::new();
    for category in puzzle.categories().iter().map(Category::id) {
        for roles in [&["is"][..], &["noun"], &["less by", "more by"], &["less", "more"]] {
            let own = samples
                .iter()
                .filter(|it| it.category == category && roles.contains(&it.lines[0].0));
            let Some(lines) = commonest(own.map(|it| &it.lines).collect()) else { continue };
            let clashes = |(other, (role, text)): &(CategoryId, Line)| {
                *other == category && roles.contains(role)
                    || *role != "unit" && lines.iter().any(|it| it.1 == *text)
            };
            if !all.iter().any(clashes) {
                all.extend(lines.iter().map(|line| (category, line.clone())));
            }
        }
    }
    match &thing {
        Some(thing) => name_things(thing, scene, &wordings, &mut all),
        None => name_people(scene, &mut all),
    }
    let phrase = |(category, (role, text)): (CategoryId, Line)| {
        Phrase::new(
            puzzle[category].name(),
            role,
            text.replace(ROW, thing.as_deref().unwrap_or_default()),
        )
    };
    all.into_iter().filter(|it| Some(it.0) != verdicts).map(phrase).collect()
}

/// Gives the rows their noun, and each category one that goes with it.
fn name_things(
    thing: &str,
    scene: &Scene,
    wordings: &[Wording],
    all: &mut Vec<(CategoryId, Line)>,
) {
    for category in scene.puzzle.categories().iter().map(Category::id) {
        let has = |role| all.iter().any(|it| it.0 == category && it.1.0 == role);
        let bare: Vec<_> = wordings.iter().flat_map(|it| it.bare_nouns(category)).collect();
        let is_quantity =
            scene.scales[category.index()].as_ref().is_some_and(|it| !it.written.is_empty());
        let noun = match () {
            () if has("noun") => None,
            () if bare.contains(&OWNED) => Some(OWNED),
            () if !bare.is_empty() => commonest(bare),
            () if has("is") || is_quantity => None,
            () if scene.usage.is_people(category) && !scene.usage.is_job(category) => Some(OWNED),
            () => Some("the {} {row}"),
        };
        all.extend(noun.map(|noun| (category, ("noun", noun.into()))));
    }
    all.push((CategoryId::ROWS, ("row", thing.into())));
}

/// Says that the rows are people, where the heading of their names may not show it.
fn name_people(scene: &Scene, all: &mut Vec<(CategoryId, Line)>) {
    let usage = &scene.usage;
    if all.iter().any(|it| it.1.0 == "is") {
        let jobs = scene
            .puzzle
            .categories()
            .iter()
            .map(Category::id)
            .filter(|&it| usage.is_job(it) && usage.is_people(it));
        let jobs: Vec<_> = jobs.filter(|&job| !all.iter().any(|it| it.0 == job)).collect();
        all.extend(jobs.into_iter().map(|job| (job, ("noun", "the {}".into()))));
    }
    let mut people = scene
        .puzzle
        .categories()
        .iter()
        .map(Category::id)
        .filter(|&it| usage.is_people(it) && !usage.is_job(it));
    let is_plain = |it: CategoryId| {
        it == CategoryId::ROWS
            || usage.name(it).iter().any(|it| it.is("name names nationality nationalities"))
    };
    let Some(names) = people.next().filter(|&it| !is_plain(it) && !all.is_empty()) else { return };
    all.retain(|it| it.0 != names);
    let nouns = all
        .iter()
        .filter(|it| it.1.0 == "is")
        .map(|(category, (_, is))| (*category, ("noun", format!("the one who {is}"))));
    all.extend(nouns.collect::<Vec<_>>());
    all.extend(
        [("noun", "{}"), ("row", "person"), ("who", "who")]
            .map(|(role, text)| (names, (role, text.into()))),
    );
}
