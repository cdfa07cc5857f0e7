use rand::SeedableRng;
use rand::rngs::StdRng;

use super::{Origin, deal, setup_to_play_on};
use crate::engine::{Color, Game, Level, Position, SquareSet};
use crate::platform::Now;
use crate::records::{Party, PlayerId, Seat, Setup, Standing, Start, StoredGame};

const PERSON: Seat = Seat::Player(PlayerId::GUEST);

fn dealt(setup: Setup) -> impl Iterator<Item = StoredGame> {
    let mut rng = StdRng::seed_from_u64(1);
    (0..40).map(move |_| deal(&setup, Origin::Setup, Now::default(), &mut rng))
}

fn person_begins(stored: &StoredGame) -> bool {
    stored.seats[stored.game.position().to_move()] == PERSON
}

#[test]
fn by_default_the_person_is_green_on_the_1988_start_and_a_lot_decides() {
    for stored in dealt(Setup::default()) {
        assert_eq!(stored.seats.black, PERSON);
        assert_eq!(stored.game.start().with_to_move(Color::Black), Position::GIGA);
    }
    assert!((10..=30).contains(&dealt(Setup::default()).filter(person_begins).count()));
}

#[test]
fn on_the_othello_start_whoever_begins_has_green() {
    for party in [Party::First, Party::Second] {
        for stored in
            dealt(Setup { start: Start::Othello, begins: Some(party), ..Setup::default() })
        {
            assert_eq!(stored.game.start(), Position::OTHELLO);
            assert_eq!(person_begins(&stored), party == Party::First);
        }
    }
}

#[test]
fn the_handicap_goes_to_its_party_whatever_the_lots_say() {
    for stored in dealt(Setup { color: None, handicap: 3, ..Setup::default() }) {
        let color = stored.color_of(PlayerId::GUEST).unwrap();
        assert_eq!((stored.game.start().discs(color) & SquareSet::CORNERS).len(), 3);
    }
}

fn opened(moves: &str) -> Game {
    let mut game = Game::new(Position::OTHELLO);
    moves.split_whitespace().for_each(|played| game.play(played.parse().unwrap()).unwrap());
    game
}

fn played_on(game: Game, own: Option<&StoredGame>) -> StoredGame {
    let setup = setup_to_play_on(game.position(), own, Setup::default());
    deal(&setup, Origin::Continued(game), Now::default(), &mut StdRng::seed_from_u64(1))
}

#[test]
fn whoever_plays_on_from_a_strangers_game_has_the_move_and_it_counts_for_nothing() {
    let stored = played_on(opened("f5"), None);
    assert_eq!(stored.standing(), Standing::Continued);
    assert_eq!((stored.seats.white, stored.game), (PERSON, opened("f5")));
}

#[test]
fn playing_on_from_ones_own_game_keeps_sides_and_opponent_whoever_is_to_move() {
    for own in dealt(Setup { start: Start::Othello, level: Level::Giga7, ..Setup::default() }) {
        for moves in ["f5", "f5 f6"] {
            assert_eq!(played_on(opened(moves), Some(&own)).seats, own.seats);
        }
    }
}
