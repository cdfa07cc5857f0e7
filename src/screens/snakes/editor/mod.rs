//! Intelligence: the editor for a snake's cards. Every change is saved at once.

mod draft;
mod layout;
mod lesson;
mod palette;
mod services;
mod sheet;
mod test_field;

use draft::{Draft, Interference};
use layout::{Layout, Panel, has_panels};
use lesson::Lesson;
use palette::Palette;
use services::Service;
use sheet::Sheet;
use test_field::TestField;

use super::arena::{Arena, Example};
use super::card_view;
use super::exchange::is_for_snakes;
use super::help::Help;
use crate::narrator::Weight;
use crate::platform::{Event, Trouble};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{self, SnakeCommand, SnakeContext, SnakeEvent, SnakeSelection};
use crate::snakes::{
    Deck, EditorLevel, Element, Likeness, Mark, Skin, Snake, SnakeId, Warning, fresh_seed,
    with_first_rivals,
};
use crate::text::Language;
use crate::workbench::{Button, Key, Rect, Ui, text_width};

pub struct Editor {
    draft: Draft,
    palette: Palette,
    sheet: Sheet,
    test_field: TestField,
    panel: Panel,
    is_lesson: bool,
    /// Another screen lies on this one, so a paste is not meant for the cards.
    is_covered: bool,
    /// The step of the lesson that was last pointed out.
    pointed: Option<Lesson>,
    /// The advice and the test field's verdict as they were last announced.
    told: [String; 2],
}

pub enum Command {
    Close,
    Serve(Service),
    NewScene,
    Level(EditorLevel),
    Battle,
    Help,
    Lesson,
    /// Shows something from the battle that has just been watched.
    Study(Example),
}

impl Screen for Editor {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn obey(&mut self, command: Command, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        if let Some(save) = self.draft.unsaved() {
            shell.send(save.into());
            return shell.go_on_with(command);
        }
        if !self.follow(false, context, shell) {
            return;
        }
        self.is_covered = matches!(command, Command::Battle | Command::Help);
        match command {
            Command::Close => shell.close(),
            Command::Serve(service) => {
                service.perform(&mut context.selection.copied, &mut self.draft);
                if service == Service::Copy {
                    shell.mention(shell.language.text("snakes.copied"));
                }
            }
            Command::NewScene => self.test_field.new_scene(self.draft.snake(), context.rng),
            Command::Level(level) => shell.send(SnakeCommand::SetEditorLevel(level).into()),
            Command::Battle if self.lesson() == Some(Lesson::Fight) => {
                self.is_lesson = false;
                let (pupil, back) = (self.draft.snake(), shell.reply_to(Command::Study));
                shell.open(Arena::lesson(context, pupil, self.draft.is_practice(), back));
                if !self.draft.is_practice() {
                    shell.send(SnakeCommand::BeginLessonBattle(self.draft.snake().id).into());
                }
            }
            Command::Battle if self.draft.is_practice() => {
                let (snakes, seed) =
                    (with_first_rivals(self.draft.snake()), fresh_seed(context.rng));
                shell.open(Arena::review(context, snakes, seed, shell.reply_to(Command::Study)));
            }
            Command::Battle => {
                context.selection.look_at(self.draft.snake().id);
                shell.send(SnakeCommand::SendIn(self.draft.snake().id).into());
                shell.open(
                    Arena::open(context, shell.reply_to(Command::Study))
                        .unlocked(self.draft.snake()),
                );
            }
            Command::Study(example) if example.snake.id == self.draft.snake().id => {
                self.study(example, shell)
            }
            Command::Study(example) => {
                shell.close();
                Editor::open_at(example, context, shell);
            }
            Command::Help => shell.ask(Help::default(), |()| Command::Lesson),
            Command::Lesson => {
                let pupil = (!self.draft.is_practice()).then(|| self.draft.snake());
                shell.close();
                shell.open(Editor::for_lesson(pupil, context));
            }
        }
    }

    fn hear(
        &mut self,
        event: session::Event,
        context: &mut SnakeContext,
        shell: &mut Shell<Command>,
    ) {
        if let session::Event::Snakes(SnakeEvent::Taught(taught)) = event
            && self.draft.unsaved().is_some()
        {
            self.follow(taught.is_err(), context, shell);
        }
    }

