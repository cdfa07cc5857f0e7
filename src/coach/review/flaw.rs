//! The kinds of mistake that the coach can name, and the ideas of the game behind them.

use nanoserde::{DeRon, SerRon};

/// What a player has to understand. The course has a chapter on each, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerRon, DeRon)]
pub enum Idea {
    Corners,
    BesideCorners,
    Frontier,
    Mobility,
    Stability,
    Edges,
    Tempo,
    Access,
    Diagonals,
    Parity,
    Counting,
}

impl Idea {
    pub const ALL: [Idea; 11] = {
        use Idea::*;
        [
            Corners,
            BesideCorners,
            Frontier,
            Mobility,
            Stability,
            Edges,
            Tempo,
            Access,
            Diagonals,
            Parity,
            Counting,
        ]
    };

    /// Its name in the keys of texts, and in the course's file.
    pub fn id(self) -> &'static str {
        match self {
            Idea::Corners => "corners",
            Idea::BesideCorners => "beside",
            Idea::Frontier => "frontier",
            Idea::Mobility => "mobility",
            Idea::Stability => "stability",
            Idea::Edges => "edges",
            Idea::Tempo => "tempo",
            Idea::Access => "access",
            Idea::Diagonals => "diagonals",
            Idea::Parity => "parity",
            Idea::Counting => "counting",
        }
    }
}

/// Each is defined by the function in `reason/` that finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    LosesEveryDisc,
    GivesUpCorner,
    MissesCorner,
    OpensCorner,
    LeavesDiagonal,
    LetsWedgeIn,
    LosesUnbalancedEdge,
    SparesUnbalancedEdge,
    LosesStableDiscs,
    LosesEdge,
    TakesEdgeEarly,
    LeavesCentre,
    WidensFrontier,
    GrabsDiscs,
    AllowsQuietAnswer,
    BuildsWall,
    SparesWall,
    LosesQuietMoves,
    GivesQuietMoves,
    GivesMoves,
    LeavesFewMoves,
    RunsOutOfSafeMoves,
    LetsOpponentOff,
    WastesTempo,
    SpendsFreeMove,
    HurriesToCorner,
    HasToPass,
    MissesPass,
    GivesAccess,
    LosesAccess,
    IsPoisoned,
    LosesLastMove,
    Miscounts,
}

impl Flaw {
    /// Its name in the keys of texts.
    pub fn id(self) -> &'static str {
        self.entry().0
    }

    pub fn idea(self) -> Idea {
        self.entry().1
    }

    fn entry(self) -> (&'static str, Idea) {
        match self {
            Flaw::LosesEveryDisc => ("wipe-out", Idea::Stability),
            Flaw::GivesUpCorner => ("corner", Idea::Corners),
            Flaw::MissesCorner => ("missed-corner", Idea::Corners),
            Flaw::OpensCorner => ("beside-corner", Idea::BesideCorners),
            Flaw::LeavesDiagonal => ("diagonal", Idea::Diagonals),
            Flaw::LetsWedgeIn => ("wedge", Idea::Edges),
            Flaw::LosesUnbalancedEdge => ("unbalanced", Idea::Edges),
            Flaw::SparesUnbalancedEdge => ("missed-attack", Idea::Edges),
            Flaw::LosesStableDiscs => ("stable", Idea::Stability),
            Flaw::TakesEdgeEarly => ("early-edge", Idea::Edges),
            Flaw::LosesEdge => ("lost-edge", Idea::Edges),
            Flaw::LeavesCentre => ("centre", Idea::Frontier),
            Flaw::WidensFrontier => ("frontier", Idea::Frontier),
            Flaw::GrabsDiscs => ("greed", Idea::Frontier),
            Flaw::AllowsQuietAnswer => ("quiet-answer", Idea::Frontier),
            Flaw::BuildsWall => ("wall", Idea::Frontier),
            Flaw::SparesWall => ("spares-wall", Idea::Frontier),
            Flaw::LosesQuietMoves => ("few-quiet", Idea::Frontier),
            Flaw::GivesQuietMoves => ("gives-quiet", Idea::Frontier),
            Flaw::GivesMoves => ("gives-moves", Idea::Mobility),
            Flaw::LeavesFewMoves => ("few-moves", Idea::Mobility),
            Flaw::RunsOutOfSafeMoves => ("runs-out", Idea::Mobility),
            Flaw::LetsOpponentOff => ("lets-off", Idea::Mobility),
            Flaw::WastesTempo => ("tempo", Idea::Tempo),
            Flaw::SpendsFreeMove => ("free-move", Idea::Tempo),
            Flaw::HurriesToCorner => ("early-corner", Idea::Tempo),
            Flaw::HasToPass => ("pass", Idea::Tempo),
            Flaw::MissesPass => ("missed-pass", Idea::Tempo),
            Flaw::GivesAccess => ("gives-access", Idea::Access),
            Flaw::LosesAccess => ("loses-access", Idea::Access),
            Flaw::IsPoisoned => ("poisoned", Idea::Access),
            Flaw::LosesLastMove => ("last-move", Idea::Parity),
            Flaw::Miscounts => ("count", Idea::Counting),
        }
    }
}
