//! An opponent's own table: the squares, what lies round them, and how its thinking shows.
//!
//! Each is a file of `assets/tables/`.
//!
//! `assets/tables/LEVEL.txt` is written like a portrait, but each character is a
//! square pixel. After `[colors]` come six pictures of one pixel: `[panel]`, `[button]`, `[line]`,
//! `[shadow]`, and the coordinates' `[letters]` and `[halo]`. The layers follow, back to front:
//!
//! ```text
//! [squares dark across down edges 3,3]
//! [shelf bottom at -24,-4]
//! ```
//!
//! | First word | Lies |
//! |---|---|
//! | `room`, `rim` | behind everything; round the board |
//! | `board`, `squares` | across all squares; on each, or on those named: `light`, `dark`, `c`, `7`, `b2` |
//! | `shelf` | in the spare room beside the board, if it fits whole |
//! | `bar`, `filled`, `head` | on the thinking bar, its filled part, and the top of that |
//! | `pointer` | over the move being weighed |
//!
//! | Further words | The layer, otherwise centred, is |
//! |---|---|
//! | `left`, `right`, `top`, `bottom`, `at X,Y` | put there, and moved |
//! | `across`, `down`, `edges X,Y` | repeated, but for so many pixels at each end |
//! | `stretched` | stretched to fill its place |
//!
//! `cargo test --lib decor` checks the contrast. Medals and cups are in `assets/scenes/honours.txt`.

mod layer;
mod scenery;
#[cfg(test)]
mod tests;

pub use scenery::{Places, Scenery};

use std::sync::OnceLock;

use layer::{Layer, Part};

use super::board::{BoardArea, Inks};
use super::parts::copper::shade;
use super::portrait::sheet;
use crate::assets;
use crate::engine::{ByColor, Level, Square};
use crate::records::PaletteChoice;
use crate::session::Preferences;
use crate::workbench::{Canvas, Rect, Rgb, Theme};

/// A bar narrower than this has no room for its head.
const HEADED_BAR: i32 = 16;

pub struct Decor {
    pub level: Level,
    /// For the buttons and panels beside the board.
    pub theme: Theme,
    pub inks: Inks,
    line: Rgb,
    layers: Vec<Layer>,
}

impl Decor {
    /// That of the stronger level at a game, unless a palette takes its place.
    pub fn of_game(
        levels: ByColor<Option<Level>>,
        preferences: Preferences,
    ) -> Option<&'static Decor> {
        let is_wanted = preferences.settings.palette == PaletteChoice::Original;
        Decor::of(levels.black.max(levels.white).filter(|_| is_wanted)?)
    }

    /// `None` for the levels of 1988, and in the page until the tables have arrived.
    pub fn of(level: Level) -> Option<&'static Decor> {
        static READ: [OnceLock<Decor>; Level::Max as usize + 1] = [const { OnceLock::new() }; _];
        let file = assets::late(&format!("tables/{level}.txt"))?;
        Some(READ[level.rank()].get_or_init(|| Decor::parse(level, file)))
    }

    fn parse(level: Level, file: &'static str) -> Decor {
        let mut sections = sheet::read(file);
        let [panel, button, line, shadow, letters, halo] =
            ["panel", "button", "line", "shadow", "letters", "halo"].map(|name| {
                let section = sections.next().filter(|section| section.heading == name);
                let ink = section.and_then(|section| section.picture().row(0)[0]);
                ink.unwrap_or_else(|| panic!("{level}: [{name}] is missing"))
            });
        let lighter = |share| shade(&[button.0, 0xFFF], share);
        let (hover, ghost, faint) = (lighter(0.15), lighter(0.5), lighter(0.8));
        let layer = |section: sheet::Section| {
            let heading = section.heading;
            Layer::new(section).unwrap_or_else(|| panic!("{level}: [{heading}] is no layer"))
        };
        Decor {
            level,
            theme: Theme { background: button, panel, hover, ghost, faint, ..Theme::WORKBENCH },
            inks: Inks { shadow, letters, halo: Some(halo) },
            line,
            layers: sections.map(layer).collect(),
        }
    }

    /// The bar of the opponent's thinking, filled from below to a share from 0 to 1.
    pub fn draw_bar(&self, canvas: &mut Canvas, area: Rect, share: Option<f32>) {
        self.draw(canvas, Part::Bar, area, area);
        let Some(share) = share else { return };
        let inside = area.centered(8, area.height - 4);
        let filled = { inside }.cut_bottom((inside.height as f32 * share).round() as i32);
        self.draw(canvas, Part::Filled, inside, filled);
        if area.width >= HEADED_BAR {
            let tip = filled.sized(filled.width, 0).inset(-12, -8);
            self.draw(canvas, Part::Head, tip, tip);
        }
    }

    /// What the opponent holds over the square that it is weighing.
    pub fn draw_pointer(&self, canvas: &mut Canvas, cell: Rect) {
        let reach = cell.inset(-8, -4);
        self.draw(canvas, Part::Pointer, reach, reach);
    }

    fn draw_squares(&self, canvas: &mut Canvas, board: BoardArea) {
        canvas.fill(board.frame(), self.line);
        for layer in &self.layers {
            for square in Square::all() {
                let cell = board.cell(square);
                match layer.part {
                    Part::Board => layer.draw(canvas, board.0, cell),
                    Part::Squares(squares) if squares.contains(square) => {
                        layer.draw(canvas, cell, cell)
                    }
                    _ => {}
                }
            }
        }
    }

    /// Lays a part out in `area`, and draws as much of it as lies in `visible`.
    fn draw(&self, canvas: &mut Canvas, part: Part, area: Rect, visible: Rect) {
        for layer in self.layers.iter().filter(|layer| layer.part == part) {
            layer.draw(canvas, area, visible);
        }
    }
}
