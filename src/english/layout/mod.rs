//! Finds the parts of a printed puzzle: title, story, rules, lists of categories and clues.

mod implied;
mod lines;
mod lists;
mod prose;
mod series;

use std::ops::Range;

use super::words::sentences;
use super::words::token::{Token, tokens};
use crate::{CategoryDraft, caps};
use lines::{Line, Marker, Section};

pub(super) use implied::{ISLANDERS, add_islanders, add_row};

/// A category, with the words that introduced it.
#[derive(Debug, Clone)]
pub(super) struct Listed {
    pub(super) category: CategoryDraft,
    pub(super) label: String,
}

#[derive(Debug, Clone)]
pub(super) struct ClueText {
    pub(super) label: Option<String>,
    pub(super) span: Range<usize>,
    pub(super) is_doubtful: bool,
}

#[derive(Debug, Clone)]
pub(super) struct Paragraph {
    pub(super) span: Range<usize>,
    /// Whether it stood under a heading of rules, and so is no part of the story.
    pub(super) is_rule: bool,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Layout {
    pub(super) title: Option<String>,
    pub(super) story: Vec<Paragraph>,
    pub(super) lists: Vec<Listed>,
    pub(super) clues: Vec<ClueText>,
    /// Whether a printed solution was passed over.
    pub(super) has_solution: bool,
}

/// The text with each run of white space made one space.
pub(super) fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Layout {
    pub(super) fn of(source: &str) -> Self {
        let lines = lines::split(source);
        let mut layout = Self::default();
        let is_marked = lines.iter().any(|line| matches!(line.marker, Marker::Label(_)));
        let mut scan = Scan { source, section: Section::Story, is_marked, open: Open::Nothing };
        let mut at = 0;
        while at < lines.len() && scan.section != Section::Solution {
            at += scan.take(&mut layout, &lines[at..]);
        }
        layout.has_solution = scan.section == Section::Solution;
        prose::add_lists(source, &mut layout);
        layout.lists.truncate(caps::CATEGORIES + 1);
        lists::rejoin_last_items(source, &mut layout.lists);
        lists::name_apart(&mut layout.lists);
        layout
    }

    /// Every line that is not blank is a clue.
    pub(super) fn of_clues(source: &str) -> Self {
        let lines = lines::plain(source).into_iter().filter(|line| !line.span.is_empty());
        Self { clues: lines.map(|line| line.clue(source)).collect(), ..Self::default() }
    }

    pub(super) fn with_categories(mut self, categories: &[CategoryDraft]) -> Self {
        let listed =
            |category: &CategoryDraft| Listed { category: category.clone(), label: String::new() };
        self.lists = categories.iter().map(listed).collect();
        self
    }
}

/// What a following line may continue.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    Nothing,
    Paragraph,
    Clue { is_marked: bool },
}

struct Scan<'s> {
    source: &'s str,
    section: Section,
    /// Whether the text numbers its clues.
    is_marked: bool,
    open: Open,
}

impl Scan<'_> {
    /// Takes one or more lines from the start, and says how many.
    fn take(&mut self, layout: &mut Layout, lines: &[Line]) -> usize {
        let (line, open) = (&lines[0], std::mem::replace(&mut self.open, Open::Nothing));
        let text = &self.source[line.span.clone()];
        if !text.contains(|letter: char| letter.is_alphanumeric()) {
            return 1;
        }
        if let Some(section) = line.heading(self.source) {
            self.section = section;
            if text.split_whitespace().count() > 4 {
                layout.story.push(Paragraph { span: line.span.clone(), is_rule: false });
            }
            return 1;
        }
        let is_first = layout.title.is_none()
            && layout.story.is_empty()
            && layout.lists.is_empty()
            && layout.clues.is_empty();
        if let Some(title) = line.title(self.source, lines.get(1)).filter(|_| {
            is_first
                && self.section == Section::Story
                && (line.marker == Marker::Heading
                    || lists::read(self.source, lines, false).is_none())
        }) {
            layout.title = Some(title);
            return 1;
        }
        let is_labelled = matches!(line.marker, Marker::Label(_));
        let may_list = match self.section {
            Section::Categories => true,
            Section::Story | Section::Questions => !is_labelled || layout.clues.is_empty(),
            _ => line.marker == Marker::None && open == Open::Nothing,
        };
        if may_list
            && let Some((found, taken)) =
                lists::read(self.source, lines, self.section == Section::Categories)
        {
            layout.lists.extend(found);
            return taken;
        }
        let ends_sentence = |end: usize| {
            self.source[..end]
                .trim_end_matches(['"', '”', ')', '*', '\'', '’'])
                .ends_with(['.', '!', '?'])
        };
        if self.section == Section::Questions && line.marker != Marker::None && text.ends_with('?')
        {
            layout.story.push(Paragraph { span: line.span.clone(), is_rule: false });
            return 1;
        }
        let is_aside = is_instruction(self.source, line)
            || self.section == Section::Questions
                && line.marker == Marker::None
                && !layout.clues.is_empty();
        let is_clue = self.is_clue(line, layout.lists.len(), layout.clues.is_empty());
        match (open, layout.clues.last_mut(), layout.story.last_mut()) {
            (Open::Clue { is_marked }, Some(clue), _)
                if line.marker == Marker::None
                    && !is_aside
                    && (is_marked
                        || text.starts_with(char::is_lowercase)
                            && !ends_sentence(clue.span.end)
                            && text.ends_with('.')) =>
            {
                (clue.span.end, self.open) = (line.span.end, open);
            }
            (Open::Paragraph, _, Some(paragraph))
                if line.marker == Marker::None
                    && (!ends_sentence(paragraph.span.end)
                        && !self.source[..paragraph.span.end].ends_with(':')
                        || layout.lists.len() < 2 && !text.contains(':')) =>
            {
                (paragraph.span.end, self.open) = (line.span.end, open);
            }
            _ if !is_aside && is_clue => {
                layout.clues.push(line.clue(self.source));
                self.open = Open::Clue { is_marked: line.marker != Marker::None };
            }
            _ => {
                layout.story.push(Paragraph {
                    span: line.span.clone(),
                    is_rule: self.section == Section::Rules,
                });
                self.open = Open::Paragraph;
            }
        }
        1
    }

    fn is_clue(&self, line: &Line, lists: usize, is_first: bool) -> bool {
        match (&line.marker, self.section) {
            (Marker::Label(_), _) => true,
            (_, Section::Rules) => false,
            (Marker::Bullet, section) => section == Section::Clues || !self.is_marked,
            (_, Section::Clues) => !self.is_marked || is_first,
            _ => !self.is_marked && lists > 1,
        }
    }
}

/// A question or a word to the solver, which states nothing.
fn is_instruction(source: &str, line: &Line) -> bool {
    if matches!(line.marker, Marker::Label(_)) {
        return false;
    }
    let words = tokens(source, line.span.clone());
    let sentences = sentences::split(&words);
    let is_idle = |sentence: &&[Token]| {
        let opens = sentence[0].is(
            "determine find use using work figure solve match good have enjoy deduce fill identify",
        );
        sentences::is_question(sentence) || opens && line.marker == Marker::None
    };
    sentences.iter().all(is_idle)
}
