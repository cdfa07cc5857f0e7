//! Remembers the size of the window, in a small file beside the saves.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use crate::platform::fit::Viewport;
use crate::store::Storage;

/// Across and down, in the units in which a window is asked for.
pub type Size = (i32, i32);

const FILE: &str = "window-size";
/// One and a half times the canvas, which leaves room for a title bar on a laptop's screen.
const USUAL: Size = (960, 768);
/// Anything else is a minimised window or a damaged file.
const SENSIBLE_SIDES: RangeInclusive<i32> = 200..=8192;
/// A window that is being dragged to size is not saved at every step.
const SETTLING_TIME: Duration = Duration::from_millis(500);

pub struct WindowSize {
    storage: Box<dyn Storage>,
    /// A window is asked for in the desktop's points, and not in the screen's own pixels.
    is_in_points: bool,
    size: Size,
    /// `None` once the size is saved.
    changed: Option<Instant>,
}

impl WindowSize {
    pub fn recall(storage: Box<dyn Storage>, is_in_points: bool) -> WindowSize {
        let size = storage.read(FILE).ok().flatten().and_then(parse).filter(is_sensible);
        WindowSize { storage, is_in_points, size: size.unwrap_or(USUAL), changed: None }
    }

    pub fn get(&self) -> Size {
        self.size
    }

    /// Takes note of the size at the time `now`, and saves it once it has settled.
    pub fn follow(&mut self, viewport: Viewport, now: Instant) {
        let unit = if self.is_in_points { viewport.pixel_ratio } else { 1.0 };
        let (width, height) = viewport.size;
        let size = ((width / unit).round() as i32, (height / unit).round() as i32);
        if size != self.size && is_sensible(&size) {
            (self.size, self.changed) = (size, Some(now));
        } else if self.changed.is_some_and(|changed| now >= changed + SETTLING_TIME) {
            self.save();
        }
    }

    /// How soon `follow` wants to be called again.
    pub fn patience(&self) -> Option<Duration> {
        self.changed.map(|_| SETTLING_TIME)
    }

    fn save(&mut self) {
        if self.changed.take().is_some() {
            let _lock = self.storage.lock();
            // A forgotten size is not worth a notice.
            let _ = self.storage.write(FILE, &format!("{} {}\n", self.size.0, self.size.1));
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
        window.follow(doubled(700.0, 500.0), start);
        window.follow(doubled(700.0, 500.0), start + SETTLING_TIME / 2);
        assert_eq!(recall(&folder).get(), USUAL);
        window.follow(doubled(700.0, 500.0), start + SETTLING_TIME);
        assert_eq!((recall(&folder).get(), window.patience()), ((700, 500), None));

        window.follow(doubled(800.0, 600.0), start + SETTLING_TIME);
        window.follow(doubled(1.0, 1.0), start + SETTLING_TIME);
        drop(window);
        assert_eq!(recall(&folder).get(), (800, 600));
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
