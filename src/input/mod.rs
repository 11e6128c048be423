//! What every reader shares: bytes to clean text, and errors that show their place in it.

#[cfg(feature = "files")]
mod decode;
mod error;
mod language;
mod normalize;
mod size;

#[cfg(feature = "files")]
pub use decode::{decode, read_file};
pub use error::{ReadError, ReadFault};
pub(crate) use language::written_in;
pub(crate) use normalize::{clean, is_rewritten, normalize, plain_punctuation};
pub use size::{MAX_INPUT_BYTES, read_bounded};
pub(crate) use size::{MAX_STORED_BYTES, check_size};
