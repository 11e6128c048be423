//! From a puzzle to a network.
