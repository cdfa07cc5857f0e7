//! The wait, seldom seen, while the engine draws a balanced opening.

use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{Command, Event, Preferences};
use crate::workbench::Ui;

/// Its one command is to give up.
pub struct Dealing;

impl Screen for Dealing {
    type Command = ();
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;
    const IS_LATE: bool = false;

    fn show(&mut self, ui: &mut Ui, _: &Preferences) -> Option<()> {
        let window = ui.window(ui.language.text("game.new"), 280, 20);
        ui.centered_paragraph(window.inside, ui.language.text("new.drawing"), ui.theme.text);
        window.is_closed.then_some(())
    }

    fn obey(&mut self, (): (), _: &mut Preferences, shell: &mut Shell<()>) {
        shell.send(Command::CancelDeal);
        shell.close();
    }

    fn hear(&mut self, event: Event, _: &mut Preferences, shell: &mut Shell<()>) {
        if event == Event::NoOpening {
            shell.close();
            shell.tell(shell.language.text("new.no-opening"));
        }
    }
}
