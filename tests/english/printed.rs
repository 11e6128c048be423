//! What this library prints must read back as the same puzzle.

use logigrid::parse;

use crate::support::data;
use crate::{reading, solved};

#[test]
fn examples_read_back() {
    for name in ["agents", "birthdays", "murder", "race", "thieves", "zebra"] {
        let puzzle = parse(&data::example(name)).unwrap();
        assert_eq!(solved(&reading(&puzzle.to_english()).puzzle), solved(&puzzle), "{name}");
    }
}
