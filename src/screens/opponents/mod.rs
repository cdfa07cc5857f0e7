//! The ladder of opponents. Nobody is locked.

mod dossier;
mod ladder;

use dossier::Wish;
use ladder::Pick;

use super::ending::Ending;
use super::frame::screen::{Kind, Screen, Shell};
use super::parts::copper::{NIGHT, gradient};
use super::parts::stars;
use crate::engine::Level;
use crate::narrator::Cue;
use crate::records::{PlayerId, Settings, Statistics, StoredGame};
use crate::session::{self, PlayContext, StatisticsCache, brings_ending};
use crate::workbench::{GAP_X, GAP_Y, Rect, Ui};

const DOSSIER_WIDTHS: (i32, i32) = (256, 380);

#[derive(Default)]
pub struct Opponents {
    career: StatisticsCache,
    /// Until the player picks one, the next to beat.
    picked: Option<Level>,
}

pub enum Command {
    Pick(Level),
    /// Where there is no room beside the ladder, the dossier is a window.
    OpenDossier(Level),
    Wish(Wish, Level),
    Player(PlayerId),
    Close,
}

fn player(context: &PlayContext) -> PlayerId {
    context.preferences.settings.setup.players[0]
}

fn grant<C: 'static>(wish: Wish, level: Level, context: &PlayContext, shell: &mut Shell<C>) {
    let player = player(context);
    match wish {
        Wish::Play => shell.send(session::Command::Challenge(player, level)),
        Wish::Ending => {
            let history = context.store.history();
            let is_theirs = |it: &&StoredGame| it.color_of(player).is_some() && brings_ending(it);
            if let Some(win) = history.iter().filter(is_theirs).max_by_key(|it| it.ended) {
                shell.open(Ending::new(win, player, context));
            }
        }
    }
}

impl Screen for Opponents {
    type Command = Command;
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut PlayContext, shell: &mut Shell<Command>) {
        if !self.career.follow(player(context), context.store) {
            shell.animate();
        }
    }

    fn obey(&mut self, command: Command, context: &mut PlayContext, shell: &mut Shell<Command>) {
        match command {
            Command::Pick(level) => {
                self.picked = Some(level);
                context.narrator.cue(Cue::Introduces(level));
            }
            Command::OpenDossier(level) => {
                shell.go_on_with(Command::Pick(level));
                shell.open(DossierWindow { level, statistics: self.career.statistics().clone() });
            }
            Command::Wish(wish, level) => grant(wish, level, context, shell),
            Command::Player(id) => {
                let mut settings: Settings = context.preferences.settings;
                settings.setup.players[0] = id;
                self.picked = None;
                shell.send(session::Command::ChangeSettings(settings));
            }
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<Command> {
        let (language, statistics) = (ui.language, self.career.statistics());
        let won: u32 = Level::all().map(|level| u32::from(statistics.stars(level))).sum();
        let all = Level::all().len() as u32 * u32::from(stars::MOST);
        let title = format!("{}  ★ {won}/{all}", language.text("opponents.title"));
        let closed = ui.title_bar(&title).then_some(Command::Close);
        gradient(ui, ui.room(), &NIGHT);
        let mut room = ui.room().inset(ui.by_shape(4, 2), 2);
        let selected = self.picked.unwrap_or_else(|| statistics.next_opponent());
        let side_width = (room.width - ladder::grid(room).columns * (ladder::CARD.0 + 4))
            .clamp(DOSSIER_WIDTHS.0, DOSSIER_WIDTHS.1);
        let mut side = room.cut_right(ui.by_shape(side_width, 0)).inset(GAP_Y, 3);
        let has_roster = context.store.players().len() > 1;
        let roster =
            has_roster.then(|| ui.cut_row(if ui.is_tall() { &mut room } else { &mut side }));
        let grid = ladder::grid(room);
        ui.require(room.width >= grid.columns * ladder::CARD.0);
        let picked = ladder::show(ui, grid, selected, statistics).map(|pick| match pick {
            Pick::Chosen(level) if ui.is_tall() => Command::OpenDossier(level),
            Pick::Chosen(level) if level == selected && ui.hand.uses_keyboard => {
                Command::Wish(Wish::Play, level)
            }
            Pick::Chosen(level) | Pick::Pointed(level) => Command::Pick(level),
        });
        let wish = (!ui.is_tall()).then(|| dossier::show(ui, side, selected, statistics, context));
        let switched = roster.and_then(|row| show_roster(ui, row, context));
        closed.or(picked).or(switched).or(wish.flatten().map(|it| Command::Wish(it, selected)))
    }
}

fn show_roster(ui: &mut Ui, row: Rect, context: &PlayContext) -> Option<Command> {
    let (language, mut chosen) = (ui.language, player(context));
    let name = |&id: &PlayerId| context.store.player_name(id, language).to_owned();
    let row = row.inset(ui.by_shape(0, GAP_X), 0);
    let is_changed =
        ui.cycle(row, language.text("new.player"), &mut chosen, &context.store.players(), name);
    is_changed.then_some(Command::Player(chosen))
}

struct DossierWindow {
    level: Level,
    statistics: Statistics,
}

impl Screen for DossierWindow {
    /// `None` only closes it.
    type Command = Option<Wish>;
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Window;

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<Option<Wish>> {
        let window =
            ui.window(&ui.language.level_title(self.level), DOSSIER_WIDTHS.1, dossier::height(ui));
        let wish = dossier::show(ui, window.inside, self.level, &self.statistics, context);
        (wish.is_some() || window.is_closed).then_some(wish)
    }

    fn obey(
        &mut self,
        wish: Option<Wish>,
        context: &mut PlayContext,
        shell: &mut Shell<Option<Wish>>,
    ) {
        shell.close();
        if let Some(wish) = wish {
            grant(wish, self.level, context, shell);
        }
    }
}
