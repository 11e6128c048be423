//! `ask:` lines, steps of reasoning, and the reasons for an answer.

use logigrid::{FaultKind, Frequency, Mark, Method, Options, Puzzle, Value, parse_expr};

use crate::puzzles::read;

/// The grid is not unique: nothing says which of Bo and Cy has the fish.
fn pets() -> Puzzle {
    read(
        "Name: Ann, Bo, Cy\nPet: cat, dog, fish\nAge: 5, 6, 7\nHat (optional): cap\nHero: of Name\n\
         1. cat is not Bo\n2. Age(cat) < Age(Cy)\n3. cap is not Ann\n4. Hero(Ann) is Bo\n\
         ask: Name(cat)\nask: Pet(Bo)\nask: Age(Cy) - Age(Ann)\nask: Hat(Ann)\n",
    )
}

#[test]
fn ask_lines_are_answered_where_the_grid_is_not_unique() {
    let replies = pets().answers(&Options::new()).unwrap();
    let values = |index: usize| -> Vec<_> {
        replies[index].possibilities.iter().map(|one| one.value.clone()).collect()
    };
    assert_eq!(replies[0].settled(), Some(&Value::Item("Ann".into())));
    assert_eq!(values(1), ["dog", "fish"].map(|name| Value::Item(name.into())));
    assert_eq!(values(2), [1, 2].map(|years: i64| Value::Number(years.into())));
    assert_eq!(values(3), [Value::Nothing]);
    assert_eq!(replies[1].frequency(), None);
}

#[test]
fn a_step_follows_only_from_what_it_cites() {
    let (puzzle, step) = (pets(), parse_expr("Ann is cat").unwrap());
    let citing = |labels: &[&str]| {
        Options::new().clues(labels.iter().map(|it| puzzle.find_clue(it).unwrap()))
    };
    assert_eq!(puzzle.ask(&step, &citing(&["1", "2"])).unwrap(), Frequency::Always);
    assert_eq!(puzzle.ask(&step, &citing(&["1"])).unwrap(), Frequency::Sometimes);
    let premise =
        Mark::new(puzzle.find_item("Bo").unwrap(), puzzle.find_item("cat").unwrap(), true);
    assert_eq!(puzzle.ask(&step, &citing(&[]).given([premise])).unwrap(), Frequency::Never);
    let clash = puzzle.ask(&step, &citing(&["1"]).given([premise])).unwrap_err();
    assert_eq!(clash.faults()[0].kind, FaultKind::NoSolution);
}

#[test]
fn every_sort_of_settled_answer_is_explained() {
    let puzzle = pets();
    let explained =
        |text| puzzle.explain_answer(&parse_expr(text).unwrap(), &Options::new(), &Method::new());
    let direct = explained("Name(cat)").unwrap();
    let tick = Mark::new(puzzle.find_item("Ann").unwrap(), puzzle.find_item("cat").unwrap(), true);
    assert!(
        direct.supposition.is_none()
            && direct.steps.iter().any(|step| step.marks().any(|it| it == tick))
    );
    let indirect = [
        ("Bo is dog or Bo is fish", Value::Truth(true)),
        ("Age(Ann) > Age(Cy)", Value::Truth(false)),
        ("count(Bo is dog, Cy is dog)", Value::Number(1_i64.into())),
        ("Hat(Ann)", Value::Nothing),
        ("Age(Ann) % 0", Value::Nothing),
    ];
    for (question, value) in indirect {
        let reasoning = explained(question).unwrap();
        assert_eq!(reasoning.value, value);
        assert!(reasoning.steps.last().unwrap().is_contradiction());
        assert!(reasoning.to_string().starts_with("Suppose the opposite, as clue 5: "));
    }
    assert_eq!(explained("Hero(Ann)").unwrap().value, Value::Item("Bo".into()));
    assert_eq!(explained("Pet(Bo)").unwrap_err().faults()[0].kind, FaultKind::Ambiguous);
}
