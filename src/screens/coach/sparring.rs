//! The end of a chapter: how its exercises went, and an opponent to try its idea on.

use super::voice::CoachVoice;
use super::words::{advice, chapter_name};
use crate::coach::puzzle::{EXERCISES, sparring_partner};
use crate::coach::review::Idea;
use crate::narrator::Mood;
use crate::records::PlayerId;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::face::Face;
use crate::session::{self, CoachContext};
use crate::workbench::{Button, GAP_X, GAP_Y, LINE_HEIGHT, Ui};

const WIDTH: i32 = 440;
const WORDS_HEIGHT: i32 = 8 * LINE_HEIGHT;

pub struct Sparring {
    player: PlayerId,
    idea: Idea,
    voice: CoachVoice,
}

#[derive(Clone, Copy)]
pub enum Command {
    Play,
    Close,
}

impl Sparring {
    pub fn new(player: PlayerId, idea: Idea) -> Sparring {
        Sparring { player, idea, voice: CoachVoice::default() }
    }

    fn words(&self, context: &CoachContext) -> String {
        let language = context.preferences.language;
        let solved = context.store.practice(self.player).solved_exercises(self.idea);
        let (name, advice) =
            (language.level_name(sparring_partner(self.idea)), advice(self.idea, language));
        language.format(
            "course.sparring",
            &[("solved", &solved), ("all", &EXERCISES), ("name", &name), ("advice", &advice)],
        )
    }
}

impl Screen for Sparring {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, context: &mut CoachContext, _: &mut Shell<Command>) {
        self.voice.speak(context, &self.words(context));
    }

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.voice.hush(context);
        shell.close();
        if let Command::Play = command {
            shell.send(session::Command::Challenge(self.player, sparring_partner(self.idea)));
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let (language, level) = (ui.language, sparring_partner(self.idea));
        let window = ui.window(
            chapter_name(self.idea, language),
            WIDTH,
            WORDS_HEIGHT + GAP_Y + ui.row_height(),
        );
        let (mut rest, (width, height)) = (window.inside, Face::size(1));
        let row = ui.cut_last_row(&mut rest);
        let place = rest.cut_left(width + GAP_X).sized(width, rest.height).centered(width, height);
        let face = Face { level: Some(level), mood: Mood::Calm };
        face.show(ui, place, context.narrator, context.preferences);
        ui.centered_paragraph(rest, &self.words(context), ui.theme.text);
        let buttons = [
            Button::new(language.text("course.later")),
            Button::primary(language.text("new.play")),
        ];
        let chosen =
            ui.button_row(row, &buttons).map(|index| [Command::Close, Command::Play][index]);
        chosen.or(window.is_closed.then_some(Command::Close))
    }
}
