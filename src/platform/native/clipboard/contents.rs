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
            return Ok(wayland::paste()?);
        }
        match self.open()?.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Ok(String::new()),
            text => Ok(text?),
        }
    }

    /// What it holds, in the richest form that can be written back. Under Wayland it is not asked,
    /// since reading takes the focus away, and with it the Ctrl that is being held.
    pub fn contents(&mut self) -> Option<Contents> {
        if is_wayland() {
            return None;
        }
        let clipboard = self.open().ok()?;
        let files = clipboard.get().file_list().ok().filter(|paths| !paths.is_empty());
        files.map(Contents::Files).or_else(|| match clipboard.get_text() {
            Ok(text) => Some(match clipboard.get().html() {
                Ok(html) => Contents::Html(html, text),
                Err(_) => Contents::Text(text),
            }),
            Err(_) => clipboard.get_image().ok().map(Contents::Image),
        })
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
