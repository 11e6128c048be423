//! What the test programs share.

#![allow(dead_code, reason = "each test program uses a different part")]

pub(crate) mod brute_force;
pub(crate) mod calls;
pub(crate) mod data;
pub(crate) mod deep;
pub(crate) mod dice;
pub(crate) mod puzzles;
pub(crate) mod random_puzzle;
pub(crate) mod sat;
