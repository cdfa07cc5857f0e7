//! The final evaluation: the discs are counted, the opponent reacts, and the next step is one press.

mod aftermath;
mod asking;
mod honours;
mod layout;
mod milestone;
mod payoff;
mod timeline;
mod words;

use layout::Layout;
use timeline::Timeline;

use super::board::{BoardView, Scene};
use super::decor::{Decor, Places, Scenery};
use super::film::Filming;
use super::frame::screen::{Kind, ReplyTo, Screen, Shell};
use super::new_game::NewGame;
use super::opponents::Opponents;
use super::parts::bubble::bubble;
use super::parts::celebration;
use super::parts::face::Face;
use super::parts::stars;
use super::study::StudyBoard;
use crate::audio::Effect;
use crate::engine::{ByColor, Color, Level, SquareSet};
use crate::narrator::{Cue, Mood};
use crate::records::{Ending, PlayerId, StoredGame};
use crate::session::{self, Earnings, Event, Honour, PlayContext, Sequel};
use crate::table;
use crate::text::Language;
use crate::workbench::{Align, Button, Key, Ui, text_height};

/// Of the opponent's rim, there is room for this much round the small board.
const RIM: [i32; 4] = [8, 12, 3, 3];

pub struct Finale {
    stored: StoredGame,
    computers: ByColor<bool>,
    face: Face,
    earnings: Option<Earnings>,
    timeline: Timeline,
    board: BoardView,
    has_begun: bool,
    /// What the opponent has to say, from the verdict on.
    last_word: Option<LastWord>,
    keep_last_word: ReplyTo<LastWord>,
    stars_sounded: u8,
    honours: Vec<Honour>,
    honours_sounded: usize,
    /// Those still to come, and the step that the player has chosen before they did.
    sequels: Vec<Sequel>,
    deferred: Option<session::Command>,
    scenery: Scenery,
}

#[derive(Clone)]
pub struct LastWord {
    language: Language,
    text: String,
}

#[derive(Clone)]
pub enum Command {
    Send(session::Command),
    PressEarly,
    Review,
    Film,
    Named(PlayerId),
    Choose,
    Close,
}

impl Finale {
    /// Of the game on the table. One that has had its `last_word` is shown as it ended.
    pub fn new(
        context: &mut PlayContext,
        now: f64,
        last_word: Option<LastWord>,
        keep_last_word: ReplyTo<LastWord>,
    ) -> Option<Finale> {
        let active = context.active?;
        let (stored, levels) = (active.table().stored().clone(), active.levels());
        let discs = Color::ALL.map(|side| stored.game.position().count(side)).into_iter().max()?;
        let first = stored.winner().unwrap_or(Color::Black);
        let face = match [first, !first].into_iter().find(|&side| levels[side].is_some()) {
            Some(side) => Face { level: levels[side], mood: active.mood(side) },
            None => Face { level: None, mood: Mood::Pleased },
        };
        let is_new = last_word.is_none();
        let earnings = Earnings::of(&stored, context.store);
        let honours = Honour::all_of(&stored, earnings.as_ref());
        let sequels = earnings.as_ref().filter(|_| is_new).map(|it| Sequel::all_of(&stored, it));
        Some(Finale {
            honours_sounded: if is_new { 0 } else { honours.len() },
            honours,
            sequels: sequels.unwrap_or_default(),
            deferred: None,
            scenery: Scenery::default(),
            earnings,
            stored,
            computers: active.computers(),
            face,
            timeline: if is_new {
                Timeline::new(now, context.preferences.pace, discs)
            } else {
                Timeline::past(discs)
            },
            board: BoardView::default(),
            has_begun: !is_new,
            last_word,
            keep_last_word,
            stars_sounded: if is_new { 0 } else { stars::MOST },
        })
    }

    /// Whether a person at this screen has won.
    fn is_triumph(&self) -> bool {
        self.stored
            .winner()
            .is_some_and(|side| !self.computers[side] && Some(side) != self.stored.friend())
    }

