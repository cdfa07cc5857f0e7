//! A scrolling table with one row selected.

use super::scroll::Page;
use crate::workbench::{Align, CHAR_WIDTH, Point, Rect, Scroll, Ui};

#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// In characters. Columns of width zero share what the others leave.
    pub width: i32,
    pub align: Align,
}

impl Column {
    pub const REST: Column = Column::left(0);

    pub const fn left(width: i32) -> Column {
        Column { width, align: Align::Left }
    }

    pub const fn right(width: i32) -> Column {
        Column { width, align: Align::Right }
    }

    /// The cells of a row, a character apart. Headings use it to line up with a list.
    pub fn cells(columns: &[Column], row: Rect) -> Vec<Rect> {
        let fixed: i32 = columns.iter().map(|column| (column.width + 1) * CHAR_WIDTH).sum();
        let flexible = columns.iter().filter(|column| column.width == 0).count().max(1) as i32;
        let share = (row.width - fixed) / flexible;
        let mut rest = row.moved(CHAR_WIDTH / 2, 0);
        let cut = |column: &Column| {
            let cell =
                rest.cut_left(if column.width == 0 { share } else { column.width * CHAR_WIDTH });
            rest.cut_left(CHAR_WIDTH);
            cell
        };
        columns.iter().map(cut).collect()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    /// Set it freely: the list scrolls there.
    pub selected: usize,
    /// The row that was last scrolled to, and how many rows there was room for.
    revealed: Option<(usize, usize)>,
    scroll: Scroll,
}

#[derive(Clone, Debug, Default)]
pub struct ListOutcome {
    /// The player clicked a row or moved the selection.
    pub is_picked: bool,
    /// The player pressed Enter, or clicked the row that was already selected.
    pub is_opened: bool,
    /// The index and place of each row shown, for drawing more on it.
    pub rows: Vec<(usize, Rect)>,
}

impl Ui<'_> {
    pub fn list_row_height(&self) -> i32 {
        self.target.0.max(self.by_shape(11, 21))
    }

    /// `cells` is asked only for the rows shown. On a tall canvas a row has room for two lines.
    pub fn list(
        &mut self,
        area: Rect,
        list: &mut List,
        columns: &[Column],
        count: usize,
        cells: impl Fn(usize) -> Vec<String>,
    ) -> ListOutcome {
        let mut inside = self.well(area);
        let Some(last) = count.checked_sub(1) else { return ListOutcome::default() };
        let page = Page::new(inside, count, self.list_row_height());
        list.selected = list.selected.min(last);
        let wanted = (list.selected, page.visible);
        if list.revealed.replace(wanted) != Some(wanted) {
            let least = (list.selected + 1).saturating_sub(page.visible);
            list.scroll.top = list.scroll.top.clamp(least, list.selected);
        }
        self.scroll(&mut inside, &mut list.scroll, page);
        let touch = self.gadget(area, &spoken(&cells(list.selected)));
        self.mark_focus(area, touch);

        let shown = (list.scroll.top..count).take(page.visible);
        let rows: Vec<_> = shown.map(|index| (index, inside.cut_top(page.row_height))).collect();
        for &(index, row) in &rows {
            self.list_row(row, columns, &cells(index), index == list.selected);
        }

        let row_at =
            |point: Option<Point>| rows.iter().find(|it| point.is_some_and(|at| it.1.contains(at)));
        let clicked = row_at(touch.click).filter(|&row| row_at(self.hand.pressed_at) == Some(row));
        let picked = match clicked {
            Some(&(index, _)) => Some(index),
            None => {
                self.take_key(|key| page.step(key, list.selected, last).filter(|_| touch.has_focus))
            }
        };
        let is_opened = match touch.click {
            Some(_) => picked == Some(list.selected),
            None => self.is_activated(touch),
        };
        if let Some(index) = picked {
            list.selected = index;
            self.focus_on(area);
        }
        ListOutcome { is_picked: picked.is_some(), is_opened, rows }
    }

    fn list_row(&mut self, row: Rect, columns: &[Column], texts: &[String], is_selected: bool) {
        if is_selected || self.hovers(row) {
            self.canvas.fill(row, if is_selected { self.theme.accent } else { self.theme.hover });
        }
        self.hotspot(row, &spoken(texts));
        let ink = if is_selected { self.theme.dark } else { self.theme.text };
        for ((cell, column), text) in
            Column::cells(columns, row).into_iter().zip(columns).zip(texts)
        {
            self.label(cell, text, column.align, ink);
        }
    }
}

/// A row as a screen reader hears it.
fn spoken(cells: &[String]) -> String {
    let filled = cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty());
    filled.collect::<Vec<_>>().join(", ")
}
