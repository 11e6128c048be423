//! Seeded models of loops, pieces, runs and counts on a dozen marks, each with its plain meaning.

use logigrid::variables::{Draft, Mark};
use logigrid::{Comparator, Value};

use super::{RandomModel, Rules, Test, number};
use crate::support::dice::Dice;

fn truths(marks: &[Mark], values: &[i64]) -> Vec<bool> {
    marks.iter().map(|it| (values[it.variable.index()] == number(&it.value)) == it.holds).collect()
}

/// Whether the members are one piece, by joining one at a time.
fn is_one_piece(truths: &[bool], touch: impl Fn(usize, usize) -> bool) -> bool {
    let mut rest: Vec<_> = (0..truths.len()).filter(|&at| truths[at]).collect();
    let mut piece = Vec::from_iter(rest.pop());
    while let Some(at) = rest.iter().position(|&a| piece.iter().any(|&b| touch(a, b))) {
        piece.push(rest.remove(at));
    }
    rest.is_empty()
}

/// Whether the edges are one loop, by walking round it.
fn is_one_loop(truths: &[bool], ends: &[Vec<usize>]) -> bool {
    let mut rest: Vec<_> = ends.iter().zip(truths).filter(|it| *it.1).map(|it| it.0).collect();
    let Some(mut walk) = rest.pop().cloned() else { return false };
    while let Some(at) = rest.iter().position(|edge| edge.contains(&walk[walk.len() - 1])) {
        walk.push(rest.remove(at).iter().sum::<usize>() - walk[walk.len() - 1]);
    }
    rest.is_empty()
        && walk.pop() == Some(walk[0])
        && (0..walk.len()).all(|at| !walk[..at].contains(&walk[at]))
}

fn runs(truths: &[bool]) -> Vec<usize> {
    truths.split(|truth| !truth).map(<[_]>::len).filter(|&length| length > 0).collect()
}

pub(crate) fn random_shapes(seed: u64) -> RandomModel {
    let (mut dice, mut draft) = (Dice::new(seed), Draft::new());
    let (mut domains, mut marks) = (Vec::<Vec<Value>>::new(), Vec::<Mark>::new());
    while marks.len() < 12 {
        let name = format!("v{}", domains.len());
        if seed.is_multiple_of(3) && marks.len() < 11 && dice.below(3) == 0 {
            let variable = draft.variable(name, 0..3);
            marks.extend([0, 1].map(|it| Mark { holds: dice.below(4) > 0, ..variable.is(it) }));
            domains.push((0..3).map(Value::from).collect());
        } else {
            marks.push(Mark { holds: dice.below(8) > 0, ..draft.flag(name).into() });
            domains.push(vec![false.into(), true.into()]);
        }
    }
    // Counts and runs are mostly read off these values, so that they can often be met together.
    let planted: Vec<_> = domains.iter().map(|own| dice.below(own.len()) as i64).collect();
    let mut rules = Rules::new(draft, domains, seed);
    let count = |rules: &mut Rules, dice: &mut Dice, own: Vec<Mark>, is_exact: bool| {
        let ticks = |truths: Vec<bool>| truths.into_iter().map(i64::from).sum::<i64>();
        let total = ticks(truths(&own, &planted)) + i64::from(dice.below(30) == 0);
        let (comparator, span) = match if is_exact { 0 } else { dice.below(4) } {
            1 => (Comparator::AtMost, 0..=total),
            2 => (Comparator::AtLeast, total..=12),
            _ => (Comparator::Equal, total..=total),
        };
        rules.draft.sum("", own.clone(), comparator, total);
        rules.add(Box::new(move |values| span.contains(&ticks(truths(&own, values)))));
    };
    if seed % 4 == 1 {
        for size in [3, 4, 3] {
            for line in dice.some(12, &marks).chunks(size) {
                count(&mut rules, &mut dice, line.to_vec(), true);
            }
        }
    }
    for _ in 0..usize::from(seed % 4 != 1) * (1 + dice.below(9)) {
        let kind = if rules.tests.len() < 2 { dice.below(4) } else { 3 + dice.below(4) };
        let size = if kind < 3 { 5 + dice.below(8) } else { 2 + dice.below(4) };
        let own = dice.some(size, &marks);
        let test: Test = match kind {
            0 => {
                let nodes: Vec<_> = (0..4 + dice.below(4)).collect();
                let ends: Vec<_> = own.iter().map(|_| dice.some(2, &nodes)).collect();
                let named = ends.iter().map(|it| (it[0].to_string(), it[1].to_string()));
                rules.draft.one_loop("", own.iter().cloned().zip(named));
                Box::new(move |values| is_one_loop(&truths(&own, values), &ends))
            }
            1 => {
                let places: Vec<_> = (0..size).collect();
                let near: Vec<_> = own.iter().map(|_| dice.some(1 + size / 10, &places)).collect();
                let lists = near.iter().map(|it| it.iter().map(|&at| own[at].clone()));
                rules.draft.connected("", own.iter().cloned().zip(lists));
                Box::new(move |values| {
                    let touch = |a: usize, b: usize| near[a].contains(&b) || near[b].contains(&a);
                    is_one_piece(&truths(&own, values), touch)
                })
            }
            2 => {
                let lengths = runs(&truths(&own, &planted));
                rules.draft.runs("", own.clone(), lengths.clone());
                Box::new(move |values| runs(&truths(&own, values)) == lengths)
            }
            _ => {
                count(&mut rules, &mut dice, own, false);
                continue;
            }
        };
        rules.add(test);
    }
    rules.finish(&mut dice, false)
}
