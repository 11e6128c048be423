//! Whole puzzles, with the conventions that their solutions need.

use super::phrases::FAIR;
use super::read;
use super::support::data::example;

fn assert_has_lines(text: &str, lines: &[&str]) {
    let printed = read(text).to_english();
    for line in lines {
        assert!(printed.lines().any(|found| found == *line), "no line `{line}` in\n{printed}");
    }
}

#[test]
fn a_puzzle_is_printed_whole() {
    let clues = "1. Age(Amy) = Age(tart) + 2\n2. Bo is Ayr  | Bo is from Ayr.\nask: Name(tart)";
    let expected = r#"The village fair

Four bakers brought a cake each.

Categories:
- Name: Amy, Bo, Cy, Di
- Cake: apple cake, sponge, eclair, tart
- Town: Ayr, Bath, Cork, Derry
- Age: 20, 22, 24, 26
- Stall: 1, 2, 3, 4

Rules:
- There are four bakers. Each goes with exactly one item of every category, and each item is used exactly once.
- Two descriptions in one clue may be the same baker, unless the clue says otherwise.

Clues:
1. Amy is 2 years older than the baker who brought a tart.
2. Bo is from Ayr.

Questions:
- Who brought a tart?
"#;
    assert_eq!(read(&format!("{FAIR}{clues}")).to_english(), expected);
}

#[test]
fn it_says_which_end_is_left() {
    let rule = "- House 1 is at the left end and house 5 at the right end.";
    assert_has_lines(&example("zebra"), &[rule, "5. Green is directly to the right of ivory."]);
}

