//! Loops, pieces, runs and conditions: known counts, faults, and each technique's words.

use logigrid::variables::{Draft, Model, Options, VariableId};
use logigrid::{Comparator, Kind, Method, Technique, Wording};

use crate::step_test;
use crate::support::dice::{Dice, cases};

/// The sides of the cells of a square, as one loop.
fn loops(side: usize) -> Draft {
    let (mut draft, mut edges) = (Draft::new(), Vec::new());
    for (row, column) in (0..=side).flat_map(|row| (0..=side).map(move |column| (row, column))) {
        for (to_row, to_column) in [(row, column + 1), (row + 1, column)] {
            if to_row.max(to_column) <= side {
                let ends = (format!("{row}{column}"), format!("{to_row}{to_column}"));
                edges.push((draft.flag(format!("{}-{}", ends.0, ends.1)), ends));
            }
        }
    }
    draft.one_loop("loop", edges);
    draft
}

fn flags(draft: &mut Draft, names: &str) -> Vec<VariableId> {
    names.chars().map(|name| draft.flag(name.to_string())).collect()
}

fn pieces(side: usize) -> Draft {
    let mut draft = Draft::new();
    let cells = flags(&mut draft, &"abcdefghijklmnop"[..side * side]);
    let near = |at: usize| {
        let right = cells.get(at + 1).filter(|_| !(at + 1).is_multiple_of(side));
        (cells[at], right.into_iter().chain(cells.get(at + side)).copied())
    };
    draft.connected("sea", (0..cells.len()).map(near));
    draft
}

/// The counts are OEIS A140517, and one more than A059525.
#[test]
fn loops_and_pieces_on_a_square_have_their_known_counts() {
    let options = Options::new();
    let known =
        [(loops(2), 13), (loops(3), 213), (loops(4), 9349), (pieces(3), 219), (pieces(4), 11507)];
    for (draft, count) in known {
        let model = draft.build().unwrap();
        assert_eq!(model.count(&options).unwrap().to_u64(), Some(count));
        assert_eq!(model.solutions(&options).unwrap().map(Result::unwrap).count() as u64, count);
    }
}

/// Short patterns have a propagator, and long ones clauses.
#[test]
fn runs_of_any_length_have_their_known_count() {
    for length in [1, 122, 123, 124, 125, 140] {
        let mut draft = Draft::new();
        let cells: Vec<_> = (0..length + 7).map(|at| draft.flag(format!("c{at}"))).collect();
        draft.runs("row", cells, [length, 2]);
        // The four spare cells lie in three gaps.
        assert_eq!(draft.build().unwrap().count(&Options::new()).unwrap().to_u64(), Some(15));
    }
}

/// These sparse pictures take a search, whose reasons must lose no solution.
#[test]
fn crossing_runs_have_the_solutions_of_their_tables() {
    const SIDE: usize = 7;
    let runs = |line: &[bool]| -> Vec<_> {
        line.split(|it| !it).map(<[_]>::len).filter(|&length| length > 0).collect()
    };
    let spelled = |code: usize| Vec::from_iter((0..SIDE).map(|at| code >> at & 1 == 1));
    for seed in 0..cases(12) {
        let dice = &mut Dice::new(seed);
        let picture: Vec<_> = (0..SIDE * SIDE).map(|_| dice.below(3) == 0).collect();
        let [by_runs, by_tables] = [true, false].map(|has_runs| {
            let mut draft = Draft::new();
            let cells: Vec<_> = (0..picture.len()).map(|at| draft.flag(format!("c{at}"))).collect();
            for (first, step) in (0..SIDE).flat_map(|at| [(at, SIDE), (at * SIDE, 1)]) {
                let places = (first..).step_by(step).take(SIDE);
                let (own, line): (Vec<_>, Vec<_>) =
                    places.map(|at| (cells[at], picture[at])).unzip();
                let rows = (0..1 << SIDE).map(spelled).filter(|row| runs(row) == runs(&line));
                match has_runs {
                    true => draft.runs("", own, runs(&line)),
                    false => draft.table("", own, rows),
                };
            }
            let (model, options) = (draft.build().unwrap(), Options::new());
            let listed = model.solutions(&options).unwrap().map(Result::unwrap);
            let mut all: Vec<Vec<_>> =
                listed.map(|it| it.chosen().map(VariableId::index).collect()).collect();
            assert_eq!(model.count(&options).unwrap(), all.len() as u64, "{seed}");
            all.sort();
            all
        });
        assert_eq!(by_runs, by_tables, "{seed}");
    }
}

