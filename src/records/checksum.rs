//! A short digest that is the same in every release. It shows accidents, and stops no forger.

/// FNV-1a, as 16 hexadecimal digits.
pub(super) fn checksum(bytes: &[u8]) -> String {
    let mix = |state: u64, &byte: &u8| (state ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix))
}
