//! A file of games named on the command line.

use std::io;
use std::path::Path;

use anyhow::Context;

use crate::notation::{Fault, ReadError, Reader, Scoresheet};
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

    fn reader(&self) -> anyhow::Result<Reader<'_>> {
        let mut reader = Reader::new(&self.bytes).with_context(|| self.name.clone())?;
        self.name_files.iter().for_each(|(name, bytes)| reader.add_name_file(name, bytes));
        Ok(reader)
    }

    /// Hands over every game that can be read, with its number in the file. Each other one gets a
    /// line, and fails the command unless it is merely of an unsupported kind.
    pub fn for_each_game(
        &self,
        mut take: impl FnMut(usize, Scoresheet) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let warn = |error: Option<ReadError>| {
            if let Some(error) = error {
                remark!("giga-cli: {}: {error}", self.name);
            }
        };
        // The last error is held back, as it may be the line with which the command fails.
        let (mut has_taken, mut has_failed, mut last_error) = (false, false, None);
        for (number, game) in (1..).zip(self.reader()?.games()) {
            match game {
                Ok(sheet) => {
                    take(number, sheet).inspect_err(|_| warn(last_error.take()))?;
                    has_taken = true;
                }
                Err(error) => {
                    has_failed |=
                        !matches!(error, ReadError::Game { fault: Fault::Unsupported(_), .. });
                    warn(last_error.replace(error));
                }
            }
        }
        if let Some(error) = last_error.take_if(|_| has_failed || !has_taken) {
            return Err(error).context(self.name.clone());
        }
        warn(last_error);
        Ok(())
    }
}

fn read_file(path: &Path) -> anyhow::Result<(String, Vec<u8>)> {
    let name = path.display().to_string();
    let bytes = game_file::read(path).context(name.clone())?;
    Ok((name, bytes))
}
