//! Records as JSON, and verifying them again.

use logigrid::{FaultKind, Json, Level, Limits, PuzzleKind, Record, Request, load_records, parse};
use serde_json::{Value, json};

use crate::{assert_fault, grid, made, with};

#[test]
fn a_record_loads_back_and_verifies() {
    let base = parse("Name: Amy, Bo, Cy\nAge: 7..9\nToy (several): ball, kite").unwrap();
    let kinds = PuzzleKind::ALL.iter().map(|&kind| Request::new(kind).items(4));
    for request in kinds.chain([Request::default().base(base)]) {
        let record = made(&with(request, |it| it.certificate = true), 0);
        let loaded = Record::from_json(&record.to_json().unwrap()).unwrap();
        assert_eq!((&loaded, loaded.verified().time), (&record, record.verified().time));
        assert!(loaded.verified().certificate.is_some());
        loaded.verify(&Limits::new()).unwrap();
        let request = Request::from_json(&record.request().to_json().unwrap()).unwrap();
        assert_eq!(&request, record.request());
    }
}

#[test]
fn a_changed_record_does_not_verify() {
    let record = made(&with(grid(3, 4, Level::Medium), |it| it.certificate = true), 0);
    let changed = |change: &dyn Fn(&mut Value)| {
        let mut stored = serde_json::from_str(&record.to_json().unwrap()).unwrap();
        change(&mut stored);
        Record::from_json(&stored.to_string()).unwrap()
    };
    assert_eq!(changed(&|it| it["verified"]["microseconds"] = json!(1)), record);
    let fails = |change: &dyn Fn(&mut Value), words| {
        assert_fault(changed(change).verify(&Limits::new()), FaultKind::Argument, words);
    };
    let exchange = |it: &mut Value| {
        let (rows, name) =
            (&mut it["solution"]["rows"], record.puzzle().unwrap().categories()[1].name());
        (rows[0][name], rows[1][name]) = (rows[1][name].take(), rows[0][name].take());
    };
    fails(&exchange, "only one");
    fails(&|it| _ = it["puzzle"]["clues"].as_array_mut().unwrap().pop(), "do not finish");
    fails(&|it| it["grade"]["level"] = json!("easy"), "do not finish");
    fails(&|it| it["grade"]["level"] = json!("hard"), "the grade");
    fails(&|it| it["made"]["request"]["level"] = json!("hard"), "asked for");
    fails(&|it| it["english"] = json!("Guess."), "the English");
    fails(&|it| it["fingerprint"] = json!("0".repeat(32)), "the fingerprint");
    fails(&|it| it["verified"]["certificate"]["claim"] = json!("none"), "the certificate");
}

#[test]
fn stored_records_of_version_1_still_load() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/generate/samples/records-1.jsonl");
    let records = load_records(path).unwrap();
    assert_eq!(records.len(), 2);
    for record in records {
        assert_eq!(made(record.request(), record.index()).fingerprint(), record.fingerprint());
    }
}

#[test]
fn an_unknown_field_or_version_is_named() {
    let json = made(&grid(2, 3, Level::Easy), 0).to_json().unwrap();
    let read = |old, new| Record::from_json(&json.replacen(old, new, 1)).map_err(Into::into);
    assert_fault(read("\"version\": 1", "\"version\": 2"), FaultKind::Version, "newer");
    assert_fault(read("\"english\"", "\"french\""), FaultKind::Version, "french");
}
