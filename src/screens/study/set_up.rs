//! Setting up a position, disc by disc or from the clipboard.

use crate::engine::{ByColor, Color, Game, Position, Square, SquareSet, Symmetry};
use crate::notation::{Scoresheet, read_link};
use crate::platform::{Event, Request};
use crate::records::Setup;
use crate::screens::board::{BoardArea, BoardView, Scene, draw_disc};
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::screens::new_game::NewGame;
use crate::screens::parts::score_cards::score_cards;
use crate::screens::records::Share;
use crate::session::{self, Preferences, RecordsContext};
use crate::workbench::{Button, GAP_Y, Key, LINE_HEIGHT, Rect, Ui};

const GAP: i32 = 6;
const LEAST_COLUMN: i32 = 228;
const MOST_COLUMN: i32 = 360;
const CARD: i32 = 19;
const BRUSH_DISC: (i32, i32) = (18, 9);
/// Each with its key. No disc at all is a brush too.
const BRUSHES: [(Option<Color>, char); 3] =
    [(Some(Color::Black), 'x'), (Some(Color::White), 'o'), (None, '-')];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Study,
    Solve,
}

pub struct SetUp {
    position: Position,
    brush: Option<Color>,
    board: BoardView,
    reply_to: ReplyTo<Option<(Position, Purpose)>>,
}

#[derive(Clone, Copy)]
pub enum Command {
    Leave(Option<Purpose>),
    Brush(Option<Color>),
    Paint(Square),
    Replace(Position),
    Paste,
    Play,
    Begin(Setup),
    Share,
}

#[derive(Default)]
struct Layout {
    board: BoardArea,
    /// Where there is room for them.
    cards: Option<[Rect; 2]>,
    brushes: Rect,
    side: Rect,
    presets: Rect,
    message: Rect,
    /// Study, Solve, Play and Share.
    uses: [Rect; 4],
}

impl Layout {
    fn of(ui: &mut Ui) -> Layout {
        let (mut layout, row) = (Layout::default(), ui.row_height() + GAP_Y);
        let mut room = ui.room();
        if ui.is_tall() {
            room = room.inset(7, 2).moved(-1, -1);
            layout.board = BoardArea::cut_from(ui, &mut room, 4 * row + 2 * LINE_HEIGHT + 2);
            layout.uses = room.cut_bottom(row - 2).sized(room.width, row - GAP_Y).columns(GAP);
        } else {
            let cell = ((room.height - 20) / 8).min((room.width - LEAST_COLUMN - 44) / 16);
            let width = room.width.min(16 * cell + 44 + MOST_COLUMN);
            room = room.centered(width, 8 * cell + 20);
            layout.board = BoardArea::at(room.x + 22, room.y + 14, cell);
            let frame = layout.board.frame();
            room = Rect { x: frame.right() + 12, width: width - 16 * cell - 48, ..frame };
            let [last, first] = [(); 2].map(|()| ui.cut_last_row(&mut room).columns::<2>(GAP));
            layout.uses = [first[0], first[1], last[0], last[1]];
            if room.height >= 3 * row + 2 * CARD + 5 * LINE_HEIGHT {
                layout.cards = Some(room.cut_top(2 * CARD + 2).rows(2));
                room.cut_top(GAP_Y);
            }
        }
        [layout.brushes, layout.side, layout.presets] = [(); 3].map(|()| ui.cut_row(&mut room));
        ui.require(room.height >= 2 * LINE_HEIGHT);
        Layout { message: room, ..layout }
    }
}

impl SetUp {
    pub fn new(
        position: Position,
        symmetry: Symmetry,
        reply_to: ReplyTo<Option<(Position, Purpose)>>,
    ) -> SetUp {
        let mut board = BoardView::default();
        board.symmetry = symmetry;
        SetUp { position, brush: Some(Color::Black), board, reply_to }
    }

    /// A disc of the brush's own colour is taken off again.
    fn painted(&self, square: Square) -> Position {
        let disc = self.brush.filter(|_| self.position.disc_at(square) != self.brush);
        let spot = SquareSet::from_iter([square]);
        let [black, white] = Color::ALL.map(|color| match disc == Some(color) {
            true => self.position.discs(color) | spot,
            false => self.position.discs(color) & !spot,
        });
        Position::from_discs(black, white, self.position.to_move()).expect("a square has one disc")
    }

    /// What stands in the way of play, if anything does.
    fn obstacle(&self, preferences: Preferences) -> Option<String> {
        let color = preferences.color_name(self.position.to_move());
        match self.position {
            it if it.is_over() => Some(preferences.language.text("study.no-moves").to_owned()),
            it if it.must_pass() => {
                Some(preferences.language.format("set-up.must-pass", &[("color", &color)]))
            }
            _ => None,
        }
    }

