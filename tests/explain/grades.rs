//! Levels, and the length and manner of walk-throughs.

use logigrid::{Argument, Ending, Fact, Level, Method, Options, Puzzle, Step, Technique};

use crate::{example, explain, mark, random_puzzles, sample};

fn level(puzzle: &Puzzle) -> Level {
    puzzle.grade(&Options::new(), &Method::new()).unwrap().level
}

fn varied() -> impl Iterator<Item = Puzzle> {
    random_puzzles(25).chain(sample("zebralogic", 4)).chain(sample("knights", 8))
}

fn sentences(steps: &[Step]) -> usize {
    steps.iter().map(|step| 1 + sentences(&step.substeps)).sum()
}

#[test]
fn the_level_does_not_depend_on_the_order_of_the_clues() {
    for puzzle in varied() {
        let mut draft = puzzle.draft().clone();
        draft.clues.reverse();
        let text = logigrid::ToText::to_text_lossy(&puzzle);
        // A testimony's label comes from its place, so a clue that names one changes its meaning.
        if !text.contains("holds(") {
            assert_eq!(level(&draft.build().unwrap()), level(&puzzle), "{text}");
        }
    }
}

#[test]
fn the_level_is_the_lowest_that_finishes() {
    for puzzle in varied() {
        let full = explain(&puzzle);
        let ending =
            |cap| puzzle.explain(&Options::new(), &Method::new().up_to(cap)).unwrap().ending();
        assert_eq!(&puzzle.grade(&Options::new(), &Method::new()).unwrap(), full.grade());
        assert_eq!(ending(full.grade().level), full.ending());
        let below = Level::ALL.into_iter().rfind(|&level| level < full.grade().level);
        if let Some(below) = below.filter(|_| full.ending() == Ending::Solved) {
            assert_eq!(ending(below), Ending::Stuck);
        }
    }
}

#[test]
fn walkthroughs_are_short() {
    assert!(sentences(explain(&example("agents")).walkthrough()) <= 20);
    let is_4x5 = |puzzle: &Puzzle| (puzzle.categories().len(), puzzle.row_count()) == (4, 5);
    let puzzles = sample("zebralogic", 125).into_iter().filter(is_4x5);
    let lengths: Vec<_> = puzzles.map(|puzzle| sentences(explain(&puzzle).walkthrough())).collect();
    assert!(
        lengths.iter().filter(|&&length| length > 30).count() * 2 <= lengths.len(),
        "{lengths:?}"
    );
}

#[test]
fn liars_and_loops_get_their_own_arguments() {
    let murder = explain(&example("murder"));
    assert!(murder.grade().count(Technique::Corroboration) > 0);
    let keys = explain(&example("keys"));
    assert!(keys.grade().count(Technique::Loop) > 0);
    let thieves = explain(&example("thieves"));
    let first = thieves.steps().iter().find(|step| matches!(step.argument, Argument::Liars(_)));
    assert!(matches!(first.unwrap().conclusions[..], [Fact::Count { min: 3, max: 3, .. }]));
    for explanation in [murder, keys, thieves] {
        assert_eq!((explanation.grade().level, explanation.grade().suppositions), (Level::Hard, 0));
    }
}

#[test]
fn an_argument_by_cases_tells_every_guest_who_may_be_guilty() {
    let puzzle = example("murder");
    let guests = ["Beth", "Charles", "David", "Frank", "Jessica", "Karen"];
    let (explanation, mut arguments) = (explain(&puzzle), 0);
    for step in explanation.steps().iter().filter(|it| it.technique == Technique::Corroboration) {
        let Argument::Liars(cases) = &step.argument else { panic!("{step:?}") };
        if cases.iter().all(|case| case.supposed.len() == 2) {
            arguments += 1;
            for guilty in guests.map(|guest| mark(&puzzle, &format!("{guest} + guilty"))) {
                let is_told = cases.iter().any(|case| case.supposed.contains(&guilty.into()));
                assert!(is_told || step.premises.contains(&guilty.negated().into()), "{step:?}");
            }
        }
    }
    assert!(arguments >= 4);
}
