//! The window with a live game's link and its QR code.

use super::connection::{Connection, Purpose};
use super::qr_code::QrPicture;
use super::status;
use crate::platform::{HomeServer, Request};
use crate::records::LiveSeat;
use crate::relay::LiveLink;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{Contact, Event, FriendNews, LiveEvent, PlayContext};
use crate::workbench::{Align, Button, GAP_X, GAP_Y, LINE_HEIGHT, Rect, Scroll, Ui, text_height};

const WIDTH: i32 = 568;
const MOST_CODE_HEIGHT: i32 = 135;
const LEAST_CODE_HEIGHT: i32 = 90;
const STATUS_HEIGHT: i32 = 2 * LINE_HEIGHT;

#[derive(Default)]
pub struct ShareLive {
    code: Option<(LiveLink, QrPicture)>,
    scroll: Scroll,
}

pub enum Command {
    Send,
    StartServer,
    Close,
}

impl Screen for ShareLive {
    type Command = Command;
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, context: &mut PlayContext, _: &mut Shell<Command>) {
        let link = context.live.link();
        if self.code.as_ref().map(|(shown, _)| shown) != link {
            self.code = link.and_then(|it| Some((it.clone(), QrPicture::of(&it.to_string())?)));
        }
    }

    fn hear(&mut self, event: Event, _: &mut PlayContext, shell: &mut Shell<Command>) {
        if let Event::Live(LiveEvent::Friend(_, FriendNews::Came)) = event {
            shell.close();
        }
    }

    fn obey(&mut self, command: Command, _: &mut PlayContext, shell: &mut Shell<Command>) {
        match (command, &self.code) {
            (Command::Send, Some((link, _))) if shell.is_browser => {
                shell.request(Request::ShareLink(link.code()))
            }
            (Command::Send, Some((link, _))) => shell.request(Request::Copy(link.to_string())),
            (Command::StartServer, _) => shell.open(Connection::new(Purpose::GoOn)),
            _ => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<Command> {
        let (language, contact) = (ui.language, context.live.contact());
        let link = self.code.as_ref().map(|(link, _)| link.to_string()).unwrap_or_default();
        let note = language.text(match &self.code {
            None => "live.share-nowhere",
            Some((link, _)) if link.is_loopback() => "live.share-loopback",
            Some(_) if contact == Contact::Together => "live.share-watch",
            Some(_) if contact == Contact::Uninvited => "live.share-invite",
            Some(_) => "live.share-again",
        });

        // The code lies beside the words or, on a tall canvas, above them.
        let (width, foot) = (ui.window_width(WIDTH), ui.row_height() + GAP_Y);
        let code_height = |room: i32| self.code.as_ref().map_or(0, |it| it.1.height_within(room));
        let beside = ui.by_shape(2 * code_height(MOST_CODE_HEIGHT) + 2 * GAP_X, 0);
        let note_height = text_height(note, width - beside) + GAP_Y;
        let link_height = ui.scrolled_text_height(&link, width - beside);
        let words_height = note_height + link_height + GAP_Y + STATUS_HEIGHT + foot;
        let above = (ui.window_height() - words_height - 2 * GAP_Y)
            .clamp(LEAST_CODE_HEIGHT, MOST_CODE_HEIGHT);
        let above = code_height(above) + 2 * GAP_Y;
        let height = ui.by_shape(
            words_height.max(code_height(MOST_CODE_HEIGHT) + GAP_Y),
            words_height + above,
        );
        let window = ui.window(language.text("live.title"), WIDTH, height);
        let mut rest = window.inside;
        let place = if ui.is_tall() { rest.cut_top(above) } else { rest.cut_left(beside) };
        let row = ui.cut_last_row(&mut rest);
        ui.paragraph(rest.cut_top(note_height), note, ui.theme.text);
        if let Some((_, picture)) = &self.code {
            picture.show(ui, place.moved(ui.by_shape(-GAP_X, 0), ui.by_shape(-1, -GAP_Y)));
            ui.selectable_text(rest.cut_top(link_height), &mut self.scroll, &link);
        }
        show_contact(ui, rest, context);

        let seat = context.active.and_then(|active| active.table().stored().live.as_ref());
        let needs_server = context.live.site().server == HomeServer::Stopped
            && seat.is_none_or(|seat| ["", LiveSeat::AT_HOME].contains(&&seat.site[..]))
            && matches!(contact, Contact::Lost(None) | Contact::Dropped);
        let (key, command) = match context.preferences.is_browser {
            _ if needs_server => ("live.server", Command::StartServer),
            true => ("link.menu-send", Command::Send),
            false => ("link.menu-copy", Command::Send),
        };
        let first = Button::primary(language.text(key)).enabled(needs_server || !link.is_empty());
        match ui.button_row(row, &[first, language.text("workbench.ok").into()]) {
            Some(0) => Some(command),
            worked => (worked.is_some() || window.is_closed).then_some(Command::Close),
        }
    }
}

fn show_contact(ui: &mut Ui, mut area: Rect, context: &PlayContext) {
    status::lamp(ui, area.cut_left(22), context.live.contact());
    let words = status::in_a_word(context);
    let height = text_height(&words, area.width);
    match height > LINE_HEIGHT {
        true => _ = ui.paragraph(area.centered(area.width, height), &words, ui.theme.faint),
        false => ui.label(area, &words, Align::Left, ui.theme.faint),
    }
}
