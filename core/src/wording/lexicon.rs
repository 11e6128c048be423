//! Phrases for the categories whose author gave none: from `lexicon.txt`, or else neutral ones.
//!
//! Only walk-throughs use them. A printed clue keeps to forms that need no guess about a heading.

use super::grammar::{
    as_words, fill, first_word, is_adjective, is_participle, is_preposition, last_word, ordinal,
    stem,
};
use super::short_nouns::shorten;
use super::tenses::past_stem;
use super::voice::{CategoryVoice, ItemSort};
use crate::model::phrase::Job;
use crate::model::{Category, CategoryId, Numbering, Puzzle};

/// A heading of more words than this is no name for one item.
const LONGEST_HEADING: usize = 3;

const LEXICON: &str = include_str!("lexicon.txt");

/// The further fields of the line of this class that has this word.
fn entry(class: &str, word: &str) -> Option<Vec<&'static str>> {
    LEXICON.lines().find_map(|line| {
        let mut fields = line.strip_prefix(class)?.strip_prefix(" |")?.split('|').map(str::trim);
        let has_word = fields.next()?.split(' ').any(|known| known.eq_ignore_ascii_case(word));
        has_word.then(|| fields.collect())
    })
}

pub(super) fn lists(class: &str, word: &str) -> bool {
    entry(class, word).is_some()
}

/// "eater" for "ate".
pub(super) fn agent(verb: &str) -> Option<&'static str> {
    entry("agent", verb)?.first().copied()
}

/// "Spaniard" for "Spanish".
pub(super) fn demonym(adjective: &str) -> Option<&'static str> {
    entry("demonym", adjective)?.first().copied()
}

/// An item as it stands before another noun, if that differs: "snail", "12-mile".
pub(super) fn modifier(name: &str) -> Option<String> {
    // Spelling does not tell "brownies" from "cherries", or "quiches" from "peaches".
    const UNSURE: [&str; 8] = ["ies", "ves", "oes", "hes", "ses", "xes", "zes", "ics"];
    let is_sure = !UNSURE.iter().any(|ending| name.ends_with(ending))
        && !name.contains(char::is_uppercase)
        && !lists("invariable", last_word(name));
    let one = match lists("regular", last_word(name)) {
        true => name.strip_suffix('s')?.into(),
        false => stem(name).filter(|_| is_sure)?,
    };
    Some(if one.starts_with(char::is_numeric) { one.replacen(' ', "-", 1) } else { one })
}

/// Some tests of all the names of a category's items.
#[derive(Clone, Copy)]
pub(super) struct Items<'a>(pub(super) &'a Puzzle, pub(super) &'a Category);

impl Items<'_> {
    pub(super) fn all(self, test: impl Fn(&str) -> bool) -> bool {
        self.1.items().all(|item| test(self.0[item].name()))
    }

    fn are_proper(self) -> bool {
        self.all(|name| name.contains(char::is_uppercase))
    }

    /// Whether they are common nouns, for all that can be seen.
    pub(super) fn are_common(self) -> bool {
        let heading = as_words(self.1.name());
        let others = self.1.items().filter(|&it| is_no_thing(self.0[it].name())).count();
        self.all(|name| {
            name.starts_with(char::is_lowercase)
                && !["the", "a", "an", "no", "none"].contains(&first_word(name))
        }) && 3 * others < self.1.item_count()
            && !lists("uncounted", last_word(&stem(&heading).unwrap_or(heading)))
    }

    fn are_bare_numbers(self) -> bool {
        self.all(|name| name.parse::<u32>().is_ok())
    }

    pub(super) fn are_years(self) -> bool {
        self.are_bare_numbers() && self.all(|name| name.len() == 4 && name < "2200")
    }
}

fn is_no_thing(name: &str) -> bool {
    is_adjective(last_word(name))
        || lists("adjectives", last_word(name))
        || first_word(name).ends_with("ing")
}

