//! The Reversi screens, played from the outside.

mod boot;
mod by_link;
mod clocks;
mod files;
mod finale;
mod heard;
mod keyboard;
mod ladder;
mod late_assets;
mod live;
mod looks;
mod monkey;
mod network;
mod payoff;
mod pixels;
mod play;
mod presses;
mod status;
mod tables;
mod troubles;

use super::driver::Driver;
use crate::engine::{ByColor, Game, Level, Position, Square};
use crate::platform::Event;
use crate::records::{PlayerId, Seat, StoredGame, UndoRule};
use crate::session::Command;
use crate::workbench::{Input, Key};

/// Black's next move, f4, wipes White out.
const ONE_FROM_WIPE_OUT: &str = "d3 c3 b3 d2 e1 d6 d7 e3";

impl Driver {
    fn challenge(&mut self, level: Level) {
        self.command(Command::Challenge(PlayerId::GUEST, level));
    }

    fn opponent(&mut self) -> Level {
        self.stored().person_against_level().expect("a level has a seat").1
    }

    /// Guest has Black in a game that has gone so far from the standard start.
    fn take_up(&mut self, level: Level, moves: &str) {
        let mut game = Game::new(Position::OTHELLO);
        moves.split_whitespace().for_each(|played| game.play(played.parse().unwrap()).unwrap());
        let seats = ByColor { black: Seat::Player(PlayerId::GUEST), white: Seat::Computer(level) };
        self.command(Command::Resume(Box::new(StoredGame::new(
            self.seconds as i64,
            seats,
            game,
            UndoRule::Free,
        ))));
    }

    /// As far as the verdict.
    fn wipe_out(&mut self, level: Level) {
        self.take_up(level, ONE_FROM_WIPE_OUT);
        self.click("f4");
        self.wait_until(|driver| driver.shows("verdict.you-win"));
    }

    /// As far as the evaluation at rest, past all that it brings.
    fn win_against(&mut self, level: Level) {
        self.wipe_out(level);
        self.see_out();
    }

    fn see_out(&mut self) {
        self.wait_until(|driver| driver.wake_after.is_none());
        while self.find("verdict.again").is_none() {
            match self.find("ask-name.later") {
                Some(_) => self.click("ask-name.later"),
                None => self.press(Key::Escape),
            }
            self.send([Event::Input(Input::Left)]);
            self.wait_until(|driver| driver.wake_after.is_none());
        }
    }

    fn resign(&mut self) {
        self.click("game.end");
        let (stored, language) = (self.stored(), self.preferences().language);
        let name = self.context().names(&stored)[stored.game.position().to_move()].clone();
        let of_two = language.format("end.resign-as", &[("name", &name)]);
        self.click(if self.find(&of_two).is_some() { &of_two } else { "end.resign" });
        self.wait(10.0);
    }

    /// Waits until a person is to move or the game is over.
    fn await_turn(&mut self) -> Position {
        self.wait_until(|driver| {
            driver.active().is_persons_turn() || driver.stored().ending.is_final()
        });
        self.stored().game.position()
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
