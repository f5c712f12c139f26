//! What the scripts need to know of Čokolade.

use cokolade::reference::{self as problem, textbook};
use reference_kit::{list, Adopt, Reference, Result, Rng, Size};
use std::{io::Write, process::ExitCode};

fn main() -> ExitCode {
    reference_kit::run(|_flag| Cokolade)
}

struct Cokolade;

impl Reference for Cokolade {
    const CONTEST: Size = Size { n: problem::CONTEST_N, value: problem::CONTEST_VALUE };
    const ACCEPTED: Size = Size { n: problem::ACCEPTED_N, value: problem::ACCEPTED_VALUE };
    const SHAPES: &'static [&'static str] = problem::SHAPES;
    const SUBTASKS: &'static [&'static str] = &["V <= 100", "V <= 10^4", "V <= 10^6", "V <= 10^8"];
    /// They are ours, like the subtasks.
    const POINTS: &'static [u32] = &[10, 15, 25, 50];

    fn subtasks(&self, input: &[u8]) -> Result<Vec<bool>> {
        let candies = list::read(input, Self::CONTEST)?;
        let is_within = |most: u64| candies.iter().all(|table| (1..=most).contains(table));
        Ok([100, 10_000, 1_000_000, 100_000_000].map(is_within).into())
    }

    fn generate(&self, shape: &str, Size { n, value }: Size, rng: &mut Rng) -> String {
        list::text(&problem::generate(shape, n, value, rng))
    }

    fn answer(&self, input: &str) -> Result<String> {
        let days = textbook::solve(&list::parse(input)?).into_iter();
        Ok(list::join(days.map(|day| day.map_or(-1, |day| day as i64)), '\n'))
    }

    fn tiny(&self) -> Vec<(Size, String)> {
        // Two tables that first meet on a day near the square root of the largest value.
        let meeting = |(day, share): (u64, u64)| {
            let candies = [share * day, share * day + day - 1];
            (Size { n: 2, value: candies[1] }, list::text(&candies))
        };
        let near_root = [(9_999, 9_999), (10_000, 9_999), (10_001, 9_998)].map(meeting);
        list::tiny(&[(1, 4), (2, 7), (3, 4)]).into_iter().chain(near_root).collect()
    }

    fn shrink(&self, input: &str, _max_value: u64, adopt: &mut Adopt) {
        list::shrink(input, adopt);
    }

    fn read(&self, input: &[u8]) -> Result<String> {
        Ok(list::text(&list::read(input, Self::CONTEST)?))
    }

    fn explain(&self, input: &str, k: Option<usize>, out: &mut dyn Write) -> Result {
        let candies = list::parse(input)?;
        list::explain(problem::explain(&candies), k, candies.len(), out)
    }

    fn review(&self, input: &str, output: &str) -> Option<String> {
        let candies = list::parse(input).ok()?;
        list::review(|days| problem::review(&candies, days), candies.len(), output)
    }
}
