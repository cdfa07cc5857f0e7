//! The game, in a native window or in the browser.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    giga_reversi::play()
}
