//! The window that finds a relay or says what is needed for one. Natively it also sets the site's
//! address, and starts the server for the home network.

use crate::platform::{HomeServer, NetworkRequest, Request, Site};
use crate::relay::{LONGEST_SITE, site_address};
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::friends::invitation::{Invitation, Offer};
use crate::session::{self, Event, LiveCommand, LiveEvent, PlayContext};
use crate::workbench::{Align, Button, GAP_Y, TextField, Ui, text_height};

const WIDTH: i32 = 448;
const NAME_WIDTH: i32 = 72;
/// A relay that answers within so many seconds is not worth a window.
const GLIMPSE: f64 = 0.4;

/// What is to follow once there is a relay.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    NewGame,
    /// The game by link on the table goes live.
    GoLive,
    /// It is live already.
    GoOn,
    /// Nothing: the player has come for the address.
    Settings,
}

pub struct Connection {
    purpose: Purpose,
    /// The site that was last asked for its relay.
    asked: Option<Site>,
    has_relay: Option<bool>,
    address: TextField,
    is_misspelt: bool,
    shows_at: Option<f64>,
}

#[derive(Clone, Copy)]
pub enum Command {
    SwitchServer,
    UseAddress,
    Close,
}

impl Connection {
    pub fn new(purpose: Purpose) -> Connection {
        let address = TextField::new("", LONGEST_SITE);
        Connection {
            purpose,
            asked: None,
            has_relay: None,
            address,
            is_misspelt: false,
            shows_at: None,
        }
    }

    fn finding(&self, context: &PlayContext) -> String {
        let site = context.live.site();
        let key = match self.has_relay {
            _ if self.is_misspelt => "live.misspelt",
            _ if site.server == HomeServer::Starting => "live.looking",
            None => "live.looking",
            Some(true) => "live.found",
            Some(false) if context.preferences.is_browser => "live.no-relay-here",
            Some(false) if site.for_live_play().is_empty() => "live.no-site",
            Some(false) => "live.no-relay",
        };
        context.preferences.language.format(key, &[("address", &site.for_live_play())])
    }
}

impl Screen for Connection {
    type Command = Command;
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, context: &mut PlayContext, shell: &mut Shell<Command>) {
        let site = context.live.site();
        let wait = if self.purpose == Purpose::Settings { 0.0 } else { GLIMPSE };
        self.shows_at.get_or_insert(shell.now.seconds + wait);
        if self.asked.as_ref() != Some(site) && site.server != HomeServer::Starting {
            (self.asked, self.has_relay) = (Some(site.clone()), None);
            self.address.set_text(&site.address);
            shell.send(session::Command::Live(LiveCommand::Probe));
        }
    }

    fn hear(&mut self, event: Event, context: &mut PlayContext, shell: &mut Shell<Command>) {
        let Event::Live(LiveEvent::Probed(has_relay)) = event else { return };
        (self.has_relay, self.shows_at) = (Some(has_relay), Some(0.0));
        let is_served = matches!(context.live.site().server, HomeServer::Running(_));
        match self.purpose {
            Purpose::NewGame if has_relay => {
                shell.open(Invitation::to_send(Offer::Live(None), context.store, shell.language))
            }
            Purpose::GoLive if has_relay => {
                shell.send(session::Command::Live(LiveCommand::Host(None)))
            }
            Purpose::GoOn if is_served => {}
            _ => return shell.announce(self.finding(context)),
        }
        shell.close();
    }

    fn obey(&mut self, command: Command, context: &mut PlayContext, shell: &mut Shell<Command>) {
        let typed = self.address.text();
        let request = match (command, site_address(&typed)) {
            (Command::SwitchServer, _) if context.live.site().server == HomeServer::Stopped => {
                NetworkRequest::StartServer
            }
            (Command::SwitchServer, _) => NetworkRequest::StopServer,
            (Command::UseAddress, None) if !typed.trim().is_empty() => {
                self.is_misspelt = true;
                return shell.announce(self.finding(context));
            }
            (Command::UseAddress, address) => {
                (self.is_misspelt, self.asked) = (false, None);
                NetworkRequest::SetAddress(address.unwrap_or_default())
            }
            (Command::Close, _) => {
                shell.send(session::Command::Live(LiveCommand::Withdraw));
                return shell.close();
            }
        };
        shell.request(Request::Network(request));
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<Command> {
        if let Some(at) = self.shows_at.filter(|&at| ui.now < at) {
            ui.wake_at(at);
            return None;
        }
        let (language, site, finding) = (ui.language, context.live.site(), self.finding(context));
        let is_native = !context.preferences.is_browser;
        let (home, switch) = match site.server {
            HomeServer::Missing => ("live.home-missing", None),
            HomeServer::Stopped => ("live.home-start", Some("live.start-server")),
            _ => ("live.home-running", Some("live.stop-server")),
        };
        let [home, afar] = [home, if site.is_fixed { "live.afar-fixed" } else { "live.afar" }]
            .map(|it| language.text(it));
        let (width, row) = (ui.window_width(WIDTH), ui.row_height() + GAP_Y);
        let height_of = |text: &str| text_height(text, width) + GAP_Y;
        let choices =
            height_of(home) + height_of(afar) + (1 + i32::from(switch.is_some())) * row + 2 * GAP_Y;
        let height = height_of(&finding) + GAP_Y + if is_native { choices } else { 0 } + row;
        let window = ui.window(language.text("live.title"), WIDTH, height);
        let mut rest = window.inside;
        let ink = if is_native { ui.theme.accent } else { ui.theme.text };
        ui.paragraph(rest.cut_top(height_of(&finding) + GAP_Y), &finding, ink);
        let (foot, mut command) = (ui.cut_last_row(&mut rest), None);
        if is_native {
            ui.paragraph(rest.cut_top(height_of(home)), home, ui.theme.text);
            if let Some(key) = switch {
                let button = Button::primary(language.text(key));
                command =
                    ui.lone_button(ui.cut_row(&mut rest), button).then_some(Command::SwitchServer);
            }
            rest.cut_top(GAP_Y);
            ui.paragraph(rest.cut_top(height_of(afar)), afar, ui.theme.text);
            command = command.or(self.show_address(ui, ui.cut_row(&mut rest), site));
        }
        let is_closed = ui.lone_button(foot, language.text("workbench.close").into());
        command.or((is_closed || window.is_closed).then_some(Command::Close))
    }
}

impl Connection {
    fn show_address(
        &mut self,
        ui: &mut Ui,
        row: crate::workbench::Rect,
        site: &Site,
    ) -> Option<Command> {
        let (name, save) = (ui.language.text("live.address"), ui.language.text("live.use"));
        let mut area = ui.named(row, name, NAME_WIDTH);
        if site.is_fixed {
            ui.label(area, &site.address, Align::Left, ui.theme.faint);
            return None;
        }
        let mut button = area.cut_right(NAME_WIDTH + 8);
        button.cut_left(8);
        let is_entered = ui.text_field(area, name, &mut self.address);
        (ui.button(button, save) || is_entered).then_some(Command::UseAddress)
    }
}
