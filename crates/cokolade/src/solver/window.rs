//! The first day on which some neighbouring tables are a group.
//!
//! On a day d, the group with share q lies between the two *cuts* q * d and (q + 1) * d. So a window
//! is that group if the lower cut lies in the gap on its left, and the upper cut in that on its right.

use super::gap::{Gap, BATCH_LEN, FAR};

/// Some neighbouring tables, from the one with the `least` candies to the one with the `most`.
pub struct Window {
    least: u64,
    most: u64,
    /// How far the next table is on each side, or `FAR` if there is none.
    left_gap: u64,
    right_gap: u64,
}

impl Window {
    /// The window `first..after` of sorted tables. It splits no equal ones.
    pub fn of(tables: &[u64], first: usize, after: usize) -> Self {
        let (least, most) = (tables[first], tables[after - 1]);
        let left_gap = tables[..first].last().map_or(FAR, |table| least - table);
        let right_gap = tables.get(after).map_or(FAR, |table| table - most);
        Self { least, most, left_gap, right_gap }
    }

    pub fn left_is_narrower(&self) -> bool {
        self.left_gap < self.right_gap
    }

    /// The first day before `end` on which the window is a group. Each batch of tries takes one from
    /// `budget`, and the search gives up when none is left.
    pub fn first_day(&self, end: u64, budget: &mut u64) -> Option<u64> {
        let span = self.most - self.least;
        let (start, end) = (span + 1, end.min(self.left_gap + span + self.right_gap));
        // Up to the square root, the share changes daily. From there on, a share lasts for days.
        let root = ((self.least as f64).sqrt() as u64).clamp(start, end);
        match self.try_days(start, root, budget) {
            None if root < end => self.try_shares(root, end, budget),
            found => found,
        }
    }

    /// A cut on the inner side of its gap wraps around, and so fails too.
    fn is_group(&self, day: u64, share: u64) -> bool {
        let (lower_cut, upper_cut) = (share * day, (share + 1) * day);
        self.least.wrapping_sub(lower_cut) < self.left_gap
            && upper_cut.wrapping_sub(self.most + 1) < self.right_gap
    }

    /// Tries each day in `start..end`. The day is a factor of both cuts.
    fn try_days(&self, start: u64, end: u64, budget: &mut u64) -> Option<u64> {
        let attempt = |day: u64| self.is_group(day, self.least / day).then_some(day);
        self.try_factors(start, 1, end - start, budget, attempt)
    }

    /// Tries one day for each share that the days `start..end` give. While a share lasts, both cuts
    /// only move right. So the first day on which each has passed the table on its left is enough.
    fn try_shares(&self, start: u64, end: u64, budget: &mut u64) -> Option<u64> {
        let (largest, smallest) = (self.least / start, self.least / end);
        let left_table = self.least.saturating_sub(self.left_gap);
        // The share is a factor of the lower cut, and one more than the share of the upper cut.
        let excess = if self.left_is_narrower() { 0 } else { 1 };
        let attempt = |factor: u64| {
            let share = factor - excess;
            let day = (left_table / share.max(1)).max(self.most / (share + 1)) + 1;
            (day < end && self.is_group(day, share)).then_some(day)
        };
        self.try_factors(largest + excess, -1, largest - smallest + 1, budget, attempt)
    }

    /// The first success of `attempt` on `first`, `first + step` and so on, `count` in all. It can
    /// succeed only on a factor of a number in the narrower gap, so batches without one are skipped.
    fn try_factors(
        &self,
        first: u64,
        step: i64,
        count: u64,
        budget: &mut u64,
        attempt: impl Fn(u64) -> Option<u64>,
    ) -> Option<u64> {
        let gap = match self.left_is_narrower() {
            true => Gap { low: self.least - self.left_gap + 1, width: self.left_gap },
            false => Gap { low: self.most + 1, width: self.right_gap },
        };
        let factor = |index: u64| first as i64 + step * index as i64;
        for index in (0..count).step_by(BATCH_LEN) {
            *budget = budget.checked_sub(1)?;
            let float = |k: usize| factor(index) as f64 + step as f64 * k as f64;
            if gap.has_multiple_of_any(|k| (float(k), 1.0 / float(k))) {
                let mut batch = index..count.min(index + BATCH_LEN as u64);
                if let Some(day) = batch.find_map(|index| attempt(factor(index) as u64)) {
                    return Some(day);
                }
            }
        }
        None
    }
}
