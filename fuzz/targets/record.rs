//! Generated records.

#![no_main]

use logigrid::{Json, Record};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(record) = Record::from_json(text) else { return };
    assert_eq!(Record::from_json(&record.to_json().unwrap()).unwrap(), record);
    if record.puzzle().is_none_or(logigrid_fuzz::is_small) {
        drop(record.verify(&logigrid_fuzz::limits()));
    }
});
