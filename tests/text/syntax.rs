//! What each line and operator reads as.

use logigrid::{Puzzle, parse_expr, with_clue};

use crate::{GRID, read};

fn items(puzzle: &Puzzle, category: usize) -> Vec<&str> {
    puzzle.categories()[category].items().map(|item| puzzle[item].name()).collect()
}

#[test]
fn precedence() {
    for (bare, bracketed) in [
        ("not a is b and c", "(not (a is b)) and c"),
        ("a or b xor c and d iff e", "(a or (b xor (c and d))) iff e"),
        ("if a iff b then c or d", "if (a iff b) then (c or d)"),
        ("-a % 3 * b + c", "(((-a) % 3) * b) + c"),
        ("a * b % c", "(a * b) % c"),
        ("a - b * c", "a + -(b * c)"),
        ("a is not one of (b, c)", "a is none of (b, c)"),
    ] {
        assert_eq!(parse_expr(bare).unwrap(), parse_expr(bracketed).unwrap(), "{bare}");
    }
}

#[test]
fn item_lists() {
    let puzzle = read(
        r##"Row: -1..1, ten, 5..6, "a, ""b"" \"c\"", Room #4, J. R. (Jr), #1, it's  # a note"##,
    );
    let listed =
        ["-1", "0", "1", "ten", "5", "6", r#"a, "b" "c""#, "Room #4", "J. R. (Jr)", "#1", "it's"];
    assert_eq!(items(&puzzle, 0), listed);
    assert_eq!(items(&read("Row: (a, b,  # a note\n  c,\n)"), 0), ["a", "b", "c"]);
    assert_eq!(items(&read("Row: of mice, of men"), 0), ["of mice", "of men"]);
}

#[test]
fn marks_apply_to_each_item_of_a_range() {
    let puzzle = read("Row: 1..6\nTeam: 1..3 * 2");
    assert!(puzzle.categories()[1].items().all(|item| puzzle[item].rows().min == 2));
}

#[test]
fn wordings_and_stories_are_literal() {
    let puzzle = read(&format!(
        "{GRID}story: (a  # b\n1. Amy is cat | “So” (she  # said | — \\n\n2. Bo is dog  # a note"
    ));
    assert_eq!(puzzle.draft().story, ["(a  # b"]);
    let wordings: Vec<_> = puzzle.clues().map(|clue| clue.wording()).collect();
    assert_eq!(wordings, [Some("“So” (she  # said | — \\n"), None]);
}

#[test]
fn a_line_continues_while_a_bracket_is_open() {
    let long = format!(
        "{GRID}1. all(\nx:  # each\n\n  x is one of (cat,\ndog) or Age(x) = max(7,\n8) or x is Pet[sea\n  horse]\n)  | Words"
    );
    let short = format!(
        "{GRID}1. all(x: x is one of (cat, dog) or Age(x) = max(7, 8) or x is Pet[sea horse]) | Words"
    );
    assert_eq!(read(&long), read(&short));
}

#[test]
fn labels() {
    let puzzle = read(&format!(
        "{GRID}truthful: cat\n8a. holds(07)\n07? Amy is cat\nAmy says: Bo is dog\nAmy says: holds(Amy#2)\n\"sea horse\" says: Bo is cat"
    ));
    let labels: Vec<_> = puzzle.clues().map(|clue| clue.label()).collect();
    assert_eq!(labels, ["8a", "07", "Amy", "Amy#2", "sea horse"]);
}

#[test]
fn own_names_hide_built_in_ones_and_headings() {
    let puzzle = read(
        "Title: Emma, Dune\nStory (ordered): one, none\ncount: 1, 2\nNot: If, in\ndefine gap(a): count(a)
        1. gap(Emma) = count(x: x is one)\n2. Dune is none\n3. Not(Emma) is If\n4. If is not in",
    );
    assert_eq!((puzzle.title(), puzzle.categories().len()), (None, 4));
    assert_eq!(puzzle.clues().nth(2).unwrap().shape().items.len(), 2);
}

#[test]
fn lists_may_follow_their_use_and_need_no_quotes() {
    let late = read(&format!("{GRID}1. Amy is one of Wet\nWet = sea horse, 7"));
    assert_eq!(late, read(&format!("{GRID}Wet = (\"sea horse\", \"7\")\n1. Amy is one of Wet")));
}

#[test]
fn a_clue_can_be_added_with_or_without_its_label() {
    let puzzle = with_clue(&read(GRID), "8. Amy is cat  | Hers.").unwrap();
    let puzzle = with_clue(&puzzle, "7.5 < Age(Bo)").unwrap();
    assert_eq!(puzzle, read(&format!("{GRID}8. Amy is cat | Hers.\n9. 7.5 < Age(Bo)")));
}
