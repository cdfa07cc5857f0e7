//! The changes to the games, each of which is made on whatever the storage has by then.

use super::filing::{Filing, Slot};
use crate::engine::Color;
use crate::records::{Ending, GameId, PlayerId, Seat, StoredGame};
use crate::store::documents::entry::Entry;

#[derive(Clone)]
pub(crate) enum Change {
    /// A game on a table, which remembers how it was when it was last read or saved.
    Save(StoredGame),
    /// One from elsewhere, with the entry that it had there.
    Add(StoredGame, Option<Entry>),
    /// Leaves the mark of a deleted game, unless the game is there.
    MarkDeleted(GameId),
    /// In this game the first player's seat goes to the second.
    Reseat(GameId, PlayerId, PlayerId),
}

/// What has become of a change.
pub(crate) struct Outcome {
    /// Where its game lies.
    pub id: GameId,
    /// Whether the games are any different for it.
    pub is_news: bool,
    /// For the table that a saved game is on, the game to go on with.
    pub game: Option<StoredGame>,
}

impl Change {
    pub fn apply(&self, filing: &mut Filing) -> Outcome {
        let (id, is_news, game) = match self {
            Change::Save(game) => {
                let mut game = game.clone();
                let (id, is_news) = save(&mut game, filing);
                (id, is_news, Some(game))
            }
            Change::Add(game, origin) => {
                let (id, is_news) = add(game, origin.as_ref(), filing);
                (id, is_news, None)
            }
            &Change::MarkDeleted(id) => {
                if let Slot::Free = filing.find(id) {
                    filing.delete(id);
                }
                (id, true, None)
            }
            &Change::Reseat(id, from, to) => {
                if let Slot::Game(mut game) = filing.find(id) {
                    game.reseat(|player| if player == from { to } else { player });
                    filing.put(*game, None);
                }
                (id, true, None)
            }
        };
        Outcome { id, is_news, game }
    }
}

/// Returns where the game lies, and whether anything was written. If another window has got further,
/// `game` stays as it is, and is out of date.
fn save(game: &mut StoredGame, filing: &mut Filing) -> (GameId, bool) {
    let has_moved = game.last_seen.is_some_and(|seen| seen.moves != game.seen().moves);
    let has_news = has_moved || game.ending.forfeited_by().is_some();
    let is_new = game.last_seen.is_none();
    match filing.find(game.id) {
        Slot::Game(stored) if game.last_seen == Some(stored.seen()) => {
            // A save that had to wait may have branched off without the table's knowing.
            game.is_branch |= stored.is_branch;
            // A result stands, unless it has yet to be sent to a friend.
            if stored.ending.is_final() && game.link.is_none() {
                if game.covers(&stored) {
                    return (game.id, false);
                }
                branch_off(game, filing);
            }
        }
        Slot::Game(stored) if !is_new && !has_news && stored.game != game.game => {
            return (game.id, false);
        }
        // A repetition is dropped, and must not take another window's moves with it.
        Slot::Game(stored)
            if !is_new && !game.has_reached(&stored) && original_of(game, filing).is_some() =>
        {
            return (game.id, false);
        }
        Slot::Deleted if !is_new && !has_news => return (game.id, false),
        Slot::Free if game.link.is_none() => {}
        slot if is_new && game.link.is_none() && !has_got_there(game, &slot) => {
            game.id = free_id(game.id, filing)
        }
        _ => match copy_of(game, filing) {
            Some((stored, _)) if stored.progress() > game.progress() => {
                let (id, is_news) = add(game, None, filing);
                // The table then finds that copy to be newer.
                (game.id, game.last_seen) = (id, game.last_seen.or(Some(game.seen())));
                return (id, is_news);
            }
            Some((stored, _)) if stored.ending.is_final() && stored.covers(game) => {
                *game = stored;
                return (game.id, false);
            }
            Some((stored, merged)) => {
                (game.id, game.is_branch) = (stored.id, stored.is_branch);
                (game.assisted, game.seats) = (game.assisted || merged.assisted, merged.seats);
            }
            None if is_new && filing.relatives(game).is_empty() => {
                game.id = free_id(game.id, filing)
            }
            None => branch_off(game, filing),
        },
    }
    (game.is_deleted, game.last_seen) = (false, Some(game.seen()));
    let Some(original) = original_of(game, filing) else {
        filing.put_on_board(game.clone());
        return (game.id, true);
    };
    let (id, was_saved) = (game.id, matches!(filing.find(game.id), Slot::Game(_)));
    if was_saved {
        filing.delete(id);
    }
    game.last_seen = None;
    if game.ending.is_final() && original.covers(game) {
        *game = original;
    }
    (id, was_saved)
}

/// Whether a game whose first save had to wait is there already, as a backup may have brought it.
fn has_got_there(game: &StoredGame, slot: &Slot) -> bool {
    let Slot::Game(stored) = slot else { return false };
    game.has_begun() && stored.has_begun() && game.is_on_one_line_with(stored)
}

/// A deleted game returns.
fn add(game: &StoredGame, origin: Option<&Entry>, filing: &mut Filing) -> (GameId, bool) {
    let Some((stored, merged)) = copy_of(game, filing) else {
        let mut game = game.clone();
        game.is_branch |= filing.relatives(&game).iter().any(|it| it.is_same_game(&game));
        while matches!(filing.find(game.id), Slot::Game(_) | Slot::Later) {
            game.id = game.id.next();
        }
        let id = game.id;
        filing.put(game, origin);
        return (id, true);
    };
    let is_further = merged.progress() > stored.progress();
    let is_news = is_further || merged != stored;
    if is_news {
        filing.put(merged, origin.filter(|_| is_further));
    }
    (stored.id, is_news)
}

/// The stored game that `game` is a copy of, and what the two make. One that has all of it comes
/// first.
fn copy_of(game: &StoredGame, filing: &mut Filing) -> Option<(StoredGame, StoredGame)> {
    let relatives = filing.relatives(game).into_iter();
    let copies = relatives.filter_map(|it| it.merged_with(game).map(|merged| (it, merged)));
    copies.max_by_key(|(stored, _)| (stored.covers(game), stored.is_same_game(game)))
}

/// The game of which one that is being filed would be a mere repetition.
fn original_of(game: &StoredGame, filing: &mut Filing) -> Option<StoredGame> {
    if game.ending == Ending::InProgress {
        return None;
    }
    // Guest's games may be on their way to a newcomer.
    let is_seated_as = |other: &StoredGame, color| {
        let seats = [&game.seats[color], &other.seats[color]];
        seats[0] == seats[1] || game.is_branch && seats.contains(&&Seat::Player(PlayerId::GUEST))
    };
    let is_repeated_by = |other: &StoredGame| match game.ending {
        _ if other.id == game.id || !Color::ALL.iter().all(|&it| is_seated_as(other, it)) => false,
        Ending::PlayedOut => other.covers(game),
        _ if game.link.is_some() => game.ending.is_final() && other.covers(game),
        _ => other.covers(game) || game.is_branch && other.has_reached(game),
    };
    filing.relatives(game).into_iter().find(is_repeated_by)
}

fn branch_off(game: &mut StoredGame, filing: &mut Filing) {
    (game.id, game.is_branch) = (free_id(game.id, filing), true);
}

fn free_id(mut id: GameId, filing: &mut Filing) -> GameId {
    while !matches!(filing.find(id), Slot::Free) {
        id = id.next();
    }
    id
}
