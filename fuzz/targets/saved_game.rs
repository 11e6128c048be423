//! Saved games.

#![no_main]

use logigrid::{Game, GameRecord, Json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(record) = GameRecord::from_json(text) else { return };
    assert_eq!(GameRecord::from_json(&record.to_json().unwrap()).unwrap(), record);
    if logigrid_fuzz::is_small(&record.puzzle)
        && let Ok(mut game) = Game::from_record(record, logigrid_fuzz::limits())
    {
        drop((game.check(), game.broken_clues(), game.hint()));
        while let Ok(true) = game.redo() {}
        while let Ok(true) = game.undo() {}
    }
});