#[test]
fn it_explains_only_what_a_player_could_mistake() {
    let rules = |lines: &str| {
        let frame = "Rank: 1..3\nName: Amy, Bo, Cy\nPet: cat, dog, eel\nphrase Rank ";
        let printed = logigrid::Kind::printed(&read(&format!("{frame}{lines}")));
        printed.rules[1..].iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    let lower = "\n1. Rank(Amy) < Rank(Bo)";
    assert_eq!(rules(&format!("less: finished before{lower}")), "");
    for doubtful in ["outranks", "ranks lower than", "finished after", "is less senior than"] {
        let rule = format!("In Rank, \"{doubtful}\" means earlier in the list.");
        assert_eq!(rules(&format!("less: {doubtful}{lower}")), rule);
    }
    let by = "more by: trails by {} the time of\n1. Rank(Amy) = Rank(Bo) + 2";
    assert!(rules(by).ends_with("means higher by the amount given."));
    assert_eq!(rules("name: rank\n1. Amy is none of (cat, dog)"), "");
    assert!(rules("name: rank\n1. Amy is none of (cat, Rank[1])").starts_with("Two descriptions"));
}

#[test]
fn a_past_tense_is_denied_by_its_stem() {
    let verbs = "ordered order, baked bake, carried carry, stopped stop, travelled travel, \
        spelled spell, visited visit, invited invite, juggled juggle, agreed agree, tied tie, \
        added add, opened open, required require, debuted debut, picnicked picnic, used use, \
        cleaned clean, controlled control, played play, swam swim, put put, taught teach";
    for (past, stem) in verbs.split(", ").filter_map(|pair| pair.split_once(' ')) {
        let text = format!("Name: Amy, Bo\nPet: cat, dog\nphrase Pet is: {past} the {{}}");
        let line = format!("1. Amy did not {stem} the cat.");
        assert_has_lines(&format!("{text}\n1. Amy is not cat"), &[&line]);
    }
}

#[test]
fn it_says_how_often_items_are_used() {
    let lines = [
        "- Crates: 1 to 100",
        "- In Day, Friday is used exactly 2 times.",
        "- In Price, an item may go unused.",
        "- In Crates, an item may be used any number of times, or not at all.",
        "- In Goods, a seller may have any number of items, or none.",
    ];
    assert_has_lines(&example("market"), &lines);
    let text = "Name: Amy, Bo, Cy\nMonth (for (Amy, Bo)): March = 3, May = 5";
    let lines =
        ["- Month: March (3), May (5)", "- In Month, none but Amy and Bo can have an item."];
    assert_has_lines(text, &lines);
}

#[test]
fn it_says_who_lies_and_which_clues_may_be_false() {
    let lines = [
        "- Every guest who is innocent always tells the truth.",
        "- Anyone else may say true things, false things or both.",
        "Aria says, \"Exactly one of Brianna and Cheryl is a thief.\"",
    ];
    assert_has_lines(&example("thieves"), &lines);
    let lines = [
        "- From 1 to 2 of the clues marked \"(may be false)\" are false.",
        "4. (may be false) Ines is in 1st place.",
    ];
    assert_has_lines(&example("race"), &lines);
}

#[test]
fn speakers_say_i_and_their_kinds_are_counted() {
    let said = "truthful: knight
        Ann says: Ann is knight or Bo is knave
        Bo says: count(Ann is knave, Bo is knave) = 1
        Bo says: Bo is knave and Cy is knave
        Cy says: Cy is knave iff Ann is knave
        ask: Kind(Cy)";
    let lines = [
        "- There are three people. Each is either a knight or a knave.",
        "- Any number of them may be of each kind, or none.",
        "Ann says, \"Either I am a knight or Bo is a knave, or both.\"",
        "Bo says, \"Exactly one of Ann and me is a knave.\"",
        "Bo says, \"Both Cy and I are knaves.\"",
        "Cy says, \"Ann and I are either both knights or both knaves.\"",
        "- Is Cy a knight or a knave?",
    ];
    assert_has_lines(&format!("Name: Ann, Bo, Cy\nKind (repeats): knight, knave\n{said}"), &lines);
    let lines = ["- Exactly one person is a spy.", "- Exactly two people are innocent."];
    assert_has_lines("Name: Ann, Bo, Cy\nRole: innocent * 2, spy * 1", &lines);
}

#[test]
fn a_question_uses_the_categorys_verb() {
    let text =
        "Name: Amy, Bo\nRoom: Red, Blue\nphrase Room is: stays in the {} Room\nask: Room(Bo)";
    assert_has_lines(text, &["- Which room does Bo stay in?"]);
    for (items, is, asked) in [
        ("$5, $6", "paid {}", "What amount did Bo pay?"),
        ("5 hours, 6 hours", "played for {}", "How long did Bo play?"),
        ("5 miles, 6 miles", "walked {}", "How many miles did Bo walk?"),
        ("5 feet, 6 feet", "dived to {}", "Which amount did Bo dive to?"),
    ] {
        let text =
            format!("Name: Amy, Bo\nAmount: {items}\nphrase Amount is: {is}\nask: Amount(Bo)");
        assert_has_lines(&text, &[&format!("- {asked}")]);
    }
}

#[test]
fn a_noun_of_another_script_gets_no_english_ending() {
    assert!(!read("名前: 田中, 佐藤\nPet: cat, dog").to_english().contains("名前s"));
}

#[test]
fn an_authors_wording_is_followed_by_its_meaning() {
    let line = "1. Sylvia outranks Adams but is not top. \
        (That is: Sylvia's rank number is lower than Adams's and is not 1.)";
    assert_has_lines(&example("agents"), &[line]);
}

#[test]
fn an_authors_text_cannot_add_a_line_or_steer_a_terminal() {
    let mut draft = read("Name: Amy, Bo\nPet: cat, dog\n1. Amy is cat").draft().clone();
    draft.title = Some("\u{1b}[2JPets".into());
    draft.clues[0].wording = Some("Amy has it.\n2. Bo has too.".into());
    let printed = draft.build().unwrap().to_english();
    assert!(printed.starts_with("\u{fffd}[2JPets\n"), "{printed}");
    assert!(printed.ends_with("\n1. Amy has it. 2. Bo has too.\n"), "{printed}");
}
