//! Nothing but what the clues say gives the answer away, and no clue is nonsense.

use logigrid::{
    Clue, ClueType, ExprKind, ItemId, Level, Options, PuzzleKind, Record, Request, Role,
};
use logigrid::{Status, parse};

use crate::{grid, made, with};

/// For each speaker, whether they are of the second kind: a knave, or guilty.
fn liars(record: &Record) -> Vec<bool> {
    let (puzzle, solution) = (record.puzzle().unwrap(), record.solution().unwrap());
    let kind = puzzle.categories()[1].items().last().unwrap();
    (0..puzzle.row_count()).map(|row| solution.has(row, kind)).collect()
}

#[test]
fn every_cast_of_knights_and_knaves_is_as_likely() {
    let (request, mut casts) = (Request::new(PuzzleKind::Knights).items(3), [0; 8]);
    for index in 0..160 {
        let liars = liars(&made(&request, index));
        casts[liars.into_iter().fold(0, |cast, lies| 2 * cast + usize::from(lies))] += 1;
    }
    assert!(casts.iter().all(|count| (10..=32).contains(count)), "{casts:?}");
}

/// Of a hundred suspects who are left out of every clue, how many are guilty.
fn guilt_among(records: &[Record], involves: fn(Clue<'_>, ItemId) -> bool) -> usize {
    let (mut guilty, mut all) = (0, 0);
    for record in records {
        for (row, is_guilty) in liars(record).into_iter().enumerate() {
            if !record.puzzle().unwrap().clues().any(|clue| involves(clue, ItemId::new(row))) {
                (guilty, all) = (guilty + usize::from(is_guilty), all + 1);
            }
        }
    }
    100 * guilty / all
}

#[test]
fn neither_place_nor_being_unnamed_tells_the_culprit() {
    let request = Request::new(PuzzleKind::Whodunit).items(4);
    let records: Vec<_> = (0..80).map(|index| made(&request, index)).collect();
    let places = [0, 1, 2, 3].map(|row| records.iter().filter(|it| liars(it)[row]).count());
    assert!(places.iter().all(|count| (10..=30).contains(count)), "{places:?}");
    let guilty = guilt_among(&records, |clue, suspect| clue.shape().items.contains(&suspect));
    assert!((15..=33).contains(&guilty), "{guilty}% of the unnamed, where 25% of all");
}

#[test]
fn silence_does_not_tell_the_culprits() {
    let request = Request::new(PuzzleKind::Whodunit).level(Level::Hard);
    let records: Vec<_> = (0..20).map(|index| made(&request, index)).collect();
    let guilty = guilt_among(&records, |clue, suspect| clue.role() == Role::Testimony(suspect));
    assert!((20..=60).contains(&guilty), "{guilty}% of the silent, where 40% of all");
}

#[test]
fn a_question_does_not_tell_that_the_items_named_are_wrong() {
    for index in 0..20 {
        let record = made(&with(grid(4, 4, Level::Easy), |it| it.question = true), index);
        let puzzle = record.puzzle().unwrap();
        let ExprKind::Call(category, subject) =
            puzzle.draft().questions[0].lone_term().unwrap().kind()
        else {
            panic!()
        };
        let category = puzzle.find_category(category).unwrap();
        for items in puzzle.clues().map(|clue| clue.shape().items) {
            let has_subject = items.iter().any(|&item| puzzle.item_expr(item) == subject[0]);
            assert!(!has_subject || items.iter().all(|&it| puzzle[it].category() != category));
        }
    }
}

#[test]
fn no_clue_names_an_item_twice_or_goes_without_saying() {
    let base = parse("Name: Amy, Bo, Cy, Di\nTeam (repeats): home, away\nAge: 7..10").unwrap();
    let request = with(Request::default().base(base.clone()), |it| it.spare_clues = 6);
    for index in 0..12 {
        let record = made(&request, index);
        for clue in record.puzzle().unwrap().clues() {
            let mut items = clue.shape().items;
            items.sort_unstable();
            assert!(items.windows(2).all(|pair| pair[0] != pair[1]), "{}", record.to_english());
            let denied = base.draft().clone().clue("1", !clue.expr().clone()).build().unwrap();
            assert_ne!(denied.solve(&Options::new()).unwrap().status, Status::None);
        }
    }
}

#[test]
fn a_name_in_a_list_does_not_seem_to_name_the_one_before() {
    let types = vec![("all_different".into(), 9), ("same".into(), 1)];
    let record = made(&with(Request::default().size(4, 4), |it| it.clue_types = types), 0);
    let mut clues = record.puzzle().unwrap().clues();
    assert!(clues.any(|clue| clue.shape().clue_type == ClueType::AllDifferent));
    for line in record.to_english().lines().filter(|line| line.contains(" are four different ")) {
        assert_eq!((line.matches("; ").count(), line.matches(", ").count()), (3, 0), "{line}");
    }
}
