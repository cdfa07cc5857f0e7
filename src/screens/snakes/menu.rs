//! Snake Battle's main menu: a picture for each thing to do.

use super::arena::Arena;
use super::art;
use super::editor::Editor;
use super::exchange::{self, FileWindow};
use super::form::Form;
use super::help::Help;
use super::league::League;
use super::passport::Passport;
use super::password::unlock;
use super::picker::Picker;
use crate::platform::Event;
use crate::screens::dialogs::options::Options;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{SnakeContext, SnakeSelection};
use crate::snakes::{Skin, Snake};
use crate::workbench::{Align, CHAR_WIDTH, GAP_X, GAP_Y, Key, Rect, Ui, text_width};

#[derive(Clone)]
pub enum Command {
    New,
    Passport,
    Intelligence,
    Battle,
    League,
    File,
    Help,
    Options,
    Leave,
    /// Opens a snake's cards once its password is given.
    Unlock(Snake),
    Cards(Snake),
    Lesson,
    Teach(Snake),
}

/// A picture, the keys of its name and its purpose, and what it does.
const ENTRIES: [(&str, &str, &str, Command); 8] = [
    ("new", "snakes.new", "snakes.new-purpose", Command::New),
    ("passport", "snakes.passport", "snakes.passport-purpose", Command::Passport),
    ("intelligence", "snakes.intelligence", "snakes.intelligence-purpose", Command::Intelligence),
    ("battle", "snakes.battle", "snakes.battle-purpose", Command::Battle),
    ("league", "snakes.league", "snakes.league-purpose", Command::League),
    ("file", "snakes.file", "snakes.file-purpose", Command::File),
    ("help", "snakes.help", "snakes.help-purpose", Command::Help),
    ("reversi", "snakes.reversi", "snakes.reversi-purpose", Command::Leave),
];

const LABEL_HEIGHT: i32 = 12;
const TITLE_WIDTH: i32 = 212;

#[derive(Default)]
pub struct PictureMenu {
    has_begun: bool,
    /// A link, file or paste that it was opened for.
    arrival: Option<Event>,
}

impl PictureMenu {
    pub fn for_arrival(event: &Event) -> PictureMenu {
        PictureMenu { has_begun: false, arrival: Some(event.clone()) }
    }
}

impl Screen for PictureMenu {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;
    const LINK: Option<&'static str> = Some(exchange::MENU_LINK);

    fn update(&mut self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        if !std::mem::replace(&mut self.has_begun, true) {
            *context.selection = SnakeSelection::default();
        }
        if let Some(event) = self.arrival.take() {
            exchange::import(context.store, shell, &event);
        }
    }

    fn receive(
        &mut self,
        event: &Event,
        context: &mut SnakeContext,
        shell: &mut Shell<Command>,
    ) -> bool {
        let is_ours = exchange::is_for_snakes(event) || exchange::is_stray_paste(event);
        is_ours && exchange::import(context.store, shell, event)
    }

    fn obey(&mut self, command: Command, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        match command {
            Command::New | Command::Intelligence | Command::Lesson
                if context.store.club().snakes.is_empty() =>
            {
                shell.open(Form::create(context, shell.reply_to(Command::Teach)))
            }
            Command::New => shell.open(Form::create(context, shell.reply_to(Command::Cards))),
            Command::Intelligence => {
                shell.ask(Picker::new("snakes.whose-cards", context), Command::Unlock)
            }
            Command::Passport => shell.open(Passport::default()),
            Command::Battle => shell.open(Arena::ready(context)),
            Command::League => shell.open(League::default()),
            Command::File => shell.open(FileWindow),
            Command::Help => shell.ask(Help::default(), |()| Command::Lesson),
            Command::Options => shell.open(Options),
            Command::Leave => shell.close(),
            Command::Unlock(snake) => unlock(shell, &snake.clone(), Command::Cards(snake)),
            Command::Cards(snake) => shell.open(Editor::new(&snake, context.selection)),
            Command::Lesson => {
                let pupil = context.selection.pupil(&context.store.club()).clone();
                let is_open = pupil.lock.is_none();
                shell.open(Editor::for_lesson(is_open.then_some(&pupil), context))
            }
            Command::Teach(snake) => shell.open(Editor::for_lesson(Some(&snake), context)),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &SnakeContext) -> Option<Command> {
        let language = ui.language;
        let mut command = ui.title_bar(language.text("snakes.title")).then_some(Command::Leave);
        command = command.or(ui.key(Key::Function(1)).then_some(Command::Help));
        let options = language.text("menu.options");
        let place = ui.bar_beside_back().cut_left(text_width(options) + 2 * CHAR_WIDTH);
        if ui.bar_title(place, options, false) || ui.key(Key::Char('o')) {
            command = Some(Command::Options);
        }
        let mut stage = ui.finger_stage().inset(12, 2);
        let foot = stage.cut_bottom(ui.by_shape(28, 22));
        if !ui.is_tall() || stage.height > 4 * (art::PORTRAIT.y + 2 * LABEL_HEIGHT + GAP_Y) {
            title(ui, stage.cut_top(ui.by_shape(38, 22)));
        }
        let is_newcomer = context.store.club().snakes.is_empty();
        let mut purpose = if is_newcomer { "snakes.welcome" } else { "snakes.motto" };
        let columns = ui.by_shape(4, 2);
        for (index, (picture, name, about, action)) in ENTRIES.into_iter().enumerate() {
            let row = stage.row(index / columns, ENTRIES.len() / columns, ui.by_shape(7, GAP_Y));
            let area = row.column(index % columns, columns, ui.by_shape(14, GAP_X));
            let touch = ui.gadget(area, language.text(name));
            let (mut face, ink) = ui.button_face(area, touch, is_newcomer && picture == "new");
            ui.label(face.cut_bottom(LABEL_HEIGHT), language.text(name), Align::Center, ink);
            let frame = face.inset(2, 0).moved(0, 1).sized(face.width - 4, face.height - 1);
            ui.canvas.fill(frame, if touch.is_hovered { ui.theme.hover } else { ui.theme.panel });
            art::picture(ui.canvas, frame, picture);
            if touch.shows_focus || touch.is_hovered && !ui.hand.uses_keyboard {
                purpose = about;
            }
            if ui.is_activated(touch) {
                command = Some(action);
            }
        }
        ui.centered_paragraph(foot.moved(0, 2), language.text(purpose), ui.theme.faint);
        command
    }
}

fn title(ui: &mut Ui, area: Rect) {
    ui.headline(area, ui.language.text("snakes.title"), ui.theme.accent);
    let width = (area.width - TITLE_WIDTH) / 2;
    let sides = [{ area }.cut_left(width), { area }.cut_right(width)];
    for (seat, (side, skin)) in sides.into_iter().zip([Skin::Green, Skin::Red]).enumerate() {
        art::swatch(ui.canvas, side.inset(4, 0), art::Coat { skin, seat: 2 - seat });
    }
}
