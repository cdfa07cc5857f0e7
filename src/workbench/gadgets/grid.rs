//! A gadget of equal cells with a cursor: a board, a card, a palette. It draws nothing itself.

use crate::workbench::{Point, Rect, Ui};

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
    /// The same, unless the pointer is held down and has slid off the cell where it was pressed.
    pub aimed: Option<Point>,
    /// The cell on which the pointer was both pressed and released, or Enter pressed.
    pub chosen: Option<Point>,
    /// A press ended on any cell.
    pub is_released: bool,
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
        let pressed = self.hand.pressed_at.map(|point| grid.cell_at(point));
        let clicked = touch.click.and_then(|point| grid.cell_at(point));
        let clicked = clicked.filter(|&cell| pressed == Some(Some(cell)));
        if let Some(cell) = clicked {
            *cursor = cell;
            self.focus_on(grid.area);
        }
        let pointed = match touch.shows_focus {
            true => Some(*cursor),
            false => self.hand.at.and_then(|point| grid.cell_at(point)),
        };
        let is_entered = touch.click.is_none() && self.is_activated(touch);
        GridOutcome {
            pointed,
            aimed: pointed.filter(|_| pressed.is_none_or(|cell| cell == pointed)),
            chosen: clicked.or(is_entered.then_some(*cursor)),
            is_released: touch.click.is_some(),
            shows_cursor: touch.shows_focus,
        }
    }

    /// The keyboard's cursor round a cell, in two colours so that it shows on any ground.
    pub fn cell_cursor(&mut self, cell: Rect) {
        self.canvas.frame(cell.inset(-2, -1), self.theme.dark);
        self.canvas.frame(cell, self.theme.accent);
        self.canvas.frame(cell.inset(2, 1), self.theme.text);
    }
}
