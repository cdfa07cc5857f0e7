//! The game's own mouse pointer. miniquad has only the system's shapes, so it is drawn on the canvas.

use std::sync::LazyLock;

use super::messages::Event;
use crate::workbench::{Canvas, Input, Point, Pointer, Rect, Rgb, Sprites};

static ART: LazyLock<Sprites> =
    LazyLock::new(|| Sprites::parse(include_str!("../../assets/pointer.txt")));

#[derive(Default)]
pub struct Mouse {
    at: Option<Point>,
    /// A finger is down, and the moves are its own.
    is_touched: bool,
}

impl Mouse {
    pub fn follow(&mut self, event: &Event) {
        let Event::Input(input) = event else { return };
        match *input {
            Input::Left => *self = Mouse::default(),
            Input::Pressed(_, Pointer::Finger) => *self = Mouse { at: None, is_touched: true },
            Input::Moved(point) | Input::Pressed(point, _) if !self.is_touched => {
                self.at = Some(point)
            }
            _ => {}
        }
    }

    /// Returns whether the mouse is over the canvas, where the system's pointer has to hide.
    pub fn draw(&self, canvas: &mut Canvas) -> bool {
        let Some(tip) = self.at.filter(|&it| canvas.area().contains(it)) else { return false };
        let arrow = ART.named("pointer");
        let area = Rect::new(tip.x, tip.y, 2 * arrow.width(), arrow.height());
        canvas.set_clip(canvas.area());
        canvas.sprite(area, arrow, Point::new(2, 1), |ink| match ink {
            b'#' => Some(Rgb(0x002)),
            b'o' => Some(Rgb(0xFED)),
            b'r' => Some(Rgb(0xE33)),
            b'd' => Some(Rgb(0xA12)),
            _ => None,
        });
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workbench::Target;

    #[test]
    fn only_a_mouse_over_the_canvas_has_a_pointer() {
        let (inside, outside) = (Point::new(639, 255), Point::new(9, -1));
        let finger = Input::Pressed(inside, Pointer::Finger);
        let (mut mouse, mut canvas) = (Mouse::default(), Canvas::new(640, 256, Target::MOUSE));
        for (input, is_shown) in [
            (Input::Moved(inside), true),
            (Input::Moved(outside), false),
            (finger, false),
            (Input::Moved(inside), false),
            (Input::Left, false),
            (Input::Moved(inside), true),
            (Input::Left, false),
        ] {
            mouse.follow(&Event::Input(input.clone()));
            assert_eq!(mouse.draw(&mut canvas), is_shown, "{input:?}");
        }
    }
}
