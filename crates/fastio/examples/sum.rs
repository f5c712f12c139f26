//! Adds n numbers in constant memory. The contract's tests run it.

use fastio::{Field, Program, Reader, Result, Writer};
use std::process::ExitCode;

const HELP: &str = "\
Prints the sum of n numbers, modulo 2^64. With --singly, reads them one call at a time.

Input: FILE or standard input, with n, then the terms.
Limits: 1 <= n <= 10^9, 0 <= term <= 10^18.";

const MAX_TERM: u64 = 1_000_000_000_000_000_000;

fn main() -> ExitCode {
    Program { name: "sum", version: "1.0", help: HELP, flags: &["--singly"], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, flags: &[&str]) -> Result {
    let n = input.count("n", 1..=1_000_000_000)?;
    let mut sum: u64 = 0;
    if flags.contains(&"--singly") {
        let term = Field::new("a term", 0..=MAX_TERM);
        for _ in 0..n {
            sum = sum.wrapping_add(input.number(&term)?);
        }
    } else {
        input.wide_batches(&Field::new("term ", 0..=MAX_TERM), n, |batch| {
            sum = batch.iter().fold(sum, |sum, &term| sum.wrapping_add(term));
            Ok(())
        })?;
    }
    output.number(sum, b'\n')
}
