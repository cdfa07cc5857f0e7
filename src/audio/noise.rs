/// White noise from a xorshift register: the same every time, so that sounds are reproducible.
pub struct Noise(u32);

impl Noise {
    pub const fn new() -> Noise {
        Noise(0x1988_0500)
    }

    /// The next sample, evenly spread from -1 to 1.
    #[inline(always)]
    pub fn sample(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0.cast_signed() as f32 / i32::MAX as f32
    }
}
