//! The `.lg` and JSON forms: reading, writing, and what they say of slips.

#[path = "../support/mod.rs"]
mod support;

mod round_trips;
