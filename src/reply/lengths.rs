//! Keeps each step short however long a reply is, as when a model loops until it is cut off.

use std::ops::Range;

/// The most bytes that are read as one sentence.
pub(super) const LONGEST_SENTENCE: usize = 8_000;

/// All of a text, in parts of at most `longest` bytes that end at the widest break in reach.
pub(super) fn parts(text: &str, longest: usize) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = Some(&text[start..]).filter(|rest| !rest.is_empty())?;
        let edge = |most: usize| (0..=most).rfind(|&at| rest.is_char_boundary(at)).unwrap_or(0);
        let mut length = rest.len();
        if length > longest {
            let reach = edge(longest / 2)..edge(longest);
            let after = |mark: &&str| Some(rest[reach.clone()].rfind(mark)? + mark.len());
            let found = ["\n\n", "\n", ". ", "; ", ", ", " "].iter().find_map(after);
            length = found.map_or(reach.end, |at| reach.start + at);
        }
        start += length;
        Some(start - length..start)
    })
}

/// Whether the reply ends, from `start` on, in the middle of one more round of a loop.
pub(super) fn is_cut_round(reply: &str, start: usize) -> bool {
    let (before, rest) = reply.split_at(start);
    let last = before.rfind(rest.trim_end()).map(|at| before.split_at(at));
    last.is_some_and(|(earlier, round)| !round.is_empty() && earlier.ends_with(round))
}
