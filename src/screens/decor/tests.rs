//! Every table is as easy to read as the board of 1988.

use super::Decor;
use crate::engine::{Color, Level, Square};
use crate::records::PaletteChoice;
use crate::screens::board::{BoardArea, Palette};
use crate::workbench::{Canvas, Rect, Rgb, Target};

/// What WCAG asks of text.
const READABLE: f32 = 4.5;
/// The most that a square's pattern may stand out of it: less than half of what a pip does.
const CALM: f32 = 1.3;

fn decors() -> impl Iterator<Item = &'static Decor> {
    Level::all().filter_map(Decor::of)
}

/// The contrast ratio of WCAG 2.
fn contrast(first: Rgb, second: Rgb) -> f32 {
    let [first, second] = [first, second].map(|color| {
        let linear = |part: u8| match f32::from(part) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        };
        let [red, green, blue, _] = color.rgba().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    first.max(second) / first.min(second)
}

/// The colours in the ellipse that fills `area`.
fn colors_within(canvas: &Canvas, area: Rect) -> Vec<Rgb> {
    let mut mask = Canvas::new(canvas.width(), canvas.height(), Target::MOUSE);
    mask.ellipse(area, Rgb(0));
    let mut colors = Vec::new();
    for y in area.y..area.bottom() {
        for start in (area.x..area.right()).map(|x| 4 * (y * canvas.width() + x) as usize) {
            let color = Rgb::of_rgba(&canvas.rgba()[start..]);
            if mask.rgba()[start + 2] == 0 && !colors.contains(&color) {
                colors.push(color);
            }
        }
    }
    colors
}

#[test]
fn all_but_the_levels_of_1988_have_a_table() {
    let without: Vec<_> = Level::all().filter(|&level| Decor::of(level).is_none()).collect();
    assert_eq!(without, [Level::Giga1, Level::Giga2]);
}

#[test]
fn discs_and_pips_stand_out_of_every_square_as_they_did_in_1988() {
    let (original, mut faults) = (Palette::of(PaletteChoice::Original), Vec::new());
    for (decor, cell) in decors().flat_map(|decor| [(decor, 20), (decor, 27)]) {
        let (mut canvas, board) = (Canvas::new(440, 220, Target::MOUSE), BoardArea::at(2, 1, cell));
        decor.draw_squares(&mut canvas, board);
        let (width, height) = board.disc_size();
        for square in Square::all() {
            let colors = colors_within(&canvas, board.cell(square).centered(width - 4, height - 2));
            for body in Color::ALL.map(|side| original.discs[side].body) {
                let least =
                    original.squares.map(|it| contrast(it, body)).into_iter().reduce(f32::min);
                let weak = colors.iter().filter(|&&it| Some(contrast(it, body)) < least);
                faults.extend(weak.map(|it| format!("{}: a disc on {:03X}", decor.level, it.0)));
            }
            let loud =
                colors.iter().filter(|&&it| colors.iter().any(|&other| contrast(it, other) > CALM));
            faults.extend(loud.map(|it| format!("{}: {:03X} is loud", decor.level, it.0)));
        }
    }
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn the_words_at_every_table_are_readable() {
    for Decor { level, theme, inks, .. } in decors() {
        let pairs = [
            (inks.letters, inks.halo.unwrap()),
            (theme.text, theme.background),
            (theme.faint, theme.panel),
            (theme.accent, theme.panel),
        ];
        for (ink, ground) in pairs {
            assert!(contrast(ink, ground) >= READABLE, "{level}: {ink:X?} on {ground:X?}");
        }
    }
}
