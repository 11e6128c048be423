//! The title page, the contents, how to solve, and the page that opens a chapter.

use super::pages::Pages;
use super::typeset::{Galley, Paragraph, Style};
use super::{Book, PlacedSheet};
use crate::pictures::words::Message::{self, *};
use crate::pictures::words::Words;
use crate::{AnyPuzzle, Level, Role, tiling};

/// A line of the contents.
pub(super) struct Pointer {
    pub(super) text: String,
    pub(super) is_puzzle: bool,
    pub(super) page: usize,
}

pub(super) fn title_page(pages: &mut Pages, title: &str, count: usize, words: &Words) {
    let mut galley = pages.galley(1);
    galley.set(Style::Cover, Paragraph::authored(title));
    let message = if count == 1 { OnePuzzle } else { ManyPuzzles };
    galley.add(Style::Text, &words.fill(message, &[("count", &count)]));
    pages.foot = None;
    pages.display(galley);
}

pub(super) fn contents(pages: &mut Pages, pointers: &[Pointer], words: &Words) {
    let is_long = pointers.len() > 40 && pages.size.is_wide();
    let mut galley = pages.galley(1 + usize::from(is_long));
    for Pointer { text, is_puzzle, page } in pointers {
        let style = if *is_puzzle { Style::Item } else { Style::Subheading };
        galley.set(style, Paragraph { page: Some(*page), ..Paragraph::authored(text) });
    }
    pages.part(words.say(Contents), galley);
}

/// It tells only of the kinds of puzzle and the parts that the book has.
pub(super) fn how_to_solve(pages: &Pages, book: &Book, entries: &[PlacedSheet<'_>]) -> Galley {
    const GUIDES: [(Message, &[Message]); 4] = [
        (GridsHeading, &[GridsMarks, GridsLines, GridsCarry]),
        (TestimonyHeading, &[Testimony]),
        (DominosaHeading, &[Dominosa]),
        (OthersHeading, &[Others]),
    ];
    let needs = |puzzle: &AnyPuzzle, guide: Message| match puzzle {
        AnyPuzzle::Grid(grid) if guide == TestimonyHeading => {
            grid.clues().any(|clue| matches!(clue.role(), Role::Testimony(_)))
        }
        AnyPuzzle::Grid(_) => guide == GridsHeading,
        _ if puzzle.downcast::<tiling::Dominosa>().is_some() => guide == DominosaHeading,
        _ => guide == OthersHeading,
    };
    let (words, mut galley) = (&book.words(), pages.galley(1));
    galley.add(Style::Text, &words.say(HowToStart));
    for (heading, paragraphs) in GUIDES {
        if entries.iter().any(|entry| needs(&entry.sheet.puzzle, heading)) {
            galley.add(Style::Subheading, &words.say(heading));
            paragraphs.iter().for_each(|&it| galley.add(Style::Text, &words.say(it)));
        }
    }
    galley.add(Style::Subheading, &words.say(StuckHeading));
    galley.add(Style::Text, &words.say(Stuck));
    let parts = [
        (book.has_hints, SeeHints),
        (book.has_solutions, SeeSolutions),
        (book.has_walkthroughs, SeeWalkthroughs),
    ];
    let parts: Vec<_> = parts.iter().filter(|it| it.0).map(|it| words.say(it.1)).collect();
    galley.add(Style::Text, &parts.join(" "));
    galley
}

/// Opens the chapter of a level, and gives its heading.
pub(super) fn chapter(pages: &mut Pages, level: Option<Level>, words: &Words) -> String {
    let [heading, motto] = match level {
        Some(Level::Easy) => [EasyChapter, EasyMotto],
        Some(Level::Medium) => [MediumChapter, MediumMotto],
        Some(Level::Hard) => [HardChapter, HardMotto],
        Some(Level::Expert) => [ExpertChapter, ExpertMotto],
        Some(Level::Extreme) => [ExtremeChapter, ExtremeMotto],
        None => [OtherChapter, OtherMotto],
    }
    .map(|it| words.say(it));
    let mut galley = pages.galley(1);
    galley.add(Style::Part, &heading);
    galley.add(Style::Text, &motto);
    pages.foot = Some(String::new());
    pages.display(galley);
    pages.foot = Some(heading.clone());
    heading
}
