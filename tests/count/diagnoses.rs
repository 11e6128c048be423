//! Every claim of a diagnosis, held against plain enumeration.

use logigrid::{
    ClueId, Diagnosis, Ending, Error, ItemId, Level, Limits, Mark, Method, Options, Puzzle, Review,
    Status, ToText,
};

use crate::puzzles::{grid, read, seeds};
use crate::support::brute_force::{self, Plain};
use crate::support::data;
use crate::support::dice::Dice;
use crate::support::random_puzzle::random_puzzle_text;

fn diagnosed(puzzle: &Puzzle, review: &Review) -> Diagnosis {
    puzzle.diagnose(&Options::new(), review).unwrap()
}

fn labels<'p>(puzzle: &'p Puzzle, clues: &[ClueId]) -> Vec<&'p str> {
    clues.iter().map(|&clue| puzzle.clue(clue).label()).collect()
}

fn less(clues: &[ClueId], removed: &[ClueId]) -> Vec<ClueId> {
    clues.iter().copied().filter(|clue| !removed.contains(clue)).collect()
}

/// 0, 1, or 2 for more, by listing.
fn few(puzzle: &Puzzle, clues: &[ClueId]) -> usize {
    puzzle.solutions(&Options::new().clues(clues.to_vec())).unwrap().take(2).count()
}

fn subsets(clues: &[ClueId], size: usize) -> Vec<Vec<ClueId>> {
    let starting = |index: usize| {
        let rests = subsets(&clues[index + 1..], size - 1).into_iter();
        rests.map(move |rest| [vec![clues[index]], rest].concat())
    };
    if size == 0 { vec![Vec::new()] } else { (0..clues.len()).flat_map(starting).collect() }
}

fn check_none(it: &Diagnosis, clues: &[ClueId]) {
    assert_eq!(few(&it.puzzle, &it.conflict), 0);
    assert!(it.conflict.iter().all(|&clue| few(&it.puzzle, &less(&it.conflict, &[clue])) > 0));
    let working = |size| {
        let works = |removed: &Vec<_>| few(&it.puzzle, &less(clues, removed)) > 0;
        subsets(clues, size).into_iter().filter(works).collect::<Vec<_>>()
    };
    let smallest = (1..=clues.len()).map(working).find(|sets| !sets.is_empty());
    let listed: Vec<_> = it.repairs.iter().map(|repair| repair.clues.clone()).collect();
    assert_eq!((listed, it.more_repairs), (smallest.unwrap_or_default(), false));
    for repair in &it.repairs {
        assert_eq!(repair.unique, few(&it.puzzle, &less(clues, &repair.clues)) == 1);
    }
}

fn check_one(it: &Diagnosis, clues: &[ClueId]) {
    let is_spare = |among: &[ClueId], clue| few(&it.puzzle, &less(among, &[clue])) == 1;
    let spare: Vec<_> = clues.iter().copied().filter(|&clue| is_spare(clues, clue)).collect();
    assert_eq!(it.redundant, spare);
    assert_eq!(few(&it.puzzle, &it.sufficient), 1);
    assert!(!it.sufficient.iter().any(|&clue| is_spare(&it.sufficient, clue)));
}

fn check_several(it: &Diagnosis, clues: &[ClueId], solutions: &[Plain]) {
    let (puzzle, chosen, other) =
        (&it.puzzle, it.solution.as_ref().unwrap(), it.other.as_ref().unwrap());
    let items = || (0..puzzle.items().len()).map(ItemId::new);
    let cells = items().flat_map(|a| items().map(move |b| (a, b)));
    let shared = cells
        .filter(|&(a, b)| puzzle[a].category() < puzzle[b].category())
        .map(|(a, b)| Mark::new(a, b, solutions[0].together(a, b)))
        .filter(|&mark| solutions.iter().all(|solution| solution.agrees_with(mark)));
    assert_eq!(it.settled, shared.collect::<Vec<_>>());
    assert!(chosen != other && solutions.contains(&Plain::of(other)));
    assert!(
        it.differences.iter().all(|&mark| chosen.agrees_with(mark) && !other.agrees_with(mark))
    );
    let add = |puzzle: Puzzle, suggestion: &logigrid::Suggestion| {
        assert!(suggestion.english.ends_with('.'));
        logigrid::with_clue(&puzzle, &suggestion.expr.to_text().unwrap()).unwrap()
    };
    let longer = it.suggestions.iter().fold(puzzle.clone(), add);
    let added: Vec<_> = longer.clues().skip(puzzle.clues().len()).map(|clue| clue.id()).collect();
    let all = [clues, &added].concat();
    let left = longer.solutions(&Options::new().clues(all.clone())).unwrap().flatten();
    assert_eq!(brute_force::sorted(left), [Plain::of(chosen)]);
    assert!(added.iter().all(|&clue| few(&longer, &less(&all, &[clue])) == 2));
}

