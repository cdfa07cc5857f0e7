//! Chooses the canvas for a window.

use crate::workbench::Canvas;

/// The least canvas in each orientation, in pixels across and down.
const LANDSCAPE: (f32, f32) = (640.0, 256.0);
const PORTRAIT: (f32, f32) = (360.0, 300.0);
/// A window narrower than this share of its height gets the portrait layout.
const PORTRAIT_SHAPE: f32 = 0.8;
/// Bounds the canvas of a window squeezed to a sliver.
const MOST_PIXELS: f32 = 2048.0;

/// What the picture is shown in. The canvas is chosen anew whenever any of this changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Across and down, in the screen's own pixels.
    pub size: (f32, f32),
    /// The screen's own pixels to each of CSS or of the desktop.
    pub pixel_ratio: f32,
    /// The main pointer is a finger.
    pub is_touched: bool,
}

impl Viewport {
    /// On a plain screen, with a mouse.
    #[cfg(test)]
    pub fn desktop(width: f32, height: f32) -> Viewport {
        Viewport { size: (width, height), pixel_ratio: 1.0, is_touched: false }
    }
}

/// A canvas of the viewport's shape, so that stretched over it each pixel is 1 by 2.
pub fn canvas_for(viewport: Viewport) -> Canvas {
    let (window_width, window_height) = viewport.size;
    let (across, down) = (window_width.max(1.0), window_height.max(1.0) / 2.0);
    let is_portrait = window_width < window_height * PORTRAIT_SHAPE;
    let (least_width, least_height) = if is_portrait { PORTRAIT } else { LANDSCAPE };
    let scale = (across / least_width).min(down / least_height);
    let [width, height] = [across, down].map(|size| (size / scale).round().min(MOST_PIXELS) as i32);
    Canvas::new(width, height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_canvas_is_never_smaller_than_its_layout_needs() {
        let size = |width, height| {
            let canvas = canvas_for(Viewport::desktop(width, height));
            (canvas.width(), canvas.height())
        };
        assert_eq!(size(1280.0, 1024.0), (640, 256));
        assert_eq!(size(1920.0, 1080.0), (910, 256));
        assert_eq!(size(1080.0, 1920.0), (360, 320));
        assert_eq!(size(0.0, 0.0), (640, 320));
        assert_eq!(size(5000.0, 1.0), (2048, 256));
    }
}
