//! Reads the events that the page has queued. Each is a name and its fields.

use std::io::ErrorKind;
use std::iter;

use nanoserde::DeRon;

use super::bridge::{self, Answers};
use crate::assets;
use crate::jobs::Report;
use crate::notation::{ParsedGames, Progress};
use crate::platform::{Event, File, NetworkEvent, PageCopy, Site, Ticket, Trouble};
use crate::workbench::{Input, Key};

pub fn take() -> Vec<Event> {
    let queued = iter::from_fn(|| {
        let mut fields = bridge::call("nextEvent", &[]);
        Some((fields.text()?, fields))
    });
    queued.filter_map(|(name, mut fields)| event(&name, &mut fields)).collect()
}

fn event(name: &str, fields: &mut Answers) -> Option<Event> {
    Some(match name {
        "pasted" => Event::Pasted(fields.text()?),
        "opened" => Event::Opened(iter::from_fn(|| file(fields)).collect()),
        "written" => Event::Written(fields.text()?),
        "link" => Event::Link(fields.text()?),
        "report" => {
            Event::Report(Ticket(fields.parse()?), Report::deserialize_ron(&fields.text()?).ok()?)
        }
        "engineLoading" => Event::EngineLoading(fields.parse::<i64>()? as f32 / 100.0),
        "reading" => Event::Reading(
            Ticket(fields.parse()?),
            Progress::deserialize_ron(&fields.text()?).ok()?,
        ),
        "gamesRead" => {
            let ticket = Ticket(fields.parse()?);
            match fields.bytes().and_then(|bytes| ParsedGames::from_bytes(&bytes)) {
                Some(games) => Event::GamesRead(ticket, games.into()),
                None => Event::NoReader(ticket),
            }
        }
        "pack" => {
            assets::receive(&fields.text()?, fields.text()?);
            Event::PackArrived
        }
        "entropy" => Event::Network(NetworkEvent::Entropy(fields.bytes()?.try_into().ok()?)),
        "site" => Event::Network(NetworkEvent::Site(Site {
            address: fields.text()?,
            is_fixed: true,
            ..Site::default()
        })),
        "socketOpened" => Event::Network(NetworkEvent::Opened),
        "socketHeard" => Event::Network(NetworkEvent::Heard(fields.text()?)),
        "socketClosed" => Event::Network(NetworkEvent::Closed),
        "copied" => Event::Copied,
        "shared" => Event::Shared,
        "notShared" => Event::NotShared,
        "storeChanged" => Event::StorageChanged,
        "storageAtRisk" => Event::StorageAtRisk,
        "homeScreenCopy" => Event::OneOfSeveral(PageCopy::HomeScreen),
        "browserCopy" => Event::OneOfSeveral(PageCopy::Browser),
        "leaving" => Event::Leaving,
        // The input that macroquad has no way to carry.
        "left" => Event::Input(Input::Left),
        "command" => Event::Input(Input::Key(Key::Command(fields.parse()?))),
        "commandHeld" => Event::KeyHeld(Key::Command(fields.parse()?)),
        "characterHeld" => Event::KeyHeld(Key::Char(fields.parse()?)),
        "edited" => Event::Input(Input::Edited(fields.text()?)),
        _ => Event::Trouble(trouble(name, fields)?),
    })
}

fn trouble(name: &str, fields: &mut Answers) -> Option<Trouble> {
    Some(match name {
        "noSound" => Trouble::NoSound,
        "noEngine" => Trouble::NoEngine,
        "tooOldForEngine" => Trouble::TooOldForEngine,
        "noDownload" => Trouble::NoDownload(file(fields)?),
        "noClipboard" => Trouble::NoClipboard,
        "notCopied" => Trouble::NotCopied(fields.text()?),
        "pictureNotCopied" => Trouble::PictureNotCopied,
        "noFullScreen" => Trouble::NoFullScreen,
        "tooLarge" => Trouble::TooLarge { name: fields.text()? },
        "folder" => Trouble::File { name: fields.text()?, cause: ErrorKind::IsADirectory },
        "unreadable" => Trouble::File { name: fields.text()?, cause: ErrorKind::Other },
        _ => return None,
    })
}

fn file(fields: &mut Answers) -> Option<File> {
    Some(File { name: fields.text()?, bytes: fields.bytes()? })
}
