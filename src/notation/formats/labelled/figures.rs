//! Dates and ratings as spreadsheets and people write them.

use crate::notation::sheet::date::Date;
use crate::notation::syntax::typing::{head, plain_text};

/// In bytes: so much of a file shows how it writes its dates.
const SAMPLE: usize = 256 << 10;
/// A spreadsheet counts days, and these are the years 1970 to 2099.
const SERIAL_DAYS: std::ops::Range<i64> = 25_569..73_051;

/// Which comes first in a file's dates such as `02/03/2024`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DateOrder {
    #[default]
    Unknown,
    DayFirst,
    MonthFirst,
}

/// The two numbers before a date's year, and the text from the year on.
fn year_last(date: &str) -> Option<(u8, u8, &str)> {
    let mut parts = date.splitn(3, ['/', '-']);
    let (first, second, year) = (parts.next()?, parts.next()?, parts.next()?);
    let is_year = year.bytes().take_while(u8::is_ascii_digit).count() == 4;
    Some((first.parse().ok()?, second.parse().ok()?, year)).filter(|_| is_year)
}

impl DateOrder {
    /// The one order in which the dates of a text can all be read.
    pub fn of(text: &str) -> DateOrder {
        let words = head(text, SAMPLE).split(|c: char| !c.is_ascii_digit() && !"/-".contains(c));
        let dates = words.filter_map(year_last);
        match (dates.clone().any(|it| it.0 > 12), dates.clone().any(|it| it.1 > 12)) {
            (true, false) => DateOrder::DayFirst,
            (false, true) => DateOrder::MonthFirst,
            _ => DateOrder::Unknown,
        }
    }

    /// Reads what only a file's other dates, or its being a table, make clear.
    pub fn read(self, text: &str) -> Option<Date> {
        let text = plain_text(text);
        match (text.parse::<f64>(), year_last(&text), self) {
            (Ok(days), ..) if SERIAL_DAYS.contains(&(days as i64)) => {
                Some(Date::from_unix((days as i64 - SERIAL_DAYS.start) * 24 * 60 * 60))
            }
            (Ok(_), ..) if text.len() == "20240315".len() => {
                let date = Date::parse(&[&text[..4], &text[4..6], &text[6..]].join("-"));
                date.filter(|it| it.day.is_some())
            }
            (_, Some((day, month, year)), DateOrder::DayFirst)
            | (_, Some((month, day, year)), DateOrder::MonthFirst) => {
                Date::parse(&format!("{}-{month}-{day}", &year[..4])).filter(|it| it.day.is_some())
            }
            _ => None,
        }
    }
}

/// `1,620.5`, `1.620,5`, `1 620,5` and `1.6205E+03` are all `1620.5`. What is no number stays.
pub fn rating(text: &str) -> String {
    let mut digits = plain_text(text).replace([' ', '\''], "");
    let has_thousands = matches!(
        digits.as_bytes(),
        [b'1'..=b'9', b'.' | b',', _, _, _] | [b'1'..=b'9', b'.' | b',', _, _, _, b'.' | b',', ..]
    );
    if has_thousands && !digits.contains(['e', 'E']) {
        digits.remove(1);
    }
    match digits.replace(',', ".").parse::<f64>() {
        Ok(number) if number.abs() < 1e9 => number.to_string(),
        _ => text.to_owned(),
    }
}
