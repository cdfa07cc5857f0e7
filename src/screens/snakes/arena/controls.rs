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
    Exit,
}

/// Each control with the key of its name and its key on the keyboard.
const CONTROLS: [(Control, &str, Key); 9] = [
    (Control::Start, "snakes.start", Key::Char('p')),
    (Control::Stop, "snakes.stop", Key::Char('x')),
    (Control::Pace(Pace::Slow), "snakes.slow", Key::Char('-')),
    (Control::Pace(Pace::Fast), "snakes.fast", Key::Char('+')),
    (Control::Step, "snakes.step", Key::Char('.')),
    (Control::Replay, "snakes.replay", Key::Char('r')),
    (Control::Snakes, "snakes.choose", Key::Char('l')),
    (Control::Bets, "snakes.bets", Key::Char('b')),
    (Control::Exit, "snakes.exit", Key::Escape),
];

/// Returns the control that was worked. Only a battle of the player's own can be set up.
pub fn show(
    ui: &mut Ui,
    area: Rect,
    state: State,
    pace: Pace,
    can_set_up: bool,
) -> Option<Control> {
    let per_row = ui.by_shape(2, 5);
    let mut worked = None;
    for (number, controls) in CONTROLS.chunks(per_row).enumerate() {
        let row = area.row(number, CONTROLS.len().div_ceil(per_row), GAP_Y);
        for (index, &(control, name, key)) in controls.iter().enumerate() {
            let button = match (control, state) {
                (Control::Start, State::Running) => Button::new(ui.language.text("snakes.pause")),
                (Control::Start, State::Paused) => {
                    Button::primary(ui.language.text("snakes.go-on"))
                }
                (Control::Start, _) => Button::primary(ui.language.text(name)),
                _ => Button::new(ui.language.text(name)).lit(control == Control::Pace(pace)),
            };
            let is_enabled = match control {
                Control::Stop => state.is_under_way(),
                Control::Replay | Control::Snakes | Control::Bets => {
                    can_set_up && !state.is_under_way()
                }
                _ => true,
            };
            let place = row.column(index, controls.len(), GAP);
            if control == Control::Start {
                ui.prefer_focus(place);
            }
            if ui.button(place, button.enabled(is_enabled)) || is_enabled && ui.key(key) {
                worked = Some(control);
            }
        }
    }
    worked
}
