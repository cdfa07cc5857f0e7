//! Intelligence: the editor for a snake's cards. Every change is saved at once.

mod draft;
mod layout;
mod lesson;
mod palette;
mod services;
mod sheet;
mod test_field;

use draft::Draft;
use layout::{Layout, Panel};
use lesson::Lesson;
use palette::Palette;
use sheet::Sheet;
use test_field::TestField;

use super::password::unlock;
use super::{arena, card_view, form, help, picker};
use crate::narrator::Weight;
use crate::screens::{Desk, Screen};
use crate::snakes::{EditorLevel, Element, Likeness, Mark, Snake, Warning, built_in};
use crate::text::Language;
use crate::workbench::{Button, Key, Rect, Ui};

struct Editor {
    draft: Draft,
    palette: Palette,
    sheet: Sheet,
    test_field: TestField,
    panel: Panel,
    is_lesson: bool,
    /// The step of the lesson that was last pointed out.
    pointed: Option<Lesson>,
    /// The advice and the test field's verdict as they were last announced.
    told: [String; 2],
}

/// Asks whose cards to open. Someone without a snake makes one first.
pub fn choose_and_open(desk: &mut Desk) {
    match desk.records.club().snakes.is_empty() {
        true => form::create(desk),
        false => picker::pick(desk, "snakes.whose-cards", unlock_and_open),
    }
}

pub fn unlock_and_open(desk: &mut Desk, snake: Snake) {
    unlock(desk, &snake.clone(), move |desk| open(desk, &snake));
}

/// Opens the cards without asking for the password.
pub fn open(desk: &mut Desk, snake: &Snake) {
    desk.snakes.favour(&snake.name);
    desk.open(Editor::new(snake));
}

pub fn open_lesson(desk: &mut Desk, snake: &Snake) {
    desk.open(Editor {
        is_lesson: true,
        palette: Palette::holding(Element::Empty),
        ..Editor::new(snake)
    });
}

impl Screen for Editor {
    fn is_window(&self) -> bool {
        false
    }

