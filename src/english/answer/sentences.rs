//! Answers in sentences ("Amy owns the dog"), or in lines that list a row's items.

use super::cells::AnswerCell;
use super::sheet::Facts;
use super::{AnswerForm, AnswerReading, AnswerRows};
use crate::english::grammar::Parser;
use crate::english::items::{Fit, Mending, Vocabulary};
use crate::english::layout::without_marker;
use crate::english::meaning::{Choices, Interpreter, Setting};
use crate::english::options::Conventions;
use crate::english::words::classes::{LOGIC, REFUSED};
use crate::english::words::pattern::{Run, before, is, skip, split, trim};
use crate::english::words::quantity::NumberForm;
use crate::english::words::sentences;
use crate::english::words::token::{Token, tokens};
use crate::{CategoryId, ExprKind, ItemId, Op};

/// The last unbroken run of sentences that state cells, if it fills at least `least` of them.
pub(super) fn last(reply: &str, vocabulary: &Vocabulary, least: usize) -> Option<AnswerReading> {
    let reply = &broken_at_marks(reply);
    let mut blocks =
        vec![Block { sheet: AnswerRows::new(vocabulary), heading: None, vocabulary, reply }];
    let mut start = 0;
    for line in reply.split('\n') {
        let whole = start..start + line.len();
        start = whole.end + 1;
        // In "1: Amy, cat" the number is the row.
        let is_row = line
            .trim_start()
            .split_once(':')
            .is_some_and(|(number, _)| vocabulary.puzzle.find_item(number).is_ok());
        // In "1. Amy, cat" it may be.
        let label = line.trim_start().split_once(['.', ')']).map(|(number, _)| number);
        let numbered = label.and_then(|number| {
            vocabulary.puzzle.find_item_in(vocabulary.puzzle[CategoryId::ROWS].name(), number).ok()
        });
        let span = if is_row { whole } else { without_marker(reply, whole) };
        let mut words = vocabulary.find_items(&tokens(reply, span), Mending::Careful);
        vocabulary.settle_rivals(&mut words);
        for sentence in sentences::split(&words) {
            let block = blocks.last_mut()?;
            if !block.add(&sentence.iter().collect::<Vec<_>>(), numbered)
                && !block.sheet.rows.is_empty()
            {
                blocks.push(Block {
                    sheet: AnswerRows::new(vocabulary),
                    heading: None,
                    vocabulary,
                    reply,
                });
            }
        }
    }
    let readings =
        blocks.into_iter().rev().filter_map(|block| block.sheet.finish(AnswerForm::Sentences));
    let mut readings: Vec<_> = readings
        .filter(|reading| reading.filled() + reading.hedged.len() >= least)
        .take(2)
        .collect();
    let is_remark = readings.len() == 2
        && readings[0].filled() + readings[0].hedged.len() <= 1
        && readings[1].filled() > 2;
    (!readings.is_empty()).then(|| readings.swap_remove(usize::from(is_remark)))
}

/// The reply with a line break for each tag such as `<answer>`, and each number such as `(2)`.
fn broken_at_marks(reply: &str) -> String {
    let (mut broken, mut rest) = (String::new(), reply);
    while let Some(start) = rest.find(['<', '(']) {
        let inner = rest[start + 1..]
            .bytes()
            .take_while(|byte| byte.is_ascii_alphanumeric() || b"/_".contains(byte))
            .count();
        let (mark, after) = rest[start..].split_at(inner + 1);
        let is_tag = mark.starts_with('<') && after.starts_with('>');
        let is_number = mark[1..].parse::<u8>().is_ok()
            && after.starts_with(") ")
            && after[2..].starts_with(char::is_uppercase);
        broken.push_str(&rest[..start]);
        broken.push_str(if is_tag || is_number { "\n" } else { mark });
        rest = &after[usize::from(is_tag || is_number)..];
    }
    broken + rest
}

/// "All three are knaves".
fn is_of_all(run: Run, rows: usize) -> bool {
    let is_count = |word: &&Token| {
        word.quantity.is_none_or(|count| count.whole(NumberForm::Cardinal) == Some(rows as i64))
    };
    run.iter().all(is_count)
        && run.split_last().is_some_and(|(_, front)| {
            let words: Vec<_> =
                front.iter().copied().filter(|word| word.quantity.is_none()).collect();
            is(&words, "all of? them? are|they are all|everyone is a")
        })
}

/// The sentence without its "because…", or its "(tells the truth)".
fn without_reason<'r, 't>(run: Run<'r, 't>) -> Option<Run<'r, 't>> {
    let reason = split(run, "because/since").map(|(front, _)| front);
    reason.or_else(|| before(run, "( always? tells/telling the truth )|( always? lies/lying/liar/truthful )|( truth teller )"))
}

struct Block<'a> {
    sheet: AnswerRows<'a>,
    /// The item of a line such as "House 1:", to which the lines below belong.
    heading: Option<ItemId>,
    vocabulary: &'a Vocabulary,
    reply: &'a str,
}