    fn show_brushes(&self, ui: &mut Ui, preferences: Preferences, row: Rect) -> Option<Command> {
        let mut chosen = None;
        for (area, (brush, key)) in row.columns::<3>(GAP).into_iter().zip(BRUSHES) {
            let (label, name) = match brush.map(|color| preferences.color_name(color)) {
                Some(color) => ("", ui.language.format("set-up.place", &[("color", &color)])),
                None => (ui.language.text("set-up.erase"), ui.language.text("set-up.erase").into()),
            };
            let button = Button::new(label).spoken(&name).lit(self.brush == brush);
            let is_key = |it| it == Key::Char(key) || it == Key::Char(key.to_ascii_uppercase());
            if ui.button(area, button) || ui.key_if(is_key) {
                chosen = Some(Command::Brush(brush));
            }
            if let Some(color) = brush {
                let disc = area.centered(BRUSH_DISC.0, BRUSH_DISC.1);
                ui.canvas.ellipse(disc.inset(-2, -1), ui.theme.dark);
                draw_disc(ui, preferences, disc, color);
            }
        }
        chosen
    }

    fn show_side(&self, ui: &mut Ui, preferences: Preferences, row: Rect) -> Option<Command> {
        let (language, side) = (ui.language, self.position.to_move());
        let text = language.format("study.to-move", &[("color", &preferences.color_name(side))]);
        let is_switched = ui.stepper(row, language.text("new.to-move"), &text).is_some()
            || ui.key_if(|key| matches!(key, Key::Char('t' | 'T')));
        is_switched.then(|| Command::Replace(self.position.with_to_move(!side)))
    }

    fn show_buttons(&self, ui: &mut Ui, layout: &Layout) -> Option<Command> {
        let (language, none) = (ui.language, SquareSet::EMPTY);
        let button = |key| Button::new(language.text(key));
        let empty = Position::from_discs(none, none, self.position.to_move())?;
        let presets = [
            (button("set-up.clear"), Command::Replace(empty)),
            (button("study.start"), Command::Replace(Position::OTHELLO)),
            (button("set-up.paste"), Command::Paste),
        ];
        let playable = |key| button(key).enabled(!self.position.is_over());
        let uses = [
            (playable("set-up.study").lit(true), Command::Leave(Some(Purpose::Study))),
            (playable("study.solve"), Command::Leave(Some(Purpose::Solve))),
            (playable("set-up.play"), Command::Play),
            (button("replay.share"), Command::Share),
        ];
        ui.buttons(layout.presets.columns::<3>(GAP), presets).or(ui.buttons(layout.uses, uses))
    }
}

impl Screen for SetUp {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Full;

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<Command> {
        let preferences = context.preferences;
        let left = ui.title_bar(ui.language.text("set-up.title")).then_some(Command::Leave(None));
        let layout = Layout::of(ui);
        let scene = Scene { takes_input: true, ..Scene::still(self.position) };
        let painted = self.board.show(ui, preferences, layout.board, scene).map(Command::Paint);
        if let Some(cards) = layout.cards {
            let names = preferences.distinct_names(&ByColor::default());
            score_cards(
                ui,
                preferences,
                cards,
                &names,
                scene.counts(),
                Some(self.position.to_move()),
            );
        }
        let brush = self.show_brushes(ui, preferences, layout.brushes);
        let side = self.show_side(ui, preferences, layout.side);
        let (message, ink) = match self.obstacle(preferences) {
            Some(obstacle) => (obstacle, ui.theme.accent),
            None => (ui.language.text("set-up.tip").to_owned(), ui.theme.faint),
        };
        ui.centered_paragraph(layout.message.moved(0, -2), &message, ink);
        self.show_buttons(ui, &layout).or(left).or(painted).or(brush).or(side)
    }

    fn obey(&mut self, command: Command, context: &mut RecordsContext, shell: &mut Shell<Command>) {
        let (game, preferences) = (Game::new(self.position), context.preferences);
        match command {
            Command::Leave(purpose) => {
                self.reply_to.send(purpose.map(|purpose| (self.position, purpose)));
                shell.close();
            }
            Command::Brush(brush) => self.brush = brush,
            Command::Paint(square) => shell.go_on_with(Command::Replace(self.painted(square))),
            Command::Replace(position) => {
                let before = self.obstacle(preferences);
                self.position = position;
                let news = self.obstacle(preferences).filter(|now| before.as_ref() != Some(now));
                news.into_iter().for_each(|obstacle| shell.announce(obstacle));
            }
            Command::Paste => shell.request(Request::Paste),
            Command::Play => {
                let choices = NewGame::play_on(self.position, None, context.store, preferences);
                shell.ask(choices, Command::Begin);
            }
            Command::Begin(setup) => shell.send(session::Command::PlayOn(setup, game)),
            Command::Share => shell.open(Share::new(Scoresheet::new(game))),
        }
    }

    /// Text that holds no game is left to the screen that says what is wrong with it.
    fn receive(
        &mut self,
        event: &Event,
        _: &mut RecordsContext,
        shell: &mut Shell<Command>,
    ) -> bool {
        let sheet = match event {
            Event::Pasted(text) => read_link(text),
            Event::GamesRead(_, games) => {
                (0..games.len()).next().and_then(|first| games.get(first).ok())
            }
            _ => None,
        };
        sheet.map(|sheet| shell.go_on_with(Command::Replace(sheet.game.position()))).is_some()
    }
}