/// Gives phrases to each voice that has none, and returns the word for a row.
pub(super) fn enrich(puzzle: &Puzzle, voices: &mut [CategoryVoice], row: &str) -> String {
    let had_names = voices.iter().any(|voice| voice.kind == ItemSort::Names);
    let has_row_word =
        voices.iter().any(|it| it.phrase(Job::Row).or(it.phrase(Job::Rows)).is_some());
    let has_persons = voices.iter().any(CategoryVoice::is_personal);
    settle_names(puzzle, voices);
    let has_names = voices.iter().any(|voice| voice.kind == ItemSort::Names);
    let (first, rows) = (&voices[0], &puzzle[CategoryId::ROWS]);
    let is_place = first.is_unphrased() && first.is_location() && !first.is_ordinal;
    let place = is_place.then(|| first.name.clone());
    let row = match (has_names, has_row_word) {
        (true, false) if !had_names => "person",
        (false, false) if rows.has_numbers() && !is_place => "entry",
        _ => row,
    };
    let are_people = row == "person" || is_place || has_persons;
    let has_verbs = voices.iter().any(|voice| !voice.is_unphrased());
    let is_house = first.name == "house" && voices.iter().all(|it| it.kind != ItemSort::Links);
    let stands_in = !has_verbs && (is_house || !has_names && first.name != "seat");
    let is_event = first.is_unphrased() && first.is_ordinal && lists("events", &first.name);
    let event = is_event.then(|| first.name.clone());
    let one = if has_row_word && row != first.name { row } else { "one" };
    let mut owners = Owners { row, one, place, event, stands_in, are_people, has_sequence: false };
    for (voice, category) in voices.iter_mut().zip(puzzle.categories()) {
        let items = Items(puzzle, category);
        if category.is_several() {
            continue;
        } else if category.source().is_some() {
            name_link(voice);
        } else if voice.is_unphrased() {
            owners.compare(items, voice);
            owners.phrase(items, voice);
        } else {
            shorten(items, voice, has_row_word.then_some(row));
        }
    }
    row.into()
}

/// Settles whose names the rows go by. "Amy is Brookes", but not "Amy is Fido": other names are of
/// what the row has.
pub(super) fn settle_names(puzzle: &Puzzle, voices: &mut [CategoryVoice]) {
    let is_name = |voice: &CategoryVoice| voice.kind == ItemSort::Names;
    let is_person = |(voice, category): &(&mut CategoryVoice, &Category)| {
        voice.is_unphrased()
            && voice.kind == ItemSort::Things
            && lists("persons", last_word(&voice.name))
            && category.is_one_to_one()
            && Items(puzzle, category).are_proper()
    };
    if !voices.iter().any(is_name)
        && let Some((voice, _)) = voices.iter_mut().zip(puzzle.categories()).find(is_person)
    {
        voice.kind = ItemSort::Names;
    }
    let is_given =
        |voice: &CategoryVoice| is_name(voice) && ["name", "first name"].contains(&&*voice.name);
    let is_part = |voice: &CategoryVoice| voice.name.ends_with("name");
    let is_other = |voice: &CategoryVoice| is_name(voice) && !is_part(voice);
    let own = voices.iter().position(is_given).or_else(|| voices.iter().position(is_other));
    for (index, voice) in voices.iter_mut().enumerate() {
        if is_name(voice) && voice.is_unphrased() && Some(index) != own && !is_part(voice) {
            voice.kind = ItemSort::Things;
        }
    }
}

/// "Amy's recipient" nests better than "the one that Amy gives to".
fn name_link(voice: &mut CategoryVoice) {
    let is_nameless = voice.phrase(Job::Name).or(voice.phrase(Job::Of)).is_none();
    let is = voice.phrase(Job::Is).filter(|_| is_nameless).unwrap_or_default();
    if let [verb, preposition, "{}"] = is.split(' ').collect::<Vec<_>>()[..]
        && let Some(&[name]) = entry(preposition, verb).as_deref()
    {
        voice.name = name.into();
        voice.set_phrase(Job::Name, name.into());
    }
}

