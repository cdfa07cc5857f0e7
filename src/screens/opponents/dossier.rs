//! All about one opponent: its face, its way of playing, and how the player has fared against it.

use crate::engine::Level;
use crate::narrator::Mood;
use crate::records::Statistics;
use crate::screens::parts::bubble::bubble;
use crate::screens::parts::face::Face;
use crate::screens::parts::stars::{self, Size};
use crate::session::PlayContext;
use crate::workbench::{Align, Button, GAP_Y, LINE_HEIGHT, Rect, Ui, text_height};

const NAME: i32 = 20;
const WORDS: i32 = 40;
const ADVICE: i32 = 5 * LINE_HEIGHT;

pub fn height(ui: &Ui) -> i32 {
    NAME + Face::size(2).1 + WORDS + ADVICE + GAP_Y + ui.row_height()
}

#[derive(Clone, Copy)]
pub enum Wish {
    Play,
    /// Whoever has earned it can see it again, and have another certificate.
    Ending,
}

pub fn show(
    ui: &mut Ui,
    mut area: Rect,
    level: Level,
    statistics: &Statistics,
    context: &PlayContext,
) -> Option<Wish> {
    let language = ui.language;
    let play = ui.cut_last_row(&mut area);
    let is_low = area.height < height(ui) - GAP_Y - ui.row_height();
    let (width, height) = Face::size(2);
    let mut name = area.cut_top(if is_low { 0 } else { NAME });
    let mut beside = area.cut_top(height);
    let face = beside.cut_left(width);
    beside.cut_left(10);
    if is_low {
        name = beside.cut_top(NAME);
    }
    ui.headline(name.moved(0, -2), &language.level_name(level), ui.theme.text);
    let won = statistics.stars(level);
    let mood = match (won, statistics.tip_is_due(level)) {
        (_, true) => Mood::Pleased,
        (stars::MOST, _) => Mood::Worried,
        _ => Mood::Calm,
    };
    Face { level: Some(level), mood }.show(ui, face, context.narrator, context.preferences);
    show_facts(ui, beside, level, statistics);

    area.cut_top(GAP_Y + 2);
    let words = area.cut_top(if area.width < 280 { WORDS - 6 } else { 26 });
    match context.narrator.caption() {
        Some(caption) => bubble(ui, words, face, caption),
        None => ui.centered_paragraph(words, language.level_description(level), ui.theme.text),
    }
    match statistics.tip_is_due(level) {
        true => ui.centered_paragraph(area, &stars::tip(language, level), ui.theme.accent),
        false => show_feats(ui, area, level, won),
    }
    let mut buttons = vec![Button::primary(language.text("new.play"))];
    buttons.extend(
        (level == Level::Max && won >= 2).then(|| Button::new(language.text("ending.title"))),
    );
    ui.button_row(play, &buttons).map(|index| [Wish::Play, Wish::Ending][index])
}

fn show_facts(ui: &mut Ui, area: Rect, level: Level, statistics: &Statistics) {
    let tally = statistics.by_level.get(&level).copied().unwrap_or_default();
    let facts = [
        ("opponents.rating", level.rating().to_string()),
        ("opponents.won", tally.won.to_string()),
        ("opponents.lost", tally.lost.to_string()),
    ];
    for ((key, value), row) in facts.into_iter().zip(area.rows::<3>(2)) {
        let name = ui.language.text(key);
        ui.canvas.fill(row, ui.theme.panel);
        ui.read_out(format!("{name}: {value}"));
        let (row, is_stacked) = (row.inset(4, 0), row.height > 2 * LINE_HEIGHT);
        let [upper, lower] = if is_stacked { row.inset(0, 2).rows(0) } else { [row, row] };
        let [first, second] =
            if is_stacked { [Align::Center; 2] } else { [Align::Left, Align::Right] };
        ui.label(upper, name, first, ui.theme.faint);
        ui.label(lower, &value, second, ui.theme.accent);
    }
}

/// What each star takes.
fn show_feats(ui: &mut Ui, area: Rect, level: Level, won: u8) {
    const STAR: i32 = 22;
    let (feats, width) = (stars::feats(ui.language, level), area.width.min(300));
    let heights = feats.map(|feat| text_height(feat, width - STAR));
    let gap = ((area.height - heights.iter().sum::<i32>()) / 3).clamp(0, 4);
    let mut rest = area.centered(width, heights.iter().sum::<i32>() + 2 * gap);
    for (index, (feat, height)) in (0..).zip(feats.into_iter().zip(heights)) {
        let mut row = rest.cut_top(height);
        rest.cut_top(gap);
        let star = row.cut_left(STAR).sized(STAR, LINE_HEIGHT);
        stars::emblem(ui, star, Size::Small.emblem(index < won));
        ui.paragraph(row, feat, if index < won { ui.theme.text } else { ui.theme.faint });
    }
}
