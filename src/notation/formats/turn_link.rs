//! A turn of a game by link: `#play=` and nothing but letters and digits, which no messenger trims
//! or takes for markup.
//!
//! These are digits of base 62: the version, the flags, the key, each name and an `X`, the number
//! of discs, a digit for each disc, and a checksum. The link thus tells where it ends, so that it
//! can be read across a line break and out of a sentence.

use crate::engine::{ByColor, Color, Game, Move, Position, SquareSet};
use crate::notation::reading::error::Fault;
use crate::notation::sheet::scoresheet::Scoresheet;
use crate::notation::sheet::verdict::Verdict;
use crate::notation::syntax::typing::head;

pub const PREFIX: &str = "play=";
const DIGITS: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE: u64 = DIGITS.len() as u64;
const VERSION: u64 = 1;
const FROM_WHITE: u64 = 1;
const GIGA_START: u64 = 2;
const RESIGNED: u64 = 4;
const KEY_DIGITS: u32 = 8;
const CHECK_DIGITS: u32 = 5;
/// A prime that five digits hold. No change to one digit, nor a swap of two, leaves the sum alone.
const CHECK_MODULUS: u64 = (1 << 29) - 3;
const END_OF_NAME: u8 = b'X';
/// Each is followed by a code point in so many digits.
const ESCAPES: [(u8, u32); 2] = [(b'Y', 2), (b'Z', 4)];
const LONGEST_NAME: usize = 40;

/// All that the two sides of a game by link have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnLink {
    /// Tells the game from every other. See [`TurnLink::key_from`].
    pub key: u64,
    /// Empty where the sender knows none.
    pub names: ByColor<String>,
    pub sender: Color,
    /// From [`Position::OTHELLO`] or [`Position::GIGA`].
    pub game: Game,
    /// The sender has.
    pub has_resigned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnLinkError {
    /// Cut short or changed on its way.
    Damaged,
    Newer,
}

impl TurnLink {
    /// A key that a link has room for. A game's own key gives that of its rematch, so two who ask
    /// for one at the same time begin the same game.
    pub fn key_from(seed: u64) -> u64 {
        seed.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15) % BASE.pow(KEY_DIGITS)
    }

    /// As a game to look at.
    pub fn into_sheet(self) -> Scoresheet {
        let recorded = self.has_resigned.then_some(Verdict::Win(!self.sender));
        Scoresheet { names: self.names, recorded, ..Scoresheet::new(self.game) }
    }

    /// What follows the `#`.
    pub fn to_link(&self) -> String {
        let flags = [
            (self.sender == Color::White, FROM_WHITE),
            (self.game.start() == Position::GIGA, GIGA_START),
            (self.has_resigned, RESIGNED),
        ];
        let mut code = String::new();
        push_number(&mut code, VERSION, 1);
        push_number(&mut code, flags.iter().filter(|it| it.0).map(|it| it.1).sum(), 1);
        push_number(&mut code, self.key, KEY_DIGITS);
        Color::ALL.into_iter().for_each(|side| push_name(&mut code, &self.names[side]));
        let squares = self.game.moves().iter().filter_map(|played| played.square());
        push_number(&mut code, squares.clone().count() as u64, 1);
        for square in squares {
            push_number(&mut code, playable().take_while(|&it| it != square).count() as u64, 1);
        }
        let check = checksum(code.as_bytes());
        push_number(&mut code, check, CHECK_DIGITS);
        [PREFIX, &code].concat()
    }

    /// The link in a link, in the part after its `#`, or in a message: of several, the one that
    /// has got furthest. `None` if the text has no such link.
    pub fn find(text: &str) -> Option<Result<TurnLink, TurnLinkError>> {
        // A mail breaks lines anywhere, and puts `>` before those that it quotes.
        let joined: String = text.chars().filter(|&c| c.is_ascii_graphic() && c != '>').collect();
        let codes = joined.split('#').filter_map(|piece| piece.strip_prefix(PREFIX));
        let progress = |it: &TurnLink| (it.game.moves().len(), it.has_resigned);
        codes.map(read).max_by_key(|turn| turn.as_ref().ok().map(progress))
    }
}

/// Takes the link that `rest` begins with, as a game to look at.
pub fn read_sheet(rest: &mut &str) -> Result<Scoresheet, Fault> {
    const LONGEST: usize = 2000;
    let text = rest.strip_prefix('#').unwrap_or(rest);
    let found = TurnLink::find(head(text, LONGEST).split('#').next().unwrap_or(text));
    *rest = text[PREFIX.len()..].trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    match found {
        Some(Ok(turn)) => Ok(turn.into_sheet()),
        Some(Err(TurnLinkError::Newer)) => Err(Fault::NewerLink),
        _ => Err(Fault::BadLink),
    }
}

