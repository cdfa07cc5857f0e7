//! Writes sound as a 16-bit WAV file.

use std::io::{Cursor, Write, stdout};
use std::path::Path;

use anyhow::{Context, Result};
use hound::{SampleFormat, WavSpec, WavWriter};

use crate::audio::SAMPLE_RATE;
use crate::platform::whole_file;

/// The samples of several channels take turns. The path `-` is standard output.
pub fn write(path: &Path, channels: u16, samples: impl IntoIterator<Item = f32>) -> Result<()> {
    let (sample_rate, sample_format) = (SAMPLE_RATE, SampleFormat::Int);
    let format = WavSpec { channels, sample_rate, bits_per_sample: 16, sample_format };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, format)?;
    for sample in samples {
        writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    writer.finalize()?;
    if path == Path::new("-") {
        return Ok(stdout().write_all(file.get_ref())?);
    }
    whole_file::write(path, file.get_ref())
        .with_context(|| format!("cannot write {}", path.display()))
}
