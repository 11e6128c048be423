//! Sheets and books for paper.
//!
//! A `sheet` is what is known of one puzzle. The `front`, the `puzzle_pages` and the `back` put
//! that into words, `typeset` measures them, and `pages` cuts them to the size of the `paper`.

mod back;
mod front;
mod pages;
mod paper;
mod puzzle_pages;
mod sheet;
mod typeset;

use maud::html;

use super::figure::shortened;
use super::markup::document;
use super::words::{Message, Words};
use crate::{Error, Limits, PrintedPuzzle};
use front::Pointer;
use pages::Pages;
pub use paper::PageSize;
pub use sheet::Sheet;
use typeset::Style;

/// In a chart that is drawn smaller, the names are under six points.
const LEAST_SCALE: f64 = 0.62;

/// Puzzles as HTML for paper, on numbered pages.
///
/// With a title, or with a page size and several puzzles, it has front matter and chapters.
/// Otherwise it is loose sheets in the order given.
#[derive(Debug, Clone)]
pub struct Book {
    sheets: Vec<Sheet>,
    title: Option<String>,
    page: Option<PageSize>,
    has_front_matter: Option<bool>,
    has_chapters: Option<bool>,
    has_hints: bool,
    has_solutions: bool,
    has_walkthroughs: bool,
}

/// A sheet in its place in a book.
struct PlacedSheet<'a> {
    sheet: &'a Sheet,
    printed: PrintedPuzzle,
    heading: String,
}

impl PlacedSheet<'_> {
    /// For wherever it is repeated.
    fn short_heading(&self) -> String {
        shortened(&self.heading, 600.0, false)
    }
}

impl Book {
    /// A book of these sheets. They are numbered if there are several.
    pub fn new(sheets: impl IntoIterator<Item = Sheet>) -> Self {
        Self {
            sheets: sheets.into_iter().collect(),
            title: None,
            page: None,
            has_front_matter: None,
            has_chapters: None,
            has_hints: false,
            has_solutions: true,
            has_walkthroughs: false,
        }
    }

    /// With this on its title page.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// On pages of this size. Without one, they fit both A4 and Letter.
    #[must_use]
    pub fn page(self, size: PageSize) -> Self {
        Self { page: Some(size), ..self }
    }

    /// With or without a title page, contents and how to solve.
    #[must_use]
    pub fn front_matter(self, is_wanted: bool) -> Self {
        Self { has_front_matter: Some(is_wanted), ..self }
    }

    /// With a chapter for each level, or with all puzzles in the order given.
    #[must_use]
    pub fn chapters(self, is_wanted: bool) -> Self {
        Self { has_chapters: Some(is_wanted), ..self }
    }

    /// With or without hints at the back.
    #[must_use]
    pub fn hints(self, has_hints: bool) -> Self {
        Self { has_hints, ..self }
    }

    /// With or without the solutions, and the answers to questions.
    #[must_use]
    pub fn solutions(self, has_solutions: bool) -> Self {
        Self { has_solutions, ..self }
    }

    /// With or without brief walk-throughs at the back.
    #[must_use]
    pub fn walkthroughs(self, has_walkthroughs: bool) -> Self {
        Self { has_walkthroughs, ..self }
    }

    /// Adds a sheet. If the book has hints or walk-throughs, its steps are found now, under these
    /// limits. Those of other sheets are found by [`Self::to_html`], within a fixed allowance.
    pub fn add(&mut self, sheet: Sheet, limits: &Limits) -> Result<(), Error> {
        if self.has_hints || self.has_walkthroughs {
            sheet.explain(limits)?;
        }
        self.sheets.push(sheet);
        Ok(())
    }

    /// Its sheets, in the order given.
    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    /// One HTML file, with no script.
    pub fn to_html(&self) -> String {
        self.to_html_within(&Limits::new()).expect("nothing can stop it")
    }

