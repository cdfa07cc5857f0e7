//! Reads a file of games from the disk, for the window and the command line alike.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::notation::{MAX_INPUT_BYTES, ReadError, Reader, Reading};

const LIMIT: u64 = MAX_INPUT_BYTES as u64;

/// Past the size limit, the error is of the kind `FileTooLarge`.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    check_size(length)?;
    read_onto(Vec::with_capacity(length as usize), file)
}

/// The same for a source that has no length to go by.
pub fn read_stream(source: impl Read) -> io::Result<Vec<u8>> {
    read_onto(Vec::new(), source)
}

fn read_onto(mut bytes: Vec<u8>, source: impl Read) -> io::Result<Vec<u8>> {
    source.take(LIMIT + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// If `bytes`, read from `path`, are a WTHOR file: the files in its folder that name its players
/// and tournaments.
pub fn name_files(path: &Path, bytes: &[u8]) -> Vec<PathBuf> {
    if !Reading::needs_name_files(bytes) {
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
