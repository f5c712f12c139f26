//! Prahova Valley: read and check all of R, solve, write V.

#![forbid(unsafe_code)]

mod exact;
mod forest;
mod greedy;
mod spell;
#[cfg(test)]
mod tests;

use self::forest::{Forest, MAX_DEPTH};
use fastio::{Error, Field, Program, Reader, Writer};
use std::process::ExitCode;

const MAX_N: u64 = 50_000_000;

const HELP: &str = "\
Ri is the first position after i whose value Vi does not divide, or N + 1.
Given R, prints the lexicographically smallest V with every value from 1 to 2^50.

Input: N, then R1 ... RN.
Limits: 1 <= N <= 5 * 10^7, i + 1 <= Ri <= N + 1.
Output: N numbers on one line.";

fn main() -> ExitCode {
    let (name, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    fastio::run(&Program { name, version, help: HELP, flags: &[] }, answer)
}

fn answer(input: &mut Reader, output: &mut Writer, _flags: &[&str]) -> Result<(), Error> {
    let n = input.number(&Field::new("N", 1..=MAX_N))?;
    let ends = Field::new("R", 2..=n + 1).worded(format!("i + 1 to N + 1 = {}", n + 1));
    let mut forest = Forest::new(n as u32);
    input.batches(&ends, n as usize, |batch| forest.extend(batch))?;

    spell::smallest_values(&forest, 1 << MAX_DEPTH, output)
}
