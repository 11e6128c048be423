//! Phrases for the categories whose author gave none: from `lexicon.txt`, or else neutral ones.
//!
//! Only walk-throughs use them. A printed clue keeps to forms that need no guess about a heading.

use super::grammar::{as_words, fill, is_participle, last_word, stem};
use super::voice::{ItemSort, Voice};
use crate::model::phrase::Job;
use crate::model::{Category, CategoryId, ItemId, Numbering, Puzzle};

/// A heading of more words than this is no name for one item.
const LONGEST_HEADING: usize = 3;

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
    let has_verbs = voices.iter().any(|voice| !voice.is_unphrased());
    let is_house = first.name == "house" && voices.iter().all(|it| it.kind != ItemSort::Links);
    let stands_in = !has_verbs && (is_house || !has_names && first.name != "seat");
    let owners = Owners { row, place, stands_in, are_people };
    keep_one_name(voices);
    for (voice, category) in voices.iter_mut().zip(puzzle.categories()) {
        if voice.is_unphrased() && category.source().is_none() && !category.is_several() {
            owners.phrase(puzzle, category, voice);
        }
    }
    is_nameless.then(|| row.into())
}

/// "Amy is Brookes", but not "Amy is Fido": other names are of what the row has.
fn keep_one_name(voices: &mut [Voice]) {
    let is_name = |voice: &Voice| voice.kind == ItemSort::Names;
    let is_given = |voice: &Voice| is_name(voice) && ["name", "first name"].contains(&&*voice.name);
    let is_part = |voice: &Voice| voice.name.ends_with("name");
    let is_other = |voice: &Voice| is_name(voice) && !is_part(voice);
    let own = voices.iter().position(is_given).or_else(|| voices.iter().position(is_other));
    for (index, voice) in voices.iter_mut().enumerate() {
        if is_name(voice) && voice.is_unphrased() && Some(index) != own && !is_part(voice) {
            voice.kind = ItemSort::Things;
        }
    }
}

/// What the rows of a puzzle are.
struct Owners<'a> {
    row: &'a str,
    /// What the rows are called, if they are places such as houses.
    place: Option<String>,
    /// Whether such a place stands for whoever is there, as in "house 1 drinks water".
    stands_in: bool,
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
        let noun = if self.stands_in { place.clone() } else { format!("the one in {place}") };
        (voice.said_of_place, voice.is_place) = (Some(is), self.stands_in);
        (Some(noun), format!("is in {place}"))
    }
}

/// Forms that suit any heading: "Amy's city is Bell", "the one whose city is Bell".
fn neutral(puzzle: &Puzzle, category: &Category, voice: &mut Voice) {
    let (name, head) = (category.name(), last_word(&voice.name));
    let is_plural = stem(&as_words(name)).is_some();
    let is_small =
        |item: ItemId| puzzle[item].name().parse::<u32>().is_ok_and(|count| count < 1000);
    let is_count = is_plural && category.items().all(is_small);
    let is_numbered = category.numbering() == Numbering::Quantities;
    if voice.name.split(' ').count() > LONGEST_HEADING {
        return voice.add_phrases(Some("the one with {}".into()), "goes with {}".into());
    }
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
        ItemSort::Labels if voice.is_time() || voice.is_rank() || is_plural || !is_numbered => {
            format!("has {} {{}}", voice.name)
        }
        // The heading may be no noun at all, as `Founded` is not, and so it stands as a name.
        ItemSort::Labels => {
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
