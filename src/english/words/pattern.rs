//! Matches runs of tokens against short patterns.
//!
//! A pattern is alternatives parted by `|`. Each is words parted by spaces, where `a/b` is either
//! word and `a?` may be absent.

use super::is_part;
use super::token::Token;

/// A run of tokens.
pub(crate) type Run<'r, 't> = &'r [&'t Token];

/// How many tokens the first alternative that fits takes. With `is_whole`, it must take them all.
fn length(run: Run, pattern: &str, is_whole: bool) -> Option<usize> {
    let (bytes, end) = (pattern.as_bytes(), pattern.len());
    let (mut start, mut taken) = (0, Some(0));
    while start < end {
        let mut stop = start;
        while stop < end && bytes[stop] != b'|' && (taken.is_none() || bytes[stop] != b' ') {
            stop += 1;
        }
        if let Some(at) = taken {
            let is_optional = bytes[stop - 1] == b'?';
            let choices = &bytes[start..stop - usize::from(is_optional)];
            let fits = at < run.len() && is_part(run[at].text.as_bytes(), choices, b'/');
            taken = if fits {
                Some(at + 1)
            } else if is_optional {
                taken
            } else {
                None
            };
        }
        if stop == end || bytes[stop] == b'|' {
            if taken.is_some() && (!is_whole || taken == Some(run.len())) {
                return taken;
            }
            taken = Some(0);
        }
        start = stop + 1;
    }
    None
}

/// What follows the pattern, if the run starts with it.
pub(crate) fn after<'r, 't>(run: Run<'r, 't>, pattern: &str) -> Option<Run<'r, 't>> {
    length(run, pattern, false).map(|length| &run[length..])
}

/// The run without the pattern at its start, if it is there.
pub(crate) fn skip<'r, 't>(run: Run<'r, 't>, pattern: &str) -> Run<'r, 't> {
    after(run, pattern).unwrap_or(run)
}

/// What comes before the pattern, if the run ends with it.
pub(crate) fn before<'r, 't>(run: Run<'r, 't>, pattern: &str) -> Option<Run<'r, 't>> {
    const LONGEST: usize = 12;
    let start = (run.len().saturating_sub(LONGEST)..run.len()).find(|&at| is(&run[at..], pattern));
    start.map(|at| &run[..at])
}

/// Whether the pattern is the whole run.
pub(crate) fn is(run: Run, pattern: &str) -> bool {
    length(run, pattern, true).is_some()
}

/// What stands on the two sides of each place where the pattern is found.
pub(crate) fn splits<'r, 't>(
    run: Run<'r, 't>,
    pattern: &str,
) -> impl Iterator<Item = (Run<'r, 't>, Run<'r, 't>)> {
    (0..run.len()).filter_map(move |at| Some((&run[..at], after(&run[at..], pattern)?)))
}

/// The two sides of the first place where the pattern is found.
pub(crate) fn split<'r, 't>(run: Run<'r, 't>, pattern: &str) -> Option<(Run<'r, 't>, Run<'r, 't>)> {
    splits(run, pattern).next()
}

pub(crate) fn contains(run: Run, pattern: &str) -> bool {
    split(run, pattern).is_some()
}

/// The run without the marks at its two ends that only part it from its neighbours.
pub(crate) fn trim<'r, 't>(mut run: Run<'r, 't>) -> Run<'r, 't> {
    let is_mark = |token: &Token| {
        matches!(token.text.as_bytes(), [b',' | b'.' | b'!' | b';' | b':' | b'-' | b'"'])
    };
    while let [first, rest @ ..] = run
        && is_mark(first)
    {
        run = rest;
    }
    while let [rest @ .., last] = run
        && is_mark(last)
    {
        run = rest;
    }
    run
}

pub(crate) fn all_filler(run: Run) -> bool {
    run.iter().all(|token| token.is_filler())
}
