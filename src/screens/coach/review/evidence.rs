//! What bears a game's lesson out: curves over its moves, or the squares on which a habit showed.

use super::pages::{Pages, shows_curves};
use crate::coach::review::shapes::moves_of;
use crate::coach::review::{Count, Fault, Lesson, Verdict};
use crate::engine::{Game, Position, Score, Square};
use crate::screens::board::BoardArea;
use crate::screens::coach::stage::{BETTER, WORSE, plate};
use crate::screens::coach::words::Words;
use crate::workbench::{Align, CHAR_WIDTH, LINE_HEIGHT, Rect, Rgb, Ui, text_width};

/// Curves of discs and moves that reach less high are drawn to this scale all the same.
const LEAST_TOP: usize = 10;
/// Move numbers are written at multiples of this.
const TICK: usize = 10;

/// The values of one or two curves at the pupil's moves, by the numbers of those.
struct Chart<'a> {
    heading: &'a str,
    points: Vec<(usize, Vec<usize>)>,
    top: usize,
    /// The number of the move that the words speak of.
    pointed_at: Option<usize>,
    unit: &'a str,
}

/// The position to show with the squares of a lesson. `None` if curves show it better.
pub fn position(lesson: Option<&Lesson>, game: &Game) -> Option<Position> {
    let lesson = lesson.filter(|it| !shows_curves(it) && it.fault != Fault::Miscounts)?;
    Some(game.position_after(lesson.plies.last()? + 1))
}

/// The number of each move that shows the lesson, on its square or on the one that it shunned.
pub fn show_squares(ui: &mut Ui, board: BoardArea, pages: Pages, lesson: &Lesson) {
    let is_shunned = matches!(lesson.fault, Fault::ShunsEdges | Fault::FearsCorners);
    let mut squares: Vec<(Square, usize)> = Vec::new();
    for (ply, verdict) in pages.review.verdicts().filter(|(ply, _)| lesson.plies.contains(ply)) {
        let square = if is_shunned { verdict.best } else { verdict.played }.played.square();
        squares.extend(
            square.filter(|it| squares.iter().all(|other| other.0 != *it)).map(|it| (it, ply)),
        );
    }
    for (square, ply) in squares {
        let number = pages.review.move_number(ply).to_string();
        plate(ui, board.cell(square), &number, if is_shunned { BETTER } else { WORSE });
    }
}

pub fn show_curves(ui: &mut Ui, area: Rect, pages: Pages, words: &Words) {
    let (review, pupil, language) = (pages.review, pages.pupil, ui.language);
    let own: Vec<_> =
        review.verdicts_of(pupil).map(|(ply, it)| (review.move_number(ply), it)).collect();
    let number = |count: Option<Count>| count.map(|it| review.move_number(it.ply));
    ui.raised(area, ui.theme.dark);
    let mut room = area.inset(8, 2);
    let Some(lesson) = pages.findings.lesson.as_ref().filter(|it| shows_curves(it)) else {
        let odds = review.odds(pupil);
        // A proved result is shown as certain, as the words call it.
        let percent = |verdict: &Verdict| match verdict.best.score.cmp(&Score::DRAW) {
            result if verdict.value.is_exact => vec![(50 + 50 * result as i32) as usize],
            _ => vec![(100.0 * odds.around(verdict)[0]).round() as usize],
        };
        let points = own.iter().map(|(number, verdict)| (*number, percent(verdict))).collect();
        let pointed_at = review.fall(pupil).map(|ply| review.move_number(ply));
        let heading = language.text("tutor.chances");
        return Chart { heading, points, top: 100, pointed_at, unit: "%" }.show(ui, room);
    };
    let mut legend = room.cut_bottom(LINE_HEIGHT + 1).centered(2 * 16 * CHAR_WIDTH, LINE_HEIGHT);
    for (name, ink) in [language.text("coach.you"), &words.names[!pupil]].into_iter().zip(inks(ui))
    {
        let mut place =
            legend.cut_left(16 * CHAR_WIDTH).centered(text_width(name) + 24, LINE_HEIGHT);
        ui.canvas.fill(place.cut_left(24).centered(16, 2), ink);
        ui.label(place, name, Align::Left, ink);
    }
    let (mut discs, mut moves) = (Vec::new(), Vec::new());
    for (number, verdict) in &own {
        let after = verdict.position.play(verdict.played.played).unwrap_or(verdict.position);
        discs.push((*number, [pupil, !pupil].map(|it| after.count(it).into()).to_vec()));
        moves.push((
            *number,
            [pupil, !pupil].map(|it| moves_of(verdict.position, it).len()).to_vec(),
        ));
    }
    let peak = lesson.peak.filter(|_| lesson.fault == Fault::Greed);
    let charts =
        [("tutor.discs", discs, number(peak)), ("tutor.moves", moves, number(lesson.pinch))];
    for ((key, points, pointed_at), place) in charts.into_iter().zip(room.rows::<2>(2)) {
        let top =
            points.iter().flat_map(|it: &(_, Vec<usize>)| it.1.clone()).fold(LEAST_TOP, usize::max);
        Chart { heading: language.text(key), points, top, pointed_at, unit: "" }.show(ui, place);
    }
}

