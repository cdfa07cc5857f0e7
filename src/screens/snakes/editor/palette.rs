//! The editor's brush: an element or the rubber, NOT, and a colour.

use crate::screens::snakes::art;
use crate::screens::snakes::card_view::{self, element_name, group_colour, group_name};
use crate::snakes::{EditorLevel, Element, Group, Mark, Skin};
use crate::text::Language;
use crate::workbench::{Align, Button, Rect, Ui, text_width};

/// The elements as they are offered, and last the rubber.
const TOOLS: [Option<Element>; 8] = [
    Some(Element::EnemyTail),
    Some(Element::EnemyBody),
    Some(Element::EnemyHead),
    Some(Element::OwnTail),
    Some(Element::OwnBody),
    Some(Element::Wall),
    Some(Element::Empty),
    None,
];
const GAP: i32 = 4;
const COLOUR_GAP: i32 = 2;
const NOT_WIDTH: i32 = 48;
const FRAME_WIDTH: i32 = 58;

/// Which choice the player made last, and so gets explained.
#[derive(Clone, Copy)]
enum Topic {
    Tool,
    Not,
    Group,
    Frame(Group),
}

pub struct Palette {
    /// `None` is the rubber.
    element: Option<Element>,
    is_crossed: bool,
    group: Group,
    topic: Topic,
}

impl Palette {
    pub fn holding(element: Element) -> Palette {
        Palette {
            element: Some(element),
            is_crossed: false,
            group: Group::Grey,
            topic: Topic::Tool,
        }
    }

    pub fn element(&self) -> Option<Element> {
        self.element
    }

    pub fn brush(&self, level: EditorLevel) -> Option<Mark> {
        self.element.map(|element| self.mark(element, level))
    }

    pub fn explanation(&self, language: Language) -> String {
        let about = |key, name: &str| language.format(key, &[("name", &name)]);
        let by_logic = |group: Group, and, or| {
            about(if group.needs_all() { and } else { or }, group_name(language, group))
        };
        match (self.topic, self.element) {
            (Topic::Not, _) if self.is_crossed => about("snakes.about-not", ""),
            (Topic::Group, _) => by_logic(self.group, "snakes.about-and", "snakes.about-or"),
            (Topic::Frame(frame), _) => {
                by_logic(frame, "snakes.about-and-frame", "snakes.about-or-frame")
            }
            (_, Some(element)) => about("snakes.about-element", element_name(language, element)),
            (_, None) => about("snakes.about-rubber", ""),
        }
    }

    /// The elements, in a row or a column.
    pub fn elements(&mut self, ui: &mut Ui, area: Rect, level: EditorLevel, owner: Skin) {
        for (index, tool) in TOOLS.into_iter().enumerate() {
            let place = tool_place(area, index);
            let name =
                tool.map_or(ui.language.text("snakes.rubber"), |it| element_name(ui.language, it));
            let touch = ui.gadget(place, &chosen_label(ui.language, name, tool == self.element));
            ui.canvas.fill(place, art::PAPER);
            match tool {
                Some(element) => {
                    card_view::mark(ui.canvas, place, self.mark(element, level), owner)
                }
                None => art::sign(ui.canvas, card_view::tile_area(place), "rubber"),
            }

            ui.canvas.frame(place, if touch.is_hovered { ui.theme.text } else { ui.theme.dark });
            if tool == self.element {
                ui.canvas.frame(place.inset(-2, 0), ui.theme.accent);
                ui.canvas.frame(place, ui.theme.accent);
            }
            ui.mark_focus(place, touch);
            if ui.is_activated(touch) {
                (self.element, self.topic) = (tool, Topic::Tool);
            }
        }
    }

    /// NOT, and the colours and the frame as far as the level has them. Returns a new frame.
    pub fn modifiers(
        &mut self,
        ui: &mut Ui,
        mut row: Rect,
        level: EditorLevel,
        frame: Group,
    ) -> Option<Group> {
        let language = ui.language;
        let not = language.text("snakes.not");
        let spoken = chosen_label(language, not, self.is_crossed);
        let button = Button::new(not).spoken(&spoken).lit(self.is_crossed);
        if ui.button(row.cut_left(NOT_WIDTH), button) {
            (self.is_crossed, self.topic) = (!self.is_crossed, Topic::Not);
        }
        let frame_button = row.cut_right(FRAME_WIDTH);
        // Each colour is as wide as its word needs, and they share what is left.
        let mut rest = row.inset(GAP, 0);
        let needs = Group::ALL.map(|group| text_width(logic_name(language, group)));
        let share = (rest.width + COLOUR_GAP - needs.iter().sum::<i32>()) / needs.len() as i32;
        for (group, need) in Group::ALL.into_iter().zip(needs) {
            self.colour(ui, rest.cut_left(need + share - COLOUR_GAP), group, level);
            rest.cut_left(COLOUR_GAP);
        }
        let name = language.text("snakes.frame");
        let spoken = format!("{name}: {}", group_name(language, frame));
        let next = Group::ALL[(frame as usize + 1) % Group::ALL.len()];
        let is_worked =
            ui.button(frame_button, Button::new(name).spoken(&spoken).enabled(level.has_frames()));
        is_worked.then(|| {
            self.topic = Topic::Frame(next);
            next
        })
    }

    fn colour(&mut self, ui: &mut Ui, place: Rect, group: Group, level: EditorLevel) {
        if !level.has_group(group) {
            ui.canvas.dither(place, group_colour(group));
            return ui.canvas.frame(place, ui.theme.ghost);
        }
        let is_chosen = group == self.mark(Element::Empty, level).group;
        let touch =
            ui.gadget(place, &chosen_label(ui.language, group_name(ui.language, group), is_chosen));
        ui.canvas.fill(place, group_colour(group));
        ui.label(place, logic_name(ui.language, group), Align::Center, ui.theme.text);
        if is_chosen || touch.is_hovered {
            ui.canvas.frame(
                place.inset(-2, -1),
                if is_chosen { ui.theme.accent } else { ui.theme.text },
            );
        }
        ui.mark_focus(place, touch);
        if ui.is_activated(touch) {
            (self.group, self.topic) = (group, Topic::Group);
        }
    }

    fn mark(&self, element: Element, level: EditorLevel) -> Mark {
        level.limit(Mark { element, is_crossed: self.is_crossed, group: self.group })
    }
}

fn logic_name(language: Language, group: Group) -> &'static str {
    language.text(if group.needs_all() { "snakes.and" } else { "snakes.or" })
}

/// The palette is a row or a column.
pub fn tool_place(palette: Rect, index: usize) -> Rect {
    match palette.width > palette.height {
        true => palette.column(index, TOOLS.len(), 2),
        false => palette.row(index, TOOLS.len(), 0),
    }
}

/// What a screen reader says of one of several choices.
pub fn chosen_label(language: Language, name: &str, is_chosen: bool) -> String {
    if is_chosen { language.format("snakes.chosen", &[("name", &name)]) } else { name.to_owned() }
}
