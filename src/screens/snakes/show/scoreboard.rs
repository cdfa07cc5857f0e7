//! The board of faces, names and scores.

use super::bodies;
use crate::screens::snakes::art::{self, Coat, Figure};
use crate::snakes::{Fortune, MAX_SEATS, Snake};
use crate::workbench::{Align, CHAR_WIDTH, LINE_HEIGHT, Rect, Rgb, Ui, shortened, text_width};

const GOLD: Rgb = Rgb(0xFD2);

pub struct Score<'a> {
    /// The leader is crowned.
    pub figure: Figure<'a>,
    pub coat: Coat,
    pub points: u32,
    /// There is a bet on it.
    pub is_backed: bool,
}

/// Such as "Kaa 12, boa 8".
pub fn scores_in_words<'a>(scores: impl IntoIterator<Item = (&'a Snake, u32)>) -> String {
    let words = scores.into_iter().map(|(snake, points)| format!("{} {points}", snake.name));
    words.collect::<Vec<_>>().join(", ")
}

/// A bar is full at `full` points, or at the most that anyone has. If one of the snakes is
/// `watched`, the player can choose another, whose place is returned.
pub fn scoreboard(
    ui: &mut Ui,
    area: Rect,
    scores: &[Score],
    full: u32,
    watched: Option<usize>,
) -> Option<usize> {
    let full = scores.iter().map(|score| score.points).fold(full, u32::max);
    let mut chosen = None;
    for (index, score) in scores.iter().enumerate() {
        let place = ui.by_shape(area.row(index, MAX_SEATS, 1), area.column(index, scores.len(), 2));
        // With the score in its label, a screen reader would talk through the whole battle.
        let label = ui.language.format("snakes.watch", &[("name", &score.figure.snake.name)]);
        let touch = watched.map(|_| ui.gadget(place, &label)).unwrap_or_default();
        let ground = match () {
            () if touch.is_hovered => ui.theme.hover,
            () if watched == Some(index) => ui.theme.background,
            () => ui.theme.panel,
        };
        ui.canvas.fill(place, ground);
        ui.canvas.frame(place, if score.figure.is_crowned { GOLD } else { ui.theme.dark });
        entry(ui, place, score, full);
        ui.mark_focus(place, touch);
        if ui.is_activated(touch) {
            chosen = Some(index);
        }
    }
    chosen
}

fn entry(ui: &mut Ui, place: Rect, score: &Score, full: u32) {
    let (mut rest, digits) = (place.inset(2, 1), score.points.to_string());
    let (face, name, number, bar);
    if ui.is_tall() {
        name = rest.cut_bottom(LINE_HEIGHT - 1).inset(-1, 0);
        face = rest.cut_left(art::FACE_WIDTH);
        bar = rest.cut_bottom(6);
        number = rest;
    } else {
        face = rest.cut_left(art::FACE_WIDTH + 2);
        rest = rest.centered(rest.width, rest.height.min(22));
        let has_room = rest.width >= 18 * CHAR_WIDTH;
        let beside = rest.cut_right(if has_room { 6 * CHAR_WIDTH + 2 } else { 2 });
        name = rest.cut_top(rest.height / 2 + 1);
        number = if has_room { beside } else { rest.cut_right(3 * CHAR_WIDTH) };
        let width = rest.width * score.points as i32 / full as i32;
        bar = rest
            .cut_left(if score.points == 0 { 0 } else { width.max(14) })
            .centered(width.max(14), 7);
    }
    score.figure.draw_face(ui.canvas, face);
    if score.points > 0 {
        bodies::bar(ui.canvas, bar, score.coat);
    }
    if score.is_backed {
        art::sign(ui.canvas, { face }.cut_left(art::TILE.x).cut_bottom(art::TILE.y), "coin");
    }
    let ink = if score.figure.is_crowned { GOLD } else { ui.theme.text };
    match number.height >= 14 && number.width >= 2 * text_width(&digits) {
        true => ui.large_label(number, &digits, ink),
        false => ui.label(number, &digits, Align::Center, ink),
    }
    let ink = if score.figure.fortune != Fortune::Dead { ui.theme.text } else { ui.theme.ghost };
    ui.label(
        name,
        &shortened(&score.figure.snake.name, name.width),
        ui.by_shape(Align::Left, Align::Center),
        ink,
    );
}
