//! The study board as a screen: the ways in, and what each command does.

use super::command::Command;
use super::desk::Desk;
use super::menus::{OpenMenu, menus};
use super::note::NoteEditor;
use super::picture::Picture;
use super::set_up::{Purpose, SetUp};
use super::view::View;
use super::{commentary, facts};
use crate::engine::{Game, Position, Square, SquareSet, Symmetry};
use crate::notation::{Format, Scoresheet};
use crate::platform::Event;
use crate::records::{Records, StoredGame};
use crate::screens::coach::demonstration::Demonstration;
use crate::screens::coach::mouth::Mouth;
use crate::screens::coach::{Chapter, Puzzles, Solving, file_drills};
use crate::screens::files::open_file;
use crate::screens::help::Help;
use crate::screens::library::games::{Entrance, Games, Source};
use crate::screens::new_game::NewGame;
use crate::screens::question::Question;
use crate::screens::records::{Share, copy};
use crate::screens::screen::{Kind, Screen, Shell};
use crate::session::study::{Edit, Study};
use crate::session::{self, Coach};
use crate::table::Played;
use crate::text::Language;
use crate::voice::Effect;
use crate::workbench::{MenuCursor, Ui};

pub struct StudyBoard {
    desk: Desk,
    view: View,
    /// What to do once the screen is up and has recalled what was saved. `None` after that.
    opening_commands: Option<Vec<Command>>,
    /// It was opened only to set up a position, and has none yet.
    awaits_position: bool,
    has_filed_drills: bool,
    mouth: Mouth,
    /// Reads the values out to a screen reader.
    reader: Mouth,
}

impl StudyBoard {
    /// A game from outside opens at its end, which is what its sender was looking at.
    pub fn of_sheet(sheet: Scoresheet) -> StudyBoard {
        StudyBoard::new(Study::new(sheet, None))
    }

    /// A finished game opens at its start, any other where it stands.
    pub fn of_stored(stored: &StoredGame, records: &Records, language: Language) -> StudyBoard {
        let mut study = Study::new(records.scoresheet(stored, language), Some(stored.clone()));
        if stored.ending.is_final() {
            study.go_to(&[]);
        }
        StudyBoard::new(study)
    }

    /// A game that was picked in the library.
    pub fn entered(sheet: Scoresheet, entrance: Entrance) -> StudyBoard {
        let (path, mut board) = (sheet.game.path(), StudyBoard::of_sheet(sheet));
        let Entrance::At(discs) = entrance else { return board.analysing() };
        board.desk.study.go_to(&path[..discs]);
        board
    }

    /// It begins by asking for the position.
    pub fn setting_up() -> StudyBoard {
        let board = StudyBoard::of_position(Position::OTHELLO).then(Command::SetUp);
        StudyBoard { awaits_position: true, ..board }
    }

    /// With the analysis on, and at the end of the game, where the coach sums it up.
    pub fn analysing(mut self) -> StudyBoard {
        self.desk.study.go_to(&self.desk.study.sheet().game.path());
        self.then(Command::ToggleAnalysis)
    }

    fn of_position(position: Position) -> StudyBoard {
        StudyBoard::of_sheet(Scoresheet::new(Game::new(position)))
    }

    fn new(study: Study) -> StudyBoard {
        StudyBoard {
            desk: Desk::new(study),
            view: View::default(),
            opening_commands: Some(Vec::new()),
            awaits_position: false,
            has_filed_drills: false,
            mouth: Mouth::default(),
            reader: Mouth::default(),
        }
    }

    fn then(mut self, command: Command) -> StudyBoard {
        self.opening_commands.get_or_insert_default().push(command);
        self
    }

    /// Whatever shows what the engine or the book knows comes through here. Returns whether it may.
    fn consult(&mut self, shell: &mut Shell<Command>) -> bool {
        match self.desk.at_stake.take_if(|game| game.allows_help()) {
            Some(game) => shell.send(session::Command::Examine(Box::new(game))),
            None if self.desk.at_stake.is_some() => shell.tell(shell.language.text("link.no-help")),
            None => {}
        }
        self.desk.at_stake.is_none()
    }

