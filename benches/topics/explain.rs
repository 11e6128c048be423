//! Explaining and hinting, and how the time below suppositions grows with the number of items.

use std::time::{Duration, Instant};

use crate::corpus;
use criterion::{BenchmarkId, Criterion};
use logigrid::{
    Ending, Level, Limits, Method, Options, Puzzle, PuzzleKind, Record, Request, Style, generate,
    parse,
};

fn print_median<T, R>(name: &str, inputs: &[T], run: impl Fn(&T) -> R) {
    let time = |input| {
        let started = Instant::now();
        std::hint::black_box(run(input));
        started.elapsed()
    };
    let mut times: Vec<_> = inputs.iter().map(time).collect();
    times.sort_unstable();
    println!("{name}: a median of {:?} over {} puzzles", times[times.len() / 2], times.len());
}

/// Each iteration takes the next puzzle of the set, so criterion's time is their mean.
fn minimal(criterion: &mut Criterion) {
    let (puzzles, method) = (corpus("minimal-5x5"), Method::new());
    if puzzles.is_empty() {
        return;
    }
    let mut next = puzzles.iter().cycle();
    criterion.bench_function("explain/minimal-5x5", |bencher| {
        bencher.iter(|| next.next().map(|puzzle| puzzle.explain(&Options::new(), &method)));
    });
    let third_done = |puzzle: &Puzzle| {
        let explanation = puzzle.explain(&Options::new(), &method).unwrap();
        let steps = &explanation.steps()[..explanation.steps().len() / 3];
        Options::new().given(steps.iter().flat_map(|step| step.marks()))
    };
    let games: Vec<_> = puzzles.iter().map(|puzzle| (puzzle, third_done(puzzle))).collect();
    print_median("explain", &puzzles, |puzzle| puzzle.explain(&Options::new(), &method));
    print_median("hint", &games, |(puzzle, marks)| puzzle.hint(marks, &method));
    let mut next = games.iter().cycle();
    criterion.bench_function("hint/minimal-5x5", |bencher| {
        bencher.iter(|| next.next().map(|(puzzle, marks)| puzzle.hint(marks, &method)));
    });
}

/// How long the walk-throughs are that a reader is given.
fn lengths(_: &mut Criterion) {
    let request = Request::new(PuzzleKind::Grid).size(4, 5).level(Level::Hard).seed("words");
    let records: Vec<_> =
        (0..101).map(|at| generate(&request, at, &Limits::new()).unwrap()).collect();
    for &style in Style::ALL {
        let words = |puzzle: &Puzzle| {
            let explanation = puzzle.explain(&Options::new(), &Method::new().style(style)).unwrap();
            explanation.to_string().split_whitespace().count()
        };
        let mut counts: Vec<_> = records.iter().filter_map(Record::puzzle).map(words).collect();
        counts.sort_unstable();
        println!("hard 4x5, {}: a median of {} words", style.as_str(), counts[counts.len() / 2]);
    }
    for (set, seconds) in [("magazine", 5), ("minimal-8x8", 2)] {
        for (index, puzzle) in corpus(set).iter().take(24).enumerate() {
            let options =
                Options::new().limits(Limits::new().timeout(Duration::from_secs(seconds)));
            let started = Instant::now();
            match puzzle.explain(&options, &Method::new()).map(|it| it.to_string().lines().count())
            {
                Ok(lines) => println!("{set} {index}: {lines} lines in {:?}", started.elapsed()),
                Err(_) => println!("{set} {index}: not explained in {seconds} s"),
            }
        }
    }
}

/// Four categories of `size` items, with true clues added until no supposition is needed.
fn without_suppositions(size: usize, method: &Method) -> Puzzle {
    let names = ["a", "b", "c"];
    let list =
        |name| (0..size).map(|place| format!("{name}{place}")).collect::<Vec<_>>().join(", ");
    let mut text = format!("House: 1..{size}\n");
    text.extend(names.map(|name| format!("{}: {}\n", name.to_uppercase(), list(name))));
    let mut state = size as u64;
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let mut label = 0;
    loop {
        let (first, gap) = (below(size - 2), below(3));
        let [a, b] = [first, first + gap].map(|place| format!("{}{place}", names[below(3)]));
        let clue = match (gap, below(3)) {
            (0, _) => format!("{a} is {b}"),
            (_, 0) => format!("House({a}) < House({b})"),
            (_, 1) => format!("House({a}) + {gap} = House({b})"),
            _ => format!("gap(House, {a}, {b}) = {gap}"),
        };
        label += 1;
        text += &format!("{label}. {clue}\n");
        let puzzle = parse(&text).unwrap();
        if label % size == 0
            && puzzle.explain(&Options::new(), method).unwrap().ending() == Ending::Solved
        {
            return puzzle;
        }
    }
}

fn growth(criterion: &mut Criterion) {
    let (mut group, method) =
        (criterion.benchmark_group("explain/items"), Method::new().up_to(Level::Hard));
    for size in [4, 6, 8, 10, 12] {
        let puzzle = without_suppositions(size, &method);
        group.bench_function(BenchmarkId::from_parameter(size), |bencher| {
            bencher.iter(|| puzzle.explain(&Options::new(), &method));
        });
    }
}

pub(crate) const PARTS: &[fn(&mut Criterion)] = &[lengths, minimal, growth];
