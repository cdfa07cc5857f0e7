//! The two copies of a document in the storage, so that damage to one costs nothing.

use super::entry::{Entries, quick_hash};
use super::format::{self, Contents, Unreadable, VERSION};
use super::notice::{Notice, Notices, Obstacle};
use crate::store::storage::{LIBRARY_FOLDER, Storage, StorageError};

/// The endings of a document's name and of its spare copy's.
pub(crate) const ENDINGS: [&str; 2] = [".ron", ".bak"];
/// That of a collection as release 2.0.0 kept it, with no spare.
pub(crate) const FORMER_ENDING: &str = ".games";

pub(crate) struct Copies {
    names: [String; 2],
    /// It is read while there is no other, and removed once there are two.
    former_name: Option<String>,
    collection: &'static str,
    /// The hash of both copies when they were last found sound, to save parsing them again.
    last_seen: Option<u64>,
    /// The same for their stamps, to save reading them.
    last_stamps: Option<u64>,
    pub is_outdated: bool,
    /// Whether the spare is not the only copy.
    has_original: bool,
}

/// What has changed in the storage.
pub(crate) struct Found {
    /// Those of the first sound copy.
    pub entries: Entries,
    /// If there were only damaged ones, what could be read of them.
    pub salvage: Option<Entries>,
    /// Damage that could not be set aside must not be written over.
    pub obstacle: Option<Obstacle>,
}

impl Copies {
    pub fn new(stem: &str, collection: &'static str) -> Copies {
        Copies {
            names: ENDINGS.map(|ending| [stem, ending].concat()),
            former_name: stem.starts_with(LIBRARY_FOLDER).then(|| [stem, FORMER_ENDING].concat()),
            collection,
            last_seen: None,
            last_stamps: None,
            is_outdated: false,
            has_original: false,
        }
    }

    /// `None` if they are as they were. It mends what it can.
    pub fn read(
        &mut self,
        storage: &dyn Storage,
        notices: &Notices,
    ) -> Result<Option<Found>, Obstacle> {
        let stamps =
            storage.stamp(&self.names[0]).zip(storage.stamp(&self.names[1])).map(quick_hash);
        if stamps.is_some() && stamps == self.last_stamps {
            return Ok(None);
        }
        let mut names = self.names.clone();
        let mut copies = [storage.read(&names[0])?, storage.read(&names[1])?];
        if let (Some(former), [None, None]) = (&self.former_name, &copies) {
            (copies[0], names[0]) = (storage.read(former)?, former.clone());
        }
        let seen = quick_hash(copies.each_ref().map(Option::as_deref));
        if self.last_seen == Some(seen) {
            self.last_stamps = stamps;
            return Ok(None);
        }
        (self.last_seen, self.last_stamps) = (None, None);
        let Reading { sound, salvage, damaged } = Reading::of(&copies, self.collection)?;
        let version = sound.as_ref().map(|(version, _)| *version);
        let entries = sound.map(|(_, entries)| entries).unwrap_or_default();
        let salvage = (version.is_none() && !damaged.is_empty()).then_some(salvage);
        let put_aside =
            |&copy: &usize| set_aside(storage, &names[copy], version.is_some(), notices);
        if let Err(obstacle) = damaged.iter().try_for_each(put_aside) {
            return Ok(Some(Found { entries, salvage, obstacle: Some(obstacle) }));
        }
        self.has_original = copies[0].is_some() && !damaged.contains(&0) && names == self.names;
        let are_alike = copies[0] == copies[1];
        // Format 1 cannot tell which of two different copies is right, so neither is given up.
        self.is_outdated = version < Some(VERSION) && self.has_original && are_alike;
        // One sound copy is all it takes to lose nothing, so a failure here can wait.
        match version {
            Some(_) if !self.has_original => _ = self.write(storage, &entries),
            Some(version) if !are_alike && (version == VERSION || !damaged.is_empty()) => {
                let original = String::from_utf8_lossy(copies[0].as_deref().unwrap_or_default());
                _ = storage.write(&self.names[1], &original);
            }
            _ if damaged.is_empty() => {
                (self.last_seen, self.last_stamps) = (Some(seen), stamps);
                self.forget_former(storage);
            }
            _ => {}
        }
        Ok(Some(Found { entries, salvage, obstacle: None }))
    }

    pub fn write(&mut self, storage: &dyn Storage, entries: &Entries) -> Result<(), StorageError> {
        let text = format::write([(self.collection, entries)]);
        storage.write(&self.names[0], &text)?;
        (self.has_original, self.is_outdated, self.last_stamps) = (true, false, None);
        let has_spare = storage.write(&self.names[1], &text).is_ok();
        self.last_seen = has_spare.then(|| quick_hash([Some(text.as_bytes()); 2]));
        if has_spare {
            self.forget_former(storage);
        }
        Ok(())
    }

    /// Returns whether the spare has given up its room.
    pub fn remove_spare(&self, storage: &dyn Storage) -> bool {
        self.has_original && storage.remove(&self.names[1]).is_ok()
    }

    fn forget_former(&mut self, storage: &dyn Storage) {
        self.former_name.take_if(|name| self.has_original && storage.remove(name).is_ok());
    }
}

/// What the two copies of a document yield.
#[derive(Default)]
struct Reading {
    /// The version and the entries of the first sound copy.
    sound: Option<(u32, Entries)>,
    salvage: Entries,
    damaged: Vec<usize>,
}

impl Reading {
    fn of(copies: &[Option<Vec<u8>>; 2], collection: &str) -> Result<Reading, Obstacle> {
        let mut reading = Reading::default();
        for (copy, bytes) in copies.iter().enumerate() {
            let is_known_sound = reading.sound.is_some() && copies[0] == copies[1];
            let Some(bytes) = bytes.as_ref().filter(|_| !is_known_sound) else { continue };
            let mut contents = Contents::new();
            match (format::read(bytes, &mut contents), contents.remove(collection)) {
                (Err(Unreadable::Newer), _) => return Err(Obstacle::Trouble(Notice::Newer)),
                (Ok(version), Some(entries)) => _ = reading.sound.get_or_insert((version, entries)),
                (_, entries) => {
                    reading.damaged.push(copy);
                    reading.salvage.extend(entries.unwrap_or_default());
                }
            }
        }
        Ok(reading)
    }
}

/// Moves a damaged copy to a name that nothing else has, and tells the player.
fn set_aside(
    storage: &dyn Storage,
    name: &str,
    is_recovered: bool,
    notices: &Notices,
) -> Result<(), Obstacle> {
    let taken =
        if name.starts_with(LIBRARY_FOLDER) { storage.list_library() } else { storage.list() }?;
    let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
    let kept_as = names.find(|name| !taken.contains(name)).expect("the numbers outlast the names");
    let renamed = storage.rename(name, &kept_as);
    if matches!(renamed, Ok(()) | Err(StorageError::Busy)) {
        notices.tell(Notice::Damaged { kept_as, is_recovered });
    }
    Ok(renamed?)
}
