//! Which numbers a clue speaks of, and which way they run.

use crate::{check, reading};

fn among(lists: &str, cases: &str) {
    check(&format!("Names: Al, Bo, Cy, Di\n{lists}"), cases);
}

#[test]
fn a_higher_school_grade_has_the_larger_number() {
    among(
        "Grades: 3rd, 4th, 5th, 6th\nInstruments: cello, drums, flute, harp",
        "Al is one grade ahead of Bo. => Grades(Al) = Grades(Bo) + 1
        Al is 2 grades below the cellist. => Grades(cello) = Grades(Al) + 2
        Al is in a lower grade than Bo. => Grades(Bo) > Grades(Al)",
    );
}

#[test]
fn a_number_before_a_noun_is_an_item_an_amount_or_the_count_of_rows() {
    among(
        "Bedrooms: 0, 2, 3, 4\nAcres: 0.25, 0.5, 0.75, 1",
        "The four-bedroom home is Al's. => Bedrooms[4] is Al
        Al has a quarter acre more than Bo. => Acres(Al) = Acres(Bo) + 0.25
        Al has no bedrooms. => Al is Bedrooms[0]
        Al's lot is larger than Bo's. => Acres(Al) > Acres(Bo)
        The cottage has 2 more bedrooms than Bo's. => ?",
    );
    among(
        "Children: 1, 2, 3, 4\nSales: 250000, 500000, 750000, 1000000",
        "Al has 2 children. => Al is Children[2]
        Al sold half a million copies. => Al is Sales[500000]
        The parent with 3 children sold a million. => Children[3] is Sales[1000000]",
    );
}

#[test]
fn a_unit_or_a_verb_picks_the_category() {
    among(
        "Downloads: 100, 200, 300, 400\nYears: 2010, 2011, 2012, 2013",
        "The show with 300 downloads launched a year before Al's. => Years(Al) = Years(Downloads[300]) + 1
        Al is more experienced than Bo. => ?",
    );
    among(
        "Losses: 1, 2, 3, 4\nWins: 6, 8, 10, 12",
        "Al lost one more game than Bo. => Losses(Al) = Losses(Bo) + 1
        Al won 2 fewer games than Bo. => Wins(Bo) = Wins(Al) + 2
        Al won more games than Bo. => Wins(Al) > Wins(Bo)",
    );
    among(
        "Years of service: 20, 25, 30, 35\nAges: 60, 62, 64, 66",
        r#"Al worked 5 years longer than Bo. => "Years of service"(Al) = "Years of service"(Bo) + 5
        Al was hired 5 years before Bo. => ?"#,
    );
    among(
        "Departures: July 1, July 4, July 7, July 10\nLengths: 5 days, 7 days, 9 days, 11 days",
        "Al leaves 3 days before Bo. => Departures(Bo) = Departures(Al) + 3
        Al returns 3 days before Bo. => ?",
    );
}

#[test]
fn numbers_that_are_labels_measure_nothing() {
    among(
        "Bibs: #101, #202, #303, #404\nPlaces: 1st, 2nd, 3rd, 4th\nGoals: 6, 7, 8, 9",
        "Al came in behind #303. => Places(Al) > Places(Bibs[#303])
        Al outscored Bo. => Goals(Al) > Goals(Bo)
        Al scored seven times. => Al is Goals[7]
        Al has more than 20 goals. => ?",
    );
}

#[test]
fn measures_as_they_are_written() {
    among(
        "Heights: 5'2\", 5'5\", 5'8\", 5'11\"\nAverages: .275, .290, .305, .320",
        "Al is 3\" taller than Bo. => Heights(Al) = Heights(Bo) + 3
        Al's average is .015 higher than Bo's. => Averages(Al) = Averages(Bo) + 0.015",
    );
    among(
        "Times: 1:02, 1:04, 1:06, 1:08\nReigns: 1610, 1625, 1640, 1655",
        "Al finished 2 seconds behind Bo. => Times(Al) = Times(Bo) + 2
        Al was faster than Bo. => Times(Bo) > Times(Al)
        Al was crowned 15 years after Bo. => Reigns(Al) = Reigns(Bo) + 15",
    );
    among(
        "Speeds: 55 mph, 60 mph, 65 mph, 70 mph",
        "Al drove at 65 miles per hour. => Al is Speeds[65 mph]",
    );
}

#[test]
fn an_amount_that_no_two_items_differ_by_is_noted() {
    let found = reading("Names: Al, Bo\nAges: 7, 9\n1. Al is 5 years older than Bo.");
    assert!(found.to_string().contains("no two items of it are so far apart"), "{found}");
}

