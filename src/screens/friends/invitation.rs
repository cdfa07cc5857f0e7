//! The window that begins a game with a friend elsewhere: it asks for the player's name.

use crate::engine::Position;
use crate::notation::TurnLink;
use crate::records::{MAX_NAME_LENGTH, TimeControl};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::new_game::clock_options;
use crate::session::{Command, Event, LiveCommand, RecordsCommand, RecordsContext, RecordsEvent};
use crate::store::{NameError, Store};
use crate::text::Language;
use crate::workbench::{Answer, Button, GAP_Y, Rect, TextField, Ui, text_height};

const WIDTH: i32 = 368;
const NAME_WIDTH: i32 = 112;

pub struct Invitation {
    name: TextField,
    way: Way,
    refusal: Option<NameError>,
    /// The name that the session answers for is this window's.
    is_answered: bool,
}

enum Way {
    Out { friend: TextField, start: Position, kind: Offer },
    In { turn: TurnLink, is_rematch: bool },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Offer {
    Link,
    /// The native game has no site, so its links are codes.
    Code,
    Live(Option<TimeControl>),
}

impl Invitation {
    pub fn to_send(kind: Offer, store: &Store, language: Language) -> Invitation {
        let way = Way::Out {
            friend: TextField::new("", MAX_NAME_LENGTH),
            start: Position::OTHELLO,
            kind,
        };
        Invitation::new(&store.name_for_link("", language), way)
    }

    /// For a link of a game that is not on this device.
    pub fn to_accept(turn: TurnLink, store: &Store, language: Language) -> Invitation {
        let is_rematch = store.games_by_link().keys().any(|&it| TurnLink::key_from(it) == turn.key);
        let name = store.name_for_link(&turn.names[!turn.sender], language);
        let name = if name == turn.names[turn.sender] { String::new() } else { name };
        Invitation::new(&name, Way::In { turn, is_rematch })
    }

    fn new(name: &str, way: Way) -> Invitation {
        Invitation {
            name: TextField::new(name, MAX_NAME_LENGTH),
            way,
            refusal: None,
            is_answered: false,
        }
    }

    fn note(&self, context: &RecordsContext) -> String {
        let language = context.preferences.language;
        let (turn, is_rematch) = match &self.way {
            Way::In { turn, is_rematch } => (turn, is_rematch),
            Way::Out { kind: Offer::Link, .. } => return language.text("link.how").to_owned(),
            Way::Out { kind: Offer::Code, .. } => return language.text("link.how-code").to_owned(),
            Way::Out { .. } => return language.text("live.how").to_owned(),
        };
        let key = match turn.game.moves().len() > 1 {
            true => "link.not-here",
            false if *is_rematch => "link.wants-rematch",
            false => "link.challenges",
        };
        let name = Some(&turn.names[turn.sender][..]).filter(|name| !name.is_empty());
        let name = name.unwrap_or(language.text("link.someone"));
        let color = context.preferences.color_name(!turn.sender);
        language.format(key, &[("name", &name), ("color", &color)])
    }
}

impl Screen for Invitation {
    type Command = Answer;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Window;

    fn obey(&mut self, answer: Answer, _: &mut RecordsContext, shell: &mut Shell<Answer>) {
        self.is_answered = answer == Answer::Accepted;
        match answer {
            Answer::Accepted => {
                shell.change_records(RecordsCommand::NameForFriend(self.name.text()))
            }
            Answer::Cancelled => shell.close(),
        }
    }

    fn hear(&mut self, event: Event, _: &mut RecordsContext, shell: &mut Shell<Answer>) {
        let Event::Records(RecordsEvent::Named(player)) = event else { return };
        match (player, &self.way) {
            _ if !std::mem::take(&mut self.is_answered) => {}
            (Ok(player), Way::Out { friend, start, kind }) => {
                shell.send(Command::Invite(player, friend.text().trim().to_owned(), *start));
                if let Offer::Live(clock) = *kind {
                    shell.send(Command::Live(LiveCommand::Host(clock)));
                }
            }
            (Ok(player), Way::In { turn, .. }) => {
                shell.send(Command::TakeLink(turn.clone(), player))
            }
            (Err(refusal), _) => shell.announce(self.refusal.insert(refusal).text(shell.language)),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<Answer> {
        let (language, note) = (ui.language, self.note(context));
        let (title, rows, accept) = match self.way {
            Way::Out { kind: Offer::Live(_), .. } => ("live.title", 5, "new.play"),
            Way::Out { .. } => ("link.title", 4, "new.play"),
            Way::In { .. } => ("link.title", 2, "link.accept"),
        };
        let note_height = text_height(&note, ui.window_width(WIDTH)) + 2 * GAP_Y;
        let height = note_height + rows * (ui.row_height() + GAP_Y);
        let window = ui.window(language.text(title), WIDTH, height);
        let mut rest = window.inside;
        let note = self.refusal.map_or(note, |refusal| refusal.text(language));
        ui.paragraph(rest.cut_top(note_height), &note, ui.theme.text);
        let mut is_entered = name_row(ui, &mut rest, "link.your-name", &mut self.name);
        if let Way::Out { friend, start, kind } = &mut self.way {
            is_entered |= name_row(ui, &mut rest, "link.their-name", friend);
            let starts = [(Position::OTHELLO, "new.othello"), (Position::GIGA, "new.giga")];
            let starts = starts.map(|(start, key)| (start, language.text(key).to_owned()));
            ui.choice_row(&mut rest, NAME_WIDTH, language.text("new.start"), start, &starts);
            if let Offer::Live(clock) = kind {
                let clocks = clock_options(context.preferences.settings.setup.clock, language);
                ui.choice_row(&mut rest, NAME_WIDTH, language.text("clock.name"), clock, &clocks);
            }
        }
        let row = ui.cut_last_row(&mut rest);
        ui.accept_or_cancel(window, row, Button::primary(language.text(accept)), is_entered)
    }
}

/// Returns whether Enter was pressed in it.
fn name_row(ui: &mut Ui, rows: &mut Rect, key: &str, field: &mut TextField) -> bool {
    let name = ui.language.text(key);
    let area = ui.named(ui.cut_row(rows), name, NAME_WIDTH);
    ui.text_field(area, name, field)
}
