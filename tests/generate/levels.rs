//! Every puzzle is unique, of its level, minimal and repeatable, by the public calls alone.

use logigrid::{
    ClueType, Ending, Explanation, FaultKind, Level, Limits, Method, Options, Puzzle, PuzzleKind,
    Record, Request, Status, StopSignal, generate,
};

use logigrid::{Board, Game, Json, Technique};

use crate::support::dice::cases;
use crate::{assert_fault, grid, made, with};

fn assert_level<P>(explain: impl Fn(Level) -> Explanation<P>, level: Level) {
    let explanation = explain(Level::Extreme);
    assert_eq!((explanation.ending(), explanation.grade().level), (Ending::Solved, level));
    if let Some(below) = Level::ALL.into_iter().rfind(|&below| below < level) {
        assert_eq!(explain(below).ending(), Ending::Stuck);
    }
    if level == Level::Expert {
        assert_eq!(explanation.grade().suppositions, 1);
        let substeps = explanation.steps().iter().flat_map(|step| &step.substeps);
        assert!((1..=8).contains(&substeps.filter(|step| !step.is_routine()).count()));
    }
}

/// From expert up, every clue is needed for the solution to be unique.
fn assert_minimal(puzzle: &Puzzle, level: Level) {
    for clue in puzzle.clues() {
        let (rest, options) = (puzzle.without(&[clue.id()]).unwrap(), Options::new());
        let is_needed = rest.solve(&options).unwrap().status == Status::Multiple
            || level < Level::Expert && rest.grade(&options, &Method::new()).unwrap().level > level;
        assert!(is_needed, "clue {} of\n{}", clue.label(), puzzle.to_english());
    }
}

fn audit(record: &Record, level: Level) {
    let method = |level| Method::new().up_to(level);
    assert_eq!(record.grade().level, level);
    if let Some(tiling) = record.tiling() {
        let (puzzle, options) = (tiling.puzzle(), Default::default());
        assert_eq!(puzzle.solve(&options).unwrap().status, Status::Unique);
        return assert_level(|level| puzzle.explain(&options, &method(level)).unwrap(), level);
    }
    let (puzzle, options) = (record.puzzle().unwrap(), Options::new());
    let outcome = puzzle.solve(&options).unwrap();
    assert_eq!((outcome.status, outcome.solution.as_ref()), (Status::Unique, record.solution()));
    assert_level(|level| puzzle.explain(&options, &method(level)).unwrap(), level);
    assert_minimal(puzzle, level);
}

fn audit_kind(kind: PuzzleKind, sizes: &[(Option<usize>, usize)]) {
    for &(categories, items) in sizes {
        for &level in &Level::ALL[..4] {
            let mut request = Request::new(kind).items(items).level(level).seed("audit");
            request.categories = categories;
            (0..cases(1)).for_each(|index| audit(&made(&request, index), level));
        }
    }
}

#[test]
fn grids() {
    let sizes = [(Some(3), 4), (Some(4), 5), (Some(7), 7)];
    audit_kind(PuzzleKind::Grid, &sizes[..if cases(1) > 1 { 3 } else { 2 }]);
}

#[test]
fn houses() {
    audit_kind(PuzzleKind::Houses, &[(Some(4), 4), (Some(3), 5)]);
}

#[test]
fn knights() {
    audit_kind(PuzzleKind::Knights, &[(None, 4), (None, 6)]);
}

#[test]
fn whodunits() {
    audit_kind(PuzzleKind::Whodunit, &[(None, 5)]);
}

#[test]
fn dominosa() {
    audit_kind(PuzzleKind::Dominosa, &[(None, 5)]);
}

#[test]
fn extreme_puzzles() {
    let extreme = |kind| Request::new(kind).level(Level::Extreme).seed("audit");
    let kinds = [PuzzleKind::Knights, PuzzleKind::Whodunit, PuzzleKind::Grid, PuzzleKind::Houses];
    audit(&made(&extreme(PuzzleKind::Knights).items(6), 0), Level::Extreme);
    // The default sizes take too long without optimisation.
    for kind in kinds.into_iter().filter(|_| cases(1) > 1) {
        audit(&made(&extreme(kind), 0), Level::Extreme);
    }
    let refusal = generate(&extreme(PuzzleKind::Dominosa), 0, &Limits::new());
    assert_fault(refusal, FaultKind::Impossible, "ask for expert");
}

