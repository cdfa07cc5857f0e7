//! Maxine breaks down, and the machine gives the red alert of its kind.

use crate::engine::Level;
use crate::narrator::Mood;
use crate::screens::parts::bubble::bubble;
use crate::screens::parts::copper::{gradient, scatter};
use crate::screens::parts::face::Face;
use crate::screens::portrait::{Portrait, Pose};
use crate::session::PlayContext;
use crate::workbench::{LINE_HEIGHT, Point, Rect, Rgb, Ui, text_height};

/// Seconds for each act, and in which the picture tube goes out.
pub const BREAKDOWN: f64 = 5.0;
pub const ALERT: f64 = 6.0;
const COLLAPSE: f64 = 0.6;
const RED: Rgb = Rgb(0xF22);
const BLACK: Rgb = Rgb(0x000);

/// `seconds` is `None` with reduced motion. Both acts return whether the player wants to go on.
pub fn show_breakdown(
    ui: &mut Ui,
    words: &str,
    seconds: Option<f64>,
    context: &PlayContext,
) -> bool {
    let (room, age) = (ui.room(), seconds.unwrap_or(0.0));
    ui.canvas.fill(room, BLACK);
    // As on a picture tube, what is left shrinks to a line.
    let left = ((BREAKDOWN - age) / COLLAPSE).clamp(0.0, 1.0);
    let lit = room.centered(room.width, (f64::from(room.height) * left * left) as i32 + 1);
    let clip = ui.canvas.narrow_clip(lit);
    gradient(ui, room, &[0x100, 0x401, 0x812]);
    let (width, height) = Face::size(3);
    let mut stage = room.centered(room.width.min(420) - 12, height + 50);
    let face = stage.cut_top(height).centered(width, height);
    Face { level: Some(Level::Max), mood: Mood::Beaten }.show(
        ui,
        face,
        context.narrator,
        context.preferences,
    );
    // Ever more bands of her slip sideways, six times a second.
    let (tick, trouble) = ((age * 6.0) as i32, (age * age) as i32);
    for band in 0..trouble.min(12) {
        let lot = |index, range| scatter(100 * tick + 4 * band + index, range);
        let rows = Rect { y: face.y + 1 + lot(0, height - 8), height: 2 + lot(1, 5), ..room };
        let slip = lot(2, 8 * trouble + 2) - 4 * trouble;
        ui.canvas.within(rows, |canvas| {
            canvas.fill(face, BLACK);
            let pose = Pose { mood: Mood::Worried, ..Pose::default() };
            Portrait::of(Level::Max).draw(canvas, Point::new(face.x + slip, face.y + 1), 3, pose);
            let snow = Rect { x: lot(3, room.width) - 60, width: 120, height: 1, ..rows };
            canvas.dither(snow, Rgb([0xFFF, 0x4DF, 0xF4A][band as usize % 3]));
        });
    }
    stage.cut_top(8);
    bubble(ui, stage.centered(stage.width.min(width + 60), stage.height), face, words);
    if left < 0.3 {
        ui.canvas.fill(lit, ui.theme.text);
    }
    ui.canvas.set_clip(clip);
    if seconds.is_some() {
        ui.wake_at(if left < 1.0 { ui.now } else { ui.now + 1.0 / 6.0 });
    }
    wants_to_go_on(ui)
}

pub fn show_alert(ui: &mut Ui, lines: &[String; 3], seconds: Option<f64>) -> bool {
    let mut room = ui.room();
    ui.canvas.fill(room, BLACK);
    let heights = lines.each_ref().map(|line| text_height(line, room.width - 56) + LINE_HEIGHT / 2);
    let alert = room.cut_top(heights.iter().sum::<i32>() + 28).inset(8, 4);
    if let Some(seconds) = seconds {
        ui.wake_at(ui.now + 0.7 - seconds % 0.7);
    }
    if seconds.is_none_or(|seconds| seconds % 1.4 < 0.7) {
        ui.canvas.fill(alert, RED);
        ui.canvas.fill(alert.inset(8, 4), BLACK);
    }
    let mut inside = alert.inset(20, 10);
    for (line, height) in lines.iter().zip(heights) {
        ui.centered_paragraph(inside.cut_top(height), line, RED);
    }
    wants_to_go_on(ui)
}

/// A press anywhere, or Enter.
pub fn wants_to_go_on(ui: &mut Ui) -> bool {
    let room = ui.room();
    ui.prefer_focus(room);
    let touch = ui.gadget(room, ui.language.text("game.go-on"));
    ui.is_activated(touch)
}
