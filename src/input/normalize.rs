//! One spelling for text that looks the same on a page.

use std::borrow::Cow;

use unicode_normalization::char::canonical_combining_class as class;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::ReadError;

/// Checks the size, ends lines with `\n`, makes odd spaces plain, drops invisible marks and
/// composes accents. Tabs, quotes and dashes stay. Normalizing twice changes nothing more.
pub(crate) fn normalize(text: &str) -> Result<Cow<'_, str>, ReadError> {
    super::size::check_text_size(text)?;
    Ok(clean(text))
}

/// The same, at any size.
pub(crate) fn clean(text: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| (b' '..0x7f).contains(&byte) | (byte == b'\n') | (byte == b'\t');
    // No early exit, so that this is vectorized.
    if text.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
        return Cow::Borrowed(text);
    }
    // Some tools add a `\r` to lines that have one already, or a Ctrl-Z to the file.
    let text = text.trim_end_matches('\u{1a}').replace("\r\r\n", "\n").replace("\r\n", "\n");
    Cow::Owned(text.chars().filter_map(plain_layout).nfc().collect())
}

fn plain_layout(letter: char) -> Option<char> {
    match letter {
        '\t' => Some('\t'),
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    }
}

/// Whether [`normalize`] may change this character, so that a writer must escape it to keep it.
/// `previous` is the character written before it, where that is known.
pub(crate) fn is_rewritten(previous: Option<char>, letter: char) -> bool {
    let may_join = || class(letter) > 0 || is_nfc_quick([letter].into_iter()) != IsNormalized::Yes;
    let stays_apart =
        |base: char| class(base) == 0 && [base, letter].into_iter().nfc().eq([base, letter]);
    plain_layout(letter) != Some(letter)
        || !letter.is_ascii() && may_join() && !previous.is_some_and(stays_apart)
}

/// The keyboard's form of a curly quote or typographic dash; any other character as it is.
pub(crate) fn plain_punctuation(letter: char) -> char {
    match letter {
        '“' | '”' | '„' | '‟' => '"',
        '‘' | '’' | '‚' | '‛' => '\'',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        _ => letter,
    }
}
