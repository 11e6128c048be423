//! The arguments that only a hard search calls on, each against trying every filling.

use super::{Choice, Lit, Lookup, Network, Node};
use crate::base::{Limits, Meter, Random};
use crate::model::Comparator;

pub(crate) fn cases(usual: u64) -> u64 {
    std::env::var("LOGIGRID_CASES").map_or(usual, |cases| usual.max(cases.parse().unwrap()))
}

fn fillings(count: u32, size: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..size.pow(count)).map(move |code| (0..count).map(|at| code / size.pow(at) % size).collect())
}

fn all_differ(values: &[usize]) -> bool {
    (0..values.len()).all(|at| !values[..at].contains(&values[at]))
}

fn holds(lit: &Lit, values: &[usize]) -> bool {
    lit.mask >> values[lit.var.index() - 1] & 1 == 1
}

fn weighted(choice: Choice, weights: &[i64]) -> Node {
    Node::Lookup(Lookup::new(choice, |value| weights[value]))
}

type Test = Box<dyn Fn(&[usize]) -> bool>;

/// Posts a rule on four choices of four values.
fn random_rule(network: &mut Network, choices: &[Choice], dice: &mut Random) -> Test {
    let word = |choice: &Choice| choice.narrow().unwrap();
    let mask = |dice: &mut Random| [0b0011, 0b1100, 0b0001, 0b1110][dice.below(4)];
    let lits: Vec<_> = choices.iter().map(|it| word(it).within(mask(dice))).collect();
    let (first, second) = (dice.below(4), dice.below(4));
    match dice.below(6) {
        0 | 1 => {
            let most = 1 + first / 2 + second / 3;
            network.require_count(lits.clone(), 1 + first / 2, most);
            let span = 1 + first / 2..=most;
            Box::new(move |it| span.contains(&lits.iter().filter(|lit| holds(lit, it)).count()))
        }
        2 => {
            let weights: Vec<_> = (0..5).map(|_| dice.below(7) as i64 - 3).collect();
            let sum = Node::Sum(choices.iter().map(|&it| weighted(it, &weights)).collect());
            let total = first as i64 - 2;
            network.require_compare(sum.minus(Node::Constant(total)), Comparator::Equal, Lit::TRUE);
            Box::new(move |it| it.iter().map(|&value| weights[value]).sum::<i64>() == total)
        }
        3 => {
            network.tally(choices.iter().copied(), |value| (usize::from(value < 4), 1));
            Box::new(all_differ)
        }
        4 => {
            let (a, b, is_mutual) = (lits[first], lits[second], dice.below(3) > 0);
            network.clause([a, b]);
            network.clause([!a, !b, Lit::constant(!is_mutual)]);
            Box::new(move |it| holds(&a, it) != holds(&b, it) || !is_mutual && holds(&a, it))
        }
        _ => {
            let result = network.choice(5, second..second + 1);
            assert!(network.element([choices[first], choices[0], result], false));
            Box::new(move |it| it[it[first]] == second)
        }
    }
}

#[test]
fn parity_refutes_nothing_that_has_a_solution() {
    let mut refuted = 0;
    for seed in 0..cases(400) {
        let (dice, mut network) = (&mut Random::new(seed), Network::with_capacity(0, 0));
        let choices: Vec<_> = (0..4).map(|_| network.choice(5, 0..4)).collect();
        for choice in &choices {
            network.require(!choice.is(dice.below(5)));
        }
        let domains = network.domains.clone();
        let tests: Vec<_> =
            (0..2 + dice.below(5)).map(|_| random_rule(&mut network, &choices, dice)).collect();
        let meter = &mut Meter::start(&Limits::new());
        if network.is_refuted_by_parity(&network.domains, meter).unwrap() {
            let is_open = |it: &Vec<usize>| (0..4).all(|at| domains[at + 1] >> it[at] & 1 == 1);
            let mut open = fillings(4, 4).filter(is_open);
            assert!(!open.any(|values| tests.iter().all(|test| test(&values))), "{seed}");
            refuted += 1;
        }
    }
    assert!(refuted > 10, "{refuted}");
}

#[test]
fn a_sum_of_products_is_refuted_just_beyond_its_best_pairing() {
    for seed in 0..cases(20) {
        let dice = &mut Random::new(seed);
        // Five terms on as many values, or on six, and perhaps one value that is known.
        let sizes = [5, 5 + dice.below(2)];
        let weights =
            sizes.map(|size| Vec::from_iter((0..size).map(|_| dice.below(19) as i64 - 9)));
        let known = (dice.below(2) == 0).then(|| dice.below(5));
        let firsts: Vec<_> = (0..5).map(|at| (at + known.unwrap_or(0)) % 5).collect();
        let total = |seconds: Vec<usize>| -> i64 {
            firsts.iter().zip(seconds).map(|(&x, y)| weights[0][x] * weights[1][y]).sum()
        };
        let totals: Vec<_> = fillings(5, sizes[1]).filter(|it| all_differ(it)).map(total).collect();
        let (least, most) = (*totals.iter().min().unwrap(), *totals.iter().max().unwrap());
        for (total, is_beyond) in
            [(least - 1, true), (least, false), (most, false), (most + 1, true)]
        {
            let mut network = Network::with_capacity(0, 0);
            let sides =
                sizes.map(|size| Vec::from_iter((0..5).map(|_| network.choice(size, 0..size))));
            sides.iter().for_each(|side| network.tally(side.iter().copied(), |_| (0, 1)));
            for (at, value) in (0..5).flat_map(|at| known.map(|value| (at, value))) {
                network.require(sides[0][at].is(value).signed(at == 0));
            }
            let term = |at: usize| {
                weighted(sides[0][at], &weights[0]).times(weighted(sides[1][at], &weights[1]))
            };
            let sum = Node::Sum((0..5).map(term).collect()).minus(Node::Constant(total));
            network.require_compare(sum, Comparator::Equal, Lit::TRUE);
            let meter = &mut Meter::start(&Limits::new());
            let implied = network.implied_by_pairings(&network.domains, meter).unwrap();
            assert_eq!(network.failed || !implied.is_empty(), is_beyond, "{seed}: {total}");
        }
    }
}
