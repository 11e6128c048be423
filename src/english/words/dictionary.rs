//! The parts of speech of common words, from WordNet. The file is sorted, and searched where it lies.

const DICTIONARY: &str = include_str!("../data/dictionary.txt");

/// A set of the letters that `scripts/word_list.py` gives a word.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Marks(u64);

impl Marks {
    fn of(letters: &str) -> Self {
        Self(letters.bytes().fold(0, |marks, letter| marks | 1 << (letter % 64)))
    }

    /// Whether it has any of these letters: `n` a thing, `p` a person, `q` sometimes a person,
    /// `k` kin, `v` a verb, `a` an adjective, and a capital for each topic.
    pub(crate) fn any(self, letters: &str) -> bool {
        self.0 & Self::of(letters).0 != 0
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// What the dictionary knows of one form of a word.
#[derive(Debug, Default)]
pub(crate) struct Entry {
    pub(crate) marks: Marks,
    /// The verb behind one of its forms, as of "bought", or behind a doer, as of "smoker".
    pub(crate) verb: Option<String>,
    pub(crate) is_irregular: bool,
    pub(crate) is_doer: bool,
}

fn line_of(word: &str) -> Option<&'static str> {
    let (mut low, mut high) = (0, DICTIONARY.len());
    while low < high {
        let before = &DICTIONARY.as_bytes()[..low.midpoint(high)];
        let start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        let line = DICTIONARY[start..].split_inclusive('\n').next()?;
        let (known, rest) = line.split_once(' ').unwrap_or_default();
        match known.cmp(word) {
            std::cmp::Ordering::Equal => return Some(rest.trim_end()),
            std::cmp::Ordering::Less => low = start + line.len(),
            std::cmp::Ordering::Greater => high = start,
        }
    }
    None
}

/// What may be left of a word without this ending: "bak", "bake"; "carr", "carry"; "stop".
fn bases<'w>(word: &'w str, ending: &str) -> impl Iterator<Item = String> + 'w {
    let rest = word.strip_suffix(ending).filter(|rest| rest.len() > 1 && rest.is_ascii());
    rest.into_iter().flat_map(|rest| {
        let (front, last) = rest.split_at(rest.len() - 1);
        let shorter = match last {
            "i" => Some(format!("{front}y")),
            _ => front.ends_with(last).then(|| front.to_string()),
        };
        [Some(format!("{rest}e")), Some(rest.to_string()), shorter].into_iter().flatten()
    })
}

fn marks_of(word: &str) -> Option<Marks> {
    Some(Marks::of(line_of(word)?.split('>').next()?))
}

fn verb_in(word: &str, ending: &str) -> Option<String> {
    bases(word, ending).find(|base| marks_of(base).is_some_and(|marks| marks.any("v")))
}

/// The singulars that a word may have, if it is a plural.
pub(crate) fn singulars(word: &str) -> impl Iterator<Item = String> {
    const ENDINGS: [(&str, &str); 6] =
        [("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man")];
    ENDINGS.iter().filter_map(move |(many, one)| {
        let rest = word.strip_suffix(many).filter(|_| word.len() > 3 && !word.ends_with("ss"))?;
        let takes_es = rest.ends_with(['s', 'x', 'z', 'h', 'o']);
        (*many != "es" || takes_es).then(|| format!("{rest}{one}"))
    })
}

pub(crate) fn look_up(word: &str) -> Entry {
    let (own, verb) = line_of(word).map_or(("", None), |line| match line.split_once('>') {
        Some((marks, verb)) => (marks, Some(verb.to_string())),
        None => (line, None),
    });
    let mut entry =
        Entry { marks: Marks::of(own), is_irregular: verb.is_some(), is_doer: false, verb };
    for singular in singulars(word).filter_map(|singular| marks_of(&singular)) {
        entry.marks.0 |= singular.0 & !Marks::of("a").0;
    }
    let inflected = || verb_in(word, "ed").or_else(|| verb_in(word, "ing"));
    if let Some(verb) = entry.verb.take().or_else(inflected) {
        entry.marks.0 |= Marks::of(if word.ends_with("ing") { "vn" } else { "v" }).0;
        entry.verb = Some(verb);
    } else if entry.marks.is_empty() || entry.marks.any("p") {
        let singular = word.strip_suffix('s').unwrap_or(word);
        entry.verb = verb_in(singular, "er").or_else(|| verb_in(singular, "or"));
        entry.is_doer = entry.verb.is_some();
        entry.marks.0 |= Marks::of(if entry.is_doer { "p" } else { "" }).0;
    }
    entry
}
