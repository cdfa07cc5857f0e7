//! Draws the pictures and tiles in assets/snakes/, in the colours of a snake.

use crate::assets::Late;
use crate::snakes::{Direction, MAX_SEATS, Skin, Snake, built_in, built_ins};
use crate::workbench::{Canvas, Point, Rect, Rgb, Sprite, Sprites};

static PICTURES: Late<Sprites> = Late::new("snakes/pictures.txt", Sprites::parse);
static TILES: Late<Sprites> = Late::new("snakes/tiles.txt", Sprites::parse);
const TILE_SIDE: i32 = 9;

/// The size in canvas pixels of a tile with one square pixel for each of its own.
pub const TILE: Point = Point::new(2 * TILE_SIDE, TILE_SIDE);
/// The size of a portrait at scale 1.
pub const PORTRAIT: Point = Point::new(80, 40);

pub const PAPER: Rgb = Rgb(0xFEC);
pub const PAPER_SHADE: Rgb = Rgb(0xDB9);
/// The two shades of the field's ground.
pub const LAWN: [Rgb; 2] = [Rgb(0x123), Rgb(0x134)];

/// Each seat has its own pattern, for those who cannot tell the colours.
const PATTERNS: [&str; MAX_SEATS] = ["line", "stripes", "spots", "checks"];
const SPARE_SKINS: [Skin; 5] = [Skin::Yellow, Skin::Blue, Skin::White, Skin::Red, Skin::Green];
const HATS: [Option<&str>; 5] = [None, Some("hat"), Some("shades"), Some("bow"), Some("cap")];

/// How a snake looks on the field.
#[derive(Clone, Copy, Debug, Default)]
pub struct Coat {
    pub skin: Skin,
    pub seat: usize,
}

impl Coat {
    /// A snake on its own.
    pub fn of(snake: &Snake) -> Coat {
        Coat { skin: snake.skin, seat: 0 }
    }

    /// For snakes that fight, by seat. Where they share a colour, all but one wear a spare one.
    /// The players' snakes choose first, and the seats make no difference.
    pub fn of_rivals(snakes: &[Snake]) -> Vec<Coat> {
        let rank = |seat: usize| (snakes[seat].is_built_in(), snakes[seat].id, seat);
        let seats = || 0..snakes.len();
        let gives_way = |&seat: &usize| {
            seats().any(|other| snakes[other].skin == snakes[seat].skin && rank(other) < rank(seat))
        };
        let coat = |seat: usize| {
            let before = seats().filter(gives_way).filter(|&other| rank(other) < rank(seat));
            let mut spare =
                SPARE_SKINS.into_iter().filter(|&it| snakes.iter().all(|s| s.skin != it));
            let spare = spare.nth(before.count()).filter(|_| gives_way(&seat));
            Coat { skin: spare.unwrap_or(snakes[seat].skin), seat }
        };
        seats().map(coat).collect()
    }
}

/// A skin's colour, shade and highlight.
pub fn shades(skin: Skin) -> [Rgb; 3] {
    let shades = match skin {
        Skin::Green => [0x4C4, 0x182, 0xBF7],
        Skin::Yellow => [0xFD2, 0xB80, 0xFFB],
        Skin::Orange => [0xF82, 0xA40, 0xFC7],
        Skin::Red => [0xE33, 0x912, 0xFAA],
        Skin::Pink => [0xF8C, 0xB48, 0xFDE],
        Skin::Purple => [0xA6F, 0x63A, 0xDBF],
        Skin::Blue => [0x4AF, 0x25B, 0xBEF],
        Skin::White => [0xDDE, 0x889, 0xFFF],
    };
    shades.map(Rgb)
}

