//! What one cell of an answer says, and which category a heading names.

use crate::reply::Reader;
use crate::reply::cues::{DENIAL, DOUBT};
use crate::reply::words::{self, Word, key};
use crate::{CategoryId, ItemId};

/// Words that may stand round an item in its cell.
const IDLE: &str = "a an the in at on of with is has s mr mrs ms dr one person owner old years year number no . # : ( ) [ ] - !";
/// No longer text is a cell.
const LONGEST: usize = 2_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Cell {
    Blank,
    Items(Vec<ItemId>),
    /// It offers these items, and stands by none of them.
    Doubted(Vec<ItemId>),
    /// It was given two ways.
    Hedged,
    Unknown,
}

/// The text without the marks round it, or pictures that neither deny nor doubt.
pub(super) fn bare(text: &str) -> &str {
    let trimmed = text.trim_matches(|mark: char| mark.is_whitespace() || "*`_\"".contains(mark));
    let is_picture = |mark| matches!(mark, ' ' | '*' | '✅' | '✓' | '✔' | '☕' | '\u{fe0f}' | '\u{1f300}'..='\u{1f5ff}' | '\u{1f680}'..='\u{1f6aa}' | '\u{1f6ac}'..='\u{1f6ff}' | '⚔' | '\u{1f7e0}'..='\u{1f7eb}' | '🥇'..='🥉' | '\u{1f950}'..='\u{1f9ff}');
    Some(trimmed.trim_matches(is_picture)).filter(|words| !words.is_empty()).unwrap_or(trimmed)
}

