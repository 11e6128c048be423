//! How the lists go together: one to one, in groups of some size, or by choosing some of the rows.

use std::collections::BTreeMap;

use super::facts::{Told, bounds};
use super::options::is_plain;
use super::series::Series;
use crate::english::grammar::Term;
use crate::english::items::{Listed, Scale, Scene};
use crate::english::layout::Role;
use crate::english::words::after_article;
use crate::english::words::lexicon::{FEMALE, MALE, PERSON, SELECTING};
use crate::english::words::senses::Dimension;
use crate::english::words::token::{Token, tokens_of};
use crate::{Bounds, CategoryDraft, ItemDraft};

/// Takes up the rules that a printed puzzle states of one category's sizes.
pub(super) fn apply_rules(source: &str, text: &mut [Told], lists: &mut [Listed]) {
    for told in text {
        let named = told.category_named(source, lists).or(told.has("any-number").then_some(1));
        let Some(Listed { category, .. }) = named.and_then(|at| lists.get_mut(at)) else {
            continue;
        };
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
                    let name = source
                        .get(comma..told.tokens[fact.tokens.start].span.start)
                        .unwrap_or_default();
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
    /// Whether it picks some out of more: "one of the six".
    is_partial: bool,
    is_different: bool,
    has_noun: bool,
}

fn counts(told: &Told, nouns: &[Vec<Token>], sizes: &[usize]) -> Vec<Count> {
    let facts = told.facts.iter().enumerate().filter(|(_, fact)| !fact.is_used);
    let facts =
        facts.filter(|(_, fact)| !told.lists.iter().any(|list| list.contains(&fact.tokens.start)));
    let counts = facts.filter_map(|(at, fact)| {
        let (name, parts) = fact.term.parts();
        let (bound, total) = match (name, parts) {
            ("count", [bound, ..]) if *bound == Term::Symbol("all") => (None, None),
            ("count", [bound, _, total]) => {
                (Some(bounds(bound)?), bounds(&Term::call("bare", [total.clone()])))
            }
            ("different", _) => (Some(Bounds::new(1, 1)), None),
            ("each", _) => (None, None),
            _ => return None,
        };
        let words: Vec<_> = fact.term.words().into_iter().map(|it| &told.tokens[it]).collect();
        let is_named = |word: &Token, reach: usize| {
            nouns.iter().position(|it| it.iter().take(reach).any(|noun| noun.stem == word.stem))
        };
        // Of "film buffs see", the noun is "buffs".
        let run =
            words.iter().skip_while(|it| is_named(it, usize::MAX).is_none() && !it.is_plural());
        let noun = run.take_while(|it| is_named(it, usize::MAX).is_some()).last();
        let named = noun.and_then(|word| is_named(word, 1).or(is_named(word, usize::MAX)));
        let sized = total.and_then(|total| sizes.iter().position(|&size| size == total.max));
        let list = named.or(sized).or(words.iter().any(|word| word.has(PERSON)).then_some(0));
        let is_whole = |it: Bounds| {
            it.min == it.max && list.map_or(sizes.contains(&it.max), |list| sizes[list] == it.max)
        };
        let is_shared_out = told.tokens[fact.tokens.start..].iter().take(4).any(|it| it.is("each"))
            && named.is_none()
            && told.facts.get(at + 1).is_some_and(|it| it.term.parts() == ("each", &[Term::Nil]));
        let is_total = total.is_none() && bound.is_some_and(is_whole) && !is_shared_out;
        Some(Count {
            fact: at,
            list,
            bounds: bound,
            is_total,
            is_partial: told.tokens[fact.tokens.clone()].iter().take(3).any(|it| it.is("of")),
            is_different: name == "different",
            has_noun: !words.is_empty(),
        })
    });
    counts.collect()
}

/// What the story says of how the lists go together.
#[derive(Default)]
struct Links {
    /// How many items of the second list each item of the first has.
    per_item: BTreeMap<(usize, usize), Bounds>,
    /// How many rows are chosen, and the words that say so.
    chosen: Option<Bounds>,
    choosing: Vec<Token>,
    is_serial: bool,
    is_divided: bool,
    is_choosing: bool,
}

fn one() -> Bounds {
    Bounds::new(1, 1)
}

impl Links {
    /// Takes up a bound, unless another is stated already.
    fn set(&mut self, pair: (usize, usize), bounds: Bounds) -> bool {
        let own = self.per_item.entry(pair).or_insert(bounds);
        let both = Bounds::new(own.min.max(bounds.min), own.max.min(bounds.max));
        // "At least one" and "at most two" are two halves of one bound.
        let are_halves =
            own.max == usize::MAX && bounds.min == 0 || bounds.max == usize::MAX && own.min == 0;
        let is_same = *own == bounds || are_halves || both == one();
        *own = if is_same { both } else { *own };
        is_same
    }

    /// Takes up "each A has so many B", and says whether it could.
    fn pair(
        &mut self,
        each: &Count,
        count: &Count,
        subject: Option<usize>,
        sizes: &[usize],
    ) -> bool {
        let Some(bounds) = count.bounds else { return false };
        let other = |list: usize| (sizes.len() == 2).then(|| 1 - list);
        let from =
            each.list.or(subject).or(count.list.and_then(other)).or((!each.has_noun).then_some(0));
        // "Exactly one speech" is of no list, and says nothing of how they go together.
        let is_elsewhere = count.has_noun && (count.is_different || bounds.max == 1);
        match (from, count.list.or(from.and_then(other).filter(|_| !is_elsewhere))) {
            (Some(from), Some(to)) => from != to && self.set((from, to), bounds),
            _ => bounds == one() && sizes.iter().all(|&size| size == sizes[0]),
        }
    }

    fn hear(&mut self, told: &mut Told, nouns: &[Vec<Token>], lists: &[Listed]) {
        let sizes: Vec<_> = lists.iter().map(|listed| listed.category.items.len()).collect();
        let (counts, mut used) = (counts(told, nouns, &sizes), Vec::new());
        let is_open = |count: &Count, used: &[usize]| {
            count.bounds.is_some() && !count.is_total && !used.contains(&count.fact)
        };
        for (at, each) in counts.iter().enumerate().filter(|it| it.1.bounds.is_none()) {
            let after = counts[at + 1..]
                .iter()
                .take_while(|it| it.bounds.is_some())
                .find(|it| is_open(it, &used));
            let count = after.or_else(|| counts[..at].iter().rfind(|it| is_open(it, &used)));
            let totals = counts[..at].iter().rev().filter(|it| it.is_total && !each.has_noun);
            let subject = totals
                .filter_map(|it| it.list)
                .find(|list| Some(*list) != count.and_then(|it| it.list));
            if let Some(count) = count.filter(|count| self.pair(each, count, subject, &sizes)) {
                self.is_serial |= count.is_different;
                used.push(count.fact);
            }
            // "Each came from Iceland, Norway or Sweden".
            let choices = told
                .lists
                .iter()
                .filter(|list| list.start > told.facts[each.fact].tokens.start && count.is_none());
            for list in
                choices.filter(|list| told.tokens[(*list).clone()].iter().any(|it| it.is("or")))
            {
                let has_last = |it: &Listed| {
                    it.category.items.last().is_some_and(|it| {
                        it.name.to_lowercase().ends_with(&told.tokens[list.end - 1].text)
                    })
                };
                if let Some((from, to)) = each.list.or(subject).zip(lists.iter().position(has_last))
                {
                    self.set((from, to), one());
                }
            }
        }
        let selects = told.tokens.iter().any(|word| word.has(SELECTING));
        for count in counts.iter().filter(|it| is_open(it, &used)).collect::<Vec<_>>() {
            let is_some = count.bounds.is_some_and(|it| it.min < sizes[0] && it.max > 1);
            let is_of_rows =
                count.list == Some(0) || count.list.is_none() && (selects || self.is_choosing);
            if sizes.len() == 1 && self.chosen.is_none() && is_some && is_of_rows {
                self.chosen = count.bounds;
                self.choosing.extend(told.tokens.iter().cloned());
            } else if count.is_different {
                self.is_serial = true;
            } else if count.bounds != Some(one())
                || sizes.iter().any(|&size| size != sizes[0])
                || count.is_partial
            {
                continue;
            }
            used.push(count.fact);
        }
        used.extend(
            counts.iter().filter(|it| it.bounds.is_none() || it.is_total).map(|it| it.fact),
        );
        used.into_iter().for_each(|at| told.facts[at].is_used = true);
        self.choosing.extend(told.tokens.iter().filter(|_| selects).cloned());
        self.is_serial |= told.has("serial") || told.has("row") || told.has("ranked");
        self.is_divided |= told.has("divided");
    }

    /// Gives a list the shape that it has against the rows, or says that none is stated.
    fn shape(&self, [rows, list]: [usize; 2], lists: &mut [Listed], must_say: bool) -> bool {
        let size = |at: usize| lists[at].category.items.len();
        let (per_row, per_item) =
            (self.per_item.get(&(rows, list)).copied(), self.per_item.get(&(list, rows)).copied());
        if size(rows) == size(list)
            && [per_row, per_item].iter().flatten().all(|it| it.contains(1) && it.max == 1)
        {
            let kinds = [rows, list].map(|at| Scale::of(&lists[at].category).map(|it| it.kind));
            let is_row = kinds
                .iter()
                .flatten()
                .any(|it| matches!(it, Dimension::Position | Dimension::Rank));
            // That each has one day does not say that no two share it.
            let is_filled = [per_row, per_item]
                .iter()
                .zip([0, 1])
                .any(|(it, at)| it.is_some() && (kinds[at].is_some() || kinds[1 - at].is_none()));
            return self.is_serial || is_filled || is_row && !self.is_divided || !must_say;
        }
        let is_filled =
            per_item.is_some_and(|it| it.min == it.max && it.max * size(list) == size(rows));
        let is_divided =
            per_row.is_none() && size(rows) > size(list) && (self.is_divided || is_filled);
        if per_row.is_none_or(|it| it.max != 1) && !is_divided {
            return per_row.or(per_item).is_none() && !must_say;
        }
        let is_spread = self.is_serial && size(list) >= size(rows);
        let per_item = per_item
            .or(is_spread.then_some(Bounds::new(0, 1)))
            .or(is_divided.then_some(Bounds::new(1, usize::MAX)));
        let (most, category) = (size(rows), &mut lists[list].category);
        (category.repeats, category.optional) = (true, per_row.is_some_and(|it| it.min == 0));
        category
            .items
            .iter_mut()
            .for_each(|item| item.rows = per_item.map(|it| Bounds::new(it.min, it.max.min(most))));
        true
    }
}

/// Whether the sentence names an item outside any list, and so is a clue if it is anything.
pub(super) fn names_item(told: &Told, lists: &[Listed]) -> bool {
    let names =
        lists.iter().flat_map(|listed| &listed.category.items).map(|item| item.name.as_str());
    let names = names.map(|name| after_article(name).unwrap_or(name));
    let names: Vec<_> =
        names.filter(|name| !name.starts_with(|it: char| it.is_ascii_digit())).collect();
    let first_word =
        |name: &str| name.split([' ', '\'', '’', '-']).next().unwrap_or_default().to_lowercase();
    told.tokens.iter().enumerate().any(|(at, word)| {
        let is_it = |name: &&str| {
            name.get(..1).is_none_or(|it| word.text.starts_with(&it.to_lowercase()))
                && first_word(name) == word.text
                && (word.capital && (at > 0 || word.is_plain())
                    || !name.starts_with(char::is_uppercase))
        };
        !told.lists.iter().any(|list| list.contains(&at)) && names.iter().any(is_it)
    })
}

/// Relates the lists as the story says. If some rows are chosen, it gives the words that say so.
/// `must_say` is for a test's puzzle, where nothing is one to one unless it is stated.
pub(super) fn relate(
    text: &mut [Told],
    lists: &mut Vec<Listed>,
    groups: &[Series],
    must_say: bool,
) -> Result<Option<Vec<Token>>, String> {
    let size = |listed: &Listed| listed.category.items.len();
    let is_square = lists.len() > 2 && lists.iter().all(|it| size(it) == size(&lists[0]));
    if lists.is_empty() || is_square && !must_say || !lists.iter().all(|it| is_plain(&it.category))
    {
        return Ok(None);
    }
    let noun = |listed: &Listed| {
        let words = tokens_of(&format!("{} {}", listed.category.name, listed.label));
        words
            .into_iter()
            .filter(|it| it.is_plain() && (groups.is_empty() || !it.is("name")))
            .collect()
    };
    let (nouns, mut links): (Vec<_>, _) = (lists.iter().map(noun).collect(), Links::default());
    let is_chosen = |told: &Told| {
        names_item(told, lists)
            && told.tokens.iter().any(|it| it.is("selected chosen picked selects chooses"))
    };
    links.is_choosing = text.iter().any(is_chosen);
    for told in text.iter_mut().filter(|it| {
        matches!(it.role, Role::Story | Role::Rules) || it.has("count") && it.role.is_clue()
    }) {
        let is_group = |at: usize| {
            groups.iter().any(|it| it.noun.last().is_some_and(|it| it.stem == told.tokens[at].stem))
        };
        let is_listed = |at: usize| told.lists.iter().any(|list| list.contains(&at));
        let counts_group = told
            .facts
            .iter()
            .any(|it| !is_listed(it.tokens.start) && it.term.words().into_iter().any(is_group));
        if !names_item(told, lists)
            && !told.is_question()
            && !counts_group
            && !told.tokens.iter().any(|it| it.is("if unless"))
        {
            links.hear(told, &nouns, lists);
        }
    }
    if let ([only], true) = (&lists[..], links.chosen.is_some() || links.is_choosing) {
        let mut category = CategoryDraft::new("Selection", ["selected", "not selected"]).repeats();
        category.items[0].rows = links.chosen.map(|it| Bounds::new(it.min, it.max.min(size(only))));
        lists.push(category.into());
        return Ok(Some(links.choosing));
    }
    // The rows are the list whose items each have one of the others; the longest, if it is not said.
    let has_one = |from: usize| {
        links.per_item.iter().any(|((own, _), bounds)| *own == from && bounds.max == 1)
    };
    let is_said = |at: &usize| has_one(*at) && lists.iter().any(|it| size(it) != size(&lists[0]));
    let rows =
        (0..lists.len()).rev().max_by_key(|at| (is_said(at), size(&lists[*at]))).unwrap_or(0);
    let is_apart = |(from, to): &&(usize, usize)| {
        *from != rows && *to != rows && size(&lists[*from]) != size(&lists[rows])
    };
    let unsaid = links.per_item.keys().find(is_apart).map(|pair| pair.1);
    let unsaid = unsaid.or_else(|| {
        (0..lists.len()).find(|&at| at != rows && !links.shape([rows, at], lists, must_say))
    });
    if let Some(list) = unsaid {
        let [first, second] = [rows, list].map(|at| &lists[at].category.name);
        return Err(format!(
            "it is not clear how {first} and {second} go together; say so, as in \"each {first} has exactly one {second}\", or write the puzzle in .lg"
        ));
    }
    if lists.iter().any(|it| it.category.repeats) {
        lists[..=rows].rotate_right(1);
    }
    Ok(None)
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
                    scene
                        .row_nouns
                        .extend(nouns.find(|it| it.is_plural()).map(|it| it.stem.clone()));
                }
                ("each", [words]) if is_one_to_one && !told.role.is_clue() => {
                    let noun = words.words().first().map(|&at| &told.tokens[at]);
                    scene.row_nouns.extend(
                        noun.filter(|it| it.has(PERSON) && !it.has(MALE | FEMALE))
                            .map(|it| it.stem.clone()),
                    );
                }
                ("different", _) if is_one_to_one => {}
                _ => continue,
            }
            fact.is_used = true;
        }
    }
}
