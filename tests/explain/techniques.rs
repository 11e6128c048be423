//! For each technique, a small puzzle where it fires and a near twin where it must not.

use logigrid::Technique::{self, *};
use logigrid::{Argument, Level, Method, Options, Puzzle, Step, parse};

use crate::audit::{audit, audit_steps};
use crate::mark;
use crate::support::dice::{Dice, cases};

const HOUSES: &str = "House: 1..5\nName: Ann, Bob, Cy, Di, Ed\nPet: cat, dog, eel, fox, hen
Hat: red, tan, blue, gold, pink";
const ISLAND: &str =
    "Name: Ann, Bob, Cy\nKind (repeats): knight, knave\ntruthful: knight\nlying: knave";
const COURT: &str = "Name: Ann, Bob, Cy, Di\nRole (repeats): guilty, innocent\ntruthful: innocent";
const OFFICE: &str = "Name: Ann, Bob, Cy\nBoss (optional, repeats): of Name";
const PARTY: &str = "Seat: 1..6\nName: Ann, Bea, Cat, Dan, Ed, Flo\nHat: red * 2, tan * 2, blue * 2
Women = Ann, Bea, Cat";
const HATS: &str = "Name: Ann, Bea, Cat, Dan, Ed, Flo, Gus, Hal
Hat: red * 2, tan * 2, blue * 2, gold * 2";
const AGES: &str = "Seat: 1..4\nName: Ann, Bob, Cy, Di\nPet: cat, dog, eel, fox\nAge (spare): 1..9";
const TEAMS: &str = "Name: Ann, Bob, Cy, Di\nTeam (repeats): a, b, c\nKit (repeats): p, q, r";
const SWITCHES: &str = "Name: Ann, Bob\nHas (several, repeats): a, p, q, r, s, y";

/// A puzzle of these categories, with clues parted by `;`.
fn puzzle(categories: &str, clues: &str) -> Puzzle {
    let line = |(index, clue): (usize, &str)| {
        if clue.contains("says:") { format!("\n{clue}") } else { format!("\n{index}. {clue}") }
    };
    parse(&(categories.to_owned() + &clues.split("; ").enumerate().map(line).collect::<String>()))
        .unwrap()
}

fn steps(puzzle: &Puzzle, level: Level) -> Vec<Step> {
    let steps = puzzle.steps(&Options::new(), &Method::new().up_to(level)).unwrap();
    steps.map(Result::unwrap).collect()
}

/// With the shared clues and `fires`, the technique makes the mark. With `idle` it makes no step.
fn check(technique: Technique, categories: &str, shared: &str, [fires, made, idle]: [&str; 3]) {
    let with =
        |clue: &str| puzzle(categories, format!("{shared}; {clue}").trim_matches([';', ' ']));
    let firing = with(fires);
    let (made, log) = (mark(&firing, made), steps(&firing, technique.level()));
    let maker = log.iter().find(|step| step.marks().any(|mark| mark == made));
    assert_eq!(maker.map(|step| step.technique), Some(technique), "{maker:?}");
    audit_steps(&firing, &log, &Default::default(), true);
    let stray =
        steps(&with(idle), technique.level()).into_iter().find(|step| step.technique == technique);
    assert_eq!(stray, None);
}

macro_rules! techniques {
    ($($name:ident: $technique:ident, $categories:ident, $shared:literal, $rest:expr;)*) => {
        $(#[test]
        fn $name() {
            check($technique, $categories, $shared, $rest);
        })*
    };
}

