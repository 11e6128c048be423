//! Each option of a request does what it says, or is refused.

use logigrid::{
    Bounds, ClueType, Ending, FaultKind, Level, Limits, Method, Options, Puzzle, PuzzleKind,
    Request, Status, Technique, ToText, generate, parse,
};

use crate::{assert_fault, grid, made, with};

const STREET: &str = "House: 1..4
Name: Amy, Bo, Cy, Di
Pet: cat, dog, eel, fox
phrase Pet noun: the {} owner
";

fn on(text: &str) -> Request {
    Request::new(PuzzleKind::Houses).base(parse(text).unwrap())
}

fn pets() -> Puzzle {
    parse("Name: Amy, Bo, Cy\nPet: cat, dog, eel").unwrap()
}

fn asking(request: Request, types: &[(&str, u32)]) -> Request {
    with(request, |it| it.clue_types = types.iter().map(|&(name, n)| (name.into(), n)).collect())
}

fn strings<const N: usize>(rows: &[[&str; N]]) -> Vec<Vec<String>> {
    rows.iter().map(|row| row.map(String::from).to_vec()).collect()
}

#[test]
fn a_theme_changes_only_the_words() {
    let mut themes = 0;
    for &kind in PuzzleKind::ALL {
        let mut request = Request::new(kind).items(3).level(Level::Easy);
        request.categories =
            Some(6).filter(|_| matches!(kind, PuzzleKind::Grid | PuzzleKind::Houses));
        let records: Vec<_> =
            kind.themes().iter().map(|&theme| made(&request.clone().theme(theme), 0)).collect();
        for pair in records.windows(2) {
            assert_eq!(pair[0].fingerprint(), pair[1].fingerprint());
            assert_ne!(pair[0].puzzle().unwrap().title(), pair[1].puzzle().unwrap().title());
        }
        themes += records.len();
    }
    assert!(themes >= 8);
}

#[test]
fn it_keeps_the_callers_categories_phrases_and_clues() {
    let request = on(&format!("{STREET}1. House(Amy) < House(cat)")).level(Level::Medium);
    let (record, base) = (made(&request, 0), request.base.unwrap());
    let (draft, base) = (record.puzzle().unwrap().draft(), base.draft());
    assert_eq!((&draft.categories, &draft.phrases), (&base.categories, &base.phrases));
    assert_eq!((&draft.clues[0], record.grade().level), (&base.clues[0], Level::Medium));
}

#[test]
fn it_takes_categories_that_are_not_one_to_one() {
    let text = "Name: Amy, Bo, Cy\nAge (spare): 7..11\nTeam (repeats): red, blue";
    let record = made(&on(text), 0);
    assert_eq!(record.puzzle().unwrap().solve(&Options::new()).unwrap().status, Status::Unique);
}

#[test]
fn a_base_with_no_places_gets_a_row_of_houses() {
    let request = Request::new(PuzzleKind::Houses).base(pets());
    let record = made(&asking(request, &[("next_to", 9), ("same", 1)]), 0);
    let puzzle = record.puzzle().unwrap();
    assert_eq!(puzzle.categories()[2].name(), "House");
    assert!(puzzle.clues().any(|clue| clue.shape().clue_type == ClueType::NextTo));
    record.verify(&Limits::new()).unwrap();
}

#[test]
fn it_aims_at_a_solution() {
    let rows = [["1", "Di", "eel"], ["2", "Amy", "fox"], ["3", "Cy", "cat"], ["4", "Bo", "dog"]];
    let record = made(&with(on(STREET), |it| it.solution = strings(&rows)), 0);
    let (puzzle, solution) = (record.puzzle().unwrap(), record.solution().unwrap());
    for (row, names) in rows.iter().enumerate() {
        assert!(names[1..].iter().all(|name| solution.has(row, puzzle.find_item(name).unwrap())));
    }
    let clash = with(on(STREET), |it| it.solution = strings(&[["Amy", "cat"], ["Bo", "cat"]]));
    assert_fault(generate(&clash, 0, &Limits::new()), FaultKind::Impossible, "solution to aim at");
}

