//! A portrait brought to life: it blinks, talks and shows its mood.

use crate::engine::Level;
use crate::narrator::{Mood, Narrator};
use crate::screens::portrait::{Mouth, Portrait, Pose};
use crate::session::Preferences;
use crate::workbench::{Point, Rect, Ui};

const BLINK_EVERY: f64 = 3.4;
const BLINK_LASTS: f64 = 0.14;
/// Seconds for each frame of a mood's movement.
const BEAT: f64 = 0.28;
/// Seconds after the last input for which a face stays lively. A screen at rest costs nothing.
const LIVELY: f64 = 12.0;

#[derive(Clone, Copy)]
pub struct Face {
    /// `None` for the host of a game between people.
    pub level: Option<Level>,
    pub mood: Mood,
}

impl Face {
    /// The width and height with the frame.
    pub const fn size(scale: i32) -> (i32, i32) {
        (Portrait::WIDTH * scale + 4, Portrait::HEIGHT * scale + 2)
    }

    /// In a frame that fills `area`, which has one of the sizes above.
    pub fn show(self, ui: &mut Ui, area: Rect, narrator: &Narrator, preferences: Preferences) {
        let portrait = self.level.map_or_else(Portrait::person, Portrait::of);
        self.show_as(portrait, ui, area, narrator, preferences);
    }

    /// The same for somebody who has no seat.
    pub fn show_as(
        self,
        portrait: &Portrait,
        ui: &mut Ui,
        area: Rect,
        narrator: &Narrator,
        preferences: Preferences,
    ) {
        let mut pose = Pose { mood: self.mood, ..Pose::default() };
        if !preferences.reduces_motion {
            self.enliven(&mut pose, ui, narrator);
        }
        ui.raised(area, ui.theme.dark);
        portrait.draw(
            ui.canvas,
            Point::new(area.x + 2, area.y + 1),
            area.width / Portrait::WIDTH,
            pose,
        );
    }

    fn enliven(self, pose: &mut Pose, ui: &mut Ui, narrator: &Narrator) {
        if narrator.speaker() == self.level {
            pose.mouth = match narrator.mouth() {
                0.55.. => Mouth::Open,
                0.18.. => Mouth::Ajar,
                _ => Mouth::Shut,
            };
        }
        let is_lively = ui.now < ui.hand.stirred_at + LIVELY;
        if self.mood == Mood::Thinking || self.mood == Mood::Triumphant && is_lively {
            pose.beat = (ui.now / BEAT) as usize;
            ui.wake_at((pose.beat + 1) as f64 * BEAT);
        }
        let phase = ui.now % BLINK_EVERY;
        if is_lively {
            pose.is_blinking = phase >= BLINK_EVERY - BLINK_LASTS;
            let next = if pose.is_blinking { BLINK_EVERY } else { BLINK_EVERY - BLINK_LASTS };
            ui.wake_at(ui.now - phase + next);
        }
    }
}
