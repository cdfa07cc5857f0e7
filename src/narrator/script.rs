//! What a cue has to say and who says it, before the words are chosen.

use super::cue::{Cue, Side};
use super::occasion::Occasion;
use crate::engine::{ByColor, Color, IllegalMove, Level, Position};

/// A win by at most this many discs is close, and one by at least that many a rout.
const CLOSE_MARGIN: u8 = 6;
const ROUT_MARGIN: u8 = 30;

/// The level that plays each colour, unless a person does.
pub type Computers = ByColor<Option<Level>>;

/// What one line is about, as a key of the text table less its prefix.
#[derive(Debug)]
pub struct Topic {
    /// For the classic lines, which tell a rout from a close win.
    pub narrow: String,
    /// For all others.
    pub broad: String,
}

pub struct Script {
    /// `None` for the plain narrator.
    pub speaker: Option<Level>,
    pub topics: Vec<Topic>,
    pub blanks: Vec<(&'static str, String)>,
    /// Whose name fills the blank `name`.
    pub named: Option<Color>,
    /// The ending of the keys for lines about the side in question.
    suffix: &'static str,
}

impl Script {
    pub fn of(cue: &Cue, computers: Computers) -> Option<Script> {
        let general = Script::general(computers);
        let about = |side, topic| Script::about(side, computers).on_side(topic, topic);
        Some(match *cue {
            Cue::Greeting { name: None } => general.on("greeting"),
            Cue::Greeting { name: Some(ref name) } => {
                general.on_either("greeting-name", "greeting").with("name", name)
            }
            Cue::Introduces(level) => Script { speaker: Some(level), ..general }.on("hello"),
            Cue::Bows(level) => Script { speaker: Some(level), ..general }.on("hello"),
            Cue::Occasion(Occasion::Named(ref name)) => general.on("greeting").with("name", name),
            Cue::Occasion(_) => general.on("win-you"),
            Cue::Rematch => general.on("rematch"),
            Cue::Resumed => general.on("resumed"),
            Cue::SoundCheck => general.on("sound-check"),
            Cue::Begins { side, by_lot: true } => about(side, "lot"),
            Cue::Begins { side, by_lot: false } => about(side, "begins"),
            Cue::Refused(IllegalMove::Occupied) => general.on("occupied"),
            Cue::Refused(IllegalMove::EnclosesNothing) => general.on("encloses-nothing"),
            Cue::Refused(IllegalMove::NeedlessPass) => general.on("false-pass"),
            Cue::Refused(IllegalMove::GameOver) => return None,
            Cue::MustPass => general.on("must-pass"),
            Cue::Passed(side) => about(side, "passed"),
            Cue::CornerTaken(side) => about(side, "corner"),
            Cue::CornerOffered => general.on("corner-offered"),
            Cue::BigFlip { side, discs } => about(side, "big-flip").with("count", discs),
            Cue::Comeback(side) => about(side, "comeback"),
            Cue::LongWait => general.on("long-wait"),
            Cue::Undo => general.on("undo"),
            Cue::Hint(square) => general.on("hint").with("square", square),
            Cue::Verdict { position, computers: seats } => verdict(position, seats, computers),
            Cue::Resigned { by } => about(Side::of(by, are_computers(computers)), "resigned"),
            Cue::OutOfTime(side) => about(Side::of(side, are_computers(computers)), "out-of-time"),
        })
    }

    /// For the opponent to say or, of two computers, Black.
    pub fn general(computers: Computers) -> Script {
        let speaker = computers.black.or(computers.white);
        Script { speaker, topics: Vec::new(), blanks: Vec::new(), named: None, suffix: "" }
    }

    /// Of two computers, each speaks for itself.
    fn about(side: Side, computers: Computers) -> Script {
        let general = Script::general(computers);
        match side {
            Side::Me => Script { suffix: "-me", ..general },
            Side::You => Script { suffix: "-you", ..general },
            Side::Named(color) if computers[color].is_some() => {
                Script { speaker: computers[color], suffix: "-me", ..general }
            }
            Side::Named(color) => Script { named: Some(color), suffix: "-side", ..general },
        }
    }

    fn on(self, topic: &str) -> Script {
        self.on_either(topic, topic)
    }

    fn on_side(self, narrow: &str, broad: &str) -> Script {
        let [narrow, broad] = [narrow, broad].map(|topic| [topic, self.suffix].concat());
        self.on_either(&narrow, &broad)
    }

    fn on_either(mut self, narrow: &str, broad: &str) -> Script {
        self.topics.push(Topic { narrow: narrow.to_owned(), broad: broad.to_owned() });
        self
    }

    fn with(mut self, blank: &'static str, value: impl ToString) -> Script {
        self.blanks.push((blank, value.to_string()));
        self
    }
}

pub fn are_computers(computers: Computers) -> ByColor<bool> {
    ByColor::from_fn(|color| computers[color].is_some())
}

/// The score, and then a comment that fits it.
fn verdict(position: Position, seats: ByColor<bool>, computers: Computers) -> Script {
    let [black, white] = Color::ALL.map(|color| position.count(color));
    let (high, low) = (black.max(white), black.min(white));
    let general = Script::general(computers);
    let plays_itself = seats.black && seats.white && computers.black == computers.white;
    let script = match position.leader().map(|color| Side::of(color, seats)) {
        leader if !position.is_over() => {
            let comment = match leader {
                Some(Side::Me) => "stopped-me",
                Some(Side::You) => "stopped-you",
                _ => "stopped",
            };
            general.on("score-stopped").on_either(comment, "stopped")
        }
        None => general.on("score-draw").on("draw"),
        Some(side) => {
            let score = Script::about(side, computers).on_side("score", "score");
            match high - low {
                _ if plays_itself => score.on("watched"),
                _ if low == 0 => score.on_side("wipe-out", "win"),
                ..=CLOSE_MARGIN => score.on_side("close", "win"),
                ROUT_MARGIN.. => score.on_side("rout", "win"),
                _ => score.on_side("win", "win"),
            }
        }
    };
    script.with("high", high).with("low", low)
}
