//! Goes through a player's games, for the wins thrown away and for the record of mistakes.

use super::command::CoachCommand;
use crate::coach::review::{Card, Effort, Question, Review};
use crate::engine::Color;
use crate::jobs::Job;
use crate::records::{PlayerId, Seat, StoredGame};
use crate::session::engine_client::{EngineClient, JobChain};

/// Files what `review` has found in `stored` for the players on the roster. The first moves of a
/// continued game may be anybody's.
pub fn drills_of(review: &Review, stored: &StoredGame) -> CoachCommand {
    let mut drills = Vec::new();
    for color in Color::ALL.into_iter().filter(|_| !stored.is_continued) {
        if let Seat::Player(player) = stored.seats[color] {
            drills.extend(review.wins_thrown_away(color).map(|position| (player, position)));
        }
    }
    CoachCommand::FileDrills(drills)
}

/// Goes through a player's own moves in their latest games. Dropping it stops the engine.
pub struct GameSearch {
    player: PlayerId,
    /// The last is the one in hand.
    games: Vec<(StoredGame, Review)>,
    jobs: JobChain,
}

impl GameSearch {
    pub fn new(player: PlayerId, games: Vec<StoredGame>) -> GameSearch {
        let with_review = |stored: StoredGame| {
            let review = Review::new(&stored.game);
            (stored, review)
        };
        let games = games.into_iter().map(with_review).collect();
        GameSearch { player, games, jobs: JobChain::default() }
    }

    pub fn is_done(&self) -> bool {
        self.games.is_empty()
    }

    pub fn has_failed(&self) -> bool {
        self.jobs.has_failed()
    }

    /// Leaves the engine to somebody else until the next [`GameSearch::work`].
    pub fn pause(&mut self) {
        self.jobs.start_over();
    }

    /// Keeps the engine busy, and returns what there is to file of the games that are through.
    pub fn work(&mut self, engine: &mut EngineClient) -> Vec<CoachCommand> {
        let mut findings = Vec::new();
        if let Some((_, review)) = self.games.last_mut() {
            self.jobs.take_reports().iter().for_each(|report| review.notebook.hear(report));
        }
        while let Some((stored, review)) = self.games.last() {
            let is_own = |question: &Question| {
                stored.seats[question.position.to_move()] == Seat::Player(self.player)
            };
            let open: Vec<_> = review.open_questions(Effort::Study).filter(is_own).collect();
            if !open.is_empty() {
                self.jobs.go_on(engine, || Some(Job::Answer(open)));
                break;
            }
            let color = stored.color_of(self.player).filter(|_| !stored.is_continued);
            let card = color.map_or_else(Card::default, |color| review.card(color));
            findings.push(drills_of(review, stored));
            findings.push(CoachCommand::FileCard(self.player, stored.id.key(), card));
            self.games.pop();
        }
        findings
    }
}
