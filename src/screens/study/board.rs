//! The study board as a screen: the ways in, and what each command does.

use super::command::Command;
use super::menus::{OpenMenu, menus};
use super::note::NoteEditor;
use super::picture::Picture;
use super::preparation::{RepertoireScreen, Scouting, adding};
use super::set_up::{Purpose, SetUp};
use super::state::{Shown, StudyState};
use super::view::View;
use super::{commentary, facts};
use crate::audio::Effect;
use crate::engine::{Color, Game, Position, Square, SquareSet, Symmetry};
use crate::notation::{Format, Scoresheet};
use crate::platform::Event;
use crate::records::StoredGame;
use crate::screens::coach::Puzzles;
use crate::screens::coach::demonstration::Demonstration;
use crate::screens::coach::voice::CoachVoice;
use crate::screens::dialogs::files::open_file;
use crate::screens::dialogs::help::Help;
use crate::screens::dialogs::question::Question;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::screens::library::games::{Entrance, Games, PickedGame, Source};
use crate::screens::new_game::NewGame;
use crate::screens::records::{Share, copy};
use crate::session::coach::{CoachCommand, CoachEvent};
use crate::session::study::{Edit, NoHelp, Stake, Study};
use crate::session::{self, CoachContext};
use crate::store::Store;
use crate::table::Played;
use crate::text::Language;
use crate::workbench::{MenuCursor, Ui};

pub struct StudyBoard {
    pub(super) state: StudyState,
    view: View,
    /// What to do once the screen is up and has recalled what was saved. `None` after that.
    opening_commands: Option<Vec<Command>>,
    /// It was opened only to set up a position, and has none yet.
    awaits_position: bool,
    /// It was opened only for the review, which lies on it.
    pub(super) is_behind_review: bool,
    pub(super) has_filed_drills: bool,
    /// What the session next says of the repertoire answers this board.
    is_preparing: bool,
    /// The colour that a line was last added for.
    prepared_as: Option<Color>,
    pub(super) voice: CoachVoice,
    /// Reads the values out to a screen reader.
    pub(super) reader: CoachVoice,
}

impl StudyBoard {
    /// A game from outside opens at its end, which is what its sender was looking at.
    pub fn of_sheet(sheet: Scoresheet) -> StudyBoard {
        StudyBoard::new(Study::new(sheet, None))
    }

    /// A finished game opens at its start, any other where it stands.
    pub fn of_stored(stored: &StoredGame, store: &Store, language: Language) -> StudyBoard {
        let mut study = Study::new(store.scoresheet(stored, language), Some(stored.clone()));
        if stored.ending.is_final() {
            study.go_to(&[]);
        }
        StudyBoard::new(study)
    }

    /// A game that was picked in the library.
    pub fn entered(PickedGame { sheet, own, entrance }: PickedGame) -> StudyBoard {
        let (path, mut board) = (sheet.game.path(), StudyBoard::new(Study::new(sheet, own)));
        let Entrance::At(discs) = entrance else { return board.reviewing() };
        board.state.study.go_to(&path[..discs]);
        board
    }

    /// It stands at the end of `line`, with the explorer on.
    pub fn exploring(line: Game) -> StudyBoard {
        StudyBoard::of_sheet(Scoresheet::new(line)).then(Command::ToggleExplorer)
    }

    /// Turns the board so that it looks like `seen`, if it can.
    fn facing(mut self, seen: Position) -> StudyBoard {
        let fits = |it: &Symmetry| it.position(self.state.study.position()) == seen;
        self.view.board.symmetry = Symmetry::all().into_iter().find(fits).unwrap_or_default();
        self
    }

    /// It begins by asking for the position.
    pub fn setting_up() -> StudyBoard {
        let board = StudyBoard::of_position(Position::OTHELLO).then(Command::SetUp);
        StudyBoard { awaits_position: true, ..board }
    }

    /// It begins with the coach's review, behind which lies the analysis.
    pub fn reviewing(mut self) -> StudyBoard {
        let played = self.state.study.sheet().game.path();
        self.state.study.go_to(&played);
        self.is_behind_review = !played.is_empty();
        self.then(if played.is_empty() { Command::ToggleAnalysis } else { Command::Review })
    }

    fn of_position(position: Position) -> StudyBoard {
        StudyBoard::of_sheet(Scoresheet::new(Game::new(position)))
    }

