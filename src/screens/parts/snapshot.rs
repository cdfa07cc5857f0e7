//! Pictures that are drawn for a file and not for the screen.

use crate::platform::png_file;
use crate::text::Language;
use crate::workbench::{Canvas, Focus, Hand, Pass, Target, Theme, Ui};

/// Lets `paint` draw on a canvas that nobody sees, at this time on its own clock.
pub fn draw(canvas: &mut Canvas, language: Language, now: f64, paint: impl FnOnce(&mut Ui)) {
    let (theme, target, hand) = (&Theme::WORKBENCH, Target::MOUSE, Hand::default());
    let pass = Pass { theme, language, now, target, hand, has_sign: false };
    paint(&mut Ui::new(canvas, &mut Focus::default(), pass, None));
}

/// A PNG file of a canvas of this size, with each pixel `scale` wide and twice as high.
pub fn png(
    (width, height): (i32, i32),
    scale: usize,
    language: Language,
    paint: impl FnOnce(&mut Ui),
) -> Vec<u8> {
    let mut canvas = Canvas::new(width, height, Target::MOUSE);
    draw(&mut canvas, language, 0.0, paint);
    let mut pixels = Vec::new();
    for row in canvas.rgba().chunks(4 * width as usize) {
        let row: Vec<u8> = row.chunks(4).flat_map(|pixel| pixel.repeat(scale)).collect();
        pixels.extend(row.repeat(2 * scale));
    }
    png_file(scale * width as usize, &pixels)
}
