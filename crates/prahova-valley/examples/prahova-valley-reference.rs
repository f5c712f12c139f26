//! What the scripts need to know of Prahova Valley. A size's value is the largest in the answer.

use prahova_valley::reference::{self as problem, textbook, CONTEST_VALUE as BOUND};
use reference_kit::{list, Adopt, Reference, Result, Rng, Size};
use std::{io::Write, process::ExitCode};

const NO_ANSWER: &str = "the input has no answer";

fn main() -> ExitCode {
    reference_kit::run(|_flag| Prahova)
}

struct Prahova;

impl Reference for Prahova {
    const CONTEST: Size = Size { n: problem::CONTEST_N, value: BOUND };
    const ACCEPTED: Size = Size { n: problem::ACCEPTED_N, value: problem::ACCEPTED_VALUE };
    const SHAPES: &'static [&'static str] = problem::SHAPES;
    const SUBTASKS: &'static [&'static str] = &[
        "N <= 8",
        "N <= 2000, greedy within 2^50",
        "N <= 200000, greedy within 2^50",
        "N <= 5000000, greedy within 2^50",
        "greedy passes 2^50",
    ];

    fn subtasks(&self, input: &[u8]) -> Result<Vec<bool>> {
        let r = list::read(input, Self::CONTEST)?;
        let fits = textbook::greedy(&r).ok_or(NO_ANSWER)?.iter().all(|&value| value <= BOUND);
        let by_n = [8, 2000, 200_000, problem::CONTEST_N].map(|most| fits && r.len() <= most);
        Ok(by_n.into_iter().chain([!fits]).collect())
    }

    fn generate(&self, shape: &str, Size { n, value }: Size, rng: &mut Rng) -> String {
        list::text(&problem::generate(shape, n, value, rng))
    }

    fn answer(&self, input: &str) -> Result<String> {
        Ok(list::join(textbook::solve(&list::parse(input)?, BOUND).ok_or(NO_ANSWER)?, ' '))
    }

    /// Every forest of up to five elements, and one whose answer reaches the bound.
    fn tiny(&self) -> Vec<(Size, String)> {
        let sized = |r: Vec<u64>| {
            let value = textbook::greedy(&r)?.into_iter().max()?;
            Some((Size { n: r.len(), value }, list::text(&r)))
        };
        let doublings: Vec<u64> = (1..=50).chain((0..50).rev()).map(|k| 1 << k).collect();
        let forests = (1..=5).flat_map(|n| list::every(n, n as u64 + 1));
        forests.chain([problem::algorithm(&doublings)]).filter_map(sized).collect()
    }

    fn shrink(&self, input: &str, max_value: u64, adopt: &mut Adopt) {
        list::shrink_with(input, problem::without, |r| problem::is_within(r, max_value), adopt);
    }

    fn read(&self, input: &[u8]) -> Result<String> {
        Ok(list::text(&list::read(input, Self::CONTEST)?))
    }

    fn explain(&self, input: &str, k: Option<usize>, out: &mut dyn Write) -> Result {
        let r = list::parse(input)?;
        list::explain(problem::explain(&r, BOUND).ok_or(NO_ANSWER)?, k, r.len(), out)?;
        if let Some(drawing) = k.is_none().then(|| problem::draw(&r, BOUND)).flatten() {
            write!(out, "\n{drawing}")?;
        }
        Ok(())
    }
}
