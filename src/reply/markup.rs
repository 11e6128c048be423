//! Takes off what only dresses a reply: Markdown, LaTeX and HTML. Each byte keeps its place.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::input::clean;

/// A text, with the offset in the reply that each byte came from.
#[derive(Default)]
pub(super) struct Traced {
    pub(super) text: String,
    origins: Vec<usize>,
}

impl Traced {
    fn push(&mut self, text: &str, origin: impl Fn(usize) -> usize) {
        self.text += text;
        self.origins.extend((0..text.len()).map(origin));
    }

    /// Adds a text that stands for these bytes of another.
    fn push_for(&mut self, text: &str, source: &Self, span: Range<usize>) {
        let start = span.start + source.text[span.clone()].find(text).unwrap_or(0);
        self.push(text, |at| source.origins[(start + at).min(span.end.saturating_sub(1))]);
    }

    fn slice(&self, span: Range<usize>) -> Self {
        Self { text: self.text[span.clone()].into(), origins: self.origins[span].into() }
    }

    /// Where these bytes stand in the reply, give or take the bytes of a character.
    pub(super) fn place(&self, span: Range<usize>) -> Range<usize> {
        let origins = &self.origins[span];
        origins.first().zip(origins.last()).map_or(0..0, |(&first, &last)| first..last + 1)
    }
}

/// One line as a reader sees it.
#[derive(Default)]
pub(super) struct Line {
    pub(super) traced: Traced,
    /// Its cells, if it is a row of a Markdown table.
    pub(super) cells: Vec<String>,
    /// The number that marks it as one of a list.
    pub(super) number: Option<String>,
    pub(super) is_heading: bool,
    /// Whether it is part of an item of a list.
    pub(super) is_listed: bool,
    /// Whether it starts a paragraph. A list belongs to the paragraph before it.
    pub(super) is_first: bool,
}

/// The lines of a text that starts at `offset` in the reply.
pub(super) fn lines(text: &str, offset: usize) -> Vec<Line> {
    let mut lines = vec![Line::default()];
    add_lines(&unwrapped(text, offset), true, &mut lines);
    lines.retain(|line| !line.traced.text.trim().is_empty());
    lines
}

fn add_lines(source: &Traced, is_top: bool, lines: &mut Vec<Line>) {
    let (mut is_struck, mut is_code, mut lists) = (false, false, 0_usize);
    let mut cell_start = None;
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    for (event, span) in Parser::new_ext(&source.text, options).into_offset_iter() {
        let written = &source.text[span.clone()];
        let may_list = matches!(&lines[..], [.., above, line]
            if line.traced.text.is_empty()
                && !line.is_listed
                && (above.number.is_some() || above.traced.text.ends_with(':')));
        let Some(line) = lines.last_mut() else { return };
        match event {
            Event::Start(Tag::Strikethrough) => is_struck = written.starts_with("~~"),
            Event::End(TagEnd::Strikethrough) => is_struck = false,
            Event::Start(Tag::CodeBlock(_) | Tag::HtmlBlock) => is_code = true,
            Event::End(TagEnd::CodeBlock | TagEnd::HtmlBlock) => is_code = false,
            // A fence or an indent is as often round Markdown as round code.
            Event::Text(_) if is_code && is_top => {
                let mut start = span.start;
                for part in written.split_inclusive('\n') {
                    let indent = part.len() - part.trim_start().len();
                    lines.push(Line::default());
                    add_lines(&source.slice(start + indent..start + part.len()), false, lines);
                    start += part.len();
                }
            }
            // Markdown takes only a list that starts at 1 straight after a line of prose.
            Event::Text(text) if may_list && *text == *written && numbered(written).is_some() => {
                let (number, rest) = numbered(written).unwrap_or_default();
                (line.number, line.is_listed) = (Some(number.into()), true);
                line.traced.push_for(rest, source, span.end - rest.len()..span.end);
            }
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text)
                if !is_struck =>
            {
                line.traced.push_for(text.trim_end_matches('\n'), source, span);
                lines.extend(text.ends_with('\n').then(Line::default));
            }
            Event::Start(Tag::List(_)) => lists += 1,
            Event::End(TagEnd::List(_)) => lists -= 1,
            // "3." alone is a number, and no list.
            Event::Start(Tag::Item)
                if written.trim().trim_end_matches('.').parse::<u32>().is_ok() =>
            {
                let mut line = Line { is_first: true, ..Line::default() };
                line.traced.push_for(written.trim(), source, span);
                lines.push(line);
            }
            Event::Start(Tag::Item) => {
                let number = written.trim_start().split(['.', ')']).next();
                let number = number.filter(|it| it.parse::<u32>().is_ok()).map(Into::into);
                lines.push(Line { number, is_listed: true, ..Line::default() });
            }
            Event::Start(Tag::Paragraph) if line.traced.text.is_empty() && line.is_listed => {}
            Event::Start(Tag::Paragraph) => {
                lines.push(Line { is_first: lists == 0 && is_top, ..Line::default() });
            }
            Event::Start(Tag::Heading { .. }) => {
                lines.push(Line { is_first: true, is_heading: true, ..Line::default() });
            }
            // A line of prose straight under a table is no row of it.
            Event::Start(row @ (Tag::TableHead | Tag::TableRow)) => {
                cell_start = written.contains('|').then_some(0);
                lines.push(Line { is_heading: row == Tag::TableHead, ..Line::default() });
            }
            Event::End(TagEnd::TableCell) => {
                if let Some(start) = &mut cell_start {
                    line.cells.push(line.traced.text[*start..].into());
                    *start = line.traced.text.len();
                }
            }
            Event::SoftBreak | Event::HardBreak => {
                let is_listed = lists > 0 && source.text[span.end..].starts_with([' ', '\t']);
                lines.push(Line { is_listed, ..Line::default() });
            }
            _ => {}
        }
    }
}

