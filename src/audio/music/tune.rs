//! The tunes that there are.

use std::fmt;

use super::score::Score;
use crate::assets;
use crate::audio::rate::SAMPLE_RATE;
use crate::engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Title,
    Ending,
    Snakes,
    /// A few seconds in an opponent's character. The narrator plays it by itself when the opponent
    /// is introduced or sits down to a game.
    Sting(Level),
    Fanfare(Fanfare),
}

/// A few seconds for a great moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fanfare {
    WipeOut,
    WipedOut,
    Comeback,
    FirstWin,
    ThirdStar,
    Milestone,
    SystemFailure,
}

impl Tune {
    pub fn all() -> impl Iterator<Item = Tune> {
        use Fanfare::*;
        let fanfares = [WipeOut, WipedOut, Comeback, FirstWin, ThirdStar, Milestone, SystemFailure];
        let long = [Tune::Title, Tune::Ending, Tune::Snakes].into_iter();
        long.chain(Level::all().map(Tune::Sting)).chain(fanfares.map(Tune::Fanfare))
    }

    pub fn loops(self) -> bool {
        matches!(self, Tune::Title | Tune::Ending | Tune::Snakes)
    }

    /// Of one pass. `None` until the tune has arrived in the page.
    pub fn seconds(self) -> Option<f64> {
        Some(self.score()?.frames(self.loops()) as f64 / f64::from(SAMPLE_RATE))
    }

    /// The page fetches the music after its first picture.
    pub fn has_arrived(self) -> bool {
        assets::has_folder("music/")
    }

    pub(super) fn score(self) -> Option<Score> {
        let folder = match self {
            Tune::Sting(_) => "stings/",
            Tune::Fanfare(_) => "fanfares/",
            _ => "",
        };
        let text = assets::late(&format!("music/{folder}{self}.txt"))?;
        let score = Score::read(text, assets::late("music/instruments.txt")?);
        Some(score.unwrap_or_else(|mistake| panic!("the tune {self}: {mistake}")))
    }
}

/// Its id, which also names its file.
impl fmt::Display for Tune {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Tune::Title => "title",
            Tune::Ending => "ending",
            Tune::Snakes => "snakes",
            Tune::Sting(level) => level.id(),
            Tune::Fanfare(Fanfare::WipeOut) => "wipe-out",
            Tune::Fanfare(Fanfare::WipedOut) => "wiped-out",
            Tune::Fanfare(Fanfare::Comeback) => "comeback",
            Tune::Fanfare(Fanfare::FirstWin) => "first-win",
            Tune::Fanfare(Fanfare::ThirdStar) => "third-star",
            Tune::Fanfare(Fanfare::Milestone) => "milestone",
            Tune::Fanfare(Fanfare::SystemFailure) => "system-failure",
        })
    }
}
