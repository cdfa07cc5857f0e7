//! Which gadget of a screen the keyboard works, and how Tab and the arrows move on.

use crate::workbench::{Key, Rect};

/// A gadget as the last pass found it. Its area is its identity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gadget {
    pub area: Rect,
    /// What a screen reader says of it.
    pub label: String,
    pub is_tab_stop: bool,
}

#[derive(Debug, Default)]
pub struct Focus {
    pub(crate) area: Option<Rect>,
    pub(crate) gadgets: Vec<Gadget>,
    /// Where the focus goes when it is nowhere.
    pub(crate) preferred: Option<Rect>,
    announced: Option<Gadget>,
}

impl Focus {
    /// What can be clicked, less any gadget that only holds others, as a list holds its rows.
    pub fn gadgets(&self) -> impl Iterator<Item = &Gadget> {
        self.gadgets.iter().filter(|gadget| {
            let holds = |other: &Gadget| {
                !other.is_tab_stop && other.area.intersection(gadget.area) == other.area
            };
            !(gadget.is_tab_stop && self.gadgets.iter().any(holds))
        })
    }

    pub fn focused(&self) -> Option<&Gadget> {
        self.gadgets.iter().find(|gadget| Some(gadget.area) == self.area)
    }

    /// The label of the focused gadget, if it differs from the one last returned.
    pub fn take_news(&mut self) -> Option<String> {
        let news = self.focused().filter(|&it| self.announced.as_ref() != Some(it))?.clone();
        Some(self.announced.insert(news).label.clone())
    }

    /// Ends a pass. `key` is a key that no gadget wanted.
    pub(crate) fn settle(&mut self, key: Option<Key>) {
        let areas: Vec<Rect> = self
            .gadgets
            .iter()
            .filter(|gadget| gadget.is_tab_stop)
            .map(|gadget| gadget.area)
            .collect();
        let Some(index) = areas.iter().position(|&area| Some(area) == self.area) else {
            self.area = self.preferred.or(areas.first().copied());
            return;
        };
        let next = match key {
            Some(Key::Tab) => Some(areas[(index + 1) % areas.len()]),
            Some(Key::BackTab) => Some(areas[(index + areas.len() - 1) % areas.len()]),
            _ => key.and_then(Key::direction).and_then(|way| neighbour(areas[index], &areas, way)),
        };
        self.area = next.or(self.area);
    }
}

/// The nearest area that lies wholly in a direction, favouring those in line.
fn neighbour(from: Rect, areas: &[Rect], (right, down): (i32, i32)) -> Option<Rect> {
    let distance = |to: Rect| {
        let (to_right, to_left) = (to.x - from.right(), from.x - to.right());
        let (below, above) = (2 * (to.y - from.bottom()), 2 * (from.y - to.bottom()));
        let (ahead, aside) = match (right, down) {
            (1, _) => (to_right, below.max(above)),
            (-1, _) => (to_left, below.max(above)),
            (_, 1) => (below, to_right.max(to_left)),
            _ => (above, to_right.max(to_left)),
        };
        (ahead >= 0)
            .then(|| (ahead + 4 * (aside + 1).max(0), (to.center().x - from.center().x).abs()))
    };
    let candidates = areas.iter().filter_map(|&area| Some((distance(area)?, area)));
    candidates.min_by_key(|&(distance, _)| distance).map(|(_, area)| area)
}
