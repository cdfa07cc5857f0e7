//! Draws cards and their elements, and puts them into words.

use super::art::{self, Coat, PAPER, PAPER_SHADE};
use crate::snakes::{Card, Direction, Element, Group, Mark, Skin, Spot, View};
use crate::text::Language;
use crate::workbench::{Canvas, Grid, Point, Rect, Rgb};

/// The thickness of a card's frame.
pub const FRAME: Point = Point::new(4, 2);
/// A cell where there is no room for the pictures at full size.
pub const SMALL_CELL: Point = Point::new(14, 7);
pub const THUMBNAIL: Point = Point::new(4 * Spot::SIDE, 2 * Spot::SIDE);

pub fn group_colour(group: Group) -> Rgb {
    Rgb(match group {
        Group::Grey => 0x556,
        Group::Red => 0xB11,
        Group::Black => 0x000,
        Group::Blue => 0x12C,
        Group::Green => 0x082,
    })
}

/// The cells inside the frame of a card that fills `area`.
pub fn grid(area: Rect) -> Grid {
    Grid { area: area.inset(FRAME.x, FRAME.y), columns: Spot::SIDE, rows: Spot::SIDE }
}

/// The size of a card with cells of this size.
pub const fn size(cell: Point) -> Point {
    Point::new(Spot::SIDE * cell.x + 2 * FRAME.x, Spot::SIDE * cell.y + 2 * FRAME.y)
}

pub fn cell_of(grid: Grid, spot: Spot) -> Rect {
    grid.cell(Point::new(spot.column(), spot.row()))
}

/// On its owner's cards, an enemy has stripes and a colour unlike the owner's.
fn coat(element: Element, owner: Skin) -> Coat {
    match (element, owner) {
        (Element::OwnBody | Element::OwnTail, _) => Coat { skin: owner, seat: 0 },
        (_, Skin::Yellow | Skin::Orange | Skin::Red | Skin::Pink) => {
            Coat { skin: Skin::White, seat: 1 }
        }
        _ => Coat { skin: Skin::Orange, seat: 1 },
    }
}

/// The part of a cell that its tile takes: a whole multiple of the tile, if the cell is that large.
pub fn tile_area(cell: Rect) -> Rect {
    match cell.height / art::TILE.y {
        0 => cell,
        scale => cell.centered(scale * art::TILE.x, scale * art::TILE.y),
    }
}

/// Draws the tile of the size that suits the cell.
fn tile(canvas: &mut Canvas, cell: Rect, [small, large]: [&str; 2], facing: Direction, coat: Coat) {
    let name = if cell.height < 2 * art::TILE.y { small } else { large };
    art::tile(canvas, tile_area(cell), name, facing, coat);
}

fn element(canvas: &mut Canvas, cell: Rect, element: Element, owner: Skin) {
    let names = match element {
        Element::Empty => ["empty", "empty"],
        Element::Wall => ["wall", "large-wall"],
        Element::OwnBody => ["bead", "large-own-body"],
        Element::OwnTail => ["tail", "large-own-tail"],
        Element::EnemyBody => ["bead", "large-enemy-body"],
        Element::EnemyTail => ["tail", "large-enemy-tail"],
        Element::EnemyHead => ["head", "large-enemy-head"],
    };
    tile(canvas, cell, names, Direction::Up, coat(element, owner));
}

/// The ground of a group. An OR colour has round corners, for those who cannot tell the colours.
pub fn ground(canvas: &mut Canvas, cell: Rect, group: Group) {
    let corner = if group.needs_all() { 0 } else { cell.height / 6 };
    for step in 0..=corner {
        canvas.fill(cell.inset(2 * step, corner - step), group_colour(group));
    }
}

pub fn mark(canvas: &mut Canvas, cell: Rect, mark: Mark, owner: Skin) {
    ground(canvas, cell, mark.group);
    element(canvas, cell, mark.element, owner);
    if mark.is_crossed {
        // Half size where there is room, so that the element stays recognisable.
        let (width, height) = (art::TILE.x.min(cell.width), art::TILE.y.min(cell.height));
        art::sign(canvas, { cell }.cut_right(width).cut_bottom(height), "not");
    }
}

fn head(canvas: &mut Canvas, cell: Rect, facing: Direction, owner: Skin) {
    tile(canvas, cell, ["head", "large-own-head"], facing, coat(Element::OwnBody, owner));
}

