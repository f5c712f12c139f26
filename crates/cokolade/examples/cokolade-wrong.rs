//! What a contestant would write, each with one likely slip: `cokolade-wrong MISTAKE < INPUT`.

use reference_kit::mistakes::{self, Lesson};
use std::collections::HashSet;

const LESSONS: &[Lesson] = &[
    Lesson {
        name: "stops-after-n-days",
        cause: "no day after day N is found, as in the statement's story, but a size may first \
                occur later",
        section: "the task",
        case: "sample-1",
        solve: |v| on(v, until(v, v.len() as u64)),
    },
    Lesson {
        name: "at-least",
        cause: "a group of more than s tables counts for the size s, but it must have exactly s",
        section: "the task",
        case: "skipped-size",
        solve: at_least,
    },
    Lesson {
        name: "largest-group-only",
        cause: "only each day's largest group counts, but every group should",
        section: "the task",
        case: "two-sizes-in-a-day",
        solve: largest_group_only,
    },
    Lesson {
        name: "no-zero-share",
        cause: "the tables whose share is 0 never count as a group, but they are one",
        section: "the task",
        case: "zero-share",
        solve: |v| counting(v, |groups| groups.retain(|group| group.share > 0)),
    },
    Lesson {
        name: "stops-at-largest",
        cause: "day V + 1 is missed, on which the largest table drops to the share 0",
        section: "step 1",
        case: "zero-share",
        solve: |v| on(v, until(v, largest(v))),
    },
    Lesson {
        name: "fixed-last-day",
        cause: "the late days are missed, such as those after a million, but an answer may be \
                as late as V + 1",
        section: "step 1",
        case: "extremes",
        solve: |v| on(v, until(v, 1_000_000)),
    },
    Lesson {
        name: "infinity-too-small",
        cause: "no day after 10^8 is found, but an answer may be 10^8 + 1",
        section: "step 1",
        case: "extremes",
        solve: |v| on(v, until(v, 100_000_000)),
    },
    Lesson {
        name: "stops-once-all-meet",
        cause: "no day is found after the first on which all tables are one group, but tables \
                can part again",
        section: "step 1",
        case: "parted-again",
        solve: stops_once_all_meet,
    },
    Lesson {
        name: "binary-search",
        cause: "the days are those that a binary search finds, but groups shrink as well as \
                grow",
        section: "step 1",
        case: "parted-again",
        solve: binary_search,
    },
    Lesson {
        name: "unsorted",
        cause: "only tables that are neighbours in the input form a group, but any with equal \
                shares do",
        section: "step 1",
        case: "unsorted",
        solve: |v| earliest(v, changes(v), |day| runs(v.iter().map(|x| x / day))),
    },
    Lesson {
        name: "loses-last-group",
        cause: "each day's group with the largest share is lost, as when a group is noted only \
                where the next one starts",
        section: "step 1",
        case: "one-table",
        solve: |v| counting(v, |groups| _ = groups.pop()),
    },
    Lesson {
        name: "single-precision",
        cause: "the shares are rounded as in 32-bit floats, which cannot hold numbers near \
                10^8",
        section: "step 1",
        case: "extremes",
        solve: single_precision,
    },
    Lesson {
        name: "skips-day-one",
        cause: "day 1 is missed, but it counts like any other",
        section: "step 2",
        case: "one-table",
        solve: |v| on(v, changes(v).split_off(1)),
    },
    Lesson {
        name: "unsorted-blocks",
        cause: "only tables that are neighbours in the input form a group, and some changes \
                are missed too, as when the blocks are followed without sorting the tables",
        section: "step 2",
        case: "unsorted",
        solve: unsorted_blocks,
    },
    Lesson {
        name: "unsorted-days",
        cause: "a size gets a day that has such a group, but not always the earliest, as when \
                the blocks' days are tried table by table, and not sorted",
        section: "step 2",
        case: "days-out-of-order",
        solve: unsorted_days,
    },
    Lesson {
        name: "last-day-of-share",
        cause: "only each block's last day, x / q, counts, but the share changes on the day \
                after it",
        section: "step 2",
        case: "sample-1",
        solve: |v| on(v, last_days_and(v, &[])),
    },
    Lesson {
        name: "last-days-and-the-end",
        cause: "apart from day V + 1, only each block's last day, x / q, counts, but the share \
                changes on the day after it",
        section: "step 2",
        case: "sample-3",
        solve: |v| on(v, last_days_and(v, &[largest(v)])),
    },
    Lesson {
        name: "last-days-and-zeros",
        cause: "apart from the days on which a share drops to 0, only each block's last day, x \
                / q, counts, but the share changes on the day after it",
        section: "step 2",
        case: "sample-3",
        solve: |v| on(v, last_days_and(v, v)),
    },
    Lesson {
        name: "no-day-for-zero",
        cause: "day x + 1 can be missed, on which a table x drops to the share 0",
        section: "step 2",
        case: "smaller-table-drops",
        solve: no_day_for_zero,
    },
    Lesson {
        name: "days-of-largest-only",
        cause: "only the days on which the largest table's share changes count, but a change \
                of any table may make a group",
        section: "step 2",
        case: "smaller-table-drops",
        solve: |v| on(v, changes(&[largest(v)])),
    },
    Lesson {
        name: "misses-root-day",
        cause: "the day just after a table's square root can be missed, as when only the days \
                k and x / k + 1 are tried for k * k <= x",
        section: "step 2",
        case: "day-after-root",
        solve: |v| on(v, split_at_root(v, |k, x| k * k <= x, 0)),
    },
    Lesson {
        name: "strict-root",
        cause: "day k + 1 can be missed for a table of exactly k * k, as when a loop to the \
                square root tests k * k < x",
        section: "step 2",
        case: "perfect-square",
        solve: |v| on(v, split_at_root(v, |k, x| k * k < x, 1)),
    },
    Lesson {
        name: "fixed-root",
        cause: "the days around 10000 can be missed, as when k < 10000 stands in for the \
                square root",
        section: "step 2",
        case: "day-ten-thousand",
        solve: |v| on(v, split_at_root(v, |k, _| k < 10_000, 0)),
    },
];

