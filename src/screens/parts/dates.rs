//! Dates as a player reads them.

use crate::notation::Date;
use crate::platform::Now;
use crate::text::Language;

pub fn date(language: Language, date: Date) -> String {
    let Date { year, month: Some(month), day: Some(day) } = date else { return date.to_string() };
    let [month, day] = [month, day].map(|part| format!("{part:02}"));
    language.format("history.date", &[("year", &year), ("month", &month), ("day", &day)])
}

/// A file name with the local date and time, such as `reversi-backup-1988-03-21-2015.ron`.
pub fn dated_name(now: Now, kind: &str, extension: &str) -> String {
    let now = now.unix + i64::from(now.utc_offset);
    let (today, hour, minute) = (Date::from_unix(now), now / 3600 % 24, now / 60 % 60);
    format!("reversi-{kind}-{today}-{hour:02}{minute:02}.{extension}")
}
