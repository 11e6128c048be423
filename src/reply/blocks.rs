//! A stretch of a reply as a sequence of JSON values, rows of tables and sentences.

use std::ops::Range;

use super::Reader;
use super::json::{Found, Value};
use super::lengths::{LONGEST_SENTENCE, is_cut_round, parts};
use super::markup::{self, Line};
use super::suppositions::Mood;
use super::words::{Word, opening};
use crate::english::phrasebook::sentences;

/// A longer line is cut at each full stop, whatever quotes or brackets are open.
const LONGEST_LINE: usize = 2_000;
/// Markup is taken off this many bytes at a time.
const LONGEST_PART: usize = 1 << 15;

pub(super) enum Block {
    Json(Value),
    /// JSON that names items and is cut short.
    Truncated,
    /// The rows after it belong to no table before it.
    TableStart,
    Row(Vec<String>),
    Sentence(Sentence),
}

pub(super) struct Sentence {
    pub(super) text: String,
    /// Where it stands in the reply.
    pub(super) place: Range<usize>,
    pub(super) words: Vec<Word>,
    /// The number that marks its line as one of a list.
    pub(super) number: Option<String>,
    pub(super) starts_line: bool,
    pub(super) starts_paragraph: bool,
    pub(super) is_heading: bool,
    /// Whether it is part of an item of a list.
    pub(super) is_listed: bool,
    pub(super) mood: Mood,
}

impl Sentence {
    /// Whether it heads what follows, by its markup or by a colon.
    pub(super) fn heads(&self) -> bool {
        self.is_heading || self.text.ends_with(':')
    }

    /// Whether it asks only to try something: "Could it be Amy? No", or "Then…".
    pub(super) fn only_wonders(&self, next: Option<&Self>) -> bool {
        self.text.ends_with('?') && next.is_some_and(|it| opening(&it.words, "no/then").is_some())
    }
}

impl Block {
    pub(super) fn sentence(&self) -> Option<&Sentence> {
        if let Self::Sentence(sentence) = self { Some(sentence) } else { None }
    }
}

