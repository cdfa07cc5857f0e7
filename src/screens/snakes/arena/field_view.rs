//! Draws the field of a battle.

use super::playback::{Playback, Spark};
use crate::screens::snakes::art;
use crate::snakes::{Cell, Direction, FIELD_SIDE, Spot};
use crate::workbench::{Canvas, Grid, Point, Rect, Ui, text_height};

/// A cell where there is no room for the pictures at full size.
pub const MINI_CELL: Point = Point::new(14, 7);

const BANNER_WIDTH: i32 = 300;

/// Fills `area` with the walls and the field. The snake in seat `sight` gets a frame around the
/// cells that it sees.
pub fn field(ui: &mut Ui, area: Rect, playback: &Playback, sight: Option<usize>, sparks: &[Spark]) {
    if !ui.canvas.shows(area) {
        return;
    }
    let inside =
        area.centered(area.width / FIELD_SIDE * FIELD_SIDE, area.height / FIELD_SIDE * FIELD_SIDE);
    let grid = Grid { area: inside, columns: FIELD_SIDE, rows: FIELD_SIDE };
    art::bricks(ui.canvas, area);
    for (x, y) in (0..FIELD_SIDE).flat_map(|y| (0..FIELD_SIDE).map(move |x| (x, y))) {
        ui.canvas.fill(place(grid, Cell { x, y }), art::LAWN[(x + y) as usize % 2]);
    }
    let clip = ui.canvas.set_clip(inside);
    let field = playback.battle().field();
    if let Some(seat) =
        sight.filter(|&seat| playback.state().is_under_way() && field.is_alive(seat))
    {
        let head = place(grid, field.body(seat)[0]);
        ui.canvas.frame(
            head.inset(-Spot::REACH * head.width, -Spot::REACH * head.height),
            ui.theme.hover,
        );
    }
    (0..field.seats()).for_each(|seat| snake(ui.canvas, grid, playback, seat));
    for &(cell, progress) in sparks {
        let cell = place(grid, cell);
        let growth = (progress * f64::from(cell.height)) as i32 + 1;
        art::sign(ui.canvas, cell.inset(-2 * growth, -growth), "spark");
    }
    ui.canvas.set_clip(clip);
}

/// A message on the field. While the battle is under way, it keeps clear of the first snake's head.
pub fn banner(ui: &mut Ui, field: Rect, text: &str, playback: &Playback) {
    let height = text_height(text, BANNER_WIDTH);
    let head = playback.battle().field().body(0).front();
    let room = match head.filter(|_| playback.state().is_under_way()) {
        Some(head) if head.y > FIELD_SIDE / 2 => field.inset(0, 10).cut_top(height),
        Some(_) => field.inset(0, 10).cut_bottom(height),
        None => field,
    };
    let place = room.centered(BANNER_WIDTH, height);
    ui.raised(place.inset(-12, -5), ui.theme.background);
    ui.centered_paragraph(place, text, ui.theme.text);
}

fn place(grid: Grid, cell: Cell) -> Rect {
    grid.cell(Point::new(cell.x, cell.y))
}

fn snake(canvas: &mut Canvas, grid: Grid, playback: &Playback, seat: usize) {
    let body = playback.battle().field().body(seat);
    let is_biting = playback.battle().last_move(seat).is_some_and(|made| made.victim.is_some());
    for (index, &cell) in body.iter().enumerate() {
        let way_to = |other: Option<usize>| {
            let other = *body.get(other?)?;
            Direction::ALL.into_iter().find(|&direction| cell.neighbour(direction) == other)
        };
        let (name, facing) = match (way_to(index.checked_sub(1)), way_to(Some(index + 1))) {
            (None, None) => ("dead", Direction::Up),
            (None, Some(back)) => (if is_biting { "bite" } else { "head" }, back.opposite()),
            (Some(ahead), None) => ("tail", ahead),
            (Some(ahead), Some(back)) if back == ahead.opposite() => ("straight", ahead),
            // A bend joins the way it faces and the next one clockwise.
            (Some(ahead), Some(back)) => {
                ("bend", if ahead.clockwise() == back { ahead } else { back })
            }
        };
        art::tile(canvas, place(grid, cell), name, facing, playback.coat(seat));
    }
}
