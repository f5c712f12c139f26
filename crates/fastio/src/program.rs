//! The command line and the exit codes that every solution shares.

use super::{input::Input, Error, Reader, Result, Writer};
use std::io::{self, Write};
use std::{env, fs::File, process::ExitCode};

/// A solution, as the program `NAME [FILE]`.
pub struct Program {
    /// Starts every message.
    pub name: &'static str,
    /// What `--version` prints after the name.
    pub version: &'static str,
    /// What `--help` prints after the usage: the input format and the limits.
    pub help: &'static str,
    /// The solution's own options, such as `--boi`. None of them takes a value.
    pub flags: &'static [&'static str],
    /// The solution, which also gets the flags that were given. So that bad input gets no partial
    /// answer, it should read all and call [`Reader::finish`] before it writes.
    pub answer: fn(&mut Reader, &mut Writer, &[&str]) -> Result,
}

impl Program {
    /// The whole of a `main`. The exit code is 0 if the answer is written or its pipe closes, 1 for
    /// any other [`Error`], and 2 for bad usage. Input that the solution leaves unread is an error.
    #[must_use = "return it from `main`, or bad input ends with exit code 0"]
    pub fn run(&self) -> ExitCode {
        ExitCode::from(match self.execute() {
            Ok(code) => code,
            Err(error) if error.pipe_closed => 0,
            Err(error) => self.tell(1, &error.message),
        })
    }

    /// Prints a message, and returns the exit `code` that goes with it.
    fn tell(&self, code: u8, message: &str) -> u8 {
        // If even this fails, nobody is left to tell.
        let _ = writeln!(io::stderr(), "{}: {message}", self.name);
        code
    }

    /// Returns the exit code.
    fn execute(&self) -> Result<u8> {
        let Self { name, version, help, .. } = self;
        let options: String = self.flags.iter().map(|flag| format!("[{flag}] ")).collect();
        let usage = format!("usage: {name} {options}[FILE]");
        let mut path = None;
        let mut flags = Vec::new();
        for argument in env::args_os().skip(1) {
            let word = &*argument.to_string_lossy();
            match (word, self.flags.iter().find(|&&flag| flag == word)) {
                ("--help" | "-h", _) => return show(&format!("{usage}\n\n{help}\n")),
                ("--version", _) => return show(&format!("{name} {version}\n")),
                (_, Some(&flag)) => flags.push(flag),
                _ if path.is_none() && (word == "-" || !word.starts_with('-')) => {
                    path = Some(argument.clone())
                }
                _ => return Ok(self.tell(2, &format!("unexpected {word:?}\n{usage}"))),
            }
        }
        let input = match path.filter(|path| path != "-") {
            Some(path) => {
                let failure = |cause| Error::new(format!("cannot read {path:?}: {cause}"));
                // A folder would open, and fail only when it is read, without its name.
                if std::path::Path::new(&path).is_dir() {
                    std::fs::read(&path).map_err(failure)?;
                }
                Input::of_file(File::open(&path).map_err(failure)?)
            }
            None => Input::standard(),
        };
        let mut input = Reader::of_input(input);
        let mut output = Writer::standard();
        (self.answer)(&mut input, &mut output, &flags)?;
        input.finish()?;
        output.finish()?;
        Ok(0)
    }
}

fn show(text: &str) -> Result<u8> {
    let mut output = Writer::standard();
    output.text(text)?;
    output.finish().map(|()| 0)
}
