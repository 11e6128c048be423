//! Sums, counts and pigeonholes, which clause learning alone would refute case by case.

use logigrid::{Limits, Method, Options, Review, Status, parse};

use crate::support::data::corpus;
use crate::{Dice, all_solutions, cases};

fn within(work: u64) -> Options {
    Limits::new().work(work).into()
}

fn names(rows: impl IntoIterator<Item = usize>) -> String {
    rows.into_iter().map(|row| format!("p{row}")).collect::<Vec<_>>().join(", ")
}

/// Further categories for 18 rows, clues with a `#`, what it cannot be, and what it can.
const SLIPS: &[(&str, &str, &str, &str)] = &[
    ("A: 21..38", "sum(x: A(x)) = #", "530", "531"),
    ("A: 21..38", "sum(x: A(x)) != #", "531", "530"),
    ("A: 21..38", "sum(x: A(x)) > 531 or sum(x: A(x)) = #", "500", "531"),
    ("A: 1..18", "sum(x: A(x) * A(x)) = #", "2107", "2109"),
    ("A: 1..18", "sum(x in Low: A(x)) = #", "44", "45"),
    ("A: 1..18", "sum(x in Low: A(x)) > # and sum(x in High: A(x)) > #", "85", "80"),
    ("A: 1..18", "sum(x in Low: A(x)) - sum(x in High: A(x)) = #", "0", "1"),
    ("A: 1..18\nB: 1..18", "sum(x: A(x) + B(x)) = #", "343", "342"),
    ("A (spare): 1..100", "sum(x: A(x)) = #", "170", "171"),
    ("A (repeats): 2, 4, 8, 10, 16", "sum(x: A(x)) = #", "151", "150"),
    ("A: 1 * 6, 2 * 6, 5 * 6", "sum(x: A(x)) = #", "49", "48"),
    ("A: 1..18", "count(x: A(x) <= 9) = #", "10", "9"),
    ("A: 1..18", "count(x: A(x) % 2 = 0) = #", "8", "9"),
    ("A: 1..18", "count(x: A(x) < A(p1)) = 9 and A(p1) <= #", "9", "10"),
    ("A: 1..18\nC: red * 7, blue * 11", "count(x: x is red and A(x) <= 9) = #", "8", "7"),
    ("C: red * 8, blue * 10", "count(x: x is red) = #", "9", "8"),
    ("C (repeats): u, v, w", "count(x: x is u) = 9 and count(x: x is v) = #", "10", "9"),
    ("H (several): u * 9, v * 9, w * 9, z * #", "all(x: size(H, x) = 2)", "10", "9"),
    ("C (repeats): 1..#", "all(x, y: if x is not y then C(x) != C(y))", "17", "18"),
    (
        "A (spare): 1..#",
        "all(x in Low, y in Low: abs(A(x) - A(y)) != 1) and all(x in Low: A(x) <= # - 3)",
        "19",
        "20",
    ),
    ("A: 1..18", "count(x, y: abs(A(x) - A(y)) = 1) = #", "32", "34"),
    ("C: red * 6, blue * 12", "count(x, y: C(x) = C(y)) = #", "178", "180"),
    ("A: 1..18\nB: 1..18", "sum(x: A(x) * B(x)) >= #", "2110", "1200"),
    ("A: 1..18\nB: 1..18", "sum(x: abs(A(x) - B(x))) >= #", "163", "40"),
    ("A (spare): 1..40", "sum(x: A(x)) + max(x: A(x)) = #", "188", "189"),
    ("A (spare): 1..40", "max(x: A(x)) - min(x: A(x)) = #", "16", "17"),
    ("B: of N", "all(x: B(B(x)) is x) and count(x: B(x) is x) = #", "1", "2"),
    ("B (repeats): of N", "count(x: count(y: B(y) is x) = 2) = #", "10", "4"),
    ("B#: of N", "acyclic(B)", "", " (optional, repeats)"),
    ("B (#repeats): of N", "acyclic(B)", "", "optional, "),
    ("B (#repeats): of N", "acyclic(B) or count(x: B(x) is p1) > 18", "", "optional, "),
    (
        "B (optional, repeats): of N",
        "acyclic(B) and all(x in High: B(x) is one of #)",
        "High",
        "Low",
    ),
];

