//! Opens the window, or says why it cannot be opened.

use std::env;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc::channel;

use anyhow::{Result, bail};
use macroquad::miniquad;
use macroquad::miniquad::conf::{Conf, Icon, LinuxBackend};
use macroquad::texture::Image;

use super::{Machine, panics};
use crate::platform::window::{self, Window};
use crate::platform::{Program, Traits};
use crate::text::Language;

/// Matches the name of the desktop entry, which is how a desktop finds the icon.
pub const WINDOW_CLASS: &str = "giga-reversi";
/// One and a half times the canvas, which leaves room for a title bar on a laptop's screen.
const WINDOW_SIZE: (i32, i32) = (960, 768);
const ICON: &[u8] = include_bytes!("../../../assets/web/icon-192.png");

pub fn traits() -> Traits {
    let language = sys_locale::get_locales().find_map(|locale| Language::from_locale(&locale));
    Traits { language: language.unwrap_or_default(), ..Traits::default() }
}

/// Runs `program` until its window is closed. It gets `file` to open in its first frame.
pub fn run(program: impl Program + 'static, file: Option<PathBuf>) -> Result<()> {
    // miniquad reports a missing display, library or OpenGL driver by panicking.
    let (sender, complaints) = channel();
    panics::divert("miniquad", sender);
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        miniquad::start(settings(), || {
            Box::new(Window::new(Box::new(program), Machine::new(file)))
        });
    }));
    match (outcome, complaints.try_recv()) {
        (Ok(()), _) => Ok(()),
        (Err(_), Ok(cause)) => bail!("cannot open a window; is there a display? ({cause})"),
        (Err(panic), Err(_)) => std::panic::resume_unwind(panic),
    }
}

fn settings() -> Conf {
    let mut settings = window::settings();
    settings.window_title = "Giga-Reversi".to_owned();
    (settings.window_width, settings.window_height) = WINDOW_SIZE;
    settings.icon = Some(icon());
    settings.platform.linux_wm_class = WINDOW_CLASS;
    // miniquad's own fallback covers a missing X library, but not a missing X server.
    if env::var_os("DISPLAY").is_none() && env::var_os("WAYLAND_DISPLAY").is_some() {
        settings.platform.linux_backend = LinuxBackend::WaylandOnly;
    }
    settings
}

fn icon() -> Icon {
    let image = Image::from_file_with_format(ICON, None).expect("the icon is a PNG");
    Icon { small: shrink(&image), medium: shrink(&image), big: shrink(&image) }
}

/// The square `image` at the size that fills `BYTES`.
fn shrink<const BYTES: usize>(image: &Image) -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    let (pixels, _) = bytes.as_chunks_mut::<4>();
    let side = pixels.len().isqrt();
    let step = image.width() / side;
    for (index, pixel) in pixels.iter_mut().enumerate() {
        *pixel = image.get_image_data()[(index / side * image.width() + index % side) * step];
    }
    bytes
}
