//! The engine as a WebAssembly program of its own, which the page runs in a Web Worker.

fn main() {
    #[cfg(target_arch = "wasm32")]
    giga_reversi::serve_engine();
}
