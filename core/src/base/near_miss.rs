//! "Did you mean…?" for names. It lives here because builders are checked in the core.

/// Longer names are not compared, so that a huge one costs nothing.
const LONGEST: usize = 64;

/// The candidate closest to `name`, if it is close enough to be a slip of the hand.
pub(crate) fn closest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let letters = |text: &str| text.chars().flat_map(char::to_lowercase).collect::<Vec<_>>();
    if name.len() > LONGEST {
        return None;
    }
    let wanted = letters(name);
    let tolerance = (wanted.len() + 1) / 3;
    known
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(name.len()) <= 3 * tolerance)
        .map(|candidate| (distance(&wanted, &letters(candidate)), candidate))
        .filter(|&(edits, _)| edits <= tolerance)
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, candidate)| candidate)
}

/// Edits needed, where swapping two neighbours counts as one.
fn distance(a: &[char], b: &[char]) -> usize {
    let mut older = Vec::new();
    let mut previous: Vec<usize> = (0..=b.len()).collect();
    for i in 0..a.len() {
        let mut current = vec![i + 1];
        for j in 0..b.len() {
            let replace = previous[j] + usize::from(a[i] != b[j]);
            let mut best = replace.min(previous[j + 1] + 1).min(current[j] + 1);
            if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] {
                best = best.min(older[j - 1] + 1);
            }
            current.push(best);
        }
        older = std::mem::replace(&mut previous, current);
    }
    previous[b.len()]
}

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn suggests_only_close_names() {
        assert_eq!(closest("Brooks", ["Adams", "Brookes"]), Some("Brookes"));
        assert_eq!(closest("Aym", ["Amy", "Bo"]), Some("Amy"));
        assert_eq!(closest("Zed", ["Amy", "Bo"]), None);
    }
}
