//! A scoresheet as a few bytes: which parts it has, then those parts.
//!
//! The library stores games so, and has to go on reading them.

use super::date::Date;
use super::extras::{Dialect, Extras};
use super::scoresheet::{Note, Scoresheet, Variation};
use super::verdict::Verdict;
use crate::engine::{ByColor, Color, Game, Move, Position, Square};

const TEXTS: usize = 8;
const HAS_DATE: u8 = 1;
const HAS_START: u8 = 2;
const HAS_VERDICT: u8 = 4;
const DIALECT_SHIFT: u8 = 3;
const IS_ON_TIME: u8 = 128;
const DIALECTS: [Option<Dialect>; 4] =
    [None, Some(Dialect::Pgn), Some(Dialect::Ggf), Some(Dialect::Sgf)];
/// These lie beyond the squares and the margins.
const PASS: u8 = 64;
const BLACK_WINS: i8 = i8::MAX;
const WHITE_WINS: i8 = i8::MIN;

/// What a list of games is searched by.
pub struct Heading<'a> {
    pub names: ByColor<&'a str>,
    pub event: &'a str,
    pub date: Option<Date>,
}

pub fn pack(sheet: &Scoresheet, out: &mut Vec<u8>) {
    let Scoresheet {
        game,
        names,
        ratings,
        event,
        site,
        date,
        recorded,
        is_on_time,
        notes,
        variations,
        extras,
    } = sheet;
    let (dialect, tags, moves) = extras.parts();
    let texts: [&str; TEXTS] =
        [&names.black, &names.white, event, site, &ratings.black, &ratings.white, tags, moves];
    let has_start = game.start() != Position::OTHELLO;
    let dialect = DIALECTS.iter().position(|it| *it == dialect).unwrap_or(0) as u8;
    out.push(
        (u8::from(date.is_some()) * HAS_DATE)
            | (u8::from(has_start) * HAS_START)
            | (u8::from(recorded.is_some()) * HAS_VERDICT)
            | (u8::from(*is_on_time) * IS_ON_TIME)
            | dialect << DIALECT_SHIFT,
    );
    out.push(texts.iter().rev().fold(0, |bits, text| bits << 1 | u8::from(!text.is_empty())));
    texts.iter().filter(|text| !text.is_empty()).for_each(|text| push_text(out, text));
    if let Some(Date { year, month, day }) = *date {
        push_number(out, year.into());
        out.extend([month.unwrap_or(0), day.unwrap_or(0)]);
    }
    if has_start {
        let (black, white, to_move) = game.start().to_bits();
        out.extend([black, white].iter().flat_map(|bits| bits.to_le_bytes()));
        out.push(u8::from(to_move == Color::White));
    }
    out.extend(recorded.map(|verdict| match verdict {
        Verdict::Margin(margin) => margin as u8,
        Verdict::Win(Color::Black) => BLACK_WINS as u8,
        Verdict::Win(Color::White) => WHITE_WINS as u8,
    }));
    push_number(out, game.moves().len());
    out.extend(game.moves().iter().map(|it| it.square().map_or(PASS, |it| it.index() as u8)));
    push_number(out, notes.len());
    for note in notes {
        push_number(out, note.after);
        push_text(out, &note.text);
    }
    push_number(out, variations.len());
    for Variation { path, note } in variations {
        push_number(out, path.len());
        out.extend(path.iter().map(|square| square.index() as u8));
        push_text(out, note);
    }
}

/// Seven bits a byte, with the eighth set in all but the last.
fn push_number(out: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

fn push_text(out: &mut Vec<u8>, text: &str) {
    push_number(out, text.len());
    out.extend(text.as_bytes());
}

pub fn unpack_heading(packed: &[u8]) -> Heading<'_> {
    let (_, [black, white, event, ..], date) = Packed(packed).head();
    Heading { names: ByColor { black, white }, event, date }
}

/// The start and the moves, a byte each: a square's index, or a higher number for a pass.
pub fn unpack_moves(packed: &[u8]) -> (Position, &[u8]) {
    take_moves(&mut Packed(packed))
}