#[test]
fn a_slip_in_one_number_is_refuted_at_once() {
    let lists = format!("Low = {}\nHigh = {}", names(1..=9), names(10..=18));
    for (categories, clue, wrong, right) in SLIPS {
        let text = format!("N: {}\n{categories}\n{lists}\n1. {clue}", names(1..=18));
        let [slip, sound] = [wrong, right].map(|it| parse(&text.replace('#', it)).unwrap());
        let options = within(600_000);
        assert_eq!(slip.solve(&options).unwrap().status, Status::None, "{text}");
        assert!(slip.count(&options).expect(&text).is_zero(), "{text}");
        let diagnosis = slip.diagnose(&options, &Review::new()).expect(&text);
        assert_eq!((diagnosis.status, diagnosis.conflict.len()), (Status::None, 1), "{text}");
        assert_eq!(sound.solve(&Options::new()).unwrap().status, Status::Multiple, "{text}");
    }
}

#[test]
fn a_slip_is_explained_however_many_its_cases() {
    let lists = format!("Low = {}\nHigh = {}", names(1..=9), names(10..=18));
    let mut searched = 0;
    // Each that no technique sees takes a second.
    for (categories, clue, wrong, _) in
        SLIPS.iter().cycle().skip(15).take(SLIPS.len().min(cases(2) as usize))
    {
        let text =
            format!("N: {}\n{categories}\n{lists}\n1. {clue}\n2. p1 is not p2", names(1..=18));
        let slip = parse(&text.replace('#', wrong)).unwrap();
        let explanation = slip.explain(&within(12_000_000), &Method::new()).expect(&text);
        assert_eq!(explanation.conflict(), [slip.find_clue("1").unwrap()], "{text}");
        searched += usize::from(explanation.to_string().starts_with("1. A search shows that"));
    }
    assert!(searched > 0);
}

#[test]
fn a_total_of_a_hundred_rows_is_refuted() {
    let puzzle = parse("N: 1..100\nA: 1..100\n1. sum(x: A(x)) = 5049").unwrap();
    assert_eq!(puzzle.solve(&within(1_000_000)).unwrap().status, Status::None);
}

#[test]
fn an_odd_number_cannot_pair_off() {
    for (category, clue) in [
        ("P: of N", "all(x: P(P(x)) is x and P(x) is not x)"),
        ("P: of N", "all(x, y: if P(x) is y then P(y) is x and x is not y)"),
        ("T (repeats): 1..16", "all(x: count(y: T(y) = T(x)) = 2)"),
    ] {
        for (rows, status) in [(31, Status::None), (30, Status::Multiple)] {
            let text = format!("N: {}\n{category}\n1. {clue}", names(0..rows));
            let outcome = parse(&text).unwrap().solve(&within(10_000_000)).unwrap();
            assert_eq!(outcome.status, status, "{text}");
        }
    }
}

const ROWS: usize = 7;
const VALUES: i64 = 8;

type Check = Box<dyn Fn(&[i64]) -> bool>;