    fn update(&mut self, desk: &mut Desk) {
        if self.sheet.is_painting() {
            return;
        }
        self.draft.save(desk);
        let language = desk.language();
        let news = [self.advice(language).0, self.test_field.verdict(language, &self.draft)];
        let told = std::mem::replace(&mut self.told, news);
        for index in (0..told.len()).filter(|&index| told[index] != self.told[index]) {
            match self.is_lesson && index == 0 {
                true => desk.narrator.say(&self.told[index], Weight::Important),
                false => desk.announce(&self.told[index]),
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let language = ui.language;
        let title = language.format("snakes.cards-of", &[("name", &self.draft.snake().name)]);
        if ui.title_bar(&title) {
            self.draft.save(desk);
            desk.narrator.hush();
            return desk.close();
        }
        let layout = Layout::new(ui, self.panel);
        let level = desk.records.club().editor_level;
        services::shortcuts(ui, desk, &mut self.draft);
        let fired = self.test_field.fired(&self.draft);
        services::tabs(ui, layout.tabs, &mut self.draft, fired);
        self.tools(ui, &layout, level);
        self.grids(ui, desk, &layout, self.palette.brush(level));
        if let Some(area) = layout.services {
            services::buttons(ui, desk, area, &mut self.draft);
        }
        if let Some(area) = layout.level {
            level_cycle(ui, desk, area, level);
        }
        self.buttons(ui, desk, &layout);
        self.texts(ui, &layout);
        if let Some(step) = self.lesson() {
            step.point(ui, &layout, self.pointed.replace(step) != Some(step));
        }
    }
}

impl Editor {
    fn new(snake: &Snake) -> Editor {
        Editor {
            draft: Draft::new(snake.clone(), built_in(&snake.name).is_none()),
            palette: Palette::holding(Element::EnemyTail),
            sheet: Sheet::default(),
            test_field: TestField::default(),
            panel: Panel::Card,
            is_lesson: false,
            pointed: None,
            told: Default::default(),
        }
    }

    fn tools(&mut self, ui: &mut Ui, layout: &Layout, level: EditorLevel) {
        if let Some(area) = layout.palette {
            self.palette.elements(ui, area, level, self.draft.snake().skin);
        }
        if let Some(area) = layout.modifiers
            && let Some(frame) = self.palette.modifiers(ui, area, level, self.draft.card().frame)
        {
            self.draft.change_card(|card| card.frame = frame);
        }
    }

    fn grids(&mut self, ui: &mut Ui, desk: &mut Desk, layout: &Layout, brush: Option<Mark>) {
        if let Some(area) = layout.card {
            ui.canvas.fill(area.moved(4, 2), ui.theme.shadow);
            card_view::card(ui.canvas, area, self.draft.card(), self.draft.snake().skin);
            let grid = card_view::grid(area);
            ui.prefer_focus(grid.area);
            let card = *self.draft.card();
            let names = ["snakes.card", "snakes.anything"].map(|key| ui.language.text(key));
            if let Some(dab) = self.sheet.show(ui, grid, names, brush, |spot| card.mark(spot)) {
                self.draft.paint(dab);
            }
        }
        if let Some(area) = layout.test_field {
            self.test_field.show(ui, area, &self.draft, brush);
        }
        if let Some(area) = layout.scenes {
            self.test_field.buttons(ui, desk, area, self.draft.snake());
        }
    }

    fn buttons(&mut self, ui: &mut Ui, desk: &mut Desk, layout: &Layout) {
        let language = ui.language;
        for &(panel, area) in &layout.panels {
            if ui.button(area, Button::new(language.text(panel.key())).lit(panel == self.panel)) {
                self.panel = panel;
            }
        }
        if let Some(area) = layout.undo {
            services::undo_button(ui, desk, area, &mut self.draft);
        }
        let is_due = self.lesson() == Some(Lesson::Fight);
        if ui.button(layout.battle, Button::new(language.text("snakes.battle")).lit(is_due)) {
            self.draft.save(desk);
            desk.narrator.hush();
            match is_due {
                true => arena::open_lesson(desk, self.draft.snake()),
                false => arena::open_with(desk, self.draft.snake()),
            }
            self.is_lesson &= !is_due;
        }
        if ui.key(Key::Function(1)) {
            help::open(desk);
        }
    }

    fn texts(&self, ui: &mut Ui, layout: &Layout) {
        // Under a phone's services there is room only for the prompt to swap.
        let has_room = layout.palette.is_some() || self.draft.is_swapping;
        if let Some(area) = layout.advice.filter(|_| has_room) {
            let (advice, is_urgent) = self.advice(ui.language);
            ui.paragraph(area, &advice, if is_urgent { ui.theme.accent } else { ui.theme.faint });
        }
        if let Some(area) = layout.verdict {
            ui.paragraph(area, &self.test_field.verdict(ui.language, &self.draft), ui.theme.text);
        }
    }

    fn lesson(&self) -> Option<Lesson> {
        self.is_lesson.then(|| Lesson::due(self.draft.snake(), self.palette.element()))
    }

    /// What to tell the player now, and whether it calls for attention.
    fn advice(&self, language: Language) -> (String, bool) {
        let say = |key, earlier: usize| (language.format(key, &[("number", &(earlier + 1))]), true);
        match (self.lesson(), self.draft.warning()) {
            _ if self.draft.is_swapping => say("snakes.swap-with", self.draft.selected()),
            (Some(step), _) => (language.text(step.key()).into(), true),
            (None, Some(Warning::AfterBlank { earlier })) => say("snakes.after-blank", earlier),
            (None, Some(Warning::Repeats { earlier, likeness })) => match likeness {
                Likeness::Same => say("snakes.same", earlier),
                Likeness::Mirrored => say("snakes.mirrored", earlier),
                Likeness::Rotated => say("snakes.rotated", earlier),
            },
            _ if !self.draft.is_editable() => (language.text("snakes.read-only").into(), false),
            _ => (self.palette.explanation(language), false),
        }
    }
}

fn level_cycle(ui: &mut Ui, desk: &mut Desk, area: Rect, mut level: EditorLevel) {
    let language = ui.language;
    let name = |level: &EditorLevel| {
        let key = match level {
            EditorLevel::Novice => "snakes.novice",
            EditorLevel::Amateur => "snakes.amateur",
            EditorLevel::Expert => "snakes.expert",
        };
        language.text(key).to_owned()
    };
    if ui.cycle(area, language.text("snakes.level"), &mut level, &EditorLevel::ALL, name) {
        desk.records.update_club(|club| club.editor_level = level);
    }
}
