//! A file of games named on the command line.

use std::io;
use std::path::Path;

use anyhow::Context;

use crate::notation::Reader;
use crate::platform::game_file;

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
            let bytes = game_file::read_stream(io::stdin()).context(name.clone())?;
            return Ok(Input { name, bytes, name_files: Vec::new() });
        }
        let (name, bytes) = read_file(path)?;
        let name_files = game_file::name_files(path, &bytes);
        let name_files = name_files.iter().map(|path| read_file(path)).collect::<Result<_, _>>()?;
        Ok(Input { name, bytes, name_files })
    }

    pub fn reader(&self) -> anyhow::Result<Reader<'_>> {
        let mut reader = Reader::new(&self.bytes).with_context(|| self.name.clone())?;
        self.name_files.iter().for_each(|(name, bytes)| reader.add_name_file(name, bytes));
        Ok(reader)
    }
}

fn read_file(path: &Path) -> anyhow::Result<(String, Vec<u8>)> {
    let name = path.display().to_string();
    let bytes = game_file::read(path).context(name.clone())?;
    Ok((name, bytes))
}
