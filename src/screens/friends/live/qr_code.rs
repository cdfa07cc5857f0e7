//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::workbench::{Rect, Rgb, Ui};

/// The light border that a scanner needs, in modules.
const MARGIN: i32 = 4;

pub struct QrPicture(QrCode);

impl QrPicture {
    pub fn of(link: &str) -> Option<QrPicture> {
        QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok().map(QrPicture)
    }

    /// The rows of the largest picture with whole modules that `room` rows hold.
    pub fn height_within(&self, room: i32) -> i32 {
        let modules = self.0.size() + 2 * MARGIN;
        modules * (room / modules).max(1)
    }

    /// In the middle of `area`. It is black on white in every theme.
    pub fn show(&self, ui: &mut Ui, area: Rect) {
        let height = self.height_within(area.height.min(area.width / 2));
        let (card, module) =
            (area.centered(2 * height, height), height / (self.0.size() + 2 * MARGIN));
        ui.canvas.fill(card.moved(4, 2), ui.theme.shadow);
        ui.canvas.paint(card, |x, y| {
            let is_dark = self.0.get_module(x / (2 * module) - MARGIN, y / module - MARGIN);
            Some(if is_dark { Rgb(0x002) } else { Rgb(0xFFF) })
        });
    }
}
