//! The sixteen portraits with their stars, weakest first.

use crate::engine::Level;
use crate::narrator::Mood;
use crate::records::Statistics;
use crate::screens::parts::stars::{self, Size};
use crate::screens::portrait::{Portrait, Pose};
use crate::workbench::{Align, Grid, Point, Rect, Ui};

const NAME: i32 = 9;
const STARS: i32 = 7;
/// The least room for one.
pub const CARD: (i32, i32) = (Portrait::WIDTH + 8, Portrait::HEIGHT + NAME + STARS + 3);

pub enum Pick {
    /// The keyboard's cursor has moved there.
    Pointed(Level),
    Chosen(Level),
}

/// Four abreast, or more if `area` is too low for that.
pub fn grid(area: Rect) -> Grid {
    let count = Level::all().len() as i32;
    let rows = (area.height / CARD.1).clamp(2, 4);
    Grid { area, columns: (count + rows - 1) / rows, rows }
}

pub fn show(ui: &mut Ui, grid: Grid, selected: Level, statistics: &Statistics) -> Option<Pick> {
    let language = ui.language;
    let cell_of = |level: Level| {
        Point::new(level.rank() as i32 % grid.columns, level.rank() as i32 / grid.columns)
    };
    let level_at = |cell: Point| Level::all().nth((cell.y * grid.columns + cell.x) as usize);
    let spoken = |level| {
        format!(
            "{}, {}",
            language.level_name(level),
            stars::in_words(language, statistics.stars(level))
        )
    };
    let mut cursor = cell_of(selected);
    ui.prefer_focus(grid.area);
    let about = format!("{}. {}", spoken(selected), language.level_description(selected));
    let outcome = ui.grid(grid, &mut cursor, &about);
    for level in Level::all() {
        let cell = grid.cell(cell_of(level));
        ui.hotspot(cell, &spoken(level));
        let card =
            cell.centered((cell.width - 4).min(CARD.0 + 20), (cell.height - 1).min(CARD.1 + 8));
        let is_pointed = outcome.pointed.and_then(level_at) == Some(level);
        show_card(ui, card, level, statistics.stars(level), level == selected, is_pointed);
        if level == selected && outcome.shows_cursor {
            ui.canvas.frame(card.inset(-2, -1), ui.theme.text);
        }
    }
    let pointed = level_at(cursor).filter(|&level| level != selected).map(Pick::Pointed);
    outcome.chosen.and_then(level_at).map(Pick::Chosen).or(pointed)
}

fn show_card(ui: &mut Ui, card: Rect, level: Level, won: u8, is_selected: bool, is_pointed: bool) {
    let theme = ui.theme;
    let fill = if is_pointed { theme.hover } else { theme.panel };
    let ink = if is_selected { theme.accent } else { theme.text };
    ui.canvas.fill(card.moved(2, 1), theme.shadow);
    ui.canvas.fill(card, fill);
    let mut inside = card.centered(card.width, CARD.1 - 2);
    let picture = inside.cut_top(Portrait::HEIGHT).centered(Portrait::WIDTH, Portrait::HEIGHT);
    let mood = if won == stars::MOST { Mood::Beaten } else { Mood::Calm };
    Portrait::of(level).draw(
        ui.canvas,
        Point::new(picture.x, picture.y),
        1,
        Pose { mood, ..Pose::default() },
    );
    ui.label(inside.cut_top(NAME + 1), &ui.language.level_name(level), Align::Center, ink);
    stars::row(ui, inside, Size::Small, won);
    if is_selected {
        ui.canvas.frame(card, theme.accent);
        ui.canvas.frame(card.inset(-2, -1), theme.accent);
    }
}
