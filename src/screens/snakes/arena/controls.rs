//! The viewer's buttons and their keys.

use super::playback::{Pace, State};
use crate::workbench::{Button, GAP_Y, Key, Rect, Ui};

const GAP: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Starts, pauses or goes on.
    Start,
    Stop,
    Step,
    /// Switches this pace on or off.
    Pace(Pace),
    Replay,
    Snakes,
    Bets,
}

/// A control with the key of its name and its key on the keyboard.
type Entry = (Control, &'static str, char);

const START: Entry = (Control::Start, "snakes.start", 'p');
const STEP: Entry = (Control::Step, "snakes.step", '.');
const WATCHING: [Entry; 3] = [
    (Control::Pace(Pace::Slow), "snakes.slow", '-'),
    (Control::Pace(Pace::Fast), "snakes.fast", '+'),
    (Control::Stop, "snakes.stop", 'x'),
];
const SETTING_UP: [Entry; 3] = [
    (Control::Replay, "snakes.replay", 'r'),
    (Control::Snakes, "snakes.choose", 'l'),
    (Control::Bets, "snakes.bets", 'b'),
];

/// A phone has one row of buttons: those that are of use at the moment.
pub fn rows(ui: &Ui) -> i32 {
    ui.by_shape(4, 1)
}

/// Returns the control that was worked. Only a battle of the player's own can be set up.
pub fn show(
    ui: &mut Ui,
    area: Rect,
    state: State,
    pace: Pace,
    can_set_up: bool,
) -> Option<Control> {
    let is_setting_up = can_set_up && !state.is_under_way();
    let is_enabled = |control| match control {
        Control::Stop => state.is_under_way(),
        Control::Replay | Control::Snakes | Control::Bets => is_setting_up,
        _ => true,
    };
    let all = [&[START, STEP][..], &WATCHING, &SETTING_UP].concat();
    let of_use = [&[START, STEP][..], if is_setting_up { &SETTING_UP } else { &WATCHING }].concat();
    let typed = |key| all.iter().find(|it| key == Key::Char(it.2) && is_enabled(it.0));
    let mut worked = ui.take_key(typed).map(|entry| entry.0);
    let (shown, rows) = (ui.by_shape(&all, &of_use), rows(ui) as usize);
    let per_row = shown.len() / rows;
    for (index, &(control, name, _)) in shown.iter().enumerate() {
        let button = match (control, state) {
            (Control::Start, State::Running) => Button::new(ui.language.text("snakes.pause")),
            (Control::Start, State::Paused) => Button::primary(ui.language.text("snakes.go-on")),
            (Control::Start, _) => Button::primary(ui.language.text(name)),
            _ => Button::new(ui.language.text(name)).lit(control == Control::Pace(pace)),
        };
        let place = area.row(index / per_row, rows, GAP_Y).column(index % per_row, per_row, GAP);
        if control == Control::Start {
            ui.prefer_focus(place);
        }
        if ui.button(place, button.enabled(is_enabled(control))) {
            worked = Some(control);
        }
    }
    worked
}
