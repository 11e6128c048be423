//! Marks for replies, as language models write them and as a policy would game them.

mod afterwords;
mod claims;
mod grids;
mod prompts;
mod questions;
mod rotations;
mod runaway;
mod wording;

use logigrid::reply::{Judgement, judge};
use logigrid::{Limits, Puzzle, parse};

const PETS: &str = "Name: Ivo, Jun, Kai\nPet: cat, dog, eel\n1. Ivo is dog\n2. Jun is cat\n";
const GOOD: &str = "| Name | Pet |\n|---|---|\n| Ivo | dog |\n| Jun | cat |\n| Kai | eel |";
const BAD: &str = "| Name | Pet |\n|---|---|\n| Ivo | cat |\n| Jun | dog |\n| Kai | eel |";

fn judged(puzzle: &Puzzle, reply: &str) -> Judgement {
    judge(puzzle, reply, &Limits::new()).unwrap()
}

/// Checks lines of `credit reply`. The credit is a percentage, or `-` for an unreadable reply.
/// `¶` breaks a line, and `GOOD` and `BAD` are tables.
fn check(puzzle: &str, cases: &str) {
    let puzzle = parse(puzzle).unwrap();
    let failures = cases.lines().filter_map(|line| {
        let (wanted, written) = line.trim().split_once(' ')?;
        let reply = written.replace('¶', "\n").replace("GOOD", GOOD).replace("BAD", BAD);
        let found = judged(&puzzle, &reply);
        assert_eq!(found.right, found.credit == 1.0, "{reply}");
        let credit =
            if found.readable { format!("{:.0}", found.credit * 100.0) } else { "-".into() };
        (credit != wanted).then(|| format!("{credit} for {}", line.trim()))
    });
    let failures: Vec<_> = failures.collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn stored_replies_are_marked_as_they_should_be() {
    for line in include_str!("../samples/replies.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let puzzle = parse(case["puzzle"].as_str().unwrap()).unwrap();
        assert_eq!(
            judged(&puzzle, case["reply"].as_str().unwrap()).right,
            case["solved"],
            "{line}"
        );
    }
}
