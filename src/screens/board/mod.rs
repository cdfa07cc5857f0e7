//! The Reversi board as a gadget, for play, replay, review and lessons alike.

mod disc;
mod layout;
mod paint;
mod palette;

pub use layout::{BoardArea, SIDEBAR};
use layout::{point_of, square_at};
use paint::Painter;
pub use paint::{draw_disc, draw_hint};
pub use palette::Palette;

use super::Desk;
use crate::engine::{ByColor, Color, Game, Position, Square, SquareSet};
use crate::voice::Effect;
use crate::workbench::{GridOutcome, Key, Point, Ui};

/// What the board shows.
#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub position: Position,
    pub last_move: Option<Square>,
    /// Whether it is a gadget at all. If not, the arrow keys are left to the screen.
    pub takes_input: bool,
    /// Whether the side to move is played by hand, so that pointing previews a move.
    pub invites_move: bool,
    pub shows_legal_moves: bool,
    /// Discs that have not been put down yet.
    pub hidden: SquareSet,
}

impl Scene {
    /// A position to look at only.
    pub fn still(position: Position) -> Scene {
        Scene {
            position,
            last_move: None,
            takes_input: false,
            invites_move: false,
            shows_legal_moves: false,
            hidden: SquareSet::EMPTY,
        }
    }

    /// The end of a game to look at, with its last disc marked.
    pub fn after(game: &Game) -> Scene {
        let last_move = game.moves().iter().rev().find_map(|played| played.square());
        Scene { last_move, ..Scene::still(game.position()) }
    }

    /// The discs on show.
    pub fn counts(self) -> ByColor<usize> {
        ByColor::from_fn(|color| (self.position.discs(color) & !self.hidden).len())
    }

    /// The side to move, unless the game is over.
    pub fn active(self) -> Option<Color> {
        (!self.position.is_over()).then_some(self.position.to_move())
    }

    /// The same, waiting for a move.
    pub fn inviting(self, shows_legal_moves: bool) -> Scene {
        Scene { takes_input: true, invites_move: true, shows_legal_moves, ..self }
    }
}

/// A move whose discs are turning.
#[derive(Clone, Copy, Debug)]
struct Ripple {
    played: Square,
    flips: SquareSet,
    since: f64,
    until: f64,
}

impl Ripple {
    /// How far the disc on `square` has turned: up to 0 not yet, from 1 wholly.
    fn progress(self, square: Square, desk: &Desk) -> f64 {
        let pace = desk.pace();
        match self.flips.contains(square) && pace.flip > 0.0 {
            true => {
                (desk.now.seconds - self.since - pace.flip_delay(self.played, square)) / pace.flip
            }
            false => 1.0,
        }
    }
}

/// It notices for itself when its position is one move on, and shows and sounds that move.
pub struct BoardView {
    shown: Option<Position>,
    ripple: Option<Ripple>,
    cursor: Point,
    /// A column's letter was typed, so a digit plays.
    awaits_row: bool,
}

impl Default for BoardView {
    fn default() -> BoardView {
        BoardView { shown: None, ripple: None, cursor: Point::new(3, 2), awaits_row: false }
    }
}

impl BoardView {
    /// Returns the square that was clicked, entered or typed, legal or not.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        area: BoardArea,
        scene: Scene,
    ) -> Option<Square> {
        self.follow(scene.position, desk);
        let (mut chosen, mut outcome) = (None, GridOutcome::default());
        if scene.takes_input {
            chosen = self.take_typed_square(ui, area);
            let label = describe(square_at(self.cursor), &scene, desk);
            outcome = ui.grid(area.grid(), &mut self.cursor, &label);
            self.awaits_row &= outcome.shows_cursor;
        }
        if ui.canvas.shows(area.0) {
            self.paint(ui, desk, area, &scene, outcome.pointed.map(square_at));
        }
        if outcome.shows_cursor {
            ui.cell_cursor(area.cell(square_at(self.cursor)));
        }
        chosen.or(outcome.chosen.map(square_at))
    }

    /// Whether discs are still turning.
    pub fn is_moving(&self) -> bool {
        self.ripple.is_some()
    }

    /// Puts the keyboard's cursor on a square.
    pub fn point_at(&mut self, square: Square) {
        self.cursor = point_of(square);
    }

    fn follow(&mut self, position: Position, desk: &mut Desk) {
        let now = desk.now.seconds;
        if let Some(before) =
            self.shown.replace(position).filter(|before| before.empties() != position.empties())
        {
            self.ripple = single_move(before, position).map(|(before, played)| {
                let (pace, flips) = (desk.pace(), before.flips(played));
                let tick = |turned| (pace.flip_delay(played, turned) + pace.flip / 2.0) as f32;
                desk.narrator.play(&Effect::Move { ticks: flips.map(tick).collect() });
                Ripple {
                    played,
                    flips,
                    since: now,
                    until: now + pace.move_duration(before, played),
                }
            });
        }
        self.ripple.take_if(|ripple| now >= ripple.until);
        if self.is_moving() {
            desk.animate();
        }
    }

    /// A letter moves the cursor to its column, and a digit after it plays there.
    fn take_typed_square(&mut self, ui: &mut Ui, area: BoardArea) -> Option<Square> {
        let typed = ui.take_key(|key| match key {
            Key::Char(typed @ ('a'..='h' | 'A'..='H' | '1'..='8')) => {
                Some(typed.to_ascii_lowercase() as u8)
            }
            _ => None,
        })?;
        ui.focus_on(area.0);
        let was_awaited = std::mem::replace(&mut self.awaits_row, typed.is_ascii_lowercase());
        match self.awaits_row {
            true => self.cursor.x = (typed - b'a').into(),
            false => self.cursor.y = (typed - b'1').into(),
        }
        (was_awaited && !self.awaits_row).then(|| square_at(self.cursor))
    }

    fn paint(
        &self,
        ui: &mut Ui,
        desk: &Desk,
        area: BoardArea,
        scene: &Scene,
        pointed: Option<Square>,
    ) {
        let painter = Painter::new(desk, area);
        painter.squares(ui);
        painter.coordinates(ui, pointed);
        painter.discs(ui, desk, scene, self.ripple);
        if scene.shows_legal_moves && !self.is_moving() {
            painter.legal_moves(ui, scene);
        }
        if let Some(square) = pointed.filter(|_| scene.invites_move && !self.is_moving()) {
            painter.preview(ui, scene, square);
        }
        for square in Square::all().filter(|_| scene.takes_input) {
            ui.hotspot(area.grid().cell(point_of(square)), &describe(square, scene, desk));
        }
    }
}

/// The one disc that leads from `before` to `after`, whatever passes lie between, and the position
/// in which it was played.
fn single_move(before: Position, after: Position) -> Option<(Position, Square)> {
    let played = (before.empties() & !after.empties()).next()?;
    let before = before.with_to_move(after.disc_at(played)?);
    let result = before.play(played.into()).ok()?;
    (result.with_to_move(after.to_move()) == after).then_some((before, played))
}

/// A square as a screen reader hears it.
fn describe(square: Square, scene: &Scene, desk: &Desk) -> String {
    let state = match scene.position.disc_at(square) {
        Some(color) => desk.color_name(color),
        None if scene.invites_move && !scene.position.flips(square).is_empty() => {
            desk.language().text("board.legal")
        }
        None => desk.language().text("board.empty"),
    };
    format!("{square}, {state}")
}
