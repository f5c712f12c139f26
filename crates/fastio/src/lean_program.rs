//! A solution as a judge runs it: from standard input to standard output.

use super::{Reader, Result, Writer};
use std::io::{self, Write};
use std::{env, process::ExitCode};

/// A solution. Its version, help and flags serve a command line, which a submission does not have.
pub struct Program {
    /// Starts every message.
    pub name: &'static str,
    /// Unused.
    pub version: &'static str,
    /// Unused.
    pub help: &'static str,
    /// Unused.
    pub flags: &'static [&'static str],
    /// Reads the input and writes the answer. Its list of flags is always empty.
    pub answer: fn(&mut Reader, &mut Writer, &[&str]) -> Result,
}

impl Program {
    /// The whole of a `main`. The exit code is 1 for bad input, and 2 for any argument.
    pub fn run(&self) -> ExitCode {
        if env::args_os().len() > 1 {
            return self.fail(2, "a submission takes no arguments, and reads standard input");
        }
        let mut input = Reader::new(io::stdin());
        let mut output = Writer::standard();
        match (self.answer)(&mut input, &mut output, &[]).and_then(|()| output.finish()) {
            Err(error) if !error.pipe_closed => self.fail(1, &error.message),
            _ => ExitCode::SUCCESS,
        }
    }

    fn fail(&self, code: u8, message: &str) -> ExitCode {
        // If even this fails, nobody is left to tell.
        let _ = writeln!(io::stderr(), "{}: {message}", self.name);
        ExitCode::from(code)
    }
}
