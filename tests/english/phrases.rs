//! A puzzle that was read is explained in the words of its own clues.

use logigrid::{Method, Options};

use crate::{reading, solved};

/// The phrases of a text, which must leave it a puzzle that reads back.
fn phrases(text: &str) -> Vec<String> {
    let puzzle = reading(text).puzzle;
    let count = |it: &logigrid::Puzzle| it.count(&Options::new()).unwrap().to_string();
    assert_eq!(count(&reading(&puzzle.to_english()).puzzle), count(&puzzle));
    let phrases = puzzle.draft().phrases.iter();
    phrases.map(|it| format!("{} {}: {}", it.category, it.role, it.text)).collect()
}

const SHELTER: &str = "Name: Amy, Bo, Cy\nDog: beagle, collie, pug\nMinutes: 20, 22, 24
1. Amy adopted the beagle.
2. Bo finished 2 minutes before Amy.
3. The person who adopted the pug finished 4 minutes after Bo.";

#[test]
fn a_walk_through_has_the_verbs_of_the_clues() {
    let found = reading(SHELTER);
    assert_eq!(solved(&found.puzzle), ["Amy, beagle, 22", "Bo, collie, 20", "Cy, pug, 24"]);
    let walk = found.puzzle.explain(&Options::new(), &Method::new()).unwrap().to_string();
    assert!(walk.contains("Cy adopted the pug") && walk.contains("did not adopt"), "{walk}");
    let wanted = [
        "Dog is: adopted the {}",
        "Dog is not: did not adopt the {}",
        "Minutes less by: finished {} before",
        "Minutes less: finished before",
        "Minutes unit: minute",
    ];
    assert_eq!(phrases(SHELTER), wanted);
    // The read-back must still show which way a comparison was taken.
    assert!(!found.clues[1].meaning.contains("finished"), "{found}");
}

#[test]
fn rows_that_are_things_keep_their_noun() {
    let text = "Month: May, June, July\nGuide: Amy, Bo, Cy\nTown: Ayr, Ely, Rye
1. Amy's tour will start in Ayr.
2. The tour that will start in Ely will leave 1 month after Bo's tour.";
    let wanted = [
        "Month more by: will leave {} after",
        "Month more: will leave after",
        "Month unit: month",
        "Town is: will start in {}",
        "Month noun: the {} tour",
        "Guide noun: {}'s tour",
        "Month row: tour",
    ];
    assert_eq!(phrases(text), wanted);
}

#[test]
fn no_phrase_is_made_of_words_that_suit_only_one_clue() {
    let lists = "Name: Amy, Bo, Cy\nSight: Alps, Paris, Nile\nWeight: 1, 2, 3\n";
    for clues in [
        "1. Amy visited the Alps.\n2. Bo visited Paris.",
        "1. Amy did not visit Paris.",
        "1. Amy weighs 2 pounds.",
        "1. Amy is twice as heavy as Bo.",
    ] {
        assert_eq!(phrases(&format!("{lists}{clues}")), [""; 0], "{clues}");
    }
    let text = "Name: Amy, Bo, Cy\nCity: Ayr, Ely, Rye\nPrice: $1, $2, $3
1. Amy visited Ayr.\n2. Bo visited Ely.\n3. Amy's ticket cost $2.";
    assert_eq!(phrases(text), ["City is: visited {}", "City is not: did not visit {}"]);
}

#[test]
fn a_verb_that_compares_gives_no_item() {
    let lists = "Name: Amy, Bo, Cy\nJob: cook, nurse, vet\nPlace: 1, 2, 3\nPrice: $1, $2, $3\n";
    for clue in ["Amy followed the cook.", "Amy lost to the cook.", "Amy paid under $2."] {
        assert_eq!(phrases(&format!("{lists}1. {clue}")), [""; 0], "{clue}");
    }
}

#[test]
fn a_phrase_goes_by_the_numbers_where_years_count_back() {
    let text =
        "Urn: Ash, Elm, Oak\nMade: 100 BC, 200 BC, 300 BC\nphrase Made less by: was fired {} after
1. Made(Ash) = Made(Elm) - 100  | Ash was fired 100 years after Elm.";
    let found = logigrid::english::proofread(&logigrid::parse(text).unwrap(), &Default::default());
    assert_eq!(found.unwrap()[0].verdict, logigrid::english::WordingVerdict::Same);
}

#[test]
fn a_comparison_is_no_phrase_for_an_item() {
    let text = "Omar is taller than Quin. Pia is taller than Omar. Rex is not as tall as Quin. Who is the shortest?";
    assert!(logigrid::english::is_english(text));
    assert!(!logigrid::english::is_english("A: x, y\nB: p, q\nx is pp\nask: A(q)  # who?"));
    let puzzle = crate::reading(text).puzzle;
    assert!(puzzle.draft().phrases.iter().all(|it| !it.text.contains("as tall as")));
}

#[test]
fn the_phrases_of_a_clue_suit_every_item_and_row() {
    for (text, wanted, unwanted) in [
        (
            "Suspects: Al, Bo, Cy\nRooms: hall, den, study\n1. Al was in the hall.\n2. Bo was not in the den.\n3. The thief was in the den.",
            "Cy was in the den",
            "has den",
        ),
        (
            "Guests: Al, Bo, Cy\nNights: 1, 2, 3\n1. Al stayed 1 night.\n2. Bo stayed fewer nights than Cy.",
            "3 nights",
            "3 night.",
        ),
        (
            "Al, Bo and Cy collected 20, 25 and 30 sweets.\n1. Al collected 25 sweets.\n2. Bo collected fewer sweets than Cy.",
            "30 sweets",
            "number 30",
        ),
        (
            "Trains: Hull, York\nPlatforms: 3, 4\n1. The Hull train leaves from platform 4.",
            "platform 3",
            "3 platforms",
        ),
    ] {
        let puzzle = crate::reading(text).puzzle;
        let told = puzzle.explain(&Default::default(), &Default::default()).unwrap().to_string();
        assert!(told.contains(wanted) && !told.contains(unwanted), "{told}");
    }
}

#[test]
fn an_opening_word_names_no_list() {
    let text = "On Saturday Tom, Amy and Ben ran a race.\n1. Amy finished ahead of Ben.";
    assert!(crate::reading(text).puzzle.find_category("Name").is_ok());
}