impl Block<'_> {
    fn fact(&self, item: ItemId) -> (CategoryId, AnswerCell) {
        (self.vocabulary.puzzle[item].category(), AnswerCell::Items(vec![item], false))
    }

    /// Takes up the sentence, and says whether it belongs to a list of answers.
    fn add(&mut self, run: Run, numbered: Option<ItemId>) -> bool {
        let puzzle = &self.vocabulary.puzzle;
        let is_heading = run.last().is_some_and(|last| last.text != ".");
        let opening = run.iter().position(|word| word.text == ":").filter(|&at| {
            run[..at].iter().any(|word| word.is("answer solution conclusion summary together"))
        });
        let run = trim(skip(&run[opening.unwrap_or(0)..], "therefore/thus/hence/so"));
        let (Some(first), Some(last)) = (run.first(), run.last()) else { return false };
        let text = &self.reply[first.span.start..last.span.end];
        let items: Vec<_> =
            run.iter().filter_map(|word| word.mention.as_ref()).map(|found| found.item).collect();
        let has = |words| run.iter().any(|word| !word.is_item() && word.is(words));
        let is_hedged =
            has("or either ? / maybe perhaps probably possibly likely might may could guess think")
                && !has("if then because since whether");
        let is_listing = run.iter().all(|word| {
            word.is_item() || !word.has(LOGIC | REFUSED) || word.is("and") || is_hedged
        });
        let is_labelled = |word: &&Token| {
            word.is_item()
                || !word.is_word()
                || !word.is_content()
                || self.vocabulary.names_any(word)
                || is_hedged
        };
        let is_row = is_listing
            && run.iter().any(|word| word.is(": , - = ( → ;"))
            && run.iter().enumerate().all(|(at, word)| {
                is_labelled(word)
                    || run[at..].iter().take(3).any(|mark| mark.is(": ="))
                    || !has("is are was")
            });
        match items.as_slice() {
            [] => return false,
            [item]
                if is_heading
                    && run.iter().all(is_labelled)
                    && item.index() < puzzle.row_count()
                    && !is_hedged =>
            {
                self.heading = Some(*item)
            }
            _ if is_hedged && is_listing => self.add_hedged(run, &items, text),
            [kind] if is_of_all(run, puzzle.row_count()) => {
                let rows = puzzle[CategoryId::ROWS]
                    .items()
                    .map(|row| vec![self.fact(row), self.fact(*kind)]);
                self.sheet.rows.extend(rows.collect::<Vec<_>>());
            }
            [item] => match self.heading.filter(|_| is_listing) {
                Some(row) => self.sheet.rows.push(vec![self.fact(row), self.fact(*item)]),
                None => return false,
            },
            _ => match self.stated(run).or_else(|| self.stated(without_reason(run)?)) {
                Some(pairs) => self.sheet.rows.extend(pairs),
                None if is_row => self.add_row(&items, numbered),
                None => return false,
            },
        }
        for word in run
            .iter()
            .filter(|word| word.mention.as_ref().is_some_and(|found| found.fit == Fit::Typo))
        {
            let name = word.mention.as_ref().map_or("", |found| puzzle[found.item].name());
            self.sheet
                .reading
                .mended
                .push(format!("\"{}\" was read as `{name}`", &self.reply[word.span.clone()]));
        }
        true
    }

    /// "Amy: knight, Bo: knave" starts a new row where the first item's category comes again.
    fn add_row(&mut self, items: &[ItemId], numbered: Option<ItemId>) {
        let puzzle = &self.vocabulary.puzzle;
        let category = |item: &ItemId| puzzle[*item].category();
        if puzzle[items[0]].rows().max > 1 {
            let rows = items[1..].iter().map(|&item| vec![self.fact(item), self.fact(items[0])]);
            return self.sheet.rows.extend(rows.collect::<Vec<_>>());
        }
        let heading = self
            .heading
            .or(numbered)
            .filter(|row| items.iter().all(|item| category(item) != category(row)));
        for row in items.chunk_by(|_, next| category(next) != category(&items[0])) {
            self.sheet.rows.push(row.iter().chain(&heading).map(|&item| self.fact(item)).collect());
        }
    }

    /// The cells beside a word of doubt earn nothing; in a list, the others still count.
    fn add_hedged(&mut self, run: Run, items: &[ItemId], text: &str) {
        let key = self
            .heading
            .filter(|_| items[0].index() >= self.vocabulary.puzzle.row_count())
            .unwrap_or(items[0]);
        let is_doubtful = |word: &&Token| {
            !word.is_item() && (word.has(LOGIC) && !word.is("and") || word.is("? /"))
        };
        let is_all_doubtful = run.iter().take_while(|word| !word.is_item()).any(is_doubtful)
            || !run.iter().any(|word| word.text == ":");
        let mut facts = vec![self.fact(key)];
        for part in run.split(|word| word.is(", ;")) {
            let named = part
                .iter()
                .filter_map(|word| word.mention.as_ref())
                .filter(|found| found.item != key);
            let is_hedged = is_all_doubtful || part.iter().any(is_doubtful);
            facts.extend(named.map(|found| self.fact(found.item)).map(|(category, cell)| {
                (category, if is_hedged { AnswerCell::Hedged } else { cell })
            }));
        }
        self.sheet.rows.push(facts);
        self.sheet.reading.hedged.push(format!("\"{text}\" is in doubt"));
    }

    /// The pairs that the sentence puts together, if it does nothing else.
    fn stated(&self, run: Run) -> Option<Vec<Facts>> {
        let (conventions, choices) =
            (Conventions { sets_apart: Some(false), ..Conventions::default() }, Choices::new());
        let mut interpreter = Interpreter::new(Setting {
            vocabulary: self.vocabulary,
            conventions: &conventions,
            choices: &choices,
            source: self.reply,
        });
        let said = interpreter
            .sentence(&Parser::new(self.vocabulary).statement(run)?)
            .ok()
            .filter(|_| interpreter.doubts.is_empty())?;
        let parts = match said.kind() {
            ExprKind::Op(Op::And, parts) => parts.as_slice(),
            _ => std::slice::from_ref(&said),
        };
        let pair = |part: &crate::Expr| match part.kind() {
            ExprKind::Op(Op::Is, sides) => sides
                .iter()
                .map(|side| Some(self.fact(self.vocabulary.item_named(side)?)))
                .collect(),
            _ => None,
        };
        parts.iter().map(pair).collect()
    }
}
