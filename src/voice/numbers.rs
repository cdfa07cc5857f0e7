//! Digits as words.

use crate::text::Language;

/// Longer runs of digits are read one by one.
const MOST_DIGITS: usize = 9;
/// These are read in hundreds, as years and ratings are.
const YEARS: std::ops::Range<usize> = 1100..2000;

struct Names {
    below_twenty: &'static str,
    tens: &'static str,
    hundred: &'static str,
    thousand: &'static str,
}

const ENGLISH: Names = Names {
    below_twenty: "zero one two three four five six seven eight nine ten eleven twelve thirteen \
                   fourteen fifteen sixteen seventeen eighteen nineteen",
    tens: "twenty thirty forty fifty sixty seventy eighty ninety",
    hundred: " hundred",
    thousand: " thousand",
};

const GERMAN: Names = Names {
    below_twenty: "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn \
                   vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn",
    tens: "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig",
    hundred: "-hundert",
    thousand: "-tausend",
};

/// The words for a run of ASCII digits, with hyphens between the parts of a German compound.
pub fn in_words(digits: &str, language: Language) -> String {
    let is_code = digits.len() > MOST_DIGITS || digits.starts_with('0');
    match digits.parse() {
        Ok(number) if !is_code => whole(number, language),
        _ => {
            let digit = |digit: u8| whole(usize::from(digit - b'0'), language);
            digits.bytes().map(digit).collect::<Vec<_>>().join(" ")
        }
    }
}

fn whole(number: usize, language: Language) -> String {
    let is_german = language == Language::German;
    let names = if is_german { GERMAN } else { ENGLISH };
    let nth = |list: &str, index| list.split(' ').nth(index).unwrap_or_default().to_owned();
    // "eins" loses its s as soon as anything follows.
    let leading = |number| match whole(number, language) {
        words if words.ends_with("eins") => words.replace("eins", "ein"),
        words => words,
    };
    let counted = |unit: usize, name: &str| match number % unit {
        0 => leading(number / unit) + name,
        rest => leading(number / unit) + name + " " + &whole(rest, language),
    };
    match number {
        0..20 => nth(names.below_twenty, number),
        20..100 => match (nth(names.tens, number / 10 - 2), number % 10) {
            (tens, 0) => tens,
            (tens, ones) if is_german => leading(ones) + "-und-" + &tens,
            (tens, ones) => tens + " " + &whole(ones, language),
        },
        _ if YEARS.contains(&number) && !is_german && number % 100 >= 10 => counted(100, ""),
        _ if YEARS.contains(&number) || number < 1000 => counted(100, names.hundred),
        1000..1_000_000 => counted(1000, names.thousand),
        1_000_000..2_000_000 if is_german => counted(1_000_000, "e million"),
        _ => counted(1_000_000, if is_german { " millionen" } else { " million" }),
    }
}
