//! The opening ceremony of 1988: four discs one by one, and a greeting. Nobody has to wait for it.

use crate::audio::Effect;
use crate::narrator::Cue;
use crate::records::PlayerId;
use crate::session::PlayContext;

pub const DISCS: u8 = 4;

#[derive(Default)]
pub struct Ceremony {
    began_at: Option<f64>,
    landed: u8,
}

impl Ceremony {
    /// Runs while the title is on top. Once something else has been, the rest is skipped.
    pub fn update(&mut self, now: f64, context: &mut PlayContext) {
        if self.began_at.is_none() {
            self.began_at = Some(now);
            let player = Some(context.preferences.settings.setup.players[0])
                .filter(|&id| id != PlayerId::GUEST);
            let name = player
                .map(|id| context.store.player_name(id, context.preferences.language).to_owned());
            context.narrator.cue(Cue::Greeting { name });
        }
        let landed = self.dealt(now, context) as u8;
        if std::mem::replace(&mut self.landed, landed) + 1 == landed {
            context.narrator.play(&Effect::Move { square: None, ticks: Vec::new() });
        }
    }

    /// How many discs have fallen, with the way that the next has come.
    pub fn dealt(&self, now: f64, context: &PlayContext) -> f64 {
        let (all, each) = (f64::from(DISCS), 1.2 * context.preferences.pace.flip);
        match self.began_at {
            _ if each == 0.0 || self.landed == DISCS => all,
            Some(began_at) => ((now - began_at) / each).min(all),
            None => 0.0,
        }
    }
}
