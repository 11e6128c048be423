//! Draws the story, the categories and the phrases that the generated clues are added to.

use super::built_in;
use super::section::{COUNT, Section, pruned, runs};
use crate::base::random::Random;
use crate::base::{Error, Fault, FaultKind, Name, Sort};
use crate::generate::PuzzleKind;
use crate::generate::plan::{Plan, refuse};
use crate::model::{
    Bounds, Category, CategoryDraft, Draft, Expr, Phrase, Puzzle, lookup, quantity,
};
use crate::wording::grammar::capitalized;

/// How many plain categories come before a second scale.
const BEFORE_SECOND_SCALE: usize = 2;

/// Where a puzzle's words come from.
pub(in crate::generate) struct WordSource<'t> {
    pub(in crate::generate) section: &'t Section,
    /// How many puzzles of the series have drawn on it before.
    turn: u64,
}

/// The puzzle that the generated clues are added to.
pub(in crate::generate) fn frame(plan: &Plan<'_>) -> Result<Puzzle, Error> {
    match &plan.request.base {
        Some(base) if plan.request.kind == PuzzleKind::Houses => with_houses(base),
        Some(base) => Ok(base.clone()),
        None => WordSource::of(plan)?.draw(plan),
    }
}

/// Refuses a theme or a language that does not go with the rest of the request.
pub(in crate::generate) fn check_request(plan: &Plan<'_>) -> Result<(), Error> {
    let request = plan.request;
    let (language, fixed) =
        (&request.language, request.base.as_ref().map(|it| &it.draft().language));
    let message = match (&request.own_theme, fixed) {
        (Some(_), _) if request.theme.is_some() => {
            "there is a theme of your own and the name of another; give just one".into()
        }
        (Some(own), _) if own.kind() != request.kind => format!(
            "the theme is for the kind `{}`, and not `{}`; ask for its kind, or change its `kind:` line",
            own.kind(),
            request.kind
        ),
        (_, Some(own)) if !language.is_english() && own != language => format!(
            "the base has its own words, in the language `{}`; leave `language` out, or give the base a `written in` line",
            own.code()
        ),
        _ if plan.generator.is_some() && !language.is_english() => {
            "this kind is generated only in English; leave `language` out, or ask for a kind that has themes: `grid`, `houses`, `knights` or `whodunit`".into()
        }
        _ if !language.is_english() && language.catalog().is_none() => format!(
            "the language `{}` has no messages; give the one that `language` or `load_language` returns",
            language.code()
        ),
        _ => return Ok(()),
    };
    refuse(FaultKind::Argument, message)
}

/// The caller's puzzle, with a row of houses unless it has places of its own.
fn with_houses(base: &Puzzle) -> Result<Puzzle, Error> {
    let is_row = |category: &Category| {
        let counts =
            category.spacing() == Some(1) && base[category.item_at(0)].number() == Some(1.into());
        category.has_numbers() && !category.is_several() && (category.is_ordered() || counts)
    };
    if base.categories().iter().any(is_row) {
        return Ok(base.clone());
    }
    let is_free = |name: &&str| base.find_category(name).is_err();
    let name = ["House", "Position"].into_iter().find(is_free).ok_or_else(|| {
        let message = "the base has no places for the houses; declare a category `ordered`";
        Error::invalid(FaultKind::Argument, message)
    })?;
    base.draft().clone().category(CategoryDraft::range(name, 1..=base.row_count() as i64)).build()
}

/// Deals the values in an order that the series fixes, so that none comes again before all have.
fn dealt<T>(mut values: Vec<T>, turn: u64, random: &mut Random) -> Option<T> {
    random.shuffle(&mut values);
    turn.checked_rem(values.len() as u64).map(|place| values.swap_remove(place as usize))
}

fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    names.into_iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

impl<'t> WordSource<'t> {
    /// The section of the plan's theme, or of the built-in one whose turn it is.
    pub(in crate::generate) fn of(plan: &Plan<'t>) -> Result<Self, Error> {
        let (request, kind) = (plan.request, plan.request.kind);
        let language = request.language.code();
        let shipped: Vec<_> = built_in::of_kind(kind).collect();
        let themes = match (&request.own_theme, &request.theme) {
            (Some(own), _) => vec![own],
            (None, Some(name)) => {
                let names = shipped.iter().map(|&(name, _)| name);
                let unknown = || match name.contains(['.', '/']) {
                    true => Fault::new(
                        FaultKind::UnknownName,
                        "this looks like a file; load it as a theme first, and give that",
                    ),
                    false => lookup::unknown(&format!("{kind} theme"), name, names),
                };
                vec![shipped.iter().find(|(known, _)| known == name).ok_or_else(unknown)?.1]
            }
            (None, None) => shipped.iter().map(|&(_, theme)| theme).collect(),
        };
        let sections: Vec<_> = themes.iter().filter_map(|it| it.section(language)).collect();
        let Some(first) = sections.first() else {
            let mut languages: Vec<_> = themes.iter().flat_map(|it| it.languages()).collect();
            languages.order();
            languages.dedup();
            let others = shipped.iter().filter(|(_, theme)| theme.section(language).is_some());
            let others = match listed(others.map(|&(name, _)| name)) {
                names if names.is_empty() => "give a theme of your own that has it".into(),
                names => format!("use one of the themes {names}"),
            };
            let lacking = match themes.len() {
                1 => "the theme has no".into(),
                _ => format!("no {kind} theme has"),
            };
            let message = format!(
                "{lacking} words in the language `{language}`; ask for {}, or {others}",
                listed(languages)
            );
            return refuse(FaultKind::UnknownName, message);
        };
        let fitting: Vec<_> = sections.iter().filter(|it| shortfall(it, plan).is_none()).collect();
        let turn = plan.index / fitting.len().max(1) as u64;
        match dealt(fitting, plan.index, &mut plan.series_random("themes")) {
            Some(section) => Ok(Self { section, turn }),
            None => refuse(FaultKind::TooLarge, shortfall(first, plan).unwrap_or_default()),
        }
    }

