//! The ending, for whoever has beaten Maxine on even terms: she breaks down, the cast takes its
//! bow, and Dotty prints a certificate.

mod certificate;
mod failure;
mod parade;

use certificate::Certificate;
use parade::Parade;

use super::dialogs::files::save_bytes;
use super::frame::screen::{Kind, Screen, Shell};
use super::parts::dates::dated_name;
use crate::audio::Tune;
use crate::engine::Level;
use crate::narrator::{Cue, Occasion};
use crate::records::{PlayerId, StoredGame};
use crate::session::PlayContext;
use crate::workbench::Ui;

pub struct Ending {
    act: Act,
    /// When the act began. It has not until the screen has been updated.
    since: Option<f64>,
    parade: Parade,
    certificate: Certificate,
    /// What was said in this act. It stays after the voice has finished.
    words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Breakdown,
    Alert,
    Bow(Level),
    Certificate,
}

pub enum Command {
    Go(Act),
    Save,
    Close,
}

impl Act {
    fn next(self) -> Act {
        let after = |level| Level::all().find(|&other| other > level);
        match self {
            Act::Breakdown => Act::Alert,
            Act::Alert => Act::Bow(Level::Random),
            Act::Bow(level) => after(level).map_or(Act::Certificate, Act::Bow),
            Act::Certificate => Act::Certificate,
        }
    }

    /// The last stays until it is left.
    fn seconds(self) -> Option<f64> {
        match self {
            Act::Breakdown => Some(failure::BREAKDOWN),
            Act::Alert => Some(failure::ALERT),
            Act::Bow(_) => Some(parade::BOW),
            Act::Certificate => None,
        }
    }
}

impl Ending {
    /// `stored` is the win.
    pub fn new(stored: &StoredGame, player: PlayerId, context: &PlayContext) -> Ending {
        let certificate = Certificate::new(stored, player, context);
        let (parade, words) = Default::default();
        Ending { act: Act::Breakdown, since: None, parade, certificate, words }
    }

    fn begin(&mut self, act: Act, context: &mut PlayContext, shell: &mut Shell<Command>) {
        (self.act, self.since) = (act, Some(shell.now.seconds));
        let (language, name) = (shell.language, self.certificate.name.as_str());
        let (cue, news) = match act {
            Act::Breakdown => (Some(Cue::Occasion(Occasion::SystemFailure)), None),
            Act::Alert => (None, Some(self.certificate.alert(language).join(" "))),
            Act::Bow(level) => {
                (Some(Cue::Bows(level)), Some(parade::caption(level, name, language)))
            }
            Act::Certificate => {
                let text = self.certificate.lines(language).join(" ");
                (Some(Cue::Occasion(Occasion::Certificate)), Some(text))
            }
        };
        news.into_iter().for_each(|news| shell.announce(news));
        context.narrator.hush();
        self.words = cue.and_then(|cue| context.narrator.cue(cue)).unwrap_or_default();
    }
}

impl Screen for Ending {
    type Command = Command;
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Full;

    fn tune(&self) -> Option<Tune> {
        matches!(self.act, Act::Bow(_) | Act::Certificate).then_some(Tune::Ending)
    }

    fn update(&mut self, context: &mut PlayContext, shell: &mut Shell<Command>) {
        let Some(since) = self.since else { return self.begin(self.act, context, shell) };
        match self.act.seconds().map(|seconds| since + seconds) {
            Some(end) if shell.now.seconds < end => shell.wake_at(end),
            Some(_) if !context.narrator.is_speaking() => {
                self.begin(self.act.next(), context, shell);
                shell.animate();
            }
            _ => {}
        }
    }

    fn obey(&mut self, command: Command, context: &mut PlayContext, shell: &mut Shell<Command>) {
        match command {
            Command::Go(act) => self.begin(act, context, shell),
            Command::Save => {
                let name = dated_name(shell.now, "certificate", "png");
                save_bytes(shell, &name, self.certificate.png(context.preferences))
            }
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<Command> {
        let seconds = ui.now - self.since.unwrap_or(ui.now);
        let moving = Some(seconds).filter(|_| !context.preferences.reduces_motion);
        let is_left = ui.title_bar(ui.language.text("ending.title"));
        let is_pressed = match self.act {
            Act::Breakdown => failure::show_breakdown(ui, &self.words, moving, context),
            Act::Alert => failure::show_alert(ui, &self.certificate.alert(ui.language), moving),
            Act::Bow(level) => {
                let name = &self.certificate.name;
                self.parade.show(ui, level, [name, &self.words], moving, context)
            }
            Act::Certificate => {
                let command = self.certificate.show(ui, &self.words, moving, context);
                return command
                    .map(|saves| if saves { Command::Save } else { Command::Close })
                    .or(is_left.then_some(Command::Close));
            }
        };
        // Whoever leaves early is still handed the certificate.
        let next = is_pressed.then(|| self.act.next());
        next.or(is_left.then_some(Act::Certificate)).map(Command::Go)
    }
}
