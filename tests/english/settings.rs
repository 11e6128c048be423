//! Puzzles whose lists or rules are only implied.

use logigrid::english::{ReadOptions, read};

use crate::{reading, solved};

fn rows(text: &str) -> Vec<String> {
    solved(&reading(text).puzzle)
}

#[test]
fn the_clues_may_be_all_there_is() {
    let text = "There are three houses in a row.
1. The Greek lives in the green house.
2. The Swede drinks cider.
3. The blue house is directly left of the red house.
4. The Italian keeps a goat.
5. The man in the first house drinks milk.
6. The Greek lives in the first house.
7. The owner of the red house keeps rabbits.
8. The Italian drinks tea.
Who keeps the parrot?";
    let wanted = [
        "1, Greek, green, milk, parrot",
        "2, Italian, blue, tea, goat",
        "3, Swede, red, cider, rabbits",
    ];
    assert_eq!(rows(text), wanted);
    assert_eq!(
        rows("Una is taller than Vic. Wes is shorter than Vic."),
        ["Una, 3", "Vic, 2", "Wes, 1"]
    );
}

#[test]
fn a_list_may_lack_the_item_that_is_asked_for() {
    let text =
        "Name: Al, Bo, Cy\nPet: cat, dog\n1. Al has the cat.\n2. Bo has the dog.\nWho keeps fish?";
    assert_eq!(rows(text), ["Al, cat", "Bo, dog", "Cy, fish"]);
}

#[test]
fn the_story_may_put_rows_in_groups() {
    let text = "Two men, Pat and Sam, and two women, Jo and Kim, brought gifts.
Name: Pat, Sam, Jo, Kim\nGift: pen, mug, hat, fan\n
1. A woman brought the pen.\n2. The man who brought the mug is not Pat.\n3. Kim brought the hat.";
    assert_eq!(rows(text), ["Pat, fan", "Sam, mug", "Jo, pen", "Kim, hat"]);
}

#[test]
fn a_name_in_two_lists_is_the_one_that_fits() {
    let lists = "Name: Al, Bo\nCar: Honda, Kia\nBike: Honda, Vespa\n";
    let clues = "1. Al has the Kia.\n2. Al has the Honda.";
    assert_eq!(rows(&format!("{lists}{clues}")), ["Al, Kia, Honda", "Bo, Honda, Vespa"]);
    assert!(read(&format!("{lists}1. Al has the Honda."), &ReadOptions::new()).is_err());
}

#[test]
fn a_limit_in_the_story_is_not_passed_over() {
    let clues = "The following conditions apply: F is before G. G is before H.\n\nWhich one of the following must be true?\n(A) F is first.\n(B) H is first.";
    let story = "Three acts—F, G, and H—perform one at a time.";
    assert!(read(&format!("{story} {clues}"), &ReadOptions::new()).is_ok());
    for limit in [
        "One act performs twice.",
        "Only two of them are loud.",
        "No loud act follows a quiet one.",
    ] {
        assert!(read(&format!("{story} {limit} {clues}"), &ReadOptions::new()).is_err(), "{limit}");
    }
}

#[test]
fn liars_need_no_rules_and_may_report_each_other() {
    let text = "Ola lies. Pip says Ola tells the truth. Rex says Pip lies.";
    assert_eq!(rows(text), ["Ola, liar", "Pip, liar", "Rex, truth-teller"]);
    let text = "Knights always tell the truth, and knaves always lie.
A says, \"B is a knight.\"\nB says, \"A said that he is a knave.\"";
    assert_eq!(rows(text), ["A, knave", "B, knave"]);
}

#[test]
fn a_whodunit_needs_no_lists() {
    let said = "Al: \"Bo did it.\"\nBo: \"It wasn't me.\"\nCy: \"I didn't break the window.\"";
    let text =
        format!("Someone broke the window. Exactly one of them is telling the truth.\n{said}");
    assert_eq!(rows(&text), ["Al, innocent", "Bo, innocent", "Cy, guilty"]);
    for (old, new) in [
        ("break the window", "break the vase"),
        ("broke the window", "broke the window and someone hid"),
    ] {
        assert!(read(&text.replace(old, new), &ReadOptions::new()).is_err(), "{new}");
    }
}

#[test]
fn the_story_says_who_is_a_woman() {
    let text = "The guests were two women named Kim and Max, and one man named Jan.
Name: Kim, Max, Jan\nPet: cat, dog, eel\n1. A man has the eel.\n2. Kim has no dog.";
    assert_eq!(rows(text), ["Kim, cat", "Max, dog", "Jan, eel"]);
}

#[test]
fn between_is_directly_between_round_a_table() {
    let text =
        "Four guests (Al, Bo, Cy and Di) sit at a round table.\n1. Bo sits between Al and Cy.";
    let puzzle = read(text, &ReadOptions::new()).unwrap().puzzle;
    assert!(crate::means(&puzzle, puzzle.clues().next().unwrap(), "gap(Seat, Bo, Di) = 2"));
}

#[test]
fn a_name_in_two_lists_may_be_either_in_each_clue() {
    let lists = "Name: Al, Bo\nCar: Honda, Fiat\nMotorbike: Honda, Vespa\n";
    let clues = "1. Al has the Honda.\n2. Bo has the Honda.\n3. Al has the Fiat.";
    assert_eq!(rows(&format!("{lists}{clues}")), ["Al, Fiat, Honda", "Bo, Honda, Vespa"]);
    assert!(read(&format!("{lists}1. Al has the Honda."), &ReadOptions::new()).is_err());
}
