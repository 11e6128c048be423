//! Search on a network.
