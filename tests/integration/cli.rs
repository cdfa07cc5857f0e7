//! Runs `giga-cli`.

use std::io::Write;
use std::process::{Command, Stdio};

pub const GIGA_CLI: &str = env!("CARGO_BIN_EXE_giga-cli");

#[derive(Debug)]
pub struct Run {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn output(self) -> String {
        assert!(self.succeeded, "{self:?}");
        self.stdout
    }

    /// The one line of a run that must have failed.
    #[track_caller]
    pub fn failure(self) -> String {
        assert!(!self.succeeded && self.stderr.lines().count() == 1, "{self:?}");
        self.stderr.trim_end().to_owned()
    }
}

pub fn giga_cli(arguments: &[&str]) -> Run {
    giga_cli_reading(arguments, b"")
}

pub fn giga_cli_reading(arguments: &[&str], input: &[u8]) -> Run {
    let mut command = Command::new(GIGA_CLI);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A program that refuses its input closes the pipe early.
        scope.spawn(move || _ = stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Run {
        succeeded: output.status.success(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn a_usage_error_is_one_line_that_names_the_cause() {
    let cases: [(&[&str], &str); 6] = [
        (&[], "requires a subcommand"),
        (&["preft"], "'perft'"),
        (&["perft"], "<DEPTH>"),
        (&["perft", "3", "--start", "chess"], "othello, giga"),
        (&["gtp", "--level", "giga99"], "there is no level \"giga99\""),
        (&["match", "a", "b", "--games", "0"], "--games"),
    ];
    for (arguments, cause) in cases {
        let line = giga_cli(arguments).failure();
        assert!(line.starts_with("giga-cli: ") && line.contains(cause), "{line}");
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for arguments in [&["levels"][..], &["perft", "1"], &["snakes", "battle", "boa", "boa"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(GIGA_CLI);
        command.args(arguments).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert!(command.status().unwrap().success(), "{arguments:?}");
    }
}

#[test]
fn help_is_no_failure() {
    assert!(giga_cli(&["--help"]).output().contains("perft"));
}
