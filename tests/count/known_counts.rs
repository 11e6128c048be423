//! Counts that are known from elsewhere, and the limits on counting.

use std::ops::RangeInclusive;

use logigrid::{
    CategoryId, Error, FaultKind, ItemId, Limits, Natural, Options, Puzzle, StopReason, StopSignal,
    parse_expr,
};

use crate::puzzles::{grid, names, read};
use crate::support::data;

fn count(text: &str) -> Natural {
    read(text).count(&Options::new().limits(Limits::new().work(30_000_000))).unwrap()
}

fn product(factors: RangeInclusive<u64>) -> Natural {
    factors.fold(Natural::ONE, |product, factor| &product * &factor.into())
}

fn power(base: &Natural, exponent: usize) -> Natural {
    (0..exponent).fold(Natural::ONE, |product, _| &product * base)
}

#[test]
fn the_corpus_counts_are_exact() {
    for record in data::corpus("counts") {
        let counted = count(record["puzzle"].as_str().unwrap());
        assert_eq!(counted.to_string(), record["count"].as_str().unwrap(), "{}", record["id"]);
    }
}

#[test]
fn the_examples_have_their_counts() {
    for (name, answer) in data::answers() {
        assert_eq!(count(&data::example(&name)).to_string(), answer["count"].to_string(), "{name}");
    }
}

#[test]
fn a_hard_puzzle_with_one_solution_is_counted_and_weighed() {
    for record in data::corpus("minimal-8x8").iter().take(1) {
        let puzzle = read(record["puzzle"].as_str().unwrap());
        let solution = puzzle.solve(&Options::new()).unwrap().solution.unwrap();
        assert_eq!(puzzle.count(&Options::new()).unwrap(), 1);
        assert_eq!(puzzle.count_on(&[CategoryId::new(1)], &Options::new()).unwrap(), 1);
        assert_eq!(puzzle.sample(1, &Options::new()).unwrap(), solution);
        let (odds, a) = (puzzle.odds(&Options::new()).unwrap(), ItemId::new(9));
        for b in (0..puzzle.items().len()).map(ItemId::new) {
            assert_eq!(
                *odds.together(a, b).unwrap().favourable(),
                u64::from(solution.together(a, b))
            );
        }
    }
}

#[test]
fn unmentioned_items_give_a_closed_form() {
    for (size, others) in [(1, 1), (5, 5), (20, 20), (63, 2), (64, 2), (126, 1), (200, 3)] {
        assert_eq!(count(&grid(size, others)), power(&product(1..=size as u64), others));
    }
    let wide = grid(100, 2) + "1. a1 is b1\n2. House(a2) < House(a1)\n";
    assert_eq!(count(&wide), &product(3..=100) * &product(1..=99));
    assert_eq!(count(&format!("Row: 1..3\nItem (spare): {}", names("i", 100))), 100 * 99 * 98);
}

#[test]
fn other_kinds_of_category_are_counted_at_size() {
    let spare = format!("Row: 1..12\nItem (spare): {}", names("i", 15));
    let islanders = "Kind (repeats): knight, knave\n1. count(x: x is knave) =";
    let derangements =
        format!("Name: {}\nHero: of Name\n1. all(x: Hero(x) is not x)", names("n", 12));
    assert_eq!(count("Row: 1..30\nColour (repeats): red, green, blue"), 3_u64.pow(30));
    assert_eq!(count(&spare), 217_945_728_000);
    assert_eq!(count(&format!("Row: 1..40\n{islanders} 20")), 137_846_528_820);
    assert_eq!(count(&derangements), 176_214_841);
    assert_eq!(
        &count(&format!("Row: 1..1000\n{islanders} 500")) * &product(1..=500),
        product(501..=1000)
    );
    assert_eq!(&count("Row: 1..60\nTeam: 1..20 * 3") * &power(&6.into(), 20), product(1..=60));
    assert_eq!(count("Row: 1..20\nTag (several, repeats): a, b, c"), 1 << 60);
}

#[test]
fn a_deep_search_needs_little_stack() {
    let pairs =
        (1..400).map(|row| format!("{row}. Row[{row}] is off or Row[{}] is off\n", row + 1));
    let text = format!("Row: 1..400\nLamp (repeats): on, off\n{}", pairs.collect::<String>());
    let fibonacci = (0..400).fold((Natural::ONE, Natural::ONE), |(a, b), _| (b.clone(), &a + &b)).1;
    let puzzle = read(&text);
    let work = move || {
        let odds = puzzle.odds(&Options::new()).unwrap();
        puzzle.sample(1, &Options::new()).unwrap();
        odds.total().clone()
    };
    let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(work).unwrap();
    assert_eq!(thread.join().unwrap(), fibonacci);
}

/// Too tangled to count in any time that a test has.
fn tangle() -> Puzzle {
    let clues = (1..=14).flat_map(|item| {
        [("a", "b", 3), ("b", "c", 5)].map(|(x, y, step)| {
            format!("{x}{item}. House({x}{item}) != House({y}{})\n", item * step % 14 + 1)
        })
    });
    read(&(grid(14, 3) + &clues.collect::<String>()))
}

