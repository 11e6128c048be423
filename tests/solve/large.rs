//! Categories wider than a machine word, and searches long enough to learn and forget.

use logigrid::{Filling, Limits, Options, Status, parse, solve_all};

use crate::support::data::{answers, example};
use crate::support::puzzles::names;
use crate::{Dice, all_solutions};

fn count(text: &str) -> usize {
    let (puzzle, options) = (parse(text).unwrap(), Options::new());
    let all = all_solutions(&puzzle, &options);
    for solution in all.iter().take(20) {
        assert_eq!(
            Filling::from(solution).evaluate(&options).unwrap().is_solution,
            Some(true),
            "{text}"
        );
    }
    all.len()
}

#[test]
fn a_chain_orders_many_rows() {
    for rows in [62, 63, 64, 127] {
        let mut text =
            format!("House: 1..{rows}\nA: {}\nB: {}\n", names("a", rows), names("b", rows));
        for index in 1..rows {
            text += &format!(
                "x{index}. House(a{index}) < House(a{})\ny{index}. a{index} is b{}\n",
                index + 1,
                rows + 1 - index
            );
        }
        let outcome = parse(&text).unwrap().solve(&Options::new()).unwrap();
        assert_eq!(outcome.status, Status::Unique);
        let solution = outcome.solution.unwrap();
        assert!(solution.has(0, solution.puzzle().find_item(&format!("b{rows}")).unwrap()));
    }
}

#[test]
fn arithmetic_on_wide_categories_matches_loops() {
    type Test = fn(i64, i64, i64) -> bool;
    let cases: [(&str, Test); 7] = [
        ("N(a) * N(b) = 360 and N(c) = N(a) + N(b)", |a, b, c| a * b == 360 && c == a + b),
        ("sum(x: N(x)) = 380 and N(a) % 7 = 3", |a, b, c| a + b + c == 380 && a % 7 == 3),
        ("max(x: N(x)) = 65 and min(x: N(x)) = 62", |a, b, c| {
            a.max(b).max(c) == 65 && a.min(b).min(c) == 62
        }),
        ("N(a) is N(b) and abs(N(c) - N(a)) = 120", |a, b, c| a == b && (c - a).abs() == 120),
        ("count(x: x is N[64]) = 2 and N(a) + N(b) > 127", |a, b, c| {
            [a, b, c].iter().filter(|&&n| n == 64).count() == 2 && a + b > 127
        }),
        ("(N(a) < 3 xor N(b) > 128) and N(c) * 2 = N(a) + N(b) + 125", |a, b, c| {
            (a < 3) != (b > 128) && c * 2 == a + b + 125
        }),
        ("N(a) % N(b) = 64 and N(c) = N(b)", |a, b, c| a % b == 64 && c == b),
    ];
    for (statement, test) in cases {
        let range = || 1..=130;
        let expected = range()
            .flat_map(|a| range().map(move |b| range().filter(|&c| test(a, b, c)).count()))
            .sum::<usize>();
        assert_eq!(
            count(&format!("Who: a, b, c\nN (repeats): 1..130\n1. {statement}")),
            expected,
            "{statement}"
        );
    }
}

#[test]
fn known_sequences_come_out() {
    let queens =
        "Row: 1..8\nColumn: 1..8\n1. all(x, y: if x < y then abs(Column(x) - Column(y)) != y - x)";
    assert_eq!(count(queens), 92);
    assert_eq!(count("Name: 1..6\nTo: of Name\n1. all(x: To(x) is not x)"), 265);
    assert_eq!(count("Name: 1..5\nTo (optional, repeats): of Name\n1. acyclic(To)"), 1296);
    let lines = ["1,2,3", "4,5,6", "7,8,9", "1,4,7", "2,5,8", "3,6,9", "1,5,9", "3,5,7"];
    let sums = lines.map(|line| format!("sum(x in (c{}): N(x)) = 15", line.replace(',', ", c")));
    assert_eq!(count(&format!("Cell: {}\nN: 1..9\n1. {}", names("c", 9), sums.join(" and "))), 8);
}

#[test]
fn more_items_than_places_is_refuted_at_once() {
    let text = format!(
        "House: 1..30\nA: {}\n1. all(x in ({}): House(x) <= 19)",
        names("a", 30),
        names("a", 20)
    );
    let options = Options::from(Limits::new().work(2_000_000));
    assert_eq!(parse(&text).unwrap().solve(&options).unwrap().status, Status::None);
}

/// Learned clauses must lose no solution: those of the halves add up to those of the whole.
#[test]
fn long_searches_agree_with_their_halves() {
    for seed in 0..1 {
        let mut dice = Dice(seed);
        let mut text = format!("Who: {}\nA: 1..7\nB (repeats): 1..4\n", names("p", 7));
        for label in 0..7 {
            let [a, b, c, d] = [(); 4].map(|()| 1 + dice.below(7));
            text += &format!(
                "{label}. (A(p{a}) * B(p{b}) + A(p{c}) + 2 * B(p{d})) % 5 = {}\n",
                dice.below(5)
            );
        }
        let halves = ["<", ">"].map(|sign| count(&format!("{text}half. A(p1) {sign} A(p2)")));
        assert!(halves[0] > 0);
        assert_eq!(count(&text), halves[0] + halves[1]);
    }
}

#[test]
fn a_batch_is_the_same_on_any_number_of_threads() {
    let puzzles: Vec<_> = answers().keys().map(|name| parse(&example(name)).unwrap()).collect();
    let alone: Vec<_> =
        puzzles.iter().map(|puzzle| puzzle.solve(&Options::new()).unwrap()).collect();
    for threads in [0, 1, 3, 100] {
        let batch: Vec<_> =
            solve_all(&puzzles, &Limits::new(), threads).into_iter().map(Result::unwrap).collect();
        assert_eq!(batch, alone);
    }
    assert!(solve_all(&[], &Limits::new(), 0).is_empty());
}

#[test]
fn sums_are_combined() {
    let (mut dice, rows) = (Dice::new(3), (1..=12).collect::<Vec<usize>>());
    let hidden = [dice.some(12, &rows), dice.some(12, &rows)];
    let mut text = format!("Name: {}\nA: 1..12\nB: 1..12\n", names("p", 12));
    for label in 0..18 {
        let (mut terms, mut total) = (Vec::new(), 0);
        for (category, numbers) in ["A", "B"].iter().zip(&hidden) {
            for row in dice.some(3, &rows) {
                terms.push(format!("{category}(p{row})"));
                total += numbers[row - 1];
            }
        }
        text += &format!("{label}. {} = {total}\n", terms.join(" + "));
    }
    let outcome = parse(&text).unwrap().solve(&Limits::new().work(2_000_000).into()).unwrap();
    assert_eq!(outcome.status, Status::Unique);
    let solution = outcome.solution.unwrap();
    for (row, number) in hidden[1].iter().enumerate() {
        assert!(
            solution.has(row, solution.puzzle().find_item_in("B", &number.to_string()).unwrap())
        );
    }
}
