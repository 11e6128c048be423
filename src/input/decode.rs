//! From bytes to text, in the encodings that editors save.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use logigrid_core::{Error, FaultKind};

use super::ReadError;

/// The size past which a text or file is refused.
pub const MAX_INPUT_BYTES: usize = 32 << 20;

pub(super) fn check_size(bytes: usize) -> Result<(), ReadError> {
    if bytes <= MAX_INPUT_BYTES {
        return Ok(());
    }
    let message =
        format!("the input is larger than {} MB; give one puzzle at a time", MAX_INPUT_BYTES >> 20);
    Err(Error::invalid(FaultKind::TooLarge, message).into())
}

/// The text of a file, decoded as by [`decode`].
pub fn read_file(path: impl AsRef<Path>) -> Result<String, ReadError> {
    let (path, mut bytes) = (path.as_ref(), Vec::new());
    File::open(path)
        .and_then(|file| file.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| {
            let message = format!("cannot read `{}`: {cause}; check the path", path.display());
            Error::invalid(FaultKind::Io, message)
        })?;
    decode(&bytes).map(Cow::into_owned).map_err(|error| error.in_file(path))
}

/// Decodes UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_size(bytes.len())?;
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let (bad, cause) = match (text.find('\0'), text.find('\u{fffd}').filter(|_| damaged)) {
        (Some(at), _) => (at, "this is not a text file".into()),
        (_, Some(at)) => (at, format!("the file is {}, but these bytes are not", encoding.name())),
        (None, None) => return Ok(text),
    };
    let message = format!("{cause}; save it as plain text in UTF-8");
    Err(ReadError::at_end_of(&text[..bad], FaultKind::Encoding, message))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // Punctuation and line ends are ASCII in any script, and in UTF-16 each has a zero byte.
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |parity| start.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) * 16 > start.len() {
        return if even > odd { UTF_16BE } else { UTF_16LE };
    }
    // Where most accents are sound UTF-8, the rest is damage, and no other encoding.
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        damaged += chunk.invalid().len();
    }
    if sound >= damaged { UTF_8 } else { WINDOWS_1252 }
}
