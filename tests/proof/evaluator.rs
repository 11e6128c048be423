//! The plain evaluator against values worked out from the language's rules.

use logigrid::{Evaluation, FaultKind, Filling, ItemId, Mark, Options, Puzzle};

use crate::read;

const FRAME: &str = "\
Name: Ann, Bo, Cy, Di
Seat (circular): 1..4
Fee (spare): $1.50, $2.00, $3.25, $9.00, $10.00
Day (ordered, repeats): Mon, Tue, Wed
Off (repeats): Wed, Mon, Sun
Age (optional, spare): 7, 20, 84
Toy (several, repeats): ball, kite
Boss (optional, repeats): of Name
Pal: of Name
Pair = Ann, Bo
define older(a, b): Age(a) > Age(b)
";

/// Di is under Cy, who is under Ann. Ann and Bo are pals, and Cy and Di are their own.
const ROWS: [&str; 4] = [
    "Seat:1 Fee:$1.50 Day:Mon Off:Wed Age:20 Toy:ball Toy:kite Pal:Bo",
    "Seat:2 Fee:$3.25 Day:Wed Off:Mon Age:7 Toy:kite Pal:Ann",
    "Seat:4 Fee:$2.00 Day:Mon Off:Mon Boss:Ann Pal:Cy",
    "Seat:3 Fee:$9.00 Day:Tue Off:Sun Boss:Cy Pal:Di",
];

fn ticked(puzzle: &Puzzle, rows: &[&str]) -> Filling {
    let mut filling = Filling::new(puzzle);
    for (row, items) in rows.iter().enumerate() {
        for (category, item) in items.split(' ').filter_map(|item| item.split_once(':')) {
            filling.set(row, puzzle.find_item_in(category, item).unwrap(), Some(true)).unwrap();
        }
    }
    filling
}

fn whole(text: &str, rows: &[&str]) -> Evaluation {
    let mut filling = ticked(&read(text), rows);
    filling.cross_the_rest();
    filling.evaluate(&Options::new()).unwrap()
}

#[track_caller]
fn assert_truths(truth: bool, statements: &[&str]) {
    for statement in statements {
        let evaluation = whole(&format!("{FRAME}1. {statement}"), &ROWS);
        assert_eq!(
            (evaluation.is_solution, evaluation.fits),
            (Some(truth), Some(true)),
            "{statement}"
        );
        assert_eq!(evaluation.broken.is_empty(), truth, "{statement}");
    }
}

#[test]
fn rows_and_items() {
    assert_truths(
        true,
        &[
            "Ann is Seat[1]",
            "Seat[2] is Age[7]",
            "Cy is not ball",
            "Bo is kite",
            "Day(Cy) is Day[Mon]",
            "Day(Ann) is Off(Bo)",
            "Day(Ann) = Day(Cy)",
            "Off(Ann) != Off(Bo)",
            "Pal(Pal(Ann)) is Ann",
            "Boss(Boss(Di)) is Pal(Bo)",
            "Pal[Ann] is Bo",
            "Ann is one of (ball, kite)",
            "Bo is exactly one of (ball, kite)",
            "Cy is none of (ball, kite)",
            "Ann is one of Pair",
            "distinct(Ann, Seat[2], Boss(Di))",
            "match((Ann, Bo), (Age[7], Seat[1]))",
            "match((Ann, Bo), (kite, ball))",
            "match((Ann, Cy, Di), (Day[Mon], Day[Tue], Day[Mon]))",
        ],
    );
    assert_truths(
        false,
        &[
            "Ann is Seat[2]",
            "Day(Di) is Off(Di)",
            "Ann is exactly one of (ball, kite)",
            "distinct(Ann, Bo, Seat[1])",
            "match((Ann, Seat[1]), (ball, kite))",
            "match((Ann, Cy), (ball, kite))",
            "match((Ann, Di), (Day[Mon], Day[Mon]))",
        ],
    );
}

