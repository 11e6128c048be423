//! Seeded puzzles in the manner of a magazine's, with groups, counts and "someone who…".

use logigrid::{Argument, Level, Method, Options, Puzzle, Status, Technique, parse};

use crate::audit::audit_steps;
use crate::order::left_open;
use crate::support::dice::{Dice, cases};

const CATEGORIES: &str = "Seat: 1..5\nName: Ann, Bea, Cy, Dan, Ed\nPet: cat, dog, eel, fox, hen
Hat: red * 2, blue * 2, tan\nTeam (repeats): north, south, east, west\nAge (spare): 1..7
Women = Ann, Bea\ndefine next(a, b): gap(Seat, a, b) = 1\ndefine woman(a): a is one of Women";
const NAMES: [&str; 5] = ["Ann", "Bea", "Cy", "Dan", "Ed"];
const PETS: [&str; 5] = ["cat", "dog", "eel", "fox", "hen"];

fn clue(dice: &mut Dice) -> String {
    let (mut names, mut pets) = (NAMES, PETS);
    dice.shuffle(&mut names);
    dice.shuffle(&mut pets);
    let ([a, b, c, ..], [p, q, r, ..]) = (names, pets);
    let hat = ["red", "blue", "tan"][dice.below(3)];
    let team = ["north", "south", "east", "west"][dice.below(4)];
    let (seat, few) = (1 + dice.below(5), dice.below(3));
    match dice.below(19) {
        0 => format!("any(x: x is {hat} and next(x, {a}) and x is not {p})"),
        1 => format!("any(x, y: Seat(x) + 1 = Seat(y) and x is {hat} and y is {team})"),
        2 => format!("count(x: woman(x) and Seat(x) <= {seat}) = {few}"),
        3 => format!(
            "count(x: not woman(x) and count(y: next(x, y) and woman(y)) = 1) = {}",
            few + 1
        ),
        4 => format!("all(x, y: if next(x, y) then not (x is {hat} and y is {hat}))"),
        5 => format!("all(x: if x is {hat} then Age(x) > {seat} or woman(x))"),
        6 => format!("count(x in ({a}, {b}, {c}): Age(x) <= {seat}) = {few}"),
        7 => format!("sum(x: Age(x)) = {}", 15 + dice.below(11)),
        8 => format!("Age({p}) = {}(x: Age(x))", ["min", "max"][few % 2]),
        9 => format!("distinct({a}, {b}, {p}, {q}, Seat[{seat}])"),
        10 => format!("distinct({a}, {p}, {q}, Seat[{seat}])"),
        11 => format!("match(({a}, {b}, {p}), ({q}, {r}, Seat[{seat}]))"),
        12 => format!("match(({a}, {p}), ({q}, Seat[{seat}]))"),
        13 => format!(
            "count(x, y: x is not y and Team(x) = Team(y)) = 2 and all(x in ({a}, {b}, {c}, {p}): x is not {team})"
        ),
        14 => format!("all(x in ({a}, {b}, {c}): x is not {hat})"),
        15 => format!("all(x in ({a}, {b}, {c}, {p}): x is not {team})"),
        16 => format!("{a} is {team} and Age({b}) < Age({p})"),
        17 => format!("count(x in ({p}, {q}, {r}): x is {hat}) >= {}", 1 + few % 2),
        _ => format!("Seat({a}) < Seat({p})"),
    }
}

/// Only its last clue may be one that leaves no solution.
pub(crate) fn group_puzzle(seed: u64) -> Puzzle {
    let (mut dice, mut text) = (Dice::new(seed), CATEGORIES.to_owned());
    for label in (0..14).rev() {
        let longer = format!("{text}\n{label}. {}", clue(&mut dice));
        let status = parse(&longer).unwrap().solve(&Options::new()).unwrap().status;
        if label == 0 || status != Status::None {
            text = longer;
        }
    }
    parse(&text).unwrap()
}

#[test]
fn seeded_groups_are_sound_in_any_order() {
    let (mut unused, method) = (
        vec![
            Technique::Counting,
            Technique::Pigeonhole,
            Technique::RollCall,
            Technique::SideBySide,
            Technique::Patterns,
        ],
        Method::new().up_to(Level::Hard),
    );
    for seed in 0..cases(12) {
        let (puzzle, mut dice) = (group_puzzle(seed), Dice::new(seed));
        let explanation = puzzle.explain(&Options::new(), &method).unwrap();
        unused.retain(|&technique| explanation.grade().count(technique) == 0);
        audit_steps(&puzzle, explanation.steps(), &Default::default(), true);
        audit_steps(&puzzle, explanation.walkthrough(), &Default::default(), false);
        crate::reader::read_all(&explanation);
        let mut draft = puzzle.draft().clone();
        dice.shuffle(&mut draft.clues);
        draft.categories[1..5].iter_mut().for_each(|it| dice.shuffle(&mut it.items));
        for level in [Level::Medium, Level::Hard] {
            assert_eq!(left_open(&draft, level), left_open(puzzle.draft(), level), "seed {seed}");
        }
    }
    assert_eq!(unused, []);
}

