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
        ["Una, tallest", "Vic, second tallest", "Wes, shortest"]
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

#[test]
fn a_story_lists_its_items_in_many_ways() {
    let clues = "Al is older than Bo. Cy is the oldest.";
    let ages = rows(&format!("Al, Bo and Cy are 8, 10 and 12 years old. {clues}"));
    assert_eq!(ages, ["Al, 10 years", "Bo, 8 years", "Cy, 12 years"]);
    for (story, [first, second, third]) in [
        ("One is a cook, one is a nurse and one is a vet.", ["cook", "nurse", "vet"]),
        (
            "One has a red hat, another a blue hat and the third a pink hat.",
            ["red", "blue", "pink"],
        ),
        ("They teach art, music and French.", ["art", "music", "French"]),
        ("They spent $1, $2 and $3.", ["$1", "$2", "$3"]),
    ] {
        let text =
            format!("Al, Bo and Cy are friends. {story}\n1. Al has {first}.\n2. Bo has {second}.");
        let text = if first == "cook" { text.replace("has", "is the") } else { text };
        assert_eq!(rows(&text)[2], format!("Cy, {third}"));
    }
    let text = "Three guests are staying in rooms 4, 5 and 6. They are Al, Bo and Cy. Al is in room 4. Bo is in room 6.";
    assert_eq!(rows(text), ["4, Al", "5, Cy", "6, Bo"]);
    let text = "Three cats named Al, Bo and Cy weigh 3 kg, 4 kg and 5 kg. Al is the heaviest. Bo is the lightest.";
    assert_eq!(rows(text), ["Al, 5 kg", "Bo, 3 kg", "Cy, 4 kg"]);
    let text =
        "Three boxes are labelled 1, 2 and 3. One holds figs, one holds nuts and one holds dates.
The figs are not in box 1. The nuts are in a box with a higher number than the figs.";
    assert_eq!(rows(text), ["1, dates", "2, figs", "3, nuts"]);
    let text = "Al, Bo and Cy are split into two teams, the red team and the blue team. Al is on the red team. Bo is on the red team.";
    assert_eq!(rows(text), ["Al, red", "Bo, red", "Cy, blue"]);
    let text =
        "The red box is heavier than the blue box. The pink box is heavier than the red box.";
    assert_eq!(
        rows(text),
        ["red box, second heaviest", "blue box, lightest", "pink box, heaviest"]
    );
    assert_eq!(rows("A finished before B, but behind C."), ["1, C", "2, A", "3, B"]);
}

#[test]
fn no_one_matches_their_name() {
    let text = "Name: Mr. Gray, Mr. Brown, Mr. Green\nTie: gray, brown, green
1. No one wears a tie that matches his name.\n2. Mr. Gray does not wear the brown tie.";
    assert_eq!(rows(text), ["Mr. Gray, green", "Mr. Brown, gray", "Mr. Green, brown"]);
}

#[test]
fn the_culprit_is_one_of_the_rows() {
    let text = "Name: Al, Bo\nWeapon: axe, rope\n1. The murderer had the rope.\n2. Al had the axe.";
    assert_eq!(rows(text), ["Al, axe, innocent", "Bo, rope, guilty"]);
    assert!(read(&format!("Two murderers were caught.\n{text}"), &ReadOptions::new()).is_err());
    let text = "A vase was broken. One of Al, Bo and Cy broke it. Only one of them is lying.
Al: \"Bo broke the vase.\"\nBo: \"Cy is innocent.\"\nCy: \"I didn't break it.\"";
    assert_eq!(rows(text), ["Al, guilty", "Bo, innocent", "Cy, innocent"]);
    let text = "Someone ate the last bun. The thief is lying and the others are telling the truth.
Al: \"It wasn't Bo.\"\nBo: \"It wasn't me.\"\nCy: \"Al ate it.\"";
    assert_eq!(rows(text), ["Al, innocent", "Bo, innocent", "Cy, guilty"]);
}

#[test]
fn kinds_may_be_counted_as_their_rules_are_given() {
    let text = "Al, Bo and Cy live on an island. One is a knight, who always tells the truth, \
one is a knave, who always lies, and one is a spy, who can do either.
Al says, \"Cy is a knave.\"\nBo says, \"Al is a knight.\"\nCy says, \"I am the spy.\"";
    assert_eq!(rows(text), ["Al, knight", "Bo, spy", "Cy, knave"]);
}

#[test]
fn a_name_in_two_lists_need_not_be_settled_if_the_question_is() {
    let text = "Name: Al, Bo\nCar: Honda, Kia\nBike: Honda, Vespa\nPet: cat, dog
1. Al has the Honda.\n2. Al has the cat.\nWho has the dog?";
    let puzzle = reading(text).puzzle;
    let either = "Al is Car[Honda] or Al is Bike[Honda]";
    assert!(crate::means(&puzzle, puzzle.clues().next().unwrap(), either));
    let text = text.replace("the dog?", "the Kia?");
    assert!(read(&text, &ReadOptions::new()).is_err());
}