impl Reader<'_> {
    /// The blocks of a stretch of the reply. JSON that `is_wanted` refuses is read as prose.
    pub(super) fn blocks(
        &self,
        reply: &str,
        span: Range<usize>,
        is_wanted: &dyn Fn(&Value) -> bool,
    ) -> Vec<Block> {
        let (text, mut blocks, mut at) = (&reply[span.clone()], Vec::new(), 0);
        for Found { span: inner, value, .. } in
            self.json_in(text).into_iter().take_while(|_| self.may_go_on())
        {
            let written = &text[inner.clone()];
            let is_last = reply[span.start + inner.end..].trim_start().is_empty();
            let block = match value {
                Some(value) if is_wanted(&value) => Some(Block::Json(value)),
                None if is_last && is_cut_round(reply, span.start + inner.start) => None,
                None if self.names_several(written) => Some(Block::Truncated),
                _ => continue,
            };
            self.add_prose(&text[at..inner.start], span.start + at, &mut blocks);
            blocks.extend(block);
            at = inner.end;
        }
        self.add_prose(&text[at..], span.start + at, &mut blocks);
        self.mark_moods(&mut blocks);
        blocks
    }

    /// Frees blocks between polls, since a long reply has millions of words.
    pub(super) fn free(&self, blocks: Vec<Block>) {
        blocks.into_iter().take_while(|_| self.may_go_on()).for_each(drop);
    }

    /// The blocks of a text with no JSON, which starts at `offset` in the reply.
    pub(super) fn add_prose(&self, text: &str, offset: usize, blocks: &mut Vec<Block>) {
        let mut columns = None;
        let lines = parts(text, LONGEST_PART).take_while(|_| self.may_go_on()).flat_map(|part| {
            let mut lines = markup::lines(&text[part.clone()], offset + part.start);
            let goes_on = part.start > 0 && !text[..part.start].ends_with("\n\n");
            lines.iter_mut().take(1).for_each(|line| line.is_first &= !goes_on);
            lines
        });
        for mut line in lines.take_while(|_| self.may_go_on()) {
            let text = line.traced.text.trim();
            if text.chars().all(|mark| "-|:+= ".contains(mark)) && text.contains(['-', '=']) {
                continue;
            }
            let loose = self.loose_cells(text, &mut columns);
            match loose.filter(|_| line.cells.is_empty()).unwrap_or(std::mem::take(&mut line.cells))
            {
                cells if cells.is_empty() => self.add_sentences(&line, blocks),
                cells => {
                    blocks.extend(line.is_heading.then_some(Block::TableStart));
                    blocks.push(Block::Row(cells));
                }
            }
        }
    }

    /// The cells of a row that Markdown does not take for one. Only a line of headings opens a
    /// table with other marks than `|`, and `columns` keeps its mark and width.
    fn loose_cells(
        &self,
        line: &str,
        columns: &mut Option<(&'static str, usize)>,
    ) -> Option<Vec<String>> {
        let cells = |line: &str, mark: &str| -> Vec<String> {
            let cells = line.split(mark).map(str::trim);
            cells.filter(|cell| mark != "  " || !cell.is_empty()).map(Into::into).collect()
        };
        if line.contains('|') && (line.starts_with('|') || !line.contains(": ")) {
            let line = line.strip_prefix('|').unwrap_or(line);
            return Some(cells(line.strip_suffix('|').unwrap_or(line), "|"));
        }
        let opened = ["\t", "  ", ",", ";"].into_iter().find_map(|mark| {
            let cells = cells(line, mark);
            let is_header = cells.len() > 1 && cells.iter().all(|cell| self.names_any(cell));
            is_header.then_some((mark, cells.len()))
        });
        *columns = opened.or(columns.filter(|&(mark, width)| cells(line, mark).len() == width));
        columns.map(|(mark, _)| cells(line, mark))
    }

    fn add_sentences(&self, line: &Line, blocks: &mut Vec<Block>) {
        let (text, first) = (&line.traced.text, blocks.len());
        for piece in pieces(text).into_iter().take_while(|_| self.may_go_on()) {
            for span in sentences(&text[piece.clone()]) {
                let span = piece.start + span.start..piece.start + span.end;
                let starts_line = blocks.len() == first;
                blocks.push(Block::Sentence(Sentence {
                    words: self.words(&text[span.clone()]),
                    text: text[span.clone()].into(),
                    place: line.traced.place(span),
                    number: line.number.clone().filter(|_| starts_line),
                    starts_line,
                    starts_paragraph: starts_line && line.is_first,
                    is_heading: line.is_heading,
                    is_listed: line.is_listed,
                    mood: Mood::Stated,
                }));
            }
        }
    }
}

/// A line in pieces that no sentence can span. A name of one letter ends a sentence as often as an
/// initial goes on with one, so "is B. Or" is parted here.
fn pieces(line: &str) -> Vec<Range<usize>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, _) in line.match_indices(". ") {
        let mut before = line[..at].rsplit(' ');
        let (last, previous) = (before.next().unwrap_or(""), before.next().unwrap_or(""));
        let is_letter = last.len() == 1
            && (previous.ends_with(':') || previous.starts_with(char::is_lowercase));
        let goes_on = line[at + 2..].starts_with(char::is_lowercase);
        if line.len() > LONGEST_LINE || is_letter && !goes_on {
            pieces.push(start..at + 1);
            start = at + 2;
        }
    }
    pieces.push(start..line.len());
    let short = |piece: Range<usize>| {
        let start = piece.start;
        parts(&line[piece], LONGEST_SENTENCE).map(move |it| start + it.start..start + it.end)
    };
    pieces.into_iter().flat_map(short).collect()
}
