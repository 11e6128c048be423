//! Slips that would give a different puzzle from the one meant. Each error says what to write.

use logigrid::FaultKind::{self, *};

use crate::{GRID, assert_refused, read};

#[track_caller]
fn refused(lines: &str, kind: FaultKind, words: &str) {
    assert_refused(&format!("{GRID}{lines}"), kind, words);
}

#[test]
fn a_repeating_item_as_a_row() {
    refused("1. Age(Monday) = 7", Type, "write `a is Monday`");
    refused("1. Monday is cat", Type, "several rows");
    refused("1. distinct(Amy, Monday)", Type, "several rows");
    refused("truthful: cat\nMonday says: Amy is cat", Type, "several rows");
}

#[test]
fn order_or_arithmetic_without_numbers() {
    for clue in ["Pet(Amy) < Pet(Bo)", "Pet(Amy) + 1 = 2", "gap(Pet, Amy, Bo) = 1"] {
        refused(&format!("1. {clue}"), Numbers, "`Pet (ordered)`");
    }
}

#[test]
fn places_against_another_category() {
    refused("1. Day(Amy) < Age(Bo)", Numbers, "write `place(Day, …)`");
    refused("Size (ordered): S, M, L\n1. Size(Amy) = Day(Bo)", Numbers, "write `place(");
    read(&format!("{GRID}1. place(Day, Amy) < Age(Bo)"));
    read(&format!("{GRID}Off (ordered, repeats): Monday, Friday\n1. Day(Amy) < Off(Bo)"));
}

#[test]
fn names_of_categories_that_share_none() {
    refused("1. Pet(Amy) is Day(Bo)", Type, "share none");
    refused("1. Pet(Amy) is Monday", Type, "share none");
}

#[test]
fn a_link_followed_twice() {
    refused("1. Hero(Amy) is Hero[Cy]", Ambiguous, "write `Hero(…) is Cy`");
    refused("1. Hero[Cy] is not Hero(Amy)", Ambiguous, "write `Hero(…) is Cy`");
    refused("1. Hero(Amy) is one of (Bo, Hero[Cy])", Ambiguous, "twice");
}

#[test]
fn mixed_units_once_their_numbers_are_used() {
    for items in ["30 min, 1 hour, 2 hours", "10, 20, none", "none, 10, 20", "$1, $2, €3"] {
        read(&format!("{GRID}Wait: {items}\n1. Wait(Amy) != Wait(Bo)"));
        refused(&format!("Wait: {items}\n1. Wait(Amy) < Wait(Bo)"), Numbers, "mixes units");
        refused(&format!("Wait (ordered): {items}\n1. Wait(Amy) < 2"), Numbers, "mixes units");
    }
}

#[test]
fn ordered_values_that_neither_rise_nor_fall() {
    refused("Time (ordered): 3pm, 1pm, 2pm", Numbers, "neither rise nor fall");
    read(&format!("{GRID}Rank (ordered): 3rd, 2nd, 1st"));
}

#[test]
fn times_and_dates_of_which_any_may_be_the_earliest() {
    let lists = ["12:00, 1:00, 11:00", "9:00, 12:00, 7:00", "11pm, 1am, 10pm", "30th, 31st, 1st"];
    for items in lists.into_iter().chain(["1:00, 12:00, 11:00", "29, 30, 1"]) {
        read(&format!("{GRID}Date: {items}\n1. Date(Amy) != Date(Bo)"));
        refused(&format!("Date: {items}\n1. Date(Amy) < Date(Bo)"), Ambiguous, "the earliest");
    }
    for clue in ["From(Amy) < To(Bo)", "To(Bo) - From(Amy) = 120"] {
        let lines = |from, to| format!("From: {from}\nTo: {to}\n1. {clue}");
        refused(&lines("11:00, 12:00, 1:00", "1:00, 2:00, 3:00"), Ambiguous, "may lie between");
        refused(&lines("10pm, 11pm, 12am", "1am, 2am, 3am"), Ambiguous, "may lie between");
        read(&format!("{GRID}{}", lines("6am, 7am, 11am", "1pm, 10pm, 12am")));
    }
}

#[test]
fn an_item_that_reads_as_a_comment() {
    for line in [
        "Room (spare): red, blue, pink,  #3, green",
        "Room (spare): red, blue, pink,  #ff0",
        "Room (spare): red, blue, Room  #3, green",
        "Room (spare): (red, blue, pink, #3,\n green)",
        "Room (spare): (red, blue, pink,\n #3, #4\n)",
        "Some = Amy, #2, Bo",
        "1. Amy is one of (cat, #2,\n dog)",
    ] {
        refused(line, Ambiguous, "an item or a comment");
    }
    for comment in ["# 3, or so", "#3 is missing", "#todo", "#-- a, b"] {
        read(&format!("{GRID}Room: red, blue, pink  {comment}"));
    }
    read(&format!("{GRID}Room: (red,  #first\n#grey, green,\n blue, pink)"));
}