/// The sixty squares that are empty at either start.
fn playable() -> SquareSet {
    Position::OTHELLO.empties()
}

fn push_number(code: &mut String, number: u64, digits: u32) {
    let digit = |place| char::from(DIGITS[(number / BASE.pow(place) % BASE) as usize]);
    code.extend((0..digits).rev().map(digit));
}

fn push_name(code: &mut String, name: &str) {
    for character in name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME) {
        if matches!(character, '0'..='9' | 'a'..='z' | 'A'..='W') {
            code.push(character);
        } else {
            let point = u64::from(character);
            let (escape, digits) = ESCAPES[usize::from(point >= BASE.pow(ESCAPES[0].1))];
            code.push(escape.into());
            push_number(code, point, digits);
        }
    }
    code.push(END_OF_NAME.into());
}

fn checksum(code: &[u8]) -> u64 {
    code.iter().fold(0, |sum, &digit| (sum * 257 + u64::from(digit)) % CHECK_MODULUS)
}

fn read(code: &str) -> Result<TurnLink, TurnLinkError> {
    // A browser writes the break in a pasted address as `%20` or `%0A`.
    let unescaped =
        |(index, piece)| if index == 0 { piece } else { str::get(piece, 2..).unwrap_or("") };
    let bytes = code.split('%').enumerate().map(unescaped).flat_map(str::bytes);
    let digits: Vec<u8> = bytes.filter(u8::is_ascii_alphanumeric).collect();
    let mut code = Code { digits: &digits, taken: 0 };
    match code.number(1) {
        Some(VERSION) => code.turn().ok_or(TurnLinkError::Damaged),
        Some(2..=9) => Err(TurnLinkError::Newer),
        _ => Err(TurnLinkError::Damaged),
    }
}

struct Code<'a> {
    digits: &'a [u8],
    taken: usize,
}

