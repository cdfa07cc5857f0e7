//! The row of cards, and the services that work on whole cards.

use super::draft::Draft;
use super::layout::has_panels;
use super::palette::chosen_label;
use crate::screens::snakes::card_view::{self, THUMBNAIL};
use crate::snakes::{Card, MAX_CARDS, Orientation};
use crate::workbench::{Align, Button, CHAR_WIDTH, GAP_Y, Key, Rect, Ui};

const GAP: i32 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Service {
    Copy,
    Paste,
    Swap,
    Insert,
    Remove,
    Clear,
    Mirror,
    Undo,
}

/// Each service with the key of its name and its letter on the keyboard.
const SERVICES: [(Service, &str, char); 8] = [
    (Service::Copy, "snakes.copy", 'c'),
    (Service::Paste, "snakes.paste", 'v'),
    (Service::Swap, "snakes.swap", 'w'),
    (Service::Insert, "snakes.insert", 'i'),
    (Service::Remove, "snakes.remove", 'r'),
    (Service::Clear, "snakes.clear", 'x'),
    (Service::Mirror, "snakes.mirror", 'm'),
    (Service::Undo, "snakes.undo", 'u'),
];

impl Service {
    pub fn is_possible(self, copied: Option<Card>, draft: &Draft) -> bool {
        match self {
            Service::Copy => true,
            Service::Paste => draft.is_editable() && copied.is_some(),
            Service::Swap | Service::Remove => {
                draft.is_editable() && draft.snake().deck.cards().len() > 1
            }
            Service::Insert => draft.can_grow(),
            Service::Clear | Service::Mirror => draft.is_editable(),
            Service::Undo => draft.can_undo(),
        }
    }

    pub fn perform(self, copied: &mut Option<Card>, draft: &mut Draft) {
        match self {
            Service::Copy => *copied = Some(*draft.card()),
            Service::Paste => draft.change_card(|card| *card = copied.unwrap_or(*card)),
            Service::Swap => draft.is_swapping ^= true,
            Service::Insert => draft.change(|deck, selected| deck.insert(selected, Card::BLANK)),
            Service::Remove => draft.change(|deck, selected| deck.remove(selected)),
            Service::Clear => draft.change_card(|card| *card = Card::BLANK),
            Service::Mirror => draft.change_card(|card| *card = card.turned(Orientation::MIRRORED)),
            Service::Undo => draft.undo(),
        }
    }
}

/// A digit turns to that card, and a letter works a service.
pub fn shortcuts(ui: &mut Ui, copied: Option<Card>, draft: &mut Draft) -> Option<Service> {
    let digit =
        |key| if let Key::Char(typed) = key { typed.to_digit(10)?.checked_sub(1) } else { None };
    if let Some(index) = ui.take_key(digit) {
        draft.choose(index as usize);
    }
    let service = ui.take_key(|key| match key {
        Key::Command('c') => Some(Service::Copy),
        Key::Command('z') => Some(Service::Undo),
        Key::Char(typed) => {
            SERVICES.iter().find(|it| it.2 == typed.to_ascii_lowercase()).map(|it| it.0)
        }
        _ => None,
    });
    service.filter(|service| service.is_possible(copied, draft))
}

/// All services but undo, in one row or in two.
pub fn buttons(ui: &mut Ui, area: Rect, copied: Option<Card>, draft: &Draft) -> Option<Service> {
    let (columns, rows) = if has_panels(ui) { (4, 2) } else { (7, 1) };
    let mut worked = None;
    for (index, &(service, key, _)) in SERVICES[..SERVICES.len() - 1].iter().enumerate() {
        let place = area.row(index / columns, rows, GAP_Y).column(index % columns, columns, GAP);
        let button = Button::new(ui.language.text(key)).enabled(service.is_possible(copied, draft));
        if ui.button(place, button.lit(service == Service::Swap && draft.is_swapping)) {
            worked = Some(service);
        }
    }
    worked
}

pub fn undo_button(ui: &mut Ui, area: Rect, draft: &Draft) -> Option<Service> {
    let name = ui.language.text("snakes.undo");
    let button =
        Button::new(if has_panels(ui) { "↶" } else { name }).spoken(name).enabled(draft.can_undo());
    ui.button(area, button).then_some(Service::Undo)
}

/// A tab for each card, and one that adds a card. The card that fires in the test field is marked.
pub fn tabs(ui: &mut Ui, area: Rect, draft: &mut Draft, fired: Option<usize>) {
    let (language, theme) = (ui.language, ui.theme);
    for (index, place) in area.columns::<MAX_CARDS>(1).into_iter().enumerate() {
        let deck = &draft.snake().deck;
        let Some(card) = deck.cards().get(index) else {
            if index == deck.cards().len() && draft.can_grow() {
                let plus = Button::new("+").spoken(language.text("snakes.add-card"));
                if ui.button(place.inset(2, 0), plus) {
                    draft.choose(index);
                }
            }
            continue;
        };
        let is_selected = index == draft.selected();
        let name = language.format("snakes.card-number", &[("number", &(index + 1))]);
        let touch = ui.gadget(place, &chosen_label(language, &name, is_selected));
        let (fill, ink) = match (is_selected, touch.is_hovered) {
            (true, _) => (theme.accent, theme.dark),
            (false, true) => (theme.hover, theme.text),
            (false, false) => (theme.panel, theme.text),
        };
        ui.canvas.fill(place, fill);
        let mut inside = place.centered(CHAR_WIDTH + THUMBNAIL.x, THUMBNAIL.y);
        ui.label(inside.cut_left(CHAR_WIDTH), &(index + 1).to_string(), Align::Left, ink);
        card_view::thumbnail(ui.canvas, inside, card, draft.snake().skin);
        if deck.warning(index).is_some() {
            let badge = inside.cut_right(CHAR_WIDTH).cut_bottom(9);
            ui.canvas.fill(badge, theme.bad);
            ui.label(badge, "!", Align::Center, theme.dark);
        }
        if fired == Some(index) {
            ui.canvas.fill({ place }.cut_bottom(2), theme.good);
        }
        ui.mark_focus(place, touch);
        if ui.is_activated(touch) {
            draft.choose(index);
        }
    }
}
