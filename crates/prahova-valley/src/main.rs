//! Prahova Valley: read and check all of R, solve, write V.

#![forbid(unsafe_code)]

mod exact;
mod forest;
mod greedy;

use self::exact::Exact;
use self::forest::{is_steady, Forest, MAX_DEPTH, STRETCH};
use self::greedy::{Greedy, NEAR};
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

    let greedy = Greedy::new();
    if greedy.fits(&forest, BOUND) {
        return write_greedy(&greedy, &forest, output);
    }
    let exact = Exact::within(&forest, BOUND).map_err(|position| {
        Error::new(format!("R{position} and its later siblings nest so deeply that no V within 2^50 exists"))
    })?;
    exact.try_for_each(|values, times| {
        if times == 1 {
            return values.iter().try_for_each(|&value| output.number(value, b' '));
        }
        let labels: Vec<Label> = values.iter().map(|&value| Label::new(value, b' ')).collect();
        output.repeat(&labels.iter().collect::<Vec<&Label>>(), times)
    })
}

/// Formats each possible value once, and copies.
#[inline(never)]
fn write_greedy(greedy: &Greedy, forest: &Forest, output: &mut Writer) -> Result<(), Error> {
    let labels: Vec<Label> = greedy.values.iter().map(|&value| Label::new(value, b' ')).collect();
    let mut walk = greedy.walk();
    let mut spell = |&four: &u8| {
        let (base, leap) = walk(four);
        let near = &labels[base..][..NEAR];
        leap.codes.map(|code| &near[code as usize])
    };
    let (whole, padded) = forest.fours().split_at(forest.len() / 4);
    for stretch in whole.chunks(STRETCH) {
        if is_steady(stretch) {
            output.repeat(&spell(&stretch[0]), stretch.len())?;
        } else {
            output.labels(stretch.iter().map(&mut spell))?;
        }
    }
    padded.iter().try_for_each(|four| output.repeat(&spell(four)[..forest.len() % 4], 1))
}
