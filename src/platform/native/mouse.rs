//! Translates the mouse from the window's units into canvas pixels and rows.

use macroquad::miniquad::window::screen_size;

use crate::workbench::{Canvas, Point};

/// What miniquad reports for one notch of the wheel.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

#[derive(Default)]
pub struct Mouse {
    /// Of the picture that the player is pointing at.
    canvas_size: (f32, f32),
    /// The part of a notch that a touchpad has scrolled.
    scrolled: f32,
}

impl Mouse {
    pub fn fit(&mut self, canvas: &Canvas) {
        self.canvas_size = (canvas.width() as f32, canvas.height() as f32);
    }

    pub fn point(&self, x: f32, y: f32) -> Point {
        let ((width, height), (columns, rows)) = (screen_size(), self.canvas_size);
        Point { x: (x * columns / width).floor() as i32, y: (y * rows / height).floor() as i32 }
    }

    /// The rows to scroll down, once there is a whole one.
    pub fn scroll(&mut self, up: f32) -> Option<i32> {
        self.scrolled -= up / WHEEL_NOTCH;
        let rows = self.scrolled as i32;
        self.scrolled = self.scrolled.fract();
        (rows != 0).then_some(rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_touchpads_small_steps_add_up_to_rows() {
        let mut mouse = Mouse::default();
        let rows = [(); 4].map(|()| mouse.scroll(-WHEEL_NOTCH / 2.0));
        assert_eq!(rows, [None, Some(1), None, Some(1)]);
    }
}
