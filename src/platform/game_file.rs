//! Reads a file of games from the disk, for the window and the command line alike.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::notation::{MAX_INPUT_BYTES, ReadError, Reader};

const LIMIT: u64 = MAX_INPUT_BYTES as u64;

/// Past the size limit, the error is of the kind `FileTooLarge`.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    check_size(file.metadata()?.len())?;
    read_stream(file)
}

/// The same for a source that has no length to go by.
pub fn read_stream(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(LIMIT + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// If `bytes`, read from `path`, are a WTHOR file: the files in its folder that name its players
/// and tournaments.
pub fn name_files(path: &Path, bytes: &[u8]) -> Vec<PathBuf> {
    if !Reader::new(bytes).is_ok_and(|reader| reader.needs_name_files()) {
        return Vec::new();
    }
    let neighbours = fs::read_dir(path.with_file_name(".")).into_iter().flatten().flatten();
    let names = neighbours.map(|entry| entry.file_name());
    let names = names.filter(|name| Reader::is_name_file(&name.to_string_lossy()));
    let mut paths: Vec<_> = names.map(|name| path.with_file_name(name)).collect();
    paths.sort();
    paths
}

fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > LIMIT {
        return Err(io::Error::new(ErrorKind::FileTooLarge, ReadError::TooLarge));
    }
    Ok(())
}