    fn new(study: Study) -> StudyBoard {
        StudyBoard {
            state: StudyState::new(study),
            view: View::default(),
            opening_commands: Some(Vec::new()),
            awaits_position: false,
            is_behind_review: false,
            has_filed_drills: false,
            is_preparing: false,
            prepared_as: None,
            voice: CoachVoice::default(),
            reader: CoachVoice::default(),
        }
    }

    fn then(mut self, command: Command) -> StudyBoard {
        self.opening_commands.get_or_insert_default().push(command);
        self
    }

    /// Whatever shows what the engine or the book knows comes through here. Returns whether it may.
    fn consult(&mut self, shell: &mut Shell<Command>) -> bool {
        match self.state.stake.consult() {
            Ok(Some(game)) => shell.send(session::Command::Examine(Box::new(game))),
            Ok(None) => {}
            Err(NoHelp) => shell.tell(shell.language.text("link.no-help")),
        }
        self.state.stake.game().is_none()
    }

    fn edit(&self, path: Vec<Square>, edit: Edit, shell: &mut Shell<Command>) {
        shell.send(session::Command::Study(self.state.study.edit(&path, edit)));
        shell.go_on_with(Command::Recall(path));
    }

    /// Makes a change to what is on the board, and shows, sounds and announces it.
    fn step(
        &mut self,
        context: &mut CoachContext,
        shell: &mut Shell<Command>,
        change: impl FnOnce(&mut Study, &Store),
    ) {
        let before = self.state.shown().clone();
        self.state.demonstration = None;
        change(&mut self.state.study, context.store);
        if *self.state.shown() == before {
            return;
        }
        self.voice.hush(context);
        (self.view.words, self.view.explorer) = Default::default();
        let (step, pace) = (Played::step(&before, self.state.shown()), context.preferences.pace);
        self.view.board.animate(step, shell.now.seconds, pace);
        let seen = step.map(|it| it.seen_through(self.view.board.symmetry));
        seen.and_then(|it| pace.move_sound(it)).iter().for_each(|it| context.narrator.play(it));
        let note = Some(self.state.study.here().note.clone()).filter(|note| !note.is_empty());
        let news =
            [facts::standstill(&self.state, context.preferences), note].into_iter().flatten();
        let status = facts::status(&self.state, context.preferences);
        shell.announce(news.fold(status, |text, more| format!("{text}. {more}")));
    }

    pub(super) fn go_to(
        &mut self,
        path: &[Square],
        context: &mut CoachContext,
        shell: &mut Shell<Command>,
    ) {
        self.step(context, shell, |study, _| study.go_to(path));
    }

    /// The move after the one on the board: of its line or, at the end of a variation, the best.
    fn next_square(&self) -> Option<Square> {
        let best = || self.state.analysis()?.values[0].played.square();
        let study = &self.state.study;
        let is_free = study.fork().is_some() || study.sheet().game.moves().is_empty();
        study.here().main_line().next().or_else(|| best().filter(|_| is_free))
    }

    fn play(&mut self, square: Square, context: &mut CoachContext, shell: &mut Shell<Command>) {
        let mut line = self.state.shown().clone();
        match line.place(square) {
            Ok(()) if self.state.study.tree().at(&line.path()).is_some() => {
                self.go_to(&line.path(), context, shell)
            }
            Ok(()) => self.edit(line.path(), Edit::Grow, shell),
            Err(_) => context.narrator.play(&Effect::Buzz),
        }
    }

    fn demonstrate(&mut self, demonstration: Option<Demonstration>, shown: Shown) {
        self.state.demonstration = demonstration.map(|it| (it, shown));
        (self.state.shows_list, self.view.words) = (false, Default::default());
    }

