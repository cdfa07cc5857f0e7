//! Telling the player what the machine could not do.

use super::Desk;
use crate::platform::Trouble;

/// The lasting troubles that were told already. Each is told once.
#[derive(Default)]
pub struct Troubles {
    no_sound: bool,
    no_engine: bool,
}

impl Troubles {
    pub fn tell(&mut self, desk: &mut Desk, trouble: &Trouble) {
        let language = desk.language();
        let is_first_time = |was_told: &mut bool| !std::mem::replace(was_told, true);
        match trouble {
            Trouble::NoSound if is_first_time(&mut self.no_sound) => {
                desk.mention(language.text("trouble.no-sound"))
            }
            Trouble::NoEngine if is_first_time(&mut self.no_engine) => {
                desk.tell(language.text("trouble.no-engine"))
            }
            Trouble::NoSound | Trouble::NoEngine => {}
            Trouble::NoClipboard => desk.tell(language.text("trouble.no-clipboard")),
            Trouble::TooLarge { name } => {
                desk.tell(language.format("trouble.too-large", &[("name", name)]))
            }
            Trouble::File { name, cause } => {
                desk.tell(super::records::file_error(language, name, *cause))
            }
        }
    }
}
