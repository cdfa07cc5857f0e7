//! The board of names and lengths, and the card that fired for the snake being watched.

use super::field_view::MINI_CELL;
use super::playback::Playback;
use crate::screens::snakes::art::{self, Coat};
use crate::screens::snakes::card_view;
use crate::snakes::MAX_SEATS;
use crate::text::Language;
use crate::workbench::{Align, CHAR_WIDTH, LINE_HEIGHT, Rect, Ui};

/// Returns the seat that the player has chosen to watch.
pub fn lengths(ui: &mut Ui, area: Rect, playback: &Playback, watched: usize) -> Option<usize> {
    let field = playback.battle().field();
    let inside = ui.well(area);
    let mut chosen = None;
    for (seat, (snake, length)) in playback.snakes().iter().zip(field.lengths()).enumerate() {
        let in_two_columns = inside.row(seat / 2, 2, 0).column(seat % 2, 2, 0);
        let place = ui.by_shape(inside.row(seat, MAX_SEATS, 0), in_two_columns);
        // With the length in its label, a screen reader would talk through the whole battle.
        let touch = ui.gadget(place, &ui.language.format("snakes.watch", &[("name", &snake.name)]));
        if seat == watched || touch.is_hovered {
            ui.canvas.fill(place, if touch.is_hovered { ui.theme.hover } else { ui.theme.dark });
        }
        let mut row = place.inset(2, 0);
        art::swatch(ui.canvas, row.cut_left(2 * art::TILE.x + 2), Coat::of(snake, seat));
        ui.label(row.cut_right(2 * CHAR_WIDTH), &length.to_string(), Align::Right, ui.theme.accent);
        let ink = if field.is_alive(seat) { ui.theme.text } else { ui.theme.ghost };
        ui.label(row, &snake.name, Align::Left, ink);
        ui.mark_focus(place, touch);
        if ui.is_activated(touch) {
            chosen = Some(seat);
        }
    }
    chosen
}

/// What the watched snake did in the last step, with the card if there is room for it.
pub fn fired_card(ui: &mut Ui, mut area: Rect, playback: &Playback, seat: usize, may_see: bool) {
    let snake = &playback.snakes()[seat];
    let text = last_move(ui.language, playback, seat, may_see);
    let made = playback.battle().last_move(seat).filter(|_| may_see);
    let card = made.and_then(|made| snake.deck.cards().get(made.card?));
    let size = card_view::size(MINI_CELL);
    if area.height < size.y + LINE_HEIGHT {
        let thumbnail = area.cut_right(card_view::THUMBNAIL.x);
        if let Some(card) = card.filter(|_| area.height >= card_view::THUMBNAIL.y) {
            card_view::thumbnail(ui.canvas, thumbnail, card, snake.skin);
        }
        return ui.label(area, &format!("{}: {text}", snake.name), Align::Left, ui.theme.text);
    }
    let mut area = area.centered(area.width, size.y + LINE_HEIGHT + 2);
    let picture = area.cut_bottom(size.y).centered(size.x, size.y);
    ui.label(area, &text, Align::Center, ui.theme.text);
    match card {
        Some(card) => card_view::card(ui.canvas, picture, card, snake.skin),
        None => {
            ui.canvas.fill(picture, ui.theme.panel);
            art::portrait(ui.canvas, picture, snake);
        }
    }
}

/// The state of the battle for a screen reader.
pub fn summary(language: Language, playback: &Playback, watched: usize, may_see: bool) -> String {
    let snakes = playback.snakes();
    let lengths = snakes.iter().zip(playback.battle().field().lengths());
    let lengths: Vec<_> =
        lengths.map(|(snake, length)| format!("{} {length}", snake.name)).collect();
    let last_move = last_move(language, playback, watched, may_see);
    format!(
        "{}. {}. {}: {last_move}",
        playback.title(language),
        lengths.join(", "),
        snakes[watched].name
    )
}

fn last_move(language: Language, playback: &Playback, seat: usize, may_see: bool) -> String {
    let battle = playback.battle();
    let (key, index) = match battle.last_move(seat).map(|made| made.card) {
        _ if !battle.field().is_alive(seat) => ("snakes.move-dead", 0),
        _ if !may_see => ("snakes.move-locked", 0),
        None => ("snakes.move-waits", 0),
        Some(None) => ("snakes.move-random", 0),
        Some(Some(index)) => ("snakes.move-card", index),
    };
    language.format(key, &[("number", &(index + 1))])
}
