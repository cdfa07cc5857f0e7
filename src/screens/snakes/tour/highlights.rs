//! A match in half a minute: the decisive bites of its best battles, and the score as it grows.

use super::page::Page;
use crate::audio::{Effect, SnakeEffect, Tune};
use crate::narrator::Weight;
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::screens::snakes::art;
use crate::screens::snakes::show::{
    Banner, Beat, Commentator, Layout, Pace, Playback, Score, fireworks, plate, scoreboard, stadium,
};
use crate::session::SnakeContext;
use crate::snakes::{Chronicle, winner};
use crate::text::Language;
use crate::workbench::{Align, Button, GAP_X, GAP_Y, Key, Rect, Ui};

/// It answers when the player wants the table.
pub struct Highlights {
    page: Page,
    /// By battle.
    is_shown: Vec<bool>,
    round: usize,
    playback: Playback,
    /// How many battles are in the score.
    counted: usize,
    is_paused: bool,
    ended_at: Option<f64>,
    commentator: Commentator,
    to_table: ReplyTo<()>,
}

pub enum Command {
    Close,
    Pause,
    Table,
}

impl Screen for Highlights {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Snakes)
    }

    fn update(&mut self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        let now = shell.now.seconds;
        while !self.is_paused && self.ended_at.is_none() {
            if self.counted == self.round && self.playback.close_up().is_none() {
                self.count(context, shell);
            }
            match self.playback.beat(now, Pace::Directed) {
                None => return shell.animate(),
                Some(Beat::Step) => self.playback.advance(now, context.narrator),
                Some(Beat::End) if self.playback.close_up().is_some() => {
                    self.playback.skip_to_end()
                }
                Some(Beat::End) if self.counted < self.is_shown.len() => {
                    self.round += 1;
                    self.playback = clip(&self.page, self.round, self.is_shown[self.round]);
                }
                Some(Beat::End) => {
                    self.ended_at = Some(now);
                    context.narrator.play(if self.page.is_won_by_a_player() {
                        &Effect::Win
                    } else {
                        &Effect::Loss
                    });
                    context.narrator.say(&self.page.verdict(shell.language), Weight::Verdict);
                }
            }
        }
    }

    fn obey(&mut self, command: Command, _: &mut SnakeContext, shell: &mut Shell<Command>) {
        match command {
            Command::Close => shell.close(),
            Command::Pause => {
                self.is_paused ^= true;
                self.playback.hold();
            }
            Command::Table => {
                self.to_table.send(());
                shell.close();
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &SnakeContext) -> Option<Command> {
        let (language, page, is_still) =
            (ui.language, &self.page, context.preferences.reduces_motion);
        let closed = ui.title_bar(&page.title).then_some(Command::Close);
        let layout = Layout::new(ui);
        stadium(ui, &layout, page.arena, &self.playback, None, is_still);
        let points = page.played.points_after(self.counted);
        let score = |(entrant, (coat, points))| Score {
            figure: page.figure(entrant, self.counted),
            coat,
            points,
            is_backed: false,
        };
        let scores: Vec<_> = page.coats().into_iter().zip(points).enumerate().map(score).collect();
        scoreboard(
            ui,
            layout.board,
            &scores,
            page.played.points().into_iter().fold(1, u32::max),
            None,
        );
        self.battles(ui, &layout);
        Commentator::show(ui, layout.commentary, context);
        if let Some(since) = self.ended_at {
            if page.is_won_by_a_player() && !is_still {
                fireworks(ui, layout.field, ui.now - since, 7);
            }
            let figure = page.played.winner().map(|entrant| page.figure(entrant, self.counted));
            let text = if page.note.is_empty() { &page.scores(self.counted) } else { &page.note };
            Banner { figure, headline: Some(&page.verdict(language)), text }.show(ui, layout.field);
        }
        closed.or(self.buttons(ui, layout.buttons))
    }
}

impl Highlights {
    pub fn new(page: Page, to_table: ReplyTo<()>) -> Highlights {
        let (is_shown, commentator) =
            (page.played.highlights(), Commentator::new(page.played.seed));
        let playback = clip(&page, 0, is_shown[0]);
        Highlights {
            page,
            is_shown,
            round: 0,
            playback,
            counted: 0,
            is_paused: false,
            ended_at: None,
            commentator,
            to_table,
        }
    }

    /// Adds the battle on the screen to the score, with a word if it was one of the highlights.
    fn count(&mut self, context: &mut SnakeContext, shell: &mut Shell<Command>) {
        let (played, language) = (&self.page.played, shell.language);
        self.counted += 1;
        context.narrator.play(&Effect::Snake(SnakeEffect::Tally(self.round)));
        if !self.is_shown[self.round] {
            return;
        }
        shell.announce(format!("{}. {}", self.progress(language), self.page.scores(self.counted)));
        let [before, after] = [self.round, self.counted].map(|it| winner(&played.points_after(it)));
        let (key, entrant) = match after.filter(|_| before != after) {
            Some(leader) => ("snakes.say-lead", Some(leader)),
            None => ("snakes.say-round", winner(&played.rounds[self.round].lengths)),
        };
        if let Some(entrant) = entrant
            .filter(|_| self.counted < self.is_shown.len() && !context.narrator.is_speaking())
        {
            let name = &played.entrants[entrant].name;
            self.commentator.say(
                key,
                &[("name", name), ("number", &self.counted)],
                language,
                context.narrator,
            );
        }
    }

    fn progress(&self, language: Language) -> String {
        language.format(
            "snakes.battle-of",
            &[("number", &(self.round + 1)), ("count", &self.is_shown.len())],
        )
    }

    /// A lamp for each battle, lit in its winner's colour. Where there is room, the last winner too.
    fn battles(&self, ui: &mut Ui, layout: &Layout) {
        let (played, coats) = (&self.page.played, self.page.coats());
        for (index, round) in played.rounds.iter().enumerate() {
            let won =
                winner(&round.lengths).map_or(ui.theme.faint, |it| art::shades(coats[it].skin)[0]);
            let lamp = layout.timeline.column(index, played.rounds.len(), 2);
            ui.canvas.fill(lamp, if index < self.counted { won } else { ui.theme.panel });
        }
        if self.ended_at.is_none() {
            plate(
                ui,
                layout.field.inset(8, 4),
                &self.progress(ui.language),
                Align::Left,
                ui.theme.accent,
            );
        }
        let Some(caption) = layout.caption else { return };
        let (chronicle, step) = (self.playback.chronicle(), self.playback.step());
        let biter = chronicle
            .decisive_bite()
            .filter(|_| self.playback.close_up().is_some())
            .map(|it| it.biter);
        let (key, seat) = match biter {
            Some(_) => ("snakes.round-bite", biter),
            None => ("snakes.round-won", chronicle.leader(step)),
        };
        ui.well(layout.card);
        seat.inspect(|&seat| {
            self.playback.figure(seat).crowned(false).draw(ui.canvas, layout.card)
        });
        let words = match seat {
            Some(seat) => ui.language.format(key, &[("name", &chronicle.snakes()[seat].name)]),
            None => ui.language.text("snakes.tied").to_owned(),
        };
        ui.centered_paragraph(caption, &words, ui.theme.text);
    }

    fn buttons(&self, ui: &mut Ui, area: Rect) -> Option<Command> {
        let (language, is_running) = (ui.language, self.ended_at.is_none());
        let [_, upper, lower] = area.rows(GAP_Y);
        let pause = Button::new(language.text(if self.is_paused {
            "snakes.go-on"
        } else {
            "snakes.pause"
        }));
        let table = Button::primary(language.text("snakes.to-table")).lit(!is_running);
        let typed = (is_running && ui.key(Key::Char('p'))).then_some(Command::Pause);
        let buttons = [(pause.enabled(is_running), Command::Pause), (table, Command::Table)];
        typed.or(ui.buttons(ui.by_shape([upper, lower], area.columns(GAP_X)), buttons))
    }
}

/// A battle in close-up at its decisive bite, or else at its end. Each entrant keeps its coat.
fn clip(page: &Page, round: usize, is_shown: bool) -> Playback {
    let (round, coats) = (&page.played.rounds[round], page.coats());
    let chronicle = Chronicle::new(page.played.seated(round), round.seed);
    let bite = chronicle.decisive_bite().filter(|_| is_shown);
    let mut playback =
        Playback::new(chronicle, round.seating.iter().map(|&it| coats[it]).collect());
    match bite {
        Some(bite) => playback.close_in(bite),
        None => playback.skip_to_end(),
    }
    playback
}