impl Code<'_> {
    fn turn(&mut self) -> Option<TurnLink> {
        let (flags, key) = (self.number(1)?, self.number(KEY_DIGITS)?);
        let names = ByColor { black: self.name()?, white: self.name()? };
        let start = if flags & GIGA_START != 0 { Position::GIGA } else { Position::OTHELLO };
        let mut game = Game::new(start);
        for _ in 0..self.number(1)? {
            game.place(playable().nth(self.number(1)? as usize)?).ok()?;
        }
        if game.position().must_pass() {
            game.play(Move::Pass).ok()?;
        }
        let is_whole = checksum(&self.digits[..self.taken]) == self.number(CHECK_DIGITS)?;
        let sender = if flags & FROM_WHITE != 0 { Color::White } else { Color::Black };
        let has_resigned = flags & RESIGNED != 0 && !game.position().is_over();
        is_whole.then_some(TurnLink { key, names, sender, game, has_resigned })
    }

    fn digit(&mut self) -> Option<u8> {
        self.taken += 1;
        self.digits.get(self.taken - 1).copied()
    }

    fn number(&mut self, digits: u32) -> Option<u64> {
        (0..digits).try_fold(0, |number, _| {
            let digit = self.digit()?;
            Some(number * BASE + DIGITS.iter().position(|&it| it == digit)? as u64)
        })
    }

    fn name(&mut self) -> Option<String> {
        let mut name = String::new();
        for _ in 0..=LONGEST_NAME {
            let digit = self.digit()?;
            let character = match ESCAPES.iter().find(|(escape, _)| *escape == digit) {
                Some(&(_, digits)) => char::from_u32(self.number(digits)? as u32)?,
                None if digit == END_OF_NAME => return Some(name.trim().to_owned()),
                None => digit.into(),
            };
            name.extend(Some(character).filter(|it| !it.is_control()));
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::IteratorRandom;
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::mutation::mutants;

    const ADDRESS: &str = "https://example.org/games/giga-reversi/#";

    fn turn(names: [&str; 2], plies: usize, rng: &mut StdRng) -> TurnLink {
        let mut game = Game::new(if rng.random() { Position::GIGA } else { Position::OTHELLO });
        while game.moves().len() < plies || game.position().must_pass() {
            let Some(played) = game.position().choices().choose(rng) else { break };
            if game.play(played).is_err() {
                break;
            }
        }
        let [black, white] = names.map(str::to_owned);
        TurnLink {
            key: TurnLink::key_from(rng.random()),
            names: ByColor { black, white },
            sender: Color::ALL[rng.random_range(0..2)],
            has_resigned: rng.random() && !game.position().is_over(),
            game,
        }
    }

    #[test]
    fn a_link_keeps_its_form() {
        let mut game = Game::new(Position::OTHELLO);
        game.place("f5".parse().unwrap()).unwrap();
        let names = ByColor { black: "Zoë".to_owned(), white: "Ben".to_owned() };
        let turn = TurnLink { key: 1988, names, sender: Color::Black, game, has_resigned: false };
        assert_eq!(turn.to_link(), "play=10000000w4Y1soY3NXBenX1x8tdfo");
    }

    #[test]
    fn any_game_and_any_names_come_back_and_ordinary_ones_take_under_200_characters() {
        let rng = &mut StdRng::seed_from_u64(18);
        let ordinary =
            [["", ""], ["Anna-Lena Müller", "Xavier O'Neill"], ["Александра", "Дмитрий"]];
        for plies in 0..80 {
            for names in ordinary.into_iter().chain([["山田太郎", "<b>{name}&#🦀"]]) {
                let turn = turn(names, plies, rng);
                let link = ADDRESS.to_owned() + &turn.to_link();
                assert!(link.len() < 200, "{link}");
                assert_eq!(TurnLink::find(&link), Some(Ok(turn)));
            }
        }
    }

    #[test]
    fn a_link_survives_words_a_full_stop_and_a_break_anywhere() {
        let turn = turn(["Zoë", "Ben"], 30, &mut StdRng::seed_from_u64(1));
        let link = ADDRESS.to_owned() + &turn.to_link();
        for (head, tail) in (0..link.len()).map(|at| link.split_at(at)) {
            let escaped = if head.contains('=') { "%0A" } else { "" };
            for gap in ["\n", "\r\n> ", " ", "\u{200B}", escaped] {
                for end in [". See you", ")", "\nsent from my phone #1"] {
                    let message = format!("Your move (#3): {head}{gap}{tail}{end}");
                    assert_eq!(TurnLink::find(&message), Some(Ok(turn.clone())), "{message}");
                }
            }
        }
    }

    #[test]
    fn a_link_that_is_cut_or_changed_anywhere_is_damaged() {
        let link = turn(["Zoë", "Ben"], 30, &mut StdRng::seed_from_u64(2)).to_link();
        for at in PREFIX.len() + 1..link.len() {
            let (head, tail) = link.split_at(at);
            let others = DIGITS.iter().filter(|&&digit| digit != tail.as_bytes()[0]);
            let changed = others.map(|&digit| format!("{head}{}{}", char::from(digit), &tail[1..]));
            for text in changed.chain([head.to_owned(), format!("{head}… Bye now")]) {
                assert_eq!(TurnLink::find(&text), Some(Err(TurnLinkError::Damaged)), "{text}");
            }
        }
        assert_eq!(TurnLink::find("play=2abc"), Some(Err(TurnLinkError::Newer)));
        assert_eq!(TurnLink::find("https://example.org/?display=1#moves=f5&black=play"), None);
    }

    #[test]
    fn a_mutated_link_is_refused_or_whole_even_with_its_checksum_put_right() {
        let sent = turn(["Zoë", "為 Ben"], 9, &mut StdRng::seed_from_u64(4));
        let link = sent.to_link();
        for damaged in mutants(format!("{ADDRESS}{link}%0A").as_bytes()).take(10_000) {
            let found = TurnLink::find(&String::from_utf8_lossy(&damaged)).and_then(Result::ok);
            assert!(found.is_none_or(|found| found == sent), "{}", damaged.escape_ascii());
        }
        let mut readable = 0;
        for body in
            mutants(&link.as_bytes()[PREFIX.len()..link.len() - CHECK_DIGITS as usize]).take(10_000)
        {
            let mut code = String::from_utf8_lossy(&body).into_owned();
            push_number(&mut code, checksum(&body), CHECK_DIGITS);
            if let Ok(forged) = read(&code) {
                assert_eq!(TurnLink::find(&forged.to_link()), Some(Ok(forged)));
                readable += 1;
            }
        }
        assert!(readable > 300, "{readable}");
    }

    #[test]
    fn of_the_links_in_a_whole_chat_the_latest_counts() {
        let rng = &mut StdRng::seed_from_u64(3);
        let letters = [3, 5, 4].map(|plies| turn(["", ""], plies, rng));
        let chat = letters.iter().map(|it| [ADDRESS, &it.to_link(), "\n"].concat());
        let chat = chat.collect::<String>() + "#play=1cut";
        assert_eq!(TurnLink::find(&chat), Some(Ok(letters[1].clone())));
    }
}
