//! The coach's room: the next step, and the ways to the course, puzzles, progress and reviews.

use super::course::Contents;
use super::lesson::Lesson;
use super::next_step::Pupil;
use super::progress::Progress;
use super::puzzles::Puzzles;
use super::stage::show_face;
use super::voice::CoachVoice;
use super::words::{Blanks, heading};
use crate::coach::puzzle::EXERCISES;
use crate::coach::review::Idea;
use crate::coach::{NextStep, Practice};
use crate::engine::Color;
use crate::narrator::Mood;
use crate::records::PlayerId;
use crate::screens::board::draw_disc;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::parts::bubble::bubble;
use crate::screens::parts::face::Face;
use crate::screens::records::History;
use crate::session::CoachContext;
use crate::session::coach::today;
use crate::workbench::{Align, Button, GAP_X, GAP_Y, LINE_HEIGHT, Rect, Ui};

const FACE: (i32, i32) = Face::size(2);
const WIDEST: i32 = 760;
const TALLEST_DOOR: i32 = 60;
/// From one chapter's disc to the next, at most.
const DISC_PITCH: i32 = 26;

pub struct CoachRoom {
    pupil: Pupil,
    voice: CoachVoice,
}

#[derive(Clone, Copy)]
pub enum Command {
    FirstLesson,
    Take(NextStep),
    Course,
    Puzzles,
    Progress,
    Games,
    Close,
}

impl CoachRoom {
    pub fn new(player: PlayerId) -> CoachRoom {
        CoachRoom { pupil: Pupil::new(player), voice: CoachVoice::default() }
    }

    /// What the coach says, the label of the button below that, and what the button does.
    fn suggestion(&self, context: &CoachContext) -> (String, String, Command) {
        let (language, practice) =
            (context.preferences.language, context.store.practice(self.pupil.player));
        let has_won = self.pupil.statistics.longest_winning_streak() > 0;
        let is_new = !practice.has_begun() && !has_won && self.pupil.is_up_to_date();
        if is_new && !context.preferences.settings.lesson_offered {
            let [words, label] =
                ["room.welcome", "coach.lesson"].map(|key| language.text(key).to_owned());
            return (words, label, Command::FirstLesson);
        }
        let step = practice.next_step(context.now.unix);
        let (words, label) = self.pupil.words(step, language);
        (words, label, Command::Take(step))
    }

    /// Each way on: a button, with a line on how things stand there.
    fn show_doors(&self, ui: &mut Ui, context: &CoachContext, area: Rect) -> Option<Command> {
        let (language, practice) = (ui.language, context.store.practice(self.pupil.player));
        let say = |key, blanks: &Blanks| language.format(key, blanks);
        let puzzles = match practice.due_drills(context.now.unix).len() {
            0 if practice.has_solved_daily(today(context.now)) => say("puzzles.daily-done", &[]),
            0 => say("puzzles.daily", &[]),
            due => say("room.due", &[("due", &due)]),
        };
        let rating = self.pupil.statistics.rating.value();
        let rating =
            rating.map_or(say("room.no-rating", &[]), |it| say("room.rating", &[("rating", &it)]));
        let doors = [
            ("course.title", None, Command::Course),
            ("review.puzzles", Some(puzzles), Command::Puzzles),
            ("room.games", Some(say("room.games-note", &[])), Command::Games),
            ("progress.title", Some(rating), Command::Progress),
        ];
        let places = area.rows::<2>(GAP_Y + 2).map(|row| row.columns::<2>(GAP_X));
        let mut chosen = None;
        for ((key, note, command), &place) in doors.into_iter().zip(places.as_flattened()) {
            let mut rest = ui.well(place).inset(6, 3);
            if ui.button(rest.cut_top(ui.row_height()), language.text(key)) {
                chosen = Some(command);
            }
            rest.cut_top(3);
            ui.require(rest.height >= LINE_HEIGHT);
            match note {
                Some(note) => ui.label(rest, &note, Align::Center, ui.theme.faint),
                None => show_chapters(ui, context, rest, &practice),
            }
        }
        chosen
    }
}

/// A disc for each chapter that is finished, and a place for each that is not.
fn show_chapters(ui: &mut Ui, context: &CoachContext, area: Rect, practice: &Practice) {
    let pitch = (area.width / Idea::ALL.len() as i32).min(DISC_PITCH);
    let mut row = area.centered(pitch * Idea::ALL.len() as i32, area.height);
    for idea in Idea::ALL {
        let disc = row.cut_left(pitch).centered((pitch - 2) / 2 * 2, (pitch - 2) / 2);
        ui.canvas.ellipse(disc, ui.theme.dark);
        match practice.solved_exercises(idea) {
            0 => {}
            EXERCISES => draw_disc(ui, context.preferences, disc, Color::Black),
            _ => ui.canvas.ellipse(disc.centered(disc.width / 2, disc.height / 2), ui.theme.accent),
        }
    }
}

impl Screen for CoachRoom {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.pupil.update(context, shell);
        if self.pupil.is_up_to_date() {
            self.voice.speak(context, &self.suggestion(context).0);
        }
    }

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        let player = self.pupil.player;
        self.pupil.pause();
        context.narrator.hush();
        match command {
            Command::FirstLesson => shell.open(Lesson::default()),
            Command::Take(step) => self.pupil.take(step, context, shell),
            Command::Course => shell.open(Contents::new(player)),
            Command::Puzzles => shell.open(Puzzles::new(player)),
            Command::Progress => shell.open(Progress::new(player)),
            Command::Games => shell.open(History::new(shell.language)),
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let name = context.store.player_name(self.pupil.player, ui.language);
        let closed =
            ui.title_bar(&heading("coach.name", name, ui.language)).then_some(Command::Close);
        let room = ui.room().inset(GAP_X + 2, 6);
        let mut room = room.centered(room.width.min(WIDEST), room.height);
        let button_height = ui.row_height() + if ui.is_sideways() { 0 } else { 6 };
        let top_height = FACE.1 + ui.by_shape(0, button_height + GAP_Y + 4);
        let doors_height = (room.height - top_height - 6).min(2 * TALLEST_DOOR + GAP_Y);
        let gap = (room.height - top_height - doors_height) / 2;
        room.cut_top(gap / 2);
        let mut top = room.cut_top(top_height);
        let face = top.sized(FACE.0, FACE.1);
        if !ui.is_tall() {
            top.cut_left(FACE.0 + GAP_X);
        }
        let row = top.cut_bottom(button_height);
        top.cut_bottom(GAP_Y + 2);
        top.cut_left(ui.by_shape(0, FACE.0 + 4));
        let (words, label, command) = self.suggestion(context);
        show_face(
            ui,
            context,
            face,
            if self.pupil.is_up_to_date() { Mood::Calm } else { Mood::Thinking },
        );
        bubble(ui, top, face, &words);
        let is_taken = ui.button(
            row.inset(ui.by_shape(4, 0), 0).moved(ui.by_shape(4, 0), 0),
            Button::primary(&label),
        );
        room.cut_top(gap.max(6));
        let door = self.show_doors(ui, context, room.cut_top(doors_height));
        is_taken.then_some(command).or(door).or(closed)
    }
}
