//! The ladder as a tower of its eight arenas.

use crate::screens::snakes::art::{self, Coat};
use crate::screens::snakes::scenery::{Scenery, arena_title};
use crate::snakes::{ARENAS, Club, Snake};
use crate::workbench::{Align, CHAR_WIDTH, Rect, Ui, shortened, text_width};

const HEAD_WIDTH: i32 = art::TILE.x + 2;
const PICTURE_WIDTH: i32 = 80;

/// The arenas from the top down. The players' snakes stand out. Returns the one that was chosen.
pub fn ladder(ui: &mut Ui, area: Rect, club: &Club) -> Option<usize> {
    let mut chosen = None;
    for (rung, arena) in area.rows::<ARENAS>(2).into_iter().zip((0..ARENAS).rev()) {
        let (title, residents) = (arena_title(ui.language, arena), club.ladder.residents(arena));
        let touch = ui.gadget(rung, &format!("{title}. {}", residents.join(", ")));
        ui.canvas.fill(rung, if touch.is_hovered { ui.theme.hover } else { ui.theme.panel });
        let mut words = rung;
        let picture = words.cut_left(PICTURE_WIDTH);
        // The foot of the view is left out, for what stands higher.
        let clip = ui.canvas.narrow_clip(picture);
        Scenery::of(arena).view(ui, picture.sized(picture.width, (picture.height + 4).max(33)), 1);
        ui.canvas.set_clip(clip);
        let [heading, names] = words.inset(3, 1).moved(2, 0).rows(0);
        ui.label(heading, &title, Align::Left, ui.theme.faint);
        residents_row(ui, names, &Vec::from_iter(residents.iter().filter_map(|it| club.find(it))));
        ui.mark_focus(rung, touch);
        chosen = chosen.or(ui.is_activated(touch).then_some(arena));
    }
    chosen
}

/// In columns, unless a long name pushes its neighbours aside.
fn residents_row(ui: &mut Ui, row: Rect, snakes: &[&Snake]) {
    let needs: Vec<_> = snakes.iter().map(|snake| HEAD_WIDTH + text_width(&snake.name)).collect();
    for (snake, mut place) in snakes.iter().zip(row.columns_for(&needs, CHAR_WIDTH / 2)) {
        art::swatch(ui.canvas, place.cut_left(HEAD_WIDTH), Coat::of(snake));
        let ink = if snake.is_built_in() { ui.theme.text } else { ui.theme.accent };
        ui.label(place, &shortened(&snake.name, place.width), Align::Left, ink);
    }
}
