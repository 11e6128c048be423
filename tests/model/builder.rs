//! The builder says what text says.

use logigrid::build::{self, call, list};
use logigrid::{
    Callback, CategoryDraft, ClueDraft, ClueHead, Decimal, Draft, Expr, FaultKind, ItemDraft,
    Options, Quantifier, Value, parse_expr,
};

use crate::read;

#[test]
fn every_line() {
    let (seat, half) =
        (CategoryDraft::range("Seat", 1..=3).circular(), Decimal::new(5, 1).unwrap());
    let months = [
        ItemDraft::from("May").number(5).rows(2),
        ItemDraft::from("June").number(half).rows(1..=2),
    ];
    let built = Draft::new()
        .title("Three")
        .story("They meet.")
        .category(CategoryDraft::new("Name", ["Amy", "Bo", "Cy"]).ordered())
        .category(&seat)
        .category(CategoryDraft::new("Month", months))
        .category(CategoryDraft::new("Snack", ["figs", "nuts"]).several().repeats())
        .category(CategoryDraft::new("Badge", ["red", "blue"]).for_rows("Staff"))
        .category(CategoryDraft::of("Hero", "Name").optional().spare())
        .phrase("Snack", "is", "eats {}")
        .list("Staff", ["Amy", "Bo"])
        .define("left", ["a", "b"], |[a, b]| seat.at(a).less_than(seat.at(b)))
        .truthful("red")
        .lying("blue")
        .false_clues(0..=1)
        .clue("1", call("left", ["Amy", "Bo"]))
        .doubtful("2", build::same("Cy", seat.item(1)))
        .says("Amy", call("holds", [2]))
        .with_clue(
            ClueDraft::new(ClueHead::Plain("3".into()), build::same("Bo", "May"))
                .wording("In May."),
        )
        .ask(seat.at("Bo"))
        .maximize(seat.at("Cy"));
    let text = "title: Three\nstory: They meet.\nName (ordered): Amy, Bo, Cy\nSeat (circular): 1..3
        Month: May = 5 * 2, June = 0.5 * 1..2\nSnack (several, repeats): figs, nuts
        Badge (for Staff): red, blue\nHero (optional, spare): of Name\nphrase Snack is: eats {}
        Staff = Amy, Bo\ndefine left(a, b): Seat(a) < Seat(b)\ntruthful: red\nlying: blue\nfalse clues: 0..1
        1. left(Amy, Bo)\n2? Cy is Seat[1]\nAmy says: holds(2)\n3. Bo is May | In May.
        ask: Seat(Bo)\nmaximize: Seat(Cy)";
    assert_eq!(built.build().unwrap(), read(text));
}

#[test]
fn operators_make_the_trees_of_text() {
    let [a, b, c] = ["a", "b", "c"].map(|name| move || Expr::from(name));
    let pair = [("x", "Staff").into(), "y".into()];
    for (built, text) in [
        (a() + b() - c() * 2 * a() % 3, "a + b - c * 2 * a % 3"),
        (2 * -a() + -4, "2 * -a + -4"),
        (a() & b() & !c() | a() ^ b(), "a and b and not c or a xor b"),
        (a() ^ b() ^ c(), "(a xor b) xor c"),
        (a().iff(b()).implies(c()), "if a iff b then c"),
        (a().at_most(1) & a().greater_than(2) & a().not_equals(3), "a <= 1 and a > 2 and a != 3"),
        (a().exactly_one_of(list(["b", "c"])), "a is exactly one of (b, c)"),
        (
            build::sum(("d", "Day"), |d| build::count("x", |x| x.is(d))),
            "sum(d in Day: count(x: x is d))",
        ),
        (
            build::quantified(Quantifier::Any, pair, |[x, y]| x.is_not(y)),
            "any(x in Staff, y: x is not y)",
        ),
    ] {
        assert_eq!(built, parse_expr(text).unwrap(), "{text}");
    }
}

#[test]
fn all_faults_are_reported_by_part() {
    let draft = Draft::new()
        .category(CategoryDraft::new("Last", ["Brookes", "Adams"]))
        .category(CategoryDraft::range("Age", 1..=3))
        .clue("1", build::same("Brooks", "Adams"))
        .clue("1", 1.into());
    let error = draft.build().unwrap_err();
    let kinds: Vec<_> = error.faults().iter().map(|fault| fault.kind).collect();
    assert_eq!(
        kinds,
        [FaultKind::Shape, FaultKind::Duplicate, FaultKind::UnknownName, FaultKind::Type]
    );
    assert_eq!(error.faults()[2].to_string(), "clue 1: no item `Brooks`; did you mean `Brookes`?");
    let huge = Draft::new().category(CategoryDraft::range("Row", 0..=i64::MAX)).build();
    assert_eq!(huge.unwrap_err().faults()[0].kind, FaultKind::TooLarge);
}

#[test]
fn callbacks_get_the_values_that_they_read() {
    let age = CategoryDraft::range("Age", 7..=9);
    let is_not_nine = Callback::new(|values| Ok(values != [Value::Number(9.into())]));
    let as_given = Callback::new(|values| match values {
        [Value::Number(age)] => Ok(*age),
        _ => Ok(0.into()),
    });
    let puzzle = Draft::new()
        .category(CategoryDraft::new("Name", ["Amy", "Bo", "Cy"]))
        .category(&age)
        .clue("1", build::rule([age.at("Amy") + 0], is_not_nine))
        .maximize(build::measure([age.at("Amy") + 0], as_given))
        .build()
        .unwrap();
    assert_eq!(puzzle.solutions(&Options::new()).unwrap().count(), 4);
    assert_eq!(puzzle.optimize(&Options::new()).unwrap().value, Some(8.into()));
}
