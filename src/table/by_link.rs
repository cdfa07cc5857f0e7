//! The rules of play by link: the link that goes out, and what one that comes in means.

use super::Played;
use crate::engine::{ByColor, Color, Game, Position};
use crate::notation::TurnLink;
use crate::platform::Now;
use crate::records::{Ending, Link, Seat, Stage, StoredGame, UndoRule};

/// What a link is to the game that it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The friend's answer. This alone changes the game unasked.
    News,
    /// The game stands just so.
    Known,
    /// The game has gone on since.
    Old,
    /// The player sent it themselves.
    Own,
    /// It has moves of the player's that were not made here.
    FromElsewhere,
    /// The disc of this number lies on another square.
    Differs(usize),
    /// The friend plays on in a game that has a result here.
    AfterResult,
    /// Or in one that the player has stopped.
    AfterStop,
}

/// One of the seats is a friend's. Black begins.
pub fn game_by_link(key: u64, seats: ByColor<Seat>, start: Position, now: Now) -> StoredGame {
    let mut stored = StoredGame::new(now.unix, seats, Game::new(start), UndoRule::Free);
    stored.link = Some(Link { key, is_shared: false });
    stored.in_zone(now.utc_offset)
}

/// The link to the friend, unless it is the player's move or there is nothing to tell.
pub fn turn_link_of(stored: &StoredGame, own_name: &str) -> Option<TurnLink> {
    let (link, sender) = (stored.link?, !stored.friend()?);
    let has_resigned = stored.ending == Ending::Resigned(sender);
    let is_due = has_resigned
        || stored.ending == Ending::PlayedOut
        // A link has no clocks.
        || stored.clocks.is_none() && stored.stage().is_some_and(|stage| stage != Stage::ToMove);
    is_due.then(|| TurnLink {
        key: link.key,
        names: names_of(stored, own_name),
        sender,
        game: stored.game.clone(),
        has_resigned,
    })
}

pub(super) fn names_of(stored: &StoredGame, own_name: &str) -> ByColor<String> {
    ByColor::from_fn(|side| match &stored.seats[side] {
        Seat::Friend(name) => name.clone(),
        _ => own_name.to_owned(),
    })
}

pub fn judge(turn: &TurnLink, ours: &StoredGame) -> Arrival {
    let (theirs, mine) = (discs(&turn.game), discs(&ours.game));
    let shared = theirs.iter().zip(&mine).take_while(|(one, other)| one == other).count();
    let (added, lacking) = (&theirs[shared..], &mine[shared..]);
    let is_by_sender = |played: &Played| played.side == turn.sender;
    let resigns = turn.has_resigned && ours.ending != Ending::Resigned(turn.sender);
    let is_from_friend = Some(turn.sender) == ours.friend();
    match added.is_empty() && !resigns {
        _ if turn.game.start() != ours.game.start() => Arrival::Differs(1),
        true if !is_from_friend => Arrival::Own,
        true if lacking.is_empty() && ours.ending == ending_of(turn) => Arrival::Known,
        true if lacking.is_empty() && !ours.ending.is_final() => Arrival::Known,
        true => Arrival::Old,
        // A resignation may cross the player's move in the post, but undoes none of the friend's.
        false if !lacking.is_empty() && (!added.is_empty() || lacking.iter().any(is_by_sender)) => {
            Arrival::Differs(shared + 1)
        }
        false if !is_from_friend || !added.iter().all(is_by_sender) => Arrival::FromElsewhere,
        false if ours.ending == Ending::Stopped => Arrival::AfterStop,
        false if ours.ending.is_final() && !outranks(turn, ours) => Arrival::AfterResult,
        false => Arrival::News,
    }
}

/// Makes the game what the link says. A friend goes by the name that they give themselves.
pub fn follow(turn: &TurnLink, stored: &mut StoredGame, now: Now) {
    let name = &turn.names[turn.sender];
    if stored.friend() == Some(turn.sender) && !name.is_empty() {
        stored.seats[turn.sender] = Seat::Friend(name.clone());
    }
    (stored.game, stored.ending) = (turn.game.clone(), ending_of(turn));
    stored.ended = stored.ending.is_final().then_some(now.unix);
    mark_shared(stored);
}

/// What the friend has seen can no longer be taken back.
pub(super) fn mark_shared(stored: &mut StoredGame) {
    if let Some(link) = &mut stored.link {
        (link.is_shared, stored.settled) = (true, stored.game.moves().len());
    }
}

pub(super) fn mark_unshared(stored: &mut StoredGame) {
    if let Some(link) = &mut stored.link {
        link.is_shared = false;
    }
}

/// The friend's discs since the player's last, and how many moves come before them.
pub fn latest_of_friend(game: &Game, friend: Color) -> (usize, Vec<Played>) {
    let all: Vec<_> = Played::all_of(game).collect();
    let own = all.iter().rposition(|played| played.side != friend && played.square.is_some());
    let before = own.map_or(0, |index| index + 1);
    (before, all[before..].iter().copied().filter(|played| played.square.is_some()).collect())
}

/// Whether the link's result beats the one here, as when both sides have resigned.
fn outranks(turn: &TurnLink, ours: &StoredGame) -> bool {
    let theirs = StoredGame { game: turn.game.clone(), ending: ending_of(turn), ..ours.clone() };
    ours.merged_with(&theirs).is_some_and(|merged| merged.ending != ours.ending)
}

/// What following the link would lose of the game here, as a game of its own.
pub fn line_left_by(turn: &TurnLink, ours: &StoredGame) -> Option<StoredGame> {
    let ending = if ours.ending.is_final() { ours.ending } else { Ending::Stopped };
    let left = StoredGame { link: None, live: None, ending, is_branch: true, ..ours.clone() };
    matches!(judge(turn, ours), Arrival::Differs(_)).then_some(left)
}

fn discs(game: &Game) -> Vec<Played> {
    Played::all_of(game).filter(|played| played.square.is_some()).collect()
}

fn ending_of(turn: &TurnLink) -> Ending {
    match turn.has_resigned {
        true => Ending::Resigned(turn.sender),
        false if turn.game.position().is_over() => Ending::PlayedOut,
        false => Ending::InProgress,
    }
}
