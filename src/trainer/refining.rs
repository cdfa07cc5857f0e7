//! Going on from the shipped weights: more games, and fitting to their labels.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::value_parser;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rayon::prelude::*;

use super::folder::Folder;
use super::model::Model;
use super::self_play::{PackedSample, Skill, play_batch};
use super::tournaments::shuffled_boards;
use super::{fit, spread, stretch};
use crate::engine::eval::{Network, TRAINED_WEIGHTS};

const EXACT_FROM: u32 = 10;
const HINDSIGHT: f32 = 0.75;
/// Games start from people's boards up to this ply.
const LATEST_START: usize = 36;
const WHOLE_GAME: usize = 60;
/// Keeps these games' lots apart from those of the rounds.
const FIRST_SEED: u64 = 1 << 32;

fn file_name(batch: u16) -> String {
    format!("played-{batch:05}.games")
}

#[derive(clap::Args)]
pub struct Play {
    /// Where to keep the boards (about 0.6 MB a batch)
    folder: PathBuf,
    /// Files of games, such as WTHOR's, whose boards to start from
    games: Vec<PathBuf>,
    /// How many plies ahead to search. Many shallow games teach more than a few deep ones.
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u32).range(1..=30))]
    depth: u32,
    /// Stop when the folder has so many batches of a thousand games
    #[arg(long, default_value_t = 1000)]
    batches: u16,
}

impl Play {
    pub fn run(&self) -> Result<()> {
        let folder = Folder::make(&self.folder)?;
        let skill = Skill { depth: self.depth, exact_from: EXACT_FROM, hindsight: HINDSIGHT };
        let starts = shuffled_boards(&self.games, LATEST_START)?;
        let missing = (0..self.batches).filter(|&batch| !folder.has(&file_name(batch)));
        missing.par_bridge().try_for_each(|batch| {
            let boards =
                play_batch(Network::trained(), skill, &starts, FIRST_SEED + u64::from(batch));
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
    /// Files of games, on whose boards to bring the weights to scale
    games: Vec<PathBuf>,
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
        let peoples_boards = shuffled_boards(&self.games, WHOLE_GAME)?;
        ensure!(names.len() >= 2, "{} has fewer than two batches", self.folder.display());
        let held_out = boards(&folder, &names[..1])?;
        let mut samples = boards(&folder, &names[1..])?;

        let mut model = Model::unrounded(TRAINED_WEIGHTS);
        let before = fit::error(&model, &held_out);
        fit::fit(&mut model, &mut samples, self.passes, self.pace, &mut StdRng::seed_from_u64(0));
        let after = fit::error(&Model::unrounded(&model.rounded()), &held_out);
        eprintln!(
            "fitted to {} boards; a batch held out is misjudged by {after:.3} discs, was {before:.3}",
            samples.len()
        );
        stretch::to_scale(&mut model, &peoples_boards);
        let weights = model.rounded();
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
