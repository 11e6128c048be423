//! The statements of the reasoning.

use logigrid::{Frequency, ToText, parse};

use super::{PETS, judged};

#[test]
fn claims_have_their_places_and_verdicts() {
    let puzzle = parse("Name: Ivo, Jun, Kai\nPet: cat, dog, eel\n1. Ivo is dog").unwrap();
    let reply = "<think>Voilà. From clue 1, Ivo has the dog. Does Jun have the dog?\r\n\
        Suppose Jun has the dog. Then Ivo has the cat. That contradicts clue 1.</think>\n\
        1. So, **Jun** cannot have the dog (clue 1).\n\
        2. If Jun has the cat, Kai has the eel.\n\
        3. Kai has the eel, so Jun must have the dog.\n\n\
        {\"reasoning\": \"I looked. Therefore Ivo has the eel.\", \"solution\": {}}";
    let claims = judged(&puzzle, reply).claims;
    let found: Vec<_> =
        claims.iter().map(|it| (&reply[it.span.clone()], it.frequency, it.thinking)).collect();
    let wanted = [
        ("From clue 1, Ivo has the dog.", Frequency::Always, true),
        ("So, **Jun** cannot have the dog (clue 1).", Frequency::Always, false),
        ("Kai has the eel, so Jun must have the dog.", Frequency::Sometimes, false),
        ("Kai has the eel, so Jun must have the dog.", Frequency::Never, false),
        ("Therefore Ivo has the eel.", Frequency::Never, false),
    ];
    assert_eq!(found, wanted);
    assert_eq!(claims.iter().position(|claim| !claim.follows), Some(2));
    assert_eq!(claims[0].statement.to_text_lossy(), "Ivo is dog");
}

#[test]
fn what_is_left_open_or_struck_out_is_no_claim() {
    let puzzle = parse(PETS).unwrap();
    for reply in ["Jun and Kai have the cat and the eel.", "Kai has the cat (clue 2 forbids this)."]
    {
        assert_eq!(judged(&puzzle, reply).claims, [], "{reply}");
    }
}
