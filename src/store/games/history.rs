//! Saving, listing and deleting games, while other windows may be doing the same.

use super::change::Change;
use super::filing::Slot;
use super::journal::Journal;
use crate::coach::SEARCHED_GAMES;
use crate::engine::{Color, Move, Position};
use crate::records::{Ending, GameId, PlayerId, Seat, StoredGame};
use crate::store::documents::notice::Notice;
use crate::store::documents::saved_game::Playing;
use crate::store::state::Store;

impl Store {
    /// The game to resume: the one in progress that was saved last, other than by link.
    pub fn current_game(&self) -> Option<StoredGame> {
        let is_open = |game: &StoredGame| game.ending == Ending::InProgress && game.link.is_none();
        let games = self.games.borrow();
        let open = games.filing.documents.all::<Playing>().filter(|it| is_open(&it.1.game));
        let (key, latest) = open.max_by_key(|(_, playing)| playing.order)?;
        Some(self.with_known_players(latest.game.found_under(GameId::from_key(key)?)))
    }

    /// Saves a game after any change: a move, an undo, its ending, or its being resumed. If another
    /// window has changed it too, [`StoredGame::merged_with`] decides, and a line that differs
    /// branches off under a new id.
    ///
    /// - What follows an undo after the end is such a branch, and is dropped if it ends without a
    ///   move of its own. Only a game by link stays one game, as its result has yet to be sent.
    /// - A game that another window has deleted is saved only once it has a move of its own.
    /// - A game that is left before its first move is dropped.
    /// - A deleted player's seat goes to their [successor](Store::successor).
    pub fn save_game(&mut self, game: &mut StoredGame) {
        if !game.last_seen.is_some_and(|seen| seen.is_final()) || !game.ending.is_final() {
            game.reseat(|player| self.successor(player));
        }
        self.change_games(|games| games.save(game));
        if game.ending.is_final() {
            self.retry();
        }
    }

    /// Takes in a game from elsewhere, as a backup's are.
    pub fn add_game(&mut self, game: StoredGame) {
        self.change_games(|games| _ = games.make(Change::Add(game, None)));
    }

    /// What another window has made of a game since it was read or saved here: moved on in it, taken
    /// moves back, ended it, or [deleted](StoredGame::is_deleted) it.
    pub fn newer_version_of(&self, game: &StoredGame) -> Option<StoredGame> {
        let seen = game.last_seen?;
        match self.with_games(|games| games.filing.find(game.id)) {
            Slot::Game(stored) => (stored.seen() != seen).then(|| self.with_known_players(*stored)),
            Slot::Deleted => Some(StoredGame { is_deleted: true, ..game.clone() }),
            Slot::Free | Slot::Later => None,
        }
    }

    /// Removes games from the history, and saves what was waiting for their room. Returns whether
    /// all are gone.
    pub fn delete_games(&mut self, ids: &[GameId]) -> bool {
        self.change_games(|games| games.delete(ids));
        let is_left = |games: &mut Journal, id| matches!(games.filing.find(id), Slot::Game(_));
        let is_refused = self.with_games(|games| ids.iter().any(|&id| is_left(games, id)));
        if is_refused {
            self.notices.tell(Notice::NotDeleted);
        }
        self.delete_studies_of(ids);
        self.refresh();
        !is_refused
    }

    /// Every game that has begun, in the order of their starts. This reads all months.
    pub fn history(&self) -> Vec<StoredGame> {
        let games = self.with_games(|games| games.filing.all()).into_iter();
        let begun = games.filter(StoredGame::has_begun);
        let mut games: Vec<_> = begun.map(|game| self.with_known_players(game)).collect();
        games.sort_by_cached_key(|stored| stored.id);
        games
    }

    /// The unfinished game that stands at `position`. Studying that is help with it, however the
    /// position came to be on the board.
    pub fn game_standing_at(&self, position: Position) -> Option<StoredGame> {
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
    pub fn read_ahead(&self) -> bool {
        self.with_games(|Journal { filing, .. }| {
            let unread =
                filing.months().into_iter().find(|it| filing.documents.document(it).is_none());
            unread.map(|month| _ = filing.month(&month)).is_some() || filing.documents.upgrade_one()
        })
    }

    /// The games that a player has finished against someone else, oldest first.
    pub fn finished_games_of(&self, player: PlayerId) -> Vec<StoredGame> {
        let mut games = self.history();
        games.retain(|stored| stored.ending.is_final() && stored.color_of(player).is_some());
        games
    }

    /// Those of a player's latest finished games that may still hold drills, oldest first.
    pub fn games_to_search(&self, player: PlayerId) -> Vec<StoredGame> {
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

    /// Gives a player's seat to another, in the games for which `is_meant`.
    pub(crate) fn pass_games_on(
        &mut self,
        from: PlayerId,
        to: PlayerId,
        is_meant: fn(&StoredGame) -> bool,
    ) {
        self.change_games(|games| {
            let sits = |game: &StoredGame| {
                Color::ALL.iter().any(|&it| game.seats[it] == Seat::Player(from))
            };
            for game in games.filing.all().iter().filter(|game| sits(game) && is_meant(game)) {
                games.make(Change::Reseat(game.id, from, to));
            }
        });
    }

    /// A game can outlive its player, if only the game was saved. It is then Guest's.
    fn with_known_players(&self, mut game: StoredGame) -> StoredGame {
        game.reseat(|player| if self.has_known(player) { player } else { PlayerId::GUEST });
        game
    }
}
