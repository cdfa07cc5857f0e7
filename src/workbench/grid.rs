//! A gadget of equal cells with a cursor: a board, a card, a palette. It draws nothing itself.

use super::{Point, Rect, Ui};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub area: Rect,
    pub columns: i32,
    pub rows: i32,
}

/// Cells are given as column and row.
#[derive(Clone, Copy, Debug, Default)]
pub struct GridOutcome {
    /// The cell under the pointer, or under the cursor if the keyboard is in use.
    pub pointed: Option<Point>,
    /// The cell on which the pointer was released, or Enter pressed.
    pub chosen: Option<Point>,
    pub shows_cursor: bool,
}

impl Grid {
    pub fn cell(self, cell: Point) -> Rect {
        let column = self.area.column(cell.x as usize, self.columns as usize, 0);
        column.row(cell.y as usize, self.rows as usize, 0)
    }

    fn cell_at(self, point: Point) -> Option<Point> {
        let Grid { area, columns, rows } = self;
        area.contains(point).then(|| {
            Point::new(
                (point.x - area.x) * columns / area.width,
                (point.y - area.y) * rows / area.height,
            )
        })
    }
}

impl Ui<'_> {
    /// `label` describes the cell under the cursor to a screen reader.
    pub fn grid(&mut self, grid: Grid, cursor: &mut Point, label: &str) -> GridOutcome {
        let touch = self.gadget(grid.area, label);
        if let Some((right, down)) =
            self.take_key(|key| key.direction().filter(|_| touch.has_focus))
        {
            cursor.x = (cursor.x + right).clamp(0, grid.columns - 1);
            cursor.y = (cursor.y + down).clamp(0, grid.rows - 1);
        }
        if let Some(cell) = touch.click.and_then(|point| grid.cell_at(point)) {
            *cursor = cell;
            self.focus_on(grid.area);
        }
        let pointed = match touch.shows_focus {
            true => Some(*cursor),
            false => self.hand.at.and_then(|point| grid.cell_at(point)),
        };
        let chosen = self.is_activated(touch).then_some(*cursor);
        GridOutcome { pointed, chosen, shows_cursor: touch.shows_focus }
    }

    /// The keyboard's cursor round a cell, in two colours so that it shows on any ground.
    pub fn cell_cursor(&mut self, cell: Rect) {
        self.canvas.frame(cell.inset(-2, -1), self.theme.dark);
        self.canvas.frame(cell, self.theme.accent);
        self.canvas.frame(cell.inset(2, 1), self.theme.text);
    }
}
