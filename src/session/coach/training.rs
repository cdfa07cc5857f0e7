//! What a player trains next: an endgame, or some lines of their repertoire.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};

use crate::coach::puzzle::{Endgame, EndgameRecipe, Origin, Run, Source};
use crate::engine::{Color, Game};
use crate::platform::Now;
use crate::records::PlayerId;
use crate::records::preparation::{Endgames, Repertoire, Replies};
use crate::session::CoachContext;

/// So many games are looked at for one endgame. About one in five has a good one.
const GAMES_TRIED: usize = 24;
const LINES_A_ROUND: usize = 5;

fn lots(now: Now) -> StdRng {
    StdRng::seed_from_u64(now.unix as u64 ^ now.seconds.to_bits().rotate_left(20))
}

/// In a run, or else by the player's rating.
pub fn next_endgame(player: PlayerId, run: Option<Run>, context: &CoachContext) -> Endgame {
    let rated = context.store.preparation(player).endgames.next_empties();
    let empties = run.map_or(rated, |it| Endgames::empties_in_run(it.solved));
    Endgame { run, ..endgame_with(empties, player, context) }
}

pub fn endgame_with(empties: usize, player: PlayerId, context: &CoachContext) -> Endgame {
    let (preparation, mut lots) = (context.store.preparation(player), lots(context.now));
    let origin = [Origin::OwnGame, Origin::Library, Origin::MadeUp][lots.random_range(0..3)];
    let games: Vec<Game> = match origin {
        Origin::OwnGame => context
            .store
            .finished_games_of(player)
            .partial_shuffle(&mut lots, GAMES_TRIED)
            .0
            .iter()
            .map(|it| it.game.clone())
            .collect(),
        Origin::Library => {
            let pick = |_| {
                let (_, games) =
                    context.library.shared().choose_weighted(&mut lots, |it| it.1.len()).ok()?;
                Some(games.sheet(lots.random_range(0..games.len())).game)
            };
            (0..GAMES_TRIED).filter_map(pick).collect()
        }
        Origin::MadeUp => Vec::new(),
    };
    let candidates = (games.iter().flat_map(Game::positions))
        .filter(|&it| it.empties().len() == empties && !preparation.has_seen(it))
        .collect();
    Endgame {
        recipe: EndgameRecipe { empties, candidates, seed: lots.random() },
        origin,
        run: None,
    }
}

/// A few different lines, each as likely as people make it. `None` if there is nothing to ask.
pub fn repertoire_round(
    repertoire: &Repertoire,
    color: Color,
    replies: &Replies,
    now: Now,
) -> Option<Source> {
    let (mut lots, mut lines) = (lots(now), Vec::new());
    for line in (0..4 * LINES_A_ROUND).map(|_| repertoire.draw(color, replies, &mut lots)) {
        if lines.len() < LINES_A_ROUND && !line.moves().is_empty() && !lines.contains(&line) {
            lines.push(line);
        }
    }
    (!lines.is_empty()).then_some(Source::Repertoire(lines, 0, color))
}
