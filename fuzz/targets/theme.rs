//! Themes in any encoding.

#![no_main]

use logigrid::{FaultKind, Json, Limits, Request, decode, generate, language, parse_theme};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let theme = match decode(bytes).and_then(|text| parse_theme(&text)) {
        Ok(theme) => theme,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    for language in theme.languages().into_iter().filter_map(|code| language(code).ok()) {
        let mut request = Request::default().items(3).own_theme(theme.clone()).language(language);
        (request.irrelevant_clues, request.question) = (bytes.len() % 2, true);
        assert_eq!(Request::from_json(&request.to_json().unwrap()).unwrap(), request);
        // A theme that loads may be too small, but has no other fault.
        match generate(&request, bytes.len() as u64, &Limits::new().work(100_000)) {
            Ok(record) => logigrid_fuzz::exercise(record.puzzle().unwrap(), bytes.len()),
            Err(error) => {
                let mut kinds = error.faults().iter().map(|fault| fault.kind);
                let is_of_size = |kind| matches!(kind, FaultKind::TooLarge | FaultKind::Impossible);
                assert!(kinds.all(is_of_size), "{error}");
            }
        }
    }
});
