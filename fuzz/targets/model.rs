//! Models as JSON.

#![no_main]

use logigrid::Json;
use logigrid::variables::Model;

libfuzzer_sys::fuzz_target!(|text: &str| match Model::from_json(text) {
    Ok(model) => {
        assert_eq!(Model::from_json(&model.to_json().unwrap()).unwrap(), model);
        logigrid_fuzz::agree(&model, text.len());
        drop(model.diagnose(&logigrid_fuzz::limits().into()));
    }
    Err(error) => assert!(!error.to_string().is_empty()),
});
