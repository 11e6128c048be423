//! A clue's type is the same however it was written.

use logigrid::{ClueType, FaultKind, Puzzle, Shape};

use crate::read;
use crate::support::brute_force;
use crate::support::random_puzzle::random_puzzle;

const GRID: &str = "Name: Amy, Bo, Cy, Di, Ed
Pet: cat, dog, eel, fox, gnu
Rank: 1..5
Cost: $2.50, $2, $1.50, $1, $0.50
Seat (circular): 10, 20, 30, 40, 50
Age: 1, 2, 4, 8, 16
define older(a, b): Age(a) > Age(b)
";

fn described(puzzle: &Puzzle, shape: &Shape) -> String {
    let mut words = vec![shape.clue_type.as_str().to_owned()];
    words.extend(shape.items.iter().map(|&item| puzzle[item].name().to_owned()));
    words.extend(shape.category.map(|category| format!("in {}", puzzle[category].name())));
    words.extend(shape.amount.map(|amount| format!("by {amount}")));
    words.join(" ")
}

/// The puzzle with only the clue that the shape states, and that clue's own shape.
fn restated(puzzle: &Puzzle, shape: &Shape) -> (Puzzle, Shape) {
    let items = shape.items.iter().map(|&item| puzzle.item_expr(item));
    let category = shape.category.map(|category| &puzzle.draft().categories[category.index()]);
    let alone = only(puzzle, shape.clue_type.state(items, category, shape.amount).unwrap());
    let shape = alone.clues().next().unwrap().shape();
    (alone, shape)
}

fn only(puzzle: &Puzzle, statement: logigrid::Expr) -> Puzzle {
    let mut draft = logigrid::Draft::new().clue("1", statement);
    let whole = puzzle.draft().clone();
    (draft.categories, draft.lists, draft.definitions) =
        (whole.categories, whole.lists, whole.definitions);
    draft.build().unwrap()
}

const WAYS: [(&str, &[&str]); 23] = [
    (
        "same Amy cat",
        &[
            "Amy is cat",
            "not Amy is not cat",
            "Pet(Amy) is cat",
            "Pet(Amy) = cat",
            "Rank(Amy) = Rank(cat)",
            "Amy is one of (cat)",
            "Amy is exactly one of (cat, Bo)",
        ],
    ),
    ("same Amy 3", &["Amy is Rank[3]", "Rank(Amy) = 3", "3 = Rank(Amy)", "place(Rank, Amy) = 3"]),
    (
        "different Amy cat",
        &[
            "Amy is not cat",
            "not Amy is cat",
            "distinct(Amy, cat)",
            "Pet(Amy) != cat",
            "Age(Amy) != Age(cat)",
        ],
    ),
    (
        "before Amy cat in Age",
        &[
            "Age(Amy) < Age(cat)",
            "older(cat, Amy)",
            "not Age(Amy) >= Age(cat)",
            "Age(cat) - Age(Amy) > 0",
            "offset(Age, Amy, cat) >= 1",
            "place(Age, Amy) < place(Age, cat)",
        ],
    ),
    (
        "before Amy cat in Cost",
        &["Cost(Amy) < Cost(cat)", "Cost(Amy) + 0.5 <= Cost(cat)", "offset(Cost, Amy, cat) < 0"],
    ),
    (
        "offset Amy cat in Rank by 2",
        &[
            "Rank(Amy) + 2 = Rank(cat)",
            "Rank(Amy) = Rank(cat) - 2",
            "2 = Rank(cat) - Rank(Amy)",
            "offset(Rank, Amy, cat) = 2",
            "offset(Rank, cat, Amy) = -2",
        ],
    ),
    ("offset Amy cat in Cost by 1", &["Cost(cat) = Cost(Amy) + 1", "offset(Cost, cat, Amy) = 2"]),
    ("offset Amy cat in Seat by 30", &["offset(Seat, Amy, cat) = 3"]),
    (
        "next_to Amy cat in Rank",
        &[
            "gap(Rank, Amy, cat) = 1",
            "abs(Rank(Amy) - Rank(cat)) = 1",
            "Rank(Amy) + 1 = Rank(cat) or Rank(cat) + 1 = Rank(Amy)",
            "Rank(Amy) + 1 = Rank(cat) xor Rank(cat) + 1 = Rank(Amy)",
        ],
    ),
    (
        "next_to Amy cat in Seat",
        &["gap(Seat, Amy, cat) = 1", "offset(Seat, Amy, cat) = 1 or offset(Seat, cat, Amy) = 1"],
    ),
    (
        "gap Amy cat in Cost by 1.5",
        &["gap(Cost, Amy, cat) = 3", "abs(Cost(Amy) - Cost(cat)) = 1.5"],
    ),
    ("gap Amy cat in Seat by 20", &["gap(Seat, Amy, cat) = 2"]),
    (
        "between Amy cat Bo in Rank",
        &[
            "Rank(Amy) < Rank(cat) < Rank(Bo)",
            "Rank(Bo) > Rank(cat) > Rank(Amy)",
            "Rank(cat) > Rank(Amy) and Rank(cat) < Rank(Bo)",
        ],
    ),
    (
        "either_or Amy cat 1",
        &[
            "Amy is one of (cat, Rank[1])",
            "Amy is cat or Rank(Amy) = 1",
            "count(Amy is cat, Amy is Rank[1]) >= 1",
            "if Amy is not cat then Amy is Rank[1]",
            "any(x in (cat, Rank[1]): Amy is x)",
        ],
    ),
    (
        "either_or Amy cat 1 by 1",
        &[
            "Amy is exactly one of (cat, Rank[1])",
            "Amy is cat xor Amy is Rank[1]",
            "count(Amy is cat, Amy is Rank[1]) = 1",
            "Amy is cat iff Amy is not Rank[1]",
            "not (Amy is cat iff Amy is Rank[1])",
        ],
    ),
    (
        "neither_nor Amy cat dog",
        &[
            "Amy is none of (cat, dog)",
            "Amy is not cat and dog is not Amy",
            "not (Amy is cat or Amy is dog)",
            "count(Amy is cat, Amy is dog) = 0",
        ],
    ),
    (
        "pairs Amy Bo cat 1",
        &[
            "match((Amy, Bo), (cat, Rank[1]))",
            "Amy is cat and Bo is Rank[1] or Amy is Rank[1] and Bo is cat",
        ],
    ),
    (
        "all_different Amy cat 1",
        &[
            "distinct(Amy, cat, Rank[1])",
            "Amy is not cat and Amy is not Rank[1] and cat is not Rank[1]",
        ],
    ),
    (
        "if_then Amy cat Bo dog",
        &[
            "if Amy is cat then Bo is dog",
            "Amy is not cat or Bo is dog",
            "if Bo is not dog then Amy is not cat",
            "not (Amy is cat and Bo is not dog)",
        ],
    ),
    (
        "at_least Amy cat Bo dog by 1",
        &[
            "count(Amy is cat, Bo is dog) >= 1",
            "0 < count(Amy is cat, Bo is dog)",
            "Amy is cat or Bo is dog",
        ],
    ),
    (
        "at_most Amy cat Bo dog by 1",
        &[
            "count(Amy is cat, Bo is dog) <= 1",
            "not (Amy is cat and Bo is dog)",
            "if Amy is cat then Bo is not dog",
        ],
    ),
    (
        "exactly Amy cat Bo dog by 1",
        &["count(Amy is cat, Bo is dog) = 1", "Amy is cat xor Bo is dog"],
    ),
    (
        "general Amy cat",
        &[
            "Rank(Amy) * 2 = Rank(cat)",
            "Rank(Amy) <= Rank(cat)",
            "Seat(Amy) + 10 = Seat(cat)",
            "Rank(Amy) < Age(cat)",
        ],
    ),
];