    fn challenger(&self) -> Option<Level> {
        self.earnings.as_ref()?.next
    }

    fn say_last_word(&mut self, context: &mut PlayContext) {
        let cue = match self.stored.ending {
            Ending::Resigned(by) => Cue::Resigned { by },
            Ending::OutOfTime(side) => Cue::OutOfTime(side),
            _ => Cue::Verdict { position: self.stored.game.position(), computers: self.computers },
        };
        let text = context.narrator.cue(cue).unwrap_or_default();
        let last_word = LastWord { language: context.preferences.language, text };
        self.keep_last_word.send(self.last_word.insert(last_word).clone());
    }

    fn give_verdict(&mut self, context: &mut PlayContext, shell: &mut Shell<Command>) {
        self.say_last_word(context);
        match (self.is_triumph(), self.earnings.as_ref().and(self.stored.winner())) {
            _ if !self.honours.is_empty() => {}
            (true, _) => context.narrator.play(&Effect::Win),
            (false, Some(_)) => context.narrator.play(&Effect::Loss),
            (false, None) => {}
        }
        shell.announce(self.summary(context).join("\n"));
    }

    /// For a screen reader.
    fn summary(&self, context: &PlayContext) -> Vec<String> {
        let (language, names) = (context.preferences.language, context.names(&self.stored));
        let counts = Scene::after(&self.stored.game).counts();
        let mut lines = vec![
            language.text("verdict.title").to_owned(),
            words::headline(&self.stored, &names, language),
        ];
        lines.extend(Color::ALL.map(|side| format!("{} {}", names[side], counts[side])));
        if let Some(earnings) = &self.earnings {
            lines.push(stars::in_words(language, earnings.stars[1]));
            lines.extend(earnings.rating.map(|[from, to]| {
                format!(
                    "{} ({:+})",
                    language.format("verdict.rating", &[("rating", &to)]),
                    to - from
                )
            }));
        }
        lines.extend(self.honours.iter().flat_map(|&it| honours::words(it, &names, language)));
        lines.extend(self.notes(context));
        lines
    }

    /// The small print, and the advice.
    fn notes(&self, context: &PlayContext) -> [String; 2] {
        let language = context.preferences.language;
        let print =
            words::small_print(&self.stored, &context.names(&self.stored), language).join(" ");
        let has_advice = |it: &&Earnings| it.is_tip_due || it.easier.is_some() || self.is_triumph();
        let earnings = self.earnings.as_ref().filter(has_advice);
        [print, earnings.and_then(|it| words::advice(it, language)).unwrap_or_default()]
    }

    fn show_count(&mut self, ui: &mut Ui, layout: &Layout, context: &PlayContext) {
        let scene = Scene::after(&self.stored.game);
        let uncounted = |side| scene.position.discs(side).skip(self.timeline.counted(ui.now));
        let faded: SquareSet = Color::ALL.into_iter().flat_map(uncounted).collect();
        let scene = Scene { faded, last_move: None, ..scene };
        let decor = Decor::of_game(self.stored.levels(), context.preferences);
        self.board.inks = decor.map(|decor| decor.inks);
        if let Some(decor) = decor {
            let places =
                Places { rim: layout.board.rim(RIM), board: layout.board, ..Places::default() };
            self.scenery.draw(ui.canvas, decor, places);
        }
        self.board.show(ui, context.preferences, layout.board, scene);
        payoff::show_tally(ui, layout.tally, scene.counts(), context.preferences);
    }