#[test]
fn an_empty_name() {
    for clue in ["Amy is \"\"", "Amy is Pet[]", "\"\"(Amy) is cat", "holds(\"\")"] {
        refused(&format!("1. {clue}"), UnknownName, "is empty");
    }
}

#[test]
fn commas_inside_numbers() {
    for items in
        ["$1,000, $2,000, $3,000", "$1,000,$2,000,$3,000", "1,000,2,000,3,000", "1,250 m, 2 m"]
    {
        refused(&format!("Pay: {items}"), Ambiguous, "double quotes");
    }
    refused("Length: 1,5, 2,5, 3,5", Ambiguous, "decimal comma");
    refused("1. Age(Amy) > 7,5", Ambiguous, "write `7.5`");
    refused(
        "Length (ordered): \"1,5\", \"2,5\", \"3,5\"\n1. Length(Amy) = 2",
        Numbers,
        "decimal comma",
    );
    refused("Pay: €950, €1.200, €2.500\n1. Pay(Amy) > Pay(Bo)", Ambiguous, "may part thousands");
    refused("Pay: €50, €90, €1.200\n1. Pay(Amy) > Pay(Bo)", Ambiguous, "may part thousands");
    for sizes in ["1, 1.125, 1.250", "99.125, 99.500, 100", "0.125, 0.250, 500", "1.5, 2.125, 300"]
    {
        read(&format!("Name: Amy, Bo, Cy\nSize: {sizes}\n1. Size(Amy) > Size(Bo)"));
    }
    assert_eq!(read("Row: 1,2,3\nSum: 100,200,300").items().len(), 6);
}

#[test]
fn repeated_items_labels_and_lines() {
    refused("Hat: red, blue, red", Duplicate, "`red * 2`");
    refused("Pet: a, b, c", Duplicate, "two categories");
    refused("1. Amy is cat\n1. Bo is dog", Duplicate, "label `1`");
    refused("truthful: cat\n7. Amy is cat\nAge[7] says: Bo is dog", Duplicate, "speaker's name");
    refused("title: One\ntitle: Two", Duplicate, "one title");
    refused("maximize: Age(Amy)\nminimize: Age(Bo)", Duplicate, "one objective");
    refused("Some = Amy, Amy", Duplicate, "twice");
}

#[test]
fn sizes_that_cannot_fit() {
    refused("Hat: a, b, c, d", Shape, "`(spare)`");
    refused("Hat: a, b", Shape, "`(repeats)`");
    refused("Hat: a * 2, b * 2", Shape, "need 4 rows");
    refused("Hat (for (Amy, Bo)): a, b, c", Shape, "need 3 rows");
    refused("Hat: a = 1, b, c = 3", Numbers, "all or none");
    assert_refused("Name (repeats): a, b", Shape, "only `ordered` or `circular`");
}

#[test]
fn chains_without_brackets() {
    refused("1. Amy is cat xor Bo is dog xor Cy is cat", Ambiguous, "count(a, b, c) = 1");
    refused("1. Amy is cat iff Bo is dog iff Cy is cat", Ambiguous, "(a iff b) and (b iff c)");
    refused("1. Age(Amy) != Age(Bo) != Age(Cy)", Ambiguous, "distinct");
    refused("1. Amy is cat is Monday", Ambiguous, "`and`");
    refused("1. Amy is cat and if Bo is dog then Cy is Monday", Ambiguous, "(if … then …)");
    refused("1. not if Bo is dog then Cy is Monday", Ambiguous, "(if … then …)");
}

#[test]
fn truth_that_nothing_constrains() {
    refused("Amy says: Bo is cat", Unconstrained, "`truthful:`");
    refused("1? Bo is cat", Unconstrained, "`false clues: 1`");
    refused("false clues: 1\n1. Bo is cat", Shape, "`7?`");
    refused("1. Bo is cat\n2. holds(1)", Type, "`1?`");
    read(&format!("{GRID}Amy says: Bo is cat\n1? Cy is dog\n2. lies(Amy) = 0 or holds(1)"));
}

#[test]
fn names_and_numbers_mixed_up() {
    refused("1. Amy is 7", Type, "`Age[7]`");
    refused("1. Amy is sea horse", Syntax, "double quotes");
    refused("1. Amy is sea", UnknownName, "`\"sea horse\"`");
    refused("Toy: cat, ball, kite\n1. Amy is cat", Ambiguous, "`Pet[cat]` or `Toy[cat]`");
    refused("dog breed: pug, lab, mutt\n1. Amy is pug", Syntax, "`\"dog breed\"`");
    refused("Amy is cat", Syntax, "no label");
    refused("Age(Amy) = 7", Syntax, "no label");
    refused("Hat: a; b; c", Syntax, "commas");
    refused("Hat (repeat): a, b", Syntax, "did you mean `repeats`?");
    refused("1. Amy is cat|Bo is dog", Syntax, "write `or`");
    refused("define f(a): f(a)", UnknownName, "not itself");
}
