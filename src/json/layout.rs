//! The look of JSON text: how it is laid out when written, and what is forgiven when read.

use std::io::{self, Write};

use logigrid_core::{Error, FaultKind};
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::input::{is_rewritten, plain_punctuation};

/// The levels whose members each get a line: a document's fields, and then its clues.
const LEVELS_IN_LINES: usize = 2;

pub(super) fn written(value: &impl Serialize) -> Result<String, Error> {
    let mut bytes = Vec::new();
    value
        .serialize(&mut Serializer::with_formatter(&mut bytes, Indenter::default()))
        .map_err(|cause| Error::invalid(FaultKind::Unsupported, cause.to_string()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[derive(Default)]
struct Indenter {
    depth: usize,
    is_empty: bool,
}

impl Indenter {
    fn open<W: Write + ?Sized>(&mut self, writer: &mut W, bracket: &str) -> io::Result<()> {
        (self.depth, self.is_empty) = (self.depth + 1, true);
        writer.write_all(bracket.as_bytes())
    }

    fn member<W: Write + ?Sized>(&mut self, writer: &mut W, first: bool) -> io::Result<()> {
        self.is_empty = false;
        if self.depth <= LEVELS_IN_LINES {
            write!(writer, "{}\n{:2$}", if first { "" } else { "," }, "", 2 * self.depth)
        } else {
            writer.write_all(if first { b"" } else { b", " })
        }
    }

    fn close<W: Write + ?Sized>(&mut self, writer: &mut W, bracket: &str) -> io::Result<()> {
        self.depth -= 1;
        if !std::mem::take(&mut self.is_empty) && self.depth < LEVELS_IN_LINES {
            write!(writer, "\n{:1$}", "", 2 * self.depth)?;
        }
        writer.write_all(bracket.as_bytes())
    }
}

impl Formatter for Indenter {
    fn begin_array<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.open(writer, "[")
    }

    fn begin_array_value<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        first: bool,
    ) -> io::Result<()> {
        self.member(writer, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.close(writer, "]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.open(writer, "{")
    }

    fn begin_object_key<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        first: bool,
    ) -> io::Result<()> {
        self.member(writer, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        writer.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.close(writer, "}")
    }

    /// Escapes what a reader would normalize, so that every string reads back exactly.
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        if fragment.is_ascii() {
            return writer.write_all(fragment.as_bytes());
        }
        let mut previous = None;
        for letter in fragment.chars() {
            if letter.is_control() || is_rewritten(previous, letter) {
                previous = None;
                letter
                    .encode_utf16(&mut [0; 2])
                    .iter()
                    .try_for_each(|unit| write!(writer, "\\u{unit:04x}"))?;
            } else {
                previous = Some(letter);
                write!(writer, "{letter}")?;
            }
        }
        Ok(())
    }
}

/// The text without trailing commas, and with plain quotes and minus signs where a word processor
/// changed them. Every other byte keeps its offset.
pub(super) fn mended(text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    let (mut opening, mut is_escaped) = (None, false);
    for (at, letter) in text.char_indices() {
        let (plain, padding) = (plain_punctuation(letter), &"   "[..letter.len_utf8() - 1]);
        let closes_next = || text[at + 1..].trim_start().starts_with([']', '}']);
        match opening {
            None if letter == ',' && closes_next() => json.push(' '),
            None if plain != letter || letter == '"' => {
                opening = (plain == '"').then_some(letter);
                json.extend(padding.chars().chain([plain]));
            }
            Some(first) if !is_escaped && (letter == '"' || first != '"' && plain == '"') => {
                opening = None;
                json.extend([plain].into_iter().chain(padding.chars()));
            }
            _ => json.push(letter),
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    json
}
