//! The scripts, one module each.

mod bench;
mod bundle;
mod check;
mod explain;
mod generate;
mod grade;
mod stress;

use crate::options::replay::Replay;
use crate::problems::Problem;
use anyhow::{Context, Result};
use clap::{CommandFactory, FromArgMatches};
use std::os::unix::process::CommandExt;

#[derive(clap::Parser)]
enum Task {
    /// Judge solutions on test data
    #[command(override_usage = "scripts/check.sh [NAME]... [OPTIONS]")]
    Check(check::Options),
    /// Score source files by subtasks, as a contest does, and rank the pupils
    #[command(override_usage = "scripts/grade.sh NAME... FILE... [OPTIONS]")]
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

/// Obeys the command line, and returns whether all went well. If not, the reason is already printed.
pub fn run() -> Result<bool> {
    let given = Task::command().get_matches();
    let replay = || Replay::of(&Task::command(), &given);
    match &Task::from_arg_matches(&given)? {
        Task::Check(options) => return check::run(options),
        Task::Grade(options) => return grade::run(options, &replay()?),
        Task::Stress(options) => return stress::run(options, &replay()?),
        Task::Explain(options) => return explain::run(options),
        Task::Generate(options) => generate::run(options)?,
        Task::Bundle(options) => bundle::run(options)?,
        Task::Bench(options) => bench::run(options)?,
        Task::Textbook { name } => {
            let failure = Problem::named(name)?.reference()?.command("answer").exec();
            return Err(failure).context("cannot start the reference");
        }
    }
    Ok(true)
}
