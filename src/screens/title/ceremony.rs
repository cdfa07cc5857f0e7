//! The opening ceremony of 1988: four discs one by one, and a greeting. Nobody has to wait for it.

use crate::narrator::Cue;
use crate::records::PlayerId;
use crate::session::Lobby;
use crate::voice::Effect;

pub const DISCS: u8 = 4;

#[derive(Default)]
pub struct Ceremony {
    began_at: Option<f64>,
    landed: u8,
}

impl Ceremony {
    /// Runs while the title is on top. Once something else has been, the rest is skipped.
    pub fn update(&mut self, now: f64, lobby: &mut Lobby) {
        if self.began_at.is_none() {
            self.began_at = Some(now);
            let player = Some(lobby.preferences.settings.setup.players[0])
                .filter(|&id| id != PlayerId::GUEST);
            let name = player
                .map(|id| lobby.records.player_name(id, lobby.preferences.language).to_owned());
            lobby.narrator.cue(Cue::Greeting { name });
        }
        let landed = self.dealt(now, lobby) as u8;
        if std::mem::replace(&mut self.landed, landed) + 1 == landed {
            lobby.narrator.play(&Effect::Move { ticks: Vec::new() });
        }
    }

    /// How many discs have fallen, with the way that the next has come.
    pub fn dealt(&self, now: f64, lobby: &Lobby) -> f64 {
        let (all, each) = (f64::from(DISCS), 1.2 * lobby.preferences.pace.flip);
        match self.began_at {
            _ if each == 0.0 || self.landed == DISCS => all,
            Some(began_at) => ((now - began_at) / each).min(all),
            None => 0.0,
        }
    }
}
