use logigrid::{Assistance, ClueId, FaultKind, Game, Json};

use super::{cross, game, tick};

const FIRST_VERSION: &str = include_str!("samples/game-1.json");

#[test]
fn the_first_version_resumes_with_its_history() {
    let mut saved = Game::from_json(FIRST_VERSION).unwrap();
    assert_eq!((saved.hints(), saved.data()), (1, "{\"seconds\": 42}"));
    assert_eq!((saved.struck(), saved.depth()), (vec![ClueId::new(0)], 1));
    assert_eq!(saved.mistakes().unwrap(), [tick("Bo", "eel")]);
    let hinted = saved.log().iter().find(|entry| entry.mark == tick("Amy", "cat")).unwrap();
    assert_eq!(saved.grounds(hinted).unwrap().unwrap().clues, [ClueId::new(0)]);
    assert_eq!(Game::from_json(&saved.to_json().unwrap()).unwrap(), saved);
    assert!(saved.redo().unwrap());
    assert_eq!((saved.depth(), saved.check().unwrap()), (0, 0));
    while saved.undo().unwrap() {}
    assert_eq!(saved.log(), game(Assistance::CrossOuts, &[cross("Cy", "tan")]).log());
}

#[test]
fn a_damaged_game_is_refused_with_its_cause() {
    for (old, new, kind, words) in [
        ("\"hints\"", "\"clock\": 1, \"hints\"", FaultKind::Version, "clock"),
        ("\"version\": 1,\n", "\"version\": 2,\n", FaultKind::Version, "newer"),
        ("cross_outs", "crossouts", FaultKind::UnknownName, "cross_outs"),
        ("[\"Pet\", \"eel\"]", "[\"Pet\", \"elk\"]", FaultKind::UnknownName, "elk"),
        ("[\"Pet\", \"eel\"]", "[\"Name\", \"Cy\"]", FaultKind::Argument, "move 7"),
    ] {
        let error = Game::from_json(&FIRST_VERSION.replacen(old, new, 1)).unwrap_err();
        assert_eq!(error.faults()[0].kind, kind, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
