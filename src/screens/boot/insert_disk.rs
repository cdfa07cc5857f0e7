//! The prompt for the disk. A browser allows sound only after a click, and this is that click.

use super::disk;
use crate::audio::Effect;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::sound_switch::SOUND_KEY;
use crate::session::PlayContext;
use crate::workbench::{Theme, Ui};

pub struct InsertDisk;

impl Screen for InsertDisk {
    type Command = ();
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Full;
    const IS_LATE: bool = false;

    fn obey(&mut self, (): (), context: &mut PlayContext, shell: &mut Shell<()>) {
        context.narrator.play(&Effect::Floppy);
        shell.close();
    }

    fn show(&mut self, ui: &mut Ui, _: &PlayContext) -> Option<()> {
        let (whole, theme, language) = (ui.canvas.area(), &Theme::WORKBENCH, ui.language);
        let mut room = disk::draw(ui, 0.0);
        ui.centered_paragraph(room.cut_top(20), language.text("disk.insert"), theme.dark);
        ui.centered_paragraph(room.cut_top(20), language.text("disk.how"), theme.background);

        let touch = ui.gadget(whole, language.text("disk.insert"));
        let is_inserted = touch.click.is_some() || ui.key_if(|key| key != SOUND_KEY);
        is_inserted.then_some(())
    }
}