#[test]
fn it_uses_only_the_clue_types_allowed() {
    use ClueType::*;
    for &wanted in ClueType::ALL {
        let weights = vec![(wanted.as_str().into(), 20), ("same".into(), 1)];
        let request = with(Request::default().size(3, 4), |it| it.clue_types = weights);
        let record = made(&request, 0);
        let used: Vec<_> =
            record.puzzle().unwrap().clues().map(|it| it.shape().clue_type).collect();
        assert!(
            used.contains(&wanted) && used.iter().all(|it| [wanted, Same].contains(it)),
            "{used:?}"
        );
    }
}

#[test]
fn a_definition_is_a_clue_type() {
    let shape = "define in_a_row(a, b, c): House(a) + 1 = House(b) and House(b) + 1 = House(c)  \
                 | {a}, {b} and {c} live side by side, from left to right";
    let request =
        with(on(&format!("{STREET}{shape}")), |it| it.clue_types = vec![("in_a_row".into(), 1)]);
    let record = made(&request, 0);
    let mut clues = record.puzzle().unwrap().clues();
    assert!(clues.all(|clue| clue.expr().to_text().unwrap().starts_with("in_a_row(")));
    assert!(record.to_english().contains("live side by side"));
}

#[test]
fn it_meets_a_cap_on_the_clues() {
    let usual = made(&grid(4, 4, Level::Easy), 0).puzzle().unwrap().clues().len();
    let capped = with(grid(4, 4, Level::Easy), |it| it.max_clues = Some(usual - 1));
    assert!(made(&capped, 0).puzzle().unwrap().clues().len() < usual);
}

#[test]
fn it_adds_exactly_the_spare_and_irrelevant_clues() {
    for request in [grid(3, 4, Level::Medium), Request::new(PuzzleKind::Knights)] {
        let record =
            made(&with(request.clone(), |it| (it.spare_clues, it.irrelevant_clues) = (2, 1)), 0);
        let (puzzle, options) = (record.puzzle().unwrap(), Options::new());
        let ids = |labels: &[String]| -> Vec<_> {
            labels.iter().map(|label| puzzle.find_clue(label).unwrap()).collect()
        };
        let (spare, idle) = (ids(record.spare_clues()), ids(record.irrelevant_clues()));
        assert_eq!((spare.len(), idle.len()), (2, 1));
        let count = |clues: &[_]| puzzle.count(&Options::new().clues(clues.to_vec())).unwrap();
        assert_eq!(count(&idle), count(&[]));
        let herring = puzzle.clue(idle[0]).wording().unwrap();
        assert!(record.to_english().contains(&format!(". {herring}\n")), "{herring}");
        record.verify(&Limits::new()).unwrap();
        let core = puzzle.without(&[spare, idle].concat()).unwrap();
        assert_eq!(core.fingerprint(&Limits::new()).unwrap(), made(&request, 0).fingerprint());
        assert_eq!(core.solve(&options).unwrap().status, Status::Unique);
        assert_eq!(core.grade(&options, &Method::new()).unwrap().level, record.grade().level);
    }
}

#[test]
fn a_red_herring_names_nothing_of_the_base() {
    let base = on("Name: Amy, Bo, Cy\nGift: radio, Diary, two photographs");
    let english = made(&with(base, |it| it.irrelevant_clues = 6), 0).to_english();
    assert!(english.contains("limerick"), "{english}");
    assert!(!["on the radio", "old diary", "faded"].iter().any(|words| english.contains(words)));
    // Only their words differ from those of a base with other names.
    let statements = |gifts: &str| {
        let base = on(&format!("Name: Amy, Bo, Cy\nGift: {gifts}"));
        let record = made(&with(base, |it| it.irrelevant_clues = 9), 0);
        record.puzzle().unwrap().clues().map(|clue| clue.shape()).collect::<Vec<_>>()
    };
    assert_eq!(statements("radio, diary, gossip"), statements("cup, pen, hat"));
}

