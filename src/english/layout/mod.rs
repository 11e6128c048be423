//! Gives every line of a printed puzzle its role: title, story, list, rule, clue, question, choice
//! or printed answer.

mod lines;
mod lists;
mod mending;
mod remarks;
mod tables;

use std::ops::Range;

use super::items::Listed;
use super::words::among;
use super::words::lexicon::INSTRUCTING;
use super::words::token::{tokens, tokens_while};
use crate::{CategoryDraft, Error, Limits, caps};
use lines::{Line, Marker, Section};

pub(super) use mending::name_apart;
pub(super) use remarks::{End, Remark};

/// How many characters before a marked line are searched for a question that it answers.
const LONGEST_QUESTION: usize = 4_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Role {
    /// Prose, whose sentences may be anything.
    Story,
    /// The same, under a heading of rules, and so no part of the story.
    Rules,
    /// A line among the clues with no mark of its own. It may be a question or an instruction too.
    Line,
    Clue {
        label: Option<String>,
        is_doubtful: bool,
    },
    /// One choice of a question, with its letter.
    Choice(String),
}

impl Role {
    pub(super) fn is_clue(&self) -> bool {
        matches!(self, Self::Line | Self::Clue { .. })
    }

    pub(super) fn is_labelled(&self) -> bool {
        matches!(self, Self::Clue { label: Some(_), .. })
    }
}

/// One or more lines that belong together.
#[derive(Debug, Clone)]
pub(super) struct Passage {
    pub(super) role: Role,
    pub(super) span: Range<usize>,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Layout {
    pub(super) title: Option<String>,
    pub(super) lists: Vec<Listed>,
    /// Whether the caller gave the lists.
    pub(super) is_given: bool,
    pub(super) passages: Vec<Passage>,
    /// The lines that look like lists, but may tell of the page: `Difficulty: easy, hard`.
    pub(super) asides: Vec<Range<usize>>,
    /// Whether a printed solution was passed over.
    pub(super) has_solution: bool,
}

/// The text with each run of white space made one space.
pub(super) fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Layout {
    pub(super) fn of(
        source: &str,
        given: Option<&[CategoryDraft]>,
        limits: &Limits,
    ) -> Result<Self, Error> {
        let lines = lines::split(source);
        let is_numbered = |line: &Line| matches!(&line.marker, Marker::Label(label) if !is_letter(label) || label.starts_with(char::is_lowercase));
        let is_marked = lines.iter().any(is_numbered);
        let layout = Self { is_given: given.is_some(), ..Self::default() };
        let mut scan = Scan { source, layout, section: Section::Story, is_marked, is_open: false };
        let mut at = 0;
        while at < lines.len() && scan.section != Section::Solution {
            limits.check()?;
            at += scan.take(&lines[at..]);
        }
        let mut layout = Self { has_solution: scan.section == Section::Solution, ..scan.layout };
        layout.lists.truncate(caps::CATEGORIES + 1);
        if given.is_none() {
            layout.asides = mending::drop_asides(source, &mut layout.lists);
        }
        mending::tidy_up(source, &mut layout.lists);
        if let Some(given) = given {
            let remarked = |category: &CategoryDraft| {
                let own = layout.lists.iter().find(|it| it.category.items == category.items);
                let (remark, span) =
                    own.map(|it| (it.remark.clone(), it.span.clone())).unwrap_or_default();
                Listed { remark, span, ..category.clone().into() }
            };
            layout.lists = given.iter().map(remarked).collect();
        }
        Ok(layout)
    }

    /// Every line that is not blank is a clue.
    pub(super) fn of_clues(source: &str, given: &[CategoryDraft]) -> Self {
        let lines = lines::plain(source).into_iter().filter(|line| !line.span.is_empty());
        let (lists, passages) = (
            given.iter().cloned().map(Listed::from).collect(),
            lines.map(|line| line.clue(source)).collect(),
        );
        Self { lists, passages, is_given: true, ..Self::default() }
    }

    fn has_clues(&self) -> bool {
        self.passages.iter().any(|passage| passage.role.is_clue())
    }
}

fn is_letter(label: &str) -> bool {
    label.len() == 1 && label.starts_with(char::is_alphabetic)
}

fn is_roman(label: &str) -> bool {
    among(&label.to_lowercase(), "i ii iii iv v vi vii viii ix x xi xii")
}

struct Scan<'s> {
    source: &'s str,
    layout: Layout,
    section: Section,
    /// Whether the text numbers its clues.
    is_marked: bool,
    /// Whether the next line may go on with the last passage.
    is_open: bool,
}

