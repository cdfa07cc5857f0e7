//! Telling the player what the machine could not do.

use std::io::ErrorKind;

use super::Desk;
use crate::platform::Trouble;
use crate::text::Language;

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
            Trouble::NoClipboard | Trouble::NotCopied(_) => {
                desk.tell(language.text("trouble.no-clipboard"))
            }
            Trouble::TooLarge { name } => {
                desk.tell(language.format("trouble.too-large", &[("name", name)]))
            }
            Trouble::File { name, cause } => desk.tell(file_error(language, name, *cause)),
        }
    }
}

fn file_error(language: Language, name: &str, cause: ErrorKind) -> String {
    let key = match cause {
        ErrorKind::NotFound | ErrorKind::NotADirectory => "files.not-found",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "files.forbidden",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "files.full",
        ErrorKind::IsADirectory => "files.is-a-drawer",
        _ => "files.failed",
    };
    format!("{name}\n{}", language.text(key))
}
