//! The earliest day for each group size.
//!
//! Trying every day costs O(N * V). But day d only cuts the sorted tables at the multiples of d, so
//! a group is a [`Window`], and each window has few days on which it could stand alone:
//!
//! ```text
//! 4  [6  9]  10  11        above 9 - 6, which is its *span*, and below 10 - 4: days 4 and 5
//! ```
//!
//! So each window is searched over its own days. That is slow only beside a narrow gap, which few
//! days cut. But those days are the divisors of the few numbers in the gap. So a search is charged
//! to the window's narrower gap, and a gap that runs out of budget is *settled*: all days that cut
//! it are listed, and no window beside it is searched again.

mod gap;
mod window;

mod divisors;

use self::divisors::Sieve;
use self::gap::{Gap, FAR};
use self::window::Window;

pub fn solve(candies: Vec<u64>) -> Vec<Option<u64>> {
    let bits = 64 - candies.iter().fold(1, |bits, table| bits | table).leading_zeros() as u64;
    // About half of what settling a gap costs: a part for the primes up to the square root, and
    // a part for the divisors of each number. Any budget gives the same answers.
    Party::new(candies, |width| (1 << (bits / 2)) / (12 * bits) + 2 * bits * width).solve()
}

pub struct Party {
    /// Sorted.
    tables: Vec<u64>,
    /// The batches of tries left for the gap before each table, and after the last. A settled gap has none.
    budgets: Vec<u64>,
    /// By size, the earliest day seen so far, or `FAR`.
    earliest: Vec<u64>,
    sieve: Option<Sieve>,
}

impl Party {
    /// `budget` gives the batches, at least one, for a gap of some width.
    pub fn new(mut tables: Vec<u64>, budget: impl Fn(u64) -> u64) -> Self {
        tables.sort_unstable();
        let n = tables.len();
        let mut budgets = vec![FAR; n + 1];
        for k in 1..n {
            // No day cuts between equal tables, so that gap is settled from the start.
            let gap = tables[k] - tables[k - 1];
            budgets[k] = if gap == 0 { 0 } else { budget(gap) };
        }
        Self { tables, budgets, earliest: vec![FAR; n + 1], sieve: None }
    }

    pub fn solve(&mut self) -> Vec<Option<u64>> {
        let n = self.tables.len();
        for size in 1..=n {
            // The least spans go first, as their days are the earliest, and may rule out the rest.
            let span = |first: usize| self.tables[first + size - 1] - self.tables[first];
            let open = (0..=n - size).filter(|&first| self.is_open(first, size, span(first)));
            let mut windows: Vec<(u64, usize)> = open.map(|first| (span(first), first)).collect();
            windows.sort_unstable_by_key(|&(span, _)| span);
            for (span, first) in windows {
                if self.is_open(first, size, span) {
                    self.search(first, first + size);
                }
            }
        }
        self.earliest[1..].iter().map(|&day| Some(day).filter(|&day| day < FAR)).collect()
    }

    /// Whether a window could beat the best day for its size, and has no settled gap beside it.
    fn is_open(&self, first: usize, size: usize, span: u64) -> bool {
        span + 1 < self.earliest[size] && self.budgets[first] > 0 && self.budgets[first + size] > 0
    }

    /// Notes the first day on which exactly the tables `first..after` are a group, unless an
    /// earlier one is known for that size.
    fn search(&mut self, first: usize, after: usize) {
        let window = Window::of(&self.tables, first, after);
        let narrower = if window.left_is_narrower() { first } else { after };
        let earliest = &mut self.earliest[after - first];
        *earliest = window.first_day(*earliest, &mut self.budgets[narrower]).unwrap_or(*earliest);
        if self.budgets[narrower] == 0 {
            self.settle(narrower);
        }
    }

    /// Notes the groups on both sides of the gap before table `k`, on every day that cuts it.
    fn settle(&mut self, k: usize) {
        let (before, after) = self.tables.split_at(k);
        let sieve = self.sieve.get_or_insert_with(|| Sieve::new(after[after.len() - 1]));
        let earliest = &mut self.earliest;
        let gap = Gap { low: before[k - 1] + 1, width: after[0] - before[k - 1] };
        sieve.for_each_divisor(gap, |cut, day| {
            let below = k - before.partition_point(|&table| table < cut - day);
            let above = after.partition_point(|&table| table < cut + day);
            // Either may be 0, if the day cuts this gap twice. Nobody asks for that size.
            for size in [below, above] {
                earliest[size] = earliest[size].min(day);
            }
        });
    }
}
