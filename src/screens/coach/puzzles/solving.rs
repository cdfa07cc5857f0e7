//! One puzzle on the board, with the coach defending.

use super::source::Source;
use crate::engine::job::Report;
use crate::engine::puzzle::{Attempt, Standing};
use crate::engine::review::Verdict;
use crate::engine::{Color, Game, Move, Position, Square, SquareSet};
use crate::platform::Event;
use crate::records::{PlayerId, SOLVED_TO_PASS};
use crate::screens::board::{BoardView, Scene, draw_hint};
use crate::screens::coach::demonstration::{Demonstration, seen_at};
use crate::screens::coach::errand::Errand;
use crate::screens::coach::stage::{Exercise, Mouth, mark, panel, show_words};
use crate::screens::coach::words::{explanation, last_move, visible_reason};
use crate::screens::{Desk, Screen};
use crate::voice::Effect;
use crate::workbench::{Button, Key, Ui};

#[derive(Clone, Copy)]
enum Command {
    Hint,
    ShowWhy,
    Again,
    Next,
    Retry,
}

pub struct Solving {
    player: PlayerId,
    source: Source,
    /// `None` while the engine makes the puzzle.
    attempt: Option<Attempt>,
    /// Whether the first try succeeded, once that is settled.
    first_try: Option<bool>,
    /// This try has had its fanfare or its groan.
    has_ended: bool,
    shows_hint: bool,
    /// When the last move has been seen, so that the coach may answer or pass.
    ready_at: f64,
    refutation: Option<Demonstration>,
    errand: Errand,
    board: BoardView,
    mouth: Mouth,
}

impl Solving {
    pub fn new(player: PlayerId, source: Source) -> Solving {
        Solving {
            player,
            source,
            attempt: if let Source::Drill(puzzle) = source {
                Some(Attempt::new(puzzle))
            } else {
                None
            },
            first_try: None,
            has_ended: false,
            shows_hint: false,
            ready_at: 0.0,
            refutation: None,
            errand: Errand::default(),
            board: BoardView::default(),
            mouth: Mouth::default(),
        }
    }

