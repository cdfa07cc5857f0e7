//! The Reversi screens, played from the outside.

mod keyboard;
mod looks;
mod monkey;
mod play;
mod troubles;

use super::driver::Driver;
use crate::engine::{Position, Square};
use crate::records::StoredGame;
use crate::table::Table;

impl Driver {
    fn table(&mut self) -> &Table {
        self.desk().table.as_ref().expect("a game is on the board")
    }

    fn stored(&mut self) -> StoredGame {
        self.table().stored().clone()
    }

    /// Waits until a person is to move or the game is over.
    fn await_turn(&mut self) -> Position {
        self.wait_until(|driver| driver.table().is_persons_turn() || driver.table().is_over());
        self.table().position()
    }

    /// Waits for a person's turn and gives `play` their first legal move, or `None` for a pass.
    fn take_turns(&mut self, turns: usize, play: impl Fn(&mut Driver, Option<Square>)) {
        for _ in 0..turns {
            let position = self.await_turn();
            if !position.is_over() {
                play(self, position.legal_moves().next());
            }
        }
    }

    fn click_turns(&mut self, turns: usize) {
        self.take_turns(turns, |driver, square| match square {
            Some(square) => driver.click(&square.to_string()),
            None => driver.click("game.pass"),
        });
    }
}