#[test]
fn faults_name_their_place() {
    let mut draft = Draft::new();
    let [a, b] = ["a", "b"].map(|name| draft.flag(name));
    draft.one_loop("ring", [(a, ("p", "q")), (b, ("p", ""))]);
    draft.connected("sea", [(a, [b])]);
    draft.runs("row", [a, b], [1, 1]);
    let twice = draft.runs("column", [a, b], [0]);
    draft.only_if(twice, a);
    draft.only_if(twice, b);
    draft.word_values(a, ["off"]);
    draft.layout(Default::default());
    let faults: Vec<_> =
        draft.build().unwrap_err().faults().iter().map(|it| it.to_string()).collect();
    let wanted = [
        ("`ring`", "the edge `b is true` lacks an end"),
        ("`sea`", "`a is true` has the neighbour `b is true`"),
        ("`row`", "need 3 marks of 2"),
        ("`column`", "a condition already"),
        ("`a`", "one word for each"),
        ("the layout", "places no variable"),
    ];
    assert_eq!(faults.len(), wanted.len());
    for (fault, (place, cause)) in faults.iter().zip(wanted) {
        assert!(fault.contains(place) && fault.contains(cause), "{fault}");
    }
}

/// The words of the first step by a technique, from flags that are given as `name` or `!name`.
fn told(draft: Draft, given: &str, technique: Technique) -> String {
    let model = draft.build().unwrap();
    let mark = |it: &str| model.find_variable(it.trim_matches('!')).unwrap().is(!it.contains('!'));
    let options = Options::new().given(given.split_whitespace().map(mark));
    let method = Method::new().only([Technique::CrossOut, technique]);
    let explanation = model.explain(&options, &method).unwrap();
    step_test::check(&model, &explanation);
    let step = explanation.steps().iter().find(|step| step.technique == technique).unwrap();
    model.wording().step(step).unwrap().to_string()
}

/// Flags named by letters, and for each rule its flags and how many of them hold.
fn counts(rules: &[(&str, Comparator, i64)]) -> Draft {
    let mut draft = Draft::new();
    let all = flags(&mut draft, "abcdefghij");
    for &(own, comparator, total) in rules {
        draft.sum(own, own.bytes().map(|it| all[usize::from(it - b'a')]), comparator, total);
    }
    draft
}

#[test]
fn each_technique_shows_its_working() {
    use Comparator::{AtMost, Equal};
    let mut cage = Draft::new();
    let digits = ["x", "y"].map(|name| cage.variable(name, 1..=4));
    cage.sum("across", digits, Equal, 4);
    cage.all_different("digits", digits);
    let mut line = Draft::new();
    let cells = flags(&mut line, "abcde");
    line.runs("row", cells, [1, 2]);
    let square = ["ab", "cd", "egi", "fhj", "ace", "bdf", "gh", "ij"].map(|own| (own, Equal, 1));
    let apart = [("abc", Equal, 2), ("ab", AtMost, 1), ("bc", AtMost, 1)];
    let told = [
        told(counts(&[("abc", Equal, 2)]), "!a", Technique::Quota),
        told(counts(&[("abc", Equal, 2), ("bcd", Equal, 1)]), "", Technique::OverlappingCounts),
        told(counts(&square), "", Technique::CountSet),
        told(counts(&apart), "", Technique::Arrangements),
        told(cage, "", Technique::Combinations),
        told(line, "", Technique::ClueCheck),
        told(loops(2), "00-01", Technique::Continuation),
        told(loops(2), "00-01 00-10 10-11 21-22", Technique::Loop),
        told(pieces(3), "a i !b", Technique::CutOff),
        told(pieces(3), "i !b !d", Technique::CutOff),
    ];
    assert_eq!(told.join("\n"), include_str!("working.txt").trim_end());
}

fn sheet(model: &Model) -> Vec<String> {
    model.printed().rules.iter().map(ToString::to_string).collect()
}

#[test]
fn a_sheet_has_every_number_and_the_authors_own_words() {
    let mut draft = Draft::new();
    let ([x, y], lit) = (["x", "y"].map(|name| draft.variable(name, 1..=3)), draft.flag("lit"));
    draft.word_variable(lit, "the lamp");
    draft.word_values(lit, ["off", "on"]);
    let budget = draft.sum("budget", [(2, x), (-1, y)], Comparator::AtMost, 3);
    draft.only_if(budget, lit);
    draft.table("", [x, y], [[1, 2], [3, 1]]);
    let switch = draft.exactly_one("switch", [lit]);
    draft.word_rule(switch, "The switch is stuck.");
    let model = draft.build().unwrap();
    let rules = [
        "\"budget\": if the lamp is on, then 2 × x - y <= 3.",
        "Rule 2: the values of x and y, in that order, are one of these rows: (1, 2), (3, 1).",
        "\"switch\": The switch is stuck.",
    ];
    assert_eq!(sheet(&model), rules);
    let hint = model.hint(&Options::new(), &Method::new()).unwrap().unwrap();
    let words = model.wording().step(&hint).unwrap().to_string();
    assert_eq!(words, "The switch is stuck. By \"switch\", the lamp is on.");
}
