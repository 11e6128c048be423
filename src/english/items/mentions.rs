//! Finds where a text names items.

use std::collections::HashMap;
use std::ops::Range;

use super::{Scale, Usage};
use crate::english::words::dictionary::singulars;
use crate::english::words::lexicon::{HOLDING, LEXICON, PERSON, PLAIN, RESERVED, STEP, TITLE};
use crate::english::words::token::{Token, tokens_of};
use crate::{CategoryId, ItemId, Puzzle};

/// How near the words are to an item's name. The nearest wins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    Same,
    /// A plural, a singular or a synonym.
    Form,
    /// "The golfer" for golf, or "paints" for painting.
    Derived,
    /// The first or last words of a longer name.
    Part,
}

#[derive(Debug, Clone)]
pub(crate) struct Mention {
    pub(crate) tokens: Range<usize>,
    /// Several, where a name stands in more than one list.
    pub(crate) items: Vec<ItemId>,
    pub(crate) likeness: Likeness,
    /// Whether its words can be nothing else.
    pub(crate) is_firm: bool,
}

struct Name {
    /// Its tokens with nothing between them, so that "hip-hop" is "hiphop".
    key: String,
    item: ItemId,
    likeness: Likeness,
    length: usize,
    is_capital: bool,
}

/// The ways to name each item. Quantities are found by their value instead.
#[derive(Default)]
pub(crate) struct Names {
    sorted: Vec<Name>,
    roots: HashMap<String, Vec<ItemId>>,
    /// The words of all items.
    pub(super) words: Vec<Token>,
}

fn piece(token: &Token) -> &str {
    match token.text.as_str() {
        "'s" => "s",
        "." | "\"" | "!" => "",
        text => text,
    }
}

