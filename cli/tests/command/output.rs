//! Output files: none is lost, and each holds what its name and the flags promise.

use std::fs;
use std::path::Path;

use crate::{DOMINOSA, PETS, Ran, file, logigrid};

const SMALL: &str = "generate --categories 3 --items 3 --level easy";

fn run(words: &str, paths: &[&str], input: &str) -> Ran {
    logigrid(&[&words.split(' ').collect::<Vec<_>>(), paths].concat(), input)
}

/// A scratch path with no file.
fn absent(name: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    _ = fs::remove_file(&path);
    path
}

#[test]
fn an_input_is_never_replaced_under_any_name() {
    let (path, link) = (file("input.txt", PETS), absent("input-link.txt"));
    fs::hard_link(&path, &link).unwrap();
    for words in ["convert", "explain", "certify", "print", "generate --base"] {
        for output in [&path, &link] {
            let ran = run(words, &[&path, "-o", output], "");
            assert!(ran.code == 2 && ran.errors.contains("would be lost"), "{}", ran.errors);
        }
    }
    assert_eq!(fs::read_to_string(&path).unwrap(), PETS);
}

#[test]
fn a_batch_or_an_archive_is_never_replaced() {
    let (batch, archive) = (absent("kept-batch.json"), absent("kept-archive.json"));
    assert_eq!(run(SMALL, &["--count", "2", "-o", &batch, "--archive", &archive], "").code, 0);
    for path in [&batch, &archive] {
        let before = fs::read(path).unwrap();
        for words in [SMALL, "convert", "certify", "explain --json"] {
            let ran = run(words, &["-o", path], PETS);
            assert!(ran.code == 2 && ran.errors.contains("would be lost"), "{}", ran.errors);
        }
        assert_eq!(fs::read(path).unwrap(), before);
    }
    let one = absent("one-record.json");
    for flags in [&["-o", &one][..], &["--json", "-o", &one], &["-o", &one]] {
        assert_eq!(run(SMALL, flags, "").code, 0);
    }
}

#[test]
fn a_flag_that_cannot_be_honoured_is_refused() {
    for (words, name, input) in [
        ("generate --certificate", "c.lg", ""),
        ("generate --certificate --to english", "c.txt", ""),
        ("generate --kind dominosa", "d.lg", ""),
        ("generate --to english", "e.lg", ""),
        ("generate --to lg", "l.json", ""),
        ("generate --count 2", "b.lg", ""),
        ("generate --count 2 --archive -", "b.jsonl", ""),
        ("generate", "g.pdf", ""),
        ("generate", "g.html", ""),
        ("convert", "d.lg", DOMINOSA),
        ("convert --to json", "j.lg", PETS),
        ("convert --json", "p.svg", PETS),
        ("certify", "c.lg", PETS),
        ("explain", "e.json", PETS),
        ("explain --full", "e.html", PETS),
        ("--json explain", "e.html", PETS),
        ("print", "p.svg", PETS),
    ] {
        let path = absent(&format!("refused-{name}"));
        assert_eq!(run(words, &["-o", &path], input).code, 2, "{words} -o {name}");
        assert!(!Path::new(&path).exists(), "{words} -o {name}");
    }
    assert_eq!(run("solve --grid --json", &[], PETS).code, 2);
    assert_eq!(run("solve --grid", &[], DOMINOSA).code, 2);
}

#[test]
fn what_is_written_reads_back_under_its_name() {
    assert!(run(SMALL, &["--certificate"], "").json()["verified"]["certificate"].is_object());
    for name in ["dominosa.txt", "dominosa.json"] {
        let path = absent(name);
        run("generate --kind dominosa --items 4 -o", &[&path], "");
        assert_eq!(run("count", &[&path], "").output, "1\n");
    }
    let path = absent("proof.jsonl");
    run("certify -o", &[&path], PETS);
    assert_eq!(run("check -", &[&path], PETS).code, 0);
}

#[test]
fn a_dash_is_standard_output() {
    for words in ["convert", "explain", "certify", "print", SMALL] {
        assert_eq!(run(words, &["-o", "-"], PETS).output, run(words, &[], PETS).output);
    }
    assert_eq!(run(SMALL, &["--count", "2", "-o", "-"], "").lines().len(), 2);
    assert!(!Path::new("-").exists());
}

#[cfg(unix)]
mod in_a_shell {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::{Command, Output};

    use super::*;

    fn shell(script: &str, paths: &[&str]) -> Output {
        let program = env!("CARGO_BIN_EXE_logigrid");
        Command::new("sh").args(["-c", script, program]).args(paths).output().unwrap()
    }

    #[test]
    fn a_failed_write_leaves_the_old_file() {
        let (puzzle, page) = (file("full.lg", PETS), file("full.html", "precious"));
        let ran = shell(r#"trap "" XFSZ; ulimit -f 1; "$0" print "$1" -o "$2""#, &[&puzzle, &page]);
        assert_eq!(ran.status.code(), Some(2));
        assert_eq!(fs::read_to_string(&page).unwrap(), "precious");
    }

    #[test]
    fn links_are_followed_and_permissions_kept() {
        let (target, link) = (absent("target.lg"), absent("link.lg"));
        symlink("target.lg", &link).unwrap();
        assert_eq!(run(SMALL, &["-o", &link], "").code, 0);
        fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
        assert_eq!(run("convert -o", &[&link], PETS).code, 0);
        assert!(Path::new(&link).is_symlink());
        assert!(fs::read_to_string(&target).unwrap().contains("Amy is cat"));
        assert_eq!(fs::metadata(&target).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn streams_are_written_to() {
        let (puzzle, log) = (file("stream.lg", PETS), file("stream.log", "before\n"));
        let script = r#"set -e; "$0" convert "$1" -o /dev/null; "$0" convert "$1" -o /dev/fd/1
            "$0" convert "$1" -o /dev/fd/3 3>>"$2""#;
        let (ran, text) = (shell(script, &[&puzzle, &log]), run("convert", &[], PETS).output);
        assert_eq!((ran.status.code(), &ran.stdout[..]), (Some(0), text.as_bytes()));
        assert_eq!(fs::read_to_string(&log).unwrap(), format!("before\n{text}"));
    }

    #[test]
    fn a_redirection_does_not_hide_that_a_file_is_the_input() {
        let puzzle = file("redirected.txt", PETS);
        for script in [
            r#""$0" certify -o "$1" <"$1""#,
            r#""$0" convert "$1" >>"$1""#,
            r#""$0" solve --json "$1" >>"$1""#,
        ] {
            assert_eq!(shell(script, &[&puzzle]).status.code(), Some(2));
            assert_eq!(fs::read_to_string(&puzzle).unwrap(), PETS);
        }
    }
}
