//! A key belongs to what it was first pressed on. Held, or pressed twice in haste, it must not work
//! what that first stroke uncovered.

use super::aim::{SECONDS, name_of};
use crate::workbench::{Focus, Key};

/// A stroke of a key, and what it was meant for.
#[derive(Debug)]
pub struct Stroke {
    key: Key,
    seconds: f64,
    /// The screen and, for a key that works it, the focused gadget. `None` once they have gone
    /// from under the held key.
    target: Option<(u32, Option<String>)>,
}

impl Stroke {
    /// `screen` tells the top screen from any other, and `focus` is that screen's.
    pub fn new(key: Key, seconds: f64, screen: u32, focus: &Focus) -> Stroke {
        let gadget = focus.focused().filter(|_| key.activates());
        Stroke { key, seconds, target: Some((screen, gadget.map(|it| name_of(&it.label)))) }
    }

    /// Whether this stroke counts after the `last` one that did, whose place it then takes.
    pub fn counts(self, last: &mut Option<Stroke>, is_held: bool) -> bool {
        if let Some(first) = last.as_mut().filter(|it| it.key == self.key)
            && first.target != self.target
            && (is_held || self.seconds - first.seconds < SECONDS)
        {
            first.target.take_if(|_| is_held);
            return false;
        }
        *last = Some(self);
        true
    }
}
