//! The occasions on which the computer speaks at the Reversi table, and what each calls for.

use super::Weight;
use crate::engine::{ByColor, Color, IllegalMove, Position, Square};

/// A win by at most this many discs is close, and one by at least that many a rout.
const CLOSE_MARGIN: u8 = 6;
const ROUT_MARGIN: u8 = 30;

/// A player, as the computer sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The computer, playing against a person.
    Me,
    /// That person.
    You,
    /// One of two people, or of two computers: called by name, or else by colour.
    Named(Color),
}

impl Side {
    pub fn of(color: Color, computers: ByColor<bool>) -> Side {
        match (computers[color], computers[!color]) {
            (true, false) => Side::Me,
            (false, true) => Side::You,
            _ => Side::Named(color),
        }
    }

    /// The ending of the keys for lines about this side.
    fn suffix(self) -> &'static str {
        match self {
            Side::Me => "-me",
            Side::You => "-you",
            Side::Named(_) => "-side",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    Greeting {
        name: Option<String>,
    },
    /// A stored game is taken up again.
    Resumed,
    /// The voice or the volume was changed, and the player wants to hear the result.
    SoundCheck,
    Begins {
        side: Side,
        by_lot: bool,
    },
    /// An illegal move or a false pass.
    Refused(IllegalMove),
    /// A person has no move, and has to press Pass.
    MustPass,
    Passed(Side),
    CornerTaken(Side),
    /// The person's move has opened a corner to the computer.
    CornerOffered,
    BigFlip {
        side: Side,
        discs: u8,
    },
    Comeback(Side),
    LongWait,
    Undo,
    Hint(Square),
    /// The game is over or, if `position` still has moves, was stopped with End.
    Verdict {
        position: Position,
        computers: ByColor<bool>,
    },
}

/// What a cue has to say, before the words are chosen.
pub(super) struct Script {
    /// One line is spoken on each topic. A topic is a key of the text table, less its prefix.
    pub topics: Vec<String>,
    pub blanks: Vec<(&'static str, String)>,
    /// Whose name fills the blank `name`.
    pub named: Option<Color>,
}

impl Script {
    fn on(topic: &str) -> Script {
        Script { topics: vec![topic.to_owned()], blanks: Vec::new(), named: None }
    }

    fn about(side: Side, topic: &str) -> Script {
        let named = if let Side::Named(color) = side { Some(color) } else { None };
        Script { named, ..Script::on(&[topic, side.suffix()].concat()) }
    }

    fn with(mut self, blank: &'static str, value: impl ToString) -> Script {
        self.blanks.push((blank, value.to_string()));
        self
    }

    fn then(mut self, next: Script) -> Script {
        self.topics.extend(next.topics);
        self
    }
}

impl Cue {
    pub(super) fn script(&self) -> Option<Script> {
        Some(match *self {
            Cue::Greeting { name: None } => Script::on("greeting"),
            Cue::Greeting { name: Some(ref name) } => {
                Script::on("greeting-name").with("name", name)
            }
            Cue::Resumed => Script::on("resumed"),
            Cue::SoundCheck => Script::on("sound-check"),
            Cue::Begins { side, by_lot: true } => Script::about(side, "lot"),
            Cue::Begins { side, by_lot: false } => Script::about(side, "begins"),
            Cue::Refused(IllegalMove::Occupied) => Script::on("occupied"),
            Cue::Refused(IllegalMove::EnclosesNothing) => Script::on("encloses-nothing"),
            Cue::Refused(IllegalMove::NeedlessPass) => Script::on("false-pass"),
            Cue::Refused(IllegalMove::GameOver) => return None,
            Cue::MustPass => Script::on("must-pass"),
            Cue::Passed(side) => Script::about(side, "passed"),
            Cue::CornerTaken(side) => Script::about(side, "corner"),
            Cue::CornerOffered => Script::on("corner-offered"),
            Cue::BigFlip { side, discs } => Script::about(side, "big-flip").with("count", discs),
            Cue::Comeback(side) => Script::about(side, "comeback"),
            Cue::LongWait => Script::on("long-wait"),
            Cue::Undo => Script::on("undo"),
            Cue::Hint(square) => Script::on("hint").with("square", square),
            Cue::Verdict { position, computers } => verdict(position, computers),
        })
    }

    pub(super) fn weight(&self) -> Weight {
        match self {
            Cue::Verdict { .. } => Weight::Verdict,
            Cue::CornerTaken(_)
            | Cue::CornerOffered
            | Cue::BigFlip { .. }
            | Cue::Comeback(_)
            | Cue::LongWait
            | Cue::Undo => Weight::Remark,
            _ => Weight::Important,
        }
    }

    /// How many further moves leave the line true. What tells of a thing done may be finished
    /// while the reply is played; what tells of the board as it stands may not.
    pub(super) fn moves_outlasted(&self) -> u8 {
        match self {
            Cue::Greeting { .. } | Cue::SoundCheck => u8::MAX,
            Cue::Begins { side: Side::Me | Side::Named(_), .. }
            | Cue::Resumed
            | Cue::Passed(_)
            | Cue::CornerTaken(_)
            | Cue::CornerOffered
            | Cue::BigFlip { .. } => 1,
            _ => 0,
        }
    }

    /// Whether the player has just asked for this, so that it should not wait its turn.
    pub(super) fn interrupts(&self) -> bool {
        matches!(self, Cue::SoundCheck | Cue::Hint(_) | Cue::Verdict { .. })
    }
}

/// The score, and then a comment that fits it.
fn verdict(position: Position, computers: ByColor<bool>) -> Script {
    let [black, white] = Color::ALL.map(|color| position.count(color));
    let (high, low) = (black.max(white), black.min(white));
    let leader = position.leader().map(|color| Side::of(color, computers));
    let script = match leader {
        Some(side @ (Side::Me | Side::You)) if !position.is_over() => {
            Script::on("score-stopped").then(Script::about(side, "stopped"))
        }
        _ if !position.is_over() => Script::on("score-stopped").then(Script::on("stopped")),
        None => Script::on("score-draw").then(Script::on("draw")),
        Some(side) => Script::about(side, "score").then(match high - low {
            _ if computers.black && computers.white => Script::on("watched"),
            _ if low == 0 => Script::about(side, "wipe-out"),
            ..=CLOSE_MARGIN => Script::about(side, "close"),
            ROUT_MARGIN.. => Script::about(side, "rout"),
            _ => Script::about(side, "win"),
        }),
    };
    script.with("high", high).with("low", low)
}
