//! Pictures, pages and tables.

#[path = "../support/mod.rs"]
mod support;

mod books;
mod player;

use std::path::Path;

use logigrid::pictures::{Book, Chart, Grid, Sheet, Tiles, clues_html, explanation_page, table};
use logigrid::tiling::{Dominosa, ExactCover};
use logigrid::{
    Board, Error, ItemId, Kind, Limits, Mark, Method, NamedMark, Options, Puzzle, Solution,
};
use support::puzzles::{example, read};

const PETS: &str = "Name: Amy, Bo\nPet: cat, dog\nAge: 7, 8\n1. Amy is cat";
const CHECKED: &str = "exactly one solution, checked";

fn solution(puzzle: &Puzzle) -> Solution {
    puzzle.solve(&Options::new()).unwrap().solution.unwrap()
}

fn book(puzzle: &impl Kind) -> Book {
    Book::new([Sheet::new(puzzle, &Limits::default()).unwrap()])
}

/// Each cell of a still picture that has this class.
fn cells(svg: &str, class: &str) -> Vec<(ItemId, ItemId)> {
    let opening = format!("<g class=\"{class}\" data-cell=\"");
    let names = svg.lines().filter_map(|line| line.strip_prefix(&opening)?.split('"').next());
    let id = |index: &str| ItemId::new(index.parse().unwrap());
    names.map(|name| name.split_once('-').map(|(a, b)| (id(a), id(b))).unwrap()).collect()
}

#[test]
fn a_solved_grid_has_each_pair_of_items_once_with_its_mark() {
    for name in ["agents", "market", "rota", "murder", "keys"] {
        let puzzle = example(name);
        let solution = solution(&puzzle);
        let svg = Grid::solved(&solution).to_svg().unwrap();
        let (mut ticks, mut crosses) = (cells(&svg, "lg-tick"), cells(&svg, "lg-cross"));
        ticks.sort();
        crosses.sort();
        let items = || (0..puzzle.items().len()).map(ItemId::new);
        let pairs = items().flat_map(|a| items().map(move |b| (a, b)));
        let pairs = pairs.filter(|&(a, b)| puzzle[a].category() < puzzle[b].category());
        let wanted: (Vec<_>, Vec<_>) = pairs.partition(|&(a, b)| solution.together(a, b));
        assert_eq!((ticks, crosses), wanted, "{name}");
    }
}

#[test]
fn odds_show_percentages_and_what_is_settled() {
    let odds = read(PETS).odds(&Options::new()).unwrap();
    let wanted = "\
       |  Pet       |  Age
Name:  |  cat  dog  |  7    8
Amy    |  O    x    |  50%  50%
Bo     |  x    O    |  50%  50%

Age:   |  cat  dog
7      |  50%  50%
8      |  50%  50%
";
    assert_eq!(Grid::odds(&odds).to_text().unwrap().trim(), wanted.trim());
    assert_eq!(cells(&Grid::odds(&odds).to_svg().unwrap(), "lg-share").len(), 8);
    let rows = Grid::odds(&odds).board(Board::Rows).to_svg().unwrap();
    assert_eq!(cells(&rows, "lg-share").len(), 4);
}

#[test]
fn a_slim_chance_does_not_pass_for_a_mark() {
    let [amy, cat, dog] = [0, 2, 3].map(ItemId::new);
    let grid = Grid::new(&read(PETS)).shares([(amy, cat, 0.001), (amy, dog, 0.999)]);
    assert!(grid.to_text().unwrap().contains("<1%  >99%"));
    assert!(grid.shares([(amy, cat, f64::NAN)]).to_svg().is_err());
}

#[test]
fn tables_align_wide_letters_and_cannot_steer_a_terminal() {
    let text = table(&[vec!["東京", "a"], vec!["\u{1b}[2J", "b"], vec!["x", "c"]]);
    assert_eq!(text, "東京  a\n\u{fffd}[2J  b\nx     c\n");
    let pets = read(PETS);
    let chart = Chart::new(&pets, [Mark::new(ItemId::new(0), ItemId::new(2), true)]).unwrap();
    assert_eq!(chart.to_text(), "Name  Pet  Age\nAmy   cat  ?\nBo    ?    ?\n");
}

