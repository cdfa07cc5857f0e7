//! What the game asks of the machine it runs on, and what it hears back.
//!
//! Both are plain data, so an evening's play can be replayed in a test with no window.

use std::io::ErrorKind;
use std::sync::Arc;

use super::network::{NetworkEvent, NetworkRequest};
use crate::audio::Tune;
use crate::jobs::{Job, Report};
use crate::notation::{ParsedGames, Progress};
use crate::text::Language;
use crate::workbench::{Canvas, Input, Key, Rect};
pub use crate::workbench::{Selectable, TextEntry};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// A new sound replaces the one playing.
    Voice,
    /// Sounds overlap.
    Effects,
}

/// What the speaker is to do about music. It performs a tune itself, outside the frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Music {
    /// In place of any other.
    Play(Tune),
    /// The factor for this tune and the next, which fades out and ends after so many seconds.
    Level {
        level: f32,
        rests_after: f64,
    },
    Stop,
}

#[cfg(any(feature = "sound", target_arch = "wasm32"))]
impl Music {
    /// The seconds in which the volume goes two thirds of its way down, up, and into the rest.
    pub const FALLING: f32 = 0.04;
    pub const RISING: f32 = 0.35;
    pub const FADING: f32 = 0.8;
}

/// Ties the reports of the engine, or of a reader of games, to the request for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Something on screen that a click works. The page mirrors these for screen readers, and the
/// end-to-end tests find their way by them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gadget {
    pub label: String,
    pub area: Rect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Mono samples at 44,100 Hz.
    Play {
        channel: Channel,
        samples: Vec<f32>,
        /// The factors for left and right.
        balance: [f32; 2],
    },
    Hush(Channel),
    Music(Music),
    /// How the Sound switch stands, at the start and after each change. Switching it on looks for a
    /// lost device, and [`Trouble::NoSound`] may come once more.
    SwitchSound(bool),
    /// Answered by [`Event::Copied`] or [`Trouble::NotCopied`].
    Copy(String),
    /// The same for the address of the browser build with this after its `#`.
    CopyLink(String),
    /// Offers that address to the system's share sheet, which is answered by [`Event::Shared`] or
    /// [`Event::NotShared`]. Where there is none, it is copied.
    ShareLink(String),
    /// The bytes of a PNG file. Answered by [`Event::Copied`] or [`Trouble::PictureNotCopied`].
    CopyPicture(Vec<u8>),
    /// In a browser, shows this until the next such request. A window has no such text.
    ShowSelectable(Option<Selectable>),
    /// The game has taken in an [`Event::Link`]. Until then a reload brings the link again.
    ForgetLink,
    /// The link that a reload of this tab brings from now on; the empty one brings none.
    Bookmark(String),
    Network(NetworkRequest),
    /// Answered by [`Event::Pasted`].
    Paste,
    /// In a browser, opens its file picker. Answered by [`Event::Opened`].
    PickFiles,
    /// Natively, lists a folder for the file requester; the empty path is the user's own folder.
    ListFolder(String),
    /// Natively, reads a file, and the name files beside a WTHOR file. Answered by
    /// [`Event::Opened`], as many frames later as the disk needs.
    ReadFile(String),
    /// Natively the name is a path; a browser offers a download. Answered by [`Event::Written`].
    WriteFile(File),
    /// A sentence for a screen reader.
    Announce(String),
    /// The language of the announcements.
    SetLanguage(Language),
    /// Whether there is a screen for the browser's Back to close.
    SetCanGoBack(bool),
    /// The gadgets that can be clicked now, whenever they change.
    Gadgets(Vec<Gadget>),
    /// The string gadgets now on screen, whenever they change.
    TextEntries(Vec<TextEntry>),
    /// Starts a job, cancelling the one before it.
    Think(Ticket, Job),
    StopThinking,
    /// Finds the games in some files, beside any that are being read. Answered by
    /// [`Event::Reading`] for a while, and then by [`Event::GamesRead`] or [`Event::NoReader`].
    ReadGames(Ticket, Vec<File>),
    StopReading(Ticket),
    /// While this is on, a browser asks the player before it leaves the page, and closing the
    /// window only brings [`Event::CloseRequested`].
    GuardClosing(bool),
    /// Asks a browser never to erase the saves. Answered by [`Event::StorageAtRisk`], or not at all.
    KeepStorage,
    /// Enters or leaves full screen. May be answered by [`Trouble::NoFullScreen`].
    ToggleFullScreen,
    /// Closes the window, guarded or not.
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "only the page has links, and only the native window folders")]
pub enum Event {
    Input(Input),
    /// The system repeats a key that is held down.
    KeyHeld(Key),
    /// Text from the clipboard, asked for or pasted by the system's own shortcut.
    Pasted(String),
    /// The clipboard has taken the text or the picture.
    Copied,
    /// It has taken a link with no address, since the native game knows of no site.
    CopiedAsCode,
    Network(NetworkEvent),
    /// The share sheet has passed the link on.
    Shared,
    /// The player closed the share sheet.
    NotShared,
    /// Files that were picked, read, dropped or named on the command line.
    Opened(Vec<File>),
    Listed(Folder),
    /// The file of this name was written.
    Written(String),
    /// What follows `#` in the page's address, at the start or after a change.
    Link(String),
    Report(Ticket, Report),
    /// A job waits for the engine's download, of which this share, from 0 to 1, has arrived.
    EngineLoading(f32),
    Reading(Ticket, Progress),
    GamesRead(Ticket, Arc<ParsedGames>),
    /// The page could not fetch its reader of games, or that ran out of memory.
    NoReader(Ticket),
    /// A pack of assets has arrived in the page.
    PackArrived,
    /// Another window or tab may have saved something, or a busy storage has finished.
    StorageChanged,
    /// The browser erases the saves of a site that is left unvisited for some days.
    StorageAtRisk,
    /// This device may hold other copies of the page, which do not see this one's saves.
    OneOfSeveral(PageCopy),
    /// The player tried to close the guarded window.
    CloseRequested,
    /// The page is hidden or closing, or the window is closing. This frame may be the last.
    Leaving,
    Trouble(Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "only the page has copies")]
