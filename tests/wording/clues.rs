//! The English of each construct, where no phrase is given.

use logigrid::{ClueId, English, ItemId, Mark, PartId, SentencePiece};

use super::{assert_reads, read};

const STREET: &str = "House: 1..4
Name: Amy, Bo, Cy, Di
Drink: tea, milk, juice, water
Price: $1.50, $3.00, $4.50, $6.00
Day (ordered): Monday, Tuesday, Wednesday, Thursday
Time: 9am, 9:30am, 10am, 11am";

#[test]
fn named_shapes_say_what_they_mean() {
    assert_reads(
        STREET,
        "Amy is tea => Amy's drink is tea.
        House[2] is not Bo => Bo is not in house 2.
        tea is Monday => Tea goes with Monday.
        House(tea) < House(Bo) => Tea is somewhere to the left of Bo.
        House(Amy) + 1 = House(Bo) => Amy is directly to the left of Bo.
        House(Amy) - House(Bo) = 2 => Amy is exactly 2 houses to the right of Bo.
        gap(House, Amy, Bo) = 1 => Amy is next to Bo.
        gap(House, Amy, Bo) != 1 => Amy is not next to Bo.
        abs(House(Amy) - House(Bo)) = 2 => Amy is exactly 2 houses away from Bo.
        House(Amy) < House(Bo) < House(Cy) => Bo is somewhere to the right of Amy and somewhere to the left of Cy.
        Amy is one of (tea, milk) => Amy's drink is either tea or milk.
        tea is one of (Monday, House[1]) => Tea either goes with Monday or is in house 1, or both.
        tea is exactly one of (Monday, Amy) => Tea goes with either Monday or Amy, but not both.
        Amy is none of (tea, milk, water) => Amy's drink is neither tea, milk nor water.
        match((Amy, Bo), (House[1], tea)) => Of Amy and Bo, one is in house 1 and the other goes with tea.
        distinct(Amy, tea, Monday) => Amy, tea and Monday are three different people.
        if Amy is tea then Bo is not milk => If Amy's drink is tea, then Bo's drink is not milk.
        count(Amy is tea, Bo is Monday, Cy is milk) = 2 => Exactly two of these are true: Amy's drink is tea; Bo's day is Monday; Cy's drink is milk.",
    );
}

#[test]
fn pairs_are_recognised_in_longhand() {
    let text = format!("{STREET}\n1. (Amy is tea and Bo is milk) or (Amy is milk and Bo is tea)");
    let expected = "Of Amy and Bo, one goes with tea and the other goes with milk.";
    assert_eq!(read(&text).clue(ClueId::new(0)).to_english(), expected);
}

#[test]
fn amounts_carry_their_units() {
    assert_reads(
        STREET,
        "Price(Amy) = Price(Bo) + 1.5 => Amy's price is exactly $1.50 higher than Bo's.
        Price(Amy) >= 3 => Amy's price is at least $3.00.
        Time(Amy) + 30 = Time(tea) => Amy's time is exactly 30 minutes earlier than that of tea.
        Time(Amy) - Time(Bo) >= 60 => Amy's time is at least 1 hour later than Bo's.
        Day(Amy) < Wednesday => Amy's day is earlier than Wednesday.
        Day(Amy) = Day(Bo) + 2 => Amy's day is exactly 2 places later than Bo's.
        Day(Amy) <= Day(tea) => Amy's day is no later than that of tea.
        gap(Time, Amy, Bo) = 1 => Amy's time is next to Bo's in the list.
        Price(Amy) + Price(Bo) = 2 * Price(Cy) => Amy's price plus Bo's price is exactly 2 times Cy's price.
        House(Amy) % 2 = 1 => Amy's house number is odd.
        Price(Amy) - Price(Bo) <= 3 => Amy's price minus Bo's price is at most $3.
        Price(Amy) => Amy's price",
    );
}

#[test]
fn nesting_has_one_reading() {
    assert_reads(
        "Name: Amy, Bo, Cy\nKind (repeats): knight, knave",
        "Amy is knight or Bo is knave => Either Amy is a knight or Bo is a knave, or both.
        Amy is knight xor Bo is knave => Either Amy is a knight or Bo is a knave, but not both.
        Amy is knight and Bo is knave or Cy is knight => At least one of these is true: Amy is a knight, and Bo is a knave; Cy is a knight.
        Amy is knight and (Bo is knave or Cy is knight) => Amy is a knight; and either Bo is a knave or Cy is a knight, or both.
        not (Amy is knight and Bo is knave) => Either Amy is not a knight or Bo is not a knave, or both.
        not (Amy is knight or Bo is knight) => Neither Amy nor Bo is a knight.
        (Amy is knight iff Bo is knave) iff Cy is knight => (Amy is a knight if and only if Bo is a knave) if and only if Cy is a knight.
        if Amy is knight then (if Bo is knave then Cy is knave) => If Amy is a knight, then (if Bo is a knave, then Cy is a knave).
        Amy is knave and Bo is knave => Both Amy and Bo are knaves.
        Kind(Amy) is Kind(Bo) => Amy's kind is the same as Bo's.",
    );
}

