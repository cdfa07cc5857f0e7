//! The opening ceremony: a greeting, four discs one by one, and the question who plays.

use crate::engine::{Position, SquareSet};
use crate::narrator::Cue;
use crate::records::{PlayerId, Start};
use crate::screens::Desk;
use crate::screens::board::Scene;
use crate::screens::new_game::NewGame;
use crate::voice::Effect;

const DISCS: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub enum Intro {
    #[default]
    Waiting,
    Dealing {
        dealt: usize,
        next_at: f64,
    },
    Done,
}

impl Intro {
    pub fn update(&mut self, desk: &mut Desk) {
        let next_at = desk.now.seconds + 1.2 * desk.pace().flip;
        *self = match *self {
            _ if desk.table.is_some() => Intro::Done,
            Intro::Waiting => {
                let player =
                    Some(desk.settings().setup.players[0]).filter(|&id| id != PlayerId::GUEST);
                let name =
                    player.map(|id| desk.records.player_name(id, desk.language()).to_owned());
                desk.narrator.cue(Cue::Greeting { name });
                Intro::Dealing { dealt: 0, next_at }
            }
            Intro::Dealing { dealt: DISCS, next_at } if desk.now.seconds >= next_at => {
                NewGame::open(desk);
                Intro::Done
            }
            Intro::Dealing { dealt, next_at: due } if desk.now.seconds >= due => {
                desk.narrator.play(&Effect::Move { ticks: Vec::new() });
                Intro::Dealing { dealt: dealt + 1, next_at }
            }
            unchanged => unchanged,
        };
        if let Intro::Dealing { next_at, .. } = *self {
            desk.wake_at(next_at);
        }
    }

    /// The board before the first game.
    pub fn scene(self, desk: &Desk) -> Scene {
        let position = if desk.settings().setup.start == Start::Giga {
            Position::GIGA
        } else {
            Position::OTHELLO
        };
        let dealt = if let Intro::Dealing { dealt, .. } = self { dealt } else { DISCS };
        let hidden: SquareSet = (!position.empties()).skip(dealt).collect();
        Scene { hidden, takes_input: true, ..Scene::still(position) }
    }
}
