//! Chooses the canvas for a window.

use crate::workbench::{Canvas, LEAST_SQUARE, LEAST_TALL, Target};

/// A window narrower than this share of its height gets a tall canvas.
const TALL_SHAPE: f32 = 0.9;
/// From this width in CSS pixels a tall window is a tablet's, and its canvas has more pixels.
const TABLET_WIDTH: f32 = 600.0;
const LEAST_TABLET: (i32, i32) = (480, 320);
/// What a finger can hit, in CSS pixels.
const FINGERTIP: f32 = 44.0;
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
    let (least_width, least_height) = match window_width < window_height * TALL_SHAPE {
        true if window_width >= TABLET_WIDTH * viewport.pixel_ratio => LEAST_TABLET,
        true => LEAST_TALL,
        false => LEAST_SQUARE,
    };
    let scale = (across / least_width as f32).min(down / least_height as f32);
    let [width, height] = [across, down].map(|size| (size / scale).round().min(MOST_PIXELS) as i32);
    let fingertip = (FINGERTIP * viewport.pixel_ratio * height as f32 / (2.0 * down)).ceil() as i32;
    let target = match viewport.is_touched {
        true => Target(fingertip.clamp(Target::MOUSE.0 + 1, height / 8)),
        false => Target::MOUSE,
    };
    Canvas::new(width, height, target)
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
        assert_eq!(size(540.0, 960.0), (360, 320));
        assert_eq!(size(768.0, 1024.0), (480, 320));
        assert_eq!(size(0.0, 0.0), (640, 320));
        assert_eq!(size(5000.0, 1.0), (2048, 256));
    }

    #[test]
    fn the_size_of_targets_follows_the_pointer_and_not_the_shape() {
        for (width, height) in [(390.0, 664.0), (844.0, 390.0), (768.0, 1024.0), (1180.0, 820.0)] {
            let mouse = Viewport::desktop(width, height);
            assert_eq!(canvas_for(mouse).target(), Target::MOUSE);
            let size = (3.0 * width, 3.0 * height);
            let canvas = canvas_for(Viewport { size, pixel_ratio: 3.0, is_touched: true });
            let css_pixels = |rows: i32| rows as f32 * height / canvas.height() as f32;
            assert!(css_pixels(canvas.target().0) >= 44.0);
            assert!(css_pixels(canvas.target().0 - 1) < 44.0);
        }
    }
}