pub enum PageCopy {
    /// Installed on an iPhone or iPad. Links never open in it.
    HomeScreen,
    /// In Safari there, or in a messenger's own browser.
    Browser,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folder {
    /// Ends in a separator, so that a name can be appended.
    pub path: String,
    pub parent: Option<String>,
    pub folders: Vec<String>,
    pub files: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "some befall only the page")]
pub enum Trouble {
    NoSound,
    /// The engine did not load, or died. Its job is lost; the next one tries again.
    NoEngine,
    /// Told at the start: this browser will never run the engine.
    TooOldForEngine,
    /// This browser would drop the download.
    NoDownload(File),
    /// There is no pasting from the clipboard.
    NoClipboard,
    /// The clipboard did not take this text. A link comes back with its whole address.
    NotCopied(String),
    PictureNotCopied,
    NoFullScreen,
    TooLarge {
        name: String,
    },
    File {
        name: String,
        cause: ErrorKind,
    },
}

/// What the machine is like. It does not change while the game runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    /// A browser has its own file dialogues, needs a click before it sounds, and cannot quit.
    pub is_browser: bool,
    pub language: Language,
    pub prefers_reduced_motion: bool,
}

/// The time of one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Now {
    /// Seconds on a steady clock, for pacing.
    pub seconds: f64,
    /// Seconds since 1970, UTC.
    pub unix: i64,
    /// Seconds that the local clock is ahead of UTC.
    pub utc_offset: i32,
}

/// What a frame leaves for the machine to do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Response {
    pub requests: Vec<Request>,
    /// Seconds until the next frame is due even if nothing happens: zero while animating, and
    /// `None` at rest. Any event, the engine's reports included, brings a frame sooner.
    pub wake_after: Option<f64>,
    pub monitor: Monitor,
}

/// What is added to the canvas on its way to the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Monitor {
    pub has_scanlines: bool,
    /// The game's own mouse pointer stands in for the system's.
    pub has_pointer: bool,
}

/// What the platform runs.
pub trait Program {
    /// Takes in what has happened and paints the whole canvas.
    fn frame(&mut self, now: Now, events: Vec<Event>, canvas: &mut Canvas) -> Response;
}