techniques! {
    direct_entry: DirectEntry, HOUSES, "", ["Ann is cat", "Ann + cat", "Ann is cat or Bob is dog"];
    cross_out: CrossOut, HOUSES, "", ["Ann is cat", "Ann - dog", "Ann is not cat"];
    last_one_standing: LastOneStanding, HOUSES, "Ann is none of (cat, dog, eel)",
        ["Ann is not fox", "Ann + hen", "Bob is not fox"];
    transposition: Transposition, HOUSES, "cat is not red",
        ["Ann is cat", "Ann - red", "Ann is not cat"];
    implied_difference: ImpliedDifference, HOUSES, "",
        ["House(Ann) < House(cat)", "Ann - cat", "House(Ann) <= House(cat)"];
    exclusive_options_differ: ImpliedDifference, HOUSES, "",
        ["Ann is exactly one of (cat, red)", "cat - red", "Ann is one of (cat, red)"];
    bounds: Bounds, HOUSES, "",
        ["House(Ann) < House(cat)", "Ann - House[5]", "House(Ann) <= House(cat)"];
    offsets: Offsets, HOUSES, "",
        ["House(Ann) + 2 = House(cat)", "Ann - House[4]", "gap(House, Ann, cat) = 1"];
    either_or: EitherOr, HOUSES, "Ann is cat or Bob is red",
        ["Ann is not cat", "Bob + red", "Ann is cat"];
    pairs: Pairs, HOUSES, "match((Ann, cat), (red, House[1]))",
        ["Ann is red", "cat + House[1]", "Ann is not tan"];
    if_then: IfThen, HOUSES, "if Ann is cat then Bob is red",
        ["Bob is not red", "Ann - cat", "Bob is red"];
    testimony: Testimony, ISLAND, "Ann says: Bob is knave",
        ["Ann is knight", "Bob + knave", "Cy is knight"];
    cross_elimination: CrossElimination, HOUSES, "Ann is none of (red, tan, blue)",
        ["cat is none of (gold, pink)", "Ann - cat", "cat is not gold"];
    transitive_either_or: TransitiveEitherOr, HOUSES, "Ann is one of (cat, red); cat is not House[1]",
        ["red is not House[1]", "Ann - House[1]", "red is not House[2]"];
    transitive_pair: TransitivePair, HOUSES, "match((Ann, cat), (red, House[1])); Ann is not tan",
        ["cat is not tan", "House[1] - tan", "cat is not blue"];
    comparative_chain: ComparativeChain, HOUSES, "House(Ann) < House(cat)",
        ["House(cat) < House(red)", "Ann - red", "House(red) < House(cat)"];
    equal_gaps_are_one_row: ComparativeChain, HOUSES, "House(Ann) + 1 = House(cat)",
        ["House(Ann) + 1 = House(red)", "cat + red", "gap(House, Ann, red) = 1"];
    quota: Quota, HOUSES, "count(Ann is cat, Bob is red, Cy is dog) = 1",
        ["Ann is cat", "Bob - red", "Ann is not cat"];
    self_reference: SelfReference, ISLAND, "",
        ["Ann says: Ann is knave and Bob is knave", "Ann - knight", "Ann says: Bob is knave"];
    clue_check: ClueCheck, HOUSES, "",
        ["House(Ann) + House(cat) <= 3", "Ann - House[3]", "House(Ann) + House(cat) <= 6"];
    arithmetic: Arithmetic, HOUSES, "",
        ["House(Ann) + House(cat) = 3", "Ann - House[3]", "House(Ann) + House(cat) = 6"];
    a_multiple_is_another_row: Arithmetic, HOUSES, "",
        ["House(Ann) = 2 * House(cat)", "Ann - cat", "House(Ann) + House(cat) = 6"];
    simultaneous_equations: SimultaneousEquations, HOUSES, "House(Ann) + House(cat) = 6",
        ["House(Ann) + House(red) = 2 * House(cat)", "Ann + House[3]", "House(hen) + House(red) = 6"];
    spacing: Spacing, HOUSES, "gap(House, Ann, Bob) != 1; gap(House, Bob, Cy) != 1",
        ["gap(House, Ann, Cy) != 1", "Ann - House[2]", "gap(House, Cy, Di) != 1"];
    naked_set: NakedSet, HOUSES, "House(Ann) < 3",
        ["House(Bob) < 3", "Cy - House[1]", "House(Bob) < 4"];
    naked_set_across_categories: NakedSet, HOUSES, "House(Ann) < 3; House(cat) < 3; red is none of (Ann, cat)",
        ["Ann is not cat", "red - House[1]", "Ann is not dog"];
    hidden_set: HiddenSet, HOUSES, "House[1] is none of (Cy, Di, Ed)",
        ["House[2] is none of (Cy, Di, Ed)", "Ann - House[3]", "House[2] is none of (Di, Ed)"];
    staggered_pair: StaggeredPair, HOUSES, "House(Ann) + 1 = House(Bob)",
        ["House(Ann) < 3", "Cy - House[2]", "House(Ann) < 4"];
    counting_predecessors: CountingPredecessors, HOUSES, "House(Ann) < House(cat)",
        ["House(Bob) < House(cat)", "cat - House[2]", "House(red) < House(cat)"];
    block_fitting: BlockFitting, HOUSES, "House(Ann) + 1 = House(Bob)",
        ["House(Bob) + 1 = House(Cy)", "Di - House[3]", "House(cat) + 1 = House(red)"];
    counting: Counting, HOUSES, "",
        ["count(x in (Ann, Bob, Cy): House(x) <= 2) = 2", "Di - House[1]", "count(x in (Ann, Bob, Cy): House(x) <= 2) = 1"];
    a_sum_over_different_rows: Counting, HOUSES, "",
        ["House(Ann) + House(Bob) + House(Cy) <= 7", "Ann - House[5]", "House(Ann) + House(Bob) + House(Cy) <= 9"];
    pigeonhole: Pigeonhole, HATS, "all(x in (Ann, Bea, Cat): x is none of (red, gold))",
        ["Dan is none of (red, gold)", "Ed - tan", "Dan is not red"];
    few_pairs_alike_need_every_value: Pigeonhole, TEAMS, "all(x in (Ann, Bob, Cy): x is not a)",
        ["count(x, y: x is not y and Team(x) = Team(y)) <= 2", "Di + a", "count(x, y: x is not y and Team(x) = Team(y)) <= 4"];
    the_same_pairs_alike_need_as_many: Pigeonhole, TEAMS,
        "all(x in (Ann, Bob, Cy): x is not p); count(x, y: Team(x) = Team(y)) <= 6",
        ["all(x, y: Team(x) = Team(y) iff Kit(x) = Kit(y))", "Di + p", "Team(Ann) = Team(Bob) iff Kit(Ann) = Kit(Bob)"];
    roll_call: RollCall, HOUSES, "gold is none of (Ann, Bob, cat, dog)",
        ["distinct(Ann, Bob, cat, dog, House[1])", "gold - House[2]", "distinct(Ann, Bob, cat, dog)"];
    the_one_row_off_a_list: RollCall, HOUSES, "distinct(Ann, Bob, cat, dog); gold is none of (Ann, Bob, cat, dog)",
        ["House[1] is none of (Ann, Bob, cat, dog)", "gold + House[1]", "House[1] is none of (Ann, Bob, cat)"];
    side_by_side: SideBySide, PARTY, "",
        ["any(x, y: Seat(x) + 4 = Seat(y) and x is red and y is red)", "Seat[3] - red", "any(x, y: Seat(x) + 3 = Seat(y) and x is red and y is red)"];
    matches_that_interlock: SideBySide, HOUSES, "match((Ann, cat), (red, House[1]))",
        ["match((Ann, Bob), (red, dog))", "House[1] - eel", "match((Cy, Di), (tan, dog))"];
    patterns: Patterns, PARTY, "all(x, y: if gap(Seat, x, y) = 1 then x is none of Women or y is none of Women)",
        ["count(x: Seat(x) >= 5 and x is one of Women) = 1 and not (Seat[6] is one of Women and Seat[1] is one of Women) and not (Seat[6] is one of Women and Seat[2] is one of Women)", "Seat[2] - Ann", "Seat(Dan) > 0"];
    what_holds_of_every_row_holds_of_each_item: DirectEntry, PARTY, "",
        ["all(x: if x is red then x is none of (Dan, Ed))", "Dan - red", "any(x: if x is red then x is none of (Dan, Ed))"];
    whoever_has_more_than_another_has_not_the_least: ComparativeChain, AGES, "Age(Ann) > Age(cat)",
        ["Age(Seat[1]) = min(x: Age(x))", "Ann - Seat[1]", "Age(Seat[1]) > 1"];
    same_or_opposite: SameOrOpposite, ISLAND, "Cy says: Ann is knight iff Bob is knight",
        ["Ann says: Bob is knave", "Cy - knight", ""];
    corroboration: Corroboration, COURT, "Ann says: Di is innocent; Bob says: Di is innocent",
        ["count(x: x is guilty) <= 1", "Di - guilty", "count(x: x is guilty) <= 3"];
    loops: Loop, OFFICE, "Boss(Ann) is Bob",
        ["acyclic(Boss)", "Bob - Boss[Ann]", "not acyclic(Boss)"];
    supposition: Supposition, SWITCHES, "Ann is y or Ann is p",
        ["Ann is y or Ann is not p", "Ann + y", "Ann is y or Ann is q"];
    nested_supposition: NestedSupposition, SWITCHES,
        "Ann is one of (y, p, q); Ann is one of (y, p) or Ann is not q; Ann is one of (y, q) or Ann is not p",
        ["Ann is y or Ann is not p or Ann is not q", "Ann + y", "Ann is y or Ann is not p"];
}

