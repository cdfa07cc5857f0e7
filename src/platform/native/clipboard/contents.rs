//! Reads and writes the clipboard, however long that takes.

use std::path::PathBuf;

use anyhow::Result;
use arboard::ImageData;

use super::wayland;
use crate::platform::window_system::WindowSystem;

pub enum Contents {
    Text(String),
    /// With the same as plain text.
    Html(String, String),
    Png(Vec<u8>),
    Image(ImageData<'static>),
    Files(Vec<PathBuf>),
}

#[derive(Default)]
pub struct SystemClipboard(Option<arboard::Clipboard>);

impl SystemClipboard {
    pub fn write(&mut self, contents: &Contents) -> Result<()> {
        match (contents, is_wayland()) {
            (Contents::Text(text), true) => wayland::copy("text/plain", text.as_bytes())?,
            (Contents::Png(png), true) => wayland::copy("image/png", png)?,
            (Contents::Text(text), _) => self.open()?.set_text(text)?,
            (Contents::Html(html, text), _) => self.open()?.set_html(html, Some(text))?,
            (Contents::Png(png), _) => self.open()?.set_image(decode(png)?)?,
            (Contents::Image(image), _) => self.open()?.set_image(image.clone())?,
            (Contents::Files(paths), _) => self.open()?.set().file_list(paths)?,
        }
        Ok(())
    }

    /// Empty if it holds no text.
    pub fn text(&mut self) -> Result<String> {
        if is_wayland() {
            return Ok(String::from_utf8_lossy(&wayland::paste("text")?).into_owned());
        }
        match self.open()?.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
            text => Ok(text?),
        }
    }

    /// What it holds, in the richest form that can be written back.
    pub fn contents(&mut self) -> Contents {
        let text = self.text().unwrap_or_default();
        let richer = match (is_wayland(), text.is_empty()) {
            (true, true) => {
                wayland::paste("image/png").ok().filter(|it| !it.is_empty()).map(Contents::Png)
            }
            (true, false) => None,
            (false, _) => self.open().ok().and_then(|clipboard| {
                let files = clipboard.get().file_list().ok().filter(|it| !it.is_empty());
                files.map(Contents::Files).or_else(|| match text.is_empty() {
                    true => clipboard.get_image().ok().map(Contents::Image),
                    false => Some(Contents::Html(clipboard.get().html().ok()?, text.clone())),
                })
            }),
        };
        richer.unwrap_or(Contents::Text(text))
    }

    fn open(&mut self) -> Result<&mut arboard::Clipboard> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }
}

fn is_wayland() -> bool {
    WindowSystem::here() == WindowSystem::Wayland
}

/// arboard takes RGBA pixels, and makes of them what each system's programs expect.
fn decode(png: &[u8]) -> Result<ImageData<'static>> {
    let mut decoder = png::Decoder::new(png);
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size()];
    let png::OutputInfo { width, height, .. } = reader.next_frame(&mut pixels)?;
    Ok(ImageData { width: width as usize, height: height as usize, bytes: pixels.into() })
}
