//! Themes are files, and the puzzles that are drawn from them vary.

use std::collections::BTreeSet;

use logigrid::{
    ClueType, FaultKind, Json, Kind, Level, Limits, Method, Options, Puzzle, PuzzleKind, Record,
    Request, Theme, decode, generate, language, load_theme, parse, parse_theme,
};

use crate::{assert_fault, made, with};

const DOG_SHOW: &str = include_str!("samples/dog-show.theme");

fn dog_show() -> Theme {
    parse_theme(DOG_SHOW).unwrap()
}

fn puzzles(request: &Request, count: u64) -> Vec<Puzzle> {
    (0..count).map(|index| made(request, index).puzzle().unwrap().clone()).collect()
}

/// How many different titles, stories and items there are.
fn variety(puzzles: &[Puzzle]) -> [usize; 3] {
    let titles: BTreeSet<_> = puzzles.iter().map(Puzzle::title).collect();
    let stories: BTreeSet<_> = puzzles.iter().map(|it| &it.draft().story).collect();
    let items: BTreeSet<_> = puzzles.iter().flat_map(Puzzle::items).map(|it| it.name()).collect();
    [titles.len(), stories.len(), items.len()]
}

#[test]
fn two_hundred_puzzles_vary_in_stories_items_and_wordings() {
    let puzzles = puzzles(&Request::default(), 200);
    let [titles, stories, items] = variety(&puzzles);
    assert!(titles >= 100 && stories >= 100 && items >= 1_000, "{titles} {stories} {items}");
    let clues: Vec<_> = puzzles.iter().flat_map(Puzzle::clues).collect();
    let joined = clues.iter().filter(|clue| clue.shape().clue_type == ClueType::General).count();
    let of_groups = puzzles.iter().filter(|it| it.to_english().contains(" women (")).count();
    let worded = clues.iter().filter(|clue| clue.wording().is_some()).count();
    assert!(joined >= 20 && of_groups >= 15, "{joined} {of_groups}");
    assert!(2 * worded > clues.len() && 4 * worded < 3 * clues.len(), "{worded} {}", clues.len());
    for text in puzzles.iter().map(Puzzle::to_english) {
        assert!(
            !["(That is", "\" means ", "not one who"].iter().any(|it| text.contains(it)),
            "{text}"
        );
    }
}

#[test]
fn every_built_in_file_passes_the_checks() {
    let file = |name| format!("{}/core/themes/{name}.theme", env!("CARGO_MANIFEST_DIR"));
    for &kind in PuzzleKind::ALL {
        for name in kind.themes() {
            assert_eq!(load_theme(file(name)).unwrap_or_else(|it| panic!("{it}")).kind(), kind);
        }
    }
    let common = load_theme(file("common")).unwrap_err();
    assert!(common.faults().iter().all(|it| it.message.contains("has no story")), "{common}");
}

#[test]
fn every_theme_fills_the_largest_size() {
    for &kind in PuzzleKind::ALL {
        for theme in kind.themes() {
            let mut request = Request::new(kind).theme(theme).size(10, 10);
            if matches!(kind, PuzzleKind::Knights | PuzzleKind::Whodunit) {
                (request.categories, request.items) = (None, Some(20));
            }
            // The frame is drawn before any work is done.
            let stopped = generate(&request, 0, &Limits::new().work(1)).unwrap_err();
            assert_eq!(stopped.faults(), [], "{theme}");
        }
    }
}

#[test]
fn a_wording_is_printed_but_never_quoted_in_a_step() {
    let puzzle = &puzzles(&Request::default().level(Level::Hard), 1)[0];
    let mut plain = puzzle.draft().clone();
    plain.clues.iter_mut().for_each(|clue| clue.wording = None);
    let told = |it: &Puzzle| it.explain(&Options::new(), &Method::new()).unwrap().to_string();
    assert_eq!(told(puzzle), told(&plain.build().unwrap()));
    let (worded, printed) = (puzzle.clues().filter(|it| it.wording().is_some()), puzzle.printed());
    assert!(worded.clone().count() > 2);
    for clue in worded {
        assert_eq!(clue.wording().unwrap(), printed.clues[clue.id().index()].text.to_string());
        assert_eq!(printed.clues[clue.id().index()].gloss, None);
    }
}

#[test]
fn a_wording_gets_its_gloss_back_when_its_statement_is_changed() {
    let frame = "Age: 7, 8, 9\nName: Amy, Bo, Cy\nPet: cat, dog, eel\nphrase Pet is: owns the {}\n\
        phrase Name row: child\nphrase Name who: who\n";
    let has_gloss = |statement: &str| {
        let clue = format!("1. {statement} | Neither Amy nor Bo owns the cat.");
        parse(&(frame.to_owned() + &clue)).unwrap().printed().clues[0].gloss.is_some()
    };
    assert!(!has_gloss("cat is none of (Amy, Bo)") && has_gloss("cat is none of (Amy, Cy)"));
}

#[test]
fn a_theme_of_ones_own_varies_and_is_stored_with_its_records() {
    let request = Request::default().size(3, 4).own_theme(dog_show());
    let [titles, stories, items] = variety(&puzzles(&request, 40));
    assert!(titles == 5 && stories >= 7 && items > 80, "{titles} {stories} {items}");
    let record = made(&request, 3);
    assert_eq!(record.fingerprint(), made(&Request::default().size(3, 4), 3).fingerprint());
    let stored = Record::from_json(&record.to_json().unwrap()).unwrap();
    stored.verify(&Limits::new()).unwrap();
    assert_eq!(made(stored.request(), 3), record);
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let windows = format!("\u{feff}{}", DOG_SHOW.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.as_bytes(), &utf16] {
        assert_eq!(parse_theme(&decode(bytes).unwrap()).unwrap(), dog_show());
    }
    let english = |text: &str| {
        made(&Request::default().own_theme(parse_theme(text).unwrap()), 1).to_english()
    };
    let typed = DOG_SHOW.replace("\nphrase", "\n\tPhrase").replace("pug, ", "“pug”,\n   ");
    assert_eq!(english(&typed.replace("whippet", "whippet, # and no more")), english(DOG_SHOW));
}

