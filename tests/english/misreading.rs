//! A text is read rightly or reported, and never misread.

use std::sync::atomic::{AtomicUsize, Ordering};

use logigrid::english::{ReadOptions, read};
use logigrid::{Limits, Options, StopSignal};
use serde_json::Value;

use crate::support::dice::{self, Dice};
use crate::{check, means, reading, solved};

#[test]
fn each_kind_of_fault_is_mended() {
    for line in include_str!("samples/texts.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let text = case["text"].as_str().unwrap();
        let reading = match read(text, &ReadOptions::new()) {
            Ok(reading) => reading,
            Err(error) => {
                assert_eq!(case["may_report"], true, "{text}\n{error}");
                continue;
            }
        };
        let puzzle = &reading.puzzle;
        if let Some(count) = case["count"].as_u64() {
            assert_eq!(
                puzzle.count(&Options::new()).unwrap().to_string(),
                count.to_string(),
                "{reading}"
            );
        } else {
            let meant =
                case["means"].as_str().unwrap_or_else(|| panic!("it has no meaning:\n{reading}"));
            assert!(puzzle.clues().all(|clue| means(puzzle, clue, meant)), "{reading}");
        }
    }
}

#[test]
fn everyday_words_must_suit_what_the_lists_are_of() {
    check(
        "Name: Amy, Ben, Cal\nHouse color: red, blue, green\nCar: Audi, Ford, Kia
Price: $10, $20, $30\nAge: 7, 8, 9",
        "Amy lives in the red house. => Amy is red
        Amy lives in the house with red walls. => Amy is red
        Amy visits the red house. => ?
        Amy has red hair. => ?
        Amy is the red house visitor. => ?
        Amy washed the Ford. => ?
        Amy has a Ford poster. => ?
        Amy paid 10 dollars. => Amy is Price[$10]
        Amy paid €10. => ?
        Amy paid £10 more than Ben. => ?
        Amy is much older than Ben. => Age(Amy) > Age(Ben)
        Amy is not much older than Ben. => ?",
    );
    check(
        "Husband: Al, Bo\nWife: Di, Eve",
        "Al is married to Di. => Al is Di\nAl danced with Di. => ?\nAl likes Di. => ?",
    );
    check(
        "Name: Al, Bo\nHouse: 1, 2\nShirt: red, blue\nPet: cat, dog",
        "Al lives under house 2. => ?\nAl has 2 houses. => ?\nAl wears a red hat. => ?\nAl has a dog house. => ?",
    );
    for text in [
        "Nobody danced with their spouse.\nHusband: Al, Bo\nWife: Di, Eve\n1. Al danced with Di.",
        "Al, Bo and Cy met. One hates cats, one loves dogs and one sells eels. Al loves cats.",
        "The thief may not be here.\nName: Al, Bo\nRoom: hall, den\n1. The thief was in the hall.",
        "Al's house is bigger than Bo's. Bo's car is bigger than Cy's.",
    ] {
        assert!(read(text, &ReadOptions::new()).is_err(), "{text}");
    }
    let lives = "Name: Al, Bo, Cy\nCity: Ayr, Ely, Rye\n1. Al lives in Ayr.\n2. Bo lives in Ely.";
    assert!(read(&format!("{lives}\n3. Cy lives in Rye."), &ReadOptions::new()).is_ok());
    assert!(read(&format!("{lives}\n3. Cy visited Ely."), &ReadOptions::new()).is_err());
}

