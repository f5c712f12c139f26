//! The command line and the exit codes that every solution shares.

use super::{Error, Reader, Result, Writer};
use std::io::{self, Read, Write};
use std::{fs::File, process::ExitCode};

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
    /// answer, it should read all before it writes.
    pub answer: fn(&mut Reader, &mut Writer, &[&str]) -> Result,
}

impl Program {
    /// The whole of a `main`. The exit code is 0 if the answer is written or its pipe closes, 1 for
    /// any other [`Error`], and 2 for bad usage.
    pub fn run(&self) -> ExitCode {
        let code = self.execute().unwrap_or_else(|Error { message, pipe_closed }| {
            if pipe_closed {
                return 0;
            }
            self.tell(&message);
            1
        });
        code.into()
    }

    fn tell(&self, message: &str) {
        // If even this fails, nobody is left to tell.
        let _ = writeln!(io::stderr(), "{}: {message}", self.name);
    }

    /// Returns the exit code.
    fn execute(&self) -> Result<u8> {
        let Self { name, version, help, .. } = self;
        let options: String = self.flags.iter().map(|flag| format!("[{flag}] ")).collect();
        let usage = format!("usage: {name} {options}[FILE]");
        let (mut output, mut path, mut flags) = (standard_output(), None, Vec::new());
        for argument in std::env::args_os().skip(1) {
            let word = &*argument.to_string_lossy();
            if let "--help" | "-h" | "--version" = word {
                output.text(&match word {
                    "--version" => format!("{name} {version}\n"),
                    _ => format!("{usage}\n\n{help}\n"),
                })?;
                return output.finish().map(|()| 0);
            } else if let Some(&flag) = self.flags.iter().find(|&&flag| flag == word) {
                flags.push(flag);
            } else if path.is_none() && (word == "-" || !word.starts_with('-')) {
                path = Some(argument.clone());
            } else {
                self.tell(&format!("unexpected {word:?}\n{usage}"));
                return Ok(2);
            }
        }
        let mut input = match path.filter(|path| path != "-") {
            // A folder opens, but even an empty read of it fails.
            Some(path) => File::open(&path)
                .and_then(|mut file| file.read(&mut []).map(|_| Reader::new(file)))
                .map_err(|cause| Error::new(format!("cannot read {path:?}: {cause}")))?,
            None => Reader::new(io::stdin()),
        };
        (self.answer)(&mut input, &mut output, &flags)?;
        output.finish()?;
        if input.source.has_leftovers() {
            self.tell("warning: more numbers than announced; the rest is ignored");
        }
        Ok(0)
    }
}

/// `io::stdout` searches every block for a line feed, and hides some errors. A `File` does neither.
fn standard_output() -> Writer<'static> {
    #[cfg(unix)]
    if let Ok(copy) = std::os::unix::io::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Writer::new(File::from(copy));
    }
    Writer::new(io::stdout())
}
