//! Files as people save them give the same puzzle.

use logigrid::{FaultKind, Json, Puzzle, decode, parse_bytes};

use crate::read;

const TEXT: &str = r#"title: Café

Name: Zoë, O'Neil, Mary-Jo
Place: -1..1
Drink (repeats): green tea, "rum, neat"
Odd = Zoë, O'Neil
truthful: "green tea"
false clues: 0..1
define low(a): Place(a) <= -1

1. Zoë is not "rum, neat" and Place(O'Neil) - 1 != Place("Mary-Jo")  # a note
2? if low(Zoë) then all(x in Odd: x is one of (Drink[green tea], Place[-1]))
Zoë says: gap(Place, Zoë, O'Neil) >= 1 or holds(2)
"#;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        marked.into_bytes(),
    ]
}

/// Each straight double quote as an opening or a closing curly one.
fn curled(text: &str) -> String {
    let mut quotes = ['“', '”'].into_iter().cycle();
    text.chars().map(|letter| if letter == '"' { quotes.next().unwrap() } else { letter }).collect()
}

#[test]
fn any_encoding() {
    for bytes in encodings(TEXT).into_iter().chain(encodings(&curled(TEXT))) {
        assert_eq!(parse_bytes(&bytes).unwrap(), read(TEXT));
    }
}

#[test]
fn western_text_is_read_as_western() {
    for text in ["Name: “JOSÉ”, Bo", "Fee: £5, £6", "Name: Ångström, Müller\nFee: 5 €, 6 €"]
    {
        assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(text).0).unwrap(), text);
    }
}

#[test]
fn utf16_needs_its_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let fault = parse_bytes(&utf16(TEXT, order)).unwrap_err().faults()[0].clone();
        assert!(fault.kind == FaultKind::Encoding && fault.message.contains("byte-order mark"));
    }
}

#[test]
fn any_typing() {
    let changes: [&[(&str, &str)]; 17] = [
        &[("\n", "\r\n")],
        &[("\n", "\r")],
        &[("\n", "\u{2028}")],
        &[("\n", " \t\n\n  ")],
        &[(" ", "\t")],
        &[("  #", "\t#")],
        &[(" ", "\u{a0}")],
        &[(" ", "  ")],
        &[("'", "’")],
        &[("-", "–")],
        &[("-", "−")],
        &[("!=", "≠"), ("<=", "≤"), (">=", "≥"), ("..", "…")],
        &[("\n1.", "\n1)")],
        &[("ë", "e\u{308}"), ("é", "e\u{301}")],
        &[
            ("Jo\n", "Jo,\n"),
            ("neat\"\n", "neat\", \n"),
            ("Neil\n", "Neil,\n"),
            ("])", "],)"),
            ("repeats", "repeats,"),
        ],
        &[
            ("title", "TITLE"),
            ("truthful", "Truthful"),
            ("false clues", "False Clues"),
            ("define", "DEFINE"),
            ("repeats", "Repeats"),
            (" is not", " IS NOT"),
            ("if", "If"),
            ("then", "THEN"),
            ("all", "All"),
            ("one of", "One Of"),
            ("says", "Says"),
            ("gap", "Gap"),
            ("holds", "HOLDS"),
        ],
        &[
            ("1. Zoë", "1. ZOË"),
            ("Place(O'Neil)", "place(o'neil)"),
            ("[green tea]", "[Green Tea]"),
            ("in Odd", "in odd"),
            ("x is", "X is"),
            ("low(Z", "Low(Z"),
            ("Zoë says", "zoë says"),
            ("gap(Place", "gap(PLACE"),
        ],
    ];
    for change in changes {
        let text = change.iter().fold(TEXT.to_owned(), |text, (old, new)| text.replace(old, new));
        assert_eq!(read(&text), read(TEXT), "{change:?}");
    }
    assert_eq!(read(&curled(TEXT)), read(TEXT));
}

#[test]
fn letter_case_counts_where_it_tells_names_apart() {
    let grid = "Name: Rose, Bo\nFlower: rose, iris\n";
    let clue = |text| read(&format!("{grid}1. {text}")).clues().next().unwrap().shape().items;
    assert_eq!(clue("rose is BO")[0].index(), 2);
    assert_eq!(clue("Rose is IRIS")[0].index(), 0);
    crate::assert_refused(
        &format!("{grid}1. ROSE is iris"),
        FaultKind::UnknownName,
        "did you mean",
    );
}

#[test]
fn names_in_any_script() {
    let puzzle = read(
        "名前：太郎，राम, אבי\nЦвет: синий, 🐈, أحمر\nアイ. 太郎 is СИНИЙ and Цвет(राम) is 🐈 and אבי is أحمر",
    );
    assert_eq!(puzzle.clues().next().unwrap().shape().items.len(), 6);
}

#[test]
fn json_too() {
    let puzzle = read(TEXT);
    let json = puzzle.to_json().unwrap();
    let typed = [
        json.replace('\n', "\r"),
        json.replace(' ', "\u{a0}"),
        json.replace('ë', "e\u{308}"),
        json.replace("]}", ",],}"),
        curled(&json),
    ];
    for bytes in encodings(&json).into_iter().chain(typed.map(String::into_bytes)) {
        assert_eq!(Puzzle::from_json(&decode(&bytes).unwrap()).unwrap(), puzzle);
    }
}

#[test]
fn bytes_that_are_no_text_are_refused() {
    let damaged = ["\u{feff}Name: Zoë, Noël\nPet: c".as_bytes(), b"\xff", b"t, dog"].concat();
    let fault = parse_bytes(&damaged).unwrap_err().faults()[0].clone();
    assert_eq!((fault.kind, fault.line, fault.column), (FaultKind::Encoding, Some(2), Some(7)));
    let archive = b"PK\x03\x04\x14\0\0\0\x08\0\0\0";
    assert_eq!(parse_bytes(archive).unwrap_err().faults()[0].kind, FaultKind::Encoding);
}