    fn draw(&self, plan: &Plan<'_>) -> Result<Puzzle, Error> {
        let (section, random) = (self.section, &mut plan.random("words", 0));
        let mut draft = Draft { language: plan.request.language.clone(), ..Draft::new() };
        let (title, story) = self.tale(plan, random);
        (draft.title, draft.story) = (title, vec![story]);
        let names = section.people().names.as_ref().expect("a checked theme has names");
        let people = category(names, some_names(&item_names(names), plan.items, random));
        let pools = match &section.kinds {
            Some(kinds) => {
                let mut drawn = category(kinds, item_names(kinds));
                let [honest, other] = [0, 1].map(|place| kinds.items[place].name.clone());
                let named = |kind: Name| match people.items.iter().any(|it| it.name == kind) {
                    true => Expr::item(kinds.name.clone(), kind),
                    false => Expr::name(kind),
                };
                draft.truthful.push(named(honest));
                if plan.request.kind == PuzzleKind::Whodunit {
                    let (liars, rows) = (plan.liars(), plan.items);
                    drawn.items[0].rows = Some(Bounds::new(rows - liars.max, rows - liars.min));
                    drawn.items[1].rows = Some(liars);
                } else {
                    drawn.repeats = true;
                    draft.lying.push(named(other));
                }
                vec![(names, people), (kinds, drawn)]
            }
            None => grid(section, (names, people), plan, random),
        };
        let needed = |phrase: Phrase| {
            let its_own = |it: &&Drawn<'_>| letters(&it.0.name).eq(letters(&phrase.category));
            let (pool, drawn) = pools.iter().find(its_own)?;
            let has = |it: &CategoryDraft, word: &str| it.items.iter().any(|it| it.name == word);
            pruned(phrase, |word| has(pool, word) && !has(drawn, word))
        };
        draft.phrases = section.all_phrases(&names.name).into_iter().filter_map(needed).collect();
        draft.categories = pools.into_iter().map(|(_, drawn)| drawn).collect();
        draft.build()
    }

    /// A title and a story, with the same words for a slot in both.
    fn tale(&self, plan: &Plan<'_>, random: &mut Random) -> (Option<String>, String) {
        let (section, series) = (self.section, &mut plan.series_random("stories"));
        let all =
            section.tales.iter().flat_map(|it| it.stories.iter().map(move |story| (it, story)));
        let all: Vec<_> = all.collect();
        let (tale, (story, _)) =
            dealt(all, self.turn, series).expect("a checked theme has a story");
        let title = tale.titles.get(random.below(tale.titles.len().max(1)));
        let drawn = section.slots.iter().map(|it| &it.items[random.below(it.items.len())].name);
        let (drawn, count): (Vec<_>, _) = (drawn.collect(), section.count_word(plan.items));
        let fill = |text: &str| {
            let mut filled = String::new();
            for (words, slot) in runs(text) {
                filled += words;
                let Some(slot) = slot else { continue };
                let (name, value) = match section.slot(slot) {
                    Some(place) => (section.slots[place].name.as_str(), drawn[place].as_str()),
                    None => (COUNT, count.as_str()),
                };
                let wants_capital = slot != name && slot.starts_with(char::is_uppercase);
                filled += &if wants_capital { capitalized(value) } else { value.into() };
            }
            filled
        };
        (title.map(|(title, _)| fill(title)), fill(story))
    }
}

/// The scales and the categories that have enough items: its own, and those that it borrows.
fn large_enough(section: &Section, items: usize) -> [[Vec<&CategoryDraft>; 2]; 2] {
    let lists: [fn(&Section) -> &[CategoryDraft]; 2] = [|it| &it.scales, |it| &it.categories];
    let fits = |pool: &&CategoryDraft| pool.items.len() >= items;
    lists.map(|list| {
        let own = list(section).iter().filter(fits).collect();
        [own, section.borrowed_from(list).filter(fits).collect()]
    })
}