    /// A single move without a note goes at once.
    fn ask_to_delete(&self, shell: &mut Shell<Command>) {
        let (here, language) = (self.state.study.here(), shell.language);
        let Some(square) = self.state.study.path().last() else { return };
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

    fn begin(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        if let Some(commands) = self.opening_commands.take() {
            let StudyState { study, stake, .. } = &mut self.state;
            let standing_there = || context.store.game_standing_at(study.main().position());
            *stake = Stake::of(study.own().cloned().or_else(standing_there));
            study.recall(context.store);
            // To see the board while its clock stands is help in itself.
            if stake.game().is_some_and(|game| game.clocks.is_some() && game.allows_help()) {
                self.consult(shell);
                shell.mention(shell.language.text("clock.studied"));
            }
            commands.into_iter().for_each(|command| self.obey(command, context, shell));
        }
    }
}

impl Screen for StudyBoard {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Full;

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let command = self.view.show(ui, context, &self.state);
        // A move picked by hand from a list that hides the board is there to be seen.
        self.state.shows_list &=
            !matches!(command, Some(Command::GoTo(_))) || ui.hand.uses_keyboard;
        command
    }

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        if command.is_help() && !self.consult(shell) {
            self.is_behind_review = false;
            return;
        }
        // The engine does one job at a time, and the screen that comes up may need it.
        if command.opens_a_screen() {
            self.state.analyzer.solve(None);
        }
        // Another window may have added to the lines.
        if matches!(command, Command::AskToDelete | Command::Share | Command::Copy) {
            let path = self.state.study.path().to_vec();
            self.state.study.recall(context.store);
            if self.state.study.path() != path {
                return self.go_to(&path, context, shell);
            }
        }
        let (state, now, language) = (&mut self.state, shell.now.seconds, shell.language);
        let (path, symmetry) = (state.study.path().to_vec(), &mut self.view.board.symmetry);
        match command {
            Command::Leave => {
                self.voice.hush(context);
                shell.close();
            }
            Command::OpenMenu(menu) => {
                let (menus, cursor) = (menus(state, language), MenuCursor { menu, item: 0 });
                shell.ask(OpenMenu { menus, cursor }, |command| command);
            }
            Command::Help => shell.show(Help::STUDY_CONTROLS),

            Command::Return if state.demonstration.is_some() => self.go_to(&path, context, shell),
            Command::First => self.go_to(&[], context, shell),
            // A step back from its start leaves a demonstration.
            Command::Back => match state.demonstration.as_mut().map(|(it, _)| it.step_back()) {
                Some(Some(())) => self.view.board.animate(None, now, context.preferences.pace),
                Some(None) => self.go_to(&path, context, shell),
                None => self.go_to(&path[..path.len().saturating_sub(1)], context, shell),
            },
            Command::Forward => match &mut state.demonstration {
                Some((it, _)) => _ = it.step_on(&mut self.view.board, context, shell),
                None => self.next_square().into_iter().for_each(|it| self.play(it, context, shell)),
            },
            Command::Last => self.go_to(&self.state.study.whole_line(), context, shell),
            Command::GoTo(path) => self.go_to(&path, context, shell),
            Command::GoToMove(number) => {
                let path: Vec<_> = state.study.tree().main_line().take(number).collect();
                self.go_to(&path, context, shell);
            }
            Command::Explain(number) => shell.go_on_with(Command::GoToMove(number - 1)),
            Command::Return => shell.go_on_with(Command::GoToMove(state.place_in_game())),
            Command::Play(square) => self.play(square, context, shell),

            Command::AskForNote => {
                let title = facts::status(state, context.preferences);
                let seen = state.study.here().note.clone();
                shell.ask(NoteEditor::new(title, &seen), |text| {
                    Command::Edit(Edit::Note(seen, text))
                });
            }
            Command::AskToDelete => self.ask_to_delete(shell),
            Command::Edit(edit) => self.edit(path, edit, shell),
            Command::Recall(path) => self.step(context, shell, |study, store| {
                study.recall(store);
                study.go_to(&path);
            }),

            Command::ToggleAnalysis => {
                state.attention.analyses ^= true;
                state.demonstration = None;
                self.voice.hush(context);
            }
            Command::ToggleExplorer => state.attention.explores ^= true,
            Command::ListGames(square) => {
                let title = language.format("library.with-move", &[("move", &square)]);
                let source = Source::Through(state.player, state.study.position(), square);
                let seen = symmetry.position(state.study.position());
                shell.open(Games::new(title, source, move |it| {
                    StudyBoard::entered(it).facing(seen)
                }));
            }
            Command::Scout => {
                state.attention.explores = true;
                shell.open(Scouting::new(state.player, StudyBoard::exploring));
            }
            Command::Repertoire => shell.open(RepertoireScreen::new(
                state.player,
                self.prepared_as.unwrap_or(state.study.position().to_move()),
                StudyBoard::exploring,
            )),
            Command::AskToPrepare => {
                shell.ask(adding::question(state, context.preferences), Command::Prepare)
            }
            Command::Prepare(command) => {
                self.is_preparing = matches!(command, CoachCommand::Prepare(..));
                if let CoachCommand::Prepare(_, color, _) = command {
                    self.prepared_as = Some(color);
                }
                shell.send(session::Command::Coach(command));
            }
            Command::ToggleList => state.shows_list ^= true,
            Command::Solve => {
                (state.attention.analyses, state.attention.explores) = (true, false);
                state.demonstration = None;
                state.analyzer.solve(Some(state.study.position()));
            }
            Command::CancelSolving => state.analyzer.solve(None),
            Command::Retry => state.analyzer.start_over(),
            Command::ShowWhy => self.demonstrate(commentary::why(&self.state, now), Shown::Flaw),
            Command::ShowBestLine => {
                let from = state.study.line().clone();
                let shown = |line: Vec<_>| Demonstration::new(from, &line, SquareSet::EMPTY, now);
                self.demonstrate(self.state.best_play().map(shown), Shown::BestPlay);
            }
            Command::Puzzles => {
                shell.open(Puzzles::new(context.preferences.settings.setup.players[0]))
            }
            Command::Chapter => self.open_chapter(context, shell),
            Command::Review => self.open_review(context, shell),
            Command::Reviewed(end) => self.return_from_review(*end, context, shell),

            Command::Turn => *symmetry = symmetry.turned(),
            Command::Mirror => *symmetry = symmetry.mirrored(),
            Command::Straighten => *symmetry = Symmetry::default(),

            Command::PlayOn => {
                let (position, own) = (state.shown().position(), state.study.own());
                let choices = NewGame::play_on(position, own, context.store, context.preferences);
                shell.ask(choices, Command::Begin);
            }
            Command::Begin(setup) => {
                shell.send(session::Command::PlayOn(setup, state.shown().clone()))
            }
            Command::Resume => {
                if let Some(own) = state.study.own() {
                    shell.send(session::Command::Resume(Box::new(own.clone())));
                }
            }
            Command::OpenFile => open_file(shell),
            Command::Share => shell.open(Share::new(state.study.annotated())),
            Command::Copy => copy(shell, &state.study.annotated(), Format::Transcript),
            Command::Picture => shell.open(Picture::new(state.shown().clone(), *symmetry)),
            Command::SetUp => {
                let reply_to = shell.reply_to(Command::TakeUp);
                shell.open(SetUp::new(state.shown().position(), *symmetry, reply_to));
            }
            Command::TakeUp(Some((position, purpose))) => {
                self.take_up(position, purpose);
                self.begin(context, shell);
            }
            Command::TakeUp(None) if self.awaits_position => shell.close(),
            Command::TakeUp(None) => {}
        }
    }

    fn hear(&mut self, event: session::Event, _: &mut CoachContext, shell: &mut Shell<Command>) {
        let key = match event {
            session::Event::Coach(CoachEvent::DrillFiled) => "review.filed",
            session::Event::Coach(CoachEvent::SolutionKept) => "study.solution-kept",
            session::Event::Coach(event) if std::mem::take(&mut self.is_preparing) => {
                return adding::report(event, shell);
            }
            _ => return,
        };
        shell.mention(shell.language.text(key));
    }

    /// Another board is about to come up, and will want the engine.
    fn receive(&mut self, event: &Event, _: &mut CoachContext, _: &mut Shell<Command>) -> bool {
        if matches!(event, Event::Pasted(_) | Event::Link(_) | Event::Opened(_)) {
            self.state.analyzer.solve(None);
        }
        false
    }

    fn update(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.begin(context, shell);
        self.state.follow_records(context);
        let StudyState { study, analyzer, attention, stake, demonstration, .. } = &mut self.state;
        if let Some((demonstration, _)) = demonstration {
            demonstration.update(&mut self.view.board, context, shell);
        }
        if stake.game().is_none() && !self.awaits_position {
            analyzer.work(study, *attention, context.engine);
        }
        if attention.analyses {
            if let Some(command) = analyzer.solution_to_keep(study) {
                shell.send(session::Command::Study(command));
                shell.go_on_with(Command::Recall(Vec::new()));
            }
            self.file_drills(shell);
            self.comment(context, shell);
        }
    }
}
