//! `.lg` text in any encoding, and Dominosa grids.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match logigrid::parse_bytes(bytes) {
        Ok(puzzle) => logigrid_fuzz::exercise(&puzzle, bytes.len()),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    if let Ok(grid) = logigrid::parse_dominosa(&String::from_utf8_lossy(bytes)) {
        grid.solve(&logigrid_fuzz::limits().into()).unwrap();
    }
});
