use logigrid::{Assistance, ClueId, FaultKind, Game, Json, Options};

use super::{cross, game, tick};

const FIRST_VERSION: &str = include_str!("samples/game-1.json");
const SECOND_VERSION: &str = include_str!("samples/game-2.json");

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
fn a_game_opens_though_the_order_of_its_times_is_not_clear() {
    let mut stored: serde_json::Value = serde_json::from_str(FIRST_VERSION).unwrap();
    let times = serde_json::json!({"name": "Time", "items": ["12:00", "1:00", "11:00"]});
    stored["puzzle"]["categories"].as_array_mut().unwrap().push(times);
    stored["puzzle"]["ask"] =
        serde_json::json!([["<", ["call", "Time", "Amy"], ["call", "Time", "Bo"]]]);
    let alone = logigrid::Puzzle::from_json(&stored["puzzle"].to_string());
    assert_eq!(alone.unwrap_err().faults()[0].kind, FaultKind::Ambiguous);
    assert_eq!(Game::from_json(&stored.to_string()).unwrap().hints(), 1);
}

#[test]
fn each_version_keeps_the_order_of_times_that_it_was_played_by() {
    let first_version = SECOND_VERSION.replacen("\"version\": 2", "\"version\": 1", 1);
    for (text, amys) in [(SECOND_VERSION, "12:00"), (&first_version, "1:00")] {
        let opened = Game::from_json(text).unwrap();
        for game in [Game::from_json(&opened.to_json().unwrap()).unwrap(), opened] {
            let puzzle = game.puzzle();
            let solution = puzzle.solve(&Options::new()).unwrap().solution.unwrap();
            assert!(solution.has(0, puzzle.find_item(amys).unwrap()), "{amys}");
        }
    }
}

#[test]
fn a_damaged_game_is_refused_with_its_cause() {
    for (old, new, kind, words) in [
        ("\"hints\"", "\"clock\": 1, \"hints\"", FaultKind::Version, "clock"),
        ("\"version\": 1,\n", "\"version\": 3,\n", FaultKind::Version, "newer"),
        ("cross_outs", "crossouts", FaultKind::UnknownName, "cross_outs"),
        ("[\"Pet\", \"eel\"]", "[\"Pet\", \"elk\"]", FaultKind::UnknownName, "elk"),
        ("[\"Pet\", \"eel\"]", "[\"Name\", \"Cy\"]", FaultKind::Argument, "move 7"),
    ] {
        let error = Game::from_json(&FIRST_VERSION.replacen(old, new, 1)).unwrap_err();
        assert_eq!(error.faults()[0].kind, kind, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn pencil_marks_reveals_restarts_and_the_hints_given_are_saved() {
    let mut played = game(Assistance::None, &[]);
    played.hint().unwrap();
    played.reveal(tick("Cy", "eel")).unwrap();
    played.restart().unwrap();
    played.pencil(cross("Bo", "red")).unwrap();
    played.erase(cross("Bo", "red")).unwrap();
    played.undo().unwrap();
    let mut resumed = Game::from_json(&played.to_json().unwrap()).unwrap();
    assert_eq!((&resumed, resumed.pencil_marks()), (&played, vec![cross("Bo", "red")]));
    resumed.hint().unwrap();
    assert_eq!(resumed.hints(), 2);
}
