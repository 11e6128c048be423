//! The forms that puzzles come in.

use serde_json::json;

use crate::{DOMINOSA, OPEN, PETS, file, logigrid};

#[test]
fn every_form_that_is_written_reads_back() {
    let solved = logigrid(&["solve"], PETS).output;
    for form in ["lg", "json", "english"] {
        let converted = logigrid(&["convert", "--to", form], PETS).output;
        assert_eq!(logigrid(&["solve"], &converted).output, solved, "{converted}");
        let line = logigrid(&["convert", "--to", form, "--json"], PETS).output;
        assert_eq!(logigrid(&["count", "--json"], line).json()["count"], "1");
    }
    assert_eq!(logigrid(&["count"], logigrid(&["convert"], DOMINOSA).output).output, "3\n");
    assert!(logigrid(&["convert", "--to", "dimacs"], PETS).output.contains("p cnf "));
}

#[test]
fn a_slip_in_the_language_is_not_read_as_english() {
    let ran = logigrid(&["solve"], PETS.replace("Bo is dog", "Bo is dogg"));
    assert_eq!((ran.code, &*ran.output), (2, ""));
    assert!(ran.errors.starts_with("error: <stdin>, line 4, column 10: "), "{}", ran.errors);
}

#[test]
fn english_reports_what_it_mended() {
    let text = "Names: Amelia, Boris\nAges: 7, 9\n1. Amelai is two years older than Boris.";
    let ran = logigrid(&["solve"], text);
    assert!(ran.code == 0 && ran.errors.contains("Amelai"), "{}", ran.errors);
    assert_eq!(logigrid(&["solve", "--quiet"], text).errors, "");
    assert_eq!(logigrid(&["solve", "--from", "lg"], text).code, 2);
    assert_eq!(logigrid(&["solve", "--convention", "either_or=maybe"], text).code, 2);
}

#[test]
fn json_lines_give_a_line_each_and_the_gravest_code() {
    let lines = [
        json!({"id": "a", "puzzle": PETS}).to_string(),
        String::new(),
        "{broken".into(),
        json!({"id": 7, "puzzle": OPEN}).to_string(),
        json!({"grid": [[0, 0, 1], [0, 1, 1]]}).to_string(),
    ];
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [Vec<u8>; 4] = [
        lines.join("\n").into(),
        format!("\u{feff}{}\r\n", lines.join("\r\n")).into(),
        lines.join("\r").into(),
        utf16(format!("\u{feff}{}", lines.join("\r\n"))),
    ];
    for bytes in saved {
        let ran = logigrid(&["solve", "--json"], bytes);
        let results = ran.lines();
        assert_eq!((ran.code, results.len()), (2, 4));
        assert_eq!((&results[0]["id"], &results[0]["status"]), (&json!("a"), &json!("unique")));
        assert_eq!(
            (&results[1]["line"], &results[1]["error"]["kind"]),
            (&json!(3), &json!("syntax"))
        );
        assert_eq!((&results[2]["id"], &results[3]["status"]), (&json!(7), &json!("multiple")));
    }
}

#[test]
fn several_files_are_headed_and_a_missing_one_holds_up_nothing() {
    let (first, second) = (file("first.lg", PETS), file("second.lg", OPEN));
    let ran = logigrid(&["count", &first, "absent.lg", &second], "");
    assert_eq!(ran.output, format!("# {first}\n1\n\n# {second}\n2\n"));
    assert!(ran.code == 2 && ran.errors.contains("absent.lg"), "{}", ran.errors);
}

#[test]
fn what_is_no_puzzle_is_bad_input() {
    for input in [&b""[..], b"\n \n", b"{}", b"[1", b"\0\x01\x02", b"{\"format\": \"other\"}"] {
        let ran = logigrid(&["solve"], input);
        assert_eq!((ran.code, &*ran.output), (2, ""), "{input:?}");
    }
}

#[test]
fn a_failure_overwrites_nothing() {
    let path = file("kept.json", "precious");
    assert_eq!(logigrid(&["convert", "--output", &path], "Name: a, a").code, 2);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "precious");
    assert_eq!(logigrid(&["convert", "--output", &path], PETS).code, 0);
    assert_eq!(logigrid(&["count", &path], "").output, "1\n");
}

#[test]
fn a_partial_reading_always_warns() {
    let text = "Names: Ann, Bo\nAges: 7, 9\n1. Ann is older than Bo.\n2. Bo rather fancies a moon.";
    assert_eq!(logigrid(&["solve"], text).code, 2);
    let ran = logigrid(&["solve", "--partial", "--quiet", "--json"], text);
    assert!(ran.code == 0 && ran.errors.contains("left out"), "{}", ran.errors);
    assert_eq!(ran.json()["unread"].as_array().unwrap().len(), 1);
}

