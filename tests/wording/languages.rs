//! German, Spanish and a language of one's own.

use logigrid::{
    English, HintStrength, Json, Kind, Method, Options, Prose, Puzzle, Sentence, SentencePiece,
    Style, ToText, Wording, language, parse_language,
};

use super::read;
use super::support::dice::cases;
use super::support::random_puzzle::random_puzzle;

const HOTEL: &str = include_str!("samples/de.lg");
const SPANISH: &str = include_str!("../../src/languages/es.ftl");

/// The puzzle in German or in Spanish, by turns.
pub(crate) fn translated(puzzle: &Puzzle, turn: u64) -> Puzzle {
    puzzle.in_language(&language(if turn.is_multiple_of(2) { "de" } else { "es" }).unwrap())
}

fn clues(puzzle: &Puzzle) -> Vec<String> {
    puzzle.printed().clues.iter().map(|clue| clue.text.to_string()).collect()
}

#[test]
fn german_has_its_cases_genders_and_order_of_words() {
    let hotel = read(HOTEL);
    assert_eq!(
        clues(&hotel)[..5],
        [
            "Der Gast mit dem Hasen kam vor dem Gast, der Tee trinkt, an.",
            "Anna kam genau 1 Stunde nach dem Gast mit der Katze an.",
            "Ben hat weder den Hund noch das Pony dabei.",
            "Cem und der Gast, der Milch trinkt: Einer der beiden hat den Hasen dabei, der andere kam um 17:00 Uhr an.",
            "Dora trinkt keinen Kakao.",
        ]
    );
    assert_eq!(clues(&hotel)[5], "Trinkt Dora Tee, dann trinkt Ben Saft.");
    assert!(hotel.to_prose().ends_with("- Welches Tier hat der Gast, der Saft trinkt, dabei?\n"));
}

#[test]
fn spanish_contracts_and_changes_its_conjunctions() {
    let street = read(
        "written in es
        Casa: 1..3
        Nombre: Ana, Isabel, Óscar
        Mascota: gata, loro, perro
        phrase Nombre noun: {}
        phrase Nombre row: vecino
        phrase Nombre rows: vecinos
        phrase Nombre gender masculine: vecino
        phrase Casa less: vive a la izquierda de
        phrase Casa more: vive a la derecha de
        phrase Casa apart: vive {} antes o {} después de
        phrase Mascota is: tiene {the}
        phrase Mascota noun: el dueño de {the}
        phrase Mascota gender masculine: loro, perro
        phrase Mascota gender feminine: gata
        1. Casa(Ana) < Casa(loro)
        2. perro is one of (Ana, Óscar)
        3. distinct(Ana, gata, Isabel)
        4. Ana is none of (gata, loro)
        5. Casa(Ana) < Casa(gata) < Casa(Isabel)
        6. gap(Casa, Ana, Isabel) = 1",
    );
    let clues = clues(&street);
    assert_eq!(clues[0], "Ana vive a la izquierda del dueño del loro.");
    assert_eq!(clues[1], "El dueño del perro es Ana u Óscar.");
    assert!(clues[2].starts_with("Ana, el dueño de la gata e Isabel son tres vecinos"));
    assert_eq!(clues[3], "Ana no tiene la gata ni el loro.");
    assert_eq!(
        clues[4],
        "El dueño de la gata vive a la derecha de Ana y vive a la izquierda de Isabel."
    );
    assert_eq!(clues[5], "Ana vive exactamente 1 antes o exactamente 1 después de Isabel.");
}

#[test]
fn a_puzzle_keeps_its_language_in_text_and_json() {
    let hotel = read(HOTEL);
    let stored =
        [read(&hotel.to_text().unwrap()), Puzzle::from_json(&hotel.to_json().unwrap()).unwrap()];
    for again in stored {
        assert_eq!((&again, again.to_prose()), (&hotel, hotel.to_prose()));
    }
    // English takes no German phrase.
    let first = hotel.clues().next().unwrap().id();
    assert!(!English::new(&hotel).clue(first).unwrap().to_string().contains("Gast"));
    assert_eq!(hotel.to_english(), hotel.in_language(&language("en").unwrap()).to_prose());
}

