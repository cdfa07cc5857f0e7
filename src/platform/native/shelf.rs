//! The library's collections: a file each in the data folder's `library`.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use crate::platform::{Event, File, whole_file};

const ENDING: &str = ".games";

/// `None` for a user without a home folder. Each function returns the event that answers.
pub struct Shelf(pub Option<PathBuf>);

impl Shelf {
    pub fn read(&self) -> Event {
        Event::ShelfRead(self.files().map_err(Into::into))
    }

    pub fn write(&self, File { name, bytes }: File) -> Event {
        let written = self.folder().and_then(|folder| {
            fs::create_dir_all(folder)?;
            whole_file::write(&folder.join(name.clone() + ENDING), &bytes)
        });
        Event::Shelved(name, written.map_err(Into::into))
    }

    pub fn remove(&self, name: String) -> Event {
        let removed =
            match self.folder().and_then(|it| fs::remove_file(it.join(name.clone() + ENDING))) {
                Err(error) if error.kind() != ErrorKind::NotFound => Err(error.into()),
                _ => Ok(()),
            };
        Event::Shelved(name, removed)
    }

    fn folder(&self) -> io::Result<&PathBuf> {
        self.0.as_ref().ok_or(ErrorKind::Unsupported.into())
    }

    fn files(&self) -> io::Result<Vec<File>> {
        let mut files = Vec::new();
        if self.folder()?.exists() {
            for entry in fs::read_dir(self.folder()?)? {
                let entry = entry?;
                if let Some(name) = entry.file_name().to_string_lossy().strip_suffix(ENDING) {
                    files.push(File { name: name.to_owned(), bytes: fs::read(entry.path())? });
                }
            }
        }
        Ok(files)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_shelved_is_read_until_it_is_removed() {
        let folder = tempfile::tempdir().unwrap();
        let shelf = Shelf(Some(folder.path().join("library")));
        let file = File { name: "00ff".to_owned(), bytes: vec![0, 255] };
        assert_eq!(shelf.read(), Event::ShelfRead(Ok(Vec::new())));
        assert_eq!(shelf.write(file.clone()), Event::Shelved(file.name.clone(), Ok(())));
        assert_eq!(shelf.read(), Event::ShelfRead(Ok(vec![file.clone()])));
        shelf.remove(file.name);
        assert_eq!(shelf.read(), Event::ShelfRead(Ok(Vec::new())));
        assert!(matches!(Shelf(None).read(), Event::ShelfRead(Err(_))));
    }
}
