//! A puzzle on its page, or on two if its picture would be too small under the clues.

use maud::{Markup, PreEscaped, html};

use super::pages::Pages;
use super::paper::MILLIMETRE;
use super::sheet::{Picture, Sheet};
use super::typeset::{GAP, Galley, Paragraph, Style};
use super::{LEAST_SCALE, PlacedSheet};
use crate::pictures::figure::Figure;
use crate::pictures::markup::{is_authored, untold_categories};
use crate::pictures::words::{Message, Words};
use crate::pictures::{Chart, staircase};
use crate::{Basis, Kind, Puzzle, Sentence, Status};

/// A box that is large enough to mark with a pencil.
const ROOMY: f64 = 4.2 * MILLIMETRE;
/// With smaller boxes, a grid of more than three columns is worth folding.
const FOLD_BELOW: f64 = 5.0 * MILLIMETRE;
/// Neither that nor a second page is worth less than this gain in size.
const GAIN: f64 = 1.12;

/// A picture, fitted to some room.
struct Fitted {
    figure: Figure,
    description: Message,
    /// The side of one of its boxes, on paper.
    side: f64,
    greatest_scale: f64,
}

impl Fitted {
    fn new(picture: &Picture, room: [f64; 2]) -> Self {
        match picture {
            Picture::Staircase(puzzle) => Self::staircase(puzzle, room),
            Picture::Drawn(figure, description) => {
                // Its boxes hold numbers or names, which need more room than ticks.
                let (figure, side) = (figure.clone(), 22.0 * figure.scale_to(room).min(1.6));
                Self { figure, description: *description, side, greatest_scale: 1.6 }
            }
        }
    }

    /// The less room it has, the larger its names are beside its boxes. If the boxes are still too
    /// small, its last columns move into the empty corner.
    fn staircase(puzzle: &Puzzle, room: [f64; 2]) -> Self {
        let drawn = |side: f64, columns: usize| {
            let figure = staircase::blank(puzzle, side, columns, room);
            let side = side * figure.scale_to(room).min(1.15);
            Self { figure, description: Message::GridPicture, side, greatest_scale: 1.15 }
        };
        let columns = puzzle.categories().len() - 1;
        let mut airy = [38.0, 32.0, 26.0].into_iter().map(|side| drawn(side, columns));
        airy.find(|it| it.figure.scale_to(room) >= 0.85).unwrap_or_else(|| {
            let folded =
                (columns.div_ceil(2).max(3)..columns).rev().map(|columns| drawn(20.0, columns));
            folded.fold(drawn(20.0, columns), |best, next| {
                if best.side < FOLD_BELOW && next.side > GAIN * best.side { next } else { best }
            })
        })
    }

    /// It takes all that the text leaves, which is a little more than was reckoned.
    fn to_html(&self, words: &Words) -> Markup {
        let height = (self.figure.size()[1] * self.greatest_scale).floor();
        html! {
            figure class="lg-rest" style={ "--lg-height: " (height) "px; margin-top: " (GAP) "px" } {
                (PreEscaped(self.figure.to_svg(&words.say(self.description))))
            }
        }
    }
}

/// Adds a puzzle, and gives the page on which it starts. In a bound book, two pages face each other.
pub(super) fn add(
    pages: &mut Pages,
    entry: &PlacedSheet<'_>,
    words: &Words,
    is_bound: bool,
) -> usize {
    let text = text(pages, entry, words);
    let mut number = pages.next_number();
    let mut title = pages.galley(1);
    title.set(Style::Title, Paragraph::authored(&entry.short_heading()));
    let Some(picture) = &entry.sheet.picture else {
        pages.flow_under(title, text);
        return number;
    };
    let (width, height) = (pages.size.text_width(), pages.size.text_height() - GAP);
    let room = [width, height - title.height()];
    let alone = Fitted::new(picture, room);
    let under = |left: f64| {
        let fitted = Fitted::new(picture, [width, left.max(0.0)]);
        (fitted.side >= ROOMY || GAIN * fitted.side >= alone.side).then_some(fitted)
    };
    let is_spread = under(height - text.height()).is_none();
    if is_spread && is_bound && number % 2 == 1 {
        let mut notes = pages.galley(1);
        notes.add(Style::Title, &words.say(Message::Notes));
        pages.flow(notes);
        number += 1;
    }
    let left = pages.flow_under(title.clone(), text) - GAP;
    if let Some(fitted) = under(left) {
        pages.finish_with(&fitted.to_html(words));
        return number;
    }
    // A chart for the answer goes under the grid, or else under the clues.
    let spare = room[1] - GAP - alone.figure.size()[1] * alone.figure.scale_to(room);
    let under_grid = blank_chart(pages, picture, spare, words);
    if let (None, Some(chart)) = (&under_grid, blank_chart(pages, picture, left, words)) {
        pages.finish_with(&chart);
    }
    pages.flow(title);
    pages.finish_with(&alone.to_html(words));
    pages.finish_with(&under_grid.unwrap_or_default());
    number
}

