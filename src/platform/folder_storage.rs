//! The native store: a file per document in the user's data folder.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::PathBuf;

use chrono::{Local, TimeZone};
use directories::ProjectDirs;

use super::whole_file::DRAFT_PREFIX;
use crate::store::{LIBRARY_FOLDER, Storage, StorageError};

const LOCK: &str = "lock";
/// Where a document is written before it takes its name. The lock keeps two writers apart, and
/// with one name for all drafts, kills leave no litter.
const DRAFT: &str = "draft.tmp";
const STAMPED_BYTES: u64 = 64;

pub struct FolderStorage {
    /// `None` for a user without a home folder.
    folder: Option<PathBuf>,
}

impl FolderStorage {
    /// The store in `data_dir`, or else in the place that the system keeps for such data.
    pub fn new(data_dir: Option<PathBuf>) -> FolderStorage {
        let usual = || Some(ProjectDirs::from("", "", "giga-reversi")?.data_dir().to_owned());
        FolderStorage { folder: data_dir.or_else(usual) }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(ErrorKind::Unsupported)?.join(name))
    }

    fn create(&self, name: &str) -> io::Result<File> {
        fs::create_dir_all(self.path("")?)?;
        File::create(self.path(name)?)
    }

    /// Each with `folder` before it.
    fn names_in(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let entries = if_found(fs::read_dir(self.path(folder)?))?.into_iter().flatten();
        entries.map(|entry| Ok(folder.to_owned() + &entry?.file_name().to_string_lossy())).collect()
    }
}

impl Storage for FolderStorage {
    fn list(&self) -> Result<Vec<String>, StorageError> {
        self.names_in("")
    }

    /// It removes the drafts that a kill of release 2.0.0 may have left there.
    fn list_library(&self) -> Result<Vec<String>, StorageError> {
        let mut names = self.names_in(LIBRARY_FOLDER)?;
        let is_draft = |name: &mut String| name[LIBRARY_FOLDER.len()..].starts_with(DRAFT_PREFIX);
        names.extract_if(.., is_draft).for_each(|draft| _ = self.remove(&draft));
        Ok(names)
    }

    /// The first line has the checksum.
    fn stamp(&self, name: &str) -> Option<Vec<u8>> {
        let path = self.path(name).ok().filter(|_| name.starts_with(LIBRARY_FOLDER))?;
        let Some(file) = if_found(File::open(path)).ok()? else { return Some(Vec::new()) };
        let about = file.metadata().ok()?;
        let mut stamp = format!("{} {:?}", about.len(), about.modified().ok()?).into_bytes();
        file.take(STAMPED_BYTES).read_to_end(&mut stamp).ok().map(|_| stamp)
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(if_found(fs::read(self.path(name)?))?)
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        let mut draft = self.create(DRAFT)?;
        let written = draft.write_all(text.as_bytes()).and_then(|()| draft.sync_data());
        drop(draft);
        // Half a draft would keep the last room of a full disk.
        written.inspect_err(|_| _ = self.remove(DRAFT))?;
        if name.starts_with(LIBRARY_FOLDER) {
            fs::create_dir_all(self.path(LIBRARY_FOLDER)?)?;
        }
        self.rename(DRAFT, name)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        Ok(fs::rename(self.path(from)?, self.path(to)?)?)
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        Ok(if_found(fs::remove_file(self.path(name)?)).map(drop)?)
    }

    fn utc_offset_at(&self, unix: i64) -> i32 {
        Local.timestamp_opt(unix, 0).single().map_or(0, |time| time.offset().local_minus_utc())
    }

    fn lock(&self) -> Option<Box<dyn Any>> {
        let file = self.create(LOCK).ok()?;
        file.lock().ok()?;
        Some(Box::new(file))
    }
}

fn if_found<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> StorageError {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                StorageError::Full
            }
            _ => StorageError::Unavailable,
        }
    }
}
