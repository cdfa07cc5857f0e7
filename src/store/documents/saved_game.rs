//! A game in the save format, which leaves out what is usual. Its id is its key.

use std::str::Chars;

use nanoserde::{DeRon, DeRonErr, DeRonState, SerRon, SerRonState};

use super::record::Record;
use crate::engine::{ByColor, Color, Game, Move, Position, Square};
use crate::records::game::stored_game::{Ending, Link, Lots, StoredGame};
use crate::records::game::time_control::{Clocks, TimeControl};
use crate::records::players::player::Seat;
use crate::records::{LiveSeat, UndoRule};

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

/// A game on a board. Each window has its own.
#[derive(Clone, Debug)]
pub(crate) struct Playing {
    /// Highest for the game that was saved last.
    pub order: u64,
    pub game: StoredGame,
}

/// A place in a month of the history.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly every place holds a game")]
pub(crate) enum Filed {
    Game(StoredGame),
    /// Keeps a window that still has the game from filing it again.
    Deleted,
}

impl Filed {
    pub fn game(&self) -> Option<&StoredGame> {
        if let Filed::Game(game) = self { Some(game) } else { None }
    }
}

impl Record for Playing {
    const COLLECTION: &'static str = "playing";
}

impl Record for Filed {
    const COLLECTION: &'static str = "games";
}

#[derive(SerRon, DeRon)]
struct Saved {
    black: Seat,
    white: Seat,
    start: SavedStart,
    moves: String,
    /// In the order of play.
    undone: Option<String>,
    undo: Option<UndoRule>,
    settled: Option<usize>,
    assisted: Option<bool>,
    stand_in: Option<bool>,
    continued: Option<bool>,
    branch: Option<bool>,
    paused: Option<bool>,
    clock: Option<TimeControl>,
    /// Black's milliseconds and White's.
    left: Option<(u32, u32)>,
    owed: Option<(u32, u32)>,
    link: Option<Link>,
    live: Option<Box<LiveSeat>>,
    ending: Option<Ending>,
    /// Seconds from start to end.
    took: Option<i64>,
    /// Minutes ahead of UTC.
    zone: Option<i16>,
    first: Option<Color>,
    lots: Option<Lots>,
    /// On a win against a level, whose task counts for the third star.
    task: Option<bool>,
    order: Option<u64>,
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
    fn of(stored: &StoredGame, order: Option<u64>) -> Saved {
        let undone = letters(stored.undone.iter().rev());
        Saved {
            black: stored.seats.black.clone(),
            white: stored.seats.white.clone(),
            start: SavedStart::of(stored.game.start()),
            moves: letters(stored.game.moves().iter()),
            undone: Some(undone).filter(|undone| !undone.is_empty()),
            undo: Some(stored.undo).filter(|&undo| undo != UndoRule::Free),
            settled: Some(stored.settled).filter(|&settled| settled > 0),
            assisted: stored.assisted.then_some(true),
            stand_in: stored.had_stand_in.then_some(true),
            continued: stored.is_continued.then_some(true),
            branch: stored.is_branch.then_some(true),
            paused: stored.is_paused.then_some(true),
            clock: stored.clocks.map(|clocks| clocks.control),
            left: stored.clocks.map(|clocks| (clocks.left.black, clocks.left.white)),
            owed: stored.clocks.map(|it| (it.owed.black, it.owed.white)).filter(|&it| it != (0, 0)),
            link: stored.link,
            live: stored.live.clone(),
            ending: Some(stored.ending).filter(|&ending| ending != Ending::PlayedOut),
            took: stored.ended.map(|ended| ended.saturating_sub(stored.id.started())),
            zone: stored.utc_offset.map(|seconds| (seconds / 60) as i16),
            first: Some(stored.first).filter(|&first| first != Color::Black),
            lots: stored.lots,
            task: stored.win_against_level().map(|_| true).filter(|_| !stored.predates_tasks),
            order,
        }
    }

    /// The game as if begun in second 0, until its key is known.
    fn into_game(self, state: &DeRonState) -> Result<StoredGame, DeRonErr> {
        let game = self.replay().ok_or_else(|| state.err_parse("moves"))?;
        let mut undone = legal_part(game.position(), self.undone.as_deref().unwrap_or(""));
        undone.reverse();
        let seats = ByColor { black: self.black, white: self.white };
        let stored = StoredGame {
            undone,
            settled: self.settled.unwrap_or(0),
            assisted: self.assisted == Some(true),
            had_stand_in: self.stand_in == Some(true),
            is_continued: self.continued == Some(true),
            is_branch: self.branch == Some(true),
            is_paused: self.paused == Some(true),
            clocks: self.clock.zip(self.left).map(|(control, (black, white))| Clocks {
                control,
                left: ByColor { black, white },
                owed: self.owed.map(|(black, white)| ByColor { black, white }).unwrap_or_default(),
            }),
            link: self.link,
            live: self.live,
            ending: self.ending.unwrap_or(Ending::PlayedOut),
            ended: self.took,
            utc_offset: self.zone.map(|minutes| i32::from(minutes) * 60),
            first: self.first.unwrap_or(Color::Black),
            lots: self.lots,
            ..StoredGame::new(0, seats, game, self.undo.unwrap_or(UndoRule::Free))
        };
        let predates_tasks = self.task.is_none() && stored.win_against_level().is_some();
        Ok(StoredGame { predates_tasks, ..stored })
    }

    fn replay(&self) -> Option<Game> {
        let mut game = Game::new(self.start.position()?);
        for letter in self.moves.bytes() {
            game.play(move_of(letter)?).ok()?;
        }
        Some(game)
    }
}

fn letters<'a>(moves: impl Iterator<Item = &'a Move>) -> String {
    let indices = moves.map(|played| played.square().map_or(PASS_INDEX, Square::index));
    indices.map(|index| char::from(MOVE_LETTERS[index])).collect()
}

fn move_of(letter: u8) -> Option<Move> {
    *LETTER_MOVES.get(usize::from(letter))?
}

/// As many of the moves as can be played from `position`.
fn legal_part(mut position: Position, letters: &str) -> Vec<Move> {
    let moves = letters.bytes().map_while(move_of);
    moves.take_while(|&played| position.play(played).map(|next| position = next).is_ok()).collect()
}

impl SerRon for Playing {
    fn ser_ron(&self, depth: usize, state: &mut SerRonState) {
        Saved::of(&self.game, Some(self.order)).ser_ron(depth, state);
    }
}

impl DeRon for Playing {
    fn de_ron(state: &mut DeRonState, input: &mut Chars) -> Result<Playing, DeRonErr> {
        let saved = Saved::de_ron(state, input)?;
        Ok(Playing { order: saved.order.unwrap_or(0), game: saved.into_game(state)? })
    }
}

impl SerRon for Filed {
    fn ser_ron(&self, depth: usize, state: &mut SerRonState) {
        self.game().map(|game| Saved::of(game, None)).ser_ron(depth, state);
    }
}

impl DeRon for Filed {
    fn de_ron(state: &mut DeRonState, input: &mut Chars) -> Result<Filed, DeRonErr> {
        let saved = Option::<Saved>::de_ron(state, input)?;
        saved.map_or(Ok(Filed::Deleted), |saved| saved.into_game(state).map(Filed::Game))
    }
}
