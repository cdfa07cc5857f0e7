//! A player's figures: totals, rating, a chart of recent results, and the count by opponent.

use crate::records::{Outcome, PlayerId, Seat, Statistics, StoredGame, Tally};
use crate::screens::coach::Progress;
use crate::screens::frame::screen::{Kind, Screen, Shell};
use crate::session::{self, RecordsContext};
use crate::text::Language;
use crate::workbench::{Align, Column, GAP_X, GAP_Y, LINE_HEIGHT, List, Rect, Ui};

const TILE_HEIGHT: i32 = 32;
const FACTS: usize = 5;
const FACTS_HEIGHT: i32 = FACTS as i32 * LINE_HEIGHT + 2 * GAP_Y;
const PROGRESS_WIDTH: i32 = 104;
const BAR_PITCH: i32 = 10;
const NO_VALUE: &str = "–";
const FIGURE: Column = Column::right(8);
const WIDE_COLUMNS: [Column; 7] = [Column::REST, FIGURE, FIGURE, FIGURE, FIGURE, FIGURE, FIGURE];
const NARROW_COLUMNS: [Column; 4] =
    [Column::REST, Column::right(11), Column::right(5), Column::right(6)];

pub struct StatisticsScreen {
    player: PlayerId,
    history: Vec<StoredGame>,
    /// Of the records, when the history was read.
    revision: Option<u64>,
    statistics: Statistics,
    list: List,
}

pub enum Command {
    Challenge,
    Progress,
    Close,
}

struct Layout {
    player: Rect,
    progress: Rect,
    tiles: Rect,
    facts: Rect,
    challenge: Rect,
    chart: Rect,
    table: Rect,
}

impl Layout {
    fn of(ui: &Ui) -> Layout {
        let mut table = ui.room().inset(GAP_X, 5);
        let row = ui.row_height() + GAP_Y;
        let left_height = row + TILE_HEIGHT + FACTS_HEIGHT;
        let [mut left, mut right] = match ui.is_tall() {
            true => [table.cut_top(left_height), table.cut_top(row + table.height / 4)],
            false => table.cut_top(left_height).columns(2 * GAP_X),
        };
        let (mut player, tiles) = (ui.cut_row(&mut left), left.cut_top(TILE_HEIGHT));
        let progress = player.cut_right(PROGRESS_WIDTH);
        player.cut_right(GAP_X);
        let challenge = ui.cut_row(&mut right);
        right.cut_bottom(GAP_Y);
        Layout {
            player,
            progress,
            tiles,
            facts: left.inset(0, GAP_Y),
            challenge,
            chart: right,
            table,
        }
    }
}

impl StatisticsScreen {
    pub fn new(player: PlayerId) -> StatisticsScreen {
        let (history, revision, statistics, list) = Default::default();
        StatisticsScreen { player, history, revision, statistics, list }
    }

    fn show_player(&mut self, ui: &mut Ui, context: &RecordsContext, area: Rect) {
        let language = ui.language;
        let name_of = |id: &PlayerId| context.store.player_name(*id, language).to_owned();
        let (name, players) = (language.text("new.player"), context.store.players());
        if ui.cycle(area, name, &mut self.player, &players, name_of) {
            self.statistics = Statistics::of(self.player, &self.history);
        }
    }

    fn show_tiles(&self, ui: &mut Ui, area: Rect) {
        let Tally { played, won, drawn, lost, .. } = self.statistics.total;
        let tiles = [
            ("statistics.played", played, ui.theme.text),
            ("statistics.won", won, ui.theme.good),
            ("statistics.drawn", drawn, ui.theme.text),
            ("statistics.lost", lost, ui.theme.bad),
        ];
        for ((key, count, color), mut tile) in tiles.into_iter().zip(area.columns::<4>(GAP_Y)) {
            ui.canvas.fill(tile, ui.theme.panel);
            ui.centered_paragraph(
                tile.cut_bottom(LINE_HEIGHT + 2),
                ui.language.text(key),
                ui.theme.faint,
            );
            ui.headline(tile.moved(0, 1), &count.to_string(), color);
        }
    }

    fn show_facts(&self, ui: &mut Ui, area: Rect) {
        let (language, statistics) = (ui.language, &self.statistics);
        let streak = statistics.current_streak().map(|(outcome, count)| {
            let key = match outcome {
                Outcome::Won => "statistics.streak-won",
                Outcome::Drawn => "statistics.streak-drawn",
                Outcome::Lost => "statistics.streak-lost",
            };
            language.format(key, &[("count", &count)])
        });
        let facts: [_; FACTS] = [
            ("statistics.rating", or_dash(statistics.rating.value())),
            ("statistics.share-won", percent(&statistics.total)),
            ("statistics.highest", or_dash(statistics.total.best_score)),
            ("statistics.streak", or_dash(streak)),
            ("statistics.longest", statistics.longest_winning_streak().to_string()),
        ];
        for ((key, value), row) in facts.into_iter().zip(area.rows::<FACTS>(0)) {
            ui.label(row, language.text(key), Align::Left, ui.theme.text);
            ui.label(row, &value, Align::Right, ui.theme.accent);
            ui.hotspot(row, &format!("{}: {value}", language.text(key)));
        }
    }