#[test]
fn an_open_level_needs_no_supposition() {
    for index in 0..4 {
        let record = made(&Request::default().size(3, 4), index);
        assert!(record.grade().level <= Level::Hard);
        audit(&record, record.grade().level);
    }
}

#[test]
fn a_tiny_size_gives_its_level_or_says_why_not() {
    let mut refusals = 0;
    for &kind in PuzzleKind::ALL {
        for level in Level::ALL {
            // A refusal takes all its attempts, which is slow without optimisation.
            for items in if cases(1) > 1 || level == Level::Easy { 1..=3 } else { 1..=1 } {
                let mut request = Request::new(kind).items(items).level(level);
                request.categories = Some(2).filter(|_| kind != PuzzleKind::Dominosa);
                match generate(&request, 0, &Limits::new()) {
                    Ok(record) => audit(&record, level),
                    refusal => {
                        assert_fault(refusal, FaultKind::Impossible, "; a");
                        refusals += 1;
                    }
                }
            }
        }
    }
    assert!(refusals >= 25);
    let refusal = |level| generate(&grid(2, 2, level), 0, &Limits::new());
    assert_fault(refusal(Level::Expert), FaultKind::Impossible, "nothing is left to suppose");
    assert_fault(refusal(Level::Hard), FaultKind::Impossible, "none came out at that level");
}

#[test]
fn a_request_and_index_give_one_puzzle() {
    let request = grid(3, 4, Level::Medium);
    let first = made(&request, 0);
    assert_eq!(made(&request, 0), first);
    assert_ne!(made(&request, 1).fingerprint(), first.fingerprint());
    assert_ne!(made(&request.seed("other"), 0).fingerprint(), first.fingerprint());
}

/// If this fails, either undo the change or raise `GENERATOR_VERSION`.
#[test]
fn version_2_is_pinned() {
    let print = |kind, level| made(&Request::new(kind).items(4).level(level).seed("pin"), 3);
    let found = PuzzleKind::ALL.iter().map(|&kind| print(kind, Level::Medium));
    let found = found.chain([print(PuzzleKind::Grid, Level::Expert)]);
    let pinned = [
        "e25813514bf3f152d3b3be5a3d14fb47",
        "7f17275ddd2e16cdd8fc0e0c237354d5",
        "56a936edf301040dc2a7babf9f00397c",
        "93ae5306b72271b31b07a1ec21d8118c",
        "a452ffc509d8d6a8c11eb7565578bf81",
        "9b50cfe57a1bc882752175dbc8abb495",
    ];
    assert_eq!(found.map(|record| record.fingerprint().to_string()).collect::<Vec<_>>(), pinned);
}

#[test]
fn clue_types_are_mixed() {
    for index in 0..5 {
        let record = made(&grid(4, 4, Level::Easy), index);
        let clues = record.puzzle().unwrap().clues();
        let mut types: Vec<_> = clues.map(|clue| clue.shape().clue_type).collect();
        let direct = types.iter().filter(|it| matches!(it, ClueType::Same | ClueType::Different));
        assert!(2 * direct.count() <= types.len());
        types.sort_by_key(|it| it.as_str());
        types.dedup();
        assert!(types.len() >= 2);
    }
}

/// Guessing from places in the lists does no better than chance, which is one in three or in two.
#[test]
fn the_order_of_items_and_clues_gives_nothing_away() {
    const PUZZLES: usize = 120;
    let (mut ticks, mut opens_with_row, mut first_option) = ([[0; 3]; 6], [0; 3], [0usize; 2]);
    for index in 0..PUZZLES {
        let record = made(&grid(3, 3, Level::Easy), index as u64);
        let (puzzle, solution) = (record.puzzle().unwrap(), record.solution().unwrap());
        let row = |item| solution.rows_of(item).next().unwrap();
        for (counts, item) in ticks.iter_mut().zip((3..9).map(logigrid::ItemId::new)) {
            counts[row(item)] += 1;
        }
        let shapes: Vec<_> = puzzle.clues().map(|clue| clue.shape()).collect();
        opens_with_row[row(shapes[0].items[0])] += 1;
        for shape in shapes.iter().filter(|shape| shape.clue_type == ClueType::EitherOr) {
            first_option[usize::from(row(shape.items[0]) == row(shape.items[1]))] += 1;
        }
    }
    // Three and a half standard deviations either way.
    assert!(ticks.iter().flatten().chain(&opens_with_row).all(|count| (22..=58).contains(count)));
    let [wrong, right] = first_option;
    assert!(wrong + right > 15 && wrong.abs_diff(right).pow(2) < 12 * (wrong + right));
}

