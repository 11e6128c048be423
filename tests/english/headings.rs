//! What a heading says of its list besides its name.

use logigrid::CategoryDraft;
use logigrid::english::{ReadOptions, read, read_with_categories};

use crate::{reading, solved};

const CLUES: &str =
    "Names: Al, Bo, Cy\n1. Al lives to the left of Bo.\n2. Cy lives in the red house.";

#[test]
fn a_list_that_runs_along_the_row_is_tied_to_it() {
    let rightwards = ["1, red, Cy", "2, green, Al", "3, blue, Bo"];
    let leftwards = ["1, blue, Al", "2, green, Bo", "3, red, Cy"];
    for (heading, rows) in [
        ("Colours (left to right)", rightwards),
        ("Colours, from left to right", rightwards),
        ("From left to right", rightwards),
        ("House colours (west to east)", rightwards),
        ("Colours (in order from the left)", rightwards),
        ("Colours (leftmost first)", rightwards),
        ("Colours (L to R)", rightwards),
        ("Houses: 1, 2, 3\nColours (left to right)", rightwards),
        (
            "Houses (right to left): 1, 2, 3\nColours (left to right)",
            ["1, blue, Bo", "2, green, Al", "3, red, Cy"],
        ),
        ("Colours (right to left)", leftwards),
        ("Houses (right to left)", leftwards),
    ] {
        for list in [" red, green, blue", "\n- red\n- green\n- blue"] {
            assert_eq!(
                solved(&reading(&format!("{heading}:{list}\n{CLUES}")).puzzle),
                rows,
                "{heading}"
            );
        }
    }
    let houses = reading(&format!("Houses (left to right): red, green, blue\n{CLUES}"));
    assert_eq!(solved(&houses.puzzle), ["red, Cy", "green, Al", "blue, Bo"]);

    let given = [
        CategoryDraft::new("Paint", ["red", "green", "blue"]),
        CategoryDraft::new("Name", ["Al", "Bo", "Cy"]),
    ];
    let text = format!("Colours (left to right): red, green, blue\n{CLUES}");
    let found = read_with_categories(&text, &given, &ReadOptions::new()).unwrap();
    assert_eq!(solved(&found.puzzle), rightwards);
}

#[test]
fn a_heading_says_which_way_people_or_numbers_run() {
    for (text, rows) in [
        (
            "Names (oldest first): Al, Bo\nAges: 7, 8\nPets: cat, dog\n1. The cat owner is 7.",
            ["Al, 8, dog", "Bo, 7, cat"],
        ),
        ("Names: Al, Bo\nFloors (top to bottom): 1, 2\n1. Al lives above Bo.", ["Al, 1", "Bo, 2"]),
        ("Names: Al, Bo\nFloors (top to bottom): 2, 1\n1. Al lives above Bo.", ["Al, 2", "Bo, 1"]),
        ("Names: Al, Bo\nFloors (1 = top): 1, 2\n1. Al lives above Bo.", ["Al, 1", "Bo, 2"]),
        (
            "Names: Al, Bo\nRanks (1 is highest): 1, 2\n1. Al ranks higher than Bo.",
            ["Al, 1", "Bo, 2"],
        ),
        ("Names: Al, Bo\nSeats (right to left): 1, 2\n1. Al sits left of Bo.", ["Al, 2", "Bo, 1"]),
    ] {
        assert_eq!(solved(&reading(text).puzzle), rows, "{text}");
    }
}

#[test]
fn any_other_remark_is_reported_if_it_may_matter() {
    let text = |remark| format!("Houses: 1, 2, 3\nColours ({remark}): red, green, blue\n{CLUES}");
    for idle in
        ["in no particular order", "not necessarily left to right", "all different", "alphabetical"]
    {
        assert_eq!(reading(&text(idle)).clues.len(), 2, "{idle}");
    }
    for remark in ["by house number", "in order of sale", "one may be shared", "respectively"] {
        let error = read(&text(remark), &ReadOptions::new()).expect_err(remark);
        assert!(error.to_string().contains(remark), "{error}");
    }
    for text in [
        &format!("Colours (in order): red, green, blue\n{CLUES}"),
        "Names: Al, Bo\nAges (oldest first): 7, 8\n1. Al is older than Bo.",
        "Names: Al, Bo, Cy\nRents: €1.200, €1.700, €2.200\n1. Al pays €500 more than Bo.",
        "Names: Al, Bo, Cy\nRents: €1.200, €1.700, €2.200\n1. Al pays less than €1500.",
    ] {
        assert!(read(text, &ReadOptions::new()).is_err(), "{text}");
    }
}
