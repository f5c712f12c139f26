//! Writes back each of n numbers as it is read. So bad input may leave a part of the answer.

use fastio::{Field, Program, Reader, Result, Writer};
use std::process::ExitCode;

const HELP: &str = "\
Prints each of n numbers on a line of its own. With --signed, they may be negative.

Input: FILE or standard input, with n, then the numbers.
Limits: 1 <= n <= 10^9, and each number fits 64 bits.";

fn main() -> ExitCode {
    Program { name: "echo", version: "1.0", help: HELP, flags: &["--signed"], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, flags: &[&str]) -> Result {
    let n = input.count("n", 1..=1_000_000_000)?;
    if flags.contains(&"--signed") {
        let field = Field::signed("a number", i64::MIN..=i64::MAX);
        (0..n).try_for_each(|_| output.signed(input.signed(&field)?, b'\n'))
    } else {
        let field = Field::new("a number", 0..=u64::MAX);
        (0..n).try_for_each(|_| output.number(input.number(&field)?, b'\n'))
    }
}