#[test]
fn a_story_that_adds_to_the_lists_is_reported() {
    let island = "Knights always tell the truth and knaves always lie. You meet Al and Bo. {}
Al says, \"Bo is a knave.\"\nBo says, \"All of us are knights.\"";
    let pets =
        "Three friends have pets. {}\nName: Al, Bo, Cy\nPet: cat, dog, eel\n1. Al has the cat.";
    let on_island = [
        "There is also a spy.",
        "There are also monks.",
        "One of them is a monk.",
        "The island has knights, knaves and monks.",
        "Some people here are neither.",
        "A third islander arrives.",
        "Cy is also there.",
        "With them is Cy.",
        "A stranger walks up to them.",
    ];
    let with_pets = [
        "There is also a hamster.",
        "There is a fourth pet, a hamster.",
        "Later Dee joined them.",
        "Their friend Dee came along.",
        "Dee has a hamster.",
        "Another friend arrives.",
        "Dee tagged along with her hamster.",
        "Their cousin Dee has a pet too.",
        "A hamster lives with them.",
        "Four friends have pets.",
        "One of them has two pets.",
        "Two of them share a pet.",
        "Not everyone has a pet.",
        "Pets can be shared.",
        "The oldest has a pet that swims.",
        "Everyone owns the pet with their initial.",
        "One clue is misleading.",
        "The clues are all lies.",
        "One pet is unclaimed.",
    ];
    for idle in [
        "They bought their pets at the same shop.",
        "Someone mixed up the labels on the pet carriers.",
        "The biggest pet show of the year is here.",
        "They shared stories about their pets.",
        "One pet belongs to each friend.",
    ] {
        reading(&pets.replace("{}", idle));
    }
    for (text, additions) in [(island, &on_island[..]), (pets, &with_pets)] {
        reading(&text.replace("{}", "They also like to walk in the park."));
        for addition in additions {
            let error =
                read(&text.replace("{}", addition), &ReadOptions::new()).expect_err(addition);
            assert!(error.to_string().contains(addition.trim_end_matches('.')), "{error}");
        }
    }
}

#[test]
fn a_story_that_may_hold_a_clue_is_reported_unless_the_clues_do_without_it() {
    let open = "Names: Ann, Bob, Carl\nPets: cat, dog, eel\nAges: 7, 8, 9\n1. Bob has the dog.\n2. Carl has the cat.\n";
    let (settled, asked) =
        (format!("{open}3. Bob is 7.\n4. Carl is 8."), format!("{open}\nWho has the eel?"));
    let told = |story: &str, rest: &str| {
        read(&format!("A puzzle\n\n{story}\n\n{rest}"), &ReadOptions::new())
    };
    for story in [
        "The furry pets belong to the boys.",
        "Her pet barks.",
        "The animal that swims belongs to a toddler.",
        "The girl was born before the boys.",
        "A fish lives with the oldest.",
        "The children are listed by age.",
        "Nobody has the pet that starts with their letter.",
        "Carl walks his pet on a lead every day.",
        "Two of them came by bus.",
        "The barker belongs to the first-born.",
        "Whoever barks loudest lives with the baby of the family.",
        "Redheads keep slippery things.",
        "Each picked something that starts with their own initial.",
        "Those with fur went to the little ones.",
        "A bowl of water stands in the firstborn's room.",
        "The tank belongs in the attic.",
    ] {
        let error = told(story, open).expect_err(story);
        assert!(error.to_string().contains(story), "{error}");
        for rest in [&settled, &asked] {
            assert!(told(story, rest).unwrap().notes.iter().any(|it| it.text.contains(story)));
        }
    }
    for story in
        ["Somebody is petless.", "Disregard the first clue.", "Half of what follows is made up."]
    {
        assert!(told(story, &settled).is_err(), "{story}");
    }
    for story in [
        "The children love their pets.",
        "Mrs Green wants to know who has which pet.",
        "Nobody remembers which pet is whose.",
        "The girls and boys of the class adore animals.",
        "They met after a long day.",
        "A storm had closed the roads.",
        "The show was held in the park.",
        "The coach wrote down the results.",
        "The manager of a shop is planning the week.",
        "What a mess!",
        "Mrs Brown runs a small shop in Dover.",
        "The village fair was held last weekend.",
        "The clues below are all true.",
    ] {
        assert_eq!(told(story, open).unwrap().notes, [], "{story}");
    }
}