fn ink(character: u8, skin: Skin) -> Option<Rgb> {
    let [colour, shade, highlight] = shades(skin);
    Some(match character {
        b's' => colour,
        b'd' => shade,
        b'e' => highlight,
        b'p' => PAPER,
        b'P' => PAPER_SHADE,
        b'k' => Rgb(0x002),
        b'n' => Rgb(0x445),
        b'm' => Rgb(0x889),
        b'l' => Rgb(0xCCD),
        b'w' => Rgb(0xFFF),
        b'y' => Rgb(0xFD2),
        b'Y' => Rgb(0xC80),
        b'o' => Rgb(0xF80),
        b'O' => Rgb(0xA40),
        b'i' => Rgb(0xF9A),
        b'r' => Rgb(0xE33),
        b'R' => Rgb(0x712),
        b'h' => Rgb(0xAE6),
        b'g' => Rgb(0x3B3),
        b'G' => Rgb(0x172),
        b'c' => Rgb(0xACF),
        b'b' => Rgb(0x48F),
        b'B' => Rgb(0x23A),
        _ => return None,
    })
}

fn named(file: &'static Late<Sprites>, name: &str) -> &'static Sprite {
    file.get().expect("only late screens draw snakes").named(name)
}

/// A picture in the middle of `area`.
pub fn picture(canvas: &mut Canvas, area: Rect, name: &str) {
    let sprite = named(&PICTURES, name);
    canvas.sprite(area, sprite, Point::new(2, 1), |character| ink(character, Skin::Green));
}

/// A snake's portrait in the middle of `area`, as large as fits. Its name chooses its hat.
pub fn portrait(canvas: &mut Canvas, area: Rect, snake: &Snake) {
    let scale = (area.width / PORTRAIT.x).min(area.height / PORTRAIT.y).max(1);
    let area = area.centered(scale * PORTRAIT.x, scale * PORTRAIT.y);
    let hat = match built_in(&snake.name) {
        Some(known) if built_ins().last() == Some(known) => Some("crown"),
        _ => HATS[snake.name.bytes().map(usize::from).sum::<usize>() % HATS.len()],
    };
    for name in ["portrait"].into_iter().chain(hat) {
        let sprite = named(&PICTURES, name);
        let top = area.sized(area.width, scale * sprite.height());
        canvas.sprite(top, sprite, Point::new(2 * scale, scale), |it| ink(it, snake.skin));
    }
}

/// A tile that fills `area`, turned from facing up to `facing`.
pub fn tile(canvas: &mut Canvas, area: Rect, name: &str, facing: Direction, coat: Coat) {
    if !canvas.shows(area) {
        return;
    }
    let sprite = named(&TILES, name);
    let wears_pattern = matches!(name, "straight" | "bend" | "bead");
    let pattern = wears_pattern.then(|| named(&TILES, PATTERNS[coat.seat]));
    let side = sprite.height();
    let nearest = |pixel: i32, size: i32| (2 * pixel + 1) * side / (2 * size);
    canvas.paint(area, |x, y| {
        let (x, y, last) = (nearest(x / 2, area.width / 2), nearest(y, area.height), side - 1);
        let (x, y) = match facing {
            Direction::Up => (x, y),
            Direction::Right => (y, last - x),
            Direction::Down => (last - x, last - y),
            Direction::Left => (last - y, x),
        };
        let character = sprite.at(x, y)?;
        let marking = pattern.filter(|_| character == b's').and_then(|it| it.at(x, y));
        marking.and_then(|it| ink(it, coat.skin)).or_else(|| ink(character, coat.skin))
    });
}

/// A tile that is no part of a snake.
pub fn sign(canvas: &mut Canvas, area: Rect, name: &str) {
    tile(canvas, area, name, Direction::Up, Coat::default());
}

/// A little snake of tail, body and head, as long as `area` allows.
pub fn swatch(canvas: &mut Canvas, area: Rect, coat: Coat) {
    let count = area.width / TILE.x;
    let mut rest = area.centered(count * TILE.x, TILE.y);
    for behind_head in (0..count).rev() {
        let name = match behind_head {
            0 => "head",
            _ if behind_head == count - 1 && count > 2 => "tail",
            _ => "straight",
        };
        tile(canvas, rest.cut_left(TILE.x), name, Direction::Right, coat);
    }
}

/// Bricks over `area`, for a field to be drawn inside.
pub fn bricks(canvas: &mut Canvas, area: Rect) {
    let wall = named(&TILES, "wall");
    canvas.paint(area, |x, y| ink(wall.at(x / 2 % TILE_SIDE, y % TILE_SIDE)?, Skin::Green));
}
