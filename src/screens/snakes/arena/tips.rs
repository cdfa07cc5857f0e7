//! The screen that tells a trainer what the cards did in a battle, and what to try.

use crate::audio::Tune;
use crate::screens::frame::screen::{Kind, ReplyTo, Screen, Shell};
use crate::screens::parts::bubble::bubble;
use crate::screens::snakes::art::{self, Figure};
use crate::screens::snakes::card_view::{self, THUMBNAIL};
use crate::screens::snakes::scenery::Scenery;
use crate::screens::snakes::show::Playback;
use crate::session::SnakeContext;
use crate::snakes::{CardUse, Debrief, Fortune, Mishap, Moment, Skin, Snake, Tip, View};
use crate::text::Language;
use crate::workbench::{Align, Button, GAP_X, GAP_Y, LINE_HEIGHT, Point, Rect, Ui, text_height};

const CARD: Point = card_view::size(card_view::SMALL_CELL);
const TWO_LINES: i32 = 2 * LINE_HEIGHT + 2;
const MOST_TIPS: usize = 2;

/// What the editor is to show.
pub struct Example {
    pub snake: Snake,
    pub card: Option<usize>,
    /// For the test field, with the words that say what it is.
    pub scene: Option<(View, String)>,
}

pub struct Tips {
    snakes: Vec<Snake>,
    seat: usize,
    looks: (Skin, Fortune),
    ground: usize,
    debrief: Debrief,
    to_editor: ReplyTo<Example>,
}

pub enum Command {
    Close,
    Cards(Option<usize>),
    Test(Moment),
}

impl Screen for Tips {
    type Command = Command;
    type Uses<'a> = SnakeContext<'a>;
    const KIND: Kind = Kind::Full;

    fn tune(&self) -> Option<Tune> {
        Some(Tune::Snakes)
    }

    fn show(&mut self, ui: &mut Ui, _: &SnakeContext) -> Option<Command> {
        let language = ui.language;
        let title = language.format("snakes.tips-for", &[("name", &self.snake().name)]);
        let closed = ui.title_bar(&title).then_some(Command::Close);
        let mut stage = ui.finger_stage().inset(6, 2);
        let band = stage.cut_top(if ui.is_sideways() { 42 } else { ui.by_shape(58, 72) });
        self.advice(ui, band);
        stage.cut_top(GAP_Y + 3);
        let mut side = match ui.is_tall() {
            true => {
                (
                    stage.cut_bottom(CARD.y + TWO_LINES + ui.row_height() + 2 * GAP_Y),
                    stage.cut_bottom(GAP_Y),
                )
                    .0
            }
            false => (stage.cut_right(stage.width * 43 / 100), stage.cut_right(GAP_X)).0,
        };
        side.cut_right(2);
        let row = ui.cut_last_row(&mut side).moved(0, -1);
        let card = self.cards(ui, stage).map(|index| Command::Cards(Some(index)));
        let tested = self.moments(ui, side).map(Command::Test);
        let buttons = [
            Button::primary(language.text("snakes.cards")),
            Button::new(language.text("workbench.ok")),
        ];
        let worked = ui
            .button_row(row, &buttons)
            .map(|it| if it == 0 { Command::Cards(None) } else { Command::Close });
        closed.or(card).or(tested).or(worked)
    }

    fn obey(&mut self, command: Command, _: &mut SnakeContext, shell: &mut Shell<Command>) {
        shell.close();
        let (card, scene) = match command {
            Command::Close => return,
            Command::Cards(card) => (card, None),
            Command::Test(moment) => {
                let what = self.moment_name(shell.language, moment).replace('\n', ": ");
                (
                    None,
                    Some((
                        moment.view,
                        shell.language.format("snakes.last-choice", &[("moment", &what)]),
                    )),
                )
            }
        };
        self.to_editor.send(Example { snake: self.snake().clone(), card, scene });
    }
}

impl Tips {
    /// For a battle that has been shown to its end. The snake's password must have been given.
    pub fn new(
        playback: &Playback,
        seat: usize,
        ground: usize,
        to_editor: ReplyTo<Example>,
    ) -> Tips {
        let (chronicle, Figure { skin, fortune, .. }) =
            (playback.chronicle(), playback.figure(seat));
        let (snakes, debrief) = (chronicle.snakes().to_vec(), Debrief::new(chronicle, seat));
        Tips { snakes, seat, looks: (skin, fortune), ground, debrief, to_editor }
    }

    fn snake(&self) -> &Snake {
        &self.snakes[self.seat]
    }

    /// The snake itself says as many of the tips as there is room for.
    fn advice(&self, ui: &mut Ui, mut band: Rect) {
        let (scenery, room) = (Scenery::of(self.ground), ui.room());
        let mut view = room.sized(room.width, band.bottom() + GAP_Y - room.y);
        scenery.wall(ui.canvas, view.cut_bottom(GAP_Y), 1);
        scenery.view(ui, view, 1);
        let place = band.cut_left(art::PORTRAIT.x).cut_bottom(art::PORTRAIT.y).moved(0, 2);
        Figure::of(self.snake()).in_skin(self.looks.0).feeling(self.looks.1).draw(ui.canvas, place);
        let band = band.sized(band.width.min(640) - 4, band.height - 2);
        let tips: Vec<_> =
            self.debrief.tips.iter().take(MOST_TIPS).map(|&it| tip(ui.language, it)).collect();
        let all =
            if tips.len() > 1 { format!("• {}", tips.join("\n• ")) } else { tips.concat() };
        let fits = text_height(&all, band.width - 18) + 5 <= band.height;
        bubble(ui, band, place, if fits { &all } else { &tips[0] });
    }