#[test]
fn a_term_with_no_value_makes_its_atom_false() {
    assert_truths(
        false,
        &[
            "Age(Cy) = Age(Cy)",
            "Age(Cy) != 7",
            "Age(Cy) + 1 > 0",
            "max(Age(Cy), 1) > 0",
            "older(Ann, Cy)",
            "Age[84] is Age[84]",
            "Boss(Ann) is Boss(Bo)",
            "distinct(Ann, Age[84])",
            "Seat(Age[84]) > 0",
            "match((Ann, Boss(Bo)), (ball, kite))",
            "Seat(Ann) % (Seat(Bo) - 2) >= 0",
            "min(x in (Cy, Di): Age(x)) >= 0",
            "depth(Pal, Cy) >= 0",
            "size(Toy, Age[84]) = 0",
        ],
    );
    assert_truths(
        true,
        &[
            "Age[84] is not Ann",
            "Age[84] is none of Pair",
            "not Age(Cy) = 7",
            "sum(x in (Cy, Di): Age(x)) = 0",
            "sum(x: Age(x)) = 27",
            "min(x: Age(x)) = 7",
            "max(x: Age(x)) = 20",
        ],
    );
}

#[test]
fn numbers() {
    let equations = [
        "Fee(Ann) + Fee(Bo) = 4.75",
        "Fee(Ann) * Fee(Bo) = 4.875",
        "-Age(Bo) % 5 = 3",
        "Age(Ann) % -6 = 2",
        "abs(Age(Bo) - Age(Ann)) = 13",
        "min(Age(Bo), Fee(Di)) = 7",
        "max(Age(Bo), Fee(Di)) = 9",
        "place(Fee, Di) = 4",
        "gap(Day, Bo, Ann) = 2",
        "offset(Day, Bo, Ann) = -2",
        "gap(Seat, Ann, Cy) = 1",
        "offset(Seat, Ann, Cy) = 3",
        "offset(Seat, Cy, Ann) = 1",
        "size(Toy, Ann) = 2",
        "size(Age, Cy) = 0",
        "count(Ann is ball, Bo is ball, Bo is kite) = 2",
        "count(x: x is Day[Mon]) = 2",
        "count(x, y: Day(x) = Day(y)) = 6",
        "count(d in Day: any(x in Pair: x is d)) = 2",
        "depth(Boss, Ann) = 2",
        "depth(Boss, Bo) = 0",
        "Age(Ann) = Age(Bo) + 13",
    ];
    assert_truths(true, &equations);
    for shift in [" + 1", " + 64"] {
        equations
            .iter()
            .for_each(|equation| assert_truths(false, &[&format!("{equation}{shift}")]));
    }
    assert_truths(
        true,
        &["1 < Seat(Bo) <= 2", "Day(Di) < Day[Wed]", "older(Ann, Bo)", "Fee(Cy) >= 2"],
    );
    assert_truths(false, &["1 < Seat(Bo) < 2", "Day(Ann) > Day(Cy)"]);
}

#[test]
fn connectives_and_quantifiers() {
    for (p, q) in [(false, false), (false, true), (true, false), (true, true)] {
        let [a, b] = [p, q].map(|truth| if truth { "Ann is ball" } else { "Bo is ball" });
        for (word, truth) in [("and", p && q), ("or", p || q), ("xor", p != q), ("iff", p == q)] {
            assert_truths(truth, &[&format!("{a} {word} {b}")]);
        }
        assert_truths(!p || q, &[&format!("if {a} then {b}")]);
    }
    assert_truths(true, &["all(x in Pair: x is kite)", "any(x: Pal(x) is x)", "acyclic(Boss)"]);
    assert_truths(false, &["all(x: x is kite)", "any(x: Boss(x) is x)", "acyclic(Pal)"]);
}

