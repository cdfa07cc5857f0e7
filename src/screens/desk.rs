//! What all screens share: the records, the voice, the game on the board, and the way out to the
//! machine.

use std::collections::VecDeque;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::question::Question;
use super::snakes::Visit;
use super::toast::Toast;
use super::{Launch, Screen};
use crate::engine::job::Job;
use crate::narrator::{Narrator, SoundSettings};
use crate::platform::{Now, Request, Response, Ticket, Traits};
use crate::records::{PaletteChoice, Records, Settings};
use crate::table::{Pace, Table};
use crate::text::Language;
use crate::voice::Voice;
use crate::workbench::Theme;

pub enum Navigation {
    Open(Box<dyn Screen>),
    Close,
    ToBoard,
}

pub struct Desk {
    pub traits: Traits,
    pub now: Now,
    pub records: Records,
    pub narrator: Narrator,
    pub rng: StdRng,
    /// `None` until the first game begins.
    pub table: Option<Table>,
    /// The job that the table is waiting for.
    pub table_ticket: Ticket,
    pub toast: Toast,
    /// Where the file requester was last; at first empty, for the user's own folder.
    pub drawer: String,
    pub snakes: Visit,
    /// `--lang` and `--mute` hold until the player chooses otherwise, and are not saved.
    pub launch: Launch,
    navigation: VecDeque<Navigation>,
    response: Response,
    last_ticket: Ticket,
}

impl Desk {
    pub fn new(traits: Traits, records: Records, launch: Launch) -> Desk {
        let mut rng = StdRng::seed_from_u64(launch.seed);
        let silent = SoundSettings {
            is_on: false,
            voice: Voice::Speech,
            volume: 0,
            language: traits.language,
        };
        let mut desk = Desk {
            traits,
            now: Now::default(),
            records,
            narrator: Narrator::new(rng.random(), silent),
            rng,
            table: None,
            table_ticket: Ticket::default(),
            toast: Toast::default(),
            drawer: String::new(),
            snakes: Visit::default(),
            launch,
            navigation: VecDeque::new(),
            response: Response::default(),
            last_ticket: Ticket::default(),
        };
        desk.tune_narrator();
        desk
    }

    /// The settings in force.
    pub fn settings(&self) -> Settings {
        let saved = self.records.settings();
        let language = self.launch.language.or(saved.language);
        Settings { language, sound: saved.sound && !self.launch.is_muted, ..saved }
    }

    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let before = self.settings();
        let mut after = before;
        change(&mut after);
        self.launch.is_muted &= after.sound == before.sound;
        self.launch.language.take_if(|_| after.language != before.language);
        let Launch { is_muted, language, .. } = self.launch;
        self.records.update_settings(|saved| {
            let sound = if is_muted { saved.sound } else { after.sound };
            *saved = Settings {
                sound,
                language: language.map_or(after.language, |_| saved.language),
                ..after
            };
        });
        self.tune_narrator();
    }

    pub fn language(&self) -> Language {
        self.settings().language.unwrap_or(self.traits.language)
    }

    pub fn theme(&self) -> &'static Theme {
        match self.settings().palette {
            PaletteChoice::HighContrast => &Theme::HIGH_CONTRAST,
            PaletteChoice::Original | PaletteChoice::Classic => &Theme::WORKBENCH,
        }
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings().reduced_motion.unwrap_or(self.traits.prefers_reduced_motion)
    }

    pub fn pace(&self) -> Pace {
        Pace::new(self.settings().speed, self.reduces_motion())
    }

    /// Puts a screen on top. Like all navigation, it takes effect when the caller returns.
    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.navigation.push_back(Navigation::Open(Box::new(screen)));
    }

    /// Closes the calling screen; a second call closes the one below it.
    pub fn close(&mut self) {
        self.navigation.push_back(Navigation::Close);
    }

    /// Closes everything above the Reversi board.
    pub fn return_to_board(&mut self) {
        self.navigation.push_back(Navigation::ToBoard);
    }

    /// Opens a window with a message that must not be missed.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.open(Question::notice(self.language(), text.into()));
    }

    /// Shows a note for a few seconds, without getting in the way.
    pub fn mention(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.announce(text.clone());
        self.toast.put_up(text, self.now.seconds);
    }

    /// Says something to a screen reader only.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.request(Request::Announce(text.into()));
    }

    pub fn request(&mut self, request: Request) {
        self.response.requests.push(request);
    }

    /// Gives the engine a job, in place of any that it has.
    pub fn think(&mut self, job: Job) -> Ticket {
        self.last_ticket.0 += 1;
        self.request(Request::Think(self.last_ticket, job));
        self.last_ticket
    }

    /// Whether the job of this ticket has been neither replaced nor stopped.
    pub fn is_current(&self, ticket: Ticket) -> bool {
        ticket == self.last_ticket
    }

    pub fn stop_thinking(&mut self, ticket: Ticket) {
        if self.is_current(ticket) {
            self.last_ticket.0 += 1;
            self.request(Request::StopThinking);
        }
    }

    /// Asks for a frame at this time on the steady clock. The game sleeps unless someone asks.
    pub fn wake_at(&mut self, seconds: f64) {
        let after = (seconds - self.now.seconds).max(0.0);
        self.response.wake_after =
            Some(self.response.wake_after.map_or(after, |soonest| soonest.min(after)));
    }

    /// Asks for the very next frame.
    pub fn animate(&mut self) {
        self.wake_at(self.now.seconds);
    }

    pub fn take_navigation(&mut self) -> Option<Navigation> {
        self.navigation.pop_front()
    }

    pub fn take_response(&mut self) -> Response {
        std::mem::take(&mut self.response)
    }

    pub fn tune_narrator(&mut self) {
        let Settings { sound, voice, volume, .. } = self.settings();
        self.narrator.set_settings(SoundSettings {
            is_on: sound,
            voice,
            volume,
            language: self.language(),
        });
    }
}
