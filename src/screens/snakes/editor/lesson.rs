//! The lesson that leads to a first card. Its step follows from the card, so no slip derails it.

use super::draft::Draft;
use super::layout::{Layout, Panel, has_panels};
use super::palette::tool_place;
use crate::screens::parts::bubble::bubble;
use crate::screens::snakes::art::{self, Coat};
use crate::screens::snakes::card_view;
use crate::snakes::{Direction, Element, MAX_CARDS, Mark, Snake, Spot};
use crate::workbench::{Rect, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lesson {
    TurnBack,
    TakeTail,
    PlaceTail,
    Tidy,
    Fight,
}

impl Lesson {
    pub fn due(draft: &Draft, brush: Option<Element>) -> Lesson {
        let first = &draft.snake().deck.cards()[0];
        let ahead = first.mark(Spot::beside_head(Direction::Up));
        match ahead.is_some_and(|Mark { element, is_crossed, .. }| {
            element == Element::EnemyTail && !is_crossed
        }) {
            true if first.marks().count() == 1 => Lesson::Fight,
            _ if draft.selected() != 0 => Lesson::TurnBack,
            true => Lesson::Tidy,
            false if brush == Some(Element::EnemyTail) => Lesson::PlaceTail,
            false => Lesson::TakeTail,
        }
    }

    pub fn key(self) -> &'static str {
        match self {
            Lesson::TurnBack => "snakes.lesson-back",
            Lesson::TakeTail => "snakes.lesson-take",
            Lesson::PlaceTail => "snakes.lesson-place",
            Lesson::Tidy => "snakes.lesson-tidy",
            Lesson::Fight => "snakes.lesson-fight",
        }
    }

    /// Draws an arrow to what comes next. A step that is new takes the focus there as well.
    pub fn point(self, ui: &mut Ui, layout: &Layout, panel: Panel, is_new: bool) {
        let hidden_card =
            layout.panels.iter().find(|it| it.0 == Panel::Card && panel != Panel::Card);
        let (gadget, target, direction) = match (self, layout.palette, layout.card, hidden_card) {
            (Lesson::TurnBack, ..) => {
                let tab = layout.tabs.column(0, MAX_CARDS, 1);
                (tab, tab, Direction::Up)
            }
            (Lesson::Fight, ..) => (
                layout.battle,
                layout.battle,
                if has_panels(ui) { Direction::Right } else { Direction::Up },
            ),
            (.., Some(&(_, button))) => (button, button, Direction::Right),
            (Lesson::TakeTail, Some(palette), ..) => {
                let tool = tool_place(palette, 0);
                (tool, tool, if has_panels(ui) { Direction::Down } else { Direction::Right })
            }
            (Lesson::PlaceTail, _, Some(card), _) => {
                let grid = card_view::grid(card);
                let ahead = card_view::cell_of(grid, Spot::beside_head(Direction::Up));
                ui.cell_cursor(ahead);
                (grid.area, ahead, Direction::Down)
            }
            _ => return,
        };
        let (width, height, (x, y)) = (2 * art::TILE.x, 2 * art::TILE.y, direction.offset());
        let beside =
            target.moved(-x * (target.width + width) / 2, -y * (target.height + height) / 2);
        art::tile(ui.canvas, beside.centered(width, height), "arrow", direction, Coat::default());
        if is_new {
            ui.focus_on(gadget);
        }
    }
}

/// Where there is room, the words stand in a bubble beside the pupil.
pub fn speak(ui: &mut Ui, mut area: Rect, pupil: &Snake, words: &str) {
    let picture = area.cut_left(art::PORTRAIT.x);
    art::Figure::of(pupil).draw(ui.canvas, picture);
    area.cut_right(4);
    bubble(ui, area, picture, words);
}
