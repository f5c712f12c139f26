//! `generate.sh`: writes one input.

use super::{at_most, bad_usage};
use crate::problems::Problem;
use anyhow::{Context, Result};
use fastrand::Rng;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "NAME")]
    name: Problem,
    /// One of the shapes in testdata/README.md
    shape: String,
    /// Any size that the binary accepts
    n: u64,
    /// The same seed gives the same input
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// The largest value [default: the contest's]
    #[arg(long, value_name = "V")]
    max_value: Option<u64>,
}

pub fn run(Options { name, shape, n, seed, max_value }: &Options) -> Result<()> {
    let reference = name.reference()?;
    if let Err(error) = reference.check_shape(shape) {
        bad_usage(&error.to_string());
    }
    let n = at_most("N", *n, reference.accepted.n as u64) as usize;
    let high = max_value.unwrap_or(reference.contest.value);
    let high = at_most("--max-value", high, reference.accepted.value);
    let input = (reference.generate)(shape, n, high, &mut Rng::with_seed(*seed));
    io::stdout().write_all(name.lay_out(&input).as_bytes()).context("cannot write the input")
}