#[test]
fn every_fault_is_reported_on_its_line() {
    use FaultKind::*;
    let text = "logigrid-theme 1
titel: A day out
story: {count} friends met in {twon}.
slot town: Ashby
scale Month: January, February, March
scale Price: $1,000, $2,000
category Pet: cat, dog, cat
phrase Pet is: owns it
phrase Pat is: owns the {}
category Hat: fez
borrow: Ag
and so on
title: The end
language: de
language: de";
    let expected = [
        (2, UnknownName, "did you mean `title`"),
        (3, UnknownName, "did you mean `town`"),
        (6, Ambiguous, "put a space after it"),
        (7, Duplicate, "cat"),
        (10, Shape, "list at least two"),
        (11, UnknownName, "`Age`"),
        (12, Syntax, "indent it"),
        (13, Shape, "no story follows"),
        (14, Shape, "no story in `de`"),
        (15, Duplicate, "given twice"),
    ];
    let assert_has = |text: &str, expected: &[(usize, FaultKind, &str)]| {
        let error = parse_theme(text).unwrap_err();
        for &(line, kind, words) in expected {
            let mut faults = error.faults().iter().filter(|it| it.line == Some(line));
            assert!(
                faults.any(|it| it.kind == kind && it.message.contains(words)),
                "{line}: {error}"
            );
        }
    };
    assert_has(text, &expected);
    assert_has(text, &[(5, Numbers, "(ordered)"), (8, Syntax, "`{}`"), (9, UnknownName, "`Pet`")]);
    let lists = "logigrid-theme 1\nscale Height: 7, 5, 6\ncategory Kite: Hawk, Cloud\n  Nine";
    assert_has(lists, &[(2, Numbers, "by number"), (3, Ambiguous, "on one line")]);
    assert_has("logigrid-theme 2", &[(1, Version, "not `2`")]);
    assert_has("Name: Amy, Bo", &[(1, Version, "`logigrid-theme 1`")]);
}

#[test]
fn a_request_that_its_theme_cannot_meet_says_why() {
    use FaultKind::*;
    let german = || language("de").unwrap();
    let own = || Request::default().own_theme(dog_show());
    let cases = [
        (own().items(8), TooLarge, "too small for 8 items, since `Score` has 7"),
        (own().size(5, 7), TooLarge, "`Treat` has 6"),
        (own().size(6, 4), TooLarge, "too small for 6 categories, since it has 5"),
        (own().items(usize::MAX), TooLarge, "ask for fewer"),
        (own().theme("bakery"), Argument, "give just one"),
        (with(own(), |it| it.kind = PuzzleKind::Houses), Argument, "for the kind `grid`"),
        (own().language(german()), UnknownName, "ask for `en`"),
        (Request::default().language("de".into()), Argument, "has no messages"),
        (Request::new(PuzzleKind::Dominosa).language(german()), Argument, "only in English"),
    ];
    for (request, kind, words) in cases {
        assert_fault(generate(&request, 0, &Limits::new()), kind, words);
    }
}

#[test]
fn a_language_picks_its_section() {
    let section = "language: de\ncounts: a, b, c\nstory: {Count} D.\nnames N: Ana, Bek, Cam\n\
        scale S: 1..4\ncategory Z: ka, ko, ku, ky\nphrase Z gender feminine: ka, ko, ku, ky";
    let theme = parse_theme(&format!("{DOG_SHOW}{section}")).unwrap();
    assert_eq!(theme.languages(), ["en", "de"]);
    let request = Request::default().size(3, 3).own_theme(theme);
    assert!(!request.to_json().unwrap().contains("\"language\""));
    let (english, request) = (made(&request, 0), request.language(language("de").unwrap()));
    let other = made(&Request::from_json(&request.to_json().unwrap()).unwrap(), 0);
    let draft = other.puzzle().unwrap().draft();
    assert_eq!((draft.language.code(), &draft.story[0][..]), ("de", "C D."));
    let genders = draft.phrases.iter().find(|it| it.category == "Z").unwrap();
    let drawn: Vec<_> = draft.categories[2].items.iter().map(|it| it.name.as_str()).collect();
    assert_eq!(genders.text, drawn.join(", "));
    assert!(draft.clues.iter().all(|clue| clue.wording.is_none()));
    assert_eq!(other.fingerprint(), english.fingerprint());
}

#[test]
fn six_themes_are_generated_in_german_and_in_spanish() {
    use PuzzleKind::*;
    let themes = [
        (Grid, "bakery"),
        (Grid, "hotel"),
        (Grid, "hiking"),
        (Houses, "street"),
        (Knights, "island"),
        (Whodunit, "manor"),
    ];
    for (code, heading) in [("de", "Hinweise:"), ("es", "Pistas:")] {
        for (kind, theme) in themes {
            let request = Request::new(kind).theme(theme).items(3).level(Level::Easy);
            let record = made(&request.language(language(code).unwrap()), 0);
            let again = Record::from_json(&record.to_json().unwrap()).unwrap();
            assert!(record.to_prose().contains(heading) && record.to_english().contains("Clues:"));
            assert_eq!((again.puzzle().unwrap().to_prose(), &again), (record.to_prose(), &record));
        }
    }
}
