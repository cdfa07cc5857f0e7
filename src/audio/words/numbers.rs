//! Digits as words, by the rules in a language's `numbers.txt`.
//!
//! A rule such as `100 < hundred[ >]` serves from its number on, until a later rule takes over. The
//! number is divided by the rule's unit: `<` stands for the words of the quotient, `>` for those of
//! the remainder, and what is in brackets is left out if nothing remains. The unit is the power of
//! ten at or below the rule's number, unless one is given: `1110/100` divides by 100, and serves
//! only where at least 10 remain.
//!
//! A row `old = new` changes the finished words, and `groups ,` gives the mark between thousands.

use super::tables;
use crate::text::{ByLanguage, Language};

/// Longer runs of digits are read one by one.
const MOST_DIGITS: usize = 9;

static NUMBERS: ByLanguage<Numbers> = ByLanguage::new(Numbers::parse);

#[derive(Default)]
struct Numbers {
    rules: Vec<Rule>,
    changes: Vec<(&'static str, &'static str)>,
    group_mark: Option<&'static str>,
}

struct Rule {
    from: u32,
    unit: u32,
    words: &'static str,
}

/// The words for a run of ASCII digits.
pub fn in_words(digits: &str, language: Language) -> String {
    let numbers = NUMBERS.get(language);
    let is_code = digits.len() > MOST_DIGITS || digits.starts_with('0');
    let words = match digits.parse() {
        Ok(number) if !is_code => numbers.whole(number),
        _ => {
            let digit = |digit: u8| numbers.whole(u32::from(digit - b'0'));
            digits.bytes().map(digit).collect::<Vec<_>>().join(" ")
        }
    };
    numbers.changes.iter().fold(words, |words, (old, new)| words.replace(old, new))
}

/// What is written between the thousands of a number.
pub fn group_mark(language: Language) -> Option<&'static str> {
    NUMBERS.get(language).group_mark
}

impl Numbers {
    fn parse(language: Language) -> Numbers {
        let mut numbers = Numbers::default();
        for row in tables::own(language, "numbers.txt") {
            if let Some(mark) = row.strip_prefix("groups ") {
                numbers.group_mark = Some(mark);
            } else if let Some(change) = row.split_once(" = ") {
                numbers.changes.push(change);
            } else {
                numbers
                    .rules
                    .push(Rule::parse(row).unwrap_or_else(|| panic!("numbers.txt: {row}")));
            }
        }
        numbers
    }

    fn whole(&self, number: u32) -> String {
        let Some(rule) = self.rules.iter().rfind(|rule| rule.serves(number)) else {
            return String::new();
        };
        let (quotient, remainder) = (number / rule.unit, number % rule.unit);
        let (mut words, mut is_left_out) = (String::new(), false);
        for sign in rule.words.chars() {
            match sign {
                '[' => is_left_out = remainder == 0,
                ']' => is_left_out = false,
                _ if is_left_out => {}
                '<' => words += &self.whole(quotient),
                '>' => words += &self.whole(remainder),
                _ => words.push(sign),
            }
        }
        words
    }
}

impl Rule {
    fn parse(row: &'static str) -> Option<Rule> {
        let (head, words) = row.split_once(' ')?;
        let (from, unit) = head.split_once('/').unwrap_or((head, ""));
        let from: u32 = from.parse().ok()?;
        let unit =
            if unit.is_empty() { 10u32.pow(from.max(1).ilog10()) } else { unit.parse().ok()? };
        Some(Rule { from, unit, words })
    }

    fn serves(&self, number: u32) -> bool {
        number >= self.from && number % self.unit >= self.from % self.unit
    }
}
