//! The hash behind checksums and ids.

/// FNV-1a: the same in every build, unlike the standard hasher. Each step can be undone, so a
/// change to any one byte is certain to change the result.
pub(crate) fn fnv_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    bytes.into_iter().fold(0xCBF2_9CE4_8422_2325, step)
}
