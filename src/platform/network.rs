//! What live play asks of the machine, and what it hears back.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetworkRequest {
    /// Opens a WebSocket in place of the one before, of which no more is heard.
    Connect(String),
    Send(String),
    Disconnect,
    /// Natively, saves the site's address. Like the next two, it is answered by a new [`Site`].
    SetAddress(String),
    /// Natively, runs `giga-serve` for the home network until the game is closed.
    StartServer,
    StopServer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "only the native window starts a server")]
pub enum NetworkEvent {
    /// Comes at the start: the system's randomness, which no seed repeats, for the seats' secrets.
    Entropy([u8; 32]),
    /// Comes at the start, and after each change.
    Site(Site),
    /// With what the server said of the cause.
    ServerFailed(String),
    Opened,
    Heard(String),
    /// Also if it never opened.
    Closed,
}

/// Where a friend finds the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// The page's own, or the native game's setting. Empty if there is none.
    pub address: String,
    /// The environment names it, or it is the page's.
    pub is_fixed: bool,
    pub server: HomeServer,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(dead_code, reason = "only the native window starts a server")]
pub enum HomeServer {
    /// None came with the game.
    #[default]
    Missing,
    Stopped,
    Starting,
    /// At this address.
    Running(String),
}

impl Site {
    /// The address for live games. Links that are to work from anywhere never have the home one.
    pub fn for_live_play(&self) -> &str {
        if let HomeServer::Running(address) = &self.server { address } else { &self.address }
    }
}
