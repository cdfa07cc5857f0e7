use super::*;
use crate::engine::SquareSet;
use crate::records::{Party, Setup, Start};

fn dealt(setup: Setup) -> impl Iterator<Item = StoredGame> {
    let mut rng = StdRng::seed_from_u64(1);
    (0..40).map(move |_| deal(&setup, Origin::Setup, 0, &mut rng))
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

#[test]
fn a_game_taken_up_from_a_position_is_assisted() {
    let game = table(PERSON, PERSON, UndoRule::Free, "f5").stored.game;
    let setup = Setup { begins: Some(Party::First), ..Setup::default() };
    let stored = deal(&setup, Origin::Continued(game.clone()), 0, &mut StdRng::seed_from_u64(1));
    assert_eq!((stored.seats.white, stored.game, stored.assisted), (PERSON, game, true));
}
