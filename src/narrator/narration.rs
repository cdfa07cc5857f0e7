//! The queue of lines: which is said, which waits, and which is dropped.

use std::collections::VecDeque;

use super::conversation::Conversation;
use super::cue::{Cue, Weight};
use super::delivery::Delivery;
use super::jukebox::{Jukebox, Talk};
use super::line::Line;
use super::occasion::Occasion;
use super::phrasebook::{Phrasebook, Wording};
use super::remarks;
use super::script::{Computers, Script, are_computers};
use super::side::Side;
use super::sound_settings::SoundSettings;
use crate::audio::{self, Effect, Tune};
use crate::engine::{ByColor, Color, Game, Level, Move, SquareSet};
use crate::platform::{Channel, Event, Request};
use crate::records::LineMark;
use crate::workbench::Input;

/// Seconds between two lines. It also covers a speaker that starts late.
const BREATH: f64 = 0.35;
/// Seconds after one remark begins in which no other is made.
const REMARK_SPACING: f64 = 8.0;
/// Seconds that a caption stays after its line has ended.
const CAPTION_LINGER: f64 = 3.0;

pub struct Narrator {
    settings: SoundSettings,
    phrasebook: Phrasebook,
    conversation: Conversation,
    /// Elsewhere the plain narrator speaks, and may repeat itself.
    is_at_table: bool,
    /// The time of the last update.
    now: f64,
    current: Option<(Line, Delivery)>,
    waiting: VecDeque<Line>,
    next_remark_at: f64,
    jukebox: Jukebox,
    requests: Vec<Request>,
}

impl Narrator {
    pub fn new(seed: u64, settings: SoundSettings) -> Narrator {
        Narrator {
            settings,
            phrasebook: Phrasebook::new(seed),
            conversation: Conversation::default(),
            is_at_table: false,
            now: 0.0,
            current: None,
            waiting: VecDeque::new(),
            next_remark_at: f64::NEG_INFINITY,
            jukebox: Jukebox::default(),
            requests: Vec::new(),
        }
    }

    /// Takes effect at once: sound off silences everything, and leaves the caption.
    pub fn set_settings(&mut self, settings: SoundSettings) {
        let before = std::mem::replace(&mut self.settings, settings);
        if settings.language != before.language {
            self.hush();
        }
        if settings.gain() == 0.0 && before.gain() > 0.0 {
            self.requests.clear();
            self.requests.extend([Channel::Voice, Channel::Effects].map(Request::Hush));
            if let Some((_, delivery)) = &mut self.current {
                delivery.is_heard = false;
            }
        }
    }

    /// From now on the opponent speaks: of two computers the one that a line is about, and between
    /// two people the plain narrator. Every line may be said once more.
    pub fn begin_game(&mut self, computers: ByColor<Option<Level>>) {
        self.hush();
        self.jukebox.cut_short();
        self.conversation = Conversation::new(computers);
        self.is_at_table = true;
        self.next_remark_at = f64::NEG_INFINITY;
    }

    /// The lines that the opponent has said too lately to say them in this game.
    pub fn recall(&mut self, said: Vec<LineMark>) {
        self.conversation.used_up = said;
    }

    /// Those that it has said since this was last asked.
    pub fn take_said(&mut self) -> Vec<LineMark> {
        std::mem::take(&mut self.conversation.unrecorded)
    }

    /// Hands over to the plain narrator, and remembers the game.
    pub fn leave_game(&mut self) {
        if std::mem::replace(&mut self.is_at_table, false) {
            self.hush();
            self.jukebox.cut_short();
        }
    }

    pub fn return_to_game(&mut self) {
        if !std::mem::replace(&mut self.is_at_table, true) {
            self.hush();
            self.jukebox.cut_short();
        }
    }

    /// What to call two people, or two computers. An empty name stands for the colour.
    pub fn set_names(&mut self, names: ByColor<String>) {
        self.phrasebook.names = names;
    }

    /// Speaks on an occasion, if the rules allow, and returns the last line chosen: for a verdict,
    /// the comment that follows the score.
    pub fn cue(&mut self, cue: Cue) -> Option<String> {
        let (script, weight) = (Script::of(&cue, self.computers())?, cue.weight());
        if cue.interrupts() {
            self.hush();
        } else if self.is_answering(&cue) || !self.make_room(weight) {
            return None;
        }
        let (speaker, moves_outlasted) = (script.speaker, cue.moves_outlasted());
        if let Some(tune) = cue.prelude(speaker) {
            self.jukebox.play_once(tune);
        } else if cue == Cue::Occasion(Occasion::Certificate) {
            self.play(&Effect::Printer);
        }
        let may_repeat = !self.is_at_table || cue.is_demonstration();
        let used_up = if may_repeat { &[] } else { &self.conversation.used_up[..] };
        let wordings = self.phrasebook.lines(script, self.settings.language, used_up);
        if weight == Weight::Verdict && !may_repeat {
            // The screen shows these at once, whether or not their turn comes.
            wordings.iter().for_each(|wording| self.conversation.note_said(&wording.marks));
        }
        let last = wordings.last().map(|wording| audio::caption(&wording.text).to_owned());
        let line = |wording| Line {
            wording,
            speaker,
            is_coaching: false,
            weight,
            cue: Some(cue.clone()),
            moves_outlasted,
        };
        self.waiting.extend(wordings.into_iter().map(line));
        last
    }

