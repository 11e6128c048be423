//! A theme's text as entries, each `keyword argument: value`, and a value as a list.

use crate::base::{Fault, FaultKind, Span};
use crate::model::{ItemDraft, caps};

/// Each keyword, with an example of its use.
pub(super) const KEYWORDS: [(&str, &str); 15] = [
    ("kind", "kind: grid"),
    ("language", "language: de"),
    ("title", "title: The cake sale"),
    ("story", "story: This morning {count} bakers came to {village}."),
    ("slot", "slot village: Ashby, Little Wick"),
    ("counts", "counts: one, two, three"),
    ("names", "names Name: Ada, Boris, Chidi"),
    ("group", "group women: Ada, Imani"),
    ("scale", "scale Price: $4, $5, $6"),
    ("category", "category Cake: muffins, scones, strudel"),
    ("kinds", "kinds Kind: knight, knave"),
    ("borrow", "borrow: Age, Hometown"),
    ("phrase", "phrase Cake is: made the {}"),
    ("remark", "remark: {} is left-handed."),
    ("aside", "aside: {} once inspired a limerick."),
];

/// Some of the text, and where it starts.
#[derive(Clone, Copy)]
pub(super) struct Run<'t> {
    pub(super) text: &'t str,
    start: usize,
}

impl<'t> Run<'t> {
    pub(super) fn span(self) -> Span {
        Span::new(self.start, self.start + self.text.len().max(1))
    }

    pub(super) fn fault(self, kind: FaultKind, message: impl Into<String>) -> Fault {
        Fault::new(kind, message).at(self.span())
    }

    /// What stands before this byte, and what stands from `skip` bytes after it, both trimmed.
    pub(super) fn cut(self, at: usize, skip: usize) -> (Self, Self) {
        let after = Self { text: &self.text[at + skip..], start: self.start + at + skip };
        (Self { text: &self.text[..at], ..self }.trimmed(), after.trimmed())
    }

    /// Its first word, or what it has in opening quotes, and the rest.
    pub(super) fn first_word(self) -> (Self, Self) {
        let end = match self.text.strip_prefix('"').and_then(|rest| rest.find('"')) {
            Some(length) => length + 2,
            None => self.text.find([' ', '\t']).unwrap_or(self.text.len()),
        };
        let (word, rest) = self.cut(end, 0);
        (word.unquoted(), rest)
    }

    pub(super) fn unquoted(self) -> Self {
        let inner = self.text.strip_prefix(is_quote).and_then(|rest| {
            let text = rest.strip_suffix(is_quote).filter(|text| !text.contains(is_quote))?;
            Some(Self { text, start: self.start + self.text.len() - rest.len() })
        });
        inner.map_or(self, Self::trimmed)
    }

    fn trimmed(self) -> Self {
        let rest = self.text.trim_start();
        Self { text: rest.trim_end(), start: self.start + self.text.len() - rest.len() }
    }
}

fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”' | '„')
}

pub(super) struct ThemeEntry<'t> {
    /// Its first line.
    pub(super) line: Run<'t>,
    /// As [`KEYWORDS`] has it, if it is one of them.
    pub(super) keyword: Option<&'static str>,
    pub(super) argument: Run<'t>,
    /// What follows the colon, line by line. It is empty only if there is no colon.
    pub(super) value: Vec<Run<'t>>,
}

/// A line that is indented further than its entry, and opens none itself, continues it.
pub(super) fn entries(text: &str) -> Vec<ThemeEntry<'_>> {
    let (mut entries, mut start, mut margin) = (Vec::<ThemeEntry<'_>>::new(), 0, 0);
    for whole in text.split_inclusive('\n') {
        let (line, line_start) = (Run { text: whole, start }.trimmed(), start);
        start += whole.len();
        if line.text.is_empty() || line.text.starts_with('#') {
            continue;
        }
        let line = line.text.find(" # ").map_or(line, |at| line.cut(at, 0).0);
        let (entry, indent) = (ThemeEntry::new(line), line.start - line_start);
        let opens = entry.keyword.is_some() && !entry.value.is_empty();
        match entries.last_mut().filter(|last| !last.value.is_empty()) {
            Some(last) if indent > margin && !opens => last.value.push(line),
            _ => {
                entries.push(entry);
                margin = indent;
            }
        }
    }
    entries
}