#[test]
fn what_follows_in_every_case_needs_no_nesting() {
    let clues = "if Ann is a then Ann is p and Ann is q; if Ann is p and Ann is q then Ann is y; \
        if Ann is not a then Ann is r and Ann is s; if Ann is r and Ann is s then Ann is y";
    let puzzle = puzzle(SWITCHES, clues);
    let explanation = audit(&puzzle, &Options::new(), &Method::new());
    assert_eq!(explanation.steps()[0].argument, Argument::Cases);
    assert_eq!(explanation.steps()[0].conclusions, [mark(&puzzle, "Ann + y").into()]);
    assert_eq!((explanation.grade().level, explanation.grade().depth), (Level::Expert, 1));
}

#[test]
fn one_tick_is_cited_for_several_crosses() {
    let puzzle = puzzle(HOUSES, "Bob is House[2]; House(cat) < House(Bob)");
    let log = steps(&puzzle, Level::Easy);
    let step = log.iter().find(|step| step.technique == Bounds).unwrap();
    assert_eq!(step.premises, [mark(&puzzle, "Bob + House[2]").into()]);
}

#[test]
fn a_part_that_stands_in_for_a_premise_is_cited() {
    let puzzle =
        puzzle(HOUSES, "House(Ann) < House(cat) and Bob is not red and cat is not House[5]");
    let (log, made) = (steps(&puzzle, Level::Easy), mark(&puzzle, "Ann - House[4]"));
    let step = log.iter().find(|step| step.marks().any(|mark| mark == made)).unwrap();
    assert_eq!(step.premises, []);
    assert_eq!(step.parts.iter().map(|part| part.index).collect::<Vec<_>>(), [0, 2]);
}