fn main() -> std::process::ExitCode {
    mistakes::teach(LESSONS, '\n')
}

/// The tables with one share.
#[derive(Clone, Copy)]
struct Group {
    share: u64,
    size: usize,
}

fn largest(candies: &[u64]) -> u64 {
    candies.iter().copied().fold(0, u64::max)
}

fn sorted(numbers: &[u64]) -> Vec<u64> {
    let mut numbers = numbers.to_vec();
    numbers.sort_unstable();
    numbers
}

/// For each table x, and each k that is `small` for it, the days k, k + `more` and x / k + 1.
fn split_at_root(candies: &[u64], small: fn(u64, u64) -> bool, more: u64) -> Vec<u64> {
    let mut days = vec![1];
    for &x in candies {
        days.extend((1..=x).take_while(|&k| small(k, x)).flat_map(|k| [k, k + more, x / k + 1]));
    }
    days.sort_unstable();
    days.dedup();
    days
}

/// Day 1, and every day on which a share can change. These are right.
fn changes(candies: &[u64]) -> Vec<u64> {
    split_at_root(candies, |k, x| k * k <= x, 1)
}

/// The last day of each block, and the day on which each of `dropping` gets the share 0.
fn last_days_and(candies: &[u64], dropping: &[u64]) -> Vec<u64> {
    let last_days = changes(candies).into_iter().map(|day| 1.max(day - 1));
    sorted(&Vec::from_iter(last_days.chain(dropping.iter().map(|x| x + 1))))
}

fn until(candies: &[u64], last: u64) -> Vec<u64> {
    changes(candies).into_iter().filter(|&day| day <= last).collect()
}

fn runs(shares: impl Iterator<Item = u64>) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for share in shares {
        match groups.last_mut() {
            Some(group) if group.share == share => group.size += 1,
            _ => groups.push(Group { share, size: 1 }),
        }
    }
    groups
}

