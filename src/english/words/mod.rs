//! General English: tokens, and what is known of words, numbers and units.

pub(super) mod dictionary;
pub(super) mod lexicon;
pub(super) mod quantity;
pub(super) mod senses;
pub(super) mod sentences;
pub(super) mod token;
pub(super) mod units;

/// Whether `word` is one of the words of `list`, which are parted by single spaces.
pub(super) fn among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|known| known == word.as_bytes())
}

/// What follows the "a" or "an" of a name, if it has one.
pub(super) fn after_article(name: &str) -> Option<&str> {
    name.strip_prefix("a ").or(name.strip_prefix("an "))
}

/// The entries of a data file, without its comments. An entry goes on over indented lines.
pub(super) fn entries(file: &str) -> Vec<&str> {
    let (mut entries, mut at) = (Vec::<std::ops::Range<usize>>::new(), 0);
    for line in file.split_inclusive('\n') {
        match entries.last_mut() {
            Some(entry) if line.starts_with(' ') => entry.end = at + line.len(),
            _ if line.starts_with(['#', '\n', '\r']) => {}
            _ => entries.push(at..at + line.len()),
        }
        at += line.len();
    }
    entries.into_iter().map(|entry| &file[entry]).collect()
}