/// The chart of a staircase's rows, if it fits this height.
fn blank_chart(pages: &Pages, picture: &Picture, height: f64, words: &Words) -> Option<Markup> {
    let Picture::Staircase(puzzle) = picture else { return None };
    let (chart, mut galley) = (Chart::blank(puzzle).draw(words), pages.galley(1));
    let scale = chart.scale_to([galley.width, height]).min(1.15);
    galley.picture(&chart, &words.say(Message::ChartPicture), scale);
    galley.blocks.pop().filter(|_| scale >= LEAST_SCALE).map(|block| block.html)
}

fn text(pages: &Pages, entry: &PlacedSheet<'_>, words: &Words) -> Galley {
    let mut galley = pages.galley(1);
    let (printed, basis) = (&entry.printed, entry.sheet.puzzle.basis());
    galley.set(Style::Title, Paragraph::authored(&entry.heading));
    galley.add(Style::Byline, &byline(entry.sheet, words));
    printed.story.iter().for_each(|text| galley.set(Style::Text, Paragraph::authored(text)));
    set_list(&mut galley, &words.say(Message::Categories), &untold_categories(basis, printed));
    set_list(&mut galley, &words.say(Message::Rules), &printed.rules);
    if !printed.clues.is_empty() {
        galley.add(Style::Subheading, &words.say(Message::Clues));
    }
    // Many short clues leave the grid more room in two columns.
    let [wide, narrow] = [1, 2].map(|columns| clues(pages.galley(columns), entry, words));
    let halved = narrow.halved();
    if wide.blocks.len() >= 10 && halved.height < galley.tallest.min(0.7 * wide.height()) {
        galley.blocks.push(halved);
    } else {
        galley.blocks.extend(wide.blocks);
    }
    set_list(&mut galley, &words.say(Message::Questions), &printed.questions);
    if let Basis::Model(kind) = basis
        && let Some(diagram) = kind.diagram()
    {
        galley.add(Style::Text, &diagram.pieces.join(", "));
    }
    let figure = printed.figure.iter().filter(|_| entry.sheet.picture.is_none());
    figure.flat_map(|it| it.lines()).for_each(|line| galley.add(Style::Fixed, line));
    galley
}

fn clues(mut galley: Galley, entry: &PlacedSheet<'_>, words: &Words) -> Galley {
    for clue in &entry.printed.clues {
        let label = &clue.label.as_ref().map(|label| format!("{label}.")).unwrap_or_default();
        let gloss = clue.gloss.iter().map(|it| words.fill(Message::Gloss, &[("meaning", it)]));
        let text = &gloss.fold(clue.text.to_string(), |text, gloss| text + " " + &gloss);
        let is_authored = is_authored(entry.sheet.puzzle.basis(), clue);
        galley.set(Style::Item, Paragraph { label, is_authored, ..Paragraph::new(text) });
    }
    galley
}

/// The later lines of an entry, such as a question's choices, are set in.
fn set_list(galley: &mut Galley, heading: &str, entries: &[Sentence]) {
    if !entries.is_empty() {
        galley.add(Style::Subheading, heading);
    }
    for entry in entries {
        for (index, line) in entry.to_string().lines().enumerate() {
            let (label, inset) = if index == 0 { ("•", 0.0) } else { ("", 1.2) };
            galley
                .set(Style::Item, Paragraph { label, inset, ..Paragraph::new(line.trim_start()) });
        }
    }
}

pub(super) fn byline(sheet: &Sheet, words: &Words) -> String {
    let verdict = words.say(match sheet.status() {
        Status::Unique if sheet.is_checked() => Message::Checked,
        Status::Unique => Message::NotCertified,
        Status::None => Message::Unsolvable,
        _ => Message::Ambiguous,
    });
    let Some(level) = sheet.least_level() else { return verdict };
    let message = if sheet.level().is_some() { Message::OfLevel } else { Message::OfLevelOrHarder };
    format!("{} · {verdict}", words.fill(message, &[("level", &words.level(level))]))
}
