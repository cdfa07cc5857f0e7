//! What a cue has to say and who says it, before the words are chosen.

use super::cue::Cue;
use super::memory::{Habit, Memory};
use super::observation::Observation;
use super::occasion::Occasion;
use super::side::Side;
use crate::engine::{ByColor, Color, IllegalMove, Level, Position};
use crate::records::Outcome;

/// A win by at most this many discs is close, and one by at least that many a rout.
const CLOSE_MARGIN: u8 = 6;
const ROUT_MARGIN: u8 = 30;

/// The level that plays each colour, unless a person does.
pub type Computers = ByColor<Option<Level>>;

/// What one line is about.
#[derive(Debug)]
pub struct Topic {
    /// Keys of the text table less their prefix, the most fitting first.
    pub keys: Vec<String>,
    /// Whether to repeat a line is better than to say nothing.
    pub is_needed: bool,
}

pub struct Script {
    /// `None` for the plain narrator.
    pub speaker: Option<Level>,
    pub topics: Vec<Topic>,
    pub blanks: Vec<(&'static str, String)>,
    /// Whose name fills the blank `name`.
    pub named: Option<Color>,
    /// What a `*` at the end of a key stands for: the side in question.
    suffix: &'static str,
}

impl Script {
    pub fn of(cue: &Cue, computers: Computers) -> Option<Script> {
        let general = Script::general(computers);
        let about = |side| Script::about(side, computers);
        let loser = |color| about(Side::of(color, are_computers(computers)));
        Some(match *cue {
            Cue::Greeting { name: None } => general.on("greeting"),
            Cue::Greeting { name: Some(ref name) } => {
                general.on("greeting-name greeting").with("name", name)
            }
            Cue::Welcome { is_rematch, ref memories } => welcome(general, is_rematch, memories),
            Cue::Introduces(level) => general.said_by(level).on("hello"),
            Cue::Bows(level) => general.said_by(level).on("bow"),
            Cue::Resumed => general.on("resumed"),
            Cue::SoundCheck => general.on("sound-check hello"),
            Cue::MusicCheck => general,
            Cue::Begins { side, by_lot: true } => about(side).on("lot* begins*"),
            Cue::Begins { side, by_lot: false } => about(side).on("begins*"),
            Cue::Refused(IllegalMove::Occupied) => general.needing("occupied"),
            Cue::Refused(IllegalMove::EnclosesNothing) => general.needing("encloses-nothing"),
            Cue::Refused(IllegalMove::NeedlessPass) => general.needing("false-pass"),
            Cue::Refused(IllegalMove::GameOver) => return None,
            Cue::MustPass => general.on("must-pass"),
            Cue::Passed(side) => about(side).on("passed*"),
            Cue::CornerTaken(side) => about(side).on("corner*"),
            Cue::CornerOffered => general.on("corner-offered"),
            Cue::BigFlip { side, discs } => about(side).on("big-flip*").with("count", discs),
            Cue::Comeback(side) => about(side).on("comeback*"),
            Cue::Notices(observation) => notice(general, observation),
            Cue::LongWait => general.on("long-wait"),
            Cue::Undo => general.on("undo"),
            Cue::Hint(square) => general.needing("hint").with("square", square),
            Cue::Verdict { position, computers: seats } => verdict(position, seats, computers),
            Cue::Resigned { by } => forfeit(loser(by), "resigned*"),
            Cue::OutOfTime(side) => forfeit(loser(side), "out-of-time*"),
            Cue::Occasion(ref occasion) => celebrate(general, occasion),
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

    fn said_by(self, level: Level) -> Script {
        Script { speaker: Some(level), ..self }
    }

    /// Adds a topic, with spaces between its keys.
    fn on(self, keys: &str) -> Script {
        self.add(keys, false)
    }

    fn needing(self, keys: &str) -> Script {
        self.add(keys, true)
    }

    fn add(mut self, keys: &str, is_needed: bool) -> Script {
        let keys = keys.split(' ').map(|key| key.replace('*', self.suffix)).collect();
        self.topics.push(Topic { keys, is_needed });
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

fn welcome(mut script: Script, is_rematch: bool, memories: &[Memory]) -> Script {
    let mut keys = String::new();
    for &memory in memories {
        keys += match memory {
            Memory::LongAbsence => "absence ",
            Memory::Streak(outcome, count) => {
                script = script.with("count", count);
                if outcome == Outcome::Won { "streak-you " } else { "streak-me " }
            }
            Memory::Habit(Habit::GivingCorners) => "habit-corner ",
            Memory::Habit(Habit::Greed) => "habit-greed ",
            Memory::Habit(Habit::RunningOutOfMoves) => "habit-stuck ",
            Memory::LastGame(Outcome::Won) => "lost-last ",
            Memory::LastGame(_) => "won-last ",
        };
    }
    script.on(&(keys + if is_rematch { "rematch greeting" } else { "greeting" }))
}

fn notice(script: Script, observation: Observation) -> Script {
    match observation {
        Observation::RiskyMove => script.on("risky"),
        Observation::QuietMove => script.on("quiet"),
        Observation::NobodyOnEdge => script.on("centre"),
        Observation::FewMoves(count) => script.on("moves-few").with("count", count),
        Observation::ManyMoves(count) => script.on("moves-many").with("count", count),
        Observation::Discs { mine, yours } => {
            let key = if mine > yours { "discs-me" } else { "discs-you" };
            script.on(key).with("mine", mine).with("yours", yours)
        }
        Observation::Edges { mine, yours } => {
            script.on(if mine > yours { "edges-me" } else { "edges-you" })
        }
        Observation::LastSquares => script.on("last-squares"),
        Observation::CornersFree => script.on("corners-free"),
        Observation::EmptySquares(count) => script.on("empties").with("count", count),
    }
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
                Some(Side::Me) => "stopped-me stopped",
                Some(Side::You) => "stopped-you stopped",
                _ => "stopped",
            };
            general.needing("score-stopped score").on(comment)
        }
        None => general.needing("score-draw score").on("draw"),
        Some(side) => Script::about(side, computers).needing("score* score").on(match high - low {
            _ if plays_itself => "watched win*",
            _ if low == 0 => "wipe-out* win*",
            ..=CLOSE_MARGIN => "close* win*",
            ROUT_MARGIN.. => "rout* win*",
            _ => "win*",
        }),
    };
    script.with("high", high).with("low", low)
}

/// An opponent that has said this too lately is simply glad to have won.
fn forfeit(script: Script, key: &str) -> Script {
    let keys = [key, if script.speaker.is_some() { " win-me" } else { "" }].concat();
    script.needing(&keys)
}

fn celebrate(script: Script, occasion: &Occasion) -> Script {
    match occasion {
        // The verdict has spoken of it.
        Occasion::WipeOut(_) => script,
        Occasion::Comeback => script.on("came-back"),
        Occasion::FirstWin => script.needing("first-win"),
        Occasion::ThirdStar => script.needing("third-star"),
        Occasion::Milestone => script.needing("milestone"),
        Occasion::AskName => script.needing("ask-name"),
        Occasion::Named(name) => script.needing("named").with("name", name),
        Occasion::SystemFailure => script.said_by(Level::Max).needing("system-failure"),
        Occasion::Certificate => script.said_by(Level::Giga7).needing("certificate"),
    }
}
