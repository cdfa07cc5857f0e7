//! Points and rectangles in canvas pixels, which are twice as tall as wide.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Point {
        Point { x, y }
    }
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect { x, y, width, height }
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn center(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub const fn contains(self, point: Point) -> bool {
        self.x <= point.x && point.x < self.right() && self.y <= point.y && point.y < self.bottom()
    }

    pub fn intersection(self, other: Rect) -> Rect {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Rect::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    pub const fn moved(self, right: i32, down: i32) -> Rect {
        Rect::new(self.x + right, self.y + down, self.width, self.height)
    }

    /// Smaller by a margin on every side; larger if the margins are negative.
    pub const fn inset(self, across: i32, down: i32) -> Rect {
        Rect::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    /// A rectangle of this size in the middle.
    pub const fn centered(self, width: i32, height: i32) -> Rect {
        self.moved((self.width - width) / 2, (self.height - height) / 2).sized(width, height)
    }

    pub const fn sized(self, width: i32, height: i32) -> Rect {
        Rect::new(self.x, self.y, width, height)
    }

    /// Takes a strip off the top and returns it. Layouts are made by cutting.
    pub fn cut_top(&mut self, height: i32) -> Rect {
        let strip = self.sized(self.width, height);
        self.y += height;
        self.height -= height;
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Rect {
        self.height -= height;
        Rect::new(self.x, self.bottom(), self.width, height)
    }

    pub fn cut_left(&mut self, width: i32) -> Rect {
        let strip = self.sized(width, self.height);
        self.x += width;
        self.width -= width;
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Rect {
        self.width -= width;
        Rect::new(self.right(), self.y, width, self.height)
    }

    /// One of `count` equal columns with gaps between them.
    pub const fn column(self, index: usize, count: usize, gap: i32) -> Rect {
        let span = self.width + gap;
        let (from, to) =
            (span * index as i32 / count as i32, span * (index as i32 + 1) / count as i32);
        Rect::new(self.x + from, self.y, to - from - gap, self.height)
    }

    /// One of `count` equal rows with gaps between them.
    pub const fn row(self, index: usize, count: usize, gap: i32) -> Rect {
        self.transposed().column(index, count, gap).transposed()
    }

    /// A column for each of the widths in `needs`. They are equal unless one needs more; then each
    /// gets its need and a share of what is left.
    pub fn columns_for(self, needs: &[i32], gap: i32) -> Vec<Rect> {
        let count = needs.len();
        if needs.iter().all(|&need| need <= self.column(0, count, gap).width) {
            return (0..count).map(|index| self.column(index, count, gap)).collect();
        }
        let spare = self.width + gap - needs.iter().map(|need| need + gap).sum::<i32>();
        let mut rest = self;
        let cut =
            |need| (rest.cut_left(need + spare.div_euclid(count as i32)), rest.cut_left(gap)).0;
        needs.iter().map(cut).collect()
    }

    pub fn columns<const N: usize>(self, gap: i32) -> [Rect; N] {
        std::array::from_fn(|index| self.column(index, N, gap))
    }

    pub fn rows<const N: usize>(self, gap: i32) -> [Rect; N] {
        std::array::from_fn(|index| self.row(index, N, gap))
    }

    const fn transposed(self) -> Rect {
        Rect::new(self.y, self.x, self.height, self.width)
    }
}
