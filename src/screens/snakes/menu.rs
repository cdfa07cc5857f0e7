//! Snake Battle's main menu: a picture for each thing to do.

use super::arena::{Arena, Example, unseen_end};
use super::art;
use super::editor::Editor;
use super::exchange::{self, FileWindow, Welcome};
use super::form::Form;
use super::help::Help;
use super::league::League;
use super::passport::Passport;
use super::password::unlock;
use super::picker::Picker;
use crate::audio::Tune;
use crate::platform::Event;
use crate::screens::dialogs::options::Options;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{self, SnakeCommand, SnakeContext, SnakeEvent, SnakeSelection};
use crate::snakes::{Skin, Snake, SnakeId};
use crate::workbench::{Align, CHAR_WIDTH, GAP_X, GAP_Y, Key, Rect, Ui, text_width};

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
    /// A battle in which this snake takes part.
    Meet(SnakeId),
    Study(Example),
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
    /// Another screen lies on this one.
    is_covered: bool,
    /// A link, file or paste that it was opened for.
    arrival: Option<Event>,
}

impl PictureMenu {
    pub fn for_arrival(event: &Event) -> PictureMenu {
        PictureMenu { arrival: Some(event.clone()), ..PictureMenu::default() }
    }
}

impl Screen for PictureMenu {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn link(&self) -> Option<&str> {
        match &self.arrival {
            Some(Event::Link(link)) => link.rsplit('#').next(),
            _ => Some(exchange::MENU_LINK),
        }
    }

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Snakes)
    }

    fn update(&mut self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        if !std::mem::replace(&mut self.has_begun, true) {
            *context.selection = SnakeSelection::default();
            // Reversi's greeting may have begun.
            context.narrator.hush();
            if let Some(settled) = context.store.club().untold {
                shell.tell(unseen_end(shell.language, &settled));
                shell.send(SnakeCommand::AcknowledgeBet.into());
            }
        }
        self.is_covered = false;
        if let Some(event) = self.arrival.take() {
            exchange::import(shell, &event);
        }
    }

    fn receive(&mut self, event: &Event, _: &mut SnakeContext, shell: &mut Shell<Command>) -> bool {
        let is_ours = exchange::is_for_snakes(event) || exchange::is_stray_paste(event);
        is_ours && exchange::import(shell, event)
    }

    fn hear(
        &mut self,
        event: session::Event,
        context: &mut SnakeContext,
        shell: &mut Shell<Command>,
    ) {
        let (session::Event::Snakes(event), language) = (event, shell.language) else { return };
        match event {
            SnakeEvent::Received(arrival, snake) => {
                let (offer, command) = match context.store.club().is_newcomer() {
                    true => ("snakes.hatch-own", Command::New),
                    false => ("snakes.meet", Command::Meet(snake.id)),
                };
                let offer = (!std::mem::replace(&mut self.is_covered, true)).then_some(offer);
                shell.ask(Welcome { arrival, snake, offer }, |()| command);
            }
            SnakeEvent::Refilled(coins) => {
                shell.mention(language.format("snakes.fresh-coins", &[("coins", &coins)]))
            }
            SnakeEvent::BetOff => shell.mention(language.text("snakes.bet-off")),
            _ => {}
        }
    }

    fn obey(&mut self, command: Command, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        self.is_covered = true;
        match command {
            Command::Intelligence if context.store.club().snakes.is_empty() => {
                shell.go_on_with(Command::New)
            }
            Command::New | Command::Lesson if context.store.club().is_newcomer() => {
                shell.open(Form::create(context, shell.reply_to(Command::Teach)))
            }
            Command::New => shell.open(Form::create(context, shell.reply_to(Command::Cards))),
            Command::Intelligence => {
                shell.ask(Picker::new("snakes.whose-cards", context), Command::Unlock)
            }
            Command::Passport => shell.open(Passport::default()),
            Command::Battle => shell.open(Arena::open(context, shell.reply_to(Command::Study))),
            Command::Meet(visitor) => {
                shell.send(SnakeCommand::SendIn(visitor).into());
                shell.go_on_with(Command::Battle);
            }
            Command::Study(example) => Editor::open_at(example, context, shell),
            Command::League => shell.open(League::default()),
            Command::File => shell.open(FileWindow),
            Command::Help => shell.ask(Help::default(), |()| Command::Lesson),
            Command::Options => shell.open(Options),
            Command::Leave => shell.close(),
            Command::Unlock(snake) => unlock(shell, &snake.clone(), Command::Cards(snake)),
            Command::Cards(snake) => shell.open(Editor::new(&snake, context.selection)),
            Command::Lesson => {
                let pupil = context.store.club().pupil().clone();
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
        let is_newcomer = context.store.club().is_newcomer();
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