    fn show_verdict(
        &self,
        ui: &mut Ui,
        layout: &Layout,
        context: &PlayContext,
        notes: &[String; 2],
    ) {
        let headline = words::headline(&self.stored, &context.names(&self.stored), ui.language);
        ui.headline(
            layout.headline,
            &headline,
            if self.is_triumph() { ui.theme.accent } else { ui.theme.text },
        );
        honours::show_medals(ui, layout.headline, &headline, &self.honours[..self.honours_sounded]);
        let said = context.narrator.caption().or(self.last_word.as_ref().map(|it| &*it.text));
        if let Some(words) = said.filter(|words| !words.is_empty()) {
            bubble(ui, layout.bubble, layout.face, words);
        }
        if let Some(earnings) = &self.earnings {
            let is_covered = ui.is_tall() && ui.now < self.timeline.banner_at(self.honours.len());
            payoff::show_awards(ui, layout.awards, earnings, self.timeline, is_covered);
        }
        if let Some(level) = self.challenger().filter(|_| !layout.challenger.is_empty()) {
            payoff::show_challenger(ui, layout.challenger, level);
        }
        let mut rest =
            layout.notes.centered(layout.notes.width, notes_height(notes, layout.notes.width));
        for (note, ink) in
            notes.iter().zip([ui.theme.faint, ui.theme.text]).filter(|it| !it.0.is_empty())
        {
            ui.centered_paragraph(rest.cut_top(text_height(note, rest.width)), note, ink);
        }
    }

    fn show_steps(&self, ui: &mut Ui, layout: &Layout, context: &PlayContext) -> Option<Command> {
        let language = ui.language;
        let (again, rematch) =
            (language.text("verdict.again"), Command::Send(session::Command::Rematch));
        let next = self.earnings.as_ref().and_then(|it| Some((it.player, it.next?)));
        let name = next.map(|(_, level)| language.level_name(level)).unwrap_or_default();
        // The link may have been sent since this screen came up.
        let is_unsent = super::friends::has_result_to_send(context);
        let hint = match next {
            _ if is_unsent => "link.unsent",
            Some(_) => "verdict.click-next",
            None => "verdict.click-again",
        };
        let [onward, hint] =
            ["verdict.next", hint].map(|key| language.format(key, &[("name", &name)]));
        let choose = language.text(if self.earnings.is_some() {
            "opponents.title"
        } else {
            "verdict.change"
        });
        let [first, second] = match next {
            _ if is_unsent => [
                (language.text("link.send-result"), Command::Send(session::Command::SendLink)),
                (again, rematch),
            ],
            Some((player, level)) => [
                (&*onward, Command::Send(session::Command::Challenge(player, level))),
                (again, rematch),
            ],
            None => [(again, rematch), (choose, Command::Choose)],
        };
        let step = first.1.clone();
        let buttons = [
            (Button::primary(first.0), first.1),
            (Button::new(second.0), second.1),
            (Button::new(language.text("review.open")), Command::Review),
            (Button::new("GIF").spoken(language.text("film.title")), Command::Film),
        ];
        // A finger has the large button right below.
        if !layout.hint.is_empty() && (is_unsent || !ui.target.is_for_finger()) {
            ui.label(layout.hint, &hint, Align::Center, ui.theme.faint);
        }
        // As in 1988, a click in the verdict starts the next game.
        ui.hotspot(layout.verdict, &hint);
        let typed = ui.take_key(|key| match key {
            Key::Char('v' | 'V') => Some(Command::Send(session::Command::Rematch)),
            Key::Char('y' | 'Y') => Some(Command::Review),
            _ => None,
        });
        ui.buttons(layout.buttons, buttons).or(typed).or(ui.click(layout.verdict).map(|_| step))
    }
}

fn notes_height(notes: &[String; 2], width: i32) -> i32 {
    notes.iter().filter(|note| !note.is_empty()).map(|note| text_height(note, width)).sum()
}

impl Screen for Finale {
    type Command = Command;
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::AfterGame;

