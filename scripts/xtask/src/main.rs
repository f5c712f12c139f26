//! The tool behind `scripts/`. Each script is one of the [`commands`].
//!
//! Imports run one way. The commands use the [`problems`], the [`builder`] and the [`judge`], and
//! the judge knows neither of the others.

mod builder;
mod commands;
mod judge;
mod problems;
mod progress;
mod scratch;
mod workspace;

use clap::Parser;
use std::process::ExitCode;

fn main() -> ExitCode {
    // SAFETY: no other thread runs yet. With these actions, `check.sh | head` ends quietly, and a
    // limit on the size of files is an error that can be reported.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
    let result = commands::Task::parse().run();
    scratch::clear();
    match result {
        Ok(passed) => ExitCode::from(u8::from(!passed)),
        Err(error) if error.is::<problems::Unknown>() => commands::bad_usage(&error.to_string()),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