#[test]
fn a_stopped_count_is_an_error() {
    let signal = StopSignal::new();
    signal.stop();
    let limited = Options::from(Limits::new().work(150_000));
    assert!(matches!(tangle().count(&limited), Err(Error::Stopped(StopReason::Work))));
    assert!(matches!(tangle().odds(&limited), Err(Error::Stopped(StopReason::Work))));
    assert!(matches!(tangle().sample(1, &limited), Err(Error::Stopped(StopReason::Work))));
    let stopped = read(&grid(3, 1)).count(&Limits::new().signal(signal).into());
    assert!(matches!(stopped, Err(Error::Stopped(StopReason::Signal))));
}

#[test]
fn every_stop_gives_an_error_or_the_count() {
    let puzzle = read(&(grid(4, 3) + "1. House(a1) < House(b1)\n2. b2 is one of (c1, a2)\n"));
    let whole = puzzle.count(&Options::new()).unwrap();
    let results: Vec<_> =
        (0..600).map(|work| puzzle.count(&Limits::new().work(work).into())).collect();
    assert!(results[0].is_err() && results.iter().flatten().all(|count| *count == whole));
}

#[test]
fn a_threshold_stops_early() {
    assert!(tangle().has_at_least(100_000, &Limits::new().work(300_000).into()).unwrap());
}

#[test]
fn odds_are_the_same_when_the_circuit_does_not_fit() {
    let clues = "1. House(a1) < House(b1)\n2. gap(House, a2, c1) = 2\n3. b2 is one of (c2, a3)\n\
                 4. House(c3) > House(b3)\n";
    let puzzle = read(&(grid(6, 3) + clues));
    let tight = puzzle.odds(&Limits::new().memory(1_000).into()).unwrap();
    let roomy = puzzle.odds(&Options::new()).unwrap();
    for (a, b) in (0..24).flat_map(|a| (0..24).map(move |b| (ItemId::new(a), ItemId::new(b)))) {
        assert_eq!(tight.together(a, b).unwrap(), roomy.together(a, b).unwrap());
    }
    let [a, b] = ["a1", "c1"].map(|name| puzzle.find_item(name).unwrap());
    let asked = puzzle.odds_of(&parse_expr("a1 is c1").unwrap(), &Options::new()).unwrap();
    assert_eq!(roomy.together(a, b).unwrap(), asked);
}

#[test]
fn repeating_items_meet_once_however_many_rows_have_both() {
    let puzzle = read("Row: 1..6\nHat (repeats): red, blue\nCoat (repeats): long, short\n");
    let [red, long] = ["red", "long"].map(|name| puzzle.find_item(name).unwrap());
    let odds = puzzle.odds(&Options::new()).unwrap();
    assert_eq!(*odds.together(red, long).unwrap().favourable(), 4_u64.pow(6) - 3_u64.pow(6));
    let market = read(&data::example("market"));
    assert_eq!(*market.odds(&Limits::new().work(1_000_000).into()).unwrap().total(), 1);
}

#[test]
fn wide_grids_have_odds_and_samples() {
    let puzzle = read(&(grid(70, 2) + "1. a1 is b1\n2. a1 is House[70]\n3. House(a2) > 60\n"));
    let odds = puzzle.odds(&Options::new()).unwrap();
    let share = |a, b| odds.together(puzzle.find_item(a).unwrap(), puzzle.find_item(b).unwrap());
    let shares =
        [("a1", "b1"), ("a1", "b9"), ("a9", "b9"), ("a9", "a8"), ("b9", "70"), ("a9", "69")];
    let shares = shares.map(|(a, b)| share(a, b).unwrap().to_string());
    assert_eq!(shares, ["1/1", "0/1", "1/69", "0/1", "0/1", "2/153"]);
    for sample in puzzle.samples(3, &Options::new()).unwrap().take(5) {
        let verdict = logigrid::Filling::from(&sample.unwrap()).evaluate(&Options::new()).unwrap();
        assert_eq!(verdict.is_solution, Some(true));
    }
}

#[test]
fn bad_arguments_are_refused() {
    let (puzzle, options) = (read(&grid(3, 1)), &Options::new());
    let kind = |error: Error| error.faults()[0].kind;
    assert_eq!(
        kind(puzzle.count_on(&[CategoryId::new(2)], options).unwrap_err()),
        FaultKind::Argument
    );
    let odds = puzzle.odds(options).unwrap();
    assert_eq!(
        kind(odds.together(ItemId::new(0), ItemId::new(6)).unwrap_err()),
        FaultKind::Argument
    );
    let number = parse_expr("House(a1) + 1").unwrap();
    assert_eq!(kind(puzzle.ask(&number, options).unwrap_err()), FaultKind::Type);
    assert_eq!(kind(puzzle.odds_of(&number, options).unwrap_err()), FaultKind::Type);
}