#[test]
fn the_flags_for_english_apply_to_the_english_of_a_run_and_change_no_other_puzzle() {
    let text = "Names: Ann, Bo\nAges: 7, 9\n1. Ann is older than Bo.\n2. Bo rather fancies a moon.";
    let lines = [json!({"puzzle": OPEN}), json!({"text": text}), json!({"grid": DOMINOSA})];
    let flags = ["count", "--json", "--guess", "--partial", "--convention", "either_or=inclusive"];
    let ran = logigrid(&flags, lines.map(|line| line.to_string()).join("\n"));
    let counts: Vec<_> = ran.lines().iter().map(|line| line["count"].clone()).collect();
    assert_eq!((ran.code, json!(counts)), (0, json!(["2", "1", "3"])));
    assert_eq!(logigrid(&flags, PETS.replace("is dog", "is dogg")).code, 2);
}

#[test]
fn a_faulty_file_gets_the_error_of_its_own_form() {
    let array = format!("[\n{}\n]", json!({"puzzle": PETS}));
    let commented = format!("// pets\n{}", logigrid(&["convert", "--to", "json"], PETS).output);
    for (text, cause) in [("0 0 1\n0 NA 1", "grid"), (&array, "array"), (&commented, "JSON")] {
        let ran = logigrid(&["solve"], text);
        assert!(ran.code == 2 && ran.errors.contains(cause), "{}", ran.errors);
    }
}

#[test]
fn a_markdown_fence_is_left_out() {
    let json = logigrid(&["convert", "--to", "json"], PETS).output;
    for (text, count) in [(&*json, "1\n"), ("0 0 0\n1 1 1\n", "2\n")] {
        assert_eq!(logigrid(&["count"], format!("```text\n{text}```\n")).output, count);
    }
}

#[test]
fn a_broken_line_of_json_and_a_certificate_are_named_for_what_they_are() {
    let ran = logigrid(&["solve", "--from", "jsonl"], r#"{"puzzle": "A: a, b",}"#);
    assert!(ran.errors.contains("trailing comma"), "{}", ran.errors);
    let ran = logigrid(&["solve"], logigrid(&["certify"], PETS).output);
    assert!(ran.errors.contains("this is a certificate"), "{}", ran.errors);
}

#[test]
fn an_id_comes_back_as_it_was_written() {
    for id in ["12345678901234567890123", "1.10", "1e400", r#"{"b": -0, "a": [0.1000]}"#] {
        let line = format!(r#"{{"id": {id}, "puzzle": {}}}"#, json!(PETS));
        assert!(logigrid(&["solve", "--json"], &line).output.contains(&format!("\"id\":{id},")));
        assert!(logigrid(&["count"], &line).output.contains(id));
    }
}

#[test]
fn only_our_own_json_may_be_larger_than_a_puzzle() {
    let padding = " ".repeat(logigrid::MAX_INPUT_BYTES);
    let certificate = logigrid(&["certify"], PETS).output + &padding;
    assert_eq!(logigrid(&["check", &file("large.lg", PETS), "-"], certificate).code, 0);
    let ran = logigrid(&["solve", "--json"], format!("{PETS}{padding}"));
    assert_eq!(ran.json()["error"]["kind"], "too_large");
}

#[test]
fn one_value_on_many_lines_is_not_taken_line_by_line() {
    let object = format!("{:#}", json!({"puzzle": PETS}));
    assert_eq!(logigrid(&["count", "--from", "jsonl"], &object).output, "1\n");
    let ran = logigrid(&["count", "--from", "jsonl"], format!("[\n{object}\n]"));
    assert!(ran.errors.lines().count() == 1 && ran.errors.contains("array"), "{}", ran.errors);
}

#[test]
fn a_model_is_read_from_its_json() {
    let model = include_str!("../../../tests/variables/samples/model-1.json");
    assert_eq!(logigrid(&["solve", "--json"], model).json()["solution"]["values"]["x"], 2.5);
    let diagnosis = logigrid(&["diagnose", "--json"], model).json();
    assert!(diagnosis["redundant"].as_array().unwrap().contains(&"sea".into()));
    let again = logigrid(&["convert"], model).output;
    assert!(logigrid(&["explain"], again).output.contains("The lines close."));
    assert!(logigrid(&["convert", "--to", "svg"], model).output.starts_with("<svg"));
    let cut = logigrid(&["solve"], &model[..200]);
    assert!(cut.errors.contains("ends too soon"), "{}", cut.errors);
}
