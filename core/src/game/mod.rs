//! A player's grid.
