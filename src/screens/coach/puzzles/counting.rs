//! Counting: the moves to the end stand numbered on the board, and the player tells the margin.

use crate::audio::Effect;
use crate::engine::{Color, Game, Position, SquareSet};
use crate::narrator::Mood;
use crate::records::PlayerId;
use crate::screens::board::{BoardView, Scene};
use crate::screens::coach::demonstration::Demonstration;
use crate::screens::coach::exercise::Exercise;
use crate::screens::coach::stage::plate;
use crate::screens::coach::voice::CoachVoice;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::coach::{Count, endgame_with};
use crate::session::{CoachContext, Preferences};
use crate::workbench::{Button, Key, Rgb, Ui};

/// The empty squares at first and at most. Every second right answer in a row adds one.
const EMPTIES: (usize, usize) = (4, 10);
/// A colour that no disc has.
const OWN_MOVE: Rgb = Rgb(0x27E);

pub struct Counting {
    player: PlayerId,
    /// Right answers in a row, before this one.
    streak: usize,
    count: Count,
    guess: i32,
    /// The line, played out once the answer is given.
    proof: Option<Demonstration>,
    board: BoardView,
    voice: CoachVoice,
}

#[derive(Clone, Copy)]
pub enum Command {
    Shift(i32),
    Answer,
    Next,
    Leave,
}

impl Counting {
    pub fn new(player: PlayerId, streak: usize, context: &CoachContext) -> Counting {
        let empties = (EMPTIES.0 + streak / 2).min(EMPTIES.1);
        let count = Count::new(endgame_with(empties, player, context).recipe);
        let (guess, proof, board, voice) = Default::default();
        Counting { player, streak, count, guess, proof, board, voice }
    }

    fn is_right(&self) -> bool {
        self.count.task().is_some_and(|(_, value)| value.score.whole_discs() == self.guess)
    }

    fn words(&self, preferences: Preferences) -> (String, Mood) {
        let language = preferences.language;
        let Some((position, value)) = self.count.task() else {
            let key = if self.count.has_failed() { "coach.no-engine" } else { "puzzle.making" };
            return (language.text(key).to_owned(), Mood::Thinking);
        };
        let (key, mood) = match self.proof {
            None => ("counting.task", Mood::Calm),
            Some(_) if self.is_right() => ("counting.right", Mood::Pleased),
            Some(_) => ("counting.wrong", Mood::Worried),
        };
        let (color, margin) =
            (preferences.color_name(position.to_move()), signed(value.score.whole_discs()));
        let moves: Vec<_> = value.line.iter().filter_map(|it| Some(it.square()?.name())).collect();
        let blanks = [
            ("color", &color as _),
            ("moves", &moves.join(" ") as _),
            ("margin", &margin as _),
            ("streak", &(self.streak + 1) as _),
        ];
        (language.format(key, &blanks), mood)
    }

    fn show_board(&mut self, ui: &mut Ui, preferences: Preferences, layout: &Exercise) {
        let task = self.count.task();
        let scene = match (&self.proof, task) {
            (Some(proof), _) => Scene::after(proof.game()),
            (None, Some((position, _))) => Scene::still(position),
            (None, None) => Scene { hidden: !SquareSet::EMPTY, ..Scene::still(Position::OTHELLO) },
        };
        // A screen reader can go over a board that takes input.
        self.board.show(ui, preferences, layout.board, Scene { takes_input: true, ..scene });
        let color = task.map_or(Color::Black, |(position, _)| position.to_move());
        let played = self.proof.as_ref().map_or(0, |proof| proof.progress().0.len());
        let line = task.iter().flat_map(|(_, value)| value.line.iter().enumerate());
        for ((ply, square), number) in
            line.filter_map(|(ply, it)| Some((ply, it.square()?))).zip(1..)
        {
            if ply >= played {
                let ink = if ply % 2 == 0 { OWN_MOVE } else { ui.theme.dark };
                plate(ui, layout.board.cell(square), &number.to_string(), ink);
            }
        }
        layout.show_cards(ui, preferences, scene, color);
    }
}

fn signed(margin: i32) -> String {
    if margin == 0 { "0".to_owned() } else { format!("{margin:+}") }
}

impl Screen for Counting {
    type Command = Command;
    type Uses<'a> = CoachContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut CoachContext, shell: &mut Shell<Command>) {
        self.count.work(context.engine);
        if let Some(proof) = &mut self.proof {
            proof.update(&mut self.board, context, shell);
        }
        self.voice.announce(shell, &self.words(context.preferences).0);
    }

    fn obey(&mut self, command: Command, context: &mut CoachContext, shell: &mut Shell<Command>) {
        match (command, self.count.task()) {
            (Command::Leave, _) => shell.close(),
            (Command::Shift(step), _) => {
                self.guess = (self.guess + step).clamp(-64, 64);
                shell.announce(signed(self.guess));
            }
            (Command::Answer, Some((position, value))) => {
                self.proof = Some(Demonstration::new(
                    Game::new(position),
                    &value.line,
                    SquareSet::EMPTY,
                    shell.now.seconds,
                ));
                context.narrator.play(if self.is_right() {
                    &Effect::Success
                } else {
                    &Effect::Failure
                });
            }
            (Command::Answer, None) => {}
            (Command::Next, _) => {
                *self = Counting::new(
                    self.player,
                    if self.is_right() { self.streak + 1 } else { 0 },
                    context,
                )
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &CoachContext) -> Option<Command> {
        let (language, preferences) = (ui.language, context.preferences);
        let left = ui.title_bar(language.text("training.counting")).then_some(Command::Leave);
        let (layout, (words, mood)) = (Exercise::layout(ui), self.words(preferences));
        let is_open = self.count.task().is_some() && self.proof.is_none();
        let is_on_board = ui.has_focus(layout.board.0);
        let typed = ui.take_key(|key| match key {
            Key::Char('-') if is_open => Some(Command::Shift(-2)),
            Key::Char('+') if is_open => Some(Command::Shift(2)),
            Key::Enter if is_on_board => {
                Some(if self.proof.is_some() { Command::Next } else { Command::Answer })
            }
            _ => None,
        });
        self.show_board(ui, preferences, &layout);
        layout.show_coach(ui, context, mood, &words);
        let say = language.format("counting.say", &[("margin", &signed(self.guess))]);
        let middle = match self.proof.is_some() || self.count.has_failed() {
            true => (Button::primary(language.text("coach.next")), Command::Next),
            false => (Button::primary(&say).enabled(is_open), Command::Answer),
        };
        let shift = |label, step| (Button::new(label).enabled(is_open), Command::Shift(step));
        layout.show_buttons(ui, [shift("-2", -2), middle, shift("+2", 2)]).or(typed).or(left)
    }
}
