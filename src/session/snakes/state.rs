//! Carries out Snake Battle's commands, each as one change to the saved club.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::{SnakeCommand, SnakeEvent, SnakeSelection};
use crate::platform::Now;
use crate::snakes::{
    Battle, Climb, Club, Lock, MATCH_BATTLES, Match, Settlement, Snake, SnakeId, first_bite_seed,
    fresh_seed, with_first_rivals,
};
use crate::store::Store;

#[derive(Default)]
pub struct SnakeSession {
    pub selection: SnakeSelection,
    /// The snakes and the seed of the battle that counts if it is watched to its end.
    battle: Option<(Vec<Snake>, u64)>,
}

impl SnakeSession {
    pub fn apply(
        &mut self,
        command: SnakeCommand,
        store: &mut Store,
        rng: &mut StdRng,
        now: Now,
    ) -> Vec<SnakeEvent> {
        store.update_club(|club| {
            let event = self.change(command, club, rng, now);
            event
                .into_iter()
                .chain(club.call_off_stray_bet().then_some(SnakeEvent::BetOff))
                .collect()
        })
    }

    fn change(
        &mut self,
        command: SnakeCommand,
        club: &mut Club,
        rng: &mut StdRng,
        now: Now,
    ) -> Option<SnakeEvent> {
        match command {
            SnakeCommand::Hatch { name, skin } => {
                let id = SnakeId(unrepeatable(rng, now).random());
                let hatched = club.hatch(Snake { id, ..Snake::new(name, skin) });
                hatched.iter().for_each(|snake| self.selection.look_at(snake.id));
                return Some(SnakeEvent::Saved(hatched));
            }
            SnakeCommand::Amend { seen, name, skin } => {
                let wished = Snake { name, skin, ..seen.clone() };
                return Some(SnakeEvent::Saved(club.amend(&seen, &wished)));
            }
            SnakeCommand::Lock { seen, password } => {
                let lock = password.map(|it| Lock::new(&it, &mut unrepeatable(rng, now)));
                return Some(SnakeEvent::Saved(club.amend(&seen, &Snake { lock, ..seen.clone() })));
            }
            SnakeCommand::Teach { seen, deck } => {
                return Some(SnakeEvent::Taught(club.teach(&seen, &deck)));
            }
            SnakeCommand::Receive(snake) => {
                let arrival = club.receive(snake);
                let snake = club.find(arrival.name())?.clone();
                return Some(SnakeEvent::Received(arrival, snake));
            }
            SnakeCommand::Dismiss(id) => club.dismiss(id),
            SnakeCommand::SetEditorLevel(level) => club.editor_level = level,
            SnakeCommand::Seat(seat, id) => club.seat(seat, id),
            SnakeCommand::Unseat(id) => club.unseat(id),
            SnakeCommand::SendIn(id) => club.send_in(id),
            SnakeCommand::OpenPurse => return club.refill().map(SnakeEvent::Refilled),
            SnakeCommand::PlaceBet(bet) => club.place_bet(bet),
            SnakeCommand::AcknowledgeBet => club.untold = None,
            SnakeCommand::BeginBattle => {
                let (snakes, seed) = (club.fighters(), fresh_seed(rng));
                let settlement = club.bet.take().and_then(|bet| club.settle(bet, &snakes, seed));
                return Some(self.begin(snakes, seed, settlement));
            }
            SnakeCommand::BeginLessonBattle(pupil) => {
                let snakes = with_first_rivals(club.get(pupil)?);
                let seed = first_bite_seed(&snakes, rng);
                club.lineup.clear();
                return Some(self.begin(snakes, seed, None));
            }
            SnakeCommand::FinishBattle => {
                let (snakes, seed) = self.battle.take()?;
                let lengths = Battle::new(&Vec::from_iter(&snakes), seed).finish();
                club.enter_battle(&snakes, seed, &lengths);
            }
            SnakeCommand::PlayMatch => {
                let played = Match::play(club.fighters(), MATCH_BATTLES, rng.random());
                let changes = club.enter_match(&played);
                return Some(SnakeEvent::MatchPlayed(played, changes));
            }
            SnakeCommand::Climb(id) => {
                let Some(challenger) = club.get(id) else {
                    return Some(SnakeEvent::ChallengerGone);
                };
                let climb = Climb::play(club, &challenger.name, rng.random());
                let changes = club.enter_climb(&climb);
                self.selection.look_at(id);
                return Some(SnakeEvent::Climbed(climb, changes));
            }
        }
        None
    }

    fn begin(
        &mut self,
        snakes: Vec<Snake>,
        seed: u64,
        settlement: Option<Settlement>,
    ) -> SnakeEvent {
        self.battle = Some((snakes.clone(), seed));
        SnakeEvent::BattleBegun { snakes, seed, settlement }
    }
}

/// With the time mixed in, even a fixed `--seed` gives a fresh salt or id.
fn unrepeatable(rng: &mut StdRng, now: Now) -> StdRng {
    StdRng::seed_from_u64((rng.random::<i64>() ^ now.unix) as u64)
}