pub fn card(canvas: &mut Canvas, area: Rect, card: &Card, owner: Skin) {
    let grid = grid(area);
    canvas.fill(area, group_colour(card.frame));
    canvas.fill(grid.area, PAPER);
    for spot in Spot::around_head() {
        let cell = cell_of(grid, spot);
        if spot.index() % 2 == 1 {
            canvas.dither(cell, PAPER_SHADE);
        }
        if let Some(drawn) = card.mark(spot) {
            mark(canvas, cell, drawn, owner);
        }
    }
    let centre = cell_of(grid, Spot::HEAD);
    canvas.fill(centre, art::LAWN[1]);
    head(canvas, centre, Direction::Up, owner);
}

/// What a snake sees, in the frame of a card. The head looks away from its neck.
pub fn scene(canvas: &mut Canvas, area: Rect, view: &View, owner: Skin) {
    let grid = grid(area);
    for spot in Spot::around_head() {
        canvas.fill(cell_of(grid, spot), art::LAWN[spot.index() % 2]);
        if view.at(spot) != Element::Empty {
            element(canvas, cell_of(grid, spot), view.at(spot), owner);
        }
    }
    let has_neck_behind = |&direction: &Direction| {
        let behind = Spot::beside_head(direction.opposite());
        matches!(view.at(behind), Element::OwnBody | Element::OwnTail)
    };
    let facing = Direction::ALL.into_iter().find(has_neck_behind).unwrap_or(Direction::Up);
    canvas.fill(cell_of(grid, Spot::HEAD), art::LAWN[0]);
    head(canvas, cell_of(grid, Spot::HEAD), facing, owner);
}

/// A card with a dot for each element.
pub fn thumbnail(canvas: &mut Canvas, area: Rect, card: &Card, owner: Skin) {
    let area = area.centered(THUMBNAIL.x, THUMBNAIL.y);
    let grid = Grid { area, columns: Spot::SIDE, rows: Spot::SIDE };
    canvas.fill(area, PAPER);
    canvas.fill(cell_of(grid, Spot::HEAD), art::LAWN[0]);
    for (spot, mark) in card.marks() {
        let colour = match mark.element {
            Element::Empty | Element::Wall => group_colour(mark.group),
            snake => art::shades(coat(snake, owner).skin)[1],
        };
        canvas.fill(cell_of(grid, spot), colour);
    }
}

pub fn element_name(language: Language, element: Element) -> &'static str {
    language.text(match element {
        Element::Empty => "snakes.empty",
        Element::Wall => "snakes.wall",
        Element::OwnBody => "snakes.own-body",
        Element::OwnTail => "snakes.own-tail",
        Element::EnemyBody => "snakes.enemy-body",
        Element::EnemyTail => "snakes.enemy-tail",
        Element::EnemyHead => "snakes.enemy-head",
    })
}

pub fn group_name(language: Language, group: Group) -> &'static str {
    language.text(match group {
        Group::Grey => "snakes.group-grey",
        Group::Red => "snakes.group-red",
        Group::Black => "snakes.group-black",
        Group::Blue => "snakes.group-blue",
        Group::Green => "snakes.group-green",
    })
}

pub fn mark_name(language: Language, mark: Mark) -> String {
    let not = mark.is_crossed.then(|| language.text("snakes.not"));
    let group = (mark.group != Group::Grey).then(|| group_name(language, mark.group));
    let words = [not, Some(element_name(language, mark.element)), group];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn direction_name(language: Language, direction: Direction) -> &'static str {
    language.text(match direction {
        Direction::Up => "snakes.up",
        Direction::Right => "snakes.right",
        Direction::Down => "snakes.down",
        Direction::Left => "snakes.left",
    })
}

/// A spot as the way to it from the head, such as "2 up 1 left".
pub fn spot_name(language: Language, spot: Spot) -> String {
    let (x, y) = spot.offset();
    let legs =
        [(-y, Direction::Up), (y, Direction::Down), (-x, Direction::Left), (x, Direction::Right)];
    let legs = legs.into_iter().filter(|&(distance, _)| distance > 0);
    let words = legs.map(|(distance, way)| format!("{distance} {}", direction_name(language, way)));
    words.collect::<Vec<_>>().join(" ")
}