impl<'t> ThemeEntry<'t> {
    fn new(line: Run<'t>) -> Self {
        let parts = line.text.find(':').map(|colon| line.cut(colon, 1));
        let (word, argument) = parts.map_or(line, |(head, _)| head).first_word();
        let mut keywords = KEYWORDS.iter().map(|&(keyword, _)| keyword);
        let keyword = keywords.find(|known| known.eq_ignore_ascii_case(word.text));
        Self { line, keyword, argument, value: parts.into_iter().map(|it| it.1).collect() }
    }

    /// A fault of its form, with an example as the cure.
    pub(super) fn malformed(&self, cause: &str) -> Fault {
        let example = KEYWORDS.iter().find(|(keyword, _)| Some(*keyword) == self.keyword);
        let example = example.map_or("keyword: value", |(_, example)| example);
        self.line.fault(FaultKind::Syntax, format!("{cause}; write it as in `{example}`"))
    }

    /// Its value as one line.
    pub(super) fn words(&self) -> String {
        self.value.iter().flat_map(|run| run.text.split_whitespace()).collect::<Vec<_>>().join(" ")
    }

    /// Its value as a list, parted by commas and line ends. `1..5` stands for five items.
    pub(super) fn items(&self, faults: &mut Vec<Fault>) -> Vec<ItemDraft> {
        let mut items = Vec::new();
        let is_unended = |line: &&Run<'_>| line.text.contains(',') && !line.text.ends_with(',');
        let message = "the list goes on, so this item may too; end the line with a comma, or keep the item on one line";
        let unended = self.value.iter().rev().skip(1).filter(is_unended);
        faults.extend(unended.map(|line| line.fault(FaultKind::Ambiguous, message)));
        for &line in &self.value {
            let mut rest = line;
            while !rest.text.is_empty() && items.len() <= caps::ITEMS {
                let item;
                (item, rest) = next_item(rest, faults);
                let named = |name: &str| ItemDraft { span: item.span(), ..name.into() };
                match range(item.text) {
                    Some([low, high]) => {
                        let numbers = (low..=high).take(caps::ITEMS + 1);
                        items.extend(numbers.map(|number| named(&number.to_string())));
                    }
                    None if item.unquoted().text.is_empty() => {}
                    None => items.push(named(item.unquoted().text)),
                }
            }
        }
        if items.len() > caps::ITEMS {
            let message = format!("this list has more than {} items; shorten it", caps::ITEMS);
            faults.push(self.line.fault(FaultKind::TooLarge, message));
            items.truncate(2);
        }
        items
    }
}

fn range(text: &str) -> Option<[i64; 2]> {
    let (low, high) = text.split_once("..")?;
    Some([low.trim().parse().ok()?, high.trim().parse().ok()?]).filter(|[low, high]| low <= high)
}

/// The first item of a list, and the rest.
fn next_item<'t>(list: Run<'t>, faults: &mut Vec<Fault>) -> (Run<'t>, Run<'t>) {
    let text = list.text;
    let quoted = text.strip_prefix(is_quote).map(|rest| {
        let closed = rest.find(is_quote).map(|at| text.len() - rest.len() + at);
        closed.unwrap_or_else(|| {
            faults.push(list.fault(FaultKind::Syntax, "this quote is never closed; close it"));
            text.len()
        })
    });
    let from = quoted.unwrap_or(0);
    let Some(comma) = text[from..].find(',').map(|at| from + at) else {
        return list.cut(text.len(), 0);
    };
    let digits = text[comma + 1..].bytes().take_while(u8::is_ascii_digit).count();
    let is_within_number = digits > 1 && text[..comma].ends_with(|it: char| it.is_ascii_digit());
    if is_within_number {
        let message = "this comma may part two items or be part of a number; put a space after it, or the number in quotes";
        let (number, rest) = list.cut(text.find(", ").unwrap_or(text.len()), 0);
        faults.push(number.fault(FaultKind::Ambiguous, message));
        return (number, rest);
    }
    list.cut(comma, 1)
}
