//! Saving, listing and deleting games, while other windows may be doing the same.

use super::filing::{self, Slot};
use crate::coach::SEARCHED_GAMES;
use crate::engine::{Color, Move, Position};
use crate::records::game::id::GameId;
use crate::records::game::stored_game::{Ending, StoredGame};
use crate::records::players::player::{PlayerId, Seat};
use crate::store::documents::entry::Entry;
use crate::store::documents::saved_game::Playing;
use crate::store::state::Store;

/// Where a game goes when it is saved.
enum Place {
    /// Under its id, after the entry that is there.
    Own(Option<Entry>),
    /// Under another id, as this one is taken.
    Fresh,
    /// The store has all that it has to tell.
    Nowhere,
}

impl Store {
    /// The game to resume: the one in progress that was saved last, other than by link.
    pub fn current_game(&self) -> Option<StoredGame> {
        let is_open = |game: &StoredGame| game.ending == Ending::InProgress && game.link.is_none();
        let open = self.documents.all::<Playing>().filter(|it| is_open(&it.1.game));
        let (key, latest) = open.max_by_key(|(_, playing)| playing.order)?;
        Some(latest.game.found_under(GameId::from_key(key)?))
    }

    /// Saves a game after any change: a move, an undo, its ending, or its being resumed.
    ///
    /// - A result is never replaced, nor a move that another window made. The game then branches
    ///   off under a new id, and both are kept.
    /// - A game that another window has passed or deleted is saved only once it has a move of its
    ///   own. Nor is a branch kept that ends without one.
    /// - A game that ends just as it did before becomes that earlier game again.
    /// - A game by link stays one game: its result has yet to be sent, and may be taken back.
    /// - A game that is left before its first move is dropped.
    pub fn save_game(&mut self, game: &mut StoredGame) {
        let _lock = self.documents.lock();
        self.revision += 1;
        self.documents.change::<Playing>(|_| {});
        let earlier = match place_of(game, filing::find(&mut self.documents, game.id)) {
            Place::Nowhere => return,
            Place::Own(earlier) => earlier,
            Place::Fresh => {
                game.is_branch |= game.last_seen.is_some();
                while !matches!(filing::find(&mut self.documents, game.id), Slot::Free) {
                    game.id = game.id.next();
                }
                None
            }
        };
        (game.is_deleted, game.last_seen) = (false, Some(game.seen()));
        if let Some(original) = self.original_of(game) {
            if earlier.is_some() {
                filing::delete(&mut self.documents, &[game.id]);
            }
            game.last_seen = None;
            if game.ending.is_final() && original.covers(game) {
                *game = original;
            }
            return;
        }
        filing::put_on_board(&mut self.documents, game.clone(), earlier);
        filing::file_ended_games(&mut self.documents);
        if game.ending.is_final() && game.has_begun() {
            self.last_ended = Some(game.clone());
            self.documents.catch_up();
        }
    }

    /// What another window has made of a game since it was read or saved here: moved on in it, taken
    /// moves back, ended it, or [deleted](StoredGame::is_deleted) it.
    pub fn newer_version_of(&mut self, game: &StoredGame) -> Option<StoredGame> {
        let seen = game.last_seen?;
        let _lock = self.documents.lock();
        self.documents.change::<Playing>(|_| {});
        match filing::find(&mut self.documents, game.id) {
            Slot::Game(stored, _) => Some(*stored).filter(|stored| stored.seen() != seen),
            Slot::Deleted => Some(StoredGame { is_deleted: true, ..game.clone() }),
            Slot::Free | Slot::Later => None,
        }
    }

    /// Removes games from the history, and saves what was waiting for their room.
    pub fn delete_games(&mut self, ids: &[GameId]) {
        let lock = self.documents.lock();
        filing::delete(&mut self.documents, ids);
        self.delete_studies_of(ids);
        drop(lock);
        self.refresh();
    }

