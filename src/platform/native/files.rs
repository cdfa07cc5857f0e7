//! Lists, reads and writes the player's own files. Each function returns the event that answers.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{self, Path, PathBuf};

use crate::platform::{Event, File, Folder, Trouble, game_file, whole_file};

/// The empty path stands for the user's own folder.
pub fn list(path: &Path) -> Event {
    let home = || std::env::home_dir().unwrap_or_else(|| PathBuf::from("."));
    let path = if path.as_os_str().is_empty() { home() } else { path.to_owned() };
    folder_at(&path, drives())
        .map_or_else(|error| Event::Trouble(trouble(&path, &error)), Event::Listed)
}

pub fn read(paths: &[PathBuf]) -> Event {
    read_with_name_files(paths).map_or_else(Event::Trouble, Event::Opened)
}

pub fn write(file: File) -> Event {
    match whole_file::write(Path::new(&file.name), &file.bytes) {
        Ok(()) => Event::Written(file.name),
        Err(error) => Event::Trouble(trouble(Path::new(&file.name), &error)),
    }
}

/// Windows has a root for each drive. They are only looked for when they are wanted.
fn drives() -> impl Iterator<Item = PathBuf> {
    let letters = ('A'..='Z').filter(|_| cfg!(windows));
    letters.map(|letter| PathBuf::from(format!("{letter}:\\"))).filter(|root| root.is_dir())
}

/// A root lists the other `drives` first, by their whole paths.
fn folder_at(path: &Path, drives: impl Iterator<Item = PathBuf>) -> io::Result<Folder> {
    let path = path::absolute(path)?;
    let as_text = |folder: &Path| folder.join("").to_string_lossy().into_owned();
    let mut folder =
        Folder { path: as_text(&path), parent: path.parent().map(as_text), ..Folder::default() };
    for entry in fs::read_dir(&path)? {
        let entry = entry?;
        #[cfg(windows)]
        if super::systems::windows::is_hidden(&entry) {
            continue;
        }
        let name = name_of(&entry.path());
        if !name.starts_with('.') {
            if entry.path().is_dir() { &mut folder.folders } else { &mut folder.files }.push(name);
        }
    }
    for names in [&mut folder.folders, &mut folder.files] {
        names.sort_by_cached_key(|name| name.to_lowercase());
    }
    if folder.parent.is_none() {
        folder.folders.splice(..0, drives.filter(|drive| *drive != path).map(|it| as_text(&it)));
    }
    Ok(folder)
}

fn read_with_name_files(paths: &[PathBuf]) -> Result<Vec<File>, Trouble> {
    let mut files = paths.iter().map(|path| file_at(path)).collect::<Result<Vec<_>, _>>()?;
    let wanted = paths.iter().zip(&files);
    let wanted = wanted.flat_map(|(path, file)| game_file::name_files(path, &file.bytes));
    for path in BTreeSet::from_iter(wanted).iter().filter(|path| !paths.contains(path)) {
        files.push(file_at(path)?);
    }
    Ok(files)
}

fn file_at(path: &Path) -> Result<File, Trouble> {
    match game_file::read(path) {
        Ok(bytes) => Ok(File { name: name_of(path), bytes }),
        Err(error) if error.kind() == ErrorKind::FileTooLarge => {
            Err(Trouble::TooLarge { name: name_of(path) })
        }
        Err(error) => Err(trouble(path, &error)),
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn trouble(path: &Path, error: &io::Error) -> Trouble {
    Trouble::File { name: name_of(path), cause: error.kind() }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::notation::MAX_INPUT_BYTES;

    fn folder_with(names: &[&str]) -> TempDir {
        let folder = TempDir::new().unwrap();
        for name in names {
            fs::write(folder.path().join(name), name).unwrap();
        }
        folder
    }

    fn names_opened(path: &Path) -> Vec<String> {
        let Event::Opened(files) = read(&[path.to_owned()]) else {
            panic!("{path:?} was not opened")
        };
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
    fn only_a_root_leads_to_the_other_drives() {
        let drive = folder_with(&["game.pgn"]);
        let root = drive.path().ancestors().last().unwrap();
        let listed = |path| folder_at(path, [root, drive.path()].map(Path::to_owned).into_iter());
        let Folder { path, folders, .. } = listed(root).unwrap();
        assert!(Path::new(&path).join(&folders[0]).join("game.pgn").is_file());
        assert!(!folders.contains(&path));
        assert!(listed(drive.path()).unwrap().folders.is_empty());
    }

    #[test]
    fn a_file_is_replaced_and_never_written_into() {
        let folder = folder_with(&["game.pgn"]);
        let [path, twin] = ["game.pgn", "twin"].map(|name| folder.path().join(name));
        fs::hard_link(&path, &twin).unwrap();
        let name = path.to_string_lossy().into_owned();
        assert_eq!(write(File { name: name.clone(), bytes: b"f5".into() }), Event::Written(name));
        assert_eq!([path, twin].map(|it| fs::read_to_string(it).unwrap()), ["f5", "game.pgn"]);
    }

    #[test]
    fn only_a_wthor_file_brings_the_name_files() {
        let folder = folder_with(&["WTHOR.JOU", "game.pgn"]);
        let header_of_no_games = [20, 26, 1, 1, 0, 0, 0, 0, 0, 0, 0xC4, 0x07, 8, 0, 22, 0];
        fs::write(folder.path().join("WTH_1988.WTB"), header_of_no_games).unwrap();
        let wthor = names_opened(&folder.path().join("WTH_1988.WTB"));
        assert_eq!(wthor, ["WTH_1988.WTB", "WTHOR.JOU"]);
        assert_eq!(names_opened(&folder.path().join("game.pgn")), ["game.pgn"]);
    }

    #[test]
    fn a_file_past_the_limit_is_refused() {
        let folder = folder_with(&[]);
        let path = folder.path().join("huge.pgn");
        fs::File::create(&path).unwrap().set_len(MAX_INPUT_BYTES as u64 + 1).unwrap();
        assert_eq!(read(&[path]), Event::Trouble(Trouble::TooLarge { name: "huge.pgn".into() }));
    }

    #[test]
    fn a_failure_names_the_file() {
        let folder = folder_with(&[]);
        let path = folder.path().join("missing/game.pgn");
        let file = File { name: path.to_string_lossy().into_owned(), bytes: Vec::new() };
        for event in [list(&path), write(file), read(&[path])] {
            assert!(
                matches!(event, Event::Trouble(Trouble::File { name, .. }) if name == "game.pgn")
            );
        }
    }
}
