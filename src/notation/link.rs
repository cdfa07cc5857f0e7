//! A game in a URL's fragment: `moves=f5d6&start=giga&black=Anna&white=Giga+2`.

use super::token::tokens;
use super::{Fault, Scoresheet, board_string, transcript};
use crate::engine::{Color, Game, Position};

const FIRST_KEY: &str = "moves=";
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
    let details = [("start", &start), ("black", &sheet.names.black), ("white", &sheet.names.white)];
    form_urlencoded::Serializer::new(String::new())
        .append_pair("moves", &transcript::squares(&sheet.game))
        .extend_pairs(details.iter().filter(|(_, value)| !value.is_empty()))
        .finish()
        // A full stop at the end would be taken for that of a sentence.
        .replace('.', "%2E")
}

/// The game of each link in `text`, which may also be a fragment alone.
pub fn read(text: &str) -> impl Iterator<Item = Result<Scoresheet, Fault>> {
    let fragments = text.split('#').filter(|piece| piece.starts_with(FIRST_KEY));
    let is_end = |c: char| c.is_whitespace() || "\"<>()[],".contains(c);
    fragments.filter_map(move |fragment| fragment.split(is_end).next()).map(read_fragment)
}

fn read_fragment(fragment: &str) -> Result<Scoresheet, Fault> {
    let value = |wanted| {
        let mut pairs = form_urlencoded::parse(fragment.trim_end_matches('.').as_bytes());
        pairs.find(|(key, _)| key == wanted).map(|(_, value)| value).unwrap_or_default()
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
    Ok(sheet)
}