    /// Every game that has begun, in the order of their starts. This reads all months from the store.
    pub fn history(&mut self) -> Vec<StoredGame> {
        let _lock = self.documents.lock();
        let on_boards: Vec<_> = filing::games_on_boards(&self.documents).map(|it| it.0).collect();
        let mut games = Vec::new();
        for name in filing::months(&mut self.documents) {
            let month = filing::edit_month(&mut self.documents, &name, |_| {});
            games.extend(filing::filed_games(month.entries()).map(|(game, _)| game));
        }
        games.retain(|filed| on_boards.iter().all(|game| game.id != filed.id));
        games.extend(on_boards);
        games.retain(StoredGame::has_begun);
        games.sort_by_cached_key(|stored| stored.id);
        games
    }

    /// The unfinished game that stands at `position`. Studying that is help with it, however the
    /// position came to be on the board.
    pub fn game_standing_at(&mut self, position: Position) -> Option<StoredGame> {
        let stands_there = |it: &StoredGame| {
            let (here, has_moved) = (it.game.position(), !it.game.moves().is_empty());
            let is_there = here == position || here.play(Move::Pass) == Ok(position);
            is_there && has_moved && !it.ending.is_final()
        };
        let games = if position.is_over() { Vec::new() } else { self.history() };
        games.into_iter().rfind(stands_there)
    }

    /// Does one small piece of idle work, and returns whether there was any: reads a month, so that
    /// [`Store::history`] has nothing to parse, or rewrites a document of format 1.
    pub fn read_ahead(&mut self) -> bool {
        let _lock = self.documents.lock();
        let months = filing::months(&mut self.documents);
        let unread = months.iter().find(|month| self.documents.document(month).is_none());
        unread.map(|month| _ = filing::edit_month(&mut self.documents, month, |_| {})).is_some()
            || self.documents.upgrade_one()
    }

    /// Those of a player's latest finished games that may still hold drills, oldest first.
    pub fn games_to_search(&mut self, player: PlayerId) -> Vec<StoredGame> {
        let mut games = self.history();
        let took_part = |stored: &StoredGame| {
            Color::ALL.iter().any(|&color| stored.seats[color] == Seat::Player(player))
        };
        games.retain(|stored| stored.ending.is_final() && took_part(stored));
        games.drain(..games.len().saturating_sub(SEARCHED_GAMES));
        let practice = self.practice(player);
        games.retain(|stored| !practice.has_searched(&stored.id.key()));
        games
    }

    /// The game of which one that is being filed would be a mere copy.
    fn original_of(&mut self, game: &StoredGame) -> Option<StoredGame> {
        let is_copy_of = |other: &StoredGame| match game.ending {
            _ if other.id == game.id || other.seats != game.seats || game.link.is_some() => false,
            Ending::PlayedOut => other.covers(game),
            _ => game.is_branch && other.has_reached(game),
        };
        match game.ending {
            Ending::InProgress => None,
            _ => filing::neighbours(&mut self.documents, game.id).into_iter().find(is_copy_of),
        }
    }
}

/// Help that was had in either window stays with the game.
fn place_of(game: &mut StoredGame, slot: Slot) -> Place {
    let has_moved = game.last_seen.is_some_and(|seen| seen.moves != game.seen().moves);
    let (stored, entry, seen) = match (slot, game.last_seen) {
        (Slot::Free, _) => return Place::Own(None),
        (Slot::Deleted, Some(_)) if !has_moved => return Place::Nowhere,
        (Slot::Game(stored, entry), Some(seen)) => (stored, entry, seen),
        _ => return Place::Fresh,
    };
    if stored.seen() == seen {
        return match stored.ending.is_final() && game.link.is_none() {
            false => Place::Own(Some(entry)),
            true if game.covers(&stored) => Place::Nowhere,
            true => Place::Fresh,
        };
    }
    let is_level = stored.game == game.game && !stored.ending.is_final();
    if !is_level && (!has_moved || stored.has_reached(game)) {
        return Place::Nowhere;
    }
    game.assisted |= stored.assisted;
    if game.covers(&stored) { Place::Own(Some(entry)) } else { Place::Fresh }
}