    /// Makes a change to what is on the board, and shows, sounds and announces it.
    fn step(
        &mut self,
        coach: &mut Coach,
        shell: &mut Shell<Command>,
        change: impl FnOnce(&mut Study, &mut Records),
    ) {
        let before = self.desk.shown().clone();
        (self.desk.demonstration, self.desk.asks_about_move) = (None, false);
        change(&mut self.desk.study, coach.records);
        if *self.desk.shown() == before {
            return;
        }
        self.mouth.hush(coach);
        (self.view.words, self.view.explorer) = Default::default();
        let (step, pace) = (Played::step(&before, self.desk.shown()), coach.preferences.pace);
        self.view.board.animate(step, shell.now.seconds, pace);
        step.and_then(|it| pace.move_sound(it)).iter().for_each(|it| coach.narrator.play(it));
        let note = Some(self.desk.study.here().note.clone()).filter(|note| !note.is_empty());
        let news = [facts::standstill(&self.desk, coach.preferences), note].into_iter().flatten();
        let status = facts::status(&self.desk, coach.preferences);
        shell.announce(news.fold(status, |text, more| format!("{text}. {more}")));
    }

    fn go_to(&mut self, path: &[Square], coach: &mut Coach, shell: &mut Shell<Command>) {
        self.step(coach, shell, |study, _| study.go_to(path));
    }

    /// The move after the one on the board: of its line or, at the end of a variation, the best.
    fn next_square(&self) -> Option<Square> {
        let best = || self.desk.analysis()?.values[0].played.square();
        let study = &self.desk.study;
        let is_free = study.fork().is_some() || study.sheet().game.moves().is_empty();
        study.here().main_line().next().or_else(|| best().filter(|_| is_free))
    }

    fn play(&mut self, square: Square, coach: &mut Coach, shell: &mut Shell<Command>) {
        let mut line = self.desk.shown().clone();
        match line.place(square) {
            Ok(()) => self.step(coach, shell, |study, records| study.follow(&line, records)),
            Err(_) => coach.narrator.play(&Effect::Buzz),
        }
    }

    fn ask_about_move(&mut self) {
        (self.desk.asks_about_move, self.view.words) = (true, Default::default());
    }

    fn demonstrate(&mut self, demonstration: Option<Demonstration>) {
        (self.desk.demonstration, self.desk.shows_list) = (demonstration, false);
    }

    /// A single move without a note goes at once.
    fn ask_to_delete(&self, shell: &mut Shell<Command>) {
        let (here, language) = (self.desk.study.here(), shell.language);
        let Some(square) = self.desk.study.path().last() else { return };
        if here.branches.is_empty() && here.note.is_empty() {
            return shell.go_on_with(Command::Edit(Edit::Delete));
        }
        let verb = language.text("study.delete");
        let question =
            Question::new(verb, language.format("study.delete-line", &[("move", square)]));
        let question =
            question.answer(verb, Edit::Delete).way_out(language.text("workbench.cancel"));
        shell.ask(question, Command::Edit);
    }

    fn take_up(&mut self, position: Position, purpose: Purpose) {
        let symmetry = self.view.board.symmetry;
        *self = StudyBoard::of_position(position);
        self.view.board.symmetry = symmetry;
        self.opening_commands =
            Some(Vec::from_iter((purpose == Purpose::Solve).then_some(Command::Solve)));
    }

    fn begin(&mut self, coach: &mut Coach, shell: &mut Shell<Command>) {
        if let Some(commands) = self.opening_commands.take() {
            self.desk.recall(coach.records);
            commands.into_iter().for_each(|command| self.obey(command, coach, shell));
        }
    }

    /// What is learnt goes to the pupil's record, or to that of whoever played last.
    fn teach(&self, command: Command, coach: &Coach, shell: &mut Shell<Command>) {
        let color = self.desk.pupil().unwrap_or(self.desk.study.start().to_move());
        let player = self.desk.player(color).unwrap_or(coach.preferences.settings.setup.players[0]);
        if command == Command::LearnFromMistakes {
            let mistakes = Solving::of_mistakes(player, &self.desk.adviser.review, color);
            mistakes.into_iter().for_each(|solving| shell.open(solving));
        } else if let Some(reason) = self.desk.reason() {
            shell.open(Chapter::new(player, reason.flaw.idea()));
        }
    }

