//! The system's clipboard. miniquad's own loses events on X11 and is not seen by every program.

use std::env;

use macroquad::miniquad::window::{clipboard_get, clipboard_set};

use crate::platform::{Event, Trouble};

/// Names the address at which the browser build is hosted.
const ADDRESS_VARIABLE: &str = "GIGA_REVERSI_URL";
/// Where `./build.sh serve` puts it.
const DEFAULT_ADDRESS: &str = "http://127.0.0.1:1988/";
/// What fits in a pipe. Under Wayland miniquad pastes its own text by writing all of it to one
/// before it reads any, so more would hang it.
const MOST_WAYLAND_BYTES: usize = 64 * 1024;

pub enum Clipboard {
    /// Opened on first use and then kept, because on X11 copied text lives in its owner.
    System(Option<arboard::Clipboard>),
    /// Wayland opens its clipboard only to the window with the focus, so there it is miniquad's.
    Wayland,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Event {
        let copied = match self {
            Clipboard::System(kept) => open(kept).and_then(|it| it.set_text(&text)),
            Clipboard::Wayland if text.len() > MOST_WAYLAND_BYTES => {
                Err(arboard::Error::ConversionFailure)
            }
            Clipboard::Wayland => {
                clipboard_set(&text);
                Ok(())
            }
        };
        match copied {
            Ok(()) => Event::Copied,
            Err(_) => Event::Trouble(Trouble::NotCopied(text)),
        }
    }

    pub fn copy_link(&mut self, link: &str) -> Event {
        let address = env::var(ADDRESS_VARIABLE).unwrap_or_else(|_| DEFAULT_ADDRESS.to_owned());
        self.copy(format!("{address}#{link}"))
    }

    /// miniquad's clipboard holds nothing but text.
    pub fn copy_picture(&mut self, png: &[u8]) -> Event {
        let Clipboard::System(kept) = self else {
            return Event::Trouble(Trouble::PictureNotCopied);
        };
        let picture = decode(png).expect("the game's own pictures are sound");
        match open(kept).and_then(|it| it.set_image(picture)) {
            Ok(()) => Event::Copied,
            Err(_) => Event::Trouble(Trouble::PictureNotCopied),
        }
    }

    pub fn paste(&mut self) -> Event {
        let pasted = match self {
            Clipboard::System(kept) => open(kept).and_then(arboard::Clipboard::get_text),
            Clipboard::Wayland => Ok(clipboard_get().unwrap_or_default()),
        };
        match pasted {
            Ok(text) => Event::Pasted(text),
            Err(arboard::Error::ContentNotAvailable) => Event::Pasted(String::new()),
            Err(_) => Event::Trouble(Trouble::NoClipboard),
        }
    }
}

fn open(kept: &mut Option<arboard::Clipboard>) -> Result<&mut arboard::Clipboard, arboard::Error> {
    let clipboard = kept.take().map_or_else(arboard::Clipboard::new, Ok)?;
    Ok(kept.insert(clipboard))
}

/// arboard takes RGBA pixels, and makes of them what each system's programs expect.
fn decode(png: &[u8]) -> Result<arboard::ImageData<'static>, png::DecodingError> {
    let mut decoder = png::Decoder::new(png);
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size()];
    let png::OutputInfo { width, height, .. } = reader.next_frame(&mut pixels)?;
    Ok(arboard::ImageData { width: width as usize, height: height as usize, bytes: pixels.into() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wayland_refuses_a_text_that_it_could_not_paste_back() {
        let text = "f5".repeat(MOST_WAYLAND_BYTES);
        assert_eq!(Clipboard::Wayland.copy(text.clone()), Event::Trouble(Trouble::NotCopied(text)));
    }
}