#[test]
fn options_repeat_where_the_clues_say_so() {
    let cafe = "Al, Bo and Cy went to a cafe. Each ordered tea, coffee or juice.";
    let clues = "Al ordered tea. Bo did not order juice.";
    let found = reading(&format!("{cafe} {clues}"));
    assert_eq!(solved(&found.puzzle), ["Al, tea", "Bo, coffee", "Cy, juice"]);
    assert!(found.notes[0].text.contains("used once each"), "{found}");
    let apart = format!("{cafe} No two ordered the same drink.");
    assert_eq!(reading(&format!("{apart} {clues}")).notes, []);

    let listed = format!("{cafe}\nName: Al, Bo, Cy\nDrink: tea, coffee, juice\n");
    for (setting, second) in [(cafe, "tea"), (cafe, "the same drink as Al"), (&listed, "tea")] {
        let found =
            reading(&format!("{setting} Al ordered tea. Bo ordered {second}. Cy ordered juice."));
        assert_eq!(solved(&found.puzzle), ["Al, tea", "Bo, tea", "Cy, juice"]);
        assert!(found.notes[0].text.contains("may repeat"), "{found}");
    }
    let puzzle = reading(&format!("{apart} Al ordered tea. Bo ordered tea.")).puzzle;
    assert!(puzzle.solve(&Options::new()).unwrap().solution.is_none());
}

#[test]
fn a_colour_is_not_given_to_another_thing() {
    for heading in ["House color", "House"] {
        check(
            &format!("Name: Amy, Bo\n{heading}: red, blue\nPet: cat, dog\nCar: Ford, Kia"),
            "Amy has a red house. => Amy is red
            Amy's house is red. => Amy is red
            The cat lives in the red house. => cat is red
            Amy has a red cat. => ?
            Amy has a red car. => ?
            The red Ford is Amy's. => ?
            Amy's pet is red. => ?
            The cat is not red. => ?",
        );
    }
    check(
        "Name: Amy, Bo\nCar color: red, blue\nMake: Ford, Kia",
        "Amy has a red Ford. => Amy is red and Amy is Ford\nThe Kia is blue. => Kia is blue",
    );
    let text = "Name: Amy, Bo\nColor: red, blue\nPet: cat, dog\n1. Amy has a red cat.";
    reading(text);
    assert!(read(&format!("{text}\n2. Bo has the blue house."), &ReadOptions::new()).is_err());
}

