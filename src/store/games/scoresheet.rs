//! Stored games as the exchange formats have them.

use crate::engine::ByColor;
use crate::notation::{Date, Scoresheet, Verdict};
use crate::records::game::stored_game::{Ending, StoredGame};
use crate::records::players::player::Seat;
use crate::store::state::Store;
use crate::text::Language;

impl Store {
    /// It bears the date that the calendar showed where the game began.
    pub fn scoresheet(&self, stored: &StoredGame, language: Language) -> Scoresheet {
        let started = stored.id.started();
        let offset = stored.utc_offset.unwrap_or_else(|| self.storage.utc_offset_at(started));
        let mut sheet = Scoresheet::new(stored.game.clone());
        sheet.names = ByColor::from_fn(|color| match &stored.seats[color] {
            Seat::Computer(level) => language.level_title(*level),
            seat => self.seat_name(seat, language),
        });
        sheet.site = "Giga-Reversi".to_owned();
        sheet.date = Some(Date::from_unix(started + i64::from(offset)));
        sheet.recorded = stored.ending.forfeited_by().map(|loser| Verdict::Win(!loser));
        sheet.is_on_time = matches!(stored.ending, Ending::OutOfTime(_));
        sheet
    }
}
