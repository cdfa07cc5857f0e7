//! Training from nothing, in rounds of self-play and fitting.

use std::path::PathBuf;

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use super::folder::Folder;
use super::model::Model;
use super::schedule::ROUNDS;
use super::self_play::{PackedSample, play_batch};
use super::{fit, spread};
use crate::engine::eval::Network;

const SAMPLES_TO_CHECK: usize = 100_000;

#[derive(clap::Args)]
pub struct Rounds {
    /// Where to keep the games and each round's model (about 600 MB)
    folder: PathBuf,
    /// Where to write weights.bin and probcut.ron
    #[arg(long)]
    out: PathBuf,
    /// Stop after this many rounds
    #[arg(long, default_value_t = ROUNDS.len())]
    rounds: usize,
}

impl Rounds {
    pub fn run(&self) -> Result<()> {
        let (folder, out) = (Folder::make(&self.folder)?, Folder::make(&self.out)?);
        let rounds = self.rounds.clamp(1, ROUNDS.len());
        let mut model = Model::random(&mut StdRng::seed_from_u64(0));
        for round in 0..rounds {
            let name = format!("{round:02}.model");
            let bytes = folder.kept(&name, || Ok(train(&folder, round, model)?.to_bytes()))?;
            model = Model::from_bytes(&bytes).with_context(|| format!("{name} is damaged"))?;
            out.write("weights.bin", &model.rounded())?;
        }
        let network = Network::from_bytes(&model.rounded());
        let mut samples = games(&folder, rounds - 1, &network)?;
        out.write("probcut.ron", spread::as_ron(&network, &mut samples).as_bytes())
    }
}

fn train(folder: &Folder, round: usize, mut model: Model) -> Result<Model> {
    let plan = ROUNDS[round];
    let network = Network::from_bytes(&model.rounded());
    let mut samples = games(folder, round, &network)?;
    let error = fit::error(&model, &samples[..SAMPLES_TO_CHECK]);
    eprintln!("round {round}: {} new boards, misjudged by {error:.2} discs", samples.len());
    for earlier in round + 1 - plan.memory..round {
        samples.extend(games(folder, earlier, &network)?);
    }
    fit::fit(&mut model, &mut samples, plan.passes, 1.0, &mut StdRng::seed_from_u64(round as u64));
    Ok(model)
}

/// The labelled boards of a round. Batches that are not on disk yet are played by `network`.
fn games(folder: &Folder, round: usize, network: &Network) -> Result<Vec<PackedSample>> {
    let plan = ROUNDS[round];
    let batches = (0..plan.batches).into_par_iter().map(|batch| {
        folder.kept(&format!("{round:02}-{batch:03}.games"), || {
            Ok(play_batch(network, plan.skill, &[], (round << 16 | batch) as u64))
        })
    });
    let batches = batches.collect::<Result<Vec<_>>>()?;
    Ok(batches.iter().flat_map(|bytes| bytes.as_chunks().0).copied().collect())
}
