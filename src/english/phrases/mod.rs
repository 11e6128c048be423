//! The `phrase` lines that make a puzzle's explanations speak as its clues do.
//!
//! Only what a clue shows whole is taken, and it must be said of the same sort of subject
//! throughout: a dog may weigh 9 kg, but its owner does not.

mod comparisons;
mod predicates;
mod rows;
mod wording;

use std::collections::HashSet;

use super::items::{Scene, Sentence, is_person_noun};
use super::meaning::{Context, Meaning};
use super::words::among;
use super::words::senses::Dimension;
use super::words::token::{Token, tokens_of};
use crate::{Category, CategoryId, Limits, Phrase};
use rows::{counted_thing, group, is_plural, lone_thing, name_labels, name_people, name_things};
use wording::{ROW, Subject, Wording};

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
pub(super) fn of(
    Context { source, limits, .. }: Context,
    scene: &Scene,
    read: &[(&Sentence, &Meaning)],
) -> Vec<Phrase> {
    let mut phrases = shown(source, scene, read, limits);
    for category in scene.implied.iter().filter(|_| !is_plural(scene, CategoryId::ROWS)) {
        let category = &scene.puzzle[*category];
        let names: Vec<_> = category.items().map(|it| scene.puzzle[it].name()).collect();
        let ends = [("more", names[names.len() - 1]), ("less", names[0])].into_iter();
        let mut ends = ends
            .filter(|it| !it.1.contains(' '))
            .filter_map(|(role, end)| Some((role, end.strip_suffix("est")?)));
        if let Some((role, stem)) = ends.next() {
            phrases.retain(|it| it.category != category.name());
            phrases.push(Phrase::new(category.name(), "is", "is the {}"));
            phrases.push(Phrase::new(category.name(), role, format!("is {stem}er than")));
        }
    }
    phrases
}

/// Whether the words, filled with an item, read as that item's row and as nothing more. "Is to the
/// left of the {}" stands before an item too.
fn reads_back((role, text): &Line, category: CategoryId, scene: &Scene, limits: &Limits) -> bool {
    let lead = if *role == "is" { "the one that " } else { "" };
    let items = scene.puzzle[category].items().take(2);
    let rows = items.map(|it| format!("{lead}{}", text.replace("{}", scene.puzzle[it].name())));
    let source = rows.collect::<Vec<_>>().join(" is not ");
    let context = Context::new(&source, limits);
    let meaning = scene.sentence(&tokens_of(&source), None).meaning(scene, context);
    meaning.is_ok_and(|it| it.categories.iter().all(|it| *it == category) && it.compared.is_empty())
}

fn shown(
    source: &str,
    scene: &Scene,
    read: &[(&Sentence, &Meaning)],
    limits: &Limits,
) -> Vec<Phrase> {
    const MOST_SENTENCES: usize = 40;
    let (puzzle, usage) = (&scene.puzzle, &scene.usage);
    let verdicts = scene.selected.filter(|_| scene.is_whodunit).map(|it| puzzle[it].category());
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
    let words = || {
        wordings.iter().flat_map(|it| {
            (0..it.tokens().len()).filter(|&at| it.is_free(at)).map(|at| &it.tokens()[at])
        })
    };
    let speaks_of_people =
        words().any(|it| it.is("who whoever someone") || is_person_noun(it) && !it.capital);
    let thing = commonest(wordings.iter().flat_map(Wording::row_nouns).collect())
        .filter(|_| times(Subject::Thing) > times(Subject::Person))
        .or_else(|| counted_thing(scene, &wordings).filter(|_| !speaks_of_people))
        .or_else(|| group(scene, &wordings))
        .or_else(|| {
            lone_thing(scene, &wordings)
                .filter(|_| times(Subject::Person) == 0 && !speaks_of_people)
        });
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
    let has_people = puzzle.categories().iter().any(is_of_people) || usage.is_job(CategoryId::ROWS);
    if thing.is_none() && (usage.has_two_people() || !has_people) {
        return Vec::new();
    }
    let subject = if thing.is_some() { Subject::Thing } else { Subject::Person };
    // "A lesson has a lesson on Tuesday", and "whoever lives in the red house is in house 1".
    let place =
        scene.scales().find(|it| it.0 == CategoryId::ROWS && it.1.kind == Dimension::Position);
    let place = place.and_then(|it| usage.name(it.0).last()).map(|it| &it.stem);
    let repeats_row = |it: &Sample| {
        let (role, text) = &it.lines[0];
        *role == "is"
            && tokens_of(text).iter().any(|word| {
                Some(&word.text) == thing.as_ref()
                    || Some(&word.stem) == place && usage.is_colour(it.category)
            })
    };
    // Each chore has a verb of its own.
    let is_deed = |it: &Sample| {
        it.lines[0].0 == "is"
            && usage.name(it.category).iter().any(|it| among(&it.stem, "chore task duti errand"))
    };
    samples.retain(|it| it.subject == subject && !repeats_row(it) && !is_deed(it));
    let mut all = Vec::<(CategoryId, Line)>::new();
    for category in puzzle.categories().iter().map(Category::id) {
        for roles in [&["is"][..], &["noun"], &["less by", "more by"], &["less", "more"]] {
            let own = samples
                .iter()
                .filter(|it| it.category == category && roles.contains(&it.lines[0].0));
            let Some(lines) = commonest(own.clone().map(|it| &it.lines).collect()) else {
                continue;
            };
            // One sleeps in a basket, but on a sofa.
            let is_twin = |it: &Sample| {
                let (own, other) = (tokens_of(&lines[0].1), tokens_of(&it.lines[0].1));
                let differing: Vec<_> =
                    own.iter().zip(&other).filter(|(a, b)| a.text != b.text).collect();
                own.len() == other.len()
                    && matches!(differing[..], [(a, b)] if a.is("in on") && b.is("in on"))
            };
            if own.clone().any(is_twin) {
                continue;
            }
            let line = (lines[0].0, lines[0].1.replace(ROW, thing.as_deref().unwrap_or_default()));
            if roles.len() == 1 && !reads_back(&line, category, scene, limits) {
                continue;
            }
            let clashes = |(other, (role, text)): &(CategoryId, Line)| {
                *other == category && roles.contains(role)
                    || *role != "unit" && lines.iter().any(|it| it.1 == *text)
            };
            if !all.iter().any(clashes) {
                all.extend(lines.iter().map(|line| (category, line.clone())));
            }
        }
    }
    name_labels(scene, &wordings, &mut all);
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
