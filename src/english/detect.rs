//! Telling English from `.lg`.

/// Whether a text is for [`super::read`]: it is no `.lg`, and its sentences outnumber its statements.
/// A slip in `.lg` has to be reported as one, and not mended by the more forgiving reader.
pub fn is_english(text: &str) -> bool {
    let is_literal = |line: &&str| {
        ["#", "title:", "story:", "phrase "].iter().any(|start| line.starts_with(start))
    };
    let is_clue = |line: &str| {
        let label = line.split_once(['.', '?']).map(|(label, _)| label);
        label.is_some_and(|label| label.chars().all(char::is_alphanumeric))
            || line.contains("says:")
    };
    let (mut sentences, mut statements) = (0, 0);
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !is_literal(line)) {
        if line.starts_with("ask:") {
            statements += 1;
        } else if line.trim_end_matches(['"', '”']).ends_with(['.', '!', '?'])
            && !line.contains(" | ")
        {
            sentences += 1;
        } else if is_clue(line) {
            statements += 1;
        }
    }
    sentences > statements && crate::parse(text).is_err()
}
