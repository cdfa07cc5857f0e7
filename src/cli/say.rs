//! `giga-cli say`

use std::fmt::{Display, Write as _};
use std::fs;
use std::io::{Read, stdin};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::wav;
use crate::audio::{self, Book, Persona, Utterance, Voice};
use crate::engine::Level;
use crate::platform::whole_file;
use crate::text::{Language, fill};

/// About six minutes of speech.
const MOST_CHARACTERS: usize = 5000;
/// Numbers and spelled letters take far longer than words, and the sound is made in memory.
const MOST_MINUTES: f32 = 10.0;
/// What `--all` puts in the blanks of the game's lines.
const EXAMPLES: [(&str, &dyn Display); 7] = [
    ("name", &"Anna"),
    ("high", &41),
    ("low", &23),
    ("count", &9),
    ("square", &"f5"),
    ("mine", &18),
    ("yours", &12),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// What to say, in up to 5000 characters and 10 minutes; `-` reads standard input
    #[arg(required_unless_present = "all")]
    text: Option<String>,
    /// The language of the text
    #[arg(long, value_name = "en|de", default_value = "en")]
    lang: Language,
    /// Speak in the voice of this opponent; with --all, only its own lines
    #[arg(long = "as", value_name = "LEVEL")]
    speaker: Option<Level>,
    /// Say every line of the game in every language, and list them in lines.tsv
    #[arg(long, conflicts_with_all = ["text", "lang"])]
    all: bool,
    /// Beep instead of speaking
    #[arg(long)]
    beeps: bool,
    /// The WAV file, or `-` for standard output; with --all, a folder
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let voice = if arguments.beeps { Voice::Beeps } else { Voice::Speech };
    let text = match arguments.text {
        None => return say_all(voice, arguments.speaker, &arguments.out),
        Some(text) if text == "-" => read_standard_input()?,
        Some(text) => text,
    };
    wav::write(&arguments.out, 1, speech(&text, arguments.lang, voice, arguments.speaker)?)
}

fn read_standard_input() -> Result<String> {
    let limit = MOST_CHARACTERS * char::MAX_LEN_UTF8 + 1;
    let mut bytes = Vec::new();
    stdin().take(limit as u64).read_to_end(&mut bytes).context("cannot read standard input")?;
    ensure!(bytes.len() < limit, "the text is longer than {MOST_CHARACTERS} characters");
    String::from_utf8(bytes).context("standard input is not UTF-8 text")
}

fn say_all(voice: Voice, only: Option<Level>, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut list = String::new();
    for language in Language::ALL {
        let code = language.code();
        for book in Book::all().filter(|book| only.is_none() || book.owner() == only) {
            for (topic, templates) in book.topics(language) {
                for (number, template) in (1..).zip(templates) {
                    let text = fill(template, &EXAMPLES);
                    let name = format!("{code}-{}{topic}-{number}.wav", file_prefix(book));
                    wav::write(
                        &folder.join(&name),
                        1,
                        speech(&text, language, voice, book.owner())?,
                    )?;
                    writeln!(list, "{name}\t{code}\t{}", audio::caption(&text))?;
                }
            }
        }
    }
    let path = folder.join("lines.tsv");
    whole_file::write(&path, list.as_bytes())
        .with_context(|| format!("cannot write {}", path.display()))?;
    remark!("{} lines in {}", list.lines().count(), folder.display());
    Ok(())
}

fn file_prefix(book: Book) -> String {
    match book {
        Book::Classic => String::new(),
        Book::Plain => "plain-".to_owned(),
        Book::Own(level) => format!("{level}-"),
    }
}

fn speech(
    text: &str,
    language: Language,
    voice: Voice,
    speaker: Option<Level>,
) -> Result<Vec<f32>> {
    ensure!(!text.trim().is_empty(), "the text is empty");
    let is_short = text.chars().count() <= MOST_CHARACTERS;
    ensure!(is_short, "the text is longer than {MOST_CHARACTERS} characters");
    let utterance = Utterance::new(text, language, voice, Persona::of(speaker));
    let minutes = (utterance.seconds() / 60.0).ceil();
    ensure!(
        minutes <= MOST_MINUTES,
        "the speech would last {minutes} minutes, and the limit is {MOST_MINUTES}"
    );
    let samples = utterance.finish();
    ensure!(!samples.is_empty(), "the text has no digits, and no Latin, Greek or Cyrillic letters");
    Ok(samples)
}
