//! Prahova Valley: read and check all of R, solve, write V.

#![forbid(unsafe_code)]

mod output;

use fastio::{Field, Program, Reader, Result, Writer};
use prahova_valley::streaming::{Answer, Scanner, ACCEPTED_N};
use std::process::ExitCode;

const HELP: &str = "\
Prints the smallest V, with values up to 2^50, in which Ri is the first position j > i
for which Vj is not a multiple of Vi.

Input: FILE or standard input, with N, then R1 ... RN.
Limits: 1 <= N <= 5 * 10^7, i + 1 <= Ri <= N + 1.";

fn main() -> ExitCode {
    let name = env!("CARGO_PKG_NAME");
    let version = env!("CARGO_PKG_VERSION");
    Program { name, version, help: HELP, flags: &[], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, _flags: &[&str]) -> Result {
    let n = input.count("N", 1..=ACCEPTED_N)?;
    let ends = Field::new("R", 2..=n as u64 + 1).worded(format!("i + 1 to N + 1 = {}", n + 1));
    let mut scanner = Scanner::new(n as u32);
    input.batches(&ends, n, |batch| {
        scanner.extend(batch).map_err(|(index, flaw)| (index, flaw.to_string()))
    })?;
    input.finish()?;
    output::write(scanner.solve()?, output)
}
