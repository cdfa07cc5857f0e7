//! The system's clipboard. miniquad's own loses events on X11 and is not seen by every program.

use std::env;

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};

use super::background::BackgroundTasks;
use super::wayland_clipboard;
use crate::platform::window_system::WindowSystem;
use crate::platform::{Event, Trouble};

/// Names the address at which the browser build is hosted.
const ADDRESS_VARIABLE: &str = "GIGA_REVERSI_URL";
/// Where `./build.sh serve` puts it.
const DEFAULT_ADDRESS: &str = "http://127.0.0.1:1988/";

pub enum Clipping {
    Text(String),
    Png(Vec<u8>),
}

impl Clipping {
    pub fn link(link: &str) -> Clipping {
        let address = env::var(ADDRESS_VARIABLE).unwrap_or_else(|_| DEFAULT_ADDRESS.to_owned());
        Clipping::Text(format!("{address}#{link}"))
    }

    fn outcome(self, is_copied: bool) -> Event {
        match self {
            _ if is_copied => Event::Copied,
            Clipping::Text(text) => Event::Trouble(Trouble::NotCopied(text)),
            Clipping::Png(_) => Event::Trouble(Trouble::PictureNotCopied),
        }
    }
}

/// Its answers come from `events`.
#[derive(Default)]
pub struct Clipboard {
    /// Opened on first use and then kept, because on X11 copied text lives in its owner.
    kept: Option<arboard::Clipboard>,
    to_copy: Option<Clipping>,
    is_to_paste: bool,
    tasks: BackgroundTasks,
}

impl Clipboard {
    pub fn copy(&mut self, clipping: Clipping) {
        self.to_copy = Some(clipping);
    }

    pub fn paste(&mut self) {
        self.is_to_paste = true;
    }

    pub fn is_busy(&self) -> bool {
        self.to_copy.is_some() || self.is_to_paste || self.tasks.is_busy()
    }

    pub fn events(&mut self) -> Vec<Event> {
        let mut events: Vec<_> = self.tasks.events().collect();
        if let Some(clipping) = self.to_copy.take_if(|_| !is_being_emptied()) {
            events.extend(self.write(clipping));
        }
        if std::mem::take(&mut self.is_to_paste) {
            events.extend(self.read());
        }
        events
    }

    fn write(&mut self, clipping: Clipping) -> Option<Event> {
        if WindowSystem::here() == WindowSystem::Wayland {
            self.tasks.start(|| {
                let copied = match &clipping {
                    Clipping::Text(text) => wayland_clipboard::copy("text/plain", text.as_bytes()),
                    Clipping::Png(png) => wayland_clipboard::copy("image/png", png),
                };
                clipping.outcome(copied.is_ok())
            });
            return None;
        }
        let copied = open(&mut self.kept).and_then(|it| match &clipping {
            Clipping::Text(text) => it.set_text(text),
            Clipping::Png(png) => {
                it.set_image(decode(png).expect("the game's own pictures are sound"))
            }
        });
        Some(clipping.outcome(copied.is_ok()))
    }

    fn read(&mut self) -> Option<Event> {
        const FAILURE: Event = Event::Trouble(Trouble::NoClipboard);
        if WindowSystem::here() == WindowSystem::Wayland {
            self.tasks.start(|| wayland_clipboard::paste().map_or(FAILURE, Event::Pasted));
            return None;
        }
        Some(match open(&mut self.kept).and_then(arboard::Clipboard::get_text) {
            Ok(text) => Event::Pasted(text),
            Err(arboard::Error::ContentNotAvailable) => Event::Pasted(String::new()),
            Err(_) => FAILURE,
        })
    }
}

/// macroquad's own widgets, used or not, copy their empty selection in every frame in which Ctrl is
/// held with C or X. A copy that is to last has to wait until the keys are up.
fn is_being_emptied() -> bool {
    let is_held = |key| is_key_down(key) || is_key_pressed(key);
    [KeyCode::LeftControl, KeyCode::RightControl].into_iter().any(is_key_down)
        && [KeyCode::C, KeyCode::X].into_iter().any(is_held)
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
