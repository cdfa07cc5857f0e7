//! The parts of a table that never move. They are painted once, and copied in every frame.

use super::Decor;
use super::layer::Part;
use crate::engine::Level;
use crate::screens::board::BoardArea;
use crate::workbench::{Canvas, Rect};

/// A part with an empty place is left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places {
    pub room: Rect,
    pub rim: Rect,
    pub board: BoardArea,
    pub shelf: Rect,
}

#[derive(Default)]
pub struct Scenery {
    painted: Option<((Level, Places, Rect), Canvas)>,
}

impl Scenery {
    pub fn draw(&mut self, canvas: &mut Canvas, decor: &Decor, places: Places) {
        let whole = if places.room.is_empty() { places.rim } else { places.room };
        if !canvas.shows(whole) {
            return;
        }
        let key = (decor.level, places, canvas.area());
        self.painted.take_if(|(painted_for, _)| *painted_for != key);
        let (_, painted) = self.painted.get_or_insert_with(|| {
            let mut painted = Canvas::new(canvas.width(), canvas.height(), canvas.target());
            decor.draw(&mut painted, Part::Room, places.room, places.room);
            decor.draw(&mut painted, Part::Shelf, places.shelf, places.shelf);
            if !places.rim.is_empty() {
                painted.dim(places.rim.moved(4, 2));
                decor.draw(&mut painted, Part::Rim, places.rim, places.rim);
                decor.draw_squares(&mut painted, places.board);
            }
            (key, painted)
        });
        canvas.copy_from(painted, whole);
    }
}
