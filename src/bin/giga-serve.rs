//! The server: the site, and the relay for live games.

fn main() -> std::process::ExitCode {
    giga_reversi::serve()
}