#[test]
fn quantified_clues_are_not_expanded() {
    assert_reads(
        "Guest: Amy, Bo, Cy, Di\nRole (repeats): thief, innocent\nAge: 7..10\nHero: of Guest\nStaff = Amy, Bo, Cy",
        "count(x: x is thief) = 2 => Exactly two guests are thieves.
        all(x: x is not thief) => No guest is a thief.
        any(x in Staff: x is thief) => At least one of Amy, Bo and Cy is a thief.
        all(x in Staff: x is innocent) => Each of Amy, Bo and Cy is innocent.
        all(x: if x is thief then Age(x) > 8) => For every guest X, if X is a thief, then X's age is higher than 8.
        all(x: Hero(x) is not x) => For every guest X, X's hero is not X.
        all(x, y: if Hero(x) is y then Age(x) < Age(y)) => For every guest X and every guest Y (the same or not), if X's hero is Y, then X's age is lower than Y's.
        count(x: x is thief and Age(x) > 8) >= 1 => For at least one guest X, X is a thief, and X's age is higher than 8.
        sum(x in Staff: Age(x)) = 24 => The total, over every guest X among Amy, Bo and Cy, of X's age is exactly 24.
        Age(Amy) = max(x: Age(x)) => Amy's age is exactly the highest age over all guests.
        count(x: x is thief) > count(x: x is innocent) => The number of guests who are thieves is greater than the number of guests who are innocent.
        acyclic(Hero) => No chain of Hero links leads back to where it began.",
    );
}

#[test]
fn a_missing_value_keeps_a_denial_apart_from_the_opposite() {
    assert_reads(
        "Name: Amy, Bo, Cy\nAge (optional): 7, 8",
        "not Age(Amy) < Age(Bo) => It is not true that Amy's age is less than Bo's age.
        Age(Amy) >= Age(Bo) => Amy's age is no lower than Bo's.
        Age(Amy) != 7 => Amy's age is other than 7.
        Amy is not Age[7] => Amy's age is not 7.",
    );
}

#[test]
fn a_definition_speaks_in_its_own_words() {
    assert_reads(
        "Name: Amy, Bo, Cy\nRank: 1..3
define outranks(a, b): Rank(a) < Rank(b)  | {a} outranks {b}
define beats(a, b): Rank(a) < Rank(b)  | somebody wins
define thrice(n): 3 * n  | three times {n}",
        "outranks(Amy, Bo) => Amy outranks Bo.
        not outranks(Amy, Bo) => It is not true that Amy outranks Bo.
        any(x: outranks(x, Cy)) => At least one person outranks Cy.
        beats(Amy, Bo) => Amy's rank number is lower than Bo's.
        thrice(Rank(Amy)) = 3 => Three times Amy's rank is exactly 3.",
    );
}

#[test]
fn awkward_names_stay_apart() {
    assert_reads(
        "First: Taylor, Ann\nLast: Taylor, Lee\nMeal: fish and chips, soup",
        "First[Taylor] is Last[Taylor] => The one with first name Taylor has last name Taylor.
        Ann is \"fish and chips\" => Ann's meal is \"fish and chips\".",
    );
}

#[test]
fn sentences_come_in_pieces() {
    let puzzle = read("Name: Amy, Bo\nPet: cat, dog\n1? Amy is cat\n2. holds(1) or Bo is cat");
    let sentence = English::new(&puzzle).clue(ClueId::new(1)).unwrap();
    let item = |name: &str| SentencePiece::Item(puzzle.find_item(name).unwrap(), name.into());
    let text = |text: &str| SentencePiece::Text(text.into());
    let expected = [
        text("Either "),
        SentencePiece::Clue(ClueId::new(0), "clue 1".into()),
        text(" is true or "),
        item("Bo"),
        text("'s pet is "),
        item("cat"),
        text(", or both."),
    ];
    assert_eq!(sentence.pieces(), expected);
    assert_eq!(sentence.to_string(), puzzle.clue(ClueId::new(1)).to_english());
}

#[test]
fn a_mark_between_repeating_items_speaks_of_some_row() {
    let puzzle = read("Name: Amy, Bo\nRole (repeats): thief, innocent\nPet (repeats): cat, dog");
    let [thief, cat] = ["thief", "cat"].map(|name| puzzle.find_item(name).unwrap());
    let said = |together| English::new(&puzzle).mark(Mark::new(thief, cat, together)).unwrap();
    assert_eq!(said(true).to_string(), "At least one person both is a thief and goes with cat.");
    assert_eq!(said(false).to_string(), "No person both is a thief and goes with cat.");
}

#[test]
fn a_clue_lists_its_parts() {
    let puzzle = read("Name: Amy, Bo, Cy\nAge: 7..9\n1. Age(Amy) < Age(Bo) < Age(Cy)");
    let part = |index| English::new(&puzzle).part(PartId { clue: ClueId::new(0), index });
    assert_eq!(part(1).unwrap().to_string(), "Bo's age is lower than Cy's.");
    assert!(part(2).is_err());
}

#[test]
fn ids_from_another_puzzle_are_refused() {
    let puzzle = read("Name: Amy, Bo\nPet: cat, dog");
    let (english, far) = (English::new(&puzzle), ItemId::new(4));
    assert!(english.item(far).is_err());
    assert!(english.mark(Mark::new(ItemId::new(0), far, true)).is_err());
    assert!(english.clue(ClueId::new(0)).is_err());
    assert!(english.expr(&"Cy".into()).is_err());
}
