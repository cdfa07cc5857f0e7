//! The languages that the build script found in `assets/text/`.

use std::str::FromStr;
use std::sync::OnceLock;

use nanoserde::{DeRon, SerRon};

use crate::assets;

// `Language` with a variant for each folder, `Language::ALL`, and `CODES` in the same order.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    /// The name of its folder, such as `de`.
    pub fn code(self) -> &'static str {
        CODES[self as usize]
    }

    /// The language of a code or locale such as `de`, `de-AT` or `de_DE.UTF-8`, if we speak it.
    pub fn from_locale(locale: &str) -> Option<Language> {
        let code = locale.split(['-', '_', '.']).next()?;
        Language::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The default language stands in while the page is fetching another.
    pub fn or_default_until_here(self) -> Language {
        if assets::has_pack(self as usize) { self } else { Language::default() }
    }
}

/// For command lines. The error lists the codes.
impl FromStr for Language {
    type Err = String;

    fn from_str(locale: &str) -> Result<Language, String> {
        Language::from_locale(locale).ok_or_else(|| {
            let [others @ .., last] = Language::ALL.map(Language::code);
            format!("the languages are {} and {last}", others.join(", "))
        })
    }
}

/// A value for each language, made when it is first needed.
pub struct ByLanguage<T> {
    make: fn(Language) -> T,
    values: [OnceLock<T>; Language::ALL.len()],
}

impl<T> ByLanguage<T> {
    pub const fn new(make: fn(Language) -> T) -> ByLanguage<T> {
        ByLanguage { make, values: [const { OnceLock::new() }; Language::ALL.len()] }
    }

    pub fn get(&self, language: Language) -> &T {
        self.values[language as usize].get_or_init(|| (self.make)(language))
    }
}
