mod cast;
mod sound;
mod words;

use crate::text::Language::{self, English, German};
