//! Prahova Valley: read and check all of R, solve, write V.

#![forbid(unsafe_code)]

mod solver;
mod spell;
#[cfg(test)]
mod tests;

use self::solver::scan::{Scanner, MAX_DEPTH};
use fastio::{Field, Program, Reader, Result, Writer};
use std::process::ExitCode;

const MAX_N: u64 = 50_000_000;

const HELP: &str = "\
Prints the smallest V, with values up to 2^50, for which Ri is the first later position
whose value Vi does not divide.

Input: FILE or standard input, with N, then R1 ... RN.
Limits: 1 <= N <= 5 * 10^7, i + 1 <= Ri <= N + 1.";

fn main() -> ExitCode {
    let (name, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    Program { name, version, help: HELP, flags: &[], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, _flags: &[&str]) -> Result {
    let n = input.number(&Field::new("N", 1..=MAX_N))?;
    let ends = Field::new("R", 2..=n + 1).worded(format!("i + 1 to N + 1 = {}", n + 1));
    let mut scanner = Scanner::new(n as u32);
    input.batches(&ends, n as usize, |batch| scanner.extend(batch))?;

    spell::smallest_values(&scanner.finish(), 1 << MAX_DEPTH, output)
}
