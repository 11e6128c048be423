//! How the lists go together: one to one, in groups of some size, or by choosing some of the rows.

use super::facts::{Told, bounds};
use super::series::Series;
use crate::english::grammar::Term;
use crate::english::items::{Listed, Scale, Scene};
use crate::english::layout::Role;
use crate::english::words::lexicon::{PERSON, SELECTING};
use crate::english::words::senses::Dimension;
use crate::english::words::token::{Token, tokens_of};
use crate::{Bounds, CategoryDraft, ItemDraft};

/// Takes up the rules that a printed puzzle states of one category's sizes.
pub(super) fn apply_rules(source: &str, text: &mut [Told], lists: &mut [Listed]) {
    for told in text {
        let named = told.category_named(source, lists).or(told.has("any-number").then_some(1));
        let Some(Listed { category, .. }) = named.and_then(|at| lists.get_mut(at)) else { continue };
        let comma = told.tokens.iter().find(|it| it.text == ",").map_or(0, |it| it.span.end);
        for fact in &mut told.facts {
            match fact.term.parts() {
                ("any-number", _) => category.repeats = true,
                ("option", [option]) => {
                    *match option.parts().0 {
                        "repeats" => &mut category.repeats,
                        "spare" => &mut category.spare,
                        "several" => &mut category.several,
                        _ => &mut category.optional,
                    } = true;
                }
                ("times", [bound]) => {
                    let name = source.get(comma..told.tokens[fact.tokens.start].span.start).unwrap_or_default();
                    let is_it = |item: &&mut ItemDraft| item.name == name.trim().trim_matches('"');
                    let Some(item) = category.items.iter_mut().find(is_it) else { continue };
                    item.rows = bounds(bound);
                }
                _ => continue,
            }
            (fact.is_used, told.is_rule) = (true, true);
        }
    }
}

/// A phrase that counts, or ranges over, the items of some list.
struct Count {
    fact: usize,
    list: Option<usize>,
    /// Nothing for "each".
    bounds: Option<Bounds>,
    /// Whether it only says how many there are in all.
    is_total: bool,
    is_different: bool,
    has_noun: bool,
}

fn counts(told: &Told, nouns: &[Vec<Token>], sizes: &[usize]) -> Vec<Count> {
    let facts = told.facts.iter().enumerate().filter(|(_, fact)| !fact.is_used);
    let facts = facts.filter(|(_, fact)| !told.lists.iter().any(|list| list.contains(&fact.tokens.start)));
    let counts = facts.filter_map(|(at, fact)| {
        let (name, parts) = fact.term.parts();
        let (bound, total) = match (name, parts) {
            ("count", [bound, ..]) if *bound == Term::Symbol("all") => (None, None),
            ("count", [bound, _, total]) => (Some(bounds(bound)?), bounds(&Term::call("bare", [total.clone()]))),
            ("different", _) => (Some(Bounds::new(1, 1)), None),
            ("each", _) => (None, None),
            _ => return None,
        };
        let words: Vec<_> = fact.term.words().into_iter().map(|it| &told.tokens[it]).collect();
        let is_named = |word: &Token, reach: usize| nouns.iter().position(|it| it.iter().take(reach).any(|noun| noun.stem == word.stem));
        // Of "film buffs see", the noun is "buffs".
        let run = words.iter().skip_while(|it| is_named(it, usize::MAX).is_none() && !it.is_plural());
        let noun = run.take_while(|it| is_named(it, usize::MAX).is_some()).last();
        let named = noun.and_then(|word| is_named(word, 1).or(is_named(word, usize::MAX)));
        let sized = total.and_then(|total| sizes.iter().position(|&size| size == total.max));
        let list = named.or(sized).or(words.iter().any(|word| word.has(PERSON)).then_some(0));
        let is_whole = |it: Bounds| it.min == it.max && list.map_or(sizes.contains(&it.max), |list| sizes[list] == it.max);
        let is_shared_out = told.tokens[fact.tokens.start..].iter().take(4).any(|it| it.is("each")) && named.is_none()
            && told.facts.get(at + 1).is_some_and(|it| it.term.parts() == ("each", &[Term::Nil]));
        let is_total = total.is_none() && bound.is_some_and(is_whole) && !is_shared_out;
        Some(Count { fact: at, list, bounds: bound, is_total, is_different: name == "different", has_noun: !words.is_empty() })
    });
    counts.collect()
}

/// How many of the other list each item of two lists has, as far as the story says.
#[derive(Default)]
struct Links {
    per_item: [Option<Bounds>; 2],
    chosen: Option<Bounds>,
    is_serial: bool,
    is_divided: bool,
    is_choosing: bool,
}