#[test]
fn the_categories_bounds() {
    let text = "Name: A, B, C\nDay: Mon * 2, Tue\nHat (for (A, B)): red, tan";
    let fits = |rows: [&str; 3]| whole(text, &rows).fits;
    assert_eq!(fits(["Day:Mon Hat:red", "Day:Mon Hat:tan", "Day:Tue"]), Some(true));
    assert_eq!(fits(["Day:Mon Hat:red", "Day:Tue Hat:tan", "Day:Tue"]), Some(false));
    assert_eq!(fits(["Day:Mon Hat:red", "Day:Mon", "Day:Tue Hat:tan"]), Some(false));
    assert_eq!(fits(["Day:Mon Hat:red Hat:tan", "Day:Mon", "Day:Tue"]), Some(false));
}

#[test]
fn testimony_and_doubtful_clues() {
    let frame = "Name: A, B\nKind (repeats): knight, knave, spy\ntruthful: knight\nlying: knave\n";
    let said =
        format!("{frame}A says: B is knave\nA says: B is spy\n1. lies(A) = 1 and truths(A) = 1");
    assert_eq!(whole(&said, &["Kind:spy", "Kind:spy"]).is_solution, Some(true));
    let broken =
        |rows| whole(&said, rows).broken.iter().map(|clue| clue.index()).collect::<Vec<_>>();
    assert_eq!(broken(&["Kind:knight", "Kind:spy"]), [0]);
    assert_eq!(broken(&["Kind:knave", "Kind:spy"]), [1]);
    assert_eq!(broken(&["Kind:knave", "Kind:knight"]), [2]);

    let doubted =
        "Name: A, B\nPet: cat, dog\nfalse clues: 1\n1? A is cat\n2? holds(1)\n3? B is cat";
    assert_eq!(whole(doubted, &["Pet:cat", "Pet:dog"]).is_solution, Some(true));
    assert_eq!(whole(doubted, &["Pet:dog", "Pet:cat"]).fits, Some(false));
}

#[test]
fn a_circle_of_truths_is_open_until_one_is_set() {
    let puzzle = read("Name: A\n1? holds(2)\n2? holds(1)\n3. not holds(2)");
    let mut filling = Filling::new(&puzzle);
    for (truth, expected) in [(None, None), (Some(true), Some(false)), (Some(false), Some(true))] {
        filling.set_truth(puzzle.find_clue("1").unwrap(), truth).unwrap();
        assert_eq!(filling.evaluate(&Options::new()).unwrap().is_solution, expected);
    }
}

#[test]
fn a_partial_filling_under_options() {
    let puzzle =
        read("Name: A, B, C\nAge: 1..3\n1. Age(A) = 2\n2. Age(A) < Age(B)\n3. Age(B) < Age(C)");
    let [first, second, third] = ["1", "2", "3"].map(|label| puzzle.find_clue(label).unwrap());
    let filling = ticked(&puzzle, &["Age:1"]);
    let all = filling.evaluate(&Options::new()).unwrap();
    assert_eq!((all.is_solution, all.broken, all.open), (Some(false), vec![first], vec![third]));
    let kept = Options::new().clues([second, third]);
    assert_eq!(filling.evaluate(&kept).unwrap().is_solution, None);
    let mark = Mark::new(ItemId::new(1), puzzle.find_item_in("Age", "1").unwrap(), true);
    let marked = filling.evaluate(&kept.given([mark])).unwrap();
    assert_eq!((marked.is_solution, marked.broken_marks), (Some(false), vec![mark]));
}

#[test]
fn a_cell_or_truth_that_is_not_there_is_refused() {
    let puzzle = read("Name: A, B\nPet: cat, dog\n1. A is cat");
    let mut filling = Filling::new(&puzzle);
    let cells =
        [(2, 2), (0, 1), (0, 4)].map(|(row, item)| filling.set(row, ItemId::new(item), None));
    let truths = [0, 1].map(|clue| filling.set_truth(logigrid::ClueId::new(clue), None));
    for result in cells.into_iter().chain(truths) {
        assert_eq!(result.unwrap_err().faults()[0].kind, FaultKind::Argument);
    }
}
