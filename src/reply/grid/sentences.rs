//! Answers in sentences ("Amy owns the dog"), or in lines that list a row's items.

use super::cells::Cell;
use super::sheet::{Facts, Said};
use crate::reply::Reader;
use crate::reply::blocks::Sentence;
use crate::reply::cues::{
    ALL_BUT, DENIAL, DOUBT, JOINTS, REASON, RELATIONS, REPORTS, SWAP, WAVERING, gives_odds,
};
use crate::reply::joining::is_caring;
use crate::reply::words::{Word, any, find, has, opening, plain};
use crate::{CategoryId, ItemId};

/// What follows one of these is what one row says of another.
const HEARSAY: &str =
    "calls/calling/identifies/accuses | statement/claim that | lies/lied/lying/truth about";

/// Items that stand in one clause.
struct Clause {
    items: Vec<ItemId>,
    is_doubted: bool,
    is_plural: bool,
}

/// The items of one row, or of several that have the others in common.
#[derive(Default)]
struct Group {
    items: Vec<ItemId>,
    doubted: Vec<ItemId>,
}

impl Reader<'_> {
    /// The row of a line such as "House 1:", to which the lines below belong.
    pub(super) fn heading(&self, sentence: &Sentence) -> Option<ItemId> {
        let (items, others): (Vec<_>, Vec<_>) = sentence.words.iter().partition(|it| it.is_item());
        let is_idle = |word: &&Word| word.is(": - # ( ) { the for") || self.names_any(&word.text);
        let [word] = items[..] else { return None };
        let is_labelled = sentence.words.iter().take_while(|it| !it.is_item()).any(|it| it.is(":"));
        let item = self.item_in(word, CategoryId::ROWS).unwrap_or(word.items[0]);
        let is_set_off = sentence.heads() || sentence.starts_paragraph;
        let is_row = self.puzzle[item].category() == CategoryId::ROWS;
        (sentence.starts_line
            && others.iter().all(is_idle)
            && (is_row || is_set_off && !is_labelled))
            .then_some(item)
    }

    /// The items of a line such as "Pets: dog, eel, cat", if it has one for each row.
    pub(super) fn column(&self, sentence: &Sentence) -> Option<Vec<ItemId>> {
        let (heading, list) = sentence.text.split_once(':')?;
        let category = self.categories().find(|&category| self.names(heading, category))?;
        self.one_for_each_row(list, category)
    }

    pub(super) fn one_for_each_row(&self, list: &str, category: CategoryId) -> Option<Vec<ItemId>> {
        let item = |text: &str| match self.cell(text.trim().trim_end_matches('.'), category).0 {
            Cell::Items(items) if items.len() == 1 => items.first().copied(),
            _ => None,
        };
        let is_whole = list.split(',').count() == self.puzzle.row_count() && list.contains(',');
        is_whole.then(|| list.split(',').map(item).collect())?
    }

    /// Adds what the sentence says of cells, and tells whether it says anything.
    pub(super) fn add_sentence(
        &self,
        sentence: &Sentence,
        [heading, numbered]: [Option<ItemId>; 2],
        said: &mut Said,
    ) -> bool {
        let (puzzle, before) = (self.puzzle, said.rows.len() + said.rest.len());
        let words = self.with_row_numbers(sentence);
        // "Swap Al and Bo:" only leads to the new cells.
        let lead = words.iter().position(|it| it.is(":")).filter(|&at| has(&words[..at], SWAP));
        let words = &words[lead.map_or(0, |at| at + 1)..];
        // A reason that comes first is read as any other clause.
        let first = words.iter().position(Word::is_item).unwrap_or(words.len());
        let end = find(&words[first..], REASON).map_or(words.len(), |found| first + found.start);
        let words = &without_hearsay(&without_asides(&words[..end]));
        if any(words, REPORTS) || has(words, ALL_BUT) {
            return false;
        }
        let is_list = !any(words, "is are has have was were") && !sentence.text.ends_with('.');
        let key = heading.or(numbered.filter(|_| is_list));
        let lead = &words[..words.iter().position(Word::is_item).unwrap_or(0)];
        let lead = lead.rsplit(|word| word.is(":")).next().unwrap_or_default();
        let is_doubted = lead.iter().skip(1).any(|word| word.is(DOUBT))
            || opening(lead, "either/maybe/perhaps/probably/possibly").is_some()
            || has(words, "vice versa|other way")
            || has(words, WAVERING)
            || words.split(|word| word.is("or")).skip(1).any(|rest| {
                let clause = rest.split(|word| word.is(JOINTS) || word.is(";")).next();
                self.kinds(&self.items(clause.unwrap_or_default())) > 1
            });
        let mut row = None;
        for part in words.split(|word| word.is(";")) {
            // In "House 1: Amy; tea; cat", an item alone goes with the row before it.
            let labelled = part.windows(2).find(|it| it[1].is(":"));
            row = labelled.and_then(|it| self.item_in(&it[0], CategoryId::ROWS)).or(row);
            let key = row.filter(|_| self.items(part).len() == 1).or(key);
            let is_zipped = any(part, "respectively");
            let mut groups = self.groups(self.clauses(part, is_doubted, said));
            if let [group] = &mut groups[..] {
                let is_new = |key: &ItemId| {
                    group.items.iter().all(|it| puzzle[*it].category() != puzzle[*key].category())
                };
                group.items.splice(..0, key.filter(is_new));
            }
            groups.into_iter().for_each(|group| self.add_group(group, is_zipped, said));
        }
        // "Only Amy is a knave" names all the knaves.
        let mut shared = self.items(words).into_iter().filter(|&it| puzzle[it].rows().max > 1);
        let is_only = any(words, "only") && said.rows.len() > before && !any(words, "if can");
        said.listed.extend(shared.next().filter(|_| is_only && shared.next().is_none()));
        let says = said.rows.len() + said.rest.len() > before;
        for word in words.iter().filter(|word| word.is_mended && says) {
            let (written, name) = (&sentence.text[word.span.clone()], puzzle[word.items[0]].name());
            said.mended.push(format!("\"{written}\" was read as `{name}`"));
        }
        says
    }

    /// The words, where the number in "1: Amy" is a row and that in "(1) Amy" is not.
    fn with_row_numbers(&self, sentence: &Sentence) -> Vec<Word> {
        let mut words = sentence.words.clone();
        if let [first, mark, ..] = &mut words[..]
            && mark.is(": - →")
            && first.number().is_some()
        {
            first.items.splice(..0, self.spelled(&first.text, CategoryId::ROWS));
        }
        for at in 0..words.len().saturating_sub(3) {
            let is_mark =
                words[at].is("(") && words[at + 1].number().is_some() && words[at + 2].is(")");
            if is_mark && opening(&words[at + 3..], "and|,|is|has|.|:|-").is_none() {
                words[at..at + 3]
                    .iter_mut()
                    .for_each(|word| (word.text, word.items) = (";".into(), Vec::new()));
            }
        }
        words
    }

    /// The item that each word names: that of the category named beside it, or else of one that
    /// the clause still lacks.
    fn items(&self, words: &[Word]) -> Vec<ItemId> {
        let (puzzle, mut items) = (self.puzzle, Vec::<ItemId>::new());
        for (at, word) in words.iter().enumerate().filter(|(_, word)| word.is_item()) {
            let before = words[..at].iter().rev().take(3).find(|it| !it.is(": = is the a"));
            let labels = before.into_iter().chain(words.get(at + 1)).filter(|it| !it.is_item());
            let named = labels.flat_map(|it| {
                self.categories().filter(|&category| self.names(&it.text, category))
            });
            let labelled = named.filter_map(|category| self.item_in(word, category)).next();
            let is_new = |item: &ItemId| {
                items.iter().all(|it| puzzle[*it].category() != puzzle[*item].category())
            };
            items.push(
                labelled.or(word.items.iter().copied().find(is_new)).unwrap_or(word.items[0]),
            );
        }
        items
    }

    fn kinds(&self, items: &[ItemId]) -> usize {
        let kinds = items.iter().map(|&item| self.puzzle[item].category());
        kinds.collect::<std::collections::BTreeSet<_>>().len()
    }

    /// The clauses that put items together. One that denies or relates takes its loose items along.
    fn clauses(&self, words: &[Word], is_doubted: bool, said: &mut Said) -> Vec<Clause> {
        let (mut clauses, mut is_astray) = (Vec::<Clause>::new(), false);
        for words in words.split(|word| word.is(JOINTS)) {
            let items = self.items(words);
            let is_doubted = is_doubted
                || words
                    .iter()
                    .skip_while(|it| it.is("or") && items.len() > 1)
                    .any(|it| it.is(DOUBT))
                || items.is_empty() && gives_odds(words);
            let after_label = words.rsplit(|word| word.is(":")).next().unwrap_or(words);
            let told = if words.iter().take(words.len() - after_label.len()).any(Word::is_item) {
                words
            } else {
                after_label
            };
            let denies =
                told.iter().any(|word| word.is(DENIAL) && !word.is("!")) || has(told, "! =");
            let is_relation = |(at, word): (usize, &Word)| {
                word.is(RELATIONS)
                    && opening(&told[at..], "left with").is_none()
                    && !(at > 0 && is_caring(&told[at - 1..]))
            };
            let relates = told.iter().enumerate().any(is_relation)
                || !items.is_empty() && self.is_indirect(told);
            if (denies || relates) && !(items.is_empty() && clauses.is_empty()) {
                let kept = clauses.iter().rposition(|clause| self.kinds(&clause.items) > 1);
                clauses.truncate(kept.map_or(0, |at| at + 1));
                is_astray = true;
            } else if let [item] = items[..]
                && !is_doubted
                && self.is_of_the_rest(words)
            {
                said.rest.push(item);
            } else if items.is_empty() {
                clauses.iter_mut().rev().take(1).for_each(|last| last.is_doubted |= is_doubted);
            } else if !is_astray || self.kinds(&items) > 1 {
                is_astray = false;
                clauses.push(Clause {
                    items,
                    is_doubted,
                    is_plural: any(words, "are have were both"),
                });
            }
        }
        clauses
    }

    /// "Everyone else is", "all three are".
    fn is_of_the_rest(&self, words: &[Word]) -> bool {
        let counts = words.iter().filter(|word| !word.is_item()).filter_map(Word::number);
        let is_whole =
            counts.into_iter().all(|it| it.to_integer() == Some(self.puzzle.row_count() as i64));
        has(words, "everyone/everybody else|the rest/others|all/the other/others")
            || is_whole
                && any(words, "all everyone everybody both")
                && any(words, "is are")
                && opening(words, "are").is_none()
    }

    fn groups(&self, clauses: Vec<Clause>) -> Vec<Group> {
        let (puzzle, mut groups) = (self.puzzle, Vec::<Group>::new());
        let kind = |item: &ItemId| puzzle[*item].category();
        for (at, clause) in clauses.iter().enumerate() {
            let (own, is_lone) = (kind(&clause.items[0]), self.kinds(&clause.items) == 1);
            let goes_on = groups.last().is_some_and(|Group { items, .. }| {
                let clashes =
                    |it: &ItemId| items.iter().any(|known| kind(known) == kind(it) && known != it);
                let is_subject = |next: &Clause| {
                    kind(&next.items[0]) == own && (next.is_plural || self.kinds(&next.items) == 1)
                };
                let next = clauses[at..].iter().take(200).find(|next| self.kinds(&next.items) > 1);
                // "Bo and Cy are knaves" starts a group, and "the knaves are Bo and Cy" ends one.
                !clause.items.iter().any(clashes)
                    || items.iter().all(|known| kind(known) == own)
                        && (is_lone || clause.is_plural || next.is_none())
                    || is_lone && (kind(&items[0]) != own && !next.is_some_and(is_subject))
            });
            groups.extend((!goes_on).then(Group::default));
            let Some(group) = groups.last_mut() else { continue };
            // In "Amy has the cat or the dog" there is no doubt of Amy.
            let key = group.items.first().unwrap_or(&clause.items[0]);
            let doubted =
                clause.items.iter().filter(|it| clause.is_doubted && kind(it) != kind(key));
            group.doubted.extend(doubted.copied().collect::<Vec<_>>());
            group.items.extend(&clause.items);
        }
        groups
    }

    fn add_group(&self, Group { items, doubted }: Group, is_zipped: bool, said: &mut Said) {
        let puzzle = self.puzzle;
        let mut columns: Vec<(CategoryId, Vec<ItemId>)> = Vec::new();
        for &item in &items {
            match columns.iter_mut().find(|(category, _)| *category == puzzle[item].category()) {
                Some((_, known)) if known.contains(&item) && !is_zipped => {}
                Some((_, known)) => known.push(item),
                None => columns.push((puzzle[item].category(), vec![item])),
            }
        }
        let names_row = |items: &[ItemId]| items.iter().all(|&it| puzzle[it].rows().max == 1);
        let rows = columns.iter().position(|(category, _)| *category == CategoryId::ROWS);
        let Some(key) = rows.or(columns.iter().position(|(_, items)| names_row(items))) else {
            return;
        };
        let (category, subjects) = columns.remove(key);
        if let [(_, shared)] = &columns[..]
            && key > 0
            && doubted.is_empty()
            && !names_row(shared)
        {
            said.listed.extend(shared);
        }
        let is_doubted = |items: &[ItemId]| items.iter().any(|item| doubted.contains(item));
        for (at, &subject) in subjects.iter().enumerate().filter(|_| !columns.is_empty()) {
            let cell = |(category, items): &(CategoryId, Vec<ItemId>)| {
                let is_clear = (items.len() == 1 || puzzle[*category].is_several())
                    && items.iter().all(|&item| puzzle[item].rows().max >= subjects.len());
                let cell = if is_doubted(items) || is_doubted(&subjects) {
                    Cell::Doubted(items.clone())
                } else if is_zipped && items.len() == subjects.len() {
                    Cell::Items(vec![items[at]])
                } else if is_clear {
                    Cell::Items(items.clone())
                } else {
                    Cell::Doubted(items.clone())
                };
                (*category, cell)
            };
            let own = (category, Cell::Items(vec![subject]));
            said.rows.push([own].into_iter().chain(columns.iter().map(cell)).collect::<Facts>());
        }
    }
}

