//! Steps of reasoning, for any kind of puzzle.
