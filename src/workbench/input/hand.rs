//! Where the mouse or the finger is, and what it holds down.

use crate::workbench::{Input, Point, Pointer};

#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    /// `None` while the mouse is outside the window or the finger is lifted.
    pub at: Option<Point>,
    /// Where the press began that is still held, or is being released by this input.
    pub pressed_at: Option<Point>,
    /// The focus is marked only for those who use it.
    pub uses_keyboard: bool,
    pub is_finger: bool,
    /// When the player last did anything, on the steady clock.
    pub stirred_at: f64,
}

impl Hand {
    /// Call before the gadgets see `input`.
    pub fn before(&mut self, input: &Input) {
        match *input {
            Input::Moved(point) | Input::Released(point) => self.at = Some(point),
            Input::Pressed(point, pointer) => {
                let is_finger = pointer == Pointer::Finger;
                *self = Hand {
                    at: Some(point),
                    pressed_at: Some(point),
                    uses_keyboard: false,
                    is_finger,
                    ..*self
                };
            }
            Input::Left => (self.at, self.pressed_at) = (None, None),
            Input::Key(_) => self.uses_keyboard = true,
            Input::Wheel(_) | Input::Edited(_) => {}
        }
    }

    /// Call after they have seen it.
    pub fn after(&mut self, input: &Input) {
        if let Input::Released(_) = input {
            self.pressed_at = None;
            self.at = self.at.filter(|_| !self.is_finger);
        }
    }
}
