//! What a person asks of live play, and what it has to tell.

use crate::notation::TurnLink;
use crate::records::TimeControl;
use crate::relay::{LiveLink, Remark, Wish};

#[derive(Clone, Debug, PartialEq)]
pub enum LiveCommand {
    /// Finds out whether the site has a relay. Answered by [`LiveEvent::Probed`].
    Probe,
    /// Gives the game by link on the table a room at the relay, unless it has one. It gets the
    /// clock if it has not begun.
    Host(Option<TimeControl>),
    /// Takes the player's seat in that room, or the free one, or else watches.
    Open(LiveLink),
    /// Gives up a probe or a visit.
    Withdraw,
    /// To the friend's wish.
    Answer(Wish, bool),
    Say(Remark),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LiveEvent {
    /// Whether there is a relay.
    Probed(bool),
    /// The home server did not start, or has stopped, with these words.
    ServerFailed(String),
    /// The game on the table has a link to hand out.
    Hosted,
    /// A link was opened of a room in which the player has no seat yet.
    Visiting,
    /// The link names no site, or one that this page cannot reach.
    OutOfReach,
    /// With the friend's name.
    Friend(String, FriendNews),
    /// The player's own remark has gone out.
    Remarked(Remark),
    /// Someone else's is being spoken.
    Spoke,
    /// The relay's game is not the one here, nor the friend's answer to it.
    Disputed(TurnLink),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FriendNews {
    Came,
    Left,
    /// The player's own line has broken.
    CutOff,
    Asks(Wish),
    /// The player's wish has reached them.
    IsAsked(Wish),
    Declined,
}
