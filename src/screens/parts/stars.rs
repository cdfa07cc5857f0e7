//! The three stars that can be won from each opponent.

use crate::engine::Level;
use crate::records::StoredGame;
use crate::screens::portrait::Emblem;
use crate::text::Language;
use crate::workbench::{Point, Rect, Ui};

pub const MOST: u8 = StoredGame::MOST_STARS;

#[derive(Clone, Copy)]
pub enum Size {
    Small,
    Large,
}

impl Size {
    pub fn emblem(self, is_won: bool) -> Emblem {
        match (self, is_won) {
            (Size::Small, true) => Emblem::SMALL_STAR,
            (Size::Small, false) => Emblem::SMALL_EMPTY_STAR,
            (Size::Large, true) => Emblem::LARGE_STAR,
            (Size::Large, false) => Emblem::LARGE_EMPTY_STAR,
        }
    }

    pub fn row_width(self) -> i32 {
        i32::from(MOST) * (self.emblem(true).width() + 2)
    }

    /// The place of a star in a row that lies in the middle of `area`.
    pub fn place(self, area: Rect, index: u8) -> Rect {
        let row = area.centered(self.row_width(), self.emblem(true).height());
        row.column(index.into(), MOST.into(), 0)
    }
}

pub fn row(ui: &mut Ui, area: Rect, size: Size, won: u8) {
    for index in 0..MOST {
        emblem(ui, size.place(area, index), size.emblem(index < won));
    }
}

/// In the middle of `area`.
pub fn emblem(ui: &mut Ui, area: Rect, emblem: Emblem) {
    let place = area.centered(emblem.width(), emblem.height());
    emblem.draw(ui.canvas, Point::new(place.x, place.y), 1);
}

pub fn in_words(language: Language, won: u8) -> String {
    language.format("stars.count", &[("count", &won)])
}

/// What earns each star from this opponent.
pub fn feats(language: Language, level: Level) -> [&'static str; MOST as usize] {
    ["stars.first", "stars.second", &format!("task.{level}")].map(|key| language.text(key))
}

/// How to beat this opponent.
pub fn tip(language: Language, level: Level) -> String {
    language.format("opponents.tip", &[("tip", &language.level_tip(level))])
}
