//! What a technique finds must not depend on what was found before it.

use logigrid::{Level, Method, Options, parse};

/// Once Leon is cleared no open statement names Elena, yet her case must still be tried.
#[test]
fn corroboration_tries_a_suspect_whom_no_open_statement_names() {
    let puzzle = parse(
        "Name: Elena, Leon, Maya, Umar, Yara
         Role: innocent * 3, guilty * 2
         truthful: innocent
         Elena says: Maya is innocent and Umar is guilty
         Elena says: Leon is innocent and Yara is guilty
         Leon says: Yara is guilty
         Maya says: Yara is guilty
         Maya says: Elena is guilty or Leon is innocent
         Umar says: count(x in (Leon, Maya, Yara): x is guilty) >= 2",
    )
    .unwrap();
    let explanation = puzzle.explain(&Options::new(), &Method::new()).unwrap();
    assert_eq!(explanation.grade().level, Level::Hard);
}