#[test]
fn numbers_show_their_working() {
    let ages = "Name: Ann, Bob, Cy\nAge (spare): 1..40";
    let cases = [
        (ages, "Age(Ann) = 2 * Age(Bob)", "nly an even number fits Ann"),
        (ages, "Age(Ann) = 9 * Age(Bob)", "9 = 9 × 1, 18 = 9 × 2, 27 = 9 × 3 or 36 = 9 × 4"),
        (
            HOUSES,
            "all(x in (Ann, Bob, Cy), y in (Ann, Bob, Cy): gap(House, x, y) != 1)",
            "nly room",
        ),
    ];
    for (categories, clues, working) in cases {
        let text = audit(&puzzle(categories, clues), &Options::new(), &Method::new()).to_string();
        assert!(text.contains(working), "{text}");
    }
}

/// Sums over few numbers, so that equations share rows, and some have no solution.
#[test]
fn seeded_equations_and_spacings_are_sound_in_any_order() {
    let rows = ["Ann", "Bob", "Cy", "cat", "dog"];
    for seed in 0..cases(12) {
        let mut dice = Dice::new(seed);
        let ages = ["Age (spare): 1..6", "Age (repeats): 1..4"][dice.below(2)];
        let categories = format!("Name: Ann, Bob, Cy\nPet: cat, dog, eel\n{ages}");
        let clue = |_| {
            let ([a, b, c], n) = ([(); 3].map(|()| rows[dice.below(5)]), 1 + dice.below(2));
            match dice.below(4) {
                0 => format!("2 * Age({a}) = Age({b}) + {n}"),
                1 => format!("all(x, y: gap(Age, x, y) != {n})"),
                _ => format!("Age({a}) + Age({b}) = {n} * Age({c})"),
            }
        };
        let mut clues: Vec<_> = (0..3).map(clue).collect();
        let mut level = || {
            clues.reverse();
            let puzzle = puzzle(&categories, &clues.join("; "));
            let explanation = puzzle.explain(&Options::new(), &Method::new()).unwrap();
            audit_steps(&puzzle, explanation.steps(), &Default::default(), true);
            // A tick that is told for a cross may also do the work of another premise.
            audit_steps(&puzzle, explanation.walkthrough(), &Default::default(), false);
            explanation.grade().level
        };
        assert_eq!(level(), level(), "seed {seed}");
    }
}

#[test]
fn like_cross_eliminations_are_one_step() {
    let categories = "Name: Ann, Bob, Cy\nPet: cat, dog, eel\nAge (spare): 1..9";
    let puzzle = puzzle(categories, "cat is not Cy; Age(Ann) < 6; Age(Bob) < 6");
    let explanation = audit(&puzzle, &Options::new(), &Method::new());
    let step = explanation.steps().iter().find(|step| step.technique == CrossElimination).unwrap();
    let crosses = (6..=9).map(|age| mark(&puzzle, &format!("cat - Age[{age}]")));
    assert!(step.marks().eq(crosses), "{step:?}");
}
