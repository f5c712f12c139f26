//! What the scripts need to know of Prahova Valley. A size's value is the largest in the answer.

use prahova_valley::reference::{self as problem, textbook, CONTEST_VALUE as BOUND};
use reference_kit::{list, Adopt, Reference, Result, Rng, Size};
use std::{io::Write, process::ExitCode};

const NO_ANSWER: &str = "the input has no answer";

/// Small answers that, under so many doublings, reach the bound, need a 4, and need a 5.
const AT_THE_BOUND: [(u32, &[u64]); 3] = [
    (49, &[2, 1]),
    (48, &[2, 3, 4, 2, 4, 2, 1]),
    (45, &[2, 3, 6, 15, 9, 18, 27, 9, 6, 12, 24, 12, 6, 3, 1]),
];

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
    /// They are ours, like the subtasks.
    const POINTS: &'static [u32] = &[10, 20, 20, 25, 25];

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

    /// Every forest of up to five elements, and then the [`AT_THE_BOUND`] ones.
    fn tiny(&self) -> Vec<(Size, String)> {
        let sized = |r: Vec<u64>| {
            let value = textbook::solve(&r, BOUND)?.into_iter().max()?;
            Some((Size { n: r.len(), value }, list::text(&r)))
        };
        let deepened = |(doublings, inner): (u32, &[u64])| {
            let down = (1..=doublings).map(|k| 1 << k);
            let up = (0..doublings).rev().map(|k| 1 << k);
            let inner = inner.iter().map(|value| value << doublings);
            problem::algorithm(&down.chain(inner).chain(up).collect::<Vec<u64>>())
        };
        let forests = (1..=5).flat_map(|n| list::every(n, n as u64 + 1));
        forests.chain(AT_THE_BOUND.map(deepened)).filter_map(sized).collect()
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

    fn review(&self, input: &str, output: &str) -> Option<String> {
        let r = list::parse(input).ok()?;
        list::review(|v| problem::review(&r, BOUND, v), r.len(), output)
    }
}
