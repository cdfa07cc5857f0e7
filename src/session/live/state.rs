//! How live play stands, as the screens may read it.

use rand::Rng;
use rand::rngs::StdRng;

use super::line::{Line, Phase};
use crate::engine::Color;
use crate::platform::{HomeServer, Site};
use crate::records::{LiveSeat, Token};
use crate::relay::{LiveLink, Refusal, State, Wish};

#[derive(Default)]
pub struct Live {
    pub(super) site: Site,
    /// Seeded by the machine before anything else happens.
    pub(super) secrets: Option<StdRng>,
    /// What the line is needed for instead of the game on the table.
    pub(super) errand: Option<Errand>,
    pub(super) line: Option<Line>,
    /// The wish that the screens were last told of.
    pub(super) wish: Option<(Color, Wish)>,
}

pub(super) enum Errand {
    Probe(LiveLink),
    /// With the secret for the seat, if that is free.
    Visit(LiveLink, Token),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// For the first time, or straight after a cut.
    Connecting,
    /// With the relay's reason, if it could be reached.
    Lost(Option<Refusal>),
    /// The player has kept a game that differs from the relay's, or another window has the line.
    Dropped,
    /// Nobody has taken the other seat yet.
    Uninvited,
    FriendAway,
    Together,
}

impl Live {
    pub fn site(&self) -> &Site {
        &self.site
    }

    /// The link of the room that the line is for.
    pub fn link(&self) -> Option<&LiveLink> {
        Some(&self.line.as_ref()?.link)
    }

    pub fn contact(&self) -> Contact {
        let Some(line) = &self.line else { return Contact::Dropped };
        match &line.state {
            _ if line.phase == Phase::Disputed => Contact::Dropped,
            _ if line.refusal.is_some() || line.failures > 1 => Contact::Lost(line.refusal),
            None => Contact::Connecting,
            Some((state, _)) if state.is_present.black && state.is_present.white => {
                Contact::Together
            }
            Some(_) if line.prints.is_some_and(|it| it.guest.is_none()) => Contact::Uninvited,
            Some(_) => Contact::FriendAway,
        }
    }

    /// Who has asked for what.
    pub fn wish(&self) -> Option<(Color, Wish)> {
        self.wish
    }

    /// The game that is being watched, and when it stood so.
    pub fn watched(&self) -> Option<&(State, f64)> {
        self.line
            .as_ref()
            .filter(|line| self.is_visiting() && line.prints.is_none())?
            .state
            .as_ref()
    }

    pub(crate) fn is_visiting(&self) -> bool {
        matches!(self.errand, Some(Errand::Visit(..)))
    }

    /// A game has been put on the table.
    pub(crate) fn start_afresh(&mut self) {
        (self.errand, self.wish) = (None, None);
        if let Some(line) = &mut self.line {
            line.is_unheeded = true;
            [Phase::Dormant, Phase::Disputed].into_iter().for_each(|it| line.wake_from(it));
        }
    }

    pub(super) fn new_secret(&mut self) -> Option<Token> {
        Some(Token::new(self.secrets.as_mut()?.random()))
    }

    /// What a seat remembers of the site that live games use now.
    pub(super) fn site_for_seat(&self) -> String {
        let is_home = matches!(self.site.server, HomeServer::Running(_));
        if is_home { LiveSeat::AT_HOME } else { &self.site.address }.to_owned()
    }

    /// A page can reach no relay but its own.
    pub(super) fn link_of(&self, seat: &LiveSeat, is_browser: bool) -> LiveLink {
        let site = match (&seat.site[..], &self.site.server) {
            (site, _) if is_browser || site.is_empty() => self.site.for_live_play(),
            (LiveSeat::AT_HOME, HomeServer::Running(address)) => address,
            (LiveSeat::AT_HOME, _) => "",
            (site, _) => site,
        };
        LiveLink { site: site.to_owned(), room: seat.prints.room() }
    }
}
