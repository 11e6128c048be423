//! A short digest that is the same in every release. It shows accidents, and stops no forger.

/// FNV-1a.
pub(super) fn checksum(bytes: &[u8]) -> u64 {
    let mix = |state: u64, &byte: &u8| (state ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}