/// The pupil's curve, and the other side's.
fn inks(ui: &Ui) -> [Rgb; 2] {
    [ui.theme.accent, ui.theme.text]
}

impl Chart<'_> {
    fn show(&self, ui: &mut Ui, mut area: Rect) {
        let mut heading = area.cut_top(LINE_HEIGHT + 2);
        ui.label(heading, self.heading, Align::Left, ui.theme.faint);
        let (axis, plot) = (area.cut_bottom(LINE_HEIGHT), area);
        ui.canvas.fill(plot, ui.theme.panel);
        let (Some(&(first, _)), Some(&(last, _))) = (self.points.first(), self.points.last())
        else {
            return;
        };
        let inside = plot.inset(4, 2);
        let x_of = |number: usize| {
            inside.x
                + ((number - first) * (inside.width - 1) as usize / (last - first).max(1)) as i32
        };
        let y_of = |value: usize| {
            inside.bottom() - 1 - (value * (inside.height - 1) as usize / self.top) as i32
        };
        for number in (first..=last).filter(|it| it % TICK == 0) {
            let x = x_of(number);
            ui.canvas.fill(Rect { x, width: 1, ..plot }, ui.theme.background);
            let x = (x - CHAR_WIDTH).min(axis.right() - 2 * CHAR_WIDTH);
            ui.label(
                Rect { x, width: 2 * CHAR_WIDTH, ..axis },
                &number.to_string(),
                Align::Center,
                ui.theme.ghost,
            );
        }
        let pointed = self.points.iter().find(|(number, _)| Some(*number) == self.pointed_at);
        if let Some((number, _)) = pointed {
            ui.canvas.dither(Rect { x: x_of(*number) - 5, width: 12, ..plot }, ui.theme.ghost);
        }
        for (curve, ink) in inks(ui).into_iter().enumerate().take(self.points[0].1.len()).rev() {
            for pair in self.points.windows(2) {
                let [(x0, y0), (x1, y1)] =
                    [&pair[0], &pair[1]].map(|it| (x_of(it.0), y_of(it.1[curve])));
                for x in x0..x1 {
                    let [a, b] = [x, x + 1].map(|x| y0 + (y1 - y0) * (x - x0) / (x1 - x0));
                    ui.canvas.fill(Rect::new(x, a.min(b), 3, (a - b).abs() + 1), ink);
                }
            }
            if let Some((number, values)) = pointed {
                ui.canvas
                    .ellipse(Rect::new(x_of(*number) - 4, y_of(values[curve]) - 2, 10, 5), ink);
                let colon = if curve + 1 < values.len() { " :" } else { "" };
                let text = format!("{}{}{colon}", values[curve], self.unit);
                let place = heading.cut_right(text_width(&text) + CHAR_WIDTH);
                ui.label(place, &text, Align::Right, ink);
            }
        }
    }
}
