//! From a verb's past tense to its stem, which a denial needs.

/// "ordered" gives "order", and "swam" gives "swim". `None` if it is no past tense.
pub(super) fn past_stem(verb: &str) -> Option<String> {
    let lines = include_str!("verbs.txt").lines().filter(|line| !line.starts_with('#'));
    let stem_of = |entry: &'static str| match entry.split_once(' ') {
        Some((past, stem)) => (past == verb).then_some(stem),
        None => {
            let ending = verb.strip_prefix(entry).filter(|_| !entry.is_empty())?;
            let is_past = match ending.as_bytes() {
                [b'd'] => entry.ends_with('e'),
                [doubled, b'e', b'd'] => entry.as_bytes().ends_with(&[*doubled]) || ending == "ked",
                _ => ending == "ed",
            };
            is_past.then_some(entry)
        }
    };
    if let Some(stem) = lines.flat_map(|line| line.split(", ")).find_map(stem_of) {
        return Some(stem.into());
    }
    let stem = verb.strip_suffix("ed").filter(|stem| stem.len() > 1 && stem.is_ascii())?;
    let shorter = &stem[..stem.len() - 1];
    Some(match stem.as_bytes() {
        [_, b'i'] => format!("{stem}e"),
        [.., b'i'] => format!("{shorter}y"),
        // "Travelled", but not "spelled".
        [.., b'e', b'l', b'l'] if syllables(stem) > 1 => shorter.into(),
        [_, _, .., a, b] if a == b && !b"elsfzo".contains(a) => shorter.into(),
        _ if lost_an_e(stem) => format!("{stem}e"),
        _ => stem.into(),
    })
}

fn is_vowel(letter: u8) -> bool {
    b"aeiouy".contains(&letter)
}

fn syllables(word: &str) -> usize {
    let runs = word.as_bytes().chunk_by(|&a, &b| is_vowel(a) == is_vowel(b));
    runs.filter(|run| is_vowel(run[0])).count()
}

/// Whether what is left without "ed" could not be a whole verb: "bak", "arriv", "juggl".
fn lost_an_e(stem: &str) -> bool {
    // The u of "qu" and "gu" is no vowel, and nor is an opening y.
    let sounds = stem.replace("qu", "q").replace("gui", "gi");
    let sounds = sounds.strip_prefix('y').unwrap_or(&sounds);
    let ends = |endings: &str| endings.split(' ').any(|ending| stem.ends_with(ending));
    let is_one_vowel = match sounds.as_bytes() {
        [.., before, vowel, last] => !is_vowel(*before) && is_vowel(*vowel) && !is_vowel(*last),
        [vowel, last] => is_vowel(*vowel) && !is_vowel(*last),
        _ => false,
    };
    if ends("ss zz tz ll rl wl w x y") {
        false
    } else if ends("e u v c s z dg rg lg ang eng ung iat uat uad creat bl cl dl fl gl kl pl tl zl")
    {
        true
    } else {
        // A stressed last syllable would have doubled its consonant. These endings are unstressed.
        is_one_vowel && (syllables(sounds) == 1 || !ends("al el en er et il ip it om on op or ot"))
    }
}
