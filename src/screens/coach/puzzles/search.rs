//! Goes through a player's games, for the wins thrown away and for the record of mistakes.

use crate::coach::review::{Card, Effort, Question, Review};
use crate::engine::{ByColor, Color};
use crate::jobs::Report;
use crate::records::{PlayerId, Seat, StoredGame};
use crate::store::Store;

/// Files what `review` has found for those of `seats` who are on the roster. Returns whether any
/// of it was new.
pub fn file_drills(store: &mut Store, review: &Review, seats: &ByColor<Seat>) -> bool {
    let mut is_new = false;
    for color in Color::ALL {
        let Seat::Player(player) = seats[color] else { continue };
        for position in review.wins_thrown_away(color) {
            store.update_practice(player, |practice| is_new |= practice.add_drill(position));
        }
    }
    is_new
}

/// Goes through a player's own moves in their latest games, reviewed or not.
pub struct Search {
    player: PlayerId,
    /// The last is the one in hand.
    games: Vec<(StoredGame, Review)>,
}

impl Search {
    pub fn new(store: &mut Store, player: PlayerId) -> Search {
        let with_review = |stored: StoredGame| {
            let review = Review::new(&stored.game);
            (stored, review)
        };
        let games = store.games_to_search(player).into_iter().map(with_review).collect();
        Search { player, games }
    }

    pub fn is_done(&self) -> bool {
        self.games.is_empty()
    }

    pub fn hear(&mut self, report: &Report) {
        if let Some((_, review)) = self.games.last_mut() {
            review.notebook.hear(report);
        }
    }

    /// Files the games that are through, and returns what to ask about the next.
    pub fn advance(&mut self, store: &mut Store) -> Vec<Question> {
        while let Some((stored, review)) = self.games.last() {
            let is_own = |question: &Question| {
                stored.seats[question.position.to_move()] == Seat::Player(self.player)
            };
            let open: Vec<_> = review.open_questions(Effort::Study).filter(is_own).collect();
            if !open.is_empty() {
                return open;
            }
            file_drills(store, review, &stored.seats);
            // The first moves of a continued game may be anybody's.
            let color = stored.color_of(self.player).filter(|_| !stored.is_continued);
            let card = color.map_or_else(Card::default, |color| review.card(color));
            store.update_practice(self.player, |it| it.add_card(stored.id.key(), card));
            self.games.pop();
        }
        Vec::new()
    }
}
