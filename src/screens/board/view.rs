//! The board as a gadget: it takes a square by pointer or key, and shows a move in motion.

use super::layout::{point_of, square_at};
use super::paint::Painter;
use super::palette::{Inks, Palette};
use super::ripple::Ripple;
use super::{BoardArea, Scene};
use crate::engine::{Square, Symmetry};
use crate::session::Preferences;
use crate::table::{Pace, Played};
use crate::workbench::{GridOutcome, Key, Point, Ui};

pub struct BoardView {
    /// Where each square is shown. It keeps its name there.
    pub symmetry: Symmetry,
    /// Those of the table that has drawn the squares, if one has.
    pub inks: Option<Inks>,
    ripple: Option<Ripple>,
    cursor: Point,
    /// A column's letter was typed, so a digit plays.
    awaits_row: bool,
}

impl Default for BoardView {
    fn default() -> BoardView {
        BoardView {
            symmetry: Symmetry::default(),
            inks: None,
            ripple: None,
            cursor: Point::new(3, 2),
            awaits_row: false,
        }
    }
}

impl BoardView {
    /// Returns the square that was clicked, entered or typed, legal or not.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        preferences: Preferences,
        area: BoardArea,
        scene: Scene,
    ) -> Option<Square> {
        self.ripple.take_if(|ripple| ripple.is_over(ui.now));
        if self.is_moving() {
            ui.animate();
        }
        let (mut chosen, mut outcome) = (None, GridOutcome::default());
        if scene.takes_input {
            chosen = self.take_typed_square(ui, area);
            let label = describe(self.square_at(self.cursor), &scene, preferences);
            outcome = ui.grid(area.grid(), &mut self.cursor, &label);
            self.awaits_row &= outcome.shows_cursor;
        }
        if ui.canvas.shows(area.0) {
            self.paint(ui, preferences, area, &scene, outcome);
        }
        if outcome.shows_cursor {
            ui.cell_cursor(area.cell(square_at(self.cursor)));
        }
        chosen.or(outcome.chosen.map(|cell| self.square_at(cell)))
    }

    /// Whether discs are still turning.
    pub fn is_moving(&self) -> bool {
        self.ripple.is_some()
    }

    /// Puts the keyboard's cursor on a square.
    pub fn point_at(&mut self, square: Square) {
        self.cursor = point_of(self.symmetry.square(square));
    }

    fn square_at(&self, cell: Point) -> Square {
        self.symmetry.inverse().square(square_at(cell))
    }

    /// Sets in motion the move that has led to the scene. After any other change, pass `None`.
    pub fn animate(&mut self, played: Option<Played>, now: f64, pace: Pace) {
        self.ripple = played.map(|played| Ripple { played, since: now, pace });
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
        let mut named = point_of(self.square_at(self.cursor));
        match self.awaits_row {
            true => named.x = (typed - b'a').into(),
            false => named.y = (typed - b'1').into(),
        }
        self.point_at(square_at(named));
        (was_awaited && !self.awaits_row).then(|| square_at(named))
    }

    fn paint(
        &self,
        ui: &mut Ui,
        preferences: Preferences,
        area: BoardArea,
        scene: &Scene,
        outcome: GridOutcome,
    ) {
        let palette = Palette::of(preferences.settings.palette);
        let plain = Inks { shadow: palette.line, letters: ui.theme.text, halo: None };
        let painter = Painter::new(palette, self.inks.unwrap_or(plain), area, self.symmetry);
        if self.inks.is_none() {
            painter.squares(ui);
        }
        painter.coordinates(ui, outcome.pointed.map(|cell| self.square_at(cell)));
        painter.discs(ui, scene, self.ripple);
        if scene.shows_legal_moves && !self.is_moving() {
            painter.legal_moves(ui, scene);
        }
        if let Some(cell) = outcome.aimed.filter(|_| scene.invites_move && !self.is_moving()) {
            painter.preview(ui, scene, self.square_at(cell));
        }
        for square in Square::all().filter(|_| scene.takes_input) {
            let cell = area.grid().cell(point_of(self.symmetry.square(square)));
            ui.hotspot(cell, &describe(square, scene, preferences));
        }
    }
}

/// A square as a screen reader hears it.
fn describe(square: Square, scene: &Scene, preferences: Preferences) -> String {
    let state = match scene.position.disc_at(square) {
        Some(color) => preferences.color_name(color),
        None if scene.invites_move && !scene.position.flips(square).is_empty() => {
            preferences.language.text("board.legal")
        }
        None => preferences.language.text("board.empty"),
    };
    format!("{square}, {state}")
}
