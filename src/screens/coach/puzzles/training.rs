//! The endgame training's requester: the player's figures, and the three ways to train.

use super::counting::Counting;
use super::solving::Solving;
use crate::coach::puzzle::{Run, Source};
use crate::records::PlayerId;
use crate::records::preparation::RUN_SECONDS;
use crate::screens::coach::stage::panel;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::CoachContext;
use crate::session::coach::next_endgame;
use crate::workbench::{Align, Button, GAP_X, GAP_Y, LINE_HEIGHT, Ui};

const WIDTH: i32 = 352;
const FIGURES_HEIGHT: i32 = 4 * LINE_HEIGHT + 4;
const NOTE_HEIGHT: i32 = 3 * LINE_HEIGHT + 2 * GAP_Y;

pub struct Training(pub PlayerId);

pub enum Command {
    Rated,
    Run,
    Count,
    Close,
}

impl Screen for Training {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Window;

    fn update(&mut self, context: &mut CoachContext, _: &mut Shell<Command>) {
        context.library.load();
    }

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        let solving =
            |run| Solving::new(self.0, Source::Endgame(next_endgame(self.0, run, context)));
        match command {
            Command::Rated => shell.open(solving(None)),
            Command::Run => shell
                .open(solving(Some(Run { ends_at: context.now.seconds + RUN_SECONDS, solved: 0 }))),
            Command::Count => shell.open(Counting::new(self.0, 0, context)),
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let (language, endgames) = (ui.language, context.store.preparation(self.0).endgames);
        let height = FIGURES_HEIGHT + NOTE_HEIGHT + 2 * (ui.row_height() + GAP_Y);
        let window = ui.window(language.text("training.title"), WIDTH, height);
        let mut rest = window.inside;
        let figures = [
            ("training.rating", endgames.rating.to_string()),
            ("training.streak", endgames.streak.to_string()),
            ("training.best-streak", endgames.best_streak.to_string()),
            ("training.best-run", endgames.best_run.to_string()),
        ];
        let mut table = panel(ui, rest.cut_top(FIGURES_HEIGHT));
        for (key, figure) in figures {
            let row = table.cut_top(LINE_HEIGHT);
            ui.label(row, language.text(key), Align::Left, ui.theme.text);
            ui.label(row, &figure, Align::Right, ui.theme.accent);
            ui.read_out(format!("{}: {figure}.", language.text(key)));
        }
        ui.centered_paragraph(
            rest.cut_top(NOTE_HEIGHT),
            language.text("training.about"),
            ui.theme.faint,
        );
        let is_rated =
            ui.button(ui.cut_row(&mut rest), Button::primary(language.text("training.rated")));
        let others = [("training.run", Command::Run), ("training.counting", Command::Count)];
        let others = others.map(|(key, command)| (Button::new(language.text(key)), command));
        let other = ui.buttons(ui.cut_row(&mut rest).columns::<2>(GAP_X), others);
        is_rated.then_some(Command::Rated).or(other).or(window.is_closed.then_some(Command::Close))
    }
}
