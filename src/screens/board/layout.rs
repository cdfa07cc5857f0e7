//! Where the board and its squares lie.

use crate::engine::Square;
use crate::workbench::{Grid, Point, Rect, Ui};

/// What the board leaves at its right in landscape.
const SIDEBAR: i32 = 162;
const LANDSCAPE_CELL: i32 = 26;
/// What the coordinates and the frame take of the width on a tall canvas.
const TALL_MARGINS: i32 = 26;
/// The rows that the letters above the board take in portrait, and those for frame and shadow.
const PORTRAIT_MARGINS: (i32, i32) = (10, 7);

/// The 64 squares, without frame or coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardArea(pub Rect);

impl BoardArea {
    /// Squares `cell` rows high, from this corner on.
    pub fn at(x: i32, y: i32, cell: i32) -> BoardArea {
        BoardArea(Rect::new(x, y, 16 * cell, 8 * cell))
    }

    /// Cuts the board's usual place off `room`, frame and coordinates included. In landscape that
    /// leaves the [`SIDEBAR`]; in portrait the top, leaving at least `keep_below` rows.
    pub fn cut_from(ui: &Ui, room: &mut Rect, keep_below: i32) -> BoardArea {
        if !ui.is_tall() {
            let left = room.cut_left(room.width - SIDEBAR);
            return BoardArea(left.moved(44, 16).sized(16 * LANDSCAPE_CELL, 8 * LANDSCAPE_CELL));
        }
        let (above, below) = PORTRAIT_MARGINS;
        let cell =
            ((room.height - keep_below - above - below) / 8).min((room.width - TALL_MARGINS) / 16);
        room.cut_top(above);
        let strip = room.cut_top(8 * cell + below);
        BoardArea(strip.centered(16 * cell, 8 * cell).moved(8, -2))
    }

    /// The frame with so many square pixels round it: at the left, above, at the right and below.
    pub fn rim(self, [left, above, right, below]: [i32; 4]) -> Rect {
        let frame = self.frame();
        let size = (frame.width + 2 * (left + right), frame.height + above + below);
        frame.moved(-2 * left, -above).sized(size.0, size.1)
    }

    pub fn grid(self) -> Grid {
        Grid { area: self.0, columns: 8, rows: 8 }
    }

    /// The inside of a square, within the lines.
    pub fn cell(self, square: Square) -> Rect {
        let cell = self.grid().cell(point_of(square));
        Rect::new(cell.x + 2, cell.y + 1, cell.width - 2, cell.height - 1)
    }

    /// The board with its outer lines and frame.
    pub fn frame(self) -> Rect {
        self.0.sized(self.0.width + 2, self.0.height + 1).inset(-2, -1)
    }

    /// The width and height of a disc.
    pub fn disc_size(self) -> (i32, i32) {
        let height = (self.0.height / 8 - 1) * 5 / 6;
        let height = height + (self.0.height / 8 - 1 - height) % 2;
        (2 * height, height)
    }
}

pub fn point_of(square: Square) -> Point {
    Point::new(square.column().into(), square.row().into())
}

pub fn square_at(cell: Point) -> Square {
    Square::at(cell.x as u8, cell.y as u8).expect("a cell of the board's grid")
}
