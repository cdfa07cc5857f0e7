//! The relay's copy of a game: what a player may add to it, and its clocks.

use super::snapshot::{Snapshot, with_forced_pass};
use crate::engine::{ByColor, Color, Game, Move};
use crate::notation::TurnLink;
use crate::records::{Clocks, Ending};

/// No clock runs while discs turn over, a pass is told or the players sit down. In milliseconds.
const AFTER_MOVE: u64 = 1000;
const AFTER_PAUSE: u64 = 2500;

pub(super) struct Referee {
    pub snapshot: Snapshot,
    /// The time from which the side to move is charged, unless the clocks stand.
    pub runs_from: Option<u64>,
}

impl Referee {
    pub fn is_over(&self) -> bool {
        self.snapshot.ending.is_final()
    }

    /// Once started, the clocks stop for nothing but the game's end.
    pub fn start_clocks(&mut self, now: u64) {
        if self.snapshot.clocks.is_some() && !self.is_over() {
            self.runs_from.get_or_insert(now + AFTER_PAUSE);
        }
    }

    /// Returns whether time has just run out.
    pub fn charge(&mut self, now: u64) -> bool {
        let side = self.snapshot.game.position().to_move();
        let (Some(from), Some(clocks)) = (&mut self.runs_from, &mut self.snapshot.clocks) else {
            return false;
        };
        let spent = u32::try_from(now.saturating_sub(*from)).unwrap_or(u32::MAX);
        (*from, clocks.left[side]) = (now.max(*from), clocks.left[side].saturating_sub(spent));
        let is_up = clocks.left[side] == 0;
        if is_up {
            self.end(Ending::OutOfTime(side));
        }
        is_up
    }

    /// Takes from `side`'s copy their own moves and their resignation. If they `speak_for_both`, it
    /// takes whatever has happened while the relay was not looking.
    pub fn merge(&mut self, side: Color, copy: Snapshot, speaks_for_both: bool, now: u64) {
        let ours = &self.snapshot;
        let identity = |it: &Snapshot| (it.round, it.key, it.host, it.game.start());
        let lacks_clock = matches!(copy.ending, Ending::OutOfTime(_)) && ours.clocks.is_none();
        if identity(&copy) != identity(ours) || self.is_over() || lacks_clock {
            return;
        }
        let has_resigned = copy.ending == Ending::Resigned(side);
        if copy.game.moves().starts_with(ours.game.moves()) {
            let is_own = copy.game.placers(ours.game.moves().len()).all(|it| it == side);
            if !is_own && !speaks_for_both {
                return;
            }
            if copy.game != ours.game {
                self.go_to(copy.game, now);
            }
            if copy.ending.is_final() && (has_resigned || speaks_for_both) {
                self.end(copy.ending);
            }
        } else if has_resigned {
            // As in a game by link, a move that crosses a resignation is dropped.
            let is_crossed = ours.game.moves().starts_with(copy.game.moves())
                && ours.game.placers(copy.game.moves().len()).all(|it| it != side);
            if is_crossed {
                self.snapshot.game = copy.game;
            }
            self.end(copy.ending);
        }
    }

    /// The game before `side`'s latest disc, if that can be taken back.
    pub fn before_latest_of(&self, side: Color) -> Option<Game> {
        let game = &self.snapshot.game;
        let turns = game.positions().zip(game.moves()).enumerate();
        let own = turns.filter(|(_, (at, played))| at.to_move() == side && **played != Move::Pass);
        own.last().filter(|_| !self.is_over()).map(|(plies, _)| game.truncated(plies))
    }

    pub fn take_back(&mut self, side: Color, now: u64) {
        if let Some(game) = self.before_latest_of(side) {
            self.snapshot.round = self.snapshot.round.saturating_add(1);
            self.go_to(game, now);
        }
    }

    /// The colours change, and the key is that of a rematch by link.
    pub fn begin_rematch(&mut self) {
        let last = &self.snapshot;
        self.snapshot = Snapshot {
            round: last.round.saturating_add(1),
            key: TurnLink::key_from(last.key),
            names: ByColor::from_fn(|side| last.names[!side].clone()),
            host: !last.host,
            game: Game::new(last.game.start()),
            ending: Ending::InProgress,
            clocks: last.clocks.map(|clocks| Clocks::new(clocks.control)),
        };
    }

    fn go_to(&mut self, game: Game, now: u64) {
        let game = with_forced_pass(game);
        if let Some(clocks) = &mut self.snapshot.clocks {
            clocks.settle_increments(&self.snapshot.game, &game);
        }
        let rest = if game.moves().last() == Some(&Move::Pass) { AFTER_PAUSE } else { AFTER_MOVE };
        self.runs_from = self.runs_from.map(|_| now + rest);
        self.snapshot.game = game;
        if self.snapshot.game.position().is_over() {
            self.end(Ending::PlayedOut);
        }
    }

    fn end(&mut self, ending: Ending) {
        (self.snapshot.ending, self.runs_from) = (ending, None);
    }
}
