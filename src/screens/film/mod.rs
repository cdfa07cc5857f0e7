//! The window that saves a game as a short animated GIF.

mod frames;
mod reel;

use frames::Film;
use reel::Reel;

use super::dialogs::files::save_bytes;
use super::frame::screen::{Kind, Screen, Shell};
use super::parts::dates::dated_name;
use crate::engine::{ByColor, Level};
use crate::notation::Scoresheet;
use crate::platform::Event;
use crate::records::StoredGame;
use crate::session::{PlayContext, Preferences};
use crate::text::Language;
use crate::workbench::{Answer, Button, GAP_Y, LINE_HEIGHT, Ui};

const WIDTH: i32 = 336;
const BAR: i32 = 11;

pub struct Filming {
    sheet: Scoresheet,
    levels: ByColor<Option<Level>>,
    /// What the opponent said at the end, if it has just said it.
    last_word: Option<String>,
    /// Made a frame at a time, so that the window never stands still.
    progress: Option<(Film, Reel)>,
    file: Option<Vec<u8>>,
}

impl Filming {
    pub fn of_stored(
        stored: &StoredGame,
        last_word: Option<String>,
        context: &PlayContext,
    ) -> Filming {
        let sheet = context.store.scoresheet(stored, context.preferences.language);
        Filming {
            levels: stored.levels(),
            last_word,
            ..Filming::of_sheet(sheet, context.preferences.language)
        }
    }

    /// A side that bears a level's name is that level.
    pub fn of_sheet(sheet: Scoresheet, language: Language) -> Filming {
        let is_called = |level, name: &str| {
            [language, Language::default()].iter().any(|it| it.level_title(level) == name)
        };
        let levels =
            ByColor::from_fn(|side| Level::all().find(|&it| is_called(it, &sheet.names[side])));
        Filming { sheet, levels, last_word: None, progress: None, file: None }
    }
}

impl Screen for Filming {
    type Command = Answer;
    type Uses<'a> = Preferences;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, &mut preferences: &mut Preferences, shell: &mut Shell<Answer>) {
        if self.file.is_some() {
            return;
        }
        let (film, reel) = self.progress.get_or_insert_with(|| {
            let said = self.last_word.take().filter(|it| !it.is_empty());
            (Film::new(&self.sheet, self.levels, said, preferences), Reel::new(frames::SIZE))
        });
        match film.next_frame() {
            Some((canvas, hundredths)) => reel.add(canvas, hundredths),
            None => {
                self.file = self.progress.take().map(|(_, reel)| reel.finish());
                shell.announce(shell.language.text("film.ready"));
            }
        }
        shell.animate();
    }

    fn show(&mut self, ui: &mut Ui, _: &Preferences) -> Option<Answer> {
        let language = ui.language;
        let height = 2 * LINE_HEIGHT + BAR + 3 * GAP_Y + ui.row_height();
        let window = ui.window(language.text("film.title"), WIDTH, height);
        let mut rest = window.inside;
        let row = ui.cut_last_row(&mut rest);
        let is_ready = self.file.is_some();
        let share =
            self.progress.as_ref().map_or(f32::from(is_ready), |(film, _)| film.share_done());
        ui.progress_bar(rest.cut_bottom(BAR + GAP_Y).sized(rest.width, BAR), share);
        let note = language.text(if is_ready { "film.ready" } else { "film.making" });
        ui.centered_paragraph(rest, note, ui.theme.text);
        ui.accept_or_cancel(window, row, Button::primary(language.text("share.save")), false)
    }

    fn obey(&mut self, answer: Answer, preferences: &mut Preferences, shell: &mut Shell<Answer>) {
        if answer == Answer::Cancelled {
            return shell.close();
        }
        // Whoever will not watch the bar waits a moment for the rest.
        while self.file.is_none() {
            self.update(preferences, shell);
        }
        save_bytes(
            shell,
            &dated_name(shell.now, "game", "gif"),
            self.file.clone().unwrap_or_default(),
        );
    }

    fn receive(&mut self, event: &Event, _: &mut Preferences, shell: &mut Shell<Answer>) -> bool {
        if matches!(event, Event::Written(_)) {
            shell.close();
        }
        false
    }
}
