//! The title screen: the logo, the next opponent, and Play.

mod ceremony;
mod landscape;
mod layout;
mod link_games;

use ceremony::{Ceremony, DISCS};
use layout::Layout;

use super::board::{Palette, Scene};
use super::coach::CoachRoom;
use super::frame::screen::{Kind, Screen, Shell};
use super::game::GameScreen;
use super::menus::{self, Action, Place};
use super::parts::bubble::bubble;
use super::parts::face::Face;
use super::parts::stars::{self, Size};
use super::portrait::Emblem;
use super::snakes::PictureMenu;
use crate::audio::Tune;
use crate::engine::Level;
use crate::narrator::{Cue, Mood};
use crate::records::{Mode, StoredGame};
use crate::session::{self, Event, LinkGames, PlayContext, StatisticsCache};
use crate::workbench::{Align, Button, CHAR_WIDTH, GAP_X, Rect, Ui, shortened, text_width};

pub struct Title {
    career: StatisticsCache,
    link_games: LinkGames,
    ceremony: Ceremony,
    under_way: Option<StoredGame>,
    /// As `--snakes` asks, until it has been done.
    opens_snakes: bool,
}

#[derive(Clone)]
pub enum Command {
    Act(Action),
    Coach,
}

impl From<Action> for Command {
    fn from(action: Action) -> Command {
        Command::Act(action)
    }
}

const TILES: [(Emblem, &str, Command); 4] = [
    (Emblem::TWO_PLAYERS, "title.two-players", Command::Act(Action::TwoPlayers)),
    (Emblem::TROPHY, "opponents.title", Command::Act(Action::Opponents)),
    (Emblem::MORTARBOARD, "title.coach", Command::Coach),
    (Emblem::SNAKE, "snakes.title", Command::Act(Action::Snakes)),
];

impl Screen for Title {
    type Command = Command;
    type Uses<'a> = PlayContext<'a>;
    const KIND: Kind = Kind::Full;
    const IS_LATE: bool = false;

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Title)
    }

    fn update(&mut self, context: &mut PlayContext, shell: &mut Shell<Command>) {
        if std::mem::take(&mut self.opens_snakes) {
            return shell.open(PictureMenu::default());
        }
        self.ceremony.update(shell.now.seconds, context);
        self.under_way = context.game_under_way();
        match self.career.follow(context.preferences.settings.setup.players[0], context.store) {
            true => self.link_games.follow(context.store),
            false => shell.animate(),
        }
    }

    fn hear(&mut self, event: Event, _: &mut PlayContext, shell: &mut Shell<Command>) {
        if event == Event::Seated {
            shell.close_above();
            shell.open(GameScreen::default());
        }
    }

    fn obey(&mut self, command: Command, context: &mut PlayContext, shell: &mut Shell<Command>) {
        let Command::Act(action) = command else {
            return shell.open(CoachRoom::new(context.preferences.settings.setup.players[0]));
        };
        menus::perform(action, Place::Title, context, shell);
    }

    fn show(&mut self, ui: &mut Ui, context: &PlayContext) -> Option<Command> {
        let chosen = menus::show(ui, ui.bar(), context, Place::Title);
        let layout = Layout::of(ui, !self.link_games.due().is_empty());
        landscape::draw(ui, layout.horizon, layout.stage);
        stars::emblem(ui, layout.logo.1, layout.logo.0);
        let dealt = self.ceremony.dealt(ui.now, context);
        if dealt < f64::from(DISCS) {
            ui.animate();
        }
        let palette = Palette::of(context.preferences.settings.palette);
        landscape::draw_discs(ui, layout.clearing, palette, dealt);
        ui.keep_for_notes(layout.clearing);
        ui.read_out(ui.language.text("app.name"));

        let played = self.show_buttons(ui, layout.buttons, context);
        let resumed = layout
            .link_games
            .and_then(|row| link_games::show_link_games(ui, row, &self.link_games, context));
        let tile =
            |(area, (emblem, key, command))| show_tile(ui, area, emblem, key).then_some(command);
        let worked = layout.tiles.into_iter().zip(TILES).filter_map(tile).last();
        let greeted = self.show_opponent(ui, &layout, context);
        chosen.or(played).or(resumed).or(greeted).map(Command::Act).or(worked)
    }
}

impl Title {
    pub fn new(opens_snakes: bool) -> Title {
        let (career, link_games, ceremony) = Default::default();
        Title { career, link_games, ceremony, under_way: None, opens_snakes }
    }