#[test]
fn however_written() {
    for (wanted, ways) in WAYS {
        for way in ways {
            let puzzle = read(&format!("{GRID}1. {way}"));
            assert_eq!(
                described(&puzzle, &puzzle.clues().next().unwrap().shape()),
                wanted,
                "{way}"
            );
        }
    }
}

#[test]
fn a_stated_type_reads_back_as_itself() {
    for (wanted, ways) in &WAYS[..WAYS.len() - 1] {
        let puzzle = read(&format!("{GRID}1. {}", ways[0]));
        let shape = puzzle.clues().next().unwrap().shape();
        assert_eq!(ClueType::named(shape.clue_type.as_str()), Some(shape.clue_type));
        assert_eq!(restated(&puzzle, &shape).1, shape, "{wanted}");
    }
}

#[test]
fn a_named_type_says_all_that_its_clue_does() {
    let mut compared = 0;
    for puzzle in (0..60).map(random_puzzle).filter(|puzzle| puzzle.items().len() <= 9) {
        // "Neither Amy nor Bo is Monday" has a subject that `state` cannot take for a row.
        let is_stated = |shape: Shape| {
            shape.clue_type != ClueType::General && puzzle[shape.items[0]].rows().max <= 1
        };
        let named = puzzle.clues().filter(|clue| is_stated(clue.shape()));
        for clue in named.filter(|clue| {
            !matches!(
                clue.expr().kind(),
                logigrid::ExprKind::Op(logigrid::Op::Is | logigrid::Op::IsNot, _)
            )
        }) {
            let (original, (restated, _)) =
                (only(&puzzle, clue.expr().clone()), restated(&puzzle, &clue.shape()));
            let is_same = brute_force::solutions(&original) == brute_force::solutions(&restated);
            assert!(
                is_same,
                "{}\n{}",
                logigrid::ToText::to_text_lossy(&original),
                described(&puzzle, &clue.shape())
            );
            compared += 1;
        }
    }
    assert!(compared > 10);
}

#[test]
fn missing_and_spare_parts_are_refused() {
    for made in [
        ClueType::Same.state(["Amy"], None, None),
        ClueType::Same.state(["Amy", "cat"], None, Some(1.into())),
        ClueType::Before.state(["Amy", "cat"], None, None),
        ClueType::AtLeast.state(["Amy", "cat", "Bo"], None, Some(1.into())),
        ClueType::General.state(["Amy", "cat"], None, None),
    ] {
        assert_eq!(made.unwrap_err().faults()[0].kind, FaultKind::Argument);
    }
}
