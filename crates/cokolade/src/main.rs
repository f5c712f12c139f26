//! Čokolade: read the tables, solve, write one day for each group size.

#![forbid(unsafe_code)]

use cokolade::limits::{ACCEPTED_N, ACCEPTED_VALUE};
use fastio::{Field, Program, Reader, Result, Writer};
use std::process::ExitCode;

const HELP: &str = "\
On day d, tables with the same floor(V / d) form a group. For each s from 1 to N,
prints the first day on which some group has exactly s tables.

Input: FILE or standard input, with N, then the candies V1 ... VN.
Limits: 1 <= N <= 1000, 1 <= V <= 10^12.
Output: N lines, with -1 for a size that never occurs.";

fn main() -> ExitCode {
    let name = env!("CARGO_PKG_NAME");
    let version = env!("CARGO_PKG_VERSION");
    Program { name, version, help: HELP, flags: &[], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, _flags: &[&str]) -> Result {
    let n = input.count("N", 1..=ACCEPTED_N)?;
    let candies = input.list(&Field::new("table ", 1..=ACCEPTED_VALUE), n)?;
    input.finish()?;

    let days = cokolade::earliest_days(candies)?;
    days.into_iter().try_for_each(|day| output.signed(day.map_or(-1, |day| day as i64), b'\n'))
}
