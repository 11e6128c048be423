//! Phrases for the categories whose author gave none: from `lexicon.txt`, or else neutral ones.
//!
//! Only walk-throughs use them. A printed clue keeps to forms that need no guess about a heading.

use super::grammar::{as_words, fill, is_participle, last_word, stem};
use super::voice::{ItemSort, Voice};
use crate::model::phrase::Job;
use crate::model::{Category, CategoryId, Puzzle};

const LEXICON: &str = include_str!("lexicon.txt");

/// The fields after the headings, on the line that has this heading for these rows.
fn entry(rows: &str, heading: &str) -> Option<Vec<&'static str>> {
    LEXICON.lines().find_map(|line| {
        let mut fields = line.strip_prefix(rows)?.split(" | ").skip(1);
        fields.next()?.split(' ').any(|known| known == heading).then(|| fields.collect())
    })
}

/// "Spaniard" for "Spanish".
pub(super) fn demonym(adjective: &str) -> Option<&'static str> {
    let mut pairs = LEXICON.lines().filter_map(|line| line.split_once(' '));
    let is_its = |&(known, noun): &(&str, &str)| {
        known.eq_ignore_ascii_case(adjective) && !noun.contains(' ')
    };
    pairs.find(is_its).map(|(_, noun)| noun)
}

/// Gives phrases to each voice that has none, and returns the word for a row if it needs another.
pub(super) fn enrich(puzzle: &Puzzle, voices: &mut [Voice], row: &str) -> Option<String> {
    let has_names = voices.iter().any(|voice| voice.kind == ItemSort::Names);
    let (first, rows) = (&voices[0], &puzzle[CategoryId::ROWS]);
    let is_place = first.is_unphrased() && first.is_location() && !first.is_ordinal;
    let place = is_place.then(|| first.name.clone());
    let is_nameless = !has_names && row == first.name && rows.has_numbers() && !is_place;
    let row = if is_nameless { "entry" } else { row };
    let are_people = row == "person" || is_place || voices.iter().any(Voice::is_personal);
    let has_verbs = voices.iter().any(|it| !it.is_unphrased() || it.kind == ItemSort::Links);
    let owners = Owners { row, place, has_verbs, are_people };
    for (voice, category) in voices.iter_mut().zip(puzzle.categories()) {
        if voice.is_unphrased() && category.source().is_none() && !category.is_several() {
            owners.phrase(puzzle, category, voice);
        }
    }
    is_nameless.then(|| row.into())
}

/// What the rows of a puzzle are.
struct Owners<'a> {
    row: &'a str,
    /// What the rows are called, if they are places such as houses.
    place: Option<String>,
    /// Unless the author has verbs, a place stands for whoever is there: "house 1 drinks water".
    has_verbs: bool,
    are_people: bool,
}

impl Owners<'_> {
    fn phrase(&self, puzzle: &Puzzle, category: &Category, voice: &mut Voice) {
        let mut names = category.items().map(|item| puzzle[item].name());
        let (heading, row) = (voice.name.clone(), self.row);
        let head = match last_word(&heading) {
            "nation" if names.any(|name| demonym(name).is_some()) => "nationality",
            head => head,
        };
        let filled =
            |form: &str, row: &str| form.replace("{heading}", &heading).replace("{row}", row);
        let of_things = entry("things", head).filter(|_| self.place.is_some() || !self.are_people);
        let of_people = entry("people", head).filter(|_| self.are_people);
        let (noun, is) = match (voice.kind, &self.place, of_things.as_deref(), of_people.as_deref())
        {
            (ItemSort::Labels, Some(place), ..) if category.id() == CategoryId::ROWS => {
                self.place(voice, format!("{place} {{}}"), format!("is {place} {{}}"))
            }
            (ItemSort::Things, Some(place), Some([noun, is]), _) => {
                self.place(voice, filled(noun, place), filled(is, place))
            }
            (ItemSort::Things, _, Some([noun, is]), _)
            | (ItemSort::Things, _, _, Some([noun, is])) => {
                voice.has_demonyms = head == "nationality";
                voice.said_of_place = (*is == "is the {}").then(|| format!("{is}'s"));
                (Some(filled(noun, row)), filled(is, row))
            }
            (ItemSort::Labels, ..) if voice.is_ordinal && voice.is_location() => {
                (Some(format!("the one in {{}} {heading}")), format!("is in {{}} {heading}"))
            }
            (ItemSort::Labels, ..) if voice.is_ordinal => (None, format!("has the {{}} {heading}")),
            (ItemSort::Names, ..) => return voice.said_of_place = Some("is {}'s".into()),
            (ItemSort::Things, ..) if !self.are_people && !is_participle(head) => {
                let mut names = category.items().map(|item| puzzle[item].name());
                let are_proper = names.all(|name| name.starts_with(char::is_uppercase));
                (
                    Some(if are_proper { "{}".into() } else { format!("the {{}} {row}") }),
                    "goes with {}".into(),
                )
            }
            (ItemSort::Things | ItemSort::Labels, ..) if !voice.is_location() => {
                return neutral(puzzle, category, voice);
            }
            _ => return,
        };
        voice.add_phrases(noun, is);
    }

    /// The phrases of a category that names places, as "the red house" does.
    fn place(&self, voice: &mut Voice, place: String, is: String) -> (Option<String>, String) {
        let noun = if self.has_verbs { format!("the one in {place}") } else { place.clone() };
        (voice.said_of_place, voice.is_place) = (Some(is), !self.has_verbs);
        (Some(noun), format!("is in {place}"))
    }
}

/// Forms that suit any heading: "Amy's city is Bell", "the one whose city is Bell".
fn neutral(puzzle: &Puzzle, category: &Category, voice: &mut Voice) {
    let (name, head) = (category.name(), last_word(&voice.name));
    let is_count = stem(&as_words(name)).is_some()
        && category.items().all(|item| puzzle[item].name().parse::<u32>().is_ok());
    let is = match voice.kind {
        _ if entry("measures", head).is_some() && voice.kind == ItemSort::Labels => {
            format!("has {} of {{}}", fill("a {}", &(&voice.name).into()))
        }
        ItemSort::Labels if is_count => {
            voice.name = format!("number of {}", as_words(name));
            format!("has {{}} {}", as_words(name))
        }
        ItemSort::Things if ["first", "last"].contains(&voice.name.as_str()) => {
            voice.name.push_str(" name");
            format!("has the {} {{}}", voice.name)
        }
        ItemSort::Labels if voice.is_time() || voice.is_rank() => {
            format!("has {} {{}}", voice.name)
        }
        // The heading may be no noun at all, as `Founded` is not, and so it stands as a name.
        ItemSort::Labels if category.has_numbers() => {
            voice.name = format!("{name} number");
            format!("has {{}} for {name}")
        }
        _ if is_participle(head) => {
            voice.name = format!("{name} entry");
            format!("has {{}} for {name}")
        }
        _ => "goes with {}".into(),
    };
    voice.add_phrases(Some(format!("the one whose {} is {{}}", voice.name)), is);
    voice.is_owned = true;
}

impl Voice {
    fn is_unphrased(&self) -> bool {
        [Job::Noun, Job::Is, Job::IsNot, Job::Name, Job::Of]
            .iter()
            .all(|&it| self.phrase(it).is_none())
    }
}
