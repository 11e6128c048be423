//! Generated puzzles as JSON and JSON Lines, archives of their fingerprints, and batches.

#[cfg(feature = "files")]
mod archive;
#[cfg(feature = "files")]
mod batch;
mod checksum;
#[cfg(feature = "files")]
mod collector;
#[cfg(feature = "files")]
mod lines;
#[cfg(feature = "files")]
mod load;
#[cfg(feature = "files")]
mod lock;
#[cfg(feature = "files")]
mod output;
mod record;
mod request;
#[cfg(all(feature = "files", not(target_os = "unknown")))]
mod save;
#[cfg(feature = "files")]
mod series;

#[cfg(feature = "files")]
pub use archive::Archive;
#[cfg(feature = "files")]
pub use batch::Batch;
#[cfg(feature = "files")]
pub use collector::{BatchReport, Collector};
#[cfg(feature = "files")]
pub use load::{check_replaceable, load_records, load_records_within};
#[cfg(all(feature = "files", not(target_os = "unknown")))]
pub use save::save_records;