    fn next_opponent(&self) -> Level {
        self.career.statistics().next_opponent()
    }

    /// The opponent of the game under way, or else the next. A click makes it say hello.
    fn show_opponent(&self, ui: &mut Ui, layout: &Layout, context: &PlayContext) -> Option<Action> {
        let (language, align) = (ui.language, ui.by_shape(Align::Left, Align::Center));
        let level = match &self.under_way {
            Some(stored) => stored.person_against_level().map(|(_, level)| level),
            None => Some(self.next_opponent()),
        };
        let (kicker, about) = match (&self.under_way, level) {
            (None, Some(level)) => ("title.next", language.level_description(level).to_owned()),
            (stored, _) => {
                ("title.under-way", stored.iter().map(|it| score(it, context)).collect())
            }
        };
        let name = level
            .map_or_else(|| language.text("title.game").to_owned(), |it| language.level_name(it));
        let player = context.preferences.settings.setup.players[0];
        let kicker = match self.under_way.is_none() && context.store.players().len() > 1 {
            true => language.format(
                "title.next-for",
                &[("name", &context.store.player_name(player, language))],
            ),
            false => language.text(kicker).to_owned(),
        };
        ui.label(layout.kicker, &shortened(&kicker, layout.kicker.width), align, ui.theme.accent);
        let width = ui.by_shape(2 * text_width(&name), layout.name.width).min(layout.name.width);
        ui.headline(layout.name.sized(width, layout.name.height), &name, ui.theme.text);
        Face { level, mood: Mood::Calm }.show(
            ui,
            layout.face,
            context.narrator,
            context.preferences,
        );
        match context.narrator.caption() {
            Some(words) => bubble(ui, layout.words, layout.face, words),
            None if ui.is_tall() => ui.centered_paragraph(layout.words, &about, ui.theme.text),
            None => _ = ui.paragraph(layout.words.inset(10, 0).moved(0, 3), &about, ui.theme.text),
        }
        let (level, won) = (level?, self.career.statistics().stars(level?));
        stars::row(ui, layout.stars, Size::Large, won);
        ui.hotspot(layout.face, &format!("{name}, {}", stars::in_words(language, won)));
        ui.click(layout.face).map(|_| Action::Send(session::Command::Say(Cue::Introduces(level))))
    }

    fn show_buttons(&self, ui: &mut Ui, mut row: Rect, context: &PlayContext) -> Option<Action> {
        let (language, next) = (ui.language, self.next_opponent());
        let player = context.preferences.settings.setup.players[0];
        let play = Action::Send(session::Command::Challenge(player, next));
        let choices = row.cut_right(2 * row.height);
        row.cut_right(GAP_X);
        let played = match self.under_way {
            None => {
                ui.button(row, Button::primary(language.text("new.play")).large()).then_some(play)
            }
            Some(_) => {
                let label =
                    language.format("title.play-next", &[("name", &language.level_name(next))]);
                let second =
                    row.cut_right((text_width(&label) + 2 * CHAR_WIDTH).max(row.width * 2 / 5));
                row.cut_right(GAP_X);
                let resume = Action::Send(session::Command::Continue);
                let buttons = [
                    (Button::primary(language.text("title.continue")), resume),
                    (Button::new(&label), play),
                ];
                ui.buttons([row, second], buttons)
            }
        };
        let touch = ui.gadget(choices, language.text("menu.new-game"));
        let (face, _) = ui.button_face(choices, touch, false);
        stars::emblem(ui, face, Emblem::COG);
        played.or(ui.is_activated(touch).then_some(Action::NewGame(Some(Mode::OnePlayer))))
    }
}

fn score(stored: &StoredGame, context: &PlayContext) -> String {
    let (names, counts) = (context.names(stored), Scene::still(stored.game.position()).counts());
    format!("{} {} : {} {}", names.black, counts.black, counts.white, names.white)
}

/// A button with a picture before its words. Returns whether it was worked.
fn show_tile(ui: &mut Ui, area: Rect, emblem: Emblem, key: &str) -> bool {
    let label = ui.language.text(key);
    let touch = ui.gadget(area, label);
    let (face, ink) = ui.button_face(area, touch, false);
    let width = emblem.width() + CHAR_WIDTH + text_width(label);
    let mut inside = face.centered(width.min(face.width - 4), face.height);
    stars::emblem(ui, inside.cut_left(emblem.width()), emblem);
    ui.label(inside, label, Align::Right, ink);
    ui.is_activated(touch)
}