/// The words without what one row says of another, which runs up to the next statement.
fn without_hearsay(mut words: &[Word]) -> Vec<Word> {
    let mut kept = Vec::new();
    while let Some(found) = find(words, HEARSAY) {
        kept.extend_from_slice(&words[..found.start]);
        kept.extend(plain(";"));
        let rest = &words[found.end..];
        let starts_anew = |&at: &usize| match &rest[at..] {
            [joint, name, verb, ..] if joint.is("and but ,") && name.is_item() => {
                verb.is("is must")
            }
            [joint, ..] if joint.is("making meaning means while whereas") => true,
            [name, comma, who, ..] if name.is_item() && comma.is(",") && who.is("who") => true,
            [word, ..] => word.is("; : . so therefore thus hence"),
            [] => false,
        };
        words = &rest[(0..rest.len()).find(starts_anew).unwrap_or(rest.len())..];
    }
    [&kept, words].concat()
}

/// The words without brackets that only cite, deny or explain.
fn without_asides(mut words: &[Word]) -> Vec<Word> {
    let mut kept = Vec::new();
    while let Some(open) = words.iter().position(|word| word.is("(")) {
        let close =
            words[open..].iter().position(|it| it.is(")")).map_or(words.len(), |at| open + at + 1);
        let inside = &words[open..close];
        let is_aside = any(inside, DENIAL)
            || any(inside, RELATIONS)
            || has(inside, HEARSAY)
            || any(inside, "clue clues says said remaining")
            || any(inside, "statement claim") && !any(inside, DOUBT);
        kept.extend_from_slice(&words[..if is_aside { open } else { close }]);
        words = &words[close..];
    }
    kept.extend_from_slice(words);
    kept
}