impl Links {
    /// Takes up a bound, unless another is stated already.
    fn set(&mut self, list: usize, bounds: Bounds) -> bool {
        let own = self.per_item[list].get_or_insert(bounds);
        let both = Bounds::new(own.min.max(bounds.min), own.max.min(bounds.max));
        // "At least one" and "at most two" are two halves of one bound.
        let is_same = both == *own && both == bounds || own.max == usize::MAX && bounds.min == 0 || bounds.max == usize::MAX && own.min == 0 || both == Bounds::new(1, 1);
        *own = if is_same { both } else { *own };
        is_same
    }

    fn hear(&mut self, told: &mut Told, nouns: &[Vec<Token>], sizes: &[usize]) {
        let (counts, mut used) = (counts(told, nouns, sizes), Vec::new());
        let is_open = |count: &Count, used: &[usize]| count.bounds.is_some() && !count.is_total && !used.contains(&count.fact);
        for (at, each) in counts.iter().enumerate().filter(|it| it.1.bounds.is_none()) {
            let after = counts[at + 1..].iter().take_while(|it| it.bounds.is_some()).find(|it| is_open(it, &used));
            let Some(count) = after.or_else(|| counts[..at].iter().rfind(|it| is_open(it, &used))) else { continue };
            let subject = counts[..at].iter().rev().filter(|it| it.is_total && !each.has_noun).find_map(|it| it.list.filter(|list| Some(*list) != count.list));
            let list = each.list.or(subject).or(count.list.map(|other| 1 - other.min(1))).unwrap_or(usize::from(each.has_noun));
            let (Some(bounds), true) = (count.bounds, list < 2 && count.list != Some(list)) else { continue };
            // "Exactly one speech" is of neither list, and says nothing of how they go together.
            let is_elsewhere = count.list.is_none() && count.has_noun && sizes.len() > 1 && (count.is_different || bounds.max == 1 || each.list.or(subject).is_none());
            if !is_elsewhere && (sizes.len() > 1 || bounds == Bounds::new(1, 1)) && self.set(list, bounds) || is_elsewhere && sizes[0] == sizes[1] && bounds.max == 1 {
                self.is_serial |= count.is_different;
                used.push(count.fact);
            }
        }
        let chooses = self.is_choosing || told.tokens.iter().any(|word| word.has(SELECTING));
        for count in counts.iter().filter(|it| is_open(it, &used)).collect::<Vec<_>>() {
            if chooses && sizes.len() == 1 && self.chosen.is_none() && count.bounds.is_some_and(|it| it.min < sizes[0] && it.max > 1) && count.list.is_none_or(|it| it == 0) {
                self.chosen = count.bounds;
                used.push(count.fact);
            } else if count.is_different {
                self.is_serial = true;
                used.push(count.fact);
            }
        }
        used.extend(counts.iter().filter(|it| it.bounds.is_none() || it.is_total).map(|it| it.fact));
        used.into_iter().for_each(|at| told.facts[at].is_used = true);
        self.is_serial |= told.has("serial") || told.has("row");
        self.is_divided |= told.has("divided");
    }
}

/// Whether the sentence names an item outside any list, and so is a clue if it is anything.
pub(super) fn names_item(told: &Told, lists: &[Listed]) -> bool {
    let names = lists.iter().flat_map(|listed| &listed.category.items).map(|item| item.name.as_str());
    let names: Vec<_> = names.filter(|name| !name.starts_with(|it: char| it.is_ascii_digit())).collect();
    let first_word = |name: &str| name.split([' ', '\'', '’', '-']).next().unwrap_or_default().to_lowercase();
    told.tokens.iter().enumerate().any(|(at, word)| {
        let is_it = |name: &&str| {
            name.get(..1).is_none_or(|it| word.text.starts_with(&it.to_lowercase())) && first_word(name) == word.text
                && (word.capital && (at > 0 || word.is_plain()) || !name.starts_with(char::is_uppercase))
        };
        !told.lists.iter().any(|list| list.contains(&at)) && names.iter().any(is_it)
    })
}

