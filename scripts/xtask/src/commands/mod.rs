//! The command line.

mod bench;
mod bundle;
mod check;
mod explain;
mod generate;
mod grade;
mod solution;
mod stress;
mod suite;

use crate::problems::Problem;
use anyhow::{Context, Result};
use std::os::unix::process::CommandExt;

#[derive(clap::Parser)]
pub enum Task {
    /// Judge solutions on test data
    #[command(override_usage = "scripts/check.sh [NAME]... [OPTIONS]")]
    Check(check::Options),
    /// Score source files by subtasks, in CPU time, as a contest does
    #[command(override_usage = "scripts/grade.sh NAME FILE... [OPTIONS]")]
    Grade(grade::Options),
    /// Compare a solution with the textbook one on generated inputs
    #[command(override_usage = "scripts/stress.sh NAME [OPTIONS]")]
    Stress(stress::Options),
    /// Write one generated input to standard output
    #[command(override_usage = "scripts/generate.sh NAME SHAPE N [OPTIONS]")]
    Generate(generate::Options),
    /// Show why an answer is right
    #[command(override_usage = "scripts/explain.sh NAME FILE [K]")]
    Explain(explain::Options),
    /// Write a single source file and a static binary for each problem to target/submit/
    #[command(override_usage = "scripts/bundle.sh [NAME]... [OPTIONS]")]
    Bundle(bundle::Options),
    /// Time each submission beside the short solution and the read-and-write floor
    #[command(override_usage = "scripts/bench.sh [NAME]... [OPTIONS]")]
    Bench(bench::Options),
    /// Answer standard input with the textbook solution
    Textbook { name: String },
}

impl Task {
    /// Returns whether all went well. If not, the reason is already printed.
    pub fn run(&self) -> Result<bool> {
        match self {
            Task::Check(options) => return check::run(options),
            Task::Grade(options) => return grade::run(options),
            Task::Stress(options) => return stress::run(options),
            Task::Explain(options) => return explain::run(options),
            Task::Generate(options) => generate::run(options)?,
            Task::Bundle(options) => bundle::run(options)?,
            Task::Bench(options) => bench::run(options)?,
            Task::Textbook { name } => {
                let failure = Problem::named(name)?.textbook()?.exec();
                return Err(failure).context("cannot start the reference");
            }
        }
        Ok(true)
    }
}

const BAD_USAGE: i32 = 2;

/// Ends like any other bad usage, with its exit code.
pub fn bad_usage(message: &str) -> ! {
    crate::scratch::clear();
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit()
}

/// An option that counts from 1, and whose limit depends on the NAME.
fn at_most(option: &str, value: u64, most: u64) -> u64 {
    if !(1..=most).contains(&value) {
        bad_usage(&format!("{option} must be from 1 to {most}"));
    }
    value
}
