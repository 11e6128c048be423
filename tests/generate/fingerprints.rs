//! Fingerprints against brute force over all renamings.

use std::collections::BTreeMap;

use logigrid::tiling::Dominosa;
use logigrid::{Fingerprint, Limits, parse};

use crate::support::dice::Dice;

/// Two categories of three unordered items, then three ordered ones. Items are numbered through.
const ITEMS: usize = 9;
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Relation {
    Same,
    Different,
    Before,
}

type Clue = (Relation, usize, usize);

fn print(text: &str) -> Fingerprint {
    parse(text).unwrap().fingerprint(&Limits::new()).unwrap()
}

/// The least form of the clues over every renaming, and exchange of the unordered categories.
fn canonical(clues: &[Clue]) -> Vec<Clue> {
    let renamings =
        ORDERS.iter().flat_map(|a| ORDERS.iter().flat_map(move |b| [(a, b, 0), (a, b, 3)]));
    let forms = renamings.map(|(first, second, shift)| {
        let renamed = |item: usize| match item / 3 {
            0 => first[item] + shift,
            1 => second[item - 3] + 3 - shift,
            _ => item,
        };
        let form = clues.iter().map(|&(relation, a, b)| match (relation, renamed(a), renamed(b)) {
            (Relation::Before, a, b) => (relation, a, b),
            (_, a, b) => (relation, a.min(b), a.max(b)),
        });
        let mut form: Vec<_> = form.collect();
        form.sort_unstable();
        form
    });
    forms.min().unwrap()
}

fn text(clues: &[Clue], variant: usize) -> String {
    let names = [["a", "b", "c", "d", "e", "f"], ["q", "p", "z", "k", "m", "l"]][variant % 2];
    let numbers = [[1, 2, 3], [10, 15, 20]][variant / 2 % 2];
    let name = |item: usize| match names.get(item) {
        Some(name) => (*name).to_owned(),
        None => format!("Size[{}]", numbers[item - 6]),
    };
    let mut lines = vec![
        format!("One: {}", names[..3].join(", ")),
        format!("Two: {}", names[3..].join(", ")),
        format!("Size: {}, {}, {}", numbers[0], numbers[1], numbers[2]),
    ];
    lines.rotate_left(variant % 3);
    lines.extend(clues.iter().enumerate().map(|(label, &(relation, a, b))| {
        let (a, b) = (name(a), name(b));
        match relation {
            Relation::Same => format!("{label}. {a} is {b}"),
            Relation::Different => format!("{label}. {a} is not {b}"),
            Relation::Before if variant.is_multiple_of(5) => {
                format!("{label}. Size({b}) > Size({a})")
            }
            Relation::Before => format!("{label}. Size({a}) < Size({b})"),
        }
    }));
    lines.join("\n")
}

#[test]
fn they_are_equal_just_where_a_renaming_makes_the_puzzles_so() {
    let pairs = (0..ITEMS).flat_map(|a| (0..ITEMS).map(move |b| (a, b)));
    let mut all = Vec::new();
    for (a, b) in pairs {
        if a / 3 != b / 3 {
            all.extend([(Relation::Same, a, b), (Relation::Different, a, b)]);
        }
        all.extend((a != b && a.max(b) < 6).then_some((Relation::Before, a, b)));
    }
    let (mut by_form, mut by_print, mut dice) = (BTreeMap::new(), BTreeMap::new(), Dice(1));
    let mut draw = || all[dice.below(all.len())];
    for case in 0..900 {
        let clues: Vec<_> = (0..2 + case / 600).map(|_| draw()).collect();
        let (form, found) = (canonical(&clues), print(&text(&clues, case)));
        assert_eq!(*by_form.entry(form.clone()).or_insert(found), found, "{clues:?}");
        assert_eq!(*by_print.entry(found).or_insert(form.clone()), form, "{clues:?}");
    }
    assert!((100..700).contains(&by_form.len()), "{}", by_form.len());
}

#[test]
fn one_ring_is_not_two() {
    let ring = |links: [(char, char); 6]| {
        let clues = links.map(|(a, b)| format!("{a}{b}. {a} is red iff {b} is red")).join("\n");
        print(&format!("Name: a, b, c, d, e, f\nTeam (repeats): red, blue\n{clues}"))
    };
    let one = ring([('a', 'b'), ('b', 'c'), ('c', 'd'), ('d', 'e'), ('e', 'f'), ('f', 'a')]);
    assert_eq!(one, ring([('a', 'c'), ('c', 'e'), ('e', 'b'), ('b', 'f'), ('f', 'd'), ('d', 'a')]));
    assert_ne!(one, ring([('a', 'b'), ('b', 'c'), ('c', 'a'), ('d', 'e'), ('e', 'f'), ('f', 'd')]));
}

#[test]
fn the_rules_and_the_speakers_count() {
    let island = |rules: &str, speaker: &str| {
        print(&format!("Name: a, b, c\nKind (repeats): x, y\n{rules}\n{speaker} says: b is x"))
    };
    assert_eq!(island("truthful: x", "a"), island("truthful: x", "c"));
    assert_ne!(island("truthful: x", "a"), island("truthful: x", "b"));
    assert_ne!(island("truthful: x", "a"), island("lying: x", "a"));
    assert_ne!(island("truthful: x", "a"), island("truthful: y", "a"));
}

#[test]
fn a_dominosas_numbers_are_only_names() {
    let print = |rows: [[u32; 3]; 2]| Dominosa::new(&rows).unwrap().fingerprint();
    assert_eq!(print([[0, 0, 1], [0, 1, 1]]), print([[2, 2, 1], [2, 1, 1]]));
    assert_ne!(print([[0, 0, 1], [0, 1, 1]]), print([[0, 0, 0], [1, 1, 1]]));
}