/// Why the section cannot fill a puzzle of the plan's size.
fn shortfall(section: &Section, plan: &Plan<'_>) -> Option<String> {
    let (categories, items) = (plan.categories, plan.items);
    let [scales, others] = large_enough(section, items);
    let needs_first_scale = plan.request.kind == PuzzleKind::Houses || scales[0].is_empty();
    let first_scale = section.scales.first().filter(|_| needs_first_scale);
    let first_category = section.categories.first().filter(|_| categories > 2);
    let needed = section.people().names.iter().chain(first_scale).chain(first_category);
    let count = scales.iter().chain(&others).map(Vec::len).sum::<usize>() + 1;
    let short: Vec<_> = match count < categories && section.kinds.is_none() {
        true => section
            .people()
            .names
            .iter()
            .chain(&section.scales)
            .chain(&section.categories)
            .collect(),
        false => needed.collect(),
    };
    let short = short.into_iter().filter(|pool| pool.items.len() < items);
    let short: Vec<_> = short.map(|it| format!("`{}` has {}", it.name, it.items.len())).collect();
    if !short.is_empty() {
        Some(format!(
            "the theme is too small for {items} items, since {}; add items, or ask for fewer",
            short.join(", ")
        ))
    } else {
        (count < categories && section.kinds.is_none()).then(|| format!(
            "the theme is too small for {categories} categories, since it has {count} with the names; add or `borrow` some, or ask for fewer"
        ))
    }
}

/// A pool, and the category that was drawn from it.
type Drawn<'t> = (&'t CategoryDraft, CategoryDraft);

fn grid<'t>(
    section: &'t Section,
    people: Drawn<'t>,
    plan: &Plan<'_>,
    random: &mut Random,
) -> Vec<Drawn<'t>> {
    let is_row = plan.request.kind == PuzzleKind::Houses;
    let mut in_order = |[mut own, mut borrowed]: [Vec<&'t CategoryDraft>; 2], keeps_first: bool| {
        let kept = usize::from(keeps_first).min(own.len());
        random.shuffle(&mut own[kept..]);
        random.shuffle(&mut borrowed);
        own.into_iter().chain(borrowed)
    };
    let [scales, others] = large_enough(section, plan.items);
    let mut scales = in_order(scales, is_row).map(|pool| (pool, true));
    let mut others = in_order(others, true).map(|pool| (pool, false));
    // With the numbers as the rows, the second search and certificates are far quicker.
    let mut pools = Vec::from_iter(scales.next());
    let place_of_names = pools.len();
    pools.extend(others.by_ref().take(BEFORE_SECOND_SCALE));
    pools.extend(scales.next().into_iter().chain(others).chain(scales));
    let draw = |(place, (pool, is_scale)): (usize, (&'t CategoryDraft, bool))| {
        let mut items = item_names(pool);
        if !is_scale {
            random.shuffle(&mut items);
            items.truncate(plan.items);
            alphabetize(&mut items);
        } else if place > 0 || !is_row {
            items.drain(..random.below(items.len() - plan.items + 1));
        }
        items.truncate(plan.items);
        (pool, category(pool, items))
    };
    let mut drawn: Vec<_> =
        pools.into_iter().take(plan.categories - 1).enumerate().map(draw).collect();
    drawn.insert(place_of_names, people);
    drawn
}

pub(super) fn item_names(pool: &CategoryDraft) -> Vec<&Name> {
    pool.items.iter().map(|item| &item.name).collect()
}

pub(super) fn category(pool: &CategoryDraft, items: Vec<&Name>) -> CategoryDraft {
    let drawn = CategoryDraft::new(pool.name.clone(), items.into_iter().cloned());
    CategoryDraft { ordered: pool.ordered, ..drawn }
}

/// As far as the pool allows, no two share an initial, so that a player can abbreviate them.
fn some_names<'t>(pool: &[&'t Name], count: usize, random: &mut Random) -> Vec<&'t Name> {
    let (mut pool, mut initials) = (pool.to_vec(), Vec::new());
    random.shuffle(&mut pool);
    let (mut names, rest): (Vec<_>, Vec<_>) = pool.into_iter().partition(|name| {
        let initial = letters(name).next();
        let is_new = initials.len() < count && !initials.contains(&initial);
        initials.extend(is_new.then_some(initial));
        is_new
    });
    names.extend(rest.into_iter().take(count - names.len()));
    alphabetize(&mut names);
    names
}

/// Numbers go by their size.
pub(super) fn alphabetize(names: &mut [&Name]) {
    let number = |name: &Name| quantity::read(name).map(|found| found.value);
    names.order_by(|a, b| number(a).cmp(&number(b)).then_with(|| letters(a).cmp(letters(b))));
}

/// A name as an index lists it, with no capitals or accents.
pub(super) fn letters(name: &str) -> impl Iterator<Item = char> {
    const ACCENTED: &str = "aàáâãäåāăą cçćč dďđ eèéêëēėęě gğ iìíîïīı lľł nñńň oòóôõöøōő rř sßśşšș tţťț uùúûüūůű yý zźżž";
    name.chars().flat_map(char::to_lowercase).map(|letter| {
        let family = ACCENTED.split(' ').find(|it| !letter.is_ascii() && it.contains(letter));
        family.and_then(|it| it.chars().next()).unwrap_or(letter)
    })
}
