//! The tool behind `scripts/`. Each script is one of the [`commands`].
//!
//! Imports run one way, down this list:
//!
//! | Module | Its job |
//! |---|---|
//! | [`commands`] | the scripts, with the [`options`] that they share |
//! | [`scoring`] | one solution on all tests: subtasks, points, and the causes of its failures |
//! | [`problems`] | the NAMEs, with their settings and references |
//! | [`builder`] | compiling, and bundling |
//! | [`judge`] | one run on one test: what happened, and its verdict |
//! | [`confinement`] | what a source file may do |

// These macros panic on a full disk. `output::line` and `progress::line` do not.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod builder;
mod commands;
mod confinement;
mod interrupt;
mod judge;
mod language;
mod options;
mod output;
mod output_file;
mod problems;
mod progress;
mod scoring;
mod scratch;
mod text;
mod walk;
mod workspace;

use std::process::ExitCode;

fn main() -> ExitCode {
    // SAFETY: no other thread runs yet. With these actions, `check.sh | head` ends quietly, and a
    // limit on the size of files is an error that can be reported.
    unsafe {
        libc::signal(libc::SIGPIPE, libc::SIG_DFL);
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
    let result = commands::run();
    scratch::clear();
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            progress::line(&format!("error: {error:#}"));
            let is_usage = error.is::<options::BadUsage>() || error.is::<problems::Unknown>();
            ExitCode::from(if is_usage { options::BAD_USAGE } else { 1 })
        }
    }
}
