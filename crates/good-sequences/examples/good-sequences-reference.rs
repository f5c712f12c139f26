//! What the scripts need to know of Minimum Weight Good Sequences, under either rule.

use good_sequences::reference::{self as problem, textbook};
use reference_kit::{list, Adopt, Reference, Result, Rng, Size};
use std::{io::Write, process::ExitCode};

fn main() -> ExitCode {
    reference_kit::run(|flag| Sequences { boi: flag == Some("--boi") })
}

struct Sequences {
    boi: bool,
}

impl Reference for Sequences {
    const CONTEST: Size = Size { n: problem::CONTEST_N, value: problem::CONTEST_VALUE };
    const ACCEPTED: Size = Size { n: problem::ACCEPTED_N, value: problem::ACCEPTED_VALUE };
    const SHAPES: &'static [&'static str] = problem::SHAPES;
    /// They are BalticOI's.
    const SUBTASKS: &'static [&'static str] = &[
        "n <= 10",
        "n <= 300, all weights 1",
        "n <= 300, all weights equal",
        "n <= 1400, all weights 1",
        "n <= 5000",
        "n <= 30000",
    ];
    const POINTS: &'static [u32] = &[11, 10, 10, 9, 45, 15];

    fn subtasks(&self, input: &[u8]) -> Result<Vec<bool>> {
        let weights = list::read(input, Self::CONTEST)?;
        if weights.contains(&0) {
            return Err("the contest has no weight 0".into());
        }
        let n = weights.len();
        let equal = weights.iter().all(|&weight| weight == weights[0]);
        let ones = equal && weights[0] == 1;
        Ok(vec![n <= 10, n <= 300 && ones, n <= 300 && equal, n <= 1400 && ones, n <= 5000, true])
    }

    fn generate(&self, shape: &str, Size { n, value }: Size, rng: &mut Rng) -> String {
        list::text(&problem::generate(shape, n, value, rng))
    }

    fn answer(&self, input: &str) -> Result<String> {
        let answers = textbook::solve(&list::parse(input)?, self.boi);
        Ok(list::join(answers, if self.boi { '\n' } else { ' ' }))
    }

    fn tiny(&self) -> Vec<(Size, String)> {
        list::tiny(&[(1, 3), (2, 3), (3, 3), (4, 2), (5, 2)])
    }

    fn shrink(&self, input: &str, _max_value: u64, adopt: &mut Adopt) {
        list::shrink(input, adopt);
    }

    fn read(&self, input: &[u8]) -> Result<String> {
        Ok(list::text(&list::read(input, Self::CONTEST)?))
    }

    fn explain(&self, input: &str, k: Option<usize>, out: &mut dyn Write) -> Result {
        let weights = list::parse(input)?;
        list::explain(problem::explain(&weights, self.boi), k, weights.len(), out)
    }

    fn review(&self, input: &str, output: &str) -> Option<String> {
        let weights = list::parse(input).ok()?;
        list::review(|answers| problem::review(&weights, self.boi, answers), weights.len(), output)
    }
}
