//! A file of games named on the command line.

use std::io;
use std::path::Path;

use anyhow::{Context, bail};

use crate::notation::{Fault, Finding, ReadError, Reading, Scoresheet};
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

    /// Hands over every game that can be read, with its number in the file. Each other one gets a
    /// line, and fails the command unless it is merely of an unsupported kind. So does each warning,
    /// which fails nothing.
    pub fn for_each_game(
        self,
        mut take: impl FnMut(usize, Scoresheet) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let Input { name, bytes, name_files } = self;
        let mut reading = Reading::new(bytes).with_context(|| name.clone())?;
        name_files.iter().for_each(|(name, bytes)| reading.add_name_file(name, bytes));
        let tell = |message: Option<String>| {
            message.iter().for_each(|message| remark!("giga-cli: {name}: {message}"));
        };
        // The last error is held back, as it may be the line with which the command fails.
        let (mut has_taken, mut has_failed, mut last_error) = (false, false, None);
        let mut number = 0;
        while let Some(findings) = reading.step() {
            for finding in findings {
                number += usize::from(!matches!(finding, Finding::Warning(_)));
                match finding {
                    Finding::Game(sheet) => {
                        take(number, *sheet).inspect_err(|_| tell(last_error.take()))?;
                        has_taken = true;
                    }
                    Finding::Error(error, line) => {
                        has_failed |=
                            !matches!(error, ReadError::Game { fault: Fault::Unsupported(_), .. });
                        tell(last_error.replace(match line {
                            Some(line @ 2..) => format!("{error} (line {line})"),
                            _ => error.to_string(),
                        }));
                    }
                    Finding::Warning(warning) => tell(Some(format!("warning: {warning}"))),
                }
            }
        }
        if let Some(error) = last_error.take_if(|_| has_failed || !has_taken) {
            bail!("{name}: {error}");
        }
        tell(last_error);
        Ok(())
    }
}

fn read_file(path: &Path) -> anyhow::Result<(String, Vec<u8>)> {
    let name = path.display().to_string();
    let bytes = game_file::read(path).context(name.clone())?;
    Ok((name, bytes))
}
