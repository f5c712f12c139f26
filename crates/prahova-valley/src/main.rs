//! Prahova Valley: read and check all of R, solve, write V.

#![forbid(unsafe_code)]

mod exact;
mod forest;
mod greedy;

use self::exact::Exact;
use self::forest::{Forest, MAX_DEPTH};
use self::greedy::Greedy;
use fastio::{Error, Field, Label, Program, Reader, Writer};
use std::process::ExitCode;

const MAX_N: u64 = 50_000_000;
const BOUND: u64 = 1 << MAX_DEPTH;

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

    if let Some(greedy) = Greedy::within(&forest, BOUND) {
        let labels = greedy::by_code(|value| Label::new(value, b' '));
        let mut fours = greedy.fours();
        let whole = fours.by_ref().take(forest.len() / 4);
        output.labels(whole.map(|four| four.map(|code| &labels[code])))?;
        let mut rest = fours.flatten().take(forest.len() % 4);
        return rest.try_for_each(|code| output.number(greedy::value(code), b' '));
    }
    match Exact::within(&forest, BOUND) {
        Ok(exact) => exact.try_for_each(|value| output.number(value, b' ')),
        Err(position) => Err(Error::new(format!(
            "R{position}: no V within 2^50 exists: the intervals from here on nest too deeply"
        ))),
    }
}