fn check(puzzle: &Puzzle, clues: &[ClueId]) -> Status {
    let options = Options::new().clues(clues.to_vec());
    let it = puzzle.diagnose(&options, &Review::new().max_repairs(usize::MAX)).unwrap();
    let solutions = brute_force::sorted(puzzle.solutions(&options).unwrap().flatten());
    match (it.status, solutions.len()) {
        (Status::None, 0) => check_none(&it, clues),
        (Status::Unique, 1) => check_one(&it, clues),
        (Status::Multiple, 2..) => check_several(&it, clues, &solutions),
        wrong => panic!("{wrong:?}"),
    }
    assert!(it.to_string().starts_with("The puzzle has"));
    it.status
}

#[test]
fn diagnoses_of_every_construct_agree() {
    for seed in seeds(7_000_000, 8) {
        let (text, dice) = (random_puzzle_text(seed), &mut Dice(seed));
        let puzzle = read(&text);
        let odds = [1, 1, 3][dice.below(3)];
        let clues: Vec<_> =
            puzzle.clues().map(|clue| clue.id()).filter(|_| dice.below(odds) == 0).collect();
        println!("seed {seed}, kept {clues:?}:\n{text}");
        check(&puzzle, &clues);
    }
}

#[test]
fn small_grids_of_each_status_agree() {
    let mut seen = Vec::new();
    for seed in seeds(8_000_000, 24) {
        let dice = &mut Dice(seed);
        let clue = |label| {
            let (a, b) = (1 + dice.below(3), 1 + dice.below(3));
            format!("{label}. House(a{a}) {} House(b{b})\n", ["=", "!=", "<", ">"][dice.below(4)])
        };
        let puzzle = read(&(grid(3, 2) + &(0..2 + seed % 8).map(clue).collect::<String>()));
        seen.push(check(&puzzle, &puzzle.clues().map(|clue| clue.id()).collect::<Vec<_>>()));
    }
    assert!(
        [Status::None, Status::Unique, Status::Multiple].iter().all(|status| seen.contains(status))
    );
}

#[test]
fn solutions_that_differ_only_in_a_truth_are_told_apart() {
    let puzzle = read(&(grid(2, 1) + "1. a1 is House[1]\n2? holds(2)\n"));
    assert_eq!(check(&puzzle, &[ClueId::new(0), ClueId::new(1)]), Status::Multiple);
    let puzzle = read("Name: Ann, Bo\nPet: cat, dog\n1. Ann is cat\nAnn says: lies(Ann) = 0\n");
    assert_eq!(check(&puzzle, &[ClueId::new(0), ClueId::new(1)]), Status::Multiple);
}

#[test]
fn a_conflict_is_explained_and_repairs_are_capped() {
    let clues = "1. a1 is b1\n2. a1 is b2\n3. a3 is House[1]\n4. a3 is House[2]\n5. a2 is not b3\n";
    let puzzle = read(&(grid(3, 2) + clues));
    let it = diagnosed(&puzzle, &Review::new().max_repairs(3));
    assert_eq!(labels(&puzzle, &it.conflict), ["1", "2"]);
    assert_eq!((it.repairs.len(), it.repairs[0].clues.len(), it.more_repairs), (3, 2, true));
    let explanation = it.explain_conflict(&Limits::new(), &Method::new()).unwrap();
    assert_eq!(
        (explanation.ending(), explanation.conflict()),
        (Ending::Contradiction, it.conflict)
    );
}

