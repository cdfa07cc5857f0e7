//! From the choices in the New game requester to a game: lots, colours and handicap.

use rand::Rng;

use crate::engine::{ByColor, Color, Game, Position};
use crate::platform::Now;
use crate::records::{Clocks, Mode, Party, Setup, Start, StoredGame};

/// What a game is played from.
#[derive(Clone, Debug)]
pub enum Origin {
    /// The four discs that the setup names, with its handicap.
    Setup,
    /// An opening that the engine has drawn.
    Opening(Position),
    /// Moves that were already played. Such a game counts for nothing.
    Continued(Game),
}

/// Who plays on from `position`: those who played the game it is from, each with their own
/// discs. From a stranger's game, the first of the `usual` parties has the move.
pub fn setup_to_play_on(position: Position, own: Option<&StoredGame>, usual: Setup) -> Setup {
    let Some(stored) = own else { return Setup { begins: Some(Party::First), ..usual } };
    let setup = stored.rematch();
    let is_first = setup.seat(Party::First) == stored.seats[position.to_move()];
    Setup { begins: Some(if is_first { Party::First } else { Party::Second }), ..setup }
}

pub fn deal(setup: &Setup, origin: Origin, now: Now, rng: &mut impl Rng) -> StoredGame {
    let first_begins = setup.begins.map_or_else(|| rng.random(), |party| party == Party::First);
    let opener = match &origin {
        Origin::Setup if setup.start == Start::Giga => {
            let first =
                setup.color.unwrap_or_else(|| Color::ALL[usize::from(rng.random::<bool>())]);
            if first_begins { first } else { !first }
        }
        Origin::Setup => Color::Black,
        Origin::Opening(position) => position.to_move(),
        Origin::Continued(game) => game.position().to_move(),
    };
    let party_of =
        |color| if (color == opener) == first_begins { Party::First } else { Party::Second };
    let is_continued = matches!(origin, Origin::Continued(_));
    let game = match origin {
        Origin::Setup => {
            let discs = if setup.start == Start::Giga { Position::GIGA } else { Position::OTHELLO };
            let helped = if party_of(opener) == setup.handicap_for { opener } else { !opener };
            Game::new(discs.with_to_move(opener).with_handicap(helped, setup.handicap))
        }
        Origin::Opening(position) => Game::new(position),
        Origin::Continued(game) => game,
    };
    let seats = ByColor::from_fn(|color| setup.seat(party_of(color)));
    let mut stored =
        StoredGame::new(now.unix, seats, game, setup.undo_rule()).in_zone(now.utc_offset);
    (stored.assisted, stored.is_continued) = (is_continued, is_continued);
    let is_timed = setup.mode != Mode::Watch && !is_continued;
    stored.clocks = setup.clock.filter(|_| is_timed).map(Clocks::new);
    if is_continued { stored } else { stored.dealt_from(setup) }
}
