//! The occasions of a game, each announced on a banner across the board and then kept as a medal.

use crate::engine::ByColor;
use crate::narrator::{Occasion, Side};
use crate::screens::parts::celebration::{self, GOLD};
use crate::screens::parts::copper::gradient;
use crate::screens::parts::stars;
use crate::session::Honour;
use crate::text::Language;
use crate::workbench::{LINE_HEIGHT, Rect, Ui, text_height, text_width};

/// Seconds for which a banner shows, and for which it unrolls.
pub const BANNER: f64 = 2.6;
const UNROLLING: f64 = 0.25;
const MEDAL: (i32, i32) = (44, 22);
const GRIM: [&[u16]; 2] = [&[0x001, 0x112, 0x223], &[0x112, 0x324, 0x535]];

/// The name of its medal, and the end of the keys of its texts.
fn id(honour: Honour) -> &'static str {
    match honour {
        Honour::WipeOut(_) => "wipe-out",
        Honour::Comeback(_) => "comeback",
        Honour::FirstWin(_) => "first-win",
        Honour::ThirdStar(_) => "third-star",
    }
}

pub fn occasion(honour: Honour, computers: ByColor<bool>) -> Occasion {
    match honour {
        Honour::WipeOut(winner) => Occasion::WipeOut(Side::of(winner, computers)),
        Honour::Comeback(_) => Occasion::Comeback,
        Honour::FirstWin(_) => Occasion::FirstWin,
        Honour::ThirdStar(_) => Occasion::ThirdStar,
    }
}

/// The two gradients of its rays.
pub fn rays(honour: Honour, is_triumph: bool) -> [&'static [u16]; 2] {
    match honour {
        _ if !is_triumph => GRIM,
        Honour::WipeOut(_) => [&[0x301, 0x612, 0x922], &[0x512, 0x822, 0xB42]],
        Honour::Comeback(_) => [&[0x012, 0x033, 0x153], &[0x033, 0x154, 0x274]],
        Honour::FirstWin(_) => [&[0x003, 0x126, 0x238], &[0x126, 0x249, 0x35B]],
        Honour::ThirdStar(_) => [&[0x103, 0x416, 0x725], &[0x315, 0x628, 0x946]],
    }
}

/// Its title, and what it was for.
pub fn words(honour: Honour, names: &ByColor<String>, language: Language) -> [String; 2] {
    let key = format!("honour.{}", id(honour));
    let with = |blank, value: &str| language.format(&format!("{key}-for"), &[(blank, &value)]);
    let reason = match honour {
        Honour::WipeOut(winner) => with("name", &names[!winner]),
        Honour::Comeback(discs) => with("count", &discs.to_string()),
        Honour::FirstWin(level) => with("name", &language.level_name(level)),
        Honour::ThirdStar(level) => format!("✓ {}", stars::feats(language, level)[2]),
    };
    [language.text(&key).to_owned(), reason]
}

/// Across the middle of `area`. `age` is in seconds, and `None` with reduced motion.
pub fn show_banner(ui: &mut Ui, area: Rect, honour: Honour, words: &[String; 2], age: Option<f64>) {
    let [title, reason] = words;
    let below = text_height(reason, area.width - 16) + 5;
    let medal = if area.height >= 3 * MEDAL.1 + 34 + below { 3 } else { 2 };
    let mut ribbon = area.centered(area.width, medal * MEDAL.1 + 32 + below);
    let above = ribbon.cut_top(medal * MEDAL.1);
    let open = age.map_or(1.0, |age| (age.min(BANNER - age) / UNROLLING).min(1.0));
    let shown = ribbon.centered((f64::from(ribbon.width) * open) as i32, ribbon.height);
    let clip = ui.canvas.narrow_clip(shown);
    gradient(ui, ribbon, &[0xD34, 0x912, 0x601]);
    for edge in [ribbon.cut_top(2), ribbon.cut_bottom(2)] {
        gradient(ui, edge, &GOLD[1..3]);
    }
    celebration::shining(ui, ribbon.cut_top(28).inset(2, 1), title, &GOLD);
    ui.centered_paragraph(ribbon.inset(8, 0), reason, ui.theme.text);
    ui.canvas.set_clip(clip);
    let bounce = age.map_or(0.0, |age| 30.0 * (-5.0 * age).exp() * (11.0 * age).cos().abs());
    ui.canvas.narrow_clip(ui.room());
    celebration::medal(ui, above.moved(0, 2 - bounce as i32), id(honour), medal);
    ui.canvas.set_clip(clip);
}

/// At the two sides of the `headline` that stands in `area`, as many as fit, the latest first.
pub fn show_medals(ui: &mut Ui, area: Rect, headline: &str, honours: &[Honour]) {
    let mut taken = area.centered(2 * text_width(headline) + LINE_HEIGHT, area.height);
    for (index, &honour) in honours.iter().rev().enumerate() {
        let place = match index % 2 {
            0 => Rect { x: taken.right(), width: MEDAL.0, ..area },
            _ => Rect { x: taken.x - MEDAL.0, width: MEDAL.0, ..area },
        };
        if place.intersection(area) == place {
            celebration::medal(ui, place.moved(0, -1), id(honour), 1);
        }
        taken = taken.inset(-MEDAL.0 * (index as i32 % 2), 0);
    }
}