/// Relates one or two lists as the story says, and says whether some of the rows are chosen.
/// `must_say` is for a test's puzzle, where nothing is one to one unless it is stated.
pub(super) fn relate(text: &mut [Told], lists: &mut Vec<Listed>, groups: &[Series], must_say: bool) -> Result<bool, String> {
    let is_plain = |it: &Listed| !it.category.repeats && !it.category.optional && !it.category.spare && !it.category.several && it.category.items.iter().all(|it| it.rows.is_none());
    if !(1..=2).contains(&lists.len()) || !lists.iter().all(is_plain) {
        return Ok(false);
    }
    let sizes: Vec<_> = lists.iter().map(|listed| listed.category.items.len()).collect();
    let noun = |listed: &Listed| {
        let is_own = |group: &&Series| listed.category.items.iter().any(|it| it.name == group.items[0].as_str());
        let words = tokens_of(&format!("{} {}", listed.category.name, listed.label));
        let has_groups = groups.iter().any(|group| is_own(&group));
        words.into_iter().filter(|it| it.is_plain() && (!has_groups || !it.is("name"))).collect()
    };
    let (nouns, mut links): (Vec<_>, _) = (lists.iter().map(noun).collect(), Links::default());
    let is_chosen = |told: &Told| names_item(told, lists) && told.tokens.iter().any(|it| it.is("selected chosen picked selects chooses"));
    links.is_choosing = text.iter().any(is_chosen);
    for told in text.iter_mut().filter(|it| matches!(it.role, Role::Story | Role::Rules) || it.has("count") && it.role.is_clue()) {
        let counts_group = told.facts.iter().any(|fact| {
            let is_listed = told.lists.iter().any(|list| list.contains(&fact.tokens.start));
            !is_listed && fact.term.words().iter().any(|&at| groups.iter().any(|it| it.noun.last().is_some_and(|it| it.stem == told.tokens[at].stem)))
        });
        if !names_item(told, lists) && !told.is_question() && !counts_group && !told.tokens.iter().any(|it| it.is("if unless")) {
            links.hear(told, &nouns, &sizes);
        }
    }
    let one = Some(Bounds::new(1, 1));
    if let [size] = sizes[..] {
        if links.chosen.is_none() && !links.is_choosing {
            return Ok(false);
        }
        let mut category = CategoryDraft::new("Selection", ["selected", "not selected"]).repeats();
        category.items[0].rows = links.chosen.map(|it| Bounds::new(it.min, it.max.min(size)));
        lists.push(category.into());
        return Ok(true);
    }
    let is_single = |it: Option<Bounds>| it.is_none() || it == one;
    if sizes[0] == sizes[1] && links.per_item.into_iter().all(is_single) {
        let kinds: Vec<_> = lists.iter().map(|it| Scale::of(&it.category).map(|it| it.kind)).collect();
        let is_row = kinds.iter().flatten().any(|it| matches!(it, Dimension::Position | Dimension::Rank));
        // That each has one day does not say that no two share it.
        let is_filled = (0..2).any(|at| links.per_item[at] == one && (kinds[at].is_some() || kinds[1 - at].is_none()));
        let is_stated = links.is_serial || is_filled || is_row && !links.is_divided;
        return if is_stated || !must_say { Ok(false) } else { Err(unsaid(lists)) };
    }
    let larger = usize::from(sizes[1] > sizes[0]);
    let has_one = |list: usize| links.per_item[list].is_some_and(|it| it.max == 1);
    let is_filled = links.per_item[1 - larger].is_some_and(|it| it.min == it.max && it.max * sizes[1 - larger] == sizes[larger]);
    let divided = (links.per_item[larger].is_none() && (links.is_divided || is_filled)).then_some(larger);
    let Some(rows) = [larger, 1 - larger].into_iter().find(|&list| has_one(list)).or(divided) else {
        return if links.per_item == [None; 2] && !must_say { Ok(false) } else { Err(unsaid(lists)) };
    };
    lists.swap(0, rows);
    let category = &mut lists[1].category;
    category.repeats = true;
    category.optional = links.per_item[rows].is_some_and(|it| it.min == 0);
    let is_spread = links.is_serial && links.per_item[1 - rows].is_none();
    let per_item = links.per_item[1 - rows].or(is_spread.then_some(Bounds::new(0, 1)));
    let per_item = per_item.or(links.is_divided.then_some(Bounds::new(1, usize::MAX)).filter(|_| divided.is_some()));
    category.items.iter_mut().for_each(|item| item.rows = per_item.map(|it| Bounds::new(it.min, it.max.min(sizes[rows]))));
    Ok(false)
}

fn unsaid(lists: &[Listed]) -> String {
    let [first, second] = [0, 1].map(|at| &lists[at].category.name);
    format!("it is not clear how {first} and {second} go together; say so, as in \"each {first} has exactly one {second}\", or write the puzzle in .lg")
}

/// Takes up each count of the rows, with its noun: "five hikers".
pub(super) fn count_rows(text: &mut [Told], scene: &mut Scene) {
    let size = Some(Bounds::new(scene.puzzle.row_count(), scene.puzzle.row_count()));
    let is_one_to_one = scene.puzzle.categories().iter().all(|it| it.is_one_to_one());
    for told in text {
        for fact in &mut told.facts {
            match fact.term.parts() {
                ("count", [bound, words, Term::Nil]) if bounds(bound) == size => {
                    let mut nouns = words.words().into_iter().map(|at| &told.tokens[at]);
                    scene.row_nouns.extend(nouns.find(|it| it.is_plural()).map(|it| it.stem.clone()));
                }
                ("different", _) if is_one_to_one => {}
                _ => continue,
            }
            fact.is_used = true;
        }
    }
}
