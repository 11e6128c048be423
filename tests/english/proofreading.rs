//! Wordings against their statements.

use logigrid::english::WordingVerdict::{Differs, NotUnderstood, Same};
use logigrid::english::{ReadOptions, proofread};
use logigrid::parse;

#[test]
fn each_wording_gets_a_verdict() {
    let puzzle = parse(
        "Name: Amy, Bo, Cy\nMonth (ordered): January, April, May\nHeight: 150, 160, 170
Kind (repeats): knight, knave\ntruthful: knight\nlying: knave
phrase Height more: towers over
1. Month(Amy) < Month(Bo) | Amy was born before Bo.
2. Month(Amy) < Month(Bo) | Amy was born after Bo.
3. Month(Amy) = Month(Bo) + 1 | Amy was born one month after Bo.
4. Height(Bo) - 10 = Height(Cy) | Cy is 10 cm shorter than Bo.
5. Height(Bo) > Height(Cy) | Bo towers over Cy.
6. Amy is April | Amy might be an April child.
7. Amy is May
Amy says: Bo is knave or Amy is knave | At least one of Bo and I is a knave.
Bo says: Cy is knight | Cy says, \"Cy is a knight.\"",
    )
    .unwrap();
    let found = proofread(&puzzle, &ReadOptions::new()).unwrap();
    let verdicts: Vec<_> = found.iter().map(|it| it.verdict).collect();
    assert_eq!(
        verdicts,
        [Same, Differs, Differs, Same, Same, NotUnderstood, Same, NotUnderstood],
        "{found:#?}"
    );

    let filling = found[1].filling.as_ref().unwrap();
    let month = |row| filling.items(row, puzzle.categories()[1].id()).next();
    assert!(month(0) > month(1) && found[1].reason.contains("wording true"));
    assert!(found[5].to_string().contains("\"might\""));
}