    fn update(&mut self, context: &mut PlayContext, shell: &mut Shell<Command>) {
        let (now, timeline) = (shell.now.seconds, self.timeline);
        if !std::mem::replace(&mut self.has_begun, true) && timeline.interval() > 0.0 {
            context.narrator.hush();
            context.narrator.play(&timeline.count_sound());
        }
        if now >= timeline.verdict_at() && self.last_word.is_none() {
            self.give_verdict(context, shell);
        }
        if self.last_word.as_ref().is_some_and(|it| it.language != shell.language) {
            self.say_last_word(context);
        }
        let [before, after] = self.earnings.as_ref().map_or([0; 2], |it| it.stars);
        let due = (0..after.saturating_sub(before))
            .filter(|&it| timeline.star_at(it) <= now)
            .count() as u8;
        if due > self.stars_sounded {
            self.stars_sounded = due;
            context.narrator.play(&Effect::Star(before + due));
        }
        if self.last_word.is_some() {
            self.celebrate(context, shell);
        }
    }

    fn hear(&mut self, event: Event, context: &mut PlayContext, shell: &mut Shell<Command>) {
        if matches!(event, Event::CaughtUp | Event::Cleared | Event::Table(table::Event::BrokenOff))
        {
            // A game that has only changed hands, as by the question for the name, ends as it did.
            let is_same =
                |it: &&StoredGame| it.game == self.stored.game && it.ending == self.stored.ending;
            match context.active.map(|active| active.table().stored()).filter(is_same) {
                Some(stored) => self.stored = stored.clone(),
                None => shell.close(),
            }
        }
    }

    fn obey(&mut self, command: Command, context: &mut PlayContext, shell: &mut Shell<Command>) {
        match command {
            // No hurry skips the ending, a cup or the question for the name.
            Command::Send(command) => {
                self.deferred = Some(command);
                self.go_on(context, shell);
            }
            Command::Named(player) => {
                if let Some(earnings) = &mut self.earnings {
                    earnings.player = player;
                }
            }
            Command::Film => {
                let last_word = self.last_word.as_ref().map(|it| it.text.clone());
                shell.open(Filming::of_stored(&self.stored, last_word, context))
            }
            Command::PressEarly => {
                if self.timeline.press(shell.now.seconds) {
                    context.narrator.stop_effects();
                }
            }
            Command::Review => shell.open(
                StudyBoard::of_stored(&self.stored, context.store, shell.language).reviewing(),
            ),
            Command::Choose if self.earnings.is_some() => shell.open(Opponents::default()),
            Command::Choose => {
                let choices =
                    NewGame::new(self.stored.rematch(), context.store, context.preferences);
                shell.ask(choices, |setup| Command::Send(session::Command::Begin(setup)));
            }
            Command::Close if self.last_word.is_some() => self.go_on(context, shell),
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<Command> {
        let closed = ui.title_bar(ui.language.text("verdict.title")).then_some(Command::Close);
        let (timeline, has_verdict) = (self.timeline, self.last_word.is_some());
        let is_glorious = has_verdict && self.is_triumph();
        let notes = self.notes(context);
        let layout =
            Layout::of(ui, self.challenger().is_some(), |width| notes_height(&notes, width));
        self.show_sky(ui, &layout, context.preferences.reduces_motion);
        self.show_count(ui, &layout, context);
        let mood = if has_verdict { self.face.mood } else { Mood::Thinking };
        Face { mood, ..self.face }.show(ui, layout.face, context.narrator, context.preferences);
        match has_verdict {
            true => self.show_verdict(ui, &layout, context, &notes),
            false => {
                ui.headline(layout.headline, ui.language.text("verdict.counting"), ui.theme.faint)
            }
        }
        let step =
            if ui.now >= timeline.open_at() { self.show_steps(ui, &layout, context) } else { None };
        if let Some(seconds) = timeline.celebration(ui.now).filter(|_| is_glorious) {
            celebration::confetti(ui, ui.room(), seconds);
        }
        self.show_occasion(ui, &layout, context);
        if timeline.is_running(ui.now) {
            ui.animate();
        }
        let is_early = ui.now < timeline.open_at()
            && (ui.click(ui.room()).is_some() || ui.key_if(Key::activates));
        closed.or(step).or(is_early.then_some(Command::PressEarly))
    }
}