#[test]
fn names_that_run_from_the_right_keep_their_places() {
    assert_eq!(table(&[vec!["אב", "גד", "7"]]), "אב\u{200e}  גד\u{200e}  7\n");
    let puzzle = read("Name: אב, Bo\nPet: cat, dog\n1. אב is cat | לאב יש חתול.\n2. אב is not dog");
    assert!(Grid::new(&puzzle).to_svg().unwrap().contains(">&#x202b;אב&#x202c;<"));
    let clues = clues_html(&puzzle);
    assert!(clues.contains("<bdi>לאב יש חתול.</bdi>") && clues.contains("<span>אב"), "{clues}");
}

#[test]
fn a_narrow_category_keeps_its_whole_name() {
    let text = "Name: Amy, Bo\nAccommodation (optional): tent\n\"Favourite warm drink\": tea, 抹茶";
    let svg = Grid::new(&read(text)).to_svg().unwrap();
    assert!(svg.contains(">Accommodation<") && svg.contains(">Favourite<") && !svg.contains('…'));
    assert_eq!(svg.matches("writing-mode").count(), 1);
}

#[test]
fn a_sheet_lists_what_its_grid_does_not_tell() {
    assert!(!clues_html(&read(PETS)).contains("Categories"));
    let numbered = clues_html(&read("Name: Amy, Bo\nMonth: March = 3, May = 5"));
    assert!(numbered.contains("Month: March (3), May (5)") && !numbered.contains("Name: Amy"));
    let wide = book(&read("Name: Amy, Bo\nAge (repeats): 1..100")).to_html();
    assert!(wide.contains("Age: 1 to 100") && !wide.contains(">99<"));
}

#[test]
fn a_sheet_warns_of_what_should_be_mended() {
    let warnings = |text: &str| Sheet::new(&read(text), &Limits::new()).unwrap().warnings();
    assert!(warnings(&format!("{PETS} | Amy has the cat.\n2. Amy is Age[7]")).is_empty());
    let found = warnings(&format!("{PETS} | Amy has the dog."));
    assert!(found[0].contains("clue 1 differs") && found[1].contains("several"), "{found:?}");
}

#[test]
fn foreign_marks_and_huge_grids_are_refused() {
    let foreign = [Mark::new(ItemId::new(0), ItemId::new(99), true)];
    assert!(Grid::new(&read(PETS)).marks(foreign).to_svg().is_err());
    assert!(Chart::new(&read(PETS), foreign).is_err());
    let error = Grid::new(&read("A: 1..400\nB: 401..800")).to_svg().unwrap_err();
    assert!(error.to_string().contains("160000"), "{error}");
    assert!(Grid::new(&read("A: x, y")).with_chart().to_svg().unwrap().contains(">x<"));
}

#[test]
fn names_stay_text() {
    let puzzle = read(
        "title: </title><img>\nstory: <img> & co\n\"<img>N\": \"<img>\", \"=1+1\"\nPet: cat, dog\n\
         1. \"<img>\" is cat  | </script><img>",
    );
    let explanation = puzzle.explain(&Options::new(), &Method::new()).unwrap();
    for markup in [
        Grid::solved(&solution(&puzzle)).with_chart().to_svg().unwrap(),
        explanation_page(&explanation).unwrap(),
        book(&puzzle).title("<img>").to_html(),
    ] {
        assert!(!markup.contains("<img") && markup.contains("&lt;img&gt;"), "{markup}");
    }
}

#[test]
fn only_a_checked_sheet_says_so() {
    let html = book(&example("agents")).to_html();
    assert!(html.contains(CHECKED) && html.contains("Sylvia outranks Adams but is not top."));
    assert_eq!(html.matches(". </b>").count(), 6);
    assert!(html.contains(">Solutions</h2>"));
    assert!(!book(&example("agents")).solutions(false).to_html().contains(">Solutions</h2>"));
    let several = book(&read(PETS)).to_html();
    assert!(!several.contains(CHECKED) && several.contains("more than one solution"));
    let none = book(&read(&format!("{PETS}\n2. Bo is cat"))).to_html();
    assert!(!none.contains(CHECKED) && none.contains("There is no solution."));
    let stopped = Sheet::new(&example("zebra"), &Limits::default().work(1));
    assert!(matches!(stopped, Err(Error::Stopped(_))));
}