#[test]
fn the_age_of_a_pet_is_not_its_owners() {
    let answers = |clue: &str, question: &str| {
        let text = format!(
            "Name: Amy, Bo\nAge: 3, 4\nPet: cat, dog\n1. Amy has the cat.\n2. {clue}\n{question}"
        );
        let answers = reading(&text).puzzle.answers(&Options::new()).unwrap();
        answers.iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    for question in [
        "How old is Amy's pet?",
        "How old is the cat?",
        "What is the cat's age?",
        "Is Amy's pet older than Bo?",
    ] {
        assert_eq!(answers("Amy is 3.", question), [""; 0], "{question}");
        assert_eq!(answers("The person with the dog is 4.", question), [""; 0], "{question}");
    }
    assert_eq!(answers("Amy is 3.", "How old is the dog owner?"), ["4"]);
    assert_eq!(answers("Amy's pet is 3.", "How old is Bo's pet?"), ["4"]);
    assert_eq!(answers("Amy's pet is 3.", "How old is Bo?"), [""; 0]);
    for clue in ["Amy's pet is 3.", "The cat is older than Bo.", "Amy has a 3-year-old cat."] {
        let text = format!("Name: Amy, Bo\nAge: 3, 4\nPet: cat, dog\n1. Bo is 4.\n2. {clue}");
        assert!(read(&text, &ReadOptions::new()).is_err(), "{clue}");
    }
}

#[test]
fn a_passive_verb_must_suit_its_thing() {
    for heading in ["Name", "Owner"] {
        let lists = format!("{heading}: Amy, Bo\nCar: Ford, Kia\nAge: 30, 40");
        check(
            &lists,
            "The Ford is driven by Amy. => Ford is Amy
            The Ford was bought by Amy. => Ford is Amy
            The Ford was washed by Amy. => ?
            The Ford washed by Amy is not Bo's. => ?
            The car that Amy washed is the Ford. => ?
            The one washed by Amy is the Ford. => ?",
        );
        let told = format!("Two friends each washed a car.\n{lists}");
        check(&told, "The Ford was washed by Amy. => Ford is Amy");
    }
}

#[test]
fn a_category_goes_with_one_kind_of_verb() {
    let cities = "Name: Amy, Bo, Cy\nCity: Rome, Oslo, Lima";
    check(
        &format!("Three friends live in different cities. They like to visit.\n{cities}"),
        "Amy lives in Rome. => Amy is Rome
        Amy is from Rome. => Amy is Rome
        Amy visited Rome. => ?
        Amy has never visited Rome. => ?
        Amy went to Rome. => ?
        Amy works in Rome. => ?
        Rome was visited by Amy. => ?",
    );
    check(
        "House: 1, 2\nName: Amy, Bo\nDrink: tea, milk",
        "Amy likes tea. Amy is left of the milk drinker. => Amy is tea and House(Amy) < House(milk)",
    );
    check(cities, "Amy visited Rome. Bo flew to Oslo. => Amy is Rome and Bo is Oslo");
    for (list, clues) in [
        ("City: Rome, Oslo", "Amy lives in Rome.\n2. Bo visited Rome."),
        ("City: Rome, Oslo", "Amy flew to Rome.\n2. Bo flew from Rome."),
        ("Hometown: Rome, Oslo", "Amy visited Rome."),
        ("Destination: Rome, Oslo", "Amy lives in Rome."),
        ("Boat: Gull, Tern", "Amy owns the Gull.\n2. The Tern was washed by Amy."),
        ("Book: Emma, Dune", "Amy wrote Dune.\n2. Bo read Dune."),
        ("Time: 1pm, 2pm", "Amy arrived at 1pm.\n2. Bo left at 1pm."),
    ] {
        let text = format!("Name: Amy, Bo\n{list}\n1. {clues}");
        let error = read(&text, &ReadOptions::new()).expect_err(&text);
        assert!(error.to_string().contains("says something else"), "{error}");
    }
}

#[test]
fn a_stop_is_never_taken_for_a_fault_of_the_text() {
    let text = "Name: Al, Bo\nPet: cat, dog\n1. Either Al has the cat or Bo has no dog.";
    for last in (0..).step_by(3) {
        let polls = AtomicUsize::new(0);
        let signal =
            StopSignal::new().polling(move || polls.fetch_add(1, Ordering::Relaxed) == last);
        match read(text, &ReadOptions::new().partial(true).limits(Limits::new().signal(signal))) {
            Err(error) => assert!(error.faults().is_empty(), "{error}"),
            Ok(found) => return assert!(last > 9 && found.clues.len() == 1, "{last}: {found}"),
        }
    }
}

const LISTS: &str = "House: 1, 2, 3, 4\nName: Amy, Ben, Cal, Dee\nPet: cat, dog, eel, fox
Drink: tea, milk, cola, juice\nInstrument: harp, oboe, tuba, drum\nToy: kite, ball, doll, yoyo";

/// Each category's items, the verb that goes with them, and the noun for one who has one.
const THINGS: [([&str; 4], &str, &str); 4] = [
    (["cat", "dog", "eel", "fox"], "own", "owner"),
    (["tea", "milk", "cola", "juice"], "drink", "drinker"),
    (["harp", "oboe", "tuba", "drum"], "play", "player"),
    (["kite", "ball", "doll", "yoyo"], "keep", "owner"),
];

/// Words in place of the verb. Those of the first list deny it, and the rest say something else.
const DENIALS: &str = "does not {}|doesn't {}|never {}s|cannot {}|will not {}|won't {}";
const OTHER_VERBS: &str = "wants|hates|envies|sold|lost|gave away|gave up|borrowed|fears|avoids|forwent\
    |used to {}|hopes to {}|refuses to {}|pretends to {}|tried to {}|might {}|rarely {}s|no longer {}s\
    |almost {}s|stopped {}ing|dreams of|is allergic to|is tired of|has a photo of|has a fear of\
    |has a replica of|blorps|is saving up for|ran out of|lives without|does not always {}|broke";
const RELATIONS: &str = "likes|met|married|is friends with|is the sister of|works for|lives with|admires\
    |borrowed a pen from|is taller than|lives near|was visited by|bought a gift for|is a friend of\
    |teaches|sat by|picked|is a guest of|was chosen by|plays with";
const RELATIVES: &str = "sister|boss|babysitter|best friend|doctor|enemy|teacher|idol";

fn pick<'w>(dice: &mut Dice, words: &'w str) -> &'w str {
    let words: Vec<_> = words.split('|').collect();
    words[dice.below(words.len())]
}

