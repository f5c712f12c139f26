//! What the benchmark bundles and times. A lean submission takes no flags, so the input starts with the
//! number of a task, and then has n and the n numbers. `timed_std.rs` does the same without `fastio`.

use fastio::{Field, Program, Reader, Result, Writer};
use std::process::ExitCode;

const HELP: &str = "\
Tasks 0 to 5 print the sum of n numbers, modulo 2^64. They read through number, signed, list,
signed_list, wide_batches and batches. Tasks 6 and 7 write back each unsigned or signed number.";

fn main() -> ExitCode {
    Program { name: "timed", version: "1.0", help: HELP, flags: &[], answer }.run()
}

fn answer(input: &mut Reader, output: &mut Writer, _flags: &[&str]) -> Result {
    let task = input.count("the task", 0..=7)?;
    let n = input.count("n", 1..=1_000_000_000)?;
    let unsigned = Field::new("term ", 0..=u64::MAX);
    let signed = Field::signed("term ", i64::MIN..=i64::MAX);
    let mut sum: u64 = 0;
    match task {
        0 => {
            for _ in 0..n {
                sum = sum.wrapping_add(input.number(&unsigned)?);
            }
        }
        1 => {
            for _ in 0..n {
                sum = sum.wrapping_add(input.signed(&signed)? as u64);
            }
        }
        2 => sum = plus(0, input.list(&unsigned, n)?.into_iter()),
        3 => sum = plus(0, input.signed_list(&signed, n)?.into_iter().map(|term| term as u64)),
        4 => input.wide_batches(&unsigned, n, |batch| {
            sum = plus(sum, batch.iter().copied());
            Ok(())
        })?,
        5 => input.batches(&unsigned, n, |batch| {
            sum = plus(sum, batch.iter().map(|&term| term.into()));
            Ok(())
        })?,
        6 => return (0..n).try_for_each(|_| output.number(input.number(&unsigned)?, b'\n')),
        _ => return (0..n).try_for_each(|_| output.signed(input.signed(&signed)?, b'\n')),
    }
    output.number(sum, b'\n')
}

fn plus(sum: u64, terms: impl Iterator<Item = u64>) -> u64 {
    terms.fold(sum, u64::wrapping_add)
}