impl Scan<'_> {
    /// Takes one or more lines from the start, and says how many.
    fn take(&mut self, lines: &[Line]) -> usize {
        let (line, is_open) = (&lines[0], std::mem::take(&mut self.is_open));
        let text = &self.source[line.span.clone()];
        let heading = text
            .split_once(':')
            .map(|(word, _)| word.trim_matches('*').to_lowercase())
            .unwrap_or_default();
        // A bare "choice: 2" only repeats an item.
        if !text.contains(char::is_alphanumeric)
            || among(&heading, "choice option")
                && !text.contains(',')
                && text.split_whitespace().count() < 4
        {
            return 1;
        }
        if let Some(section) = line.heading(self.source) {
            self.section = section;
            if text.split_whitespace().count() > 4 {
                self.push(Role::Story, line.span.clone());
            }
            self.is_open = false;
            return 1;
        }
        if among(&heading, "answer solution") && !self.layout.passages.is_empty() {
            self.section = Section::Solution;
            return 1;
        }
        let is_first = self.layout.title.is_none()
            && self.layout.lists.is_empty()
            && self.layout.passages.is_empty();
        if let Some(title) = line
            .title(self.source, lines.get(1))
            .filter(|_| is_first && self.section == Section::Story)
            && (line.marker == Marker::Heading
                || line.numbers_puzzle(self.source)
                || lists::read(self.source, lines, false).is_none())
        {
            self.layout.title = Some(title);
            return 1;
        }
        if let Some(label) = self.choice(&line.marker) {
            if let Some(stem) = self.layout.passages.last_mut().filter(|it| it.role.is_labelled()) {
                stem.role = Role::Story;
            }
            self.push(Role::Choice(label), line.span.clone());
            return 1;
        }
        let may_list = match self.section {
            Section::Categories => true,
            Section::Story | Section::Questions => {
                !matches!(line.marker, Marker::Label(_)) || !self.layout.has_clues()
            }
            _ => line.marker == Marker::None && !is_open,
        };
        if let Some((found, taken)) = may_list
            .then(|| lists::read(self.source, lines, self.section == Section::Categories))
            .flatten()
        {
            let span = line.span.start..lines[if found.len() > 1 { 0 } else { taken - 1 }].span.end;
            // A sentence that brings in a list may set the scene, or state something.
            if let ([listed], Some((lead, _))) = (&found[..], text.split_once(':'))
                && listed.label.starts_with(&tidy(lead))
            {
                let span = line.span.start..line.span.start + lead.len() + 1;
                self.layout.passages.push(Passage { role: Role::Rules, span });
            }
            self.layout
                .lists
                .extend(found.into_iter().map(|it| Listed { span: span.clone(), ..it }));
            return taken;
        }
        let start = if among(&heading, "question q problem puzzle") {
            line.span.start + text.find(':').unwrap_or(0) + 1
        } else {
            line.span.start
        };
        let goes_on = is_open
            && line.marker == Marker::None
            && start == line.span.start
            && self.goes_on(line);
        match (self.role(line), self.layout.passages.last_mut()) {
            (_, Some(last)) if goes_on => (last.span.end, self.is_open) = (line.span.end, true),
            (Role::Clue { .. }, _) => {
                self.layout.passages.push(line.clue(self.source));
                self.is_open = true;
            }
            (role, _) => self.push(role, start..line.span.end),
        }
        1
    }

    fn push(&mut self, role: Role, span: Range<usize>) {
        self.layout.passages.push(Passage { role, span });
        self.is_open = true;
    }

    /// The label of a marked line, if it is a choice of the question before it, and no clue.
    fn choice(&self, marker: &Marker) -> Option<String> {
        let last = self
            .layout
            .passages
            .last()
            .filter(|_| matches!(marker, Marker::Label(_) | Marker::Bullet))?;
        let place = self
            .layout
            .passages
            .iter()
            .rev()
            .take_while(|it| matches!(it.role, Role::Choice(_)))
            .count();
        let label = if let Marker::Label(label) = marker {
            label.to_uppercase()
        } else {
            (place + 1).to_string()
        };
        if let Role::Choice(before) = &last.role {
            return (is_letter(before) == is_letter(&label)
                || is_roman(before) && is_roman(&label))
            .then_some(label);
        }
        let text = &self.source[last.span.clone()];
        let end = text.char_indices().rev().take(LONGEST_QUESTION).last().map_or(0, |it| it.0);
        let words = tokens(self.source, last.span.start + end..last.span.end);
        let start = words[..words.len().saturating_sub(1)]
            .iter()
            .rposition(|it| it.is(". ? !"))
            .map_or(0, |at| at + 1);
        let says = |list| words[start..].iter().any(|word| word.is(list));
        let is_lead_in = says("clues you") || says("conditions") && says(":") && !says("which");
        let picks =
            says("which") && says("?") && says("true false correct following") && !is_lead_in;
        let asks = (says("? must could can except which") || says("true") && !says(". :"))
            && !is_lead_in
            && !last.role.is_labelled();
        (picks || label == "A" && (asks || self.section == Section::Choices)).then_some(label)
    }

    /// Whether a line with no mark goes on with the passage before it.
    fn goes_on(&self, line: &Line) -> bool {
        let Some(last) = self.layout.passages.last() else { return false };
        let (before, text) = (&self.source[last.span.clone()], &self.source[line.span.clone()]);
        let is_ended = before
            .trim_end_matches(['"', '”', ')', '*', '\'', '’'])
            .ends_with(['.', '!', '?', ':']);
        let first = tokens_while(self.source, line.span.clone(), || false).into_iter().next();
        let is_aside =
            text.contains('?') || first.is_some_and(|it| it.capital && it.has(INSTRUCTING));
        let is_wrapped =
            before.rsplit('\n').next().is_some_and(|it| it.len() >= 60 || it.ends_with(','));
        match last.role {
            Role::Choice(_) => !is_ended && text.contains(':') && before.contains(':'),
            Role::Clue { .. } => !is_aside || !is_ended && text.starts_with(char::is_lowercase),
            Role::Line => !is_ended && text.starts_with(char::is_lowercase) && text.ends_with('.'),
            _ => !is_ended && (is_wrapped || text.starts_with(char::is_lowercase)),
        }
    }

    fn role(&self, line: &Line) -> Role {
        let (text, has_clues) = (&self.source[line.span.clone()], self.layout.has_clues());
        let is_clue = match (&line.marker, self.section) {
            (_, Section::Questions) if text.ends_with('?') => false,
            (Marker::Label(_), _) => true,
            (_, Section::Rules) => return Role::Rules,
            (Marker::Bullet, section) => section == Section::Clues || !self.is_marked,
            _ if text.ends_with(':') => false,
            (_, Section::Clues) => !self.is_marked || !has_clues,
            (_, section) => {
                !self.is_marked
                    && self.layout.lists.len() > 1
                    && !(section == Section::Questions && has_clues)
            }
        };
        match line.marker {
            _ if !is_clue => Role::Story,
            Marker::None => Role::Line,
            _ => Role::Clue { label: None, is_doubtful: false },
        }
    }
}
