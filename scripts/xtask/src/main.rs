//! The tool behind `scripts/`. Each script is one subcommand.

mod bench;
mod bundle;
mod cases;
mod check;
mod compare;
mod generated;
mod judge;
mod problems;
mod stress;
mod workspace;

use anyhow::Result;
use clap::Parser;
use problems::Problem;
use std::process::ExitCode;

#[derive(Parser)]
enum Task {
    /// Judge solutions on test data
    #[command(override_usage = "scripts/check.sh [NAME]... [OPTIONS]")]
    Check(check::Options),
    /// Compare a solution with the textbook one on generated inputs
    #[command(override_usage = "scripts/stress.sh NAME [OPTIONS]")]
    Stress(stress::Options),
    /// Write a single source file and a static binary for each problem to target/submit/
    #[command(override_usage = "scripts/bundle.sh [NAME]...")]
    Bundle(bundle::Options),
    /// Time each binary beside the textbook solution and the read-and-write floor
    #[command(override_usage = "scripts/bench.sh [NAME]... [OPTIONS]")]
    Bench(bench::Options),
    /// Answer standard input with the textbook solution
    Textbook { name: Problem },
}

/// Ends like any other bad usage, with exit code 2.
fn bad_usage(message: &str) -> ! {
    clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit()
}

fn main() -> ExitCode {
    // SAFETY: no other thread runs yet. With the default action, `check.sh | head` ends quietly.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
    let passed: Result<bool> = match Task::parse() {
        Task::Check(options) => check::run(&options),
        Task::Stress(options) => stress::run(&options),
        Task::Bundle(options) => bundle::run(&options).map(|()| true),
        Task::Bench(options) => bench::run(&options).map(|()| true),
        Task::Textbook { name } => name.answer_standard_input().map(|()| true),
    };
    let passed = passed.inspect_err(|error| eprintln!("error: {error:#}")).unwrap_or(false);
    ExitCode::from(u8::from(!passed))
}
