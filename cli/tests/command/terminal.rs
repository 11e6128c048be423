//! What reaches a terminal.

use serde_json::json;

use crate::{PETS, logigrid};

#[test]
fn columns_line_up_in_any_script() {
    let ran =
        logigrid(&["solve"], "Name: 美咲さん, Bo\nPet: \"=1+1\", <script>\n1. Bo is \"<script>\"");
    let lines: Vec<_> = ran.output.lines().collect();
    assert_eq!(lines[0], "Exactly one solution.");
    assert_eq!(lines[2], "Name      Pet");
    assert_eq!(lines[lines.len() - 2..], ["美咲さん  =1+1", "Bo        <script>"]);
}

#[test]
fn colour_is_only_given_when_wanted() {
    assert!(!logigrid(&["solve"], PETS).output.contains('\x1b'));
    assert!(logigrid(&["solve", "--color", "always"], PETS).output.contains("\x1b[32m"));
    assert!(!logigrid(&["solve", "--color", "always", "--json"], PETS).output.contains('\x1b'));
}

#[test]
fn no_escape_sequence_gets_through() {
    let sly = "\x1b[2J\u{9b}2J\u{202e}\x07";
    let named = json!({"id": sly, "puzzle": PETS}).to_string();
    let texts = [named, PETS.replace("eel", sly), format!("{PETS}3. Cy is eel | {sly}")];
    let mut runs = vec![logigrid(&["solve", sly], ""), logigrid(&["solve", "--from", sly], "")];
    runs.push(logigrid(&["solve", "--given", sly], PETS));
    for command in ["solve", "explain", "hint", "diagnose", "certify"] {
        for text in &texts {
            runs.extend([logigrid(&[command], text), logigrid(&[command, "--json"], text)]);
        }
    }
    for ran in runs {
        let shown = ran.output + &ran.errors;
        assert!(!shown.contains(['\x1b', '\u{9b}', '\u{202e}', '\x07']), "{shown:?}");
    }
    assert_eq!(logigrid(&["solve", "--json"], &texts[0]).json()["id"], sly);
}
