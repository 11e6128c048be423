//! The program itself, in a pipeline.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::{CLASH, OPEN, PETS, file};

fn program() -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_logigrid"));
    program.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    program
}

#[test]
fn the_exit_code_reaches_the_shell() {
    for (puzzle, code) in [(PETS, 0), ("?", 2), (OPEN, 3), (CLASH, 4)] {
        let ran = program().args(["solve", &file("code.lg", puzzle)]).output().unwrap();
        assert_eq!(ran.status.code(), Some(code));
    }
    assert_eq!(program().arg("--help").output().unwrap().status.code(), Some(0));
    assert_eq!(program().output().unwrap().status.code(), Some(2));
}

#[test]
fn no_color_is_respected() {
    let mut program = program();
    program.args(["solve", &file("colour.lg", PETS)]).env("CLICOLOR_FORCE", "1");
    assert!(program.output().unwrap().stdout.contains(&0x1b));
    assert!(!program.env("NO_COLOR", "1").output().unwrap().stdout.contains(&0x1b));
}

#[test]
fn each_line_is_answered_at_once_and_a_closed_pipe_ends_the_run_quietly() {
    let mut program = program();
    program.args(["solve", "--json"]).stdin(Stdio::piped());
    let mut child = program.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let line = format!("{}\n", json!({"puzzle": PETS}));
    input.write_all(line.as_bytes()).unwrap();
    assert!(BufReader::new(output).lines().next().unwrap().unwrap().contains("\"unique\""));
    // Another test's child may hold the pipe open for a moment, between its fork and its exec.
    while input.write_all(line.as_bytes()).is_ok() {}
    let ran = child.wait_with_output().unwrap();
    assert_eq!((ran.status.code(), &ran.stderr[..]), (Some(0), &b""[..]));
}
