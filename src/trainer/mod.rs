//! `giga-train`: makes the evaluation's weights and ProbCut's margins from self-play alone.

mod fit;
mod model;
mod schedule;
mod self_play;
mod spread;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use nanoserde::SerRon;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::engine::eval::Network;
use crate::engine::search::Search;
use fit::PackedSample;
use model::Model;
use schedule::ROUNDS;
use self_play::{Sample, play_game};

const GAMES_PER_BATCH: usize = 1000;
const SELF_PLAY_TABLE_BYTES: usize = 1 << 18;
const SAMPLES_TO_CHECK: usize = 100_000;
const BOARDS_FOR_SPREAD: usize = 1000;

/// Train the engine. Stop it at any time; the same command goes on from there.
#[derive(Parser)]
#[command(name = "giga-train")]
struct Workshop {
    /// Where to keep the games and each round's model (about 600 MB)
    folder: PathBuf,
    /// Where to write weights.bin and probcut.ron
    #[arg(long)]
    out: PathBuf,
    /// Stop after this many rounds
    #[arg(long, default_value_t = ROUNDS.len())]
    rounds: usize,
}

/// Trains as the command line asks.
pub fn run() -> Result<()> {
    let workshop = Workshop::parse();
    for folder in [&workshop.folder, &workshop.out] {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let rounds = workshop.rounds.clamp(1, ROUNDS.len());
    let mut model = Model::random(&mut StdRng::seed_from_u64(0));
    for round in 0..rounds {
        let name = format!("{round:02}.model");
        let bytes = workshop.kept(&name, || Ok(workshop.train(round, model)?.to_bytes()))?;
        model = Model::from_bytes(&bytes).with_context(|| format!("{name} is damaged"))?;
        write(&workshop.out.join("weights.bin"), &model.rounded())?;
    }
    let network = Network::from_bytes(&model.rounded());
    let mut samples = workshop.games(rounds - 1, &network)?;
    let (samples, _) = samples.partial_shuffle(&mut StdRng::seed_from_u64(0), BOARDS_FOR_SPREAD);
    let spread =
        spread::measure(&network, samples.iter().map(|sample| Sample::from_bytes(sample).board));
    write(&workshop.out.join("probcut.ron"), (spread.serialize_ron() + "\n").as_bytes())
}

impl Workshop {
    fn train(&self, round: usize, mut model: Model) -> Result<Model> {
        let plan = ROUNDS[round];
        let network = Network::from_bytes(&model.rounded());
        let mut samples = self.games(round, &network)?;
        let error = fit::error(&model, &samples[..SAMPLES_TO_CHECK]);
        eprintln!("round {round}: {} new boards, misjudged by {error:.2} discs", samples.len());
        for earlier in round + 1 - plan.memory..round {
            samples.extend(self.games(earlier, &network)?);
        }
        let mut rng = StdRng::seed_from_u64(round as u64);
        let pace = |pass: usize| 1.0 - pass as f32 / plan.passes as f32;
        for pass in 0..plan.passes {
            samples.shuffle(&mut rng);
            fit::fit(&mut model, &samples, [pace(pass), pace(pass + 1)]);
        }
        Ok(model)
    }

    /// The labelled boards of a round. Batches that are not on disk yet are played by `network`.
    fn games(&self, round: usize, network: &Network) -> Result<Vec<PackedSample>> {
        let plan = ROUNDS[round];
        let batches = (0..plan.batches).into_par_iter().map(|batch| {
            self.kept(&format!("{round:02}-{batch:03}.games"), || {
                let mut rng = StdRng::seed_from_u64((round << 16 | batch) as u64);
                let mut search = Search::new(network, SELF_PLAY_TABLE_BYTES, 1);
                let games =
                    (0..GAMES_PER_BATCH).flat_map(|_| play_game(&mut search, plan.skill, &mut rng));
                Ok(games.flat_map(Sample::to_bytes).collect())
            })
        });
        let batches = batches.collect::<Result<Vec<_>>>()?;
        Ok(batches.iter().flat_map(|bytes| bytes.as_chunks().0).copied().collect())
    }

    /// The content of a file in the folder, which is made first if need be.
    fn kept(&self, name: &str, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
        let path = self.folder.join(name);
        if !path.exists() {
            write(&path, &make()?)?;
        }
        fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
    }
}

/// Writes a file whole or not at all, so that an interrupted run leaves no half of one.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    (fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path)))
        .with_context(|| format!("cannot write {}", path.display()))
}
