//! The system's clipboard. miniquad's own loses events on X11 and is not seen by every program.

use std::env;

use crate::platform::{Event, Trouble};

/// Names the address at which the browser build is hosted.
const ADDRESS_VARIABLE: &str = "GIGA_REVERSI_URL";
/// Where `./build.sh serve` puts it.
const DEFAULT_ADDRESS: &str = "http://127.0.0.1:1988/";

/// Opened on first use and then kept, because on X11 copied text lives in its owner.
#[derive(Default)]
pub struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Event {
        match self.open().and_then(|clipboard| clipboard.set_text(&text)) {
            Ok(()) => Event::Copied,
            Err(_) => Event::Trouble(Trouble::NotCopied(text)),
        }
    }

    pub fn copy_link(&mut self, link: &str) -> Event {
        let address = env::var(ADDRESS_VARIABLE).unwrap_or_else(|_| DEFAULT_ADDRESS.to_owned());
        self.copy(format!("{address}#{link}"))
    }

    pub fn paste(&mut self) -> Event {
        match self.open().and_then(arboard::Clipboard::get_text) {
            Ok(text) => Event::Pasted(text),
            Err(arboard::Error::ContentNotAvailable) => Event::Pasted(String::new()),
            Err(_) => Event::Trouble(Trouble::NoClipboard),
        }
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}