/// The number and the rest of "3. Amy".
fn numbered(text: &str) -> Option<(&str, &str)> {
    text.split_once(". ").filter(|(number, _)| number.parse::<u32>().is_ok())
}

/// The text in one spelling, with any table in Markdown's marks, and no LaTeX or HTML.
fn unwrapped(text: &str, offset: usize) -> Traced {
    let (mut cleaned, mut at) = (Traced::default(), offset);
    for word in text.split_inclusive([' ', '\n']) {
        cleaned.push(&clean(word), |index| at + index.min(word.len() - 1));
        at += word.len();
    }
    let (mut plain, mut latex, mut at) = (Traced::default(), Latex::default(), 0);
    while let Some(letter) = cleaned.text[at..].chars().next() {
        let rest = &cleaned.text[at..];
        let (shown, length) = latex.step(rest).or_else(|| html(rest)).unwrap_or(match letter {
            '│' | '┃' | '║' => ("|", letter.len_utf8()),
            '\u{2500}'..='\u{257f}' => ("-", letter.len_utf8()),
            _ => (&rest[..letter.len_utf8()], letter.len_utf8()),
        });
        plain.push(shown, |index| cleaned.origins[at + index.min(length - 1)]);
        at += length;
    }
    plain
}

/// What to show for the HTML tag that the text starts with, and its length.
fn html(text: &str) -> Option<(&'static str, usize)> {
    let length = text.strip_prefix('<')?.bytes().take(200).position(|byte| byte == b'>')?;
    let shown = match text[1..=length].split(' ').next()?.to_ascii_lowercase().as_str() {
        "/td" | "/th" => "|",
        "/tr" | "li" | "/p" | "/div" | "/table" => "\n",
        "br" | "br/" => "; ",
        "s" | "del" | "/del" | "strike" | "/strike" => "~~",
        name => {
            let idle = "table thead tbody tr td th ul ol li p div span b i u em strong code pre";
            idle.split(' ').any(|known| known == name.trim_start_matches('/')).then_some("")?
        }
    };
    // Spaces between the cells of a row are only layout.
    let after = &text[length + 2..];
    let layout = if shown == "|" { after.len() - after.trim_start().len() } else { 0 };
    Some((shown, length + 2 + layout))
}

#[derive(Default)]
struct Latex {
    /// For each open brace, whether it is a command's.
    braces: Vec<bool>,
    /// What `&` is shown as, inside an environment.
    column: Option<&'static str>,
}

impl Latex {
    /// What to show for the LaTeX that the text starts with, and its length.
    fn step(&mut self, text: &str) -> Option<(&'static str, usize)> {
        match (text.as_bytes(), self.column) {
            ([b'{', ..], _) => self.braces.push(false),
            ([b'}', ..], _) if self.braces.pop() == Some(true) => return Some(("", 1)),
            ([b'$', next, ..], _) if !next.is_ascii_digit() => return Some(("", 1)),
            ([b'$'], _) => return Some(("", 1)),
            ([b'&', ..], Some(column)) => return Some((column, 1)),
            ([b'\n', ..], Some(_)) => return Some((" ", 1)),
            ([b'\\', b'\\', ..], _) => return Some(("\n", 2)),
            ([b'\\', b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'!', ..], _) => {
                return Some(("", 2));
            }
            ([b'\\', b',' | b';' | b' ', ..], _) => return Some((" ", 2)),
            ([b'\\', b'$', ..], _) => return Some(("$", 2)),
            ([b'\\', ..], _) => return self.command(text),
            _ => {}
        }
        None
    }

    fn command(&mut self, text: &str) -> Option<(&'static str, usize)> {
        let length = 1 + text[1..].bytes().take_while(u8::is_ascii_alphabetic).count();
        let (name, rest) = (&text[1..length], &text[length..]);
        let groups = |count| {
            let ends = rest.bytes().take(200).enumerate().filter(|(_, byte)| *byte == b'}');
            ends.take(count).last().map_or(0, |(at, _)| at + 1)
        };
        let is_wrapper =
            name.starts_with("text") || name.starts_with("math") || name.contains("box");
        Some(match name {
            "begin" => {
                let is_table = rest.starts_with("{array") || rest.starts_with("{tabular");
                self.column = Some(if is_table { "|" } else { "" });
                ("\n", length + groups(1 + usize::from(is_table)))
            }
            "end" => {
                self.column = None;
                ("\n", length + groups(1))
            }
            _ if rest.starts_with('{') && (is_wrapper || name == "underline") => {
                self.braces.push(true);
                ("", length + 1)
            }
            "hline" | "toprule" | "midrule" | "bottomrule" | "quad" | "qquad" | "left"
            | "right" | "displaystyle" => (" ", length),
            "to" | "rightarrow" | "mapsto" => ("→", length),
            "neq" | "ne" => ("≠", length),
            "lor" | "vee" => (" or ", length),
            _ => return None,
        })
    }
}
