//! Painting the board: squares, coordinates, discs and marks.

use std::sync::LazyLock;

use super::disc::Face;
use super::palette::{Inks, Palette};
use super::ripple::{Motion, Ripple};
use super::{BoardArea, Scene};
use crate::engine::{ByColor, Color, Square, Symmetry};
use crate::session::Preferences;
use crate::workbench::{Align, CHAR_WIDTH, Point, Rect, Sprites, Ui};

static MARKS: LazyLock<Sprites> =
    LazyLock::new(|| Sprites::parse(include_str!("../../../assets/board.txt")));

pub(super) struct Painter {
    area: BoardArea,
    symmetry: Symmetry,
    palette: &'static Palette,
    inks: Inks,
    faces: ByColor<Face>,
}

impl Painter {
    pub fn new(
        palette: &'static Palette,
        inks: Inks,
        area: BoardArea,
        symmetry: Symmetry,
    ) -> Painter {
        let (width, height) = area.disc_size();
        Painter {
            area,
            symmetry,
            palette,
            inks,
            faces: ByColor::from_fn(|color| Face::new(palette, color, width, height)),
        }
    }

    fn cell(&self, square: Square) -> Rect {
        self.area.cell(self.symmetry.square(square))
    }

    pub fn squares(&self, ui: &mut Ui) {
        ui.raised(self.area.frame(), self.palette.line);
        for square in Square::all() {
            let shade = usize::from((square.column() + square.row()) % 2);
            ui.canvas.fill(self.cell(square), self.palette.squares[shade]);
        }
    }

    /// Above the board and at its left, with those of `marked` in orange. A board that reaches
    /// the top of the canvas has its letters in the corners of its first row.
    pub fn coordinates(&self, ui: &mut Ui, marked: Option<Square>) {
        let frame = self.area.frame();
        for square in Square::all().filter(|square| square.row() == square.column()) {
            let (cell, name) = (self.cell(square), square.to_string());
            let (letter, digit) = name.split_at(1);
            let above = Rect { y: frame.y - 11, height: 10, ..cell };
            let beside = Rect { x: frame.x - 13, width: 10, ..cell };
            let is_column = marked.is_some_and(|it| it.column() == square.column());
            let is_row = marked.is_some_and(|it| it.row() == square.row());
            let mut names = [(letter, is_column), (digit, is_row)];
            names.rotate_left(self.symmetry.transposes().into());
            let [(letter, is_column), (digit, is_row)] = names;
            let corner = Rect::new(cell.x + 1, frame.y + 2, CHAR_WIDTH, 7);
            match (above.y >= 0, self.inks.halo) {
                (true, _) => self.coordinate(ui, above, letter, is_column),
                (false, Some(_)) => self.coordinate(ui, corner, letter, is_column),
                (false, None) => ui.label(corner, letter, Align::Center, self.palette.line),
            }
            self.coordinate(ui, beside, digit, is_row);
        }
    }

    fn coordinate(&self, ui: &mut Ui, area: Rect, name: &str, is_marked: bool) {
        let Inks { letters, halo, .. } = self.inks;
        let place = area.centered(CHAR_WIDTH, 7);
        if let Some(halo) = halo {
            let halo = if is_marked { ui.theme.dark } else { halo };
            for (right, down) in (-2..=2).flat_map(|right| (-1..=1).map(move |down| (right, down)))
            {
                ui.canvas.text(Point::new(place.x + right, place.y + down), name, halo);
            }
        }
        ui.label(place, name, Align::Center, if is_marked { ui.theme.accent } else { letters });
    }

    pub fn discs(&self, ui: &mut Ui, scene: &Scene, ripple: Option<Ripple>) {
        let (now, shadow, mut landing) = (ui.now, self.inks.shadow, None);
        let motion = |square| ripple.map_or(Motion::Resting, |ripple| ripple.motion(square, now));
        for color in Color::ALL {
            let (face, back) = (&self.faces[color], &self.faces[!color]);
            for square in scene.position.discs(color) & !scene.hidden {
                let cell = self.cell(square);
                match motion(square) {
                    _ if scene.faded.contains(square) => face.draw_ghost(ui.canvas, cell),
                    Motion::Resting => face.draw(ui.canvas, cell, shadow),
                    Motion::Waiting => back.draw(ui.canvas, cell, shadow),
                    Motion::Turning(progress) => {
                        back.draw_flip(face, ui.canvas, cell, shadow, progress)
                    }
                    Motion::Landing(progress) => landing = Some((face, cell, progress)),
                }
            }
        }
        // It falls in front of the others, and gets its mark when it lies still.
        if let Some((face, cell, progress)) = landing {
            return face.draw_landing(ui.canvas, cell, [shadow, ui.theme.text], progress);
        }
        if let Some(square) = scene.last_move {
            let dot = self.cell(square).centered(6, 3);
            ui.canvas.fill(dot.inset(-2, -1), ui.theme.dark);
            ui.canvas.fill(dot, ui.theme.text);
        }
    }

    pub fn legal_moves(&self, ui: &mut Ui, scene: &Scene) {
        for square in scene.position.legal_moves() {
            self.pip(ui, square, scene.position.to_move(), 5);
        }
    }

    /// The disc that would be placed, and a pip of its colour on each that it would turn.
    pub fn preview(&self, ui: &mut Ui, scene: &Scene, square: Square) {
        let (color, flips) = (scene.position.to_move(), scene.position.flips(square));
        if !flips.is_empty() {
            self.faces[color].draw_ghost(ui.canvas, self.cell(square));
        }
        for turned in flips {
            self.pip(ui, turned, color, 9);
        }
    }

    fn pip(&self, ui: &mut Ui, square: Square, color: Color, height: i32) {
        let cell = self.cell(square);
        let height = height - (cell.height - height).rem_euclid(2);
        let (pip, shades) = (cell.centered(2 * height, height), self.palette.discs[color]);
        ui.canvas.ellipse(pip, shades.dark);
        ui.canvas.ellipse(pip.inset(1, 0).sized(pip.width - 2, height - 1), shades.body);
        ui.canvas.fill(pip.moved(height / 2 + 1, height / 4).sized(3, 1), shades.light);
    }
}

/// The star on a suggested move.
pub fn draw_hint(ui: &mut Ui, cell: Rect) {
    let theme = ui.theme;
    ui.canvas.sprite(cell, MARKS.named("hint"), Point::new(1, 1), |ink| match ink {
        b'#' => Some(theme.dark),
        b'o' => Some(theme.accent),
        b'+' => Some(theme.text),
        _ => None,
    });
}

/// A disc that fills `area`, which is twice as wide as high.
pub fn draw_disc(ui: &mut Ui, preferences: Preferences, area: Rect, color: Color) {
    if ui.canvas.shows(area) {
        let palette = Palette::of(preferences.settings.palette);
        // A black disc needs an outline on a dark panel.
        if color == Color::Black && !preferences.settings.palette.is_green_and_red() {
            ui.canvas.ellipse(area.inset(-2, -1), ui.theme.faint);
        }
        Face::new(palette, color, area.width, area.height).draw_flat(ui.canvas, area);
    }
}
