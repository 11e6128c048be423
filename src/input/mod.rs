//! What every reader shares: bytes to clean text, and errors that show their place in it.

mod decode;
mod error;
mod normalize;

pub use decode::{MAX_INPUT_BYTES, decode, read_file};
pub use error::{ReadError, ReadFault};
pub(crate) use normalize::{is_rewritten, normalize, plain_punctuation};