    /// Ctrl+V arrives as whatever the machine's clipboard holds, or as word that there is none.
    fn receive(
        &mut self,
        event: &Event,
        context: &mut SnakeContext,
        shell: &mut Shell<Command>,
    ) -> bool {
        let is_paste = matches!(event, Event::Pasted(_) | Event::Trouble(Trouble::NoClipboard));
        match context.selection.copied {
            _ if !is_paste || self.is_covered => return false,
            None if is_for_snakes(event) => return false,
            None => shell.mention(shell.language.text("snakes.nothing-copied")),
            copied if Service::Paste.is_possible(copied, &self.draft) => {
                shell.go_on_with(Command::Serve(Service::Paste))
            }
            Some(_) => shell.mention(shell.language.text("snakes.read-only")),
        }
        true
    }

    fn update(&mut self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        self.is_covered = false;
        if self.sheet.is_painting() {
            return;
        }
        match self.draft.unsaved() {
            Some(save) => shell.send(save.into()),
            None if !self.follow(false, context, shell) => return,
            None => {}
        }
        let language = shell.language;
        let news = [self.advice(language).0, self.test_field.verdict(language, &self.draft)];
        let told = std::mem::replace(&mut self.told, news);
        for index in (0..told.len()).filter(|&index| told[index] != self.told[index]) {
            match self.is_lesson && index == 0 {
                true => context.narrator.say(&self.told[index], Weight::Important),
                false => shell.announce(&self.told[index]),
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &SnakeContext) -> Option<Command> {
        let language = ui.language;
        let key = if self.draft.is_practice() { "snakes.practice" } else { "snakes.cards-of" };
        let title = language.format(key, &[("name", &self.draft.snake().name)]);
        let closed = ui.title_bar(&title).then_some(Command::Close);
        let level = context.store.club().editor_level;
        // NOT or a colour would make the lesson's card say something else.
        let offered = if self.is_lesson { EditorLevel::Novice } else { level };
        let layout = Layout::new(ui, self.panel, offered.has_not());
        let copied = context.selection.copied;
        let typed = services::shortcuts(ui, copied, &mut self.draft);
        let fired = self.test_field.fired(&self.draft);
        services::tabs(ui, layout.tabs, &mut self.draft, fired);
        self.tools(ui, &layout, offered);
        let scene = self.grids(ui, &layout, self.palette.brush(offered));
        let served = layout.services.and_then(|it| services::buttons(ui, it, copied, &self.draft));
        let leveled = layout.level.and_then(|area| level_cycle(ui, area, level));
        let worked = self.buttons(ui, &layout);
        self.texts(ui, &layout);
        if let Some(step) = self.lesson() {
            step.point(ui, &layout, self.panel, self.pointed.replace(step) != Some(step));
        }
        closed.or(typed.or(served).map(Command::Serve)).or(scene).or(leveled).or(worked)
    }
}

impl Editor {
    /// The lesson, for this snake if it has learnt nothing yet. Otherwise a practice snake takes it,
    /// so that no cards are spoilt and the roster does not grow.
    pub fn for_lesson(pupil: Option<&Snake>, context: &mut SnakeContext) -> Editor {
        let editor = match pupil.filter(|it| !it.is_built_in() && it.deck == Deck::default()) {
            Some(pupil) => Editor::new(pupil, context.selection),
            None => {
                let name = context.preferences.language.text("snakes.practice-snake").to_owned();
                Editor::of(Draft::practice(Snake {
                    id: SnakeId(0),
                    ..Snake::new(name, Skin::Green)
                }))
            }
        };
        Editor { is_lesson: true, palette: Palette::holding(Element::Empty), ..editor }
    }

    /// The snake becomes the favourite. Its password must have been given.
    pub fn new(snake: &Snake, selection: &mut SnakeSelection) -> Editor {
        selection.look_at(snake.id);
        Editor::of(Draft::new(snake))
    }

    /// Opens the cards that a snake has now, at something from one of its battles. If it has been
    /// deleted since, they are the cards of that battle, for practice.
    pub fn open_at<C: 'static>(example: Example, context: &mut SnakeContext, shell: &mut Shell<C>) {
        let mut editor = match context.store.club().get(example.snake.id) {
            Some(now) => {
                Editor::new(&Snake { lock: example.snake.lock, ..now.clone() }, context.selection)
            }
            None => Editor::of(Draft::practice(example.snake.clone())),
        };
        editor.study(example, shell);
        shell.open(editor);
    }

    fn study<C: 'static>(
        &mut self,
        Example { mut card, scene, .. }: Example,
        shell: &mut Shell<C>,
    ) {
        self.panel = if scene.is_some() { Panel::Test } else { Panel::Card };
        if let Some((view, words)) = scene {
            self.test_field = TestField::with(view);
            card = self.test_field.fired(&self.draft);
            shell.mention(words);
        }
        self.draft.is_swapping = false;
        if let Some(card) = card.filter(|&card| card < self.draft.snake().deck.cards().len()) {
            self.draft.choose(card);
        }
    }

