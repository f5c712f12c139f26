//! The earliest day for each group size.
//!
//! Trying every day costs O(N * V). But day d only cuts the sorted tables at the multiples of d, so
//! a group is a window, and a window stands alone only on days between its span and its clearance:
//!
//! ```text
//! 4  [6  9]  10  11        span 9 - 6 = 3, clearance 10 - 4 = 6: days 4 and 5 at most
//! ```
//!
//! And if every k-th table is a *scout*, each group of k or more tables holds one. So for each size
//! a few scouts follow their own groups through the days that their windows allow. A scout notes
//! every size that it meets, and resumes for the next size where it stopped.

use std::ops::Range;

/// Later than any day, and further than any table. A few of these can be added without overflow.
const NEVER: u64 = 1 << 60;

/// For each size from 1 to N, the first day with a group of exactly that size, if there is one.
///
/// Every table has at least one candy. The cost is O(N^2), plus the steps of the scouts.
pub fn earliest_days(mut candies: Vec<u64>) -> Vec<Option<u64>> {
    candies.sort_unstable();
    let n = candies.len();
    let mut gaps = vec![NEVER; n + 1];
    for i in 1..n {
        gaps[i] = candies[i] - candies[i - 1];
    }
    let mut party = Party { candies, gaps, earliest: vec![NEVER; n + 1], next_day: vec![1; n] };
    (1..=n).map(|size| Some(party.search(size)).filter(|&day| day < NEVER)).collect()
}

struct Party {
    /// Sorted.
    candies: Vec<u64>,
    /// The gap before each table, and after the last. Those at both ends are infinite.
    gaps: Vec<u64>,
    /// By size, the earliest day seen so far.
    earliest: Vec<u64>,
    /// By table, the first day that it has neither visited nor ruled out.
    next_day: Vec<u64>,
}

impl Party {
    /// The earliest day for `size`. Sizes must come in increasing order.
    fn search(&mut self, size: usize) -> u64 {
        // A power of two, so that the scouts of a size were scouts of all smaller sizes.
        let spacing = (size + 1).next_power_of_two() / 2;
        let mut scouts: Vec<(usize, u64)> = Vec::new();
        for scout in (spacing - 1..self.candies.len()).step_by(spacing) {
            let days = self.possible_days(scout, size);
            // Larger windows have larger spans, so no later size needs the days skipped here.
            self.next_day[scout] = self.next_day[scout].max(days.start);
            scouts.push((scout, days.end));
        }
        // Advance together, in growing strides, so that none runs far past another's find.
        let mut stride = 4;
        loop {
            scouts.retain(|&(scout, end)| self.next_day[scout] < end.min(self.earliest[size]));
            let horizon = match scouts.iter().map(|&(scout, _)| self.next_day[scout]).min() {
                Some(day) => day + stride,
                None => return self.earliest[size],
            };
            for &(scout, end) in &scouts {
                if self.next_day[scout] < horizon {
                    self.follow(scout, size, end.min(horizon));
                }
            }
            stride *= 4;
        }
    }

    /// The first tables of the windows of `size` tables that hold `scout`.
    fn windows(&self, scout: usize, size: usize) -> Range<usize> {
        (scout + 1).saturating_sub(size)..scout.min(self.candies.len() - size) + 1
    }

    fn span(&self, first: usize, size: usize) -> u64 {
        self.candies[first + size - 1] - self.candies[first]
    }

    /// A range of days outside which none of the scout's windows stands alone.
    fn possible_days(&self, scout: usize, size: usize) -> Range<u64> {
        let (mut least_span, mut most_clearance) = (NEVER, 0);
        for first in self.windows(scout, size) {
            let span = self.span(first, size);
            let (left, right) = (self.gaps[first], self.gaps[first + size]);
            least_span = least_span.min(span);
            // No day parts equal tables.
            if left > 0 && right > 0 {
                most_clearance = most_clearance.max(left + span + right);
            }
        }
        least_span + 1..most_clearance
    }

    /// Notes each group of `size` or more tables that the scout is in before day `end`.
    fn follow(&mut self, scout: usize, size: usize, end: u64) {
        // Such a group holds a window with a span below `end`, and so the core that those share.
        let mut narrow = self.windows(scout, size).filter(|&first| self.span(first, size) < end);
        let leftmost = narrow.next().unwrap_or(scout);
        let (from, to) = (narrow.next_back().unwrap_or(leftmost), leftmost + size - 1);

        let (mut day, mut first, mut after) = (self.next_day[scout], from, to + 1);
        while day < end.min(self.earliest[size]) {
            let share = self.candies[from] / day;
            let (low, high) = (share * day, share * day + day);
            if high <= self.candies[to] {
                // A cut splits the core. Wait until it has passed.
                day =
                    if share > day { day + 1 } else { end.min(self.candies[to] / (share + 1) + 1) };
                continue;
            }
            (first, after) = (self.tables_below(low, first), self.tables_below(high, after));
            self.earliest[after - first] = self.earliest[after - first].min(day);
            day = self.breakup(first..after, day, end);
        }
        self.next_day[scout] = day;
    }

    /// How many tables have fewer than `cut` candies. It is often as many as last time.
    fn tables_below(&self, cut: u64, last_time: usize) -> usize {
        let (below, rest) = self.candies.split_at(last_time);
        if below.last().map_or(true, |&v| v < cut) && rest.first().map_or(true, |&v| v >= cut) {
            return last_time;
        }
        self.candies.partition_point(|&v| v < cut)
    }

    /// The first day after `day` on which `group` is no group, or else some day from `end` on.
    fn breakup(&self, group: Range<usize>, mut day: u64, end: u64) -> u64 {
        let (least, most) = (self.candies[group.start], self.candies[group.end - 1]);
        let (gap, neighbour) = (self.gaps[group.start], most + self.gaps[group.end]);
        let mut share = least / day;
        loop {
            if share > day {
                day += 1;
                share = least / day;
            } else {
                // A share now lasts for days, in which only the right neighbour can join.
                let last_day = least.checked_div(share).unwrap_or(u64::MAX);
                if (share + 1) * last_day > neighbour {
                    return neighbour / (share + 1) + 1;
                }
                day = last_day + 1;
                share -= 1;
            }
            let (low, high) = (share * day, share * day + day);
            if day >= end || least - low >= gap || high <= most || high > neighbour {
                return day;
            }
        }
    }
}
