//! The board of names and lengths, and the card that fired for the snake being watched.

use super::playback::{Playback, State};
use crate::screens::snakes::art;
use crate::screens::snakes::card_view;
use crate::snakes::{MAX_SEATS, Snake};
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
        let (picture, figure) = if ui.is_tall() {
            row = row.centered(row.width - 4, 2 * LINE_HEIGHT + 2);
            let mut above = row.cut_top(LINE_HEIGHT + 1);
            (above.cut_left(4 * art::TILE.x), above)
        } else {
            (row.cut_left(2 * art::TILE.x + 2), row.cut_right(2 * CHAR_WIDTH))
        };
        art::swatch(ui.canvas, picture, playback.coat(seat));
        ui.label(figure, &length.to_string(), Align::Right, ui.theme.accent);
        let ink = if field.is_alive(seat) { ui.theme.text } else { ui.theme.ghost };
        ui.label(row, &snake.name, Align::Left, ink);
        ui.mark_focus(place, touch);
        if ui.is_activated(touch) {
            chosen = Some(seat);
        }
    }
    chosen
}

/// The card that moved the watched snake in the last step, or else the snake itself.
pub fn fired_card(ui: &mut Ui, area: Rect, playback: &Playback, seat: usize, may_see: bool) {
    let (snake, skin) = (&playback.snakes()[seat], playback.coat(seat).skin);
    let made = playback.battle().last_move(seat).filter(|_| may_see);
    match made.and_then(|made| snake.deck.cards().get(made.card?)) {
        Some(card) => card_view::card(ui.canvas, area, card, skin),
        None => {
            ui.well(area);
            art::portrait(ui.canvas, area, &Snake { skin, ..snake.clone() });
        }
    }
}

/// The words that go with that picture.
pub fn caption(ui: &mut Ui, area: Rect, playback: &Playback, seat: usize, may_see: bool) {
    let name = &playback.snakes()[seat].name;
    let text = match (playback.state(), last_move(ui.language, playback, seat, may_see)) {
        (State::Ready, _) => name.clone(),
        (_, made) => ui.by_shape(made.clone(), format!("{name}: {made}")),
    };
    ui.label(area, &text, Align::Center, ui.theme.text);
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
