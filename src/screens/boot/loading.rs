//! The window's first start: the disk goes in by itself, and the game is seen to load.

use super::disk;
use crate::audio::Effect;
use crate::records::Settings;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::sound_switch::SOUND_KEY;
use crate::session::{Command, PlayContext};
use crate::workbench::{Align, CHAR_WIDTH, LINE_HEIGHT, Point, Ui, text_width};

/// In seconds: when the disk begins to move, when it is in, and how long a line takes.
const PUSH: f64 = 0.7;
const LOAD: f64 = 1.3;
const LINE: f64 = 0.42;
/// So many lines are not steps that get a tick.
const PREAMBLE: usize = 2;

#[derive(Default)]
pub struct Boot {
    began_at: Option<f64>,
    /// The disk going in, and then each line.
    sounded: usize,
}

impl Screen for Boot {
    /// The end, by itself or asked for.
    type Command = ();
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut PlayContext, shell: &mut Shell<()>) {
        let seconds = shell.now.seconds - *self.began_at.get_or_insert(shell.now.seconds);
        let lines = (seconds - LOAD) / LINE;
        if lines > shell.language.variants("boot.line").len() as f64 + 0.8 {
            return shell.go_on_with(());
        }
        let due = usize::from(seconds >= PUSH) + (lines - 1.0).max(0.0) as usize;
        if std::mem::replace(&mut self.sounded, due) != due {
            let effect =
                if due == 1 { Effect::Floppy } else { Effect::Seek(6 + 5 * (due % 3) as u8) };
            context.narrator.play(&effect);
        }
        shell.animate();
    }

    fn obey(&mut self, (): (), context: &mut PlayContext, shell: &mut Shell<()>) {
        context.narrator.stop_effects();
        shell.close();
        shell.send(Command::ChangeSettings(Settings {
            has_booted: true,
            ..context.preferences.settings
        }));
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<()> {
        let (seconds, language) = (ui.now - self.began_at.unwrap_or(ui.now), ui.language);
        let is_still = context.preferences.reduces_motion;
        let ink = if seconds < LOAD {
            let inserted = ((seconds - PUSH) / (LOAD - PUSH)).max(0.0);
            disk::draw(ui, if is_still { 0.0 } else { inserted });
            ui.theme.background
        } else {
            let lines = (seconds - LOAD) / LINE;
            show_lines(ui, if is_still { lines.ceil() } else { lines });
            ui.theme.faint
        };
        let mut whole = ui.canvas.area();
        let touch = ui.gadget(whole, language.text("boot.skip"));
        ui.label(whole.cut_bottom(20), language.text("boot.how"), Align::Center, ink);
        (touch.click.is_some() || ui.key_if(|key| key != SOUND_KEY)).then_some(())
    }
}

/// A console in which so many lines have been typed.
fn show_lines(ui: &mut Ui, typed: f64) {
    let (theme, mut bar) = (ui.theme, ui.bar());
    ui.canvas.fill(ui.canvas.area(), theme.text);
    let mut room = ui.room().inset(4, 0).sized(ui.canvas.width() - 8, ui.room().height - 2);
    ui.canvas.fill(room, theme.background);
    ui.label(bar.cut_left(96), "Giga-DOS", Align::Center, theme.background);
    bar.cut_right(ui.corner().width + 8);
    for stripe in bar.centered(bar.width, 5).rows::<2>(1) {
        ui.canvas.fill(stripe, theme.background);
    }
    room = room.inset(8, 6);
    for (index, line) in ui.language.variants("boot.line").iter().enumerate() {
        let (share, row) = (typed - index as f64, room.cut_top(LINE_HEIGHT + 2));
        if share <= 0.0 {
            break;
        }
        let letters = (line.chars().count() as f64 * share / 0.6) as usize;
        let shown: String = line.chars().take(letters).collect();
        ui.canvas.text(Point::new(row.x, row.y), &shown, theme.text);
        let after = row.moved(text_width(&shown), 0);
        if share < 1.0 {
            ui.canvas.fill(after.sized(CHAR_WIDTH, 8), theme.accent);
        } else if index >= PREAMBLE {
            ui.canvas.text(Point::new(after.x + CHAR_WIDTH, after.y), "✓", theme.good);
        }
    }
}
