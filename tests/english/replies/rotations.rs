//! A seating at a round table may be counted from anyone.

use logigrid::{ToText, parse};

use super::judged;
use crate::reading;

const TABLE: &str = "Four friends (Al, Bo, Cy and Di) sit at a round table.
1. Al sits opposite Bo.
2. Cy sits directly to the left of Al.";

#[test]
fn each_rotation_of_the_seating_is_right_and_no_other_seating() {
    let read = reading(TABLE).puzzle;
    let seating: Vec<_> = crate::solved(&read);
    let stored = parse(&read.to_text().unwrap()).unwrap();
    let seat = |name: &str| -> usize {
        let row = seating.iter().find(|row| row.contains(name)).unwrap();
        row.split(", ").find_map(|it| it.parse().ok()).unwrap()
    };
    let reply = |names: [&str; 4], moved: usize| {
        let seats = ["Al", "Bo", "Cy", "Di"].map(|name| (seat(name) - 1 + moved) % 4 + 1);
        let lines =
            names.iter().zip(seats).map(|(name, seat)| format!("{name} is in seat {seat}.\n"));
        lines.collect::<String>()
    };
    for moved in 0..4 {
        for puzzle in [&read, &stored] {
            let found = judged(puzzle, &reply(["Al", "Bo", "Cy", "Di"], moved));
            assert!(found.right && found.claims.iter().all(|it| it.follows), "{moved}");
            assert_eq!(judged(puzzle, &reply(["Al", "Bo", "Di", "Cy"], moved)).credit, 0.5);
        }
    }
    let fixed = reading(&format!("{TABLE}\n3. Al is in seat 1.")).puzzle;
    assert!(!judged(&fixed, &reply(["Al", "Bo", "Cy", "Di"], 1)).right);
}

#[test]
fn a_seating_runs_the_way_that_the_reply_says() {
    let text = "Three friends sit at a round table: Al, Bo and Cy.\n1. Bo sits immediately clockwise from Al.";
    super::check(
        &reading(text).puzzle.to_text().unwrap(),
        "100 Clockwise: Bo, Cy, Al
        100 Answer: Cy → Al → Bo → Cy
        100 Clockwise from Bo: Bo, Cy, Al¶¶That was quick.
        100 1. Bo¶2. Cy¶3. Al
        100 1. Al¶   Seat: 1¶2. Cy¶   Seat: 3¶3. Bo¶   Seat: 2
        100 Number the seats clockwise, so left is counterclockwise.¶Al: 1¶Bo: 2¶Cy: 3
        33 Seats numbered counterclockwise.¶Counterclockwise: Al, Bo, Cy
        100 Going counter-clockwise: Bo, Al, Cy
        33 Anticlockwise: Al, Bo, Cy
        100 Number the seats 1 to 3 anticlockwise.¶Seat 1: Bo¶Seat 2: Al¶Seat 3: Cy
        100 Seats numbered anticlockwise:¶Seat 1: Bo¶Seat 2: Al¶Seat 3: Cy
        33 Seats numbered counter-clockwise:¶Seat 1: Al¶Seat 2: Bo¶Seat 3: Cy",
    );
}