/// A clue that is understood and its meaning, then the clue with one change and what that means.
fn changed_clue(dice: &mut Dice) -> [(String, Option<String>); 2] {
    let name = pick(dice, "Amy|Ben|Cal|Dee");
    let (first, step) = (dice.below(4), 1 + dice.below(3));
    let [(items, verb, _), (others, _, doer)] = [THINGS[first], THINGS[(first + step) % 4]];
    let (item, other) = (items[dice.below(4)], others[dice.below(4)]);
    let (subject, row) = match dice.below(2) {
        0 => (name.to_string(), name),
        _ => (format!("the {other} {doer}"), other),
    };
    let (plain, fact) = (format!("{subject} {verb}s the {item}"), format!("{row} is {item}"));
    let with_verb = |words: &str| format!("{subject} {} the {item}", words.replace("{}", verb));
    let changed = match dice.below(5) {
        0 => (with_verb(pick(dice, DENIALS)), Some(format!("{row} is not {item}"))),
        1 | 2 => (with_verb(pick(dice, OTHER_VERBS)), None),
        3 => (format!("{subject}'s {} {verb}s the {item}", pick(dice, RELATIVES)), None),
        _ => {
            let (relation, someone) =
                (pick(dice, RELATIONS), format!("the {item} {}", THINGS[first].2));
            let (first, second) =
                if dice.below(2) == 0 { (&subject, &someone) } else { (&someone, &subject) };
            (format!("{first} {relation} {second}"), None)
        }
    };
    let frame = dice.below(4);
    [(plain, Some(fact)), changed].map(|(clue, meaning)| match frame {
        0 => (
            format!("If {clue}, then Dee lives in house 2"),
            meaning.map(|it| format!("if {it} then Dee is House[2]")),
        ),
        1 => (
            format!("Dee lives in house 2, and {clue}"),
            meaning.map(|it| format!("Dee is House[2] and {it}")),
        ),
        _ => (clue, meaning),
    })
}

#[test]
fn a_word_that_changes_a_clue_changes_its_reading_or_is_reported() {
    let mut failures = Vec::new();
    for seed in 0..dice::cases(60) {
        let dice = &mut Dice::new(seed);
        // Other clues, which use the usual verbs, must not vouch for the new one.
        let company = ["", "\n2. Ben owns the dog.\n3. The person who drinks milk plays the tuba."]
            [dice.below(2)];
        for (at, (clue, meaning)) in changed_clue(dice).into_iter().enumerate() {
            let found = read(&format!("{LISTS}\n1. {clue}.{company}"), &ReadOptions::new());
            let is_right = match (&found, &meaning) {
                (Ok(it), Some(meaning)) => {
                    means(&it.puzzle, it.puzzle.clues().next().unwrap(), meaning)
                }
                (Ok(_), None) => false,
                (Err(_), _) => at > 0,
            };
            failures.extend((!is_right).then(|| {
                format!("{clue}: {:?}", found.map(|it| it.clues[0].statement.clone()).ok())
            }));
        }
    }
    failures.sort();
    failures.dedup();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
