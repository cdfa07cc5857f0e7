//! A player's progress: rating, losses in each phase, commonest mistakes, and what to do next.

use super::course::Contents;
use super::next_step::Pupil;
use super::rating_curve;
use super::words::{chapter_name, heading, to_a_tenth};
use crate::coach::NextStep;
use crate::coach::review::{Card, Loss, PHASES};
use crate::records::PlayerId;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::CoachContext;
use crate::workbench::{Align, Button, CHAR_WIDTH, GAP_X, GAP_Y, LINE_HEIGHT, Rect, Ui};

const PHASE_NAMES: [&str; PHASES] = ["progress.opening", "progress.middle", "progress.endgame"];
const COMMONEST: usize = 3;
/// The rows of a line for each of three things, with a heading and a frame.
const TABLE_HEIGHT: i32 = 4 * (LINE_HEIGHT + 1) + 6;
/// The least and the most that a bar takes across, with its gap.
const BAR_PITCHES: (i32, i32) = (4, 64);

pub struct Progress {
    pupil: Pupil,
}

#[derive(Clone, Copy)]
pub enum Command {
    Take(NextStep),
    Course,
    Close,
}

impl Progress {
    pub fn new(player: PlayerId) -> Progress {
        Progress { pupil: Pupil::new(player) }
    }

    fn show_rating(&self, ui: &mut Ui, area: Rect) {
        let name = ui.language.text("statistics.rating");
        let value =
            self.pupil.statistics.rating.value().map_or("–".to_owned(), |it| it.to_string());
        let inside = section(ui, area, name, &value);
        rating_curve::show(ui, inside, &self.pupil.statistics.ratings);
    }
}

/// A well with a heading. Returns the room below that.
fn section(ui: &mut Ui, area: Rect, heading: &str, value: &str) -> Rect {
    let mut inside = ui.well(area).inset(6, 2);
    let row = inside.cut_top(LINE_HEIGHT + 1);
    ui.label(row, heading, Align::Left, ui.theme.faint);
    ui.label(row, value, Align::Right, ui.theme.accent);
    ui.read_out(format!("{heading} {value}"));
    inside
}

/// A name at the left of `row` and a value at its right. Returns the room between them.
fn entry(ui: &mut Ui, mut row: Rect, name: &str, name_width: i32, value: &str) -> Rect {
    let spoken = format!("{name}: {value}");
    ui.hotspot(row, &spoken);
    ui.read_out(spoken);
    ui.label(row.cut_left(name_width * CHAR_WIDTH), name, Align::Left, ui.theme.text);
    ui.label(row.cut_right(5 * CHAR_WIDTH), value, Align::Right, ui.theme.accent);
    row.inset(0, 1)
}

/// A bar for each of the latest values that there is room for, the oldest at the left.
fn bars(ui: &mut Ui, mut area: Rect, values: &[Option<f32>], top: f32) {
    ui.canvas.fill(area.cut_bottom(1), ui.theme.ghost);
    let pitch = (area.width / values.len().max(1) as i32).clamp(BAR_PITCHES.0, BAR_PITCHES.1);
    let latest = &values[values.len().saturating_sub((area.width / pitch) as usize)..];
    for value in latest {
        let mut bar = area.cut_left(pitch);
        bar.cut_right((pitch / 3).max(2));
        if let Some(value) = value {
            let height = (value / top * bar.height as f32).round() as i32;
            ui.canvas.fill(bar.cut_bottom(height.max(1)), ui.theme.accent);
        }
    }
}

fn show_phases(ui: &mut Ui, area: Rect, cards: &[Card], lately: &Card) {
    let language = ui.language;
    let inside = section(ui, area, language.text("progress.losses"), "");
    let top =
        cards.iter().flat_map(|card| card.phases).filter_map(Loss::average).fold(1.0, f32::max);
    for (phase, mut row) in inside.rows::<PHASES>(GAP_Y).into_iter().enumerate() {
        let name = language.text(PHASE_NAMES[phase]);
        let value = lately.phases[phase].average();
        let value = value.map_or("–".to_owned(), |loss| to_a_tenth(loss, language));
        // The bars stand below their name if there is room, and else beside it.
        let below =
            (row.height >= 4 * LINE_HEIGHT).then(|| row.cut_bottom(row.height - LINE_HEIGHT - 3));
        let beside = entry(ui, row, name, 12, &value);
        let losses: Vec<_> = cards.iter().map(|card| card.phases[phase].average()).collect();
        bars(ui, below.unwrap_or(beside), &losses, top);
    }
}

fn show_mistakes(ui: &mut Ui, area: Rect, lately: &Card, is_up_to_date: bool) {
    let language = ui.language;
    let inside = section(ui, area, language.text("progress.mistakes"), "");
    let Some(&(_, most)) = lately.ideas.first() else {
        let words = if is_up_to_date { language.text("progress.no-mistakes") } else { "…" };
        return ui.centered_paragraph(inside, words, ui.theme.faint);
    };
    for (&(idea, loss), row) in lately.ideas.iter().zip(inside.rows::<COMMONEST>(0)) {
        let mut room = entry(ui, row, chapter_name(idea, language), 18, &loss.moves.to_string());
        let width = room.width as f32 * loss.moves as f32 / most.moves.max(1) as f32;
        ui.canvas.fill(room.cut_left(width as i32).inset(0, 1), ui.theme.bad);
    }
}

impl Screen for Progress {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.pupil.update(context, shell);
    }

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.pupil.pause();
        match command {
            Command::Take(step) => self.pupil.take(step, context, shell),
            Command::Course => shell.open(Contents::new(self.pupil.player)),
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let (language, practice) = (ui.language, context.store.practice(self.pupil.player));
        let name = context.store.player_name(self.pupil.player, language);
        let closed =
            ui.title_bar(&heading("progress.title", name, language)).then_some(Command::Close);
        let mut room = ui.room().inset(GAP_X, 5);
        let row = ui.cut_last_row(&mut room);
        let note = room.cut_bottom(ui.by_shape(2, 3) * LINE_HEIGHT);
        room.cut_bottom(GAP_Y);
        let [mut first, phases] =
            if ui.is_tall() { room.rows::<2>(GAP_Y) } else { room.columns::<2>(GAP_X) };
        let mistakes = first.cut_bottom(TABLE_HEIGHT);
        first.cut_bottom(GAP_Y);

        let (cards, lately) = (practice.cards(), practice.lately());
        self.show_rating(ui, first);
        show_mistakes(ui, mistakes, &lately, self.pupil.is_up_to_date());
        show_phases(ui, phases, &cards, &lately);
        let step = practice.next_step(context.now.unix);
        let (words, label) = self.pupil.words(step, language);
        ui.centered_paragraph(note, &words, ui.theme.text);
        let buttons = [Button::new(language.text("course.title")), Button::primary(&label)];
        let commands = [Command::Course, Command::Take(step)];
        ui.button_row(row, &buttons).map(|index| commands[index]).or(closed)
    }
}