#[test]
fn the_name_of_a_category_does_not_judge_the_clues() {
    let story = "Using only the clues, find the correct answers that each one gave.";
    let lists = "Names: Al, Bo\nCorrect answers: 7, 9";
    assert_eq!(reading(&format!("{story}\n\n{lists}\n1. Al gave 7.")).clues.len(), 1);
}

#[test]
fn the_period_tells_days_from_hours() {
    among(
        "Days: Monday, Tuesday, Wednesday, Friday\nTimes: 3:45, 4:00, 4:30, 5:00",
        "Al's lesson is later in the day than Bo's. => Times(Al) > Times(Bo)
        Al's lesson is earlier in the week than Bo's. => Days(Bo) > Days(Al)
        Al's lesson is at half past four. => Al is Times[4:30]
        Al's lesson is at a quarter to four. => Al is Times[3:45]",
    );
}

#[test]
fn sums_and_counts_of_some_rows_are_reported() {
    check(
        "Names: Ann, Bob, Carl, Mary\nFloors: 1, 2, 3, 4\nSurnames: West, Iris, Cook, Hill",
        "The floors of Ann and Bob add up to 7. => ?
        The two women are Cook and the one on floor 3. => ?
        Ann lives on a higher floor than does Mr. West. => Floors(Ann) > Floors(West) and West is one of (Bob, Carl)
        Ann and Bob live at least two floors apart. => gap(Floors, Ann, Bob) >= 2",
    );
}

#[test]
fn an_item_given_as_an_example_is_no_clue() {
    let story = "Find each full name (one first name is Al; one surname is Ortiz).";
    let lists = "First names: Al, Bo\nSurnames: Ortiz, Pike";
    assert_eq!(reading(&format!("{story}\n\n{lists}\n1. Al is Ortiz.")).clues.len(), 1);
}

#[test]
fn the_verb_keeps_a_comparison_from_the_wrong_category() {
    among(
        "Hours: 100, 200, 300, 400\nLicenses: 2004, 2008, 2012, 2016",
        "Al has flown longer than Bo. => Hours(Al) > Hours(Bo)
        Al has been licensed longer than Bo. => ?",
    );
    among(
        "Commutes: 10 min, 20 min, 30 min, 40 min\nArrivals: 8:00, 8:10, 8:20, 8:30",
        "Al leaves home 10 minutes before Bo. => ?",
    );
    among(
        "Hot dogs: 18, 21, 24, 27\nAges: 21, 24, 27, 30",
        r#"Al ate 3 more hot dogs than Bo. => "Hot dogs"(Al) = "Hot dogs"(Bo) + 3
        Al ate more than Bo. => "Hot dogs"(Al) > "Hot dogs"(Bo)"#,
    );
}

#[test]
fn floors_may_be_a_height() {
    among(
        "Floors: 15, 20, 25, 30",
        "Al's tower is 10 stories taller than Bo's. => Floors(Al) = Floors(Bo) + 10
        The tower with 30 floors is Al's. => Floors[30] is Al",
    );
}

#[test]
fn only_a_list_that_is_in_order_runs_on() {
    let text = |list| {
        format!(
            "Names: Al, Bo, Cy\nWhen: {list}\n1. Al arrived earlier than Bo.\n2. Bo arrived earlier than Cy."
        )
    };
    for (list, earliest) in [
        ("11:00, 12:00, 1:00", "11:00"),
        ("3pm, 1pm, 2pm", "1pm"),
        ("Saturday, Sunday, Monday", "Saturday"),
        ("Wednesday, Monday, Tuesday", "Monday"),
        ("November, December, January", "November"),
        ("March, January, February", "January"),
        ("May, January, September", "January"),
        ("January, November, December", "January"),
        ("Dec 30, Dec 31, Jan 1", "Dec 30"),
    ] {
        assert_eq!(
            crate::solved(&crate::reading(&text(list)).puzzle)[0],
            format!("Al, {earliest}")
        );
    }
    for list in [
        "12:00, 1:00, 11:00",
        "30th, 31st, 1st",
        "January, December, November",
        "December, January, November",
        "Tuesday, Sunday, Monday",
        "Jan 1, Dec 31, Dec 30",
    ] {
        let clues = "Al arrived earlier than Bo. => ?\nAl arrived last. => ?";
        check(&format!("Names: Al, Bo, Cy\nTimes: {list}"), clues);
    }
    check("Names: Al, Bo, Cy\nTimes: 12:00, 1:00, 11:00", "Al arrived before 12:00. => ?");
}

#[test]
fn years_younger_are_about_ages_though_another_list_has_years() {
    check(
        "Names: Amy, Bo, Cy\nAges: 20, 23, 26\nYear joined: 2001, 2002, 2004",
        "Amy is 3 years younger than Bo. => Ages(Amy) + 3 = Ages(Bo)
        Amy is 1 year older than Bo. => Ages(Amy) = Ages(Bo) + 1",
    );
}
