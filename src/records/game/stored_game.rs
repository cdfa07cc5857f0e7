//! A game as the history keeps it.

use nanoserde::{DeRon, SerRon};

use super::id::GameId;
use super::live_seat::{LiveSeat, Prints};
use super::time_control::Clocks;
use crate::engine::{ByColor, Color, Game, Move};
use crate::records::hash::fnv_hash;
use crate::records::players::player::{PlayerId, Seat};
use crate::records::setup::UndoRule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum Ending {
    InProgress,
    /// Left for another game. It can be resumed.
    SetAside,
    /// Stopped with End: neither won nor lost.
    Stopped,
    /// Given up by this colour, which loses.
    Resigned(Color),
    /// This colour's clock ran out, and it loses.
    OutOfTime(Color),
    PlayedOut,
}

impl Ending {
    pub fn is_final(self) -> bool {
        !matches!(self, Ending::InProgress | Ending::SetAside)
    }

    /// Who has lost, whatever the board says.
    pub fn forfeited_by(self) -> Option<Color> {
        if let Ending::Resigned(loser) | Ending::OutOfTime(loser) = self {
            Some(loser)
        } else {
            None
        }
    }
}

/// What was left to chance when a game was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub enum Lots {
    Color,
    Begins,
    Both,
}

/// What a game by link has beyond the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerRon, DeRon)]
pub struct Link {
    /// What both sides know the game by.
    pub key: u64,
    /// Whether the game as it stands has gone to the friend, or come from them.
    pub is_shared: bool,
}

/// A game as it was when it was read or saved, by which later changes to it are noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seen {
    pub moves: u64,
    state: (Ending, bool, bool, usize, usize),
    clocks: Option<Clocks>,
    link: Option<Link>,
    room: Option<Prints>,
    players: [Option<PlayerId>; 2],
}

impl Seen {
    pub fn is_final(self) -> bool {
        self.state.0.is_final()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: GameId,
    pub seats: ByColor<Seat>,
    pub game: Game,
    pub undo: UndoRule,
    /// Under the Once rule and by link, the first so many moves (passes included) can no longer be
    /// taken back.
    pub settled: usize,
    /// Moves that were taken back, the next to redo last.
    pub undone: Vec<Move>,
    /// A hint or a free undo was used. Format 1 also marked continued games so.
    pub assisted: bool,
    /// Giga 2 has moved in the place of a level, as the engine could not be had.
    pub had_stand_in: bool,
    /// Played on from a position that someone chose.
    pub is_continued: bool,
    pub is_paused: bool,
    pub clocks: Option<Clocks>,
    /// Of a game against a [`Seat::Friend`].
    pub link: Option<Link>,
    /// Of such a game that has been played live.
    pub live: Option<Box<LiveSeat>>,
    pub ending: Ending,
    /// When it came to a final ending, in seconds since 1970. Format 1 did not keep it.
    pub ended: Option<i64>,
    /// The seconds by which the local clock was ahead of UTC at its start. Nor this.
    pub utc_offset: Option<i32>,
    /// The colour of the first party, where no computer's seat gives it away.
    pub(crate) first: Color,
    pub(crate) lots: Option<Lots>,
    /// It split off from another game, by an undo after the end or in a second window.
    pub(crate) is_branch: bool,
    pub(crate) is_deleted: bool,
    /// A win that release 2.0.0 or an earlier one has saved. It keeps the stars that it had there.
    pub(crate) predates_tasks: bool,
    /// `None` until it is saved.
    pub(crate) last_seen: Option<Seen>,
}

impl StoredGame {
    /// A game in progress, begun `started` seconds after 1970.
    pub fn new(started: i64, seats: ByColor<Seat>, game: Game, undo: UndoRule) -> StoredGame {
        StoredGame {
            id: GameId::first_of(started),
            seats,
            game,
            undo,
            settled: 0,
            undone: Vec::new(),
            assisted: false,
            had_stand_in: false,
            is_continued: false,
            is_paused: false,
            clocks: None,
            link: None,
            live: None,
            ending: Ending::InProgress,
            ended: None,
            utc_offset: None,
            first: Color::Black,
            lots: None,
            is_branch: false,
            is_deleted: false,
            predates_tasks: false,
            last_seen: None,
        }
    }

    /// The same game, begun where clocks were `utc_offset` seconds ahead of UTC.
    #[must_use]
    pub fn in_zone(self, utc_offset: i32) -> StoredGame {
        StoredGame { utc_offset: Some(utc_offset), ..self }
    }

    /// The colour that `player` had, unless they had both or neither.
    pub fn color_of(&self, player: PlayerId) -> Option<Color> {
        let had = |color| self.seats[color] == Seat::Player(player);
        Color::ALL.into_iter().find(|&color| had(color) && !had(!color))
    }

    /// The player may have second thoughts about stopping a game with a friend.
    pub fn undo_stop(&mut self) {
        if self.ending == Ending::Stopped {
            (self.ending, self.ended) = (Ending::InProgress, None);
        }
    }

    /// Gives each player's seat to whoever `successor` names.
    pub fn reseat(&mut self, successor: impl Fn(PlayerId) -> PlayerId) {
        for color in Color::ALL {
            if let Seat::Player(id) = &mut self.seats[color] {
                *id = successor(*id);
            }
        }
    }

    /// Only ever true of what `Store::newer_version_of` returns.
    pub fn is_deleted(&self) -> bool {
        self.is_deleted
    }

    /// Whether enough has happened for the history to list it.
    pub(crate) fn has_begun(&self) -> bool {
        !self.game.moves().is_empty()
            || self.ending.forfeited_by().is_some()
            || self.link.is_some() && !self.ending.is_final()
    }

    pub(crate) fn seen(&self) -> Seen {
        let squares = self.game.moves().iter().map(|played| played.square());
        let moves = fnv_hash(squares.map(|square| square.map_or(u8::MAX, |it| it.index() as u8)));
        let state = (self.ending, self.assisted, self.is_paused, self.settled, self.undone.len());
        let players = Color::ALL.map(|color| self.seats[color].player());
        let room = self.live.as_ref().map(|seat| seat.prints);
        Seen { moves, state, clocks: self.clocks, link: self.link, room, players }
    }

    /// A copy of the game that is saved under `id`. A save counts the end from the start.
    pub(crate) fn found_under(&self, id: GameId) -> StoredGame {
        let ended = self.ended.map(|ended| ended.saturating_add(id.started() - self.id.started()));
        StoredGame { id, ended, last_seen: Some(self.seen()), ..self.clone() }
    }
}
