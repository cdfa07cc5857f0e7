//! The binary tournament archive of the French Othello Federation.

use std::borrow::Cow;

use crate::engine::{Game, Position, Square};
use crate::notation::reading::error::Fault;
use crate::notation::sheet::date::Date;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::sheet::verdict::Verdict;
use crate::notation::syntax::tag::known;
use crate::notation::syntax::token::Token;

const HEADER: usize = 16;
pub const GAME: usize = 68;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;
/// A game can refer to no name beyond this.
pub const LONGEST_NAME_FILE: usize = HEADER + (TOURNAMENT << u16::BITS);

/// Offsets in the header.
const GAME_COUNT: usize = 4;
const YEAR: usize = 10;
const BOARD_SIZE: usize = 12;
/// Offsets in a game, which begins with its tournament.
const BLACK: usize = 2;
const WHITE: usize = 4;
const BLACK_SCORE: usize = 6;
const MOVES: usize = 8;

/// The contents of the name files; empty where one is missing.
#[derive(Clone, Debug, Default)]
pub struct Names<'a> {
    players: Cow<'a, [u8]>,
    tournaments: Cow<'a, [u8]>,
}

impl<'a> Names<'a> {
    /// Returns whether a file of this name is one of the two.
    pub fn add(&mut self, file_name: &str, bytes: Cow<'a, [u8]>) -> bool {
        match file_name.rsplit_once('.').map(|(_, end)| end.to_ascii_lowercase()).as_deref() {
            Some("jou") => self.players = bytes,
            Some("trn") => self.tournaments = bytes,
            _ => return false,
        }
        true
    }

    pub fn are_complete(&self) -> bool {
        !self.players.is_empty() && !self.tournaments.is_empty()
    }
}

/// A header begins with the century of its making, which is a control character in text.
pub fn has_header(bytes: &[u8]) -> bool {
    bytes.len() >= HEADER && matches!((bytes[0], bytes[BOARD_SIZE]), (19..=21, 0 | 8 | 10))
}

/// The games of a file for which [`has_header`] holds, without the first `skipped`.
pub fn read<'a>(
    bytes: &'a [u8],
    names: &'a Names,
    skipped: usize,
) -> impl Iterator<Item = Result<Scoresheet, Fault>> + 'a {
    let (header, games) = bytes.split_at(HEADER);
    let promised =
        u32::from(word(header, GAME_COUNT)) | u32::from(word(header, GAME_COUNT + 2)) << 16;
    let (games, fault) = match (header[BOARD_SIZE], games.as_chunks::<GAME>()) {
        (10, _) => (&[][..], Some(Fault::Unsupported("10x10".to_owned()))),
        // A name file.
        _ if promised == 0 => (&[][..], None),
        (_, (whole, _)) => (whole, (whole.len() < promised as usize).then_some(Fault::CutOff)),
    };
    let year = word(header, YEAR);
    let fault = fault.filter(|_| skipped <= games.len());
    games.iter().skip(skipped).map(move |game| read_game(game, year, names)).chain(fault.map(Err))
}

fn read_game(record: &[u8; GAME], year: u16, names: &Names) -> Result<Scoresheet, Fault> {
    let mut sheet = Scoresheet::new(Game::new(Position::OTHELLO));
    // Zeros pad the end, and some programs write one for a pass.
    for &code in record[MOVES..].iter().filter(|&&code| code != 0) {
        match Square::at((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1)) {
            Some(square) => Token::Move(square.into()).play(&mut sheet.game),
            None => Token::garbled(&code.to_string()).play(&mut sheet.game),
        }?;
    }
    sheet.event = name(&names.tournaments, TOURNAMENT, word(record, 0));
    sheet.names.black = name(&names.players, PLAYER, word(record, BLACK));
    sheet.names.white = name(&names.players, PLAYER, word(record, WHITE));
    sheet.date = (1..=9999).contains(&year).then_some(Date { year, month: None, day: None });
    let score = record[BLACK_SCORE];
    sheet.recorded = (score <= 64).then(|| Verdict::Margin((score as i8 - 32) * 2));
    Ok(sheet)
}

fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

/// Names are Latin-1, ended by a zero.
fn name(file: &[u8], size: usize, index: u16) -> String {
    let record = file.iter().skip(HEADER + size * usize::from(index)).take(size);
    known(&record.take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect::<String>())
}
