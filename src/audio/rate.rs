/// Samples a second in every sound that leaves this module. All are mono.
pub const SAMPLE_RATE: u32 = 44_100;
