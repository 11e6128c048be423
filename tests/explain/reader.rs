//! A reader of the walk-through, who knows the clues and what has been said, and nothing else.

use std::collections::HashSet;

use logigrid::tiling::Dominosa;
use logigrid::{
    AnyOptions, Argument, Ending, Explanation, Fact, Kind, Level, Limits, Mark, Method, Options,
    Puzzle, PuzzleKind, Request, SentencePiece, Source, Step, Style, Technique, Wording, generate,
    parse,
};

use super::audit::audit_steps;
use super::support::dice::cases;
use super::{example, explain, mark, random_puzzles};

/// Each fact that was said, with the number of the step that said it. Given facts have none.
type Chart = Vec<(Fact, Vec<usize>)>;

fn read<K: Kind>(puzzle: &K, steps: &[Step], outer: &[usize], mut chart: Chart) {
    let wording = puzzle.wording();
    for (index, step) in steps.iter().enumerate() {
        let (number, text) = ([outer, &[index + 1]].concat(), wording.step(step).unwrap());
        let supposed = match step.argument {
            Argument::Refutation(fact) | Argument::Case(fact) => Some(fact),
            _ => None,
        };
        let mut uses: Vec<usize> = Vec::new();
        for &premise in step.premises.iter().filter(|&&premise| Some(premise) != supposed) {
            let said = chart.iter().find(|(fact, _)| *fact == premise);
            let (_, source) = said.unwrap_or_else(|| panic!("{premise:?} is unsaid in: {text}"));
            uses.extend(source.first().filter(|_| source.len() == 1));
            if step.substeps.is_empty() && supposed.is_none() && !source.is_empty() {
                assert_eq!(step.source(premise), Some(&Source::Step(source.clone())), "{text}");
            }
        }
        uses.sort_unstable();
        uses.dedup();
        assert_eq!(step.uses, uses, "{text}");
        if step.substeps.is_empty() && supposed.is_none() {
            let words = text.to_string();
            let numbers: HashSet<_> = words.split([' ', ',', ')']).collect();
            assert!(uses.iter().all(|it| numbers.contains(&*it.to_string())), "{uses:?}: {text}");
        }
        let is_elimination = |part: &&Step| part.technique == Technique::LastOneStanding;
        assert!(step.folded.iter().filter(is_elimination).count() <= 1, "{text}");
        let inside = chart.iter().cloned().chain(supposed.map(|fact| (fact, Vec::new())));
        read(puzzle, &step.substeps, &number, inside.collect());
        if !matches!(step.argument, Argument::Case(_)) {
            chart.extend(step.conclusions.iter().map(|&fact| (fact, number.clone())));
        }
    }
}

pub(crate) fn read_all<K: Kind>(explanation: &Explanation<K>) {
    let given = explanation.given().iter().map(|&fact| (fact, Vec::new())).collect();
    read(explanation.puzzle(), explanation.walkthrough(), &[], given);
}

/// What was said, with the plain clues and routine, is the whole solution.
fn assert_reaches_the_answer(explanation: &Explanation) {
    let (puzzle, steps) = (explanation.puzzle(), explanation.walkthrough());
    let said = steps.iter().flat_map(|step| step.marks());
    let glance = [
        Technique::CrossOut,
        Technique::Transposition,
        Technique::DirectEntry,
        Technique::ImpliedDifference,
    ];
    let rest = puzzle.explain(&Options::new().given(said), &Method::new().only(glance)).unwrap();
    let is_tick = |fact: &Fact| fact.as_mark().is_some_and(|it| it.together);
    let made = explanation.steps().iter().flat_map(|step| &step.conclusions);
    let missed = made.filter(|fact| is_tick(fact) && rest.open().contains(fact));
    assert_eq!(missed.collect::<Vec<_>>(), Vec::<&Fact>::new(), "{explanation}");
}

fn generated(level: Level, seed: u64) -> Puzzle {
    let request = Request::new(PuzzleKind::Grid).size(4, 4).level(level).seed("reader");
    generate(&request, seed, &Limits::new()).unwrap().puzzle().unwrap().clone()
}

#[test]
fn a_reader_finds_every_premise_on_the_chart() {
    let examples =
        ["zebra", "agents", "murder", "thieves", "keys", "market", "race", "round-table"];
    for puzzle in random_puzzles(150).chain(examples.map(example)) {
        let explanation = explain(&puzzle);
        read_all(&explanation);
        audit_steps(&puzzle, explanation.walkthrough(), &HashSet::new(), false);
    }
}

#[test]
fn a_reader_reaches_the_answer_of_a_generated_puzzle() {
    for seed in 0..cases(12) {
        let explanation = explain(&generated(Level::ALL[seed as usize % 4], seed));
        assert_eq!(explanation.ending(), Ending::Solved);
        read_all(&explanation);
        assert_reaches_the_answer(&explanation);
        audit_steps(explanation.puzzle(), explanation.walkthrough(), &HashSet::new(), false);
    }
}

