//! Generated puzzles as JSON and JSON Lines, archives of their fingerprints, and batches.

mod archive;
mod batch;
mod checksum;
mod collector;
mod lines;
mod record;
mod request;

pub use archive::Archive;
pub use batch::Batch;
pub use collector::{BatchReport, Collector};
pub use lines::load_records;
