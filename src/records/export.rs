//! Stored games as the exchange formats have them.

use super::{Records, Seat, StoredGame};
use crate::engine::ByColor;
use crate::notation::{Date, Scoresheet};
use crate::text::Language;

impl Records {
    /// `utc_offset` is the seconds by which the clock that dates the game is ahead of UTC.
    pub fn scoresheet(
        &self,
        stored: &StoredGame,
        language: Language,
        utc_offset: i32,
    ) -> Scoresheet {
        let mut sheet = Scoresheet::new(stored.game.clone());
        sheet.names = ByColor::from_fn(|color| match &stored.seats[color] {
            Seat::Computer(level) => language.level_title(*level),
            seat => self.seat_name(seat, language),
        });
        sheet.site = "Giga-Reversi".to_owned();
        sheet.date = Some(Date::from_unix(stored.id.started() + i64::from(utc_offset)));
        sheet
    }
}
