//! Knights, knaves and suspects.

use crate::{check, reading, solved};

#[test]
fn what_islanders_say() {
    check(
        "On the island of knights and knaves you meet three natives, A, B, and C.",
        r#"A says, "At least one of us is a knave." => count(x: x is knave) >= 1
        B says: 'A and C are of the same type.' => Kind(A) is Kind(C)
        C: All of us are knaves. => all(x: x is knave)
        A says, "Either I am a knave or B is a knight." => A is knave or B is knight
        B says that he is a knight and C is a knave. => B is knight and C is knave
        C says, "I am a knave, but B isn't." => C is knave and B is not knave
        "Exactly one of us is a knight," says A. => count(x: x is knight) = 1
        C says, "A is lying." => A is knave
        A claims, "B would tell you that C is a knave." => B is knight iff C is knave
        B tells you, "Of C and I, exactly one is a knight." => C is knight xor B is knight
        C says that it's false that A is a knave. => A is not knave
        A says, "Only a knave would say that B is a knave." => B is not knave
        B says, "A and I are both knights or both knaves." => A is knight and B is knight or A is knave and B is knave
        A says, "B and I are different." => Kind(B) is not Kind(A)
        B says, "At least one of the following is true: that A is a knight or that I am a knight." => A is knight or B is knight
        C says, "I know that A is a knight and that B is a knave." => A is knight and B is knave
        B says, "If I am a knight, then so is A." => if B is knight then A is knight
        B says, "There are exactly two knaves among us." => count(x: x is knave) = 2
        C says, "The other two are knaves." => A is knave and B is knave
        A says B is a knave, and B says C is a knight. => B is knave; C is knight
        A says, "One of us is a knave." => ?
        A denies that B is a knave. => ?
        A never says, "B is a knave." => ?
        A says, "B said that he is a knave." => A is knave
        A says, "There is gold on this island." => ?"#,
    );
}

#[test]
fn whole_puzzles() {
    let two = "There are two people, A and B, each of whom is either a knight or a knave. A makes \
        the following statement: \"At least one of us is a knave.\" What are A and B?";
    assert_eq!(solved(&reading(two).puzzle), ["A, knight", "B, knave"]);
    let tribes = "Sprites always tell the truth, while goblins always lie. You meet Ivo and Una.\n\
        Ivo: Una and I are both goblins.";
    assert_eq!(solved(&reading(tribes).puzzle), ["Ivo, goblin", "Una, sprite"]);
    let spy = "Of Al, Bo and Cy, one is a knight, one is a knave and one is a spy. The knight always \
        tells the truth, the knave always lies, and the spy can do either.\n\
        Al says: \"Cy is a knave.\"\nBo says: \"Al is a knight.\"\nCy says: \"I am the spy.\"";
    assert_eq!(solved(&reading(spy).puzzle), ["Al, knight", "Bo, spy", "Cy, knave"]);
    let theft = "Suspects: Ida, Jon, Kit\nRole: guilty, innocent\n\nThe innocent always tell the \
        truth. Exactly one of them is guilty.\n\n1. Ida says, \"Jon is guilty.\"\n\
        2. Jon says, \"Kit is innocent.\"\n3. Kit says, \"Ida is innocent.\"";
    assert_eq!(solved(&reading(theft).puzzle), ["Ida, innocent", "Jon, guilty", "Kit, innocent"]);
}

#[test]
fn an_explanation_quotes_only_the_words_of_a_speaker() {
    let island = "Knights tell the truth and knaves lie. You meet Zoey and Mel.
Zoey tells you that Mel is a knave. Mel says, \"Zoey and I are not the same.\"";
    let puzzle = crate::reading(island).puzzle;
    let wordings: Vec<_> = puzzle.clues().map(|clue| clue.wording()).collect();
    assert_eq!(wordings, [None, Some("Zoey and I are not the same.")]);

    let reported = island.replace("is a knave", "is a \"knave\"");
    assert_eq!(crate::reading(&reported).puzzle.clues().next().unwrap().wording(), None);

    let crime = "There are three suspects: Alf, Bert and Cora. Exactly one of them is guilty. Only one of them is telling the truth.
Alf: \"Bert did it.\"\nBert: I did not do it.\nCora: \"I did not do it.\"";
    let puzzle = crate::reading(crime).puzzle;
    let told = puzzle.explain(&Default::default(), &Default::default()).unwrap().to_string();
    assert!(told.contains("Cora's statement is false (the story). Cora says, "), "{told}");
    assert!(
        told.contains("Bert says, \"I did not do it.\"") && told.contains("Cora is guilty"),
        "{told}"
    );
}

#[test]
fn a_step_says_how_a_statement_bears_on_its_conclusion() {
    let text = "Knights tell the truth and knaves lie. You meet Zed and Yara.\nZed says, \"We are both knaves.\"";
    let told = crate::reading(text).puzzle.explain(&Default::default(), &Default::default());
    let told = told.unwrap().to_string();
    assert!(told.contains("false if Zed is a knave, so Yara is a knight."), "{told}");
}
