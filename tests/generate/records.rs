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
    fails(&|it| it["grade"]["score"] = json!(0), "the grade");
    fails(&|it| it["made"]["index"] = json!(1), "checksum");
    fails(&|it| it["puzzle"]["title"] = json!("Another"), "checksum");
    fails(&|it| it["made"]["spare_clues"] = json!(["1"]), "spare");
    fails(&|it| it["fingerprint"] = json!("0".repeat(32)), "the fingerprint");
    fails(&|it| it["verified"]["certificate"]["claim"] = json!("none"), "the certificate");
    let again = changed(&|it| it["english"] = json!("Guess.")).to_json().unwrap();
    let again = Record::from_json(&again).unwrap();
    assert_fault(again.verify(&Limits::new()), FaultKind::Argument, "checksum");
}

/// The sample is never written again. Its last record has English and a score that no release
/// gives, as a record from before an improvement would.
#[test]
fn stored_records_of_version_1_still_verify() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/generate/samples/records-1.jsonl");
    let records = load_records(path).unwrap();
    assert_eq!(records.len(), 4);
    for record in &records {
        record.verify(&Limits::new()).unwrap();
        Record::from_json(&record.to_json().unwrap()).unwrap().verify(&Limits::new()).unwrap();
    }
    assert_ne!(records[3].to_english(), records[3].puzzle().unwrap().to_english());
}

/// Their solutions take `1:00` to be the earliest time, as the first generator did.
#[test]
fn stored_records_keep_the_order_of_their_times() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/generate/samples/records-1-times.jsonl");
    let records = load_records(path).unwrap();
    assert_eq!(records.len(), 2);
    for record in &records {
        let puzzle = record.puzzle().unwrap();
        assert_eq!(puzzle[puzzle.find_item("1:00").unwrap()].number(), Some(60.into()));
        record.verify(&Limits::new()).unwrap();
        Record::from_json(&record.to_json().unwrap()).unwrap().verify(&Limits::new()).unwrap();
    }
}

#[test]
fn an_unknown_field_or_version_is_named() {
    let json = made(&grid(2, 3, Level::Easy), 0).to_json().unwrap();
    let read = |old, new| Record::from_json(&json.replacen(old, new, 1)).map_err(Into::into);
    assert_fault(read("\"version\": 1", "\"version\": 2"), FaultKind::Version, "newer");
    assert_fault(read("\"english\"", "\"french\""), FaultKind::Version, "french");
}