#[test]
fn a_dominosa_shows_its_tiles() {
    let puzzle = Dominosa::new(&[[0, 0, 0], [1, 1, 1]]).unwrap();
    let tiling = puzzle.solve(&Default::default()).unwrap().solution.unwrap();
    assert_eq!(Tiles::solved(&tiling).to_svg().unwrap().matches("class=\"lg-yes\"").count(), 3);
    let laid = Tiles::new(&puzzle).placed(tiling.tiles().iter().copied());
    assert_eq!(laid.to_svg().unwrap(), Tiles::solved(&tiling).to_svg().unwrap());
    assert!(Tiles::new(&puzzle).placed([((0, 0), (5, 5))]).to_svg().is_err());
    assert!(!Sheet::new(&puzzle, &Limits::default()).unwrap().is_checked());
    assert!(book(&puzzle).to_html().contains("0\u{2060}–\u{2060}1, "));
}

#[test]
fn tiles_show_the_marks_of_a_game() {
    let puzzle = Dominosa::new(&[[0, 0, 0], [1, 1, 1]]).unwrap();
    let mark = |a, b, holds| puzzle.find_mark(&NamedMark::new(a, b, holds)).unwrap();
    let marks =
        [mark("r1c1", "r2c1", true), mark("r1c2", "r2c2", false), mark("r1c1", "r1c2", false)];
    let svg = Tiles::new(&puzzle).marks(marks).to_svg().unwrap();
    let count = |class: &str| svg.matches(&format!("class=\"{class}\"")).count();
    assert_eq!((count("lg-yes"), count("lg-no")), (1, 2));
    let foreign = Mark::new(ItemId::new(0), ItemId::new(2), true);
    assert!(Tiles::new(&puzzle).marks([foreign]).to_svg().is_err());
}

#[test]
fn a_model_with_no_diagram_has_its_words_and_no_picture() {
    let mut cover = ExactCover::new();
    cover.item("<img>");
    cover.option("<img> alone", ["<img>"]);
    let model = cover.build().unwrap();
    let explanation = Kind::explain(&model, &Default::default(), &Method::new()).unwrap();
    for html in [explanation_page(&explanation).unwrap(), book(&model).to_html()] {
        assert!(html.contains("&lt;img&gt; alone"), "{html}");
        assert!(!html.contains("<img") && !html.contains("<svg"), "{html}");
    }
    assert!(Tiles::new(&model).to_svg().is_err());
}

#[test]
fn a_sheet_is_whole_or_stopped_under_the_callers_work_limit() {
    let (puzzle, mut stops_after_solving) = (example("zebra"), 0);
    for limits in (6..24).map(|power| Limits::new().work(1 << power)) {
        let is_solved = puzzle.solve(&limits.clone().into()).unwrap().stopped.is_none();
        match Sheet::new(&puzzle, &limits) {
            Ok(sheet) => assert!(sheet.is_checked() && sheet.level().is_some()),
            Err(Error::Stopped(_)) => stops_after_solving += usize::from(is_solved),
            Err(error) => panic!("{error}"),
        }
    }
    assert!(stops_after_solving > 0);
}

#[test]
fn words_that_look_like_the_parts_of_a_printed_puzzle_stay_whole() {
    let html = clues_html(&read(&format!("{PETS} | Amy has the cat (That is: Tom).")));
    assert!(html.contains("<bdi>Amy has the cat (That is: Tom).</bdi>"), "{html}");
}

#[test]
fn the_picture_of_the_readme_is_current() {
    let svg = Grid::solved(&solution(&example("agents"))).with_chart().to_svg().unwrap();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/grid.svg");
    if std::env::var_os("LOGIGRID_REDRAW").is_some() {
        std::fs::write(&path, &svg).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap();
    assert!(kept == svg, "docs/grid.svg is stale; run this test with LOGIGRID_REDRAW=1");
}

#[test]
fn a_chart_cites_false_testimony_as_a_reader_would_find_it() {
    let setting =
        "Name: Al, Bo\nKind: knight, knave\ntruthful: knight\nlying: knave\n1. Al is knave";
    let liar = read(&format!("{setting}\nAl says: Bo is knave\nAl says: Al is knight"));
    assert!(Chart::solved(&solution(&liar)).to_text().contains("False: Al, Al (statement 2)"));
}