fn earliest(candies: &[u64], days: Vec<u64>, groups: impl Fn(u64) -> Vec<Group>) -> Vec<i64> {
    let mut answers = vec![-1; candies.len()];
    for day in days.into_iter().rev() {
        groups(day).into_iter().for_each(|group| answers[group.size - 1] = day as i64);
    }
    answers
}

/// The right groups, on the given days.
fn on(candies: &[u64], days: Vec<u64>) -> Vec<i64> {
    let tables = sorted(candies);
    earliest(candies, days, |day| runs(tables.iter().map(|x| x / day)))
}

/// The right days, with each day's groups changed by `slip`.
fn counting(candies: &[u64], slip: fn(&mut Vec<Group>)) -> Vec<i64> {
    let tables = sorted(candies);
    earliest(candies, changes(candies), |day| {
        let mut groups = runs(tables.iter().map(|x| x / day));
        slip(&mut groups);
        groups
    })
}

/// A pruning that is nearly always right. But tables that have met can part again.
fn stops_once_all_meet(candies: &[u64]) -> Vec<i64> {
    let all_meet = on(candies, changes(candies))[candies.len() - 1];
    on(candies, until(candies, all_meet as u64))
}

fn at_least(candies: &[u64]) -> Vec<i64> {
    counting(candies, |groups| {
        let most = groups.iter().map(|group| group.size).fold(0, usize::max);
        *groups = (1..=most).map(|size| Group { share: 0, size }).collect();
    })
}

fn largest_group_only(candies: &[u64]) -> Vec<i64> {
    counting(candies, |groups| {
        *groups = Vec::from_iter(groups.iter().copied().max_by_key(|group| group.size));
    })
}

fn single_precision(candies: &[u64]) -> Vec<i64> {
    let tables = sorted(candies);
    earliest(candies, changes(candies), |day| {
        runs(tables.iter().map(|&x| (x as f32 / day as f32) as u64))
    })
}

/// Step 2 without its sort. It still looks only at the first table of each run for the next change.
fn unsorted_blocks(candies: &[u64]) -> Vec<i64> {
    let next_change = |&day: &u64| {
        let mut firsts = candies.to_vec();
        firsts.dedup_by_key(|x| *x / day);
        firsts.into_iter().filter_map(|x| x.checked_div(x / day)).min().map(|last| last + 1)
    };
    let days = std::iter::successors(Some(1), next_change).collect();
    earliest(candies, days, |day| runs(candies.iter().map(|x| x / day)))
}

/// The right days, table by table. Each size keeps the day on which it is first seen.
fn unsorted_days(candies: &[u64]) -> Vec<i64> {
    let mut seen = HashSet::new();
    let days = candies.iter().flat_map(|&x| changes(&[x]));
    on(candies, days.filter(|&day| seen.insert(day)).collect())
}

/// The usual loop over floor-division blocks, which ends before the block whose share is 0.
fn no_day_for_zero(candies: &[u64]) -> Vec<i64> {
    let mut days = Vec::new();
    for &x in candies {
        let mut day = 1;
        while day <= x {
            days.push(day);
            day = x / (x / day) + 1;
        }
    }
    days.sort_unstable();
    days.dedup();
    on(candies, days)
}

/// Looks for the first day with a group of at least each size, as if all later days had one too.
fn binary_search(candies: &[u64]) -> Vec<i64> {
    let tables = sorted(candies);
    let groups_on = |day: u64| runs(tables.iter().map(|x| x / day));
    let first_day = |size: usize| {
        let (mut low, mut high) = (1, largest(candies) + 1);
        while low < high {
            let middle = (low + high) / 2;
            if groups_on(middle).iter().any(|group| group.size >= size) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        let is_exact = groups_on(low).iter().any(|group| group.size == size);
        if is_exact {
            low as i64
        } else {
            -1
        }
    };
    (1..=candies.len()).map(first_day).collect()
}
