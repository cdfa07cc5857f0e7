//! The lines in the text tables.

use crate::text::Language;

/// What the keys of spoken lines begin with in the text tables.
pub const LINE_PREFIX: &str = "voice.";

/// Everything the game has to say: each topic with its variants.
pub fn topics(language: Language) -> impl Iterator<Item = (&'static str, &'static [String])> {
    language
        .keys()
        .filter_map(move |key| Some((key.strip_prefix(LINE_PREFIX)?, language.variants(key))))
}
