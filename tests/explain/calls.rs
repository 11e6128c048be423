//! Hints, `why`, options, limits and the parts of a clue.

use logigrid::{
    Board, Callback, CallbackError, ClueDraft, ClueHead, Ending, Error, Expr, ExprKind, Fact,
    FaultKind, Limits, Mark, Method, Options, Puzzle, Technique, Value, parse,
};

use crate::audit::{audit, audit_steps};
use crate::{example, explain, mark};

fn hint_fault(puzzle: &Puzzle, marks: &[Mark]) -> FaultKind {
    let options = Options::new().given(marks.iter().copied());
    puzzle.hint(&options, &Method::new()).unwrap_err().faults()[0].kind
}

#[test]
fn hints_alone_finish_a_puzzle_from_the_players_marks() {
    for (name, board) in
        [("agents", Board::Pairs), ("agents", Board::Rows), ("thieves", Board::Pairs)]
    {
        let (puzzle, method, mut marks) = (example(name), Method::new().board(board), Vec::new());
        while let Some(step) = puzzle.hint(&Options::new().given(marks.clone()), &method).unwrap() {
            let known = marks.iter().map(|&mark| Fact::from(mark)).collect();
            audit_steps(&puzzle, std::slice::from_ref(&step), &known, true);
            assert_ne!(step.marks().count(), 0);
            marks.extend(step.marks());
        }
        let placed =
            marks.iter().filter(|mark| mark.together && mark.a.index() < puzzle.row_count());
        assert_eq!(placed.count(), puzzle.row_count() * (puzzle.categories().len() - 1));
    }
}

#[test]
fn a_hint_never_builds_on_a_wrong_mark() {
    let puzzle = example("agents");
    assert_eq!(hint_fault(&puzzle, &[mark(&puzzle, "Jane - Cooper")]), FaultKind::WrongMarks);
    let broken = logigrid::with_clue(&puzzle, "Jane is not Cooper").unwrap();
    assert_eq!(hint_fault(&broken, &[mark(&broken, "Kate + Darling")]), FaultKind::NoSolution);
}

#[test]
fn why_gives_only_the_steps_behind_one_mark() {
    let puzzle = example("agents");
    let (explanation, wanted) = (explain(&puzzle), mark(&puzzle, "Jane + Rank[1]"));
    let steps = explanation.why(wanted.b, wanted.a).unwrap();
    audit_steps(&puzzle, &steps, &Default::default(), true);
    let (last, earlier) = steps.split_last().unwrap();
    assert_eq!(last.conclusions, [wanted.into()]);
    for fact in earlier.iter().flat_map(|step| &step.conclusions) {
        assert!(steps.iter().any(|step| step.premises.contains(fact)), "{fact:?} is not used");
    }
}

#[test]
fn a_contradiction_names_its_clues() {
    let text = "House: 1..3\nName: Ann, Bob, Cy\n1. House(Ann) < House(Bob)\n2. Cy is not House[2]\n3. Bob is House[1]";
    let puzzle = parse(text).unwrap();
    let explanation = audit(&puzzle, &Options::new(), &Method::new());
    assert_eq!(explanation.conflict(), ["1", "3"].map(|label| puzzle.find_clue(label).unwrap()));
}

#[test]
fn several_solutions_leave_just_what_differs_open() {
    let puzzle = parse("House: 1..3\nName: Ann, Bob, Cy\n1. Ann is House[2]").unwrap();
    let open = ["Bob + House[1]", "Cy + House[1]", "Bob + House[3]", "Cy + House[3]"];
    assert_eq!(explain(&puzzle).open(), open.map(|text| Fact::from(mark(&puzzle, text))));
}

#[test]
fn marks_that_have_no_cell_or_clash_are_still_worked_from() {
    let puzzle =
        parse("House: 1..3\nName: Ann, Bob, Cy\nPet (several): cat, dog\n1. Ann is cat").unwrap();
    for texts in [&["cat + dog"][..], &["Ann + Bob"], &["Ann - Bob"], &["Bob + dog", "Bob - dog"]] {
        for &board in Board::ALL {
            let options = Options::new().given(texts.iter().map(|text| mark(&puzzle, text)));
            audit(&puzzle, &options, &Method::new().board(board));
        }
    }
}