#[test]
fn a_phrase_that_would_come_out_wrong_is_refused() {
    for (from, to, cure) in [
        ("phrase Tier gender neuter: Pony", "", "`Pony` has no gender"),
        ("gender neuter", "gender neutral", "use one of: masculine"),
        ("{the dative}", "{the genitive}", "no `genitive`"),
        ("{the dative}", "{the dative", "close each"),
        ("form dative: Hase = Hasen", "form dative: Hasen", "with its form"),
        ("phrase Name rows: Gäste", "", "rows` too"),
        ("written in de", "written in German", "by its code"),
    ] {
        let error = logigrid::parse(&HOTEL.replace(from, to)).unwrap_err();
        assert!(error.to_string().contains(cure), "{error}");
        assert!(error.faults()[0].line.is_some(), "{error}");
    }
}

fn assert_has_no_english(sentence: &Sentence) {
    const ENGLISH: &str = "the and or not is are has have of with clue clues step that then if \
        either neither nor both than but to one does exactly true false who which";
    let text = sentence.to_string();
    assert!(!text.contains(['{', '}']) && !text.contains(" ,") && !text.contains(",."), "{text}");
    for piece in sentence.pieces() {
        let SentencePiece::Text(words) = piece else { continue };
        for word in words.to_lowercase().split(|letter: char| !letter.is_alphabetic()) {
            // Spanish says "has hecho".
            let is_english = word != "has" && ENGLISH.split_whitespace().any(|it| it == word);
            assert!(!is_english, "`{word}` in: {text}");
        }
    }
}

#[test]
fn no_english_is_left_in_any_puzzle_step_or_hint() {
    for seed in 0..cases(40) {
        let mut draft = random_puzzle(seed).draft().clone();
        (draft.title, draft.story) = (None, Vec::new());
        let puzzle = translated(&draft.build().unwrap(), seed);
        let prose = Prose::new(&puzzle);
        assert_has_no_english(&prose.puzzle());
        let style = if seed % 3 == 0 { Style::Brief } else { Style::Full };
        let explanation = puzzle.explain(&Options::new(), &Method::new().style(style)).unwrap();
        assert_has_no_english(&prose.walkthrough(&explanation).unwrap());
        for step in explanation.steps() {
            for &strength in HintStrength::ALL {
                assert_has_no_english(&prose.hint(step, strength).unwrap());
            }
        }
    }
}

#[test]
fn a_third_language_needs_no_code() {
    let file = SPANISH.replace("Code = es", "Code = gl").replace("= va con", "= vai con");
    let galician = parse_language(&format!("\u{feff}{}", file.replace('\n', "\r\n"))).unwrap();
    let pets = read("Name: Amy, Bo\nPet: cat, dog\n1. Amy is cat | Amy loves her cat.");
    assert_eq!(clues(&pets.in_language(&galician)), ["Amy vai con cat."]);
}

#[test]
fn a_faulty_language_file_is_refused_when_it_loads() {
    for (from, to, cure, has_line) in [
        ("\nSo = ", "\n# So = ", "`So` is missing", false),
        ("\nSo = ", "\nSoo = ", "`Soo` is no message", true),
        ("por tanto, { $conclusion }", "por tanto", "leaves out `$conclusion`", true),
        ("por tanto, { $conclusion }", "{ $conclusion-dative }", "no `$conclusion-dative`", true),
        ("por tanto, { $conclusion }", "{ $conclusion } { So }", "only variables", true),
        ("por tanto, { $conclusion }", "por tanto, { $conclusion", "not Fluent", true),
        ("\nOr = o", "\nOr = o\nOr = u", "given twice", true),
        ("[feminine] la\n", "[femenino] la\n", "never `femenino`", true),
        ("[one] hora", "[uno] hora", "never `uno`", true),
        ("cero, ", "", "13 words", true),
        ("de el > del", "de el = del", "as `de el > del`", true),
        ("RowGender = feminine", "RowGender = femenino", "one of the `Genders`", true),
        ("FormatVersion = 1", "FormatVersion = 2", "FormatVersion = 1", false),
        ("Code = es", "Code = en", "other than English", false),
    ] {
        let error = parse_language(&SPANISH.replacen(from, to, 1)).unwrap_err();
        let fault = error.faults().iter().find(|fault| fault.message.contains(cure));
        assert_eq!(fault.map(|fault| fault.line.is_some()), Some(has_line), "{error}");
    }
    assert!(language("fr").unwrap_err().to_string().contains("en, de, es"));
}
