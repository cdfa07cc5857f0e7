//! The trainer of the engine's evaluation. No player needs it.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> anyhow::Result<()> {
    giga_reversi::workshop::train()
}

/// Nothing is trained in a browser; this keeps `--all-targets` building there.
#[cfg(target_arch = "wasm32")]
fn main() {}
