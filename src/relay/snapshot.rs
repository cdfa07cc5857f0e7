//! A live game as it stands.

use std::fmt;

use super::words::{Named, Words, optional};
use crate::engine::{ByColor, Color, Game, Move};
use crate::notation::TurnLink;
use crate::records::{Clocks, Ending, TimeControl};

/// What a link of the game would hold, and what a link cannot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// See [`crate::records::LiveSeat::round`].
    pub round: u32,
    /// The game's key as a game by link.
    pub key: u64,
    pub names: ByColor<String>,
    /// The colour of the one who opened the room.
    pub host: Color,
    /// See [`with_forced_pass`].
    pub game: Game,
    pub ending: Ending,
    pub clocks: Option<Clocks>,
}

impl Named for Ending {
    const NAMES: &[(Ending, &str)] = &[
        (Ending::InProgress, "open"),
        (Ending::PlayedOut, "played-out"),
        (Ending::Resigned(Color::Black), "black-resigned"),
        (Ending::Resigned(Color::White), "white-resigned"),
        (Ending::OutOfTime(Color::Black), "black-out-of-time"),
        (Ending::OutOfTime(Color::White), "white-out-of-time"),
    ];
}

/// A pass is nobody's decision, so it is never waited for.
pub fn with_forced_pass(mut game: Game) -> Game {
    _ = game.play(Move::Pass);
    game
}

impl Snapshot {
    /// The game as `sender` would send it by link.
    pub fn as_turn_of(&self, sender: Color) -> TurnLink {
        let has_resigned = self.ending == Ending::Resigned(sender);
        let (names, game) = (self.names.clone(), self.game.clone());
        TurnLink { key: self.key, names, sender, game, has_resigned }
    }

    pub(super) fn read(words: &mut Words) -> Option<Snapshot> {
        let round = words.parse()?;
        let TurnLink { key, names, sender: host, game, .. } =
            TurnLink::find(words.next()?)?.ok()?;
        let (ending, clocks) = (words.named()?, words.optional(read_clocks)?);
        let is_sound = match ending {
            _ if game.position().is_over() => ending == Ending::PlayedOut,
            Ending::OutOfTime(_) => clocks.is_some(),
            _ => ending != Ending::PlayedOut,
        };
        is_sound.then_some(Snapshot { round, key, names, host, game, ending, clocks })
    }
}

fn read_clocks(words: &mut Words) -> Option<Clocks> {
    let control = TimeControl { minutes: words.parse()?, increment: words.parse()? };
    let mut pair = || Some(ByColor::<u32> { black: words.parse()?, white: words.parse()? });
    let (left, owed) = (pair()?, pair()?);
    let most = control.millis() + 60 * 1000 * u32::from(control.increment);
    let is_sound = [left, owed].iter().all(|it| it.black.max(it.white) <= most);
    (control.minutes > 0 && is_sound).then_some(Clocks { control, left, owed })
}

impl fmt::Display for Snapshot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let link = TurnLink { has_resigned: false, ..self.as_turn_of(self.host) }.to_link();
        let clocks = optional(self.clocks.map(|Clocks { control, left, owed }| {
            let [left, owed] = [left, owed].map(|it| format!("{} {}", it.black, it.white));
            format!("{} {} {left} {owed}", control.minutes, control.increment)
        }));
        write!(out, "{} {link} {} {clocks}", self.round, self.ending.name())
    }
}
