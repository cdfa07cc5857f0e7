//! The note that stands in for a late screen until its pictures and texts have arrived.

use super::screen::{Call, Kind, Layer, Order};
use crate::assets;
use crate::session::Session;
use crate::workbench::{Button, Ui};

/// After so many seconds something is wrong with the connection.
const PATIENCE: f64 = 6.0;

/// The layer itself if it can be shown, and otherwise the note.
pub fn when_ready(layer: Box<dyn Layer>, now: f64) -> Box<dyn Layer> {
    match layer.is_late() && !assets::has_late_pack() {
        true => Box::new(Waiting { layer: Some(layer), since: now, is_cancelled: false }),
        false => layer,
    }
}

struct Waiting {
    layer: Option<Box<dyn Layer>>,
    since: f64,
    is_cancelled: bool,
}

impl Layer for Waiting {
    fn kind(&self) -> Kind {
        Kind::Window
    }

    fn link(&self) -> Option<&str> {
        self.layer.as_ref()?.link()
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Session) {
        let is_slow = ui.now >= self.since + PATIENCE;
        self.is_cancelled |= show_wait(ui, if is_slow { "loading.slow" } else { "loading.rest" });
    }

    fn call(&mut self, call: Call, session: &mut Session, orders: &mut Vec<Order>) -> bool {
        match call {
            Call::Obey if self.is_cancelled => {
                orders.extend(self.layer.take().and_then(|it| it.if_given_up()).map(Order::Send));
                orders.push(Order::Close);
                return true;
            }
            Call::Update if assets::has_late_pack() => {
                orders.push(Order::Close);
                orders.extend(self.layer.take().map(Order::Open));
            }
            Call::Update if session.now().seconds < self.since + PATIENCE => {
                orders.push(Order::WakeAt(self.since + PATIENCE))
            }
            _ => {}
        }
        false
    }
}

/// A window with the text of `key`. Returns whether the player has given up.
fn show_wait(ui: &mut Ui, key: &str) -> bool {
    let mut window = ui.window(ui.language.text("loading.title"), 340, 44 + ui.target.0);
    let text = window.inside.cut_top(42);
    ui.centered_paragraph(text, ui.language.text(key), ui.theme.text);
    let cancel = Button::new(ui.language.text("workbench.cancel"));
    ui.lone_button(window.inside, cancel) || window.is_closed
}
