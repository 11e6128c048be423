//! `ask:` lines, steps of reasoning, and the reasons for an answer.

use logigrid::{
    FaultKind, Frequency, Json, Mark, Method, Options, Puzzle, ToText, Value, parse, parse_expr,
    parse_question, question_text,
};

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
        |text| puzzle.explain_answer(parse_expr(text).unwrap(), &Options::new(), &Method::new());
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
        let words = reasoning.to_string();
        assert!(words.starts_with("Suppose that ") && !words.contains("clue 5"), "{words}");
    }
    let absent = explained("Hat(Ann)").unwrap().to_string();
    assert!(absent.ends_with("is false, and there is no such thing as Ann's hat."), "{absent}");
    assert_eq!(explained("Hero(Ann)").unwrap().value, Value::Item("Bo".into()));
    assert_eq!(explained("Pet(Bo)").unwrap_err().faults()[0].kind, FaultKind::Ambiguous);
}

const SHOW: &str = "Name: Amy, Bo, Cy
Pet: cat, dog, eel
Day (ordered, repeats): Mon, Tue

define may(a, b): could(a is b)

1. Cy is not cat
2. Day(cat) < Day(dog)

ask: Name(cat)  | Who has the cat?
ask if Amy is dog: Name(cat)
ask if Amy is dog:  | If Amy has the dog, which must be true?
(A) Amy is Mon
(B) must(Bo is cat)  | Bo has the cat.
(C) not could(Cy is eel)
ask:
(A) all(x: may(x, cat) iff x is one of (Amy, Cy))
(B) all(x: may(x, cat) iff x is one of (Amy, Bo))
(C) settles(Amy is cat)
ask: count(p in Pet: could(Cy is p))
ask: which(x: could(x is cat))
ask if Amy is cat and Bo is eel and Bo is Mon: which(x: x is Mon)
ask if Amy is cat and Cy is dog: which(x: x is Mon)
ask if Cy is cat: Name(dog)
ask:
(A) Amy is cat
(B) Bo is cat
ask:
(A) could(Amy is cat)
(B) could(Bo is cat)
";

#[test]
fn an_answer_is_given_or_its_lack_is_told() {
    let replies = read(SHOW).answers(&Options::new()).unwrap();
    let told = [
        "Not settled: Amy or Bo",
        "Bo",
        "B",
        "B",
        "2",
        "Amy, Bo",
        "Amy, Bo",
        "Not settled: Amy; or Amy, Bo",
        "No solution has what it supposes.",
        "No choice is right.",
        "Several choices are right: A, B",
    ];
    assert_eq!(replies.iter().map(ToString::to_string).collect::<Vec<_>>(), told);
    let many = read("Row: 1..9\nSide (repeats): in, out\nask: which(x: x is out)");
    let reply = &many.answers(&Options::new()).unwrap()[0];
    assert_eq!((reply.possibilities.len(), reply.has_more), (64, true));
}

#[test]
fn questions_survive_text_and_json() {
    let puzzle = read(SHOW);
    assert_eq!(puzzle.to_text().unwrap(), SHOW);
    let json = puzzle.to_json().unwrap();
    assert_eq!(Puzzle::from_json(&json).unwrap(), puzzle);
    assert!(json.contains("\"version\": 2"));
    assert!(pets().to_json().unwrap().contains("\"version\": 1"));
    let stored = Puzzle::from_json(include_str!("samples/questions-2.json")).unwrap();
    assert_eq!(stored, puzzle);
    for question in &puzzle.draft().questions {
        assert_eq!(&parse_question(&question.to_text().unwrap()).unwrap(), question);
        let again = parse_question(&question_text(question)).unwrap();
        assert!(again.parts().eq(question.parts()));
    }
}

#[test]
fn questions_are_printed_with_their_choices() {
    let printed = read(SHOW).to_english();
    let lines = [
        "- Who has the cat?\n",
        "which must be true?\n  (A) \"Amy's day is Mon\" must be true.\n",
        "\n  (B) Bo has the cat.\n",
    ];
    assert!(lines.iter().all(|line| printed.contains(line)), "{printed}");
}

#[test]
fn each_choice_is_explained() {
    let puzzle = read(SHOW);
    let explained = |index: usize| {
        puzzle.explain_answer(&puzzle.draft().questions[index], &Options::new(), &Method::new())
    };
    let found = |index| -> Vec<_> {
        let reasoning = explained(index).unwrap();
        let each = reasoning.findings.into_iter();
        each.map(|it| {
            (it.choice.as_deref().unwrap_or("").to_string(), it.examples.len(), it.proof.is_some())
        })
        .collect()
    };
    let shown = |label: &str, examples| (label.to_string(), examples, examples == 0);
    assert_eq!(found(2), [shown("B", 0), shown("A", 1), shown("C", 1)]);
    // A wrong list is refuted by one of its members.
    assert_eq!(
        found(3),
        [shown("B", 1), shown("B", 1), shown("B", 0), shown("A", 1), shown("C", 2)]
    );
    assert_eq!(found(4), [shown("", 0), shown("", 1), shown("", 1)]);
    assert_eq!(found(6), [shown("", 0), shown("", 0), shown("", 0)]);
    assert!(explained(1).unwrap().to_string().starts_with("The question adds clue 3: "));
    for unsettled in [0, 7, 8, 9, 10] {
        assert_eq!(explained(unsettled).unwrap_err().faults()[0].kind, FaultKind::Ambiguous);
    }
}

#[test]
fn a_question_that_is_not_well_made_is_one_fault() {
    let slips = [
        ("1. could(Amy is cat)", "only in what a question asks"),
        ("ask if must(Amy is cat): Name(dog)", "only in what a question asks"),
        ("ask: must(could(Amy is cat))", "not inside another"),
        ("ask: which(x: x is cat) = 1", "a whole question"),
        ("ask:", "asks nothing"),
        ("ask: Name(cat)\n(A) Amy is cat", "has both"),
        ("(A) Amy is cat", "under an `ask:` line"),
        ("ask:\n(A) Amy is cat\n(a) Bo is cat", "two choices"),
        ("ask:\n(A) Name(cat)", "a statement is needed"),
        ("ask if Amy is:\n(A) Amy is cat", "expected"),
    ];
    for (lines, cause) in slips {
        let error = parse(&format!("Name: Amy, Bo\nPet: cat, dog\n{lines}")).unwrap_err();
        assert!(error.faults().len() == 1 && error.to_string().contains(cause), "{error}");
    }
}
