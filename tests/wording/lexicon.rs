//! The words that a walk-through finds for itself.

use super::read;
use super::steps::explained;
use super::support::data::example;

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    let words = explained(&read(text)).to_string();
    for phrase in phrases {
        assert!(words.contains(phrase), "no `{phrase}` in:\n{words}");
    }
}

#[test]
fn an_item_before_a_noun_is_singular() {
    let text = "Name: Amy, Bo, Cy\nPet: snails, cat, dog\nAge: 7, 8, 9
1. Age(snails) < Age(Amy)\n2. Age(Bo) < Age(snails)";
    assert_says(text, &["The snail owner"]);
}

#[test]
fn a_known_scale_compares_in_its_own_words() {
    let text = "Name: Amy, Bo, Cy, Di\nAge: 6, 7, 8, 9\n1. Age(Amy) = Age(Bo) + 1\n2. Cy is Age[7]";
    assert_says(text, &["Amy is 1 year older than Bo"]);
}

#[test]
fn a_long_description_is_cut_to_the_authors_own_words() {
    let text = "Name: Amy, Bo, Cy\nCake: scones, pie, tart\nPrice: $1, $2, $3
phrase Name row: baker\nphrase Cake is: made the {}\nphrase Price is: charged {}
1. Price(scones) < Price(Amy)\n2. Price(Bo) < Price(scones)";
    assert_says(text, &["he scone baker"]);
    let guests = text.replace("baker", "guest");
    assert_says(&guests.replace("made", "ate"), &["he scone eater"]);
    assert_says(&guests.replace("made", "dropped"), &["he guest that dropped the scones"]);
}

#[test]
fn options_that_are_taken_share_one_reason() {
    let text = "Name: Amy, Bo, Cy, Di\nDrink: tea, milk, juice, water
1. Amy is tea\n2. Bo is milk\n3. Cy is not juice";
    let phrases = [
        "1. Cy does not drink juice (clue 3), and tea and milk are taken (clues 1 and 2). That leaves water.",
        "2. The other drinks are taken (clues 1 and 2, step 1): Di drinks juice.",
    ];
    assert_says(text, &phrases);
}

#[test]
fn a_person_who_is_ruled_out_is_described_by_a_clause_of_their_own() {
    assert_says(&example("zebra"), &["the Ukrainian (who drinks tea, clue 4)"]);
}

#[test]
fn links_are_named_or_counted_and_never_nested() {
    let text = "Name: Amy, Bo, Cy, Di\nGivesTo: of Name\n1. GivesTo(GivesTo(GivesTo(Bo))) is Amy
2. GivesTo(Bo) is one of (Cy, Di)\n3. GivesTo(Di) is Bo";
    assert_says(text, &["recipient of Bo's recipient"]);
    assert_says(&text.replace("GivesTo", "WavesAt"), &["two \"waves at\" links on from Bo"]);
}

#[test]
fn a_remainder_is_told_as_counting_round() {
    let text = "Name: Amy, Bo, Cy, Di, Ed\nScore: 1..5
1. (Score(Amy) - Score(Bo)) % 5 = 4\n2. Score(Bo) < 3\n3. Cy is Score[5]";
    assert_says(text, &["is 1 less than Bo's score, counting round"]);
}
