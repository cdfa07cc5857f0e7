//! Reversi on a grid of letters, which shares nothing with the engine or the coach.

use crate::engine::{Move, Position, Square};

pub type Cell = (i32, i32);

/// The side whose move is judged, the other, and nobody.
pub const ME: u8 = b'X';
pub const YOU: u8 = b'O';
pub const EMPTY: u8 = b'.';

pub fn cell(square: Square) -> Cell {
    (square.column().into(), square.row().into())
}

pub fn cells() -> impl Iterator<Item = Cell> {
    (0..64).map(|index| (index % 8, index / 8))
}

pub fn touch(a: Cell, b: Cell) -> bool {
    (a.0 - b.0).abs().max((a.1 - b.1).abs()) == 1
}

/// 0 inside, 1 on an edge, 2 in a corner.
pub fn rims((x, y): Cell) -> usize {
    usize::from(x % 7 == 0) + usize::from(y % 7 == 0)
}

#[derive(Clone, Copy)]
pub struct Grid([[u8; 8]; 8]);

impl Grid {
    fn of(position: Position) -> Grid {
        let mut grid = [[EMPTY; 8]; 8];
        for square in Square::all() {
            if let Some(color) = position.disc_at(square) {
                let sign = if color == position.to_move() { ME } else { YOU };
                grid[usize::from(square.column())][usize::from(square.row())] = sign;
            }
        }
        Grid(grid)
    }

    /// A blank beyond the rim.
    pub fn at(&self, (x, y): Cell) -> u8 {
        self.0.get(x as usize).and_then(|column| column.get(y as usize)).map_or(b' ', |&it| it)
    }

    pub fn all(&self, sign: u8) -> Vec<Cell> {
        cells().filter(|&cell| self.at(cell) == sign).collect()
    }

    /// What a disc of `side` would turn, in each direction where it would turn any.
    pub fn runs(&self, side: u8, (x, y): Cell) -> Vec<Vec<Cell>> {
        let run = |(dx, dy): Cell| {
            let along = |steps: usize| (x + dx * steps as i32, y + dy * steps as i32);
            let run: Vec<_> =
                (1..).map(along).take_while(|&it| self.at(it) == ME + YOU - side).collect();
            (!run.is_empty() && self.at(along(run.len() + 1)) == side).then_some(run)
        };
        let directions = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        directions.into_iter().filter(|_| self.at((x, y)) == EMPTY).filter_map(run).collect()
    }

    pub fn moves(&self, side: u8) -> Vec<Cell> {
        cells().filter(|&cell| !self.runs(side, cell).is_empty()).collect()
    }

    pub fn after(&self, side: u8, cell: Cell) -> Grid {
        let mut after = *self;
        for (x, y) in self.runs(side, cell).concat().into_iter().chain([cell]) {
            after.0[x as usize][y as usize] = side;
        }
        after
    }

    pub fn is_outside(&self, disc: Cell) -> bool {
        self.all(EMPTY).into_iter().any(|empty| touch(disc, empty))
    }

    /// How many of the discs that a move turns touch an empty square afterwards.
    pub fn loudness(&self, side: u8, cell: Cell) -> usize {
        let after = self.after(side, cell);
        self.runs(side, cell).concat().into_iter().filter(|&disc| after.is_outside(disc)).count()
    }

    pub fn has_safe_move(&self, side: u8) -> bool {
        !self.safe_moves(side).is_empty()
    }

    pub fn safe_moves(&self, side: u8) -> Vec<Cell> {
        let open: Vec<_> = self.all(EMPTY).into_iter().filter(|&it| rims(it) == 2).collect();
        let is_offered = |grid: &Grid, corner| !grid.runs(ME + YOU - side, corner).is_empty();
        self.moves(side)
            .into_iter()
            .filter(|&cell| {
                let after = self.after(side, cell);
                let is_risked = |it| is_offered(&after, it) && !is_offered(self, it);
                open.iter().all(|&corner| !touch(cell, corner) && !is_risked(corner))
            })
            .collect()
    }
}

/// A line played out. The sides alternate, since passes are part of it.
pub struct Replay {
    /// The start, then the grid after each ply.
    grids: Vec<Grid>,
    pub moves: Vec<Option<Cell>>,
}

pub fn side_after(plies: usize) -> u8 {
    [ME, YOU][plies % 2]
}

impl Replay {
    pub fn new(position: Position, line: &[Move]) -> Replay {
        let moves: Vec<_> = line.iter().map(|played| played.square().map(cell)).collect();
        let mut grids = vec![Grid::of(position)];
        for (ply, played) in moves.iter().enumerate() {
            grids.push(played.map_or(grids[ply], |cell| grids[ply].after(side_after(ply), cell)));
        }
        Replay { grids, moves }
    }

    /// Or at the end, if that comes first.
    pub fn after(&self, plies: usize) -> Grid {
        self.grids[plies.min(self.moves.len())]
    }

    pub fn first(&self) -> Cell {
        self.moves[0].unwrap()
    }

    pub fn ply_on(&self, cell: Cell) -> Option<usize> {
        self.moves.iter().position(|&played| played == Some(cell))
    }

    pub fn taker(&self, cell: Cell) -> Option<u8> {
        self.ply_on(cell).map(side_after)
    }

    pub fn loudness(&self, ply: usize) -> usize {
        self.grids[ply].loudness(side_after(ply), self.moves[ply].unwrap())
    }
}
