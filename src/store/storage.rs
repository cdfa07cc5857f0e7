//! Where documents are kept: a folder, the browser's localStorage, or memory.

use std::any::Any;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// The disk or the quota is used up.
    Full,
    Unavailable,
    /// It has begun to do this in the background, and should be asked again when it says that it
    /// has changed. IndexedDB works so.
    #[allow(dead_code, reason = "only the page has such a storage")]
    Busy,
}

/// The names of the library's documents begin so. They are large, and may lie apart from the rest.
pub const LIBRARY_FOLDER: &str = "library/";

/// Named documents, which other windows may be using at the same time.
pub trait Storage {
    /// The names of the documents outside the library, in any order.
    fn list(&self) -> Result<Vec<String>, StorageError>;

    /// The names of those in it.
    fn list_library(&self) -> Result<Vec<String>, StorageError>;

    /// A few bytes that change whenever the document does, where reading it whole would cost more.
    fn stamp(&self, _name: &str) -> Option<Vec<u8>> {
        None
    }

    /// The bytes of a document, which damage may have left as something other than text.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError>;

    /// Replaces a document whole, or fails and leaves it as it was.
    fn write(&self, name: &str, text: &str) -> Result<(), StorageError>;

    /// Gives a document another name, or fails and leaves it as it was.
    fn rename(&self, from: &str, to: &str) -> Result<(), StorageError>;

    /// Removes a document, if it is there.
    fn remove(&self, name: &str) -> Result<(), StorageError>;

    /// The seconds by which clocks at the store's place were ahead of UTC at that time. It dates
    /// the games of format 1, which did not keep their own offset.
    fn utc_offset_at(&self, unix: i64) -> i32;

    /// Keeps other windows out until the result is dropped, where the platform can.
    fn lock(&self) -> Option<Box<dyn Any>> {
        None
    }
}
