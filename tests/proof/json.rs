//! Certificates as JSON.

use logigrid::certificate::{Goal, Reason, Step};
use logigrid::{Certificate, FaultKind, Json, Options, Verdict, parse_expr};

use crate::{certify, check, example, read};

const SAMPLE: &str = include_str!("samples/certificate-1.json");

fn assert_reads_back(certificate: &Certificate) {
    assert_eq!(&Certificate::from_json(&certificate.to_json().unwrap()).unwrap(), certificate);
}

#[test]
fn every_claim_and_step_reads_back() {
    for name in ["zebra", "rota", "two-islanders"] {
        assert_reads_back(&certify(&example(name)));
    }
    let puzzle = read("Name: A, B\nFee: 1.5, 2\nPet (optional): cat\n1. Fee(A) < 2 and A is cat");
    let questions = ["A is cat", "Name(cat)", "Pet(B)", "-Fee(A)"];
    let forced = questions.map(|question| Goal::Forced(Some(parse_expr(question).unwrap())));
    for goal in forced.into_iter().chain([Goal::Solution]) {
        assert_reads_back(&puzzle.certify_goal(&goal, &Options::new()).unwrap());
    }
    let mut none = certify(&read("Name: A\n1. 1 > 2"));
    none.steps.extend([Step::CycleType(vec![3, 1]), Step::Mark(-4, Reason::Symmetry(1))]);
    assert_reads_back(&none);
}

#[test]
fn one_that_is_larger_than_any_puzzle_reads_back() {
    let mut large = Certificate::from_json(SAMPLE).unwrap();
    large.rules.push("x".repeat(logigrid::MAX_INPUT_BYTES));
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("large-certificate.json");
    logigrid::write_file(&path, large.to_json().unwrap()).unwrap();
    assert!(Certificate::from_json(&logigrid::read_file(&path).unwrap()).unwrap() == large);
    std::fs::remove_file(path).unwrap();
}

#[test]
fn the_sample_of_version_1_still_checks() {
    let certificate = Certificate::from_json(SAMPLE).unwrap();
    assert_eq!(check(&read(include_str!("samples/pets.lg")), &certificate), Verdict::Checked);
    assert_eq!(certificate.to_json().unwrap().trim_end(), SAMPLE.trim_end());
}

#[test]
fn bad_json_is_told_why() {
    let deep = format!("\"steps\": {}", "[".repeat(100_000));
    for (old, new, kind, words) in [
        ("\"version\": 1", "\"version\": 2", FaultKind::Version, "newer"),
        ("logigrid-certificate", "logigrid-puzzle", FaultKind::Version, "format"),
        ("\"rules\"", "\"laws\"", FaultKind::Version, "unknown field `laws`"),
        ("\"unique\"", "\"best\"", FaultKind::Syntax, "`best` with `value`"),
        ("\"unique\"", "\"best\", \"value\": \"much\"", FaultKind::Syntax, "the field `value`"),
        ("[\"suppose\", 3]", "[\"suppose\"]", FaultKind::Syntax, "ends too soon"),
        ("[\"suppose\", 3]", "[\"suppose\", 3, 4]", FaultKind::Syntax, "too many parts"),
        ("[\"suppose\", 3]", "[\"guess\", 3]", FaultKind::Syntax, "`suppose`"),
        ("[\"suppose\", 3]", "[\"suppose\", 3000000000]", FaultKind::Syntax, "3000000000"),
        ("\"steps\": [", &deep, FaultKind::Syntax, ""),
    ] {
        let error = Certificate::from_json(&SAMPLE.replace(old, new)).unwrap_err();
        assert_eq!(error.faults()[0].kind, kind, "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}
