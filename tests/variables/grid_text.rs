//! Grids as people type and save them.

use logigrid::tiling::Dominosa;
use logigrid::{FaultKind, parse_dominosa, parse_number_grid};

use crate::dominosa::SMALL;
use crate::random_model::random_grid;

fn written(grid: &[impl AsRef<[u32]>], between: &str, after: &str) -> String {
    let row =
        |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(between) + after;
    grid.iter().map(|own| row(own.as_ref())).collect()
}

#[test]
fn every_way_of_writing_gives_the_same_grid() {
    let puzzle = Dominosa::new(&SMALL).unwrap();
    let mut texts = vec![
        format!("\u{feff}# 4 by 5, \"small\"\n\n{puzzle}"),
        format!("{SMALL:?}"),
        format!("{SMALL:#?}").replace(",\n        ", ",").replace(",\n    ]", "]"),
    ];
    for between in [" ", ",", ", ", ";", "\t", "", "\u{a0}", " | "] {
        texts.extend(
            ["\n", "\r\n", "\r", " / ", ",\n", ";\n", "\n\n"]
                .map(|after| written(&SMALL, between, after)),
        );
    }
    texts.extend([" ", ",", ""].map(|between| written(&SMALL, between, "; ")));
    texts.push(written(&SMALL, "", "\n").replace('3', "３"));
    for text in texts {
        assert_eq!(
            parse_dominosa(&text).map_err(|error| error.to_string()),
            Ok(puzzle.clone()),
            "{text}"
        );
    }
    let large = random_grid(1, 12, 0);
    assert_eq!(parse_number_grid(&written(&large, " ", "\n")).unwrap(), large);
    assert_eq!(parse_number_grid("0;0").unwrap(), [[0, 0]]);
}

#[test]
fn what_cannot_be_read_is_placed_and_explained() {
    let refusals = [
        ("0 0 1\n0 x 1", FaultKind::Syntax, 2, "`x` cannot stand in a grid"),
        ("0 0 -1", FaultKind::Syntax, 1, "whole numbers from 0"),
        ("0 0 1\n0 1.5 1", FaultKind::Syntax, 2, "`.` cannot"),
        ("0;0;1\n0;1,5;1", FaultKind::Ambiguous, 2, "decimal point"),
        ("0,,1\n0,1,1", FaultKind::Syntax, 1, "a cell is empty"),
        ("0 0 1\n\n0 1", FaultKind::Shape, 3, "row 2 has 2 numbers, but row 1 has 3"),
        ("0 0 1\n011", FaultKind::Shape, 2, "in the same way in every row"),
        ("0 99999999999", FaultKind::TooLarge, 1, "too large"),
    ];
    for (text, kind, line, message) in refusals {
        let error = parse_dominosa(text).unwrap_err();
        let fault = &error.faults()[0];
        assert_eq!((fault.kind, fault.line), (kind, Some(line)), "{text}");
        assert!(fault.message.contains(message), "{error}");
    }
    assert!(parse_dominosa(" \n").unwrap_err().to_string().contains("the grid is empty"));
}