#[test]
fn limits_end_the_search() {
    let signal = StopSignal::new();
    signal.stop();
    for &kind in PuzzleKind::ALL {
        for limits in [Limits::new().work(100), Limits::new().signal(signal.clone())] {
            let result = generate(&Request::new(kind), 0, &limits);
            assert!(matches!(result, Err(logigrid::Error::Stopped(_))), "{kind}: {result:?}");
        }
    }
}

/// The hardest technique among the hints that finish a game on the board of rows.
fn hardest_hint_on_rows(record: &Record) -> Level {
    let (mut game, mut hardest) = (Game::new(record.puzzle().unwrap(), Board::Rows), Level::Easy);
    while let Some(hint) = game.hint().unwrap() {
        hardest = hardest.max(Technique::level(hint.technique));
        game.apply(&hint).unwrap();
    }
    assert!(game.is_solved().unwrap());
    hardest
}

#[test]
fn a_puzzle_for_the_board_of_rows_has_its_level_there() {
    let houses = |level| Request::new(PuzzleKind::Houses).level(level).seed("test");
    let on_rows = |record: &Record| {
        let method = Method::new().board(Board::Rows);
        record.puzzle().unwrap().grade(&Options::new(), &method).unwrap()
    };
    for index in 0..cases(10) {
        let record = made(&houses(Level::Hard).board(Board::Rows), index);
        assert_eq!((&on_rows(&record), record.grade().suppositions), (record.grade(), 0));
    }
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
        let request = with(houses(level).board(Board::Rows), |it| it.spare_clues = 1);
        let record = Record::from_json(&made(&request, 0).to_json().unwrap()).unwrap();
        record.verify(&Limits::new()).unwrap();
        assert_eq!((record.request(), hardest_hint_on_rows(&record)), (&request, level));
    }
    let mut for_pairs = (0..10).map(|index| made(&houses(Level::Hard), index));
    let harder = for_pairs.find(|record| on_rows(record).suppositions > 0).unwrap();
    let forged = harder.to_json().unwrap().replacen("\"seed\"", "\"board\": \"rows\", \"seed\"", 1);
    let verdict = Record::from_json(&forged).unwrap().verify(&Limits::new());
    assert_fault(verdict, FaultKind::Argument, "do not finish");
}

#[test]
fn a_band_of_scores_is_met_or_refused() {
    for request in [grid(3, 4, Level::Medium), Request::new(PuzzleKind::Dominosa).items(4)] {
        let mut scores: Vec<_> = (0..6).map(|index| made(&request, index).grade().score).collect();
        scores.sort_unstable();
        assert!(scores[0] < scores[5]);
        for (low, high) in [(0, scores[1]), (scores[4], u64::MAX)] {
            let request = request.clone().score(low, high);
            for record in (0..3).map(|index| made(&request, index)) {
                assert!((low..=high).contains(&record.grade().score));
                assert_eq!(
                    Record::from_json(&record.to_json().unwrap()).unwrap().request(),
                    &request
                );
            }
        }
    }
    let banded = |low, high| generate(&grid(3, 3, Level::Easy).score(low, high), 0, &Limits::new());
    assert_fault(banded(9, 3), FaultKind::Argument, "low end first");
    assert_fault(banded(900, 999), FaultKind::Impossible, "40 candidates scored from");
    let forged = banded(0, 777).unwrap().to_json().unwrap().replacen("777]", "0]", 1);
    let verdict = Record::from_json(&forged).unwrap().verify(&Limits::new());
    assert_fault(verdict, FaultKind::Argument, "not in the band");
}
