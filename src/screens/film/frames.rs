//! The pictures of a game's film: each move in motion and at rest, and then the last word.

use crate::engine::{ByColor, Color, Game, Level};
use crate::narrator::{Cue, Mood, last_line};
use crate::notation::{Scoresheet, Verdict};
use crate::screens::board::{BoardArea, BoardView, Scene};
use crate::screens::decor::{Decor, Places, Scenery};
use crate::screens::parts::bubble::bubble;
use crate::screens::parts::face::Face;
use crate::screens::parts::score_cards::score_cards;
use crate::screens::parts::snapshot;
use crate::screens::portrait::{Portrait, Pose};
use crate::session::Preferences;
use crate::table::{Pace, Played};
use crate::workbench::{Align, Canvas, Point, Rect, Target, Ui};

pub const SIZE: (i32, i32) = (600, 202);
const CELL: i32 = 21;
/// In hundredths of a second: the start, a turning disc, a move at rest, and the end.
const TIMES: [u16; 4] = [80, 7, 15, 450];
/// All the discs of a move turn at once, so that one picture shows them near their edge.
const PACE: Pace = Pace { ripple: 0.0, flip: 1.0, pondering: 0.0, breath: 0.0 };
const MID_TURN: f64 = 0.7;

pub struct Film {
    game: Game,
    names: ByColor<String>,
    levels: ByColor<Option<Level>>,
    winner: Option<Color>,
    last_word: String,
    preferences: Preferences,
    scenery: Scenery,
    canvas: Option<Canvas>,
    /// How many have been drawn: the start, two for each move, and the end.
    frames: usize,
}

impl Film {
    pub fn new(
        sheet: &Scoresheet,
        levels: ByColor<Option<Level>>,
        said: Option<String>,
        preferences: Preferences,
    ) -> Film {
        let name = |side| match levels[side] {
            Some(level) => preferences.language.level_name(level),
            None => sheet.names[side].clone(),
        };
        let end = sheet.game.position();
        let recorded =
            if let Some(Verdict::Win(side)) = sheet.recorded { Some(side) } else { None };
        let forfeit = recorded.filter(|_| !end.is_over()).map(|winner| match sheet.is_on_time {
            true => Cue::OutOfTime(!winner),
            false => Cue::Resigned { by: !winner },
        });
        let names = preferences.distinct_names(&ByColor::from_fn(name));
        let last_word =
            said.unwrap_or_else(|| last_line(end, forfeit, (levels, &names), preferences.language));
        Film {
            game: sheet.game.clone(),
            names,
            levels,
            winner: recorded.or(end.leader().filter(|_| end.is_over())),
            last_word,
            preferences,
            scenery: Scenery::default(),
            canvas: None,
            frames: 0,
        }
    }

    pub fn share_done(&self) -> f32 {
        self.frames as f32 / (2 * self.game.moves().len() + 2) as f32
    }

    /// With the hundredths of a second for which it shows.
    pub fn next_frame(&mut self) -> Option<(&Canvas, u16)> {
        let last = 2 * self.game.moves().len() + 1;
        let kind = match self.frames {
            frame if frame > last => return None,
            frame if frame == last => 3,
            0 => 0,
            frame => 2 - frame % 2,
        };
        let plies = self.frames.div_ceil(2).min(self.game.moves().len());
        let blank = || Canvas::new(SIZE.0, SIZE.1, Target::MOUSE);
        let mut canvas = self.canvas.take().unwrap_or_else(blank);
        snapshot::draw(&mut canvas, self.preferences.language, MID_TURN, |ui| {
            self.paint(ui, plies, kind == 1, kind == 3)
        });
        self.frames += 1;
        Some((self.canvas.insert(canvas), TIMES[kind]))
    }

    fn paint(&mut self, ui: &mut Ui, plies: usize, is_moving: bool, is_end: bool) {
        let (room, board) = (ui.canvas.area(), BoardArea::at(32, 20, CELL));
        let (rim, mut view) = (board.rim([13, 15, 8, 8]), BoardView::default());
        let mut side = Rect { x: rim.right() + 10, width: room.width - rim.right() - 18, ..rim };
        match Decor::of_game(self.levels, self.preferences) {
            Some(decor) => {
                self.scenery.draw(
                    ui.canvas,
                    decor,
                    Places { room, rim, board, ..Places::default() },
                );
                (view.inks, ui.theme) = (Some(decor.inks), &decor.theme);
            }
            None => ui.canvas.fill(room, ui.theme.background),
        }
        let game = self.game.truncated(plies);
        view.animate(Played::all_of(&game).last().filter(|_| is_moving), 0.0, PACE);
        let scene = Scene::after(&game);
        view.show(ui, self.preferences, board, scene);

        let first = self.winner.unwrap_or(Color::Black);
        let speaker = [first, !first].into_iter().find(|&it| self.levels[it].is_some());
        let mood = match self.winner.filter(|_| is_end) {
            Some(winner) if speaker.is_none_or(|it| it == winner) => Mood::Triumphant,
            Some(_) => Mood::Beaten,
            None => Mood::Calm,
        };
        let (width, height) = Face::size(2);
        let face = side.cut_top(height).centered(width, height);
        ui.raised(face, ui.theme.dark);
        let portrait =
            speaker.and_then(|it| self.levels[it]).map_or_else(Portrait::person, Portrait::of);
        portrait.draw(
            ui.canvas,
            Point::new(face.x + 2, face.y + 1),
            2,
            Pose { mood, ..Pose::default() },
        );
        let foot = side.cut_bottom(13);
        ui.canvas.fill(foot, ui.theme.panel);
        ui.label(foot, ui.language.text("app.name"), Align::Center, ui.theme.faint);
        let cards = side.cut_bottom(46).sized(side.width, 44).rows(2);
        score_cards(
            ui,
            self.preferences,
            cards,
            &self.names,
            scene.counts(),
            self.winner.filter(|_| is_end),
        );
        if is_end && !self.last_word.is_empty() {
            bubble(ui, side.inset(0, 5), face, &self.last_word);
        }
    }
}
