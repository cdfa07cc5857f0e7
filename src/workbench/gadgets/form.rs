//! A window of rows. Where they are too high for the canvas, they go on in a second column.

use crate::workbench::{GAP_X, GAP_Y, Rect, Shape, Ui, Window};

const COLUMN_GAP: i32 = 2 * GAP_X;

pub struct Form {
    pub window: Window,
    /// What lies below the rows, across the whole window.
    pub foot: Rect,
    rows: Rect,
    per_column: usize,
    columns: usize,
    taken: usize,
}

impl Form {
    /// The place of the next row.
    pub fn row(&mut self) -> Rect {
        let column = self.rows.column(self.taken / self.per_column, self.columns, COLUMN_GAP);
        let row = column.row(self.taken % self.per_column, self.per_column, GAP_Y);
        self.taken += 1;
        row
    }
}

impl Ui<'_> {
    /// Room for `rows` rows of this `width`, and for a foot of that height.
    pub fn form(&mut self, title: &str, width: i32, rows: usize, foot: i32) -> Form {
        let height = |rows: usize| rows as i32 * (self.row_height() + GAP_Y);
        let is_split = self.shape() == Shape::Wide && height(rows) + foot > self.window_height();
        let (columns, width) = if is_split { (2, 2 * width + COLUMN_GAP) } else { (1, width) };
        let per_column = rows.div_ceil(columns);
        let height = height(per_column);
        let window = self.window(title, width, height + foot);
        let mut foot = window.inside;
        let mut rows = foot.cut_top(height);
        rows.cut_bottom(GAP_Y);
        Form { window, foot, rows, per_column, columns, taken: 0 }
    }
}
