//! A snake as a text file that people can read and edit. docs/snake-battle.md has the format.

pub(super) mod error;
mod read;
mod write;

pub use read::is_snake_file;

use super::{Element, Group, Snake};

pub const FILE_EXTENSION: &str = "snake";
pub const MAX_FILE_BYTES: usize = 64 * 1024;

const VERSION: &str = "1";
const BLANK: &str = ".";
const HEAD: &str = "^";
const NOT: char = '!';
const ELEMENT_LETTERS: [char; Element::ALL.len()] = ['E', 'W', 'O', 'Q', 'B', 'T', 'H'];
const GROUP_LETTERS: [&str; Group::ALL.len()] = ["", "r", "k", "b", "g"];
impl Snake {
    /// A name for the file that is safe on every system.
    pub fn file_name(&self) -> String {
        let stem = self.name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "_");
        format!("{stem}.{FILE_EXTENSION}")
    }
}
