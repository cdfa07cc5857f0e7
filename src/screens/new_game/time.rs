//! The choice of a clock: three usual ones, or the player's own minutes and increment.

use crate::records::TimeControl;
use crate::text::Language;
use crate::workbench::{Answer, Button, GAP_Y, LINE_HEIGHT, Ui};

const WIDTH: i32 = 352;
const NAME_WIDTH: i32 = 136;
const USUAL: [(TimeControl, &str); 3] = [
    (TimeControl::BLITZ, "clock.blitz"),
    (TimeControl::RAPID, "clock.rapid"),
    (TimeControl::TOURNAMENT, "clock.tournament"),
];

/// No clock, the usual ones, and the `chosen` one if it is the player's own.
pub fn options(
    chosen: Option<TimeControl>,
    language: Language,
) -> Vec<(Option<TimeControl>, String)> {
    let own = chosen.filter(|chosen| USUAL.iter().all(|(usual, _)| usual != chosen));
    let describe = |(control, key): (TimeControl, _)| {
        let time = match control {
            TimeControl { minutes, increment: 0 } => format!("{minutes} min"),
            TimeControl { minutes, increment } => format!("{minutes}+{increment}"),
        };
        (Some(control), format!("{} {time}", language.text(key)))
    };
    let timed = USUAL.into_iter().chain(own.map(|own| (own, "clock.own"))).map(describe);
    [(None, language.text("clock.none").to_owned())].into_iter().chain(timed).collect()
}

/// A window for the minutes and the increment.
pub fn show_own_time(ui: &mut Ui, control: &mut TimeControl) -> Option<Answer> {
    let language = ui.language;
    let foot = 3 * LINE_HEIGHT + GAP_Y + ui.row_height();
    let mut form = ui.form(language.text("clock.own-title"), WIDTH, 2, foot);
    let rows = [
        ("clock.minutes", &mut control.minutes, 1, 90, "min"),
        ("clock.increment", &mut control.increment, 0, 60, "s"),
    ];
    for (key, value, least, most, unit) in rows {
        let steps = (least..30).chain((30..=most).step_by(5));
        let options: Vec<_> = steps.map(|step| (step, format!("{step} {unit}"))).collect();
        ui.choice_row(&mut form.row(), NAME_WIDTH, language.text(key), value, &options);
    }
    let row = ui.cut_last_row(&mut form.foot);
    ui.centered_paragraph(form.foot, language.text("clock.note"), ui.theme.faint);
    ui.accept_or_cancel(form.window, row, Button::primary(language.text("workbench.ok")), false)
}
