//! The bytes of a file, recognised as WTHOR or made into text.

use std::borrow::Cow;

use super::error::{MAX_INPUT_BYTES, ReadError};
use crate::notation::formats::wthor::{self, Names};
use crate::text::{Decoded, decode};

#[derive(Clone, Debug)]
pub enum Source<'a> {
    Text { text: Cow<'a, str>, is_whole: bool },
    Wthor { bytes: Cow<'a, [u8]>, names: Names<'a> },
}

impl<'a> Source<'a> {
    pub fn new(bytes: Cow<'a, [u8]>) -> Result<Source<'a>, ReadError> {
        if bytes.len() > MAX_INPUT_BYTES {
            return Err(ReadError::TooLarge);
        }
        if wthor::has_header(&bytes) {
            return Ok(Source::Wthor { bytes, names: Names::default() });
        }
        let Decoded { text, is_whole } = match bytes {
            Cow::Borrowed(bytes) => decode(bytes),
            // UTF-8 keeps its buffer, so that a big file is never there twice.
            Cow::Owned(bytes) => match decode(&bytes) {
                Decoded { text: Cow::Owned(text), is_whole } => {
                    Decoded { text: text.into(), is_whole }
                }
                Decoded { is_whole, .. } => {
                    let text = String::from_utf8(bytes).map_err(|_| ReadError::NotText)?;
                    Decoded { text: text.into(), is_whole }
                }
            },
        };
        // Some programs fill up the end of a text with zeros.
        match text.trim_end_matches(['\0', '\r', '\n']).contains('\0') {
            false => Ok(Source::Text { text, is_whole }),
            // A shortcut file has its link amid binary fields.
            true if text.contains("#moves=") => Ok(Source::Text { text, is_whole: true }),
            true => Err(ReadError::NotText),
        }
    }

    /// Takes WTHOR's names from a `.jou` or `.trn` file; ignores any other.
    pub fn add_name_file(&mut self, file_name: &str, bytes: Cow<'a, [u8]>) {
        if let Source::Wthor { names, .. } = self {
            names.add(file_name, bytes);
        }
    }
}