#[test]
fn a_slip_in_a_count_or_a_sum_is_refuted_in_one_step() {
    let slips = [
        ("N: 1..10\nAge: 21..30", "sum(x: Age(x)) = 250", "29 + 30, which makes 255"),
        ("N: 1..12\nSeat: 1..12", "count(x: Seat(x) <= 5) = 6", "can only be five"),
        ("N: 1..12\nSeat: 1..12", "count(x: Seat(x) % 2 = 0) < 6", "can only be six"),
        ("N: 1..12\nAge (spare): 1..20", "sum(x: Age(x)) <= 77", "12, which makes 78"),
        ("N: 1..12\nHat: red * 5, tan * 7", "count(x: x is red) = 6", "can only be five"),
        ("N: a, b, c, d, e, f, g, h, i, j, k\nBoss: of N", "acyclic(Boss)", "of eleven links"),
    ];
    for (categories, clue, working) in slips {
        let explanation = crate::explain(&parse(&format!("{categories}\n1. {clue}")).unwrap());
        let [step] = explanation.steps() else { panic!("{explanation}") };
        assert!(step.is_contradiction() && step.argument != Argument::Plain, "{step:?}");
        assert!(explanation.to_string().contains(working), "{explanation}");
    }
}

fn told(categories: &str, clues: &[&str]) -> String {
    let each = clues.iter().zip(1..).map(|(clue, label)| format!("\n{label}. {clue}"));
    let puzzle = parse(&format!("{categories}{}", each.collect::<String>())).unwrap();
    puzzle.explain(&Options::new(), &Method::new().up_to(Level::Hard)).unwrap().to_string()
}

#[test]
fn the_working_of_a_group_leads_to_its_conclusion() {
    const HOUSES: &str = "House: 1..5\nName: Ann, Bob, Cy, Di, Ed";
    const PARTY: &str = "Seat: 1..5\nName: Ann, Bea, Cat, Dan, Ed\nWomen = Ann, Bea, Cat";
    const STREET: &str = "Name: Ann, Bob, Cy, Di, Ed\nPet: cat, dog, eel, fox, hen
Town: Ely, Rye, Hull, Bath, York\nDrink: tea, milk, cola, juice, water";
    let sum = ["House(Ann) + House(Bob) + House(Cy) <= 7"];
    let apart = "all(x, y: if gap(Seat, x, y) = 1 then x is none of Women or y is none of Women)";
    let roll = ["distinct(Ann, cat, tea, Ely, Rye)", "dog is none of (Ann, tea)"];
    let cases: [(&str, &[&str], &str); 6] = [
        (HOUSES, &sum, "had house 5, they would have at least 1 + 2 + 5, which makes 8"),
        (HOUSES, &sum, "else had house 1 or 2, Ann, Bob and Cy would have at least 1 + 3 + 4,"),
        (HOUSES, &["count(x in (Ann, Bob, Cy): House(x) <= 2) = 2"], "would be at most one"),
        (PARTY, &[apart, "count(x: Seat(x) < 3 and x is one of Women) = 1"], "the one in seat 3"),
        (STREET, &roll, "the dog owner can only be the one in Ely or the one in Rye"),
        (
            "Name: Ann, Bob, Cy, Di, Ed\nAge (spare): 1..12",
            &["sum(x: Age(x)) = 17"],
            "none of Ann, Bob, Cy, Di and Ed is 8 to 12 years old",
        ),
    ];
    for (categories, clues, working) in cases {
        let text = told(categories, clues);
        assert!(text.contains(working), "{working}\n{text}");
    }
}

#[test]
fn a_sum_is_refuted_by_a_bound_that_misses_it() {
    let market = include_str!("../../examples/puzzles/market.lg");
    let market = parse(&market.replace("1..100", "10..50")).unwrap();
    let method = Method::new().without(Technique::SimultaneousEquations);
    let text = market.explain(&Options::new(), &method).unwrap().to_string();
    let workings: Vec<_> =
        text.split(". ").filter_map(|it| it.split_once("which makes ")).collect();
    assert!(workings.len() > 1, "{text}");
    for (before, after) in workings {
        let bound: f64 = after.split([',', ':', '\n']).next().unwrap().parse().unwrap();
        // The prices add up to 12.75, and the crates to 120.
        let total = if before.contains('.') { 12.75 } else { 120.0 };
        let misses = match (before.contains("at least"), before.contains("at most")) {
            (true, _) => bound > total,
            (_, true) => bound < total,
            _ => bound != total,
        };
        assert!(misses, "{before}{after}");
    }
    let mut openings = text
        .lines()
        .filter_map(|line| line.split_once(". "))
        .filter(|it| it.0.parse::<u32>().is_ok());
    assert_eq!(openings.find(|it| it.1.starts_with("So ")), None);
}
