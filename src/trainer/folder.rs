//! The trainer's files. Each is written whole or not at all, so a run can stop at any time.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::platform::whole_file;

pub struct Folder(PathBuf);

impl Folder {
    pub fn make(path: &Path) -> Result<Folder> {
        fs::create_dir_all(path).with_context(|| format!("cannot make {}", path.display()))?;
        Ok(Folder(path.to_owned()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    /// The content of a file, which is made first if need be.
    pub fn kept(&self, name: &str, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
        if !self.has(name) {
            self.write(name, &make()?)?;
        }
        self.read(name)
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        read(&self.0.join(name))
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.0.join(name);
        whole_file::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
