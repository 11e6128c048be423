//! What one cell of an answer says.

use crate::english::items::{Fit, Mending, Vocabulary};
use crate::english::words::among;
use crate::english::words::classes::{FUNCTION, LOGIC, PERSON, TITLE};
use crate::english::words::token::{Token, tokens_of};
use crate::{CategoryId, ItemId};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum AnswerCell {
    Blank,
    /// Its items, and whether their spelling was mended.
    Items(Vec<ItemId>, bool),
    Hedged,
    Unknown,
}

/// The text without the marks of Markdown round it, or pictures that neither deny nor doubt.
pub(super) fn bare(text: &str) -> &str {
    let trimmed = text
        .trim_matches(|mark: char| mark.is_whitespace() || matches!(mark, '*' | '`' | '_' | '"'));
    let is_picture = |mark| matches!(mark, ' ' | '*' | '✅' | '✓' | '✔' | '☕' | '\u{fe0f}' | '\u{1f300}'..='\u{1f5ff}' | '\u{1f680}'..='\u{1f6aa}');
    Some(trimmed.trim_matches(is_picture)).filter(|words| !words.is_empty()).unwrap_or(trimmed)
}

/// The text without a closing reason, such as "(clue 3)" or "(by elimination)".
fn without_reason(text: &str) -> &str {
    let Some((front, remark)) = text.strip_suffix(')').and_then(|text| text.rsplit_once('('))
    else {
        return text;
    };
    let words = tokens_of(remark);
    let is_cited = |word: &Token| {
        word.is_digits()
            || word.is(
                "by from per see clue clues given elimination deduction deduced confirmed and , #",
            )
    };
    if words.iter().all(is_cited) && words.iter().any(Token::is_word) { bare(front) } else { text }
}

/// The one item whose name holds these words, as `google pixel 6` holds "Pixel 6".
fn abridged(vocabulary: &Vocabulary, text: &str, category: CategoryId) -> Option<ItemId> {
    let (puzzle, words) = (&vocabulary.puzzle, format!(" {} ", text.to_lowercase()));
    let is_telling = tokens_of(text).iter().any(|word| word.is_content() && word.text.len() > 2);
    let holds =
        |&item: &ItemId| format!(" {} ", puzzle[item].name().to_lowercase()).contains(&words);
    let mut items = puzzle[category].items().filter(holds);
    items.next().filter(|_| is_telling && items.next().is_none())
}

/// The category's item that the token may mean.
fn item_in(vocabulary: &Vocabulary, token: &Token, category: CategoryId) -> Option<ItemId> {
    let (puzzle, found) = (&vocabulary.puzzle, token.mention.as_ref()?);
    let source = puzzle[category].source().unwrap_or(category);
    let item = [found.item]
        .into_iter()
        .chain(found.rivals.iter().copied())
        .find(|&item| puzzle[item].category() == source)?;
    puzzle[category].items().nth(puzzle[item].index())
}

pub(super) fn read(vocabulary: &Vocabulary, text: &str, category: CategoryId) -> AnswerCell {
    let (puzzle, whole) = (&vocabulary.puzzle, text.trim());
    let text = without_reason(bare(text));
    let exact = |text| puzzle.find_item_in(puzzle[category].name(), text).ok();
    if let Some(item) = exact(whole).or_else(|| exact(bare(whole))).or_else(|| exact(text)) {
        return AnswerCell::Items(vec![item], false);
    }
    let lower = text.to_lowercase();
    if among(&lower, "none nothing null") && puzzle[category].items_per_row(0).min == 0 {
        return AnswerCell::Items(Vec::new(), false);
    }
    if !text.contains(char::is_alphanumeric)
        || among(&lower, "none null unknown n/a tbd undetermined")
    {
        return AnswerCell::Blank;
    }
    // The name of the category shows what a bare "third" or "May" is.
    let name = puzzle[category].name();
    let find = |text: &str| vocabulary.find_items(&tokens_of(text), Mending::Bold);
    let mut words = find(text);
    if !words.iter().any(|word| item_in(vocabulary, word, category).is_some()) {
        words = find(&format!("in {text} {name}"));
    }
    let (named, others): (Vec<_>, Vec<_>) =
        words.iter().partition(|word| item_in(vocabulary, word, category).is_some());
    let mut items: Vec<_> =
        named.iter().filter_map(|word| item_in(vocabulary, word, category)).collect();
    items.dedup();
    let is_several = puzzle[category].is_several();
    let is_own = |word: &&Token| {
        vocabulary.names(word, category) || word.is(". # : 's") || is_several && word.is(", and ;")
    };
    let hedges =
        |word: &&Token| !is_own(word) && (word.has(LOGIC) || word.is("? / ~ uncertain unsure"));
    let is_idle = |word: &&Token| {
        is_own(word)
            || !word.is_item()
                && (word.has(FUNCTION | TITLE | PERSON) && !word.is("very") || word.is("old years"))
    };
    let is_loose =
        |word: &&Token| word.mention.as_ref().is_some_and(|found| found.fit > Fit::Exact);
    match items.len() {
        0 => abridged(vocabulary, text, category)
            .map_or(AnswerCell::Unknown, |item| AnswerCell::Items(vec![item], true)),
        count if count > 1 && !is_several || others.iter().any(hedges) => AnswerCell::Hedged,
        _ if others.iter().all(is_idle) => AnswerCell::Items(items, named.iter().any(is_loose)),
        _ => AnswerCell::Unknown,
    }
}

/// Whether the text is the name of the category.
pub(super) fn names(vocabulary: &Vocabulary, text: &str, category: CategoryId) -> bool {
    let letters = |text: &str| {
        text.chars()
            .filter(|letter| letter.is_alphanumeric())
            .flat_map(char::to_lowercase)
            .collect::<String>()
    };
    let words = tokens_of(text);
    letters(text) == letters(vocabulary.puzzle[category].name())
        || words.len() <= 3
            && !words.is_empty()
            && words.iter().all(|word| vocabulary.names(word, category))
}

/// The category of cells that stand under one heading: that which they fit best, or which it names.
pub(super) fn category_of(
    vocabulary: &Vocabulary,
    heading: Option<&str>,
    cells: &[&str],
) -> Option<CategoryId> {
    let is_named = |category| heading.is_some_and(|heading| names(vocabulary, heading, category));
    let named: Vec<_> = vocabulary.categories().filter(|&category| is_named(category)).collect();
    if let [only] = named.as_slice() {
        return Some(*only);
    }
    let worth = |category, cell: &&str| match read(vocabulary, cell, category) {
        AnswerCell::Items(items, is_mended) if !items.is_empty() => 3 - usize::from(is_mended),
        AnswerCell::Hedged => 1,
        _ => 0,
    };
    let own =
        vocabulary.categories().filter(|&category| vocabulary.puzzle[category].source().is_none());
    let fits: Vec<_> = own
        .map(|category| {
            (
                cells
                    .iter()
                    .take(12)
                    .filter(|cell| cell.len() < 80)
                    .map(|cell| worth(category, cell))
                    .sum::<usize>(),
                is_named(category),
                category,
            )
        })
        .collect();
    let &(best, named, category) = fits.iter().max()?;
    let is_alone = fits.iter().filter(|fit| (fit.0, fit.1) == (best, named)).count() == 1;
    (best > 0 && is_alone).then_some(category)
}