    fn standing(&self) -> Standing<'_> {
        self.attempt.as_ref().map_or(Standing::Waiting, Attempt::standing)
    }

    fn play(&mut self, played: Move, desk: &mut Desk) {
        let Some(attempt) = &mut self.attempt else { return };
        let ready_at = seen_at(attempt.game(), played, desk);
        if attempt.play(played).is_err() {
            return desk.narrator.play(&Effect::Buzz);
        }
        (self.ready_at, self.shows_hint) = (ready_at, false);
        desk.narrator.position_changed();
        desk.announce(last_move(attempt.game(), desk));
        desk.animate();
    }

    fn settle_first_try(&mut self, is_solved: bool, desk: &mut Desk) {
        if let (None, Some(attempt)) = (self.first_try, &self.attempt) {
            let (source, puzzle, now) = (self.source, attempt.game().start(), desk.now);
            desk.records
                .update_practice(self.player, |it| source.note_try(it, puzzle, is_solved, now));
            self.first_try = Some(is_solved);
        }
    }

    fn end_try(&mut self, is_solved: bool, desk: &mut Desk) {
        if std::mem::replace(&mut self.has_ended, true) {
            return;
        }
        desk.narrator.play(if is_solved { &Effect::Success } else { &Effect::Failure });
        self.settle_first_try(is_solved, desk);
        if let (Source::Daily(day), true) = (self.source, is_solved) {
            desk.records.update_practice(self.player, |practice| practice.solve_daily(day));
        }
    }

    /// Whether this very puzzle completed its grade.
    fn has_passed_grade(&self, desk: &Desk) -> bool {
        let Source::Graded(grade, _) = self.source else { return false };
        let solved = desk.records.practice(self.player).progress(grade).solved;
        self.first_try == Some(true) && solved == SOLVED_TO_PASS
    }

    fn obey(&mut self, command: Command, desk: &mut Desk) {
        match command {
            Command::Hint => {
                self.settle_first_try(false, desk);
                self.shows_hint = true;
            }
            Command::ShowWhy => self.refutation = self.refute(desk),
            Command::Again => {
                self.attempt.iter_mut().for_each(Attempt::restart);
                (self.has_ended, self.shows_hint, self.refutation) = (false, false, None);
            }
            Command::Next => {
                // A puzzle that is skipped counts as missed, and so comes back.
                self.settle_first_try(false, desk);
                self.move_on(desk);
            }
            Command::Retry => self.errand.retry(),
        }
    }

    /// Best play by both sides after the slip, to the bitter end.
    fn refute(&self, desk: &Desk) -> Option<Demonstration> {
        let Standing::Slipped(verdict) = self.standing() else { return None };
        let (game, line) = (self.attempt.as_ref()?.game().clone(), &verdict.played.line[1..]);
        let marks = visible_reason(&verdict).map_or(SquareSet::EMPTY, |reason| reason.squares);
        Some(Demonstration::new(game, line, marks, desk))
    }

    fn move_on(&mut self, desk: &mut Desk) {
        self.leave(desk);
        let practice = desk.records.practice(self.player);
        if let Some(next) = self.source.successor(&practice, self.has_passed_grade(desk), desk.now)
        {
            desk.open(Solving::new(self.player, next));
        }
    }

    fn leave(&mut self, desk: &mut Desk) {
        self.errand.cancel(desk);
        desk.narrator.hush();
        desk.close();
    }

    fn words(&self, desk: &Desk) -> String {
        let language = desk.language();
        let Some(attempt) = self.attempt.as_ref().filter(|_| !self.errand.has_failed()) else {
            let key = if self.errand.has_failed() { "coach.no-engine" } else { "puzzle.making" };
            return language.text(key).to_owned();
        };
        let game = attempt.game();
        let key = match attempt.standing() {
            Standing::Slipped(verdict) => return slip(&verdict, desk),
            Standing::ToPlay(advice) if self.shows_hint => {
                return language.format("puzzle.hint", &[("move", &advice)]);
            }
            Standing::Solved if self.has_passed_grade(desk) => "puzzle.passed",
            Standing::Solved if self.first_try == Some(false) => "puzzle.solved-at-last",
            Standing::Solved => "puzzle.solved",
            _ if game.moves().is_empty() => "puzzle.task",
            Standing::Follows(Move::Pass) if game.position().to_move() == attempt.player() => {
                "puzzle.you-pass"
            }
            Standing::Follows(Move::Pass) => "puzzle.i-pass",
            Standing::ToPlay(_) => "puzzle.go-on",
            _ => "puzzle.thinking",
        };
        language.format(key, &[("color", &desk.color_name(attempt.player()))])
    }

    fn scene(&self, desk: &Desk) -> Scene {
        let game = self.refutation.as_ref().map(Demonstration::game);
        let scene = match game.or(self.attempt.as_ref().map(Attempt::game)) {
            Some(game) => Scene::after(game),
            None => Scene { hidden: !SquareSet::EMPTY, ..Scene::still(Position::OTHELLO) },
        };
        match self.standing() {
            Standing::ToPlay(_) => scene.inviting(desk.settings().show_legal_moves),
            _ => Scene { takes_input: true, ..scene },
        }
    }

    fn show_board(&mut self, ui: &mut Ui, desk: &mut Desk, layout: &Exercise) -> Option<Square> {
        let scene = self.scene(desk);
        let chosen = self.board.show(ui, desk, layout.board, scene);
        if let (Standing::ToPlay(Move::Place(advice)), true) = (self.standing(), self.shows_hint) {
            draw_hint(ui, layout.board.cell(advice));
        }
        if let Some(refutation) = &self.refutation {
            mark(ui, layout.board, refutation.marks());
        }
        let color = self.attempt.as_ref().map_or(Color::Black, Attempt::player);
        layout.show_cards(ui, desk, scene, color);
        chosen.filter(|_| scene.invites_move)
    }

    fn show_buttons(&self, ui: &mut Ui, layout: &Exercise) -> Option<Command> {
        let standing = self.standing();
        let has_slipped = matches!(standing, Standing::Slipped(_));
        let has_moved = self
            .attempt
            .as_ref()
            .map(Attempt::game)
            .map(Game::moves)
            .is_some_and(|it| !it.is_empty());
        let button = |key| Button::new(ui.language.text(key));
        let first = match standing {
            _ if self.errand.has_failed() => (button("coach.retry"), Command::Retry),
            Standing::Slipped(_) => (button("coach.why"), Command::ShowWhy),
            _ => (
                button("game.hint").enabled(matches!(standing, Standing::ToPlay(_))),
                Command::Hint,
            ),
        };
        let again = button("coach.again").enabled(has_moved).lit(has_slipped);
        let next = button(match self.first_try {
            None => "coach.skip",
            Some(_) if matches!(self.source, Source::Daily(_)) => "coach.done",
            Some(_) => "coach.next",
        });
        let next = next.enabled(self.attempt.is_some()).lit(standing == Standing::Solved);
        let buttons = [first, (again, Command::Again), (next, Command::Next)];
        layout.show_buttons(ui, buttons)
    }

    /// Once a try has ended, Enter does what the lit button does.
    fn shortcut(&self, key: Key, board_has_focus: bool) -> Option<Command> {
        let is_enter = key == Key::Enter && board_has_focus;
        match (key, self.standing()) {
            (Key::Char('t' | 'T'), Standing::ToPlay(_)) => Some(Command::Hint),
            (Key::Char('w' | 'W'), Standing::Slipped(_)) => Some(Command::ShowWhy),
            (_, Standing::Slipped(_)) if is_enter => Some(Command::Again),
            (_, Standing::Solved) if is_enter => Some(Command::Next),
            _ => None,
        }
    }
}

