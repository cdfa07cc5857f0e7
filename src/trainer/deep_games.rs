//! Going on from the shipped weights: games with deeper searches, and fitting to their labels.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use super::folder::Folder;
use super::model::Model;
use super::self_play::{PackedSample, Skill, play_batch};
use super::{fit, spread};
use crate::engine::eval::{Network, TRAINED_WEIGHTS};

const SKILL: Skill = Skill { depth: 8, exact_from: 16, hindsight: 0.7 };
/// Keeps these games' lots apart from those of the rounds.
const FIRST_SEED: u64 = 1 << 32;

fn file_name(batch: u16) -> String {
    format!("deep-{batch:05}.games")
}

#[derive(clap::Args)]
pub struct Play {
    /// Where to keep the boards (about 1 MB a batch)
    folder: PathBuf,
    /// Stop when the folder has so many batches of a thousand games
    #[arg(long, default_value_t = 1000)]
    batches: u16,
}

impl Play {
    pub fn run(&self) -> Result<()> {
        let folder = Folder::make(&self.folder)?;
        let missing = (0..self.batches).filter(|&batch| !folder.has(&file_name(batch)));
        missing.par_bridge().try_for_each(|batch| {
            let boards = play_batch(Network::trained(), SKILL, FIRST_SEED + u64::from(batch));
            folder.write(&file_name(batch), &boards)?;
            eprintln!("played {}", file_name(batch));
            Ok(())
        })
    }
}

#[derive(clap::Args)]
pub struct Refine {
    /// The folder of `play`
    folder: PathBuf,
    /// Where to write weights.bin and probcut.ron
    #[arg(long)]
    out: PathBuf,
    /// How often to go over the boards
    #[arg(long, default_value_t = 2)]
    passes: usize,
    /// The first pace of learning; training from nothing starts at 1
    #[arg(long, default_value_t = 0.1)]
    pace: f32,
}

impl Refine {
    pub fn run(&self) -> Result<()> {
        let (folder, out) = (Folder::make(&self.folder)?, Folder::make(&self.out)?);
        let names: Vec<_> = (0..u16::MAX).map(file_name).filter(|name| folder.has(name)).collect();
        ensure!(names.len() >= 2, "{} has fewer than two batches", self.folder.display());
        let held_out = boards(&folder, &names[..1])?;
        let mut samples = boards(&folder, &names[1..])?;

        let mut model = Model::unrounded(TRAINED_WEIGHTS);
        let before = fit::error(&model, &held_out);
        fit::fit(&mut model, &mut samples, self.passes, self.pace, &mut StdRng::seed_from_u64(0));
        let weights = model.rounded();
        let after = fit::error(&Model::unrounded(&weights), &held_out);
        eprintln!(
            "fitted to {} boards; a batch held out is misjudged by {after:.3} discs, was {before:.3}",
            samples.len()
        );
        out.write("weights.bin", &weights)?;
        let margins = spread::as_ron(&Network::from_bytes(&weights), &mut samples);
        out.write("probcut.ron", margins.as_bytes())
    }
}

fn boards(folder: &Folder, names: &[String]) -> Result<Vec<PackedSample>> {
    let mut samples = Vec::new();
    for name in names {
        samples.extend_from_slice(folder.read(name)?.as_chunks().0);
    }
    Ok(samples)
}
