//! What is saved and what is said when something happens at the table.

use super::{Happening, Table};
use crate::narrator::{Cue, Narrator, cue_after_move};
use crate::records::{Ending, Records};
use crate::voice::Effect;

impl Table {
    pub fn save(&mut self, records: &mut Records) {
        records.save_game(&mut self.stored);
    }

    /// The player has had help from outside the table, so the game is no longer rated.
    pub fn accept_help(&mut self, records: &mut Records) {
        self.stored.assisted = true;
        self.save(records);
    }

    /// Leaves the table. An unfinished game goes to the history, to be resumed from there.
    pub fn leave(mut self, records: &mut Records) {
        if !self.is_over() {
            self.stored.ending = Ending::SetAside;
            self.save(records);
        }
    }

    pub fn react(&mut self, happening: &Happening, records: &mut Records, narrator: &mut Narrator) {
        use Happening::*;
        if matches!(happening, Moved | TookBack | Redone | Hinted(_) | Stopped) {
            self.save(records);
        }
        match happening {
            Moved => narrator.position_changed(),
            TookBack | Redone | Stopped => {
                narrator.hush();
                narrator.play(&Effect::Click);
            }
            Refused(_) => narrator.play(&Effect::Buzz),
            _ => {}
        }
        let cue = match *happening {
            Moved => cue_after_move(&self.stored.game, self.computers()),
            Refused(refusal) => Some(Cue::Refused(refusal)),
            TookBack => Some(Cue::Undo),
            Hinted(square) => Some(Cue::Hint(square)),
            MustPass => Some(Cue::MustPass),
            LongWait => Some(Cue::LongWait),
            // The verdict's window gives that cue, since it shows the words.
            Verdict | Redone | Stopped | Think(_) | StopThinking => None,
        };
        if let Some(cue) = cue {
            narrator.cue(cue);
        }
    }
}