    /// Speaks free text about the present position. Unless it is a mere remark, it takes the place
    /// of whatever was being said.
    pub fn say(&mut self, text: &str, weight: Weight) {
        if weight != Weight::Remark {
            self.hush();
        }
        if self.make_room(weight) {
            self.waiting.push_back(self.free_line(text, weight));
        }
    }

    /// Has free text about the present position follow whatever is being said.
    pub fn add(&mut self, text: &str) {
        self.waiting.push_back(self.free_line(text, Weight::Important));
    }

    /// Speaks free text in the coach's voice, in place of whatever was being said.
    pub fn coach(&mut self, text: &str) {
        self.hush();
        let line = self.free_line(text, Weight::Important);
        self.waiting.push_back(Line { speaker: None, is_coaching: true, ..line });
    }

    pub fn play(&mut self, effect: &Effect) {
        if self.settings.gain() > 0.0 {
            let (samples, balance) = (effect.samples(), effect.balance());
            self.requests.extend(request(Channel::Effects, &samples, balance, self.settings));
        }
    }

    /// The tune of the screens that show. It begins when it changes.
    pub fn set_tune(&mut self, tune: Option<Tune>) {
        self.jukebox.set_background(tune);
    }

    /// The music goes on for as long as somebody is there.
    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Leaving => self.jukebox.fall_silent(),
            Event::Input(input) if *input != Input::Left => self.jukebox.notice_input(),
            _ => {}
        }
    }

    pub fn stop_effects(&mut self) {
        self.requests.push(Request::Hush(Channel::Effects));
        self.jukebox.cut_short();
    }

    /// A move was made at the table, and is now the last of `game`. Drops the lines that it has
    /// overtaken, and remarks on it if it is worth a word.
    pub fn moved(&mut self, mover: Color, played: Move, turned: SquareSet, game: &Game) {
        let computers = are_computers(self.computers());
        let leader = game.position().leader().map(|color| Side::of(color, computers));
        let still_true = leader.map(Cue::Comeback);
        self.keep_lines(|line| {
            (still_true.is_some() && line.cue == still_true) || line.outlasts_move()
        });
        let small_talk = self.conversation.small_talk(mover, played, turned, game.position());
        let remark = remarks::cue_for(mover, played, turned, game, computers);
        _ = remark.into_iter().chain(small_talk).find_map(|cue| self.cue(cue));
    }

    /// A move was made on some other board: drops the lines that it has overtaken.
    pub fn position_changed(&mut self) {
        self.keep_lines(Line::outlasts_move);
    }

    /// Drops every line and the caption: for an undo, a new game or another screen.
    pub fn hush(&mut self) {
        self.waiting.clear();
        self.cut_off();
    }

    /// Moves on to `now`, in seconds on a steady clock, and returns what the speaker should do.
    pub fn update(&mut self, now: f64) -> Vec<Request> {
        self.now = now;
        if now < self.next_remark_at {
            self.waiting.retain(|line| line.weight != Weight::Remark);
        }
        if self.next_change().is_none_or(|at| now >= at) {
            self.current = self.waiting.pop_front().map(|line| self.begin(line));
        }
        let music = self.jukebox.update(now, self.settings, self.talk());
        self.requests.extend(music.into_iter().map(Request::Music));
        if self.held_until().is_none()
            && let Some(sound) = self.current.as_mut().and_then(|(_, it)| it.prepare(now))
        {
            self.requests.extend(request(Channel::Voice, sound, [1.0; 2], self.settings));
        }
        std::mem::take(&mut self.requests)
    }

    /// The line being said, which stays a little longer for slow readers.
    pub fn caption(&self) -> Option<&str> {
        self.current.as_ref().map(|(line, _)| audio::caption(&line.wording.text))
    }

    /// The samples now sounding, from -1 to 1 at any volume. Empty in silence.
    pub fn scope(&self) -> &[f32] {
        let heard = self.delivery().filter(|delivery| delivery.is_heard);
        heard.map_or(&[], |delivery| delivery.window(self.now))
    }

    /// The opponent whose line the caption is, unless it is the plain narrator's.
    pub fn speaker(&self) -> Option<Level> {
        self.current.as_ref().and_then(|(line, _)| line.speaker)
    }

    /// How far the speaker's mouth is open, from 0 to 1. An opponent's moves with the sound off too.
    pub fn mouth(&self) -> f32 {
        self.delivery().map_or(0.0, |delivery| delivery.mouth(self.now))
    }

    /// Whether a line is being said, aloud or as a caption, or is waiting to be.
    pub fn is_speaking(&self) -> bool {
        !self.waiting.is_empty() || self.is_in_mid_line()
    }

    /// Seconds until the next update is due: zero while a line sounds, `None` at rest.
    pub fn wake_after(&self) -> Option<f64> {
        if let Some(at) = self.held_until().filter(|_| self.requests.is_empty()) {
            return Some(at - self.now);
        }
        let is_busy = self.delivery().is_some_and(|delivery| delivery.is_moving(self.now))
            || (self.current.is_none() && !self.waiting.is_empty())
            || !self.requests.is_empty();
        if is_busy {
            return Some(0.0);
        }
        let next = self.current_end().filter(|&end| end > self.now).or(self.next_change());
        next.map(|at| (at - self.now).max(0.0))
    }

    fn free_line(&self, text: &str, weight: Weight) -> Line {
        let wording = Wording::free(text);
        let speaker = Script::general(self.computers()).speaker;
        Line { wording, speaker, is_coaching: false, weight, cue: None, moves_outlasted: 0 }
    }

    fn computers(&self) -> Computers {
        if self.is_at_table { self.conversation.computers } else { Computers::default() }
    }

    fn delivery(&self) -> Option<&Delivery> {
        self.current.as_ref().map(|(_, delivery)| delivery)
    }

    /// While the current line waits for a sting or a fanfare.
    fn held_until(&self) -> Option<f64> {
        let is_waiting = self.current_end() == Some(f64::INFINITY);
        self.jukebox.holds_speech_until().filter(|&at| is_waiting && self.now < at)
    }

    fn talk(&self) -> Talk {
        let is_heard = self.delivery().is_some_and(|delivery| delivery.is_heard);
        match is_heard && self.is_speaking() {
            true if self.scope().is_empty() => Talk::Coming,
            true => Talk::Sounding,
            false => Talk::None,
        }
    }

    fn is_in_mid_line(&self) -> bool {
        self.current_end().is_some_and(|end| self.now < end)
    }

    fn current_end(&self) -> Option<f64> {
        self.delivery().map(|delivery| delivery.until)
    }

    /// When the current line makes way for the next, or its caption goes.
    fn next_change(&self) -> Option<f64> {
        let pause = if self.waiting.is_empty() { CAPTION_LINGER } else { BREATH };
        self.current_end().map(|end| end + pause)
    }

    /// Whether the same cue is being answered already, as after a double click.
    fn is_answering(&self, cue: &Cue) -> bool {
        let current = self.current.iter().map(|(line, _)| line).filter(|_| self.is_in_mid_line());
        current.chain(&self.waiting).any(|line| line.cue.as_ref() == Some(cue))
    }

    /// Whether a line of this weight may be said. Behind the line whose turn it is, only the newest
    /// one waits.
    fn make_room(&mut self, weight: Weight) -> bool {
        if weight == Weight::Remark {
            return !self.is_speaking();
        }
        if weight == Weight::Important {
            self.waiting.truncate(usize::from(!self.is_in_mid_line()));
        }
        true
    }

    fn begin(&mut self, line: Line) -> (Line, Delivery) {
        if line.weight == Weight::Remark {
            self.next_remark_at = self.now + REMARK_SPACING;
        }
        if self.is_at_table {
            self.conversation.note_said(&line.wording.marks);
        }
        if let Some(Cue::Notices(observation)) = line.cue {
            self.conversation.noticed.push(observation);
        }
        let delivery = line.deliver(self.settings, self.now);
        (line, delivery)
    }

    fn keep_lines(&mut self, mut is_kept: impl FnMut(&mut Line) -> bool) {
        self.waiting.retain_mut(&mut is_kept);
        if self.current.as_mut().is_some_and(|(line, _)| !is_kept(line)) {
            self.cut_off();
        }
    }

    fn cut_off(&mut self) {
        if !self.scope().is_empty() {
            self.requests.push(Request::Hush(Channel::Voice));
        }
        self.current = None;
    }
}

/// Asks the speaker for a sound at the chosen volume, unless it is empty.
fn request(
    channel: Channel,
    samples: &[f32],
    balance: [f32; 2],
    settings: SoundSettings,
) -> Option<Request> {
    let gain = settings.gain();
    let samples: Vec<f32> = samples.iter().map(|sample| sample * gain).collect();
    (!samples.is_empty()).then_some(Request::Play { channel, samples, balance })
}
