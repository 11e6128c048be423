//! Lists that nothing announces, found by their shape: "… painted red, green and blue".

use super::Listed;
use crate::CategoryDraft;
use crate::english::words::classes::{AUXILIARY, DETERMINER, FUNCTION, LOGIC, PERSON, TITLE};
use crate::english::words::quantity::{self, NumberForm};
use crate::english::words::token::Token;
use crate::english::words::units;

const LONGEST_ITEM: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Name,
    Number,
    /// Common words, with or without an article.
    Thing,
}

fn without_article(words: &[Token]) -> &[Token] {
    &words[usize::from(words.len() > 1 && words[0].is("a an the") && !words[0].capital)..]
}

fn shape(words: &[Token]) -> Option<Shape> {
    let words =
        Some(without_article(words)).filter(|words| (1..=LONGEST_ITEM).contains(&words.len()))?;
    let is_common = |word: &Token| {
        word.is_word() && !word.capital && !word.has(FUNCTION | LOGIC) && !word.is_past()
    };
    if quantity::read(words).is_some_and(|(_, taken)| taken == words.len()) {
        Some(Shape::Number)
    } else if words
        .iter()
        .all(|word| word.capital && (words.len() == 1 || !word.has(FUNCTION | LOGIC)))
    {
        Some(Shape::Name)
    } else {
        (words.iter().all(is_common) && quantity::read(words).is_none()).then_some(Shape::Thing)
    }
}

/// The lists in a sentence, each of three items or more.
pub(super) fn series_in(source: &str, sentence: &[Token]) -> Vec<Listed> {
    let joins = (1..sentence.len()).filter(|&at| sentence[at].is("and or"));
    let listed = joins.filter_map(|at| around(source, sentence, at));
    listed.chain((1..sentence.len()).filter_map(|at| calendar(sentence, at))).collect()
}

/// The list whose "and" stands at `join`.
fn around(source: &str, sentence: &[Token], join: usize) -> Option<Listed> {
    let front = &sentence[..join - usize::from(sentence[join - 1].text == ",")];
    let mut parts = front.rsplit(|word| word.text == ",");
    let model = parts.next()?;
    let kind = shape(model)?;
    // Nothing marks where the first and the last item end, so they are cut to match the others.
    let is_like = |words: &&[Token]| {
        let has_article = words.len() > 1 && words[0].has(DETERMINER);
        shape(words) == Some(kind)
            && (kind != Shape::Thing || has_article || words.len() <= without_article(model).len())
    };
    let mut items = vec![model];
    for part in parts {
        let is_whole = shape(part) == Some(kind)
            && (kind != Shape::Thing || !part.iter().any(Token::is_finite_verb) || is_like(&part));
        let mut ends =
            (part.len().saturating_sub(LONGEST_ITEM + 1)..part.len()).map(|at| &part[at..]);
        items.extend(if is_whole {
            Some(part)
        } else {
            ends.find(is_like).filter(|_| !is_heading(part))
        });
        if !is_whole {
            break;
        }
    }
    items.reverse();
    let back = &sentence[join + 1..];
    let mut starts = (1..=back.len().min(LONGEST_ITEM + 1)).rev().map(|end| &back[..end]);
    let is_marked = |words: &[Token]| back.get(words.len()).is_none_or(|next| !next.is_word());
    let is_last = |words: &&[Token]| {
        let has_verb =
            kind == Shape::Thing && words.len() > 2 && words.iter().any(Token::is_finite_verb);
        (is_like(words) || shape(words) == Some(kind) && is_marked(words)) && !has_verb
    };
    let last = starts.find(is_last)?;
    items.push(last);
    (items.len() > 2).then_some(())?;

    // In "6, 7 and 8 years old", the unit is that of all.
    let is_bare = model.len() == 1 && kind == Shape::Number;
    let unit = last.get(1).filter(|_| is_bare);
    let name = |words: &&[Token]| {
        let words = if is_bare { &words[..1] } else { without_article(words) };
        source[words[0].span.start..words[words.len() - 1].span.end].to_string()
    };
    let before = sentence.iter().take_while(|word| word.span.start < items[0][0].span.start);
    let after = back.get(last.len());
    let is_noun = |word: &&Token| word.is_content() && !word.has(AUXILIARY | TITLE);
    let label = match after {
        Some(word) if word.is("old") => "Age",
        _ if kind == Shape::Name
            && before.clone().last().is_none_or(|word| word.is(",") || word.has(PERSON)) =>
        {
            "Name"
        }
        _ => {
            let is_ordinal =
                quantity::read(model).is_some_and(|(value, _)| value.form == NumberForm::Ordinal);
            let noun = unit
                .or(after.filter(|word| is_ordinal && is_noun(word)))
                .or(before.filter(is_noun).last());
            &source[noun?.span.clone()]
        }
    };
    Some(Listed {
        category: CategoryDraft::new(label, items.iter().map(name)),
        label: String::new(),
    })
}

/// "Five runners", before the list of them.
fn is_heading(words: &[Token]) -> bool {
    words.len() <= 3
        && words.iter().any(|word| quantity::read(std::slice::from_ref(word)).is_some())
}

/// "Monday through Friday", "January to May", where the middle word stands at `at`.
fn calendar(sentence: &[Token], at: usize) -> Option<Listed> {
    let [first, to, last] = sentence.get(at - 1..at + 2)? else { return None };
    (to.is("to through") && first.capital && last.capital).then_some(())?;
    [("Day", units::WEEKDAYS), ("Month", units::MONTHS)].into_iter().find_map(|(name, names)| {
        let names: Vec<_> = names.split(' ').collect();
        let [start, end] =
            [first, last].map(|word| names.iter().position(|name| *name == word.text));
        let items =
            names.get(start?..=end?)?.iter().map(|name| name[..1].to_uppercase() + &name[1..]);
        Some(Listed { category: CategoryDraft::new(name, items), label: String::new() })
    })
}