#[test]
fn a_question_leaves_the_clues_as_they_are() {
    let request = grid(3, 4, Level::Easy);
    let (plain, asking) = (made(&request, 0), made(&with(request, |it| it.question = true), 0));
    let (plain, asking) = (plain.puzzle().unwrap().draft(), asking.puzzle().unwrap().draft());
    assert_eq!((&asking.clues, asking.questions.len()), (&plain.clues, 1));
}

#[test]
fn more_candidates_never_score_less() {
    let scores = [0, 1, 2].map(|index| {
        let best = |count| made(&with(grid(3, 4, Level::Easy), |it| it.best_of = count), index);
        [1, 4].map(|count| best(count).grade().score)
    });
    assert!(scores.iter().all(|[one, best]| one <= best), "{scores:?}");
    assert!(scores.iter().any(|[one, best]| one < best), "{scores:?}");
}

#[test]
fn it_finds_a_puzzle_that_needs_a_technique() {
    let technique = Technique::TransitiveEitherOr;
    let record = made(&with(Request::default().size(4, 4), |it| it.technique = Some(technique)), 0);
    let method = Method::new().up_to(record.grade().level).without(technique);
    let explanation = record.puzzle().unwrap().explain(&Options::new(), &method).unwrap();
    assert_eq!((explanation.ending(), record.grade().level), (Ending::Stuck, Level::Medium));
}

#[test]
fn a_whodunit_has_as_many_liars_as_asked() {
    for liars in [Bounds::new(1, 1), Bounds::new(1, 3)] {
        let request = Request::new(PuzzleKind::Whodunit).theme("manor").level(Level::Hard);
        let record = made(&with(request, |it| it.liars = Some(liars)), 0);
        let (puzzle, solution) = (record.puzzle().unwrap(), record.solution().unwrap());
        let guilty = puzzle.find_item("guilty").unwrap();
        assert!(puzzle[guilty].rows() == liars && liars.contains(solution.rows_of(guilty).count()));
    }
}

#[test]
fn a_request_that_makes_no_sense_is_refused() {
    use FaultKind::*;
    let usual = Request::default;
    let cases = [
        (with(usual(), |it| it.version = Some(1)), Version, "not version 1"),
        (with(usual(), |it| it.best_of = 0), Argument, "at least 1"),
        (usual().theme("bakry"), UnknownName, "did you mean `bakery`"),
        (usual().size(4, usize::MAX), TooLarge, "give your own"),
        (with(usual(), |it| it.clue_types = vec![("pair".into(), 1)]), UnknownName, "`pairs`"),
        (with(usual(), |it| it.clue_types = vec![("same".into(), 0)]), Argument, "weight 0"),
        (with(usual(), |it| it.liars = Some(Bounds::new(1, 1))), Argument, "for a whodunit"),
        (
            with(usual(), |it| it.technique = Some(logigrid::tiling::Dominosa::PARITY)),
            Impossible,
            "no grid puzzle",
        ),
        (
            with(usual().theme("bakery"), |it| it.irrelevant_clues = 999),
            Impossible,
            "only 480 irrelevant",
        ),
        (Request::new(PuzzleKind::Dominosa).theme("bakery"), Argument, "no clues"),
        (Request::new(PuzzleKind::Knights).size(3, 3), Argument, "`items` alone"),
        (asking(usual(), &[("same", 70_000)]), Argument, "over 65536"),
        (asking(usual().base(pets()), &[("same", 1), ("next_to", 1)]), Impossible, "`ordered`"),
        (asking(Request::new(PuzzleKind::Knights), &[("gap", 1)]), Impossible, "no `gap` clue"),
        (asking(usual().size(3, 2), &[("same", 1), ("between", 1)]), Impossible, "larger size"),
        (on(STREET).items(5), Argument, "leave the size out"),
        (on(&format!("{STREET}1. Amy is cat\n2. Bo is cat")), Impossible, "contradict"),
    ];
    for (request, kind, words) in cases {
        assert_fault(generate(&request, 0, &Limits::new()), kind, words);
    }
}
