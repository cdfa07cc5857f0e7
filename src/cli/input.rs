//! A file of games named on the command line.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;

use crate::notation::{MAX_INPUT_BYTES, ReadError, Reader};

pub struct Input {
    /// What messages call it.
    pub name: String,
    bytes: Vec<u8>,
    /// WTHOR's name files from the same folder, with their names.
    name_files: Vec<(String, Vec<u8>)>,
}

impl Input {
    /// Reads a file, or standard input for `-`.
    pub fn read(path: &Path) -> anyhow::Result<Input> {
        if path == "-" {
            let name = "standard input".to_owned();
            let bytes = read_to_limit(io::stdin()).context(name.clone())?;
            return Ok(Input { name, bytes, name_files: Vec::new() });
        }
        let name = path.display().to_string();
        let mut input = Input { name, bytes: read_file(path)?, name_files: Vec::new() };
        if input.reader()?.needs_name_files() {
            for entry in fs::read_dir(path.with_file_name("."))? {
                let name = entry?.file_name().to_string_lossy().into_owned();
                if Reader::is_name_file(&name) {
                    let bytes = read_file(&path.with_file_name(&name))?;
                    input.name_files.push((name, bytes));
                }
            }
            input.name_files.sort();
        }
        Ok(input)
    }

    pub fn reader(&self) -> anyhow::Result<Reader<'_>> {
        let mut reader = Reader::new(&self.bytes).with_context(|| self.name.clone())?;
        self.name_files.iter().for_each(|(name, bytes)| reader.add_name_file(name, bytes));
        Ok(reader)
    }
}

fn read_file(path: &Path) -> anyhow::Result<Vec<u8>> {
    let read = || {
        let file = File::open(path)?;
        anyhow::ensure!(file.metadata()?.len() <= MAX_INPUT_BYTES as u64, ReadError::TooLarge);
        Ok(read_to_limit(file)?)
    };
    read().with_context(|| path.display().to_string())
}

/// One byte past the limit is enough for the reader to refuse.
fn read_to_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
