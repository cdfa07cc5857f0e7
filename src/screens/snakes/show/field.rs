//! Draws an arena with the battle in it, whole or in close-up.

use std::f64::consts::TAU;

use super::bodies::{Body, Place, disc};
use super::layout::Layout;
use super::playback::Playback;
use crate::screens::parts::copper::scatter;
use crate::screens::snakes::art::{self, Coat};
use crate::screens::snakes::scenery::{Scenery, WALL};
use crate::snakes::{Bite, Cell, Direction, FIELD_SIDE, Spot};
use crate::workbench::{Canvas, Rect, Rgb, Ui};

/// The side of a head's tile, and of a sign's.
const HEAD: i32 = 11;
const SIGN: i32 = 9;
/// Cells that a swallowed bite travels in a step.
const DIGESTION: f32 = 0.8;
const CRUMBS: i32 = 9;
/// The share of a splash in which the ground shakes.
const SHAKE: f64 = 0.3;

/// Where the whole field lies on the canvas, most of it out of sight in a close-up.
#[derive(Clone, Copy)]
struct Camera {
    field: Rect,
    zoom: i32,
}

impl Camera {
    fn new(window: Rect, close_up: Option<Cell>) -> Camera {
        let Some(cell) = close_up else { return Camera { field: window, zoom: 1 } };
        let side = window.height;
        let shift = |at: i32| ((2 * at + 1) * side / FIELD_SIDE - side / 2).clamp(0, side);
        let field = window.moved(-2 * shift(cell.x), -shift(cell.y));
        Camera { field: field.sized(2 * window.width, 2 * side), zoom: 2 }
    }

    fn cell(self) -> f32 {
        (self.field.height / FIELD_SIDE) as f32
    }

    fn place(self, Cell { x, y }: Cell) -> Place {
        let along = |start: i32, at: i32| start as f32 + (at as f32 + 0.5) * self.cell();
        (along(self.field.x / 2, x), along(self.field.y, y))
    }

    /// The square round a place, for a tile of this side.
    fn square(self, (x, y): Place, side: i32) -> Rect {
        let side = side * self.zoom;
        let start = |middle: f32| (middle - side as f32 / 2.0).floor() as i32;
        Rect::new(2 * start(x), start(y), 2 * side, side)
    }
}

/// The view, the walls and the field. The snake in seat `sight` gets a frame around the cells that
/// it sees. If `is_still`, the snakes go from cell to cell and nothing else moves.
pub fn stadium(
    ui: &mut Ui,
    layout: &Layout,
    arena: usize,
    playback: &Playback,
    sight: Option<usize>,
    is_still: bool,
) {
    let (scenery, window) = (Scenery::of(arena), layout.field);
    if playback.splashes(ui.now).next().is_some() {
        ui.animate();
    }
    if !ui.canvas.shows(window) {
        return;
    }
    ui.canvas.fill(ui.room(), scenery.margin);
    scenery.view(ui, layout.view, 1);
    if !is_still && playback.step() > 0 && playback.step() < playback.chronicle().last_step() {
        scenery.drifters(ui.canvas, layout.view, ui.now);
    }
    scenery.wall(ui.canvas, layout.walls, 1);
    scenery.wall(ui.canvas, Rect { y: window.y - WALL, height: WALL, ..layout.view }, 1);

    let mut camera = Camera::new(window, playback.close_up());
    let jolt = playback.splashes(ui.now).find(|&(bite, age)| age < SHAKE && bite.streak == 0);
    if let Some((_, age)) = jolt.filter(|_| !is_still) {
        camera.field.y += camera.zoom * if (age * 20.0) as i32 % 2 == 0 { 1 } else { -1 };
    }
    scenery.ground(ui, window, camera.field, camera.zoom);
    let clip = ui.canvas.narrow_clip(window);
    ui.canvas.dither({ window }.cut_top(2), scenery.shade);
    let progress = if is_still { 0.0 } else { playback.progress() as f32 };
    let seats = 0..playback.chronicle().snakes().len();
    let heads: Vec<_> = seats
        .map(|seat| body(ui.canvas, camera, playback, seat, progress, scenery.shade))
        .collect();
    for (seat, place) in heads.into_iter().enumerate() {
        let Some(place) = place else { continue };
        head(ui.canvas, camera, playback, seat, place);
        if sight == Some(seat) {
            corners(
                ui.canvas,
                camera.square(place, Spot::SIDE * camera.cell() as i32 / camera.zoom),
            );
        }
    }
    for (bite, age) in playback.splashes(ui.now) {
        splash(ui.canvas, camera, bite, playback.coat(bite.victim), (!is_still).then_some(age));
    }
    ui.canvas.set_clip(clip);
}

