//! Keeps the documents in the browser's localStorage, and the library's in IndexedDB.

use std::iter;

use super::bridge::{self, Answers};
use crate::store::{LIBRARY_FOLDER, Storage, StorageError};

pub struct LocalStorage;

impl Storage for LocalStorage {
    fn list(&self) -> Result<Vec<String>, StorageError> {
        let mut names = attempt("listDocuments", &[])?;
        Ok(iter::from_fn(|| names.text()).collect())
    }

    fn list_library(&self) -> Result<Vec<String>, StorageError> {
        let mut names = attempt("listLibrary", &[])?;
        Ok(iter::from_fn(|| names.text()).collect())
    }

    fn stamp(&self, name: &str) -> Option<Vec<u8>> {
        let is_large = name.starts_with(LIBRARY_FOLDER);
        is_large.then(|| attempt("libraryStamp", &[name]).ok()?.bytes())?
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(attempt("readDocument", &[name])?.bytes())
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        attempt("writeDocument", &[name, text]).map(drop)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        attempt("renameDocument", &[from, to]).map(drop)
    }

    fn remove(&self, name: &str) -> Result<(), StorageError> {
        attempt("removeDocument", &[name]).map(drop)
    }

    fn utc_offset_at(&self, unix: i64) -> i32 {
        bridge::call_with_text("utcOffsetAt", &[unix.to_string()]).parse().unwrap_or(0)
    }
}

/// The first answer tells how it went.
fn attempt(function: &str, arguments: &[&str]) -> Result<Answers, StorageError> {
    let mut answers = bridge::call_with_text(function, arguments);
    match answers.text().as_deref() {
        Some("done") => Ok(answers),
        Some("busy") => Err(StorageError::Busy),
        Some("full") => Err(StorageError::Full),
        _ => Err(StorageError::Unavailable),
    }
}
