//! The certificate that Dotty prints, on the screen and as a picture to keep.

use crate::engine::{ByColor, Color, Level, Position};
use crate::narrator::Mood;
use crate::notation::Date;
use crate::records::{PlayerId, StoredGame};
use crate::screens::board::draw_disc;
use crate::screens::decor::{Decor, Places, Scenery};
use crate::screens::parts::bubble::bubble;
use crate::screens::parts::face::Face;
use crate::screens::parts::{celebration, dates, snapshot};
use crate::session::{PlayContext, Preferences};
use crate::text::Language;
use crate::workbench::{Align, Button, GAP_Y, LINE_HEIGHT, Rect, Rgb, Theme, Ui, text_width};

const SHEET: (i32, i32) = (352, 186);
const MARGIN: i32 = 18;
const PRINTING: f64 = 4.0;
const PAPER: Rgb = Rgb(0xFFE);
const GREEN_BAR: Rgb = Rgb(0xDFD);
const INK: Rgb = Rgb(0x225);
const RED_INK: Rgb = Rgb(0xB12);

pub struct Certificate {
    pub name: String,
    side: Color,
    end: Position,
    date: Option<Date>,
    scenery: Scenery,
}

impl Certificate {
    pub fn new(stored: &StoredGame, player: PlayerId, context: &PlayContext) -> Certificate {
        let language = context.preferences.language;
        Certificate {
            name: context.store.player_name(player, language).to_owned(),
            side: stored.winner().unwrap_or(Color::Black),
            end: stored.game.position(),
            date: context.store.scoresheet(stored, language).date,
            scenery: Scenery::default(),
        }
    }

    fn score(&self) -> [u8; 2] {
        let score: ByColor<u8> = self.end.final_score();
        [score[self.side], score[!self.side]]
    }

    /// The machine's own report of the game. Its number is the score and the winner's discs.
    pub fn alert(&self, language: Language) -> [String; 3] {
        let ([won, lost], discs) = (self.score(), self.end.discs(self.side).bits());
        let number = format!("{won:04}{lost:04}.{:08X}", (discs ^ discs >> 32) as u32);
        ["ending.failure", "ending.press", "ending.meditation"]
            .map(|key| language.format(key, &[("number", &number)]))
    }

    pub fn lines(&self, language: Language) -> [String; 5] {
        let [won, lost] = self.score();
        let date = self.date.map(|date| dates::date(language, date)).unwrap_or_default();
        [
            language.text("ending.certificate").to_owned(),
            language.text("ending.certifies").to_owned(),
            self.name.clone(),
            language.format("ending.deed", &[("won", &won), ("lost", &lost)]),
            language.format("ending.signed", &[("date", &date)]),
        ]
    }

    pub fn png(&self, preferences: Preferences) -> Vec<u8> {
        snapshot::png(SHEET, 3, preferences.language, |ui| {
            self.print(ui, ui.canvas.area(), preferences)
        })
    }

