//! A page with a tab for each colour, and under it two lists of lines and the chosen one's board.

use crate::engine::{ByColor, Color, Game, Position};
use crate::screens::board::{BoardArea, BoardView, Scene, draw_disc};
use crate::session::Preferences;
use crate::workbench::{
    Align, Button, CHAR_WIDTH, Column, GAP_X, GAP_Y, LINE_HEIGHT, List, Rect, Ui,
};

const DISC: (i32, i32) = (16, 8);
const LISTS_WIDTH: i32 = 272;

pub struct Table<'a> {
    /// Above the first column, and above the others.
    pub headings: [&'a str; 2],
    pub columns: &'a [Column],
    pub rows: &'a [Row],
    /// What to say in place of no rows.
    pub if_empty: &'a str,
}

pub struct Row {
    pub cells: Vec<String>,
    /// What opening the row puts on the board.
    pub line: Game,
    /// Whether the first cell is moves, of which the last matter most.
    pub is_moves: bool,
}

impl Row {
    pub fn of_moves(line: Game, figures: impl IntoIterator<Item = String>) -> Row {
        let moves: Vec<_> = line.path().iter().map(|it| it.name()).collect();
        let moves = if moves.is_empty() { "1. ?".to_owned() } else { moves.join(" ") };
        Row { cells: [moves].into_iter().chain(figures).collect(), line, is_moves: true }
    }

    fn fitted(&self, width: i32) -> Vec<String> {
        let (mut cells, room) = (self.cells.clone(), (width / CHAR_WIDTH) as usize);
        if self.is_moves && cells[0].len() > room {
            cells[0] = format!("…{}", &cells[0][cells[0].len() + 1 - room / 3 * 3..]);
        }
        cells
    }
}

pub enum Wish {
    Color(Color),
    Open(Game),
}

#[derive(Default)]
pub struct TwoLists {
    pub lists: [List; 2],
    /// The list whose selected line is on the board.
    last_picked: usize,
    board: BoardView,
}

impl TwoLists {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        preferences: Preferences,
        mut area: Rect,
        tabs: (ByColor<String>, Color),
        tables: [Table; 2],
    ) -> Option<Wish> {
        let (mut wish, (labels, chosen)) = (None, tabs);
        for (place, color) in ui.cut_row(&mut area).columns::<2>(GAP_X).into_iter().zip(Color::ALL)
        {
            let name = format!("{} · {}", preferences.color_name(color), labels[color]);
            let label = format!("  {}", if ui.is_tall() { &labels[color] } else { &name });
            if ui.button(place, Button::new(&label).spoken(&name).lit(color == chosen)) {
                wish = Some(Wish::Color(color));
            }
            let disc = place.sized(DISC.0 + 14, place.height).centered(DISC.0, DISC.1);
            ui.canvas.ellipse(disc.inset(-2, -1), ui.theme.dark);
            draw_disc(ui, preferences, disc, color);
        }
        ui.keep_for_notes({ area }.cut_bottom(2 * LINE_HEIGHT + 4));
        if !ui.is_tall() && !ui.is_sideways() {
            let cell = ((area.height - 20) / 8).min((area.width - LISTS_WIDTH - 34) / 16);
            let side = area.cut_left(16 * cell + 34).centered(16 * cell + 34, 8 * cell + 20);
            let row = |index: usize| tables[index].rows.get(self.lists[index].selected);
            let row = row(self.last_picked).or(row(1 - self.last_picked));
            let scene = row.map_or(Scene::still(Position::OTHELLO), |it| Scene::after(&it.line));
            self.board.show(ui, preferences, BoardArea::at(side.x + 18, side.y + 14, cell), scene);
        }
        let places: [Rect; 2] =
            if ui.is_sideways() { area.columns(GAP_X) } else { area.rows(GAP_Y) };
        for (index, (mut place, table)) in places.into_iter().zip(tables).enumerate() {
            let list = &mut self.lists[index];
            let heading = place.cut_top(LINE_HEIGHT + 2).inset(6, 0);
            ui.label(heading, table.headings[0], Align::Left, ui.theme.text);
            ui.label(heading, table.headings[1], Align::Right, ui.theme.faint);
            // A scroll bar may take some of the row.
            let width = Column::cells(table.columns, place.inset(12, 0))[0].width;
            let outcome = ui.list(place, list, table.columns, table.rows.len(), |it| {
                table.rows[it].fitted(width)
            });
            if outcome.is_picked {
                self.last_picked = index;
            }
            if table.rows.is_empty() {
                ui.centered_paragraph(place.inset(12, 2), table.if_empty, ui.theme.faint);
            } else if outcome.is_opened {
                wish = Some(Wish::Open(table.rows[list.selected].line.clone()));
            }
        }
        wish
    }
}