    /// A bar per game, newest at the right: up by the margin of a win, down by that of a loss.
    fn show_chart(&self, ui: &mut Ui, area: Rect) {
        let mut inside = ui.well(area).inset(6, 2);
        let margins = &self.statistics.margins;
        let recent = &margins[margins.len().saturating_sub((inside.width / BAR_PITCH) as usize)..];
        let Some(widest) = recent.iter().map(|margin| i32::from(*margin).abs().max(1)).max() else {
            return ui.centered_paragraph(
                inside,
                ui.language.text("statistics.no-games"),
                ui.theme.faint,
            );
        };
        let caption = ui.language.text("statistics.chart");
        ui.label(inside.cut_top(LINE_HEIGHT), caption, Align::Left, ui.theme.faint);
        let (axis, reach) = (inside.center().y, (inside.height - 1) / 2);
        ui.canvas.fill(Rect { y: axis, height: 1, ..inside }, ui.theme.ghost);
        for (&margin, x) in recent.iter().zip((inside.x..).step_by(BAR_PITCH as usize)) {
            let height = (i32::from(margin).abs() * reach / widest).max(1);
            let (y, height, color) = match Outcome::of_margin(margin) {
                Outcome::Won => (axis - height, height, ui.theme.good),
                Outcome::Drawn => (axis - 1, 3, ui.theme.text),
                Outcome::Lost => (axis + 1, height, ui.theme.bad),
            };
            ui.canvas.fill(Rect::new(x, y, BAR_PITCH - 2, height), color);
        }
    }

    fn show_table(&mut self, ui: &mut Ui, context: &RecordsContext, mut area: Rect) {
        let (language, is_tall) = (ui.language, ui.is_tall());
        let levels =
            self.statistics.by_level.iter().map(|(&it, tally)| (Seat::Computer(it), tally));
        let people =
            self.statistics.head_to_head.iter().map(|(&it, tally)| (Seat::Player(it), tally));
        let friends =
            self.statistics.by_friend.iter().map(|(it, tally)| (Seat::Friend(it.clone()), tally));
        let rows: Vec<_> = levels.chain(people).chain(friends).collect();
        let columns = ui.by_shape(&WIDE_COLUMNS[..], &NARROW_COLUMNS);
        let heading = area.cut_top(LINE_HEIGHT + 1);
        let outcome = ui.list(area, &mut self.list, columns, rows.len(), |index| {
            let (opponent, tally) = &rows[index];
            let Tally { played, won, drawn, lost, best_score } = **tally;
            let counts = match is_tall {
                true => vec![format!("{won}–{drawn}–{lost}")],
                false => [played, won, drawn, lost].map(|count| count.to_string()).to_vec(),
            };
            let name = context.store.seat_name(opponent, language);
            [vec![name], counts, vec![percent(tally), or_dash(best_score)]].concat()
        });
        let row = outcome.rows.first().map_or(area.inset(2, 0), |&(_, row)| row);
        let cells = Column::cells(columns, Rect { y: heading.y, height: heading.height, ..row });
        for ((cell, column), text) in
            cells.into_iter().zip(columns).zip(headings(language, is_tall))
        {
            ui.label(cell, text, column.align, ui.theme.faint);
        }
    }
}

fn headings(language: Language, is_tall: bool) -> impl Iterator<Item = &'static str> {
    let counts: &[&str] = match is_tall {
        true => &["statistics.counts"],
        false => &["statistics.played", "statistics.won", "statistics.drawn", "statistics.lost"],
    };
    let keys =
        [&["statistics.opponent"], counts, &["statistics.share", "statistics.best"]].concat();
    keys.into_iter().map(move |key| language.text(key))
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or(NO_VALUE.to_owned(), |value| value.to_string())
}

fn percent(tally: &Tally) -> String {
    or_dash(tally.percent_won().map(|percent| format!("{percent}%")))
}

impl Screen for StatisticsScreen {
    type Command = Command;
    type Uses<'a> = RecordsContext<'a>;
    const KIND: Kind = Kind::Full;

    fn update(&mut self, context: &mut RecordsContext, _: &mut Shell<Command>) {
        if self.revision != Some(context.store.revision()) {
            self.history = context.store.history();
            self.revision = Some(context.store.revision());
            self.statistics = Statistics::of(self.player, &self.history);
        }
    }

    fn obey(&mut self, command: Command, _: &mut RecordsContext, shell: &mut Shell<Command>) {
        match command {
            Command::Challenge => {
                let level = self.statistics.rating.suggested_opponent();
                shell.send(session::Command::Challenge(self.player, level));
            }
            Command::Progress => shell.open(Progress::new(self.player)),
            Command::Close => shell.close(),
        }
    }

    fn show(&mut self, ui: &mut Ui, context: &RecordsContext) -> Option<Command> {
        let language = ui.language;
        let closed = ui.title_bar(language.text("statistics.title")).then_some(Command::Close);
        let layout = Layout::of(ui);
        self.show_player(ui, context, layout.player);
        self.show_tiles(ui, layout.tiles);
        self.show_facts(ui, layout.facts);
        let level = self.statistics.rating.suggested_opponent();
        let label = language.format("statistics.next", &[("level", &language.level_name(level))]);
        let challenged = ui.button(layout.challenge, label.as_str()).then_some(Command::Challenge);
        let progress = ui.button(layout.progress, language.text("progress.title"));
        self.show_chart(ui, layout.chart);
        self.show_table(ui, context, layout.table);
        closed.or(challenged).or(progress.then_some(Command::Progress))
    }
}
