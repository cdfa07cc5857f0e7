//! The command line: engines, converters and measurements without a window.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    giga_reversi::cli::run()
}

/// A browser has no command line; this keeps `--all-targets` building there.
#[cfg(target_arch = "wasm32")]
fn main() {}
