//! The first day on which some neighbouring tables are a group.

use super::gap::{Gap, BLOCK, FAR};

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

    /// The first day before `end` on which the window is a group. Each block of tries takes one from
    /// `budget`, and the search gives up when none is left.
    pub fn first_day(&self, end: u64, budget: &mut u64) -> Option<u64> {
        let Self { least, most, left_gap, right_gap } = *self;
        let (start, end) = (most - least + 1, end.min(left_gap + (most - least) + right_gap));
        // The cut at `share * day` must lie in the left gap, and the next one in the right gap. A
        // cut on the inner side of its gap wraps, and fails too.
        let stands_alone = |day: u64, share: u64| {
            let (low, high) = (share * day, share * day + day);
            least.wrapping_sub(low) < left_gap && high.wrapping_sub(most + 1) < right_gap
        };
        // Up to the square root, the share changes daily.
        let turn = ((least as f64).sqrt() as u64).clamp(start, end);
        let by_day = |day: u64| Some(day).filter(|&day| stands_alone(day, least / day));
        let early = self.try_factors(start, 1, turn - start, budget, by_day);
        if early.is_some() || turn == end {
            return early;
        }
        // From there on a share lasts for days, in which both cuts only move right. So it is enough
        // to try the first day on which each has passed the table on its left. The cut in the left
        // gap is a multiple of the share, and that in the right gap a multiple of one more.
        let (shares, extra) = (least / end..=least / turn, !self.left_is_narrower() as u64);
        let by_share = |factor: u64| {
            let share = factor - extra;
            let day = (least.saturating_sub(left_gap) / share.max(1)).max(most / (share + 1)) + 1;
            Some(day).filter(|&day| day < end && stands_alone(day, share))
        };
        let count = shares.end() - shares.start() + 1;
        self.try_factors(shares.end() + extra, -1, count, budget, by_share)
    }

    /// The first success of `attempt` on `first`, `first + step` and so on, `count` in all. It can
    /// succeed only on a factor of a number in the narrower gap, so blocks without one are skipped.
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
        for index in (0..count).step_by(BLOCK) {
            *budget = budget.checked_sub(1)?;
            let day = |k: usize| factor(index) as f64 + step as f64 * k as f64;
            if gap.is_cut_by_any(|k| (day(k), 1.0 / day(k))) {
                let mut block = index..count.min(index + BLOCK as u64);
                if let Some(day) = block.find_map(|index| attempt(factor(index) as u64)) {
                    return Some(day);
                }
            }
        }
        None
    }
}
