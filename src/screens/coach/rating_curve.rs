//! A player's rating over time, drawn across the ratings of the opponents.

use std::ops::RangeInclusive;

use crate::engine::Level;
use crate::workbench::{Align, CHAR_WIDTH, LINE_HEIGHT, Rect, Ui};

/// The rating points left free below the curve.
const FOOT: i32 = 40;
/// Games closer together than this get no dot each.
const DOT_PITCH: i32 = 12;

/// From just below the curve up to the next opponent to overtake.
fn scale(ratings: &[i32], latest: i32) -> RangeInclusive<i32> {
    let goal = Level::all().map(Level::rating).find(|&rating| rating > latest);
    let (least, most) = (ratings.iter().min(), ratings.iter().max());
    least.unwrap_or(&latest) - FOOT..=*most.max(goal.as_ref()).unwrap_or(&latest)
}

/// The rating at a share of the way from the first game to the last.
fn rating_at(ratings: &[i32], share: f32) -> f32 {
    let place = share * (ratings.len() - 1) as f32;
    let [before, after] = [place.floor(), place.ceil()].map(|game| ratings[game as usize] as f32);
    before + (after - before) * place.fract()
}

pub fn show(ui: &mut Ui, area: Rect, ratings: &[i32]) {
    let Some(&latest) = ratings.last() else {
        return ui.centered_paragraph(area, ui.language.text("progress.no-rating"), ui.theme.faint);
    };
    let scale = scale(ratings, latest);
    let marks: Vec<_> = (Level::all().rev().filter(|level| scale.contains(&level.rating())))
        .map(|level| (level.rating(), ui.language.level_name(level)))
        .collect();
    let letters = marks.iter().map(|(_, name)| name.chars().count() + 1).max().unwrap_or(0);
    let mut plot = area.inset(3, LINE_HEIGHT / 2 + 1);
    let names = plot.cut_right(letters as i32 * CHAR_WIDTH);
    let row_of = |rating: f32| {
        let share = (*scale.end() as f32 - rating) / (scale.end() - scale.start()) as f32;
        plot.y + (share * (plot.height - 1) as f32).round() as i32
    };

    let row_in = |column: i32| row_of(rating_at(ratings, column as f32 / (plot.width - 1) as f32));
    for column in 0..plot.width {
        let (x, y) = (plot.x + column, row_in(column));
        ui.canvas.fill(Rect::new(x, y, 1, plot.bottom() - y), ui.theme.background);
    }
    let mut free_from = area.y;
    for (rating, name) in marks {
        let y = row_of(rating as f32);
        let row = Rect::new(names.x, y - LINE_HEIGHT / 2, names.width, LINE_HEIGHT);
        if row.y >= free_from {
            let color = if rating > latest { ui.theme.text } else { ui.theme.faint };
            ui.canvas.dither(Rect::new(plot.x, y, plot.width, 1), ui.theme.ghost);
            ui.label(row, &name, Align::Right, color);
            free_from = row.bottom();
        }
    }
    for column in 1..plot.width {
        let [from, to] = [column - 1, column].map(row_in);
        let stroke = Rect::new(plot.x + column - 1, from.min(to), 2, (from - to).abs() + 1);
        ui.canvas.fill(stroke, ui.theme.good);
    }
    let steps = ratings.len() as i32 - 1;
    let first_dotted = if steps * DOT_PITCH > plot.width { steps } else { 0 };
    for game in first_dotted..=steps {
        let x = plot.right() - 1 - (steps - game) * (plot.width - 1) / steps.max(1);
        let dot = Rect::new(x - 3, row_of(ratings[game as usize] as f32) - 1, 6, 3);
        ui.canvas.fill(dot, if game == steps { ui.theme.accent } else { ui.theme.good });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_holds_the_whole_curve_and_the_next_opponent() {
        let giga2 = Level::Giga2.rating();
        assert_eq!(scale(&[300, giga2 - 1], giga2 - 1), 260..=giga2);
        assert_eq!(scale(&[900, 300], 300), 260..=900);
        assert_eq!(scale(&[9000], 9000), 8960..=9000);
    }

    #[test]
    fn the_curve_runs_straight_from_game_to_game() {
        let along = [0.0, 0.25, 0.5, 1.0].map(|share| rating_at(&[100, 300, 200], share));
        assert_eq!(along, [100.0, 200.0, 300.0, 200.0]);
        assert_eq!(rating_at(&[700], 1.0), 700.0);
    }
}
