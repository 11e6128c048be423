//! From bytes to text, in the encodings that editors save.

use std::borrow::Cow;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use logigrid_core::{Error, FaultKind};

use super::{ReadError, check_size, read_bounded};

/// The text of a file, decoded as by [`decode`].
pub fn read_file(path: impl AsRef<Path>) -> Result<String, ReadError> {
    let (path, mut bytes) = (path.as_ref(), Vec::new());
    let read = |file| read_bounded(BufReader::new(file), None, &mut bytes);
    File::open(path).and_then(read).map_err(|cause| {
        let message = format!("cannot read `{}`: {cause}; check the path", path.display());
        Error::invalid(FaultKind::Io, message)
    })?;
    decode(&bytes).map(Cow::into_owned).map_err(|error| error.in_file(path))
}

/// Decodes UTF-8, UTF-16 with its byte-order mark, or an older encoding such as Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    check_size(bytes)?;
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (detect(bytes), 0));
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let (bad, cause) = match (text.find('\0'), damaged.then(|| text.find('\u{fffd}')).flatten()) {
        (Some(at), _) => (at, "this is not text, or is UTF-16 with no byte-order mark".into()),
        (_, Some(at)) => (at, format!("the file is {}, but these bytes are not", encoding.name())),
        (None, None) => return Ok(text),
    };
    let message = format!("{cause}; save it as plain text in UTF-8");
    Err(ReadError::at_end_of(&text[..bad], FaultKind::Encoding, message))
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Without a Western hint, it reads `£5` as `Ł5`.
    detector.guess(Some(b"uk"), Utf8Detection::Deny)
}
