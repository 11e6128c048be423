//! Cutting galleys into numbered pages.

use maud::{Markup, PreEscaped, html};

use super::paper::{FOOT, INNER_MARGIN, MARGIN, PageSize};
use super::typeset::{Galley, Style};
use crate::Limits;

const GUTTER: f64 = 22.0;

struct Page {
    /// What stands above the columns.
    head: String,
    columns: Vec<String>,
    font_size: f64,
    /// What stands beside its number. A title page has neither.
    foot: Option<String>,
}

/// A run of pages.
pub(super) struct Pages {
    pub(super) size: PageSize,
    /// How many pages come before these.
    before: usize,
    pages: Vec<Page>,
    /// The part of the book that new pages belong to.
    pub(super) foot: Option<String>,
    /// They are checked at each puzzle.
    pub(super) limits: Limits,
}

impl Pages {
    pub(super) fn new(size: PageSize, before: usize, limits: &Limits) -> Self {
        Self { size, before, pages: Vec::new(), foot: Some(String::new()), limits: limits.clone() }
    }

    pub(super) fn next_number(&self) -> usize {
        self.before + self.pages.len() + 1
    }

    /// An empty galley, for pages of so many columns.
    pub(super) fn galley(&self, columns: usize) -> Galley {
        let width = (self.size.text_width() + GUTTER) / columns as f64 - GUTTER;
        let (font_size, tallest) = (self.size.font_size(), self.size.text_height() * 0.46);
        Galley { width, font_size, tallest, blocks: Vec::new() }
    }

    /// Starts a part of the book, whose heading spans its columns.
    pub(super) fn part(&mut self, heading: String, galley: Galley) {
        let mut head = self.galley(1);
        head.add(Style::Part, &heading);
        self.foot = Some(heading);
        self.pour([head, self.galley(1)], galley);
    }

    /// Starts a page, and gives the height that is left on the last one that it fills.
    pub(super) fn flow(&mut self, galley: Galley) -> f64 {
        self.flow_under(self.galley(1), galley)
    }

    /// The same, with a heading on each page after the first.
    pub(super) fn flow_under(&mut self, running_head: Galley, galley: Galley) -> f64 {
        self.pour([self.galley(1), running_head], galley)
    }

    /// A page with nothing but this, a little above its middle.
    pub(super) fn display(&mut self, galley: Galley) {
        let first = self.pages.len();
        self.flow(galley);
        for column in self.pages[first..].iter_mut().flat_map(|page| &mut page.columns) {
            *column = html! { div class="lg-display" { (PreEscaped(&*column)) } }.0;
        }
    }

    /// Adds to the last page something that fits in what is left of it.
    pub(super) fn finish_with(&mut self, html: &Markup) {
        if let Some(column) = self.pages.last_mut().and_then(|page| page.columns.last_mut()) {
            column.push_str(&html.0);
        }
    }

    fn pour(&mut self, [head, running_head]: [Galley; 2], galley: Galley) -> f64 {
        let count = ((self.size.text_width() + GUTTER) / (galley.width + GUTTER)).round() as usize;
        let page = |head: &Galley| Page {
            head: head.blocks.iter().map(|it| it.html.0.as_str()).collect(),
            columns: vec![String::new(); count],
            font_size: galley.font_size,
            foot: self.foot.clone(),
        };
        let mut height = self.size.text_height() - head.height();
        let mut current = page(&head);
        let (mut column, mut used) = (0, 0.0);
        for (index, block) in galley.blocks.iter().enumerate() {
            let kept = galley.blocks[index..].split_inclusive(|it| !it.keeps_next).next();
            let kept: f64 = kept.into_iter().flatten().map(|it| it.height).sum();
            let is_split = used + kept > height && (kept <= height || used + block.height > height);
            if used > 0.0 && is_split {
                (column, used) = ((column + 1) % count, 0.0);
                if column == 0 {
                    self.pages.push(std::mem::replace(&mut current, page(&running_head)));
                    height = self.size.text_height() - running_head.height();
                }
            }
            current.columns[column].extend([&block.html.0, "\n"]);
            used += block.height;
        }
        self.pages.push(current);
        height - used
    }

    /// The rules that give a page the room that it is filled with.
    pub(super) fn css(size: PageSize) -> String {
        // A page as tall as its paper could spill onto a second by rounding.
        let (width, height, bottom) = (size.width, size.height - 1.0, MARGIN + FOOT - 1.0);
        format!(
            ".lg-page {{ width: {width:.2}px; height: {height:.2}px; --lg-foot: {MARGIN}px; \
             padding: {MARGIN}px {MARGIN}px {bottom}px {INNER_MARGIN}px; }}\n\
             .lg-page.lg-left {{ padding-left: {MARGIN}px; padding-right: {INNER_MARGIN}px; }}\n\
             .lg-columns {{ gap: {GUTTER}px; }}\n"
        )
    }

    pub(super) fn to_html(&self) -> Markup {
        html! {
            @for (page, number) in self.pages.iter().zip(self.before + 1..) {
                section class={ "lg-page" @if number % 2 == 0 { " lg-left" } } id={ "page-" (number) }
                    style={ "font-size: " (self.size.font_size()) "px" }
                {
                    (PreEscaped(&page.head))
                    div class="lg-columns" style={ "font-size: " (page.font_size) "px" } {
                        @for column in &page.columns { div { "\n" (PreEscaped(column)) } }
                    }
                    @if let Some(foot) = &page.foot { footer { span { (foot) } b { (number) } } }
                }
                "\n"
            }
        }
    }
}
