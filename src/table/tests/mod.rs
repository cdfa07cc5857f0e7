mod dealing;
mod monkey;
mod turns;
mod undo;

use super::*;
use crate::engine::{Color, Game};
use crate::records::{PlayerId, Speed};

const PERSON: Seat = Seat::Player(PlayerId::GUEST);
/// After these moves from the standard start, Black has to pass.
const BLACK_IS_BLOCKED: &str = "d3 c3 b3 b2 f5 a3 a1 c1";
/// Black's next move, f4, wipes White out.
const ONE_FROM_WIPE_OUT: &str = "d3 c3 b3 d2 e1 d6 d7 e3";

fn rules(speed: Speed) -> HouseRules {
    HouseRules { pace: Pace::new(speed, false), passes_automatically: false }
}

fn table(black: Seat, white: Seat, undo: UndoRule, moves: &str) -> Table {
    let mut game = Game::new(Position::OTHELLO);
    moves.split_whitespace().for_each(|played| game.play(played.parse().unwrap()).unwrap());
    let stored = StoredGame::new(0, ByColor { black, white }, game, undo);
    Table::new(stored, rules(Speed::Original), 0.0, 1)
}

fn against(level: Level, undo: UndoRule) -> Table {
    table(PERSON, Seat::Computer(level), undo, "")
}

impl Table {
    fn command(&mut self, command: Command) {
        self.apply(command, self.now);
    }

    fn enter_move(&mut self, played: &str) {
        self.command(Command::Play(played.parse().unwrap()));
    }

    /// Lets time pass, stopping wherever something is due.
    fn wait(&mut self, seconds: f64) {
        let end = self.now + seconds;
        while let Some(due) = self.due_at().filter(|&due| due < end) {
            self.advance(due.max(self.now));
        }
        self.advance(end);
    }

    fn plies(&self) -> usize {
        self.stored.game.moves().len()
    }
}
