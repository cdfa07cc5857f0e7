//! The readers of games as a WebAssembly program of their own, which the page fetches when it has a
//! file to read.

fn main() {
    #[cfg(target_arch = "wasm32")]
    giga_reversi::serve_reader();
}
