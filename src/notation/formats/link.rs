//! A game in a URL's fragment: `moves=f5d6&start=giga&black=Anna&white=Giga+2`.

use super::{board_string, transcript};
use crate::engine::{ByColor, Color, Game, Position};
use crate::notation::reading::error::Fault;
use crate::notation::reading::report::{Findings, Report};
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::sheet::verdict::{Verdict, from_shares};
use crate::notation::syntax::token::tokens;
use crate::notation::syntax::typing::plain;

pub const FIRST_KEY: &str = "moves=";
const ON_TIME: &str = "time";
/// The start of 1988 is common enough to have names, by the side that begins.
const GIGA_STARTS: [(&str, Color); 2] = [("giga", Color::Black), ("giga-white", Color::White)];

pub fn write(sheet: &Scoresheet) -> String {
    let start = sheet.game.start();
    let named = GIGA_STARTS.iter().find(|(_, side)| start == Position::GIGA.with_to_move(*side));
    let start = match named {
        _ if start == Position::OTHELLO => String::new(),
        Some((name, _)) => (*name).to_owned(),
        None => board_string::write(start, ""),
    };
    // The board tells the result of a game that was played out.
    let shares = match sheet.recorded.filter(|_| sheet.is_unfinished()) {
        Some(Verdict::Win(winner)) => Some(ByColor::from_fn(|it| u8::from(it == winner))),
        margin => margin.and_then(Verdict::score),
    };
    let result = shares.map(|it| format!("{}-{}", it.black, it.white)).unwrap_or_default();
    let end = if sheet.is_on_time && shares.is_some() { ON_TIME } else { "" };
    let ByColor { black, white } = &sheet.names;
    let details = [
        ("start", &start[..]),
        ("black", black),
        ("white", white),
        ("result", &result),
        ("end", end),
    ];
    form_urlencoded::Serializer::new(String::new())
        .append_pair("moves", &transcript::squares(&sheet.game))
        .extend_pairs(details.iter().filter(|(_, value)| !value.is_empty()))
        .finish()
        // A full stop at the end would be taken for that of a sentence.
        .replace('.', "%2E")
}

/// Whether a fragment with this first `key` begins `rest`. It needs no `#` if it is the first word
/// of the `whole`.
pub fn begins(key: &str, rest: &str, whole: &str) -> bool {
    let is_first =
        || whole.trim_start_matches(|c| plain(c).is_whitespace()).as_ptr() == rest.as_ptr();
    match rest.strip_prefix('#') {
        Some(fragment) => fragment.starts_with(key),
        None => rest.starts_with(key) && is_first(),
    }
}

/// The game of a text that is one sound link, or its fragment, and nothing else. It takes little
/// code, so that the page opens a link without its readers.
pub fn read_alone(text: &str) -> Option<Scoresheet> {
    let text = text.trim();
    let mut rest = text.split_once('#').map_or(text, |(_, fragment)| fragment);
    (rest.starts_with(FIRST_KEY) && !text.contains(char::is_whitespace)).then_some(())?;
    let mut findings = Findings::default();
    let sheet = read(&mut rest, &mut Report { text, findings: &mut findings }).ok();
    sheet.filter(|_| rest.is_empty() && findings.waiting.is_empty())
}

/// Takes a fragment, and the punctuation of a sentence after it.
pub fn read(rest: &mut &str, report: &mut Report) -> Result<Scoresheet, Fault> {
    let is_end = |c: char| c.is_control() || " \"<>()[]{},#".contains(plain(c)) || c == '。';
    let text = rest.strip_prefix('#').unwrap_or(rest);
    let fragment;
    (fragment, *rest) = text.split_at(text.find(is_end).unwrap_or(text.len()));
    let fragment = fragment.trim_end_matches(|c| ".!?:;'".contains(plain(c)));
    fragment.split('&').filter(|field| !field.contains('=')).for_each(|it| report.skip(it));
    let value = |wanted| {
        let mut pairs = form_urlencoded::parse(fragment.as_bytes());
        // HTML and XML write `&` as `&amp;`.
        let pair = pairs.find(|(key, _)| key.trim_start_matches("amp;") == wanted);
        pair.map(|(_, value)| value).unwrap_or_default()
    };
    let start = value("start");
    let start = match GIGA_STARTS.iter().find(|(name, _)| *name == start) {
        _ if start.is_empty() => Position::OTHELLO,
        Some((_, side)) => Position::GIGA.with_to_move(*side),
        None => board_string::read(&start)?,
    };
    let mut sheet = Scoresheet::new(Game::new(start));
    tokens(&value("moves")).try_for_each(|token| token.play(&mut sheet.game))?;
    let name = |key| match value(key) {
        name if name.contains(char::REPLACEMENT_CHARACTER) => Err(Fault::BadName),
        name => Ok(name.into_owned()),
    };
    (sheet.names.black, sheet.names.white) = (name("black")?, name("white")?);
    sheet.recorded = from_shares(&value("result")).flatten();
    sheet.is_on_time = sheet.recorded.is_some() && value("end") == ON_TIME;
    Ok(sheet)
}
