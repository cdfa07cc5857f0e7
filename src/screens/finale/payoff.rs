//! The moving parts of the final evaluation: the count, the stars and the rating.

use super::timeline::Timeline;
use crate::engine::{ByColor, Color, Level};
use crate::screens::board::{Palette, draw_disc};
use crate::screens::parts::stars::{self, Size};
use crate::screens::portrait::{Portrait, Pose};
use crate::session::{Earnings, Preferences};
use crate::workbench::{Align, LINE_HEIGHT, Point, Rect, Ui};

/// Seconds for which a new star throws sparks.
const SPARKLE: f64 = 0.35;

/// Each side's count at its end of a bar, which the two fill towards each other.
pub fn show_tally(ui: &mut Ui, mut area: Rect, counts: ByColor<usize>, preferences: Preferences) {
    let bar = ui.well(area.cut_bottom(9));
    let palette = Palette::of(preferences.settings.palette);
    // Both colours stand out from the board's, as they do not from every theme's.
    ui.canvas.fill(bar, palette.squares[0]);
    ui.label(area, ":", Align::Center, ui.theme.text);
    let is_roomy = area.width >= 160;
    for (side, mut half) in Color::ALL.into_iter().zip(area.columns::<2>(12)) {
        let cut = if side == Color::Black { Rect::cut_left } else { Rect::cut_right };
        let disc = cut(&mut half, if is_roomy { 24 } else { 16 });
        draw_disc(ui, preferences, disc.centered(disc.width - 2, disc.width / 2 - 1), side);
        ui.headline(cut(&mut half, 36), &counts[side].to_string(), ui.theme.text);
        let (shades, filled) =
            (palette.discs[side], cut(&mut { bar }, bar.width * counts[side] as i32 / 64));
        ui.canvas.fill(filled, shades.body);
        ui.canvas.fill(filled.moved(0, 1).sized(filled.width, 2), shades.light);
        ui.canvas.fill(filled.moved(0, 1).sized(filled.width, 1), shades.gleam);
        ui.canvas.fill({ filled }.cut_bottom(1), shades.dark);
    }
    ui.canvas.fill(bar.centered(2, bar.height + 4), ui.theme.text);
}

/// The rating waits while it `is_covered` by a banner.
pub fn show_awards(
    ui: &mut Ui,
    area: Rect,
    earnings: &Earnings,
    timeline: Timeline,
    is_covered: bool,
) {
    let [row, rating] = match earnings.rating {
        None => [area, area],
        Some(_) if area.width >= 240 => area.columns(0),
        Some(_) => area.rows(0),
    };
    let [before, after] = earnings.stars;
    let new = (0..after.saturating_sub(before)).filter(|&index| timeline.star_at(index) <= ui.now);
    let arrived = new.count() as u8;
    stars::row(ui, row, Size::Large, before + arrived);
    if let Some(latest) = arrived.checked_sub(1) {
        sparkle(
            ui,
            Size::Large.place(row, before + latest),
            (ui.now - timeline.star_at(latest)) / SPARKLE,
            timeline,
        );
    }
    if let Some([from, to]) = earnings.rating.filter(|_| !is_covered) {
        let change = (f64::from(to - from) * timeline.rolled(ui.now)).round() as i32;
        let [upper, lower] = rating.centered(rating.width, 2 * LINE_HEIGHT).rows(0);
        let value = ui.language.format("verdict.rating", &[("rating", &(from + change))]);
        ui.label(upper, &value, Align::Center, ui.theme.text);
        let (note, ink) = match earnings.is_first_rating {
            true => (ui.language.text("verdict.first-rating").to_owned(), ui.theme.faint),
            false => (format!("{change:+}"), if to < from { ui.theme.bad } else { ui.theme.good }),
        };
        ui.label(lower, &note, Align::Center, ink);
    }
}

/// Who is waiting on the next rung.
pub fn show_challenger(ui: &mut Ui, mut area: Rect, level: Level) {
    ui.raised(area, ui.theme.panel);
    let corner = area.cut_left(Portrait::WIDTH + 2);
    Portrait::of(level).draw(ui.canvas, Point::new(corner.x + 2, corner.y + 1), 1, Pose::default());
    let (language, mut words) = (ui.language, area.inset(2, 1));
    let name = language.format("verdict.challenger", &[("name", &language.level_name(level))]);
    ui.label(words.cut_top(LINE_HEIGHT), &name, Align::Center, ui.theme.accent);
    ui.centered_paragraph(words, language.level_description(level), ui.theme.text);
}

fn sparkle(ui: &mut Ui, star: Rect, progress: f64, timeline: Timeline) {
    if progress < 1.0 && timeline.interval() > 0.0 {
        for ray in 0..10 {
            let (angle, reach) =
                (f64::from(ray) * std::f64::consts::TAU / 10.0, 8.0 + 10.0 * progress);
            let spark = star
                .centered(4, 2)
                .moved((2.0 * reach * angle.cos()) as i32, (reach * angle.sin()) as i32);
            ui.canvas.fill(spark, if ray % 2 == 0 { ui.theme.text } else { ui.theme.accent });
        }
    }
}