/// Those of the game and of its variations, without replaying any.
pub fn unpack_notes(packed: &[u8]) -> String {
    let mut packed = Packed(packed);
    take_moves(&mut packed);
    let notes: String =
        (0..packed.number()).flat_map(|_| [" ", (packed.number(), packed.text()).1]).collect();
    (0..packed.number()).fold(notes, |notes, _| notes + " " + &packed.variation().note)
}

fn take_moves<'a>(packed: &mut Packed<'a>) -> (Position, &'a [u8]) {
    let (parts, present) = (packed.byte(), packed.byte());
    for _ in 0..present.count_ones() {
        let length = packed.number();
        packed.bytes(length);
    }
    if parts & HAS_DATE != 0 {
        packed.number();
        packed.bytes(2);
    }
    let start = packed.start(parts);
    packed.bytes(usize::from(parts & HAS_VERDICT != 0));
    let count = packed.number();
    (start, packed.bytes(count))
}

pub fn unpack(packed: &[u8]) -> Scoresheet {
    let mut packed = Packed(packed);
    let (parts, texts, date) = packed.head();
    let [black, white, event, site, black_rating, white_rating, tags, moves] =
        texts.map(str::to_owned);
    let start = packed.start(parts);
    let recorded = (parts & HAS_VERDICT != 0).then(|| match packed.byte() as i8 {
        BLACK_WINS => Verdict::Win(Color::Black),
        WHITE_WINS => Verdict::Win(Color::White),
        margin => Verdict::Margin(margin),
    });
    let mut game = Game::new(start);
    for _ in 0..packed.number() {
        let played = Square::from_index(packed.byte().into()).map_or(Move::Pass, Move::Place);
        game.play(played).expect("a packed game was legal");
    }
    Scoresheet {
        game,
        names: ByColor { black, white },
        ratings: ByColor { black: black_rating, white: white_rating },
        event,
        site,
        date,
        recorded,
        is_on_time: parts & IS_ON_TIME != 0,
        notes: (0..packed.number()).map(|_| Note::new(packed.number(), packed.text())).collect(),
        extras: Extras::from_parts(DIALECTS[usize::from(parts >> DIALECT_SHIFT & 3)], tags, moves),
        variations: (0..packed.number()).map(|_| packed.variation()).collect(),
    }
}

/// What is left of the bytes that [`pack`] wrote.
struct Packed<'a>(&'a [u8]);

impl<'a> Packed<'a> {
    fn head(&mut self) -> (u8, [&'a str; TEXTS], Option<Date>) {
        let (parts, present) = (self.byte(), self.byte());
        let texts = std::array::from_fn(|it| if present >> it & 1 == 1 { self.text() } else { "" });
        let date = (parts & HAS_DATE != 0).then(|| {
            let year = self.number() as u16;
            let [month, day] = [(); 2].map(|()| Some(self.byte()).filter(|&part| part != 0));
            Date { year, month, day }
        });
        (parts, texts, date)
    }

    fn start(&mut self, parts: u8) -> Position {
        if parts & HAS_START == 0 {
            return Position::OTHELLO;
        }
        let [black, white] = [(); 2].map(|()| u64::from_le_bytes([(); 8].map(|()| self.byte())));
        let start = Position::from_bits((black, white, Color::ALL[usize::from(self.byte())]));
        start.expect("a position was packed")
    }

    fn variation(&mut self) -> Variation {
        let path = (0..self.number()).map(|_| Square::from_low_bits(self.byte())).collect();
        Variation { path, note: self.text().to_owned() }
    }

    fn bytes(&mut self, count: usize) -> &'a [u8] {
        let taken;
        (taken, self.0) = self.0.split_at(count);
        taken
    }

    fn byte(&mut self) -> u8 {
        self.bytes(1)[0]
    }

    fn number(&mut self) -> usize {
        match self.byte() {
            last @ ..0x80 => last.into(),
            byte => usize::from(byte & 0x7F) | self.number() << 7,
        }
    }

    fn text(&mut self) -> &'a str {
        let length = self.number();
        str::from_utf8(self.bytes(length)).expect("text was packed")
    }
}
