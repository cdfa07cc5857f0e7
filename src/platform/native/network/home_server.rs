//! Runs the `giga-serve` that a package has beside the game.

use std::env::{self, consts::EXE_SUFFIX};
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

/// The site's address once it is served, and then why it no longer is.
type News = Result<String, String>;

pub struct Server {
    /// The server stops when this is closed, however the game ends.
    _lifeline: Option<PipeWriter>,
    news: Receiver<News>,
}

impl Server {
    pub fn is_at_hand() -> bool {
        program().is_ok_and(|it| it.is_file())
    }

    pub fn start() -> Server {
        let (sender, news) = channel();
        let (input, lifeline) =
            io::pipe().map_or_else(|it| (Err(it), None), |it| (Ok(it.0), Some(it.1)));
        thread::spawn(move || {
            let cause = input.and_then(|input| run(input, &sender));
            sender.send(Err(cause.unwrap_or_else(|error| error.to_string())))
        });
        Server { _lifeline: lifeline, news }
    }

    pub fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }
}

fn program() -> io::Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(format!("giga-serve{EXE_SUFFIX}")))
}

/// Returns the server's last words.
fn run(input: PipeReader, news: &Sender<News>) -> io::Result<String> {
    let mut command = Command::new(program()?);
    command.args(["--lan", "--attached"]).stdin(input);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let mut child = command.spawn()?;
    if let Some(Ok(address)) = child.stdout.take().and_then(|it| BufReader::new(it).lines().next())
    {
        _ = news.send(Ok(address));
    }
    let complaints = child.wait_with_output()?.stderr;
    Ok(String::from_utf8_lossy(&complaints).lines().last().unwrap_or_default().to_owned())
}
