//! Minimum Weight Good Sequences: read the weights, solve, write one answer for each v.

#![forbid(unsafe_code)]

use fastio::{Field, Program, Reader, Result, Writer};
use good_sequences::limits::{ACCEPTED_N, ACCEPTED_VALUE};
use std::process::ExitCode;

/// BalticOI's rule: `[1]` is a sequence too. A submission takes no `--boi`, so there this decides.
const ALWAYS_BOI: bool = false;

const HELP: &str = "\
For each v from 1 to n, prints the least weight of a good sequence that contains v.

Input: FILE or standard input, with n, then the weights w1 ... wn.
Limits: 1 <= n <= 10^6, 0 <= w <= 10^15.
Output: n numbers on one line. A sequence has at least two elements,
as the statement's sample implies.

With --boi, which good-sequences-boi always has on, BalticOI's rule holds:
[1] is a sequence too, and each answer has its own line.";

fn main() -> ExitCode {
    let name = env!("CARGO_PKG_NAME");
    let version = env!("CARGO_PKG_VERSION");
    Program { name, version, help: HELP, flags: &["--boi"], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, flags: &[&str]) -> Result {
    let n = input.count("n", 1..=ACCEPTED_N)?;
    let weights = input.list(&Field::new("weight ", 0..=ACCEPTED_VALUE), n)?;
    input.finish()?;

    let boi = ALWAYS_BOI || flags.contains(&"--boi");
    let separator = if boi { b'\n' } else { b' ' };
    let answers = good_sequences::least_weights(weights, boi)?;
    answers.iter().try_for_each(|&least| output.number(least, separator))
}
