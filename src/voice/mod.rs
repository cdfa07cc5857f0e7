//! Text to phonemes to samples.
