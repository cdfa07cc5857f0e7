//! Draws the pictures and tiles in assets/snakes/, in the colours of a snake.

use crate::assets::Late;
use crate::snakes::{Direction, Fortune, MAX_SEATS, Skin, Snake, built_ins};
use crate::workbench::{Canvas, Point, Rect, Rgb, Sprite, Sprites};

static PICTURES: Late<Sprites> = Late::new("snakes/pictures.txt", Sprites::parse);
static TILES: Late<Sprites> = Late::new("snakes/tiles.txt", Sprites::parse);
const TILE_SIDE: i32 = 9;

/// The size in canvas pixels of a tile with one square pixel for each of its own.
pub const TILE: Point = Point::new(2 * TILE_SIDE, TILE_SIDE);
/// The size of a portrait at scale 1.
pub const PORTRAIT: Point = Point::new(80, 40);
/// The width of a face that is shown without its body.
pub const FACE_WIDTH: i32 = 52;
/// The rows of a portrait at which the face begins and the chin ends.
const FACE_ROWS: (i32, i32) = (10, 26);

pub const PAPER: Rgb = Rgb(0xFEC);
pub const PAPER_SHADE: Rgb = Rgb(0xDB9);
/// The two shades of the test field's ground.
pub const LAWN: [Rgb; 2] = [Rgb(0x123), Rgb(0x134)];

/// Each seat has its own pattern, for those who cannot tell the colours.
const PATTERNS: [&str; MAX_SEATS] = ["line", "stripes", "spots", "checks"];
const SPARE_SKINS: [Skin; 5] = [Skin::Yellow, Skin::Blue, Skin::White, Skin::Red, Skin::Green];
const HATS: [&str; 5] = ["-", "hat", "shades", "bow", "cap"];
/// Those of the built-in snakes, an arena to a line. The champion has its crown.
const RESIDENTS_HATS: &str = "- chef nightcap
    - bow propeller
    cap alpine shades
    cowboy hat bow
    mortarboard helmet bandana
    plume glasses pith
    nemes flower fez
    horns comb -";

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

/// The same at twice the size.
pub fn large_picture(canvas: &mut Canvas, area: Rect, name: &str) {
    canvas.sprite(area, named(&PICTURES, name), Point::new(4, 2), |it| ink(it, Skin::Green));
}

/// A ladder down the middle of `area`.
pub fn ladder(canvas: &mut Canvas, area: Rect, scale: i32) {
    let rungs = named(&PICTURES, "rungs");
    canvas.paint(area.centered(2 * scale * rungs.width(), area.height), |x, y| {
        ink(rungs.at(x / (2 * scale), y / scale % rungs.height())?, Skin::Green)
    });
}

/// A snake as it sits for its portrait. A player's snake has its hat from its name.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub snake: &'a Snake,
    pub skin: Skin,
    pub fortune: Fortune,
    pub is_crowned: bool,
}

impl<'a> Figure<'a> {
    /// At rest, when only the champion has a crown.
    pub fn of(snake: &'a Snake) -> Figure<'a> {
        let is_crowned = built_ins().last().is_some_and(|champion| champion.is_called(&snake.name));
        Figure { snake, skin: snake.skin, fortune: Fortune::Even, is_crowned }
    }

    pub fn in_skin(self, skin: Skin) -> Figure<'a> {
        Figure { skin, ..self }
    }

    pub fn feeling(self, fortune: Fortune) -> Figure<'a> {
        Figure { fortune, ..self }
    }

    pub fn crowned(self, is_crowned: bool) -> Figure<'a> {
        Figure { is_crowned, ..self }
    }

    /// In the middle of `area`, as large as fits.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let scale = (area.width / PORTRAIT.x).min(area.height / PORTRAIT.y).max(1);
        let area = area.centered(scale * PORTRAIT.x, scale * PORTRAIT.y);
        let face = match self.fortune {
            Fortune::Even => None,
            Fortune::Leading => Some("proud"),
            Fortune::Trailing => Some("worried"),
            Fortune::Glad => Some("glad"),
            Fortune::Bitten => Some("hurt"),
            Fortune::Stuck => Some("stuck"),
            Fortune::Dead => Some("dead"),
        };
        let resident = built_ins().iter().position(|known| known.id == self.snake.id);
        let hat = resident.and_then(|place| RESIDENTS_HATS.split_whitespace().nth(place));
        let by_name = || HATS[self.snake.name.bytes().map(usize::from).sum::<usize>() % HATS.len()];
        let hat = match hat.unwrap_or_else(by_name) {
            _ if self.is_crowned => Some("crown"),
            "-" => None,
            // They would hide the face.
            "shades" if face.is_some() => None,
            hat => Some(hat),
        };
        for (name, row) in [(Some("portrait"), 0), (face, FACE_ROWS.0), (hat, 0)] {
            let Some(sprite) = name.map(|name| named(&PICTURES, name)) else { continue };
            let place = area.moved(0, scale * row).sized(area.width, scale * sprite.height());
            canvas.sprite(place, sprite, Point::new(2 * scale, scale), |it| ink(it, self.skin));
        }
    }

    /// As much as fits into `area` above the chin.
    pub fn draw_face(self, canvas: &mut Canvas, area: Rect) {
        let window = area.centered(FACE_WIDTH, area.height.min(FACE_ROWS.1));
        let clip = canvas.narrow_clip(window);
        let y = window.bottom() - FACE_ROWS.1;
        self.draw(canvas, Rect { y, ..area.centered(PORTRAIT.x, PORTRAIT.y) });
        canvas.set_clip(clip);
    }
}

/// A tile that fills `area`, turned from facing up to `facing`.
pub fn tile(canvas: &mut Canvas, area: Rect, name: &str, facing: Direction, coat: Coat) {
    if !canvas.shows(area) {
        return;
    }
    let sprite = named(&TILES, name);
    let wears_pattern = matches!(name, "straight" | "bead");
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
