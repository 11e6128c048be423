//! Books: their parts, their order and their page numbers.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use logigrid::pictures::{Book, PageSize, Sheet};
use logigrid::{Level, Limits, PuzzleKind, Request, StopSignal};

use crate::{book, read};

/// The words on each page, parted by `|` where there were tags.
fn pages(book: &Book) -> Vec<String> {
    let words = |page: &str| {
        let texts = page.split('<').filter(|it| !it.starts_with("style"));
        let texts = texts.filter_map(|it| Some(it.split_once('>')?.1.trim()));
        texts.filter(|it| !it.is_empty()).collect::<Vec<_>>().join("|")
    };
    book.to_html().split("<section").skip(1).map(words).collect()
}

fn mixed() -> Book {
    let sheet = |(kind, level): (PuzzleKind, Level)| {
        let request = Request::new(kind).items(4).level(level).seed("book");
        let record = logigrid::generate(&request, 0, &Limits::new()).unwrap();
        Sheet::new(&record.solved().puzzle(), &Limits::new()).unwrap()
    };
    let asked = [
        (PuzzleKind::Grid, Level::Hard),
        (PuzzleKind::Dominosa, Level::Easy),
        (PuzzleKind::Knights, Level::Medium),
    ];
    Book::new(asked.map(sheet))
}

#[test]
fn a_book_has_its_parts_in_order_on_the_pages_that_its_contents_give() {
    let pages = pages(&mixed().page("6x9in".parse().unwrap()).hints(true).walkthroughs(true));
    assert_eq!(pages[0], "Logic Puzzles|3 puzzles");
    let contents: Vec<_> = pages[1].split('|').collect();
    let lines: Vec<_> = contents[1..contents.len() - 2].chunks(2).collect();
    for line in &lines {
        let page = &pages[line[1].parse::<usize>().unwrap() - 1];
        assert!(page.starts_with(line[0]) && page.ends_with(&format!("|{}", line[1])), "{line:?}");
    }
    let parts: Vec<_> = lines.iter().map(|it| it[0].split('.').next().unwrap()).collect();
    let wanted = "How to solve, Easy puzzles, 1, Medium puzzles, 2, Hard puzzles, 3, Hints, \
                  Solutions, Walk-throughs";
    assert_eq!(parts.join(", "), wanted);
    assert!(pages[2].contains("|Dominosa|") && pages[2].contains("Who tells the truth?"));
    assert_eq!(pages.concat().matches("To start:").count(), 3);
}

#[test]
fn loose_sheets_keep_their_order_and_a_book_can() {
    let level = |pages: Vec<String>, at: usize| pages[at].contains("Level: hard");
    assert!(level(pages(&mixed()), 0));
    assert!(level(pages(&mixed().title("Mine").chapters(false)), 3));
    assert!(pages(&mixed().title("Mine").front_matter(false))[0].starts_with("Easy puzzles"));
}

#[test]
fn long_contents_move_the_pages_after_them() {
    let sheet = Sheet::new(&read("A: x, y\nB: p, q\n1. x is p"), &Limits::new()).unwrap();
    let pages = pages(&Book::new(vec![sheet; 60]).page("A5".parse().unwrap()));
    let last = pages.iter().position(|it| it.starts_with("Puzzle 60|Level")).unwrap();
    assert!(pages[2].contains(&format!("Puzzle 60|{}|", last + 1)), "{}", pages[2]);
}

#[test]
fn questions_and_objectives_are_answered_with_the_solutions() {
    let setting = "Name: Amy, Bo\nPet: cat, dog\nAge: 7, 9\n1. Amy is cat";
    let asked = read(&format!("{setting}\nask: Pet(Bo)\nask: Age(Bo)\nask: Bo is cat"));
    let back = pages(&book(&asked)).pop().unwrap();
    for answer in ["? Answer: dog|", "? This cannot be determined.|", "? Answer: no|"] {
        assert!(back.contains(answer), "{back}");
    }
    assert!(!pages(&book(&asked).solutions(false)).concat().contains("Answer"));
    for (goal, age) in [("maximize", 9), ("minimize", 7)] {
        let back = pages(&book(&read(&format!("{setting}\n{goal}: Age(Bo)")))).pop().unwrap();
        assert!(back.contains(&format!("Bo|dog|{age}|This is a best solution")), "{back}");
    }
}

#[test]
fn a_story_longer_than_a_page_loses_no_word() {
    let story: Vec<_> = (0..3000).map(|it| format!("z{it}")).collect();
    let text = format!("story: {}\nA: x, y\nB: p, q\n1. x is p", story.join(" "));
    let pages = pages(&book(&read(&text)).page("6x9in".parse().unwrap()));
    let words = pages.iter().flat_map(|page| page.split([' ', '|']));
    assert!(pages.len() > 4 && words.filter(|it| it.starts_with('z')).eq(&story));
}

#[test]
fn page_sizes_are_read_as_people_write_them() {
    let size = |text: &str| text.parse::<PageSize>();
    for same in ["6 x 9 in", "6×9IN", "6in x 9in", "6.0x9.00in"] {
        assert_eq!(size(same).unwrap(), size("6x9in").unwrap());
    }
    assert_eq!(size("a4").unwrap(), size("210x297mm").unwrap());
    for bad in ["", "B7", "6x9", "6x9mm", "0x9in", "-6x9in", "NaNx9in", "infx9in", "6x9x2in"] {
        assert!(size(bad).unwrap_err().to_string().contains("is no page size; give"), "{bad}");
    }
}

#[test]
fn a_stop_at_any_poll_gives_an_error_and_no_part_of_a_book() {
    let book = mixed().title("Book").hints(true);
    let finishes = |last: &usize| {
        let (last, polls) = (*last, AtomicUsize::new(0));
        let signal = StopSignal::new().polling(move || polls.fetch_add(1, Relaxed) == last);
        let html = book.to_html_within(&Limits::new().signal(signal));
        html.map(|html| assert_eq!(html, book.to_html())).is_ok()
    };
    assert!((0..).step_by(3).find(finishes).unwrap() >= 4 * book.sheets().len());
}
