//! What an opponent has said in its last games, so that it does not repeat itself after a restart.

use nanoserde::{DeRon, SerRon};

use super::game::id::GameId;
use super::hash::fnv_hash;

/// No line comes twice in so many games in a row.
const GAMES: usize = 3;

/// Stands for a line's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineMark(u32);

impl LineMark {
    pub fn of(text: &str) -> LineMark {
        LineMark(fnv_hash(text.bytes()) as u32)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, SerRon, DeRon)]
pub struct SaidLines {
    /// The one that was spoken in last comes last.
    games: Vec<GameLines>,
}

#[derive(Clone, Debug, PartialEq, Eq, SerRon, DeRon)]
struct GameLines {
    game: u32,
    lines: Vec<u32>,
}

impl SaidLines {
    /// What may not be said in this game: its own lines, and those of the games just before it.
    pub fn used_up(&self, game: GameId) -> Vec<LineMark> {
        let mut said = self.clone();
        said.add(game, &[]);
        said.games.iter().flat_map(|it| &it.lines).map(|&line| LineMark(line)).collect()
    }

    pub fn add(&mut self, game: GameId, marks: &[LineMark]) {
        let game = LineMark::of(&game.key()).0;
        let known = self.games.iter().position(|it| it.game == game);
        let mut lines = known.map_or_else(Vec::new, |index| self.games.remove(index).lines);
        for LineMark(line) in marks {
            lines.extend((!lines.contains(line)).then_some(line));
        }
        self.games.push(GameLines { game, lines });
        self.games.drain(..self.games.len().saturating_sub(GAMES));
    }
}
