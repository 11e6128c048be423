//! Saved games of any kind.

#![no_main]

use logigrid::{game_from_json, game_to_json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut game) = game_from_json(text, logigrid_fuzz::limits()) else { return };
    let saved = game_to_json(game.record()).unwrap();
    if let Ok(resumed) = game_from_json(&saved, logigrid_fuzz::limits()) {
        assert_eq!(resumed.record(), game.record());
    }
    drop((game.check(), game.broken_clues(), game.hint()));
    while let Ok(true) = game.redo() {}
    while let Ok(true) = game.undo() {}
});