#[test]
fn marks_that_clash_by_themselves_blame_no_clue() {
    let puzzle = read(&(grid(2, 1) + "1. a1 is House[1]\n"));
    let marks = [2, 3].map(|item| Mark::new(ItemId::new(0), ItemId::new(item), true));
    let it = puzzle.diagnose(&Options::new().given(marks), &Review::new()).unwrap();
    assert!(it.conflict.is_empty() && it.repairs.is_empty());
    assert!(it.to_string().contains("even with every clue left out"));
}

#[test]
fn the_report_words_its_marks_as_a_walk_through_does() {
    let text = "House: 1..3\nName: Amy, Bo, Cy\nPet: cat, dog, eel\n1. House(cat) = 2";
    let report = diagnosed(&logigrid::parse(text).unwrap(), &Review::new()).to_string();
    assert!(report.contains("In all of them:\n- The cat owner is in house 2."), "{report}");
}

#[test]
fn the_report_says_when_spare_clues_cannot_all_go() {
    let it =
        diagnosed(&read(&(grid(2, 1) + "1. a1 is House[1]\n2. a2 is House[2]\n")), &Review::new());
    assert_eq!(
        it.to_string(),
        "The puzzle has one solution. Any one of clues 1 and 2 can be left out, but they cannot \
         all go together. It is enough to keep clue 1."
    );
    assert!(it.explain_conflict(&Limits::new(), &Method::new()).is_err());
}

#[test]
fn the_intended_answer_is_the_one_pinned_down_or_blamed() {
    let puzzle = read(&(grid(3, 2) + "1. a1 is b1\n2. House(a2) < House(a3)\n"));
    for intended in puzzle.solutions(&Options::new().clues([])).unwrap().flatten() {
        let it = diagnosed(&puzzle, &Review::new().intended(&intended));
        let broken = logigrid::Filling::from(&intended).evaluate(&Options::new()).unwrap().broken;
        assert_eq!((&it.broken, it.allows_intended), (&broken, Some(broken.is_empty())));
        assert_eq!(it.solution == Some(intended), broken.is_empty());
        assert_eq!(it.suggestions.is_empty(), !broken.is_empty());
    }
}

#[test]
fn suggestions_get_a_stuck_solver_to_the_end() {
    let pairs = "1. a1 is one of (House[1], House[2])\n2. a2 is one of (House[1], House[2])\n\
                 3. House(a3) + 1 = House(a4)\n4. House(a1) + House(a3) + House(b1) != 5\n";
    let corpus = data::corpus("minimal-5x5");
    let hard = corpus.iter().take(1).map(|record| record["puzzle"].as_str().unwrap().to_owned());
    let mut stuck = 0;
    for puzzle in hard.chain([grid(4, 2) + pairs]).map(|text| read(&text)) {
        let easy = Method::new().up_to(Level::Easy);
        let ending = |puzzle: &Puzzle| puzzle.explain(&Options::new(), &easy).unwrap().ending();
        let it = diagnosed(&puzzle, &Review::new().level(Level::Easy));
        assert_eq!(it.sticking.is_some(), ending(&puzzle) == Ending::Stuck);
        let Some(sticking) = it.sticking else { continue };
        let texts = sticking.suggestions.iter().map(|it| it.expr.to_text().unwrap());
        let helped =
            texts.fold(puzzle, |puzzle, text| logigrid::with_clue(&puzzle, &text).unwrap());
        assert!(matches!(ending(&helped), Ending::Solved | Ending::Open));
        stuck += 1;
    }
    assert!(stuck > 0);
}

#[test]
fn a_limit_stops_a_diagnosis() {
    let stopped = read(&grid(12, 6)).diagnose(&Limits::new().work(5_000).into(), &Review::new());
    assert!(matches!(stopped, Err(Error::Stopped(_))));
}
