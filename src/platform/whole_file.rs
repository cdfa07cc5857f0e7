//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub(super) const DRAFT_PREFIX: &str = ".giga-";

/// Like [`fs::write`], but a failure or a crash leaves the file as it was.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A pipe or a device has no contents to lose, and must not be replaced.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    // A symbolic link stays one.
    let path = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = path.parent().unwrap_or(&path);
    let mut draft =
        tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |it| File::create_new(it))?;
    if let Some(old) = old {
        // Renaming would not ask whether the file may be written.
        File::options().write(true).open(&path)?;
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_data()?;
    draft.persist(path)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_old_contents_are_never_touched_and_no_draft_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let [path, twin] = ["game.pgn", "twin"].map(|name| folder.path().join(name));
        write(&path, b"old").unwrap();
        fs::hard_link(&path, &twin).unwrap();
        write(&path, b"new").unwrap();
        assert_eq!([path, twin].map(|path| fs::read(path).unwrap()), [b"new", b"old"]);
        assert!(write(&folder.path().join("missing/game.pgn"), b"new").is_err());
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }

    #[test]
    #[cfg(unix)]
    fn a_link_and_the_permissions_stay() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let [path, link] = ["game.pgn", "link"].map(|name| folder.path().join(name));
        write(&path, b"old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&path, &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