    fn of(draft: Draft) -> Editor {
        Editor {
            draft,
            palette: Palette::holding(Element::EnemyTail),
            sheet: Sheet::default(),
            test_field: TestField::default(),
            panel: Panel::Card,
            is_lesson: false,
            is_covered: false,
            pointed: None,
            told: Default::default(),
        }
    }

    /// Tells what another window has done. Returns whether the editor stays open.
    fn follow(
        &mut self,
        is_refused: bool,
        context: &SnakeContext,
        shell: &mut Shell<Command>,
    ) -> bool {
        let Some(interference) = self.draft.follow(&context.store.club(), is_refused) else {
            return true;
        };
        let (key, stays) = match interference {
            Interference::NewCards => ("snakes.cards-changed", true),
            Interference::Overtaken => ("snakes.cards-overtaken", true),
            Interference::Locked => ("snakes.cards-now-locked", false),
            Interference::Deleted => ("snakes.gone", false),
        };
        let word = shell.language.format(key, &[("name", &self.draft.snake().name)]);
        if stays {
            shell.mention(word);
        } else {
            shell.close();
            shell.tell(word);
        }
        stays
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

    fn grids(&mut self, ui: &mut Ui, layout: &Layout, brush: Option<Mark>) -> Option<Command> {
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
        self.test_field.buttons(ui, layout.scenes?).then_some(Command::NewScene)
    }

    fn buttons(&mut self, ui: &mut Ui, layout: &Layout) -> Option<Command> {
        let language = ui.language;
        for &(panel, area) in &layout.panels {
            if ui.button(area, Button::new(language.text(panel.key())).lit(panel == self.panel)) {
                self.panel = panel;
            }
        }
        let undone = layout.undo.and_then(|area| services::undo_button(ui, area, &self.draft));
        let is_due = self.lesson() == Some(Lesson::Fight);
        let battle = Button::new(language.text("snakes.battle")).lit(is_due);
        let fought = ui.button(layout.battle, battle).then_some(Command::Battle);
        undone.map(Command::Serve).or(fought).or(ui.key(Key::Function(1)).then_some(Command::Help))
    }

    fn texts(&self, ui: &mut Ui, layout: &Layout) {
        // Under a phone's services there is room only for the prompt to swap.
        let has_room = layout.palette.is_some() || self.draft.is_swapping;
        if let Some(area) = layout.advice.filter(|_| has_room) {
            let (advice, is_urgent) = self.advice(ui.language);
            let ink = if is_urgent { ui.theme.accent } else { ui.theme.faint };
            match self.is_lesson && has_panels(ui) && layout.palette.is_some() {
                true => lesson::speak(ui, area, self.draft.snake(), &advice),
                false => _ = ui.paragraph(area, &advice, ink),
            }
        }
        if let Some(area) = layout.verdict {
            ui.paragraph(area, &self.test_field.verdict(ui.language, &self.draft), ui.theme.text);
        }
    }

    fn lesson(&self) -> Option<Lesson> {
        self.is_lesson.then(|| Lesson::due(&self.draft, self.palette.element()))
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

fn level_cycle(ui: &mut Ui, area: Rect, mut level: EditorLevel) -> Option<Command> {
    let language = ui.language;
    let name = |level: &EditorLevel| {
        let key = match level {
            EditorLevel::Novice => "snakes.novice",
            EditorLevel::Amateur => "snakes.amateur",
            EditorLevel::Expert => "snakes.expert",
        };
        language.text(key).to_owned()
    };
    let label = language.text("snakes.level");
    let area = ui.named(area, label, text_width(label) + 6);
    ui.cycle(area, label, &mut level, &EditorLevel::ALL, name).then_some(Command::Level(level))
}