impl Screen for Solving {
    fn is_window(&self) -> bool {
        false
    }

    fn update(&mut self, desk: &mut Desk) {
        if let Some(refutation) = &mut self.refutation {
            refutation.update(desk);
        }
        match self.standing() {
            Standing::Follows(played) if desk.now.seconds >= self.ready_at => {
                self.play(played, desk)
            }
            Standing::Follows(_) => desk.wake_at(self.ready_at),
            Standing::Slipped(_) => self.end_try(false, desk),
            Standing::Solved => self.end_try(true, desk),
            Standing::Unsound => {
                if let Source::Drill(puzzle) = self.source {
                    desk.records.update_practice(self.player, |it| it.remove_drill(puzzle));
                }
                return self.move_on(desk);
            }
            Standing::Waiting | Standing::ToPlay(_) => {}
        }
        match (&self.attempt, self.source.recipe()) {
            _ if !self.errand.is_idle(desk) => {}
            (Some(attempt), _) => self.errand.ask(desk, attempt.open_questions()),
            (None, Some(recipe)) => self.errand.order(desk, recipe),
            (None, None) => {}
        }
        let words = self.words(desk);
        let is_fresh = self.attempt.as_ref().is_some_and(|it| it.game().moves().is_empty());
        if is_fresh || self.has_ended || self.shows_hint {
            self.mouth.speak(desk, &words);
        } else if self.errand.has_failed() {
            self.mouth.announce(desk, &words);
        }
    }

    fn hear(&mut self, event: &Event, desk: &mut Desk) -> bool {
        self.errand.hear(event, desk, |report| match (report, &mut self.attempt) {
            (Report::Puzzle(puzzle), attempt) => *attempt = Some(Attempt::new(*puzzle)),
            (_, Some(attempt)) => attempt.notebook.hear(report),
            (_, None) => {}
        })
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if ui.title_bar(&self.source.title(ui.language)) {
            self.leave(desk);
        }
        let layout = Exercise::layout(ui);
        let board_has_focus = ui.has_focus(layout.board.0);
        let typed = ui.take_key(|key| self.shortcut(key, board_has_focus));
        if let Some(square) = self.show_board(ui, desk, &layout) {
            self.play(square.into(), desk);
        }
        let room = panel(ui, layout.words);
        show_words(ui, desk, room, &self.words(desk));
        if let Some(command) = self.show_buttons(ui, &layout).or(typed) {
            self.obey(command, desk);
            ui.focus_on(layout.board.0);
        }
    }
}

/// What the slip has led to, and why. The winning move stays a secret for the next try.
fn slip(verdict: &Verdict, desk: &Desk) -> String {
    let discs = -verdict.played.score.whole_discs();
    let key = if discs == 0 { "puzzle.drawn" } else { "puzzle.lost" };
    let result =
        desk.language().format(key, &[("move", &verdict.played.played), ("discs", &discs)]);
    match visible_reason(verdict) {
        Some(reason) => format!("{result} {}", explanation(reason.flaw, verdict, desk)),
        None => result,
    }
}
