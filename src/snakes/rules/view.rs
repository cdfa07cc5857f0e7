//! What a snake sees: the 7 x 7 cells around its head.

use crate::snakes::{Direction, Element, Spot, Spots};

/// An element for every spot. Plane `n` holds bit `n` of each element's number, so that two
/// pictures are compared in five operations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    planes: [Spots; 3],
}

impl View {
    /// Puts a view together from its layers. `tails` has every snake's tail, and the cells of
    /// `own` and `enemies` include their heads and tails.
    pub(in crate::snakes) fn from_layers(
        walls: Spots,
        own: Spots,
        enemies: Spots,
        tails: Spots,
        enemy_heads: Spots,
    ) -> View {
        View { planes: [walls | tails, own | enemy_heads, enemies] }
    }

    pub fn at(&self, spot: Spot) -> Element {
        let bit = |plane: usize| usize::from(self.planes[plane].contains(spot)) << plane;
        Element::ALL[bit(0) | bit(1) | bit(2)]
    }

    pub fn set(&mut self, spot: Spot, element: Element) {
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            plane.set(spot, element as u8 >> bit & 1 == 1);
        }
    }

    pub fn is_legal(&self, direction: Direction) -> bool {
        matches!(self.at(Spot::beside_head(direction)), Element::Empty | Element::EnemyTail)
    }

    /// The spots where the two views show different elements.
    pub(in crate::snakes) fn differences(&self, other: &View) -> Spots {
        let differs = |plane: usize| self.planes[plane] ^ other.planes[plane];
        differs(0) | differs(1) | differs(2)
    }
}
