//! The last touches to a themed puzzle, which change its words and nothing else.

use super::plan::Plan;
use super::themes::{WordSource, groups};
use crate::base::Error;
use crate::base::random::Random;
use crate::model::{Clue, Puzzle};
use crate::wording::{Prose, Variant};

/// A wording that is more letters longer than the plain English is clumsy.
const MOST_ADDED: usize = 20;

/// The puzzle with each clue in one of its wordings.
pub(super) fn vary(plan: &Plan<'_>, puzzle: Puzzle) -> Result<Puzzle, Error> {
    if plan.request.base.is_some() || !puzzle.draft().language.is_english() {
        return Ok(puzzle);
    }
    let recast =
        groups::recast(&puzzle, WordSource::of(plan)?.section, &mut plan.random("groups", 0));
    // Red herrings have their words already, and a group's name may be that of an item.
    let recast = recast.filter(|_| plan.request.irrelevant_clues == 0);
    let puzzle = recast.and_then(|draft| draft.build().ok()).unwrap_or(puzzle);
    let (prose, random) = (Prose::new(&puzzle), &mut plan.random("wordings", 0));
    let (mut draft, mut used) = (puzzle.draft().clone(), Vec::new());
    for (line, clue) in draft.clues.iter_mut().zip(puzzle.clues()) {
        if line.wording.is_none() {
            let variant = choose(&prose, clue, &used, random);
            used.extend(variant.as_ref().map(|it| it.template));
            line.wording = variant.map(|it| it.words.to_string());
        }
    }
    draft.build()
}

/// One that the puzzle has not used yet, or none for the plain English.
fn choose(
    prose: &Prose<'_>,
    clue: Clue<'_>,
    used: &[usize],
    random: &mut Random,
) -> Option<Variant> {
    let mut variants = prose.variants(clue);
    if variants.iter().any(|it| it.is_preferred) {
        variants.retain(|it| it.is_preferred);
        return Some(variants.swap_remove(random.below(variants.len())));
    }
    let plain = prose.clue(clue.id()).ok()?.to_string();
    variants.retain(|it| {
        let words = it.words.to_string();
        !used.contains(&it.template) && words != plain && words.len() <= plain.len() + MOST_ADDED
    });
    let place = random.below(variants.len() + 1);
    variants.into_iter().nth(place)
}
