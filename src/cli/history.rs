//! `giga-cli history`

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, bail};

use crate::notation::Format;
use crate::platform::FolderStorage;
use crate::store::{Notice, Store};
use crate::text::Language;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder of the saves, if not the usual one
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    if let Some(folder) = &arguments.data_dir {
        folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))?;
    }
    let mut store = Store::open(Box::new(FolderStorage::new(arguments.data_dir.clone())));
    let mut out = BufWriter::new(stdout().lock());
    for stored in store.history() {
        let sheet = store.scoresheet(&stored, Language::English);
        out.write_all(Format::Pgn.write(&sheet).as_bytes())?;
    }
    out.flush()?;
    while let Some(notice) = store.take_notice() {
        match notice {
            Notice::Damaged { .. } | Notice::MayBeErased => {
                remark!("giga-cli: {}", notice.text(Language::English))
            }
            Notice::Newer => bail!("some saves are from a newer version, and were left out"),
            Notice::Full | Notice::Unavailable | Notice::LibraryUnread | Notice::NotDeleted => {
                bail!("some saves could not be read or mended")
            }
        }
    }
    Ok(())
}
