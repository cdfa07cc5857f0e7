//! Lists, reads and writes the player's own files. Each function returns the event that answers.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{self, Path, PathBuf};

use macroquad::DroppedFile;

use crate::notation::MAX_INPUT_BYTES;
use crate::platform::{Event, File, Folder, Trouble};

/// A WTHOR file holds only numbers for the players and tournaments that these name.
const WTHOR_NAME_FILES: [&str; 2] = ["jou", "trn"];

/// The empty path stands for the user's own folder.
pub fn list(path: &Path) -> Event {
    let home = || std::env::home_dir().unwrap_or_else(|| PathBuf::from("."));
    let path = if path.as_os_str().is_empty() { home() } else { path.to_owned() };
    folder_at(&path).map_or_else(|error| trouble(&path, &error), Event::Listed)
}

pub fn read(path: &Path) -> Event {
    read_all([path.to_owned()].into_iter().chain(name_files_beside(path)))
}

pub fn dropped(files: Vec<DroppedFile>) -> Option<Event> {
    let paths: Vec<_> = files.into_iter().filter_map(|file| file.path).collect();
    match paths.as_slice() {
        [] => None,
        [path] => Some(read(path)),
        _ => Some(read_all(paths)),
    }
}

pub fn write(file: File) -> Event {
    match fs::write(&file.name, file.bytes) {
        Ok(()) => Event::Written(file.name),
        Err(error) => trouble(Path::new(&file.name), &error),
    }
}

fn folder_at(path: &Path) -> io::Result<Folder> {
    let path = path::absolute(path)?;
    let as_text = |folder: &Path| folder.join("").to_string_lossy().into_owned();
    let mut folder =
        Folder { path: as_text(&path), parent: path.parent().map(as_text), ..Folder::default() };
    for entry in fs::read_dir(&path)? {
        let entry = entry?.path();
        let name = name_of(&entry);
        if !name.starts_with('.') {
            if entry.is_dir() { &mut folder.folders } else { &mut folder.files }.push(name);
        }
    }
    for names in [&mut folder.folders, &mut folder.files] {
        names.sort_by_cached_key(|name| name.to_lowercase());
    }
    Ok(folder)
}

fn name_files_beside(path: &Path) -> Vec<PathBuf> {
    if !has_extension(path, "wtb") {
        return Vec::new();
    }
    let neighbours = fs::read_dir(path.with_file_name(".")).into_iter().flatten().flatten();
    let is_name_file = |path: &PathBuf| WTHOR_NAME_FILES.iter().any(|end| has_extension(path, end));
    neighbours.map(|entry| entry.path()).filter(is_name_file).collect()
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn read_all(paths: impl IntoIterator<Item = PathBuf>) -> Event {
    let mut files = Vec::new();
    for path in paths {
        match read_within_limit(&path) {
            Ok(bytes) => files.push(File { name: name_of(&path), bytes }),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                return Event::Trouble(Trouble::TooLarge { name: name_of(&path) });
            }
            Err(error) => return trouble(&path, &error),
        }
    }
    Event::Opened(files)
}

fn read_within_limit(path: &Path) -> io::Result<Vec<u8>> {
    let limit = MAX_INPUT_BYTES as u64;
    let file = fs::File::open(path)?;
    let mut bytes = Vec::new();
    // A pipe has no length to go by.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn trouble(path: &Path, error: &io::Error) -> Event {
    Event::Trouble(Trouble::File { name: name_of(path), cause: error.kind().to_string() })
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn folder_with(names: &[&str]) -> TempDir {
        let folder = TempDir::new().unwrap();
        for name in names {
            fs::write(folder.path().join(name), name).unwrap();
        }
        folder
    }

    fn names_opened(path: &Path) -> Vec<String> {
        let Event::Opened(files) = read(path) else { panic!("{path:?} was not opened") };
        files.into_iter().map(|file| file.name).collect()
    }

    #[test]
    fn a_folder_is_listed_in_order_without_hidden_files() {
        let folder = folder_with(&["b.pgn", "C.ggf", "a.txt", ".hidden"]);
        fs::create_dir(folder.path().join("club")).unwrap();
        let Event::Listed(listed) = list(folder.path()) else { panic!("not listed") };
        assert_eq!(listed.files, ["a.txt", "b.pgn", "C.ggf"]);
        assert_eq!(listed.folders, ["club"]);
        assert!(Path::new(&(listed.path + "b.pgn")).is_file());
    }

    #[test]
    fn only_a_wthor_file_brings_the_name_files() {
        let folder = folder_with(&["WTH_1988.WTB", "WTHOR.JOU", "game.pgn"]);
        let wthor = names_opened(&folder.path().join("WTH_1988.WTB"));
        assert_eq!(wthor, ["WTH_1988.WTB", "WTHOR.JOU"]);
        assert_eq!(names_opened(&folder.path().join("game.pgn")), ["game.pgn"]);
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let folder = folder_with(&[]);
        let path = folder.path().join("huge.pgn");
        fs::File::create(&path).unwrap().set_len(MAX_INPUT_BYTES as u64 + 1).unwrap();
        assert_eq!(read(&path), Event::Trouble(Trouble::TooLarge { name: "huge.pgn".into() }));
    }

    #[test]
    fn a_failure_names_the_file() {
        let folder = folder_with(&[]);
        let path = folder.path().join("missing/game.pgn");
        let file = File { name: path.to_string_lossy().into_owned(), bytes: Vec::new() };
        for event in [read(&path), list(&path), write(file)] {
            assert!(
                matches!(event, Event::Trouble(Trouble::File { name, .. }) if name == "game.pgn")
            );
        }
    }
}
