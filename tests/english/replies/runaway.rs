//! Replies that loop, run on or fall apart.

use std::sync::atomic::{AtomicUsize, Ordering};

use logigrid::reply::{judge, read_answer};
use logigrid::{Error, Limits, StopSignal, parse};

use super::{BAD, GOOD, PETS, judged};
use crate::support::dice::{Dice, cases};

const JSON: &str = r#"{"Ivo": {"Pet": "dog"}, "Jun": {"Pet": "cat"}, "Kai": {"Pet": "eel"}}"#;

#[test]
fn the_whole_of_a_long_reply_counts() {
    let puzzle = parse(PETS).unwrap();
    let padding = format!("\n\n{}\n\n", "z".repeat(300_000));
    assert!(judged(&puzzle, &format!("{GOOD}{padding}")).right);
    let hedged = format!("<answer>{BAD}</answer>{padding}<answer>{GOOD}</answer>");
    assert_eq!(read_answer(&puzzle, &hedged).hedged.len(), 2);
    let slips = "{\"a\": ?}\n".repeat(250);
    assert_eq!(read_answer(&puzzle, &format!("{slips}{JSON}")), read_answer(&puzzle, JSON));
}

#[test]
fn a_loop_that_is_cut_off_keeps_its_answer() {
    let puzzle = parse(PETS).unwrap();
    assert!(judged(&puzzle, &format!("{GOOD}{}", "\n| Kai | eel |".repeat(40))).right);
    let asking = parse(&format!("{PETS}ask: Name(cat)")).unwrap();
    for (puzzle, round, cut) in [
        (&puzzle, format!("{JSON}\n"), 40),
        (&puzzle, format!("<answer>{JSON}</answer>\n"), 50),
        (&asking, "<answer>Jun</answer>\n".into(), 9),
    ] {
        assert!(judged(puzzle, &format!("{round}{round}{}", &round[..cut])).right, "{round}");
        assert!(!judged(puzzle, &format!("{round}{}", &round[..cut])).right, "{round}");
    }
}

#[test]
fn a_stop_at_any_poll_gives_an_error_and_no_mark() {
    let reply = format!("<think>Ivo has the dog.</think>{BAD}\n\nCorrection: {JSON}");
    for asked in ["", "ask: Name(cat)"] {
        let puzzle = parse(&format!("{PETS}{asked}")).unwrap();
        for last in (0..).step_by(7) {
            let polls = AtomicUsize::new(0);
            let signal =
                StopSignal::new().polling(move || polls.fetch_add(1, Ordering::Relaxed) == last);
            match judge(&puzzle, &reply, &Limits::new().signal(signal)) {
                Err(error) => assert!(matches!(error, Error::Stopped(_)), "{error}"),
                Ok(found) => {
                    assert!(last > 20 && found == judged(&puzzle, &reply), "{last}");
                    break;
                }
            }
        }
    }
}

#[test]
fn no_jumble_of_marks_breaks_the_reader() {
    let pieces = [
        "Ivo",
        "cat",
        "Jun",
        "é",
        "\n",
        "\n\n",
        " ",
        "|",
        "{",
        "}",
        "[",
        "]",
        "\"",
        "'",
        ":",
        ",",
        ".",
        "(",
        ")",
        "1",
        "1. ",
        "A",
        "or",
        "Answer",
        " is ",
        "\\boxed{",
        "\\",
        "\\begin{array}",
        "&",
        "&amp;",
        "$",
        "**",
        "~~",
        "`",
        "```",
        "<answer>",
        "</answer>",
        "</think>",
        "<td>",
        "<",
        "    ",
        "\r",
        "e\u{301}",
        "can't",
        "---",
        "# ",
        "\t",
    ];
    let puzzles = [
        "",
        "ask: Name(cat)",
        "ask:\n(A) Ivo is cat\n(B) Jun is cat",
        "ask: 1\nask: which(x: x is cat)",
    ];
    let puzzles = puzzles.map(|asked| parse(&format!("{PETS}{asked}")).unwrap());
    for seed in 0..cases(300) {
        let dice = &mut Dice::new(seed);
        let reply: String = (0..dice.below(40)).map(|_| pieces[dice.below(pieces.len())]).collect();
        println!("{reply:?}");
        let found = judged(&puzzles[seed as usize % 4], &reply);
        assert!(found.claims.iter().all(|claim| reply.get(claim.span.clone()).is_some()));
        assert!((0.0..=1.0).contains(&found.credit) && (found.readable || found.credit == 0.0));
    }
}
