//! Conducts one game and checks every move.

use super::contestant::Contestant;
use super::process::Fault;
use crate::engine::{ByColor, Color, Game, Move};

/// A game that is given up counts as lost by every disc.
const WORST_MARGIN: i32 = -64;

pub enum Ending {
    PlayedOut,
    Resigned(Color),
    Forfeit(Color, Fault),
}

impl Ending {
    pub fn margin_for(&self, color: Color, game: &Game) -> i32 {
        match *self {
            Ending::PlayedOut => game.position().final_lead(color).into(),
            Ending::Resigned(loser) | Ending::Forfeit(loser, _) if loser == color => WORST_MARGIN,
            Ending::Resigned(_) | Ending::Forfeit(..) => -WORST_MARGIN,
        }
    }
}

/// Plays on from the opening in `game`, which is left as the record.
pub fn referee(game: &mut Game, seats: &mut ByColor<&mut Contestant>) -> Ending {
    play_out(game, seats).err().unwrap_or(Ending::PlayedOut)
}

fn play_out(game: &mut Game, seats: &mut ByColor<&mut Contestant>) -> Result<(), Ending> {
    let blame = |color| move |fault| Ending::Forfeit(color, fault);
    for color in Color::ALL {
        seats[color].set_up(game).map_err(blame(color))?;
    }
    while !game.position().is_over() {
        let mover = game.position().to_move();
        let played = if game.position().must_pass() {
            seats[mover].tell(mover, Move::Pass).map_err(blame(mover))?;
            Move::Pass
        } else {
            seats[mover].choose(mover).map_err(blame(mover))?.ok_or(Ending::Resigned(mover))?
        };
        game.play(played).map_err(|why| blame(mover)(Fault::Illegal(played, why)))?;
        seats[!mover].tell(mover, played).map_err(blame(!mover))?;
    }
    Ok(())
}
