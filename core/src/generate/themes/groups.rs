//! Draws the names again, so that two who are named in one clue are a group, such as the women.
//!
//! The clue can then say "one of the women". Only names change, so every theme has the same puzzle.

use super::frame::{alphabetize, category, item_names, letters};
use super::section::Section;
use crate::base::Name;
use crate::base::random::Random;
use crate::model::{CategoryDraft, ClueType, Draft, Expr, ExprKind, ListDraft, Puzzle};

/// How many draws may fail to put the two in their places in the alphabet.
const DRAWS: usize = 200;

/// The puzzle with other names and a list for each of two groups, if a clue can use them.
pub(in crate::generate) fn recast(
    puzzle: &Puzzle,
    section: &Section,
    random: &mut Random,
) -> Option<Draft> {
    let (pool, rows) = (section.people().names.as_ref()?, puzzle.row_count());
    let names = puzzle.find_category(&pool.name).ok().filter(|_| rows > 3)?;
    let pair = puzzle.clues().map(|clue| clue.shape()).find_map(|shape| {
        let &[_, a, b] = &shape.items[..] else { return None };
        (matches!(shape.clue_type, ClueType::EitherOr | ClueType::NeitherNor)
            && [a, b].iter().all(|&item| puzzle[item].category() == names))
        .then(|| [a, b].map(|item| puzzle[item].index()))
    })?;
    let mut groups: Vec<_> = section.people().groups.iter().collect();
    random.shuffle(&mut groups);
    let &[few, many, ..] = &groups[..] else { return None };
    let is_taken = |name: &&Name| {
        let mut others = puzzle.items().iter().filter(|item| item.category() != names);
        others.any(|item| letters(item.name()).eq(letters(name)))
    };
    let has = |group: &CategoryDraft, name: &Name| group.items.iter().any(|it| it.name == *name);
    let members = [item_names(few), item_names(many)];
    members.iter().all(|group| !group.is_empty()).then_some(())?;
    let new = (0..DRAWS).find_map(|_| {
        let of = (0..rows).map(|place| &members[usize::from(place > 1)]);
        let mut new: Vec<_> = of.map(|group| group[random.below(group.len())]).collect();
        let two = [new[0], new[1]];
        alphabetize(&mut new);
        let fits = pair.iter().all(|&place| two.contains(&new[place]))
            && new.windows(2).all(|it| letters(it[0]).next() != letters(it[1]).next())
            && !new.iter().any(|name| is_taken(name) || has(few, name) && has(many, name));
        fits.then_some(new)
    })?;
    let old: Vec<_> = puzzle[names].items().map(|item| puzzle.item_expr(item)).collect();
    let mut draft = puzzle.draft().clone();
    let rename = |expr: &mut Expr| *expr = renamed(expr, &old, &new);
    draft.clues.iter_mut().for_each(|clue| rename(&mut clue.statement));
    draft.questions.iter_mut().flat_map(|question| &mut question.asks).for_each(rename);
    draft.categories[names.index()] = category(pool, new.clone());
    for group in [few, many] {
        let members = new.iter().filter(|name| has(group, name)).map(|&name| Expr::name(name));
        draft.lists.push(ListDraft::new(group.name.clone(), members.collect()));
    }
    Some(draft)
}

/// Generated clues have no other forms than these.
fn renamed(expr: &Expr, old: &[Expr], new: &[&Name]) -> Expr {
    if let Some(place) = old.iter().position(|item| item == expr) {
        return Expr::name(new[place]);
    }
    let each = |parts: &[Expr]| parts.iter().map(|part| renamed(part, old, new)).collect();
    Expr::new(match expr.kind() {
        ExprKind::List(members) => ExprKind::List(each(members)),
        ExprKind::Call(name, arguments) => ExprKind::Call(name.clone(), each(arguments)),
        ExprKind::Op(op, operands) => ExprKind::Op(*op, each(operands)),
        ExprKind::Chain(signs, operands) => ExprKind::Chain(signs.clone(), each(operands)),
        other => other.clone(),
    })
}
