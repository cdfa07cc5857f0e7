//! The picture, drawn pixel by pixel in memory.

/// A 12-bit colour, written `0xRGB` as on the Amiga.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u16);

pub struct Canvas {
    width: i32,
    height: i32,
    pixels: Vec<[u8; 4]>,
}

impl Canvas {
    /// A canvas of the shape of a window, so that stretched over it each pixel is 1 by 2.
    pub fn for_window(window_width: f32, window_height: f32) -> Canvas {
        let (least_width, least_height) =
            if window_width < window_height * 0.8 { (360.0, 600.0) } else { (640.0, 512.0) };
        let scale = (window_width / least_width).min(window_height / least_height);
        let width = (window_width / scale).round() as i32;
        let height = (window_height / scale / 2.0).round() as i32;
        Canvas { width, height, pixels: vec![[0, 0x55, 0xAA, 255]; (width * height) as usize] }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// The pixels row by row, as red, green, blue and alpha bytes.
    pub fn rgba(&self) -> &[u8] {
        self.pixels.as_flattened()
    }
}
