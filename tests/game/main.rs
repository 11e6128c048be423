//! The game for tool builders.

#[path = "../support/mod.rs"]
mod support;

mod checks;
mod moves;
mod random;
mod saving;

use logigrid::{Assistance, Board, Game, GameRecord, Limits, Mark, Puzzle};

const PETS: &str = "Name: Amy, Bo, Cy\nPet: cat, dog, eel\nHat: red, tan, white\n\
    1. Amy is cat\n2. Bo is dog\n3. cat is red\n4. Cy is not tan\n";

fn pets() -> Puzzle {
    logigrid::parse(PETS).unwrap()
}

fn mark(a: &str, b: &str, together: bool) -> Mark {
    let puzzle = pets();
    Mark::new(puzzle.find_item(a).unwrap(), puzzle.find_item(b).unwrap(), together)
}

fn tick(a: &str, b: &str) -> Mark {
    mark(a, b, true)
}

fn cross(a: &str, b: &str) -> Mark {
    mark(a, b, false)
}

fn game(assistance: Assistance, locked: &[Mark]) -> Game {
    let mut record = GameRecord::new(&pets(), Board::Pairs);
    (record.assistance, record.locked) = (assistance, locked.to_vec());
    Game::from_record(record, Limits::new()).unwrap()
}

fn marks(game: &Game) -> Vec<Mark> {
    game.marks().collect()
}