/// What the rows of a puzzle are.
struct Owners<'a> {
    row: &'a str,
    /// The noun in "the one in seat 3".
    one: &'a str,
    /// What the rows are called, if they are places such as houses.
    place: Option<String>,
    /// What they are called if they are events in turn, such as talks.
    event: Option<String>,
    /// Whether such a place stands for whoever is there, as in "house 1 drinks water".
    stands_in: bool,
    are_people: bool,
    /// Whether "comes before" is spoken for.
    has_sequence: bool,
}

impl Owners<'_> {
    /// The lexicon's line for a category, with its class.
    fn line(
        &self,
        items: Items<'_>,
        voice: &CategoryVoice,
    ) -> Option<(&'static str, Vec<&'static str>)> {
        let (are_things, are_numbers) =
            (voice.kind == ItemSort::Things, voice.kind == ItemSort::Labels && !voice.is_ordinal);
        let head = match last_word(&voice.name) {
            "nation" if !items.all(|name| demonym(name).is_none()) => "nationality",
            head => head,
        };
        let is_thing = !self.are_people || self.place.is_some() && lists("any", head);
        let is_named = self.are_people && items.are_proper();
        let classes = [
            ("things", are_things && is_thing),
            ("named", are_things && is_named),
            ("people", are_things && self.are_people),
            ("any", are_things),
            ("ages", are_numbers && items.are_bare_numbers()),
            ("turns", are_numbers && items.are_bare_numbers()),
            ("clocks", are_numbers && items.1.numbering() == Numbering::Clock),
            ("years", are_numbers && items.are_years()),
            ("spots", are_numbers && items.all(|name| !name.contains([' ', '$', '.']))),
        ];
        let mut classes = classes.into_iter().filter(|&(_, applies)| applies);
        classes.find_map(|(class, _)| Some((class, entry(class, head)?)))
    }

    fn phrase(&self, items: Items<'_>, voice: &mut CategoryVoice) {
        let (heading, row) = (voice.name.clone(), self.row);
        // No "top hat hat".
        let is_headed =
            items.are_common() && !items.all(|name| !name.ends_with(&format!(" {heading}")));
        let filled = |form: &str, row: &str| {
            let form = if is_headed { &form.replace("{} {heading}", "{}") } else { form };
            let heading = if items.are_years() { last_word(&heading) } else { &heading };
            form.replace("{heading}", heading).replace("{row}", row)
        };
        let line = self.line(items, voice);
        let line = line.as_ref().map(|(class, fields)| (*class, &fields[..]));
        let is_turn = voice.is_ordinal || items.all(|name| (1..=10).any(|it| ordinal(it) == name));
        let (noun, is) = match (voice.kind, &self.place, line) {
            (ItemSort::Labels, Some(place), _) if items.1.id() == CategoryId::ROWS => {
                self.place(voice, format!("{place} {{}}"), format!("is {place} {{}}"))
            }
            (_, Some(place), Some(("things", [noun, is]))) => {
                self.place(voice, filled(noun, place), filled(is, place))
            }
            (_, _, Some(("spots", [at]))) => {
                voice.is_spot = true;
                (format!("the one {at} {heading} {{}}"), format!("is {at} {heading} {{}}"))
            }
            (_, _, Some((class, [noun, is]))) => {
                voice.has_demonyms = *noun == "the {}" && class == "people";
                voice.said_of_place = (*is == "is the {}").then(|| format!("{is}'s"));
                voice.is_owned = ["named", "any", "ages", "clocks"].contains(&class);
                if class == "years" {
                    voice.name = "year".into();
                }
                let is_thing = class == "any" && !self.are_people;
                voice.is_owned &= !is_thing;
                let noun = match is_thing {
                    true if heading == row => "{}",
                    true => "the {} {row}",
                    false => noun,
                };
                (filled(noun, row), filled(is, row))
            }
            (ItemSort::Labels, ..) if self.event.is_some() && items.1.id() == CategoryId::ROWS => {
                voice.is_place = true;
                voice.said_of_place = Some(format!("is the {{}} {heading}"));
                (format!("the {{}} {heading}"), format!("has the {{}} {heading}"))
            }
            (ItemSort::Labels, ..) if voice.is_ordinal && voice.is_location() => {
                (format!("the one in {{}} {heading}"), format!("is in {{}} {heading}"))
            }
            (ItemSort::Labels | ItemSort::Things, ..) if is_turn && lists("turns", &heading) => {
                ("the one who is {}".into(), "is {}".into())
            }
            (ItemSort::Things, ..) if voice.is_location() && is_turn => {
                let the = if heading == "place" { "" } else { "the " };
                (format!("the one in {the}{{}} {heading}"), format!("is in {the}{{}} {heading}"))
            }
            (ItemSort::Things, ..)
                if heading == "room" && row != "room" && self.are_people && items.are_common() =>
            {
                ("the one in the {}".into(), "is in the {}".into())
            }
            (ItemSort::Labels, ..) if voice.is_ordinal => {
                return voice.set_phrase(Job::Is, format!("has the {{}} {heading}"));
            }
            (ItemSort::Names, ..) => return voice.said_of_place = Some("is {}'s".into()),
            (ItemSort::Things, ..) if !self.are_people => {
                // "The bulldog's time is evening" says more than "goes with", where it can be said.
                neutral(items, voice);
                voice.is_owned &= row != "entry";
                (
                    if items.are_proper() { "{}".into() } else { format!("the {{}} {row}") },
                    if items.are_common() { "goes with the {}" } else { "goes with {}" }.into(),
                )
            }
            (ItemSort::Things, ..) if self.event.is_some() && !voice.is_location() => {
                voice.is_place = true;
                let event = self.event.as_deref().unwrap_or(row);
                (format!("the {{}} {event}"), neutral(items, voice).1)
            }
            (ItemSort::Things | ItemSort::Labels, ..) if !voice.is_location() => {
                neutral(items, voice)
            }
            _ => return,
        };
        voice.is_modifier = noun.starts_with("the {} ");
        voice.set_phrase(Job::Noun, noun);
        voice.set_phrase(Job::Is, is);
    }

    /// The phrases of a category that names places, as "the red house" does.
    fn place(&self, voice: &mut CategoryVoice, place: String, is: String) -> (String, String) {
        let noun =
            if self.stands_in { place.clone() } else { format!("the {} in {place}", self.one) };
        (voice.said_of_place, voice.is_place) = (Some(is), self.stands_in);
        (noun, format!("is in {place}"))
    }

    /// The comparing phrases of a heading that leaves no doubt which way they run.
    fn compare(&mut self, items: Items<'_>, voice: &mut CategoryVoice) {
        let (category, heading) = (items.1, voice.name.clone());
        if voice.has_comparisons() || category.is_circular() || heading != as_words(category.name())
        {
            return;
        }
        let is_measured = category.numbering() == Numbering::Quantities && !voice.is_ordinal;
        let is_ordered = is_measured || category.numbering() == Numbering::Places;
        let classes = [
            ("scale", is_measured),
            ("things scale", is_measured && !self.are_people),
            ("years scale", items.are_years()),
            ("sequence", is_ordered && !self.has_sequence),
        ];
        let mut classes = classes.into_iter().filter(|&(_, applies)| applies);
        let line = classes.find_map(|(class, _)| Some((class, entry(class, &heading)?)));
        let Some((class, &[less, more, unit])) = line.as_ref().map(|(class, it)| (*class, &it[..]))
        else {
            return;
        };
        let is_bare = !is_measured || items.all(|name| name.parse::<f64>().is_ok());
        if is_bare
            && !unit.is_empty()
            && voice.phrase(Job::Unit).or(voice.phrase(Job::Units)).is_none()
        {
            voice.set_phrase(Job::Unit, unit.replace("{heading}", &heading));
        }
        self.has_sequence |= class == "sequence";
        let jobs =
            [[Job::Less, Job::LessBy, Job::JustLess], [Job::More, Job::MoreBy, Job::JustMore]];
        for (form, [some, by, just]) in [less, more].into_iter().zip(jobs) {
            let form = form.replace("{heading}", &heading);
            voice.set_phrase(some, form.replace("{} ", ""));
            if class == "sequence" && category.spacing() == Some(1) {
                voice.set_phrase(just, form.replace("{}", "directly"));
            }
            // "Is 2 taller than" wants a unit.
            if !is_bare || !unit.is_empty() || !form.starts_with("is ") {
                voice.set_phrase(by, form);
            }
        }
    }
}