/// The other forms of the last word of a name.
fn forms(word: &str) -> Vec<String> {
    let mut forms: Vec<_> = singulars(word).collect();
    let kindred: Vec<_> = forms.iter().map(String::as_str).chain([word]).collect();
    let kindred: Vec<_> = kindred.into_iter().flat_map(|it| LEXICON.synonyms(it)).collect();
    for word in kindred.into_iter().chain([word]) {
        forms.extend([word.to_string(), format!("{word}s")]);
        let plurals = [("y", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men")].into_iter();
        forms.extend(
            plurals.filter_map(|(one, many)| Some(format!("{}{many}", word.strip_suffix(one)?))),
        );
        forms.extend(word.ends_with(['s', 'x', 'z', 'h', 'o']).then(|| format!("{word}es")));
    }
    forms
}

/// What is left of "cellist", "cello" or "photographer" for the comparison of them.
fn root_of(word: &Token) -> &str {
    let text = word.text.as_str();
    let text = text.strip_suffix('s').filter(|rest| rest.ends_with("ist")).unwrap_or(text);
    let bare = ["ist", "ian", "er", "ing"].iter().find_map(|ending| text.strip_suffix(ending));
    let root = word.roots().nth(1).filter(|_| !word.is_past()).or(bare).unwrap_or(&word.stem);
    let root = root.trim_end_matches(['e', 'i', 'o', 'y']);
    let is_doubled = matches!(root.as_bytes(), [.., first, last] if first == last && *last < 128);
    &root[..root.len() - usize::from(is_doubled)]
}

impl Names {
    pub(crate) fn new(puzzle: &Puzzle, scales: &[Option<Scale>], implied: &[CategoryId]) -> Self {
        let mut names = Self::default();
        for (category, scale) in puzzle.categories().iter().zip(scales) {
            if category.source().is_none()
                && !implied.contains(&category.id())
                && scale.as_ref().is_none_or(|it| it.written.is_empty())
            {
                category.items().for_each(|item| names.add(item, tokens_of(puzzle[item].name())));
            }
        }
        names.sorted.sort_by(|a, b| a.key.cmp(&b.key));
        names
    }

    fn add(&mut self, item: ItemId, mut words: Vec<Token>) {
        words.retain(|word| !piece(word).is_empty());
        let mut add = |words: &[Token], likeness: Likeness| {
            let Some((last, front)) = words.split_last() else { return };
            let (length, is_capital) = (words.len(), words[0].capital);
            let front: String = front.iter().map(piece).collect();
            let others = if last.is_plain() { forms(&last.text) } else { Vec::new() };
            let others = others.into_iter().map(|form| (form, likeness.max(Likeness::Form)));
            for (last, likeness) in others.chain([(piece(last).into(), likeness)]) {
                let key = format!("{front}{last}");
                self.sorted.push(Name { key, item, likeness, length, is_capital });
            }
        };
        add(&words, Likeness::Same);
        for cut in 1..words.len().min(6) {
            let (front, back) = words.split_at(cut);
            let is_idle = front.iter().all(|word| word.has(TITLE) || word.is("the a an"));
            let names = |part: &[Token]| {
                let ends = [&part[0], &part[part.len() - 1]];
                ends.iter().all(|it| it.is_plain() && it.text.len() > 2 && !it.has(TITLE))
            };
            if is_idle || names(back) {
                add(back, if is_idle { Likeness::Form } else { Likeness::Part });
            }
            if names(front) {
                add(front, Likeness::Part);
            }
        }
        if let [word] = &words[..]
            && word.is_plain()
            && root_of(word).len() > 2
            && !(word.capital && word.marks.is_empty())
        {
            self.roots.entry(root_of(word).into()).or_default().push(item);
        }
        self.words.extend(words.into_iter().filter(Token::is_word));
    }

    /// Each mention that lies within no longer one.
    pub(crate) fn find(&self, tokens: &[Token], usage: &Usage) -> Vec<Mention> {
        let mut found = Vec::<Mention>::new();
        for at in (0..tokens.len()).filter(|&at| !piece(&tokens[at]).is_empty()) {
            let mention =
                self.longest(tokens, at, usage).or_else(|| self.derived(tokens, at, usage));
            let last = found.last().map_or(0, |last| last.tokens.end);
            found.extend(mention.filter(|mention| mention.tokens.end > last));
        }
        // Beside a whole name, part of another only describes it, as "cake" in "the lemon cake".
        let whole = found.iter().filter(|it| it.likeness < Likeness::Derived);
        let ends: Vec<_> = whole.map(|it| it.tokens.clone()).collect();
        found.retain(|it| {
            let touches =
                |other: &Range<usize>| other.end == it.tokens.start || other.start == it.tokens.end;
            it.likeness < Likeness::Derived
                || it.is_firm && it.likeness != Likeness::Part
                || !ends.iter().any(touches)
        });
        found
    }

    fn longest(&self, tokens: &[Token], start: usize, usage: &Usage) -> Option<Mention> {
        let (mut key, mut length, mut best) = (String::new(), 0, None);
        for end in start + 1..=tokens.len() {
            let words = &tokens[start..end];
            if piece(&tokens[end - 1]).is_empty() {
                continue;
            }
            key += piece(&tokens[end - 1]);
            length += 1;
            let rest = &self.sorted[self.sorted.partition_point(|name| name.key < key)..];
            if !rest.first().is_some_and(|name| name.key.starts_with(&key)) {
                break;
            }
            let has_reserved = words.iter().any(|word| word.has(RESERVED) && word.text != "'s");
            let fits = |name: &&Name| match name.likeness {
                _ if has_reserved
                    && (name.length != length || name.is_capital && !words[0].capital) =>
                {
                    false
                }
                Likeness::Same => true,
                _ if tokens[end - 1].text == "'s" || length == 1 && has_reserved => false,
                Likeness::Part => {
                    let is_common =
                        |word: &Token| usage.is_label(word) || word.has(PERSON | STEP | PLAIN);
                    // "The campaign made by Al" is any campaign.
                    let is_head = tokens.get(end).is_some_and(|it| {
                        it.is("who that which with") || it.is_past() && !it.is("did")
                    });
                    (words[0].capital
                        || !name.is_capital
                            && !is_head
                            && !words.iter().all(|it| usage.is_told(it)))
                        && !words.iter().all(is_common)
                }
                _ => true,
            };
            let fitting: Vec<_> = rest.iter().take_while(|it| it.key == key).filter(fits).collect();
            best = mention_of(&fitting, tokens, start..end, usage).or(best);
        }
        best
    }

    fn derived(&self, tokens: &[Token], at: usize, usage: &Usage) -> Option<Mention> {
        let word =
            Some(&tokens[at]).filter(|word| word.is_plain() && !word.has(HOLDING | PERSON))?;
        let is_doer = word.marks.any("p") || word.text.trim_end_matches('s').ends_with("ist");
        (is_doer || word.text != word.stem && word.marks.any("v")).then_some(())?;
        let items = self.roots.get(root_of(word))?.clone();
        let is_firm = is_doer && !usage.is_label(word);
        Some(Mention { tokens: at..at + 1, items, likeness: Likeness::Derived, is_firm })
    }
}

fn mention_of(
    names: &[&Name],
    tokens: &[Token],
    at: Range<usize>,
    usage: &Usage,
) -> Option<Mention> {
    let (first, likeness) = (&tokens[at.start], names.iter().map(|name| name.likeness).min()?);
    let opens = at.start == 0 || tokens[at.start - 1].is(". \" :");
    let mut names: Vec<_> = names.iter().filter(|name| name.likeness == likeness).collect();
    // Mr. Green is not the colour.
    let is_proper = |name: &&&Name| name.is_capital && usage.is_person_item(name.item);
    if !opens && names.iter().any(is_proper) && !names.iter().all(|name| name.is_capital) {
        names.retain(|name| name.is_capital == first.capital);
    }
    let mut items: Vec<_> = names.iter().map(|name| name.item).collect();
    items.sort_unstable();
    items.dedup();
    let is_article = first.is("a")
        && at.len() == 1
        && tokens
            .get(at.end)
            .is_some_and(|next| next.is_plain() && next.text == next.stem && !next.is_past());
    let is_word = at.len() == 1 && !first.is_unknown() && (!first.capital || opens);
    let is_firm = match likeness {
        _ if is_article && opens => return None,
        Likeness::Part if items.len() > 1 => return None,
        Likeness::Part => first.capital && !is_word,
        _ if at.len() == 1 && first.has(RESERVED) => false,
        _ => first.capital || !is_word || !names.iter().all(is_proper) || first.marks.any("p"),
    };
    Some(Mention { tokens: at, items, likeness, is_firm })
}