/// Returns where the head belongs, if the snake lives.
fn body(
    canvas: &mut Canvas,
    camera: Camera,
    playback: &Playback,
    seat: usize,
    progress: f32,
    shade: Rgb,
) -> Option<Place> {
    let (chronicle, step, coat) = (playback.chronicle(), playback.step(), playback.coat(seat));
    let cells = chronicle.field(step).body(seat);
    let tail = *cells.back()?;
    if cells.len() == 1 {
        art::tile(canvas, camera.square(camera.place(tail), SIGN), "dead", Direction::Up, coat);
        return None;
    }
    let next = chronicle.made(step + 1, seat);
    let path: Vec<_> =
        next.iter().map(|it| &it.to).chain(cells).map(|&cell| camera.place(cell)).collect();
    // A tail that is about to be bitten where it lies has to stay there.
    let is_dragged = next.is_some_and(|it| it.victim.is_none())
        && chronicle.bites_at(step + 1).all(|bite| bite.cell != tail);
    let span = (
        if next.is_some() { 1.0 - progress } else { 0.0 },
        (path.len() - 1) as f32 - if is_dragged { progress } else { 0.0 },
    );
    let swallowed = chronicle.bites().iter().filter(|bite| bite.biter == seat && bite.step <= step);
    let lumps: Vec<_> = swallowed
        .rev()
        .take(3)
        .map(|it| ((step - it.step) as f32 + progress) * DIGESTION)
        .collect();
    let body = Body { path: &path, span, lumps: &lumps, cell: camera.cell(), coat };
    body.draw(canvas, Some(shade));
    Some(body.at(0.0))
}

fn head(canvas: &mut Canvas, camera: Camera, playback: &Playback, seat: usize, place: Place) {
    let (chronicle, step, coat) = (playback.chronicle(), playback.step(), playback.coat(seat));
    let (cells, next) = (chronicle.field(step).body(seat), chronicle.made(step + 1, seat));
    let next = next.filter(|_| playback.progress() > 0.0);
    let ahead = Direction::ALL.into_iter().find(|&way| cells[1].neighbour(way) == cells[0]);
    let facing = next.map(|it| it.direction).or(ahead).unwrap_or(Direction::Up);
    let name = match next.or(chronicle.made(step, seat)) {
        Some(made) if made.victim.is_some() => "field-bite",
        None if step > 0 => "field-stuck",
        _ => "field-head",
    };
    art::tile(canvas, camera.square(place, HEAD), name, facing, coat);
    if chronicle.leader(step) == Some(seat) {
        art::sign(canvas, camera.square(place, SIGN).moved(0, -8 * camera.zoom), "field-crown");
    }
}

/// The corners of a viewfinder.
fn corners(canvas: &mut Canvas, area: Rect) {
    for y in [area.y, area.bottom() - 6] {
        for x in [area.x, area.right() - 12] {
            let clip = canvas.narrow_clip(Rect::new(x, y, 12, 6));
            canvas.frame(area, Rgb(0xFFF));
            canvas.set_clip(clip);
        }
    }
}

/// A flash, and crumbs of the victim. Without an age it is a mark that stands still.
fn splash(canvas: &mut Canvas, camera: Camera, bite: Bite, victim: Coat, age: Option<f64>) {
    let (x, y) = camera.place(bite.cell);
    let Some(age) = age else { return art::sign(canvas, camera.square((x, y), 2 * SIGN), "spark") };
    if age < 0.2 {
        art::sign(
            canvas,
            camera.square((x, y), if bite.streak == 0 { 2 * HEAD } else { HEAD }),
            "burst",
        );
    }
    for index in 0..CRUMBS {
        let lot = scatter(index + CRUMBS * bite.step as i32, 100);
        let angle = TAU * f64::from(100 * index + lot) / f64::from(100 * CRUMBS);
        let flown = age * (2.0 - age) * f64::from(150 + 2 * lot) / 100.0;
        let [across, down] = [flown * angle.cos(), flown * angle.sin() + age * age]
            .map(|it| it as f32 * camera.cell());
        let radius = camera.zoom as f32 * (1.8 - age as f32);
        disc(canvas, (x + across, y + down), radius + 0.8, Rgb(0x002));
        disc(
            canvas,
            (x + across, y + down),
            radius,
            art::shades(victim.skin)[2 * (index as usize % 2)],
        );
    }
}
