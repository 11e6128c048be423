//! How a walk-through tells the part of a clue that it uses, and its working.

use super::read;
use super::steps::explained;
use super::support::data::example;

const GUESTS: &str =
    "Name: Ann, Bea, Cy, Dan\nSeat: 1..4\nPet: cat, dog, eel, fox\nMen = Cy, Dan\n";

#[track_caller]
fn assert_tells(text: &str, words: &str) {
    let told = explained(&read(text)).to_string();
    assert!(told.contains(words), "no \"{words}\" in:\n{told}");
}

#[test]
fn a_list_goes_by_its_name() {
    let text = format!("{GUESTS}1. Ann is Seat[1] and cat is one of Men\n2. Cy is dog");
    assert_tells(&text, "The cat owner is a man (clue 1)");
}

#[test]
fn a_quantifier_is_told_by_the_case_in_use_with_its_definition_whole() {
    let text = format!(
        "{GUESTS}define shuns(a, b): gap(Seat, a, b) > 1 | {{a}} shuns {{b}}
1. all(x in (Bea, Cy): shuns(x, cat) and x is not dog)\n2. Bea is Seat[2]"
    );
    assert_tells(&text, "Bea shuns the cat owner (clue 1)");
}

#[test]
fn someone_is_described_and_has_no_letter() {
    let text = format!("{GUESTS}1. any(x in Men, y: x is cat and y is dog and Seat(x) < Seat(y))");
    let told = "Some man who has the cat is somewhere to the left of someone who has the dog";
    assert_tells(&text, told);
}

#[test]
fn a_pair_that_two_variables_count_twice_is_one_pair() {
    let text = "Name: Ann, Bea, Cy\nTeam (repeats): north, south, east
1. count(x, y: x is not y and Team(x) = Team(y)) = 2\n2. Ann is north and Bea is north";
    assert_tells(text, "For exactly one pair of people, one's team is the same as the other's");
}

#[test]
fn arithmetic_shows_its_sums() {
    let text = "Name: Ann, Bea, Cy\nAge (spare): 1..30\n1. Age(Ann) = Age(Bea) + 2 * Age(Cy)
2. Age(Bea) = 5 and Age(Ann) = 23";
    assert_tells(text, "Cy's age is 9 (23 = 5 + 2 × 9, clue 1)");
}

#[test]
fn four_equations_over_a_wide_range_are_one_step() {
    let told = explained(&read(&example("market"))).to_string();
    assert!(told.contains("39 + 20 + 13 + 48 = 120") && told.lines().count() < 30, "{told}");
}
