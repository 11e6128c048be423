//! How much is read at once.

use std::io::{self, BufRead, Read};

use logigrid_core::{Error, FaultKind};

/// The size past which a text or file is refused, unless it is JSON in one of Logigrid's formats.
pub const MAX_INPUT_BYTES: usize = 32 << 20;

/// The size past which JSON in one of Logigrid's formats is neither read nor written. The longest
/// proof that is made fits.
pub(crate) const MAX_STORED_BYTES: usize = 1 << 30;

/// The most bytes that an input which starts like this may have.
fn allowance(bytes: &[u8]) -> usize {
    // Spaces, a byte-order mark and the zeros of UTF-16 all fall away.
    let start: String =
        bytes.iter().take(4096).filter(|it| it.is_ascii_graphic()).map(|&it| it as char).collect();
    if start.contains("\"format\":\"logigrid-") { MAX_STORED_BYTES } else { MAX_INPUT_BYTES }
}

fn too_large(most: usize) -> Error {
    let message = format!("the input is larger than {} MB; give one puzzle at a time", most >> 20);
    Error::invalid(FaultKind::TooLarge, message)
}

/// Refuses a text that is too long, whatever it holds.
pub(super) fn check_text_size(text: &str) -> Result<(), Error> {
    if text.len() <= MAX_INPUT_BYTES { Ok(()) } else { Err(too_large(MAX_INPUT_BYTES)) }
}

/// Refuses an input that is too long for what it holds.
pub(crate) fn check_size(bytes: &[u8]) -> Result<(), Error> {
    let most = if bytes.len() <= MAX_INPUT_BYTES { MAX_INPUT_BYTES } else { allowance(bytes) };
    if bytes.len() <= most { Ok(()) } else { Err(too_large(most)) }
}

/// Reads on into `bytes`, through the byte `end` or else to the end of the input. It returns false
/// if it stopped short, at a size that [`decode`](crate::decode) refuses.
pub fn read_bounded(
    mut reader: impl BufRead,
    end: Option<u8>,
    bytes: &mut Vec<u8>,
) -> io::Result<bool> {
    let mut read_past = |most: usize, bytes: &mut Vec<u8>| {
        let mut reader = reader.by_ref().take((most + 1).saturating_sub(bytes.len()) as u64);
        match end {
            Some(end) if bytes.last() == Some(&end) => Ok(0),
            Some(end) => reader.read_until(end, bytes),
            None => reader.read_to_end(bytes),
        }
    };
    read_past(MAX_INPUT_BYTES, bytes)?;
    if bytes.len() > MAX_INPUT_BYTES {
        read_past(allowance(bytes), bytes)?;
    }
    Ok(check_size(bytes).is_ok())
}
