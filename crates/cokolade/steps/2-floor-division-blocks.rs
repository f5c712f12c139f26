//! Cokolade (COCI 2013/2014, contest 4), step 2: skip the days on which nothing changes.
//!
//! Idea: on day d, a table with x candies gives each guest the share x / d, rounded down. Once the
//! tables are sorted, each group is a run of neighbours. The groups change only when a share does,
//! and a table keeps its share q > 0 up to day x / q. So jump from each day to the next such change.
//!
//! Cost: O(N^2 * sqrt(V)), with V the most candies. A table has at most 2 sqrt(V) different shares.
//! Earns: subtasks 1 to 4, which is all of them.
//!
//! It trusts the statement's limits, and does not check them.

use std::error::Error;
use std::io::{self, Read};

/// Later than any day on which a share changes.
const NEVER: u32 = u32::MAX;

fn main() -> Result<(), Box<dyn Error>> {
    let mut tables = read_tables()?;
    tables.sort_unstable();
    let n = tables.len();

    // For each size, the first day with a group of exactly that many tables. Size 0 is ignored.
    let mut earliest: Vec<Option<u32>> = vec![None; n + 1];
    let mut day = 1;
    while day != NEVER {
        let mut next_day = NEVER;
        // The group at hand has `size` tables so far, and holds all that are below `cut`. Division
        // is slow, so only the first table of a group is divided.
        let (mut size, mut cut) = (0, 0);
        for &candies in &tables {
            if candies >= cut {
                earliest[size].get_or_insert(day);
                let share = candies / day;
                (size, cut) = (0, (share + 1) * day);
                // This table is the first of its group to lose that share. Is that before `next_day`?
                if candies < share.saturating_mul(next_day - 1) {
                    next_day = candies / share + 1;
                }
            }
            size += 1;
        }
        earliest[size].get_or_insert(day);
        day = next_day;
    }

    for day in &earliest[1..] {
        println!("{}", day.map_or(-1, i64::from));
    }
    Ok(())
}

/// Reads N, and then the candies on each of the N tables.
fn read_tables() -> Result<Vec<u32>, Box<dyn Error>> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let mut words = text.split_ascii_whitespace();
    let mut number = || -> Result<u32, Box<dyn Error>> {
        let word = words.next().ok_or("the input ends before its last number")?;
        word.parse().map_err(|_| format!("expected a whole number, found '{word}'").into())
    };
    let n = number()?;
    (0..n).map(|_| number()).collect()
}
