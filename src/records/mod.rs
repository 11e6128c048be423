//! Generated puzzles as JSON and JSON Lines, archives of their fingerprints, and batches.

mod archive;
mod batch;
mod checksum;
mod collector;
mod lines;
mod load;
mod output;
mod record;
mod request;

pub use archive::Archive;
pub use batch::Batch;
pub use collector::{BatchReport, Collector};
pub use load::load_records;
pub(crate) use load::stored_in;
