//! What each action does.

use super::action::{Action, Place};
use super::items::OpenMenu;
use crate::engine::{Color, Game, Position};
use crate::records::Setup;
use crate::screens::coach::{Contents, Lesson, Progress, Puzzles};
use crate::screens::dialogs::files::open_file;
use crate::screens::dialogs::options::Options;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::Shell;
use crate::screens::friends::TwoPlayers;
use crate::screens::library::Collections;
use crate::screens::new_game::NewGame;
use crate::screens::opponents::Opponents;
use crate::screens::records::{self, History, Players, Share, StatisticsScreen};
use crate::screens::snakes::PictureMenu;
use crate::screens::study::{RepertoireScreen, StudyBoard};
use crate::session::RecordsCommand;
use crate::session::{Command, PlayContext};

pub fn perform<C: From<Action> + 'static>(
    action: Action,
    place: Place,
    context: &mut PlayContext,
    shell: &mut Shell<C>,
) {
    let (language, setup) = (shell.language, context.preferences.settings.setup);
    let stored = context.active.map(|active| active.table().stored());
    let game = stored.map(|stored| (stored, context.store.scoresheet(stored, language)));
    let ask = |title, text| Question::new(language.text(title), language.text(text));
    let play_on = language.text("game.play-on");
    match (action, game) {
        (Action::Send(command), _) => shell.send(command),
        (Action::Request(request), _) => shell.request(request),
        (Action::OpenMenu(menu), _) => shell.ask(OpenMenu::new(menu, context, place), C::from),
        (Action::NewGame(mode), _) => {
            let setup = Setup { mode: mode.unwrap_or(setup.mode), ..setup };
            let choices = NewGame::new(setup, context.store, context.preferences);
            shell.ask(choices, |setup| Action::Send(Command::Begin(setup)).into());
        }
        (Action::Friend(errand), _) => errand.run(shell),
        (Action::TwoPlayers, _) => shell.open(TwoPlayers::default()),
        (Action::AskForRematch, Some((stored, _))) if stored.link.is_some() => {
            shell.send(Command::Rematch)
        }
        (Action::AskForRematch, _)
            if context.game_under_way().is_some_and(|it| !it.game.moves().is_empty()) =>
        {
            let again = Action::Send(Command::Rematch);
            let question =
                ask("menu.rematch", "new.set-aside").answer(language.text("menu.rematch"), again);
            shell.ask(question.way_out(play_on), C::from);
        }
        (Action::AskForRematch, _) => shell.send(Command::Rematch),
        (Action::AskToEnd, _) => {
            shell.ask(ending(context).way_out(play_on), |it| Action::Send(it).into())
        }
        (Action::Leave, _) if place == Place::Board => shell.close(),
        // A page cannot close itself.
        (Action::Leave, _) if shell.is_browser => {}
        // The session has a graver question to ask.
        (Action::Leave, _) if context.store.has_unsaved() => shell.send(Command::Quit),
        (Action::Leave, _) => {
            let quit = Action::Send(Command::Quit);
            let question =
                ask("menu.quit", "quit.question").answer(language.text("menu.quit"), quit);
            shell.ask(question.way_out(play_on), C::from);
        }
        (Action::Opponents, _) => shell.open(Opponents::default()),
        (Action::Snakes, _) => shell.open(PictureMenu::default()),
        (Action::Players, _) => shell.open(Players::default()),
        (Action::Statistics, _) => shell.open(StatisticsScreen::new(setup.players[0])),
        (Action::History, _) => shell.open(History::new(language)),
        (Action::Library, _) => shell.open(Collections::default()),
        (Action::Explore, _) => shell.open(StudyBoard::exploring(Game::new(Position::OTHELLO))),
        (Action::Repertoire, _) => {
            shell.open(RepertoireScreen::new(setup.players[0], Color::Black, StudyBoard::exploring))
        }
        (Action::OpenFile, _) => open_file(shell),
        (Action::Backup, _) => shell.change_records(RecordsCommand::ExportBackup),
        (Action::Puzzles, _) => shell.open(Puzzles::new(setup.players[0])),
        (Action::Lesson, _) => shell.open(Lesson::default()),
        (Action::SetUp, _) => shell.open(StudyBoard::setting_up()),
        (Action::Course, _) => shell.open(Contents::new(setup.players[0])),
        (Action::Progress, _) => shell.open(Progress::new(setup.players[0])),
        (Action::Options, _) => shell.open(Options),
        (Action::Help(page), _) => shell.show(page),
        (Action::Replay | Action::Review, Some((stored, _))) if !stored.allows_help() => {
            shell.tell(language.text("link.no-help"))
        }
        (Action::Replay, Some((stored, _))) => {
            shell.open(StudyBoard::of_stored(stored, context.store, language))
        }
        (Action::Copy(format), Some((_, sheet))) => records::copy(shell, &sheet, format),
        (Action::Share, Some((_, sheet))) => shell.open(Share::new(sheet)),
        (Action::Review, Some((stored, _))) => {
            shell.open(StudyBoard::of_stored(stored, context.store, language).reviewing())
        }
        (Action::Replay | Action::Copy(_) | Action::Share | Action::Review, None) => {}
    }
}

/// The two ways to end a game early. Nobody resigns for a computer.
fn ending(context: &PlayContext) -> Question<Command> {
    let language = context.preferences.language;
    if context.active.is_some_and(|active| !active.table().can_stop()) {
        let question =
            Question::new(language.text("end.title"), language.text("live.end-question"));
        return question.answer(language.text("end.resign"), Command::Resign);
    }
    let mut text = language.text("end.question").to_owned();
    let stored = context.active.map(|active| active.table().stored());
    if let Some(stored) =
        stored.filter(|it| Color::ALL.iter().all(|&side| it.seats[side].player().is_some()))
    {
        let text = format!("{text}\n{}", language.text("end.either-resigns"));
        let mut question = Question::new(language.text("end.title"), text);
        for side in Color::ALL {
            let name = &context.names(stored)[side];
            let label = language.format("end.resign-as", &[("name", &name)]);
            question = question.answer(label, Command::ResignAs(side)).next_row();
        }
        return question.answer(language.text("end.yes"), Command::Stop);
    }
    let resigner = context.active.and_then(|active| Some((active, active.resigner()?)));
    if let Some((active, side)) = resigner {
        let stored = active.table().stored();
        let names = context.names(stored);
        let key = if active.computers()[!side] { "end.you-resign" } else { "end.side-resigns" };
        text = match stored.friend() {
            Some(friend) => language.format("link.end-question", &[("name", &names[friend])]),
            None => format!("{text}\n{}", language.format(key, &[("name", &names[side])])),
        };
    }
    let question = Question::new(language.text("end.title"), text)
        .answer(language.text("end.yes"), Command::Stop);
    match resigner {
        Some(_) => question.answer(language.text("end.resign"), Command::Resign),
        None => question,
    }
}