    /// The same, under a timeout or a stop signal.
    pub fn to_html_within(&self, limits: &Limits) -> Result<String, Error> {
        let limits = &limits.started();
        let (words, entries) = (&self.words(), self.entries(limits)?);
        let size = self.page.unwrap_or(PageSize::OFFICE);
        let title = self.title.clone().unwrap_or_else(|| match &entries[..] {
            [only] if !self.has_front_matter() => only.heading.clone(),
            _ => words.say(Message::BookTitle),
        });
        let front = |pointers: &[Pointer]| {
            let mut pages = Pages::new(size, 0, limits);
            if self.has_front_matter() {
                front::title_page(&mut pages, &title, entries.len(), words);
                front::contents(&mut pages, pointers, words);
            }
            pages
        };
        // Title and contents mostly take two pages. Their length does not depend on the numbers in
        // them, so a second pass is the last.
        let pass = |before: usize| {
            let mut body = Pages::new(size, before, limits);
            self.fill(&mut body, &entries).map(|pointers| (front(&pointers), body))
        };
        let guess = if self.has_front_matter() { 2 } else { 0 };
        let (front, body) = match pass(guess)? {
            (front, _) if front.next_number() != guess + 1 => pass(front.next_number() - 1)?,
            pages => pages,
        };
        let paper = self.page.map(|it| format!("size: {:.2}px {:.2}px; ", it.width, it.height));
        let paper = format!("@page {{ {}margin: 0; }}\n", paper.unwrap_or_default());
        let style = [include_str!("book.css"), &paper, &Pages::css(size), &Style::css()].concat();
        Ok(document(words, &title, &style, &html! { (front.to_html()) (body.to_html()) }.0))
    }

    /// Its own words are in the language of its first puzzle.
    fn words(&self) -> Words {
        self.sheets.first().map(|sheet| Words::of(&sheet.puzzle)).unwrap_or_default()
    }

    fn is_bound(&self) -> bool {
        self.title.is_some() || self.page.is_some() && self.sheets.len() > 1
    }

    fn has_front_matter(&self) -> bool {
        self.has_front_matter.unwrap_or(self.is_bound())
    }

    fn has_chapters(&self) -> bool {
        self.has_chapters.unwrap_or(self.is_bound())
    }

    /// The sheets in the order of printing.
    fn entries(&self, limits: &Limits) -> Result<Vec<PlacedSheet<'_>>, Error> {
        let (words, mut sheets) = (&self.words(), Vec::from_iter(&self.sheets));
        if self.has_chapters() {
            sheets.sort_by_key(|sheet| (sheet.least_level().is_none(), sheet.least_level()));
        }
        let numbered = sheets.into_iter().zip(1..).map(|(sheet, number)| {
            let printed = crate::english::printed(&sheet.puzzle);
            let heading = match (&printed.title, self.sheets.len()) {
                (Some(title), 1) => title.clone(),
                (Some(title), _) => {
                    words.fill(Message::Numbered, &[("number", &number), ("title", title)])
                }
                (None, 1) => words.say(Message::Untitled),
                (None, _) => words.fill(Message::UntitledNumber, &[("number", &number)]),
            };
            limits.check().map(|()| PlacedSheet { sheet, printed, heading })
        });
        numbered.collect()
    }

    /// Makes all pages after the contents, and gives the lines of the contents.
    fn fill(&self, pages: &mut Pages, entries: &[PlacedSheet<'_>]) -> Result<Vec<Pointer>, Error> {
        let (words, mut pointers) = (&self.words(), Vec::new());
        let part = |pages: &mut Pages, heading: Message, galley| {
            let (text, page) = (words.say(heading), pages.next_number());
            pages.part(text.clone(), galley);
            Pointer { text, is_puzzle: false, page }
        };
        if self.has_front_matter() {
            let galley = front::how_to_solve(pages, self, entries);
            pointers.push(part(pages, Message::HowToSolve, galley));
        }
        pages.foot = Some(String::new());
        let mut chapter = None;
        for entry in entries {
            pages.limits.check()?;
            let level = entry.sheet.least_level();
            if self.has_chapters() && chapter.replace(level) != Some(level) {
                let (page, text) = (pages.next_number(), front::chapter(pages, level, words));
                pointers.push(Pointer { text, is_puzzle: false, page });
            }
            let page = puzzle_pages::add(pages, entry, words, self.has_front_matter());
            pointers.push(Pointer { text: entry.short_heading(), is_puzzle: true, page });
        }
        type Set = fn(&Pages, &[PlacedSheet<'_>], &Words) -> Result<typeset::Galley, Error>;
        let back: [(bool, Message, Set); 3] = [
            (self.has_hints, Message::Hints, back::hints),
            (self.has_solutions, Message::Solutions, back::solutions),
            (self.has_walkthroughs, Message::Walkthroughs, back::walkthroughs),
        ];
        for (_, heading, set) in back.into_iter().filter(|it| it.0 && !entries.is_empty()) {
            let galley = set(pages, entries, words)?;
            pointers.push(part(pages, heading, galley));
        }
        Ok(pointers)
    }
}