impl Reader<'_> {
    /// Whether the text is the category's name, in the singular or the plural, or words of it.
    pub(super) fn names(&self, text: &str, category: CategoryId) -> bool {
        let name = self.puzzle[category].name();
        let same = |a: &str, b: &str| {
            let [a, b] = [a, b].map(|it| key(it).replace("our", "or"));
            let is_plural = |one: &str, many: &str| {
                many.strip_prefix(one).is_some_and(|end| ["", "s", "es"].contains(&end))
                    || one
                        .strip_suffix('y')
                        .is_some_and(|stem| many.strip_suffix("ies") == Some(stem))
            };
            !a.is_empty() && (is_plural(&a, &b) || is_plural(&b, &a))
        };
        let is_part =
            |word: &str| word.len() > 2 && name.split([' ', '_', '-']).any(|it| same(it, word));
        text == name || text.len() < 80 && (same(text, name) || bare(text).split(' ').all(is_part))
    }

    pub(in crate::reply) fn names_any(&self, text: &str) -> bool {
        self.categories().any(|category| self.names(text, category))
    }

    pub(super) fn categories(&self) -> impl Iterator<Item = CategoryId> {
        self.puzzle.categories().iter().map(|category| category.id())
    }

    /// The category's item that the word may name.
    pub(in crate::reply) fn item_in(&self, word: &Word, category: CategoryId) -> Option<ItemId> {
        let puzzle = self.puzzle;
        let source = puzzle[category].source().unwrap_or(category);
        let item = word.items.iter().find(|&&item| puzzle[item].category() == source)?;
        puzzle[category].items().nth(puzzle[*item].index())
    }

    /// The one item that is spelled so, but perhaps for case and spaces, or that is this number.
    pub(in crate::reply) fn spelled(&self, text: &str, category: CategoryId) -> Option<ItemId> {
        let (puzzle, shown) = (self.puzzle, bare(text));
        if shown.len() > LONGEST {
            return None;
        }
        let only = |fits: &dyn Fn(&str) -> bool| {
            let mut items = puzzle[category].items().filter(|&item| fits(puzzle[item].name()));
            items.next().filter(|_| items.next().is_none())
        };
        let folded = |text: &str| -> String {
            let letters = crate::input::clean(text).to_lowercase();
            letters.chars().filter(|letter| !" _".contains(*letter)).collect()
        };
        let by_number = || {
            let mut words = words::plain(shown);
            words.retain(|word| !word.is("the # . no number") && !self.names(&word.text, category));
            let [word] = &words[..] else { return None };
            let number = word.number()?;
            only(&|name| words::plain(name).iter().map(Word::number).eq([Some(number)]))
        };
        let wanted = folded(shown);
        only(&|name| name == text)
            .or_else(|| only(&|name| name == shown))
            .or_else(|| only(&|name| folded(name) == wanted))
            .or_else(by_number)
    }

    /// The text without closing brackets that name no item and raise no doubt: "(by clue 3)".
    fn without_gloss<'t>(&self, text: &'t str) -> &'t str {
        let gloss = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
        let is_idle = |word: &Word| {
            !(word.is_item() || word.is(DOUBT) || word.is(DENIAL) || word.is("wrong false guessed"))
        };
        let gloss = gloss
            .filter(|(_, gloss)| gloss.len() < LONGEST && self.words(gloss).iter().all(is_idle));
        gloss.map(|(front, _)| bare(front)).filter(|front| !front.is_empty()).unwrap_or(text)
    }

    /// What the text says as a cell of the category, and whether its spelling was mended.
    pub(super) fn cell(&self, whole: &str, category: CategoryId) -> (Cell, bool) {
        let (puzzle, text) = (self.puzzle, self.without_gloss(bare(whole)));
        if whole.len() > LONGEST || !self.may_go_on() {
            return (Cell::Unknown, false);
        } else if let Some(item) =
            self.spelled(whole, category).or_else(|| self.spelled(text, category))
        {
            return (Cell::Items(vec![item]), false);
        }
        let lower = text.to_lowercase();
        let may_be_empty =
            (0..puzzle.row_count()).any(|row| puzzle[category].items_per_row(row).min == 0);
        if ["none", "nothing", "null", "-", "–", "—"].contains(&lower.as_str()) && may_be_empty
        {
            return (Cell::Items(Vec::new()), false);
        } else if !text.contains(char::is_alphanumeric)
            || ["none", "null", "unknown", "n/a", "tbd", "undetermined"].contains(&lower.as_str())
        {
            return (Cell::Blank, false);
        }
        let words = self.words(&crate::input::clean(text));
        let (named, mut others): (Vec<_>, Vec<_>) =
            words.into_iter().partition(|word| self.item_in(word, category).is_some());
        let mut items: Vec<_> = named.iter().filter_map(|it| self.item_in(it, category)).collect();
        items.dedup();
        let is_several = puzzle[category].is_several();
        others.retain(|word| {
            !(self.names(&word.text, category) || is_several && word.is(", and ; & +"))
        });
        let is_hedged =
            others.iter().any(|word| word.is(DOUBT) || word.is(DENIAL) && !word.is("no !"));
        let cell = match items.len() {
            0 => {
                return self
                    .abridged(text, category)
                    .map_or((Cell::Unknown, false), |it| (Cell::Items(vec![it]), true));
            }
            count if count > 1 && !is_several || is_hedged => Cell::Doubted(items),
            _ if words::opening(&others, "no").is_some() && puzzle[items[0]].number().is_none() => {
                Cell::Doubted(items)
            }
            _ if others.iter().all(|word| word.is(IDLE)) => Cell::Items(items),
            _ => Cell::Unknown,
        };
        (cell, named.iter().any(|word| word.is_mended))
    }

    /// The one item whose name holds these words, as `google pixel 6` holds "Pixel 6".
    fn abridged(&self, text: &str, category: CategoryId) -> Option<ItemId> {
        let (puzzle, wanted) = (self.puzzle, format!(" {} ", text.to_lowercase()));
        let is_telling =
            words::plain(text).iter().any(|word| word.text.len() > 2 && !word.is(IDLE));
        let holds =
            |&item: &ItemId| format!(" {} ", puzzle[item].name().to_lowercase()).contains(&wanted);
        let mut items = puzzle[category].items().filter(holds);
        items.next().filter(|_| is_telling && items.next().is_none())
    }

    /// The category of cells under one heading: that which it names, or which they fit best.
    pub(super) fn category_of(&self, heading: Option<&str>, cells: &[&str]) -> Option<CategoryId> {
        let is_named = |category| heading.is_some_and(|heading| self.names(heading, category));
        let exact = heading
            .and_then(|heading| self.puzzle.categories().iter().find(|it| it.name() == heading));
        let named: Vec<_> = self.categories().filter(|&category| is_named(category)).collect();
        if exact.is_some() || named.len() == 1 {
            return exact.map(|category| category.id()).or(named.first().copied());
        }
        let worth = |category, text: &&str| match self.cell(text, category) {
            (Cell::Items(items), is_mended) if !items.is_empty() => 3 - usize::from(is_mended),
            (Cell::Doubted(_), _) => 1,
            _ => 0,
        };
        let fit = |category| {
            let sample = cells.iter().take(12).filter(|text| text.len() < 80);
            (sample.map(|text| worth(category, text)).sum::<usize>(), is_named(category), category)
        };
        let own = self.categories().filter(|&category| self.puzzle[category].source().is_none());
        let fits: Vec<_> = own.map(fit).collect();
        let &(best, named, category) = fits.iter().max()?;
        let is_alone = fits.iter().filter(|fit| (fit.0, fit.1) == (best, named)).count() == 1;
        (best > 0 && is_alone).then_some(category)
    }
}
