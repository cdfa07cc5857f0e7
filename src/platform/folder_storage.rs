//! The native store: a file per document in the user's data folder.

use std::any::Any;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;

use chrono::{Local, TimeZone};
use directories::ProjectDirs;

use crate::store::{Storage, StorageError};

const LOCK: &str = "lock";
/// Where a document is written before it takes its name. The lock keeps two writers apart, and
/// with one name for all drafts, kills leave no litter.
const DRAFT: &str = "draft.tmp";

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

    /// Where the library's collections lie.
    pub fn library_folder(&self) -> Option<PathBuf> {
        self.path("library").ok()
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or(ErrorKind::Unsupported)?.join(name))
    }

    fn create(&self, name: &str) -> io::Result<File> {
        fs::create_dir_all(self.path("")?)?;
        File::create(self.path(name)?)
    }
}

impl Storage for FolderStorage {
    fn list(&self) -> Result<Vec<String>, StorageError> {
        let entries = if_found(fs::read_dir(self.path("")?))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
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
