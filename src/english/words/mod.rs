//! General English: tokens, and what is known of words, numbers, units and peoples.

pub(super) mod classes;
pub(super) mod comparatives;
pub(super) mod idioms;
pub(super) mod open_classes;
pub(super) mod pattern;
pub(super) mod peoples;
pub(super) mod quantity;
pub(super) mod roles;
pub(super) mod sentences;
pub(super) mod sexes;
pub(super) mod token;
pub(super) mod units;

/// Whether `word` is one of the words of `list`, which are parted by single spaces.
pub(super) fn among(word: &str, list: &str) -> bool {
    is_part(word.as_bytes(), list.as_bytes(), b' ')
}

/// Most of the reader's time is spent here, so it is a plain loop over bytes.
fn is_part(word: &[u8], list: &[u8], parting: u8) -> bool {
    let (mut start, size, end) = (0, word.len(), list.len());
    while size > 0 && start + size <= end {
        let stop = start + size;
        if list[start] == word[0]
            && (stop == end || list[stop] == parting)
            && list[start..stop] == *word
        {
            return true;
        }
        while start < end && list[start] != parting {
            start += 1;
        }
        start += 1;
    }
    false
}
