//! Items' numbers, and counts of solutions that were worked out by hand.

use crate::read;
use crate::support::brute_force;

#[test]
fn numbers_of_items() {
    for (category, numbers) in [
        (": March = 3, May = 3, June = -0.5", "3 3 -0.5"),
        (": -5, 0, +2.50", "-5 0 2.5"),
        (": $5.50, \"$1,000\", -$2", "5.5 1000 -2"),
        (": 1 liter, 25 liters, 0.5 Liters", "1 25 0.5"),
        (": 1st, 22nd, 3rd", "1 22 3"),
        (": 12am, 12 noon, 14:30", "0 720 870"),
        (": 11:00, 12:00, 1:00", "660 720 780"),
        (": 11:30am, noon, 1:15", "690 720 795"),
        (": 10pm, 11pm, 12am", "1320 1380 1440"),
        (" (ordered): 11pm, midnight, 1am", "1380 1440 1500"),
        (": 22:00, 23:30, 1:00", "1320 1410 1500"),
        (" (ordered): 9:00, 12:00, 7:00", "540 720 1140"),
        (": 11 o'clock, 12 o'clock, 1 o'clock", "11 12 13"),
        (": '98, '99, '00", "98 99 100"),
        (": 3pm, 1pm, 2pm", "900 780 840"),
        (": 3:00, 1:00, 2:00", "180 60 120"),
        (": 11:00, 7:00, 3:00", "660 420 180"),
        (": 09:00, 14:00, 08:00", "540 840 480"),
        (" (ordered): 30%, 20%, 10%", "30 20 10"),
        (" (circular): north, east, south", "1 2 3"),
        (" (ordered): a3, a2, a9", "1 2 3"),
        (" (ordered, repeats): noon, midnight", "1 2"),
        (": of Row", "4 5 6"),
        (": room 1, room 2, room 3", ""),
    ] {
        let puzzle = read(&format!("Row (circular): 4..6\nOther{category}"));
        let found = puzzle.categories()[1].items().filter_map(|item| puzzle[item].number());
        assert_eq!(
            found.map(|number| number.to_string()).collect::<Vec<_>>().join(" "),
            numbers,
            "{category}"
        );
    }
}

#[test]
fn counts() {
    for (lines, count) in [
        ("A (spare): a, b, c, d", 24),
        ("A (optional): a, b", 6),
        ("A (several): a, b", 9),
        ("A (several, repeats): a", 8),
        ("A (for (Amy, Bo), repeats): a, b", 4),
        ("A (repeats): a * 1..2, b", 6),
        // A term with no value makes its comparison false, and `is not` true.
        ("A (optional): 1, 2\n1. A(Amy) != 1", 2),
        ("A (optional): a, b\n1. A(Amy) != a", 2),
        ("A (optional): a, b\n1. A(Amy) is not a", 4),
        ("A (optional): 1, 2\n1. sum(x: A(x)) = 3", 6),
        ("A (optional): 1, 2\n1. A(Amy) + A(Bo) = 3", 2),
        ("A (spare): a, b, c, d\n1. distinct(a, Amy)", 12),
        ("A: -1, 0, 1\n1. -A(Amy) % 3 = 2", 2),
        ("A: -1, 0, 1\n1. 5 % A(Amy) >= 0", 4),
        ("A: 0.1, 0.2, 0.3\n1. A(Amy) + A(Bo) = A(Cy)", 2),
        ("A (circular): a, b, c\n1. offset(A, c, a) = 1 and gap(A, a, c) = 1", 6),
        ("A (circular): a, b, c\nH: of A\n1. gap(H, H[a], H[c]) = 2", 36),
        ("H: of Name\n1. Bo is H[Cy]", 2),
        ("H: of Name\n1. all(x: H(H(x)) is x)", 4),
        ("H (optional, repeats): of Name\n1. acyclic(H) and depth(H, Cy) = 2", 2),
        ("A: a, b, c\nB: a, b, c\n1. all(x: A(x) is not B(x))", 12),
        ("A: a, b, c\n1. count(x, y: x is y) = 3 and any(a: a is Amy and a is b)", 2),
        ("A (repeats): a, b\n1. match((Amy, Bo), (a, b))", 4),
        (
            "A: a, b, c\ndefine has(x, p): any(y: y is x and p)\n1. all(y in (Amy): has(Bo, y is a))",
            2,
        ),
        ("A: a, b, c\n1? holds(2)\n2? holds(1)", 12),
        ("A: a, b, c\n1? Amy is a\n2? Bo is b\nfalse clues: 1", 2),
    ] {
        let puzzle = read(&format!("Name: Amy, Bo, Cy\n{lines}"));
        assert_eq!(brute_force::solutions(&puzzle).len(), count, "{lines}");
    }
}