#[test]
fn a_reader_follows_a_dominosa() {
    let numbers = [[1, 3, 0, 1, 2], [3, 2, 0, 1, 3], [3, 3, 0, 0, 1], [2, 2, 1, 2, 0]];
    let puzzle = Dominosa::new(&numbers).unwrap();
    let explanation = Kind::explain(&puzzle, &AnyOptions::new(), &Method::new()).unwrap();
    assert!(explanation.walkthrough().iter().any(|step| !step.uses.is_empty()));
    read_all(&explanation);
}

#[test]
fn a_plain_clue_is_cited_and_is_no_step() {
    let puzzle = example("zebra");
    let explanation = explain(&puzzle);
    let first = &explanation.walkthrough()[0];
    assert_eq!(first.marks().collect::<Vec<Mark>>(), [mark(&puzzle, "blue + House[2]")]);
    let norwegian = mark(&puzzle, "Norwegian + House[1]").into();
    assert_eq!(first.source(norwegian), Some(&Source::Clue(puzzle.find_clue("9").unwrap())));
    assert!(explanation.walkthrough().iter().all(|step| step.technique != Technique::DirectEntry));
}

#[test]
fn the_brief_style_is_the_same_argument_in_fewer_words() {
    let puzzle = example("zebra");
    let brief = puzzle.explain(&Options::new(), &Method::new().style(Style::Brief)).unwrap();
    let full = explain(&puzzle);
    let gist = |it: &Explanation| -> Vec<_> {
        it.walkthrough().iter().map(|step| (step.conclusions.clone(), step.clues.clone())).collect()
    };
    assert_eq!(gist(&brief), gist(&full));
    assert!(2 * brief.to_string().len() < full.to_string().len());
    for step in brief.walkthrough() {
        let text = puzzle.wording().step(step).unwrap();
        let names = |clue| {
            text.pieces().iter().any(|it| matches!(it, SentencePiece::Clue(id, _) if id == clue))
        };
        assert!(step.clues.iter().all(names), "{text}");
    }
}

#[test]
fn a_heading_that_is_no_noun_stands_as_a_name() {
    let told = |heading: &str| {
        let text = "HEADING: 1860, 1870, 1880\nTown: Ayr, Bath, Cork\nStreet: Elm, Fir, Oak
1. distinct(Ayr, Elm, HEADING[1880])\n2. HEADING(Bath) < HEADING(Fir)\n3. HEADING(Oak) < HEADING(Elm)";
        explain(&parse(&text.replace("HEADING", heading)).unwrap()).to_string()
    };
    let (unknown, known) = (told("Paved"), told("Founded"));
    assert!(unknown.contains("Paved number") && !unknown.contains("paveds"), "{unknown}");
    assert!(known.contains("founded in 1860") && !known.contains("foundeds"), "{known}");
}

#[test]
fn default_words_neither_confuse_people_nor_count_years() {
    let told = |text: &str| explain(&parse(text).unwrap()).to_string();
    let dogs = told(
        "Dog: Fido, Rex, Spot\nOwner: Al, Bob, Cy\n1. Fido is none of (Al, Cy)\n2. Rex is not Al",
    );
    assert!(dogs.contains("Fido's owner is") && !dogs.contains("Fido is Bob"), "{dogs}");
    let wines = told(
        "Name: Al, Bo, Cy\nVintages: 1984, 1988, 1992\n1. Vintages(Al) < Vintages(Bo) < Vintages(Cy)",
    );
    assert!(wines.contains("vintage is") && !wines.contains("number of"), "{wines}");
}

#[test]
fn a_clue_is_cited_only_for_what_it_says() {
    let words =
        explain(&parse("Name: Amy, Bo\nPet: cat, dog\n1. Amy is not cat").unwrap()).to_string();
    assert!(
        words.starts_with("1. Amy does not have the cat (clue 1). That leaves the dog."),
        "{words}"
    );
}

#[test]
fn a_tick_that_plain_clues_give_together_is_said() {
    let puzzle =
        parse("Name: Amy, Bo\nPet: cat, dog\nDrink: tea, milk\n1. Amy is cat\n2. cat is tea");
    let puzzle = puzzle.unwrap();
    let (explanation, tick) = (explain(&puzzle), mark(&puzzle, "Amy + tea"));
    assert!(explanation.walkthrough().iter().any(|step| step.marks().any(|it| it == tick)));
}

#[test]
fn the_walkthrough_of_a_generated_puzzle_is_short() {
    let request = Request::new(PuzzleKind::Grid).size(4, 5).level(Level::Hard).seed("short");
    let records: Vec<_> =
        (0..9).map(|at| generate(&request, at, &Limits::new()).unwrap()).collect();
    for (style, most) in [(Style::Full, 700), (Style::Brief, 280)] {
        let words = |puzzle: &Puzzle| {
            let explanation = puzzle.explain(&Options::new(), &Method::new().style(style)).unwrap();
            explanation.to_string().split_whitespace().count()
        };
        let mut counts: Vec<_> = records.iter().map(|it| words(it.puzzle().unwrap())).collect();
        counts.sort_unstable();
        assert!(counts[4] <= most, "{style:?}: {counts:?}");
    }
}