    /// Wins that a player from the roster threw away go into their drill box.
    fn file_drills(&mut self, coach: &mut Coach, shell: &mut Shell<Command>) {
        let Desk { study, adviser, .. } = &self.desk;
        if let Some(own) = study.own().filter(|_| study.is_as_played() && adviser.is_studied())
            && !std::mem::replace(&mut self.has_filed_drills, true)
            && file_drills(coach.records, &adviser.review, &own.seats)
        {
            shell.mention(shell.language.text("review.filed"));
        }
    }

    fn comment(&mut self, coach: &mut Coach, shell: &mut Shell<Command>) {
        let (desk, preferences) = (&self.desk, coach.preferences);
        if desk.adviser.has_failed() {
            return self.mouth.announce(shell, shell.language.text("coach.no-engine"));
        }
        let commentary = commentary::commentary(desk, preferences);
        match commentary.is_spoken {
            _ if !commentary.is_final => {}
            true => self.mouth.speak(coach, &commentary.words),
            false => self.mouth.announce(shell, &commentary.words),
        }
        if let Some(analysis) = desk.analysis().filter(|_| desk.adviser.is_settled(&desk.study)) {
            let result = commentary::result(desk, preferences).map(|result| result + " ");
            let values = commentary::reading(&analysis, shell.language);
            self.reader.announce(shell, &(result.unwrap_or_default() + &values));
        }
    }
}

impl Screen for StudyBoard {
    type Command = Command;
    type Uses<'a> = Coach<'a>;
    const KIND: Kind = Kind::Full;

    fn show(&mut self, ui: &mut Ui, coach: &Coach) -> Option<Command> {
        let command = self.view.show(ui, coach, &self.desk);
        // A move picked by hand from a list that hides the board is there to be seen.
        self.desk.shows_list &= !matches!(command, Some(Command::GoTo(_))) || ui.hand.uses_keyboard;
        command
    }