/// A clue on `A`, close to what `hidden` makes of it, and the same as a plain function.
fn random_clue(hidden: &[i64], dice: &mut Dice) -> (String, Check) {
    type Measure = Box<dyn Fn(&[i64]) -> i64>;
    let size = 4 + dice.below(ROWS - 3);
    let rows = dice.some(size, &(0..ROWS).collect::<Vec<_>>());
    let (list, own, cut) =
        (names(rows.iter().copied()), dice.below(ROWS), 2 + dice.below(5) as i64);
    let over = |each: fn(i64, i64) -> i64| -> Measure {
        let rows = rows.clone();
        Box::new(move |a| rows.iter().map(|&row| each(a[row], cut)).sum())
    };
    let with_own = |each: fn(i64, i64) -> i64| -> Measure {
        let rows = rows.clone();
        Box::new(move |a| rows.iter().map(|&row| each(a[row], a[own])).sum())
    };
    let (term, measure): (String, Measure) = match dice.below(9) {
        0 | 1 => (format!("sum(x in ({list}): A(x))"), over(|a, _| a)),
        2 => (format!("count(x in ({list}): A(x) <= {cut})"), over(|a, cut| (a <= cut).into())),
        3 => (format!("sum(x in ({list}): 2 * A(x) * A(x))"), over(|a, _| 2 * a * a)),
        4 => (format!("sum(x in ({list}): abs(A(x) - A(p{own})))"), with_own(|a, b| (a - b).abs())),
        5 => (
            format!("count(x in ({list}): A(x) > 3 and A(p{own}) < 6)"),
            with_own(|a, b| (a > 3 && b < 6).into()),
        ),
        6 => (
            format!("min(x in ({list}): A(x)) + A(p{own})"),
            Box::new(move |a| rows.iter().map(|&row| a[row]).min().unwrap() + a[own]),
        ),
        7 => {
            let distance = 1 + dice.below(4) as i64;
            let apart = move |a: &[i64]| {
                rows.iter().all(|&x| rows.iter().all(|&y| (a[x] - a[y]).abs() != distance))
            };
            let text = format!("all(x in ({list}), y in ({list}): abs(A(x) - A(y)) != {distance})");
            return (text, Box::new(apart));
        }
        _ => {
            let [(first, a), (second, b)] = [(); 2].map(|()| random_clue(hidden, dice));
            return (format!("({first}) or ({second})"), Box::new(move |it| a(it) || b(it)));
        }
    };
    let bound = measure(hidden) + dice.below(3) as i64 - 1;
    match dice.below(4) {
        0 => (format!("{term} <= {bound}"), Box::new(move |a| measure(a) <= bound)),
        1 => (format!("{term} >= {bound}"), Box::new(move |a| measure(a) >= bound)),
        _ => (format!("{term} = {bound}"), Box::new(move |a| measure(a) == bound)),
    }
}

fn arrangements(chosen: &mut Vec<i64>, all: &mut Vec<Vec<i64>>) {
    if chosen.len() == ROWS {
        return all.push(chosen.clone());
    }
    for value in 1..=VALUES {
        if !chosen.contains(&value) {
            chosen.push(value);
            arrangements(chosen, all);
            chosen.pop();
        }
    }
}

/// These searches are long enough to derive constraints, and to try the linear relaxation.
#[test]
fn what_is_derived_loses_no_solution() {
    let mut all = Vec::new();
    arrangements(&mut Vec::new(), &mut all);
    let mut seen = [false; 2];
    for seed in 0..cases(10) {
        let dice = &mut Dice::new(seed);
        let (hidden, mut left) = (&all[dice.below(all.len())], all.iter().collect::<Vec<_>>());
        let mut text = format!("N: {}\nA (spare): 1..{VALUES}\n", names(0..ROWS));
        for label in 0.. {
            let (clue, check) = random_clue(hidden, dice);
            text += &format!("{label}. {clue}\n");
            left.retain(|a| check(a));
            if left.len() < 1_000 {
                break;
            }
        }
        let puzzle = parse(&text).unwrap();
        assert_eq!(all_solutions(&puzzle, &Options::new()).len(), left.len(), "{text}");
        assert_eq!(puzzle.count(&Options::new()).unwrap(), left.len() as u64, "{text}");
        seen[usize::from(left.is_empty())] = true;
    }
    assert_eq!(seen, [true; 2]);
}

/// Each mention of a definition is the same flag, so what is learned of one holds for all.
#[test]
fn a_statement_made_twice_is_one() {
    let text = format!(
        "Seat: 1..18\nN: {}\nGirls = {}\ndefine girl(a): a is one of Girls\n\
         define lone(a): girl(a) and count(b: abs(Seat(a) - Seat(b)) = 1 and girl(b)) = 0\n\
         1. all(x: lone(x) iff Seat(x) % 6 = 0)\n2. any(x: lone(x) and Seat(x) % 6 > 0)",
        names(1..=18),
        names(1..=9),
    );
    assert_eq!(parse(&text).unwrap().solve(&within(60_000)).unwrap().status, Status::None);
}

#[test]
fn magazine_puzzles_are_quick_in_any_order() {
    for (seed, record) in corpus("magazine").iter().enumerate() {
        let mut draft = parse(record["puzzle"].as_str().unwrap()).unwrap().draft().clone();
        Dice::new(seed as u64).shuffle(&mut draft.clues);
        let outcome = draft.build().unwrap().solve(&within(1_000_000)).unwrap();
        assert_eq!(outcome.status, Status::Unique, "{}", record["id"]);
    }
}
