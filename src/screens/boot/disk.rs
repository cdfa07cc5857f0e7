//! The picture of the game's disk, below the drive that it goes into.

use crate::workbench::{Align, Canvas, Point, Rect, Rgb, Theme, Ui};

const DISK: (i32, i32) = (208, 108);
const DRIVE: (i32, i32) = (272, 22);
const GAP: i32 = 6;
const METAL: Rgb = Rgb(0xBBC);
const PLASTIC: Rgb = Rgb(0x249);

/// Fills the canvas, with the disk `inserted` by a share from 0 to 1. Returns the room for words.
pub fn draw(ui: &mut Ui, inserted: f64) -> Rect {
    let (whole, Theme { dark, text: paper, .. }) = (ui.canvas.area(), Theme::WORKBENCH);
    ui.canvas.fill(whole, paper);
    let mut room = whole.centered(340, DRIVE.1 + GAP + DISK.1 + 56);
    let drive = room.cut_top(DRIVE.1).centered(DRIVE.0, DRIVE.1);
    ui.canvas.dither(drive.moved(10, 5), METAL);
    ui.canvas.fill(drive, Rgb(0xBA8));
    ui.canvas.fill(drive.sized(drive.width - 6, drive.height - 3), Rgb(0xEDB));
    ui.canvas.frame(drive, dark);
    let slot = drive.centered(DISK.0 + 12, 5).moved(0, -2);
    ui.canvas.fill(slot, dark);
    ui.canvas
        .fill(slot.moved(-16, 9).sized(14, 3), Rgb(if inserted > 0.0 { 0x4D5 } else { 0x464 }));
    room.cut_top(GAP);
    let disk = room.cut_top(DISK.1).centered(DISK.0, DISK.1);
    let way = f64::from(disk.bottom() - slot.bottom() + 6) * inserted * inserted;
    let clip = ui.canvas.narrow_clip(Rect { y: slot.y + 2, ..whole });
    let label = draw_disk(ui.canvas, disk.moved(0, -way as i32));
    draw_label(ui, label);
    ui.canvas.set_clip(clip);
    room.cut_top(16);
    room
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
