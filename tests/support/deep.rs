//! A small grid, and clues on it that are nested as deeply as asked.

/// Lines 1 to 5 of many tests.
pub(crate) const GRID: &str = "Name: Amy, Bo, Cy
Age: 7, 8, 9
Pet: cat, dog, sea horse
Day (ordered, repeats): Monday, Friday
Hero: of Name
";

/// Ways to nest, each with its levels per turn: what opens, the core, what closes, and the rest.
pub(crate) const NESTS: [(usize, [&str; 4]); 8] = [
    (2, ["count(", "Amy is cat", ") = 1", ""]),
    (1, ["not ", "Amy is cat", "", ""]),
    (1, ["Bo is dog and (", "Amy is cat", ")", ""]),
    (1, ["if Bo is dog then (", "Amy is cat", ")", ""]),
    (1, ["Hero(", "Amy", ")", " is Bo"]),
    (1, ["abs(", "7", ")", " = 7"]),
    (2, ["1 - (", "7", ")", " = 7"]),
    (2, ["all(x in (Amy,): ", "x is cat", ")", ""]),
];

pub(crate) fn nested([open, core, close, rest]: [&str; 4], turns: usize) -> String {
    format!("{GRID}1. {}{core}{}{rest}", open.repeat(turns), close.repeat(turns))
}
