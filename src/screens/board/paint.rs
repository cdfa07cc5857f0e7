//! Painting the board: squares, coordinates, discs and marks.

use super::disc::Face;
use super::palette::Palette;
use super::{BoardArea, Desk, Ripple, Scene};
use crate::engine::{ByColor, Color, Square, SquareSet};
use crate::records::PaletteChoice;
use crate::workbench::{Align, Point, Rect, Sprite, Ui};

pub(super) struct Painter {
    area: BoardArea,
    palette: &'static Palette,
    faces: ByColor<Face>,
}

impl Painter {
    pub fn new(desk: &Desk, area: BoardArea) -> Painter {
        let palette = Palette::of(desk.settings().palette);
        let (width, height) = area.disc_size();
        Painter {
            area,
            palette,
            faces: ByColor::from_fn(|color| Face::new(palette, color, width, height)),
        }
    }

    pub fn squares(&self, ui: &mut Ui) {
        ui.raised(self.area.frame(), self.palette.line);
        for square in Square::all() {
            let shade = usize::from((square.column() + square.row()) % 2);
            ui.canvas.fill(self.area.cell(square), self.palette.squares[shade]);
        }
    }

    /// Beside the board, with those of `marked` in orange. In portrait, where there is no room for
    /// that, on the empty squares of the first row and column.
    pub fn coordinates(&self, ui: &mut Ui, empties: SquareSet, marked: Option<Square>) {
        let frame = self.area.frame();
        for square in Square::all().filter(|square| square.row() == 0 || square.column() == 0) {
            let (cell, name) = (self.area.cell(square), square.to_string());
            let (letter, digit) = name.split_at(1);
            let ink = |is_marked| if is_marked { ui.theme.accent } else { ui.theme.text };
            let letter_ink = ink(marked.is_some_and(|it| it.column() == square.column()));
            let digit_ink = ink(marked.is_some_and(|it| it.row() == square.row()));
            match (ui.is_portrait(), square.row() == 0, square.column() == 0) {
                (true, ..) if !empties.contains(square) => {}
                (true, is_top, is_left) => {
                    let shown = if is_top && is_left {
                        &name
                    } else if is_top {
                        letter
                    } else {
                        digit
                    };
                    ui.canvas.text(Point::new(cell.x + 2, cell.y + 1), shown, self.palette.line);
                }
                (false, is_top, is_left) => {
                    if is_top {
                        ui.label(
                            Rect { y: frame.y - 11, height: 10, ..cell },
                            letter,
                            Align::Center,
                            letter_ink,
                        );
                    }
                    if is_left {
                        ui.label(
                            Rect { x: frame.x - 13, width: 10, ..cell },
                            digit,
                            Align::Center,
                            digit_ink,
                        );
                    }
                }
            }
        }
    }

    pub fn discs(&self, ui: &mut Ui, desk: &Desk, scene: &Scene, ripple: Option<Ripple>) {
        for color in Color::ALL {
            for square in scene.position.discs(color) & !scene.hidden {
                let (cell, shadow) = (self.area.cell(square), self.palette.line);
                match ripple.map_or(1.0, |ripple| ripple.progress(square, desk)) {
                    ..=0.0 => self.faces[!color].draw(ui.canvas, cell, shadow),
                    1.0.. => self.faces[color].draw(ui.canvas, cell, shadow),
                    progress => self.faces[!color].draw_flip(
                        &self.faces[color],
                        ui.canvas,
                        cell,
                        shadow,
                        progress,
                    ),
                }
            }
        }
        if let Some(square) = scene.last_move {
            let dot = self.area.cell(square).centered(6, 3);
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
            self.faces[color].draw_ghost(ui.canvas, self.area.cell(square));
        }
        for turned in flips {
            self.pip(ui, turned, color, 9);
        }
    }

    fn pip(&self, ui: &mut Ui, square: Square, color: Color, height: i32) {
        let cell = self.area.cell(square);
        let height = height - (cell.height - height).rem_euclid(2);
        let (pip, shades) = (cell.centered(2 * height, height), self.palette.discs[color]);
        ui.canvas.ellipse(pip, shades.dark);
        ui.canvas.ellipse(pip.inset(1, 0).sized(pip.width - 2, height - 1), shades.body);
    }
}

/// The star on a suggested move.
pub fn draw_hint(ui: &mut Ui, cell: Rect) {
    let theme = ui.theme;
    let star = Sprite::named(include_str!("../../../assets/board.txt"), "hint");
    ui.canvas.sprite(cell, &star, Point::new(1, 1), |ink| match ink {
        b'#' => Some(theme.dark),
        b'o' => Some(theme.accent),
        b'+' => Some(theme.text),
        _ => None,
    });
}

/// A disc that fills `area`, which is twice as wide as high.
pub fn draw_disc(ui: &mut Ui, desk: &Desk, area: Rect, color: Color) {
    if ui.canvas.shows(area) {
        let palette = Palette::of(desk.settings().palette);
        // A black disc needs an outline on a dark panel.
        if color == Color::Black && desk.settings().palette != PaletteChoice::Original {
            ui.canvas.ellipse(area.inset(-2, -1), ui.theme.faint);
        }
        Face::new(palette, color, area.width, area.height).draw_flat(ui.canvas, area);
    }
}
