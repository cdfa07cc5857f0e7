//! Opens the window, or says why it cannot be opened.

use std::env;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::{self, Command};
use std::time::SystemTime;

use anyhow::{Result, bail};
use macroquad::conf::Conf;
use macroquad::miniquad::conf::{Icon, LinuxBackend};
use macroquad::texture::Image;

use super::machine::Desktop;
use super::panics;
use super::wall_clock::{Fault, WallClock};
use super::window_size::{Size, WindowSize};
use crate::platform::window_system::WindowSystem;
use crate::platform::{FolderStorage, Program, Traits, window};
use crate::text::Language;

/// Matches the name of the desktop entry, which is how a desktop finds the icon.
const WINDOW_CLASS: &str = "giga-reversi";
const ICON: &[u8] = include_bytes!("../../../assets/web/icon-192.png");
const BEFORE_1970: &str = "the system's clock stands before 1970; set the date and start again";

pub fn traits() -> Traits {
    let language = sys_locale::get_locales().find_map(|locale| Language::from_locale(&locale));
    Traits { language: language.unwrap_or_default(), ..Traits::default() }
}

/// Runs `program` until its window is closed, and gives it `file` to open. The window keeps its
/// size and the site's address in the `storage`.
pub fn run(
    program: impl Program + 'static,
    storage: impl Fn() -> Box<FolderStorage>,
    file: Option<PathBuf>,
) -> Result<()> {
    let system = WindowSystem::here();
    let (size, storage) = (WindowSize::recall(storage(), system.measures_in_points()), storage());
    let settings = settings(system, size.get());
    let game = async move {
        let mut desktop = Desktop::new(WINDOW_CLASS, size, storage);
        desktop.open(Vec::from_iter(file));
        window::run(program, desktop).await;
        // Only the clock ends the loop from within, and macroquad must not get to read it.
        let cause = match is_clock_before_1970() {
            true => BEFORE_1970.to_owned(),
            false => format!("cannot start again after the clock has jumped: {}", start_again()),
        };
        report(&format!("giga-reversi: {cause}"), |text| eprintln!("{text}"));
        process::exit(1)
    };

    // miniquad reports a missing display, library or OpenGL driver by panicking.
    let complaints = panics::divert("miniquad");
    let outcome = catch_unwind(AssertUnwindSafe(|| macroquad::Window::from_config(settings, game)));
    match (outcome, complaints.try_recv()) {
        (Ok(()), _) => Ok(()),
        (Err(_), _) if is_clock_before_1970() => bail!(BEFORE_1970),
        (Err(_), Ok(cause)) => {
            bail!("cannot open a window; it needs a display and OpenGL ({cause})")
        }
        // On Windows nobody has seen the panic's own message.
        (Err(panic), Err(_)) => bail!("software failure: {}", panics::message(&*panic)),
    }
}

fn is_clock_before_1970() -> bool {
    WallClock::default().check(SystemTime::now()) == Err(Fault::Before1970)
}

/// Puts a fresh start of the program in this one's place, or tells why not.
fn start_again() -> io::Error {
    let mut command = match env::current_exe() {
        Ok(program) => Command::new(program),
        Err(error) => return error,
    };
    command.args(env::args_os().skip(1));
    #[cfg(unix)]
    return std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    command.spawn().err().unwrap_or_else(|| process::exit(0))
}

/// Brings `text` to the player before or instead of the window: by `print`, if there is a terminal.
pub fn report(text: &str, print: impl FnOnce(&str)) {
    #[cfg(windows)]
    if !super::systems::windows::find_console() {
        return super::systems::windows::show_message(text);
    }
    print(text);
}

fn settings(system: WindowSystem, size: Size) -> Conf {
    let mut settings = window::settings();
    let window = &mut settings.miniquad_conf;
    window.window_title = "Giga-Reversi".to_owned();
    (window.window_width, window.window_height) = size;
    window.icon = Some(icon());
    window.platform.linux_wm_class = WINDOW_CLASS;
    if system == WindowSystem::Wayland {
        window.platform.linux_backend = LinuxBackend::WaylandOnly;
        // A hidden window would wait for a refresh that never comes, and its timers with it.
        // The pacer caps the rate, and Wayland never tears.
        window.platform.swap_interval = Some(0);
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
