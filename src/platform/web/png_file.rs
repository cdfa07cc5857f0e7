//! Pictures as PNG files, by the browser's encoder: one of our own would add to the download.

use super::bridge::call;

/// `rgba` has whole rows of `width` opaque pixels.
pub fn png_file(width: usize, rgba: &[u8]) -> Vec<u8> {
    call("pngFile", &[width.to_string().as_bytes(), rgba]).bytes().unwrap_or_default()
}
