//! Counting, odds, samples and diagnosis, from a parsed puzzle.

use crate::{corpus, names};
use criterion::Criterion;
use logigrid::{ClueId, ItemId, Mark, Options, Puzzle, Review, ToText};

/// Times one call on every puzzle of a set, unless the set is absent.
fn time<T>(criterion: &mut Criterion, name: &str, puzzles: &[Puzzle], call: impl Fn(&Puzzle) -> T) {
    if !puzzles.is_empty() {
        let name = format!("{name} ({} in all)", puzzles.len());
        criterion
            .bench_function(&name, |b| b.iter(|| puzzles.iter().map(&call).collect::<Vec<_>>()));
    }
}

fn counts(criterion: &mut Criterion) {
    let options = &Options::new();
    let (small, large): (Vec<_>, Vec<_>) =
        corpus("counts").into_iter().partition(|it| it.row_count() <= 6);
    time(criterion, "count/5x5 and 6x6", &small, |it| it.count(options).unwrap());
    time(criterion, "count/8x8 and 10x10", &large, |it| it.count(options).unwrap());
    time(criterion, "odds/5x5 and 6x6", &small, |it| it.odds(options).unwrap());
    time(criterion, "100 samples/5x5 and 6x6", &small, |it| {
        it.samples(1, options).unwrap().take(100).count()
    });
    let free =
        (0..=20).map(|category| format!("C{category}: {}\n", names(&format!("c{category}x"), 20)));
    let islanders = "Row: 1..40\nKind (repeats): knight, knave\n1. count(x: x is knave) = 20";
    let kinds = [
        ("free 20x20", free.collect()),
        ("repeats", "Row: 1..30\nColour (repeats): red, green, blue".into()),
        ("spare", format!("Row: 1..12\nItem (spare): {}", names("i", 15))),
        ("islanders", islanders.into()),
        (
            "derangements",
            format!("Name: {}\nHero: of Name\n1. all(x: Hero(x) is not x)", names("n", 12)),
        ),
    ];
    for (name, text) in kinds {
        let puzzle = [logigrid::parse(&text).unwrap()];
        time(criterion, &format!("count/{name}"), &puzzle, |it| it.count(options).unwrap());
    }
}

/// The puzzle with a further clue about its solution, which is true or false.
fn with_mark(puzzle: &Puzzle, is_true: bool) -> Puzzle {
    let solution = puzzle.solve(&Options::new()).unwrap().solution.unwrap();
    let (a, b) = (ItemId::new(puzzle.row_count()), ItemId::new(puzzle.items().len() - 1));
    let mark = Mark::new(a, b, solution.together(a, b) == is_true);
    logigrid::with_clue(puzzle, &puzzle.fact_expr(mark.into()).unwrap().to_text().unwrap()).unwrap()
}

fn diagnoses(criterion: &mut Criterion) {
    let minimal: Vec<_> = corpus("minimal-5x5").into_iter().take(20).collect();
    let mut time_edit = |name, edit: fn(&Puzzle) -> Puzzle| {
        let edited: Vec<_> = minimal.iter().map(edit).collect();
        time(criterion, name, &edited, |it| it.diagnose(&Options::new(), &Review::new()).unwrap());
    };
    time_edit("diagnose/clue removed", |it| it.without(&[ClueId::new(0)]).unwrap());
    time_edit("diagnose/true clue added", |it| with_mark(it, true));
    time_edit("diagnose/false clue added", |it| with_mark(it, false));
}

pub(crate) const PARTS: &[fn(&mut Criterion)] = &[counts, diagnoses];
