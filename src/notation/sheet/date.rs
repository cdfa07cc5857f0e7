use std::fmt;

use chrono::{DateTime, Datelike, NaiveDate};

use crate::notation::syntax::typing::plain_text;

/// In English and German.
const MONTHS: [&str; 12] = [
    "january januar jänner",
    "february februar",
    "march märz mrz",
    "april",
    "may mai",
    "june juni",
    "july juli",
    "august",
    "september",
    "october oktober",
    "november",
    "december dezember",
];
/// Of the year 9999.
const LAST_SECOND: i64 = 253_402_300_799;

/// The day of a game, as far as it is known: tournament archives often give only the year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    /// Up to 9999.
    pub year: u16,
    /// From 1 to 12.
    pub month: Option<u8>,
    /// From 1 to 31, if the month is known too.
    pub day: Option<u8>,
}

impl Date {
    /// The day on which so many seconds since 1970 fall, kept within the years 1970 to 9999.
    pub fn from_unix(seconds: i64) -> Date {
        let moment = DateTime::from_timestamp(seconds.clamp(0, LAST_SECOND), 0).unwrap_or_default();
        let day = moment.date_naive();
        Date { year: day.year() as u16, month: Some(day.month() as u8), day: Some(day.day() as u8) }
    }

    /// Reads just a date as a player types it: `1988`, `1988-03`, `1988-03-21` or `21.3.1988`.
    pub(crate) fn from_typed(text: &str) -> Option<Date> {
        let mut parts: Vec<_> = text.split(['-', '.']).map(str::trim).collect();
        if text.contains('.') && parts[0].len() < 4 {
            parts.reverse();
        }
        let date = Date::parse(&parts.join("-"))?;
        let known = 1 + usize::from(date.month.is_some()) + usize::from(date.day.is_some());
        let are_numbers = parts.iter().all(|part| part.bytes().all(|it| it.is_ascii_digit()));
        (are_numbers && known == parts.len()).then_some(date)
    }

    /// Reads a date in any form that can mean only one day.
    pub(crate) fn read(text: &str) -> Option<Date> {
        let text = plain_text(text);
        let readers = [Date::parse_unix, Date::parse_in_words, Date::parse, Date::parse_year_last];
        readers.into_iter().find_map(|read| read(&text))
    }

    /// Reads `15 March 2024`, `Mar 15th, 2024` or `15. März 2024`.
    fn parse_in_words(text: &str) -> Option<Date> {
        let text = text.to_lowercase();
        let is_named = |names: &str| {
            let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() >= 3);
            words.any(|word| names.split(' ').any(|name| name.starts_with(word)))
        };
        let month = 1 + MONTHS.into_iter().position(is_named)?;
        let words = text.split([' ', ',', '.', '-', '/']).filter(|word| !word.contains(':'));
        let mut numbers = words
            .map(|word| word.trim_end_matches(char::is_alphabetic))
            .filter(|it| it.parse::<u16>().is_ok());
        let year = numbers.clone().find(|number| number.len() == 4)?;
        (numbers.clone().count() <= 2).then_some(())?;
        Date::parse(&format!("{year}-{month}-{}", numbers.find(|it| it.len() <= 2).unwrap_or("")))
    }

    /// Reads a date that begins with its year, such as `2003.12.15_12:33`, `2000-4-16` or `1984.??`.
    pub(crate) fn parse(text: &str) -> Option<Date> {
        let mut parts = text.trim().split(|c: char| !c.is_ascii_digit() && c != '?');
        let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
        let mut next = |most| parts.next()?.parse().ok().filter(|part| (1..=most).contains(part));
        let month = next(12);
        Some(Date { year, month, day: month.and_then(|month| next(days_in(year, month))) })
    }

    /// Reads seconds or milliseconds since 1970. Their nine digits or more set them apart from a
    /// date such as 20240315.
    fn parse_unix(text: &str) -> Option<Date> {
        match text.parse().ok()? {
            seconds @ 100_000_000..10_000_000_000 => Some(Date::from_unix(seconds)),
            millis @ 100_000_000_000..10_000_000_000_000 => Some(Date::from_unix(millis / 1000)),
            _ => None,
        }
    }

    /// Reads `02.03.2024`, where the day comes first, or `3/15/2024`, if only one of its numbers can
    /// be the month.
    fn parse_year_last(text: &str) -> Option<Date> {
        let mut parts = text.trim().split(['.', '/', '-']).map(str::trim);
        let (first, second): (u8, u8) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
        let is_day_first = text.matches('.').count() >= 2 && second <= 12;
        let (month, day) =
            if is_day_first { (second, first) } else { (first.min(second), first.max(second)) };
        let year = Date::parse(parts.next()?)?.year;
        let date = Date::parse(&format!("{year:04}.{month}.{day}"))?;
        (date.day.is_some() && (is_day_first || day > 12 || day == month)).then_some(date)
    }
}

fn days_in(year: u16, month: u8) -> u8 {
    let first = NaiveDate::from_ymd_opt(year.into(), month.into(), 1);
    first.map_or(0, |first| first.num_days_in_month())
}

impl fmt::Display for Date {
    /// Writes `1988-03-21`, `1988-03` or `1988`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&match *self {
            Date { year, month: Some(month), day: Some(day) } => {
                format!("{year:04}-{month:02}-{day:02}")
            }
            Date { year, month: Some(month), .. } => format!("{year:04}-{month:02}"),
            Date { year, .. } => format!("{year:04}"),
        })
    }
}