    /// A tile for each card, and one for the moves without. Returns the card that was chosen.
    fn cards(&self, ui: &mut Ui, area: Rect) -> Option<usize> {
        let (language, Debrief { cards, chance, .. }) = (ui.language, &self.debrief);
        let tiles: Vec<_> = (cards.iter().enumerate().map(|(index, &used)| (Some(index), used)))
            .chain((chance.fired > 0).then_some((None, *chance)))
            .collect();
        let most = tiles.iter().map(|(_, used)| used.fired).fold(1, usize::max) as i32;
        let room = [area.width / (CARD.x + 4), area.height / (CARD.y + TWO_LINES + 2)]
            .map(|it| it as usize);
        let is_large = tiles.len() <= room[0] * room[1];
        let [columns, rows] = if is_large { room } else { [2, tiles.len().div_ceil(2).max(4)] };
        let slot = |at: usize| area.row(at / columns, rows, 2).column(at % columns, columns, 4);
        (tiles.len()..columns * rows).for_each(|at| ui.canvas.frame(slot(at), ui.theme.panel));
        let mut chosen = None;
        for (position, (index, used)) in tiles.into_iter().enumerate() {
            let place = slot(position);
            let words = card_use(language, index, used);
            let touch = ui.gadget(place, &words.replace('\n', ", "));
            ui.canvas.fill(
                place,
                if touch.is_hovered && index.is_some() { ui.theme.hover } else { ui.theme.panel },
            );
            let mut rest = place;
            let (card, skin) = (index.map(|it| &self.snake().deck.cards()[it]), self.snake().skin);
            let picture = match is_large {
                true => rest.cut_top(place.height - TWO_LINES).centered(CARD.x, CARD.y),
                false => rest.cut_left(THUMBNAIL.x + 6),
            };
            match card {
                Some(card) if is_large => card_view::card(ui.canvas, picture, card, skin),
                Some(card) => card_view::thumbnail(ui.canvas, picture, card, skin),
                None => art::picture(ui.canvas, picture, if is_large { "dice" } else { "die" }),
            }
            let share = place.width * used.fired as i32 / most;
            ui.canvas.fill({ place }.cut_bottom(1).sized(share, 1), ui.theme.good);
            let ink = if used.fired == 0 { ui.theme.accent } else { ui.theme.text };
            ui.label(rest, &words, Align::Center, ink);
            ui.mark_focus(place, touch);
            chosen = chosen.or(index.filter(|_| ui.is_activated(touch)));
        }
        chosen
    }

    /// Each is a button that shows what the snake saw.
    fn moments(&self, ui: &mut Ui, mut area: Rect) -> Option<Moment> {
        let (language, moments) = (ui.language, &self.debrief.moments);
        if moments.is_empty() {
            ui.centered_paragraph(area, language.text("snakes.no-mishap"), ui.theme.faint);
            return None;
        }
        if !ui.is_tall() {
            ui.centered_paragraph(
                area.cut_top(TWO_LINES),
                language.text("snakes.about-moments"),
                ui.theme.faint,
            );
        }
        let mut chosen = None;
        for (index, &moment) in moments.iter().enumerate() {
            let place = area.column(index, moments.len(), GAP_X - 2);
            let words = self.moment_name(language, moment);
            let touch = ui.gadget(place, &words.replace('\n', ": "));
            let (mut face, ink) = ui.button_face(place, touch, false);
            let lines =
                if face.height >= CARD.y + TWO_LINES + LINE_HEIGHT { LINE_HEIGHT } else { 0 };
            ui.centered_paragraph(face.cut_bottom(TWO_LINES + lines).inset(2, 0), &words, ink);
            let fits = |size: &Point| size.x - 6 <= face.width && size.y <= face.height;
            let large =
                [2, 1].map(|it| card_view::size(Point::new(it * art::TILE.x, it * art::TILE.y)));
            let size = large.into_iter().find(fits).unwrap_or(CARD);
            card_view::scene(ui.canvas, face.centered(size.x, size.y), &moment.view, self.looks.0);
            chosen = chosen.or(ui.is_activated(touch).then_some(moment));
        }
        chosen
    }

    fn moment_name(&self, language: Language, Moment { mishap, step, .. }: Moment) -> String {
        match mishap {
            Mishap::Bitten(seat) => language.format(
                "snakes.moment-bitten",
                &[("step", &step), ("name", &self.snakes[seat].name)],
            ),
            Mishap::Stuck => language.format("snakes.moment-stuck", &[("step", &step)]),
        }
    }
}

fn card_use(language: Language, index: Option<usize>, CardUse { fired, bit }: CardUse) -> String {
    let key = match index {
        Some(_) if fired == 0 => "snakes.card-idle",
        Some(_) => "snakes.card-use",
        None => "snakes.chance-use",
    };
    language
        .format(key, &[("number", &index.map_or(0, |it| it + 1)), ("fired", &fired), ("bit", &bit)])
}

fn tip(language: Language, tip: Tip) -> String {
    let (key, number) = match tip {
        Tip::MissedBites(times) => ("snakes.tip-missed", times),
        Tip::Stuck(steps) => ("snakes.tip-stuck", steps),
        Tip::IdleCard(index) => ("snakes.tip-idle", index + 1),
        Tip::Aimless(share) => ("snakes.tip-aimless", share),
        Tip::Bitten(cells) => ("snakes.tip-bitten", cells),
        Tip::Climb => ("snakes.tip-climb", 0),
        Tip::Spy => ("snakes.tip-spy", 0),
    };
    language.format(key, &[("number", &number)])
}
