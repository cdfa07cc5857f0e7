mod cast;
pub mod sound;
mod words;

use crate::text::Language::{self, English, German};