#[test]
fn a_technique_that_is_off_is_not_used() {
    let puzzle = example("birthdays");
    for technique in [Technique::CrossOut, Technique::LastOneStanding, Technique::Transposition] {
        let explanation =
            puzzle.explain(&Options::new(), &Method::new().without(technique)).unwrap();
        audit_steps(&puzzle, explanation.steps(), &Default::default(), true);
        assert_eq!(explanation.grade().count(technique), 0);
    }
    let direct = Method::new().only([Technique::DirectEntry]);
    let explanation = puzzle.explain(&Options::new(), &direct).unwrap();
    assert_eq!((explanation.steps().len(), explanation.ending()), (4, Ending::Stuck));
}

#[test]
fn pulled_steps_are_the_log_however_often_they_are_stopped() {
    let puzzle = example("round-table");
    let mut steps = puzzle.steps(&Options::new(), &Method::new()).unwrap();
    let (mut pulled, mut work) = (Vec::new(), 1);
    while steps.ending().is_none() {
        match steps.next_within(&Limits::new().work(work)) {
            Ok(step) => {
                pulled.extend(step);
                work = 1;
            }
            Err(Error::Stopped(_)) => work *= 8,
            Err(error) => panic!("{error}"),
        }
    }
    assert_eq!(pulled, explain(&puzzle).steps());
    let stopped = puzzle.explain(&Limits::new().work(500).into(), &Method::new());
    assert!(matches!(stopped, Err(Error::Stopped(_))));
}

#[test]
fn a_part_is_used_up_once_the_marks_make_it_true() {
    let puzzle = example("agents");
    let states = |marks: &[&str]| -> Vec<_> {
        let options = Options::new().given(marks.iter().map(|text| mark(&puzzle, text)));
        let parts = puzzle.clue_parts(&options.clues([puzzle.find_clue("1").unwrap()])).unwrap();
        parts.iter().map(|part| (part.used_up, part.broken)).collect()
    };
    assert_eq!(states(&[]), [(false, false); 2]);
    assert_eq!(states(&["Sylvia + Rank[2]"]), [(false, false), (true, false)]);
    assert_eq!(states(&["Sylvia + Rank[2]", "Adams + Rank[1]"]), [(false, true), (true, false)]);
}

#[test]
fn a_callback_yields_steps_and_its_error_reaches_the_caller() {
    let with_rule = |rule: fn(&[Value]) -> Result<bool, CallbackError>| {
        let reads = vec![Expr::call("Name", vec![Expr::item("House", "1")])];
        let clue = ClueDraft::new(
            ClueHead::Plain("1".into()),
            Expr::new(ExprKind::Rule(Callback::new(rule), reads)),
        );
        parse("House: 1..2\nName: Ann, Bob").unwrap().with_clue(clue).unwrap()
    };
    let puzzle = with_rule(|values| Ok(values[0] == Value::Item("Bob".into())));
    assert_eq!(
        audit(&puzzle, &Options::new(), &Method::new()).steps()[0].technique,
        Technique::ClueCheck
    );
    let failing = with_rule(|_| Err(CallbackError::new("no")));
    assert!(matches!(failing.explain(&Options::new(), &Method::new()), Err(Error::Callback(_))));
}

#[test]
fn the_walkthrough_keeps_what_follows_of_items_with_no_row_yet() {
    let puzzle = parse("House: 1..2\nName: Ann, Bob\nPet: cat, dog\n1. Ann is cat").unwrap();
    let ticks = ["Ann + cat", "Bob + dog"].map(|text| Fact::from(mark(&puzzle, text)));
    let explanation = explain(&puzzle);
    let step = &explanation.walkthrough()[0];
    assert_eq!([step.folded[0].conclusions[0], step.conclusions[0]], ticks);
}