    fn obey(&mut self, command: Command, coach: &mut Coach, shell: &mut Shell<Command>) {
        if command.is_help() && !self.consult(shell) {
            return;
        }
        // The engine does one job at a time, and the screen that comes up may need it.
        if command.opens_a_screen() {
            self.desk.adviser.solve(None);
        }
        let (desk, now, language) = (&mut self.desk, shell.now.seconds, shell.language);
        let (path, symmetry) = (desk.study.path().to_vec(), &mut self.view.board.symmetry);
        match command {
            Command::Leave => {
                self.mouth.hush(coach);
                shell.close();
            }
            Command::OpenMenu(menu) => {
                let (menus, cursor) = (menus(desk, language), MenuCursor { menu, item: 0 });
                shell.ask(OpenMenu { menus, cursor }, |command| command);
            }
            Command::Help => shell.show(Help::CONTROLS),

            // The first step back only leaves a demonstration.
            Command::Back | Command::Return if desk.demonstration.is_some() => {
                self.go_to(&path, coach, shell)
            }
            Command::First => self.go_to(&[], coach, shell),
            Command::Back => self.go_to(&path[..path.len().saturating_sub(1)], coach, shell),
            Command::Forward => {
                desk.demonstration = None;
                self.next_square().into_iter().for_each(|it| self.play(it, coach, shell));
            }
            Command::Last => self.go_to(&self.desk.study.whole_line(), coach, shell),
            Command::GoTo(path) => self.go_to(&path, coach, shell),
            Command::GoToMove(number) => {
                let path: Vec<_> = desk.study.tree().main_line().take(number).collect();
                self.go_to(&path, coach, shell);
            }
            Command::Explain(number) => {
                self.obey(Command::GoToMove(number), coach, shell);
                self.ask_about_move();
            }
            Command::Return => shell.go_on_with(Command::GoToMove(desk.place_in_game())),
            Command::Play(square) => self.play(square, coach, shell),

            Command::AskForNote => {
                let title = facts::status(desk, coach.preferences);
                let editor = NoteEditor::new(title, &desk.study.here().note);
                shell.ask(editor, |text| Command::Edit(Edit::Note(text)));
            }
            Command::AskToDelete => self.ask_to_delete(shell),
            Command::Edit(edit) => {
                self.step(coach, shell, |study, records| study.edit(edit, records))
            }

            Command::ToggleAnalysis => {
                desk.attention.analyses ^= true;
                desk.demonstration = None;
                self.mouth.hush(coach);
            }
            Command::ToggleExplorer => desk.attention.explores ^= true,
            Command::ListGames(square) => {
                let title = language.format("library.with-move", &[("move", &square)]);
                let source = Source::Through(desk.study.position(), square);
                shell.open(Games::new(title, source, StudyBoard::entered));
            }
            Command::ToggleList => desk.shows_list ^= true,
            Command::Solve => {
                (desk.attention.analyses, desk.attention.explores) = (true, false);
                desk.demonstration = None;
                desk.adviser.solve(Some(desk.study.position()));
            }
            Command::CancelSolving => desk.adviser.solve(None),
            Command::Retry => desk.adviser.start_over(),
            Command::ShowWhy => {
                self.ask_about_move();
                self.demonstrate(commentary::why(&self.desk, now));
            }
            Command::ShowBestLine => {
                let shown = |(from, line): (Game, Vec<_>)| {
                    Demonstration::new(from, &line, SquareSet::EMPTY, now)
                };
                self.demonstrate(self.desk.line_to_show().map(shown));
            }
            Command::Puzzles => {
                shell.open(Puzzles::new(coach.preferences.settings.setup.players[0]))
            }
            Command::Chapter | Command::LearnFromMistakes => self.teach(command, coach, shell),

            Command::Turn => *symmetry = symmetry.turned(),
            Command::Mirror => *symmetry = symmetry.mirrored(),
            Command::Straighten => *symmetry = Symmetry::default(),

            Command::PlayOn => {
                let (position, own) = (desk.shown().position(), desk.study.own());
                let choices = NewGame::play_on(position, own, coach.records, coach.preferences);
                shell.ask(choices, Command::Begin);
            }
            Command::Begin(setup) => {
                shell.send(session::Command::PlayOn(setup, desk.shown().clone()))
            }
            Command::Resume => {
                if let Some(own) = desk.study.own() {
                    shell.send(session::Command::Resume(Box::new(own.clone())));
                }
            }
            Command::OpenFile => open_file(shell),
            Command::Share => shell.open(Share::new(desk.study.annotated())),
            Command::Copy => copy(shell, &desk.study.annotated(), Format::Transcript),
            Command::Picture => shell.open(Picture::new(desk.shown().clone(), *symmetry)),
            Command::SetUp => {
                let reply_to = shell.reply_to(Command::TakeUp);
                shell.open(SetUp::new(desk.shown().position(), *symmetry, reply_to));
            }
            Command::TakeUp(Some((position, purpose))) => {
                self.take_up(position, purpose);
                self.begin(coach, shell);
            }
            Command::TakeUp(None) if self.awaits_position => shell.close(),
            Command::TakeUp(None) => {}
        }
    }

    /// Another board is about to come up, and will want the engine.
    fn receive(&mut self, event: &Event, _: &mut Coach, _: &mut Shell<Command>) -> bool {
        if matches!(event, Event::Pasted(_) | Event::Link(_) | Event::Opened(_)) {
            self.desk.adviser.solve(None);
        }
        false
    }

    fn update(&mut self, coach: &mut Coach, shell: &mut Shell<Command>) {
        self.begin(coach, shell);
        if self.desk.attention.explores {
            self.desk.explore(coach.library);
        }
        let Desk { study, adviser, attention, at_stake, demonstration, .. } = &mut self.desk;
        if let Some(demonstration) = demonstration {
            demonstration.update(&mut self.view.board, coach, shell);
        }
        if at_stake.is_none() && !self.awaits_position {
            adviser.work(study, *attention, coach.engine);
        }
        if attention.analyses {
            self.file_drills(coach, shell);
            self.comment(coach, shell);
        }
    }
}