/// Forms that suit any heading: "Amy's city is Bell", "the one whose city is Bell".
fn neutral(items: Items<'_>, voice: &mut CategoryVoice) -> (String, String) {
    let (name, head) = (items.1.name(), last_word(&voice.name));
    let is_plural = stem(&as_words(name)).is_some();
    // "Copies sold" counts as "copies" does. A long number with no comma may be a code.
    let is_tally = matches!(as_words(name).split(' ').collect::<Vec<_>>()[..], [things, done]
        if stem(things).is_some_and(|it| it != "room") && past_stem(done).is_some());
    let is_count = (is_plural || is_tally)
        && head != "number"
        && items.all(|it| {
            (it.len() < 4 || it.contains(',')) && it.replace(',', "").parse::<u32>().is_ok()
        });
    let has_unit = items.all(|name| name.parse::<f64>().is_err()) && !is_participle(head);
    let is_numbered = items.1.numbering() == Numbering::Quantities;
    let article = if items.are_common() { "the " } else { "" };
    let had = if items.are_common() { "has the {}" } else { "goes with {}" };
    let unheaded = (format!("the one with {article}{{}}"), had.into());
    if voice.name.split(' ').count() > LONGEST_HEADING
        || voice.kind == ItemSort::Things && (is_participle(head) || is_preposition(head))
    {
        voice.name = format!("{name} entry");
        return unheaded;
    }
    (voice.is_owned, voice.article) = (true, article);
    let had = match voice.kind {
        ItemSort::Labels if lists("measures", head) => {
            format!("{} of {{}}", fill("a {}", &(&voice.name).into()))
        }
        ItemSort::Labels if is_count => {
            (voice.name, voice.is_owned) = (format!("number of {}", as_words(name)), false);
            format!("{{}} {}", as_words(name))
        }
        ItemSort::Things if ["first", "last"].contains(&voice.name.as_str()) => {
            voice.name.push_str(" name");
            format!("the {} {{}}", voice.name)
        }
        ItemSort::Labels
            if voice.is_time() || voice.is_rank() || is_plural && !has_unit || !is_numbered =>
        {
            format!("{} {{}}", voice.name)
        }
        // "$5" and "8 miles" say what they are.
        ItemSort::Labels if has_unit => "{}".into(),
        // The heading may be no noun at all, as `Old` is not, and so it stands as a name.
        ItemSort::Labels => {
            voice.name = format!("{name} number");
            format!("{} {{}}", voice.name)
        }
        _ if items.are_common() => return unheaded,
        _ => {
            let name = &voice.name;
            return (format!("the one whose {name} is {{}}"), format!("has {{}} as {name}"));
        }
    };
    (format!("the one with {had}"), format!("has {had}"))
}

impl CategoryVoice {
    fn is_unphrased(&self) -> bool {
        [Job::Noun, Job::Is, Job::IsNot, Job::Name, Job::Of]
            .iter()
            .all(|&it| self.phrase(it).is_none())
    }
}
