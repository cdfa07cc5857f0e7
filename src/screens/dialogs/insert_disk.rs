//! The prompt for the disk. A browser allows sound only after a click, and this is that click.

use crate::audio::Effect;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::sound_switch::SOUND_KEY;
use crate::session::PlayContext;
use crate::workbench::{Align, Canvas, Point, Rect, Rgb, Theme, Ui};

const DISK: (i32, i32) = (208, 108);
const METAL: Rgb = Rgb(0xBBC);
const PLASTIC: Rgb = Rgb(0x249);

pub struct InsertDisk;

impl Screen for InsertDisk {
    type Command = ();
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Full;
    const IS_LATE: bool = false;

    fn obey(&mut self, (): (), context: &mut PlayContext, shell: &mut Shell<()>) {
        context.narrator.play(&Effect::Floppy);
        shell.close();
    }

    fn show(&mut self, ui: &mut Ui, _: &PlayContext) -> Option<()> {
        let (whole, theme, language) = (ui.canvas.area(), &Theme::WORKBENCH, ui.language);
        ui.canvas.fill(whole, theme.text);
        let mut room = whole.centered(340, DISK.1 + 70);
        let label = draw_disk(ui.canvas, room.cut_top(DISK.1).centered(DISK.0, DISK.1));
        draw_label(ui, label);
        room.cut_top(16);
        ui.centered_paragraph(room.cut_top(20), language.text("disk.insert"), theme.dark);
        ui.centered_paragraph(room.cut_top(20), language.text("disk.how"), theme.background);

        let touch = ui.gadget(whole, language.text("disk.insert"));
        let is_inserted = touch.click.is_some() || ui.key_if(|key| key != SOUND_KEY);
        is_inserted.then_some(())
    }
}

/// A 3.5-inch floppy, shutter up. Returns the place of its label.
fn draw_disk(canvas: &mut Canvas, area: Rect) -> Rect {
    let Theme { dark, text: paper, .. } = Theme::WORKBENCH;
    canvas.dither(area.moved(10, 5), METAL);
    canvas.fill(area, PLASTIC);
    canvas.frame(area, dark);
    // The cut corner that keeps it from going in the wrong way round.
    for row in 0..7 {
        let cut = Rect::new(area.right() - 14 + 2 * row, area.y + row, 14 - 2 * row, 1);
        canvas.fill(cut, paper);
        canvas.fill(cut.moved(-2, 0).sized(2, 1), dark);
    }
    let mut outlined = |part: Rect, fill| {
        canvas.fill(part, fill);
        canvas.frame(part, dark);
        part
    };
    outlined(area.moved(30, 0).sized(134, 36), Rgb(0x137));
    outlined(area.moved(56, 0).sized(108, 36), METAL);
    outlined(area.moved(120, 5).sized(28, 26), Rgb(0x321));
    outlined(area.moved(6, 94).sized(12, 7), paper);
    outlined(area.moved(22, 44).sized(164, 64), paper).inset(2, 1)
}

fn draw_label(ui: &mut Ui, mut label: Rect) {
    let theme = &Theme::WORKBENCH;
    for stripe in [Rgb(0xF54), theme.accent, Rgb(0xFD3), Rgb(0x2A3)] {
        ui.canvas.fill(label.cut_top(2), stripe);
    }
    for (word, ink) in [("Giga-", theme.accent), ("Reversi", theme.background)] {
        let line = label.cut_top(18);
        ui.canvas.large_text(Point::new(line.x + 22, line.y + 4), word, 2, ink);
    }
    ui.label(label, "+ Snake Battle", Align::Center, theme.dark);
}
