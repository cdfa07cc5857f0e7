//! A game as the history keeps it.

use std::str::Chars;

use nanoserde::{DeRon, DeRonErr, DeRonState, SerRon, SerRonState};

use super::{PlayerId, Record, UndoRule, fnv_hash};
use crate::engine::{ByColor, Color, Game, Level, Move, Position, Square, SquareSet};

/// One character a move keeps ten thousand games within a browser's quota: a1 to h8, then a pass.
const MOVE_LETTERS: &[u8; 65] =
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.";
const PASS_INDEX: usize = 64;
/// The move that each ASCII character stands for.
const LETTER_MOVES: [Option<Move>; 128] = {
    let mut moves = [None; 128];
    let mut index = 0;
    while index < MOVE_LETTERS.len() {
        moves[MOVE_LETTERS[index] as usize] = Some(match Square::from_index(index) {
            Some(square) => Move::Place(square),
            None => Move::Pass,
        });
        index += 1;
    }
    moves
};
const IDS_PER_SECOND: u64 = 100;

/// The second in which a game began, and two digits to tell games of one second apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(u64);

impl GameId {
    fn from_key(key: &str) -> Option<GameId> {
        key.parse().ok().map(GameId)
    }

    pub(super) fn key(self) -> String {
        self.0.to_string()
    }

    pub(super) fn next(self) -> GameId {
        GameId(self.0.wrapping_add(1))
    }

    /// Seconds since 1970, UTC.
    pub fn started(self) -> i64 {
        (self.0 / IDS_PER_SECOND) as i64
    }
}

/// Who plays a colour.
#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum Seat {
    Player(PlayerId),
    Computer(Level),
    /// Someone from an imported game, who is not on the roster.
    Named(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum Ending {
    InProgress,
    /// Left for another game. It can be resumed.
    SetAside,
    /// Stopped with End: neither won nor lost.
    Stopped,
    PlayedOut,
}

impl Ending {
    pub fn is_final(self) -> bool {
        matches!(self, Ending::Stopped | Ending::PlayedOut)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: GameId,
    pub seats: ByColor<Seat>,
    pub game: Game,
    pub undo: UndoRule,
    /// Under the Once rule, the first so many moves (passes included) can no longer be taken back.
    pub settled: usize,
    /// A hint or a free undo was used, or the game was taken up from a chosen position.
    pub assisted: bool,
    pub ending: Ending,
    /// The [`StoredGame::fingerprint`] when this copy was read or saved, by which another window's
    /// change is noticed.
    pub(super) last_seen: Option<u32>,
}

impl StoredGame {
    /// A game in progress, begun `started` seconds after 1970.
    pub fn new(started: i64, seats: ByColor<Seat>, game: Game, undo: UndoRule) -> StoredGame {
        let id = GameId(u64::try_from(started).unwrap_or(0).saturating_mul(IDS_PER_SECOND));
        let ending = Ending::InProgress;
        StoredGame { id, seats, game, undo, settled: 0, assisted: false, ending, last_seen: None }
    }

    /// The colour that `player` had, unless they had both or neither.
    pub fn color_of(&self, player: PlayerId) -> Option<Color> {
        let had = |color| self.seats[color] == Seat::Player(player);
        Color::ALL.into_iter().find(|&color| had(color) && !had(!color))
    }

    pub fn has_handicap(&self) -> bool {
        self.game.start().empties() & SquareSet::CORNERS != SquareSet::CORNERS
    }

    /// Whether `other` is this game, now or earlier, so that nothing is lost by replacing it.
    pub(super) fn covers(&self, other: &StoredGame) -> bool {
        let (ours, theirs) = (self.game.moves(), other.game.moves());
        let has_its_moves = match other.ending.is_final() {
            true => self.ending.is_final() && ours == theirs,
            false => ours.starts_with(theirs),
        };
        has_its_moves && self.seats == other.seats && self.game.start() == other.game.start()
    }

    pub(super) fn fingerprint(&self) -> u32 {
        let moves = self.game.moves().iter().map(|&played| letter(played));
        fnv_hash(moves.chain([self.ending.is_final().into()]))
    }

    /// A copy of the game that is saved under `key`.
    pub(super) fn found_under(&self, key: &str) -> Option<StoredGame> {
        let (id, last_seen) = (GameId::from_key(key)?, Some(self.fingerprint()));
        Some(StoredGame { id, last_seen, ..self.clone() })
    }
}

fn letter(played: Move) -> u8 {
    MOVE_LETTERS[played.square().map_or(PASS_INDEX, Square::index)]
}

impl Record for StoredGame {
    const COLLECTION: &'static str = "games";
}

/// A game in the save format, which leaves out what is usual. Its id is its key.
#[derive(SerRon, DeRon)]
struct Saved {
    black: Seat,
    white: Seat,
    start: SavedStart,
    moves: String,
    undo: UndoRule,
    settled: Option<usize>,
    assisted: Option<bool>,
    ending: Option<Ending>,
}

#[derive(SerRon, DeRon)]
enum SavedStart {
    Giga(Color),
    Othello(Color),
    /// Black's squares and White's as bits, and the side to move.
    Discs(u64, u64, Color),
}

impl SavedStart {
    fn of(start: Position) -> SavedStart {
        let (black, white, to_move) = start.to_bits();
        match start.with_to_move(Color::Black) {
            Position::GIGA => SavedStart::Giga(to_move),
            Position::OTHELLO => SavedStart::Othello(to_move),
            _ => SavedStart::Discs(black, white, to_move),
        }
    }

    fn position(&self) -> Option<Position> {
        match *self {
            SavedStart::Giga(color) => Some(Position::GIGA.with_to_move(color)),
            SavedStart::Othello(color) => Some(Position::OTHELLO.with_to_move(color)),
            SavedStart::Discs(black, white, color) => Position::from_bits((black, white, color)),
        }
    }
}

impl Saved {
    fn replay(&self) -> Option<Game> {
        let mut game = Game::new(self.start.position()?);
        for letter in self.moves.bytes() {
            game.play((*LETTER_MOVES.get(usize::from(letter))?)?).ok()?;
        }
        Some(game)
    }
}

impl SerRon for StoredGame {
    fn ser_ron(&self, depth: usize, state: &mut SerRonState) {
        let saved = Saved {
            black: self.seats.black.clone(),
            white: self.seats.white.clone(),
            start: SavedStart::of(self.game.start()),
            moves: self.game.moves().iter().map(|&played| char::from(letter(played))).collect(),
            undo: self.undo,
            settled: Some(self.settled).filter(|&settled| settled > 0),
            assisted: self.assisted.then_some(true),
            ending: Some(self.ending).filter(|&ending| ending != Ending::PlayedOut),
        };
        saved.ser_ron(depth, state);
    }
}

impl DeRon for StoredGame {
    fn de_ron(state: &mut DeRonState, input: &mut Chars) -> Result<StoredGame, DeRonErr> {
        let saved = Saved::de_ron(state, input)?;
        let game = saved.replay().ok_or_else(|| state.err_parse("moves"))?;
        let seats = ByColor { black: saved.black, white: saved.white };
        Ok(StoredGame {
            settled: saved.settled.unwrap_or(0),
            assisted: saved.assisted.unwrap_or(false),
            ending: saved.ending.unwrap_or(Ending::PlayedOut),
            ..StoredGame::new(0, seats, game, saved.undo)
        })
    }
}
