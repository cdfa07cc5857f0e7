//! The few things that players can say to each other.

use crate::relay::Remark;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{Command, LiveCommand, Preferences};
use crate::workbench::{Button, GAP_Y, Ui};

const WIDTH: i32 = 336;
const LEAST_BUTTON: i32 = 16;

pub struct Talk;

impl Screen for Talk {
    type Command = Option<Remark>;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;

    fn obey(
        &mut self,
        remark: Option<Remark>,
        _: &mut Preferences,
        shell: &mut Shell<Option<Remark>>,
    ) {
        shell.close();
        remark.into_iter().for_each(|it| shell.send(Command::Live(LiveCommand::Say(it))));
    }

    fn show(&mut self, ui: &mut Ui, _: &Preferences) -> Option<Option<Remark>> {
        let (language, remarks) = (ui.language, Vec::from_iter(Remark::all()));
        let row = ui.row_height().max(LEAST_BUTTON) + GAP_Y;
        let height = remarks.len().div_ceil(2) as i32 * row - GAP_Y;
        let mut window = ui.window(language.text("live.talk-title"), WIDTH, height);
        let mut said = None;
        for pair in remarks.chunks(2) {
            let buttons: Vec<_> =
                pair.iter().map(|it| Button::new(language.text(&it.text_key()))).collect();
            let worked = ui.button_row(window.inside.cut_top(row).cut_top(row - GAP_Y), &buttons);
            said = said.or(worked.map(|index| pair[index]));
        }
        (said.is_some() || window.is_closed).then_some(said)
    }
}
