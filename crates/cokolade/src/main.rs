//! Čokolade: read the tables, solve, write one day for each group size.

#![forbid(unsafe_code)]

mod solver;
#[cfg(test)]
mod tests;

use fastio::{Field, Program, Reader, Result, Writer};
use std::process::ExitCode;

const MAX_N: u64 = 1_000;
const MAX_CANDIES: u64 = 1_000_000_000_000;

const HELP: &str = "\
On day d, tables with the same floor(V / d) form a group. For each s from 1 to N,
prints the first day on which some group has exactly s tables.

Input: FILE or standard input, with N, then the candies V1 ... VN.
Limits: 1 <= N <= 1000, 1 <= V <= 10^12.
Output: N lines, with -1 for a size that never occurs.";

fn main() -> ExitCode {
    let (name, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    Program { name, version, help: HELP, flags: &[], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, _flags: &[&str]) -> Result {
    let n = input.number(&Field::new("N", 1..=MAX_N))? as usize;
    let candies = input.list(&Field::new("table ", 1..=MAX_CANDIES), n)?;

    solver::earliest_days(candies).into_iter().try_for_each(|day| match day {
        Some(day) => output.number(day, b'\n'),
        None => output.text("-1\n"),
    })
}
