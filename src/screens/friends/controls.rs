//! The button and the menu items that a game with a friend has.

use super::live::{Connection, Purpose, Talk};
use super::words::is_played_live;
use crate::records::Stage;
use crate::screens::frame::screen::Shell;
use crate::session::{Command, Contact, LiveCommand, PlayContext};
use crate::table::Table;
use crate::text::Language;
use crate::workbench::{Button, Item, Key};

#[derive(Clone, Copy)]
pub enum Errand {
    SendLink,
    CopyLink,
    GoLive,
    ShowLiveLink,
    Talk,
    SetSite,
}

impl Errand {
    pub fn run<C: 'static>(self, shell: &mut Shell<C>) {
        match self {
            Errand::SendLink => shell.send(Command::SendLink),
            Errand::CopyLink => shell.send(Command::CopyLink),
            Errand::GoLive => shell.open(Connection::new(Purpose::GoLive)),
            Errand::ShowLiveLink => shell.send(Command::Live(LiveCommand::Host(None))),
            Errand::Talk => shell.open(Talk),
            Errand::SetSite => shell.open(Connection::new(Purpose::Settings)),
        }
    }
}

/// What the game screen offers in place of Pass.
pub fn first_button(table: &Table, context: &PlayContext) -> (Button<'static>, Errand) {
    let button = |key| Button::new(context.preferences.language.text(key));
    let is_due = table.stored().stage() == Some(Stage::ToSend);
    match context.live.contact() {
        Contact::Together if table.is_together() => (button("live.talk"), Errand::Talk),
        Contact::Uninvited => (button("live.link").lit(true), Errand::ShowLiveLink),
        _ if is_played_live(table.stored(), context) && !(is_due && table.can_send()) => {
            (button("live.link"), Errand::ShowLiveLink)
        }
        _ => (button("link.send").lit(is_due).enabled(table.can_send()), Errand::SendLink),
    }
}

/// Whether the game on the table has a result that only a link will bring to the friend.
pub fn has_result_to_send(context: &PlayContext) -> bool {
    let table = context.active.map(|active| active.table()).filter(|it| !it.is_together());
    table.is_some_and(|it| it.stored().stage() == Some(Stage::ToSend))
}

pub fn menu_items<A>(table: &Table, language: Language, action: fn(Errand) -> A) -> [Item<A>; 3] {
    let item = |key, errand| Item::new(language.text(key), action(errand));
    [
        match table.is_together() {
            true => item("live.menu-talk", Errand::Talk),
            false => item("link.menu-send", Errand::SendLink).enabled(table.can_send()),
        }
        .key(Key::Char('p')),
        item("link.menu-copy", Errand::CopyLink).enabled(table.can_send()),
        match table.is_live() {
            true => item("live.menu-link", Errand::ShowLiveLink),
            false => item("live.menu-go", Errand::GoLive).enabled(!table.is_over()),
        },
    ]
}