    /// `seconds` is `None` with reduced motion. Returns whether to save it, or else to leave.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        words: &str,
        seconds: Option<f64>,
        context: &PlayContext,
    ) -> Option<bool> {
        let (language, mut room) = (ui.language, ui.room());
        if let Some(decor) = Decor::of(Level::Giga7).filter(|_| *ui.theme != Theme::HIGH_CONTRAST) {
            self.scenery.draw(ui.canvas, decor, Places { room, ..Places::default() });
        }
        let (width, height) = Face::size(ui.by_shape(2, 1));
        let (face, said, buttons);
        if ui.is_tall() {
            room = room.centered(SHEET.0, room.height.min(300)).inset(0, 2);
            buttons = ui.cut_last_row(&mut room).inset(2, 0).columns(10);
            let mut top = room.cut_bottom(height);
            (face, said) = (top.cut_left(width), top.inset(2, 0));
        } else {
            room = room.centered(620, room.height.min(220));
            let mut side = room.cut_right(244);
            buttons = [ui.cut_last_row(&mut side), ui.cut_last_row(&mut side)];
            face = side.cut_top(height).centered(width, height);
            said = side.inset(0, 7);
        }
        ui.require(room.height >= SHEET.1);
        let sheet = room.centered(SHEET.0, SHEET.1);
        let share = seconds.map_or(1.0, |seconds| (seconds / PRINTING).min(1.0));
        // The paper is fed a line at a time.
        let hidden = (f64::from(SHEET.1) * (1.0 - share)) as i32 / 6 * 6;
        let clip = ui.canvas.narrow_clip(sheet.sized(SHEET.0 + 4, SHEET.1 + 2));
        ui.canvas.dim(sheet.moved(4, 2 + hidden));
        self.print(ui, sheet.moved(0, hidden), context.preferences);
        if hidden > 0 {
            let sweep = (ui.now * 5.0 % 2.0 - 1.0).abs() * f64::from(SHEET.0 - 40);
            ui.canvas.fill(Rect { y: sheet.bottom() - 2, height: 4, ..sheet }, Rgb(0xBBC));
            ui.canvas
                .fill(Rect::new(sheet.x + sweep as i32, sheet.bottom() - 8, 40, 10), ui.theme.dark);
            ui.animate();
        }
        ui.canvas.set_clip(clip);
        let dotty = Face { level: Some(Level::Giga7), mood: Mood::Pleased };
        dotty.show(ui, face, context.narrator, context.preferences);
        bubble(ui, said, face, words);
        let [save, done] = ["ending.save", "ending.done"].map(|key| language.text(key));
        ui.buttons(buttons, [(Button::new(done), false), (Button::primary(save), true)])
    }

    fn print(&self, ui: &mut Ui, sheet: Rect, preferences: Preferences) {
        ui.canvas.fill(sheet, PAPER);
        let mut rest = sheet.inset(MARGIN, 0);
        for y in (0..sheet.height).step_by(24) {
            ui.canvas.fill(rest.moved(0, y).sized(rest.width, 12).intersection(rest), GREEN_BAR);
        }
        for y in (0..sheet.height - 8).step_by(10) {
            for (hole, tear) in [(5, MARGIN - 2), (sheet.width - 13, sheet.width - MARGIN)] {
                ui.canvas.ellipse(sheet.moved(hole, y + 5).sized(8, 4), Rgb(0x567));
                ui.canvas.dither(sheet.moved(tear, y + 3).sized(1, 10), Rgb(0xAAB));
            }
        }
        rest = rest.inset(6, 4);
        ui.canvas.frame(rest, RED_INK);
        ui.canvas.frame(rest.inset(4, 2), INK);
        rest = rest.inset(12, 6);
        let [title, certifies, name, deed, signed] = self.lines(ui.language);
        celebration::medal(ui, rest.cut_top(15), "crown", 1);
        ui.scaled_label(rest.cut_top(20), &title, 2, RED_INK);
        ui.label(rest.cut_top(LINE_HEIGHT + 2), &certifies, Align::Center, INK);
        let line = rest.cut_top(27);
        match (line.width / text_width(&name).max(1)).min(3) {
            0 => ui.centered_paragraph(line, &name, INK),
            scale => ui.scaled_label(line, &name, scale, INK),
        }
        ui.centered_paragraph(rest.cut_top(3 * LINE_HEIGHT + GAP_Y), &deed, INK);
        let board = rest.cut_left(100).centered(96, 48);
        ui.canvas.fill(board.inset(-2, -1), INK);
        ui.canvas.fill(board, PAPER);
        for side in Color::ALL {
            for square in self.end.discs(side) {
                let place =
                    board.moved(12 * i32::from(square.column()), 6 * i32::from(square.row()));
                draw_disc(ui, preferences, place.sized(12, 6), side);
            }
        }
        celebration::medal(ui, rest.cut_right(56), "seal", 1);
        ui.centered_paragraph(rest, &signed, INK);
    }
}
