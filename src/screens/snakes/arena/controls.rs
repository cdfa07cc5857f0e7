//! The viewer's buttons and their keys. Only those show that are of use at the moment.

use crate::screens::snakes::show::Pace;
use crate::workbench::{Button, GAP_Y, Key, Rect, Ui, text_width};

const GAP: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Start,
    Pause,
    GoOn,
    Stop,
    /// Leaves out the second look at the decisive bite.
    Skip,
    Step,
    /// Switches this pace on or off.
    Pace(Pace),
    Tips,
    Replay,
    Snakes,
    Bets,
}

impl Control {
    /// The key of its name, and its keys on the keyboard.
    fn name_and_keys(self) -> (&'static str, &'static str) {
        match self {
            Control::Start => ("snakes.start", "n"),
            Control::Pause => ("snakes.pause", "p"),
            Control::GoOn => ("snakes.go-on", "p"),
            Control::Stop => ("snakes.stop", "x"),
            Control::Skip => ("snakes.skip", "x"),
            Control::Step => ("snakes.step", "."),
            Control::Pace(Pace::Slow) => ("snakes.slow", "-"),
            Control::Pace(_) => ("snakes.fast", "+"),
            Control::Tips => ("snakes.tips", "t"),
            Control::Replay => ("snakes.replay", "r"),
            Control::Snakes => ("snakes.choose", "l"),
            Control::Bets => ("snakes.bets", "b"),
        }
    }
}

/// Five controls, each with whether it can be worked. The first is the one that is offered.
pub type Controls = [(Control, bool); 5];

/// Returns the control that was worked.
pub fn show(ui: &mut Ui, area: Rect, controls: Controls, pace: Pace) -> Option<Control> {
    // P starts a battle only from the place in which it will pause it.
    let is_key = |index: usize, control: Control, typed: char| {
        control.name_and_keys().1.contains(typed)
            || (index, control, typed) == (0, Control::Start, 'p')
    };
    let typed = ui.take_key(|key| {
        let Key::Char(typed) = key else { return None };
        let mut enabled = controls.iter().enumerate().filter(|(_, it)| it.1);
        enabled
            .find(|&(index, it)| is_key(index, it.0, typed.to_ascii_lowercase()))
            .map(|(_, it)| it.0)
    });
    let names = controls.map(|(control, _)| ui.language.text(control.name_and_keys().0));
    let places = match ui.is_tall() {
        true => area.columns_for(&names.map(|name| text_width(name) + 4), GAP),
        false => {
            let [first, second, third] = area.rows(GAP_Y);
            [&[first][..], &second.columns::<2>(GAP), &third.columns::<2>(GAP)].concat()
        }
    };
    let button = |(index, (control, is_enabled)): (usize, (Control, bool))| {
        let button = match index {
            0 => Button::primary(names[0]).lit(control != Control::Pause),
            _ => Button::new(names[index]).lit(control == Control::Pace(pace)),
        };
        (button.enabled(is_enabled), control)
    };
    typed.or(ui.buttons(places, controls.into_iter().enumerate().map(button)))
}
