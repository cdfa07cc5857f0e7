//! The window that saves or copies the board as a PNG: as it stands, or as a numbered score sheet.

use crate::engine::{Color, Game, Position, Symmetry};
use crate::platform::{Event, Request};
use crate::screens::board::{BoardArea, BoardView, Palette, Scene};
use crate::screens::dialogs::files::save_bytes;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::dates::dated_name;
use crate::screens::parts::snapshot;
use crate::session::Preferences;
use crate::workbench::{Align, Button, GAP_Y, Key, Rect, Rgb, Ui};

const WIDTH: i32 = 368;
/// The rows of a square in the file, and the most in the window.
const CELL: i32 = 24;
const PREVIEW_CELL: i32 = 18;
/// Round the squares, for the coordinates and the frame.
const MARGINS: (i32, i32) = (24, 15);
/// The pixels in the file for each of the canvas, across.
const SCALE: usize = 2;

pub struct Picture {
    game: Game,
    symmetry: Symmetry,
    is_numbered: bool,
}

pub enum Command {
    Save,
    Copy,
    Close,
}

impl Picture {
    pub fn new(game: Game, symmetry: Symmetry) -> Picture {
        Picture { game, symmetry, is_numbered: false }
    }

    /// On a score sheet no disc is ever turned: each lies as it was placed, with its number.
    fn paint(&self, ui: &mut Ui, preferences: Preferences, area: BoardArea) {
        let mut board = BoardView::default();
        board.symmetry = self.symmetry;
        if !self.is_numbered {
            board.show(ui, preferences, area, Scene::after(&self.game));
            return;
        }
        let turns = self.game.positions().zip(self.game.moves());
        let placed: Vec<_> =
            turns.filter_map(|(at, played)| Some((at.to_move(), played.square()?))).collect();
        let [black, white] = Color::ALL.map(|color| {
            let own = placed.iter().filter(|(side, _)| *side == color).map(|(_, square)| *square);
            self.game.start().discs(color).chain(own).collect()
        });
        let sheet =
            Position::from_discs(black, white, Color::Black).expect("a square is played once");
        board.show(ui, preferences, area, Scene::still(sheet));
        let palette = Palette::of(preferences.settings.palette);
        for (number, &(side, square)) in (1..).zip(&placed) {
            let (cell, body) = (area.cell(self.symmetry.square(square)), palette.discs[side].body);
            ui.canvas.ellipse(cell.centered(cell.width * 2 / 3, cell.height * 2 / 3), body);
            let [red, green, blue, _] = body.rgba().map(u32::from);
            let is_light = 3 * red + 6 * green + blue > 1280;
            ui.label(
                cell,
                &format!("{number}"),
                Align::Center,
                Rgb(if is_light { 0x000 } else { 0xFFF }),
            );
        }
    }

    fn png(&self, preferences: Preferences) -> Vec<u8> {
        let size = (16 * CELL + 2 * MARGINS.0, 8 * CELL + 2 * MARGINS.1 - 3);
        let area = BoardArea::at(MARGINS.0, MARGINS.1, CELL);
        snapshot::png(size, SCALE, preferences.language, |ui| self.paint(ui, preferences, area))
    }
}

impl Screen for Picture {
    type Command = Command;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, &preferences: &Preferences) -> Option<Command> {
        let (language, beside) = (ui.language, 2 * (ui.row_height() + GAP_Y) + MARGINS.1 + 2);
        let cell = ((ui.window_height() - beside) / 8).min(PREVIEW_CELL);
        let window = ui.window(language.text("picture.title"), WIDTH, 8 * cell + beside);
        let mut rest = window.inside;
        let (tabs, buttons) = (ui.cut_row(&mut rest), ui.cut_last_row(&mut rest));
        let tab =
            |key, is_numbered| Button::new(language.text(key)).lit(self.is_numbered == is_numbered);
        if let Some(index) =
            ui.button_row(tabs, &[tab("picture.plain", false), tab("picture.numbered", true)])
        {
            self.is_numbered = index == 1;
        }
        let Rect { x, y, .. } = rest.centered(16 * cell, 8 * cell);
        self.paint(ui, preferences, BoardArea::at(x + 4, y + 4, cell));
        let [save, copy] = ["share.save", "share.copy"].map(|key| language.text(key));
        match ui.button_row(buttons, &[Button::primary(save), Button::new(copy)]) {
            Some(0) => Some(Command::Save),
            Some(_) => Some(Command::Copy),
            None if ui.key(Key::Command('c')) => Some(Command::Copy),
            None => window.is_closed.then_some(Command::Close),
        }
    }

    fn obey(
        &mut self,
        command: Command,
        preferences: &mut Preferences,
        shell: &mut Shell<Command>,
    ) {
        let png = || self.png(*preferences);
        match command {
            Command::Save => save_bytes(shell, &dated_name(shell.now, "board", "png"), png()),
            Command::Copy => shell.request(Request::CopyPicture(png())),
            Command::Close => shell.close(),
        }
    }

    fn receive(&mut self, event: &Event, _: &mut Preferences, shell: &mut Shell<Command>) -> bool {
        if matches!(event, Event::Written(_) | Event::Copied) {
            shell.close();
        }
        false
    }
}
