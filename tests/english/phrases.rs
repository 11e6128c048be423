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

/// Each case is a text with `¶` for its line ends, words that its walk-through has, and words that
/// it has not, parted by ` => `.
fn check_told(cases: &str) {
    for case in cases.lines() {
        let [text, wanted, unwanted] = case.trim().split(" => ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let puzzle = reading(&text.replace('¶', "\n")).puzzle;
        let told = puzzle.explain(&Options::new(), &Method::new()).unwrap().to_string();
        assert!(told.contains(wanted) && !told.contains(unwanted), "{text}\n{told}");
    }
}

#[test]
fn a_phrase_says_no_more_than_its_item() {
    check_told(
        "Three cars are parked in a row: a Ford, a Kia and an Audi. The Kia is to the left of the Ford. The Audi is in the middle. => the car in position 3 is the Ford => the left of the Kia
        Flights: 101, 202¶Gates: A, B¶Departure: 9:00, 11:00¶1. Flight 202 leaves from gate A at 11:00. => Flight 101 => gate a",
    );
}

#[test]
fn rows_go_by_what_they_are() {
    check_told(
        "Three boxes (red, blue and green) hold a coin, a ring and a key.¶1. The red box does not hold the coin.¶2. The key is in the blue box. => the green box has the coin => hold
        Three birds sit in a row: an owl, a wren and a jay. The owl is to the left of the wren. The jay is the leftmost. => the wren => owner
        There are three houses in a row.¶Nationality: Dane, Greek, Swede¶Color: red, green, blue¶1. The Dane lives in the red house.¶2. The Greek lives in the first house.¶3. The Greek lives next to the blue house. => house 2 is blue => the one that
        Al, Bo and Cy are friends. Al is taller than Bo. Cy is shorter than Bo. => Bo is not the shortest => height is not 1
        A stall sells three fruits: pears, figs and plums. The pears are more expensive than the plums. The figs are the cheapest. => the pears' price => pears is
        Names: Al, Bo¶Copies sold: 90, 120¶1. Al has more than Bo. => 120 copies sold => number",
    );
}

#[test]
fn a_whodunit_quotes_its_rule_and_clears_the_rest_at_once() {
    let text = r#"One of Al, Bo and Cy stole the cake. Exactly one of them is telling the truth.¶Al says, "Bo did it."¶Bo says, "I didn't do it."¶Cy says, "I didn't do it.""#;
    check_told(&format!(
        "{text} => Cy is guilty (step 2), so Al is innocent => That leaves
        {text} => The story says, \"Exactly one of them is telling the truth.\" => against the story"
    ));
}

#[test]
fn a_quotation_keeps_its_inner_marks_and_is_given_once() {
    check_told(
        r#"Knights always tell the truth, and knaves always lie. You meet Al and Bo.¶Bo says, "Al said that he is a knave." => 'Al said that he is a knave.'" => says, "Al said"#,
    );
    let text = "Seats: 1 to 7\nNames: Al, Bo, Cy, Di, Ed, Flo, Gus\n1. Al is in seat 4.
2. Bo sits somewhere to the right of both Al and Cy but somewhere to the left of Di.";
    let told = reading(text).puzzle.explain(&Options::new(), &Method::new()).unwrap().to_string();
    assert!(told.lines().all(|step| step.matches("Clue 2 says").count() < 2), "{told}");
}

#[test]
fn a_step_calls_each_thing_as_the_text_does() {
    check_told(
        "The keeper feeds three animals.¶Animals: lion, seal, zebra¶Names: Koko, Milo, Otis¶1. The zebra is named Otis.¶2. The seal is not named Milo. => the lion => has the
        Suspects: Colonel Grey, Miss Ivory, Doctor Black¶Rooms: hall, den, cellar¶1. Miss Ivory was not in the den.¶2. Doctor Black was in the hall. => Miss Ivory was not => he Miss Ivory
        Mr. Hill, Mrs. Jones and Miss King teach maths, history and art.¶1. Mr. Hill does not teach art.¶2. Mrs. Jones teaches history. => Miss King teaches art => kind is
        Al, Bo and Cy are friends. They live in Paris, Rome and Madrid.¶1. Al lives in Rome.¶2. Bo does not live in Paris. => Cy lives in Paris => name 2
        Names: Al, Bo¶Hats: cap, top hat¶1. Al has the cap. => does not wear the cap ( => hat hat
        Names: Al, Bo¶Order: 1st, 2nd¶1. Al is 1st. => Bo is not 1st => order
        Cats: Rex, Tom, Zed¶Places: sofa, basket, box¶1. Rex sleeps on the sofa.¶2. Tom does not sleep in the basket. => basket => on the basket
        Names: Al, Bo¶Zip codes: 90210, 10001¶1. Al is 90210. => zip code is not 90210 => zip codes
        Names: Al, Bo¶Plots: 1, 2¶1. Al has plot 1. => plot 2 => 2 plots
        Names: Al, Bo, Cy¶Hats: red, blue, top hat¶1. Al is blue.¶2. Bo has the top hat. => wears the red hat => the red.
        Names: Al, Bo, Cy¶Chores: dishes, trash, laundry¶1. Al washes the dishes.¶2. Bo has the laundry. => trash => washes the trash
        Towers: Ash, Elm, Oak¶Year built: 1820, 1840, 1860¶1. Ash is the oldest.¶2. Oak is the newest. => was built in 1840 => year built in
        Al, Bo and Cy are friends. Al has the oldest car. Bo has the newest car. => Cy => is the second oldest
        Al, Bo and Cy have tea, coffee and cake. Al has the tea. Bo does not have the cake. => cake => drink
        Al is taller than Bo. => Al is the tallest => number
        Five children, Tom, Uma, Vic, Wes and Yan, ran a race.¶1. Uma finished before Tom but after Wes.¶2. Vic finished last.¶3. Yan finished immediately after Tom. => Uma is not in place 1, 3 or 4 => place 2 or 5",
    );
}

#[test]
fn who_asks_for_the_other_of_a_pair() {
    let text = "Brides: Anna, Beth\nGrooms: Dave, Eric\nThey married.\n1. Anna married Eric.\nWho married Beth?";
    assert_eq!(reading(text).puzzle.answers(&Options::new()).unwrap()[0].to_string(), "Dave");
}
