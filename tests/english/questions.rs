//! The questions of a text, with and without choices.

use logigrid::english::{ReadOptions, read};
use logigrid::{Options, ToText, parse};

use crate::reading;

fn answers(text: &str) -> Vec<String> {
    let puzzle = reading(text).puzzle;
    let again = parse(&puzzle.to_text_lossy()).unwrap();
    assert_eq!(again.draft().questions.len(), puzzle.draft().questions.len());
    again.answers(&Options::new()).unwrap().iter().map(ToString::to_string).collect()
}

/// Checks lines of `question => answer`, where `/` starts a line and `?` stands for a report.
fn check(setting: &str, cases: &str) {
    for (question, wanted) in cases.lines().filter_map(|line| line.trim().rsplit_once(" => ")) {
        let text = format!("{setting}\n\n{}", question.replace(" / ", "\n"));
        match wanted {
            "?" => assert!(read(&text, &ReadOptions::new()).is_err(), "{question}"),
            _ => assert_eq!(answers(&text).join("; "), wanted, "{question}"),
        }
    }
}

#[test]
fn plain_questions() {
    check(
        "Name: Ivo, Jun, Kai\nPet: cat, dog, eel\nAge: 7, 8, 9\nHouse: 1, 2, 3
1. Ivo has the cat and is the oldest.\n2. The dog owner is 7.\n3. Jun lives in house 2.\n4. Kai is not 7.",
        "Who has the dog? => Jun
        Which pet does Kai have? How old is Ivo? => eel; 9
        What is the age of the eel owner? => 8
        Where does the dog owner live? => 2
        Does Kai have the eel? Is Jun older than Kai? => yes; no
        How many people are older than Jun? => 2
        If Ivo lives in house 1, who lives in house 3? => Kai
        Who has the dog? / (A) Ivo / (B) Jun / (C) Kai => B
        Who is the boss of Kai? Who has the dog? => ?",
    );
}

#[test]
fn choices_about_an_order() {
    check(
        "A ferry calls at exactly five ports—Arden, Brill, Corve, Dunn, and Esk—one at a time, subject to the following conditions: \
        It calls at Arden at some time before Brill. Corve is visited immediately after Dunn. Esk is either first or last.",
        "Which one of the following could be the order of the ports, from first to last? / (A) Esk, Brill, Arden, Dunn, Corve / (B) Arden, Dunn, Corve, Brill, Esk => B
        Which one of the following could be the order of the ports, from last to first? / (A) Arden, Dunn, Corve, Brill, Esk / (B) Esk, Brill, Corve, Dunn, Arden => B
        Which one of the following must be true? / (A) Arden is first. / (B) Brill is not first. => B
        Which one of the following CANNOT be true? / (A) Corve is first. / (B) Corve is last. => A
        Each of the following could be true EXCEPT: / (A) Dunn is first. / (B) Arden is fifth. => B
        If Brill is second, then which one of the following must be fourth? / (A) Corve / (B) Dunn => A
        If Esk is first and Arden is fourth, then Brill must be / (A) third / (B) fifth => B
        Which one of the following is a complete and accurate list of the ports that could be first? / (A) Arden, Esk / (B) Arden, Dunn, Esk => B
        How many of the ports could be last? / (A) two / (B) three => B
        The order is completely determined if which one of the following is true? / (A) Esk is first. / (B) Brill is second. => B
        Which one of the following must be true? / (A) Arden is pretty. / (B) Brill is not first. => ?",
    );
}

#[test]
fn choices_about_groups_and_selections() {
    check(
        "Each of six singers—Fay, Gil, Hal, Ida, Jo, and Kim—joins exactly one of two choirs: Larks and Wrens. \
        Each choir has exactly three of the singers. The following conditions apply: Fay is in the same choir as Gil. \
        Hal and Ida are in different choirs. Jo joins the Wrens.",
        "Which one of the following must be true? / (A) Kim joins the Larks. / (B) Fay joins the Larks. => B
        Which one of the following is an acceptable assignment? / (A) Larks: Fay, Gil, Hal; Wrens: Ida, Jo, Kim / (B) Larks: Fay, Gil, Kim; Wrens: Hal, Ida, Jo => A",
    );
    check(
        "A cook will select exactly three of five herbs—basil, chives, dill, mint, and sage—according to the following conditions: \
        If basil is selected, dill is not. Mint and sage cannot both be selected.",
        "Which one of the following must be selected? / (A) basil / (B) chives => B
        Which one of the following is a pair of herbs that CANNOT both be selected? / (A) basil, dill / (B) dill, mint => A",
    );
}

#[test]
fn the_words_of_a_question_turn_its_answer() {
    check(
        "Three talks, F, G and H, are given one at a time. F is before G.",
        "Which talk can never be third? / (A) F / (B) H => A
        Which talk is first? / (A) F / (B) H / (C) Cannot be determined => C
        Which of the following is impossible? / (A) G is first. / (B) H is first. => A
        Which of the following must be true if H is third? / (A) G is second. / (B) G is first. => A
        Which of the following must be true? / (A) F is first. / (B) G is last. / (C) None of the above. => C
        Which of the following could be the order of the talks, from third to first? / (A) F, G, H / (B) H, G, F => B
        Which of the following could be true? / (A) F must be first. / (B) G is first. => ?",
    );
}

#[test]
fn a_question_of_something_else_is_noted_and_not_answered() {
    let setting = "Name: Al, Bo\nHouse color: red, blue\nPet: cat, dog\nDistance: 1 km, 2 km
Floor: 1, 2\n1. Al has the cat.";
    for question in [
        "What color is Al's pet?",
        "What color is the cat?",
        "What size is Al's house?",
        "How tall is Al?",
        "Who is the happiest?",
    ] {
        let found = reading(&format!("{setting}\n{question}"));
        assert!(found.puzzle.draft().questions.is_empty(), "{question}");
        assert!(found.notes.iter().any(|it| it.text.contains(question)), "{question}");
    }
}

#[test]
fn what_could_or_must_be() {
    check(
        "Three runners, Al, Bo and Cy, ran a race. Al finished before Bo.",
        "How many runners could have finished first? => 2
        Who could be last? Who cannot be last? => Bo, Cy; Al
        Could Bo be first? Does it follow that Al won? => no; no",
    );
    check(
        "A team of two is picked from Al, Bo, Cy and Di. If Al is picked, Bo is picked. Cy is not picked.",
        "Who must be picked? => Bo",
    );
}

#[test]
fn a_statement_that_is_tested_is_no_clue() {
    check(
        "Al is taller than Bo. Bo is taller than Cy.",
        "Is the following true? / Cy is taller than Al. => no
        True or false: Al is taller than Cy. => yes
        Therefore, Cy is taller than Al. Is this valid? => no
        Statement: Cy is taller than Al. / Is the statement true, false or uncertain? => no
        Cy is taller than Al. / If the first two statements are true, the third statement is / A. true / B. false / C. uncertain => B
        Can we conclude this? Cy is taller than Al. => ?
        Who is the tallest? Cy is the tallest. => ?",
    );
}

#[test]
fn where_may_ask_for_a_town() {
    check(
        "Name: Al, Bo\nHometown: Ayr, Ely\nRoom: 1, 2\n1. Al is from Ayr.",
        "Where is Bo from? => Ely\nCan you work out who is from Ely? => Bo",
    );
}
