//! `generate.sh`: writes one input.

use crate::options::{at_most, bad_usage};
use crate::output;
use crate::problems::{Problem, Size};
use anyhow::Result;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "NAME")]
    name: String,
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
    let problem = Problem::named(name)?;
    let reference = problem.reference()?;
    reference.check_shape(shape).map_err(bad_usage)?;
    let contest = reference.facts.contest;
    let accepted = reference.facts.accepted;
    let size = Size {
        n: at_most("N", *n, accepted.n)?,
        value: at_most("--max-value", max_value.unwrap_or(contest.value), accepted.value)?,
    };
    let input = reference.generate(shape, size, *seed)?;
    output::bytes(&problem.lay_out(&input))
}
