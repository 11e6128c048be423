//! What the rows are, and the nouns by which their items name them.

use super::wording::{OWNED, Wording};
use super::{Line, commonest};
use crate::english::items::{Scene, is_person_noun};
use crate::english::setting::name_for;
use crate::english::words::lexicon::{FIRST_NAME, NAMING, PLAIN};
use crate::english::words::senses::Dimension;
use crate::english::words::token::{Token, tokens_of};
use crate::english::words::units::is_period;
use crate::{Category, CategoryId};

pub(super) fn is_plural(scene: &Scene, category: CategoryId) -> bool {
    let puzzle = &scene.puzzle;
    puzzle[category].items().all(|it| {
        puzzle[it].name().ends_with('s')
            && !tokens_of(puzzle[it].name()).iter().any(|it| it.has(FIRST_NAME))
    })
}

/// What the rows are, where the story counts them and no people: "four animals".
pub(super) fn counted_thing(scene: &Scene, wordings: &[Wording]) -> Option<String> {
    let (usage, stem) = (&scene.usage, scene.row_nouns.first()?);
    let categories = scene.puzzle.categories().iter().map(Category::id);
    let headings = categories.flat_map(|it| usage.name(it));
    let noun =
        headings.chain(wordings.iter().flat_map(Wording::tokens)).find(|it| it.stem == *stem)?;
    // The animals may have names, which pass for people's.
    let is_their_name =
        |it| usage.is_label(noun) && usage.name(it).iter().any(|it| it.is("name names"));
    let is_alone = scene.row_nouns.iter().all(|it| it == stem) && scene.people().all(is_their_name);
    (is_alone && !is_person_noun(noun) && Dimension::called(noun).is_none() && !is_period(noun))
        .then(|| name_for(noun).to_lowercase())
}

/// What the rows are, where the only names are such as "the Browns".
pub(super) fn group(scene: &Scene, wordings: &[Wording]) -> Option<String> {
    let mut people = scene.people();
    let names = people.next().filter(|&it| is_plural(scene, it) && people.next().is_none())?;
    let mut before = wordings.iter().flat_map(|it| it.words_before(names));
    let noun = ["family", "team"].into_iter().find(|it| scene.usage.is_told(&tokens_of(it)[0]));
    before.any(|it| it.is("the")).then(|| noun.unwrap_or("group").into())
}

/// What the rows are, where nobody is spoken of: the things of a list that the clues call by their
/// own names, or of the only list with no numbers.
pub(super) fn lone_thing(scene: &Scene, wordings: &[Wording]) -> Option<String> {
    let things = scene.puzzle.categories().iter().map(Category::id);
    let things: Vec<_> = things.filter(|it| scene.scales[it.index()].is_none()).collect();
    let is_named = |&it: &CategoryId| {
        let is_headed = |own: &Wording| {
            own.named.first().is_some_and(|(named, item)| {
                let noun = own.tokens().get(named.end).filter(|_| named.start == 1);
                own.category(*item) == it
                    && noun.is_some_and(|noun| scene.usage.is_name_of(it, noun))
            })
        };
        things.len() == 1
            || wordings.iter().any(is_headed)
            || wordings.iter().any(|own| own.bare_nouns(it).any(|it| it == "{}"))
    };
    let speaks_of_people = things.iter().any(|&it| scene.usage.is_people(it));
    let heading = things.iter().copied().find(is_named).and_then(|it| match scene.usage.name(it) {
        [noun] if noun.marks.any("n") && !noun.has(PLAIN | NAMING) => {
            Some(name_for(noun).to_lowercase())
        }
        _ => None,
    });
    let is_proper = |it: &CategoryId| {
        scene.puzzle[*it].items().all(|it| scene.puzzle[it].name().starts_with(char::is_uppercase))
    };
    // "The red car" and "the silver car", beside the Fiat.
    let nouns: Vec<_> = wordings.iter().flat_map(Wording::described_nouns).collect();
    let described =
        commonest(nouns.clone()).filter(|noun| nouns.iter().filter(|it| *it == noun).count() > 1);
    heading
        .or(described.filter(|_| things.len() < 3 && things.iter().any(is_proper)))
        .filter(|_| !speaks_of_people)
}

/// Makes "flight 202" of a number that follows its heading, where the default is "202 flights".
pub(super) fn name_labels(scene: &Scene, wordings: &[Wording], all: &mut Vec<(CategoryId, Line)>) {
    for (category, _) in scene.scales().filter(|it| it.1.kind == Dimension::Count) {
        let mut before = wordings.iter().flat_map(|it| it.words_before(category));
        let is_label =
            |it: &&Token| scene.usage.is_name_of(category, it) && !it.is_plural() && !it.is_past();
        if let ([heading], Some(noun)) = (scene.usage.name(category), before.find(is_label))
            && heading.is_plural()
        {
            all.push((category, ("name", noun.text.clone())));
        }
    }
}

/// Gives the rows their noun, and each category one that goes with it.
pub(super) fn name_things(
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
        let has_places =
            scene.puzzle.categories().len() > 2 || scene.scales().any(|it| it.1.kind.is_stepped());
        let is_label = all.iter().any(|it| *it == (category, ("name", thing.into())));
        let is_own =
            scene.usage.name(category).iter().any(|it| name_for(it).to_lowercase() == thing);
        // "The key is in the blue box", and so that box is not the key.
        let is_held =
            !is_own && !has("is") && !has("noun") && wordings.iter().any(|it| it.places(category));
        if is_held {
            all.push((category, ("is", "has the {}".into())));
            continue;
        }
        let noun = match () {
            () if is_label => Some("{row} {}"),
            () if has("noun") => None,
            () if bare.contains(&OWNED) => Some(OWNED),
            // "The Kahns" would want a verb in the plural, unless it is only their price that is told.
            () if bare.contains(&"the {}") && is_plural(scene, category) && has_places => {
                Some("the {} {row}")
            }
            () if !bare.is_empty() => commonest(bare),
            () if has("is") || is_quantity || scene.implied.contains(&category) => None,
            () if scene.usage.is_people(category) && !scene.usage.is_job(category) => Some(OWNED),
            () if !is_own && wordings.iter().any(|it| it.has_place(category)) => None,
            () => Some("the {} {row}"),
        };
        all.extend(noun.map(|noun| (category, ("noun", noun.into()))));
    }
    all.push((CategoryId::ROWS, ("row", thing.into())));
}

/// Says that the rows are people, where the heading of their names may not show it.
pub(super) fn name_people(scene: &Scene, all: &mut Vec<(CategoryId, Line)>) {
    let usage = &scene.usage;
    if usage.is_job(CategoryId::ROWS) && !all.iter().any(|it| it.0 == CategoryId::ROWS) {
        let lines = [("noun", "the {}"), ("row", "person"), ("who", "who")];
        all.extend(lines.map(|(role, text)| (CategoryId::ROWS, (role, text.into()))));
        return;
    }
    if all.iter().any(|it| it.1.0 == "is") {
        let jobs = scene.people().filter(|&it| usage.is_job(it));
        let jobs: Vec<_> = jobs.filter(|&job| !all.iter().any(|it| it.0 == job)).collect();
        all.extend(jobs.into_iter().map(|job| (job, ("noun", "the {}".into()))));
    }
    let mut people = scene.people().filter(|&it| !usage.is_job(it));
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
