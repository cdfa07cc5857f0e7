//! Remembers the size of the window, in a small file beside the saves.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::platform::fit::Viewport;
use crate::store::Storage;

/// Across and down, in the units in which a window is asked for.
pub type Size = (i32, i32);

const FILE: &str = "window-size";
/// One and a half times the canvas, in points.
const USUAL: Size = (960, 768);
/// The share of a small screen that the first window takes.
const MOST_OF_ROOM: f32 = 0.9;
/// Anything else is a minimised window or a damaged file.
const SENSIBLE_SIDES: RangeInclusive<i32> = 200..=8192;
/// A window that is being dragged to size is not saved at every step.
const SETTLING_TIME: Duration = Duration::from_millis(500);

pub struct WindowSize {
    storage: Box<dyn Storage>,
    /// A window is asked for in the desktop's points, and not in the screen's own pixels.
    is_in_points: bool,
    /// `None` until the first window has been seen.
    size: Option<Size>,
    /// `None` once the size is saved.
    changed: Option<Instant>,
}

impl WindowSize {
    pub fn recall(storage: Box<dyn Storage>, is_in_points: bool) -> WindowSize {
        let size = storage.read(FILE).ok().flatten().and_then(parse).filter(is_sensible);
        WindowSize { storage, is_in_points, size, changed: None }
    }

    pub fn get(&self) -> Size {
        self.size.unwrap_or(USUAL)
    }

    /// The size to open at, on a screen with this `room` and so many pixels to a point.
    pub fn on_screen(&self, room: Size, pixel_ratio: f32) -> Size {
        if let Some((width, height)) = self.size {
            return (width.min(room.0), height.min(room.1));
        }
        let most = |room: i32, usual: i32| MOST_OF_ROOM * room as f32 / usual as f32;
        let scale = pixel_ratio.min(most(room.0, USUAL.0)).min(most(room.1, USUAL.1));
        ((scale * USUAL.0 as f32) as i32, (scale * USUAL.1 as f32) as i32)
    }

    /// Takes note of the size at the time `now`, and saves it once it has settled, unless it then
    /// is that of the full screen.
    pub fn follow(&mut self, viewport: Viewport, now: Instant, is_full_screen: impl Fn() -> bool) {
        let unit = if self.is_in_points { viewport.pixel_ratio } else { 1.0 };
        let (width, height) = viewport.size;
        let size = ((width / unit).round() as i32, (height / unit).round() as i32);
        if Some(size) != self.size && is_sensible(&size) {
            self.size = Some(size);
            self.changed = (!is_full_screen()).then_some(now);
        } else if self.changed.is_some_and(|changed| now >= changed + SETTLING_TIME) {
            self.changed.take_if(|_| is_full_screen());
            self.save();
        }
    }

    /// How soon `follow` wants to be called again.
    pub fn patience(&self) -> Option<Duration> {
        self.changed.map(|_| SETTLING_TIME)
    }

    fn save(&mut self) {
        if let (Some(_), Some((width, height))) = (self.changed.take(), self.size) {
            let _lock = self.storage.lock();
            // A forgotten size is not worth a notice.
            let _ = self.storage.write(FILE, &format!("{width} {height}\n"));
        }
    }
}

impl Drop for WindowSize {
    fn drop(&mut self) {
        self.save();
    }
}

fn parse(file: Vec<u8>) -> Option<Size> {
    let (width, height) = str::from_utf8(&file).ok()?.trim().split_once(' ')?;
    Some((width.parse().ok()?, height.parse().ok()?))
}

fn is_sensible((width, height): &Size) -> bool {
    SENSIBLE_SIDES.contains(width) && SENSIBLE_SIDES.contains(height)
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;
    use crate::platform::FolderStorage;

    fn recall(folder: &TempDir) -> WindowSize {
        WindowSize::recall(Box::new(FolderStorage::new(Some(folder.path().to_owned()))), true)
    }

    fn doubled(width: f32, height: f32) -> Viewport {
        Viewport { size: (2.0 * width, 2.0 * height), pixel_ratio: 2.0, is_touched: false }
    }

    #[test]
    fn a_size_is_saved_once_it_has_settled_or_the_window_closes() {
        let (folder, start) = (TempDir::new().unwrap(), Instant::now());
        let mut window = recall(&folder);
        window.follow(doubled(700.0, 500.0), start, || false);
        window.follow(doubled(700.0, 500.0), start + SETTLING_TIME / 2, || false);
        assert_eq!(recall(&folder).get(), USUAL);
        window.follow(doubled(700.0, 500.0), start + SETTLING_TIME, || false);
        assert_eq!((recall(&folder).get(), window.patience()), ((700, 500), None));

        window.follow(doubled(800.0, 600.0), start + SETTLING_TIME, || false);
        window.follow(doubled(1.0, 1.0), start + SETTLING_TIME, || false);
        drop(window);
        assert_eq!(recall(&folder).get(), (800, 600));

        recall(&folder).follow(doubled(1920.0, 1080.0), start, || true);
        assert_eq!(recall(&folder).get(), (800, 600));
        assert_eq!(recall(&folder).on_screen((1366, 500), 2.0), (800, 500));
    }

    #[test]
    fn the_first_window_follows_the_scaling_and_fits_the_screen() {
        let first = recall(&TempDir::new().unwrap());
        assert_eq!(first.on_screen((1904, 1001), 1.0), USUAL);
        assert_eq!(first.on_screen((3814, 2009), 2.0), (1920, 1536));
        assert_eq!(first.on_screen((1350, 689), 1.0), (775, 620));
    }

    #[test]
    fn a_damaged_file_gives_the_usual_size() {
        let folder = TempDir::new().unwrap();
        for text in ["", "700", "700 x", "0 0", "-700 500", "99999 500"] {
            std::fs::write(folder.path().join(FILE), text).unwrap();
            assert_eq!(recall(&folder).get(), USUAL, "{text}");
        }
    }
}
